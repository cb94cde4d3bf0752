tables:
  supervisors:
    supervisor_id: id
    first: {each: [Bronwyn, Mateo, Ingrid, Kwame]}
    last: {by: first, keys: [Bronwyn, Mateo, Ingrid, Kwame], values: [Teague, Salas, Holm, Asante]}
    salary: 38000..70000
    start_date: 2013-01-01..2023-12-31
  accounts:
    account_id: id
    account_name: {each: [Redwood Insurance, Pinnacle Tower, Lakeside Clinic, Vertex Software, Granite Mutual, Beacon School, Atlas Depot, Juno Studios]}
    tier: [Enterprise, Mid-Market, Small Business]
    city: [Austin, Dallas, Denver, Phoenix]
    sq_ft: 2000..90000
    active: [1, 0]
    supervisor_id: -> supervisors
  services:
    service_id: id
    service_name: {each: [Window Washing, Carpet Shampoo, Nightly Janitorial, Floor Waxing, Deep Clean, Pressure Wash]}
    hourly_rate: 25..95
  invoices:
    rows: 180
    invoice_id: id
    account_id: -> accounts
    issue_date: 2022-01-01..2025-06-10
    due_date: issue_date + 14..45
    status: [paid, open, overdue, written off]
  invoice_lines:
    rows: 330
    invoice_line_id: id
    invoice_id: -> invoices
    service_id: -> services
    hours: 1.0..80.0
    billed: 100.00..5000.00
    labor_cost: 80.00..3200.00
headings:
  salary: [annual_pay, sal]
  tier: [segment, seg]
  sq_ft: [floor_area, sqft]
  hourly_rate: [price_per_hour, rate]
  issue_date: [invoice_date, inv_dt]
  status: [payment_state, stat]
  hours: [hours_worked, hrs]
  billed: [amount, amt]
  labor_cost: [wages, lab_cst]
questions: |
  how many live accounts do we have => show(account[active], count(account))
  which customers have we lost, the inactive ones => show(account[not active])
  what did we invoice last quarter => show(invoice_line[issue_date == "last quarter"], sum(billed))
  who pays us the most => show(top(account, sum(billed)))
  what's our biggest earner among the services => show(top(service, sum(billed)))
  what's left after labor for 2024 => show(invoice_line[issue_date == 2024], sum(billed - labor_cost))
  jobs where the crew cost more than we billed => show(invoice_line[labor_cost > billed])
  which client is most profitable after wages => show(top(account, sum(billed - labor_cost)))
  how much is overdue => show(invoice_line[status == "overdue"], sum(billed))
  who has overdue bills => show(account[status == "overdue"])
  how much did we write off each year => show(invoice_line[status == "written off"], sum(billed), by(year(issue_date)))
  what falls due this month => show(invoice[due_date == "this month"])
  open invoices that were due before 2025 => show(invoice[status == "open", due_date < 2025])
  how many bills did we send in November 2024 => show(invoice[issue_date == "November 2024"], count(invoice))
  how long do we give people to pay, on average => show(invoice, mean(days(issue_date, due_date)))
  time we put in at Pinnacle Tower this year => show(invoice_line[account_name == "Pinnacle Tower", issue_date == "this year"], sum(hours))
  what do we charge for windows => show(service[service_name == "Window Washing"], hourly_rate)
  rate card, low to high => show(service, label, hourly_rate, asc(hourly_rate))
  largest building we clean => show(top(account, sq_ft))
  how much floor space do we cover in Dallas => show(account[city == "Dallas"], sum(sq_ft))
  who's in charge of Atlas Depot => show(supervisor[account_name == "Atlas Depot"])
  sites under Kwame Asante => show(account[full_name == "Kwame Asante"])
  who has the most sites => show(top(supervisor, count(account)))
  what does Ingrid Holm make => show(supervisor[full_name == "Ingrid Holm"], salary)
  supervisors who came aboard before 2019 => show(supervisor[start_date < 2019])
  billings by supervisor, 2024 => show(invoice_line[issue_date == 2024], sum(billed), by(supervisor))
  revenue run by month => show(invoice_line, sum(billed), by(year_month(issue_date)))
  how have crew costs moved year to year => show(invoice_line, sum(labor_cost), by(year(issue_date)))
  labor as % of revenue by service => show(invoice_line, percent(sum(labor_cost), sum(billed)), by(service))
  how dependent are we on Vertex Software, as a share of revenue => show(invoice_line, share(sum(billed), account_name == "Vertex Software"))
  revenue split across tiers in percent => show(invoice_line, part(sum(billed)), by(tier))
  enterprise clients in Denver or Phoenix => show(account[tier == "Enterprise", city in ["Denver", "Phoenix"]])
  who's never had their carpets done => show(account[not service[service_name == "Carpet Shampoo"]])
  what services does Beacon School use => show(service[account_name == "Beacon School"])
  when did we last wax the floors at Juno Studios => show(invoice[service_name == "Floor Waxing", account_name == "Juno Studios"], max(issue_date))
  our 5 largest invoices => show(top(invoice, sum(billed), 5))
  average invoice size in 2023 => show(invoice_line[issue_date == 2023], per(mean(sum(billed)), invoice))
  whose spend went up most from 2023 to 2024 => show(top(account, rise(sum(billed), issue_date == 2023, issue_date == 2024)))
  was Q1 2025 better than Q4 2024 for revenue => whether(invoice_line, sum(billed, issue_date == "Q1 2025") > sum(billed, issue_date == "Q4 2024"))
  best quarter we've had => show(top(year_quarter(issue_date), sum(billed)))
  invoice count by status => show(invoice, count(invoice), by(status))
  customers with more than 5 overdue invoices => show(account[count(invoice[status == "overdue"]) > 5])
  what do we actually earn per hour worked => show(invoice_line, sum(billed) / sum(hours))
  top service by revenue for each city => show(top(service, sum(billed)), by(city))
  is Granite Mutual still active => whether(account[account_name == "Granite Mutual", active])
  how long does a deep clean usually take => show(invoice_line[service_name == "Deep Clean"], mean(hours))
  which cities do we operate in => show(city)
  buildings bigger than Lakeside Clinic => show(account[sq_ft > of(sq_ft, "Lakeside Clinic")])
  what has Redwood Insurance actually paid us => show(invoice_line[account_name == "Redwood Insurance", status == "paid"], sum(billed))
  oldest overdue invoice => show(bottom(invoice[status == "overdue"], issue_date))
  small business revenue in Austin over the last 6 months => show(invoice_line[tier == "Small Business", city == "Austin", issue_date == "last 6 months"], sum(billed))
  who do we pay above average => show(supervisor[salary > mean(salary)])
  hours and billings by service last year => show(invoice_line[issue_date == "last year"], sum(hours), sum(billed), by(service))
  how many clients did we bill in May 2025 => show(invoice[issue_date == "May 2025"], count(account))
  how many complaints did we get from Pinnacle Tower => lacks("complaints")
  whose contract expires this year => lacks("contract expires")
  revenue from snow removal => lacks("snow removal")
  what did we spend on chemicals in 2024 => lacks("chemicals")
  active accounts in Houston => lacks("Houston")
  overtime hours by supervisor => lacks("overtime")
