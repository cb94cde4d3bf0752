tables:
  basins:
    basin_id: id
    name: {each: [Grey Basin, Amber Basin, Eastern Basin, Fenland Basin]}
    area_km2: 4000..90000
    sea: [North Sea, Baltic Sea]
  rivers:
    river_id: id RV-
    name: {each: [Aune, Brathe, Corve, Dovel, Eske, Frome Water, Glaven, Hodder, Irth, Kenn, Lodden, Mease]}
    basin_id: -> basins
    parent_river_id: -> rivers ?
    length_km: 20..700
    discharge: 3..900
    navigable: [yes, no]
  cities:
    city_id: id
    name: {each: [Ormsk, Pellin, Quarn, Rudby, Selwick, Tavin, Ulster Ford, Varne, Wold]}
    population: 9000..700000
    province: [Arden, Belmark, Corland]
  runs_through:
    rows: 20
    river_id: -> rivers
    city_id: -> cities
    num_bridges: 1..14
headings:
  length_km: [total length (km), len_km]
  discharge: [mean flow, q_avg]
  population: [inhabitants, pop]
  num_bridges: [number_of_bridges, n_br]
questions: |
  What are the names and lengths of all rivers, longest first? => show(river, river.name, length_km, desc(length_km))
  List river name and length in decreasing order of length. => show(river, river.name, length_km, desc(length_km))
  How many rivers are navigable? => show(river[navigable], count(river))
  Count the rivers that boats can navigate. => show(river[navigable], count(river))
  Which rivers flow into the Corve? => show(river[parent_river("Corve")])
  List the tributaries of the river Corve. => show(river[parent_river("Corve")])
  Which river does the Eske flow into? => show(parent_river.of("Eske"))
  Find the parent river of 'Eske'. => show(parent_river.of("Eske"))
  Which river has the most tributaries? Give its name and length. => show(top(river, count(~parent_river)), river.name, length_km)
  Return the name and length of the river that is parent to the most rivers. => show(top(river, count(~parent_river)), river.name, length_km)
  Which rivers have no tributary? => show(river[not ~parent_river])
  Show rivers that no other river flows into. => show(river[not ~parent_river])
  Show each river together with the river it joins. => show(river, label, parent_river)
  Which rivers have at least two tributaries? => show(river[count(~parent_river) >= 2])
  Which cities does the Hodder run through? => show(city[river.name == "Hodder"])
  Find the cities situated on the Hodder. => show(city[river.name == "Hodder"])
  Give the names of the rivers passing through Selwick. => show(river[city.name == "Selwick"], river.name)
  What are the rivers at the city selwick called? => show(river[city.name == "Selwick"], river.name)
  List the cities that no river runs through. => show(city[not runs_through])
  Which cities are not on any river? => show(city[not runs_through])
  What are the name and population of cities on more than one river? => show(city[count(river) > 1], city.name, population)
  For cities crossed by over 1 river, return the name and number of inhabitants. => show(city[count(river) > 1], city.name, population)
  How many bridges are there in Quarn? => show(runs_through[city.name == "Quarn"], sum(num_bridges))
  Give the total number of bridges of the city Quarn. => show(runs_through[city.name == "Quarn"], sum(num_bridges))
  Which river is crossed by the most bridges overall? => show(top(river, sum(num_bridges)))
  Which river passes through the most cities? => show(top(river, count(city)))
  For each basin, find the number of rivers and their total length. => show(river, count(river), sum(length_km), by(basin))
  How many rivers does every basin hold, and how long are they combined? => show(river, count(river), sum(length_km), by(basin))
  Show the name of each river and the name of its basin. => show(river, river.name, basin.name)
  Which cities lie on a river draining to the Baltic Sea? => show(city[sea == "Baltic Sea"])
  Find cities whose river belongs to a basin with sea "baltic sea". => show(city[sea == "Baltic Sea"])
  What is the average discharge of the rivers in the largest basin? => show(river[top(basin, area_km_2)], mean(discharge))
  Which rivers run through both Arden and Corland provinces? => show(river[province == "Arden", also(province == "Corland")])
  Find rivers that have a city in Arden and a city in Corland. => show(river[province == "Arden", also(province == "Corland")])
  Which rivers pass Tavin but not Wold? => show(river[city.name == "Tavin", not city[city.name == "Wold"]])
  Which rivers are longer than the Glaven? => show(river[length_km > of(length_km, "Glaven")])
  Return all rivers exceeding the Glaven in length. => show(river[length_km > of(length_km, "Glaven")])
  Find the shortest river of each basin. => show(bottom(river, length_km), by(basin))
  How many distinct provinces does the Aune flow through? => show(city[river.name == "Aune"], count(province))
  Which provinces have a total city population above 800000? => show(province[sum(population) > 800000])
  List the river name, city name and number of bridges where there are fewer than 4 bridges. => show(runs_through[num_bridges < 4], river.name, city.name, num_bridges)
  Give the area and sea of the basin to which the Kenn belongs. => show(basin[river.name == "Kenn"], area_km_2, sea)
  Which cities outside Belmark have less inhabitants than the average? => show(city[province != "Belmark", population < mean(population)])
  Show the ids of rivers that are not navigable or are shorter than 100 km. => show(river[not navigable or length_km < "100 km"], river.river_id)
  Alphabetically list the names of the basins. => show(basin, basin.name, asc(basin.name))
  What are the names of the 4 rivers carrying the most water? => show(top(river, discharge, 4), river.name)
  What is the total length of the tributaries of the Dovel? => show(river[parent_river("Dovel")], sum(length_km))
  Which rivers have the word Water in their name? => show(river[contains(river.name, "Water")])
  Which rivers run through the most populous city? => show(river[top(city, population)])
  How deep is the Lodden? => lacks("deep")
  List the dams in the Amber Basin. => lacks("dams")
  How many rivers empty into the Brathe? => show(river[parent_river("Brathe")], count(river))
  What is the number of tributaries of the Brathe? => show(river[parent_river("Brathe")], count(river))
  Which basins have no navigable river? => show(basin[not river[navigable]])
  Find basins where none of the rivers is navigable. => show(basin[not river[navigable]])
  Which rivers feed a river longer than 400 km? => show(river[parent_river(river[length_km > "400 km"])])
  List rivers whose parent river has a length over 400 km. => show(river[parent_river(river[length_km > "400 km"])])
  Give the smallest and largest population of cities in every province. => show(city, min(population), max(population), by(province))
  By province, what are the min and max city populations? => show(city, min(population), max(population), by(province))
  Which rivers are in the same basin as the Irth? => show(river[same(basin, "Irth")])
