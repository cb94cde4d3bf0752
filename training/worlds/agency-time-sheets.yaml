tables:
  clients:
    Client ID: id
    Client Name: {each: [Norvane Foods, Pellam Bank, Oakhurst Trust, Zentra Mobile, Kilbride Motors, Lumo Health]}
    Sector: [Retail, Banking, Charity, Telecoms]
  projects:
    Project Code: id P-
    Project Name: {each: [Bluebird, Keystone, Lantern, Meridian, Orchard, Redwood, Tidewater, Vantage, Wren]}
    Client ID: -> clients
    Budget (GBP): 5000..150000
    Deadline: 2024-06-01..2026-03-31
    Stage: [Active, On Hold, Completed]
    Fixed Price: [Yes, No]
  consultants:
    Consultant ID: id
    Name: {each: [Alma Reyes, Finn Doherty, Kavya Rune, Marek Stoll, Tess Oyelaran, Will Garnet, Zoe Halloran]}
    Grade: [Junior, Senior, Principal]
    Hourly Rate: 45..220
  time entries:
    rows: 300
    Entry ID: id
    Consultant ID: -> consultants
    Project Code: -> projects
    Work Date: 2024-01-01..2025-06-17
    Hours: 0.5..9.0
    Activity: [Design, Development, Meetings, Testing, Travel]
    Billable: [Y, N]
    Expenses: 0.00..180.00 ?
headings:
  Sector: [Industry, Ind]
  Budget (GBP): [Contract Value (GBP), Bud]
  Deadline: [Due Date, Due Dt]
  Stage: [Status, St]
  Grade: [Seniority, Lvl]
  Hourly Rate: [Charge per Hour, Rate Hr]
  Work Date: [Day, Dt]
  Hours: [Time Spent (h), Hrs]
  Activity: [Task Type, Act]
  Billable: [Chargeable, Bill Flg]
  Expenses: [Out of Pocket, Exp Amt]
questions: |
  hours logged last week => show(time_entry[work_date == "last week"], sum(hours))
  which projects are on hold => show(project[stage == "On Hold"])
  When is Keystone due? => show(project[project_name == "Keystone"], deadline)
  who is Lantern for => show(client[project_name == "Lantern"])
  What do we bill Alma Reyes out at? => show(consultant[name == "Alma Reyes"], hourly_rate)
  how many juniors have we got => show(consultant[grade == "Junior"], count(consultant))
  biggest project by budget => show(top(project, budget_gbp))
  time by activity => show(time_entry, sum(hours), by(activity))
  most expensive consultant => show(top(consultant, hourly_rate))
  our charity clients => show(client[sector == "Charity"])
  combined budget of the active jobs => show(project[stage == "Active"], sum(budget_gbp))
  is Meridian fixed price => whether(project[project_name == "Meridian", fixed_price])
  sort projects by due date => show(project, asc(deadline))
  how many timesheet lines are there => show(time_entry, count(time_entry))
  average rate per grade => show(consultant, mean(hourly_rate), by(grade))
  What industries do our clients come from? => show(sector)
  anything due next month => whether(project[deadline == "next month"])
  entries longer than 8 hours => show(time_entry[hours > 8])
  total expenses 2024 => show(time_entry[work_date == 2024], sum(expenses))
  all details for project Wren => show(project[project_name == "Wren"], everything)
  how long have we spent on Bluebird so far => show(time_entry[project_name == "Bluebird"], sum(hours))
  who has worked on Orchard => show(consultant[project_name == "Orchard"])
  What was Finn Doherty working on in May 2025? => show(project[name == "Finn Doherty", work_date == "May 2025"])
  billable hrs per client => show(time_entry[billable], sum(hours), by(client))
  which customer eats up most of our time => show(top(client, sum(hours)))
  who put in the most hours in Q1 2025 => show(top(consultant, sum(hours, work_date == "Q1 2025")))
  projects with no time booked to them => show(project[not time_entry])
  clients that have more than one project with us => show(client[count(project) > 1])
  who's never done any work for Pellam Bank => show(consultant[not project[client_name == "Pellam Bank"]])
  people who worked on both Redwood and Vantage => show(consultant[project_name == "Redwood", also(project_name == "Vantage")])
  what percentage of our hours can be charged to clients => show(time_entry, share(sum(hours), billable))
  did anyone work at the weekend => whether(time_entry[work_date == "weekend"])
  number of people on each project => show(project, label, count(consultant))
  When did Tess Oyelaran last fill in her timesheet? => show(time_entry[name == "Tess Oyelaran"], max(work_date))
  how much time do seniors waste in meetings => show(time_entry[grade == "Senior", activity == "Meetings"], sum(hours))
  hours times rate, totalled for each project => show(time_entry, sum(hours * hourly_rate), by(project))
  Marek Stoll hours month by month => show(time_entry[name == "Marek Stoll"], sum(hours), by(year_month(work_date)))
  jobs that have gone past 150 hours => show(project[sum(hours) > 150])
  non billable time per person, most first => show(time_entry[not billable], sum(hours), by(consultant), desc(sum(hours)))
  who charges more than Will Garnet => show(consultant[hourly_rate > of(hourly_rate, "Will Garnet")])
  how many different clients has Kavya Rune worked for => show(client[name == "Kavya Rune"], count(client))
  travel expenses for banking clients => show(time_entry[activity == "Travel", sector == "Banking"], sum(expenses))
  unfinished projects with a deadline before 2025 => show(project[stage != "Completed", deadline < 2025])
  For each project, who logged the most time? => show(top(consultant, sum(hours)), by(project))
  billable share of hours for each consultant this year => show(time_entry[work_date == "this year"], share(sum(hours), billable), by(consultant))
  ratio of development to testing hours on Tidewater => show(time_entry[project_name == "Tidewater"], ratio(sum(hours), activity == "Development", activity == "Testing"))
  who has been on every project => show(consultant[every(project)])
  on average how many hours does a project take => show(project, per(mean(sum(hours)), project))
  I need hours broken down by client and grade for 2024 => show(time_entry[work_date == 2024], sum(hours), by(client), by(grade))
  who didn't log anything last month => show(consultant[not time_entry[work_date == "last month"]])
  other projects for the same client as Keystone => show(project[same(client, "Keystone")])
  fixed-price projects over 50k that a principal has worked on => show(project[fixed_price, budget_gbp > 50000, grade == "Principal"])
  how did hours change between Q1 2024 and Q1 2025 => show(time_entry, rise(sum(hours), work_date == "Q1 2024", work_date == "Q1 2025"))
  which weekday do we log the fewest hours => show(bottom(weekday(work_date), sum(hours)))
  which invoices are unpaid => lacks("invoices are unpaid")
  What is Zoe Halloran's salary? => lacks("salary")
  hours on project Falcon => lacks("Falcon")
  active projects rated high risk => lacks("rated high risk")
  how many milestones does Orchard have => lacks("milestones")
  time spent on training by juniors => lacks("training")
