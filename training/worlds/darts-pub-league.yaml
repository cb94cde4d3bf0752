tables:
  Pub:
    Pub_ID: id
    Pub_Name: {each: [The Plough, Red Lion, The Anchor, Kings Arms, The Swan]}
    Village: [Upton, Marley, Coxwold]
    Number_of_Boards: 1..4
  Team:
    Team_ID: id
    Team_Name: {each: [Bullseyes, Oche Boys, Flight Club, Double Tops, Tungsten Tigers, Madhouse]}
    League_Points: 0..48
    Pub_ID: -> Pub
  Player:
    Player_ID: id
    Player_Name: {each: [Baz Holt, Sue Tranter, Mick Dowd, Pat Leary, Gaz Noon, Viv Sharp, Ron Eccles, Dot Finch, Len Mabey, Kaz Rudd]}
    Occupation: [Plumber, Nurse, Farmer, Driver]
    Throwing_Hand: [Left, Right]
    Best_Checkout: 40..170
    Team_ID: -> Team
  Fine:
    rows: 18
    Fine_ID: id
    Player_ID: -> Player
    Reason: [Lateness, Swearing, No Shirt]
    Amount: 1..20
    Paid: [Y, N]
headings:
  Occupation: [Job, occ]
  Reason: [Offence, rsn]
  Best_Checkout: [Highest Finish, hi_co]
questions: |
  Show each player's name, team name and pub name. => show(player, player_name, team_name, pub_name)
  List all players by name with the name of their team and of its pub. => show(player, player_name, team_name, pub_name)
  Which players play for a team based in Upton? => show(player[village == "Upton"])
  Find players whose team's pub is in the village Upton. => show(player[village == "Upton"])
  How many left-handed players are there? => show(player[throwing_hand == "Left"], count(player))
  Count players with throwing hand "left". => show(player[throwing_hand == "Left"], count(player))
  Which team tops the league? Give its name and its pub's name. => show(top(team, league_points), team_name, pub_name)
  Return team name and pub name of the team with the most league points. => show(top(team, league_points), team_name, pub_name)
  Which pub has the most boards? => show(top(pub, number_of_boards))
  Which pub hosts the most teams? => show(top(pub, count(team)))
  Name the pub with the greatest number of teams. => show(top(pub, count(team)))
  Which pubs have no team? Show name and village. => show(pub[not team], pub_name, village)
  Give names and villages of pubs not used by any team. => show(pub[not team], pub_name, village)
  Who has never been fined? => show(player[not fine])
  List the players that do not have fines. => show(player[not fine])
  Which players were fined for both swearing and lateness? => show(player[reason == "Swearing", also(reason == "Lateness")])
  Who has a fine with reason Swearing and also one with reason Lateness? => show(player[reason == "Swearing", also(reason == "Lateness")])
  Who was fined for lateness but never for swearing? => show(player[reason == "Lateness", not fine[reason == "Swearing"]])
  What is the total of unpaid fines for each team? => show(fine[not paid], sum(amount), by(team))
  Per team, sum the amounts of fines not yet paid. => show(fine[not paid], sum(amount), by(team))
  Give name and occupation of the player with the most fines. => show(top(player, count(fine)), player_name, occupation)
  Who gets fined most often? Show their name and job. => show(top(player, count(fine)), player_name, occupation)
  Which teams have been fined more than 30 in total? => show(team[sum(amount) > 30])
  List the reason and amount of fines given to players from the Red Lion. => show(fine[pub_name == "Red Lion"], reason, amount)
  For each reason, show the count of fines and the average amount. => show(fine, count(fine), mean(amount), by(reason))
  How many fines are there per reason, and what is their mean amount? => show(fine, count(fine), mean(amount), by(reason))
  What is the least frequent reason for a fine? => show(bottom(reason, count(fine)))
  Show player names and best checkouts from highest to lowest checkout. => show(player, player_name, best_checkout, desc(best_checkout))
  Rank by best checkout, descending, giving name and best checkout. => show(player, player_name, best_checkout, desc(best_checkout))
  Which players have a higher best checkout than at least one nurse? => show(player[best_checkout > min(best_checkout, occupation == "Nurse")])
  Which teams have fewer points than Flight Club? => show(team[league_points < of(league_points, "Flight Club")])
  What are the occupations of the players in the team with the fewest points? => show(player[bottom(team, league_points)], occupation)
  For the bottom team by league points, list its players' occupations. => show(player[bottom(team, league_points)], occupation)
  Which occupations are shared by more than two players? => show(occupation[count(player) > 2])
  Show occupations having over 2 players. => show(occupation[count(player) > 2])
  Which teams have both left and right handed players? => show(team[throwing_hand == "Left", also(throwing_hand == "Right")])
  How many distinct occupations are there in the Bullseyes team? => show(player[team_name == "Bullseyes"], count(occupation))
  How many different players have been fined? => show(fine, count(player))
  Count the distinct players in the fines table. => show(fine, count(player))
  Give each village's total number of boards. => show(pub, sum(number_of_boards), by(village))
  Show team ids and names for teams with exactly one player. => show(team[count(player) == 1], team.team_id, team_name)
  List the different villages with a pub having at least 2 boards. => show(pub[number_of_boards >= 2], village, distinct)
  Who are the farmers or drivers with a best checkout over 100? => show(player[occupation in ["Farmer", "Driver"], best_checkout > 100])
  Among players whose occupation is Farmer or Driver, find those with best checkout above 100. => show(player[occupation in ["Farmer", "Driver"], best_checkout > 100])
  Which pubs have names starting with "The"? => show(pub[starts_with(pub_name, "The")])
  At which pub does Dot Finch play? => show(pub[player_name == "Dot Finch"])
  Return the player name and reason for the largest fine. => show(top(fine, amount), player_name, reason)
  How many teams have no plumber? => show(team[not player[occupation == "Plumber"]], count(team))
  Who is the landlord of The Swan? => lacks("landlord")
  Show the name and age of each Madhouse player. => lacks("age")
  What are the highest, lowest and average league points? => show(team, max(league_points), min(league_points), mean(league_points))
  Give max, min and mean of the teams' points. => show(team, max(league_points), min(league_points), mean(league_points))
  List the teams in alphabetical order with their points. => show(team, team_name, league_points, asc(team_name))
  Which fines are above the average amount? Give their ids. => show(fine[amount > mean(amount)], fine_id)
  How many players does each pub have? => show(player, count(player), by(pub))
  Who has the best checkout in each team? => show(top(player, best_checkout), by(team))
  How much has Baz Holt been fined in all? => show(fine[player_name == "Baz Holt"], sum(amount))
  Count the pubs outside Marley. => show(pub[village != "Marley"], count(pub))
  What does Viv Sharp do for a living? => show(player[player_name == "Viv Sharp"], occupation)
  How many fines have been paid? => show(fine[paid], count(fine))
