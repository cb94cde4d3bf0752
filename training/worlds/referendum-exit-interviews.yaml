tables:
  exitpoll:
    rows: 200
    serial: id
    precinct: [Old Harbour Ward, Mill Lane Ward, University Heights, Cedar Park East]
    gender: [man, woman]
    age: 18..90
    educ: [no_hs, hs_grad, bachelors, postgrad]
    partyid: [dem, rep, ind]
    ballot: [For, Against, Spoiled]
    tenure: [own, rent]
    hhincome: 12000..220000 ?
    hhsize: 1..7
    yrs_resident: 0..60
    queue_min: 0..95
    travel_min: 2..45
    trust_local: 0..10
    trust_natl: 0..10
    firsttime: [1, 0]
    veteran: [1, 0]
headings:
  precinct: [polling place, pct_nm]
  educ: [schooling, ed4]
  partyid: [affiliation, pid3]
  ballot: [vote cast, q1]
  hhincome: [family income, faminc]
  hhsize: [people in household, hh_n]
  queue_min: [wait (min), wt_min]
  firsttime: [new voter, ftv]
questions: |
  how many voters did we talk to => show(exitpoll, count(exitpoll))
  how many voted against => show(exitpoll[ballot == "Against"], count(exitpoll))
  what percent were in favour => show(exitpoll, share(count(exitpoll), ballot == "For"))
  vote split by party => show(exitpoll, count(exitpoll), by(ballot), by(partyid))
  how long did people stand in line on average => show(exitpoll, mean(queue_min))
  worst wait anyone had => show(exitpoll, max(queue_min))
  which polling place had the worst average queue => show(top(precinct, mean(queue_min)))
  republican women over 50 who rent => show(exitpoll[partyid == "rep", gender == "woman", age > 50, tenure == "rent"])
  how many homeowners => show(exitpoll[tenure == "own"], count(exitpoll))
  median income of democrats => show(exitpoll[partyid == "dem"], median(hhincome))
  how many wouldn't give their income => show(exitpoll[missing(hhincome)], count(exitpoll))
  how many people live alone => show(exitpoll[hhsize == 1], count(exitpoll))
  families of 4, average income => show(exitpoll[hhsize == 4], mean(hhincome))
  share of first time voters in each precinct => show(exitpoll, share(count(exitpoll), firsttime), by(precinct))
  oldest respondent => show(top(exitpoll, age))
  how many residents of Mill Lane took part => show(exitpoll[precinct == "Mill Lane Ward"], count(exitpoll))
  average trust in national government by party => show(exitpoll, mean(trust_natl), by(partyid))
  how many trust local government more than national => show(exitpoll[trust_local > trust_natl], count(exitpoll))
  spoiled ballots at Harbour => show(exitpoll[ballot == "Spoiled", precinct == "Old Harbour Ward"])
  men and women per precinct => show(exitpoll, count(exitpoll), by(gender), by(precinct))
  how did number 77 vote => show(exitpoll[serial == 77], ballot)
  did any veterans spoil their paper => whether(exitpoll[veteran, ballot == "Spoiled"])
  who has lived here the longest => show(top(exitpoll, yrs_resident))
  typical journey time to the polls => show(exitpoll, mean(travel_min))
  how many independents have a postgraduate degree => show(exitpoll[partyid == "ind", educ == "postgrad"], count(exitpoll))
  support for the measure by education, % voting for => show(exitpoll, share(count(exitpoll), ballot == "For"), by(educ))
  were there more votes for than against => whether(exitpoll, count(exitpoll[ballot == "For"]) > count(exitpoll[ballot == "Against"]))
  how many more for than against => show(exitpoll, excess(count(exitpoll), ballot == "For", ballot == "Against"))
  richest precinct by average income => show(top(precinct, mean(hhincome)))
  highest income among tenants => show(exitpoll[tenure == "rent"], max(hhincome))
  how many under 25s => show(exitpoll[age < 25], count(exitpoll))
  list the precincts => show(precinct)
  leading party in each precinct => show(top(partyid, count(exitpoll)), by(precinct))
  people who queued longer than they travelled => show(exitpoll[queue_min > travel_min])
  mean age by how they voted => show(exitpoll, mean(age), by(ballot))
  interviews per location, most first => show(exitpoll, count(exitpoll), by(precinct), desc(count(exitpoll)))
  how many have no high school => show(exitpoll[educ == "no_hs"], count(exitpoll))
  first timers at Cedar Park who waited over 30 minutes => show(exitpoll[firsttime, precinct == "Cedar Park East", queue_min > 30])
  households on more than 100k, how many => show(exitpoll[hhincome > 100000], count(exitpoll))
  five poorest households with their size => show(bottom(exitpoll, hhincome, 5), label, hhsize)
  what percentage of the men served in the military => show(exitpoll[gender == "man"], share(count(exitpoll), veteran))
  newcomers, here under 3 years: how did they vote, with the counts => show(exitpoll[yrs_resident < 3], count(exitpoll), by(ballot))
  how many gave local trust a 10 => show(exitpoll[trust_local == 10], count(exitpoll))
  are owners older than renters on average => whether(exitpoll, mean(age, tenure == "own") > mean(age, tenure == "rent"))
  average household size at University Heights => show(exitpoll[precinct == "University Heights"], mean(hhsize))
  precincts where the mean wait topped 45 minutes => show(precinct[mean(queue_min) > 45])
  show all answers for serial 150 => show(exitpoll[serial == 150], everything)
  number of dems aged 30-45 voting against => show(exitpoll[partyid == "dem", between(age, 30, 45), ballot == "Against"], count(exitpoll))
  commonest education level => show(top(educ, count(exitpoll)))
  party and age of every veteran => show(exitpoll[veteran], partyid, age)
  youngest voter in each precinct => show(bottom(exitpoll, age), by(precinct))
  avg income per household member => show(exitpoll, mean(hhincome / hhsize))
  how many voted by mail => lacks("by mail")
  vote split by religion => lacks("religion")
  how many libertarians => lacks("libertarians")
  average trust in the police => lacks("police")
  turnout in Mill Lane => lacks("turnout")
  unemployed men who voted against => lacks("unemployed")
  how much rent do renters pay => lacks("how much rent")
  which candidate did most women pick => lacks("candidate")
