tables:
  speedway:
    Team: {each: [Marlby Comets, Dunwick Tigers, Saltash Pirates, Orley Monarchs, Kelby Rockets, Penrow Witches]}
    Year: {each: [2017, 2018, 2019, 2021, 2022, 2023, 2024]}
    Area: {by: Team, values: [North_East, South_West, Midlands]}
    wins: 2..22
    losses: 2..22
    draws: 0..4
    pts_for: 900..1400
    pts_against: 900..1400
    pts_diff: -250..250
    final_pos: 1..6
    made_playoffs: [1, 0]
    league_winner: [0, 1, 0]
    avg_gate: 600..4200
    netresult: $-90000..120000
headings:
  wins: [won, W]
  losses: [defeats, L]
  draws: [tied, D]
  pts_for: [points scored, PF]
  pts_against: [points conceded, PA]
  final_pos: [league rank, pos]
  avg_gate: [attendance, att]
  netresult: [profit or loss, pnl]
questions: |
  how many clubs are in here => show(team, count(team))
  top 3 teams by total wins => show(top(team, sum(wins), 3))
  which team won most in 2019 => show(top(speedway[year == 2019], wins))
  who were champions in 2022 => show(speedway[league_winner, year == 2022])
  how many times have the Comets won the league => show(speedway[team == "Marlby Comets", league_winner], count(speedway))
  how many meetings did the Tigers lose in 2023 => show(speedway[team == "Dunwick Tigers", year == 2023], losses)
  Pirates wins all time => show(speedway[team == "Saltash Pirates"], sum(wins))
  who drew the biggest crowds in 2024 => show(top(speedway[year == 2024], avg_gate))
  which sides lost money in 2021 => show(speedway[netresult < 0, year == 2021])
  biggest financial loss in a season => show(speedway, min(netresult))
  most wins in a single season => show(speedway, max(wins))
  who came bottom in 2018 => show(top(speedway[year == 2018], final_pos))
  best finish the Witches have managed => show(speedway[team == "Penrow Witches"], min(final_pos))
  where did the Rockets finish in 2017 => show(speedway[team == "Kelby Rockets", year == 2017], final_pos)
  which club has the most titles => show(top(team, count(speedway[league_winner])))
  playoff appearances per club => show(speedway[made_playoffs], count(speedway), by(team))
  average crowd by year => show(speedway, mean(avg_gate), by(year))
  2024 table, best placed first => show(speedway[year == 2024], asc(final_pos))
  who has been beaten most often overall => show(top(team, sum(losses)))
  leakiest side of 2022 => show(top(speedway[year == 2022], pts_against))
  how many points did the Monarchs put on the board in 2021 => show(speedway[team == "Orley Monarchs", year == 2021], pts_for)
  seasons with more defeats than victories => show(speedway[losses > wins])
  midlands playoff teams 2023 with over 12 wins => show(speedway[area == "Midlands", made_playoffs, year == 2023, wins > 12])
  did the Tigers make the playoffs in 2019? => whether(speedway[team == "Dunwick Tigers", made_playoffs, year == 2019])
  total won and lost for each team => show(speedway, sum(wins), sum(losses), by(team))
  what years are covered => show(year)
  how many campaigns ended in the red => show(speedway[netresult < 0], count(speedway))
  average wins for a title winning side => show(speedway[league_winner], mean(wins))
  which years did the Pirates lift the trophy => show(speedway[team == "Saltash Pirates", league_winner], year)
  clubs with more than 80 wins altogether => show(team[sum(wins) > 80])
  best supported club on average across all years => show(top(team, mean(avg_gate)))
  how much did Comets crowds change from 2019 to 2024 => show(speedway[team == "Marlby Comets"], rise(mean(avg_gate), year == 2019, year == 2024))
  who tied the most meetings in 2023 => show(top(speedway[year == 2023], draws))
  overall profit by region => show(speedway, sum(netresult), by(area))
  top scorers each year => show(top(speedway, pts_for), by(year))
  north east clubs => show(team[area == "North_East"])
  what share of seasons were profitable => show(speedway, share(count(speedway), netresult > 0))
  worst points difference ever => show(speedway, min(pts_diff))
  who has won more overall, Witches or Rockets => show(top(team[team in ["Penrow Witches", "Kelby Rockets"]], sum(wins)))
  top 3 finishers in 2021 => show(bottom(speedway[year == 2021], final_pos, 3))
  Monarchs wins year by year => show(speedway[team == "Orley Monarchs"], sum(wins), by(year))
  anyone go a season with no draws => whether(speedway[draws == 0])
  rank clubs on total points scored => show(speedway, sum(pts_for), by(team), desc(sum(pts_for)))
  south west sides that missed the playoffs in 2024 => show(speedway[area == "South_West", not made_playoffs, year == 2024])
  how many different clubs have been champions => show(speedway[league_winner], count(team))
  typical attendance since 2022, ignore blanks => show(speedway[year >= 2022], mean(avg_gate))
  who lost the most money in 2022 => show(bottom(speedway[year == 2022], netresult))
  full record for the Tigers in 2018 => show(speedway[team == "Dunwick Tigers", year == 2018], everything)
  fewest defeats in 2024, which team => show(bottom(speedway[year == 2024], losses))
  most recent season's champions => show(speedway[latest(year), league_winner])
  how many teams conceded over 1200 in 2019 => show(speedway[pts_against > 1200, year == 2019], count(speedway))
  average league position per club => show(speedway, mean(final_pos), by(team))
  how many home wins did the Comets get in 2022 => lacks("home")
  who managed the Pirates in 2019 => lacks("managed")
  top scoring rider in 2023 => lacks("rider")
  ticket revenue by club => lacks("ticket revenue")
  which teams were relegated in 2021 => lacks("relegated")
  stadium capacity of the Witches => lacks("stadium capacity")
  longest winning streak => lacks("winning streak")
  total wins for Scottish clubs => lacks("Scottish")
