tables:
  divisions:
    division_id: id
    title: {each: [Premier, Championship, Regional]}
    sponsor: [Norvane, Ketter Ales, Oxbow Bank]
  teams:
    team_id: id
    name: {each: [Harlow Stags, Dunmore Bulls, Vale Rovers, Port Sharks, Kelby Saints, Moor Ravens]}
    ground: [Mill Lane, The Rec, Abbey Park, Dock Road]
    budget: 100000..900000
    division_id: -> divisions
  players:
    player_id: id
    name: {each: [Sione Tala, Rhys Maddock, Finn Carey, Jaco Brits, Leo Varga, Owen Tregar, Manu Leota, Ciaran Foy, Piet Roux, Ben Askew]}
    position: [prop, hooker, lock, wing, fullback]
    country: [Wales, Samoa, Ireland, South Africa]
    height: 170..205
    caps: 0..70
  transfers:
    rows: 20
    transfer_id: id
    player_id: -> players
    from_team_id: -> teams
    to_team_id: -> teams
    fee: 5000..90000
    signed_on: 2021-06-01..2025-06-01
headings:
  ground: [stadium, grd]
  country: [nation, ctry]
  fee: [price, amt]
questions: |
  How many transfers went to Vale Rovers? => show(transfer[to_team("Vale Rovers")], count(transfer))
  Count the transfers in which Vale Rovers was the buying team. => show(transfer[to_team("Vale Rovers")], count(transfer))
  How many transfers were from Vale Rovers? => show(transfer[from_team("Vale Rovers")], count(transfer))
  Give the number of transfers leaving the team vale rovers. => show(transfer[from_team("Vale Rovers")], count(transfer))
  Which team has received the most transfers? Give its name and ground. => show(top(team, count(~to_team)), team.name, ground)
  Show name and ground of the team with the most incoming transfers. => show(top(team, count(~to_team)), team.name, ground)
  Which team has the most outgoing transfers? => show(top(team, count(~from_team)))
  From which team were transfers made most often? => show(top(team, count(~from_team)))
  Find teams that no one has transferred to. => show(team[not ~to_team])
  List teams with more than 3 transfers out. => show(team[count(~from_team) > 3])
  Which players moved to Port Sharks? => show(player[transfer[to_team("Port Sharks")]])
  Name the players who have a transfer to Port Sharks. => show(player[transfer[to_team("Port Sharks")]])
  Which teams did Finn Carey leave? => show(from_team.of(transfer[player.name == "Finn Carey"]))
  To which team did the most expensive transfer go? => show(to_team.of(top(transfer, fee)))
  Show the player name, from team, to team and fee of each transfer. => show(transfer, player.name, from_team, to_team, fee)
  What is the total fee of transfers from Kelby Saints to Moor Ravens? => show(transfer[from_team("Kelby Saints"), to_team("Moor Ravens")], sum(fee))
  Which players have never been transferred? => show(player[not transfer])
  Find the players without a transfer record. => show(player[not transfer])
  Give the name and position of players transferred at least twice. => show(player[count(transfer) >= 2], player.name, position)
  For players with 2 or more transfers, show name and position. => show(player[count(transfer) >= 2], player.name, position)
  Show the name of each team and the title of its division. => show(team, team.name, title)
  What are the team names and their division titles? => show(team, team.name, title)
  Which division has the fewest teams? Return title and sponsor. => show(bottom(division, count(team)), title, sponsor)
  What are the average and total budget of teams in each division? => show(team, mean(budget), sum(budget), by(division))
  By division, calculate mean budget and summed budget. => show(team, mean(budget), sum(budget), by(division))
  List grounds of teams in a division sponsored by Norvane. => show(team[sponsor == "Norvane"], ground)
  Which teams have a bigger budget than all Regional teams? => show(team[budget > max(budget, title == "Regional")])
  How many caps does Manu Leota have? => show(player[player.name == "Manu Leota"], caps)
  Return the number of caps for the player named "Manu Leota". => show(player[player.name == "Manu Leota"], caps)
  Who is the most capped Welsh player? => show(top(player[country == "Wales"], caps))
  List name, country and height of props and hookers. => show(player[position in ["prop", "hooker"]], player.name, country, height)
  For players whose position is either prop or hooker, give the name, the country and the height. => show(player[position in ["prop", "hooker"]], player.name, country, height)
  Which countries have both a lock and a wing? => show(country[position == "lock", also(position == "wing")])
  Find countries that supply players at lock and also players at wing. => show(country[position == "lock", also(position == "wing")])
  Which countries have props but no fullbacks? => show(country[position == "prop", not player[position == "fullback"]])
  Show all countries and their number of players, ordered by that number from low to high. => show(player, count(player), by(country), asc(count(player)))
  Give fees and signing dates of the tallest player's transfers. => show(transfer[top(player, height)], fee, signed_on)
  What were the fee and date signed for each transfer of the player with greatest height? => show(transfer[top(player, height)], fee, signed_on)
  How many different players were transferred in 2023? => show(transfer[signed_on == 2023], count(player))
  Count the distinct positions and the distinct countries of players. => show(player, count(position), count(country))
  List the transfer ids in chronological order. => show(transfer, transfer_id, asc(signed_on))
  Show ids of transfers sorted by signing date, earliest first. => show(transfer, transfer_id, asc(signed_on))
  Find the unique positions of players sold for more than 50000. => show(player[fee > 50000], position, distinct)
  Which players are taller than average and have fewer than 20 caps? => show(player[height > mean(height), caps < 20])
  Name the players of above-average height with under 20 caps. => show(player[height > mean(height), caps < 20])
  What are the names and budgets of the two richest teams? => show(top(team, budget, 2), team.name, budget)
  Show name and budget for the top 2 teams by budget. => show(top(team, budget, 2), team.name, budget)
  What is the highest fee paid for a Samoan player? => show(transfer[country == "Samoa"], max(fee))
  Who is the agent of Jaco Brits? => lacks("agent")
  How many tries has each wing scored? => lacks("tries")
  Which teams play at Abbey Park ground? => show(team[ground == "Abbey Park"])
  In which year were the most transfers signed? => show(top(year(signed_on), count(transfer)))
  Find the year with the largest number of transfers. => show(top(year(signed_on), count(transfer)))
  Show divisions having no team with a budget under 300000. => show(division[not team[budget < 300000]])
  Give the average height for each position, excluding players from Ireland. => show(player[country != "Ireland"], mean(height), by(position))
  Show each team's name and its number of incoming transfers. => show(team, team.name, count(~to_team))
  Which division do Dunmore Bulls play in? => show(division[team.name == "Dunmore Bulls"])
  What did Harlow Stags spend on incoming transfers in 2024? => show(transfer[to_team("Harlow Stags"), signed_on == 2024], sum(fee))
  Find the ids of players whose name starts with "R". => show(player[starts_with(player.name, "R")], player.player_id)
  How many transfers had a fee between 20000 and 40000? => show(transfer[between(fee, 20000, 40000)], count(transfer))
