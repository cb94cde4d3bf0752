tables:
  centre:
    centre_id: id
    centre_name: {each: [The Crux, Boulder Barn, High Ground, Chalk Works]}
    city: [Sheffield, Glasgow, Derby]
    num_staff: 3..30
    day_price: 7..18
  climber:
    climber_id: id
    climber_name: {each: [Ada Fenn, Joss Pike, Mara Lund, Kit Osei, Rui Prado, Tess Howe, Ian Brack, Zoe Nair]}
    city: [Sheffield, Glasgow, Derby]
    age: 14..60
  route:
    route_id: id
    route_name: {each: [Pinch Me, Sloper City, Dyno Dan, Crimp Street, Heel Yes, Long Reach, Roof Rat, Thin Air, Easy Does It]}
    style: [slab, overhang, vertical]
    height_m: 4..22
    difficulty: 1..10
    centre_id: -> centre
  ascent:
    rows: 30
    ascent_id: id
    climber_id: -> climber
    route_id: -> route
    ascent_date: 2024-01-01..2025-06-10
    attempts: 1..12
headings:
  difficulty: [grade, diff]
  attempts: [tries, n_att]
  day_price: [entry cost, day_amt]
questions: |
  Which climbers live in Derby? => show(climber[climber.city == "Derby"])
  List the climbers whose city is 'derby'. => show(climber[climber.city == "Derby"])
  Which routes are at centres in Derby? => show(route[centre.city == "Derby"])
  Name all routes set in a centre located in the city of Derby. => show(route[centre.city == "Derby"])
  Who has climbed a route at a Glasgow centre? => show(climber[centre.city == "Glasgow"])
  Show the route name, difficulty and centre name for each overhang. => show(route[style == "overhang"], route_name, difficulty, centre_name)
  For routes of style overhang, return their name, their difficulty and the centre's name. => show(route[style == "overhang"], route_name, difficulty, centre_name)
  Which centre employs the most people? => show(top(centre, num_staff))
  Find the centre with the highest number of staff. => show(top(centre, num_staff))
  Which centre offers the most routes? Give its name and day price. => show(top(centre, count(route)), centre_name, day_price)
  What are the name and day price of the centre having the largest number of routes? => show(top(centre, count(route)), centre_name, day_price)
  Which routes has nobody climbed? => show(route[not ascent])
  Return routes with no recorded ascent. => show(route[not ascent])
  How many climbers have never done a slab? => show(climber[not route[style == "slab"]], count(climber))
  Find the climbers who did both Roof Rat and Thin Air. => show(climber[route_name == "Roof Rat", also(route_name == "Thin Air")])
  Who has an ascent of Roof Rat and one of Thin Air too? => show(climber[route_name == "Roof Rat", also(route_name == "Thin Air")])
  Who climbed Pinch Me but not Heel Yes? => show(climber[route_name == "Pinch Me", not route[route_name == "Heel Yes"]])
  For each climber, give the name and the hardest difficulty climbed. => show(climber, climber_name, max(difficulty))
  List id, name and number of ascents for climbers with more than three ascents. => show(climber[count(ascent) > 3], climber.climber_id, climber_name, count(ascent))
  Which climbers logged over 3 ascents? Show id, name and the count. => show(climber[count(ascent) > 3], climber.climber_id, climber_name, count(ascent))
  What is the mean number of attempts for each route style? => show(ascent, mean(attempts), by(style))
  On average how many tries does an ascent take, per style? => show(ascent, mean(attempts), by(style))
  What is the total of attempts made by Kit Osei? => show(ascent[climber_name == "Kit Osei"], sum(attempts))
  How many ascents has Kit Osei made? => show(ascent[climber_name == "Kit Osei"], count(ascent))
  Show names and styles of routes from hardest to easiest. => show(route, route_name, style, desc(difficulty))
  Give route name and style, sorted by decreasing difficulty. => show(route, route_name, style, desc(difficulty))
  Which routes are harder than the average route? => show(route[difficulty > mean(difficulty)])
  Find routes taller than every slab. => show(route[height_m > max(height_m, style == "slab")])
  Which routes have a height above the maximum height of slab routes? => show(route[height_m > max(height_m, style == "slab")])
  Give names and ages of the climbers who climbed the highest route. => show(climber[top(route, height_m)], climber_name, age)
  List the distinct styles climbed by the youngest climber. => show(route[bottom(climber, age)], style, distinct)
  How many different routes were climbed in March 2025? => show(ascent[ascent_date == "March 2025"], count(route))
  Count distinct routes among the ascents of March 2025. => show(ascent[ascent_date == "March 2025"], count(route))
  Which city do most climbers come from? => show(top(climber.city, count(climber)))
  Return the most common city of climbers. => show(top(climber.city, count(climber)))
  Count the centres in each city. => show(centre, count(centre), by(centre.city))
  Display the climber name, route name and date of the ascent that took the most attempts. => show(top(ascent, attempts), climber_name, route_name, ascent_date)
  What are the smallest, largest and average number of staff across centres? => show(centre, min(num_staff), max(num_staff), mean(num_staff))
  Which centres have no route with difficulty above 8? => show(centre[not route[difficulty > 8]])
  Give centres lacking any route harder than 8. => show(centre[not route[difficulty > 8]])
  Show the styles with fewer than 3 routes. => show(style[count(route) < 3])
  List climbers aged from 20 to 35 alphabetically. => show(climber[between(age, 20, 35)], asc(climber_name))
  In alphabetical order, who are the climbers between 20 and 35 years old? => show(climber[between(age, 20, 35)], asc(climber_name))
  Which routes have "Street" in the name? Give id and height. => show(route[contains(route_name, "Street")], route.route_id, height_m)
  What are the 3 most climbed routes? => show(top(route, count(ascent), 3))
  Find the top three routes by number of ascents. => show(top(route, count(ascent), 3))
  In which city is the centre that has the route Dyno Dan? => show(centre[route_name == "Dyno Dan"], centre.city)
  How much is a day at Boulder Barn? => show(centre[centre_name == "Boulder Barn"], day_price)
  Tell me the day price for centre boulder barn. => show(centre[centre_name == "Boulder Barn"], day_price)
  Who set the route Long Reach? => lacks("set")
  List the centres in Sheffield that have a sauna. => lacks("sauna")
  What is the hold colour of each vertical route? => lacks("hold colour")
  Which is the easiest route of each centre? => show(bottom(route, difficulty), by(centre))
  Show ascent ids with 1 attempt or made after 2024. => show(ascent[attempts == 1 or ascent_date > 2024], ascent_id)
  How many routes are not vertical? => show(route[style != "vertical"], count(route))
  Count routes having a style other than vertical. => show(route[style != "vertical"], count(route))
  Which climbers have used at least 2 different centres? => show(climber[count(centre) >= 2])
  What is the average age of climbers from Sheffield? => show(climber[climber.city == "Sheffield"], mean(age))
  Sort the centres by their number of routes, most first. => show(centre, desc(count(route)))
  How old is Mara Lund? => show(climber[climber_name == "Mara Lund"], age)
