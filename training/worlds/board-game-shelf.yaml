tables:
  games:
    name: {each: [Harbour Barons, Moon Mining, Tiny Kingdoms, Spice Caravan, Dragon Post, Quilt Club, Deep Signal, Orchard Wars, Castle Auction, Whisper Network, Dragon Derby, Railhead]}
    designer: [Uta Brenner, Paolo Sarti, Jin Mori, Cleo Marsh]
    category: [strategy, party, co-op, family]
    minplayers: 1..3
    maxplayers: 4..10
    playtime_mins: 15..240
    min_age: 6..16
    complexity: 1.0..4.9
    yearpublished: 1995..2024
    price_paid: $9.00..120.00
  plays:
    rows: 160
    play_id: id
    game: -> games
    played_on: 2023-01-01..2025-06-15
    winner: [Dana, Felix, Marta, Omar]
    winning_score: 12..180
    venue: [home, cafe, club]
headings:
  designer: [created by, dsgnr]
  category: [type, cat]
  minplayers: [Fewest Players, min_p]
  maxplayers: [Most Players, max_p]
  playtime_mins: [Duration (min), len_min]
  complexity: [difficulty, cplx]
  price_paid: [cost, amt]
  venue: [location, loc]
questions: |
  how many games do I own => show(game, count(game))
  who designed Moon Mining => show(game[name == "Moon Mining"], designer)
  how long does spice caravan take => show(game[name == "Spice Caravan"], playtime_mins)
  up to how many people can play Quilt Club => show(game[name == "Quilt Club"], maxplayers)
  what can be played solo => show(game[minplayers == 1])
  there's 7 of us, what can take that many => show(game[maxplayers >= 7])
  games that work with 2 players => show(game[minplayers <= 2, maxplayers >= 2])
  ok for an 8 year old => show(game[min_age <= 8])
  most complicated game => show(top(game, complexity))
  quickest party game => show(bottom(game[category == "party"], playtime_mins))
  co-ops under an hour => show(game[category == "co-op", playtime_mins < "1 hour"])
  what did the collection cost me => show(game, sum(price_paid))
  the dragon games => show(game[contains(name, "dragon")])
  what hits the table most => show(top(game, count(play)))
  who wins the most => show(top(winner, count(play)))
  how many times did we play Railhead => show(play[name == "Railhead"], count(play))
  when did we last play deep signal => show(play[name == "Deep Signal"], max(played_on))
  games we haven't played this year => show(game[not play[played_on == "this year"]])
  has Omar ever won Orchard Wars => whether(play[winner == "Omar", name == "Orchard Wars"])
  high score in Tiny Kingdoms => show(play[name == "Tiny Kingdoms"], max(winning_score))
  wins per person 2024 => show(play[played_on == 2024], count(play), by(winner))
  which game does Marta win most often => show(top(game, count(play[winner == "Marta"])))
  who won the latest session => show(top(play, played_on), winner)
  how many more wins does Dana have than Felix => show(play, excess(count(play), winner == "Dana", winner == "Felix"))
  what percent of strategy plays did Felix win => show(play[category == "strategy"], share(count(play), winner == "Felix"))
  cost per play for each game => show(game, label, price_paid / count(play))
  is Harbour Barons more complex than Railhead => whether(game[name == "Harbour Barons", complexity > of(complexity, "Railhead")])
  newer: Dragon Post or Castle Auction? => show(top(game[name in ["Dragon Post", "Castle Auction"]], yearpublished))
  min and max players plus playtime for whisper network => show(game[name == "Whisper Network"], minplayers, maxplayers, playtime_mins)
  Jin Mori's games, oldest first => show(game[designer == "Jin Mori"], asc(yearpublished))
  sessions at the cafe last month => show(play[venue == "cafe", played_on == "last month"])
  which night of the week do we play most => show(top(weekday(played_on), count(play)))
  where do we usually play => show(top(venue, count(play)))
  spend by category => show(game, sum(price_paid), by(category))
  priciest box on the shelf => show(top(game, price_paid))
  family games under $30 with complexity below 2.5 => show(game[category == "family", price_paid < 30, complexity < 2.5])
  any unplayed games? => whether(game[not play])
  games played 15 times or more => show(game[count(play) >= 15])
  which games have both Dana and Omar won => show(game[winner == "Dana", also(winner == "Omar")])
  who has won every game at least once => show(winner[every(game)])
  average plays a month in 2024 => show(play[played_on == 2024], per(mean(count(play)), year_month(played_on)))
  top winner at each venue => show(top(winner, count(play)), by(venue))
  what year is quilt club from => show(game[name == "Quilt Club"], yearpublished)
  released in the 2010s => show(game[yearpublished == "2010s"])
  how many designers are represented => show(game, count(designer))
  date, winner and score for all Moon Mining plays => show(play[name == "Moon Mining"], played_on, winner, winning_score)
  more by whoever made Deep Signal => show(game[same(designer, "Deep Signal")])
  average game length in hours => show(game, convert(mean(playtime_mins), "hours"))
  change in number of plays from 2023 to 2024 => show(play, rise(count(play), played_on == 2023, played_on == 2024))
  3 simplest games and how long they last => show(bottom(game, complexity, 3), label, playtime_mins)
  is castle auction a party game => whether(game[name == "Castle Auction", category == "party"])
  how old do you have to be for Dragon Derby => show(game[name == "Dragon Derby"], min_age)
  which games has Felix never won => show(game[not play[winner == "Felix"]])
  weekend plays at home, how many => show(play[played_on == "weekend", venue == "home"], count(play))
  who came last in Railhead => lacks("came last")
  expansions for Moon Mining => lacks("expansions")
  strategy games that use dice => lacks("use dice")
  how many wins does Gregor have => lacks("Gregor")
  publisher of Quilt Club => lacks("publisher")
  what have I lent out => lacks("lent out")
