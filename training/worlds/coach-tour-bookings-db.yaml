tables:
  guide:
    guide_id: id
    guide_name: {each: [Una Breck, Paolo Neri, Sian Lowe, Dirk Maes, Ewa Sobol]}
    home_town: [Chester, Durham, Exeter]
  tour:
    tour_id: id
    title: {each: [Highland Lochs, Rhine Castles, Tulip Fields, Welsh Castles, Cornish Coast, Alpine Passes, Loire Gardens]}
    guide_id: -> guide
    num_days: 2..14
    price_pp: 150..1400
    max_passengers: 20..53
  passenger:
    passenger_id: id
    forename: {each: [Enid, Frank, Glenys, Howard, Iris, Jack, Kath, Leon, Mabel, Norris]}
    surname: [Platt, Ogden, Reeve, Singh, Tovey]
    home_town: [Chester, Durham, Bolton, Crewe]
    age: 35..88
  booked_on:
    rows: 28
    passenger_id: -> passenger
    tour_id: -> tour
    deposit: 20..200
    room_type: [single, twin, double]
headings:
  price_pp: [fare per person, ppp]
  room_type: [accommodation, rm_typ]
  deposit: [down payment, dep_amt]
questions: |
  Give the title of each tour and the name of its guide. => show(tour, title, guide_name)
  List tour titles with the names of the guides leading them. => show(tour, title, guide_name)
  How many passengers are booked on Tulip Fields? => show(passenger[title == "Tulip Fields"], count(passenger))
  Count the travellers on the tour titled "Tulip Fields". => show(passenger[title == "Tulip Fields"], count(passenger))
  What is the maximum number of passengers allowed on Tulip Fields? => show(tour[title == "Tulip Fields"], max_passengers)
  Which tour has the most passengers booked? Show its title and price. => show(top(tour, count(passenger)), title, price_pp)
  Title and price of the trip with the largest number of passengers on it. => show(top(tour, count(passenger)), title, price_pp)
  Find the forenames of passengers whose home town is Chester. => show(passenger[passenger.home_town == "Chester"], forename)
  Which passengers come from Chester? Give first names. => show(passenger[passenger.home_town == "Chester"], forename)
  Find the forenames of passengers whose guide comes from Chester. => show(passenger[guide.home_town == "Chester"], forename)
  Which guides lead no tour? => show(guide[not tour])
  Show the guides that are without any trip. => show(guide[not tour])
  List the surnames and ages of passengers with no booking. => show(passenger[not tour], surname, age)
  Who has not booked a tour? Return surname and age. => show(passenger[not tour], surname, age)
  Who is booked on both Rhine Castles and Cornish Coast? => show(passenger[title == "Rhine Castles", also(title == "Cornish Coast")])
  Find the passengers going on Rhine Castles and also on Cornish Coast. => show(passenger[title == "Rhine Castles", also(title == "Cornish Coast")])
  Which tours have no passenger from Bolton? => show(tour[not passenger[passenger.home_town == "Bolton"]])
  Show the ids and names of guides with more than one tour. => show(guide[count(tour) > 1], guide.guide_id, guide_name)
  Which guides lead more than 1 tour? Give id and name. => show(guide[count(tour) > 1], guide.guide_id, guide_name)
  For each tour, what is the average passenger age? => show(passenger, mean(age), by(tour))
  Show the mean age of the travellers on every tour. => show(passenger, mean(age), by(tour))
  What is the total deposit for each room type? => show(booked_on, sum(deposit), by(room_type))
  Add up the deposits by type of room. => show(booked_on, sum(deposit), by(room_type))
  Who guides the longest tour? Give the guide's name and the tour title. => show(top(tour, num_days), guide_name, title)
  List the passengers on the cheapest tour. => show(passenger[bottom(tour, price_pp)])
  Who is travelling on the trip with the lowest price? => show(passenger[bottom(tour, price_pp)])
  Show the titles of tours costing more than Welsh Castles. => show(tour[price_pp > of(price_pp, "Welsh Castles")], title)
  Which tours are dearer than Welsh Castles? Titles only. => show(tour[price_pp > of(price_pp, "Welsh Castles")], title)
  List titles and days of all tours from most to least expensive. => show(tour, title, num_days, desc(price_pp))
  Give each tour's title and number of days, in descending order of price. => show(tour, title, num_days, desc(price_pp))
  Which home town do most passengers come from? => show(top(passenger.home_town, count(passenger)))
  Find the commonest passenger home town. => show(top(passenger.home_town, count(passenger)))
  What are the different room types booked by passengers over 70? => show(booked_on[age > 70], room_type, distinct)
  How many tours have Castles in the title? => show(tour[contains(title, "Castles")], count(tour))
  Count tours whose title includes 'castles'. => show(tour[contains(title, "Castles")], count(tour))
  Show the forename, tour title and deposit of each single room booking. => show(booked_on[room_type == "single"], forename, title, deposit)
  Which guides has Iris travelled with? => show(guide[forename == "Iris"])
  Find the guides of the tours booked by the passenger Iris. => show(guide[forename == "Iris"])
  Which passengers have booked 3 or more tours? => show(passenger[count(tour) >= 3])
  List travellers with at least three tours. => show(passenger[count(tour) >= 3])
  Give the average, lowest and highest price of tours longer than 5 days. => show(tour[num_days > 5], mean(price_pp), min(price_pp), max(price_pp))
  Find passengers younger than everyone from Crewe. => show(passenger[age < min(age, passenger.home_town == "Crewe")])
  Who is younger than the youngest Crewe passenger? => show(passenger[age < min(age, passenger.home_town == "Crewe")])
  What is the departure date of Alpine Passes? => lacks("departure date")
  Which tours led by Una Breck include dinner? => lacks("include dinner")
  How many different surnames do passengers have? => show(passenger, count(surname))
  Count the unique family names. => show(passenger, count(surname))
  Which tours are under 400 or shorter than 4 days? => show(tour[price_pp < 400 or num_days < 4])
  Show tours with either a price below 400 or fewer than 4 days. => show(tour[price_pp < 400 or num_days < 4])
  Who booked a twin room but never a single? => show(passenger[room_type == "twin", not booked_on[room_type == "single"]])
  What are the forenames and ages of the four oldest passengers? => show(top(passenger, age, 4), forename, age)
  Return forename and age for the top 4 passengers by age. => show(top(passenger, age, 4), forename, age)
  Which guide has the most passengers? => show(top(guide, count(passenger)))
  Who looks after the greatest number of travellers? => show(top(guide, count(passenger)))
  How long is the Loire Gardens tour? => show(tour[title == "Loire Gardens"], num_days)
  For how many days does Loire Gardens run? => show(tour[title == "Loire Gardens"], num_days)
  Which room type is booked least? => show(bottom(room_type, count(booked_on)))
  List the guides' names in reverse alphabetical order. => show(guide, guide_name, desc(guide_name))
  Which tours have taken over 500 in deposits? => show(tour[sum(deposit) > 500])
  Where is Dirk Maes from? => show(guide[guide_name == "Dirk Maes"], guide.home_town)
