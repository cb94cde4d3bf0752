tables:
  wtchg:
    subj: id S
    grp: [ctrl, low_carb, low_fat, fasting]
    sex: [f, m]
    job: [desk, manual, retired, student]
    age: 18..72
    ht: 150..195
    wt0: 75..130
    wt12: 62..125
    chg: -14.0..5.0
    waist: 70..130
    kcal: 1200..3000
    steps: 1500..16000 ?
    att: 0..12
    drop: [1, 0]
headings:
  grp: [diet, arm]
  job: [occupation, occ]
  wt0: [start.wt, pre.wt]
  wt12: [end.wt, post.wt]
  chg: [change, delta]
  kcal: [calories, cal]
  att: [meetings, n.att]
  drop: [dropout, quit]
questions: |
  how many dieters signed up => show(wtchg, count(wtchg))
  average weight change => show(wtchg, mean(chg))
  who lost the most weight => show(bottom(wtchg, chg))
  how many actually gained weight => show(wtchg[chg > 0], count(wtchg))
  how many people lost weight => show(wtchg[chg < 0], count(wtchg))
  which diet worked best, biggest average loss => show(bottom(grp, mean(chg)))
  how many gave up => show(wtchg[drop], count(wtchg))
  what did they weigh at the start on average => show(wtchg, mean(wt_0))
  average final weight for women => show(wtchg[sex == "f"], mean(wt_12))
  size of the control group => show(wtchg[grp == "ctrl"], count(wtchg))
  dropout rate per diet => show(wtchg, share(count(wtchg), drop), by(grp))
  men and women on each plan => show(wtchg, count(wtchg), by(sex), by(grp))
  how much do the low carb people eat on average => show(wtchg[grp == "low_carb"], mean(kcal))
  who walks the most => show(top(wtchg, steps))
  heaviest starting weight => show(wtchg, max(wt_0))
  how many pensioners => show(wtchg[job == "retired"], count(wtchg))
  average age of members => show(wtchg, mean(age))
  who came to all 12 meetings => show(wtchg[att == 12])
  women under 30 who quit => show(wtchg[sex == "f", age < 30, drop])
  biggest gain anyone had => show(wtchg, max(chg))
  what diets were compared => show(grp)
  mean waistline by gender => show(wtchg, mean(waist), by(sex))
  how tall are the men on average => show(wtchg[sex == "m"], mean(ht))
  did anyone fasting put on weight => whether(wtchg[grp == "fasting", chg > 0])
  how many have no step count => show(wtchg[missing(steps)], count(wtchg))
  ten biggest losers => show(bottom(wtchg, chg, 10))
  do manual workers take more steps than desk workers on average => whether(wtchg, mean(steps, job == "manual") > mean(steps, job == "desk"))
  how many slimmers started above 100 => show(wtchg[wt_0 > 100], count(wtchg))
  median calories => show(wtchg, median(kcal))
  what percentage stuck with it => show(wtchg, share(count(wtchg), not drop))
  before and after averages for each group => show(wtchg, mean(wt_0), mean(wt_12), by(grp))
  commonest occupation => show(top(job, count(wtchg)))
  students on low fat => show(wtchg[job == "student", grp == "low_fat"])
  how many sessions did people attend on average => show(wtchg, mean(att))
  lightest person at week 12 => show(bottom(wtchg, wt_12))
  how many never turned up to a meeting => show(wtchg[att == 0], count(wtchg))
  participants eating under 1500 calories and walking over 10000 steps => show(wtchg[kcal < 1500, steps > 10000])
  age and diet of the oldest man => show(top(wtchg[sex == "m"], age), age, grp)
  average change among those who didn't drop out => show(wtchg[not drop], mean(chg))
  which plan had the most quitters => show(top(grp, count(wtchg[drop])))
  how many aged 40 to 60 => show(wtchg[between(age, 40, 60)], count(wtchg))
  biggest loss in the control group => show(wtchg[grp == "ctrl"], min(chg))
  what share of the women slimmed down => show(wtchg[sex == "f"], share(count(wtchg), chg < 0))
  who ended heavier than they began => show(wtchg[wt_12 > wt_0])
  occupations ordered by average steps, most first => show(wtchg, mean(steps), by(job), desc(mean(steps)))
  largest waist measurement => show(wtchg, max(waist))
  how many more women than men => show(wtchg, excess(count(wtchg), sex == "f", sex == "m"))
  retired men on low carb with waist over 100 => show(wtchg[job == "retired", sex == "m", grp == "low_carb", waist > 100])
  who lost most on each diet => show(bottom(wtchg, chg), by(grp))
  standard deviation of the change by group => show(wtchg, stdev(chg), by(grp))
  number of subjects shorter than 160 => show(wtchg[ht < 160], count(wtchg))
  list the dropouts with their ages => show(wtchg[drop], label, age)
  average cholesterol by diet => lacks("cholesterol")
  how many were on the vegan plan => lacks("vegan")
  average hip measurement => lacks("hip measurement")
  how much protein do they eat => lacks("protein")
  why did people quit => lacks("why")
  diabetic women who lost weight => lacks("diabetic")
  average body fat at the start => lacks("body fat")
  how much did members pay => lacks("pay")
