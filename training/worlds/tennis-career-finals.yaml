tables:
  t8:
    rows: 17
    No.: id
    Outcome: [Winner, Runner-up]
    Date: 2006-02-01..2013-10-30
    Tournament: [Bogota, Palermo, Hobart, Linz, Tashkent, Estoril, Rabat, Seoul]
    Surface: [Hard, Clay, Grass, Carpet]
    Opponent: [Irina Volodina, Marta Quesada, Elke Brauer, Yumi Sato, Chloe Darnell, Petra Havel, Ana Lucic]
    Sets: 2..3
    Prize money: $10000..220000
headings:
  Outcome: [Result, W/L]
  Date: [Date of final, Week of]
  Tournament: [Championship, Event]
  Surface: [Court, Surf.]
  Opponent: [Opponent in the final, Opp.]
  Sets: [Sets played, No. sets]
  Prize money: [Purse, Prize]
questions: |
  how many titles did she win? => show(t8[outcome == "Winner"], count(t8))
  how many finals were on clay? => show(t8[surface == "Clay"], count(t8))
  who was her first opponent? => show(first(t8), opponent)
  what tournament came after linz? => show(after("Linz"), tournament)
  who did she play before yumi sato? => show(before("Yumi Sato"), opponent)
  where did she win her first title? => show(first(t8[outcome == "Winner"]), tournament)
  who was the last player to beat her in a final? => show(last(t8[outcome == "Runner-up"]), opponent)
  which surface did she play on the most? => show(top(surface, count(t8)))
  how many times did she face marta quesada? => show(t8[opponent == "Marta Quesada"], count(t8))
  how many more finals were on hard courts than on grass? => show(t8, excess(count(t8), surface == "Hard", surface == "Grass"))
  what is the only tournament played on carpet? => show(t8[surface == "Carpet"], tournament)
  how many finals did she reach in 2009? => show(t8[date == 2009], count(t8))
  which opponent did she meet most frequently? => show(top(opponent, count(t8)))
  how many matches went to 3 sets? => show(t8[sets == 3], count(t8))
  which event had the biggest purse? => show(top(t8, prize_money), tournament)
  when did she play in the hobart final? => show(t8[tournament == "Hobart"], date)
  besides elke brauer, who has she played on grass? => show(t8[opponent != "Elke Brauer", surface == "Grass"], opponent)
  which tournaments were on the same surface as rabat? => show(t8[same(surface, "Rabat")], tournament)
  was she the winner or the runner-up more often? => show(top(outcome[outcome in ["Winner", "Runner-up"]], count(t8)))
  in which year did she make the most finals? => show(top(year(date), count(t8)))
  how many finals did she lose? => show(t8[outcome == "Runner-up"], count(t8))
  what surface was the last final played on? => show(last(t8), surface)
  did she ever beat petra havel? => whether(t8[outcome == "Winner", opponent == "Petra Havel"])
  what is the total prize money of the events she won? => show(t8[outcome == "Winner"], sum(prize_money))
  who was the opponent in final no. 6? => show(t8[no == 6], opponent)
  how many championship matches has she played in all? => show(t8, count(t8))
  what was the date of her first clay final? => show(first(t8[surface == "Clay"]), date)
  how many wins did she have before 2010? => show(t8[outcome == "Winner", date < 2010], count(t8))
  which tournaments did she win more than once? => show(tournament[outcome == "Winner", count(t8) > 1])
  how many different opponents are there? => show(t8, count(opponent))
  what was the outcome in seoul? => show(t8[tournament == "Seoul"], outcome)
  did she win her last final? => whether(last(t8)[outcome == "Winner"])
  how many tournaments offered over $100,000? => show(t8[prize_money > 100000], count(t8))
  who did she defeat at estoril? => show(t8[outcome == "Winner", tournament == "Estoril"], opponent)
  how many finals did she play before her first win? => show(t8[above(first(t8[outcome == "Winner"]))], count(t8))
  did she have more finals in 2007 or 2011? => show(top(year(date)[date == 2007 or date == 2011], count(t8)))
  which tournament was played in may 2008? => show(t8[date == "may 2008"], tournament)
  on what surface has she won the fewest titles? => show(bottom(surface[outcome == "Winner"], count(t8)))
  how many were not played on hard court? => show(t8[surface != "Hard"], count(t8))
  what's the difference between her number of wins and runner-up finishes? => show(t8, gap(count(t8), outcome == "Winner", outcome == "Runner-up"))
  name her last 3 opponents => show(last(t8, 3), opponent)
  which was the next tournament she won after palermo? => show(first(t8[outcome == "Winner", below("Palermo")]), tournament)
  how many times did she lose to ana lucic on clay? => show(t8[outcome == "Runner-up", opponent == "Ana Lucic", surface == "Clay"], count(t8))
  who did she only play once? => show(opponent[count(t8) == 1])
  who was her doubles partner in bogota? => lacks("doubles partner")
  how many aces did she serve in tashkent? => lacks("aces")
