tables:
  hospitals:
    site: id H
    hosp_name: {each: [Mercy General, Northfield Royal, St Odile, Bayview Medical, Kingsmead]}
    beds: 80..900
    trauma_ctr: [yes, no]
  diagnoses:
    dx: id D
    dx_name: {each: [Fracture, Chest pain, Asthma, Concussion, Burn, Sepsis, Stroke]}
  attendances:
    att_id: id
    site: -> hospitals
    dx: -> diagnoses
    arrived: 2023-01-01..2025-06-18 time
    pt_age: 0..98
    pt_sex: [M, F]
    triage: [red, amber, green]
    arr_mode: [ambulance, walk-in, helicopter]
    wait_mins: 0..420 ?
    treat_mins: 10..300
    cost: $90..7000
    admitted: [Y, N]
headings:
  pt_age: [Patient Age, age]
  pt_sex: [Gender, sx]
  wait_mins: [Waiting Time (min), wt]
  treat_mins: [Treatment Time (min), tx_min]
  arr_mode: [came by, moa]
  triage: [urgency, tri_cat]
  cost: [billed, chg]
  beds: [bed count, n_beds]
questions: |
  attendances yesterday, count => show(attendance[arrived == "yesterday"], count(attendance))
  avg wait => show(attendance, mean(wait_mins))
  beds at Kingsmead => show(hospital[hosp_name == "Kingsmead"], beds)
  trauma centres => show(hospital[trauma_ctr])
  biggest hospital by beds => show(top(hospital, beds))
  how many came by ambulance => show(attendance[arr_mode == "ambulance"], count(attendance))
  stroke cases 2024 => show(attendance[dx_name == "Stroke", arrived == 2024])
  total billed Mercy => show(attendance[hosp_name == "Mercy General"], sum(cost))
  cases by urgency => show(attendance, count(attendance), by(triage))
  age of oldest pt => show(attendance, max(pt_age))
  commonest condition => show(top(diagnosis, count(attendance)))
  men w chest pain count => show(attendance[pt_sex == "M", dx_name == "Chest pain"], count(attendance))
  how long to treat a burn avg => show(attendance[dx_name == "Burn"], mean(treat_mins))
  any helicopter arrivals at St Odile => whether(attendance[arr_mode == "helicopter", hosp_name == "St Odile"])
  who waited longest => show(top(attendance, wait_mins))
  admissions per site => show(attendance[admitted], count(attendance), by(hospital))
  hospitals under 300 beds => show(hospital[beds < 300])
  median age by gender => show(attendance, median(pt_age), by(pt_sex))
  sepsis code => show(diagnosis[dx_name == "Sepsis"], diagnosis.dx)
  total beds => show(hospital, sum(beds))
  pull up attendance 77 => show(attendance[att_id == 77], everything)
  cheapest 3 visits => show(bottom(attendance, cost, 3))
  % waiting over 4 hours => show(attendance, share(count(attendance), wait_mins > "4 hours"))
  admission rate by diagnosis => show(attendance, share(count(attendance), admitted), by(diagnosis))
  reds not admitted => show(attendance[triage == "red", not admitted])
  under 5s with asthma how many => show(attendance[pt_age < 5, dx_name == "Asthma"], count(attendance))
  shortest avg wait which hospital => show(bottom(hospital, mean(wait_mins)))
  arrivals per hour of day, Bayview => show(attendance[hosp_name == "Bayview Medical"], count(attendance), by(hour(arrived)))
  wait + treatment avg by triage => show(attendance, mean(wait_mins + treat_mins), by(triage))
  waited longer than treatment took, count => show(attendance[wait_mins > treat_mins], count(attendance))
  quarterly cost since 2024 => show(attendance[arrived >= 2024], sum(cost), by(year_quarter(arrived)))
  hospitals no concussion cases => show(hospital[not attendance[dx_name == "Concussion"]])
  no wait logged => show(attendance[missing(wait_mins)])
  conditions averaging over $3500 => show(diagnosis[mean(cost) > 3500])
  women 40-60 fractures, age and cost => show(attendance[pt_sex == "F", between(pt_age, 40, 60), dx_name == "Fracture"], pt_age, cost)
  red or amber walk-ins last 30 days => show(attendance[triage in ["red", "amber"], arr_mode == "walk-in", arrived == "last 30 days"])
  quietest weekday => show(bottom(weekday(arrived), count(attendance)))
  what was wrong with the costliest case => show(top(attendance, cost), diagnosis)
  sites by case count desc => show(attendance, count(attendance), by(hospital), desc(count(attendance)))
  arrival mode split % => show(attendance, part(count(attendance)), by(arr_mode))
  more beds than Northfield => show(hospital[beds > of(beds, "Northfield Royal")])
  avg treatment time in hours, admitted only => show(attendance[admitted], convert(mean(treat_mins), "hours"))
  sd of waits per hospital => show(attendance, stdev(wait_mins), by(hospital))
  busiest date => show(top(date(arrived), count(attendance)))
  top diagnosis per hospital => show(top(diagnosis, count(attendance)), by(hospital))
  do women wait longer than men => whether(attendance, mean(wait_mins, pt_sex == "F") > mean(wait_mins, pt_sex == "M"))
  change in avg wait 2023 to 2024 by site => show(attendance, rise(mean(wait_mins), arrived == 2023, arrived == 2024), by(hospital))
  cases costing above avg for their diagnosis => show(attendance[cost > peers(mean(cost), diagnosis)])
  trauma centres w 25+ cases and avg wait under 200 => show(hospital[trauma_ctr, count(attendance) >= 25, mean(wait_mins) < 200])
  most arrivals in a single month, how many => show(attendance, per(max(count(attendance)), year_month(arrived)))
  hospital w most weekend ambulance arrivals => show(top(hospital, count(attendance[arrived == "weekend", arr_mode == "ambulance"])))
  red avg cost is how many times green => show(attendance, ratio(mean(cost), triage == "red", triage == "green"))
  conditions seen at every hospital => show(diagnosis[every(hospital)])
  deaths by hospital => lacks("deaths")
  which doctor saw most => lacks("doctor")
  avg blood pressure stroke pts => lacks("blood pressure")
  appendicitis count 2024 => lacks("appendicitis")
  uninsured men admitted => lacks("uninsured")
  nurses at Kingsmead => lacks("nurses")
  avg wait for pregnant patients => lacks("pregnant")
