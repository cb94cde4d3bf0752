tables:
  coast:
    Coast_ID: id
    Name: {each: [Skerry Coast, Amber Shore, Cape Verrin, Gull Sound, Iron Strand]}
    Country: [Norway, Ireland, Chile]
    Number_of_Wrecks: 3..200
  lighthouse:
    Lighthouse_ID: id
    Name: {each: [Raven Point, Bell Skerry, North Head, Seal Rock, Cape Dorn, Widow Point, Tern Island, Black Rock, Old Harbour, Storm Head]}
    Coast_ID: -> coast
    Year_Lit: 1780..1930
    Tower_Height: 9..65
    Visibility_nmi: 6..30
    Material: [Granite, Brick, Cast Iron, Concrete]
    Automated: [yes, no]
  keeper:
    Keeper_ID: id
    Name: {each: [Angus Moil, Berit Sand, Colm Hearn, Dora Quill, Einar Voll, Fergus Lane, Greta Nyland, Hugo Brae, Ines Calder, Jon Tarrow, Kari Moen, Liam Roke, Marta Solis, Ned Farrow]}
    First_Lighthouse_ID: -> lighthouse
    Final_Lighthouse_ID: -> lighthouse
    Grade: [Principal, Assistant, Relief]
    Service_Years: 1..45
    Birth_Year: 1860..1950
headings:
  Material: [Construction, matl]
  Tower_Height: [Height, twr_ht]
  Grade: [Position, grd]
  Service_Years: [Years Served, svc_yrs]
