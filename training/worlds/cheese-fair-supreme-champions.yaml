tables:
  roll_of_honour:
    Year: {each: [2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2021, 2022, 2023, 2024]}
    Winner: [Holloway Dairy, Brae Farm Creamery, Fromagerie Lunel, Caseificio Orsa, Tolland Brothers]
    Runner-up: [Holloway Dairy, Brae Farm Creamery, Penny Meadow, Kaashuis Veld]
    Country: {by: Winner, keys: [Holloway Dairy, Brae Farm Creamery, Fromagerie Lunel, Caseificio Orsa, Tolland Brothers], values: [England, Scotland, France, Italy, England]}
    Style: [blue_vein, hard_pressed, soft_ripened, washed_rind]
    Milk: [cow, goat, ewe]
    Raw: [1, 0]
    Matured (months): 1..36
    Score: 85.0..99.5
    Margin: 0.1..5.0
    Entries: 300..2400
    Prize: $500..9000
    Host Town: [Nantby, Frome Cross, Aldwick]
headings:
  Winner: [champion, supreme]
  Style: [cheese type, cat]
  Score: [judges marks, pts]
  Entries: [field size, n_entries]
  Host Town: [venue, host]
  Prize: [purse, prize_amt]
questions: |
  who won in 2015 => show(roll_of_honour[year == 2015], winner)
  who came second in 2009 => show(roll_of_honour[year == 2009], runner_up)
  which maker has won most often => show(top(winner, count(roll_of_honour)))
  how many times has Holloway won => show(roll_of_honour[winner == "Holloway Dairy"], count(roll_of_honour))
  how many fairs have there been => show(roll_of_honour, count(roll_of_honour))
  titles by nation => show(roll_of_honour, count(roll_of_honour), by(country))
  what years did Lunel take the title => show(roll_of_honour[winner == "Fromagerie Lunel"], year)
  when did an Italian last win => show(roll_of_honour[country == "Italy"], max(year))
  highest winning mark => show(roll_of_honour, max(score))
  which year was the closest contest => show(bottom(roll_of_honour, margin), year)
  how many blues have won => show(roll_of_honour[style == "blue_vein"], count(roll_of_honour))
  goat's milk champions since 2010 => show(roll_of_honour[milk == "goat", year >= 2010])
  how many cheeses were entered in 2018 => show(roll_of_honour[year == 2018], entries)
  total prize money for Brae Farm => show(roll_of_honour[winner == "Brae Farm Creamery"], sum(prize))
  who has pocketed the most overall => show(top(winner, sum(prize)))
  biggest cheque ever handed out => show(roll_of_honour, max(prize))
  where was it held in 2012 => show(roll_of_honour[year == 2012], host_town)
  which place has staged it most => show(top(host_town, count(roll_of_honour)))
  how long are winning cheeses aged on average => show(roll_of_honour, mean(matured_months))
  unpasteurised french soft winners => show(roll_of_honour[raw, country == "France", style == "soft_ripened"])
  who's been runner up the most => show(top(runner_up, count(roll_of_honour)))
  how often did Penny Meadow finish second => show(roll_of_honour[runner_up == "Penny Meadow"], count(roll_of_honour))
  has a sheep's milk cheese ever won => whether(roll_of_honour[milk == "ewe"])
  reigning champion => show(roll_of_honour[latest(year)], winner)
  who won the very first one => show(roll_of_honour[earliest(year)], winner)
  number of different champions => show(winner, count(winner))
  wins by milk and style => show(roll_of_honour, count(roll_of_honour), by(milk), by(style))
  dairies with at least 4 titles => show(winner[count(roll_of_honour) >= 4])
  what percent of winners were raw milk => show(roll_of_honour, share(count(roll_of_honour), raw))
  average marks by type of cheese => show(roll_of_honour, mean(score), by(style))
  widest winning gap => show(roll_of_honour, max(margin))
  how many editions had over 1500 entries => show(roll_of_honour[entries > 1500], count(roll_of_honour))
  Tolland's first win, what year => show(roll_of_honour[winner == "Tolland Brothers"], min(year))
  winner and runner up for 2021 => show(roll_of_honour[year == 2021], winner, runner_up)
  who did Orsa beat into second => show(roll_of_honour[winner == "Caseificio Orsa"], runner_up)
  most successful country after 2012 => show(top(country[year > 2012], count(roll_of_honour)))
  how much did entries grow from 2003 to 2024 in percent => show(roll_of_honour, growth(sum(entries), year == 2003, year == 2024))
  hard cow cheeses aged over 12 months that scored above 92 => show(roll_of_honour[style == "hard_pressed", milk == "cow", matured_months > 12, score > 92])
  did Holloway win in 2007 => whether(roll_of_honour[winner == "Holloway Dairy", year == 2007])
  how many more English wins than Scottish => show(roll_of_honour, excess(count(roll_of_honour), country == "England", country == "Scotland"))
  contests at Nantby => show(roll_of_honour[host_town == "Nantby"])
  3 years with the most entries => show(top(year, sum(entries), 3))
  average purse between 2005 and 2015 => show(roll_of_honour[between(year, 2005, 2015)], mean(prize))
  rank makers by titles => show(roll_of_honour, count(roll_of_honour), by(winner), desc(count(roll_of_honour)))
  all details for 2016 => show(roll_of_honour[year == 2016], everything)
  best mark for a washed rind => show(roll_of_honour[style == "washed_rind"], max(score))
  wins by less than 1 point => show(roll_of_honour[margin < 1])
  which countries have produced a champion => show(country)
  what kind of cheese won in 2023 => show(roll_of_honour[year == 2023], style)
  total paid out in prizes => show(roll_of_honour, sum(prize))
  how many pasteurised winners at Aldwick => show(roll_of_honour[not raw, host_town == "Aldwick"], count(roll_of_honour))
  which milk wins least often => show(bottom(milk, count(roll_of_honour)))
  who came third in 2014 => lacks("third")
  buffalo milk winners => lacks("buffalo")
  who was head judge in 2019 => lacks("head judge")
  price per kilo of the 2022 winner => lacks("price per kilo")
  how many visitors came in 2011 => lacks("visitors")
  how many Swiss wins => lacks("Swiss")
  organic goat cheeses that won => lacks("organic")
  average fat content of champions => lacks("fat content")
