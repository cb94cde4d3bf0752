tables:
  cuff:
    rows: 60
    taken: 2025-01-01..2025-06-17 time
    sys: 104..172
    dia: 60..104
    pulse: 50..105
    arm: [L, R]
    posture: [sit, stand, lying_down]
    place: [Home, GP_Surgery, At_Work]
    wt_kg: 78.0..86.0 ?
    sleep_hrs: 4.0..9.5
    coffees: 0..5
    meds_taken: [Y, N]
    irreg_beat: [1, 0]
    note: [mild headache, felt dizzy, after exercise, stressful day, ""]
headings:
  taken: [Measured At, ts]
  sys: [Systolic (mmHg), sbp]
  dia: [Diastolic (mmHg), dbp]
  pulse: [Heart Rate, bpm]
  posture: [Body Position, pos]
  place: [Location, loc]
  wt_kg: [Weight (kg), mass_kg]
  sleep_hrs: [Hours Slept, slp_h]
  note: [Comment, rmk]
questions: |
  how many readings have I logged => show(cuff, count(cuff))
  what's my average top number => show(cuff, mean(sys))
  highest my bottom number has been => show(cuff, max(dia))
  avg systolic and diastolic last month => show(cuff[taken == "last month"], mean(sys), mean(dia))
  when was my systolic highest => show(top(cuff, sys), taken)
  slowest heart rate => show(cuff, min(pulse))
  how many times was I over 140 systolic => show(cuff[sys > 140], count(cuff))
  how often did I forget my pills => show(cuff[not meds_taken], count(cuff))
  left arm vs right arm average systolic => show(cuff, mean(sys), by(arm))
  measurements done at the doctor's => show(cuff[place == "GP_Surgery"])
  when did I feel dizzy => show(cuff[note == "felt dizzy"], taken)
  lightest I've been => show(cuff, min(wt_kg))
  my average weight month by month => show(cuff, mean(wt_kg), by(year_month(taken)))
  how much do I usually sleep => show(cuff, mean(sleep_hrs))
  cups of coffee in March => show(cuff[taken == "March"], sum(coffees))
  show my latest reading in full => show(top(cuff, taken), everything)
  when did I start this diary => show(cuff, min(taken))
  any irregular heartbeats this month => whether(cuff[irreg_beat, taken == "this month"])
  checks per location => show(cuff, count(cuff), by(place))
  where is my systolic highest on average => show(top(place, mean(sys)))
  seated left arm home readings with diastolic above 90 => show(cuff[posture == "sit", arm == "L", place == "Home", dia > 90])
  heart rate when lying down, on average => show(cuff[posture == "lying_down"], mean(pulse))
  is my systolic lower on average when I take my tablets => whether(cuff, mean(sys, meds_taken) < mean(sys, not meds_taken))
  what percent of the time did I take my medication => show(cuff, share(count(cuff), meds_taken))
  entries where I didn't weigh myself => show(cuff[missing(wt_kg)])
  average top number after less than 6 hours of sleep => show(cuff[sleep_hrs < 6], mean(sys))
  most coffee in one day => show(cuff, max(coffees))
  5 highest diastolic readings with dates => show(top(cuff, dia, 5), taken)
  how many headaches => show(cuff[note == "mild headache"], count(cuff))
  count by arm and position => show(cuff, count(cuff), by(arm), by(posture))
  which month did I measure most often => show(top(year_month(taken), count(cuff)))
  average gap between systolic and diastolic => show(cuff, mean(sys - dia))
  heaviest weight in pounds => show(cuff, convert(max(wt_kg), "pounds"))
  readings under 120 systolic and under 80 diastolic => show(cuff[sys < 120, dia < 80])
  median bpm at the office => show(cuff[place == "At_Work"], median(pulse))
  how did my mean systolic change from January to May => show(cuff, rise(mean(sys), taken == "January", taken == "May"))
  sleep by day of week, average => show(cuff, mean(sleep_hrs), by(weekday(taken)))
  did my heart ever go above 100 => whether(cuff[pulse > 100])
  last time I skipped my meds => show(cuff[not meds_taken], max(taken))
  what comments have I used => show(note)
  april's readings, oldest first => show(cuff[taken == "April"], asc(taken))
  how much does my systolic vary, standard deviation => show(cuff, stdev(sys))
  mean heart rate by number of coffees => show(cuff, mean(pulse), by(coffees))
  standing checks on weekends, how many => show(cuff[posture == "stand", taken == "weekend"], count(cuff))
  peak pulse after exercising => show(cuff[note == "after exercise"], max(pulse))
  when did I sleep worst => show(bottom(cuff, sleep_hrs), taken)
  systolic of 160 or more, or diastolic of 100 or more => show(cuff[sys >= 160 or dia >= 100])
  which arm do I use more => show(top(arm, count(cuff)))
  range of my weight, min and max => show(cuff, min(wt_kg), max(wt_kg))
  how many entries have no remark => show(cuff[missing(note)], count(cuff))
  no meds, 3 or more coffees, systolic over 150: how many => show(cuff[not meds_taken, coffees >= 3, sys > 150], count(cuff))
  top number on stressful days => show(cuff[note == "stressful day"], sys)
  average blood sugar in May => lacks("blood sugar")
  what dose did I take last week => lacks("dose")
  lowest oxygen level => lacks("oxygen level")
  how many cups of tea did I have => lacks("tea")
  readings taken at the pharmacy => lacks("pharmacy")
  what's my BMI => lacks("BMI")
  average systolic after drinking wine => lacks("drinking wine")
  what time did I go to bed on stressful days => lacks("go to bed")
