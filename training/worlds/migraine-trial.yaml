tables:
  trial data:
    subj: id S
    trt: [placebo, low dose, high dose]
    site: [Leeds, Ghent, Malmo, Turin]
    sex: [f, m]
    age: 18..70
    rand.date: 2022-03-01..2024-11-30
    attacks.pre: 4..20
    attacks.post: 0..16 ?
    adherence: 40..100%
    responder: ["TRUE", "FALSE"]
    dropout: [0, 1]
    ae.grade: [0, 1, 2, 3]
    aura: [yes, no]
headings:
  trt: [treatment arm, grp]
  site: [centre, ctr]
  sex: [gender, sx]
  age: [age in years, age.y]
  rand.date: [date randomised, RANDDT]
  attacks.pre: [baseline attacks, n_att_before]
  attacks.post: [follow-up attacks, n_att_after]
  adherence: [compliance, adh_pct]
  responder: [responded, resp]
  dropout: [withdrew, wdrawn]
  ae.grade: [side effect grade, AEGR]
  aura: [has aura, aur]
questions: |
  how many subjects were enrolled => show(trial, count(trial))
  n per arm => show(trial, count(trial), by(trt))
  how many got placebo => show(trial[trt == "placebo"], count(trial))
  which centres took part => show(site)
  what was S1031 given => show(trial[subj == "S1031"], trt)
  how many people quit the study => show(trial[dropout], count(trial))
  What was the overall response rate? => show(trial, share(count(trial), responder))
  mean number of attacks at baseline => show(trial, mean(attacks_pre))
  median attacks after treatment in the high dose group => show(trial[trt == "high dose"], median(attacks_post))
  which hospital recruited the most participants => show(top(site, count(trial)))
  participants with a grade 3 adverse event => show(trial[ae_grade == 3])
  how many have no follow-up attack count => show(trial[missing(attacks_post)], count(trial))
  average compliance => show(trial, mean(adherence))
  when was the last participant randomised => show(trial, max(rand_date))
  women in Ghent, how many => show(trial[sex == "f", site == "Ghent"], count(trial))
  who had the most migraines before starting => show(top(trial, attacks_pre))
  age range of the participants, min and max => show(trial, min(age), max(age))
  list the non-responders at Turin => show(trial[not responder, site == "Turin"])
  how many get aura => show(trial[aura], count(trial))
  recruitment by quarter in 2023 => show(trial[rand_date == 2023], count(trial), by(year_quarter(rand_date)))
  response rate in each treatment group => show(trial, share(count(trial), responder), by(trt))
  What fraction of the placebo arm withdrew? => show(trial[trt == "placebo"], share(count(trial), dropout))
  what fraction of the withdrawals were on placebo => show(trial[dropout], share(count(trial), trt == "placebo"))
  average drop in attacks from before to after, by arm => show(trial, mean(attacks_pre - attacks_post), by(trt))
  how many people got worse, i.e. more attacks afterwards than at baseline => show(trial[attacks_post > attacks_pre], count(trial))
  who was attack-free at follow-up => show(trial[attacks_post == 0])
  percent with side effects of grade 2 or above per arm => show(trial, share(count(trial), ae_grade >= 2), by(trt))
  which site loses the largest share of its participants => show(top(site, share(count(trial), dropout)))
  are the arms balanced on age? give me mean and sd for each => show(trial, mean(age), stdev(age), by(trt))
  percentage female by treatment => show(trial, share(count(trial), sex == "f"), by(trt))
  completion rate => show(trial, share(count(trial), not dropout))
  how many took at least 80% of their pills => show(trial[adherence >= 80], count(trial))
  Did responders adhere better than non-responders on average? => whether(trial, mean(adherence, responder) > mean(adherence, not responder))
  difference in mean follow-up attacks between low dose and high dose => show(trial, gap(mean(attacks_post), trt == "low dose", trt == "high dose"))
  any grade 3 events on placebo? => whether(trial[ae_grade == 3, trt == "placebo"])
  tabulate AE grade by arm => show(trial, count(trial), by(ae_grade), by(trt))
  ten least compliant subjects => show(bottom(trial, adherence, 10))
  response rate with and without aura => show(trial, share(count(trial), responder), by(aura))
  how many were on an active dose rather than placebo => show(trial[trt != "placebo"], count(trial))
  who improved the most => show(top(trial, attacks_pre - attacks_post))
  which worked better in terms of response rate, low dose or high dose => show(top(trt[trt in ["low dose", "high dose"]], share(count(trial), responder)))
  centres that enrolled fewer than 30 => show(site[count(trial) < 30])
  By how many percentage points does the high dose response rate beat placebo? => show(trial, excess(share(count(trial), responder), trt == "high dose", trt == "placebo"))
  excluding dropouts and keeping only adherence over 75%, response rate by arm => show(trial[not dropout, adherence > 75], share(count(trial), responder), by(trt))
  risk ratio of withdrawing, high dose over placebo => show(trial, ratio(share(count(trial), dropout), trt == "high dose", trt == "placebo"))
  at each centre, which arm had the best response rate => show(top(trt, share(count(trial), responder)), by(site))
  among men over 50 with aura, median baseline and follow-up attacks => show(trial[sex == "m", age > 50, aura], median(attacks_pre), median(attacks_post))
  mean percentage reduction in attacks relative to baseline for low dose => show(trial[trt == "low dose"], mean(percent(attacks_pre - attacks_post, attacks_pre)))
  how much of the follow-up attack data is missing at each site, in percent, worst first => show(trial, share(count(trial), missing(attacks_post)), by(site), desc(share(count(trial), missing(attacks_post))))
  average number of subjects per site => show(trial, per(mean(count(trial)), site))
  who else was at the same centre as S1010 => show(trial[same(site, "S1010")])
  how many joined before July 2022 => show(trial[rand_date < "July 2022"], count(trial))
  total migraines reported at follow-up => show(trial, sum(attacks_post))
  did S1088 drop out => whether(trial[subj == "S1088", dropout])
  why did people withdraw => lacks("why")
  mean pain intensity on placebo => lacks("pain intensity")
  how many subjects at the Lisbon site => lacks("Lisbon")
  response rate among pregnant women on low dose => lacks("pregnant")
  average weight by arm => lacks("weight")
  how long does a typical attack last => lacks("how long does a typical attack last")
