tables:
  mileage:
    rows: 220
    Job: id J
    Date: 2023-01-01..2025-06-16
    Volunteer: [Alan Thirsk, Bernie Coyle, Dot Hallam, Yusuf Eren, Wendy Achebe, Rob Quill]
    Pickup: [Little Harnby, Oxcombe, Saltby Cross, Wrenfield, Thorpe Ash]
    Dropoff: [Royal County Hospital, Millbrook Dental Practice, Sunnyside Day Centre, Market Square, Eye Clinic]
    Reason: [Outpatient_Appt, Shopping_Trip, Social, Dialysis]
    Miles Loaded: 2.0..48.0
    Miles Empty: 0.0..16.0
    Wait (min): 0..180
    Drive (min): 8..110
    Pax: 1..4
    Wheelchair: [Yes, No]
    Fare: 0.00..28.00
    Reimbursed: 2.00..34.00
    Parking: 0.00..7.00 ?
    Surplus: -18.00..12.00
headings:
  Volunteer: [Driver, drv]
  Pickup: [From, origin]
  Dropoff: [To, dest]
  Reason: [Purpose, jny_type]
  Pax: [Passengers, n_pass]
  Wheelchair: [Wheelchair User, wchr]
  Fare: [Client Paid, fare_amt]
  Reimbursed: [Expenses Paid, reimb]
  Surplus: [Net, margin]
questions: |
  how many journeys have we done => show(mileage, count(mileage))
  how many lifts did Dot give => show(mileage[volunteer == "Dot Hallam"], count(mileage))
  who has driven the most miles with a passenger aboard => show(top(volunteer, sum(miles_loaded)))
  runs from Oxcombe to the hospital => show(mileage[pickup == "Oxcombe", dropoff == "Royal County Hospital"])
  how many trips lost money => show(mileage[surplus < 0], count(mileage))
  job with the biggest loss => show(bottom(mileage, surplus))
  longest a driver had to hang around => show(mileage, max(wait_min))
  total reimbursed to Yusuf last month => show(mileage[volunteer == "Yusuf Eren", date == "last month"], sum(reimbursed))
  how much did we spend on fuel => lacks("fuel")
  where do we take people most often => show(top(dropoff, count(mileage)))
  how many people did we carry in 2024 => show(mileage[date == 2024], sum(pax))
  wheelchair dialysis runs from Wrenfield with over 60 mins waiting => show(mileage[wheelchair, reason == "Dialysis", pickup == "Wrenfield", wait_min > 60])
  which client travels most => lacks("client")
  number of rides per village and purpose => show(mileage, count(mileage), by(pickup), by(reason))
  what do people pay to get to the dentist on average => show(mileage[dropoff == "Millbrook Dental Practice"], mean(fare))
  dead miles per driver => show(mileage, sum(miles_empty), by(volunteer))
  total distance, loaded and empty together => show(mileage, sum(miles_loaded + miles_empty))
  how many trips were for shopping => show(mileage[reason == "Shopping_Trip"], count(mileage))
  trips to the railway station => lacks("railway station")
  parking costs at the eye clinic, ignore blanks => show(mileage[dropoff == "Eye Clinic"], sum(parking))
  how long is the drive from Saltby to the market usually => show(mileage[pickup == "Saltby Cross", dropoff == "Market Square"], mean(drive_min))
  who are our drivers => show(volunteer)
  what car does Alan drive => lacks("car")
  what proportion need a wheelchair => show(mileage, share(count(mileage), wheelchair))
  net surplus by month => show(mileage, sum(surplus), by(year_month(date)))
  drivers who are in the red overall => show(volunteer[sum(surplus) < 0])
  who drove J1055 => show(mileage[job == "J1055"], volunteer)
  when did Wendy last go out => show(mileage[volunteer == "Wendy Achebe"], max(date))
  how many outpatient runs arrived late => lacks("arrived late")
  highest fare for a social outing => show(mileage[reason == "Social"], max(fare))
  bookings with 3 or more on board => show(mileage[pax >= 3])
  has Rob done any weekend work => whether(mileage[volunteer == "Rob Quill", date == "weekend"])
  where we paid the driver more than the fare => show(mileage[reimbursed > fare])
  top 2 villages by pickups, with the counts => show(top(pickup, count(mileage), 2), count(mileage))
  hours behind the wheel for Bernie => show(mileage[volunteer == "Bernie Coyle"], convert(sum(drive_min), "hours"))
  average passenger age => lacks("age")
  fares collected year to date => show(mileage[date == "year to date"], sum(fare))
  which destination has the longest average wait => show(top(dropoff, mean(wait_min)))
  how many times have we been to Sunnyside => show(mileage[dropoff == "Sunnyside Day Centre"], count(mileage))
  the worst single loss, how much was it => show(mileage, min(surplus))
  how many jobs were cancelled in March => lacks("cancelled")
  each driver's most frequent destination => show(top(dropoff, count(mileage)), by(volunteer))
  from and to for J1120 => show(mileage[job == "J1120"], pickup, dropoff)
  percent increase in journeys 2023 to 2024 => show(mileage, growth(count(mileage), date == 2023, date == 2024))
  Harnby pickups under 10 loaded miles with one passenger => show(mileage[pickup == "Little Harnby", miles_loaded < 10, pax == 1])
  who does the fewest runs => show(bottom(volunteer, count(mileage)))
  errands with nothing entered for parking => show(mileage[missing(parking)])
  average journeys per volunteer => show(mileage, per(mean(count(mileage)), volunteer))
  tolls paid by Dot => lacks("tolls")
  5 most profitable trips => show(top(mileage, surplus, 5))
  what's the main reason people from Thorpe Ash travel => show(top(reason[pickup == "Thorpe Ash"], count(mileage)))
  how often is the wait longer than the drive => show(mileage[wait_min > drive_min], count(mileage))
  number of different places Alan has dropped at => show(mileage[volunteer == "Alan Thirsk"], count(dropoff))
  rides by day of week => show(mileage, count(mileage), by(weekday(date)))
  median expenses claim => show(mileage, median(reimbursed))
  share of passengers by purpose => show(mileage, part(sum(pax)), by(reason))
  Yusuf's jobs in Q1 2025, oldest first => show(mileage[volunteer == "Yusuf Eren", date == "Q1 2025"], asc(date))
  how many were free of charge => show(mileage[fare == 0], count(mileage))
  fares between 10 and 15 not going to the hospital => show(mileage[between(fare, 10, 15), dropoff != "Royal County Hospital"])
  furthest we've gone empty => show(mileage, max(miles_empty))
