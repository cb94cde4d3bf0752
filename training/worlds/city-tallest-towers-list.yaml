tables:
  data 14:
    Rank: id
    Name: {each: [Meridian Tower, One Canal Plaza, Halcyon House, Bexley Center, The Spindle, Granite Trust Building, Parkview Place, Hotel Aurora, Commerce Point, Liberty Exchange, Eastgate Tower, Founders Hall, Riverside Lofts]}
    Height (ft): 240..810
    Floors: 17..62
    Year: 1926..2018
    Use: [Office, Residential, Hotel, Government]
    District: [Downtown, Midtown, Waterfront]
    Architect: [Sloan & Pike, Varga Partners, Ito Studio, Lenz Group, ""]
headings:
  Name: [Building, Tower]
  Height (ft): [Roof height (ft), Ht (ft)]
  Floors: [Storeys, Flrs]
  Year: [Completed, Built]
  Use: [Primary purpose, Function]
  District: [Neighborhood, Area]
  Architect: [Designer, Firm]
questions: |
  what is the tallest building? => show(top(_14, height_ft))
  which skyscraper has the most floors? => show(top(_14, floors))
  what's ranked right below halcyon house? => show(after("Halcyon House"))
  which building is listed above commerce point? => show(before("Commerce Point"))
  what is the last tower on the list? => show(last(_14))
  how tall is the spindle? => show(_14[name == "The Spindle"], height_ft)
  how much taller is meridian tower than founders hall? => show(_14, excess(sum(height_ft), name == "Meridian Tower", name == "Founders Hall"))
  which has more stories, bexley center or parkview place? => show(top(_14[name in ["Bexley Center", "Parkview Place"]], floors))
  how many buildings are over 500 feet? => show(_14[height_ft > "500 feet"], count(_14))
  how many have at least 40 floors? => show(_14[floors >= 40], count(_14))
  which building has the same number of floors as eastgate tower? => show(_14[same(floors, "Eastgate Tower")])
  what is the only government building? => show(_14[use == "Government"])
  name a waterfront building other than riverside lofts => show(_14[district == "Waterfront", name != "Riverside Lofts"])
  what's the oldest high-rise on the list? => show(bottom(_14, year))
  when was liberty exchange completed? => show(_14[name == "Liberty Exchange"], year)
  how many went up in the 1980s? => show(_14[year == "1980s"], count(_14))
  which architect designed the most of them? => show(top(architect, count(_14)))
  what is the first residential building listed? => show(first(_14[use == "Residential"]))
  what is the difference in floors between one canal plaza and hotel aurora? => show(_14, gap(sum(floors), name == "One Canal Plaza", name == "Hotel Aurora"))
  how many more office buildings are there than residential ones? => show(_14, excess(count(_14), use == "Office", use == "Residential"))
  which structure is ranked 6th? => show(_14[rank == 6])
  which was built first, granite trust building or halcyon house? => show(bottom(_14[name in ["Granite Trust Building", "Halcyon House"]], year))
  how many towers are taller than parkview place? => show(_14[height_ft > of(height_ft, "Parkview Place")], count(_14))
  what's the shortest one downtown? => show(bottom(_14[district == "Downtown"], height_ft))
  who designed bexley center? => show(_14[name == "Bexley Center"], architect)
  total floors of the 3 tallest buildings? => show(top(_14, height_ft, 3), sum(floors))
  which district has the fewest? => show(bottom(district, count(_14)))
  what is the third tallest building? => show(bottom(top(_14, height_ft, 3), height_ft))
  how many years apart were the spindle and commerce point built? => show(_14, gap(max(year), name == "The Spindle", name == "Commerce Point"))
  which buildings have no architect listed? => show(_14[missing(architect)])
  is founders hall taller than 400 ft? => whether(_14[name == "Founders Hall", height_ft > "400 ft"])
  what else was finished the same year as meridian tower? => show(_14[same(year, "Meridian Tower")])
  how many floors does the newest building have? => show(top(_14, year), floors)
  what are most of these buildings used for? => show(top(use, count(_14)))
  how many properties are ranked above liberty exchange? => show(_14[above("Liberty Exchange")], count(_14))
  which buildings are between 300 and 400 feet tall? => show(_14[between(height_ft, 300, 400)])
  how high is the first building on the chart? => show(first(_14), height_ft)
  what is eastgate tower's rank? => show(_14[name == "Eastgate Tower"], rank)
  how many did ito studio design after 1990? => show(_14[architect == "Ito Studio", year > 1990], count(_14))
  which building has exactly 33 storeys? => show(_14[floors == 33])
  not counting meridian tower, which is the tallest? => show(top(_14[name != "Meridian Tower"], height_ft))
  what is the average height of the midtown buildings? => show(_14[district == "Midtown"], mean(height_ft))
  in which decade were the most completed? => show(top(decade(year), count(_14)))
  how many elevators does the spindle have? => lacks("elevators")
  which building cost the most to build? => lacks("cost")
  who owns commerce point? => lacks("owns")
