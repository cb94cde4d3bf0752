graph: typed
tables:
  Borough:
    name: {each: [Eastmarsh, Kingsmead, Old Town, Norbury, Docklands, Larkhill, Southbank]}
    population: 30000..320000
    area: 4..60
    next to: -> Borough 1..3
  Operator:
    name: {each: [Halden Transit, MetroLink, Urbanrail, Citymove]}
    employees: 300..6000
  Station:
    name: {each: [Corn Exchange, Union Square, Foundry Lane, Botanic, Pier Head, Elm Park, Guildhall, Observatory, Canal Street, Arena, Abbey Road, Fish Market, Tannery, Zoo]}
    in borough: -> Borough
    daily entries: 900..88000
    depth: 0..58
    platforms: 1..8
    opened: 1904..2022
    step free: [yes, no]
  Line:
    name: {each: [Amber, Circle, Crosstown, Harbour, Violet, Northern, Riverside]}
    stops at: -> Station 2..5
    operated by: -> Operator
    route length: 6.0..48.0
    headway minutes: 2..15
    driverless: [1, 0]
  Landmark:
    name: {each: [Clock Tower, Maritime Museum, Opera House, Glass Pavilion, Royal Mint, Cathedral, Aquarium, Citadel]}
    nearest station: -> Station
    annual visitors: 20000..2000000
headings:
  next to: [borders, adj]
  in borough: [located in, boro]
  daily entries: [ridership, pax_day]
  step free: [accessible, lift]
  stops at: [serves, calls]
  operated by: [run by, toc]
  route length: [length km, km]
  employees: [staff, headcount]
  annual visitors: [attendance, visits_pa]
questions: |
  which lines go to botanic => show(line[stops_at("Botanic")])
  list the stops on the amber line => show(stops_at.of("Amber"))
  who runs the crosstown => show(operated_by.of("Crosstown"))
  where do i get off for the aquarium => show(nearest_station.of("Aquarium"))
  how busy is union square => show(station[label == "Union Square"], daily_entries)
  how far underground is guildhall => show(station[label == "Guildhall"], depth)
  what part of town is tannery in => show(in_borough.of("Tannery"))
  how often do violet trains come => show(line[label == "Violet"], headway_minutes)
  how long is the circle line => show(line[label == "Circle"], route_length)
  what is there to see near pier head => show(landmark[nearest_station("Pier Head")])
  stops in docklands => show(station[in_borough("Docklands")])
  is elm park wheelchair accessible => whether(station[label == "Elm Park", step_free])
  which lines are automated => show(line[driverless])
  how many stations does the network have => show(station, count(station))
  quietest station => show(bottom(station, daily_entries))
  how many people work for metrolink => show(operator[label == "MetroLink"], employees)
  what districts adjoin larkhill => show(next_to.of("Larkhill"))
  Stations opened before 1950? => show(station[opened < 1950])
  most popular attraction => show(top(landmark, annual_visitors))
  does the northern call at arena => whether(line[label == "Northern", stops_at("Arena")])
  what does urbanrail operate => show(line[operated_by("Urbanrail")])
  how many stops has the riverside got => show(stops_at.of("Riverside"), count(station))
  total length of the network => show(line, sum(route_length))
  how many people live in norbury => show(borough[label == "Norbury"], population)
  what is the busiest stop on the longest line => show(top(stops_at.of(top(line, route_length)), daily_entries))
  which boroughs does the harbour line go through => show(in_borough.of(stops_at.of("Harbour")))
  who operates the lines serving the deepest station => show(operated_by.of(line[stops_at(top(station, depth))]))
  which lines can i take to the opera house => show(line[stops_at(nearest_station.of("Opera House"))])
  what lines share a station with the amber => show(line[same(stops_at, "Amber")])
  how long are the other lines run by the company that runs the violet => show(line[same(operated_by, "Violet")], route_length)
  how deep are the stations in the same borough as canal street => show(station[same(in_borough, "Canal Street")], depth)
  how many stations are in the most populous borough => show(station[in_borough(top(borough, population))], count(station))
  how big is the borough with the busiest station => show(in_borough.of(top(station, daily_entries)), area)
  sights along the crosstown line => show(landmark[nearest_station(stops_at.of("Crosstown"))])
  stations served by more than one line => show(station[count(line) > 1])
  which stations have no line stopping at them => show(station[not ~stops_at])
  lines that never enter old town => show(line[not stops_at(station[in_borough("Old Town")])])
  total ridership of stations in boroughs next to kingsmead => show(station[in_borough(next_to.of("Kingsmead"))], sum(daily_entries))
  when did the station closest to the most visited landmark open => show(nearest_station.of(top(landmark, annual_visitors)), opened)
  which line has the most stops => show(top(line, count(stops_at)))
  how many stops on the circle are not step free => show(stops_at.of("Circle")[not step_free], count(station))
  shortest line of the biggest operator => show(bottom(line[operated_by(top(operator, employees))], route_length))
  where can i change between the amber and the northern => show(station[stops_at.of("Amber"), stops_at.of("Northern")])
  who runs the lines that connect with the riverside => show(operated_by.of(line[same(stops_at, "Riverside")]))
  oldest station in each borough => show(bottom(station, opened), by(borough))
  what stations do citymove trains serve => show(stops_at.of(line[operated_by("Citymove")]))
  how many people live in the boroughs the shortest line passes through => show(in_borough.of(stops_at.of(bottom(line, route_length))), sum(population))
  which borough is the cathedral in => show(in_borough.of(nearest_station.of("Cathedral")))
  stops busier than fish market with at least 4 platforms => show(station[daily_entries > of(daily_entries, "Fish Market"), platforms >= 4])
  what else is near the station for the citadel => show(landmark[same(nearest_station, "Citadel")])
  what percentage of stations in the largest borough are accessible => show(station[in_borough(top(borough, area))], share(count(station), step_free))
  which operator has the most track => show(top(operator, sum(route_length)))
  most frequent line at the oldest station => show(bottom(line[stops_at(bottom(station, opened))], headway_minutes))
  boroughs without a metro stop => show(borough[not station])
  what time is the last train from botanic => lacks("last train")
  fare from arena to zoo => lacks("fare")
  which stations on the longest line have toilets => lacks("toilets")
  who designed the deepest station => lacks("designed")
  stops on the jubilee line => lacks("jubilee")
  how tall is the clock tower => lacks("tall")
