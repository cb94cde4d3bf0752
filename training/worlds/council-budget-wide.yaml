tables:
  services:
    Service: {each: [Libraries, Street Lighting, Road Repairs, Parks, Waste Collection, Youth Clubs, Home Care, Fostering, Swimming Pools, Homeless Shelters, Planning, School Meals, Flood Defence]}
    Department: [Environment, Social Care, Culture, Infrastructure]
    Lead Councillor: [Mara Quill, Dev Anand, Tom Ferrier, Ola Bright]
    Budget 2023: 200000..9000000
    Actual 2023: 200000..9000000
    Budget 2024: 200000..9000000
    Actual 2024: 200000..9000000
    Staff 2023: 3..300
    Staff 2024: 3..300
    Statutory: [Y, N]
    Outsourced: [Y, N]
headings:
  Department: [Directorate, dept]
  Lead Councillor: [Portfolio holder, cllr]
  Budget 2023: [Planned 2023, bud_2023]
  Actual 2023: [Spent 2023, act_2023]
  Budget 2024: [Planned 2024, bud_2024]
  Actual 2024: [Spent 2024, act_2024]
  Staff 2023: [Employees 2023, fte_2023]
  Staff 2024: [Employees 2024, fte_2024]
questions: |
  How much did the council spend on libraries in 2024? => show(service[service == "Libraries"], actual_2024)
  what was set aside for road repairs in 2023 => show(service[service == "Road Repairs"], budget_2023)
  parks budget 2024 => show(service[service == "Parks"], budget_2024)
  how many people worked in Home Care in 2023 => show(service[service == "Home Care"], staff_2023)
  total spending 2023 => show(service, sum(actual_2023))
  how big was the whole 2024 budget => show(service, sum(budget_2024))
  what cost the most in 2024 => show(top(service, actual_2024))
  three smallest allocations of 2023 => show(bottom(service, budget_2023, 3))
  who is responsible for waste collection => show(service[service == "Waste Collection"], lead_councillor)
  what does Dev Anand look after => show(service[lead_councillor == "Dev Anand"])
  which services are contracted out => show(service[outsourced])
  how many are required by law => show(service[statutory], count(service))
  is street lighting run by an outside contractor => whether(service[service == "Street Lighting", outsourced])
  what went over budget in 2024 => show(service[actual_2024 > budget_2024])
  biggest overspend of 2023 => show(top(service, actual_2023 - budget_2023))
  by how much did Fostering overshoot in 2024 => show(service[service == "Fostering"], actual_2024 - budget_2024)
  how many services underspent in 2023 => show(service[actual_2023 < budget_2023], count(service))
  which overspent in both 2023 and 2024 => show(service[actual_2023 > budget_2023, actual_2024 > budget_2024])
  did the council as a whole stay within budget in 2024 => whether(service, sum(actual_2024) <= sum(budget_2024))
  what percent of its 2024 budget did Youth Clubs use => show(service[service == "Youth Clubs"], percent(actual_2024, budget_2024))
  whose budget was cut from 2023 to 2024 => show(service[budget_2024 < budget_2023])
  which line got the largest budget increase between 2023 and 2024 => show(top(service, budget_2024 - budget_2023))
  percentage change in spending on School Meals, 2023 to 2024 => show(service[service == "School Meals"], percent(actual_2024 - actual_2023, actual_2023))
  where were the most jobs lost from 2023 to 2024 => show(top(service, staff_2023 - staff_2024))
  net change in headcount 2023-2024 => show(service, sum(staff_2024 - staff_2023))
  spending by year => show(yearly_figure, sum(actual), by(year))
  in which year did Swimming Pools get the bigger budget => show(top(year[service == "Swimming Pools"], sum(budget)))
  Social Care staffing per year => show(yearly_figure[department == "Social Care"], sum(staff), by(year))
  2024 expenditure per directorate => show(service, sum(actual_2024), by(department))
  which department employed the most in 2024 => show(top(department, sum(staff_2024)))
  which councillor controlled the most money in the 2024 budget => show(top(lead_councillor, sum(budget_2024)))
  planned vs spent by department for 2023 => show(service, sum(budget_2023), sum(actual_2023), by(department))
  departments that blew their 2024 budget => show(department[sum(actual_2024) > sum(budget_2024)])
  what share of 2024 spending goes to outsourced services => show(service, share(sum(actual_2024), outsourced))
  where does the 2023 budget go, percent by department => show(service, part(sum(budget_2023)), by(department))
  did we spend more on Parks than on Homeless Shelters in 2024 => whether(service[service == "Parks", actual_2024 > of(actual_2024, "Homeless Shelters")])
  Planning or Flood Defence, which had more staff in 2023 => show(top(service[service in ["Planning", "Flood Defence"]], staff_2023))
  how much more was budgeted for Road Repairs than Libraries in 2024 => show(service, excess(sum(budget_2024), service == "Road Repairs", service == "Libraries"))
  2024 spend per employee for each service => show(service, label, actual_2024 / staff_2024)
  anything that cost over 5 million in 2023 => show(service[actual_2023 > 5000000])
  optional, non-statutory services with fewer than 100 staff in 2024 => show(service[not statutory, staff_2024 < 100])
  Culture services ordered by 2024 spend, highest first => show(service[department == "Culture"], desc(actual_2024))
  average 2023 budget per service => show(service, mean(budget_2023))
  priciest service in each department in 2023 => show(top(service, actual_2023), by(department))
  two-year spend on Waste Collection, 2023 plus 2024 => show(service[service == "Waste Collection"], actual_2023 + actual_2024)
  services that lost staff yet spent more in 2024 than 2023 => show(service[staff_2024 < staff_2023, actual_2024 > actual_2023])
  what else falls under the same councillor as Parks => show(service[same(lead_councillor, "Parks")])
  number of services per councillor => show(service, count(service), by(lead_councillor))
  who's in charge of the service with the largest 2024 overspend => show(top(service, actual_2024 - budget_2024), lead_councillor)
  full breakdown for Flood Defence => show(service[service == "Flood Defence"], everything)
  items with an above average budget in 2024 => show(service[budget_2024 > mean(budget_2024)])
  next row after Youth Clubs => show(after("Youth Clubs"))
  what proportion of services were over budget in 2023 => show(service, share(count(service), actual_2023 > budget_2023))
  deepest percentage budget cut from 2023 to 2024 among statutory services => show(bottom(service[statutory], percent(budget_2024 - budget_2023, budget_2023)))
  libraries budget for 2021 => lacks("2021")
  how much was spent on policing in 2024 => lacks("policing")
  how much council tax was collected in 2023 => lacks("council tax")
  which party is Mara Quill in => lacks("party")
  2024 overtime spending in Home Care => lacks("overtime")
  which service gets the most complaints => lacks("complaints")
