tables:
  followup 2025:
    rows: 280
    RESP_ID: id R
    GENDER: [Man, Woman]
    TRADE: [Plumbing, Electrical, Carpentry, Welding, Hairdressing, Catering]
    PRIOR_ED: [None, High school, Diploma, Degree]
    COHORT: 2016..2022
    REGION: [North, South, East, West]
    EXAM: 35..100 ?
    SAL_START: 15000..32000
    SAL_NOW: 21000..72000 ?
    N_APPS: 1..60
    JOB_SAT: 1..7 ?
    COMPLETED: [1, 0]
    SELF_EMP: [0, 1]
    MOVED: [0, 1]
headings:
  GENDER: [Sex, GND]
  TRADE: [Field, OCC]
  PRIOR_ED: [Education, QUAL]
  COHORT: [Start Year, INTAKE_YR]
  REGION: [Area, RGN]
  EXAM: [Test Score, MARK]
  SAL_START: [Starting Salary, PAY_FIRST]
  SAL_NOW: [Current Salary, PAY_CUR]
  N_APPS: [Job Applications, APPLIC]
  JOB_SAT: [Satisfaction, JSAT]
  COMPLETED: [Finished, COMPL]
  SELF_EMP: [Self Employed, OWN_BIZ]
  MOVED: [Relocated, RELOC]
questions: |
  how many apprentices answered => show(followup_2025, count(followup_2025))
  how many plumbers are there => show(followup_2025[trade == "Plumbing"], count(followup_2025))
  what do they earn these days on average => show(followup_2025, mean(sal_now))
  what did people start on, on average => show(followup_2025, mean(sal_start))
  how many finished the course => show(followup_2025[completed], count(followup_2025))
  how many dropped out => show(followup_2025[not completed], count(followup_2025))
  how many work for themselves => show(followup_2025[self_emp], count(followup_2025))
  which trade is the most popular => show(top(trade, count(followup_2025)))
  best mark anyone got => show(followup_2025, max(exam))
  who makes the most now => show(top(followup_2025, sal_now))
  how many women trained => show(followup_2025[gender == "Woman"], count(followup_2025))
  how many jobs did people apply for on average => show(followup_2025, mean(n_apps))
  trainees in each part of the country => show(followup_2025, count(followup_2025), by(region))
  how many already had a degree => show(followup_2025[prior_ed == "Degree"], count(followup_2025))
  how many were in the 2019 intake => show(followup_2025[cohort == 2019], count(followup_2025))
  how much do they like their jobs on average => show(followup_2025, mean(job_sat))
  how many have no test result => show(followup_2025[missing(exam)], count(followup_2025))
  what did R1015 train in => show(followup_2025[resp_id == "R1015"], trade)
  how many relocated => show(followup_2025[moved], count(followup_2025))
  the 5 lowest starting wages, who got them => show(bottom(followup_2025, sal_start, 5))
  show the welders => show(followup_2025[trade == "Welding"])
  how many scored 90 or better => show(followup_2025[exam >= 90], count(followup_2025))
  how many different trades are there => show(followup_2025, count(trade))
  what does an electrician make now on average => show(followup_2025[trade == "Electrical"], mean(sal_now))
  which trade pays best to begin with, on average => show(top(trade, mean(sal_start)))
  what percent made it to the end => show(followup_2025, share(count(followup_2025), completed))
  what percentage of hairdressers are men => show(followup_2025[trade == "Hairdressing"], share(count(followup_2025), gender == "Man"))
  did women do better than men in the exam on average => whether(followup_2025, mean(exam, gender == "Woman") > mean(exam, gender == "Man"))
  which trade has the unhappiest people => show(bottom(trade, mean(job_sat)))
  how many carpenters are their own boss => show(followup_2025[trade == "Carpentry", self_emp], count(followup_2025))
  dropout rate per region => show(followup_2025, share(count(followup_2025), not completed), by(region))
  how many northerners are on more than 50k today => show(followup_2025[region == "North", sal_now > 50000], count(followup_2025))
  average current pay for each level of schooling => show(followup_2025, mean(sal_now), by(prior_ed))
  who's better off now on average, welders or caterers => show(top(trade[trade in ["Welding", "Catering"]], mean(sal_now)))
  is anyone earning less now than when they started => whether(followup_2025[sal_now < sal_start])
  top 3 women by exam score => show(top(followup_2025[gender == "Woman"], exam, 3))
  which intake year was biggest => show(top(cohort, count(followup_2025)))
  median salary today of the self employed => show(followup_2025[self_emp], median(sal_now))
  how many men sent more than 30 applications => show(followup_2025[gender == "Man", n_apps > 30], count(followup_2025))
  of the people in the south what share moved away => show(followup_2025[region == "South"], share(count(followup_2025), moved))
  average mark, finishers against non-finishers => show(followup_2025, mean(exam), by(completed))
  which area has the fewest women => show(bottom(region[gender == "Woman"], count(followup_2025)))
  how many from the east or west only had high school => show(followup_2025[region in ["East", "West"], prior_ed == "High school"], count(followup_2025))
  what's the least a plumber started on => show(followup_2025[trade == "Plumbing"], min(sal_start))
  how much has pay gone up from starting to now, on average => show(followup_2025, mean(sal_now - sal_start))
  whose salary rose the most between starting and now => show(top(followup_2025, sal_now - sal_start))
  on average how much more do men earn now than women => show(followup_2025, excess(mean(sal_now), gender == "Man", gender == "Woman"))
  for women, which trade has the best completion rate => show(top(trade[gender == "Woman"], share(count(followup_2025), completed)))
  trades where people now average over 45000 => show(trade[mean(sal_now) > 45000])
  most popular trade in every region => show(top(trade, count(followup_2025)), by(region))
  how many electricians who finished and didn't move score their job 6 or more => show(followup_2025[trade == "Electrical", completed, not moved, job_sat >= 6], count(followup_2025))
  list trades from lowest to highest average mark => show(followup_2025, mean(exam), by(trade), asc(mean(exam)))
  how many caterers got under 50 in the test => show(followup_2025[trade == "Catering", exam < 50], count(followup_2025))
  how many diploma holders are women => show(followup_2025[prior_ed == "Diploma", gender == "Woman"], count(followup_2025))
  how many bricklayers finished => lacks("bricklayers")
  how old are the apprentices on average => lacks("old")
  how many hours a week do plumbers work => lacks("hours a week")
  which employer took on the most => lacks("employer")
  what percent of the women have children => lacks("children")
  how many have a phd => lacks("phd")
