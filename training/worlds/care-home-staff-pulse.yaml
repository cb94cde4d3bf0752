tables:
  pulse_2025:
    RespID: id
    Sex: [F, M]
    AgeYrs: 18..66
    JobFamily: [Care_Assistant, Registered_Nurse, Kitchen_Catering, Laundry_Domestic, Admin_Staff]
    ShiftPat: [Days_Only, Nights_Only, Rotating]
    Contract: [Full_Time, Part_Time, Zero_Hours]
    HourlyRate: 11.00..29.00
    HrsContracted: 0..40
    HrsWorked: 8..60
    YrsService: 0..25
    YrsInRole: 0..12
    MilesToWork: 1..35
    SickDays12m: 0..30
    MoraleScore: 1..10 ?
    MgrScore: 1..10
    IntendLeave: [Y, N]
    UnionMbr: [1, 0]
headings:
  Sex: [gender, sx]
  JobFamily: [role, job_fam]
  HourlyRate: [pay per hour, hrly_rt]
  YrsService: [tenure, los_yrs]
  MilesToWork: [distance from home, dist_mi]
  SickDays12m: [absence days, sick_dys]
  MoraleScore: [job satisfaction, q1_morale]
  MgrScore: [supervisor rating, q2_mgr]
  IntendLeave: [plans to quit, itl]
questions: |
  how many employees filled this in => show(pulse_2025, count(pulse_2025))
  how many nurses do we have => show(pulse_2025[job_family == "Registered_Nurse"], count(pulse_2025))
  average commute => show(pulse_2025, mean(miles_to_work))
  longest commute? => show(pulse_2025, max(miles_to_work))
  who lives furthest away => show(top(pulse_2025, miles_to_work))
  number of men and women in each role => show(pulse_2025, count(pulse_2025), by(sex), by(job_family))
  what do we pay kitchen staff an hour, on average => show(pulse_2025[job_family == "Kitchen_Catering"], mean(hourly_rate))
  part-time women under 30 who want to leave => show(pulse_2025[contract == "Part_Time", sex == "F", age_yrs < 30, intend_leave])
  what share of the workforce is thinking of quitting => show(pulse_2025, share(count(pulse_2025), intend_leave))
  which role is unhappiest on average => show(bottom(job_family, mean(morale_score)))
  headcount by contract => show(pulse_2025, count(pulse_2025), by(contract))
  how many workers are in the union => show(pulse_2025[union_mbr], count(pulse_2025))
  total days lost to illness => show(pulse_2025, sum(sick_days_12m))
  best hourly pay for a care assistant => show(pulse_2025[job_family == "Care_Assistant"], max(hourly_rate))
  five longest serving colleagues => show(top(pulse_2025, yrs_service, 5))
  how many people work more hours than they're contracted for => show(pulse_2025[hrs_worked > hrs_contracted], count(pulse_2025))
  how do night staff rate their manager on average => show(pulse_2025[shift_pat == "Nights_Only"], mean(mgr_score))
  mean morale by shift pattern, ignore blanks => show(pulse_2025, mean(morale_score), by(shift_pat))
  how many skipped the morale question => show(pulse_2025[missing(morale_score)], count(pulse_2025))
  do men earn more than women on average => whether(pulse_2025, mean(hourly_rate, sex == "M") > mean(hourly_rate, sex == "F"))
  gap in average pay between men and women => show(pulse_2025, gap(mean(hourly_rate), sex == "M", sex == "F"))
  how old is our oldest employee => show(pulse_2025, max(age_yrs))
  anyone over 60 on nights? => whether(pulse_2025[age_yrs > 60, shift_pat == "Nights_Only"])
  list the zero hours people => show(pulse_2025[contract == "Zero_Hours"])
  what jobs are covered => show(job_family)
  median tenure of those planning to go => show(pulse_2025[intend_leave], median(yrs_service))
  how many respondents were never off sick => show(pulse_2025[sick_days_12m == 0], count(pulse_2025))
  percent intending to leave per role, worst first => show(pulse_2025, share(count(pulse_2025), intend_leave), by(job_family), desc(share(count(pulse_2025), intend_leave)))
  which shift has the most people => show(top(shift_pat, count(pulse_2025)))
  pull up respondent 42 => show(pulse_2025[resp_id == 42], everything)
  what does respondent 17 get paid => show(pulse_2025[resp_id == 17], hourly_rate)
  staff with us at least 10 years and still on under 14 an hour => show(pulse_2025[yrs_service >= 10, hourly_rate < 14])
  avg age of laundry team => show(pulse_2025[job_family == "Laundry_Domestic"], mean(age_yrs))
  count non-union full timers => show(pulse_2025[not union_mbr, contract == "Full_Time"], count(pulse_2025))
  top earner in each job => show(top(pulse_2025, hourly_rate), by(job_family))
  lowest and highest wage => show(pulse_2025, min(hourly_rate), max(hourly_rate))
  how many have been in their current post more than 5 years => show(pulse_2025[yrs_in_role > 5], count(pulse_2025))
  on rotating shifts, how many hours do people really put in on average => show(pulse_2025[shift_pat == "Rotating"], mean(hrs_worked))
  contracted hours added up for admin => show(pulse_2025[job_family == "Admin_Staff"], sum(hrs_contracted))
  who gave their boss a 1 => show(pulse_2025[mgr_score == 1])
  roles averaging more than 15 sick days => show(job_family[mean(sick_days_12m) > 15])
  how many staff travel over 20 miles => show(pulse_2025[miles_to_work > 20], count(pulse_2025))
  male nurses, youngest first => show(pulse_2025[sex == "M", job_family == "Registered_Nurse"], asc(age_yrs))
  union vs non-union average pay => show(pulse_2025, mean(hourly_rate), by(union_mbr))
  employees paid less than the average for their role => show(pulse_2025[hourly_rate < peers(mean(hourly_rate), job_family)])
  what percentage of care assistants are female => show(pulse_2025[job_family == "Care_Assistant"], share(count(pulse_2025), sex == "F"))
  breakdown of morale scores with the counts => show(pulse_2025, count(pulse_2025), by(morale_score))
  how many are aged 25 to 40 => show(pulse_2025[between(age_yrs, 25, 40)], count(pulse_2025))
  who's been off ill the most, id is fine => show(top(pulse_2025, sick_days_12m))
  contract type by shift, how many in each => show(pulse_2025, count(pulse_2025), by(contract), by(shift_pat))
  age and pay of the 3 people who work the longest hours => show(top(pulse_2025, hrs_worked, 3), age_yrs, hourly_rate)
  how many nurses scored morale 3 or less but aren't planning to leave => show(pulse_2025[job_family == "Registered_Nurse", morale_score <= 3, not intend_leave], count(pulse_2025))
  average bonus by role => lacks("bonus")
  how many doctors answered => lacks("doctors")
  married women on nights => lacks("married")
  what's the name of the best paid nurse => lacks("name")
  how many holiday days do part timers take => lacks("holiday days")
  how many staff drive to work => lacks("drive")
  morale by ethnicity => lacks("ethnicity")
  who was promoted most recently => lacks("promoted")
