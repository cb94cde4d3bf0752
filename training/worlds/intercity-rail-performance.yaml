tables:
  stations:
    StationCode: id ST
    StationName: {each: [Aldermoor, Brinsley Junction, Carrow, Dunhaven, Eastwick Central, Fallowby, Glenross, Harbury]}
    Region: [North, Midlands, Coastal]
    Platforms: 1..14
    StepFree: [yes, no]
  causes:
    CauseCode: id C
    CauseName: {each: [Signal failure, Severe weather, Crew shortage, Trespass, Engineering works]}
    ResponsibleParty: [Infrastructure, Operator, External]
  journeys:
    JourneyID: id J
    StationCode: -> stations
    CauseCode: -> causes ?
    Departure: 2022-01-01..2025-06-15 time
    ServiceType: [Express, Regional, Sleeper]
    Carriages: 2..12
    Seats: 120..700
    Passengers: 20..650
    DelayMinutes: 0..140
    CompensationPaid: $0.00..4000.00
headings:
  DelayMinutes: [Lateness (min), dly]
  Carriages: [Coaches, n_cars]
  Passengers: [Travellers, pax]
  CompensationPaid: [Refunds, comp_amt]
  ServiceType: [Train Category, svc]
  Region: [Area, rgn]
  Departure: [Departed At, dep_ts]
