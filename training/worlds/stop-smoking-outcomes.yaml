tables:
  tobacco_control:
    rows: 60
    ClientRef: id SS-
    Sex: [M, F]
    AgeAtReg: 17..78
    OccGroup: [Routine_Manual, Managerial_Prof, Retired, FT_Student, Long_Term_Unemployed]
    Pregnant: [N, N, Y]
    Setting: [Community Pharmacy, GP Practice, Telephone Support, Hospital Ward]
    Aid: [NRT_patch, NRT_gum, e_cig, varenicline]
    RegDate: 2023-01-05..2025-04-20
    QuitDate: RegDate + 1..21
    CigsPerDay: 3..50
    YrsSmoked: 1..45
    PrevAttempts: 0..8
    CO_Baseline: 8..45
    CO_4wk: 0..25 ?
    Quit4wk: [Y, N]
    Quit12wk: [Y, N, N]
    SessAttended: 1..12
    SessMissed: 0..5
    TreatCost: $30.00..420.00
headings:
  Sex: [Gender, sx]
  AgeAtReg: [Age, age_yrs]
  OccGroup: [Occupation, occ_cat]
  Setting: [Service Setting, svc_loc]
  Aid: [Stop Smoking Aid, rx_aid]
  CigsPerDay: [Daily Cigarettes, cigs_day]
  YrsSmoked: [Years Smoking, smk_yrs]
  PrevAttempts: [Earlier Attempts, n_prev_att]
  TreatCost: [Cost of Treatment, tx_cost]
questions: |
  how many smokers signed up => show(tobacco_control, count(tobacco_control))
  number of men and women in each setting => show(tobacco_control, count(tobacco_control), by(sex), by(setting))
  how old is the typical participant => show(tobacco_control, mean(age_at_reg))
  most cigarettes anyone gets through in a day => show(tobacco_control, max(cigs_per_day))
  who's the heaviest smoker => show(top(tobacco_control, cigs_per_day))
  how many were given patches => show(tobacco_control[aid == "NRT_patch"], count(tobacco_control))
  list the expectant mothers => show(tobacco_control[pregnant])
  what did we spend treating everybody => show(tobacco_control, sum(treat_cost))
  four week success rate for each product => show(tobacco_control, share(count(tobacco_control), quit_4wk), by(aid))
  how many people were still off cigarettes at 12 weeks => show(tobacco_control[quit_12wk], count(tobacco_control))
  retired men over 60 on gum => show(tobacco_control[occ_group == "Retired", sex == "M", age_at_reg > 60, aid == "NRT_gum"])
  where do most people get their help => show(top(setting, count(tobacco_control)))
  on average how long have the women been smoking => show(tobacco_control[sex == "F"], mean(yrs_smoked))
  sign-ups per month in 2024 => show(tobacco_control[reg_date == 2024], count(tobacco_control), by(year_month(reg_date)))
  how many have never tried to give up before => show(tobacco_control[prev_attempts == 0], count(tobacco_control))
  total no-shows => show(tobacco_control, sum(sess_missed))
  how many sessions did the students turn up to altogether => show(tobacco_control[occ_group == "FT_Student"], sum(sess_attended))
  avg starting CO reading by job type => show(tobacco_control, mean(co_baseline), by(occ_group))
  mean carbon monoxide after four weeks, ignore blanks => show(tobacco_control, mean(co_4wk))
  whose 4 week CO test wasn't recorded => show(tobacco_control[missing(co_4wk)])
  five priciest cases with what they cost => show(top(tobacco_control, treat_cost, 5), label, treat_cost)
  any teenagers under 18? => whether(tobacco_control[age_at_reg < 18])
  do men smoke more a day than women on average => whether(tobacco_control, mean(cigs_per_day, sex == "M") > mean(cigs_per_day, sex == "F"))
  which treatment is cheapest on average => show(bottom(aid, mean(treat_cost)))
  what treatments do we offer => show(aid)
  pull up SS-1012 => show(tobacco_control[client_ref == "SS-1012"], everything)
  what was SS-1030 prescribed => show(tobacco_control[client_ref == "SS-1030"], aid)
  20 a day or more, how many folks is that => show(tobacco_control[cigs_per_day >= 20], count(tobacco_control))
  how many quit at 4 weeks but not at 12 => show(tobacco_control[quit_4wk, not quit_12wk], count(tobacco_control))
  what share of pharmacy clients are female => show(tobacco_control[setting == "Community Pharmacy"], share(count(tobacco_control), sex == "F"))
  age of our youngest e-cig user => show(tobacco_control[aid == "e_cig"], min(age_at_reg))
  who has tried the most times before => show(top(tobacco_control, prev_attempts))
  typical gap between registering and the quit day => show(tobacco_control, mean(days(reg_date, quit_date)))
  people who skipped more sessions than they came to => show(tobacco_control[sess_missed > sess_attended])
  spend per year of registration => show(tobacco_control, sum(treat_cost), by(year(reg_date)))
  manual workers, oldest first => show(tobacco_control[occ_group == "Routine_Manual"], desc(age_at_reg))
  how many patients came through the GP or the hospital => show(tobacco_control[setting in ["GP Practice", "Hospital Ward"]], count(tobacco_control))
  break down headcount by occupation and aid => show(tobacco_control, count(tobacco_control), by(occ_group), by(aid))
  median daily habit among the unemployed => show(tobacco_control[occ_group == "Long_Term_Unemployed"], median(cigs_per_day))
  who joined most recently => show(top(tobacco_control, reg_date))
  longest anybody has smoked => show(tobacco_control, max(yrs_smoked))
  whose CO fell the most from baseline to week 4 => show(top(tobacco_control, co_baseline - co_4wk))
  Which setting has the best 12-week quit rate? => show(top(setting, share(count(tobacco_control), quit_12wk)))
  women aged 25 to 40 helped by phone => show(tobacco_control[sex == "F", between(age_at_reg, 25, 40), setting == "Telephone Support"])
  how many times was varenicline prescribed last year => show(tobacco_control[aid == "varenicline", reg_date == "last year"], count(tobacco_control))
  is SS-1007 pregnant => whether(tobacco_control[client_ref == "SS-1007", pregnant])
  count of those who never missed a session => show(tobacco_control[sess_missed == 0], count(tobacco_control))
  the oldest client in each setting => show(top(tobacco_control, age_at_reg), by(setting))
  how many managers cost us above $250 => show(tobacco_control[occ_group == "Managerial_Prof", treat_cost > 250], count(tobacco_control))
  gender split pls => show(tobacco_control, count(tobacco_control), by(sex))
  quit days that fall in January 2025, how many => show(tobacco_control[quit_date == "January 2025"], count(tobacco_control))
  who smokes more per day than the average client => show(tobacco_control[cigs_per_day > mean(cigs_per_day)])
  how many were smoke free at 6 months => lacks("at 6 months")
  average weight gain of the quitters => lacks("weight gain")
  how many tried hypnotherapy => lacks("hypnotherapy")
  which adviser saw the most clients => lacks("adviser")
  married women over 40 on patches => lacks("married")
  what brand does SS-1004 smoke => lacks("brand")
  cigars per day by sex => lacks("cigars")
  baseline blood pressure of the retirees => lacks("blood pressure")
