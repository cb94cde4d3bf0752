tables:
  table 19:
    Year: {each: [1988, 1989, 1990, 1991, 1992, 1993, 1994, 1995, 1996, 1997, 1998, 1999, 2000, 2001, 2002, 2003, 2004, 2005]}
    Champion: [Gary Pruett, Ian Colquhoun, Seve Arrieta, Wade Hollis, Bjorn Sandell, Craig Noonan, Denny Roake]
    Country: {by: Champion, keys: [Gary Pruett, Ian Colquhoun, Seve Arrieta, Wade Hollis, Bjorn Sandell, Craig Noonan, Denny Roake], values: [United States, Scotland, Spain, United States, Sweden, Australia, Australia]}
    Course: [Heron Links, Blackmoor, Royal Ansty, Pine Hollow]
    Score: 264..286
    Margin (strokes): 1..7
    Runner-up: [Tom Ferris, Kenji Oba, Paul Lisle, Andre Botha, Mick Garvey]
    Winner's share ($): 40000..450000
headings:
  Champion: [Winner, Player]
  Country: [Nationality, Nat.]
  Course: [Venue, Host club]
  Score: [Winning score, Agg.]
  Margin (strokes): [Margin of victory, Mgn]
  Runner-up: [Second place, 2nd]
  Winner's share ($): [First prize ($), Prize ($)]
questions: |
  who won in 1996? => show(_19[year == 1996], champion)
  who was the first champion? => show(first(_19), champion)
  who is the most recent winner? => show(top(_19, year), champion)
  who won the year after wade hollis? => show(after("Wade Hollis"), champion)
  who was the champion before bjorn sandell? => show(before("Bjorn Sandell"), champion)
  how many times did gary pruett win? => show(_19[champion == "Gary Pruett"], count(_19))
  which golfer has the most titles? => show(top(champion, count(_19)))
  how many times has an australian won? => show(_19[country == "Australia"], count(_19))
  which country has produced the most wins? => show(top(country, count(_19)))
  what was the lowest winning score? => show(_19, min(score))
  which year had the largest margin of victory? => show(top(_19, margin_strokes), year)
  who was runner-up in 2001? => show(_19[year == 2001], runner_up)
  how many times was it held at blackmoor? => show(_19[course == "Blackmoor"], count(_19))
  when did a spaniard first win? => show(first(_19[country == "Spain"]), year)
  who was the last american to win? => show(last(_19[country == "United States"]), champion)
  how much more did the winner earn in 2005 than in 1988? => show(_19, excess(sum(winner_s_share), year == 2005, year == 1988))
  which year had the same winning score as 1993? => show(_19[same(score, _19[year == 1993])], year)
  who has more wins, craig noonan or denny roake? => show(top(champion[champion in ["Craig Noonan", "Denny Roake"]], count(_19)))
  who is the only winner from scotland? => show(champion[country == "Scotland"])
  other than 1990, in what years was it played at heron links? => show(_19[year != 1990, course == "Heron Links"], year)
  how many tournaments were decided by 1 stroke? => show(_19[margin_strokes == 1], count(_19))
  who finished second the most times? => show(top(runner_up, count(_19)))
  how many different players have won? => show(_19, count(champion))
  what are ian colquhoun's total winnings? => show(_19[champion == "Ian Colquhoun"], sum(winner_s_share))
  how many years were there between seve arrieta's first and last wins? => show(_19[champion == "Seve Arrieta"], max(year) - min(year))
  which players won more than twice? => show(champion[count(_19) > 2])
  was the winning score lower in 1992 or 2002? => show(bottom(_19[year in [1992, 2002]], score), year)
  how many more titles does the united states have than sweden? => show(_19, excess(count(_19), country == "United States", country == "Sweden"))
  where was the 1999 edition played? => show(_19[year == 1999], course)
  who did kenji oba lose to? => show(_19[runner_up == "Kenji Oba"], champion)
  how many editions are listed? => show(_19, count(_19))
  which course has hosted the least? => show(bottom(course, count(_19)))
  how many winners shot under 270? => show(_19[score < 270], count(_19))
  did denny roake ever win at royal ansty? => whether(_19[champion == "Denny Roake", course == "Royal Ansty"])
  in what year did the first prize first exceed $200,000? => show(first(_19[winner_s_share > 200000]), year)
  what's the difference between the 1994 and 1995 winning scores? => show(_19, gap(sum(score), year == 1994, year == 1995))
  who won the next tournament after 1997? => show(after(_19[year == 1997]), champion)
  who collected the biggest single cheque? => show(top(_19, winner_s_share), champion)
  how many times did a non-american win? => show(_19[country != "United States"], count(_19))
  by how many shots was the 2003 event won? => show(_19[year == 2003], margin_strokes)
  what country is the last winner on the list from? => show(last(_19), country)
  how many times was tom ferris second in the 1990s? => show(_19[runner_up == "Tom Ferris", year == "1990s"], count(_19))
  list the years craig noonan won => show(_19[champion == "Craig Noonan"], year)
  who won at both pine hollow and blackmoor? => show(champion[course == "Pine Hollow", also(course == "Blackmoor")])
  who was the caddie for the 1998 winner? => lacks("caddie")
  how many times did a golfer from ireland win? => lacks("ireland")
