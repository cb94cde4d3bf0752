tables:
  census table 4:
    Municipality: {each: [Alderby, Brackwater, Colnemouth, Dunmarrow, Elsworth, Fallowby, Glenrudd, Hexley, Inverlea, Jarrowby, Kelmside, Lorton Vale, Marwick, Netherholt]}
    County: [Northshire, Wessmark, Lakeland]
    Status: [city, town, village]
    Pop. 2001: 800..120000
    Pop. 2011: 800..130000
    Pop. 2021: 800..150000
    "% change 2011-2021": -15.0..30.0
    Area (km2): 4.0..300.0
    Households 2021: 300..60000
    Median age: 31.0..56.0
headings:
  Status: [Settlement type, typ]
  Pop. 2001: [Population 2001, pop2001]
  Pop. 2011: [Population 2011, pop2011]
  Pop. 2021: [Population 2021, pop2021]
  Area (km2): [Land area (km2), area_km2]
  Households 2021: [Homes 2021, hh_2021]
  Median age: [Typical age, med_age]
questions: |
  How many people lived in Hexley in 2021? => show(census_table_4[municipality == "Hexley"], pop_2021)
  alderby population 2001 => show(census_table_4[municipality == "Alderby"], pop_2001)
  how many inhabitants did Marwick have at the 2011 census => show(census_table_4[municipality == "Marwick"], pop_2011)
  most populous place in 2021 => show(top(census_table_4, pop_2021))
  which village had the fewest residents in 2011 => show(bottom(census_table_4[status == "village"], pop_2011))
  how many people in all of Lakeland in 2021 => show(census_table_4[county == "Lakeland"], sum(pop_2021))
  how many towns are there => show(census_table_4[status == "town"], count(census_table_4))
  what county is Glenrudd in => show(census_table_4[municipality == "Glenrudd"], county)
  name the cities => show(census_table_4[status == "city"])
  where grew fastest between 2011 and 2021 => show(top(census_table_4, change_2011_2021))
  by what percent did Kelmside grow from 2011 to 2021 => show(census_table_4[municipality == "Kelmside"], change_2011_2021)
  places that grew more than 10% since 2011 => show(census_table_4[change_2011_2021 > 10])
  three steepest percentage declines => show(bottom(census_table_4, change_2011_2021, 3))
  how many residents did Elsworth add from 2001 to 2021 => show(census_table_4[municipality == "Elsworth"], pop_2021 - pop_2001)
  which municipality gained the most people between 2001 and 2011 => show(top(census_table_4, pop_2011 - pop_2001))
  who lost most inhabitants 2001-2021 => show(bottom(census_table_4, pop_2021 - pop_2001))
  percentage growth of Fallowby from 2001 to 2011 => show(census_table_4[municipality == "Fallowby"], percent(pop_2011 - pop_2001, pop_2001))
  communities smaller in 2021 than in 2001 => show(census_table_4[pop_2021 < pop_2001])
  which places grew from 2001 to 2011 and again from 2011 to 2021 => show(census_table_4[pop_2011 > pop_2001, pop_2021 > pop_2011])
  did Inverlea have more people in 2011 than 2001 => whether(census_table_4[municipality == "Inverlea", pop_2011 > pop_2001])
  in which census year was Dunmarrow at its largest => show(top(year[municipality == "Dunmarrow"], sum(pop)))
  Brackwater's population over time => show(yearly_figure[municipality == "Brackwater"], sum(pop), by(year))
  total population at each census => show(yearly_figure, sum(pop), by(year))
  which year did Wessmark have the fewest people => show(bottom(year[county == "Wessmark"], sum(pop)))
  most densely populated in 2021 => show(top(census_table_4, pop_2021 / area_km_2))
  people per square km in Jarrowby, 2011 => show(census_table_4[municipality == "Jarrowby"], pop_2011 / area_km_2)
  people per household in each municipality in 2021 => show(census_table_4, label, pop_2021 / households_2021)
  2021 density by county => show(census_table_4, sum(pop_2021) / sum(area_km_2), by(county))
  how much land does Lorton Vale cover => show(census_table_4[municipality == "Lorton Vale"], area_km_2)
  how many homes are there in Colnemouth => show(census_table_4[municipality == "Colnemouth"], households_2021)
  where are residents oldest => show(top(census_table_4, median_age))
  youngest town in Northshire => show(bottom(census_table_4[status == "town", county == "Northshire"], median_age))
  county totals for 2001 and 2021 => show(census_table_4, sum(pop_2001), sum(pop_2021), by(county))
  which county had most people in 2011 => show(top(county, sum(pop_2011)))
  which county put on the most residents from 2001 to 2021 => show(top(county, sum(pop_2021 - pop_2001)))
  what percent of people lived in cities in 2021 => show(census_table_4, share(sum(pop_2021), status == "city"))
  settlements between 20,000 and 60,000 people in 2021 => show(census_table_4[between(pop_2021, 20000, 60000)])
  how many had passed 100k by 2011 => show(census_table_4[pop_2011 > 100000], count(census_table_4))
  which was bigger in 2001, Hexley or Marwick => show(top(census_table_4[municipality in ["Hexley", "Marwick"]], pop_2001))
  is Netherholt larger in area than Alderby => whether(census_table_4[municipality == "Netherholt", area_km_2 > of(area_km_2, "Alderby")])
  difference in 2021 population between Elsworth and Kelmside => show(census_table_4, gap(sum(pop_2021), municipality == "Elsworth", municipality == "Kelmside"))
  everywhere with more 2021 residents than Glenrudd => show(census_table_4[pop_2021 > of(pop_2021, "Glenrudd")])
  biggest settlement per county in 2021 => show(top(census_table_4, pop_2021), by(county))
  list Wessmark's municipalities by 2021 size, descending => show(census_table_4[county == "Wessmark"], desc(pop_2021))
  avg growth rate by type of settlement => show(census_table_4, mean(change_2011_2021), by(status))
  median population in 2001 => show(census_table_4, median(pop_2001))
  what's listed just above Hexley => show(before("Hexley"))
  last entry in the table => show(last(census_table_4))
  names ending in by => show(census_table_4[ends_with(municipality, "by")])
  other places in Marwick's county => show(census_table_4[same(county, "Marwick")])
  shrinking places, negative % change, with a median age over 45 => show(census_table_4[change_2011_2021 < 0, median_age > 45])
  how old are people in the fastest growing place => show(top(census_table_4, change_2011_2021), median_age)
  counties with more than 4 municipalities => show(county[count(census_table_4) > 4])
  places growing faster than their county's average => show(census_table_4[change_2011_2021 > peers(mean(change_2011_2021), county)])
  population of Hexley in 1991 => lacks("1991")
  how many households did Alderby have in 2001 => lacks("in 2001")
  who is the mayor of Marwick => lacks("mayor")
  which town has the highest income => lacks("income")
  foreign-born population of Kelmside 2021 => lacks("foreign-born")
  how many people lived in Swindon in 2011 => lacks("Swindon")
