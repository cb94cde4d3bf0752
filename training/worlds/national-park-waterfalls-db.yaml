tables:
  province:
    Province_ID: id
    Name: {each: [Alto Verde, Borealia, Cantara, Drummond, Estmark]}
    Area: 9000..200000
    Forest_Percentage: 5..80%
  park:
    Park_ID: id
    Name: {each: [Cedar Valley, Misty Gorge, Bear Lake, Fern Canyon, High Moor, Echo Valley, Blue Cliffs, Lynx Forest, Stone River]}
    Province_ID: -> province
    Area: 30..6000
    Year_Established: 1900..2015
    Annual_Visitors: 5000..900000
    Category: [National, Regional, Wilderness]
  waterfall:
    Waterfall_ID: id
    Name: {each: [Bridal Lace, Thunder Falls, Silver Thread, Devil Chute, Rainbow Drop, Three Sisters, Mare Tail, Hidden Falls, Giant Stair, Smoke Falls, Otter Leap, Silver Apron, White Lady, Crow Spout]}
    Park_ID: -> park
    Type: [Plunge, Horsetail, Tiered, Cascade]
    Height (m): 8..600
    Width (m): 2..150 ?
    Popularity_Rank: 1..14
headings:
  Annual_Visitors: [Yearly Attendance, vis_yr]
  Category: [Designation, cat]
  Forest_Percentage: [Woodland Cover, for_pct]
  Type: [Form, typ]
questions: |
  How many waterfalls are in Cedar Valley? => show(waterfall[park.name == "Cedar Valley"], count(waterfall))
  Count the waterfalls of the park named "Cedar Valley". => show(waterfall[park.name == "Cedar Valley"], count(waterfall))
  Which park is the largest? => show(top(park, park.area))
  Give the name of the park with the biggest area. => show(top(park, park.area))
  Which province has the smallest area? => show(bottom(province, province.area))
  Name the smallest province. => show(bottom(province, province.area))
  Show each park's name and area with the area of its province. => show(park, name, park.area, province.area)
  List park name, park area and province area. => show(park, name, park.area, province.area)
  Which parks have no waterfalls? => show(park[not waterfall])
  Return the parks that do not contain any waterfall. => show(park[not waterfall])
  What are the waterfalls in Borealia province? => show(waterfall[province.name == "Borealia"])
  Find the falls located in parks of the province Borealia. => show(waterfall[province.name == "Borealia"])
  Show the waterfall name, park name and province name. => show(waterfall, name, park.name, province.name)
  For each waterfall, give its name and the names of its park and province. => show(waterfall, name, park.name, province.name)
  Which park has the most waterfalls? Show its name and category. => show(top(park, count(waterfall)), name, category)
  What are the name and category of the park richest in waterfalls? => show(top(park, count(waterfall)), name, category)
  List provinces with 2 or more parks. => show(province[count(park) >= 2])
  Which provinces contain at least two parks? => show(province[count(park) >= 2])
  What is the average height of each type of waterfall? => show(waterfall, mean(height_m), by(type))
  Show the waterfall types and how tall they are on average. => show(waterfall, mean(height_m), by(type))
  Order the parks by annual visitors, highest first. => show(park, desc(annual_visitors))
  List parks from busiest to quietest. => show(park, desc(annual_visitors))
  Which parks have both plunge and tiered waterfalls? => show(park[type == "Plunge", also(type == "Tiered")])
  Find the parks with a waterfall of type Plunge and one of type Tiered. => show(park[type == "Plunge", also(type == "Tiered")])
  Which waterfalls are wider than Thunder Falls? => show(waterfall[width_m > of(width_m, "Thunder Falls")])
  Show waterfalls whose width is greater than that of Thunder Falls. => show(waterfall[width_m > of(width_m, "Thunder Falls")])
  Which provinces have no wilderness park? => show(province[not park[category == "Wilderness"]])
  List provinces lacking a park of category Wilderness. => show(province[not park[category == "Wilderness"]])
  Give the name and height of the 3 tallest waterfalls. => show(top(waterfall, height_m, 3), name, height_m)
  What are the three highest falls? Show name and height. => show(top(waterfall, height_m, 3), name, height_m)
  What percentage of Cantara is forest? => show(province[name == "Cantara"], forest_percentage)
  Return the forest percentage for the Cantara province. => show(province[name == "Cantara"], forest_percentage)
  How many visitors do the parks of each province get in total? => show(park, sum(annual_visitors), by(province))
  For each province, sum the annual visitors. => show(park, sum(annual_visitors), by(province))
  Which categories have parks established before 1940 and parks established after 1980? => show(category[year_established < 1940, also(year_established > 1980)])
  Show categories shared by parks from before 1940 and from after 1980. => show(category[year_established < 1940, also(year_established > 1980)])
  Which waterfall is ranked 1 in popularity? => show(waterfall[popularity_rank == 1])
  List the waterfalls whose width is unknown. => show(waterfall[missing(width_m)])
  What is the park name of the widest waterfall? => show(top(waterfall, width_m), park.name)
  Find waterfalls with names beginning with "Silver". => show(waterfall[starts_with(name, "Silver")])
  How many different waterfall types occur in regional parks? => show(waterfall[category == "Regional"], count(type))
  Which parks get fewer visitors than average? => show(park[annual_visitors < mean(annual_visitors)])
  Show name and type of waterfalls between 100 and 300 in height. => show(waterfall[between(height_m, 100, 300)], name, type)
  When was Bear Lake established? => show(park[name == "Bear Lake"], year_established)
  Which province has the most waterfalls? => show(top(province, count(waterfall)))
  Give the total and average area of national parks. => show(park[category == "National"], sum(park.area), mean(park.area))
  List the distinct categories of parks that have a horsetail waterfall. => show(park[type == "Horsetail"], category, distinct)
  Which types have exactly 3 waterfalls? => show(type[count(waterfall) == 3])
  In which province is Otter Leap? => show(province[waterfall.name == "Otter Leap"])
  Show the ids and names of parks in provinces with over 40% forest. => show(park[forest_percentage > 40], park_id, name)
  How tall is Rainbow Drop in feet? => show(waterfall[name == "Rainbow Drop"], convert(height_m, "feet"))
  Count the waterfalls that are not cascades. => show(waterfall[type != "Cascade"], count(waterfall))
  What is the oldest park in each category? => show(bottom(park, year_established), by(category))
  List waterfall names and popularity ranks in ascending order of rank. => show(waterfall, name, popularity_rank, asc(popularity_rank))
  Which parks have a waterfall higher than 400 m? => show(park[height_m > "400 m"])
  Show the parks of Drummond or Estmark. => show(park[province.name in ["Drummond", "Estmark"]])
  How many parks are there in each category, most common first? => show(park, count(park), by(category), desc(count(park)))
  What is the entrance fee of Fern Canyon? => lacks("entrance fee")
  Which plunge waterfalls freeze in winter? => lacks("freeze in winter")
  Show the capital of each province. => lacks("capital")
