tables:
  provinces:
    province_id: id
    name: {each: [Delta, Eastmarch, Lowmere, Tidewater]}
    population: 300000..2500000
  municipalities:
    municipality_id: id
    name: {each: [Arnby, Brill, Coldwater, Dyke End, Eelmouth, Ferriby, Goole Fen, Hythe]}
    province_id: -> provinces
    population: 4000..160000
    risk_level: [high, medium, low]
  shelters:
    shelter_id: id
    name: {each: [Corn Hall, Drill Hall, North Gym, Abbey School, Ice Rink, Guild House, Park School, Rail Depot, Sea Cadets, Town Arena]}
    municipality_id: -> municipalities
    capacity: 40..1200
    num_volunteers: 3..60
    accessible: [Y, N]
  supplies:
    supply_id: id
    name: {each: [Blankets, Cots, Sandbags, Generators, Torches]}
    unit_cost: 3..700
  holds:
    rows: 26
    shelter_id: -> shelters
    supply_id: -> supplies
    quantity: 2..500
headings:
  risk_level: [flood hazard, rsk]
  capacity: [places, cap]
  num_volunteers: [number_of_helpers, n_vol]
  unit_cost: [price each, u_cst]
  quantity: [amount held, qty]
questions: |
  How many shelters are accessible? => show(shelter[accessible], count(shelter))
  Count the accessible shelters. => show(shelter[accessible], count(shelter))
  List each shelter's name with the names of its municipality and province. => show(shelter, shelter.name, municipality.name, province.name)
  Give shelter name, municipality name and province name for all shelters. => show(shelter, shelter.name, municipality.name, province.name)
  What is the total shelter capacity in Lowmere? => show(shelter[province.name == "Lowmere"], sum(capacity))
  How many people can the shelters of Lowmere province take altogether? => show(shelter[province.name == "Lowmere"], sum(capacity))
  What is the population of Brill? => show(municipality[municipality.name == "Brill"], municipality.population)
  How many people live in the municipality of brill? => show(municipality[municipality.name == "Brill"], municipality.population)
  What is the population of the province where Brill lies? => show(province[municipality.name == "Brill"], province.population)
  Show the name and population of each municipality and its province's population. => show(municipality, municipality.name, municipality.population, province.population)
  Which high-risk municipalities have no shelter? => show(municipality[risk_level == "high", not shelter])
  Find municipalities with risk level high and without any shelters. => show(municipality[risk_level == "high", not shelter])
  Which province has the most shelters? => show(top(province, count(shelter)))
  Find the province containing the largest number of shelters. => show(top(province, count(shelter)))
  Which shelter has the most volunteers? Give its name and capacity. => show(top(shelter, num_volunteers), shelter.name, capacity)
  Return name and capacity of the shelter with the highest number of volunteers. => show(top(shelter, num_volunteers), shelter.name, capacity)
  How many volunteers does each municipality have? => show(shelter, sum(num_volunteers), by(municipality))
  Sum the volunteers by municipality. => show(shelter, sum(num_volunteers), by(municipality))
  Which shelters hold both blankets and cots? => show(shelter[supply.name == "Blankets", also(supply.name == "Cots")])
  List shelters stocked with Blankets as well as Cots. => show(shelter[supply.name == "Blankets", also(supply.name == "Cots")])
  Which shelters have no generators? => show(shelter[not supply[supply.name == "Generators"]])
  Show the shelters that do not hold the supply "Generators". => show(shelter[not supply[supply.name == "Generators"]])
  How many sandbags are held in Delta? => show(hold[supply.name == "Sandbags", province.name == "Delta"], sum(quantity))
  Give the total quantity of Sandbags in the Delta province. => show(hold[supply.name == "Sandbags", province.name == "Delta"], sum(quantity))
  List the supply names and quantities at the Ice Rink. => show(hold[shelter.name == "Ice Rink"], supply.name, quantity)
  What does the Ice Rink hold? Give each supply's name and the quantity. => show(hold[shelter.name == "Ice Rink"], supply.name, quantity)
  Which supply is held by the most shelters? => show(top(supply, count(shelter)))
  Find the item stocked in the greatest number of shelters. => show(top(supply, count(shelter)))
  Show names and risk levels of municipalities with two or more shelters. => show(municipality[count(shelter) >= 2], municipality.name, risk_level)
  For municipalities having at least 2 shelters, give name and risk level. => show(municipality[count(shelter) >= 2], municipality.name, risk_level)
  Which shelters are in the most populous municipality? => show(shelter[top(municipality, municipality.population)])
  List the shelters of the municipality with the largest population. => show(shelter[top(municipality, municipality.population)])
  Which shelters are bigger than Corn Hall? => show(shelter[capacity > of(capacity, "Corn Hall")])
  Find shelters whose capacity is above that of Corn Hall. => show(shelter[capacity > of(capacity, "Corn Hall")])
  For each risk level, give the number of municipalities and their total population. => show(municipality, count(municipality), sum(municipality.population), by(risk_level))
  Which provinces have a municipality with more than 100000 inhabitants? => show(province[municipality.population > 100000])
  Which municipalities are in provinces with fewer than 1000000 inhabitants? => show(municipality[province.population < 1000000])
  What are the names of shelters with School in the name? => show(shelter[contains(shelter.name, "School")], shelter.name)
  List shelter names containing 'School'. => show(shelter[contains(shelter.name, "School")], shelter.name)
  Sort the supply names by unit cost, dearest first. => show(supply, supply.name, desc(unit_cost))
  Name the supplies in descending order of unit cost. => show(supply, supply.name, desc(unit_cost))
  What are the distinct risk levels in Tidewater? => show(municipality[province.name == "Tidewater"], risk_level, distinct)
  What is the total value of the stock at each shelter, as quantity times unit cost? => show(hold, sum(quantity * unit_cost), by(shelter))
  Give the smallest and the average capacity of shelters in low-risk municipalities. => show(shelter[risk_level == "low"], min(capacity), mean(capacity))
  How many different supplies does Town Arena hold? => show(supply[shelter.name == "Town Arena"], count(supply))
  Which provinces have a total capacity below 1000? => show(province[sum(capacity) < 1000])
  Find provinces whose shelters together fit fewer than 1000 people. => show(province[sum(capacity) < 1000])
  Show the largest shelter in each province. => show(top(shelter, capacity), by(province))
  Per province, which shelter has the top capacity? => show(top(shelter, capacity), by(province))
  Which risk level is the most frequent among municipalities? => show(top(risk_level, count(municipality)))
  Give the ids of shelters with a capacity between 200 and 600. => show(shelter[between(capacity, 200, 600)], shelter.shelter_id)
  What are the shelter ids for capacities from 200 to 600? => show(shelter[between(capacity, 200, 600)], shelter.shelter_id)
  Which shelters hold nothing? => show(shelter[not hold])
  List shelters without any supplies. => show(shelter[not hold])
  When was Drill Hall last inspected? => lacks("last inspected")
  Which accessible shelters allow pets? => lacks("allow pets")
  In which province is the Guild House? => show(province[shelter.name == "Guild House"])
  Find the province of the shelter called Guild House. => show(province[shelter.name == "Guild House"])
  How many shelters does Hythe have? => show(shelter[municipality.name == "Hythe"], count(shelter))
  Count the shelters located in Hythe municipality. => show(shelter[municipality.name == "Hythe"], count(shelter))
