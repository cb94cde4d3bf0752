tables:
  engineer:
    Engineer_ID: id
    Name: {each: [Ada Korvin, Emil Strand, Rosa Teller, Ivo Marand, Greta Holm, Paulo Vesk, Nils Orban, Lena Duvall, Omar Fenn]}
    Nationality: [Swiss, Danish, Scottish, Czech]
    Birth_Year: 1850..1960
  town:
    Town_ID: id
    Name: {each: [Aldwick, Brenmouth, Corvale, Dunmere, Eastholt, Farrow, Glenby, Harnstead]}
    Province: [Northmark, Lowfen, Westreach]
    Population: 4000..250000
  bridge:
    Bridge_ID: id
    Name: {each: [Kingfisher Bridge, Old Toll Bridge, Sable Viaduct, Unity Bridge, Miller Crossing, Heron Viaduct, Jubilee Span, Iron Gate, Cooper Bridge, Amber Arch, Tanner Bridge, Long Reach, Abbey Crossing, Signal Bridge]}
    Engineer_ID: -> engineer
    From_Town_ID: -> town
    To_Town_ID: -> town
    Type: [Arch, Suspension, Truss, Cantilever]
    Length (m): 60..2400
    Year_Opened: 1890..2020
    Num_Lanes: 1..8
headings:
  Nationality: [Citizenship, nat]
  Population: [Inhabitants, pop]
  Type: [Design, struct_type]
  Year_Opened: [Opening Year, yr_open]
  Num_Lanes: [Number of Lanes, n_lanes]
questions: |
  How many bridges are there? => show(bridge, count(bridge))
  Count the bridges on record. => show(bridge, count(bridge))
  List the names of bridges in ascending order of length. => show(bridge, asc(length_m))
  What are the bridges called, from shortest to longest? => show(bridge, asc(length_m))
  Show the name of each bridge and the name of its engineer. => show(bridge, name, engineer.name)
  For every bridge, give its name along with the name of whoever designed it. => show(bridge, name, engineer.name)
  Which bridges start from Aldwick? => show(bridge[from_town("Aldwick")])
  Find the bridges whose from town is "aldwick". => show(bridge[from_town("Aldwick")])
  How many bridges lead to Corvale? => show(bridge[to_town("Corvale")], count(bridge))
  Count the bridges that end in the town Corvale. => show(bridge[to_town("Corvale")], count(bridge))
  Which town do the most bridges start from? Give its name and population. => show(top(town, count(~from_town)), name, population)
  Return the name and population of the most frequent from town. => show(top(town, count(~from_town)), name, population)
  What is the most common type of bridge? => show(top(type, count(bridge)))
  Which bridge type occurs most often? => show(top(type, count(bridge)))
  List the engineers who have not designed any bridge. => show(engineer[not bridge])
  What are the names of engineers without a bridge? => show(engineer[not bridge])
  Show the names of engineers with at least two bridges. => show(engineer[count(bridge) >= 2])
  Who has designed 2 or more bridges? => show(engineer[count(bridge) >= 2])
  Which engineers designed both an arch bridge and a truss bridge? => show(engineer[type == "Arch", also(type == "Truss")])
  Find engineers having a bridge of type Arch and also one of type Truss. => show(engineer[type == "Arch", also(type == "Truss")])
  What are the average and maximum number of lanes of all bridges? => show(bridge, mean(num_lanes), max(num_lanes))
  Give me the mean lane count and the highest lane count. => show(bridge, mean(num_lanes), max(num_lanes))
  How many different nationalities do engineers have? => show(engineer, count(nationality))
  Count the distinct nationalities. => show(engineer, count(nationality))
  Which bridges are longer than the average? => show(bridge[length_m > mean(length_m)])
  Return the names of bridges with above-average length. => show(bridge[length_m > mean(length_m)])
  What are the name and nationality of the engineer of the longest bridge? => show(top(bridge, length_m), engineer.name, nationality)
  For the bridge with the greatest length, tell me the engineer's name and nationality. => show(top(bridge, length_m), engineer.name, nationality)
  Show each bridge type and the number of bridges of that type. => show(bridge, count(bridge), by(type))
  How many bridges does each type have? => show(bridge, count(bridge), by(type))
  Find the name and opening year of bridges designed by Rosa Teller. => show(bridge[engineer.name == "Rosa Teller"], name, year_opened)
  Rosa Teller designed which bridges? Give name and year opened. => show(bridge[engineer.name == "Rosa Teller"], name, year_opened)
  Which towns are not the to town of any bridge? => show(town[not ~to_town])
  List the towns that no bridge leads to. => show(town[not ~to_town])
  Show the nationalities shared by engineers born before 1880 and engineers born after 1930. => show(nationality[birth_year < 1880, also(birth_year > 1930)])
  Which nationality has both an engineer born before 1880 and one born after 1930? => show(nationality[birth_year < 1880, also(birth_year > 1930)])
  What are the names of engineers whose nationality is not Swiss? => show(engineer[nationality != "Swiss"])
  List name, from town and to town for all suspension bridges. => show(bridge[type == "Suspension"], name, from_town, to_town)
  Give the ids and names of the three newest bridges. => show(top(bridge, year_opened, 3), bridge_id, name)
  Which bridges have the word "Viaduct" in their name? => show(bridge[contains(name, "Viaduct")])
  How many lanes does Unity Bridge have? => show(bridge[name == "Unity Bridge"], num_lanes)
  Show the types of bridges opened between 1920 and 1960. => show(bridge[between(year_opened, 1920, 1960)], type)
  Count the bridges that start from a town in Lowfen province. => show(bridge[from_town(town[province == "Lowfen"])], count(bridge))
  For each province, what is the total population of its towns? => show(town, sum(population), by(province))
  List the engineers' names and birth years from old to young. => show(engineer, name, birth_year, asc(birth_year))
  Find the bridges that opened earlier than Iron Gate. => show(bridge[year_opened < of(year_opened, "Iron Gate")])
  Which bridges are either of cantilever type or have more than 6 lanes? => show(bridge[type == "Cantilever" or num_lanes > 6])
  What is the average length of bridges by Danish engineers? => show(bridge[nationality == "Danish"], mean(length_m))
  Return the provinces that have more than 2 towns. => show(province[count(town) > 2])
  Who designed the bridges going from Dunmere? => show(engineer[bridge[from_town("Dunmere")]])
  How many engineers have designed a bridge? => show(bridge, count(engineer))
  Show all information about the town Farrow. => show(town[name == "Farrow"], everything)
  List the distinct types of bridges with fewer than 4 lanes. => show(bridge[num_lanes < 4], type, distinct)
  For each town, show its name and how many bridges end there. => show(town, name, count(~to_town))
  Which engineer has the largest total bridge length? => show(top(engineer, sum(length_m)))
  Is there any bridge from Glenby to Eastholt? => whether(bridge[from_town("Glenby"), to_town("Eastholt")])
  Sort the town names in reverse alphabetical order. => show(town, desc(name))
  Show the name and construction cost of each truss bridge. => lacks("construction cost")
  Which university did Emil Strand attend? => lacks("university")
  Name the least populous town. => show(bottom(town, population))
