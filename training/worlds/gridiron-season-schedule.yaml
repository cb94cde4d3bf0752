tables:
  table 4:
    rows: 16
    Week: id
    Date: 1987-09-06..1987-12-27
    Opponent: [Dayton Hawks, Tulsa Drillmen, Omaha Bison, Reno Miners, Boise Falcons, Akron Forge, Mobile Admirals, Fresno Suns, Toledo Storm]
    Result: [Win, Loss, Tie]
    Points For: 0..45
    Points Against: 0..42
    Game site: [Kessler Field, Memorial Bowl, Lakefront Stadium, Harmon Dome]
    TV: [KBN, USC-TV, MetroSport, ""]
    Attendance: 18000..72000
headings:
  Opponent: [Opposing team, Opp]
  Result: [Outcome, Res]
  Points For: [Points scored, PF]
  Points Against: [Opponent points, PA]
  Game site: [Stadium, Venue]
  TV: [Network, Bcast]
  Attendance: [Crowd, Att.]
questions: |
  who did they play in week 5? => show(_4[week == 5], opponent)
  who was the first opponent of the season? => show(first(_4), opponent)
  which team did they face after the reno miners? => show(after("Reno Miners"), opponent)
  who did they play before the boise falcons? => show(before("Boise Falcons"), opponent)
  how many games did they win? => show(_4[result == "Win"], count(_4))
  how many times did they play at kessler field? => show(_4[game_site == "Kessler Field"], count(_4))
  which week had the biggest crowd? => show(top(_4, attendance), week)
  what was the date of their first loss? => show(first(_4[result == "Loss"]), date)
  who was the last team they beat? => show(last(_4[result == "Win"]), opponent)
  how many more wins than losses did the team have? => show(_4, excess(count(_4), result == "Win", result == "Loss"))
  how many more people attended week 1 than week 2? => show(_4, excess(sum(attendance), week == 1, week == 2))
  how many games were played in october? => show(_4[date == "october"], count(_4))
  what was the attendance on november 15, 1987? => show(_4[date == "november 15, 1987"], attendance)
  which stadium was used the most? => show(top(game_site, count(_4)))
  how many points did they score all season? => show(_4, sum(points_for))
  what is the most points they gave up in one game? => show(_4, max(points_against))
  against whom did they score the fewest points? => show(bottom(_4, points_for), opponent)
  how many games drew over 50,000 fans? => show(_4[attendance > 50000], count(_4))
  which was the only team they tied? => show(_4[result == "Tie"], opponent)
  did they win their first game? => whether(first(_4)[result == "Win"])
  where was the final game of the season held? => show(last(_4), game_site)
  was attendance higher in week 3 or week 9? => show(top(_4[week in [3, 9]], attendance), week)
  how many games weren't televised? => show(_4[missing(tv)], count(_4))
  which network showed the most games? => show(top(tv, count(_4)))
  what teams did they play more than once? => show(opponent[count(_4) > 1])
  by how many points did they win in week 7? => show(_4[week == 7], points_for - points_against)
  what was the total attendance for the first 4 games? => show(first(_4, 4), sum(attendance))
  how many games came before their first win? => show(_4[above(first(_4[result == "Win"]))], count(_4))
  other than week 2, which weeks were at harmon dome? => show(_4[week != 2, game_site == "Harmon Dome"], week)
  what was the result against omaha? => show(_4[opponent == "Omaha Bison"], result)
  how many times were they held scoreless? => show(_4[points_for == 0], count(_4))
  what's the difference in attendance between the best and worst attended games? => show(_4, max(attendance) - min(attendance))
  when did they meet the akron forge? => show(_4[opponent == "Akron Forge"], date)
  who was the opponent on september 20? => show(_4[date == "september 20"], opponent)
  how many losses came in december? => show(_4[result == "Loss", date == "december"], count(_4))
  what was the average crowd at memorial bowl? => show(_4[game_site == "Memorial Bowl"], mean(attendance))
  who did they play next after week 10? => show(after(_4[week == 10]), opponent)
  which weeks had a larger turnout than week 6? => show(_4[attendance > of(attendance, _4[week == 6])], week)
  how many different teams did they play? => show(_4, count(opponent))
  in what week did they first score more than 30 points? => show(first(_4[points_for > 30]), week)
  which game had the largest margin of victory? => show(top(_4, points_for - points_against))
  did they have more wins or ties? => show(top(result[result in ["Win", "Tie"]], count(_4)))
  which opponents did they play at the same stadium as week 4? => show(_4[same(game_site, _4[week == 4])], opponent)
  how many points were scored by both teams in the last game? => show(last(_4), points_for + points_against)
  how many games went to overtime? => lacks("overtime")
  who was the quarterback in week 8? => lacks("quarterback")
