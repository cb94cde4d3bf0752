tables:
  offstreet:
    rows: 60
    Site: {each: [Bellgate Multi-Storey, Cattle Market, Drapers Yard, Eastcliff Promenade, Friary Lane, Granary Wharf, Hospital Approach, Kiln Street, Lido Gardens, Maltings Arcade, Priory Fields, Ropewalk, Station Forecourt, Tannery Row, Wool Hall]}
    Year: {each: [2021, 2022, 2023, 2024]}
    Town: {by: Site, values: [Aldwick, Sedgeby, Thornmouth]}
    Structure: {by: Site, values: [surface, multi_storey, underground]}
    Stay Type: [SHORT, LONG]
    Spaces Total: 40..900
    Spaces Disabled: 0..30
    Spaces EV: 0..16
    Tariff 1hr: $0.60..3.50
    Tariff Day: $4.00..22.00
    Tickets Issued: 8000..320000
    Permits: 0..240
    Occ Peak Pct: 55..100%
    Occ Avg Pct: 15..54%
    Income: $20000..900000
    Running Cost: $15000..400000
    Net Surplus: -90000..400000
    Income Rank: 1..15
    CCTV: [Yes, No]
    Open 24h: [Yes, No]
headings:
  Town: [Settlement, twn]
  Structure: [Construction, struct_typ]
  Spaces Total: [Capacity, tot_bays]
  Spaces Disabled: [Accessible Bays, dis_bays]
  Tariff 1hr: [Hourly Charge, chg_1h]
  Tariff Day: [Daily Charge, chg_day]
  Income: [Revenue, inc]
  Running Cost: [Expenditure, opex]
  Net Surplus: [Surplus or Deficit, net]
questions: |
  how many car parks do we run => show(offstreet, count(site))
  which car park took the most money in 2023 => show(top(offstreet[year == 2023], income))
  top five by total takings over all years => show(top(site, sum(income), 5))
  which ones lost money in 2024 => show(offstreet[net_surplus < 0, year == 2024])
  biggest loss in any year, just the amount => show(offstreet, min(net_surplus))
  who made the biggest loss in 2022 => show(bottom(offstreet[year == 2022], net_surplus))
  how many bays did Ropewalk have in 2024 => show(offstreet[site == "Ropewalk", year == 2024], spaces_total)
  what was an hour at Cattle Market in 2023 => show(offstreet[site == "Cattle Market", year == 2023], tariff_1hr)
  cheapest place to park all day in 2024 => show(bottom(offstreet[year == 2024], tariff_day))
  dearest hourly rate => show(offstreet, max(tariff_1hr))
  blue badge bays per town in 2024 => show(offstreet[year == 2024], sum(spaces_disabled), by(town))
  tickets sold each year => show(offstreet, sum(tickets_issued), by(year))
  best ranked lot in 2021 => show(bottom(offstreet[year == 2021], income_rank))
  best position Kiln Street ever reached => show(offstreet[site == "Kiln Street"], min(income_rank))
  how full do the underground ones get at peak, on average => show(offstreet[structure == "underground"], mean(occ_peak_pct))
  long stay, cameras, open all night, 2024 => show(offstreet[stay_type == "LONG", cctv, open_24h, year == 2024])
  what did it cost to operate everything in 2022 => show(offstreet[year == 2022], sum(running_cost))
  how many lots had no CCTV in 2023 => show(offstreet[not cctv, year == 2023], count(offstreet))
  electric charging bays by year => show(offstreet, sum(spaces_ev), by(year))
  which town is most profitable overall => show(top(town, sum(net_surplus)))
  how many years was Wool Hall in the red => show(offstreet[site == "Wool Hall", net_surplus < 0], count(offstreet))
  emptiest on average in 2023 => show(bottom(offstreet[year == 2023], occ_avg_pct))
  season permits at Station Forecourt over the years => show(offstreet[site == "Station Forecourt"], year, permits)
  short and long stay counts per town for 2024 => show(offstreet[year == 2024], count(offstreet), by(stay_type), by(town))
  revenue growth 2021 to 2024 in % => show(offstreet, growth(sum(income), year == 2021, year == 2024))
  was Bellgate open round the clock in 2022 => whether(offstreet[site == "Bellgate Multi-Storey", open_24h, year == 2022])
  names of the multi storeys => show(site[structure == "multi_storey"])
  2024 earnings per space for each => show(offstreet[year == 2024], label, income / spaces_total)
  over 500 spaces and under $2 an hour in 2023 => show(offstreet[spaces_total > 500, tariff_1hr < 2, year == 2023])
  average day rate by construction type => show(offstreet, mean(tariff_day), by(structure))
  largest garage in each town in 2024 => show(top(offstreet[year == 2024], spaces_total), by(town))
  who ranked in the top 3 for 2022, rank 3 or better => show(offstreet[year == 2022, income_rank <= 3])
  Eastcliff 2021 all figures => show(offstreet[site == "Eastcliff Promenade", year == 2021], everything)
  most tickets in one year => show(offstreet, max(tickets_issued))
  which year was best for revenue => show(top(year, sum(income)))
  how much has Drapers brought in altogether => show(offstreet[site == "Drapers Yard"], sum(income))
  2023 sites where costs exceeded income => show(offstreet[year == 2023, running_cost > income])
  any with zero disabled bays => whether(offstreet[spaces_disabled == 0])
  sort 2024 by capacity, largest first => show(offstreet[year == 2024], desc(spaces_total))
  each town's slice of 2023 income => show(offstreet[year == 2023], part(sum(income)), by(town))
  mean hourly price per year => show(offstreet, mean(tariff_1hr), by(year))
  which site is dearest to run on average => show(top(site, mean(running_cost)))
  how many hit over 90% at their busiest in 2024 => show(offstreet[occ_peak_pct > 90, year == 2024], count(offstreet))
  sites with combined surplus over 500k => show(site[sum(net_surplus) > 500000])
  total capacity of surface lots in the latest year => show(offstreet[structure == "surface", latest(year)], sum(spaces_total))
  what towns are included => show(town)
  Friary or Tannery, which sold more tickets in 2022 => show(top(offstreet[site in ["Friary Lane", "Tannery Row"], year == 2022], tickets_issued))
  median takings for short stay => show(offstreet[stay_type == "SHORT"], median(income))
  percentage with cameras in 2021 => show(offstreet[year == 2021], share(count(offstreet), cctv))
  permit holders in Sedgeby 2023 => show(offstreet[town == "Sedgeby", year == 2023], sum(permits))
  income and costs for Maltings in 2024 => show(offstreet[site == "Maltings Arcade", year == 2024], income, running_cost)
  three with the fewest EV bays in 2022 => show(bottom(offstreet[year == 2022], spaces_ev, 3))
  motorcycle bays at Ropewalk => lacks("motorcycle")
  price of a permit at Kiln Street => lacks("price of a permit")
  height limit of the multi storeys => lacks("height limit")
  which car park had the most break-ins => lacks("break-ins")
  weekly tariff at Granary Wharf => lacks("weekly")
  long stay sites with toilets => lacks("toilets")
  how many attendants work in Aldwick => lacks("attendants")
  average length of stay in minutes in 2023 => lacks("length of stay in minutes")
