tables:
  ortho audit:
    case.no: id
    age: 45..92
    sex: [female, male]
    proc: [hip_total, knee_total, knee_partial, shoulder_rev]
    side: [L, R]
    anaes: [general, spinal, nerve_block]
    bmi: 18.0..44.0 ?
    op.date: 2022-01-01..2025-05-30
    op.mins: 40..210
    blood.loss.ml: 50..1200
    los.days: 1..16
    wait.weeks: 4..80
    pain.pre: 3..10
    pain.post: 0..8
    diabetic: [1, 0]
    readmit: [yes, no]
    disch.to: [own_home, rehab_unit, nursing_facility]
headings:
  proc: [operation, opcs]
  anaes: [anaesthetic, an_type]
  op.mins: [theatre time (min), dur_min]
  los.days: [nights in hospital, los]
  wait.weeks: [weeks on list, rtt_wks]
  pain.pre: [pain before, vas0]
  pain.post: [pain after, vas1]
  readmit: [readmitted, readm30]
  disch.to: [discharge destination, dest]
questions: |
  How many patients are in this file? => show(ortho_audit, count(ortho_audit))
  how many hips did we do in 2024 => show(ortho_audit[proc == "hip_total", op_date == 2024], count(ortho_audit))
  How long do people stay in on average? => show(ortho_audit, mean(los_days))
  longest time in theatre => show(ortho_audit, max(op_mins))
  Which operation type takes longest on average? => show(top(proc, mean(op_mins)))
  who bled the most => show(top(ortho_audit, blood_loss_ml))
  most blood lost in a single operation => show(ortho_audit, max(blood_loss_ml))
  readmission rate => show(ortho_audit, share(count(ortho_audit), readmit))
  readmission rate for diabetics vs not => show(ortho_audit, share(count(ortho_audit), readmit), by(diabetic))
  diabetic men over 75 who were readmitted => show(ortho_audit[diabetic, sex == "male", age > 75, readmit])
  left vs right, how many of each => show(ortho_audit, count(ortho_audit), by(side))
  how many went to rehab afterwards => show(ortho_audit[disch_to == "rehab_unit"], count(ortho_audit))
  operations per year => show(ortho_audit, count(ortho_audit), by(year(op_date)))
  median wait for a partial knee => show(ortho_audit[proc == "knee_partial"], median(wait_weeks))
  how many waited more than 52 weeks => show(ortho_audit[wait_weeks > 52], count(ortho_audit))
  average pain before and after => show(ortho_audit, mean(pain_pre), mean(pain_post))
  cases where it hurt more after than before => show(ortho_audit[pain_post > pain_pre])
  total bed days used last year => show(ortho_audit[op_date == "last year"], sum(los_days))
  Count the surgeries by anaesthetic and procedure. => show(ortho_audit, count(ortho_audit), by(anaes), by(proc))
  how many times was a spinal used => show(ortho_audit[anaes == "spinal"], count(ortho_audit))
  how old was case 31 => show(ortho_audit[case_no == 31], age)
  when was case 8 operated on => show(ortho_audit[case_no == 8], op_date)
  youngest person to have a hip done => show(bottom(ortho_audit[proc == "hip_total"], age))
  records with no bmi => show(ortho_audit[missing(bmi)])
  mean body mass index of the women, skip the empty ones => show(ortho_audit[sex == "female"], mean(bmi))
  Where do patients get discharged to? With the numbers please. => show(ortho_audit, count(ortho_audit), by(disch_to))
  did anyone over 90 have a general => whether(ortho_audit[age > 90, anaes == "general"])
  the ten longest admissions => show(top(ortho_audit, los_days, 10))
  what % go back to their own home => show(ortho_audit, share(count(ortho_audit), disch_to == "own_home"))
  shoulder ops year to date => show(ortho_audit[proc == "shoulder_rev", op_date == "year to date"])
  which weekday do we operate most => show(top(weekday(op_date), count(ortho_audit)))
  average op length in hours => show(ortho_audit, convert(mean(op_mins), "hours"))
  Is the average stay shorter with a spinal than a general? => whether(ortho_audit, mean(los_days, anaes == "spinal") < mean(los_days, anaes == "general"))
  how many were pain free after surgery => show(ortho_audit[pain_post == 0], count(ortho_audit))
  avg drop in pain score by procedure => show(ortho_audit, mean(pain_pre - pain_post), by(proc))
  how many ladies with BMI above 35 had a total knee => show(ortho_audit[sex == "female", bmi > 35, proc == "knee_total"], count(ortho_audit))
  commonest anaesthetic for each procedure => show(top(anaes, count(ortho_audit)), by(proc))
  date of the most recent operation => show(ortho_audit, max(op_date))
  quickest hip replacement, how many minutes => show(ortho_audit[proc == "hip_total"], min(op_mins))
  monthly volume in 2023 => show(ortho_audit[op_date == 2023], count(ortho_audit), by(year_month(op_date)))
  by what percent did the average wait change from 2022 to 2024 => show(ortho_audit, growth(mean(wait_weeks), op_date == 2022, op_date == 2024))
  how many people have diabetes => show(ortho_audit[diabetic], count(ortho_audit))
  right hips losing over 800 ml => show(ortho_audit[side == "R", proc == "hip_total", blood_loss_ml > 800])
  typical age for men and for women => show(ortho_audit, mean(age), by(sex))
  which kinds of anaesthesia appear => show(anaes)
  give me age, sex and stay for everyone readmitted => show(ortho_audit[readmit], age, sex, los_days)
  patients that stayed longer than average => show(ortho_audit[los_days > mean(los_days)])
  sort the nerve block cases by blood loss, highest first => show(ortho_audit[anaes == "nerve_block"], desc(blood_loss_ml))
  how many more women than men => show(ortho_audit, excess(count(ortho_audit), sex == "female", sex == "male"))
  was case 55 readmitted => whether(ortho_audit[case_no == 55, readmit])
  for those sent to a nursing facility, what's the mean age => show(ortho_audit[disch_to == "nursing_facility"], mean(age))
  standard deviation of theatre time => show(ortho_audit, stdev(op_mins))
  Which surgeon is fastest? => lacks("surgeon")
  average blood pressure of the diabetics => lacks("blood pressure")
  how many ankle replacements => lacks("ankle")
  infection rate by procedure => lacks("infection")
  smokers over 70 who were readmitted => lacks("smokers")
  what does a hip cost on average => lacks("cost")
  how tall is case 12 => lacks("tall")
  how many patients died in 2023 => lacks("died")