questions: |
  What is the total number of train journeys recorded in this data? => show(journey, count(journey))
  Please list the names of all stations that are situated in the Midlands. => show(station[region == "Midlands"])
  Could you tell me how many platforms there are at Dunhaven? => show(station[station_name == "Dunhaven"], platforms)
  Show the name, region and number of platforms of every station, in descending order of the number of platforms. => show(station, label, region, platforms, desc(platforms))
  What are the distinct types of service that are operated? => show(service_type)
  By how many minutes, on average, were the sleeper trains held up? => show(journey[service_type == "Sleeper"], mean(delay_minutes))
  For each type of service, report the total number of people carried. => show(journey, sum(passengers), by(service_type))
  Which party is held accountable for trespass? => show(cause[cause_name == "Trespass"], responsible_party)
  I would like to know how much was refunded to customers in the course of 2023. => show(journey[departure == 2023], sum(compensation_paid))
  Identify the station that has the greatest number of platforms. => show(top(station, platforms))
  Please confirm whether Glenross offers step-free access. => whether(station[station_name == "Glenross", step_free])
  How many stations are there in each region? => show(station, count(station), by(region))
  Give the names of all stations in alphabetical order. => show(station, asc(label))
  Which cause of disruption occurs most frequently? => show(top(cause, count(journey)))
  Return all the details of the journeys that were more than 120 minutes late. => show(journey[delay_minutes > 120], everything)
  Count the journeys for which severe weather was given as the reason. => show(journey[cause_name == "Severe weather"], count(journey))
  What are the minimum, the maximum and the mean number of coaches across all trains? => show(journey, min(carriages), max(carriages), mean(carriages))
  On what date did the earliest recorded train leave Harbury? => show(journey[station_name == "Harbury"], min(departure))
  Kindly list the stations that are not step-free. => show(station[not step_free])
  How many different stations have had an express departure? => show(journey[service_type == "Express"], count(station))
  Find the stations whose name contains the word "Junction". => show(station[contains(station_name, "Junction")])
  List the identifier, departure time and delay of each regional train, beginning with the most delayed. => show(journey[service_type == "Regional"], label, departure, delay_minutes, desc(delay_minutes))
  Which stations do not have any sleeper services? => show(station[not journey[service_type == "Sleeper"]])
  Show the names and regions of the stations from which at least 15 trains have departed. => show(station[count(journey) >= 15], label, region)
  Find the stations that are either in the Coastal region or have more than 10 platforms. => show(station[region == "Coastal" or platforms > 10])
  How many trains carried more people than they had seats for? => show(journey[passengers > seats], count(journey))
  For each responsible party, give the number of journeys affected and the total compensation paid. => show(journey, count(journey), sum(compensation_paid), by(responsible_party))
  Which journeys suffered a delay longer than the average delay of all journeys? => show(journey[delay_minutes > mean(delay_minutes)])
  What proportion of express trains ran less than 5 minutes late? => show(journey[service_type == "Express"], share(count(journey), delay_minutes < 5))
  Please provide the total minutes lost in each quarter of 2024. => show(journey[departure == 2024], sum(delay_minutes), by(year_quarter(departure)))
  List the regions in which the mean delay exceeds 60 minutes. => show(region[mean(delay_minutes) > 60])
  What are the three stations with the highest total of refunds? => show(top(station, sum(compensation_paid), 3))
  Show each type of service with its average seating capacity, sorted from lowest to highest. => show(journey, mean(seats), by(service_type), asc(mean(seats)))
  From which station did the train with the most people on board depart, and when? => show(top(journey, passengers), station, departure)
  How many trains delayed by either signal failure or engineering works ran at the weekend? => show(journey[cause_name in ["Signal failure", "Engineering works"], departure == "weekend"], count(journey))
  List the journeys made up of between 4 and 6 carriages that departed after March 2025. => show(journey[between(carriages, 4, 6), departure > "March 2025"])
  Which other stations lie in the same region as Carrow? => show(station[same(region, "Carrow")])
  Which stations have more platforms than Aldermoor? => show(station[platforms > of(platforms, "Aldermoor")])
  In which year was the smallest amount of compensation paid out? => show(bottom(year(departure), sum(compensation_paid)))
  For every cause, state its percentage share of all the minutes of delay. => show(journey, part(sum(delay_minutes)), by(cause))
  For each sleeper journey, show its identifier and its passengers as a percentage of its seats. => show(journey[service_type == "Sleeper"], label, percent(passengers, seats))
  What is the standard deviation of lateness among trains outside the North? => show(journey[region != "North"], stdev(delay_minutes))
  Find the names of the stations that have been affected by both crew shortages and severe weather. => show(station[cause_name == "Crew shortage", also(cause_name == "Severe weather")])
  Which journeys carried more passengers than every sleeper train? => show(journey[passengers > max(passengers, service_type == "Sleeper")])
  For each region, identify the cause responsible for the greatest total delay. => show(top(cause, sum(delay_minutes)), by(region))
  List the stations that had departures in 2022 but had none in 2025. => show(station[journey[departure == 2022], not journey[departure == 2025]])
  Among step-free stations with at least 4 platforms, show each one's name and number of trains, in descending order of that number. => show(station[step_free, platforms >= 4], label, count(journey), desc(count(journey)))
  By how much did total refunds change between 2023 and 2024 for express services? => show(journey[service_type == "Express"], rise(sum(compensation_paid), departure == 2023, departure == 2024))
  Is the average delay of regional trains greater than that of express trains? => whether(journey, mean(delay_minutes, service_type == "Regional") > mean(delay_minutes, service_type == "Express"))
  What is the average number of departures per station? => show(station, per(mean(count(journey)), station))
  Which causes have affected every station on the network? => show(cause[every(station)])
  What was the top speed reached by each express train? => lacks("top speed")
  Please list the stations that have a ticket office, in alphabetical order. => lacks("ticket office")
  How many first-class passengers travelled in 2024? => lacks("first-class")
  For each station, give its name, its region and the year in which it opened. => lacks("year in which it opened")
  What was the mean delay of the freight trains? => lacks("freight")
  Which conductor worked on the greatest number of journeys? => lacks("conductor")
  How many platforms does Pemberton Cross have? => lacks("Pemberton Cross")
  Show the regions that contain more than 2 stations. => show(region[count(station) > 2])
  For how many journeys has no cause been entered? => show(journey[missing(journey.cause_code)], count(journey))
