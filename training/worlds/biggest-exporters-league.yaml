tables:
  top300:
    company: {each: [Arden Steelworks, Belmora Foods, Cindral Pharma, Dovetail Freight, Elkhorn Timber, Fennick Marine, Galena Chemicals, Hallam Textiles, Ivora Optics, Juno Brewing, Kestrel Aero, Lumen Cables]}
    year: {each: [2020, 2021, 2022, 2023, 2024]}
    rank: 1..300
    prevrank: 1..300 ?
    category: {by: company, values: [Trading companies, Food_Drink, Oil & gas operations, Health_Care, Capital goods]}
    hq: {by: company, values: [Sweden, Germany, Japan, Brazil, Canada]}
    turnover: 200..9000
    exportsales: 50..4000
    netincome: -400..900
    totalassets: 300..20000
    mktcap: 100..30000
    emps: 300..60000
    listed: [1, 0]
    ceo_female: [yes, no]
headings:
  category: [sector, ind_grp]
  hq: [country, hq_ctry]
  turnover: [revenue, rev_m]
  netincome: [profits, net_inc]
  mktcap: [marketcapitalisation, mcap]
  emps: [employees, fte]
questions: |
  how many different firms appear => show(top_300, count(company))
  how many companies made the list in 2023 => show(top_300[year == 2023], count(top_300))
  who lost money in 2022 => show(top_300[netincome < 0, year == 2022])
  what was the biggest loss => show(top_300, min(netincome))
  which business had the biggest loss in 2020 => show(bottom(top_300[year == 2020], netincome))
  top 5 firms by total revenue over all years => show(top(company, sum(turnover), 5))
  who had the highest sales in 2021 => show(top(top_300[year == 2021], turnover))
  best ranked company in 2024 => show(bottom(top_300[year == 2024], rank))
  what's the best position Juno has ever reached => show(top_300[company == "Juno Brewing"], min(rank))
  where did Kestrel place in 2022 => show(top_300[company == "Kestrel Aero", year == 2022], rank)
  how many people worked at Belmora in 2023 => show(top_300[company == "Belmora Foods", year == 2023], emps)
  total profit by industry 2024 => show(top_300[year == 2024], sum(netincome), by(category))
  which country has the most businesses => show(top(hq, count(company)))
  Swedish firms => show(company[hq == "Sweden"])
  most valuable corporation in the latest year => show(top(top_300[latest(year)], mktcap))
  how much did Arden sell abroad altogether => show(top_300[company == "Arden Steelworks"], sum(exportsales))
  who climbed the table in 2023 => show(top_300[rank < prevrank, year == 2023])
  largest workforce on record, number only => show(top_300, max(emps))
  biggest employer 2020 => show(top(top_300[year == 2020], emps))
  firms run by a woman in 2024 => show(top_300[ceo_female, year == 2024])
  publicly traded German companies profitable in 2021 => show(top_300[listed, hq == "Germany", netincome > 0, year == 2021])
  Lumen's revenue year by year => show(top_300[company == "Lumen Cables"], sum(turnover), by(year))
  how many times did Fennick end up in the red => show(top_300[company == "Fennick Marine", netincome < 0], count(top_300))
  avg headcount in oil and gas => show(top_300[category == "Oil & gas operations"], mean(emps))
  what sectors are there => show(category)
  2024 count by country and sector => show(top_300[year == 2024], count(top_300), by(hq), by(category))
  by what percent did combined exports grow from 2020 to 2024 => show(top_300, growth(sum(exportsales), year == 2020, year == 2024))
  revenue per employee for each firm in 2022 => show(top_300[year == 2022], label, turnover / emps)
  who had the best profit margin in 2023 => show(top(top_300[year == 2023], netincome / turnover))
  was Hallam profitable in 2021 => whether(top_300[company == "Hallam Textiles", netincome > 0, year == 2021])
  who made the top 50 in 2022, going by rank => show(top_300[rank <= 50, year == 2022])
  which company has earned the most overall => show(top(company, sum(netincome)))
  most a food and drink maker ever earned in a year => show(top_300[category == "Food_Drink"], max(netincome))
  each country's slice of 2023 turnover => show(top_300[year == 2023], part(sum(turnover)), by(hq))
  leader by assets for each year => show(top(top_300, totalassets), by(year))
  what industry is Galena in => show(category[company == "Galena Chemicals"])
  median market value of healthcare businesses => show(top_300[category == "Health_Care"], median(mktcap))
  how many 2024 entrants are privately held => show(top_300[year == 2024, not listed], count(top_300))
  companies averaging more than 30000 staff => show(company[mean(emps) > 30000])
  order the 2021 firms by exports, high to low => show(top_300[year == 2021], desc(exportsales))
  lowest placed Japanese entry of 2023 => show(top(top_300[hq == "Japan", year == 2023], rank))
  rows with no prior ranking => show(top_300[missing(prevrank)])
  what % of entries were loss making => show(top_300, share(count(top_300), netincome < 0))
  which year was the most profitable in total => show(top(year, sum(netincome)))
  Ivora sales and earnings 2024 => show(top_300[company == "Ivora Optics", year == 2024], turnover, netincome)
  how many trading companies were there in 2020 => show(top_300[category == "Trading companies", year == 2020], count(top_300))
  who was worth more in 2022, Elkhorn or Dovetail => show(top(top_300[year == 2022, company in ["Elkhorn Timber", "Dovetail Freight"]], mktcap))
  average rank per company, best first => show(top_300, mean(rank), by(company), asc(mean(rank)))
  total jobs at Canadian firms in 2024 => show(top_300[hq == "Canada", year == 2024], sum(emps))
  number of loss-makers each year => show(top_300[netincome < 0], count(top_300), by(year))
  how much did Cindral's staff change from 2021 to 2023 => show(top_300[company == "Cindral Pharma"], rise(sum(emps), year == 2021, year == 2023))
  combined assets, 2022 => show(top_300[year == 2022], sum(totalassets))
  who is the CEO of Juno => lacks("CEO")
  which firm has the most debt => lacks("debt")
  how many banks were ranked in 2023 => lacks("banks")
  total imports by country => lacks("imports")
  Kestrel's share price in 2024 => lacks("share price")
  average wage at German companies => lacks("wage")
  firms founded before 1950 that lost money => lacks("founded before 1950")
  which city has the most headquarters => lacks("city")
