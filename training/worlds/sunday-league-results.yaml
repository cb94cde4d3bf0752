tables:
  results:
    rows: 180
    Date: 2023-08-01..2025-06-15
    HomeTeam: [Ashford Rovers, Millbrook Town, Dunmore Athletic, Kelby United, Port Ellis, Harlow Wanderers]
    AwayTeam: [Ashford Rovers, Millbrook Town, Dunmore Athletic, Kelby United, Port Ellis, Harlow Wanderers]
    HomeGoals: 0..6
    AwayGoals: 0..5
    Competition: [League, Cup, Friendly]
    Referee: [Ian Pryce, Carla Dunn, Moses Adeyi]
    Attendance: 40..2500 ?
    YellowCards: 0..8
    RedCards: 0..2
    Televised: [Y, N]
headings:
  Date: [Match Date, dt]
  HomeTeam: [Home, home_side]
  AwayTeam: [Visitors, away_side]
  HomeGoals: [Home Score, hg]
  AwayGoals: [Away Score, ag]
  Competition: [Tournament, comp]
  Referee: [Official, ref]
  Attendance: [Crowd, att]
  YellowCards: [Bookings, yc]
questions: |
  how many matches have been played => show(result, count(result))
  Ashford's home games => show(result[home_team == "Ashford Rovers"])
  how many times did Kelby play away => show(result[away_team == "Kelby United"], count(result))
  all Port Ellis fixtures, home or away => show(result[home_team == "Port Ellis" or away_team == "Port Ellis"])
  how many draws => show(result[home_goals == away_goals], count(result))
  number of home wins for Millbrook => show(result[home_goals > away_goals, home_team == "Millbrook Town"], count(result))
  how often have Dunmore won on the road => show(result[away_team == "Dunmore Athletic", away_goals > home_goals], count(result))
  games Harlow lost at home => show(result[home_team == "Harlow Wanderers", home_goals < away_goals])
  highest scoring game => show(top(result, home_goals + away_goals))
  biggest home win => show(top(result, home_goals - away_goals))
  goalless draws => show(result[home_goals == 0, away_goals == 0])
  what was the score when Kelby hosted Ashford => show(result[home_team == "Kelby United", away_team == "Ashford Rovers"], home_goals, away_goals)
  have Millbrook ever won away at Port Ellis => whether(result[away_team == "Millbrook Town", away_goals > home_goals, home_team == "Port Ellis"])
  best attended match => show(top(result, attendance))
  average gate at Dunmore's ground => show(result[home_team == "Dunmore Athletic"], mean(attendance))
  who draws the biggest home crowds on average => show(top(home_team, mean(attendance)))
  goals per game => show(result, mean(home_goals + away_goals))
  total goals in the cup in 2024 => show(result[competition == "Cup", date == 2024], sum(home_goals + away_goals))
  how many have Ashford scored at home => show(result[home_team == "Ashford Rovers"], sum(home_goals))
  how many have Ashford let in at home => show(result[home_team == "Ashford Rovers"], sum(away_goals))
  goals conceded by Harlow on their travels => show(result[away_team == "Harlow Wanderers"], sum(home_goals))
  which team scores most away from home => show(top(away_team, sum(away_goals)))
  tightest home defence, fewest conceded => show(bottom(home_team, sum(away_goals)))
  who's won the most home games => show(top(home_team, count(result[home_goals > away_goals])))
  what percent of games do the hosts win => show(result, share(count(result), home_goals > away_goals))
  away win rate by competition => show(result, share(count(result), away_goals > home_goals), by(competition))
  which ref books the most players per game => show(top(referee, mean(yellow_cards)))
  how many has Pryce sent off => show(result[referee == "Ian Pryce"], sum(red_cards))
  dirtiest game, yellows plus reds => show(top(result, yellow_cards + red_cards))
  matches with a sending off last month => show(result[red_cards > 0, date == "last month"])
  how many were on telly => show(result[televised], count(result))
  who reffed the most recent match => show(top(result, date), referee)
  last 5 results: teams and score => show(top(result, date, 5), home_team, away_team, home_goals, away_goals)
  when did Kelby last win at home => show(result[home_team == "Kelby United", home_goals > away_goals], max(date))
  home clean sheets for Port Ellis, how many => show(result[home_team == "Port Ellis", away_goals == 0], count(result))
  any games finish 3-2 to the home side => whether(result[home_goals == 3, away_goals == 2])
  league games in March 2025 in date order => show(result[competition == "League", date == "March 2025"], asc(date))
  games per referee => show(result, count(result), by(referee))
  no crowd figure => show(result[missing(attendance)])
  do home sides score more than visitors overall => whether(result, sum(home_goals) > sum(away_goals))
  are crowds bigger on average for cup ties than league games => whether(result, mean(attendance, competition == "Cup") > mean(attendance, competition == "League"))
  home goals for and against by team => show(result, sum(home_goals), sum(away_goals), by(home_team))
  who has beaten Dunmore at Dunmore => show(away_team[home_team == "Dunmore Athletic", away_goals > home_goals])
  friendlies with over 1000 watching and 5 or more goals => show(result[competition == "Friendly", attendance > 1000, home_goals + away_goals >= 5])
  how many times have Ashford and Millbrook met => show(result[(home_team == "Ashford Rovers" and away_team == "Millbrook Town") or (home_team == "Millbrook Town" and away_team == "Ashford Rovers")], count(result))
  count of games where both teams scored => show(result[home_goals > 0, away_goals > 0], count(result))
  month with the most bookings => show(top(year_month(date), sum(yellow_cards)))
  how did avg attendance change from 2023 to 2024 => show(result, rise(mean(attendance), date == 2023, date == 2024))
  visitors won by 3 or more => show(result[away_goals - home_goals >= 3])
  has Carla Dunn done a televised cup match => whether(result[referee == "Carla Dunn", televised, competition == "Cup"])
  teams with more than 30 home fixtures => show(home_team[count(result) > 30])
  most goals an away side has managed in one game => show(result, max(away_goals))
  sunday games count => show(result[date == "Sunday"], count(result))
  rank clubs by away goals scored => show(result, sum(away_goals), by(away_team), desc(sum(away_goals)))
  which player scored the most goals => lacks("player")
  half time score when Kelby hosted Harlow => lacks("half time")
  how many corners did Ashford get at home => lacks("corners")
  cup games that went to penalties => lacks("went to penalties")
  home wins for Brockley City => lacks("Brockley City")
  average crowd when it rained => lacks("when it rained")
