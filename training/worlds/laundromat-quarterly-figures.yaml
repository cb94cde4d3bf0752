tables:
  figures:
    Site: {each: [Canal Street, Westgate, Mill Lane, University, Parkside]}
    Yr: {each: [2022, 2023, 2024]}
    Qtr: {each: [Q1, Q2, Q3, Q4]}
    Manager: {by: Site, keys: [Canal Street, Westgate, Mill Lane, University, Parkside], values: [Dina Roth, Amit Sule, Dina Roth, Cleo Barnes, Amit Sule]}
    Turnover (€): 14000..68000
    Target (€): 20000..60000
    Wages (€): 4000..15000
    Rent (€): 3000..9000
    Net Profit (€): -5000..24000
    No. of Customers: 900..6200
    Complaints: 0..25
    Machine Uptime %: 80.0..100.0
headings:
  Site: [Shop, loc]
  Manager: [Run By, mgr]
  Turnover (€): [Revenue (€), rev_eur]
  Target (€): [Sales Goal (€), tgt]
  Wages (€): [Staff Costs (€), payroll]
  Rent (€): [Lease (€), rnt]
  Net Profit (€): [Bottom Line (€), np]
  No. of Customers: [Footfall, n_cust]
  Complaints: [Grievances, n_compl]
  Machine Uptime %: [Availability %, up_pct]
questions: |
  revenue in 2024 => show(figure[yr == 2024], sum(turnover))
  what did Westgate take in Q3 2023 => show(figure[site == "Westgate", qtr == "Q3", yr == 2023], turnover)
  how much profit has Mill Lane made overall => show(figure[site == "Mill Lane"], sum(net_profit))
  which shop makes the most money after costs => show(top(site, sum(net_profit)))
  busiest location => show(top(site, sum(no_of_customers)))
  how many customers did we serve in 2022 => show(figure[yr == 2022], sum(no_of_customers))
  how many shops do we have => show(figure, count(site))
  who runs Parkside => show(manager[site == "Parkside"])
  Dina Roth's sites => show(site[manager == "Dina Roth"])
  sales per year => show(figure, sum(turnover), by(yr))
  Canal Street turnover by year and quarter => show(figure[site == "Canal Street"], sum(turnover), by(yr), by(qtr))
  which quarter is usually strongest for sales => show(top(qtr, mean(turnover)))
  how many times did a shop miss its target => show(figure[turnover < target], count(figure))
  which sites beat their goal for 2024 as a whole => show(site[yr == 2024, sum(turnover) > sum(target)])
  percent of target achieved by each manager => show(figure, percent(sum(turnover), sum(target)), by(manager))
  did University hit target in Q1 2024 => whether(figure[site == "University", qtr == "Q1", yr == 2024, turnover >= target])
  loss-making quarters: give the site, year and quarter => show(figure[net_profit < 0], site, yr, qtr)
  has Westgate ever lost money => whether(figure[site == "Westgate", net_profit < 0])
  net margin by site => show(figure, percent(sum(net_profit), sum(turnover)), by(site))
  staff costs as a % of revenue in 2023 => show(figure[yr == 2023], percent(sum(wages), sum(turnover)))
  wages and rent added together for 2024 => show(figure[yr == 2024], sum(wages + rent))
  where is the rent highest on average => show(top(site, mean(rent)))
  what do we pay staff at Mill Lane in a typical quarter => show(figure[site == "Mill Lane"], mean(wages))
  revenue per customer => show(figure, sum(turnover) / sum(no_of_customers))
  which branch gets moaned about most => show(top(site, sum(complaints)))
  complaints per year => show(figure, sum(complaints), by(yr))
  quarters with more than 20 complaints => show(figure[complaints > 20])
  whose machines are least reliable, by site => show(bottom(site, mean(machine_uptime)))
  average uptime 2024 => show(figure[yr == 2024], mean(machine_uptime))
  how often was availability under 85% => show(figure[machine_uptime < 85], count(figure))
  how fast did revenue grow from 2022 to 2024 => show(figure, growth(sum(turnover), yr == 2022, yr == 2024))
  in euros, how did Parkside's profit change from 2023 to 2024 => show(figure[site == "Parkside"], rise(sum(net_profit), yr == 2023, yr == 2024))
  Q1 to Q2 footfall growth in 2024 => show(figure[yr == 2024], growth(sum(no_of_customers), qtr == "Q1", qtr == "Q2"))
  which shop grew sales fastest between 2022 and 2023 => show(top(site, growth(sum(turnover), yr == 2022, yr == 2023)))
  shops with fewer customers in 2024 than in 2023 => show(site[sum(no_of_customers, yr == 2024) < sum(no_of_customers, yr == 2023)])
  University's share of group turnover => show(figure, share(sum(turnover), site == "University"))
  profit contribution of each site last year in percent => show(figure[yr == "last year"], part(sum(net_profit)), by(site))
  Canal Street versus Westgate on profit => show(figure[site in ["Canal Street", "Westgate"]], sum(net_profit), by(site))
  who brought in more revenue, Amit or Cleo => show(top(manager[manager in ["Amit Sule", "Cleo Barnes"]], sum(turnover)))
  how much more rent have we paid for Parkside than Mill Lane => show(figure, excess(sum(rent), site == "Parkside", site == "Mill Lane"))
  top earning site by turnover in each year => show(top(site, sum(turnover)), by(yr))
  best year for profit => show(top(yr, sum(net_profit)))
  record quarterly takings for one shop, how much => show(figure, max(turnover))
  where and when was our worst quarterly profit => show(bottom(figure, net_profit), site, yr, qtr)
  average yearly profit => show(figure, per(mean(sum(net_profit)), yr))
  bottom two sites by customers in 2023 => show(bottom(site[yr == 2023], sum(no_of_customers), 2))
  sites turning over more than half a million in total => show(site[sum(turnover) > 500000])
  order the shops by 2024 profit, best to worst => show(figure[yr == 2024], sum(net_profit), by(site), desc(sum(net_profit)))
  all the numbers for Westgate in Q4 2024 => show(figure[site == "Westgate", qtr == "Q4", yr == 2024], everything)
  total sales goal for the most recent year => show(figure[latest(yr)], sum(target))
  managers with more than one shop => show(manager[count(site) > 1])
  what percentage of quarters were profitable => show(figure, share(count(figure), net_profit > 0))
  fourth quarter revenue since 2023, not counting University => show(figure[qtr == "Q4", yr >= 2023, site != "University"], sum(turnover))
  water bill for Canal Street => lacks("water bill")
  how many dryers does Parkside have => lacks("dryers")
  turnover at Riverside in 2023 => lacks("Riverside")
  when did Mill Lane open => lacks("open")
  profit per square metre by site => lacks("square metre")
  how many employees work for Cleo Barnes => lacks("employees")
  who are the managers => show(manager)
