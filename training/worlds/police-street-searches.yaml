tables:
  powers_q4:
    rows: 60
    record_ref: id PS-
    stop_datetime: 2023-06-01..2025-06-12 time
    division: [Central, Docklands, Eastern, Uplands]
    stop_type: [pedestrian, vehicle]
    subj_sex: [M, F]
    subj_age: 13..66 ?
    object_of_search: [Controlled drugs, Offensive weapons, Stolen goods, Fireworks, Firearms]
    grounds: [Smell_Cannabis, Matches_Description, Suspicious_Behaviour, Intelligence_Tip]
    outcome: [No further action, Arrest, Verbal warning, Penalty notice, Summons]
    item_found: [1, 0]
    handcuffed: [1, 0]
    bodycam_on: [1, 1, 0]
    complaint_made: [0, 0, 1]
    duration_min: 3..55
    n_officers: 1..6
    ofc_rank: [Constable, Sergeant, Inspector]
    ofc_yrs_service: 0..28
    prior_stops: 0..11
    cash_seized: $0..2500
headings:
  division: [policing area, div]
  subj_sex: [gender, sex_cd]
  subj_age: [age of person, age]
  object_of_search: [searched for, obj]
  grounds: [justification, grnds]
  outcome: [result, disp]
  duration_min: [length (minutes), dur_min]
  n_officers: [officers present, ofc_cnt]
  cash_seized: [money confiscated, seiz_amt]
questions: |
  how many stop and searches => show(powers_q4, count(powers_q4))
  how many people got arrested => show(powers_q4[outcome == "Arrest"], count(powers_q4))
  how often is anything found, as a percent => show(powers_q4, share(count(powers_q4), item_found))
  males and females stopped in each division => show(powers_q4, count(powers_q4), by(subj_sex), by(division))
  what are officers usually looking for => show(top(object_of_search, count(powers_q4)))
  average age of those frisked => show(powers_q4, mean(subj_age))
  how many kids under 18 were cuffed => show(powers_q4[subj_age < 18, handcuffed], count(powers_q4))
  longest anyone was held => show(powers_q4, max(duration_min))
  which encounter dragged on longest => show(top(powers_q4, duration_min))
  total money taken off people => show(powers_q4, sum(cash_seized))
  stops with the camera off => show(powers_q4[not bodycam_on])
  men under 25 on foot in Docklands searched for drugs => show(powers_q4[subj_sex == "M", subj_age < 25, stop_type == "pedestrian", division == "Docklands", object_of_search == "Controlled drugs"])
  how many were because of a cannabis smell => show(powers_q4[grounds == "Smell_Cannabis"], count(powers_q4))
  arrest rate by justification => show(powers_q4, share(count(powers_q4), outcome == "Arrest"), by(grounds))
  which area draws the most complaints => show(top(division[complaint_made], count(powers_q4)))
  checks per month in 2024 => show(powers_q4[stop_datetime == 2024], count(powers_q4), by(year_month(stop_datetime)))
  what came of PS-1018 => show(powers_q4[record_ref == "PS-1018"], outcome)
  how experienced are the sergeants on average => show(powers_q4[ofc_rank == "Sergeant"], mean(ofc_yrs_service))
  number of vehicles pulled over => show(powers_q4[stop_type == "vehicle"], count(powers_q4))
  peak hour => show(top(hour(stop_datetime), count(powers_q4)))
  weapon searches that turned up nothing => show(powers_q4[object_of_search == "Offensive weapons", not item_found])
  people stopped more than 5 times before => show(powers_q4[prior_stops > 5])
  biggest cash haul => show(powers_q4, max(cash_seized))
  was anyone over 60 handcuffed => whether(powers_q4[subj_age > 60, handcuffed])
  results breakdown please => show(powers_q4, count(powers_q4), by(outcome))
  how many cops attend on average => show(powers_q4, mean(n_officers))
  records lacking an age => show(powers_q4[missing(subj_age)])
  do vehicle stops last longer than pedestrian ones on average => whether(powers_q4, mean(duration_min, stop_type == "vehicle") > mean(duration_min, stop_type == "pedestrian"))
  youngest person searched for fireworks, how old => show(powers_q4[object_of_search == "Fireworks"], min(subj_age))
  let off with a warning last year, how many => show(powers_q4[outcome == "Verbal warning", stop_datetime == "last year"], count(powers_q4))
  3 largest seizures and the amounts => show(top(powers_q4, cash_seized, 3), label, cash_seized)
  why was PS-1050 stopped => show(powers_q4[record_ref == "PS-1050"], grounds)
  weekend activity by division => show(powers_q4[stop_datetime == "weekend"], count(powers_q4), by(division))
  cuffed, nothing found, then complained => show(powers_q4[handcuffed, not item_found, complaint_made])
  share of women among those arrested => show(powers_q4[outcome == "Arrest"], share(count(powers_q4), subj_sex == "F"))
  searches by officers with under 2 years in the job => show(powers_q4[ofc_yrs_service < 2])
  quietest division => show(bottom(division, count(powers_q4)))
  which ranks appear => show(ofc_rank)
  median minutes by what they were after => show(powers_q4, median(duration_min), by(object_of_search))
  when was the last firearms search => show(powers_q4[object_of_search == "Firearms"], max(stop_datetime))
  how many tip-offs led to a find => show(powers_q4[grounds == "Intelligence_Tip", item_found], count(powers_q4))
  Uplands stops by age, youngest first => show(powers_q4[division == "Uplands"], asc(subj_age))
  how many were first-timers with no earlier stops => show(powers_q4[prior_stops == 0], count(powers_q4))
  most usual result in each area => show(top(outcome, count(powers_q4)), by(division))
  was the bodycam running for PS-1006 => whether(powers_q4[record_ref == "PS-1006", bodycam_on])
  summons or penalty notice in Eastern => show(powers_q4[outcome in ["Summons", "Penalty notice"], division == "Eastern"])
  how many more men than women => show(powers_q4, excess(count(powers_q4), subj_sex == "M", subj_sex == "F"))
  cash confiscated each year => show(powers_q4, sum(cash_seized), by(year(stop_datetime)))
  count of stops lasting 10 to 20 minutes => show(powers_q4[between(duration_min, 10, 20)], count(powers_q4))
  outcomes for each officer rank, counted => show(powers_q4, count(powers_q4), by(outcome), by(ofc_rank))
  latest five stops => show(top(powers_q4, stop_datetime, 5))
  solo officer searches for stolen goods => show(powers_q4[n_officers == 1, object_of_search == "Stolen goods"])
  searches by ethnicity => lacks("ethnicity")
  how many were tasered => lacks("tasered")
  average age of the officers => lacks("age of the officers")
  weight of drugs seized => lacks("weight of drugs")
  how many arrests ended in a conviction => lacks("conviction")
  strip searches of under 18s => lacks("strip")
  badge number on PS-1013 => lacks("badge number")
  Central stops by plain clothes constables => lacks("plain clothes")
