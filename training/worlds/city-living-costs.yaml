tables:
  index 2025:
    City: {each: [Lisbon, Porto, Zurich, Geneva, Berlin, Munich, Osaka, Tokyo, Bogota, Medellin, Sydney, Perth, Nairobi, Hanoi, Warsaw, Krakow]}
    Country: {by: City, keys: [Lisbon, Porto, Zurich, Geneva, Berlin, Munich, Osaka, Tokyo, Bogota, Medellin, Sydney, Perth, Nairobi, Hanoi, Warsaw, Krakow], values: [Portugal, Portugal, Switzerland, Switzerland, Germany, Germany, Japan, Japan, Colombia, Colombia, Australia, Australia, Kenya, Vietnam, Poland, Poland]}
    CostIndex: 25.0..125.0
    MonthlyRent: $300..2900
    NetSalary: $450..7200
    TransitPass: $10..160
    CappuccinoPrice: $1.20..6.80
    Childcare: $120..2800 ?
    Utilities: $40..380
    CommuteMinutes: 18..62
    SafetyScore: 30..90
    SunshineHours: 1400..3200
    PM25: 4.0..48.0
    Coastal: [Y, N]
headings:
  CostIndex: [Cost of Living, col_idx]
  MonthlyRent: [One Bed Flat Rent, rent_1br]
  NetSalary: [Take Home Pay, net_sal]
  TransitPass: [Public Transport Ticket, pt_pass]
  Childcare: [Nursery Fees, chcare]
  Utilities: [Household Bills, util]
  PM25: [Air Pollution, pm2_5]
  SafetyScore: [Safety Index, safe_idx]
questions: |
  cheapest city to live in => show(bottom(index_2025, cost_index))
  how much is a flat in Lisbon per month => show(index_2025[city == "Lisbon"], monthly_rent)
  where do people take home the most => show(top(index_2025, net_salary))
  what's a coffee cost in Zurich => show(index_2025[city == "Zurich"], cappuccino_price)
  sunniest place on the list => show(top(index_2025, sunshine_hours))
  Which city has the dirtiest air? => show(top(index_2025, pm_25))
  cities by the sea => show(index_2025[coastal])
  how long does it take to get to work in Tokyo => show(index_2025[city == "Tokyo"], commute_minutes)
  where can I rent for under $900 => show(index_2025[monthly_rent < 900])
  is Munich pricier than Berlin overall => whether(index_2025[city == "Munich", cost_index > of(cost_index, "Berlin")])
  what percent of pay goes on rent in Sydney => show(index_2025[city == "Sydney"], percent(monthly_rent, net_salary))
  where do you have the most left over after rent => show(top(index_2025, net_salary - monthly_rent))
  the 4 safest cities => show(top(index_2025, safety_score, 4))
  average rent by country => show(index_2025, mean(monthly_rent), by(country))
  daycare prices in the Swiss cities => show(index_2025[country == "Switzerland"], childcare)
  how many Polish cities are included => show(index_2025[country == "Poland"], count(index_2025))
  rent plus bills in Porto => show(index_2025[city == "Porto"], monthly_rent + utilities)
  anywhere that rent is higher than wages? => whether(index_2025[monthly_rent > net_salary])
  how much dearer is rent in Geneva than in Krakow => show(index_2025, excess(mean(monthly_rent), city == "Geneva", city == "Krakow"))
  sort everything from most to least expensive => show(index_2025, desc(cost_index))
  worst commute => show(top(index_2025, commute_minutes))
  I'd like a coastal city with more than 2500 hours of sun and rent below 1500 => show(index_2025[coastal, sunshine_hours > 2500, monthly_rent < 1500])
  where is public transport cheapest => show(bottom(index_2025, transit_pass))
  what do people make in Nairobi => show(index_2025[city == "Nairobi"], net_salary)
  cities safer than Warsaw => show(index_2025[safety_score > of(safety_score, "Warsaw")])
  mean price of a cappucino => show(index_2025, mean(cappuccino_price))
  best paid city in each country => show(top(index_2025, net_salary), by(country))
  are rents higher on the coast than inland => whether(index_2025, mean(monthly_rent, coastal) > mean(monthly_rent, not coastal))
  full rundown on Hanoi => show(index_2025[city == "Hanoi"], everything)
  which is sunnier, Perth or Medellin => show(top(index_2025[city in ["Perth", "Medellin"]], sunshine_hours))
  how many cities have a commute of 40 minutes or more => show(index_2025[commute_minutes >= 40], count(index_2025))
  what country is Osaka in => show(index_2025[city == "Osaka"], country)
  how many countries are represented => show(index_2025, count(country))
  three cheapest inland cities for rent => show(bottom(index_2025[not coastal], monthly_rent, 3))
  how safe is the cheapest city => show(bottom(index_2025, cost_index), safety_score)
  wages and rents side by side for each city => show(index_2025, label, net_salary, monthly_rent)
  where are nursery costs unknown => show(index_2025[missing(childcare)])
  a year's rent in Bogota, 12 months => show(index_2025[city == "Bogota"], monthly_rent * 12)
  places with below-average rent and above-average pay => show(index_2025[monthly_rent < mean(monthly_rent), net_salary > mean(net_salary)])
  which country has the highest gas and electric bills on average => show(top(country, mean(utilities)))
  median salary => show(index_2025, median(net_salary))
  what's the most anyone pays for a monthly travel card => show(index_2025, max(transit_pass))
  how smoggy is Krakow => show(index_2025[city == "Krakow"], pm_25)
  German and Japanese cities, by rent, low to high => show(index_2025[country in ["Germany", "Japan"]], asc(monthly_rent))
  what fraction of the cities are on the coast => show(index_2025, share(count(index_2025), coastal))
  countries with more than one city listed => show(country[count(index_2025) > 1])
  where does childcare cost more than rent => show(index_2025[childcare > monthly_rent])
  out of the five best paying cities, which has the lowest rent => show(bottom(top(index_2025, net_salary, 5), monthly_rent))
  gloomiest city, least sun => show(bottom(index_2025, sunshine_hours))
  coffee between 2 and 4 dollars => show(index_2025[between(cappuccino_price, 2, 4)])
  how many times higher are Zurich salaries than Hanoi's => show(index_2025, ratio(mean(net_salary), city == "Zurich", city == "Hanoi"))
  Is Porto on the coast? => whether(index_2025[city == "Porto", coastal])
  what other city is in the same country as Perth => show(index_2025[same(country, "Perth")])
  lowest, average and highest rent => show(index_2025, min(monthly_rent), mean(monthly_rent), max(monthly_rent))
  how much is a gym membership in Berlin => lacks("gym membership")
  rent in Paris => lacks("Paris")
  which city has the most people => lacks("people")
  rainiest coastal city => lacks("rainiest")
  income tax rate in Geneva => lacks("income tax rate")
  cheap cities with good nightlife => lacks("good nightlife")
