tables:
  budget_vs_actual:
    Fiscal Year: {each: [2022, 2023, 2024, 2025]}
    Department: {each: [Production, Front of House, Marketing, Education, Facilities]}
    Account: {each: [Salaries, Contractors, Materials, Travel, Insurance]}
    Budget Holder: {by: Department, keys: [Production, Front of House, Marketing, Education, Facilities], values: [Iris Penn, Noel Garvey, Sunita Rao, Sunita Rao, Walt Ekberg]}
    Cost Type: {by: Account, keys: [Salaries, Contractors, Materials, Travel, Insurance], values: [Fixed, Variable, Variable, Variable, Fixed]}
    Budget: 2000..90000
    Forecast: 2000..95000 ?
    Actual: 1500..99000
    Signed Off: [Y, N]
headings:
  Fiscal Year: [Year, FY]
  Department: [Cost Centre, dept]
  Account: [Expense Category, gl_acct]
  Budget Holder: [Manager, resp]
  Budget: [Planned, bud_amt]
  Forecast: [Projected, fcst]
  Actual: [Spent, act_amt]
  Signed Off: [Approved, appr]
questions: |
  total budget for 2025 => show(budget_vs_actual[fiscal_year == 2025], sum(budget))
  what did we really spend in 2024 => show(budget_vs_actual[fiscal_year == 2024], sum(actual))
  budget vs actual by department => show(budget_vs_actual, sum(budget), sum(actual), by(department))
  which lines are over budget => show(budget_vs_actual[actual > budget])
  how many lines came in under budget in FY2023 => show(budget_vs_actual[actual < budget, fiscal_year == 2023], count(budget_vs_actual))
  which departments overspent in 2024 => show(department[fiscal_year == 2024, sum(actual) > sum(budget)])
  actual minus budget for each account => show(budget_vs_actual, sum(actual - budget), by(account))
  which team has the largest overspend => show(top(department, sum(actual - budget)))
  how much does Education have left for 2025 => show(budget_vs_actual[department == "Education", fiscal_year == 2025], sum(budget - actual))
  what percent of its budget has Marketing used => show(budget_vs_actual[department == "Marketing"], percent(sum(actual), sum(budget)))
  budget utilisation % per year => show(budget_vs_actual, percent(sum(actual), sum(budget)), by(fiscal_year))
  did we stay within budget in 2022 => whether(budget_vs_actual[fiscal_year == 2022], sum(actual) <= sum(budget))
  what was planned for Production materials in 2024 => show(budget_vs_actual[department == "Production", account == "Materials", fiscal_year == 2024], budget)
  Facilities insurance 2023 actual => show(budget_vs_actual[department == "Facilities", account == "Insurance", fiscal_year == 2023], actual)
  what are we projecting for travel in 2025 => show(budget_vs_actual[account == "Travel", fiscal_year == 2025], sum(forecast))
  who's responsible for Front of House => show(budget_holder[department == "Front of House"])
  which departments does Sunita Rao look after => show(department[budget_holder == "Sunita Rao"])
  who controls the biggest budget => show(top(budget_holder, sum(budget)))
  what do we spend the most on => show(top(account, sum(actual)))
  cheapest department to run => show(bottom(department, sum(actual)))
  wage bill by year => show(budget_vs_actual[account == "Salaries"], sum(actual), by(fiscal_year))
  salaries as a share of all spending => show(budget_vs_actual, share(sum(actual), account == "Salaries"))
  how is the 2025 budget divided among departments, in percent => show(budget_vs_actual[fiscal_year == 2025], part(sum(budget)), by(department))
  fixed to variable spend ratio => show(budget_vs_actual, ratio(sum(actual), cost_type == "Fixed", cost_type == "Variable"))
  which accounts count as fixed costs => show(account[cost_type == "Fixed"])
  by what percentage did contractor spend grow from 2022 to 2024 => show(budget_vs_actual[account == "Contractors"], growth(sum(actual), fiscal_year == 2022, fiscal_year == 2024))
  budget change 2024 to 2025 per department => show(budget_vs_actual, rise(sum(budget), fiscal_year == 2024, fiscal_year == 2025), by(department))
  which department got the deepest budget cut between 2023 and 2024 => show(bottom(department, rise(sum(budget), fiscal_year == 2023, fiscal_year == 2024)))
  does Production spend more than Marketing => whether(budget_vs_actual, sum(actual, department == "Production") > sum(actual, department == "Marketing"))
  how much more was allocated to materials than to travel => show(budget_vs_actual, excess(sum(budget), account == "Materials", account == "Travel"))
  lines without a forecast => show(budget_vs_actual[missing(forecast)])
  where is the forecast above the budget in 2025 => show(budget_vs_actual[forecast > budget, fiscal_year == 2025])
  how many lines are still awaiting sign-off => show(budget_vs_actual[not signed_off], count(budget_vs_actual))
  has Iris Penn got anything not signed off => whether(budget_vs_actual[budget_holder == "Iris Penn", not signed_off])
  five worst overruns - department, account and year => show(top(budget_vs_actual, actual - budget, 5), department, account, fiscal_year)
  items more than 20k over budget => show(budget_vs_actual[actual - budget > 20000])
  our most expensive year => show(top(fiscal_year, sum(actual)))
  average annual spend => show(budget_vs_actual, per(mean(sum(actual)), fiscal_year))
  total budget in the latest year => show(budget_vs_actual[latest(fiscal_year)], sum(budget))
  each department's largest expense account in 2024 => show(top(account[fiscal_year == 2024], sum(actual)), by(department))
  share of lines over budget for each budget holder => show(budget_vs_actual, share(count(budget_vs_actual), actual > budget), by(budget_holder))
  which years are covered => show(fiscal_year)
  how many cost centres are there => show(budget_vs_actual, count(department))
  spending from 2023 onwards other than salaries => show(budget_vs_actual[fiscal_year >= 2023, account != "Salaries"], sum(actual))
  rank accounts by 2025 budget => show(budget_vs_actual[fiscal_year == 2025], sum(budget), by(account), desc(sum(budget)))
  planned, forecast and spent totals for Walt Ekberg => show(budget_vs_actual[budget_holder == "Walt Ekberg"], sum(budget), sum(forecast), sum(actual))
  departments that spent over 250k in 2023 => show(department[fiscal_year == 2023, sum(actual) > 250000])
  mean budget per line => show(budget_vs_actual, mean(budget))
  largest single budget line => show(top(budget_vs_actual, budget))
  in which year did Education spend least on travel => show(bottom(fiscal_year[department == "Education", account == "Travel"], sum(actual)))
  this year's actuals => show(budget_vs_actual[fiscal_year == "this year"], sum(actual))
  on average how far above forecast are actuals => show(budget_vs_actual, mean(actual - forecast))
  signed off variable spend for 2022 to 2024 by department => show(budget_vs_actual[signed_off, cost_type == "Variable", between(fiscal_year, 2022, 2024)], sum(actual), by(department))
  ticket revenue in 2024 => lacks("ticket revenue")
  what's the IT department's budget => lacks("IT")
  headcount in Production => lacks("headcount")
  Marketing spend by month => lacks("month")
  which vendor did we pay most for materials => lacks("vendor")
  how much did Facilities spend on electricity in 2023 => lacks("electricity")
  what expense categories does the budget have => show(account)
