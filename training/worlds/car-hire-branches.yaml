tables:
  branches:
    branch_id: id
    branch_name: {each: [Cork, Galway, Dublin, Limerick, Sligo]}
    n_staff: 2..18
  cars:
    rows: 25
    reg: id KX
    make: [Toyota, Skoda, Ford, Kia, Renault]
    size: [S, M, L]
    fuel: [petrol, diesel, electric, hybrid]
    automatic: [Y, N]
    model_year: 2017..2025
    odometer_km: 2000..160000
    day_rate: 25..130
  drivers:
    driver_id: id
    name: {each: [Orla Penn, Stefan Mraz, Joy Adeyo, Hal Winter, Carmen Ruel, Niall Stott, Amy Zhao, Boris Keane]}
    age: 21..78
    licence_country: [Ireland, USA, UK, Poland]
  rentals:
    rows: 200
    agreement_no: id RA-
    driver_id: -> drivers
    reg: -> cars
    pickup_branch: -> branches
    dropoff_branch: -> branches
    date_out: 2023-01-01..2025-06-10
    date_back: date_out + 1..21 ?
    km_driven: 20..2500
    charge: 30.00..1500.00
    damaged: [yes, no]
headings:
  make: [manufacturer, mfr]
  fuel: [engine type, fl]
  odometer_km: [mileage (km), odo_km]
  day_rate: [price per day, ppd]
  date_out: [collected, dt_from]
  date_back: [returned, dt_to]
  km_driven: [distance (km), dist_km]
  charge: [invoice total, amt]
  damaged: [damage reported, dmg]
questions: |
  how big is the fleet => show(car, count(car))
  electric cars => show(car[fuel == "electric"])
  what's KX1003 cost per day => show(car[reg == "KX1003"], day_rate)
  Which vehicle has the most on the clock? => show(top(car, odometer_km))
  how many automatics => show(car[automatic], count(car))
  hires not brought back yet => show(rental[missing(date_back)])
  customers under 25 => show(driver[age < 25])
  how many people work at Galway => show(branch[branch_name == "Galway"], n_staff)
  fleet by manufacturer => show(car, count(car), by(make))
  turnover last year => show(rental[date_out == "last year"], sum(charge))
  cheapest large car => show(bottom(car[size == "L"], day_rate))
  Do we have a manual Skoda? => whether(car[not automatic, make == "Skoda"])
  how old is Hal Winter => show(driver[name == "Hal Winter"], age)
  oldest cars we own => show(bottom(car, model_year))
  how many came back damaged => show(rental[damaged], count(rental))
  average distance driven per hire => show(rental, mean(km_driven))
  who holds a Polish licence => show(driver[licence_country == "Poland"])
  pull up RA-1020 => show(rental[agreement_no == "RA-1020"], everything)
  what makes do we carry => show(make)
  rentals that cost over 1000 => show(rental[charge > 1000])
  how many hires started in Cork => show(rental[pickup_branch("Cork")], count(rental))
  rentals left at Dublin last month => show(rental[dropoff_branch("Dublin"), date_back == "last month"])
  picked up in Limerick and returned to Galway, how many => show(rental[pickup_branch("Limerick"), dropoff_branch("Galway")], count(rental))
  where was RA-1033 dropped off => show(dropoff_branch.of("RA-1033"))
  income by pick-up location => show(rental, sum(charge), by(pickup_branch))
  which branch gets the most returns => show(top(branch, count(~dropoff_branch)))
  how many were returned to a different branch than they were collected from => show(rental[dropoff_branch_id != pickup_branch_id], count(rental))
  branches where nobody has ever collected a car => show(branch[not ~pickup_branch])
  cars that have never gone out => show(car[not rental])
  who has hired both a Toyota and a Ford => show(driver[make == "Toyota", also(make == "Ford")])
  How long do people keep a car on average? => show(rental, mean(days(date_out, date_back)))
  which car has earned us most => show(top(car, sum(charge)))
  drivers with a clean record, no damage ever => show(driver[not rental[damaged]])
  damage rate by licence country => show(rental, share(count(rental), damaged), by(licence_country))
  total km Amy Zhao has driven => show(rental[name == "Amy Zhao"], sum(km_driven))
  who's driven KX1010 => show(driver[reg == "KX1010"])
  number of hires for each size of car in 2024 => show(rental[date_out == 2024], count(rental), by(size))
  diesels from before 2020 with over 100,000 km on them => show(car[fuel == "diesel", model_year < 2020, odometer_km > 100000])
  where does Orla Penn pick her cars up => show(pickup_branch.of(rental[name == "Orla Penn"]))
  hires longer than 14 days => show(rental[days(date_out, date_back) > 14])
  vehicles rented fewer than 5 times => show(car[count(rental) < 5])
  what fraction of the fleet is hybrid or electric => show(car, share(count(car), fuel in ["hybrid", "electric"]))
  top 5 customers by number of rentals => show(top(driver, count(rental), 5))
  When did KX1007 last go out? => show(rental[reg == "KX1007"], max(date_out))
  count of trips for every pickup and dropoff pair => show(rental, count(rental), by(pickup_branch), by(dropoff_branch))
  most hired make at each collection branch => show(top(make, count(rental)), by(pickup_branch))
  What did Americans over 50 spend on automatics? => show(rental[licence_country == "USA", age > 50, automatic], sum(charge))
  who has collected from Cork and from Dublin too => show(driver[pickup_branch("Cork"), also(pickup_branch("Dublin"))])
  of the cars collected in Galway, what percent end up in Cork => show(rental[pickup_branch("Galway")], share(count(rental), dropoff_branch("Cork")))
  gap in average daily rate between small and large cars => show(car, gap(mean(day_rate), size == "S", size == "L"))
  average monthly takings from Kias in 2024 => show(rental[make == "Kia", date_out == 2024], per(mean(sum(charge)), year_month(date_out)))
  Renaults that haven't been hired this year => show(car[make == "Renault", not rental[date_out == "this year"]])
  the hire with the highest charge per km => show(top(rental, charge / km_driven))
  did we make more in 2024 than 2023 => whether(rental, sum(charge, date_out == 2024) > sum(charge, date_out == 2023))
  what colour is KX1002 => lacks("colour")
  how many BMWs do we have => lacks("BMWs")
  which cars are due a service => lacks("due a service")
  hires from Cork with a child seat => lacks("with a child seat")
  total repair cost for damaged cars => lacks("repair cost")
  who has speeding fines => lacks("speeding fines")
