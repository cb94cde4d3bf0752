tables:
  Sites:
    site_id: id
    site_name: {each: [Crow Hill, Fenny Ford, Kings Barrow, Old Quay, Stone Acre, Mill Hill]}
    county: [Kent, Devon, Norfolk]
    area_sqm: 100..9000
  Archaeologists:
    archaeologist_id: id
    first_name: {each: [Alma, Boris, Cara, Denis, Elke, Farid, Greta, Hamid]}
    last_name: [Stroud, Ivey, Pardo, Keel, Noon]
    grade: [director, supervisor, volunteer]
  Trenches:
    rows: 14
    trench_id: id
    site_id: -> Sites
    depth_m: 0.4..4.5
    date_opened: 2021-04-01..2024-09-01
    backfilled: [Y, N]
  Periods:
    period_code: id PD-
    period_description: {each: [Neolithic, Bronze Age, Roman, Saxon, Medieval]}
  Finds:
    rows: 40
    find_id: id
    trench_id: -> Trenches
    archaeologist_id: -> Archaeologists
    period_code: -> Periods
    object_type: [coin, brooch, sherd, blade, bead]
    weight_g: 2..900 ?
    date_found: 2021-05-01..2025-05-30
headings:
  object_type: [artefact class, obj]
  weight_g: [Mass (g), wt_g]
  depth_m: [Depth (m), dpth]
  grade: [position, grd]
questions: |
  How many coins were found? => show(find[object_type == "coin"], count(find))
  Give the count of finds with object type COIN. => show(find[object_type == "coin"], count(find))
  Show site names and counties ordered by area. => show(site, site_name, county, asc(area_sqm))
  List the name and county of the sites from smallest area to largest. => show(site, site_name, county, asc(area_sqm))
  How many trenches does each site have? => show(trench, count(trench), by(site))
  Report the number of trenches site by site. => show(trench, count(trench), by(site))
  Which site produced the most finds? Give its name and county. => show(top(site, count(find)), site_name, county)
  Return the name and county of the site where most objects were dug up. => show(top(site, count(find)), site_name, county)
  What are the first and last names of those who found a brooch? => show(archaeologist[object_type == "brooch"], first_name, last_name)
  Who discovered brooches? Give first name and last name. => show(archaeologist[object_type == "brooch"], first_name, last_name)
  Which archaeologists have not found any coin? => show(archaeologist[not find[object_type == "coin"]])
  Give the ids of trenches without finds. => show(trench[not find], trench_id)
  Which trenches yielded nothing? List their ids. => show(trench[not find], trench_id)
  Which sites have both Roman and Saxon finds? => show(site[period_description == "Roman", also(period_description == "Saxon")])
  Find sites with something from the Roman period and also something from the Saxon period. => show(site[period_description == "Roman", also(period_description == "Saxon")])
  List sites with Medieval finds but no Neolithic ones. => show(site[period_description == "Medieval", not find[period_description == "Neolithic"]])
  What are the code and the description of the period with the fewest finds? => show(bottom(period, count(find)), period_code, period_description)
  For each period description, count the finds. => show(find, count(find), by(period_description))
  What is the average weight of finds from Kent? => show(find[county == "Kent"], mean(weight_g))
  On average, how heavy are the objects excavated in the county of Kent? => show(find[county == "Kent"], mean(weight_g))
  Show the object type, weight and site name of the heaviest find. => show(top(find, weight_g), object_type, weight_g, site_name)
  Which finds have no weight recorded? Give the ids. => show(find[missing(weight_g)], find_id)
  What different object types came from the deepest trench? => show(find[top(trench, depth_m)], object_type, distinct)
  How many different archaeologists made finds at Old Quay? => show(find[site_name == "Old Quay"], count(archaeologist_id))
  Count the distinct people who found something on the Old Quay site. => show(find[site_name == "Old Quay"], count(archaeologist_id))
  List the id and depth of trenches deeper than the average trench. => show(trench[depth_m > mean(depth_m)], trench_id, depth_m)
  Count trenches not yet backfilled. => show(trench[not backfilled], count(trench))
  How many trenches have not been filled back in? => show(trench[not backfilled], count(trench))
  Show the last name and grade of archaeologists with more than 5 finds. => show(archaeologist[count(find) > 5], last_name, grade)
  Which object types were found at least 8 times? => show(object_type[count(find) >= 8])
  List kinds of artefact with 8 or more finds. => show(object_type[count(find) >= 8])
  What are the minimum and maximum depth of the trenches in each county? => show(trench, min(depth_m), max(depth_m), by(county))
  How many finds did volunteers make in 2023? => show(find[grade == "volunteer", date_found == 2023], count(find))
  How many trenches were opened in 2023? => show(trench[date_opened == 2023], count(trench))
  Which site names end in "Hill"? => show(site[ends_with(site_name, "Hill")], site_name)
  Give the find id, the period description and the finder's last name for every blade. => show(find[object_type == "blade"], find_id, period_description, last_name)
  Which county has the most sites? => show(top(county, count(site)))
  In what county are the greatest number of digs? => show(top(county, count(site)))
  Return ids of finds heavier than every bead. => show(find[weight_g > max(weight_g, object_type == "bead")], find_id)
  What is the total area of the sites in Devon or Norfolk? => show(site[county in ["Devon", "Norfolk"]], sum(area_sqm))
  On what date was the first Bronze Age find made? => show(find[period_description == "Bronze Age"], min(date_found))
  Which sites have exactly three trenches? => show(site[count(trench) == 3])
  Show object types with their counts, from most to least common. => show(find, count(find), by(object_type), desc(count(find)))
  List each object type and its frequency in descending order of frequency. => show(find, count(find), by(object_type), desc(count(find)))
  At which sites has Greta found something? => show(site[first_name == "Greta"])
  Give the first names of archaeologists who are not directors, sorted by last name. => show(archaeologist[grade != "director"], first_name, asc(last_name))
  How many sherds weigh between 100 and 500 grams? => show(find[object_type == "sherd", between(weight_g, 100, 500)], count(find))
  Which periods are represented at every site? => show(period[every(site)])
  For each grade, give the number of finds and their total weight. => show(find, count(find), sum(weight_g), by(grade))
  What is the id and opening date of the trench with the most finds? => show(top(trench, count(find)), trench_id, date_opened)
  How many sites have no trench deeper than 3 metres? => show(site[not trench[depth_m > "3 metres"]], count(site))
  What are the names of the two biggest sites? => show(top(site, area_sqm, 2), site_name)
  Name the top 2 sites by area. => show(top(site, area_sqm, 2), site_name)
  Which code stands for the Saxon period? => show(period[period_description == "Saxon"], period_code)
  Which archaeologist found the greatest number of different object types? => show(top(archaeologist, count(object_type)))
  How many finds and how many different periods does Stone Acre have? => show(find[site_name == "Stone Acre"], count(find), count(period_code))
  Show the distinct counties where a director found a coin. => show(find[grade == "director", object_type == "coin"], county, distinct)
  What is the mean depth of backfilled trenches? => show(trench[backfilled], mean(depth_m))
  How many Roman coins are made of silver? => lacks("made of silver")
  Who is the landowner of Crow Hill? => lacks("landowner")
