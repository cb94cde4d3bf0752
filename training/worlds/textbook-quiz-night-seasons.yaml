tables:
  pubq:
    team: {each: [Agatha Quiztie, Brainy Badgers, Corner Table, Dim Sums, Eager Owls, Fact Hunters, Grey Matter, Half Pints]}
    yr: {each: [2018, 2019, 2020, 2021, 2022, 2023, 2024]}
    div: [north, south]
    gp: 20..30
    w: 0..12
    l: 4..18
    pts: 400..1300
    pts.mus: 40..200
    pts.spt: 40..200
    pts.his: 40..200
    pos: 1..8
    size: 3..8
    prize: 0..500
    champ: [1, 0]
headings:
  yr: [year, season]
  gp: [played, n.quiz]
  w: [wins, won]
  l: [losses, lost]
  pts: [points, tot]
  pos: [rank, fin]
  size: [members, n.mem]
questions: |
  how many teams are there => show(pubq, count(team))
  which team has the most wins overall => show(top(team, sum(w)))
  which team won most in 2019 => show(top(pubq[yr == 2019], w))
  who finished top in 2022 => show(bottom(pubq[yr == 2022], pos))
  how many points did the Badgers get in 2021 => show(pubq[team == "Brainy Badgers", yr == 2021], pts)
  top 3 teams by total points => show(top(team, sum(pts), 3))
  highest score in a single season => show(pubq, max(pts))
  who's best at the music round on average => show(top(team, mean(pts_mus)))
  how many times have the Owls been champions => show(pubq[team == "Eager Owls", champ], count(pubq))
  total prize money paid out => show(pubq, sum(prize))
  how many quizzes did Dim Sums lose in 2023 => show(pubq[team == "Dim Sums", yr == 2023], l)
  what years does it cover => show(yr)
  average number of people on a team => show(pubq, mean(size))
  Grey Matter's points year by year => show(pubq[team == "Grey Matter"], sum(pts), by(yr))
  who took the title in 2020 => show(pubq[champ, yr == 2020])
  which side has lost the most altogether => show(top(team, sum(l)))
  best finish Half Pints ever had => show(pubq[team == "Half Pints"], min(pos))
  how much have Fact Hunters won in prizes => show(pubq[team == "Fact Hunters"], sum(prize))
  2024 table, best position first => show(pubq[yr == 2024], asc(pos))
  average sport score by division => show(pubq, mean(pts_spt), by(div))
  who was weakest on history in 2018 => show(bottom(pubq[yr == 2018], pts_his))
  seasons with more wins than defeats => show(pubq[w > l])
  did Corner Table ever win the championship => whether(pubq[team == "Corner Table", champ])
  how many nights has Agatha Quiztie played in total => show(pubq[team == "Agatha Quiztie"], sum(gp))
  who was in the northern division in 2023 => show(pubq[div == "north", yr == 2023])
  prize pot per year => show(pubq, sum(prize), by(yr))
  which year had the highest average score => show(top(yr, mean(pts)))
  teams with over 40 victories in total => show(team[sum(w) > 40])
  who has the most titles => show(top(team, count(pubq[champ])))
  name all the teams => show(team)
  highest scorer each season => show(top(pubq, pts), by(yr))
  has any team gone a season without a win => whether(pubq[w == 0])
  how many members did the Owls have in 2022 => show(pubq[team == "Eager Owls", yr == 2022], size)
  wins and losses for everyone in 2021 => show(pubq[yr == 2021], label, w, l)
  how did Dim Sums' points change from 2018 to 2024 => show(pubq[team == "Dim Sums"], rise(sum(pts), yr == 2018, yr == 2024))
  average finishing place per team => show(pubq, mean(pos), by(team))
  which squad scored most in the latest season => show(top(pubq[latest(yr)], pts))
  how many teams broke 1000 points in 2019 => show(pubq[pts > 1000, yr == 2019], count(pubq))
  fewest defeats in one season => show(pubq, min(l))
  who came last in 2023 => show(top(pubq[yr == 2023], pos))
  total wins per team since 2021 => show(pubq[yr >= 2021], sum(w), by(team))
  are music scores higher than sport scores on average => whether(pubq, mean(pts_mus) > mean(pts_spt))
  south division champions with fewer than 5 members => show(pubq[div == "south", champ, size < 5])
  who has more points all time, Grey Matter or Half Pints => show(top(team[team in ["Grey Matter", "Half Pints"]], sum(pts)))
  in which year did the Badgers score the most => show(top(pubq[team == "Brainy Badgers"], pts), yr)
  median season total => show(pubq, median(pts))
  points per quiz played for each team in 2024 => show(pubq[yr == 2024], label, pts / gp)
  which division was Corner Table in for 2020 => show(pubq[team == "Corner Table", yr == 2020], div)
  biggest cash prize in a year => show(pubq, max(prize))
  how many seasons are recorded => show(pubq, count(yr))
  rank the teams on total history points => show(pubq, sum(pts_his), by(team), desc(sum(pts_his)))
  how many rows in the file => show(pubq, count(pubq))
  who is best at geography => lacks("geography")
  who captains the Dim Sums => lacks("captains")
  which pub hosted most => lacks("pub hosted")
  total entry fees in 2022 => lacks("entry fees")
  average age of the Eager Owls => lacks("age")
  wins in the east division => lacks("east")
  science round points by team => lacks("science round")
  how many home wins did Grey Matter have => lacks("home")
