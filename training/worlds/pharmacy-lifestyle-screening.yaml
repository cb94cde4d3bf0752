tables:
  screening:
    rows: 320
    pid: id
    sex: [M, F]
    age: 18..88
    ht_cm: 148..198
    wt_kg: 45.0..135.0 ?
    sbp: 95..185
    dbp: 55..110
    pulse: 48..110 ?
    smoke: [never, former, current]
    alc_wk: 0..40 ?
    sleep_h: 4.0..10.0
    steps: 800..18000
    diet: [omnivore, vegetarian, vegan, pescatarian]
    diab: [0, 1]
    asthma: [0, 1]
    gym: [1, 0]
headings:
  sex: [gender, sx]
  age: [Age (years), age_y]
  ht_cm: [height (cm), hgt_cm]
  wt_kg: [weight (kg), mass_kg]
  sbp: [systolic, bp_sys]
  dbp: [diastolic, bp_dia]
  pulse: [heart rate, rhr]
  smoke: [smoking status, tobacco]
  alc_wk: [drinks per week, alcohol]
  sleep_h: [hours of sleep, slp]
  steps: [daily steps, stp_day]
  diet: [eating pattern, food]
  diab: [diabetes, dm]
  asthma: [has_asthma, asth]
  gym: [gym member, exercises]
questions: |
  how many people got checked => show(screening, count(screening))
  how many are diabetic => show(screening[diab], count(screening))
  how many people currently smoke => show(screening[smoke == "current"], count(screening))
  how tall is the average person => show(screening, mean(ht_cm))
  how heavy is the heaviest one => show(screening, max(wt_kg))
  how long do people sleep on average => show(screening, mean(sleep_h))
  count the vegans => show(screening[diet == "vegan"], count(screening))
  who walks the most => show(top(screening, steps))
  how old is the youngest patient => show(screening, min(age))
  how many go to the gym => show(screening[gym], count(screening))
  how many of each sex => show(screening, count(screening), by(sex))
  how many never got weighed => show(screening[missing(wt_kg)], count(screening))
  what's the usual heart rate => show(screening, mean(pulse))
  how many don't drink at all => show(screening[alc_wk == 0], count(screening))
  the 5 heaviest drinkers => show(top(screening, alc_wk, 5))
  most common way of eating => show(top(diet, count(screening)))
  number of asthmatics => show(screening[asthma], count(screening))
  how many are older than 65 => show(screening[age > 65], count(screening))
  average systolic pressure => show(screening, mean(sbp))
  what's the lowest diastolic reading => show(screening, min(dbp))
  who gets under 5 hours a night => show(screening[sleep_h < 5])
  how many blokes took part => show(screening[sex == "M"], count(screening))
  ten tallest people => show(top(screening, ht_cm, 10))
  what do the women weigh on average => show(screening[sex == "F"], mean(wt_kg))
  what percent of men have diabetes => show(screening[sex == "M"], share(count(screening), diab))
  do gym goers sleep longer than the rest on average => whether(screening, mean(sleep_h, gym) > mean(sleep_h, not gym))
  which diet has the lightest people on average => show(bottom(diet, mean(wt_kg)))
  how many ex smokers have asthma => show(screening[smoke == "former", asthma], count(screening))
  how much do the under 30s drink on average => show(screening[age < 30], mean(alc_wk))
  what percentage have never smoked => show(screening, share(count(screening), smoke == "never"))
  how many women are taller than 175 cm => show(screening[sex == "F", ht_cm > "175 cm"], count(screening))
  who drinks more on average, women or men => show(top(sex[sex in ["F", "M"]], mean(alc_wk)))
  average pulse by smoking habit => show(screening, mean(pulse), by(smoke))
  how old are the diabetics typically => show(screening[diab], mean(age))
  what share of people manage 10000 steps or more => show(screening, share(count(screening), steps >= 10000))
  any vegans who smoke currently? => whether(screening[diet == "vegan", smoke == "current"])
  how many have both diabetes and asthma => show(screening[diab, asthma], count(screening))
  how many are either vegetarian or vegan => show(screening[diet in ["vegetarian", "vegan"]], count(screening))
  how old is the heaviest person => show(top(screening, wt_kg), age)
  avg weight of men in pounds => show(screening[sex == "M"], convert(mean(wt_kg), "pounds"))
  which eating style has the highest rate of diabetes => show(top(diet, share(count(screening), diab)))
  compare average steps for people with and without asthma => show(screening, mean(steps), by(asthma))
  among over 60s how many don't work out at a gym => show(screening[age > 60, not gym], count(screening))
  how spread out are the heights (std dev) => show(screening, stdev(ht_cm))
  how many have systolic above 140 and diastolic above 90 => show(screening[sbp > 140, dbp > 90], count(screening))
  how much taller are men than women on average => show(screening, excess(mean(ht_cm), sex == "M", sex == "F"))
  of the women aged 40 to 60, what percent are current smokers => show(screening[sex == "F", between(age, 40, 60)], share(count(screening), smoke == "current"))
  average sleep split by sex and diet => show(screening, mean(sleep_h), by(sex), by(diet))
  how many diabetic men are heavier than average => show(screening[diab, sex == "M", wt_kg > mean(wt_kg)], count(screening))
  three oldest women who go to the gym and never smoked => show(top(screening[sex == "F", gym, smoke == "never"], age, 3))
  order the diets by how much the men walk on average, most first => show(screening[sex == "M"], mean(steps), by(diet), desc(mean(steps)))
  are there more vegans than pescatarians => whether(screening, count(screening[diet == "vegan"]) > count(screening[diet == "pescatarian"]))
  the shortest person of each sex => show(bottom(screening, ht_cm), by(sex))
  median age of people without diabetes => show(screening[not diab], median(age))
  what's the average cholesterol => lacks("cholesterol")
  how many women are pregnant => lacks("pregnant")
  how much coffee do people drink => lacks("coffee")
  what percent of diabetics have had a stroke => lacks("stroke")
  how many are on keto => lacks("keto")
  average waist size of the men => lacks("waist size")
