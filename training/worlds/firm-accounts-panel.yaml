tables:
  filings:
    company: {each: [Norvane, Quillon Foods, Brightaxle, Tessaro, Helmwick, Ostrel Pharma, Kavira, Dunlin Steel, Palefox]}
    fiscal_year: {each: [2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024]}
    industry: {by: company, values: [retail, manufacturing, software, healthcare]}
    hq_country: {by: company, values: [Germany, France, Sweden, Italy]}
    revenue: 2000000..900000000
    net_income: -30000000..90000000
    tax_paid: 0..20000000
    n_employees: 40..22000
    ceo_pay: 150000..6000000 ?
    rd_spend: 0..50000000
    auditor: [Crane Lowe, Pellam, Voight Rees]
headings:
  industry: [sector, ind]
  hq_country: [based in, ctry]
  revenue: [turnover, rev]
  net_income: [profit, net_inc]
  tax_paid: [corporation tax, tax]
  n_employees: [headcount, emp]
  ceo_pay: [chief executive salary, ceo_comp]
  rd_spend: [research spending, RnD]
questions: |
  What was Norvane's turnover in 2022? => show(filing[company == "Norvane", fiscal_year == 2022], revenue)
  how much profit did Tessaro make in 2019 => show(filing[company == "Tessaro", fiscal_year == 2019], net_income)
  how many people worked at Dunlin Steel in 2024 => show(filing[company == "Dunlin Steel", fiscal_year == 2024], n_employees)
  what did the boss of Kavira take home in 2023 => show(filing[company == "Kavira", fiscal_year == 2023], ceo_pay)
  who signed off Helmwick's books in 2020 => show(filing[company == "Helmwick", fiscal_year == 2020], auditor)
  how much tax has Palefox paid over all these years => show(filing[company == "Palefox"], sum(tax_paid))
  how many firms are in here => show(filing, count(company))
  what line of business is Brightaxle in => show(industry[company == "Brightaxle"])
  list the French companies => show(company[hq_country == "France"])
  who had the highest sales in 2023 => show(top(company[fiscal_year == 2023], sum(revenue)))
  largest employer 2021 => show(top(company[fiscal_year == 2021], sum(n_employees)))
  3 most profitable businesses since 2020 => show(top(company[fiscal_year >= 2020], sum(net_income), 3))
  Quillon Foods' best year for earnings => show(top(fiscal_year[company == "Quillon Foods"], sum(net_income)))
  which sector invests most in research => show(top(industry, sum(rd_spend)))
  who lost money in 2020 => show(company[net_income < 0, fiscal_year == 2020])
  how many years was Norvane in the red => show(filing[company == "Norvane", net_income < 0], count(fiscal_year))
  has Ostrel Pharma ever made a loss => whether(filing[company == "Ostrel Pharma", net_income < 0])
  firms that were profitable every single year => show(company[min(net_income) > 0])
  Tessaro headcount by year => show(filing[company == "Tessaro"], sum(n_employees), by(fiscal_year))
  tax take per country in 2022 => show(filing[fiscal_year == 2022], sum(tax_paid), by(hq_country))
  average chief executive pay each year => show(filing, mean(ceo_pay), by(fiscal_year))
  how fast did Kavira's sales grow from 2018 to 2024 => show(filing[company == "Kavira"], growth(sum(revenue), fiscal_year == 2018, fiscal_year == 2024))
  who created the most jobs between 2019 and 2023 => show(top(company, rise(sum(n_employees), fiscal_year == 2019, fiscal_year == 2023)))
  who shed the most staff from 2019 to 2021 => show(bottom(company, rise(sum(n_employees), fiscal_year == 2019, fiscal_year == 2021)))
  top two for revenue growth 2022-2023 => show(top(company, growth(sum(revenue), fiscal_year == 2022, fiscal_year == 2023), 2))
  companies where CEO pay rose from 2022 to 2023 while profit fell => show(company[sum(ceo_pay, fiscal_year == 2023) > sum(ceo_pay, fiscal_year == 2022), sum(net_income, fiscal_year == 2023) < sum(net_income, fiscal_year == 2022)])
  Helmwick's profit margin in 2021 => show(filing[company == "Helmwick", fiscal_year == 2021], percent(net_income, revenue))
  who had the most revenue per employee in 2024 => show(top(company[fiscal_year == 2024], sum(revenue) / sum(n_employees)))
  R&D as % of sales by industry => show(filing, percent(sum(rd_spend), sum(revenue)), by(industry))
  filings where the boss got more than the taxman => show(filing[ceo_pay > tax_paid])
  did Palefox pay more tax than Norvane in 2023 => whether(filing[fiscal_year == 2023], sum(tax_paid, company == "Palefox") > sum(tax_paid, company == "Norvane"))
  Brightaxle vs Dunlin Steel revenue 2019 => show(filing[company in ["Brightaxle", "Dunlin Steel"], fiscal_year == 2019], sum(revenue), by(company))
  how many more staff did Kavira have than Tessaro in 2022 => show(filing[fiscal_year == 2022], excess(sum(n_employees), company == "Kavira", company == "Tessaro"))
  what share of 2024 turnover belongs to Quillon Foods => show(filing[fiscal_year == 2024], share(sum(revenue), company == "Quillon Foods"))
  biggest pay packet ever - which company and year => show(top(filing, ceo_pay), company, fiscal_year)
  biggest loss on record => show(filing, min(net_income))
  who turned over more than 500 million in 2018 => show(company[revenue > 500000000, fiscal_year == 2018])
  loss-making firms that still paid their CEO over 3m => show(company[net_income < 0, ceo_pay > 3000000])
  which auditor handled the most accounts => show(top(auditor, count(filing)))
  how many different auditors has Norvane used => show(filing[company == "Norvane"], count(auditor))
  who has been audited by both Pellam and Crane Lowe => show(company[auditor == "Pellam", also(auditor == "Crane Lowe")])
  who didn't disclose executive pay in 2021 => show(company[missing(ceo_pay), fiscal_year == 2021])
  most profitable firm of each year => show(top(company, sum(net_income)), by(fiscal_year))
  latest sales and profit for Ostrel Pharma => show(filing[latest(fiscal_year), company == "Ostrel Pharma"], revenue, net_income)
  rank companies by total research budget => show(filing, sum(rd_spend), by(company), desc(sum(rd_spend)))
  what percent of filings show a loss => show(filing, share(count(filing), net_income < 0))
  combined workforce in 2017 => show(filing[fiscal_year == 2017], sum(n_employees))
  median turnover 2023 => show(filing[fiscal_year == 2023], median(revenue))
  number of companies per sector => show(filing, count(company), by(industry))
  first year Helmwick had over 10000 employees => show(filing[company == "Helmwick", n_employees > 10000], min(fiscal_year))
  average total tax per company => show(filing, per(mean(sum(tax_paid)), company))
  change in profit from 2019 to 2020, by country => show(filing, rise(sum(net_income), fiscal_year == 2019, fiscal_year == 2020), by(hq_country))
  Palefox 2018 accounts in full => show(filing[company == "Palefox", fiscal_year == 2018], everything)
  in what year did the firms pay the least tax => show(bottom(fiscal_year, sum(tax_paid)))
  Norvane share price 2022 => lacks("share price")
  what's the name of Kavira's CEO => lacks("name of Kavira's CEO")
  which company had the most debt in 2023 => lacks("debt")
  Zentrix revenue 2021 => lacks("Zentrix")
  how many part-time employees did Tessaro have in 2020 => lacks("part-time")
  dividends paid by Helmwick => lacks("dividends")
