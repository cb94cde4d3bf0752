tables:
  survey:
    resp_id: id
    age: 18..79
    sex: [M, F]
    educ: [primary, secondary, vocational, degree]
    hh_size: 1..6
    hh_inc: 12000..140000 ?
    mode: [car, bus, train, bike, walk]
    dist_km: 0.5..60.0
    trav_min: 5..110
    wfh: [1, 0]
    licence: [Y, N]
    satis: [1, 2, 3, 4, 5]
headings:
  age: [Age (years), ageyr]
  sex: [gender, SEX]
  educ: [highest education, edlev]
  hh_size: [people in household, hhsz]
  hh_inc: [household income, hinc]
  mode: [main transport, trans]
  dist_km: [Distance to work (km), dkm]
  trav_min: [Travel time (min), tt_min]
  wfh: [works from home, remote]
  licence: [has driving licence, drv_lic]
  satis: [satisfaction, sat5]
questions: |
  how many people filled in the questionnaire => show(survey, count(survey))
  What's the sample size for women? => show(survey[sex == "F"], count(survey))
  how old are respondents on average => show(survey, mean(age))
  median household income => show(survey, median(hh_inc))
  how many didn't tell us their income => show(survey[missing(hh_inc)], count(survey))
  What proportion of the sample works from home? => show(survey, share(count(survey), wfh))
  how do most people get to work => show(top(mode, count(survey)))
  frequency table of education => show(survey, count(survey), by(educ))
  how far do cyclists travel on average => show(survey[mode == "bike"], mean(dist_km))
  longest commute in minutes? => show(survey, max(trav_min))
  number of people who walk => show(survey[mode == "walk"], count(survey))
  who lives furthest from work => show(top(survey, dist_km))
  mean satisfaction by transport mode => show(survey, mean(satis), by(mode))
  show me respondent 42's answers => show(survey[resp_id == 42], everything)
  how does respondent 17 get to work => show(survey[resp_id == 17], mode)
  how many live alone => show(survey[hh_size == 1], count(survey))
  sd of travel time => show(survey, stdev(trav_min))
  which education levels appear in the file => show(educ)
  list everyone over 70 => show(survey[age > 70])
  how many can't legally drive => show(survey[not licence], count(survey))
  Of the men, what percentage go by car? => show(survey[sex == "M"], share(count(survey), mode == "car"))
  Of those who go by car, what percentage are men? => show(survey[mode == "car"], share(count(survey), sex == "M"))
  what percent of respondents are women with a degree => show(survey, share(count(survey), sex == "F" and educ == "degree"))
  home working rate at each level of education => show(survey, share(count(survey), wfh), by(educ))
  modal split in percent => show(survey, part(count(survey)), by(mode))
  crosstab of gender and mode => show(survey, count(survey), by(sex), by(mode))
  which kind of commuter is happiest on average => show(top(mode, mean(satis)))
  How much longer is the average bus journey than the average car journey, in minutes? => show(survey, excess(mean(trav_min), mode == "bus", mode == "car"))
  do men travel further than women on average => whether(survey, mean(dist_km, sex == "M") > mean(dist_km, sex == "F"))
  how many rated their satisfaction 4 or 5 => show(survey[satis in [4, 5]], count(survey))
  share of train users who gave a satisfaction of 2 or lower => show(survey[mode == "train"], share(count(survey), satis <= 2))
  income non-response rate by sex => show(survey, share(count(survey), missing(hh_inc)), by(sex))
  is there anybody without a licence who goes by car => whether(survey[not licence, mode == "car"])
  I need the mean and median distance for people aged 25 to 34 => show(survey[between(age, 25, 34)], mean(dist_km), median(dist_km))
  avg distance in miles => show(survey, convert(mean(dist_km), "miles"))
  how many spend more than an hour getting to work => show(survey[trav_min > "1 hour"], count(survey))
  compare median income of remote workers and everyone else => show(survey, median(hh_inc), by(wfh))
  the five richest households and how they commute => show(top(survey, hh_inc, 5), label, mode)
  average income per household member => show(survey, mean(hh_inc / hh_size))
  households of 4 or more earning under 30k, how many? => show(survey[hh_size >= 4, hh_inc < 30000], count(survey))
  most popular way to travel for each sex => show(top(mode, count(survey)), by(sex))
  youngest and oldest age in the sample => show(survey, min(age), max(age))
  how many earn above the median => show(survey[hh_inc > median(hh_inc)], count(survey))
  what fraction either walk or cycle => show(survey, share(count(survey), mode in ["walk", "bike"]))
  Among licence holders living under 5 km from work, what share still drive a car? => show(survey[licence, dist_km < "5 km"], share(count(survey), mode == "car"))
  for women under 40, rank the modes by median journey time, slowest first => show(survey[sex == "F", age < 40], median(trav_min), by(mode), desc(median(trav_min)))
  gap in home-working rates between graduates and people with secondary education => show(survey, gap(share(count(survey), wfh), educ == "degree", educ == "secondary"))
  which modes have at least 20 users and a mean satisfaction above 3 => show(mode[count(survey) >= 20, mean(satis) > 3])
  who takes longer than the average for their mode of transport => show(survey[trav_min > peers(mean(trav_min), mode)])
  ratio of male to female cyclists => show(survey[mode == "bike"], ratio(count(survey), sex == "M", sex == "F"))
  Which education group is least likely to take the bus? => show(bottom(educ, share(count(survey), mode == "bus")))
  n and mean age per satisfaction level => show(survey, count(survey), mean(age), by(satis))
  total km covered by the train commuters => show(survey[mode == "train"], sum(dist_km))
  how big is the average household => show(survey, mean(hh_size))
  how much do people spend on fares => lacks("spend on fares")
  what share of respondents are married => lacks("married")
  average travel time by region => lacks("region")
  how many women go by ferry => lacks("ferry")
  median income of car owners with children under 5 => lacks("children under 5")
  when was respondent 12 interviewed => lacks("interviewed")
