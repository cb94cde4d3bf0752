tables:
  responses:
    rows: 200
    caseid: id
    wave: [1, 2, 3]
    state: [OH, TX, CA, FL, NY, WA]
    agegrp: [18-29, 30-44, 45-64, 65+]
    marital: [single, married, divorced, widowed]
    empstat: [employed, unemployed, retired, student, ""]
    urban: [1, 0]
    nkids: 0..5
    trust_gov: 0..10 ?
    trust_sci: 0..10
    tvhrs: 0..9
    voted: ["Yes", "No"]
    volunt: [Y, N]
    donat_usd: 0..1500 ?
headings:
  wave: [survey round, wv]
  state: [home state, st]
  agegrp: [Age Group, agecat]
  marital: [marital status, marstat]
  empstat: [employment, wrk]
  urban: [lives in city, urb]
  nkids: [number of children, chld]
  trust_gov: [Q7 trust in government, tr_govt]
  trust_sci: [Q8 trust in scientists, tr_sci]
  tvhrs: [hours of television, tv]
  voted: [voted last election, turnout]
  volunt: [volunteers, vol]
  donat_usd: [given to charity, don_amt]
questions: |
  what's the N => show(response, count(response))
  how many people were interviewed in wave 2 => show(response[wave == 2], count(response))
  turnout in percent => show(response, share(count(response), voted))
  how much do people trust the government on average => show(response, mean(trust_gov))
  median trust in science => show(response, median(trust_sci))
  respondents per state => show(response, count(response), by(state))
  how many Texans => show(response[state == "TX"], count(response))
  how many have no children => show(response[nkids == 0], count(response))
  number who refused the donation question => show(response[missing(donat_usd)], count(response))
  who gave the most to charity => show(top(response, donat_usd))
  what age brackets are used => show(agegrp)
  how much telly do retirees watch on average => show(response[empstat == "retired"], mean(tvhrs))
  marital status of case 58 => show(response[caseid == 58], marital)
  did case 140 vote => whether(response[caseid == 140, voted])
  how many do volunteer work => show(response[volunt], count(response))
  list the widowed respondents from Florida => show(response[marital == "widowed", state == "FL"])
  total donated => show(response, sum(donat_usd))
  biggest age group in the sample => show(top(agegrp, count(response)))
  count of rural respondents => show(response[not urban], count(response))
  mean number of kids by marital status => show(response, mean(nkids), by(marital))
  What percentage of 18-29 year olds voted? => show(response[agegrp == "18-29"], share(count(response), voted))
  What percentage of voters are 18-29? => show(response[voted], share(count(response), agegrp == "18-29"))
  volunteering rate by employment status => show(response, share(count(response), volunt), by(empstat))
  which state has the lowest turnout => show(bottom(state, share(count(response), voted)))
  how many trust scientists more than the government => show(response[trust_sci > trust_gov], count(response))
  urban-rural gap in mean trust in government => show(response, gap(mean(trust_gov), urban, not urban))
  do volunteers donate more than non-volunteers, on the median => whether(response, median(donat_usd, volunt) > median(donat_usd, not volunt))
  trend in average science trust across waves => show(response, mean(trust_sci), by(wave))
  item nonresponse on the government trust question, percent by wave => show(response, share(count(response), missing(trust_gov)), by(wave))
  share rating scientists 8 or higher => show(response, share(count(response), trust_sci >= 8))
  marital status breakdown in % for city dwellers => show(response[urban], part(count(response)), by(marital))
  what fraction are out of work in Ohio => show(response[state == "OH"], share(count(response), empstat == "unemployed"))
  divorced or widowed people with 2+ kids, how many => show(response[marital in ["divorced", "widowed"], nkids >= 2], count(response))
  among those who gave something, what's the median gift => show(response[donat_usd > 0], median(donat_usd))
  is there any student in the 65+ bracket => whether(response[empstat == "student", agegrp == "65+"])
  age group by voting crosstab => show(response, count(response), by(agegrp), by(voted))
  three most generous states by mean donation => show(top(state, mean(donat_usd), 3))
  what percent neither voted nor volunteer => show(response, share(count(response), not voted and not volunt))
  cases with employment left blank => show(response[missing(empstat)])
  TV hours mean and stdev for parents => show(response[nkids > 0], mean(tvhrs), stdev(tvhrs))
  California's share of all the money donated => show(response, share(sum(donat_usd), state == "CA"))
  how many more married than single respondents => show(response, excess(count(response), marital == "married", marital == "single"))
  How did mean trust in government move between wave 1 and wave 3 among non-voters? => show(response[not voted], rise(mean(trust_gov), wave == 1, wave == 3))
  by how many points is turnout higher for 65+ than for 18-29 => show(response, excess(share(count(response), voted), agegrp == "65+", agegrp == "18-29"))
  states with at least 30 respondents where more than 50% volunteer => show(state[count(response) >= 30, share(count(response), volunt) > 50])
  for employed married people in the latest wave, turnout by state => show(response[empstat == "employed", marital == "married", latest(wave)], share(count(response), voted), by(state))
  modal employment status within each age band => show(top(empstat, count(response)), by(agegrp))
  of those watching more TV than average, what share rate the government 3 or less => show(response[tvhrs > mean(tvhrs)], share(count(response), trust_gov <= 3))
  sort age groups by volunteering rate, New York only => show(response[state == "NY"], share(count(response), volunt), by(agegrp), desc(share(count(response), volunt)))
  did more than half the sample vote => whether(response, share(count(response), voted) > 50)
  largest number of children reported => show(response, max(nkids))
  how many states are covered => show(response, count(state))
  both trust scores for case 3 => show(response[caseid == 3], trust_gov, trust_sci)
  avg donation singles => show(response[marital == "single"], mean(donat_usd))
  which party did most people vote for => lacks("party")
  mean trust in the police => lacks("police")
  turnout in Michigan => lacks("Michigan")
  median income by age group => lacks("income")
  what share of married churchgoers volunteer => lacks("churchgoers")
  hours on social media for students => lacks("social media")
