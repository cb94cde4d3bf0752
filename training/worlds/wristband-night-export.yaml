tables:
  wearable:
    rows: 60
    night: 2025-01-01..2025-06-17
    asleep_min: 240..560
    deep_min: 20..130
    rem_min: 30..150
    wakeups: 0..9
    hr_min: 42..60
    hr_max: 65..110
    score: 40..98 ?
    steps: 1500..22000
    room_c: 14.0..25.0
    mood: [v_good, okay, groggy]
    bed: [own_bed, hotel, sofa]
    alcohol: [Y, N]
headings:
  night: [Date, dt]
  asleep_min: [Minutes Asleep, tst_min]
  wakeups: [Awakenings, n_wake]
  hr_min: [Lowest Heart Rate, bpm_lo]
  hr_max: [Highest Heart Rate, bpm_hi]
  score: [Sleep Quality, qual]
  room_c: [Room Temperature (C), temp_c]
  bed: [Location, loc]
questions: |
  how many nights did I track => show(wearable, count(wearable))
  how long do I sleep on average => show(wearable, mean(asleep_min))
  most I've slept in one go => show(wearable, max(asleep_min))
  when was my best rated sleep => show(top(wearable, score), night)
  how many times did I wake up in March => show(wearable[night == "March"], sum(wakeups))
  how many times did I crash on the couch => show(wearable[bed == "sofa"], count(wearable))
  lowest my pulse has dropped => show(wearable, min(hr_min))
  highest my pulse has spiked => show(wearable, max(hr_max))
  average pulse highs and lows by month => show(wearable, mean(hr_max), mean(hr_min), by(year_month(night)))
  how many steps did I walk last month => show(wearable[night == "last month"], sum(steps))
  nights I'd been drinking => show(wearable[alcohol])
  do I get less deep sleep on average after booze => whether(wearable, mean(deep_min, alcohol) < mean(deep_min, not alcohol))
  where do I sleep best on average score => show(top(bed, mean(score)))
  how warm is the bedroom usually => show(wearable, mean(room_c))
  date of the coldest night => show(bottom(wearable, room_c), night)
  how many mornings did I feel groggy => show(wearable[mood == "groggy"], count(wearable))
  tally by mood and where I slept => show(wearable, count(wearable), by(mood), by(bed))
  sober hotel nights under 400 minutes asleep => show(wearable[not alcohol, bed == "hotel", asleep_min < 400])
  did I ever sleep through with zero wakeups => whether(wearable[wakeups == 0])
  unscored entries => show(wearable[missing(score)])
  my 3 most restless nights => show(top(wearable, wakeups, 3))
  median REM on weekends => show(wearable[night == "weekend"], median(rem_min))
  total sleep in hours => show(wearable, convert(sum(asleep_min), "hours"))
  which weekday do I sleep least on average => show(bottom(weekday(night), mean(asleep_min)))
  what percent of nights involved a drink => show(wearable, share(count(wearable), alcohol))
  days over 10k steps, count => show(wearable[steps > 10000], count(wearable))
  last time I woke up feeling very good => show(wearable[mood == "v_good"], max(night))
  sleeps with more deep than REM => show(wearable[deep_min > rem_min])
  avg quality when the room's above 21 => show(wearable[room_c > 21], mean(score))
  how do I most often feel => show(top(mood, count(wearable)))
  latest night, all the details => show(top(wearable, night), everything)
  step record => show(wearable, max(steps))
  which month did I walk the most => show(top(year_month(night), sum(steps)))
  places I've slept => show(bed)
  May nights, longest first => show(wearable[night == "May"], desc(asleep_min))
  how much does my sleep length vary, std dev => show(wearable, stdev(asleep_min))
  average awakenings with and without alcohol => show(wearable, mean(wakeups), by(alcohol))
  dates I scored 90 or better => show(wearable[score >= 90], night)
  how did my mean score change from February to April => show(wearable, rise(mean(score), night == "February", night == "April"))
  worst quality in my own bed => show(wearable[bed == "own_bed"], min(score))
  how many nights were shorter than my average => show(wearable[asleep_min < mean(asleep_min)], count(wearable))
  deep sleep as a percent of all time asleep => show(wearable, percent(sum(deep_min), sum(asleep_min)))
  groggy after drinking with more than 4 wakeups, how many => show(wearable[mood == "groggy", alcohol, wakeups > 4], count(wearable))
  hottest it's been in a hotel room => show(wearable[bed == "hotel"], max(room_c))
  when's the first entry from => show(wearable, min(night))
  longest sleep in each place => show(top(wearable, asleep_min), by(bed))
  nights away from my own bed => show(wearable[bed != "own_bed"])
  typical steps for each mood => show(wearable, mean(steps), by(mood))
  drinking nights per month => show(wearable[alcohol], count(wearable), by(year_month(night)))
  how did I feel after my shortest sleep => show(bottom(wearable, asleep_min), mood)
  nights between 17 and 19 degrees => show(wearable[between(room_c, 17, 19)])
  widest swing between max and min heart rate => show(wearable, max(hr_max - hr_min))
  how humid is my bedroom => lacks("humid")
  minutes of snoring in April => lacks("snoring")
  what's my usual bedtime => lacks("bedtime")
  calories burned last month => lacks("calories burned")
  average score in a tent => lacks("tent")
  how many naps did I take => lacks("naps")
  deep sleep after coffee => lacks("coffee")
  highest blood pressure overnight => lacks("blood pressure")
