tables:
  Owners:
    owner_id: id
    owner_name: {each: [Aegir Lines, Baltika, Coral Marine, Dorado Ferries, Eider Marine, Fjordway, Gull Towage]}
    country: [Norway, Greece, Denmark, Spain]
  Vessels:
    vessel_id: id
    vessel_name: {each: [Astrid, Bonita, Calypso, Dagny, Eleni, Freya, Galatea, Hilda, Ione, Jorunn, Kyma]}
    vessel_type: [ferry, tug, trawler, dredger]
    length_m: 18..190
    crew_size: 3..45
    owner_id: -> Owners
  Yards:
    yard_id: id
    yard_name: {each: [Northslip, Varde Dock, Punta Roja, Kalamos, Ironquay]}
    country: [Norway, Greece, Denmark, Spain]
    founded: 1870..1995
    number_of_cranes: 1..14
  Refits:
    rows: 26
    refit_id: id
    vessel_id: -> Vessels
    yard_id: -> Yards
    start_date: 2020-01-01..2025-03-01
    end_date: start_date + 7..90
    quoted_cost: 20000..900000
    final_cost: 20000..990000
headings:
  vessel_type: [kind of ship, vtyp]
  length_m: [length overall (m), loa]
  quoted_cost: [estimate, quote_amt]
  final_cost: [actual cost, fin_amt]
questions: |
  How many tugs are there? => show(vessel[vessel_type == "tug"], count(vessel))
  Return the number of vessels whose type is TUG. => show(vessel[vessel_type == "tug"], count(vessel))
  Show each vessel's name and type and the name of its owner. => show(vessel, vessel_name, vessel_type, owner_name)
  Who owns the Calypso? => show(owner[vessel_name == "Calypso"])
  Which yards are in Norway? => show(yard[yard.country == "Norway"])
  List the names of Greek owners. => show(owner[owner.country == "Greece"], owner_name)
  What are the names of vessels whose owner is from Denmark? => show(vessel[owner.country == "Denmark"], vessel_name)
  What are the names of vessels refitted at a yard in Denmark? => show(vessel[yard.country == "Denmark"], vessel_name)
  Count the refits done in Spanish yards for Norwegian owners. => show(refit[yard.country == "Spain", owner.country == "Norway"], count(refit))
  For each country, count the yards. => show(yard, count(yard), by(yard.country))
  Which country has the most owners? => show(top(owner.country, count(owner)))
  Give the name and country of the owner with the most vessels. => show(top(owner, count(vessel)), owner_name, owner.country)
  Which company has the largest number of ships? Return its name and country. => show(top(owner, count(vessel)), owner_name, owner.country)
  Find the owners that do not own a ferry. => show(owner[not vessel[vessel_type == "ferry"]])
  Which owners have both a trawler and a dredger? => show(owner[vessel_type == "trawler", also(vessel_type == "dredger")])
  List the vessels that have never been refitted. => show(vessel[not refit])
  Which ships have no refit on record? => show(vessel[not refit])
  Show the ships refitted at Northslip but never at Kalamos. => show(vessel[yard_name == "Northslip", not refit[yard_name == "Kalamos"]])
  Which yards have refitted both the Astrid and the Freya? => show(yard[vessel_name == "Astrid", also(vessel_name == "Freya")])
  Give the id, name and length of vessels with exactly two refits. => show(vessel[count(refit) == 2], vessel.vessel_id, vessel_name, length_m)
  For yards with more than 5 refits, show the name and founding year. => show(yard[count(refit) > 5], yard_name, founded)
  What is the name and year founded of every shipyard that did over five refits? => show(yard[count(refit) > 5], yard_name, founded)
  How many cranes does Ironquay have? => show(yard[yard_name == "Ironquay"], number_of_cranes)
  List yard names from the most cranes to the fewest. => show(yard, yard_name, desc(number_of_cranes))
  Show each yard's name and number of refits, ordered by that number. => show(yard, yard_name, count(refit), asc(count(refit)))
  How many refits did the oldest yard carry out? => show(refit[bottom(yard, founded)], count(refit))
  What are the average quoted cost and the average final cost? => show(refit, mean(quoted_cost), mean(final_cost))
  Which refits ended up costing more than quoted? => show(refit[final_cost > quoted_cost])
  Find the refits whose final cost exceeds the quoted cost. => show(refit[final_cost > quoted_cost])
  What is the total final cost for each owner? => show(refit, sum(final_cost), by(owner))
  Return the vessel name and yard name for the refit with the highest quote. => show(top(refit, quoted_cost), vessel_name, yard_name)
  Which vessel had the refit with the lowest final cost? => show(vessel[bottom(refit, final_cost)])
  How many refits began in 2022? => show(refit[start_date == 2022], count(refit))
  List the ids and final costs of refits that finished after 2023. => show(refit[end_date > 2023], refit_id, final_cost)
  Show the start and end dates of the refits of Dagny. => show(refit[vessel_name == "Dagny"], start_date, end_date)
  How long does a refit take on average at each yard? => show(refit, mean(days(start_date, end_date)), by(yard))
  What is the crew size of the longest vessel? => show(top(vessel, length_m), crew_size)
  Who is the owner of the ship with the biggest crew? => show(owner[top(vessel, crew_size)])
  For each vessel type, give the average length and total crew size. => show(vessel, mean(length_m), sum(crew_size), by(vessel_type))
  What type of vessel is refitted most often? => show(top(vessel_type, count(refit)))
  What type of vessel is the most common? => show(top(vessel_type, count(vessel)))
  Which vessels are longer than the longest tug? => show(vessel[length_m > max(length_m, vessel_type == "tug")])
  Find the names of vessels with a smaller crew than the Eleni. => show(vessel[crew_size < of(crew_size, "Eleni")], vessel_name)
  Show the yards that have more cranes than average. => show(yard[number_of_cranes > mean(number_of_cranes)])
  List the different vessel types that Varde Dock has worked on. => show(vessel[yard_name == "Varde Dock"], vessel_type, distinct)
  How many different yards has Baltika used? => show(refit[owner_name == "Baltika"], count(yard))
  From how many distinct countries do the owners come? => show(owner, count(owner.country))
  Give the countries of owners with "Marine" in their name. => show(owner[contains(owner_name, "Marine")], owner.country)
  Which yards were founded between 1900 and 1960? => show(yard[between(founded, 1900, 1960)])
  Show name and length of all vessels other than ferries, shortest first. => show(vessel[vessel_type != "ferry"], vessel_name, length_m, asc(length_m))
  What are the names of the four shortest boats? => show(bottom(vessel, length_m, 4), vessel_name)
  Which owners have spent over 2000000 in final costs? => show(owner[sum(final_cost) > 2000000])
  Find the vessels that are trawlers or have a crew of more than 30. => show(vessel[vessel_type == "trawler" or crew_size > 30])
  Which owners have had a ship refitted at Punta Roja? => show(owner[yard_name == "Punta Roja"])
  List owner names in descending alphabetical order. => show(owner, owner_name, desc(owner_name))
  What is the largest quoted cost for a vessel over 100 m long? => show(refit[length_m > "100 m"], max(quoted_cost))
  Count the owners who have no vessel. => show(owner[not vessel], count(owner))
  Which vessels have the same owner as Hilda? => show(vessel[same(owner, "Hilda")])
  Give the name and top speed of each ferry. => lacks("top speed")
  How many welders work at Northslip? => lacks("welders")
