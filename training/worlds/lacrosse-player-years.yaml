tables:
  boxla_stats:
    athlete: {each: [Cody Larocque, Miles Tenney, Owen Brandvold, Tyce Hallam, Jalen Moss, Reid Okimoto, Beau Santerre, Nico Farrow]}
    yr: {each: [2019, 2021, 2022, 2023, 2024, 2025]}
    franchise: [Halifax Gales, Regina Bison, Tacoma Orcas, Albany Foundry]
    pos: {by: athlete, values: [FWD, DEF, TRANS]}
    nat: {by: athlete, values: [CAN, USA]}
    age: 20..37
    gp: 3..18
    goals: 0..58
    pp_goals: 0..14
    assists: 0..70
    shots: 60..230
    pen_min: 0..62
    plusminus: -22..28
    turnovers: 2..55
    basesalary: $12000..48000
    allstar: [0, 1, 0]
    draft_rank: {by: athlete, values: 1..60}
headings:
  athlete: [player, name]
  franchise: [team, tm]
  gp: [games played, games]
  pen_min: [penalty minutes, PIM]
  basesalary: [pay, sal]
  nat: [nationality, ctry]
  pp_goals: [power play goals, ppg]
questions: |
  all time top scorers, top 5 by goals => show(top(athlete, sum(goals), 5))
  who scored the most in 2023 => show(top(boxla_stats[yr == 2023], goals))
  most goals in a season => show(boxla_stats, max(goals))
  how many guys are in this file => show(athlete, count(athlete))
  Larocque career goals => show(boxla_stats[athlete == "Cody Larocque"], sum(goals))
  how many did Tenney set up in 2022 => show(boxla_stats[athlete == "Miles Tenney", yr == 2022], assists)
  best paid in 2025 => show(top(boxla_stats[yr == 2025], basesalary))
  who has earned the most over his career => show(top(athlete, sum(basesalary)))
  top salary for a defender => show(boxla_stats[pos == "DEF"], max(basesalary))
  payroll by club in 2024 => show(boxla_stats[yr == 2024], sum(basesalary), by(franchise))
  who's spent longest in the penalty box overall => show(top(athlete, sum(pen_min)))
  how many times was Hallam an all star => show(boxla_stats[athlete == "Tyce Hallam", allstar], count(boxla_stats))
  2021 all-stars => show(boxla_stats[yr == 2021, allstar])
  Canadian forwards under 25 with 30+ goals => show(boxla_stats[nat == "CAN", pos == "FWD", age < 25, goals >= 30])
  who had a negative plus minus in 2024 => show(boxla_stats[plusminus < 0, yr == 2024])
  worst plus/minus ever => show(boxla_stats, min(plusminus))
  who was drafted highest => show(bottom(athlete, min(draft_rank)))
  which teams has Moss suited up for => show(franchise[athlete == "Jalen Moss"])
  Orcas roster 2023 => show(boxla_stats[franchise == "Tacoma Orcas", yr == 2023])
  how many Americans => show(boxla_stats[nat == "USA"], count(athlete))
  number of players by position and country => show(boxla_stats, count(athlete), by(pos), by(nat))
  who gave the ball away most in 2022 => show(top(boxla_stats[yr == 2022], turnovers))
  man advantage goals per team => show(boxla_stats, sum(pp_goals), by(franchise))
  Okimoto's goals as a percent of shots in 2024 => show(boxla_stats[athlete == "Reid Okimoto", yr == 2024], percent(goals, shots))
  goals plus assists leader for 2025 => show(top(boxla_stats[yr == 2025], goals + assists))
  how big a raise did Farrow get from 2023 to 2024 => show(boxla_stats[athlete == "Nico Farrow"], rise(sum(basesalary), yr == 2023, yr == 2024))
  do all stars make more on average => whether(boxla_stats, mean(basesalary, allstar) > mean(basesalary, not allstar))
  oldest player in 2019 => show(top(boxla_stats[yr == 2019], age))
  average age of the Bison => show(boxla_stats[franchise == "Regina Bison"], mean(age))
  league goals by year => show(boxla_stats, sum(goals), by(yr))
  assist leader each season => show(top(boxla_stats, assists), by(yr))
  players with over 200 career goals => show(athlete[sum(goals) > 200])
  how many 50 goal seasons have there been => show(boxla_stats[goals >= 50], count(boxla_stats))
  total appearances for Santerre => show(boxla_stats[athlete == "Beau Santerre"], sum(gp))
  which club shoots the most => show(top(franchise, sum(shots)))
  has Brandvold ever played for Halifax => whether(boxla_stats[athlete == "Owen Brandvold", franchise == "Halifax Gales"])
  Tenney's highest scoring year => show(top(yr[athlete == "Miles Tenney"], sum(goals)))
  mean pay by position => show(boxla_stats, mean(basesalary), by(pos))
  most all star selections, who => show(top(athlete, count(boxla_stats[allstar])))
  seasons with more assists than goals => show(boxla_stats[assists > goals])
  cheapest 3 contracts in 2022 => show(bottom(boxla_stats[yr == 2022], basesalary, 3))
  transition players => show(athlete[pos == "TRANS"])
  what percent of goals came from Canadians => show(boxla_stats, share(sum(goals), nat == "CAN"))
  Moss's stat line for 2021 => show(boxla_stats[athlete == "Jalen Moss", yr == 2021], everything)
  who has more career assists, Hallam or Farrow => show(top(athlete[athlete in ["Tyce Hallam", "Nico Farrow"]], sum(assists)))
  guys who've been on 3 or more teams => show(athlete[count(franchise) >= 3])
  cleanest team by total penalty minutes => show(bottom(franchise, sum(pen_min)))
  Albany players on over $40k who played fewer than 10 games => show(boxla_stats[franchise == "Albany Foundry", basesalary > 40000, gp < 10])
  rank everyone by career games => show(boxla_stats, sum(gp), by(athlete), desc(sum(gp)))
  average goals for top 10 draft picks => show(boxla_stats[draft_rank <= 10], mean(goals))
  what did Larocque make in 2025 => show(boxla_stats[athlete == "Cody Larocque", yr == 2025], basesalary)
  career goals and assists for each player => show(boxla_stats, sum(goals), sum(assists), by(athlete))
  most saves in 2023 => lacks("saves")
  Tenney's playoff goals => lacks("playoff")
  biggest signing bonus => lacks("signing bonus")
  average salary of goalies => lacks("goalies")
  how many games did the Gales win in 2022 => lacks("win")
  who was MVP in 2024 => lacks("MVP")
  shorthanded goals by team => lacks("shorthanded")
  heaviest Canadian forward => lacks("heaviest")
