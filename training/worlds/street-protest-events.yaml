tables:
  issues:
    issue_id: id
    issue_name: {each: [Pensions, Climate, Housing costs, Police violence, Fuel prices, Election fraud, Teacher pay]}
    theme: {by: issue_name, keys: [Pensions, Climate, Housing costs, Police violence, Fuel prices, Election fraud, Teacher pay], values: [Economic, Environmental, Economic, Political, Economic, Political, Economic]}
  events:
    rows: 280
    event_id: id EV-
    Year: 2017..2024
    Month: 1..12
    Day: 1..28
    City: [Varosk, Port Lenna, Dravna, Kestel, New Orsova, Tirmen]
    issue_id: -> issues
    Form: [march, sit-in, strike, road blockade, vigil]
    Organiser: [Workers Front, Student Union, Green Dawn, Mothers League, ""]
    CrowdSize: 30..60000 ?
    Arrests: 0..180
    Injured: 0..60
    PoliceDeployed: 10..2500
    TearGas: [1, 0]
    Authorised: [Y, N]
headings:
  CrowdSize: [Participants, est_size]
  Arrests: [People Detained, n_arr]
  Injured: [Wounded, n_inj]
  PoliceDeployed: [Officers Present, n_pol]
  Form: [Tactic, ev_type]
  Organiser: [Called By, actor1]
  Authorised: [Permitted, auth]
questions: |
  how many demos were there in 2020 => show(event[year == 2020], count(event))
  how many people took to the streets in 2020 => show(event[year == 2020], sum(crowd_size))
  biggest protest ever => show(top(event, crowd_size))
  what do people protest about most => show(top(issue, count(event)))
  how many were detained in Dravna => show(event[city == "Dravna"], sum(arrests))
  climate rallies by year => show(event[issue_name == "Climate"], count(event), by(year))
  How often did police use tear gas? => show(event[tear_gas], count(event))
  when was the last strike => show(event[form == "strike"], max(date))
  which town sees the most unrest => show(top(city, count(event)))
  how many got hurt in May 2021 => show(event[date == "May 2021"], sum(injured))
  what was the most recent protest about => show(top(event, date), issue_name)
  average turnout at pension protests => show(event[issue_name == "Pensions"], mean(crowd_size))
  what share went ahead without a permit => show(event, share(count(event), not authorised))
  how many events did the students call => show(event[organiser == "Student Union"], count(event))
  arrests in the latest year on file => show(event[latest(year)], sum(arrests))
  which cause draws the biggest crowds on average => show(top(issue, mean(crowd_size)))
  list the sit-ins in Kestel => show(event[form == "sit-in", city == "Kestel"])
  what happened on 3 October 2019 => show(event[date == "3 October 2019"])
  how many rallies topped 50,000 people => show(event[crowd_size > 50000], count(event))
  protests by theme => show(event, count(event), by(theme))
  which issues count as economic => show(issue[theme == "Economic"])
  bloodiest year => show(top(year, sum(injured)))
  who organised EV-1042 => show(event[event_id == "EV-1042"], organiser)
  are there more arrests at unauthorised protests than authorised ones, on average => whether(event, mean(arrests, not authorised) > mean(arrests, authorised))
  where did cops outnumber protesters => show(event[police_deployed > crowd_size])
  three largest marches of 2022 => show(top(event[form == "march", year == 2022], crowd_size, 3))
  what time of year is most active, which month => show(top(month, count(event)))
  main grievance in each city => show(top(issue, count(event)), by(city))
  change in the number of protests from 2019 to 2023 => show(event, rise(count(event), year == 2019, year == 2023))
  has there ever been a blockade over petrol prices in Tirmen => whether(event[form == "road blockade", issue_name == "Fuel prices", city == "Tirmen"])
  tear gas rate by city => show(event, share(count(event), tear_gas), by(city))
  how many passed off with no arrests and no injuries => show(event[arrests == 0, injured == 0], count(event))
  which group has mobilised the most people => show(top(organiser, sum(crowd_size)))
  when did the teachers first protest over pay => show(event[issue_name == "Teacher pay"], min(date))
  monthly count since January 2024 => show(event[date >= "January 2024"], count(event), by(year_month(date)))
  heaviest police presence at a vigil => show(event[form == "vigil"], max(police_deployed))
  in how many cities has Green Dawn been active => show(event[organiser == "Green Dawn"], count(city))
  what's the hot issue now, in the most recent year => show(top(issue[latest(year)], count(event)))
  how many have no known organiser => show(event[missing(organiser)], count(event))
  date and city of the one with most arrests => show(top(event, arrests), date, city)
  issues with over 40 protests => show(issue[count(event) > 40])
  how many fell on a Saturday => show(event[date == "Saturday"], count(event))
  Port Lenna housing protests, largest first => show(event[city == "Port Lenna", issue_name == "Housing costs"], desc(crowd_size))
  arrests and injuries for each tactic => show(event, sum(arrests), sum(injured), by(form))
  median crowd => show(event, median(crowd_size))
  cities that had both climate and election fraud protests in 2018 => show(city[issue_name == "Climate", year == 2018, also(issue_name == "Election fraud" and year == 2018)])
  what percent of all arrests were at political protests => show(event, share(sum(arrests), theme == "Political"))
  Varosk or Orsova, which had more strikes => show(top(city[city in ["Varosk", "New Orsova"], form == "strike"], count(event)))
  what has the Mothers League campaigned on => show(issue[organiser == "Mothers League"])
  how many people showed up to EV-1100 => show(event[event_id == "EV-1100"], crowd_size)
  permitted marches that still got gassed after 2021 => show(event[authorised, form == "march", tear_gas, year > 2021])
  number of protests last year => show(event[date == "last year"], count(event))
  which issues saw no protest in Kestel in 2023 => show(issue[not event[city == "Kestel", year == 2023]])
  rank issues by total attendance => show(event, sum(crowd_size), by(issue), desc(sum(crowd_size)))
  how many protesters were killed => lacks("killed")
  how many abortion protests in 2022 => lacks("abortion")
  how long did the biggest strike last => lacks("how long")
  marches in Dravna where water cannon were used => lacks("water cannon")
  property damage by city => lacks("property damage")
  how many of those arrested were convicted => lacks("convicted")
