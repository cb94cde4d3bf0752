tables:
  Venue:
    VenueID: id
    Name: {each: [Corn Hall, The Lantern, Dock Playhouse, Regent Rooms, Tithe Barn, Market Hall]}
    City: [York, Derby, Exeter, Perth]
    Capacity: 80..900
  Play:
    PlayID: id
    Title: {each: [The Salt Wife, Borrowed Coats, A Quiet Siege, The Last Tram, Mothlight, Uncle Ferris, Dry Thunder, Glass Sunday]}
    Genre: [comedy, tragedy, mystery]
    Duration: 60..190
  Actor:
    ActorID: id
    Name: {each: [Nora Pell, Idris Kane, Bea Lomax, Otis Wren, Tara Quig, Felix Dorn, Yara Moss, Colm Reddy, Una Birch]}
    Age: 19..74
    Nationality: [Irish, Welsh, Canadian]
  Appears_In:
    rows: 20
    ActorID: -> Actor
    PlayID: -> Play
    RoleType: [lead, supporting, understudy]
    Fee: 300..2400
  Performance:
    rows: 36
    PerformanceID: id
    PlayID: -> Play
    VenueID: -> Venue
    Date: 2023-01-01..2025-06-01
    Attendance: 30..800
    TicketPrice: 8..45
headings:
  Capacity: [Seats, cap]
  Duration: [Running Time, mins]
  Attendance: [Audience, att]
  Genre: [Category, gnr]
questions: |
  Tell me the name, city and capacity of each venue, largest first. => show(venue, venue.name, city, capacity, desc(capacity))
  List names, cities and capacities of venues by descending capacity. => show(venue, venue.name, city, capacity, desc(capacity))
  How many actors are not Irish? => show(actor[nationality != "Irish"], count(actor))
  Count the actors whose nationality is other than 'Irish'. => show(actor[nationality != "Irish"], count(actor))
  What are the names of the actors who appear in Mothlight? => show(actor[title == "Mothlight"], actor.name)
  Name the cast of the play "mothlight". => show(actor[title == "Mothlight"], actor.name)
  Which play has been performed most often? Give its title and genre. => show(top(play, count(performance)), title, genre)
  Return title and genre for the play with the highest number of performances. => show(top(play, count(performance)), title, genre)
  Find the actors who do not appear in any play. => show(actor[not appears])
  Which performers have no part at all? => show(actor[not appears])
  How many different actors have a role? => show(appears, count(actor_id))
  Show the titles of plays staged in both York and Derby. => show(play[city == "York", also(city == "Derby")], title)
  Which plays had a performance in York and another in Derby? List the titles. => show(play[city == "York", also(city == "Derby")], title)
  What plays have never been to Exeter? => show(play[not performance[city == "Exeter"]])
  For each venue, give the number of performances and the average attendance. => show(performance, count(performance), mean(attendance), by(venue))
  How many shows did each venue host, and what was the mean audience? => show(performance, count(performance), mean(attendance), by(venue))
  Give the date, play title and venue name of the best attended performance. => show(top(performance, attendance), date, title, venue.name)
  For the performance with the highest attendance, what are the date, the title of the play and the name of the venue? => show(top(performance, attendance), date, title, venue.name)
  Which venues held fewer than 5 performances? Show name and capacity. => show(venue[count(performance) < 5], venue.name, capacity)
  What is the total fee paid to Nora Pell? => show(appears[actor.name == "Nora Pell"], sum(fee))
  How much does Nora Pell get over all of her roles? => show(appears[actor.name == "Nora Pell"], sum(fee))
  List the name and age of actors who have a lead role in a comedy. => show(actor[role_type == "lead", genre == "comedy"], actor.name, age)
  Which actors are older than all the Welsh actors? => show(actor[age > max(age, nationality == "Welsh")])
  Find actors whose age exceeds that of the oldest Welsh actor. => show(actor[age > max(age, nationality == "Welsh")])
  Which genres have at least three plays? => show(genre[count(play) >= 3])
  What are the shortest and the longest duration of the plays? => show(play, min(duration), max(duration))
  Who acts in the longest play? => show(actor[top(play, duration)])
  Show the distinct cities where a tragedy was performed. => show(performance[genre == "tragedy"], city, distinct)
  Find the ids of performances where attendance exceeded the venue's capacity. => show(performance[attendance > capacity], performance_id)
  Count the performances at the Corn Hall in 2024. => show(performance[venue.name == "Corn Hall", date == 2024], count(performance))
  In 2024, how many times did we play the venue Corn Hall? => show(performance[venue.name == "Corn Hall", date == 2024], count(performance))
  Which two cities had the greatest total attendance? => show(top(city, sum(attendance), 2))
  List each actor's name with the play title and the fee, sorted by fee from low to high. => show(appears, actor.name, title, fee, asc(fee))
  What is the average fee for each role type? => show(appears, mean(fee), by(role_type))
  Break down mean pay by kind of role. => show(appears, mean(fee), by(role_type))
  Give the id and name of actors appearing in more than one play. => show(actor[count(play) > 1], actor_id, actor.name)
  Which plays have 'Tram' in the title? => show(play[contains(title, "Tram")])
  How many venues seat between 200 and 600 people? => show(venue[between(capacity, 200, 600)], count(venue))
  Find the number of venues with a capacity from 200 to 600. => show(venue[between(capacity, 200, 600)], count(venue))
  Show the nationalities and their number of actors, ordered by that number ascending. => show(actor, count(actor), by(nationality), asc(count(actor)))
  At which venues has Otis Wren played? => show(venue[actor.name == "Otis Wren"])
  Which actors have been a lead but not an understudy? => show(actor[role_type == "lead", not appears[role_type == "understudy"]])
  What is the lowest ticket price for Dry Thunder? => show(performance[title == "Dry Thunder"], min(ticket_price))
  Return the titles of plays that are mysteries or last over 150 minutes. => show(play[genre == "mystery" or duration > 150], title)
  Who has the same nationality as Yara Moss? => show(actor[same(nationality, "Yara Moss")])
  What is the average age of actors without a role? => show(actor[not appears], mean(age))
  Which plays were performed at every venue? => show(play[every(venue)])
  Find the youngest actor of each nationality. => show(bottom(actor, age), by(nationality))
  How many performances and how many distinct plays were there in Perth? => show(performance[city == "Perth"], count(performance), count(play_id))
  Show the plays whose average ticket price is above 25. => show(play[mean(ticket_price) > 25])
  How long is Borrowed Coats, and what genre is it? => show(play[title == "Borrowed Coats"], duration, genre)
  Who is the playwright of The Salt Wife? => lacks("playwright")
  List the venues in York that have wheelchair access. => lacks("wheelchair access")
  Count the cancelled performances of each play. => lacks("cancelled")
  Which plays have no performances? => show(play[not performance])
  Find the productions that were never staged. => show(play[not performance])
  Give the play titles in alphabetical order. => show(play, title, asc(title))
  Sort the titles from A to Z. => show(play, title, asc(title))
  What is the total capacity of the venues in each city? => show(venue, sum(capacity), by(city))
  Per city, how many seats are there altogether? => show(venue, sum(capacity), by(city))
