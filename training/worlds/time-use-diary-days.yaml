tables:
  wave:
    rows: 60
    pid: id
    sex: [m, f]
    age: 16..88
    marstat: [Never_Married, Married, Divorced, Widowed]
    econact: [FT_employed, PT_employed, Retired, Student, Unemployed]
    diaryday: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
    m_sleep: 260..660
    m_paidwork: 0..600
    m_housewk: 0..280
    m_cook: 0..150
    m_childcare: 0..300
    m_tv: 0..380
    m_sport: 0..120
    m_travel: 0..190 ?
    happy: 1..10
    rushed: [Y, N]
headings:
  marstat: [marital status, mar]
  econact: [employment status, empstat]
  diaryday: [day of week, dow]
  m_sleep: [Sleep (min), slp]
  m_paidwork: [Paid work (min), wrk_min]
  m_housewk: [Housework (min), hwk]
  m_cook: [Cooking (min), foodprep]
  m_childcare: [Childcare (min), chcare]
  m_tv: [Television (min), tv]
  m_sport: [Exercise (min), sprt]
  m_travel: [Travel (min), trav]
  happy: [happiness score, wellb]
questions: |
  how many people kept a diary => show(wave, count(wave))
  how long do folks sleep on average => show(wave, mean(m_sleep))
  who watches the most telly => show(top(wave, m_tv))
  average time on chores, men vs women => show(wave, mean(m_housewk), by(sex))
  longest anyone spent in the kitchen => show(wave, max(m_cook))
  how many pensioners => show(wave[econact == "Retired"], count(wave))
  single women under 30 who felt rushed => show(wave[marstat == "Never_Married", sex == "f", age < 30, rushed])
  men and women in each marital status => show(wave, count(wave), by(sex), by(marstat))
  mean commute for full timers => show(wave[econact == "FT_employed"], mean(m_travel))
  which day are people cheeriest on average => show(top(diaryday, mean(happy)))
  how many did no exercise => show(wave[m_sport == 0], count(wave))
  total minutes spent looking after kids => show(wave, sum(m_childcare))
  least sleep a student got => show(wave[econact == "Student"], min(m_sleep))
  the ten hardest workers => show(top(wave, m_paidwork, 10))
  how old is respondent 41 => show(wave[pid == 41], age)
  percent feeling pressed for time => show(wave, share(count(wave), rushed))
  who spent longer on tv than at their job => show(wave[m_tv > m_paidwork])
  Sunday diaries => show(wave[diaryday == "Sun"])
  median age of the widows => show(wave[marstat == "Widowed", sex == "f"], median(age))
  do women cook longer than men on average => whether(wave, mean(m_cook, sex == "f") > mean(m_cook, sex == "m"))
  cooking plus housework on average by employment => show(wave, mean(m_cook + m_housewk), by(econact))
  how many gave their mood 8 or more => show(wave[happy >= 8], count(wave))
  unhappiest divorced person => show(bottom(wave[marstat == "Divorced"], happy))
  is there anyone over 80 who exercised => whether(wave[age > 80, m_sport > 0])
  entries missing travel time => show(wave[missing(m_travel)])
  average lie-in on Saturday or Sunday, total sleep is fine => show(wave[diaryday in ["Sat", "Sun"]], mean(m_sleep))
  work status of the biggest sleeper => show(top(wave, m_sleep), econact)
  diaries per day of the week => show(wave, count(wave), by(diaryday))
  part-time married men, oldest first => show(wave[econact == "PT_employed", marstat == "Married", sex == "m"], desc(age))
  which employment group is largest => show(top(econact, count(wave)))
  under 360 minutes of sleep, how many => show(wave[m_sleep < 360], count(wave))
  happiness of rushed vs not rushed => show(wave, mean(happy), by(rushed))
  youngest and oldest ages => show(wave, min(age), max(age))
  person 12's whole day => show(wave[pid == 12], everything)
  jobless people who watch more tv than average => show(wave[econact == "Unemployed", m_tv > mean(m_tv)])
  what part of all the childcare is done by women => show(wave, share(sum(m_childcare), sex == "f"))
  sportiest person of each sex => show(top(wave, m_sport), by(sex))
  mean workout time for ages 25 to 44 => show(wave[between(age, 25, 44)], mean(m_sport))
  rank marital statuses by average happiness => show(wave, mean(happy), by(marstat), desc(mean(happy)))
  distribution of happiness scores => show(wave, count(wave), by(happy))
  sex and age of whoever travelled longest => show(top(wave, m_travel), sex, age)
  how much does sleep vary, standard deviation => show(wave, stdev(m_sleep))
  did number 7 feel rushed => whether(wave[pid == 7, rushed])
  gap between men's and women's average paid work => show(wave, gap(mean(m_paidwork), sex == "m", sex == "f"))
  count everyone who isn't married => show(wave[marstat != "Married"], count(wave))
  which group by work status does the least cleaning on average => show(bottom(econact, mean(m_housewk)))
  retirees that still did some paid work => show(wave[econact == "Retired", m_paidwork > 0])
  most tv on a Monday => show(wave[diaryday == "Mon"], max(m_tv))
  share of students who are female => show(wave[econact == "Student"], share(count(wave), sex == "f"))
  what work statuses appear => show(econact)
  teenagers' average screen time on tv => show(wave[between(age, 13, 19)], mean(m_tv))
  over 200 min childcare and over 400 min paid work => show(wave[m_childcare > 200, m_paidwork > 400])
  average time spent reading => lacks("reading")
  what time do students go to bed => lacks("what time do students go to bed")
  how many children does person 12 have => lacks("children")
  mean pay for full timers => lacks("pay")
  self-employed women who felt rushed => lacks("self-employed")
  how far do men travel on average in km => lacks("how far")
  sleep by education level => lacks("education level")
  who gardens the most => lacks("gardens")
