tables:
  clubs:
    club_id: id
    name: {each: [Granite Union, North Broom, Thistle Ice, Red Hack, Lakehead, Silver Stone]}
    city: [Perth, Stirling, Ayr]
    year_founded: 1880..1995
    num_members: 30..400
  curlers:
    curler_id: id
    first_name: {each: [Ailsa, Gregor, Morag, Euan, Nessa, Lachlan, Petra, Ivor, Bethan, Callum, Rhona, Duncan]}
    last_name: [Muirson, Tarbet, Kinlay, Drummock, Veitch]
    age: 17..68
    position: [Lead, Second, Vice, Skip]
    club_id: -> clubs
  rinks:
    rink_id: id
    name: {each: [Dewhill Arena, Old Mill Ice, Frostgate, Quay Hall]}
    city: [Perth, Stirling, Ayr]
    capacity: 100..1500
  games:
    rows: 30
    game_id: id
    home_club_id: -> clubs
    away_club_id: -> clubs
    rink_id: -> rinks
    game_date: 2023-01-01..2025-04-01
    home_score: 0..12
    away_score: 0..12
    attendance: 20..900
headings:
  year_founded: [established, est_yr]
  position: [role, pos]
  attendance: [crowd, att]
  capacity: [seats, cap]
questions: |
  Count the curlers. => show(curler, count(curler))
  How many curlers are registered altogether? => show(curler, count(curler))
  Show the first name, last name and age of all curlers from old to young. => show(curler, first_name, last_name, age, desc(age))
  Ordered by descending age, what are the curlers' first names, last names and ages? => show(curler, first_name, last_name, age, desc(age))
  List the last name of each curler and the name of their club. => show(curler, last_name, club.name)
  What are the different positions of curlers under 30? => show(curler[age < 30], position, distinct)
  Give the distinct positions played by those younger than 30. => show(curler[age < 30], position, distinct)
  Which club has the most curlers? Give its name and city. => show(top(club, count(curler)), club.name, club.city)
  Return the name and city of the club with the greatest number of curlers. => show(top(club, count(curler)), club.name, club.city)
  Which club has the largest number of members? => show(top(club, num_members))
  Find the club whose membership is biggest. => show(top(club, num_members))
  What is the total number of members of clubs in Perth? => show(club[club.city == "Perth"], sum(num_members))
  How many rinks are in the city of Ayr? => show(rink[rink.city == "Ayr"], count(rink))
  Count the rinks located in 'ayr'. => show(rink[rink.city == "Ayr"], count(rink))
  For each rink, show its name and the number of games played there. => show(rink, rink.name, count(game))
  Give every rink's name and how many games it has staged. => show(rink, rink.name, count(game))
  Which rinks have never hosted a game? => show(rink[not game])
  List the rinks without any games. => show(rink[not game])
  How many games did Red Hack play at home? => show(game[home_club("Red Hack")], count(game))
  Count the games whose home club is Red Hack. => show(game[home_club("Red Hack")], count(game))
  Give the dates of the games in which Lakehead was the away club. => show(game[away_club("Lakehead")], game_date)
  On which dates did Lakehead play as visitors? => show(game[away_club("Lakehead")], game_date)
  Which club played the most away games? => show(top(club, count(~away_club)))
  Find the club that was the away side most often. => show(top(club, count(~away_club)))
  Find the clubs with at least 5 home games. => show(club[count(~home_club) >= 5])
  Which clubs have never played at home? => show(club[not ~home_club])
  Show the date, home club and away club of the game with the highest attendance. => show(top(game, attendance), game_date, home_club, away_club)
  What are the average, minimum and maximum age of skips? => show(curler[position == "Skip"], mean(age), min(age), max(age))
  For curlers in the position Skip, return mean, lowest and highest age. => show(curler[position == "Skip"], mean(age), min(age), max(age))
  Which clubs have both a lead and a skip? => show(club[position == "Lead", also(position == "Skip")])
  Find clubs having a curler in position "lead" and also one in position "skip". => show(club[position == "Lead", also(position == "Skip")])
  List the ids of games where the home score exceeded the away score. => show(game[home_score > away_score], game_id)
  What are the game ids of home wins? => show(game[home_score > away_score], game_id)
  Show the name and capacity of rinks that hold more people than average. => show(rink[capacity > mean(capacity)], rink.name, capacity)
  Which curlers are older than every curler of Thistle Ice? => show(curler[age > max(age, club.name == "Thistle Ice")])
  What is the most common position? => show(top(position, count(curler)))
  Which position do the most curlers play? => show(top(position, count(curler)))
  Which cities have more than one club? => show(club.city[count(club) > 1])
  Give the first and last names of curlers in the oldest club. => show(curler[bottom(club, year_founded)], first_name, last_name)
  Who curls for the earliest founded club? Show first name and last name. => show(curler[bottom(club, year_founded)], first_name, last_name)
  List the clubs founded between 1900 and 1950. => show(club[between(year_founded, 1900, 1950)])
  Find the id and city of clubs whose name contains "Stone". => show(club[contains(club.name, "Stone")], club.club_id, club.city)
  What is the average attendance at rinks in Stirling? => show(game[rink.city == "Stirling"], mean(attendance))
  How big is the mean crowd for games at Stirling rinks? => show(game[rink.city == "Stirling"], mean(attendance))
  For each position, give the number of curlers and their average age. => show(curler, count(curler), mean(age), by(position))
  List the rinks in order of capacity, largest first. => show(rink, desc(capacity))
  How many different rinks were used for games in 2024? => show(game[game_date == 2024], count(rink))
  Show the ids and dates of the 3 worst attended games. => show(bottom(game, attendance, 3), game_id, game_date)
  Which 3 games had the lowest attendance? List id and date. => show(bottom(game, attendance, 3), game_id, game_date)
  What is the phone number of each rink? => lacks("phone number")
  List the left-handed curlers over 40. => lacks("left-handed")
  Count the curlers whose position is not Vice. => show(curler[position != "Vice"], count(curler))
  How many curlers play a position other than vice? => show(curler[position != "Vice"], count(curler))
  Which clubs have no curler older than 50? => show(club[not curler[age > 50]])
  Return the total attendance for each rink. => show(game, sum(attendance), by(rink))
  Which clubs are in either Ayr or Perth? => show(club[club.city in ["Ayr", "Perth"]])
  Who was the home club in game 7? => show(home_club.of(game[game_id == 7]))
  Give the highest home score and the highest away score. => show(game, max(home_score), max(away_score))
  How old is the curler with first name Morag? => show(curler[first_name == "Morag"], age)
  Show the name and city of the rink with the fewest games. => show(bottom(rink, count(game)), rink.name, rink.city)
