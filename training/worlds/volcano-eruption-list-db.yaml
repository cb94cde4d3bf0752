tables:
  island:
    Island_ID: id
    Name: {each: [Tavora, Kelmai, San Orso, Nuvea, Brannay, Ulithe]}
    Ocean: [Pacific, Atlantic, Indian]
    Area: 40..9000
    Population: 300..400000
  volcano:
    Volcano_ID: id
    Name: {each: [Mount Kora, Fuego Alto, Old Smoker, Mount Teva, Ashhorn, Sulphur Cone, Mauna Rehi, Black Kettle, Pico Rojo, Mount Ember]}
    Island_ID: -> island
    Type: [Shield, Stratovolcano, Caldera]
    Elevation: 300..4200
    Threat_Rank: 1..10
  eruption:
    Eruption_ID: id
    Name: {each: [Great Ashfall, Easter Blast, Long Burn, Red Winter, Harvest Flow, Night Fire, Grey Summer, Twin Plume, Great Lahar, Cinder Rain, Dark Noon, Harbour Flow, Slow Fire, Glass Storm, Second Ashfall]}
    Volcano_ID: -> volcano
    Year: 1800..2023
    Type: [Explosive, Effusive, Phreatic]
    Deaths: 0..900
    Evacuated: 0..30000
headings:
  Elevation: [Summit Height, elev]
  Deaths: [Fatalities, n_dead]
  Evacuated: [People Displaced, evac]
  Threat_Rank: [Hazard Rank, thr_rk]
questions: |
  How many eruptions happened after 1950? => show(eruption[year > 1950], count(eruption))
  Count the eruptions with a year later than 1950. => show(eruption[year > 1950], count(eruption))
  Which volcanoes are of the shield type? => show(volcano[volcano.type == "Shield"])
  List the shield volcanoes. => show(volcano[volcano.type == "Shield"])
  Which volcanoes have had an explosive eruption? => show(volcano[eruption.type == "Explosive"])
  Find volcanoes with an eruption of type "Explosive". => show(volcano[eruption.type == "Explosive"])
  Show each eruption's name, its type and the type of the volcano. => show(eruption, name, eruption.type, volcano.type)
  For all eruptions give the name, eruption type and volcano type. => show(eruption, name, eruption.type, volcano.type)
  Which volcanoes have never erupted? => show(volcano[not eruption])
  Return the names of volcanoes that have no eruption on record. => show(volcano[not eruption])
  What was the deadliest eruption? => show(top(eruption, deaths))
  Name the eruption with the most deaths. => show(top(eruption, deaths))
  Which volcano erupted most often? Give its name and elevation. => show(top(volcano, count(eruption)), name, elevation)
  Show name and elevation of the volcano with the greatest number of eruptions. => show(top(volcano, count(eruption)), name, elevation)
  List islands with more than one volcano. => show(island[count(volcano) > 1])
  On which islands are there multiple volcanoes? => show(island[count(volcano) > 1])
  What is the total number of deaths for each volcano? => show(eruption, sum(deaths), by(volcano))
  How many people has each volcano killed altogether? => show(eruption, sum(deaths), by(volcano))
  Find the eruptions that took place on Tavora island. => show(eruption[island.name == "Tavora"])
  Which eruptions came from volcanoes on the island named tavora? => show(eruption[island.name == "Tavora"])
  Show volcano names with their island names. => show(volcano, name, island.name)
  What is each volcano called, and what is the name of its island? => show(volcano, name, island.name)
  Which volcanoes erupted both before 1900 and after 2000? => show(volcano[year < 1900, also(year > 2000)])
  Give the volcanoes that have an eruption before 1900 and another after 2000. => show(volcano[year < 1900, also(year > 2000)])
  List the eruptions in chronological order. => show(eruption, asc(year))
  Sort eruption names by year, earliest first. => show(eruption, asc(year))
  What is the most common volcano type? => show(top(volcano.type, count(volcano)))
  Which type do most volcanoes belong to? => show(top(volcano.type, count(volcano)))
  Give the average area and total population of Pacific islands. => show(island[ocean == "Pacific"], mean(area), sum(population))
  For islands in the Pacific ocean, what are the mean area and the summed population? => show(island[ocean == "Pacific"], mean(area), sum(population))
  How many people were evacuated in the Great Ashfall? => show(eruption[name == "Great Ashfall"], evacuated)
  Return the evacuated figure for eruption "Great Ashfall". => show(eruption[name == "Great Ashfall"], evacuated)
  Which volcanoes are lower than Old Smoker? => show(volcano[elevation < of(elevation, "Old Smoker")])
  Show volcanoes having an elevation below that of Old Smoker. => show(volcano[elevation < of(elevation, "Old Smoker")])
  Which islands have no caldera? => show(island[not volcano[volcano.type == "Caldera"]])
  Find islands without a volcano of type Caldera. => show(island[not volcano[volcano.type == "Caldera"]])
  How many different volcanoes have erupted since 1900? => show(eruption[year >= 1900], count(volcano))
  In which ocean is the highest volcano? => show(top(volcano, elevation), ocean)
  List the name and threat rank of volcanoes between 1000 and 3000 in elevation. => show(volcano[between(elevation, 1000, 3000)], name, threat_rank)
  Count eruptions for each eruption type. => show(eruption, count(eruption), by(eruption.type))
  Which eruptions have "Fire" in their name? => show(eruption[contains(name, "Fire")])
  When did Mount Kora last erupt? => show(eruption[volcano.name == "Mount Kora"], max(year))
  Show the name, year and volcano name of the 3 eruptions with the most evacuated. => show(top(eruption, evacuated, 3), name, year, volcano.name)
  Which eruptions killed more people than average? => show(eruption[deaths > mean(deaths)])
  Which islands suffered more than 1000 deaths in total? => show(island[sum(deaths) > 1000])
  List the distinct oceans that have a stratovolcano. => show(island[volcano.type == "Stratovolcano"], ocean, distinct)
  What are the ids of volcanoes with exactly two eruptions? => show(volcano[count(eruption) == 2], volcano_id)
  Show islands in the Atlantic or Indian ocean, by descending area. => show(island[ocean in ["Atlantic", "Indian"]], desc(area))
  What is the population density of each island, as population divided by area? => show(island, label, population / area)
  Which island has had the most eruptions? => show(top(island, count(eruption)))
  How many effusive eruptions came from shield volcanoes? => show(eruption[eruption.type == "Effusive", volcano.type == "Shield"], count(eruption))
  Give the tallest volcano of each island. => show(top(volcano, elevation), by(island))
  Which other volcanoes are on the same island as Ashhorn? => show(volcano[same(island, "Ashhorn")])
  What is the average elevation of volcanoes that never erupted? => show(volcano[not eruption], mean(elevation))
  Show the name and deaths of eruptions that were not phreatic. => show(eruption[eruption.type != "Phreatic"], name, deaths)
  How many islands are in each ocean? => show(island, count(island), by(ocean))
  Which volcanoes have a threat rank of 3 or lower? => show(volcano[threat_rank <= 3])
  What is the crater diameter of Pico Rojo? => lacks("crater diameter")
  Which eruptions after 1900 caused a tsunami? => lacks("tsunami")
  List the lava temperature for each eruption. => lacks("lava temperature")
