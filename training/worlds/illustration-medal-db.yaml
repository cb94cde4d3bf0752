tables:
  award:
    Award_ID: id
    Name: {each: [Golden Quill, Lantern Medal, Inkwell Prize, Silver Brush, Margin Trophy, Folio Medal]}
    Country: [Ireland, Canada, Italy]
    Prize_Money: $1000..50000
    Year_Established: 1950..2000
  illustrator:
    Illustrator_ID: id
    Name: {each: [Maud Ferris, Kenji Aro, Lucia Benn, Tomas Weil, Odile Marsh, Ravi Senn, Greta Pike, Noel Abara, Suvi Lahti, Dario Kemp]}
    Country: [Ireland, Japan, Italy, Finland]
    Age: 24..80
  nomination:
    Nomination_ID: id
    Name: {each: [The Paper Fox, Night Ferry, Small Giants, Moon Soup, The Tin Garden, Winter Post, Blue Orchard, Owl Street, The Last Kite, Salt Town, Fox and Fern, Deep Pond, Rain Parade, Hollow Hill, Tiny Atlas, Moon Ladder]}
    Award_ID: -> award
    Illustrator_ID: -> illustrator
    Year: 2012..2024
    Category: [Picture Book, Cover Art, Nonfiction]
    Result: [Won, Shortlisted, Longlisted]
    Vote_Percent: 2..70%
headings:
  Prize_Money: [Purse, prize_amt]
  Category: [Section, cat]
  Result: [Outcome, res]
  Vote_Percent: [Share of Votes, vote_pct]
questions: |
  How many nominations were there in 2020? => show(nomination[year == 2020], count(nomination))
  Count the nominations for the year 2020. => show(nomination[year == 2020], count(nomination))
  Show the names of illustrators from Japan. => show(illustrator[illustrator.country == "Japan"])
  Who are the Japanese illustrators? => show(illustrator[illustrator.country == "Japan"])
  Which award has the highest prize money? => show(top(award, prize_money))
  Name the prize that pays the most. => show(top(award, prize_money))
  List the nomination name, the illustrator name and the award name for all nominations. => show(nomination, name, illustrator.name, award.name)
  For every nomination give its name, its illustrator's name and its award's name. => show(nomination, name, illustrator.name, award.name)
  Which illustrators have never been nominated? => show(illustrator[not nomination])
  Find the names of illustrators with no nomination. => show(illustrator[not nomination])
  Which illustrators have never won? => show(illustrator[not nomination[result == "Won"]])
  Show illustrators who do not have any nomination with result "Won". => show(illustrator[not nomination[result == "Won"]])
  Who has the most nominations? Give name and age. => show(top(illustrator, count(nomination)), name, age)
  Return the name and age of the most nominated illustrator. => show(top(illustrator, count(nomination)), name, age)
  Show the categories with more than 4 nominations. => show(category[count(nomination) > 4])
  In which categories are there over four nominations? => show(category[count(nomination) > 4])
  Find the illustrators nominated for both the Golden Quill and the Lantern Medal. => show(illustrator[award.name == "Golden Quill", also(award.name == "Lantern Medal")])
  Who has a Golden Quill nomination and a Lantern Medal nomination too? => show(illustrator[award.name == "Golden Quill", also(award.name == "Lantern Medal")])
  What is the average vote percent for each result? => show(nomination, mean(vote_percent), by(result))
  Break down the mean vote share by outcome. => show(nomination, mean(vote_percent), by(result))
  List the nominations of Kenji Aro with their name and year. => show(nomination[illustrator.name == "Kenji Aro"], name, year)
  Give name and year of everything Kenji Aro was nominated with. => show(nomination[illustrator.name == "Kenji Aro"], name, year)
  Which nominations have an illustrator from a different country than the award? => show(nomination[illustrator.country != award.country])
  Show nominations where the illustrator's country is not the award's country. => show(nomination[illustrator.country != award.country])
  List illustrators from young to old. => show(illustrator, asc(age))
  Sort the illustrators' names by increasing age. => show(illustrator, asc(age))
  How many different illustrators were nominated in the Cover Art category? => show(nomination[category == "Cover Art"], count(illustrator))
  Count the distinct illustrators with a cover art nomination. => show(nomination[category == "Cover Art"], count(illustrator))
  Which year had the most nominations, and how many were there? => show(top(year, count(nomination)), label, count(nomination))
  Show the year with the greatest number of nominations along with that number. => show(top(year, count(nomination)), label, count(nomination))
  Which awards were established before 1975? => show(award[year_established < 1975])
  What prizes date from earlier than 1975? => show(award[year_established < 1975])
  Who is older than the average illustrator? => show(illustrator[age > mean(age)])
  Return the illustrators whose age is above the mean age. => show(illustrator[age > mean(age)])
  What are the 5 nominations with the highest vote percent? Show name and category. => show(top(nomination, vote_percent, 5), name, category)
  Give the name and category of the top five nominations by share of votes. => show(top(nomination, vote_percent, 5), name, category)
  What is the total prize money of Irish awards? => show(award[award.country == "Ireland"], sum(prize_money))
  For each award, show the number of nominations. => show(nomination, count(nomination), by(award))
  What was the result of "Night Ferry"? => show(nomination[name == "Night Ferry"], result)
  Which nominations have Moon in the name? => show(nomination[contains(name, "Moon")])
  Show the name and country of awards with fewer than 3 nominations. => show(award[count(nomination) < 3], name, award.country)
  Who won the Inkwell Prize? => show(illustrator[result == "Won", award.name == "Inkwell Prize"])
  Count illustrators by country. => show(illustrator, count(illustrator), by(illustrator.country))
  Give the minimum and maximum age of illustrators from Italy or Finland. => show(illustrator[illustrator.country in ["Italy", "Finland"]], min(age), max(age))
  Which categories had nominations in both 2015 and 2022? => show(category[year == 2015, also(year == 2022)])
  List the distinct categories in which Maud Ferris was nominated. => show(nomination[illustrator.name == "Maud Ferris"], category, distinct)
  What percent of nominations ended up shortlisted? => show(nomination, share(count(nomination), result == "Shortlisted"))
  Who illustrated the nomination with the lowest vote percent? Give the illustrator's name and country. => show(bottom(nomination, vote_percent), illustrator.name, illustrator.country)
  Which awards offer more money than the Silver Brush? => show(award[prize_money > of(prize_money, "Silver Brush")])
  Show the id and year of nominations that are not in the Nonfiction category. => show(nomination[category != "Nonfiction"], nomination_id, year)
  Which awards have nominated an illustrator under 35? => show(award[age < 35])
  Find illustrators who were shortlisted but never longlisted. => show(illustrator[result == "Shortlisted", not nomination[result == "Longlisted"]])
  How many different categories and how many different years appear in the nominations? => show(nomination, count(category), count(year))
  List award names with year established, the newest first. => show(award, name, year_established, desc(year_established))
  When was Lucia Benn last nominated? => show(nomination[illustrator.name == "Lucia Benn"], max(year))
  What is the most frequent result in each category? => show(top(result, count(nomination)), by(category))
  Has Ravi Senn ever won? => whether(nomination[illustrator.name == "Ravi Senn", result == "Won"])
  Who is the publisher of The Paper Fox? => lacks("publisher")
  How many female illustrators are older than 50? => lacks("female")
  Show the nominations of awards with prize money between 5000 and 20000. => show(nomination[between(prize_money, 5000, 20000)])
