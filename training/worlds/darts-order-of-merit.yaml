tables:
  merit:
    Player: {each: [Gaz Thorley, Piet Verhulst, Rab Kinnear, Jonas Ebling, Dai Prosser, Mick Ardern, Lena Stroud, Koen Maas, Fay Dunmore, Terry Olcott]}
    Season: {each: [2019, 2020, 2021, 2022, 2023, 2024]}
    Nat: {by: Player, keys: [Gaz Thorley, Piet Verhulst, Rab Kinnear, Jonas Ebling, Dai Prosser, Mick Ardern, Lena Stroud, Koen Maas, Fay Dunmore, Terry Olcott], values: [ENG, NED, SCO, GER, WAL, ENG, ENG, NED, SCO, ENG]}
    Pos: 1..40
    MatchesWon: 5..90
    MatchesLost: 5..45
    LegsWon: 80..900
    LegsLost: 80..700
    Avg3Dart: 82.00..103.00
    Maximums: 20..400
    HiCheckout: 110..170
    CheckoutPct: 28.0..47.0
    Titles: 0..5
    PrizeGBP: 4000..600000
    TourCard: [Y, N]
headings:
  Nat: [Country, ctry]
  Pos: [Ranking, rk]
  MatchesWon: [wins, W]
  MatchesLost: [losses, L]
  Avg3Dart: [Three Dart Average, 3da]
  Maximums: [180s, n_180]
  HiCheckout: [Highest Finish, hi_co]
  CheckoutPct: [Doubles %, co_pct]
  Titles: [Tournaments Won, ttl]
  PrizeGBP: [Earnings (£), prizemoney]
questions: |
  who earned the most in 2022 => show(top(merit[season == 2022], prize_gbp))
  top 3 throwers by total winnings => show(top(player, sum(prize_gbp), 3))
  how many different people are in this => show(merit, count(player))
  biggest finish anyone has hit => show(merit, max(hi_checkout))
  where did Rab Kinnear finish in the 2021 rankings => show(merit[player == "Rab Kinnear", season == 2021], pos)
  who was ranked best in 2024 => show(bottom(merit[season == 2024], pos))
  Thorley's best ever ranking => show(merit[player == "Gaz Thorley"], min(pos))
  career trophies for Lena Stroud => show(merit[player == "Lena Stroud"], sum(titles))
  how many times was Koen Maas beaten in 2020 => show(merit[player == "Koen Maas", season == 2020], matches_lost)
  money paid out each year => show(merit, sum(prize_gbp), by(season))
  list the Dutch players => show(player[nat == "NED"])
  how many nine darters has Prosser hit => lacks("nine darters")
  most maximums in a single season => show(merit, max(maximums))
  who has hit the most maximums overall => show(top(player, sum(maximums)))
  Fay Dunmore wins and defeats, year by year => show(merit[player == "Fay Dunmore"], season, matches_won, matches_lost)
  who lost more matches than they won in 2023 => show(merit[season == 2023, matches_lost > matches_won])
  english card holders 2024 with a 3 dart average over 95 => show(merit[nat == "ENG", tour_card, season == 2024, avg_3dart > 95])
  mean checkout rate by nation => show(merit, mean(checkout_pct), by(nat))
  which country has collected the most silverware => show(top(nat, sum(titles)))
  how old is Mick Ardern => lacks("old")
  did Ebling have a tour card in 2019 => whether(merit[player == "Jonas Ebling", season == 2019, tour_card])
  top earner of every season => show(top(merit, prize_gbp), by(season))
  in which year did Verhulst make the most money => show(top(season[player == "Piet Verhulst"], sum(prize_gbp)))
  how many seasons are covered => show(merit, count(season))
  2023 table in ranking order => show(merit[season == 2023], asc(pos))
  who went without a title in 2021 => show(merit[titles == 0, season == 2021])
  sponsorship income for Terry Olcott => lacks("sponsorship income")
  leg difference for everyone in 2022 => show(merit[season == 2022], player, legs_won - legs_lost)
  players with over 200 victories all told => show(player[sum(matches_won) > 200])
  how much did the Scots take home in 2020 => show(merit[nat == "SCO", season == 2020], sum(prize_gbp))
  percent change in prize money from 2019 to 2024 => show(merit, growth(sum(prize_gbp), season == 2019, season == 2024))
  sets won by Thorley in 2022 => lacks("sets")
  worst finishing percentage on record => show(merit, min(checkout_pct))
  who dropped the fewest legs in 2019 => show(bottom(merit[season == 2019], legs_lost))
  has anybody checked out 170 => whether(merit[hi_checkout == 170])
  how many times has Stroud been ranked 10 or better => show(merit[player == "Lena Stroud", pos <= 10], count(merit))
  number of players per country => show(merit, count(player), by(nat))
  who won more matches in total, Kinnear or Maas => show(top(player[player in ["Rab Kinnear", "Koen Maas"]], sum(matches_won)))
  australian players in 2023 => lacks("australian")
  what does a pro make in a season on average => show(merit, mean(prize_gbp))
  titles by country and year => show(merit, sum(titles), by(nat), by(season))
  five heaviest scorers of 2024 on three dart average, show the averages => show(top(merit[season == 2024], avg_3dart, 5), player, avg_3dart)
  Dai Prosser's full 2022 line => show(merit[player == "Dai Prosser", season == 2022], everything)
  who made £100k or more in 2021 without a tour card => show(merit[prize_gbp >= 100000, season == 2021, not tour_card])
  left handers with a title in 2024 => lacks("left handers")
  each nation's slice of the winnings => show(merit, part(sum(prize_gbp)), by(nat))
  how many matches did Ardern play in 2023, won plus lost => show(merit[player == "Mick Ardern", season == 2023], matches_won + matches_lost)
  what's the most recent year here => show(merit, max(season))
  legs taken by Olcott since 2022 => show(merit[player == "Terry Olcott", season >= 2022], sum(legs_won))
  who beat Verhulst most often => lacks("who beat")
  best finish for each player => show(merit, max(hi_checkout), by(player))
  how many held a card in 2020 => show(merit[tour_card, season == 2020], count(merit))
  who has the most defeats across all years => show(top(player, sum(matches_lost)))
  rank everyone by lifetime earnings => show(merit, sum(prize_gbp), by(player), desc(sum(prize_gbp)))
  how many more titles did England win than Scotland => show(merit, excess(sum(titles), nat == "ENG", nat == "SCO"))
  which nationalities are represented => show(nat)
  prize money by venue => lacks("venue")
  smallest season's pay for a German => show(merit[nat == "GER"], min(prize_gbp))
  sharpest on checkout percentage in the latest season => show(top(merit[latest(season)], checkout_pct))
  welsh or scottish, 2022, more than 30 wins => show(merit[nat in ["WAL", "SCO"], season == 2022, matches_won > 30])
