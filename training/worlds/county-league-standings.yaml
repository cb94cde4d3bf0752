tables:
  table 12:
    Pos: id
    Club: {each: [Harwick Town, Delmoor United, Ashgate Rovers, Penmark Athletic, Calder Vale, Stourby City, Wexcombe, Norley Wanderers, Brindle Park, Oxhey Albion, Tarnside, Fenwick Borough]}
    Pld: 20..22
    W: 2..16
    D: 1..8
    L: 1..14
    GF: 15..62
    GA: 14..58
    Pts: 10..52
    Notes: [Promoted, Relegated, Play-offs, "", ""]
headings:
  Club: [Team, Side]
  Pld: [Played, P]
  W: [Won, Wins]
  D: [Drawn, Draws]
  L: [Lost, Losses]
  GF: [Goals for, F]
  GA: [Goals against, Agst]
  Pts: [Points, Pts.]
  Notes: [Qualification or relegation, Rmk]
questions: |
  which team finished right after calder vale? => show(after("Calder Vale"))
  who is listed directly above wexcombe? => show(before("Wexcombe"))
  what is the first club on the table? => show(first(_12))
  name the last team listed. => show(last(_12))
  how many teams were in the league? => show(_12, count(_12))
  how many clubs are listed below brindle park? => show(_12[below("Brindle Park")], count(_12))
  how many points did tarnside finish with? => show(_12[club == "Tarnside"], pts)
  which side scored the most goals? => show(top(_12, gf))
  which team conceded the fewest? => show(bottom(_12, ga))
  how many more points did harwick town have than oxhey albion? => show(_12, excess(sum(pts), club == "Harwick Town", club == "Oxhey Albion"))
  what is the difference in wins between delmoor united and stourby city? => show(_12, gap(sum(w), club == "Delmoor United", club == "Stourby City"))
  who lost more games, wexcombe or tarnside? => show(top(_12[club in ["Wexcombe", "Tarnside"]], l))
  which team had the same number of draws as ashgate rovers? => show(_12[same(d, "Ashgate Rovers")])
  how many teams won at least 10 games? => show(_12[w >= 10], count(_12))
  how many were relegated? => show(_12[notes == "Relegated"], count(_12))
  other than harwick town, which team was promoted? => show(_12[club != "Harwick Town", notes == "Promoted"])
  which is the only club to draw exactly 7 matches? => show(_12[d == 7])
  what is the total number of goals scored by all the teams? => show(_12, sum(gf))
  who came in 4th? => show(_12[pos == 4])
  what place did norley wanderers finish in? => show(_12[club == "Norley Wanderers"], pos)
  how many more wins than losses did penmark athletic have? => show(_12[club == "Penmark Athletic"], w - l)
  which teams let in more goals than they scored? => show(_12[ga > gf])
  what was calder vale's goal difference? => show(_12[club == "Calder Vale"], gf - ga)
  what is the combined number of points of the first 3 teams? => show(first(_12, 3), sum(pts))
  did stourby city win more games than fenwick borough? => whether(_12[club == "Stourby City", w > of(w, "Fenwick Borough")])
  what is the first team listed with fewer than 20 points? => show(first(_12[pts < 20]))
  which club was beaten the least? => show(bottom(_12, l))
  how many teams scored more goals than oxhey albion? => show(_12[gf > of(gf, "Oxhey Albion")], count(_12))
  what's the gap between the highest and lowest points totals? => show(_12, max(pts) - min(pts))
  name a team with 5 losses => show(_12[l == 5])
  how many matches did brindle park play? => show(_12[club == "Brindle Park"], pld)
  which team comes between calder vale and wexcombe? => show(_12[below("Calder Vale"), above("Wexcombe")])
  who had the second most wins? => show(bottom(top(_12, w, 2), w))
  how many points did the team below delmoor united get? => show(after("Delmoor United"), pts)
  what is the largest number of ties by any team? => show(_12, max(d))
  which of the relegated sides had the most points? => show(top(_12[notes == "Relegated"], pts))
  list the clubs that made the play-offs => show(_12[notes == "Play-offs"])
  how many games did wexcombe and tarnside win altogether? => show(_12[club in ["Wexcombe", "Tarnside"]], sum(w))
  number of teams with between 30 and 40 points => show(_12[between(pts, 30, 40)], count(_12))
  did any team lose fewer than 2 games? => whether(_12[l < 2])
  what was the average number of goals conceded? => show(_12, mean(ga))
  which team had the best goal difference? => show(top(_12, gf - ga))
  who is previous to fenwick borough? => show(before("Fenwick Borough"))
  how many wins did the last team on the chart have? => show(last(_12), w)
  who was the manager of tarnside? => lacks("manager")
  which team got the most red cards? => lacks("red cards")
