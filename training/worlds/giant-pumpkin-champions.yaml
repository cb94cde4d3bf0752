tables:
  weigh-off winners:
    Year: {each: [1998, 1999, 2000, 2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2021, 2022, 2023, 2024]}
    Grower: [Hank Dobrowski, Marla Quill, Otis Fenn, Judy Vanterpool, Cal Rasmussen, Terry Okamoto, Bev Lindgren]
    Hometown: {by: Grower, values: [Cedar Hollow, Millbrook, Pine Forks, Galena Flats]}
    Weight (lb): 780..2600
    Girth (in): 140..230 ?
    Variety: [Atlantic Giant, Big Max, Prizewinner]
    Runner-up: [Gus Tolliver, Nina Pratt, Walt Esposito, Dee Harmon]
    Margin (lb): 2..310
    Prize Money: $1000..24000
    Entries: 22..130
    New Record: [Y, N]
headings:
  Grower: [Winner, champ]
  Girth (in): [Circumference (in), circ_in]
  Prize Money: [Payout, prz]
  Entries: [Competitors, n_ent]
  Variety: [Seed Type, cv]
  Runner-up: [Second Place, p2]
questions: |
  who won in 2012 => show(weigh_off_winner[year == 2012], grower)
  who's the current champion => show(weigh_off_winner[latest(year)], grower)
  how heavy was the biggest pumpkin ever => show(weigh_off_winner, max(weight_lb))
  who has won the most times => show(top(grower, count(weigh_off_winner)))
  how many titles does Marla have => show(weigh_off_winner[grower == "Marla Quill"], count(weigh_off_winner))
  what years did Otis Fenn win => show(weigh_off_winner[grower == "Otis Fenn"], year)
  who grew the heaviest one => show(top(weigh_off_winner, weight_lb), grower)
  what did the most recent winner weigh => show(weigh_off_winner[latest(year)], weight_lb)
  when did a pumpkin first top 2000 pounds => show(weigh_off_winner[weight_lb > 2000], min(year))
  who came second in 2005 => show(weigh_off_winner[year == 2005], runner_up)
  which year was the closest contest => show(bottom(weigh_off_winner, margin_lb), year)
  how much has Dobrowski won in total => show(weigh_off_winner[grower == "Hank Dobrowski"], sum(prize_money))
  how many people competed in 2018 => show(weigh_off_winner[year == 2018], entries)
  How many times has the record been broken? => show(weigh_off_winner[new_record], count(weigh_off_winner))
  when did Judy last win => show(weigh_off_winner[grower == "Judy Vanterpool"], max(year))
  wins by town => show(weigh_off_winner, count(weigh_off_winner), by(hometown))
  how many different people have won => show(weigh_off_winner, count(grower))
  average winning weight by decade => show(weigh_off_winner, mean(weight_lb), by(decade(year)))
  who won the very first one => show(weigh_off_winner[earliest(year)], grower)
  the 2016 winner's weight in kilos => show(weigh_off_winner[year == 2016], convert(weight_lb, "kg"))
  was there a contest in 2020 => whether(weigh_off_winner[year == 2020])
  who's been the bridesmaid most often, finishing second => show(top(runner_up, count(weigh_off_winner)))
  growers with at least 4 wins => show(grower[count(weigh_off_winner) >= 4])
  where is Rasmussen from => show(hometown[grower == "Cal Rasmussen"])
  how big around was the 2009 pumpkin => show(weigh_off_winner[year == 2009], girth_in)
  which seed wins most => show(top(variety, count(weigh_off_winner)))
  champions since 2015 => show(weigh_off_winner[year >= 2015], grower)
  how much heavier was the 2024 winner than the 1998 one => show(weigh_off_winner, excess(sum(weight_lb), year == 2024, year == 1998))
  5 heaviest pumpkins with grower and year => show(top(weigh_off_winner, weight_lb, 5), grower, year)
  what's the prize these days => show(weigh_off_winner[latest(year)], prize_money)
  has Bev Lindgren ever set a record => whether(weigh_off_winner[grower == "Bev Lindgren", new_record])
  personal best for each grower => show(weigh_off_winner, max(weight_lb), by(grower))
  who's pocketed the most cash => show(top(grower, sum(prize_money)))
  what share of wins went to Atlantic Giants => show(weigh_off_winner, share(count(weigh_off_winner), variety == "Atlantic Giant"))
  lightest pumpkin to ever win => show(bottom(weigh_off_winner, weight_lb))
  year with the biggest field => show(top(weigh_off_winner, entries), year)
  by how much did the winner win in 2021 => show(weigh_off_winner[year == 2021], margin_lb)
  how many times did Okamoto beat Gus Tolliver into second => show(weigh_off_winner[grower == "Terry Okamoto", runner_up == "Gus Tolliver"], count(weigh_off_winner))
  total paid out between 2000 and 2010 => show(weigh_off_winner[between(year, 2000, 2010)], sum(prize_money))
  the last three winners => show(top(weigh_off_winner, year, 3), grower)
  who has more wins, Hank or Marla => show(top(grower[grower in ["Hank Dobrowski", "Marla Quill"]], count(weigh_off_winner)))
  which years were decided by under 50 lb => show(weigh_off_winner[margin_lb < 50], year)
  what did the second placed pumpkin weigh in 2014 => show(weigh_off_winner[year == 2014], weight_lb - margin_lb)
  champs from Millbrook => show(grower[hometown == "Millbrook"])
  all-time leaderboard by number of wins => show(weigh_off_winner, count(weigh_off_winner), by(grower), desc(count(weigh_off_winner)))
  tell me about the 2003 weigh-off => show(weigh_off_winner[year == 2003], everything)
  which years have no circumference recorded => show(weigh_off_winner[missing(girth_in)], year)
  how many winners weighed more than 1,500 lbs => show(weigh_off_winner[weight_lb > 1500], count(weigh_off_winner))
  when was the latest record set => show(weigh_off_winner[new_record], max(year))
  typical number of entrants => show(weigh_off_winner, mean(entries))
  who won most often in the 2010s => show(top(grower[year == "2010s"], count(weigh_off_winner)))
  did Quill win in 2019 => whether(weigh_off_winner[grower == "Marla Quill", year == 2019])
  anyone who won both before 2005 and after 2018 => show(grower[year < 2005, also(year > 2018)])
  how many contests have been held => show(weigh_off_winner, count(weigh_off_winner))
  who came third in 2012 => lacks("third")
  what fertiliser does Otis use => lacks("fertiliser")
  how old was the 2019 winner => lacks("old")
  heaviest watermelon => lacks("watermelon")
  how many spectators turned up in 2022 => lacks("spectators")
  how many times has Pete Sandoval won => lacks("Pete Sandoval")
