tables:
  patients:
    PatID: id P
    Age: 21..92
    Gender: [Male, Female]
    AdmDate: 2022-01-01..2025-05-20
    DischDate: AdmDate + 1..25
    Stage: [1, 2, 3, 4]
    SBP: 95..195
    DBP: 55..115
    Creat: 0.60..7.50 ?
    BMI: 17.0..42.0 ?
    Diabetes: [1, 0]
    Smoker: [never, former, current]
    Dialysis: [yes, no]
    Died: [0, 1]
headings:
  Age: [age at admission, AGE_Y]
  Gender: [sex, gndr]
  AdmDate: [admitted, adm_dt]
  DischDate: [discharged, dis_dt]
  Stage: [disease stage, stg]
  SBP: [systolic pressure, sys_bp]
  DBP: [diastolic pressure, dia_bp]
  Creat: [creatinine, s.creat]
  BMI: [body mass index, bmi_val]
  Diabetes: [diabetic, diab]
  Smoker: [smoking status, smk]
  Dialysis: [on dialysis, dial]
  Died: [death, dead]
questions: |
  How many patients are in this dataset? => show(patient, count(patient))
  how many of them died => show(patient[died], count(patient))
  overall mortality rate => show(patient, share(count(patient), died))
  median age => show(patient, median(age))
  number of diabetics => show(patient[diabetes], count(patient))
  what's the mean systolic pressure => show(patient, mean(sbp))
  highest creatinine on record => show(patient, max(creat))
  patients per stage => show(patient, count(patient), by(stage))
  list the stage 4 cases => show(patient[stage == 4])
  when was P1023 sent home => show(patient[pat_id == "P1023"], disch_date)
  is P1007 on dialysis => whether(patient[pat_id == "P1007", dialysis])
  which records have no BMI => show(patient[missing(bmi)])
  how many never smoked => show(patient[smoker == "never"], count(patient))
  admissions in 2024 => show(patient[adm_date == 2024], count(patient))
  how many were discharged last month => show(patient[disch_date == "last month"], count(patient))
  who's the oldest person we admitted => show(top(patient, age))
  avg diastolic men vs women => show(patient, mean(dbp), by(gender))
  how long do people stay in hospital on average => show(patient, mean(days(adm_date, disch_date)))
  how many made it out alive => show(patient[not died], count(patient))
  ex-smokers with a BMI over 30 => show(patient[smoker == "former", bmi > 30])
  What is the prevalence of diabetes among women? => show(patient[gender == "Female"], share(count(patient), diabetes))
  what percentage of those who died were on dialysis => show(patient[died], share(count(patient), dialysis))
  what percentage of those on dialysis died => show(patient[dialysis], share(count(patient), died))
  survival rate by stage please => show(patient, share(count(patient), not died), by(stage))
  which smoking group has the worst mortality => show(top(smoker, share(count(patient), died)))
  median length of stay for stage 3 => show(patient[stage == 3], median(days(adm_date, disch_date)))
  how many stayed longer than 14 days => show(patient[days(adm_date, disch_date) > 14], count(patient))
  mean and standard deviation of age by sex => show(patient, mean(age), stdev(age), by(gender))
  on average how much older were those who died than the survivors => show(patient, excess(mean(age), died, not died))
  Is mean creatinine higher in diabetics than non-diabetics? => whether(patient, mean(creat, diabetes) > mean(creat, not diabetes))
  what % of creatinine values are missing => show(patient, share(count(patient), missing(creat)))
  count anyone with systolic of at least 140 or diastolic of at least 90 => show(patient[sbp >= 140 or dbp >= 90], count(patient))
  average difference between systolic and diastolic => show(patient, mean(sbp - dbp))
  deaths by year of admission => show(patient[died], count(patient), by(year(adm_date)))
  on which weekday do we discharge the most people => show(top(weekday(disch_date), count(patient)))
  did anyone under 30 die => whether(patient[age < 30, died])
  who was in the longest => show(top(patient, days(adm_date, disch_date)))
  age and stage of the 3 patients with the lowest BMI => show(bottom(patient, bmi, 3), age, stage)
  how many patients in their 70s => show(patient[between(age, 70, 79)], count(patient))
  2x2 table of diabetes against death => show(patient, count(patient), by(diabetes), by(died))
  stage distribution as percentages among current smokers => show(patient[smoker == "current"], part(count(patient)), by(stage))
  relative risk of death for diabetics versus non-diabetics => show(patient, ratio(share(count(patient), died), diabetes, not diabetes))
  Looking only at men over 65 admitted since 2023, what share needed dialysis? => show(patient[gender == "Male", age > 65, adm_date >= 2023], share(count(patient), dialysis))
  how did the death rate change from 2022 admissions to 2024 admissions => show(patient, rise(share(count(patient), died), adm_date == 2022, adm_date == 2024))
  stages where more than 50% of patients died => show(stage[share(count(patient), died) > 50])
  for diabetic women give mortality by smoking status, highest first => show(patient[diabetes, gender == "Female"], share(count(patient), died), by(smoker), desc(share(count(patient), died)))
  how many have creatinine above the average of their own stage => show(patient[creat > peers(mean(creat), stage)], count(patient))
  average admissions per month in 2023 => show(patient[adm_date == 2023], per(mean(count(patient)), year_month(adm_date)))
  youngest fatal case in each stage => show(bottom(patient[died], age), by(stage))
  how many rows lack both BMI and creatinine => show(patient[missing(bmi), missing(creat)], count(patient))
  total bed days for dialysis patients => show(patient[dialysis], sum(days(adm_date, disch_date)))
  blood pressure of P1050, systolic and diastolic => show(patient[pat_id == "P1050"], sbp, dbp)
  date of the first admission => show(patient, min(adm_date))
  death rate for people admitted at the weekend => show(patient[adm_date == "weekend"], share(count(patient), died))
  mean cholesterol by stage => lacks("cholesterol")
  how many were readmitted within 30 days => lacks("readmitted")
  which doctor treated P1004 => lacks("doctor")
  mortality among diabetic men with asthma => lacks("asthma")
  what's the average heart rate => lacks("heart rate")
  most common cause of death => lacks("cause of death")
