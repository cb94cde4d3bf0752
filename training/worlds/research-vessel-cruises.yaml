tables:
  port:
    port_code: id P-
    name: {each: [Bergen, Vigo, Brest, Tromso, Cadiz, Kiel, Oban]}
    berths: 2..40
  vessel:
    vessel_id: id
    name: {each: [Petrel, Sea Lark, Fulmar, Sea Otter, Narwhal, Skua, Tern]}
    flag: [Norway, France, Germany]
    tonnage: 300..6000
    built: 1975..2022
  oceanographer:
    oceanographer_id: id
    name: {each: [Anke Roth, Bruno Sal, Carla Ness, Dag Moen, Elin Faure, Gil Prado, Hanne Vik, Ines Calvo]}
    discipline: [geology, biology, chemistry]
    age: 25..68
  cruise:
    rows: 20
    cruise_id: id
    vessel_id: -> vessel
    departure_port: -> port
    arrival_port: -> port
    start_date: 2021-01-01..2025-05-01
    cost: 20000..800000
  sails_on:
    rows: 34
    cruise_id: -> cruise
    oceanographer_id: -> oceanographer
headings:
  tonnage: [displacement, grt]
  built: [launch year, yr_blt]
  discipline: [subject, disc]
  cost: [expense, amt]
questions: |
  How many cruises left from Bergen? => show(cruise[departure_port("Bergen")], count(cruise))
  Count cruises with departure port Bergen. => show(cruise[departure_port("Bergen")], count(cruise))
  Give the ids and costs of cruises that ended in Vigo. => show(cruise[arrival_port("Vigo")], cruise.cruise_id, cost)
  For cruises arriving at the port of Vigo, show cruise id and cost. => show(cruise[arrival_port("Vigo")], cruise.cruise_id, cost)
  Which port has the most departures? Give its code and name. => show(top(port, count(~departure_port)), port_code, port.name)
  Return the code and name of the most used departure port. => show(top(port, count(~departure_port)), port_code, port.name)
  Which ports have had no arrivals? => show(port[not ~arrival_port])
  List the ports that are never an arrival port. => show(port[not ~arrival_port])
  What are the names of oceanographers who sailed on the Fulmar? => show(oceanographer[vessel.name == "Fulmar"], oceanographer.name)
  Name the oceanographers on any cruise of the vessel Fulmar. => show(oceanographer[vessel.name == "Fulmar"], oceanographer.name)
  Show the name and tonnage of the oldest vessel. => show(bottom(vessel, built), vessel.name, tonnage)
  Which ship was built first? Give name and tonnage. => show(bottom(vessel, built), vessel.name, tonnage)
  Which vessels have not made a cruise? => show(vessel[not cruise])
  Find the ships with no cruises. => show(vessel[not cruise])
  Who went on the most cruises? Give name and discipline. => show(top(oceanographer, count(cruise)), oceanographer.name, discipline)
  Show name and discipline of the oceanographer with the highest number of cruises. => show(top(oceanographer, count(cruise)), oceanographer.name, discipline)
  What is the total cruise cost per vessel? => show(cruise, sum(cost), by(vessel))
  For each ship, sum the cost of its cruises. => show(cruise, sum(cost), by(vessel))
  How many vessels sail under the flag of Norway? => show(vessel[flag == "Norway"], count(vessel))
  Count the Norwegian ships. => show(vessel[flag == "Norway"], count(vessel))
  List ids of cruises with more than 2 oceanographers. => show(cruise[count(oceanographer) > 2], cruise.cruise_id)
  Which cruises carried over two oceanographers? Give the ids. => show(cruise[count(oceanographer) > 2], cruise.cruise_id)
  Who has sailed on both Petrel and Skua? => show(oceanographer[vessel.name == "Petrel", also(vessel.name == "Skua")])
  Find oceanographers who were aboard the Petrel and also the Skua. => show(oceanographer[vessel.name == "Petrel", also(vessel.name == "Skua")])
  Give the start date and vessel name of the costliest cruise. => show(top(cruise, cost), start_date, vessel.name)
  When did the most expensive cruise start, and what is the name of its vessel? => show(top(cruise, cost), start_date, vessel.name)
  List the names of oceanographers from oldest to youngest. => show(oceanographer, oceanographer.name, desc(age))
  Show oceanographer names by descending age. => show(oceanographer, oceanographer.name, desc(age))
  Which flags have a vessel built before 1990 and one built after 2010? => show(flag[built < 1990, also(built > 2010)])
  Show flags shared by ships built before 1990 and ships built after 2010. => show(flag[built < 1990, also(built > 2010)])
  Give the count and mean age of oceanographers in each discipline. => show(oceanographer, count(oceanographer), mean(age), by(discipline))
  Per discipline, how many oceanographers are there and what is their average age? => show(oceanographer, count(oceanographer), mean(age), by(discipline))
  Which vessels have above-average tonnage? => show(vessel[tonnage > mean(tonnage)])
  Find ships heavier than the mean tonnage. => show(vessel[tonnage > mean(tonnage)])
  How many different vessels went out in 2023? => show(cruise[start_date == 2023], count(vessel))
  Count distinct vessels on cruises starting in 2023. => show(cruise[start_date == 2023], count(vessel))
  From which ports has the Narwhal departed? => show(departure_port.of(cruise[vessel.name == "Narwhal"]))
  List the departure ports of Narwhal's cruises. => show(departure_port.of(cruise[vessel.name == "Narwhal"]))
  Show the name and flag of vessels with at least three cruises. => show(vessel[count(cruise) >= 3], vessel.name, flag)
  Which ships did 3 or more cruises? Give their name and flag. => show(vessel[count(cruise) >= 3], vessel.name, flag)
  How many berths does Kiel have? => show(port[port.name == "Kiel"], berths)
  Which vessels have Sea in the name? => show(vessel[contains(vessel.name, "Sea")])
  What is the average cost of cruises from Brest to Cadiz? => show(cruise[departure_port("Brest"), arrival_port("Cadiz")], mean(cost))
  List each port name with its number of arrivals. => show(port, port.name, count(~arrival_port))
  Count the cruises departing from ports with more than 20 berths. => show(cruise[departure_port(port[berths > 20])], count(cruise))
  Count the oceanographers who never sailed on a cruise. => show(oceanographer[not cruise], count(oceanographer))
  What are the different disciplines of those under 40? => show(oceanographer[age < 40], discipline, distinct)
  Give the start dates of Dag Moen's cruises. => show(cruise[oceanographer.name == "Dag Moen"], start_date)
  Which cruises had nobody from biology? => show(cruise[not oceanographer[discipline == "biology"]])
  Show the departure port and arrival port of cruises costing under 100000. => show(cruise[cost < 100000], departure_port, arrival_port)
  Which flag is the most common? => show(top(flag, count(vessel)))
  Find the ships newer than the Tern. => show(vessel[built > of(built, "Tern")])
  Return the minimum and maximum tonnage of vessels not flagged in France. => show(vessel[flag != "France"], min(tonnage), max(tonnage))
  Who sailed on the vessel with the greatest tonnage? => show(oceanographer[top(vessel, tonnage)])
  Name the two ports with the fewest berths. => show(bottom(port, berths, 2), port.name)
  Which oceanographers are in geology or chemistry? => show(oceanographer[discipline in ["geology", "chemistry"]])
  Which ports had exactly 2 departures? => show(port[count(~departure_port) == 2])
  List the cruise ids and costs, cheapest first. => show(cruise, cruise.cruise_id, cost, asc(cost))
  Who is the captain of the Sea Otter? => lacks("captain")
  Show the name and top speed of every vessel. => lacks("top speed")
