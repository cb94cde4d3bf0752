tables:
  escapes:
    rows: 60
    played_on: 2022-01-05..2025-06-12
    room: [The Pharaohs Vault, Submarine Zero, Granny's Attic, Cell Block Nine, Alchemist Tower]
    operator: [Lockwork Games, Puzzle Barn, Exit Strategy Ltd]
    theme: [sci_fi, horror, heist, hist]
    diff: [E, M, H]
    n_players: 2..8
    n_kids: 0..2
    limit_min: 60..90
    used_min: 25..60
    hints: 0..7
    got_out: [Y, N]
    total_cost: $50.00..220.00
    travel_km: 2..140
    fun_score: 1..10 ?
headings:
  played_on: [Date, dt]
  operator: [Company, op]
  diff: [Difficulty, lvl]
  n_players: [Team Size, size]
  n_kids: [Children, kids]
  limit_min: [Time Allowed (min), tlimit]
  used_min: [Time Taken (min), elapsed]
  hints: [Clues Used, n_hints]
  got_out: [Escaped, success]
  total_cost: [Price Paid, amt]
  fun_score: [Our Rating, rtg]
questions: |
  how many games have we played => show(escape, count(escape))
  how many times did we fail => show(escape[not got_out], count(escape))
  our fastest time => show(escape, min(used_min))
  what has this hobby cost us => show(escape, sum(total_cost))
  average bill for a party of 4 => show(escape[n_players == 4], mean(total_cost))
  success rate by difficulty => show(escape, share(count(escape), got_out), by(diff))
  which company do we go to most => show(top(operator, count(escape)))
  when did we last do the submarine => show(escape[room == "Submarine Zero"], max(played_on))
  who was our game master at Puzzle Barn => lacks("game master")
  hard horror games we beat with no clues => show(escape[diff == "H", theme == "horror", got_out, hints == 0])
  furthest we've driven for one => show(escape, max(travel_km))
  outings per month in 2024 => show(escape[played_on == 2024], count(escape), by(year_month(played_on)))
  which room did we enjoy most on average => show(top(room, mean(fun_score)))
  how often did children come along => show(escape[n_kids > 0], count(escape))
  wins and fails for each theme => show(escape, count(escape), by(got_out), by(theme))
  how many puzzles are in the Alchemist Tower => lacks("puzzles")
  mean minutes to spare when we made it out => show(escape[got_out], mean(limit_min - used_min))
  spend last year => show(escape[played_on == "last year"], sum(total_cost))
  how many different rooms have we tried => show(escape, count(room))
  did we ever get out of Cell Block Nine => whether(escape[room == "Cell Block Nine", got_out])
  biggest group we've taken => show(escape, max(n_players))
  which session was the most expensive => show(top(escape, total_cost))
  clues asked for in total at Lockwork => show(escape[operator == "Lockwork Games"], sum(hints))
  how many pirate themed ones => lacks("pirate")
  what day of the week do we usually play => show(top(weekday(played_on), count(escape)))
  sessions we forgot to rate => show(escape[missing(fun_score)])
  how long do easy ones take us => show(escape[diff == "E"], mean(used_min))
  weekend heists with 5 or more people => show(escape[played_on == "weekend", theme == "heist", n_players >= 5])
  average cost per head => show(escape, mean(total_cost / n_players))
  what did we spend on parking => lacks("parking")
  our three latest games => show(top(escape, played_on, 3))
  rooms run by Exit Strategy => show(room[operator == "Exit Strategy Ltd"])
  money handed to each company, biggest first => show(escape, sum(total_cost), by(operator), desc(sum(total_cost)))
  do we need more hints on hard than on medium, on average => whether(escape, mean(hints, diff == "H") > mean(hints, diff == "M"))
  how many attempts at the attic => show(escape[room == "Granny's Attic"], count(escape))
  best time in each room, successful runs only => show(escape[got_out], min(used_min), by(room))
  games Anna joined in 2023 => lacks("Anna")
  which year did we play the most => show(top(year(played_on), count(escape)))
  dates and scores for the sci-fi games => show(escape[theme == "sci_fi"], played_on, fun_score)
  escaped in under 40 minutes => show(escape[got_out, used_min < 40])
  total distance in miles => show(escape, convert(sum(travel_km), "miles"))
  which theme beats us most often => show(top(theme[not got_out], count(escape)))
  how many games were cancelled => lacks("cancelled")
  typical team size, median is fine => show(escape, median(n_players))
  have we played this month => whether(escape[played_on == "this month"])
  lowest mark we gave a historical one => show(escape[theme == "hist"], min(fun_score))
  rooms we've done more than 10 times => show(room[count(escape) > 10])
  how did spending change from 2023 to 2024 => show(escape, rise(sum(total_cost), played_on == 2023, played_on == 2024))
  how long did the drive take on average => lacks("how long did the drive take")
  count of visits by group size => show(escape, count(escape), by(n_players))
  what percent of our games were horror => show(escape, share(count(escape), theme == "horror"))
  rated 9 or better and under $100 => show(escape[fun_score >= 9, total_cost < 100])
  when was our very first one => show(escape, min(played_on))
  avg clues by team size => show(escape, mean(hints), by(n_players))
  how much time do they give you in the Pharaohs Vault => show(escape[room == "The Pharaohs Vault"], limit_min)
  which city has the best rooms => lacks("city")
  cheapest operator on average => show(bottom(operator, mean(total_cost)))
  failed attempts since March 2024 with kids along => show(escape[not got_out, played_on >= "March 2024", n_kids > 0])
  which themes have we done => show(theme)
  most hints in a single game => show(escape, max(hints))
