tables:
  sailor:
    id: id
    name: {each: [Nils Ekdal, Rosa Quill, Theo Marsh, Aiko Senn, Bram Voort, Cleo Danby, Omar Reyl, Fia Lorne]}
    nationality: [Sweden, Ireland, Japan, Netherlands]
    age: 15..66
    rating: 1..10
  boat:
    id: id
    name: {each: [Sea Wren, Mistral, Blue Jay, Spindrift, Halcyon, Tern, Red Herring, Zephyr, Puffin, Firefly]}
    colour: [red, white, blue, green]
    length: 3.0..6.5
    year_built: 1975..2023
    sailor_id: -> sailor
  regatta:
    id: id
    name: {each: [Spring Cup, Harbour Trophy, Frostbite Series, Commodore Shield, Autumn Open]}
    host_city: [Cork, Kiel, Malmo]
    entry_fee: 10..120
    prize_money: 200..5000
  entry_list:
    rows: 24
    boat_id: -> boat
    regatta_id: -> regatta
    finish_position: 1..12
    penalty_points: 0..9
headings:
  nationality: [country, nat]
  colour: [hull colour, col]
  prize_money: [purse, prz]
questions: |
  Give the name of each boat and the name of its sailor. => show(boat, boat.name, sailor.name)
  What are all boat names, along with the names of the sailors they belong to? => show(boat, boat.name, sailor.name)
  What are the ids and names of red boats? => show(boat[colour == "red"], boat.id, boat.name)
  For boats of colour RED, list id and name. => show(boat[colour == "red"], boat.id, boat.name)
  Which sailors do not have a boat? => show(sailor[not boat])
  Find sailors with no boats at all. => show(sailor[not boat])
  Who has both a red and a blue boat? => show(sailor[colour == "red", also(colour == "blue")])
  Show sailors who own a red boat and also a blue one. => show(sailor[colour == "red", also(colour == "blue")])
  Who has a green or a white boat? => show(sailor[colour in ["green", "white"]])
  Find sailors that have a blue boat but not a white boat. => show(sailor[colour == "blue", not boat[colour == "white"]])
  Return the id and name of the boat with the most entries. => show(top(boat, count(entry)), boat.id, boat.name)
  Which boat was entered most times? I want its id and name. => show(top(boat, count(entry)), boat.id, boat.name)
  For every regatta show the name, host city and number of entries. => show(regatta, regatta.name, host_city, count(entry))
  Which regattas have fewer than 4 entries? => show(regatta[count(entry) < 4])
  List regattas that attracted less than 4 entries. => show(regatta[count(entry) < 4])
  How many boats have never entered a regatta? => show(boat[not entry], count(boat))
  Count the boats that are not in the entry list. => show(boat[not entry], count(boat))
  Which boats took part in the Spring Cup? => show(boat[regatta.name == "Spring Cup"])
  Name boats entered for the regatta "spring cup". => show(boat[regatta.name == "Spring Cup"])
  Give names and ages of sailors whose boats raced in Kiel. => show(sailor[host_city == "Kiel"], sailor.name, age)
  Which sailors had a boat in a regatta with host city Kiel? Show name and age. => show(sailor[host_city == "Kiel"], sailor.name, age)
  What regattas did boats of Irish sailors enter? => show(regatta[nationality == "Ireland"])
  Find the sailors whose rating is higher than some Japanese sailor's. => show(sailor[rating > min(rating, nationality == "Japan")])
  Which sailors are rated above the lowest rated sailor from Japan? => show(sailor[rating > min(rating, nationality == "Japan")])
  What are the mean rating and the maximum age of sailors? => show(sailor, mean(rating), max(age))
  Show regatta names and entry fees from cheapest to dearest. => show(regatta, regatta.name, entry_fee, asc(entry_fee))
  List name and entry fee of regattas in increasing order of the fee. => show(regatta, regatta.name, entry_fee, asc(entry_fee))
  Which regatta pays the most prize money, and where is it hosted? Give name and city. => show(top(regatta, prize_money), regatta.name, host_city)
  List the boats entered in the regatta with the highest entry fee. => show(boat[top(regatta, entry_fee)])
  How many distinct colours and how many boats are there? => show(boat, count(colour), count(boat))
  Which nationalities have sailors both over 50 and under 25? => show(nationality[age > 50, also(age < 25)])
  Show nationalities shared by a sailor older than 50 and a sailor younger than 25. => show(nationality[age > 50, also(age < 25)])
  What is the name of the sailor of the oldest boat? => show(sailor[bottom(boat, year_built)])
  Who sails the boat built earliest? => show(sailor[bottom(boat, year_built)])
  Show the boat name, regatta name and finish position for entries with over 5 penalty points. => show(entry[penalty_points > 5], boat.name, regatta.name, finish_position)
  Total the penalty points for each boat. => show(entry, sum(penalty_points), by(boat))
  How many penalty points has each boat collected in all? => show(entry, sum(penalty_points), by(boat))
  Give the unique colours of boats built after 2000. => show(boat[year_built > 2000], colour, distinct)
  Which different colours do boats with year built later than 2000 have? => show(boat[year_built > 2000], colour, distinct)
  List sailors in reverse alphabetical order. => show(sailor, desc(sailor.name))
  Find sailors with two or more boats; give their ids and names. => show(sailor[count(boat) >= 2], sailor.id, sailor.name)
  What are id and name of each sailor owning at least 2 boats? => show(sailor[count(boat) >= 2], sailor.id, sailor.name)
  What is the least common boat colour? => show(bottom(colour, count(boat)))
  Which sailors have a name starting with B? => show(sailor[starts_with(sailor.name, "B")])
  Return name and length of the three longest boats. => show(top(boat, length, 3), boat.name, length)
  Top 3 boats by length, with name and length please. => show(top(boat, length, 3), boat.name, length)
  Show the average entry fee and total prize money per host city. => show(regatta, mean(entry_fee), sum(prize_money), by(host_city))
  Which boats have been entered in every regatta? => show(boat[every(regatta)])
  How many sailors are not from Sweden? => show(sailor[nationality != "Sweden"], count(sailor))
  What was the wind speed at the Autumn Open? => lacks("wind speed")
  List the names and sail numbers of white boats. => lacks("sail numbers")
  Which other boats have the same colour as Tern? => show(boat[same(colour, "Tern")])
  Count the boats shorter than the average length. => show(boat[length < mean(length)], count(boat))
  What is the colour of the boat with id 4? => show(boat[boat.id == 4], colour)
  Which boats entered both the Harbour Trophy and the Frostbite Series? => show(boat[regatta.name == "Harbour Trophy", also(regatta.name == "Frostbite Series")])
  How much does it cost to enter the Commodore Shield? => show(regatta[regatta.name == "Commodore Shield"], entry_fee)
  What is the average age of sailors who have no boat? => show(sailor[not boat], mean(age))
  Which boats have had a finish position of 1? => show(boat[finish_position == 1])
  List the ids of sailors aged between 30 and 45. => show(sailor[between(age, 30, 45)], sailor.id)
  How many boats belong to Cleo Danby? => show(boat[sailor.name == "Cleo Danby"], count(boat))
