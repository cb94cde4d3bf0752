tables:
  Memberships:
    type_code: id T-
    description: {each: [Junior, Standard, Patron, Lifetime]}
    annual_dues: 5..90
  Players:
    player_id: id P-
    name: {each: [Ren Hoshi, Olga Tarn, Pavel Drozd, Min Seo, Ari Kallio, Lucy Wray, Hao Lin, Bert Kamp]}
    country: [Finland, Korea, Poland, Canada]
    rating: 900..2600
    year_joined: 1995..2024
    type_code: -> Memberships
  Matches:
    rows: 12
    match_id: id
    board_size: [9, 13, 19]
    status: [ongoing, finished, abandoned]
    start_date: 2022-01-01..2024-06-01
  Letters:
    rows: 36
    letter_id: id
    match_id: -> Matches
    sender_id: -> Players
    recipient_id: -> Players
    date_posted: 2024-06-02..2025-06-01
    postage: 0.80..4.50
headings:
  annual_dues: [yearly fee, dues]
  rating: [strength, elo]
  postage: [stamp cost, post_amt]
questions: |
  How many letters did Min Seo send? => show(letter[sender("Min Seo")], count(letter))
  Count letters whose sender is Min Seo. => show(letter[sender("Min Seo")], count(letter))
  How many letters did Olga Tarn receive? => show(letter[recipient("Olga Tarn")], count(letter))
  What is the number of letters addressed to olga tarn? => show(letter[recipient("Olga Tarn")], count(letter))
  Who has sent the most letters? Give name and country. => show(top(player, count(~sender)), name, country)
  Return the name and country of the most frequent sender. => show(top(player, count(~sender)), name, country)
  Which player gets the most mail? => show(top(player, count(~recipient)))
  Find the player who received the greatest number of letters. => show(top(player, count(~recipient)))
  Which players have never sent a letter? => show(player[not ~sender])
  List players who are not the sender of any letter. => show(player[not ~sender])
  Show name and rating of players who received at least 5 letters. => show(player[count(~recipient) >= 5], name, rating)
  To whom has Hao Lin written? => show(recipient.of(letter[sender("Hao Lin")]))
  Who are the recipients of letters sent by Hao Lin? => show(recipient.of(letter[sender("Hao Lin")]))
  Who sent letters to Bert Kamp? => show(sender.of(letter[recipient("Bert Kamp")]))
  List the sender, recipient and posting date of all letters, newest first. => show(letter, sender, recipient, date_posted, desc(date_posted))
  What is the total postage on letters sent by players from Korea? => show(letter[sender(player[country == "Korea"])], sum(postage))
  Add up the postage of letters with a Korean sender. => show(letter[sender(player[country == "Korea"])], sum(postage))
  Give ids of the letters received by players rated over 2000. => show(letter[recipient(player[rating > 2000])], letter_id)
  When did Lucy Wray write to Ari Kallio? => show(letter[sender("Lucy Wray"), recipient("Ari Kallio")], date_posted)
  For every player, show the name and how many letters they sent. => show(player, name, count(~sender))
  Show each player's name and membership description. => show(player, name, description)
  What are the names of the players and the descriptions of their memberships? => show(player, name, description)
  Which membership is held by most players? Give its code and description. => show(top(membership, count(player)), membership.type_code, description)
  Find type code and description of the most popular membership. => show(top(membership, count(player)), membership.type_code, description)
  Give descriptions of memberships that no player holds. => show(membership[not player], description)
  How much are Pavel Drozd's annual dues? => show(player[name == "Pavel Drozd"], annual_dues)
  What does Pavel Drozd pay per year? => show(player[name == "Pavel Drozd"], annual_dues)
  Count the players with a Junior or Patron membership. => show(player[description in ["Junior", "Patron"]], count(player))
  Which countries have both Standard and Lifetime members? => show(country[description == "Standard", also(description == "Lifetime")])
  Find countries with a player on Standard membership and a player on Lifetime membership. => show(country[description == "Standard", also(description == "Lifetime")])
  What are the id and status of the match with the most letters? => show(top(match, count(letter)), match.match_id, status)
  Which match generated most letters? Show its id and status. => show(top(match, count(letter)), match.match_id, status)
  How many matches have no letters? => show(match[not letter], count(match))
  Return the ids and start dates of ongoing matches with board size 19. => show(match[status == "ongoing", board_size == 19], match.match_id, start_date)
  Report the number of matches per status. => show(match, count(match), by(status))
  For each status, how many matches are there? => show(match, count(match), by(status))
  What are the different board sizes of abandoned matches? => show(match[status == "abandoned"], board_size, distinct)
  Who is stronger than Ren Hoshi? => show(player[rating > of(rating, "Ren Hoshi")])
  List the players with a higher rating than Ren Hoshi's. => show(player[rating > of(rating, "Ren Hoshi")])
  Which players joined before any Canadian player did? => show(player[year_joined < min(year_joined, country == "Canada")])
  Give the top rating and the mean rating for each country. => show(player, max(rating), mean(rating), by(country))
  List names and countries of players in order of year joined. => show(player, name, country, asc(year_joined))
  Show player name and country, longest-standing member first. => show(player, name, country, asc(year_joined))
  Which countries have an average rating above 1800? => show(country[mean(rating) > 1800])
  Show the postage of letters belonging to finished matches. => show(letter[status == "finished"], postage)
  Find the ids of matches with exactly three letters. => show(match[count(letter) == 3], match.match_id)
  Which match ids have 3 letters, no more and no less? => show(match[count(letter) == 3], match.match_id)
  Who sent the letter with the highest postage? => show(sender.of(top(letter, postage)))
  What is the average rating of players not from Poland? => show(player[country != "Poland"], mean(rating))
  How many distinct countries do players come from? => show(player, count(country))
  Count the different countries represented. => show(player, count(country))
  What is the street address of Min Seo? => lacks("street address")
  Count the letters sent by airmail in 2025. => lacks("by airmail")
  Name the 2 weakest players and give their ratings. => show(bottom(player, rating, 2), name, rating)
  Which players joined between 2000 and 2010? => show(player[between(year_joined, 2000, 2010)])
  Find players with year joined from 2000 to 2010. => show(player[between(year_joined, 2000, 2010)])
  How many letters cost more than the average postage? => show(letter[postage > mean(postage)], count(letter))
  Who holds the membership with the highest dues? => show(player[top(membership, annual_dues)])
  Which players have both sent and received letters? => show(player[~sender, ~recipient])
  Which status do the fewest matches have? => show(bottom(status, count(match)))
