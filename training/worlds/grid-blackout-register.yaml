tables:
  utilities:
    utility_code: {each: [NVP, CRE, HLG, BTE, SWC]}
    utility_name: {by: utility_code, keys: [NVP, CRE, HLG, BTE, SWC], values: [North Valley Power, Crestline Energy, Harbor Light and Gas, Bluetop Electric, Sweetwater Cooperative]}
    publicly_owned: [yes, no]
  causes:
    cause_id: id
    cause_desc: {each: [Thunderstorm, Fallen tree, Equipment fault, Vandalism, Squirrel, Heatwave, Planned maintenance]}
  outages:
    rows: 300
    outage_no: id OUT-
    Year: 2019..2025
    Month: 1..12
    Day: 1..28
    Start Hour: 0..23
    utility_code: -> utilities
    cause_id: -> causes
    County: [Alder, Benning, Coldwater, Dunmore, Esker, Fairlee]
    Customers Affected: 40..90000
    Duration (min): 5..2900
    Demand Loss (MW): 1..600 ?
    Repair Cost: $500..400000
headings:
  Customers Affected: [Homes Without Power, cust_aff]
  Duration (min): [Time to Restore (min), dur_min]
  Repair Cost: [Damage, rep_cost]
  Demand Loss (MW): [Load Lost (MW), mw_loss]
  County: [Area, cnty]
questions: |
  how many power cuts were there in 2024 => show(outage[year == 2024], count(outage))
  how many homes lost power in 2024 => show(outage[year == 2024], sum(customers_affected))
  longest blackout => show(top(outage, duration_min))
  how many were caused by squirrels => show(outage[cause_desc == "Squirrel"], count(outage))
  which company has the most outages => show(top(utility, count(outage)))
  what usually knocks the lights out => show(top(cause, count(outage)))
  how long does it take Crestline to get the power back on, on average => show(outage[utility_name == "Crestline Energy"], mean(duration_min))
  when did Esker last go dark => show(outage[county == "Esker"], max(date))
  storm damage bill, total => show(outage[cause_desc == "Thunderstorm"], sum(repair_cost))
  blackouts by county => show(outage, count(outage), by(county))
  who is BTE => show(utility[utility_code == "BTE"])
  cuts lasting more than 24 hours => show(outage[duration_min > "24 hours"])
  How many customers were hit in July 2023? => show(outage[date == "July 2023"], sum(customers_affected))
  which suppliers are in public hands => show(utility[publicly_owned])
  in the latest year which county has had the most => show(top(county[latest(year)], count(outage)))
  what caused the biggest one, by households hit => show(top(outage, customers_affected), cause_desc)
  what hour do they most often begin => show(top(start_hour, count(outage)))
  average outage length in hours => show(outage, convert(mean(duration_min), "hours"))
  what percent were planned => show(outage, share(count(outage), cause_desc == "Planned maintenance"))
  any outages last month in Dunmore? => whether(outage[date == "last month", county == "Dunmore"])
  five costliest failures => show(top(outage, repair_cost, 5))
  tree-related cuts per year => show(outage[cause_desc == "Fallen tree"], count(outage), by(year))
  who's quickest at fixing things => show(bottom(utility, mean(duration_min)))
  do publicly owned firms restore power faster than the others => whether(outage, mean(duration_min, publicly_owned) < mean(duration_min, not publicly_owned))
  worst month of the year for blackouts => show(top(month, count(outage)))
  percent rise in outages from 2020 to 2024 => show(outage, growth(count(outage), year == 2020, year == 2024))
  how many megawatts were lost in OUT-1077 => show(outage[outage_no == "OUT-1077"], demand_loss_mw)
  what went wrong on 12 February 2021 => show(outage[date == "12 February 2021"], cause_desc)
  how many hit over 50k customers => show(outage[customers_affected > 50000], count(outage))
  leading cause for each provider => show(top(cause, count(outage)), by(utility))
  which counties does Harbor Light have outages in => show(county[utility_name == "Harbor Light and Gas"])
  total minutes without power in Alder this year => show(outage[county == "Alder", date == "this year"], sum(duration_min))
  rank the companies by repair spending => show(outage, sum(repair_cost), by(utility), desc(sum(repair_cost)))
  most recent act of vandalism => show(top(outage[cause_desc == "Vandalism"], date))
  not counting planned work, how many cuts did Sweetwater have => show(outage[cause_desc != "Planned maintenance", utility_name == "Sweetwater Cooperative"], count(outage))
  firms with no squirrel outages in 2022 => show(utility[not outage[cause_desc == "Squirrel", year == 2022]])
  how many were sorted in under 60 minutes => show(outage[duration_min < 60], count(outage))
  heatwave blackouts in Coldwater, longest first => show(outage[cause_desc == "Heatwave", county == "Coldwater"], desc(duration_min))
  how many electricity companies are there => show(utility, count(utility))
  median number of customers cut off => show(outage, median(customers_affected))
  causes that have cost more than $8 million overall => show(cause[sum(repair_cost) > 8000000])
  what's North Valley's share of all customers affected => show(outage, share(sum(customers_affected), utility_name == "North Valley Power"))
  how many outages in a typical year => show(outage, per(mean(count(outage)), year))
  Benning vs Fairlee, number of cuts since 2022 => show(outage[county in ["Benning", "Fairlee"], year >= 2022], count(outage), by(county))
  is Bluetop publicly owned => whether(utility[utility_name == "Bluetop Electric", publicly_owned])
  which records are missing the MW figure => show(outage[missing(demand_loss_mw)])
  quarterly outages in 2023 => show(outage[year == 2023], count(outage), by(year_quarter(date)))
  what's cause 4 => show(cause[cause_id == 4])
  repair bill for the most recent year, by company => show(outage[latest(year)], sum(repair_cost), by(utility))
  equipment faults that dragged on longer than average => show(outage[cause_desc == "Equipment fault", duration_min > mean(duration_min)])
  when and where was the priciest one => show(top(outage, repair_cost), date, county)
  how many more cuts did storms cause than trees => show(outage, excess(count(outage), cause_desc == "Thunderstorm", cause_desc == "Fallen tree"))
  the year with the fewest blackouts => show(bottom(year, count(outage)))
  count and average length per cause => show(outage, count(outage), mean(duration_min), by(cause))
  how much compensation did Crestline pay => lacks("compensation")
  outages caused by cyberattacks => lacks("cyberattacks")
  how many hospitals lost power in 2023 => lacks("hospitals")
  who's the CEO of Bluetop => lacks("CEO")
  storm outages on underground lines in Esker => lacks("on underground lines")
  which company charges the most per kWh => lacks("charges the most per kWh")
