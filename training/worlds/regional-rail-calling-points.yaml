tables:
  station:
    station_id: id
    station_name: {each: [Aldwick Central, Brayford, Colne Junction, Denholt, Eskby, Farrow Junction, Gilsea, Harden]}
    county: [Kent, Essex, Suffolk]
    n_platforms: 1..12
    annual_passengers: 20000..900000
  train:
    train_id: id
    train_name: {each: [Coast Flyer, Night Owl, Fen Rambler, Early Bird, Estuary Express, Weald Express, Hop Picker, Saxon, Mariner]}
    origin_station_id: -> station
    terminus_station_id: -> station
    service_type: [stopping, intercity, sleeper]
    coaches: 2..12
  driver:
    driver_id: id
    driver_name: {each: [Len Harker, Pia Sood, Col Tennant, Ama Boateng, Rolf Eide, Jess Carne]}
    years_service: 1..35
  duty:
    rows: 28
    driver_id: -> driver
    train_id: -> train
    duty_date: 2024-01-01..2025-06-10
    delay_min: 0..45
headings:
  n_platforms: [number of platforms, plat]
  coaches: [carriages, n_cars]
  delay_min: [minutes late, dly]
  years_service: [experience (years), yos]
questions: |
  List the name, origin and terminus of every train. => show(train, train_name, origin_station, terminus_station)
  What is each train's name, where does it start and where does it end? => show(train, train_name, origin_station, terminus_station)
  Which trains start at Brayford? => show(train[origin_station("Brayford")])
  Find the trains whose origin station is Brayford. => show(train[origin_station("Brayford")])
  How many trains terminate at Eskby? => show(train[terminus_station("Eskby")], count(train))
  Count the services ending in Eskby station. => show(train[terminus_station("Eskby")], count(train))
  Show the name and county of the station where the most trains originate. => show(top(station, count(~origin_station)), station_name, county)
  Which station is the terminus of the most trains? => show(top(station, count(~terminus_station)))
  What is the most common final stop? => show(top(station, count(~terminus_station)))
  Find the stations that are neither an origin nor a terminus of any train. => show(station[not ~origin_station, not ~terminus_station])
  Give the names of trains running from a station in Kent to a station in Essex. => show(train[origin_station(station[county == "Kent"]), terminus_station(station[county == "Essex"])], train_name)
  How many platforms does Denholt have? => show(station[station_name == "Denholt"], n_platforms)
  Return the number of platforms at the Denholt station. => show(station[station_name == "Denholt"], n_platforms)
  How many platforms has the origin station of the Night Owl? => show(origin_station.of("Night Owl"), n_platforms)
  Which drivers have driven a sleeper? => show(driver[service_type == "sleeper"])
  Show drivers with a duty on a train of service type sleeper. => show(driver[service_type == "sleeper"])
  Who has driven a train that terminates at Gilsea? => show(driver[train[terminus_station("Gilsea")]])
  Find the names of drivers who never drove the Saxon. => show(driver[not train[train_name == "Saxon"]], driver_name)
  What are the names of the drivers having no duty on train 'Saxon'? => show(driver[not train[train_name == "Saxon"]], driver_name)
  Which driver has the most duties? Show id, name and years of service. => show(top(driver, count(duty)), driver.driver_id, driver_name, years_service)
  What is the average delay for each service type? => show(duty, mean(delay_min), by(service_type))
  How late, on average, is each kind of service? => show(duty, mean(delay_min), by(service_type))
  List station names in descending order of annual passengers. => show(station, station_name, desc(annual_passengers))
  Name the stations, busiest per year first. => show(station, station_name, desc(annual_passengers))
  Show the counties with more than two stations. => show(county[count(station) > 2])
  Which counties contain over 2 stations? => show(county[count(station) > 2])
  For each county give the total annual passengers and the maximum number of platforms. => show(station, sum(annual_passengers), max(n_platforms), by(county))
  Which stations have Junction in the name? => show(station[contains(station_name, "Junction")])
  Return the driver name, train name and date of duties delayed by over 30 minutes. => show(duty[delay_min > 30], driver_name, train_name, duty_date)
  How many trains have no duty? => show(train[not duty], count(train))
  Count the trains nobody has driven. => show(train[not duty], count(train))
  Find trains driven by both Pia Sood and Len Harker. => show(train[driver_name == "Pia Sood", also(driver_name == "Len Harker")])
  Which trains did Pia Sood drive that Len Harker also drove? => show(train[driver_name == "Pia Sood", also(driver_name == "Len Harker")])
  Which intercity trains have more coaches than the shortest stopping train? => show(train[service_type == "intercity", coaches > min(coaches, service_type == "stopping")])
  What are the name and service type of the longest train? => show(top(train, coaches), train_name, service_type)
  Which train has the most coaches? Give name and service type. => show(top(train, coaches), train_name, service_type)
  Show the trains that start from the station with the most platforms. => show(train[origin_station(top(station, n_platforms))])
  How many different drivers were on duty in March 2025? => show(duty[duty_date == "March 2025"], count(driver))
  Which stations are the origin of at least two trains? Show the name and the number of trains. => show(station[count(~origin_station) >= 2], station_name, count(~origin_station))
  List the distinct service types of trains with 6 to 10 coaches. => show(train[between(coaches, 6, 10)], service_type, distinct)
  Who is the least experienced driver? => show(bottom(driver, years_service))
  Find the driver with the fewest years of service. => show(bottom(driver, years_service))
  Which trains has the longest serving driver driven? => show(train[top(driver, years_service)])
  Give the names of stations outside Kent with below average annual passengers. => show(station[county != "Kent", annual_passengers < mean(annual_passengers)], station_name)
  Show each driver's name and number of duties, sorted by that number descending. => show(driver, driver_name, count(duty), desc(count(duty)))
  What was the worst delay of the Coast Flyer? => show(duty[train_name == "Coast Flyer"], max(delay_min))
  Give the maximum delay in minutes for the train named Coast Flyer. => show(duty[train_name == "Coast Flyer"], max(delay_min))
  Which stations are an origin but not a terminus? => show(station[~origin_station, not ~terminus_station])
  Count the trains of each service type. => show(train, count(train), by(service_type))
  How many trains per type of service? => show(train, count(train), by(service_type))
  What is the top speed of the Mariner? => lacks("top speed")
  List the Suffolk stations that have a lift. => lacks("have a lift")
  Which drivers have a mean delay under 20? => show(driver[mean(delay_min) < 20])
  Who averages less than 20 minutes late? => show(driver[mean(delay_min) < 20])
  What are the dates of Rolf Eide's duties in chronological order? => show(duty[driver_name == "Rolf Eide"], duty_date, asc(duty_date))
  Find the 2 trains with the largest total delay. => show(top(train, sum(delay_min), 2))
  How many stations are there? => show(station, count(station))
  Give the station count. => show(station, count(station))
  In which county does the Hop Picker terminate? => show(terminus_station.of("Hop Picker"), county)
  List drivers with 20 or more years of service. => show(driver[years_service >= 20])
  Who has worked here at least 20 years? => show(driver[years_service >= 20])
