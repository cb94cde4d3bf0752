tables:
  potters:
    potter_id: id
    full_name: {each: [Anouk Reddy, Barney Coles, Cleo Finch, Dara Whitlock, Emeka Stone, Fliss Harker, Gil Navarro, Hattie Low, Idris Kemp, June Paxton, Kit Sorrel, Lena Dube]}
    age: 19..71
    gender: [f, m]
    occupation: [Primary school teacher, Retired nurse, Software engineer, Art student]
    hometown: [Leeds, Bristol, Cardiff, Glasgow]
    final_rank: 1..12
    reached_final: [1, 0]
  episodes:
    episode_id: id
    theme: {each: [Raku Week, Garden Week, Porcelain Week, Tableware Week, Bathroom Week, Terracotta Week]}
    airdate: 2024-01-07..2024-04-30
    viewers_7day: 1.50..4.00
    viewers_28day: 2.00..5.00
    runtime_min: 48..75
  judging:
    rows: 70
    potter_id: -> potters
    episode_id: -> episodes
    main_score: 1..10
    spot_test_rank: 1..12
    cracked: 0..6
    outcome: [SAFE, STAR_POTTER, AT_RISK, ELIM]
headings:
  occupation: [job, occ]
  hometown: [home city, from]
  final_rank: [finishing place, pos]
  cracked: [pieces broken, n_cracked]
  outcome: [result, res]
questions: |
  how many contestants were there => show(potter, count(potter))
  who won the series => show(potter[final_rank == 1])
  who were the finalists => show(potter[reached_final])
  what does Cleo do for a living => show(potter[full_name == "Cleo Finch"], occupation)
  where's Idris from => show(potter[full_name == "Idris Kemp"], hometown)
  oldest competitor => show(top(potter, age))
  age of the youngest finalist => show(potter[reached_final], min(age))
  men and women from each city => show(potter, count(potter), by(gender), by(hometown))
  who got star potter most often => show(top(potter, count(judging[outcome == "STAR_POTTER"])))
  how many times was Barney at risk => show(judging[full_name == "Barney Coles", outcome == "AT_RISK"], count(judging))
  who went home in raku week => show(potter[outcome == "ELIM", theme == "Raku Week"])
  most watched show in its first 7 days => show(top(episode, viewers_7day))
  best 28 day audience => show(episode, max(viewers_28day))
  how long was the garden one => show(episode[theme == "Garden Week"], runtime_min)
  when did porcelain go out => show(episode[theme == "Porcelain Week"], airdate)
  how many programmes were broadcast => show(episode, count(episode))
  average main score per contestant => show(judging, mean(main_score), by(potter))
  who broke the most pots overall => show(top(potter, sum(cracked)))
  which episode had the most breakages => show(top(episode, sum(cracked)))
  Hattie's best spot test placing => show(judging[full_name == "Hattie Low"], min(spot_test_rank))
  who does best in the spot test on average => show(bottom(potter, mean(spot_test_rank)))
  how many spot tests did Emeka win => show(judging[full_name == "Emeka Stone", spot_test_rank == 1], count(judging))
  women under 40 from Leeds who made the final => show(potter[gender == "f", age < 40, hometown == "Leeds", reached_final])
  who was never star potter => show(potter[not judging[outcome == "STAR_POTTER"]])
  top 3 finishers => show(bottom(potter, final_rank, 3))
  where did Gil finish => show(potter[full_name == "Gil Navarro"], final_rank)
  any teachers in the final? => whether(potter[occupation == "Primary school teacher", reached_final])
  how many nurses took part => show(potter[occupation == "Retired nurse"], count(potter))
  do women outscore men on average => whether(judging, mean(main_score, gender == "f") > mean(main_score, gender == "m"))
  episodes in broadcast order => show(episode, asc(airdate))
  total airtime => show(episode, sum(runtime_min))
  shows longer than 60 minutes => show(episode[runtime_min > 60])
  which episode gained most between 7 and 28 day figures => show(top(episode, viewers_28day - viewers_7day))
  highest mark given in bathroom week => show(judging[theme == "Bathroom Week"], max(main_score))
  tally of verdicts => show(judging, count(judging), by(outcome))
  who's from the same town as June Paxton => show(potter[same(hometown, "June Paxton")])
  mean age by job => show(potter, mean(age), by(occupation))
  what percent of the cast are male => show(potter, share(count(potter), gender == "m"))
  who ever got a 10 => show(potter[judging[main_score == 10]])
  toughest week by average mark => show(bottom(episode, mean(main_score)))
  top 5 by total marks, with totals => show(top(potter, sum(main_score), 5), sum(main_score))
  is Kit older than Lena => whether(potter[full_name == "Kit Sorrel", age > of(age, "Lena Dube")])
  what aired in February => show(episode[airdate == "February"])
  Anouk's marks and results => show(judging[full_name == "Anouk Reddy"], main_score, outcome)
  which city sent the most hopefuls => show(top(hometown, count(potter)))
  best placed man => show(bottom(potter[gender == "m"], final_rank))
  cracked pieces by students => show(judging[occupation == "Art student"], sum(cracked))
  people with more than 20 breakages in all => show(potter[sum(cracked) > 20])
  average first week audience => show(episode, mean(viewers_7day))
  everyone with their age and job => show(potter, label, age, occupation)
  how many eliminations => show(judging[outcome == "ELIM"], count(judging))
  Glasgow people who missed the final => show(potter[hometown == "Glasgow", not reached_final])
  who was guest judge in raku week => lacks("guest judge")
  overnight ratings for garden week => lacks("overnight ratings")
  what glaze did Fliss use => lacks("glaze")
  how many lawyers competed => lacks("lawyers")
  prize money for the winner => lacks("prize money")
  who left in Christmas week => lacks("Christmas week")
  years of experience of the finalists => lacks("years of experience")
  married contestants over 50 => lacks("married")
