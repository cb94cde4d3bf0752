tables:
  season stats:
    Player: {each: [Darnell Okoro, Luka Brenic, Theo Marsh, Andre Voclain, Kenji Sato, Malik Dorsey, Pau Ferrer, Jonas Riis, Tyrell Banks, Nico Alvear, Eli Marsh, Sasha Orlov, Ben Tuiasa, Cole Whitby]}
    Team: [Comets, Bison, Mariners, Foxes]
    Pos: [Guard, Forward, Center]
    Nationality: [USA, Spain, Serbia, France, Canada]
    DOB: 1988-01-01..2005-12-31
    Ht (cm): 178..222
    Wt (kg): 75..128
    GP: 10..82
    PTS: 40..2300
    REB: 20..950
    AST: 5..720
    FG%: 36.0..62.0
    Salary: $900000..42000000
    Injured: [Y, N]
headings:
  Team: [Club, Tm]
  Pos: [Position, role]
  DOB: [Birth Date, born]
  Ht (cm): [Height (cm), ht_cm]
  Wt (kg): [Weight (kg), wt_kg]
  GP: [Games Played, G]
  PTS: [Points, tot_pts]
  REB: [Rebounds, TRB]
  AST: [Assists, asts]
  Salary: [Annual Pay, sal]
questions: |
  top scorer => show(top(season_stats, pts))
  who's the tallest => show(top(season_stats, ht_cm))
  youngest guy in the league => show(top(season_stats, dob))
  oldest center => show(bottom(season_stats[pos == "Center"], dob))
  who does Okoro play for => show(season_stats[player == "Darnell Okoro"], team)
  what does Kenji make => show(season_stats[player == "Kenji Sato"], salary)
  where's Pau Ferrer from => show(season_stats[player == "Pau Ferrer"], nationality)
  brenic points rebounds assists => show(season_stats[player == "Luka Brenic"], pts, reb, ast)
  how many games has Dorsey played => show(season_stats[player == "Malik Dorsey"], gp)
  is Tyrell hurt => whether(season_stats[player == "Tyrell Banks", injured])
  who's out injured on the Foxes => show(season_stats[injured, team == "Foxes"])
  Comets roster => show(season_stats[team == "Comets"])
  players with surname Marsh => show(season_stats[ends_with(player, "Marsh")])
  how many canadians => show(season_stats[nationality == "Canada"], count(season_stats))
  anyone over 7 feet? => whether(season_stats[ht_cm > "7 feet"])
  Orlov's weight in lbs => show(season_stats[player == "Sasha Orlov"], convert(wt_kg, "lbs"))
  points per game for Whitby => show(season_stats[player == "Cole Whitby"], pts / gp)
  top 5 in assists per game => show(top(season_stats, ast / gp, 5))
  most accurate shooter with at least 40 games => show(top(season_stats[gp >= 40], fg))
  who grabs the most boards => show(top(season_stats, reb))
  healthy guards earning under 10 million => show(season_stats[not injured, pos == "Guard", salary < 10000000])
  payroll by team => show(season_stats, sum(salary), by(team))
  which side is tallest on average => show(top(team, mean(ht_cm)))
  who scored more, Riis or Alvear => show(top(season_stats[player in ["Jonas Riis", "Nico Alvear"]], pts))
  is Theo Marsh older than Eli Marsh => whether(season_stats[player == "Theo Marsh", dob < of(dob, "Eli Marsh")])
  how much more does Voclain earn than Tuiasa => show(season_stats, excess(sum(salary), player == "Andre Voclain", player == "Ben Tuiasa"))
  forwards ranked by rebounds, most first => show(season_stats[pos == "Forward"], desc(reb))
  Sato's teammates => show(season_stats[same(team, "Kenji Sato")])
  leading scorer for each team => show(top(season_stats, pts), by(team))
  born 2000 or later => show(season_stats[dob >= 2000])
  any march birthdays => whether(season_stats[dob == "March"])
  more assists than rebounds => show(season_stats[ast > reb])
  1000+ points and shooting over 50% => show(season_stats[pts >= 1000, fg > 50])
  non americans with team and position => show(season_stats[nationality != "USA"], label, team, pos)
  median pay => show(season_stats, median(salary))
  avg height and weight by position => show(season_stats, mean(ht_cm), mean(wt_kg), by(pos))
  most overpaid, dollars per point => show(top(season_stats, salary / pts))
  injury rate per team => show(season_stats, share(count(season_stats), injured), by(team))
  what share of the Bison's points came from guards => show(season_stats[team == "Bison"], share(sum(pts), pos == "Guard"))
  paid above their team's average => show(season_stats[salary > peers(mean(salary), team)])
  stat line for Nico => show(season_stats[player == "Nico Alvear"], everything)
  who has outscored Malik Dorsey => show(season_stats[pts > of(pts, "Malik Dorsey")])
  do the Mariners have a serbian => whether(season_stats[team == "Mariners", nationality == "Serbia"])
  lightest player => show(bottom(season_stats, wt_kg))
  highest points + rebounds + assists => show(top(season_stats, pts + reb + ast))
  teams spending over $60m on wages => show(team[sum(salary) > 60000000])
  second best paid => show(bottom(top(season_stats, salary, 2), salary))
  how many nationalities on each team => show(season_stats, count(nationality), by(team))
  between 190 and 200 cm => show(season_stats[between(ht_cm, 190, 200)])
  have the Comets scored more than the Foxes => whether(season_stats, sum(pts, team == "Comets") > sum(pts, team == "Foxes"))
  when was Ben Tuiasa born => show(season_stats[player == "Ben Tuiasa"], dob)
  how tall is the best paid player => show(top(season_stats, salary), ht_cm)
  who's played the fewest games => show(bottom(season_stats, gp))
  everyone oldest to youngest => show(season_stats, asc(dob))
  who has the most steals => lacks("steals")
  Okoro's jersey number => lacks("jersey number")
  left handed guards over 190 cm => lacks("left handed")
  who coaches the Bison => lacks("coaches")
  free throw percentage for Riis => lacks("free throw")
  how many points does Marcus Lyle have => lacks("Marcus Lyle")
