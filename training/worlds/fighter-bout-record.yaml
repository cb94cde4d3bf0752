tables:
  t66:
    rows: 20
    Res.: [Win, Loss, Draw, Win]
    Opponent: [Rico Salas, Dmitri Orlov, Jake Munro, Hiro Kaneda, Tiago Prado, Lamar Voss, Sean Devlin, Artur Bek, Cole Rainey, Mo Farouk, Vince Tully]
    Method: [Knockout, Submission, Decision, TKO, Disqualification]
    Event: [Cage Kings, Iron Ring, Rumble Night, Warrior Cup, Apex Fighting]
    Date: 2005-03-01..2014-11-30
    Round: 1..5
    Location: [Las Vegas, Tokyo, London, Rio de Janeiro, Montreal]
    Title fight: [yes, no]
headings:
  Res.: [Result, Outcome]
  Opponent: [Against, Opp.]
  Method: [Type, Decided by]
  Event: [Promotion, Card]
  Date: [Fight date, Dt]
  Round: [Ending round, Rd]
  Location: [City, Loc.]
questions: |
  how many fights did he win? => show(t66[res == "Win"], count(t66))
  who was his first opponent? => show(first(t66), opponent)
  who did he fight after jake munro? => show(after("Jake Munro"), opponent)
  whom did he face prior to artur bek? => show(before("Artur Bek"), opponent)
  who handed him his first loss? => show(first(t66[res == "Loss"]), opponent)
  who is the last man he beat? => show(last(t66[res == "Win"]), opponent)
  how many wins came by submission? => show(t66[res == "Win", method == "Submission"], count(t66))
  how many bouts ended in the first round? => show(t66[round == 1], count(t66))
  how many times did he fight in tokyo? => show(t66[location == "Tokyo"], count(t66))
  how many more wins does he have than losses? => show(t66, excess(count(t66), res == "Win", res == "Loss"))
  who was his only draw against? => show(t66[res == "Draw"], opponent)
  what's his most common way of winning? => show(top(method[res == "Win"], count(t66)))
  which opponents did he meet more than once? => show(opponent[count(t66) > 1])
  how many matches did he have in 2008? => show(t66[date == 2008], count(t66))
  when did he fight hiro kaneda? => show(t66[opponent == "Hiro Kaneda"], date)
  in what city did he fight most? => show(top(location, count(t66)))
  did he have more knockouts or decisions? => show(top(method[method in ["Knockout", "Decision"]], count(t66)))
  other than rico salas, who did he fight in london? => show(t66[opponent != "Rico Salas", location == "London"], opponent)
  which opponents' fights ended by the same method as the one with mo farouk? => show(t66[same(method, "Mo Farouk")], opponent)
  how many title fights has he been in? => show(t66[title_fight], count(t66))
  what was the result of his last bout? => show(last(t66), res)
  how many rounds did the sean devlin fight last? => show(t66[opponent == "Sean Devlin"], round)
  total number of professional fights? => show(t66, count(t66))
  did he beat dmitri orlov? => whether(t66[res == "Win", opponent == "Dmitri Orlov"])
  how many fights did he have before his first defeat? => show(t66[above(first(t66[res == "Loss"]))], count(t66))
  what year was he most active? => show(top(year(date), count(t66)))
  at which event did he first win by tko? => show(first(t66[res == "Win", method == "TKO"]), event)
  how many contests went past round 2? => show(t66[round > 2], count(t66))
  how many rounds has he fought in total? => show(t66, sum(round))
  where was his first title fight? => show(first(t66[title_fight]), location)
  how did the fight with tiago prado end? => show(t66[opponent == "Tiago Prado"], method)
  how many times did he appear at cage kings? => show(t66[event == "Cage Kings"], count(t66))
  has he ever lost by disqualification? => whether(t66[res == "Loss", method == "Disqualification"])
  what is the difference between his number of fights in las vegas and in montreal? => show(t66, gap(count(t66), location == "Las Vegas", location == "Montreal"))
  who did he fight on june 9, 2007? => show(t66[date == "june 9, 2007"], opponent)
  how many of his last 5 fights did he win? => show(last(t66, 5)[res == "Win"], count(t66))
  how many different men has he faced? => show(t66, count(opponent))
  who has beaten him? => show(t66[res == "Loss"], opponent)
  what event is listed after warrior cup? => show(after("Warrior Cup"), event)
  how many losses has he had since 2010? => show(t66[res == "Loss", date >= 2010], count(t66))
  how many fights took place outside las vegas? => show(t66[location != "Las Vegas"], count(t66))
  what was the date of his most recent knockout win? => show(t66[method == "Knockout", res == "Win"], max(date))
  who was the next fighter he defeated after cole rainey? => show(first(t66[res == "Win", below("Cole Rainey")]), opponent)
  was his debut a win? => whether(first(t66)[res == "Win"])
  who refereed the vince tully fight? => lacks("refereed")
  how many fights were at lightweight? => lacks("lightweight")
