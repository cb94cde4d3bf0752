tables:
  ports:
    port_id: id
    name: {each: [Skarvik, Eldholm, North Quay, Tarnsund, Brevoy, Gull Haven, Old Mole, Lysnes, Kettle Bay]}
    country: [Norway, Sweden, Denmark]
    berths: 1..12
    year_opened: 1880..2010
  vessels:
    vessel_id: id
    name: {each: [Sea Wren, Nordlys Star, Petrel, Queen Astra, Silver Tern, Halcyon, Sea Otter, Borealis, Marram, Fulmar, Kittiwake, Dunlin]}
    type: [catamaran, ro-ro, hydrofoil]
    year_built: 1975..2022
    builder: [Aldervik Yard, Holm Marine, Stenna Works]
    length_m: 30.0..190.0
    pax_capacity: 80..1800
    tonnage: 300..30000
    crew_size: 4..60
    flag_country: [Norway, Finland, Malta]
    has_cafe: [1, 0]
  crossings:
    rows: 45
    crossing_id: id
    vessel_id: -> vessels
    from_port: -> ports
    to_port: -> ports
    sail_date: 2023-01-01..2025-06-10
    duration_min: 20..400
    fare: 8.00..95.00
    passengers: 10..900
headings:
  berths: [number of berths, n_brth]
  builder: [shipyard, bldr]
  pax_capacity: [Max Passengers, cap]
  tonnage: [gross tons, gt]
  duration_min: [Travel Time (min), dur]
  fare: [ticket price, prc]
  passengers: [people carried, pax]
