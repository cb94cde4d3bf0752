tables:
  primary_care:
    rows: 60
    prac_name: {each: [Alder Grove Medical Centre, Brackenfield Surgery, Cobden Street Health Hub, Dunmere Family Practice, Elmshaw Surgery, Foxhollow Clinic, Garth Lane Partnership, Highcombe Medical Group, Ivybank Surgery, Juniper House Practice, Kelsall Road Clinic, Larkrise Health Centre]}
    year: {each: [2020, 2021, 2022, 2023, 2024]}
    locality: {by: prac_name, values: [North Vale, Harbourside, Old Town]}
    rurality: {by: prac_name, values: [URB, RUR]}
    listsize: 2500..19000
    gp_fte: 1.5..14.0
    nurse_fte: 0.5..8.0
    appts_f2f: 8000..60000
    appts_phone: 2000..30000
    appts_video: 0..1500
    home_visits: 20..900
    dna_count: 200..4000
    pct_sameday: 20..70%
    avg_wait_days: 1.0..19.0
    satisfaction: 45..98 ?
    complaints: 0..60
    insp_rating: [Outstanding, Good, Requires_Improvement, Inadequate]
    accepting_new: [Y, N]
headings:
  locality: [area, loc]
  listsize: [registered patients, reg_pats]
  gp_fte: [doctors (FTE), wte_gp]
  appts_f2f: [face to face appointments, f2f]
  appts_phone: [telephone appointments, tel_appts]
  dna_count: [missed appointments, n_dna]
  avg_wait_days: [mean wait (days), wait_d]
  satisfaction: [patient satisfaction, sat_score]
  insp_rating: [inspection grade, rtg]
questions: |
  how many different surgeries are covered => show(primary_care, count(prac_name))
  which practice had the most patients in 2024 => show(top(primary_care[year == 2024], listsize))
  top 3 practices by total complaints => show(top(prac_name, sum(complaints), 3))
  longest average wait anywhere => show(primary_care, max(avg_wait_days))
  how many doctors did Brackenfield have in 2022 => show(primary_care[prac_name == "Brackenfield Surgery", year == 2022], gp_fte)
  house calls per year => show(primary_care, sum(home_visits), by(year))
  how many times did patients not turn up in 2023 => show(primary_care[year == 2023], sum(dna_count))
  who was taking on new patients in 2024 => show(primary_care[accepting_new, year == 2024])
  in person consultations at Foxhollow, all years together => show(primary_care[prac_name == "Foxhollow Clinic"], sum(appts_f2f))
  are rural patients happier than urban ones on average => whether(primary_care, mean(satisfaction, rurality == "RUR") > mean(satisfaction, rurality == "URB"))
  clinics rated inadequate in 2021 => show(primary_care[insp_rating == "Inadequate", year == 2021])
  how many surgeries needed improvement in 2023 => show(primary_care[insp_rating == "Requires_Improvement", year == 2023], count(primary_care))
  typical wait by area => show(primary_care, mean(avg_wait_days), by(locality))
  where could you get seen quickest in 2024 => show(bottom(primary_care[year == 2024], avg_wait_days))
  best satisfaction score in Harbourside => show(primary_care[locality == "Harbourside"], max(satisfaction))
  video call totals for each year => show(primary_care, sum(appts_video), by(year))
  nurses across Old Town in 2020 => show(primary_care[locality == "Old Town", year == 2020], sum(nurse_fte))
  what grade did Ivybank get in 2023 => show(primary_care[prac_name == "Ivybank Surgery", year == 2023], insp_rating)
  patients per GP at each practice in 2024 => show(primary_care[year == 2024], label, listsize / gp_fte)
  which year drew the most complaints => show(top(year, sum(complaints)))
  has Elmshaw ever been outstanding => whether(primary_care[prac_name == "Elmshaw Surgery", insp_rating == "Outstanding"])
  rural, rated good, over 8000 patients, 2022 => show(primary_care[rurality == "RUR", insp_rating == "Good", listsize > 8000, year == 2022])
  count the ratings for each year => show(primary_care, count(primary_care), by(insp_rating), by(year))
  smallest list in 2020, just the number => show(primary_care[year == 2020], min(listsize))
  2023 surgeries with more nurses than doctors => show(primary_care[year == 2023, nurse_fte > gp_fte])
  percent growth in video consults 2020 to 2024 => show(primary_care, growth(sum(appts_video), year == 2020, year == 2024))
  Larkrise satisfaction year by year => show(primary_care[prac_name == "Larkrise Health Centre"], year, satisfaction)
  rows with no satisfaction figure => show(primary_care[missing(satisfaction)])
  which practice has the happiest patients on average across the years => show(top(prac_name, mean(satisfaction)))
  average same day percentage in urban practices => show(primary_care[rurality == "URB"], mean(pct_sameday))
  who saw over 60% on the day in 2022 => show(primary_care[pct_sameday > 60, year == 2022])
  most no-shows in a single year => show(primary_care, max(dna_count))
  rank the areas on total home visits => show(primary_care, sum(home_visits), by(locality), desc(sum(home_visits)))
  what localities are there => show(locality)
  everything on Kelsall Road for 2021 => show(primary_care[prac_name == "Kelsall Road Clinic", year == 2021], everything)
  how many had closed their books to new patients in 2023 => show(primary_care[not accepting_new, year == 2023], count(primary_care))
  practices with over 150 complaints in all => show(prac_name[sum(complaints) > 150])
  five best staffed by GPs in 2021 => show(top(primary_care[year == 2021], gp_fte, 5))
  how many people were registered in North Vale in 2024 => show(primary_care[locality == "North Vale", year == 2024], sum(listsize))
  who did the most telephone consultations in 2020 => show(top(primary_care[year == 2020], appts_phone))
  biggest practice each year => show(top(primary_care, listsize), by(year))
  median list size => show(primary_care, median(listsize))
  waits over 14 days in the latest year => show(primary_care[avg_wait_days > 14, latest(year)])
  how often was Dunmere rated good => show(primary_care[prac_name == "Dunmere Family Practice", insp_rating == "Good"], count(primary_care))
  Cobden or Highcombe, who had more patients in 2022? => show(top(primary_care[prac_name in ["Cobden Street Health Hub", "Highcombe Medical Group"], year == 2022], listsize))
  2024 list sorted by wait, shortest first => show(primary_care[year == 2024], asc(avg_wait_days))
  total missed appts per surgery since 2022 => show(primary_care[year >= 2022], sum(dna_count), by(prac_name))
  how many practices in each locality => show(primary_care, count(prac_name), by(locality))
  who got the fewest grumbles in 2021 => show(bottom(primary_care[year == 2021], complaints))
  what fraction of 2024 practices were outstanding => show(primary_care[year == 2024], share(count(primary_care), insp_rating == "Outstanding"))
  lowest and highest same-day rate => show(primary_care, min(pct_sameday), max(pct_sameday))
  how long did Garth Lane patients wait in 2020 => show(primary_care[prac_name == "Garth Lane Partnership", year == 2020], avg_wait_days)
  how many receptionists at Ivybank => lacks("receptionists")
  cancelled appointments per year => lacks("cancelled")
  average appointment length in 2023 => lacks("appointment length")
  which practice wrote the most prescriptions => lacks("prescriptions")
  rural surgeries with wheelchair access => lacks("wheelchair access")
  how many complaints were upheld => lacks("upheld")
  what do the GPs at Foxhollow earn => lacks("earn")
  registered diabetic patients by area => lacks("diabetic")
