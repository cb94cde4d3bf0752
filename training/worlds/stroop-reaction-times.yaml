tables:
  trials:
    rows: 240
    ppt: [P01, P02, P03, P04, P05, P06, P07, P08]
    hand: {by: ppt, values: [left, right]}
    session: [1, 2]
    cond: [congruent, incongruent, neutral]
    ink: [red, green, blue, yellow]
    RT_ms: 280..1600 ?
    correct: [1, 0]
    conf: 1..7
    practice: ["True", "False"]
    pupil_mm: 2.5..7.0 ?
headings:
  hand: [handedness, dom_hand]
  session: [sitting, sess]
  cond: [condition, trial_type]
  ink: [font colour, col]
  RT_ms: [Reaction Time (ms), latency_ms]
  correct: [accurate, acc]
  conf: [confidence rating, cnf]
  practice: [warm-up, is_prac]
  pupil_mm: [Pupil Diameter (mm), pup_mm]
questions: |
  how many trials in total => show(trial, count(trial))
  how many participants did I run => show(trial, count(ppt))
  grand mean RT => show(trial, mean(rt_ms))
  overall accuracy => show(trial, share(count(trial), correct))
  number of errors => show(trial[not correct], count(trial))
  median reaction time per condition => show(trial, median(rt_ms), by(cond))
  fastest response recorded => show(trial, min(rt_ms))
  how many trials have no RT => show(trial[missing(rt_ms)], count(trial))
  trial count for each subject => show(trial, count(trial), by(ppt))
  how quick was P03 on average => show(trial[ppt == "P03"], mean(rt_ms))
  which colours were used => show(ink)
  who is left-handed => show(ppt[hand == "left"])
  how many were just practice => show(trial[practice], count(trial))
  how sure were people on average => show(trial, mean(conf))
  largest pupil size => show(trial, max(pupil_mm))
  incongruent trials in session 2, how many => show(trial[cond == "incongruent", session == 2], count(trial))
  show responses slower than 1500 ms => show(trial[rt_ms > 1500])
  how many did P07 get right => show(trial[ppt == "P07", correct], count(trial))
  sd of RT => show(trial, stdev(rt_ms))
  mean pupil diameter on neutral trials => show(trial[cond == "neutral"], mean(pupil_mm))
  error rate by condition => show(trial, share(count(trial), not correct), by(cond))
  who was the most accurate => show(top(ppt, share(count(trial), correct)))
  slowest participant by median RT => show(top(ppt, median(rt_ms)))
  how much slower are incongruent trials than congruent ones on average => show(trial, excess(mean(rt_ms), cond == "incongruent", cond == "congruent"))
  what percent of mistakes happened on incongruent trials => show(trial[not correct], share(count(trial), cond == "incongruent"))
  what percent of incongruent trials were answered wrongly => show(trial[cond == "incongruent"], share(count(trial), not correct))
  are people more confident on average when they're right than when they're wrong => whether(trial, mean(conf, correct) > mean(conf, not correct))
  mean RT excluding warm-up trials and errors => show(trial[not practice, correct], mean(rt_ms))
  proportion of responses taking over 1 second => show(trial, share(count(trial), rt_ms > "1 second"))
  subject by condition table of mean latency => show(trial, mean(rt_ms), by(ppt), by(cond))
  accuracy at each confidence level => show(trial, share(count(trial), correct), by(conf))
  which ink gets the quickest answers on average => show(bottom(ink, mean(rt_ms)))
  how much pupil data is missing per participant, in % => show(trial, share(count(trial), missing(pupil_mm)), by(ppt))
  did P05 ever respond in under 300 ms => whether(trial[ppt == "P05", rt_ms < 300])
  how many right-handers are in the study => show(trial[hand == "right"], count(ppt))
  mean RT in seconds => show(trial, convert(mean(rt_ms), "seconds"))
  how many trials survive if I keep RTs between 300 and 1200 => show(trial[between(rt_ms, 300, 1200)], count(trial))
  wrong answers given with confidence 7 => show(trial[not correct, conf == 7])
  who made the most mistakes => show(top(ppt, count(trial[not correct])))
  who's faster on average, P01 or P02 => show(bottom(ppt[ppt in ["P01", "P02"]], mean(rt_ms)))
  percent correct for red or green words => show(trial[ink in ["red", "green"]], share(count(trial), correct))
  average number of trials per person => show(trial, per(mean(count(trial)), ppt))
  participants with accuracy below 50% => show(ppt[share(count(trial), correct) < 50])
  On correct trials only, give incongruent minus congruent mean RT for each participant => show(trial[correct], excess(mean(rt_ms), cond == "incongruent", cond == "congruent"), by(ppt))
  how did accuracy change from session 1 to session 2 => show(trial, rise(share(count(trial), correct), session == 1, session == 2))
  mean of the participants' median RTs => show(trial, per(mean(median(rt_ms)), ppt))
  how many trials are slower than that person's own mean => show(trial[rt_ms > peers(mean(rt_ms), ppt)], count(trial))
  without practice trials, mean RT and accuracy by session and condition => show(trial[not practice], mean(rt_ms), share(count(trial), correct), by(session), by(cond))
  hardest condition for each subject, by error rate => show(top(cond, share(count(trial), not correct)), by(ppt))
  percentage change in median RT between the first and second session for P04 => show(trial[ppt == "P04"], growth(median(rt_ms), session == 1, session == 2))
  lefties vs righties mean reaction time => show(trial, mean(rt_ms), by(hand))
  which condition was the slowest single trial in => show(top(trial, rt_ms), cond)
  how often did blue come up => show(trial[ink == "blue"], count(trial))
  order subjects by mean confidence, lowest first => show(trial, mean(conf), by(ppt), asc(mean(conf)))
  mean RT by age group => lacks("age group")
  accuracy on purple words => lacks("purple")
  how many participants are bilingual => lacks("bilingual")
  blink rate on incongruent trials => lacks("blink rate")
  error rate for left-handed women => lacks("women")
  what date was P02 tested => lacks("date")
