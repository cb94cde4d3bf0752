tables:
  river:
    river_id: id RV-
    Name: {each: [Orla, Great Senn, Tavy Water, Mirren, Little Senn, Kolva, Ardle, White Esk]}
    length: 40..1900
    country: [Spain, Turkey, Canada]
  utility:
    utility_id: id
    Name: {each: [Hydrona, Northgrid Power, Aqua Vale, Cascade Power, Terra Volt, Bluefall]}
    country: [Spain, Canada, Norway]
    state_owned_pct: 0..100%
    num_customers: 20000..900000
  dam:
    dam_id: id
    Name: {each: [Eagle Gorge, Upper Falls, Santa Vera, Granite Gate, Lower Falls, Pine Hollow, Karadere, Wolf Narrows, Silver Gorge, El Roble, High Weir, Otter Creek, Long Sault, Red Bluff]}
    river_id: -> river
    utility_id: -> utility
    type: [Gravity, Arch, Embankment]
    purpose: [Hydropower, Irrigation, Flood Control]
    height: 15..240
    length: 80..1500
    capacity_mw: 5..2000
    year_completed: 1925..2020 ?
headings:
  purpose: [main use, purp]
  capacity_mw: [power output, cap_mw]
  num_customers: [customer count, n_cust]
  state_owned_pct: [government stake, gov_pct]
questions: |
  Count the arch dams. => show(dam[type == "Arch"], count(dam))
  How many dams are of type Arch? => show(dam[type == "Arch"], count(dam))
  What is the longest river? => show(top(river, river.length))
  Give the name of the river with the greatest length. => show(top(river, river.length))
  Which dam is the longest? => show(top(dam, dam.length))
  Return the dam having the largest length. => show(top(dam, dam.length))
  Show each dam's name, its length and the length of its river. => show(dam, name, dam.length, river.length)
  List dam name, dam length and river length for all dams. => show(dam, name, dam.length, river.length)
  Which rivers have no dam? => show(river[not dam])
  Find the undammed rivers. => show(river[not dam])
  List the dams on the Orla river. => show(dam[river.name == "Orla"])
  What dams stand on river "Orla"? => show(dam[river.name == "Orla"])
  Which utility operates the most dams? Give its name and country. => show(top(utility, count(dam)), name, utility.country)
  Show the name and country of the utility with the highest number of dams. => show(top(utility, count(dam)), name, utility.country)
  What is the total capacity for each utility? => show(dam, sum(capacity_mw), by(utility))
  How many megawatts does each utility have altogether? => show(dam, sum(capacity_mw), by(utility))
  Which dams are run by a utility from the same country as the river? => show(dam[utility.country == river.country])
  Find dams where the utility's country matches the river's country. => show(dam[utility.country == river.country])
  Show rivers with more than two dams. => show(river[count(dam) > 2])
  Which rivers have been dammed over 2 times? => show(river[count(dam) > 2])
  List dam names from tallest to shortest. => show(dam, desc(height))
  Sort the dams in descending order of height. => show(dam, desc(height))
  Which utilities have both hydropower and irrigation dams? => show(utility[purpose == "Hydropower", also(purpose == "Irrigation")])
  Name the utilities with a dam for Hydropower and also a dam for Irrigation. => show(utility[purpose == "Hydropower", also(purpose == "Irrigation")])
  Give the names of the dam, river and utility for every gravity dam. => show(dam[type == "Gravity"], name, river.name, utility.name)
  For dams of gravity type, show dam name, river name and utility name. => show(dam[type == "Gravity"], name, river.name, utility.name)
  Which dams have no completion year? => show(dam[missing(year_completed)])
  List dams where year completed is missing. => show(dam[missing(year_completed)])
  How many customers does Hydrona serve? => show(utility[name == "Hydrona"], num_customers)
  Return the number of customers of the utility Hydrona. => show(utility[name == "Hydrona"], num_customers)
  Which dams are on Turkish rivers? => show(dam[river.country == "Turkey"])
  Show the dams whose river is in Turkey. => show(dam[river.country == "Turkey"])
  What is the least common purpose? => show(bottom(purpose, count(dam)))
  Which purpose do the fewest dams have? => show(bottom(purpose, count(dam)))
  Find the dams taller than every embankment dam. => show(dam[height > max(height, type == "Embankment")])
  Which dams have a height above the maximum height of embankment dams? => show(dam[height > max(height, type == "Embankment")])
  Which utilities are more than 50% state owned? => show(utility[state_owned_pct > 50])
  How many dams belong to Norwegian utilities? => show(dam[utility.country == "Norway"], count(dam))
  What are the average height and the maximum capacity of dams completed after 1970? => show(dam[year_completed > 1970], mean(height), max(capacity_mw))
  On which river is Granite Gate? => show(river[dam.name == "Granite Gate"])
  List dams whose name ends in Falls. => show(dam[ends_with(name, "Falls")])
  For each country, what is the average river length? => show(river, mean(river.length), by(river.country))
  Which utilities do not operate any flood control dam? => show(utility[not dam[purpose == "Flood Control"]])
  On how many different rivers does Aqua Vale have dams? => show(dam[utility.name == "Aqua Vale"], count(river))
  Show the name and purpose of the five most powerful dams. => show(top(dam, capacity_mw, 5), name, purpose)
  Which types have an average height above 100? => show(type[mean(height) > 100])
  What is the utility name of the oldest dam? => show(bottom(dam, year_completed), utility.name)
  List the unique purposes of dams on the Kolva. => show(dam[river.name == "Kolva"], purpose, distinct)
  Which rivers are longer than the Mirren? => show(river[river.length > of(river.length, "Mirren")])
  Give the ids of rivers that have exactly 1 dam. => show(river[count(dam) == 1], river.river_id)
  Show dams between 50 and 120 high, with their name and type. => show(dam[between(height, 50, 120)], name, type)
  Count the dams by type and purpose. => show(dam, count(dam), by(type), by(purpose))
  What is the highest dam on each river? => show(top(dam, height), by(river))
  List the utilities outside Canada, fewest customers first. => show(utility[utility.country != "Canada"], asc(num_customers))
  Which rivers have arch dams but no gravity dams? => show(river[type == "Arch", not dam[type == "Gravity"]])
  Is Eagle Gorge taller than Red Bluff? => whether(dam[name == "Eagle Gorge", height > of(height, "Red Bluff")])
  Which dams have below-average capacity? => show(dam[capacity_mw < mean(capacity_mw)])
  What is the reservoir volume of Pine Hollow? => lacks("reservoir volume")
  List the Spanish rivers and the sea they flow into. => lacks("sea they flow into")
  Show everything about the Karadere dam. => show(dam[name == "Karadere"], everything)
