tables:
  builder:
    Builder_ID: id
    Name: {each: [Harlow Works, Brandt Foundry, Vulcry Engineering, Kestrel Works, Dunmore Iron, Oakes and Sons]}
    City: [Leeds, Glasgow, Kassel]
    Founded: 1820..1890
  railway:
    Railway_ID: id
    Name: {each: [Fenland Railway, Coast Line, Moor Valley, Great Upland, Slate Tramway, Lakeside Line, Border Union]}
    City: [Leeds, York, Bristol, Perth]
    Route_Miles: 12..900
    Number_of_Stations: 4..150
  locomotive:
    Locomotive_ID: id
    Name: {each: [Lady Maren, Thunderer, Black Swift, Lord Ansel, Comet Star, Bramble, Iron Duchess, Lady Corin, Goliath, Merlin, North Wind, Samson, Foxglove, Valiant]}
    Builder_ID: -> builder
    Original_Railway_ID: -> railway
    Current_Railway_ID: -> railway
    Year_Built: 1890..1958
    Type: [Tank, Tender, Articulated]
    Top_Speed: 25..110
    Weight_Tons: 20..160
    Status: [Operational, On Display, Stored]
headings:
  Top_Speed: [Maximum Speed, vmax]
  Status: [Condition, stat]
  Year_Built: [Build Year, yr_blt]
  Route_Miles: [Network Length, rt_mi]
questions: |
  What is the total number of locomotives? => show(locomotive, count(locomotive))
  how many engines do we have => show(locomotive, count(locomotive))
  Which locomotives currently belong to the Coast Line? => show(locomotive[current_railway("Coast Line")])
  List locomotives whose current railway is Coast Line. => show(locomotive[current_railway("Coast Line")])
  How many locomotives originally ran on Moor Valley? => show(locomotive[original_railway("Moor Valley")], count(locomotive))
  Count locomotives with original railway "Moor Valley". => show(locomotive[original_railway("Moor Valley")], count(locomotive))
  Show the name, original railway and current railway of each locomotive. => show(locomotive, name, original_railway, current_railway)
  For every engine give its name, which railway had it first and which has it now. => show(locomotive, name, original_railway, current_railway)
  Which railway has the most locomotives now? Give its name and city. => show(top(railway, count(~current_railway)), name, railway.city)
  Return the name and city of the railway that is the current railway of the most locomotives. => show(top(railway, count(~current_railway)), name, railway.city)
  Which railways have no locomotives at present? => show(railway[not ~current_railway])
  Find the railways that are not the current railway of any locomotive. => show(railway[not ~current_railway])
  What is the fastest locomotive? => show(top(locomotive, top_speed))
  Return the name of the locomotive with the highest top speed. => show(top(locomotive, top_speed))
  List the locomotives made by builders in Glasgow. => show(locomotive[builder.city == "Glasgow"])
  Which locomotives have a builder whose city is glasgow? => show(locomotive[builder.city == "Glasgow"])
  Show the builders that built more than 2 locomotives. => show(builder[count(locomotive) > 2])
  Which manufacturers turned out over two engines? => show(builder[count(locomotive) > 2])
  Give the average weight and average top speed for each type. => show(locomotive, mean(weight_tons), mean(top_speed), by(type))
  For each locomotive type, how heavy and how fast are they on average? => show(locomotive, mean(weight_tons), mean(top_speed), by(type))
  Which builders made both tank and tender locomotives? => show(builder[type == "Tank", also(type == "Tender")])
  Find the builders with a Tank type locomotive as well as a Tender type one. => show(builder[type == "Tank", also(type == "Tender")])
  List the name and year built of all locomotives, oldest first. => show(locomotive, name, year_built, asc(year_built))
  Show locomotive names and build years in ascending order of year built. => show(locomotive, name, year_built, asc(year_built))
  How many stations does the Fenland Railway have? => show(railway[name == "Fenland Railway"], number_of_stations)
  What is the number of stations on Fenland Railway? => show(railway[name == "Fenland Railway"], number_of_stations)
  Who built Black Swift? => show(builder[locomotive.name == "Black Swift"])
  Give the name of the builder of the locomotive "Black Swift". => show(builder[locomotive.name == "Black Swift"])
  Which locomotives weigh more than Goliath? => show(locomotive[weight_tons > of(weight_tons, "Goliath")])
  Show the engines heavier than the one named Goliath. => show(locomotive[weight_tons > of(weight_tons, "Goliath")])
  Which builders have no operational locomotive? => show(builder[not locomotive[status == "Operational"]])
  List builders none of whose locomotives has the status Operational. => show(builder[not locomotive[status == "Operational"]])
  What is the most common status? => show(top(status, count(locomotive)))
  Which status do the most locomotives have? => show(top(status, count(locomotive)))
  What are the names and builder names of locomotives on display? => show(locomotive[status == "On Display"], name, builder.name)
  For locomotives with status "On Display", list the locomotive name and the builder name. => show(locomotive[status == "On Display"], name, builder.name)
  Which railways are based in Leeds? => show(railway[railway.city == "Leeds"])
  How many builders are based in Leeds? => show(builder[builder.city == "Leeds"], count(builder))
  Find the locomotives whose names begin with Lady. => show(locomotive[starts_with(name, "Lady")])
  What are the name and founding year of the builder of the heaviest locomotive? => show(top(locomotive, weight_tons), builder.name, founded)
  Show the locomotives whose current railway has more than 300 route miles. => show(locomotive[current_railway(railway[route_miles > 300])])
  For each railway, give its name and the number of locomotives it originally owned. => show(railway, name, count(~original_railway))
  In which city is the original railway of Thunderer? => show(original_railway.of("Thunderer"), railway.city)
  List the different types of locomotives built after 1930. => show(locomotive[year_built > 1930], type, distinct)
  Which railways have more stations than average? => show(railway[number_of_stations > mean(number_of_stations)])
  Count the stored locomotives built between 1900 and 1925. => show(locomotive[status == "Stored", between(year_built, 1900, 1925)], count(locomotive))
  Give the ids of the 4 slowest locomotives. => show(bottom(locomotive, top_speed, 4), locomotive_id)
  Which locomotives are articulated or weigh over 120 tons? => show(locomotive[type == "Articulated" or weight_tons > 120])
  Show each status with its number of locomotives, the most frequent first. => show(locomotive, count(locomotive), by(status), desc(count(locomotive)))
  What are the total route miles and the total number of stations of all railways? => show(railway, sum(route_miles), sum(number_of_stations))
  Which engines went from Great Upland originally to Lakeside Line today? => show(locomotive[original_railway("Great Upland"), current_railway("Lakeside Line")])
  How many different builders made tank engines? => show(locomotive[type == "Tank"], count(builder))
  Which builder's locomotives have the highest average top speed? => show(top(builder, mean(top_speed)))
  Find locomotives faster than at least one tender locomotive. => show(locomotive[top_speed > min(top_speed, type == "Tender")])
  List all details of the earliest founded builder. => show(bottom(builder, founded), everything)
  Which types have an average weight below 90 tons? => show(type[mean(weight_tons) < 90])
  What is the boiler pressure of Merlin? => lacks("boiler pressure")
  List tank locomotives by livery colour. => lacks("livery colour")
  Which railways are the original railway of exactly 2 locomotives? => show(railway[count(~original_railway) == 2])
  What top speed can Valiant reach? => show(locomotive[name == "Valiant"], top_speed)
