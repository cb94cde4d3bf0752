tables:
  teams:
    TeamCode: id T
    TeamName: {each: [Otters, Red Kites, Ironsides, Comets, Harriers, Wolves]}
    Div: [Premier, Championship]
    Coach: [Bo Lindgren, Carla Mendes, Ike Turnbull, Sana Riaz, Piet Hoek]
  players:
    PlayerID: id
    PlayerName: {each: [Jo Maddox, Timo Falk, Rae Sunder, Nico Abela, Wim Decker, Lars Ekholm, Uma Patel, Cass Doyle, Ben Ikeda, Zed Moran]}
    TeamCode: -> teams
    Pos: [goalkeeper, wing, pivot, back]
    Ht_cm: 160..205
    DOB: 1985-01-01..2006-12-31
  appearances:
    AppID: id
    PlayerID: -> players
    MatchDate: 2023-09-01..2025-06-15
    Venue: [Home, Away]
    Result: [Win, Draw, Loss]
    Mins: 1..60
    Shots: 0..18
    Goals: 0..11
    Assists: 0..8
    SentOff: [yes, no]
headings:
  Pos: [Position, role]
  Ht_cm: [Height (cm), hgt]
  Mins: [Minutes Played, MP]
  Goals: [Scored, Gls]
  Assists: [Goals Set Up, Ast]
  Shots: [Attempts, Sh]
  Div: [Division, tier]
  Result: [Outcome, res]
questions: |
  top scorer => show(top(player, sum(goals)))
  Otters squad => show(player[team_name == "Otters"])
  who coaches Comets => show(team[team_name == "Comets"], coach)
  how tall is Timo => show(player[player_name == "Timo Falk"], ht_cm)
  keepers => show(player[pos == "goalkeeper"])
  goals per team => show(appearance, sum(goals), by(team))
  Rae Sunder assists 2024 => show(appearance[player_name == "Rae Sunder", match_date == 2024], sum(assists))
  sendings off total => show(appearance[sent_off], count(appearance))
  youngest player => show(top(player, dob))
  premier clubs => show(team[div == "Premier"])
  who does Uma play for => show(team[player_name == "Uma Patel"])
  avg height by position => show(player, mean(ht_cm), by(pos))
  most goals in one appearance, how many => show(appearance, max(goals))
  Zed games played => show(appearance[player_name == "Zed Moran"], count(appearance))
  Cass ever sent off? => whether(appearance[player_name == "Cass Doyle", sent_off])
  squad sizes => show(player, count(player), by(team))
  born after 2000 => show(player[dob > 2000])
  players tallest to shortest => show(player, desc(ht_cm))
  total court time Wim => show(appearance[player_name == "Wim Decker"], sum(mins))
  where does Nico play, position => show(player[player_name == "Nico Abela"], pos)
  away goals total => show(appearance[venue == "Away"], sum(goals))
  how many teams => show(team, count(team))
  top 3 assists this year => show(top(player, sum(assists, match_date == "this year"), 3))
  never sent off => show(player[not appearance[sent_off]])
  wingers over 1.85 m => show(player[pos == "wing", ht_cm > "1.85 m"])
  home v away avg goals => show(appearance, mean(goals), by(venue))
  Jo Maddox teammates => show(player[same(team, "Jo Maddox")])
  60+ goals total who => show(player[sum(goals) >= 60])
  win % per player => show(appearance, share(count(appearance), result == "Win"), by(player))
  goals+assists per player high to low => show(appearance, sum(goals + assists), by(player), desc(sum(goals + assists)))
  teams w/o a pivot => show(team[not player[pos == "pivot"]])
  taller than Lars => show(player[ht_cm > of(ht_cm, "Lars Ekholm")])
  Ben's last match date => show(appearance[player_name == "Ben Ikeda"], max(match_date))
  scored 8+ in a defeat: player, date => show(appearance[goals >= 8, result == "Loss"], player, match_date)
  appearances with more assists than goals, count => show(appearance[assists > goals], count(appearance))
  who shoots least on avg => show(bottom(player, mean(shots)))
  Wolves goals by month => show(appearance[team_name == "Wolves"], sum(goals), by(year_month(match_date)))
  scoreless appearances over 45 mins => show(appearance[goals == 0, mins > 45])
  who's older Timo or Nico => show(bottom(player[player_name in ["Timo Falk", "Nico Abela"]], dob))
  share of goals by position => show(appearance, part(sum(goals)), by(pos))
  team w most sendings off => show(top(team, count(appearance[sent_off])))
  name, club, dob all backs => show(player[pos == "back"], label, team, dob)
  how many players featured in April 2025 => show(appearance[match_date == "April 2025"], count(player))
  coaches with more than 1 team => show(coach[count(team) > 1])
  best scorer each team => show(top(player, sum(goals)), by(team))
  runner up for total assists => show(bottom(top(player, sum(assists), 2), sum(assists)))
  sent off both home and away => show(player[sent_off, venue == "Home", also(sent_off and venue == "Away")])
  tall for their position => show(player[ht_cm > peers(mean(ht_cm), pos)])
  how many more goals in wins than draws => show(appearance, excess(sum(goals), result == "Win", result == "Draw"))
  championship players 10+ apps avg under 30 mins => show(player[div == "Championship", count(appearance) >= 10, mean(mins) < 30])
  shot conversion % per player, total goals over total shots => show(appearance, percent(sum(goals), sum(shots)), by(player))
  coach of the highest scoring team => show(top(team, sum(goals)), coach)
  Harriers outscored Ironsides overall? => whether(appearance, sum(goals, team_name == "Harriers") > sum(goals, team_name == "Ironsides"))
  saves per keeper => lacks("saves")
  heaviest player => lacks("heaviest")
  left handed wingers => lacks("left handed")
  Otters captain => lacks("captain")
  yellow cards 2024 by team => lacks("yellow cards")
  Falcons goals at home => lacks("Falcons")
  Uma shirt number => lacks("shirt number")
