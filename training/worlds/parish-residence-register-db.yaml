tables:
  counties:
    county_id: id
    county_name: {each: [Ardale, Brockshire, Culmore, Denholt]}
    county_population: 150000..900000
    county_area: 900..6000
  parishes:
    parish_id: id
    parish_name: {each: [Ash Green, Bexley Cross, Colby, Dray, East Linton, Foxholt, Great Amwick, Hurst, Inglow, West Linton]}
    county_id: -> counties
    parish_population: 300..14000
    parish_area: 4..90
    parish_type: [rural, urban, coastal]
  residents:
    resident_id: id
    resident_name: {each: [Ada Frome, Ben Sallis, Cora Iqbal, Dan Petty, Eve Marsden, Finn Oakes, Gita Shah, Hugh Rolfe, Ida Crane, Joel Nash, Kay Dunmore, Leo Abbot, Mae Tindall, Nico Bray]}
    birth_parish_id: -> parishes
    current_parish_id: -> parishes
    birth_year: 1935..2005
    occupation: [farmer, nurse, builder, clerk]
    income: 14000..80000
headings:
  county_population: [county_inhabitants, cty_pop]
  parish_population: [parish_inhabitants, par_pop]
  parish_type: [parish_class, par_typ]
  occupation: [job, occ]
  income: [yearly earnings, inc]
questions: |
  How many parishes are coastal? => show(parish[parish_type == "coastal"], count(parish))
  Give the count of parishes of type Coastal. => show(parish[parish_type == "coastal"], count(parish))
  Who was born in Colby? => show(resident[birth_parish("Colby")])
  List residents whose birth parish is Colby. => show(resident[birth_parish("Colby")])
  Who lives in Foxholt now? => show(resident[current_parish("Foxholt")])
  Find the residents with Foxholt as their current parish. => show(resident[current_parish("Foxholt")])
  Where was Gita Shah born? => show(birth_parish.of("Gita Shah"))
  Return the birth parish of Gita Shah. => show(birth_parish.of("Gita Shah"))
  In which parish does Joel Nash currently live? => show(current_parish.of("Joel Nash"))
  What is Joel Nash's present parish? => show(current_parish.of("Joel Nash"))
  Which parish is the birthplace of the most residents? => show(top(parish, count(~birth_parish)))
  Find the parish where the greatest number of residents were born. => show(top(parish, count(~birth_parish)))
  Give the name and type of the parish where the most registered residents currently live. => show(top(parish, count(~current_parish)), parish_name, parish_type)
  Which parish has the biggest population? => show(top(parish, parish_population))
  What is the most populous parish? => show(top(parish, parish_population))
  In which parishes was no resident born? => show(parish[not ~birth_parish])
  List parishes that are nobody's birth parish. => show(parish[not ~birth_parish])
  Show the name, birth parish and current parish of each nurse. => show(resident[occupation == "nurse"], resident_name, birth_parish, current_parish)
  For nurses, give the name, where they were born and where they live now. => show(resident[occupation == "nurse"], resident_name, birth_parish, current_parish)
  Who was born in Dray and now lives in Hurst? => show(resident[birth_parish("Dray"), current_parish("Hurst")])
  Find residents with birth parish Dray and current parish Hurst. => show(resident[birth_parish("Dray"), current_parish("Hurst")])
  How many residents were born in the county of Ardale? => show(resident[birth_parish(parish[county_name == "Ardale"])], count(resident))
  Count the residents whose birth parish lies in Ardale. => show(resident[birth_parish(parish[county_name == "Ardale"])], count(resident))
  What is the average income of residents currently living in urban parishes? => show(resident[current_parish(parish[parish_type == "urban"])], mean(income))
  For each current parish, how many residents are registered? => show(resident, count(resident), by(current_parish))
  Which parishes are the birth parish of two or more residents? => show(parish[count(~birth_parish) >= 2])
  Show parishes in which at least 2 residents were born. => show(parish[count(~birth_parish) >= 2])
  What is the population of Culmore? => show(county[county_name == "Culmore"], county_population)
  How many inhabitants has the county Culmore? => show(county[county_name == "Culmore"], county_population)
  What is the area of Inglow? => show(parish[parish_name == "Inglow"], parish_area)
  How large is Inglow parish in area? => show(parish[parish_name == "Inglow"], parish_area)
  List each parish's name and area beside its county's area. => show(parish, parish_name, parish_area, county_area)
  Give the total and the average parish population for every county. => show(parish, sum(parish_population), mean(parish_population), by(county))
  By county, what do the parish populations sum to, and what is their mean? => show(parish, sum(parish_population), mean(parish_population), by(county))
  Which county has the fewest parishes? Show its name and population. => show(bottom(county, count(parish)), county_name, county_population)
  Return the name and population of the county made up of the least parishes. => show(bottom(county, count(parish)), county_name, county_population)
  Which counties have both rural and urban parishes? => show(county[parish_type == "rural", also(parish_type == "urban")])
  Find counties containing a rural parish and an urban one. => show(county[parish_type == "rural", also(parish_type == "urban")])
  Which counties have no coastal parish? => show(county[not parish[parish_type == "coastal"]])
  List counties without any parish of the coastal type. => show(county[not parish[parish_type == "coastal"]])
  Name the parishes in the largest county by area. => show(parish[top(county, county_area)], parish_name)
  Which parishes have more inhabitants than Ash Green? => show(parish[parish_population > of(parish_population, "Ash Green")])
  List the names and occupations of residents from oldest to youngest. => show(resident, resident_name, occupation, asc(birth_year))
  Sorted by ascending birth year, show resident name and job. => show(resident, resident_name, occupation, asc(birth_year))
  Who earns more than every farmer? => show(resident[income > max(income, occupation == "farmer")])
  Find residents whose income exceeds the highest income of a farmer. => show(resident[income > max(income, occupation == "farmer")])
  Which occupation is the most common? => show(top(occupation, count(resident)))
  What job do the most residents hold? => show(top(occupation, count(resident)))
  Give the ids of the parishes having Linton in the name. => show(parish[contains(parish_name, "Linton")], parish.parish_id)
  What are the distinct occupations of people born between 1960 and 1980? => show(resident[between(birth_year, 1960, 1980)], occupation, distinct)
  Where was the highest earner born? => show(birth_parish.of(top(resident, income)))
  Which county is Great Amwick in? => show(county[parish_name == "Great Amwick"])
  Find the county of the parish 'Great Amwick'. => show(county[parish_name == "Great Amwick"])
  Show the names of the two smallest parishes by area and the names of their counties. => show(bottom(parish, parish_area, 2), parish_name, county_name)
  How many parishes belong to counties with over 500000 people? => show(parish[county_population > 500000], count(parish))
  Which occupations have a mean income under 40000? => show(occupation[mean(income) < 40000])
  How many children does Ida Crane have? => lacks("children")
  Give the postcode of each rural parish. => lacks("postcode")
  How many residents are not clerks? => show(resident[occupation != "clerk"], count(resident))
  Count residents with an occupation other than clerk. => show(resident[occupation != "clerk"], count(resident))
