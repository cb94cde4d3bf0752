tables:
  screentime:
    pid: id
    age: 13..70
    gender: [Female, Male, Non-binary]
    occ: [hs_student, employed_ft, self_employed, retired, unemployed]
    os: [iOS, Android]
    main_use: [social_media, gaming, video_stream, news]
    hrs_wkday: 0.5..10.0
    hrs_wkend: 0.5..14.0
    pickups: 10..220
    n_apps: 8..160
    sleep_hrs: 4.0..10.0
    stress: 1..10 ?
    data_gb: 1.0..60.0
    bill_mo: $8.00..95.00
    phone_in_bed: [1, 0]
    tried_detox: [yes, no]
headings:
  occ: [work status, emp_stat]
  os: [platform, opsys]
  main_use: [top activity, use1]
  pickups: [unlocks per day, n_unlk]
  n_apps: [apps installed, appcount]
  sleep_hrs: [nightly sleep, slp]
  stress: [anxiety level, pss]
  bill_mo: [monthly cost, mth_amt]
questions: |
  how many participants => show(screentime, count(screentime))
  how many iPhone users (iOS) => show(screentime[os == "iOS"], count(screentime))
  average screen time on a weekday => show(screentime, mean(hrs_wkday))
  average weekend screen time for students => show(screentime[occ == "hs_student"], mean(hrs_wkend))
  who checks their phone the most => show(top(screentime, pickups))
  most unlocks in a day => show(screentime, max(pickups))
  how many gamers => show(screentime[main_use == "gaming"], count(screentime))
  how much sleep do people get on average => show(screentime, mean(sleep_hrs))
  avg sleep for those who take the phone to bed vs those who don't => show(screentime, mean(sleep_hrs), by(phone_in_bed))
  women under 25 on android mostly using social media => show(screentime[gender == "Female", age < 25, os == "Android", main_use == "social_media"])
  what percent have tried a digital detox => show(screentime, share(count(screentime), tried_detox))
  which occupation is most stressed on average => show(top(occ, mean(stress)))
  platform by gender, counts => show(screentime, count(screentime), by(os), by(gender))
  what do retirees pay per month on average => show(screentime[occ == "retired"], mean(bill_mo))
  cheapest monthly bill => show(screentime, min(bill_mo))
  ten heaviest data users => show(top(screentime, data_gb, 10))
  how many respondents have over 100 apps => show(screentime[n_apps > 100], count(screentime))
  people who are on their phone longer on weekdays than weekends => show(screentime[hrs_wkday > hrs_wkend])
  how many didn't answer on stress => show(screentime[missing(stress)], count(screentime))
  how old is participant 19 => show(screentime[pid == 19], age)
  what does person 85 mainly use the phone for => show(screentime[pid == 85], main_use)
  top activity overall => show(top(main_use, count(screentime)))
  any under 16s sleeping less than 5 hours => whether(screentime[age < 16, sleep_hrs < 5])
  are iOS bills higher than Android on average => whether(screentime, mean(bill_mo, os == "iOS") > mean(bill_mo, os == "Android"))
  median number of apps by platform => show(screentime, median(n_apps), by(os))
  how many men took the survey => show(screentime[gender == "Male"], count(screentime))
  total gigabytes used by video streamers => show(screentime[main_use == "video_stream"], sum(data_gb))
  list the non-binary respondents with their age => show(screentime[gender == "Non-binary"], label, age)
  who sleeps least => show(bottom(screentime, sleep_hrs))
  how many folks spend more time on screens on a weekday than asleep => show(screentime[hrs_wkday > sleep_hrs], count(screentime))
  mean age of news readers => show(screentime[main_use == "news"], mean(age))
  self employed, stress 8 or higher, never tried a detox => show(screentime[occ == "self_employed", stress >= 8, not tried_detox])
  what work statuses are there => show(occ)
  main use for each gender, the most common one => show(top(main_use, count(screentime)), by(gender))
  share taking their phone to bed by occupation => show(screentime, share(count(screentime), phone_in_bed), by(occ))
  how many users pay more than $50 => show(screentime[bill_mo > 50], count(screentime))
  weekday and weekend averages by main use => show(screentime, mean(hrs_wkday), mean(hrs_wkend), by(main_use))
  stress level distribution => show(screentime, count(screentime), by(stress))
  oldest gamer => show(top(screentime[main_use == "gaming"], age))
  number of full time employees aged 30 to 50 => show(screentime[occ == "employed_ft", between(age, 30, 50)], count(screentime))
  who uses more data than average => show(screentime[data_gb > mean(data_gb)])
  difference in average pickups between males and females => show(screentime, gap(mean(pickups), gender == "Male", gender == "Female"))
  unemployed people sorted by bill, highest first => show(screentime[occ == "unemployed"], desc(bill_mo))
  occupations averaging under 7 hours sleep => show(occ[mean(sleep_hrs) < 7])
  all of respondent 3's answers => show(screentime[pid == 3], everything)
  peak weekend hours among android owners => show(screentime[os == "Android"], max(hrs_wkend))
  does participant 60 keep the phone in bed => whether(screentime[pid == 60, phone_in_bed])
  how many phones are android => show(screentime[os == "Android"], count(screentime))
  whose screen time jumps most from weekday to weekend => show(top(screentime, hrs_wkend - hrs_wkday))
  how spread out are sleep hours, std dev => show(screentime, stdev(sleep_hrs))
  count of detoxers who pick up the phone 150+ times => show(screentime[tried_detox, pickups >= 150], count(screentime))
  fewest apps anybody has => show(screentime, min(n_apps))
  how many use TikTok => lacks("TikTok")
  average battery life by platform => lacks("battery life")
  hours of exercise for gamers => lacks("exercise")
  how much did their phone cost to buy => lacks("cost to buy")
  average income of iOS users => lacks("income")
  how many texts do students send => lacks("texts")
  rural women over 50 => lacks("rural")
  which carrier is most common => lacks("carrier")