questions: |
  Return the number of keepers. => show(keeper, count(keeper))
  How many lighthouse keepers are recorded? => show(keeper, count(keeper))
  Whose first lighthouse was Raven Point? => show(keeper[first_lighthouse("Raven Point")])
  List the keepers who started their career at Raven Point. => show(keeper[first_lighthouse("Raven Point")])
  How many keepers ended their service at Seal Rock? => show(keeper[final_lighthouse("Seal Rock")], count(keeper))
  Count keepers with final lighthouse "Seal Rock". => show(keeper[final_lighthouse("Seal Rock")], count(keeper))
  Show every keeper's name, first lighthouse and final lighthouse. => show(keeper, name, first_lighthouse, final_lighthouse)
  For each keeper list the name, where they began and where they finished. => show(keeper, name, first_lighthouse, final_lighthouse)
  Which lighthouse was the first lighthouse of the most keepers? Give its name and tower height. => show(top(lighthouse, count(~first_lighthouse)), name, tower_height)
  Return name and tower height of the lighthouse where most keepers started. => show(top(lighthouse, count(~first_lighthouse)), name, tower_height)
  Which lighthouses were nobody's final lighthouse? => show(lighthouse[not ~final_lighthouse])
  Find the lighthouses at which no keeper finished. => show(lighthouse[not ~final_lighthouse])
  What is the tallest lighthouse? => show(top(lighthouse, tower_height))
  Show the name of the lighthouse with maximum tower height. => show(top(lighthouse, tower_height))
  List the lighthouses in Norway. => show(lighthouse[country == "Norway"])
  Which lights stand on a coast whose country is Norway? => show(lighthouse[country == "Norway"])
  Show the name of each lighthouse and the name of its coast. => show(lighthouse, name, coast.name)
  What are the lighthouse names and corresponding coast names? => show(lighthouse, name, coast.name)
  Which coasts have at least 3 lighthouses? => show(coast[count(lighthouse) >= 3])
  Give the coasts with three or more lighthouses. => show(coast[count(lighthouse) >= 3])
  Which coast has the most wrecks? => show(top(coast, number_of_wrecks))
  Find the coast with the largest number of wrecks. => show(top(coast, number_of_wrecks))
  What is the average of service years for each grade? => show(keeper, mean(service_years), by(grade))
  How long did keepers of each grade serve on average? => show(keeper, mean(service_years), by(grade))
  Which coasts have both granite and brick lighthouses? => show(coast[material == "Granite", also(material == "Brick")])
  Show coasts having a lighthouse made of granite and also one made of brick. => show(coast[material == "Granite", also(material == "Brick")])
  How many lighthouses are not automated? => show(lighthouse[not automated], count(lighthouse))
  Count the lights that have not been automated. => show(lighthouse[not automated], count(lighthouse))
  List keepers from the youngest to the oldest. => show(keeper, desc(birth_year))
  Give keeper names in descending order of birth year. => show(keeper, desc(birth_year))
  Who served longer than Colm Hearn? => show(keeper[service_years > of(service_years, "Colm Hearn")])
  Find the keepers with more service years than Colm Hearn. => show(keeper[service_years > of(service_years, "Colm Hearn")])
  What material is used most often? => show(top(material, count(lighthouse)))
  Return the most common construction material of lighthouses. => show(top(material, count(lighthouse)))
  Give the name and year lit of lighthouses visible for more than 20 nautical miles. => show(lighthouse[visibility_nmi > 20], name, year_lit)
  For lighthouses with visibility above 20, what are the name and year lit? => show(lighthouse[visibility_nmi > 20], name, year_lit)
  Where did Berit Sand first serve? => show(first_lighthouse.of("Berit Sand"))
  What is the material of Hugo Brae's final lighthouse? => show(final_lighthouse.of("Hugo Brae"), material)
  Which keepers started at a cast iron lighthouse? => show(keeper[first_lighthouse(lighthouse[material == "Cast Iron"])])
  Show the keepers whose final lighthouse is in Chile. => show(keeper[final_lighthouse(lighthouse[country == "Chile"])])
  What is the total number of wrecks per country? => show(coast, sum(number_of_wrecks), by(country))
  List lighthouses whose name includes "Head". => show(lighthouse[contains(name, "Head")])
  What are the coast name and country of the oldest lighthouse? => show(bottom(lighthouse, year_lit), coast.name, country)
  Find the coasts without an automated lighthouse. => show(coast[not lighthouse[automated]])
  Give the average tower height and the best visibility on the Amber Shore. => show(lighthouse[coast.name == "Amber Shore"], mean(tower_height), max(visibility_nmi))
  Which grades have more than four keepers? => show(grade[count(keeper) > 4])
  List the different materials of lighthouses lit between 1800 and 1880. => show(lighthouse[between(year_lit, 1800, 1880)], material, distinct)
  Show id and name of the two longest-serving principal keepers. => show(top(keeper[grade == "Principal"], service_years, 2), keeper_id, name)
  Which lighthouses are taller than all concrete lighthouses? => show(lighthouse[tower_height > max(tower_height, material == "Concrete")])
  How many keepers finished at each lighthouse? Show the lighthouse name and the count. => show(lighthouse, name, count(~final_lighthouse))
  Which keepers are of relief grade or were born after 1930? => show(keeper[grade == "Relief" or birth_year > 1930])
  At how many different lighthouses did keepers start? => show(keeper, count(first_lighthouse))
  When was Tern Island first lit? => show(lighthouse[name == "Tern Island"], year_lit)
  Which lighthouses were neither a first nor a final lighthouse for anyone? => show(lighthouse[not ~first_lighthouse, not ~final_lighthouse])
  What percentage of Irish lighthouses are automated? => show(lighthouse[country == "Ireland"], share(count(lighthouse), automated))
  List the names and grades of keepers who are not assistants. => show(keeper[grade != "Assistant"], name, grade)
  What salary did Angus Moil earn? => lacks("salary")
  Which granite lighthouses have a foghorn? => lacks("foghorn")
  Show the lighthouse with the greatest visibility on each coast. => show(top(lighthouse, visibility_nmi), by(coast))
  Were any keepers born before 1870? => whether(keeper[birth_year < 1870])
