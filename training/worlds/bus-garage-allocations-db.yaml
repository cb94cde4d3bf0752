tables:
  GARAGE:
    GARAGE_ID: id
    NAME: {each: [Holloway Yard, Brook End, Tanfield, Westmoor, Ferry Road]}
    CITY: [Dundee, Perth, Stirling]
    NUM_BAYS: 10..80
  BUS:
    rows: 18
    FLEET_NO: id B
    GARAGE_ID: -> GARAGE
    FUEL: [diesel, electric, hybrid]
    SEATS: 24..86
    MILEAGE: 5000..400000
  ROUTE:
    ROUTE_ID: id
    NAME: {each: [Hospital Loop, Campus Link, Harbour Shuttle, Orbital, Glen Link, Town Hopper, Retail Shuttle]}
    LENGTH_KM: 3.0..42.0
    NUM_STOPS: 6..55
  RUNS_ON:
    rows: 32
    FLEET_NO: -> BUS
    ROUTE_ID: -> ROUTE
    SHIFT: [early, late, night]
    TRIPS: 1..16
headings:
  FUEL: [POWER TYPE, FL_TYP]
  SEATS: [SEATING CAPACITY, CAP]
  MILEAGE: [ODOMETER, ODO]
  LENGTH_KM: [DISTANCE (KM), LEN_KM]
questions: |
  Count the electric buses. => show(bus[fuel == "electric"], count(bus))
  How many vehicles have fuel type Electric? => show(bus[fuel == "electric"], count(bus))
  Give the fleet number of each bus and the name of its garage. => show(bus, bus.fleet_no, garage.name)
  List fleet numbers along with the name of the depot where the bus is kept. => show(bus, bus.fleet_no, garage.name)
  Which garage houses the most buses? Give its name and city. => show(top(garage, count(bus)), garage.name, city)
  What are the name and city of the garage with the largest number of buses? => show(top(garage, count(bus)), garage.name, city)
  Which garage has the most bays? => show(top(garage, num_bays))
  How many stops are on the Orbital? => show(route[route.name == "Orbital"], num_stops)
  Return the number of stops of route "Orbital". => show(route[route.name == "Orbital"], num_stops)
  How many buses run on the Orbital? => show(bus[route.name == "Orbital"], count(bus))
  Show names of routes served by buses from Perth. => show(route[city == "Perth"], route.name)
  What are the route names on which a bus garaged in the city Perth runs? => show(route[city == "Perth"], route.name)
  Find the names of garages that have a bus on the Campus Link. => show(garage[route.name == "Campus Link"], garage.name)
  Which buses do not run on any route? Give fleet number and mileage. => show(bus[not route], bus.fleet_no, mileage)
  List the fleet no and mileage of unallocated buses. => show(bus[not route], bus.fleet_no, mileage)
  Which garages have both diesel and hybrid buses? => show(garage[fuel == "diesel", also(fuel == "hybrid")])
  Find the depots keeping a diesel bus and a hybrid one too. => show(garage[fuel == "diesel", also(fuel == "hybrid")])
  List the routes on which no diesel bus runs. => show(route[not bus[fuel == "diesel"]])
  For each fuel, show the average seats and average mileage. => show(bus, mean(seats), mean(mileage), by(fuel))
  What are the mean number of seats and the mean mileage by type of fuel? => show(bus, mean(seats), mean(mileage), by(fuel))
  Show route names and lengths, the longest first. => show(route, route.name, length_km, desc(length_km))
  Sort the routes by length descending and give name and length. => show(route, route.name, length_km, desc(length_km))
  What is the most common fuel, and how many buses use it? => show(top(fuel, count(bus)), fuel, count(bus))
  Which routes have more than 4 buses? => show(route[count(bus) > 4])
  Find the routes worked by over four buses. => show(route[count(bus) > 4])
  Which routes have more than 30 stops? => show(route[num_stops > 30])
  What is the total number of trips for each route? => show(route, sum(trips), by(route))
  Return the fuel and garage name of the bus with the highest mileage. => show(top(bus, mileage), fuel, garage.name)
  The bus that has been driven furthest: what is its fuel and what is its garage called? => show(top(bus, mileage), fuel, garage.name)
  Which buses run on the shortest route? => show(bus[bottom(route, length_km)])
  Find buses with more seats than all electric buses. => show(bus[seats > max(seats, fuel == "electric")])
  Which buses seat more people than the largest electric bus? => show(bus[seats > max(seats, fuel == "electric")])
  List the different fuels of the buses at Tanfield. => show(bus[garage.name == "Tanfield"], fuel, distinct)
  Show the ids of routes whose name includes Shuttle. => show(route[contains(route.name, "Shuttle")], route.route_id)
  How many routes have a night shift? => show(route[shift == "night"], count(route))
  Which routes are run on the early shift but not on the late shift? => show(route[shift == "early", not runs_on[shift == "late"]])
  Give each city and its total number of bays. => show(garage, sum(num_bays), by(city))
  How many bays are there in each city? => show(garage, sum(num_bays), by(city))
  Give each city and its number of garages. => show(garage, count(garage), by(city))
  Which garages have exactly three buses? => show(garage[count(bus) == 3])
  What are the fleet numbers of the 4 buses with the fewest seats? => show(bottom(bus, seats, 4), bus.fleet_no)
  Find the number of non-diesel buses with mileage between 50000 and 200000. => show(bus[fuel != "diesel", between(mileage, 50000, 200000)], count(bus))
  Show the name and number of stops of routes longer than average. => show(route[length_km > mean(length_km)], route.name, num_stops)
  Which routes exceed the mean length? List name and stop count. => show(route[length_km > mean(length_km)], route.name, num_stops)
  Which bus runs on the most routes? Show its fleet number and seats. => show(top(bus, count(route)), bus.fleet_no, seats)
  What is the total seating of the buses in Dundee or Stirling? => show(bus[city in ["Dundee", "Stirling"]], sum(seats))
  List the garages without electric buses. => show(garage[not bus[fuel == "electric"]])
  Which depots own no electric vehicle? => show(garage[not bus[fuel == "electric"]])
  Who manages the Westmoor garage? => lacks("manages")
  Show the fleet number and colour of hybrid buses. => lacks("colour")
  What are the shortest, longest and average route lengths? => show(route, min(length_km), max(length_km), mean(length_km))
  Give min, max and mean length in km over all routes. => show(route, min(length_km), max(length_km), mean(length_km))
  Which shift has the most trips in total? => show(top(shift, sum(trips)))
  Where is Brook End? => show(garage[garage.name == "Brook End"], city)
  In what city is the garage named Brook End? => show(garage[garage.name == "Brook End"], city)
  List garage names ordered by how many buses they have. => show(garage, garage.name, asc(count(bus)))
  How many different cities have a garage? => show(garage, count(city))
  Count the distinct garage cities. => show(garage, count(city))
  Which routes have fewer stops than Town Hopper? => show(route[num_stops < of(num_stops, "Town Hopper")])
  Is there a hybrid bus at Ferry Road? => whether(bus[fuel == "hybrid", garage.name == "Ferry Road"])
