tables:
  event_roi:
    rows: 60
    expo: {each: [PackTech Forum, Northern Build Week, MedSupply Summit, AgriNext Fair, Retail Futures, CloudCraft Days, HotelPro Live, SafeWork Congress, GreenGrid Meet, LogiMove Show]}
    year: {each: [2019, 2020, 2021, 2022, 2023, 2024]}
    city: [Lyon, Hamburg, Milan, Utrecht]
    booth_type: [shell_scheme, island, table_top]
    booth_sqm: 6..90
    footfall: 800..45000
    badgescans: 60..900
    leads_qual: 5..60
    deals: 0..15
    cost_booth: 2000..40000
    cost_travel: 400..9000
    net_return: -30000..90000
    crew: 1..10
    sponsor: [Y, N]
headings:
  booth_sqm: [Stand Area (m2), area]
  footfall: [Attendance, att]
  badgescans: [Contacts Scanned, scans]
  leads_qual: [Qualified Leads, mql]
  cost_booth: [Stand Fee, stand_amt]
  cost_travel: [Travel Expenses, trv_amt]
  net_return: [Profit/Loss, pnl]
  crew: [Staff Sent, n_staff]
questions: |
  how many different shows do we go to => show(event_roi, count(expo))
  which fair drew the biggest crowd in 2023 => show(top(event_roi[year == 2023], footfall))
  biggest crowd ever => show(event_roi, max(footfall))
  top 3 shows by total deals => show(top(expo, sum(deals), 3))
  where did we lose money in 2022, which events => show(event_roi[net_return < 0, year == 2022])
  which outing was our biggest loss, and what year => show(bottom(event_roi, net_return), expo, year)
  how many times did we turn a profit => show(event_roi[net_return > 0], count(event_roi))
  what did we spend getting there each year => show(event_roi, sum(cost_travel), by(year))
  how many people did we send to PackTech in 2021 => show(event_roi[expo == "PackTech Forum", year == 2021], crew)
  how big was our stand at AgriNext 2024 => show(event_roi[expo == "AgriNext Fair", year == 2024], booth_sqm)
  most we've paid for an island stand => show(event_roi[booth_type == "island"], max(cost_booth))
  conferences we sponsored in 2020 => show(event_roi[sponsor, year == 2020])
  which town have we exhibited in most => show(top(city, count(event_roi)))
  appearances by city and stand type => show(event_roi, count(event_roi), by(city), by(booth_type))
  badges scanned in 2024 overall => show(event_roi[year == 2024], sum(badgescans))
  good leads per show, all years together => show(event_roi, sum(leads_qual), by(expo))
  stand plus travel spend for 2023 => show(event_roi[year == 2023], sum(cost_booth + cost_travel))
  most profitable year => show(top(year, sum(net_return)))
  shows that are in the red overall => show(expo[sum(net_return) < 0])
  unsponsored Milan tabletops with over 5 deals => show(event_roi[not sponsor, city == "Milan", booth_type == "table_top", deals > 5])
  where was HotelPro held in 2019 => show(event_roi[expo == "HotelPro Live", year == 2019], city)
  did MedSupply pay off in 2022, net above zero => whether(event_roi[expo == "MedSupply Summit", year == 2022, net_return > 0])
  average team size in Hamburg => show(event_roi[city == "Hamburg"], mean(crew))
  cheapest stand of 2021 => show(bottom(event_roi[year == 2021], cost_booth))
  each year's best event for qualified leads => show(top(event_roi, leads_qual), by(year))
  percent change in attendance 2019 to 2024 => show(event_roi, growth(sum(footfall), year == 2019, year == 2024))
  does sponsoring get us more scans on average => whether(event_roi, mean(badgescans, sponsor) > mean(badgescans, not sponsor))
  how many exhibitions ended with no deals => show(event_roi[deals == 0], count(event_roi))
  CloudCraft turnout by year => show(event_roi[expo == "CloudCraft Days"], year, footfall)
  which stand style makes the most on average => show(top(booth_type, mean(net_return)))
  what cities have we been to => show(city)
  2024 events from most to least profitable => show(event_roi[year == 2024], desc(net_return))
  median floor space => show(event_roi, median(booth_sqm))
  when travel cost more than the stand, list those => show(event_roi[cost_travel > cost_booth])
  what share of our deals came from Lyon => show(event_roi, share(sum(deals), city == "Lyon"))
  SafeWork's best year for deals => show(top(event_roi[expo == "SafeWork Congress"], deals), year)
  deals signed in the latest year => show(event_roi[latest(year)], sum(deals))
  lowest stand cost per qualified lead in 2023, which show => show(bottom(event_roi[year == 2023], cost_booth / leads_qual))
  how often did we sponsor GreenGrid => show(event_roi[sponsor, expo == "GreenGrid Meet"], count(event_roi))
  gatherings with over 20k visitors in 2022 => show(event_roi[footfall > 20000, year == 2022])
  all we have on LogiMove 2020 => show(event_roi[expo == "LogiMove Show", year == 2020], everything)
  which made more in total, Retail Futures or Northern Build => show(top(expo[expo in ["Retail Futures", "Northern Build Week"]], sum(net_return)))
  smallest turnout in Utrecht => show(event_roi[city == "Utrecht"], min(footfall))
  what percent of events lost money => show(event_roi, share(count(event_roi), net_return < 0))
  average annual stand spend => show(event_roi, per(mean(sum(cost_booth)), year))
  shows that have been in both Lyon and Milan => show(expo[city == "Lyon", also(city == "Milan")])
  scans and deals for each 2021 event => show(event_roi[year == 2021], expo, badgescans, deals)
  priciest city to travel to on average => show(top(city, mean(cost_travel)))
  have we ever sent more than 8 staff => whether(event_roi[crew > 8])
  how many shell scheme stands since 2022 => show(event_roi[booth_type == "shell_scheme", year >= 2022], count(event_roi))
  best profit from a single event => show(event_roi, max(net_return))
  2 weakest shows by total qualified leads, with totals => show(bottom(expo, sum(leads_qual), 2))
  ticket price for PackTech => lacks("ticket price")
  how many exhibitors were at AgriNext in 2023 => lacks("exhibitors")
  events in Madrid => lacks("Madrid")
  spend on giveaways in 2022 => lacks("giveaways")
  which month has the most shows => lacks("month")
  outdoor fairs that lost money => lacks("outdoor")
  who organises Retail Futures => lacks("organises")
  how many days did MedSupply last in 2021 => lacks("days")
