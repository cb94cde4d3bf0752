tables:
  psg:
    pid: id
    age_y: 19..75
    gender: [woman, man]
    chronotype: [morning, evening, intermediate]
    shift_work: [1, 0]
    caff_cups: 0..7
    screen_min: 0..240 ?
    in_bed_h: 7.0..10.5
    sleep_h: 3.5..7.0
    latency_min: 2..85
    n_wake: 0..12
    rem_pct: 9.0..31.0 ?
    snores: [Y, N]
    apnea: [none, mild, moderate, severe]
    quality: [1, 2, 3, 4, 5]
headings:
  age_y: [Age, yrs]
  gender: [sex, gndr]
  chronotype: [body clock type, chrono]
  shift_work: [shift worker, shft]
  caff_cups: [coffees per day, caffeine]
  screen_min: [Screen Time (min), scr_min]
  in_bed_h: [Time in Bed (h), tib_h]
  sleep_h: [Total Sleep (h), tst_h]
  latency_min: [minutes to fall asleep, sol_min]
  n_wake: [awakenings, wakes]
  rem_pct: [REM sleep (%), rem]
  snores: [snorer, snr]
  apnea: [apnoea severity, osa]
  quality: [sleep rating, sq]
questions: |
  how many volunteers took part => show(psg, count(psg))
  how long do people sleep on average => show(psg, mean(sleep_h))
  median time to nod off => show(psg, median(latency_min))
  how many snore => show(psg[snores], count(psg))
  who slept the least => show(bottom(psg, sleep_h))
  counts for each apnea category => show(psg, count(psg), by(apnea))
  how many night owls (evening types) => show(psg[chronotype == "evening"], count(psg))
  how many times did participant 25 wake up => show(psg[pid == 25], n_wake)
  mean REM percentage => show(psg, mean(rem_pct))
  whose REM value is missing => show(psg[missing(rem_pct)])
  list the severe apnoea cases => show(psg[apnea == "severe"])
  most coffee anyone drinks => show(psg, max(caff_cups))
  how many gave their sleep a rating of 1 => show(psg[quality == 1], count(psg))
  average age of the men => show(psg[gender == "man"], mean(age_y))
  does subject 9 work shifts => whether(psg[pid == 9, shift_work])
  sleep duration by chronotype, mean => show(psg, mean(sleep_h), by(chronotype))
  how many drink no coffee => show(psg[caff_cups == 0], count(psg))
  typical time spent in bed => show(psg, mean(in_bed_h))
  participants older than 60 who snore => show(psg[age_y > 60, snores])
  most common quality rating => show(top(quality, count(psg)))
  what percentage get under 6 hours of sleep => show(psg, share(count(psg), sleep_h < 6))
  of the snorers, what proportion have moderate or severe apnea => show(psg[snores], share(count(psg), apnea in ["moderate", "severe"]))
  what proportion of people with severe apnea snore => show(psg[apnea == "severe"], share(count(psg), snores))
  how much less do shift workers sleep than the others on average => show(psg, excess(mean(sleep_h), not shift_work, shift_work))
  do women take longer to fall asleep than men on average => whether(psg, mean(latency_min, gender == "woman") > mean(latency_min, gender == "man"))
  mean sleep efficiency, i.e. sleep as a percent of time in bed => show(psg, mean(percent(sleep_h, in_bed_h)))
  who spends the longest lying in bed awake => show(top(psg, in_bed_h - sleep_h))
  snoring prevalence by sex => show(psg, share(count(psg), snores), by(gender))
  median latency by cups of coffee => show(psg, median(latency_min), by(caff_cups))
  which apnea group wakes most often on average => show(top(apnea, mean(n_wake)))
  avg quality for people with over 2 hours of screen time => show(psg[screen_min > "2 hours"], mean(quality))
  what percent didn't report screen time => show(psg, share(count(psg), missing(screen_min)))
  did anybody sleep through without waking => whether(psg[n_wake == 0])
  mean ± sd of total sleep for morning people => show(psg[chronotype == "morning"], mean(sleep_h), stdev(sleep_h))
  distribution of quality ratings in percent => show(psg, part(count(psg)), by(quality))
  average screen time in hours => show(psg, convert(mean(screen_min), "hours"))
  how many have any degree of apnea, so not none => show(psg[apnea != "none"], count(psg))
  the four fastest to fall asleep, with their ages => show(bottom(psg, latency_min, 4), label, age_y)
  how many sleep longer than the median => show(psg[sleep_h > median(sleep_h)], count(psg))
  in the 30 to 49 age range what's the median number of awakenings => show(psg[between(age_y, 30, 49)], median(n_wake))
  chronotype by gender counts => show(psg, count(psg), by(chronotype), by(gender))
  mean REM for snorers and non-snorers => show(psg, mean(rem_pct), by(snores))
  Among non-shift workers drinking 3 or more coffees, what share need over 30 minutes to fall asleep? => show(psg[not shift_work, caff_cups >= 3], share(count(psg), latency_min > 30))
  which chronotype has the biggest share rating their sleep 4 or higher => show(top(chronotype, share(count(psg), quality >= 4)))
  for women over 40, difference in mean REM between mild and severe apnea => show(psg[gender == "woman", age_y > 40], gap(mean(rem_pct), apnea == "mild", apnea == "severe"))
  prevalence ratio of snoring, men relative to women => show(psg, ratio(share(count(psg), snores), gender == "man", gender == "woman"))
  shift workers who sleep less than the average for their gender => show(psg[shift_work, sleep_h < peers(mean(sleep_h), gender)])
  apnea groups with a mean age above 45 => show(apnea[mean(age_y) > 45])
  n, mean sleep and mean wakings per quality score, for those with REM recorded => show(psg[not missing(rem_pct)], count(psg), mean(sleep_h), mean(n_wake), by(quality))
  how much do the 15 heaviest screen users sleep on average => show(top(psg, screen_min, 15), mean(sleep_h))
  pull up participant 77 => show(psg[pid == 77], everything)
  longest sleeper of each gender => show(top(psg, sleep_h), by(gender))
  what share work shifts => show(psg, share(count(psg), shift_work))
  how old is the person with the most awakenings => show(top(psg, n_wake), age_y)
  what time do people usually go to bed => lacks("what time do people usually go to bed")
  mean deep sleep by sex => lacks("deep sleep")
  how many take melatonin => lacks("melatonin")
  average sleep of snorers who smoke => lacks("smoke")
  BMI of the severe apnea group => lacks("BMI")
  do people who nap sleep less => lacks("nap")
