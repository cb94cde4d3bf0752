tables:
  summons:
    rows: 200
    badge: id J-
    term_year: [2021, 2022, 2023, 2024]
    township: [Alder Creek, Bellmont Heights, Fort Quarry, Lake Sorrel, Winslow Junction]
    age: 18..80
    sex: [M, F]
    job_class: [Health_Care, Teaching, Skilled_Trades, Retired, Office_Worker]
    result: [seated, excused, struck, no_show]
    trial_type: [civil, criminal, grand]
    days_served: 0..20
    hrs_waiting: 0.5..16.0
    miles_rt: 2..90
    per_diem_paid: 0..900
    mileage_paid: 0..400
    wages_lost: 0..3500 ?
    served_before: [1, 0]
    caregiver: [Y, N]
headings:
  township: [town, twp]
  job_class: [occupation, occ]
  result: [outcome, disp]
  days_served: [days in court, dys]
  miles_rt: [round trip distance, dist]
  per_diem_paid: [attendance fee, stipend]
  mileage_paid: [travel reimbursement, trav_amt]
  wages_lost: [lost earnings, lost_inc]
questions: |
  how many people were called up => show(summons, count(summons))
  how many jurors actually got seated => show(summons[result == "seated"], count(summons))
  how many didn't show up in 2023 => show(summons[result == "no_show", term_year == 2023], count(summons))
  no-show rate by town => show(summons, share(count(summons), result == "no_show"), by(township))
  most days anyone served => show(summons, max(days_served))
  who served longest in 2022 => show(top(summons[term_year == 2022], days_served))
  top 3 townships by total days served => show(top(township, sum(days_served), 3))
  how long do people hang around waiting on average => show(summons, mean(hrs_waiting))
  furthest round trip => show(summons, max(miles_rt))
  who travels furthest => show(top(summons, miles_rt))
  travel reimbursements per year => show(summons, sum(mileage_paid), by(term_year))
  how much went on daily allowances in 2024 => show(summons[term_year == 2024], sum(per_diem_paid))
  how many teachers were excused => show(summons[job_class == "Teaching", result == "excused"], count(summons))
  female caregivers under 40 who were seated => show(summons[sex == "F", caregiver, age < 40, result == "seated"])
  men and women by outcome => show(summons, count(summons), by(sex), by(result))
  average lost earnings for tradespeople, blanks aside => show(summons[job_class == "Skilled_Trades"], mean(wages_lost))
  people who lost more in wages than their per diem => show(summons[wages_lost > per_diem_paid])
  what percent had done jury duty before => show(summons, share(count(summons), served_before))
  how many citizens came from Bellmont => show(summons[township == "Bellmont Heights"], count(summons))
  where does J-1130 live => show(summons[badge == "J-1130"], township)
  what does J-1022 do for a living => show(summons[badge == "J-1022"], job_class)
  was J-1075 struck => whether(summons[badge == "J-1075", result == "struck"])
  do criminal trials take more days than civil on average => whether(summons, mean(days_served, trial_type == "criminal") > mean(days_served, trial_type == "civil"))
  which year had the most summonses => show(top(term_year, count(summons)))
  mean age of grand jurors => show(summons[trial_type == "grand"], mean(age))
  occupation struck most often => show(top(job_class[result == "struck"], count(summons)))
  how many left lost wages empty => show(summons[missing(wages_lost)], count(summons))
  anyone over 75 seated on a criminal case => whether(summons[age > 75, result == "seated", trial_type == "criminal"])
  which towns do we draw from => show(township)
  per diem plus mileage, grand total => show(summons, sum(per_diem_paid + mileage_paid))
  Sorrel residents by age, oldest first => show(summons[township == "Lake Sorrel"], desc(age))
  how many waited 8 hours or more => show(summons[hrs_waiting >= 8], count(summons))
  median distance travelled by township => show(summons, median(miles_rt), by(township))
  five biggest mileage claims, badge is fine => show(top(summons, mileage_paid, 5))
  how many retirees => show(summons[job_class == "Retired"], count(summons))
  change in average waiting hours from 2021 to 2024 => show(summons, rise(mean(hrs_waiting), term_year == 2021, term_year == 2024))
  what share of carers get excused => show(summons[caregiver], share(count(summons), result == "excused"))
  panelists per trial type per year => show(summons, count(summons), by(trial_type), by(term_year))
  health workers from Alder Creek who never served before => show(summons[job_class == "Health_Care", township == "Alder Creek", not served_before])
  total juror days on civil trials => show(summons[trial_type == "civil"], sum(days_served))
  youngest person called each year => show(bottom(summons, age), by(term_year))
  towns with more than 10 no-shows => show(township[count(summons[result == "no_show"]) > 10])
  biggest wage loss for an office worker => show(summons[job_class == "Office_Worker"], max(wages_lost))
  how many in the latest year => show(summons[latest(term_year)], count(summons))
  how far do people travel there and back, on average => show(summons, mean(miles_rt))
  details for J-1001 => show(summons[badge == "J-1001"], everything)
  outcomes for Winslow with the counts => show(summons[township == "Winslow Junction"], count(summons), by(result))
  how many served between 5 and 10 days => show(summons[between(days_served, 5, 10)], count(summons))
  which job loses the most pay on average => show(top(job_class, mean(wages_lost)))
  Fort Quarry men over 50, excused, 2021, how many => show(summons[township == "Fort Quarry", sex == "M", age > 50, result == "excused", term_year == 2021], count(summons))
  age and occupation of those who served more than 15 days => show(summons[days_served > 15], age, job_class)
  how many more were excused than seated => show(summons, excess(count(summons), result == "excused", result == "seated"))
  how many trials ended in a guilty verdict => lacks("guilty verdict")
  total parking reimbursed in 2024 => lacks("parking")
  how many farmers were seated => lacks("farmers")
  who was the foreman => lacks("foreman")
  no-show rate by month => lacks("month")
  fines for no-shows => lacks("fines")
  disabled jurors from Bellmont => lacks("disabled")
  last name of J-1130 => lacks("last name")