questions: |
  How many ships are in the fleet? => show(vessel, count(vessel))
  Count the harbours located in Norway. => show(port[country == "Norway"], count(port))
  List the name, type and year of construction of every boat. => show(vessel, name, type, year_built)
  Show ship names ordered from longest to shortest. => show(vessel, name, desc(length_m))
  What are the different shipyards? => show(builder)
  Give the id and name of each ferry that can carry more than 500 people. => show(vessel[pax_capacity > 500], vessel_id, name)
  What are the smallest, largest and average tonnage of the ships? => show(vessel, min(tonnage), max(tonnage), mean(tonnage))
  For each kind of ship, how many are there? => show(vessel, count(vessel), by(type))
  Which ship type is most common? => show(top(type, count(vessel)))
  Which yard built the most ferries? Give the yard and the number it built. => show(top(builder, count(vessel)), label, count(vessel))
  Which harbour has the most departures? Give its name and country. => show(top(port, count(~from_port)), name, country)
  Return the id and name of the port with the greatest number of arriving sailings. => show(top(port, count(~to_port)), port_id, name)
  Find the names of ports from which no sailing leaves. => show(port[not ~from_port], name)
  Which ports have neither departures nor arrivals? List their names. => show(port[not ~from_port, not ~to_port], name)
  How many sailings depart from Skarvik? => show(crossing[from_port("Skarvik")], count(crossing))
  How many trips arrive at Gull Haven? => show(crossing[to_port("Gull Haven")], count(crossing))
  Give the date and ticket price of sailings from Tarnsund to Lysnes. => show(crossing[from_port("Tarnsund"), to_port("Lysnes")], sail_date, fare)
  Find the number of crossings that end in a Danish port. => show(crossing[to_port(port[country == "Denmark"])], count(crossing))
  Show the id, origin and destination of all sailings lasting longer than 200 minutes. => show(crossing[duration_min > 200], crossing_id, from_port, to_port)
  For every ship, give its name and how many trips it made. => show(vessel, name, count(crossing))
  What are the names of ships that have never sailed? => show(vessel[not crossing], name)
  Show the names and builders of ferries with at least 4 crossings. => show(vessel[count(crossing) >= 4], name, builder)
  Which boat made the fewest trips? Tell me its name, its type and the trip count. => show(bottom(vessel, count(crossing)), name, type, count(crossing))
  Name the ships that have left from both Skarvik and Brevoy. => show(vessel[crossing[from_port("Skarvik")], also(crossing[from_port("Brevoy")])], name)
  Which ferries sailed in 2023 but not in 2024? Give their names. => show(vessel[sail_date == 2023, not crossing[sail_date == 2024]], name)
  List names of vessels that are either catamarans or were built after 2010. => show(vessel[type == "catamaran" or year_built > 2010], name)
  Find the name and length of ships longer than the average. => show(vessel[length_m > mean(length_m)], name, length_m)
  Which ships are heavier in tonnage than every hydrofoil? Return the names. => show(vessel[tonnage > max(tonnage, type == "hydrofoil")], name)
  What are the ids and names of ships with 'Sea' in their name? => show(vessel[contains(name, "Sea")], vessel_id, name)
  What is the name and flag of the oldest ship? => show(bottom(vessel, year_built), name, flag_country)
  Give the ids and fares of the three cheapest sailings. => show(bottom(crossing, fare, 3), crossing_id, fare)
  What is the average ticket price for each departure port? => show(crossing, mean(fare), by(from_port))
  Show each port's name along with the number of sailings arriving there. => show(port, name, count(~to_port))
  In how many different countries are the harbours? => show(port, count(country))
  Which countries have more than 2 ports? => show(country[count(port) > 2])
  Return the total number of people carried by the Petrel. => show(crossing[vessel.name == "Petrel"], sum(passengers))
  List the harbours' names in alphabetical order. => show(port, name, asc(name))
  For each flag, report the mean crew and the maximum capacity. => show(vessel, mean(crew_size), max(pax_capacity), by(flag_country))
  Which yards have built both a catamaran and a hydrofoil? => show(builder[type == "catamaran", also(type == "hydrofoil")])
  What is the name of the ship used on the most expensive sailing? => show(top(crossing, fare), vessel.name)
  Show the sailing date, ship name and number of passengers for every trip, ordered by date. => show(crossing, sail_date, vessel.name, passengers, asc(sail_date))
  How many ferries with a cafe fly the Maltese flag? => show(vessel[has_cafe, flag_country == "Malta"], count(vessel))
  Find the names and opening years of ports having between 3 and 8 berths. => show(port[between(berths, 3, 8)], name, year_opened)
  Who built the Halcyon, and in what year? => show(vessel[name == "Halcyon"], builder, year_built)
  Which harbours can be reached from Eldholm? Give their names and countries. => show(to_port.of(crossing[from_port("Eldholm")]), name, country)
  Count the distinct ships that sailed in 2025. => show(crossing[sail_date == 2025], count(vessel))
  Which ship types have an average length above 100? => show(type[mean(length_m) > 100])
  Give the names of ships not built by Holm Marine. => show(vessel[builder != "Holm Marine"], name)
  Which ferry carried the most people altogether? Give its id and name. => show(top(vessel, sum(passengers)), vessel_id, name)
  What are the shortest and longest travel times of sailings made by ro-ro ships? => show(crossing[type == "ro-ro"], min(duration_min), max(duration_min))
  Display all the details of the Swedish ports. => show(port[country == "Sweden"], everything)
  List the names of ports that are the origin of more than 5 sailings. => show(port[count(~from_port) > 5], name)
  How many ships have not made any crossing? => show(vessel[not crossing], count(vessel))
  Sort the ships by their number of sailings, most first, and show just the names. => show(vessel, name, desc(count(crossing)))
  What are the distinct types of the ships built before 2000? => show(type[year_built < 2000])
  Show the number of ships and the builder, for each builder. => show(vessel, count(vessel), builder, by(builder))
  ids of sailings whose fare is under the mean fare => show(crossing[fare < mean(fare)], crossing_id)
  Give the name and captain of each catamaran. => lacks("captain")
  Which ship burns the most fuel? Give its name and type. => lacks("burns the most fuel")
  How many cancelled sailings were due to leave Brevoy? => lacks("cancelled")
