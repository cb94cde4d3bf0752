tables:
  Club:
    Club_ID: id
    Name: {each: [Black Knights, Riverside Rooks, Open File, Old Bishops, Zugzwang Society, Harbour Pawns, Castle Street]}
    City: [Leeds, Bristol, Cardiff, Glasgow]
    Year_Founded: 1890..2015
    Annual_Dues: 20..150
  Player:
    Player_ID: id P
    Name: {each: [Irina Volsk, Tom Ashgrove, Priya Nandan, Leo Marsh, Hana Kobel, Omar Teller, Greta Sunde, Ivan Marlow, Cora Finch, Ben Adeyo, Mila Dorn, Yusuf Karan, Ada Prewitt, Noel Barr]}
    Club_ID: -> Club
    Age: 12..78
    Sex: [M, F]
    Country: [England, India, Poland, Spain]
    Rating: 1200..2600
    Peak_Rating: 1800..2750
    Title: [Grandmaster, Master, Candidate, ""]
    Earnings: 0..40000
    Is_Coach: [1, 0]
  Game:
    rows: 50
    Game_ID: id
    Winner_ID: -> Player
    Loser_ID: -> Player
    Year: 2018..2025
    Opening: [Sicilian, French, Caro-Kann, Ruy Lopez, London System]
    Moves: 12..110
    Type: [blitz, rapid, classical]
headings:
  Annual_Dues: [Membership Fee, dues_amt]
  Rating: [Elo, rtg]
  Earnings: [Prize Money, earn]
  Country: [Nationality, ctry]
  Moves: [Number of Moves, n_mv]
  Sex: [Gender, sx]
questions: |
  Find the number of players. => show(player, count(player))
  Find the names and ages of all female players. => show(player[sex == "F"], name, age)
  List club names by founding year, earliest first. => show(club, name, asc(year_founded))
  Find the distinct nationalities of players over 40. => show(country[age > 40])
  What is the mean and the top Elo among Indian players? => show(player[country == "India"], mean(rating), max(rating))
  Report the number of players from each nation. => show(player, count(player), by(country))
  Which club has the most members? Report its name and city. => show(top(club, count(player)), name, city)
  Find the name of each club and the size of its membership. => show(club, name, count(player))
  Find the clubs that have no players; give id and name. => show(club[not player], club_id, name)
  Who has won the most games? Give the name, the rating and the number of wins. => show(top(player, count(~winner)), name, rating, count(~winner))
  Find the name and country of the player with the most defeats. => show(top(player, count(~loser)), name, country)
  Find the names of players who have never lost. => show(player[not ~loser], name)
  What is the average age of the winners? => show(winner, mean(age))
  How many different players have lost a game? => show(game, count(loser))
  Find the winner and loser of the longest game. => show(top(game, moves), winner, loser)
  How many matches did Leo Marsh win? => show(game[winner("Leo Marsh")], count(game))
  List the year and opening of the games Cora Finch lost. => show(game[loser("Cora Finch")], year, opening)
  Find the names of the players beaten by Irina Volsk. => show(loser.of(game[winner("Irina Volsk")]), name)
  Which players won games in both 2020 and 2021? List their names. => show(player[winner.of(game[year == 2020]), winner.of(game[year == 2021])], name)
  Find the names of those who won a blitz game but never a classical one. => show(player[winner.of(game[type == "blitz"]), not winner.of(game[type == "classical"])], name)
  For each player list the name, number of wins and number of losses. => show(player, name, count(~winner), count(~loser))
  Find the ids and names of players with at least 5 victories. => show(player[count(~winner) >= 5], player_id, name)
  Which opening was played most often? => show(top(opening, count(game)))
  Find the year with the fewest games, and how many were played. => show(bottom(year, count(game)), label, count(game))
  Find the openings used in more than 10 games. => show(opening[count(game) > 10])
  For each type of game, find the minimum, average and maximum number of moves. => show(game, min(moves), mean(moves), max(moves), by(type))
  How many matches were played in 2019 or 2022? => show(game[year in [2019, 2022]], count(game))
  Find the name, nationality and prize money of the five best-paid players. => show(top(player, earnings, 5), name, country, earnings)
  Who is the youngest grandmaster? Give the name and age. => show(bottom(player[title == "Grandmaster"], age), name, age)
  Find the names of players rated above the average. => show(player[rating > mean(rating)], name)
  Find the names of players who are older than at least one Spanish player. => show(player[age > min(age, country == "Spain")], name)
  List the players whose name contains "Mar", with their ids. => show(player[contains(name, "Mar")], name, player_id)
  Show each player's name and the name of his or her club. => show(player, name, club.name)
  Find the names of members of clubs based in Leeds. => show(player[city == "Leeds"], name)
  How many people belong to Open File? => show(player[club.name == "Open File"], count(player))
  Which countries have both a player under 20 and a player over 60? => show(country[age < 20, also(age > 60)])
  Find the names of clubs without any male member. => show(club[not player[sex == "M"]], name)
  Find the name and membership fee of the cheapest club to join. => show(bottom(club, annual_dues), name, annual_dues)
  Find the total winnings of the players of each club. Show the club name as well. => show(club, sum(earnings), name)
  Which clubs have an average member age below 45? Give the names. => show(club[mean(age) < 45], name)
  List name and best-ever rating of the coaches, in descending order of that rating. => show(player[is_coach], name, peak_rating, desc(peak_rating))
  How many players hold no title? => show(player[missing(title)], count(player))
  Find the names of clubs in Bristol or Cardiff. => show(club[city in ["Bristol", "Cardiff"]], name)
  Find the city that has the largest number of clubs. => show(top(city, count(club)))
  How many distinct openings appear in rapid games? => show(game[type == "rapid"], count(opening))
  Find the name and age of the oldest player who has won a game. => show(top(winner, age), name, age)
  Find the number of games won by Polish players. => show(game[winner(player[country == "Poland"])], count(game))
  What are the name and founding year of the club Hana Kobel plays for? => show(club[player.name == "Hana Kobel"], name, year_founded)
  For each gender, find the head count and the average Elo. => show(player, count(player), mean(rating), by(sex))
  Which players have more wins than losses? Names only. => show(player[count(~winner) > count(~loser)], name)
  Find the ids of Sicilian games shorter than 30 moves. => show(game[opening == "Sicilian", moves < 30], game_id)
  List all player names in reverse alphabetical order. => show(player, name, desc(name))
  Find the highest rated player of each country; show name and rating. => show(top(player, rating), name, rating, by(country))
  Count the clubs that have more than two members. => show(club[count(player) > 2], count(club))
  Find the names of players who either coach or earn over 30000. => show(player[is_coach or earnings > 30000], name)
  Find the names of the players in the oldest club. => show(player[bottom(club, year_founded)], name)
  How many games did Noel Barr take part in, as winner or as loser? => show(game[winner("Noel Barr") or loser("Noel Barr")], count(game))
  Find the names of left-handed players from England. => lacks("left-handed")
  Which referee oversaw the most games? => lacks("referee")
  List the name, city and website of each club. => lacks("website")
