tables:
  exercise:
    rows: 60
    subj: id
    trt: [placebo, decaf, low_dose, high_dose]
    sex: [F, M]
    hand: [L, R]
    age: 18..45
    wt: 48.0..110.0
    cups: 0..6
    slp: 4.0..9.5
    taps.pre: 180..270
    taps.post: 185..300
    hr.pre: 52..92
    hr.post: 55..115 ?
    errs: 0..12
    jitter: [yes, no]
    sess: [morning, afternoon]
headings:
  trt: [treatment, grp]
  hand: [handedness, hnd]
  wt: [weight, wgt]
  cups: [daily coffees, cups_day]
  slp: [hours slept, sleep_h]
  taps.pre: [taps before, tap_base]
  taps.post: [taps after, tap_end]
  hr.pre: [pulse before, bpm_base]
  hr.post: [pulse after, bpm_end]
  errs: [mistakes, n_err]
  sess: [session, slot]
questions: |
  how many volunteers => show(exercise, count(exercise))
  size of each arm => show(exercise, count(exercise), by(trt))
  mean taps afterwards by group => show(exercise, mean(taps_post), by(trt))
  who was the fastest tapper at baseline => show(top(exercise, taps_pre))
  highest pulse after the drink => show(exercise, max(hr_post))
  how many lefties => show(exercise[hand == "L"], count(exercise))
  jittery high dose women under 25 => show(exercise[jitter, trt == "high_dose", sex == "F", age < 25])
  men and women per treatment => show(exercise, count(exercise), by(sex), by(trt))
  average improvement in taps => show(exercise, mean(taps_post - taps_pre))
  who tapped slower after than before => show(exercise[taps_post < taps_pre])
  how much coffee do they normally drink on average => show(exercise, mean(cups))
  people who never drink coffee => show(exercise[cups == 0])
  who slipped up the most => show(top(exercise, errs))
  what did participant 9 get => show(exercise[subj == 9], trt)
  how heavy is the heaviest man => show(exercise[sex == "M"], max(wt))
  percent who got the shakes in each group => show(exercise, share(count(exercise), jitter), by(trt))
  slept less than 6 hours, how many => show(exercise[slp < 6], count(exercise))
  resting heart rate beforehand, median => show(exercise, median(hr_pre))
  whose second pulse wasn't taken => show(exercise[missing(hr_post)])
  total mistakes morning vs afternoon => show(exercise, sum(errs), by(sess))
  which treatment raised heart rate most on average => show(top(trt, mean(hr_post - hr_pre)))
  anyone on placebo feel jittery => whether(exercise[trt == "placebo", jitter])
  3 youngest on decaf => show(bottom(exercise[trt == "decaf"], age, 3))
  before and after taps for number 33 => show(exercise[subj == 33], taps_pre, taps_post)
  did high dose beat placebo on mean post taps => whether(exercise, mean(taps_post, trt == "high_dose") > mean(taps_post, trt == "placebo"))
  sd of baseline tapping => show(exercise, stdev(taps_pre))
  right handed men tested in the morning => show(exercise[hand == "R", sex == "M", sess == "morning"])
  flawless runs, no errors, count => show(exercise[errs == 0], count(exercise))
  how old is the biggest coffee drinker => show(top(exercise, cups), age)
  list the low dose people by weight, lightest first => show(exercise[trt == "low_dose"], asc(wt))
  what were the conditions => show(trt)
  shortest night's sleep => show(exercise, min(slp))
  avg age by gender => show(exercise, mean(age), by(sex))
  best final tapper in each arm => show(top(exercise, taps_post), by(trt))
  how many had either low or high dose => show(exercise[trt in ["low_dose", "high_dose"]], count(exercise))
  pulse over 100 at the end => show(exercise[hr_post > 100])
  who gained the most taps => show(top(exercise, taps_post - taps_pre))
  what fraction are female => show(exercise, share(count(exercise), sex == "F"))
  mean errors for those on 4+ cups a day => show(exercise[cups >= 4], mean(errs))
  better rested than average => show(exercise[slp > mean(slp)])
  is subject 20 left handed => whether(exercise[subj == 20, hand == "L"])
  groups whose mean mistakes exceed 6 => show(trt[mean(errs) > 6])
  age range, lowest and highest => show(exercise, min(age), max(age))
  students weighing 60 to 75 => show(exercise[between(wt, 60, 75)])
  frequency table of cups => show(exercise, count(exercise), by(cups))
  last 4 rows => show(last(exercise, 4))
  mean post pulse, decaf minus placebo => show(exercise, excess(mean(hr_post), trt == "decaf", trt == "placebo"))
  which session had more people => show(top(sess, count(exercise)))
  all the data on 51 => show(exercise[subj == 51], everything)
  lowest starting pulse among women => show(exercise[sex == "F"], min(hr_pre))
  not placebo and not jittery, how many => show(exercise[trt != "placebo", not jitter], count(exercise))
  mean final taps by hand and session => show(exercise, mean(taps_post), by(hand), by(sess))
  blood pressure after the drink => lacks("blood pressure")
  how tall is participant 9 => lacks("tall")
  high dose smokers => lacks("smokers")
  how many were tested in the evening => lacks("evening")
  average beers per day => lacks("beers")
  women who got a headache => lacks("headache")
  surname of the fastest tapper => lacks("surname")
  mean reaction time by group => lacks("reaction time")
