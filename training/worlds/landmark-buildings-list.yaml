tables:
  buildings:
    NAME: {each: [Meridian Tower, Halcyon Hall, The Needle, Saint Orla Cathedral, Pearl Exchange, Corona Opera House, Unity Tower, Amber Palace, Lantern Library, One Harbour Place, The Prism, Old Customs House, Zenith Centre]}
    CITY: [Chicago, Madrid, Osaka, Dubai, Seville]
    COUNTRY: {by: CITY, keys: [Chicago, Madrid, Osaka, Dubai, Seville], values: [United States, Spain, Japan, United Arab Emirates, Spain]}
    ARCHITECT: [Ilse Varga, Renzo Calder, Mei Harada, Tomas Ekberg, ""]
    STYLE: [Art Deco, Gothic, Brutalist, Modernist]
    HEIGHT_M: 25..620
    FLOORS: 2..120
    YR_STARTED: 1880..1949
    YR_COMPLETED: 1950..2022
    COST_USD: 2000000..900000000
    ANNUAL_VISITORS: 10000..4000000
    OPEN_TO_PUBLIC: [Y, N]
headings:
  CITY: [Location, cty]
  ARCHITECT: [Designed By, arch]
  STYLE: [Movement, sty]
  HEIGHT_M: [Height (m), hgt_m]
  FLOORS: [Storeys, n_flr]
  YR_STARTED: [Construction Began, start_yr]
  YR_COMPLETED: [Year Finished, compl_yr]
  ANNUAL_VISITORS: [Visitors per Year, visits_pa]
questions: |
  tallest building => show(top(building, height_m))
  how high is the needle => show(building[name == "The Needle"], height_m)
  Meridian Tower height in feet => show(building[name == "Meridian Tower"], convert(height_m, "feet"))
  who designed the opera house => show(building[name == "Corona Opera House"], architect)
  what city is Halcyon Hall in => show(building[name == "Halcyon Hall"], city)
  how many storeys has the prism got => show(building[name == "The Prism"], floors)
  when was Amber Palace finished => show(building[name == "Amber Palace"], yr_completed)
  when did work begin on the cathedral => show(building[name == "Saint Orla Cathedral"], yr_started)
  how many years did Unity Tower take to build => show(building[name == "Unity Tower"], yr_completed - yr_started)
  which took longest to put up => show(top(building, yr_completed - yr_started))
  can you go inside the Pearl Exchange => whether(building[name == "Pearl Exchange", open_to_public])
  going to Osaka next week, what's there to see => show(building[city == "Osaka"])
  art deco => show(building[style == "Art Deco"])
  most visited landmark => show(top(building, annual_visitors))
  costliest to build => show(top(building, cost_usd))
  newest in Spain => show(top(building[country == "Spain"], yr_completed))
  how many are in the US => show(building[country == "United States"], count(building))
  skyscrapers over 1000 ft => show(building[height_m > "1000 ft"])
  anything with Tower in its name => show(building[contains(name, "Tower")])
  gothic, in Madrid or Seville, open to the public => show(building[style == "Gothic", city in ["Madrid", "Seville"], open_to_public])
  Harada's work in order of completion => show(building[architect == "Mei Harada"], asc(yr_completed))
  most prolific architect => show(top(architect, count(building)))
  architect unknown => show(building[missing(architect)])
  is Zenith Centre taller than One Harbour Place => whether(building[name == "Zenith Centre", height_m > of(height_m, "One Harbour Place")])
  which was completed first, the library or the customs house => show(bottom(building[name in ["Lantern Library", "Old Customs House"]], yr_completed))
  by how much does Meridian Tower top Unity Tower in height => show(building, excess(sum(height_m), name == "Meridian Tower", name == "Unity Tower"))
  5 highest, give city, height and floors => show(top(building, height_m, 5), label, city, height_m, floors)
  buildings by country => show(building, count(building), by(country))
  each city's tallest => show(top(building, height_m), by(city))
  mean height for each style => show(building, mean(height_m), by(style))
  cost more than 500 million => show(building[cost_usd > 500000000])
  at least 1m visitors a year and fewer than 30 floors => show(building[annual_visitors >= 1000000, floors < 30])
  completed in the 60s => show(building[yr_completed == "60s"])
  metres per floor for each => show(building, label, height_m / floors)
  did Renzo Calder do anything in Dubai => whether(building[architect == "Renzo Calder", city == "Dubai"])
  who has built in both Chicago and Osaka => show(architect[city == "Chicago", also(city == "Osaka")])
  others in the style of The Prism => show(building[same(style, "The Prism")])
  which city pulls in the most tourists overall => show(top(city, sum(annual_visitors)))
  what countries are covered => show(country)
  how many are off limits to the public => show(building[not open_to_public], count(building))
  third tallest => show(bottom(top(building, height_m, 3), height_m))
  who's behind the shortest one => show(bottom(building, height_m), architect)
  combined budget of Ilse Varga's projects => show(building[architect == "Ilse Varga"], sum(cost_usd))
  is the needle brutalist => whether(building[name == "The Needle", style == "Brutalist"])
  started before 1900 but not done until after 1980 => show(building[yr_started < 1900, yr_completed > 1980])
  percent over 200 m => show(building, share(count(building), height_m > "200 m"))
  cities with 3+ landmarks => show(city[count(building) >= 3])
  facts about Halcyon Hall => show(building[name == "Halcyon Hall"], everything)
  which decade saw most completions => show(top(decade(yr_completed), count(building)))
  least visited modernist building outside Japan => show(bottom(building[style == "Modernist", country != "Japan"], annual_visitors))
  in how many cities has Ekberg worked => show(building[architect == "Tomas Ekberg"], count(city))
  taller than their city's average => show(building[height_m > peers(mean(height_m), city)])
  UAE buildings with cost, cheapest first => show(building[country == "United Arab Emirates"], label, cost_usd, asc(cost_usd))
  start and end year for Pearl Exchange => show(building[name == "Pearl Exchange"], yr_started, yr_completed)
  how many lifts in Meridian Tower => lacks("lifts")
  who owns the Prism => lacks("owns")
  tallest in London => lacks("London")
  entry fee for Amber Palace => lacks("entry fee")
  gothic buildings on the UNESCO list => lacks("on the UNESCO list")
  when was Mei Harada born => lacks("born")
