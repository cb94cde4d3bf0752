tables:
  premiership:
    team: {each: [Aldmoor Stags, Brinley Harriers, Calder Vale RFC, Dunwick Pirates, Eskby Wanderers, Fenton Bulls, Garth Athletic, Holloway Saints, Irthing Town, Kelsea Sharks]}
    yr: {each: [2019, 2020, 2021, 2022, 2023, 2024]}
    conf: {by: team, values: [North, South]}
    finish: 1..10
    w: 2..19
    d: 0..3
    l: 2..19
    pts_for: 280..760
    pts_against: 280..760
    tries: 25..105
    yellows: 2..22
    reds: 0..4
    avg_gate: 1800..16000
    wagebill: 900000..6000000
    net_result: -900000..700000
    cup_winner: [Y, N]
headings:
  conf: [Conference, grp]
  finish: [Final Position, pos]
  w: [wins, won]
  d: [draws, drawn]
  l: [losses, lost]
  pts_for: [Points Scored, PF]
  pts_against: [Points Conceded, PA]
  avg_gate: [Average Attendance, att]
  wagebill: [Payroll, wages]
  net_result: [Profit, pnl]
questions: |
  top 3 sides by total wins => show(top(team, sum(w), 3))
  who won the most games in 2019 => show(top(premiership[yr == 2019], w))
  most defeats in a single campaign => show(premiership, max(l))
  which clubs lost money in 2021 => show(premiership[net_result < 0, yr == 2021])
  how big was the worst financial loss => show(premiership, min(net_result))
  who drew the biggest crowds in 2023 => show(top(premiership[yr == 2023], avg_gate))
  how many matches did the Stags draw in 2022 => show(premiership[team == "Aldmoor Stags", yr == 2022], d)
  how many clubs are there => show(premiership, count(team))
  who coached the Bulls in 2020 => lacks("coached")
  the Pirates' best ever placing => show(premiership[team == "Dunwick Pirates"], min(finish))
  how many times have the Saints lifted the cup => show(premiership[team == "Holloway Saints", cup_winner], count(premiership))
  tightest defence of 2024 => show(bottom(premiership[yr == 2024], pts_against))
  sendings off per season => show(premiership, sum(reds), by(yr))
  what did Eskby pay their players in 2023 => show(premiership[team == "Eskby Wanderers", yr == 2023], wagebill)
  away wins for Garth => lacks("away")
  2022 standings in order => show(premiership[yr == 2022], asc(finish))
  northern sides in 2020 with over 10 wins and no red cards => show(premiership[conf == "North", yr == 2020, w > 10, reds == 0])
  points difference for each side in 2021 => show(premiership[yr == 2021], team, pts_for - pts_against)
  who has run in the most tries over the years => show(top(team, sum(tries)))
  did the Sharks take the cup in 2019 => whether(premiership[team == "Kelsea Sharks", cup_winner, yr == 2019])
  Calder Vale's crowds season by season => show(premiership[team == "Calder Vale RFC"], yr, avg_gate)
  how many conversions did Irthing kick => lacks("conversions")
  mean payroll north vs south => show(premiership, mean(wagebill), by(conf))
  who finished 1st in 2023 => show(premiership[finish == 1, yr == 2023])
  which year had the most yellow cards altogether => show(top(yr, sum(yellows)))
  clubs in the red over the whole period => show(team[sum(net_result) < 0])
  highest scorers each year => show(top(premiership, pts_for), by(yr))
  the Harriers' record in 2024: won, drawn, lost => show(premiership[team == "Brinley Harriers", yr == 2024], w, d, l)
  stadium capacity at Dunwick => lacks("stadium capacity")
  who conceded more than they scored in 2020 => show(premiership[pts_against > pts_for, yr == 2020])
  percentage growth in wages 2019 to 2024 => show(premiership, growth(sum(wagebill), yr == 2019, yr == 2024))
  which conference is Garth in => show(conf[team == "Garth Athletic"])
  record average gate => show(premiership, max(avg_gate))
  most profitable outfit in 2022 => show(top(premiership[yr == 2022], net_result))
  ticket revenue in 2022 => lacks("ticket revenue")
  tries by conference and season => show(premiership, sum(tries), by(conf), by(yr))
  who has lost more in total, Fenton or Kelsea, in games => show(top(team[team in ["Fenton Bulls", "Kelsea Sharks"]], sum(l)))
  how many losing seasons have the Wanderers had => show(premiership[team == "Eskby Wanderers", l > w], count(premiership))
  how far back does this go => show(premiership, min(yr))
  which sides have won the cup => show(team[cup_winner])
  top try scorer for the Stags => lacks("try scorer")
  typical number of wins for a cup winner => show(premiership[cup_winner], mean(w))
  the 3 lowest payrolls of 2024, club and amount => show(bottom(premiership[yr == 2024], wagebill, 3), team, wagebill)
  all-time points scored by each club, most first => show(premiership, sum(pts_for), by(team), desc(sum(pts_for)))
  has anyone ever put up more than 700 points => whether(premiership[pts_for > 700])
  in which season did Irthing win most => show(top(yr[team == "Irthing Town"], sum(w)))
  number of sides that turned a profit in 2023 => show(premiership[net_result > 0, yr == 2023], count(premiership))
  who was relegated in 2021 => lacks("relegated")
  best average finishing position => show(bottom(team, mean(finish)))
  all the numbers for Holloway 2021 => show(premiership[team == "Holloway Saints", yr == 2021], everything)
  yellows and reds for Brinley since 2022 in total => show(premiership[team == "Brinley Harriers", yr >= 2022], sum(yellows), sum(reds))
  southern teams => show(team[conf == "South"])
  crowds under 5000 in the latest season => show(premiership[avg_gate < 5000, latest(yr)])
  clubs with 60+ victories all told => show(team[sum(w) >= 60])
  how many more tries in 2023 than in 2022 => show(premiership, excess(sum(tries), yr == 2023, yr == 2022))
  worst placed side in 2019 => show(top(premiership[yr == 2019], finish))
  each club's share of the 2024 wage spend => show(premiership[yr == 2024], part(sum(wagebill)), by(team))
  fewest tries anyone has managed => show(premiership, min(tries))
  where did the Bulls end up in 2022 => show(premiership[team == "Fenton Bulls", yr == 2022], finish)
  median crowd each year => show(premiership, median(avg_gate), by(yr))
