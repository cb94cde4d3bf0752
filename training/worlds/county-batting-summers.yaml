tables:
  batting:
    Player: {each: [Arun Velloy, Tom Haskett, Kemi Adair, Joss Penhale, Ravi Dunmore, Ollie Strake, Dev Marchant, Finn Oakes]}
    Season: {each: [2019, 2020, 2021, 2022, 2023, 2024]}
    Club: [Wexcombe CC, Old Harlovians, Tarn Valley CC]
    Hand: {by: Player, values: [LHB, RHB]}
    Role: {by: Player, values: [Opening_Batter, All_Rounder, Wicket_Keeper]}
    Mat: 4..22
    Inns: 4..30
    Runs: 60..1300
    HS: 20..190
    SR: 45.0..150.0
    fours: 5..140
    sixes: 0..40
    hundreds: 0..5
    ducks: 0..5
    Ct: 0..25
    captain: [0, 1, 0]
headings:
  Mat: [matches, M]
  Inns: [innings, I]
  HS: [high score, hi_sc]
  SR: [strike rate, strikerate]
  Ct: [catches, ctch]
  Club: [team, side]
  hundreds: [centuries, n_100]
questions: |
  leading run scorer of all time => show(top(player, sum(runs)))
  who scored the most runs in 2022 => show(top(batting[season == 2022], runs))
  career runs for Haskett => show(batting[player == "Tom Haskett"], sum(runs))
  how many cricketers are there => show(player, count(player))
  highest individual score => show(batting, max(hs))
  who made the highest score in 2023 => show(top(batting[season == 2023], hs))
  five biggest six hitters overall, with the counts => show(top(player, sum(sixes), 5), sum(sixes))
  how many tons has Kemi Adair made => show(batting[player == "Kemi Adair"], sum(hundreds))
  list the left handers => show(player[hand == "LHB"])
  how quickly did Oakes score in 2024 => show(batting[player == "Finn Oakes", season == 2024], sr)
  who's been out for nought most often => show(top(player, sum(ducks)))
  who skippered Wexcombe in 2021 => show(batting[captain, club == "Wexcombe CC", season == 2021])
  runs by side and season => show(batting, sum(runs), by(club), by(season))
  how many games did Penhale play in 2020 => show(batting[player == "Joss Penhale", season == 2020], mat)
  catches taken by keepers in total => show(batting[role == "Wicket_Keeper"], sum(ct))
  do openers score faster than all rounders on average => whether(batting, mean(sr, role == "Opening_Batter") > mean(sr, role == "All_Rounder"))
  anyone pass 1000 runs in 2019? => whether(batting[runs > 1000, season == 2019])
  how many times has someone topped 1000 runs in a summer => show(batting[runs > 1000], count(batting))
  Strake's best year for runs => show(top(season[player == "Ollie Strake"], sum(runs)))
  which clubs has Dunmore turned out for => show(club[player == "Ravi Dunmore"])
  right handed openers 2023 over 500 runs no ducks => show(batting[hand == "RHB", role == "Opening_Batter", season == 2023, runs > 500, ducks == 0])
  fours and sixes per batsman => show(batting, sum(fours), sum(sixes), by(player))
  most sixes in one season => show(batting, max(sixes))
  slowest scorer in 2024 => show(bottom(batting[season == 2024], sr))
  safest pair of hands, by career catches => show(top(player, sum(ct)))
  top run getter each summer => show(top(batting, runs), by(season))
  how many seasons did Marchant captain => show(batting[player == "Dev Marchant", captain], count(batting))
  number of left and right handers at each club => show(batting, count(player), by(hand), by(club))
  mean strike rate for Tarn Valley => show(batting[club == "Tarn Valley CC"], mean(sr))
  batters with at least 15 career centuries => show(player[sum(hundreds) >= 15])
  runs per innings for Velloy in 2022 => show(batting[player == "Arun Velloy", season == 2022], runs / inns)
  who didn't make a century in 2021 => show(batting[hundreds == 0, season == 2021])
  which club has piled up the most runs => show(top(club, sum(runs)))
  the 2024 Harlovians lineup please => show(batting[season == 2024, club == "Old Harlovians"])
  Adair's personal best => show(batting[player == "Kemi Adair"], max(hs))
  how many more runs has Oakes got than Strake => show(batting, excess(sum(runs), player == "Finn Oakes", player == "Ollie Strake"))
  most appearances overall, who => show(top(player, sum(mat)))
  total ducks each year => show(batting, sum(ducks), by(season))
  average runs in a season for captains => show(batting[captain], mean(runs))
  sort 2023 by runs, most first => show(batting[season == 2023], desc(runs))
  each club's share of the sixes => show(batting, part(sum(sixes)), by(club))
  who has played for more than 2 clubs => show(player[count(club) > 2])
  strike rate above 120 and fewer than 10 games => show(batting[sr > 120, mat < 10])
  how many times did Haskett bat in 2019 => show(batting[player == "Tom Haskett", season == 2019], inns)
  percent change in total runs 2023 to 2024 => show(batting, growth(sum(runs), season == 2023, season == 2024))
  median season tally of runs => show(batting, median(runs))
  was Penhale ever captain => whether(batting[player == "Joss Penhale", captain])
  all rounders, surname is fine => show(player[role == "All_Rounder"])
  three lowest run totals of 2020 and who made them => show(bottom(batting[season == 2020], runs, 3), label, runs)
  hundreds scored between 2020 and 2022 => show(batting[between(season, 2020, 2022)], sum(hundreds))
  who hit more sixes than fours in a year => show(batting[sixes > fours])
  who did Velloy play for in 2021 => show(batting[player == "Arun Velloy", season == 2021], club)
  who took the most wickets in 2022 => lacks("wickets")
  how many fifties has Haskett scored => lacks("fifties")
  stumpings by keepers => lacks("stumpings")
  youngest captain => lacks("youngest")
  total runs by spin bowlers => lacks("spin bowlers")
  how many matches did Wexcombe win => lacks("win")
  Adair's not outs in 2023 => lacks("not outs")
  sixes hit in away games => lacks("away games")
