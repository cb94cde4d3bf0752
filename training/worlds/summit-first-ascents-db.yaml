tables:
  massif:
    Massif_ID: id
    Name: {each: [Karsh Alps, Velor Ridge, Tamsin Heights, Orrin Chain, Dusk Hills, Sarn Wall]}
    Country: [Peru, Nepal, Georgia]
    Glacier_Percent: 0..60%
  mountain:
    Mountain_ID: id
    Name: {each: [Mount Arvel, Grey Horn, Pico Lunar, Mount Senna, Widow Peak, Kala Dome, Red Needle, Mount Ishka, Storm Peak, Tor Blanco, Eagle Tooth, Anvil Peak]}
    Massif_ID: -> massif
    Height: 3000..7900
    Prominence: 200..2900
    Difficulty: [Easy, Moderate, Severe]
  climber:
    Climber_ID: id
    Name: {each: [Jonas Reik, Mira Solano, Tenzin Dorw, Clara Voigt, Abel Nunes, Hana Mirek, Piet Lasker, Yara Conte, Soren Dahl, Iris Kwan, Luc Perrault, Nadia Roven, Karl Imhof, Eva Brodny, Teo Salas]}
    Country: [Austria, Peru, Nepal, Poland]
    Age: 19..62
    Points: 1..90
    Ascent_Year: 1990..2024
    Mountain_ID: -> mountain
headings:
  Height: [Elevation, elev]
  Difficulty: [Grade, diff]
  Points: [Score, pts]
  Glacier_Percent: [Ice Cover, glac_pct]
questions: |
  Give the number of climbers. => show(climber, count(climber))
  How many mountaineers are listed? => show(climber, count(climber))
  List the climbers' names in descending order of points. => show(climber, desc(points))
  Order the climbers by score, best first. => show(climber, desc(points))
  What are the names of climbers who are not from Austria? => show(climber[climber.country != "Austria"])
  Show climbers whose country is anything other than "Austria". => show(climber[climber.country != "Austria"])
  Show the names of climbers and the names of the mountains they climbed. => show(climber, name, mountain.name)
  For each climber, what is their name and the name of their mountain? => show(climber, name, mountain.name)
  Which mountains has nobody climbed? => show(mountain[not climber])
  List the names of mountains that do not have any climber. => show(mountain[not climber])
  What is the height of the mountain climbed by the climber with the most points? => show(top(climber, points), height)
  Take the top-scoring climber and return the height of their mountain. => show(top(climber, points), height)
  Which country has the most climbers? => show(top(climber.country, count(climber)))
  Return the most common country among climbers. => show(top(climber.country, count(climber)))
  Show the massifs that contain more than two mountains. => show(massif[count(mountain) > 2])
  Which massifs have over 2 peaks? => show(massif[count(mountain) > 2])
  Find the names of mountains located in massifs in Nepal. => show(mountain[massif.country == "Nepal"])
  Which mountains belong to a massif whose country is Nepal? => show(mountain[massif.country == "Nepal"])
  Which climbers come from the same country as their mountain's massif? => show(climber[climber.country == massif.country])
  List climbers whose own country equals the country of the massif they climbed in. => show(climber[climber.country == massif.country])
  What are the maximum height and the average prominence of mountains? => show(mountain, max(height), mean(prominence))
  Over all mountains, return the greatest height and mean prominence. => show(mountain, max(height), mean(prominence))
  Which mountain was climbed by Mira Solano? => show(mountain[climber.name == "Mira Solano"])
  Name the peak that mira solano went up. => show(mountain[climber.name == "Mira Solano"])
  Give the name and height of the mountain with the most climbers. => show(top(mountain, count(climber)), name, height)
  Which mountain attracted the most climbers, and how high is it? Give the name too. => show(top(mountain, count(climber)), name, height)
  Which massifs have an easy mountain but no severe one? => show(massif[difficulty == "Easy", not mountain[difficulty == "Severe"]])
  Show massifs with mountains of difficulty Easy and without mountains of difficulty Severe. => show(massif[difficulty == "Easy", not mountain[difficulty == "Severe"]])
  How many distinct countries are the climbers from? => show(climber, count(climber.country))
  Count the different countries of climbers. => show(climber, count(climber.country))
  For each difficulty, show the average height. => show(mountain, mean(height), by(difficulty))
  How tall are the mountains on average at each difficulty level? => show(mountain, mean(height), by(difficulty))
  List the name and age of the 3 youngest climbers. => show(bottom(climber, age, 3), name, age)
  Who are the three climbers of lowest age? Show name and age. => show(bottom(climber, age, 3), name, age)
  Which mountains are higher than Grey Horn? => show(mountain[height > of(height, "Grey Horn")])
  Find all peaks whose height exceeds that of "Grey Horn". => show(mountain[height > of(height, "Grey Horn")])
  Show the names of mountains with height over 5000 or prominence over 1000. => show(mountain[height > 5000 or prominence > 1000])
  What is the glacier percent of the Sarn Wall massif? => show(massif[name == "Sarn Wall"], glacier_percent)
  List each climber's name, country and the country of the massif. => show(climber, name, climber.country, massif.country)
  How many climbers made an ascent in the Karsh Alps? => show(climber[massif.name == "Karsh Alps"], count(climber))
  Which mountain names start with "Mount"? => show(mountain[starts_with(name, "Mount")])
  Return the massif name of the tallest mountain. => show(top(mountain, height), massif.name)
  Show mountains climbed by both a Polish climber and an Austrian climber. => show(mountain[climber.country == "Poland", also(climber.country == "Austria")])
  Which ascent years have at least 2 climbers? => show(ascent_year[count(climber) >= 2])
  Find the total points of climbers aged between 30 and 45. => show(climber[between(age, 30, 45)], sum(points))
  Give the highest mountain in each massif. => show(top(mountain, height), by(massif))
  List the difficulties from most frequent to least frequent. => show(difficulty, desc(count(mountain)))
  What are the ids of mountains with exactly one climber? => show(mountain[count(climber) == 1], mountain_id)
  Which climbers have fewer points than the average? => show(climber[points < mean(points)])
  Who climbed a severe mountain after 2010? => show(climber[difficulty == "Severe", ascent_year > 2010])
  Show the name and country of massifs with more than 30% glacier. => show(massif[glacier_percent > 30], name, massif.country)
  How old is Piet Lasker and how many points does he have? => show(climber[name == "Piet Lasker"], age, points)
  What are the distinct names of mountains climbed before 2005? => show(mountain[ascent_year < 2005], name, distinct)
  Count the mountains that have no climbers. => show(mountain[not climber], count(mountain))
  What percentage of climbers are from Peru? => show(climber, share(count(climber), climber.country == "Peru"))
  For each massif, give the number of mountains and the minimum height. => show(mountain, count(mountain), min(height), by(massif))
  List mountain names and prominences alphabetically by name. => show(mountain, name, prominence, asc(name))
  Who else is from the same country as Clara Voigt? => show(climber[same(climber.country, "Clara Voigt")])
  Which climbers from Nepal used bottled oxygen? => lacks("used bottled oxygen")
  What is the latitude of Storm Peak? => lacks("latitude")
