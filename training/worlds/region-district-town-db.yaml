tables:
  region:
    region_id: id
    name: {each: [Northmark, Vale of Essen, Saltcoast, High Torrin, Lakeland]}
    population: 400000..3000000
    area_km2: 3000..22000
  district:
    district_id: id
    name: {each: [Upper Brenn, Lower Brenn, Karsholt, Medwin, Ostrey, Pellam, Roke, Tarnside, Wexmoor, Yarle]}
    region_id: -> region
    population: 40000..390000
    area_km2: 200..2500
    num_councillors: 9..45
  town:
    town_id: id
    name: {each: [Aldwick, Birkby, Cray Ferry, Dunmere, Elsford, Fenny Cross, Garth, Holm Bridge, Ilsby, Jarrock, Kelby, Lynn Sands, Marl, Nethercot]}
    district_id: -> district
    population: 800..39000
    elevation_m: 2..900
    charter_year: 1200..1950
    has_market: [Y, N]
  road:
    rows: 30
    road_id: id R-
    from_town_id: -> town
    to_town_id: -> town
    length_km: 3..90
    surface: [asphalt, gravel, concrete]
headings:
  area_km2: [land area (km2), sq_km]
  elevation_m: [altitude (m), elev]
  num_councillors: [number_of_councillors, n_cllrs]
  length_km: [distance_km, len_km]
  surface: [paving, surf]
questions: |
  How many towns are there? => show(town, count(town))
  Count the towns on record. => show(town, count(town))
  List the name and population of every district, largest area first. => show(district, district.name, district.population, desc(district.area_km_2))
  Going from the most extensive district to the least, give names and numbers of inhabitants. => show(district, district.name, district.population, desc(district.area_km_2))
  Show each town's name, its district's name and its region's name. => show(town, town.name, district.name, region.name)
  For all towns, what are they called, and what are the names of the district and region they lie in? => show(town, town.name, district.name, region.name)
  What is the population of the region Saltcoast? => show(region[region.name == "Saltcoast"], region.population)
  How many people live in Saltcoast? => show(region[region.name == "Saltcoast"], region.population)
  What is the population of the district that contains Kelby? => show(district[town.name == "Kelby"], district.population)
  Give the population of each town and the population of its district. => show(town, town.population, district.population)
  Find the total population of the towns in Lakeland. => show(town[region.name == "Lakeland"], sum(town.population))
  Add up the inhabitants of all Lakeland towns. => show(town[region.name == "Lakeland"], sum(town.population))
  Which region has the most towns? Give its name and area. => show(top(region, count(town)), region.name, region.area_km_2)
  Return the name and area of the region containing the greatest number of towns. => show(top(region, count(town)), region.name, region.area_km_2)
  Which districts have no towns? => show(district[not town])
  List the districts without any town in them. => show(district[not town])
  Show the names of regions with at least 3 districts. => show(region[count(district) >= 3], region.name)
  What are the names of the regions divided into three or more districts? => show(region[count(district) >= 3], region.name)
  Which district has the most councillors? => show(top(district, num_councillors))
  How many councillors are there in Northmark altogether? => show(district[region.name == "Northmark"], sum(num_councillors))
  How many roads start from Dunmere? => show(road[from_town("Dunmere")], count(road))
  Count the roads leaving the town of dunmere. => show(road[from_town("Dunmere")], count(road))
  Give the length and surface of roads that lead to Garth. => show(road[to_town("Garth")], length_km, surface)
  For roads ending at 'Garth', how long are they and what are they paved with? => show(road[to_town("Garth")], length_km, surface)
  Which town is the destination of the most roads? => show(top(town, count(~to_town)))
  Find the town at which the largest number of roads arrive. => show(top(town, count(~to_town)))
  List the towns from which no road starts. => show(town[not ~from_town])
  Which towns are never the origin of a road? => show(town[not ~from_town])
  How long is the road from Marl to Ilsby? => show(road[from_town("Marl"), to_town("Ilsby")], length_km)
  Show the start town and end town of each gravel road. => show(road[surface == "gravel"], from_town, to_town)
  How many roads go to towns higher than 500 m? => show(road[to_town(town[elevation_m > "500 m"])], count(road))
  What are the minimum, maximum and average elevation of market towns? => show(town[has_market], min(elevation_m), max(elevation_m), mean(elevation_m))
  Find the names of towns whose population is above the average. => show(town[town.population > mean(town.population)], town.name)
  Which towns are more populous than the average town? Names only. => show(town[town.population > mean(town.population)], town.name)
  Which towns lie higher than Birkby? => show(town[elevation_m > of(elevation_m, "Birkby")])
  For each region, how many districts does it have? => show(district, count(district), by(region))
  Count the districts region by region. => show(district, count(district), by(region))
  List the 3 oldest towns by charter, with their charter year and elevation. => show(bottom(town, charter_year, 3), charter_year, elevation_m)
  What is the most common road surface? => show(top(surface, count(road)))
  Which paving is used on the largest number of roads? => show(top(surface, count(road)))
  Which districts have both a town chartered before 1400 and one chartered after 1800? => show(district[charter_year < 1400, also(charter_year > 1800)])
  Give the ids of districts whose name contains 'Brenn'. => show(district[contains(district.name, "Brenn")], district.district_id)
  Which towns are in a district with a population over 200000? => show(town[district.population > 200000])
  Which towns with a population over 20000 are in Medwin district? => show(town[town.population > 20000, district.name == "Medwin"])
  List the towns of the region with the smallest area. => show(town[bottom(region, region.area_km_2)])
  What towns belong to the least extensive region? => show(town[bottom(region, region.area_km_2)])
  How many different districts have a market town? => show(district[has_market], count(district))
  Return the names of towns with elevation between 100 and 300 in reverse alphabetical order. => show(town[between(elevation_m, 100, 300)], town.name, desc(town.name))
  What is the population per square kilometre of each region? => show(region, region.population / region.area_km_2)
  Show the most populous town of each district. => show(top(town, town.population), by(district))
  What are the distinct surfaces of roads longer than 40 km? => show(road[length_km > "40 km"], surface, distinct)
  Who is the mayor of Elsford? => lacks("mayor")
  List the districts of Lakeland with their unemployment rate. => lacks("unemployment rate")
  In which region is Jarrock? => show(region[town.name == "Jarrock"])
  Find the region that the town Jarrock is part of. => show(region[town.name == "Jarrock"])
  Which towns can be reached by a road from Aldwick? => show(to_town.of(road[from_town("Aldwick")]))
  List the end towns of the roads starting at Aldwick. => show(to_town.of(road[from_town("Aldwick")]))
  Which towns have more than 2 outgoing roads? => show(town[count(~from_town) > 2])
  Show the towns that are the starting point of over two roads. => show(town[count(~from_town) > 2])
  What is the mean area of a district in each region? => show(district, mean(district.area_km_2), by(region))
  Per region, average the areas of its districts. => show(district, mean(district.area_km_2), by(region))
