tables:
  observatory:
    Observatory_ID: id
    Name: {each: [Cerro Alba, Mount Harlan, Kestrel Hill, Pic Noir, Dry Lake, Southern Cross]}
    Country: [Chile, France, Australia]
    Altitude: 200..4800
    Number_of_Telescopes: 1..14
  astronomer:
    Astronomer_ID: id AS-
    Name: {each: [Vera Lund, Tomas Okada, Elise Marchand, Ravi Kell, Nora Stein, Diego Arce, Hanne Brill, Yusuf Tam, Petra Novik, Colin Ashe]}
    Observatory_ID: -> observatory
    Country: [Chile, Japan, Germany, France]
    Birth_Year: 1920..1975
    Mentor: -> astronomer ?
  comet:
    Comet_ID: id
    Name: {each: [Pale Wanderer, Great March Comet, Silverhair, Twin Tail, Green Lantern Comet, Dawnrunner, Frostfire, Great Autumn Comet, Longbeard, Whisper, Firebrand, Blue Veil, Sunchaser, Emberfall]}
    Astronomer_ID: -> astronomer
    Discovery_Year: 1995..2024
    Class: [Periodic, Sungrazer, Hyperbolic]
    Diameter: 0.5..40.0
    Magnitude: 1.0..18.0
headings:
  Altitude: [Elevation, alt]
  Diameter: [Nucleus Size, diam]
  Discovery_Year: [Year Found, disc_yr]
  Number_of_Telescopes: [Telescope Count, n_tel]
questions: |
  How many comets were discovered in 2010 or later? => show(comet[discovery_year >= 2010], count(comet))
  Count comets with a discovery year of at least 2010. => show(comet[discovery_year >= 2010], count(comet))
  Which comets did Vera Lund discover? => show(comet[astronomer.name == "Vera Lund"])
  List the comets of the astronomer Vera Lund. => show(comet[astronomer.name == "Vera Lund"])
  Show comet names together with their astronomers' names. => show(comet, name, astronomer.name)
  For each comet, give its name and the name of its discoverer. => show(comet, name, astronomer.name)
  Who discovered the most comets? Give the name and birth year. => show(top(astronomer, count(comet)), name, birth_year)
  Return name and birth year of the astronomer with the largest number of comets. => show(top(astronomer, count(comet)), name, birth_year)
  Which astronomers have not discovered a comet? => show(astronomer[not comet])
  Find astronomers with no comets. => show(astronomer[not comet])
  Who is the mentor of Ravi Kell? => show(mentor.of("Ravi Kell"))
  By whom was Ravi Kell mentored? => show(mentor.of("Ravi Kell"))
  Whom did Nora Stein mentor? => show(astronomer[mentor("Nora Stein")])
  List the astronomers whose mentor is Nora Stein. => show(astronomer[mentor("Nora Stein")])
  Who has mentored the most astronomers? => show(top(astronomer, count(~mentor)))
  Find the astronomer with the most mentees. => show(top(astronomer, count(~mentor)))
  Which astronomers work at an observatory in Chile? => show(astronomer[observatory.country == "Chile"])
  Show astronomers whose observatory's country is Chile. => show(astronomer[observatory.country == "Chile"])
  Which astronomers are from Chile? => show(astronomer[astronomer.country == "Chile"])
  Name the Chilean astronomers. => show(astronomer[astronomer.country == "Chile"])
  What is the highest observatory? => show(top(observatory, altitude))
  Give the observatory with the greatest altitude. => show(top(observatory, altitude))
  What is the mean diameter of each class of comet? => show(comet, mean(diameter), by(class_))
  Show each class and how wide its comets are on average. => show(comet, mean(diameter), by(class_))
  Which observatories employ at least 2 astronomers? => show(observatory[count(astronomer) >= 2])
  List observatories having two or more astronomers. => show(observatory[count(astronomer) >= 2])
  Who found both a periodic comet and a sungrazer? => show(astronomer[class_ == "Periodic", also(class_ == "Sungrazer")])
  Which astronomers have comets of class Periodic and of class Sungrazer? => show(astronomer[class_ == "Periodic", also(class_ == "Sungrazer")])
  How many telescopes are at Pic Noir? => show(observatory[name == "Pic Noir"], number_of_telescopes)
  What is the number of telescopes of the "Pic Noir" observatory? => show(observatory[name == "Pic Noir"], number_of_telescopes)
  List the comets from the smallest to the biggest. => show(comet, asc(diameter))
  Order comet names by ascending diameter. => show(comet, asc(diameter))
  Who works outside their own country? => show(astronomer[astronomer.country != observatory.country])
  Find astronomers whose country differs from their observatory's country. => show(astronomer[astronomer.country != observatory.country])
  How many comets were found by astronomers of Kestrel Hill? => show(comet[observatory.name == "Kestrel Hill"], count(comet))
  Count the comets whose astronomer belongs to observatory Kestrel Hill. => show(comet[observatory.name == "Kestrel Hill"], count(comet))
  Show each astronomer's name and mentor. => show(astronomer, name, mentor)
  Which astronomers have no mentor? => show(astronomer[not mentor])
  List the astronomer name, observatory name and observatory country. => show(astronomer, name, observatory.name, observatory.country)
  What are the magnitude and class of Frostfire? => show(comet[name == "Frostfire"], magnitude, class_)
  Which comets have "Great" as part of their name? => show(comet[contains(name, "Great")])
  Who was born before Diego Arce? => show(astronomer[birth_year < of(birth_year, "Diego Arce")])
  In which year were the most comets discovered? => show(top(discovery_year, count(comet)))
  Give the astronomer name for the comet with the lowest magnitude. => show(bottom(comet, magnitude), astronomer.name)
  How many different astronomers have discovered a hyperbolic comet? => show(comet[class_ == "Hyperbolic"], count(astronomer))
  Show the observatories without any astronomer. => show(observatory[not astronomer])
  Total number of telescopes in each country, please. => show(observatory, sum(number_of_telescopes), by(observatory.country))
  Which comets are larger than average and were discovered before 2015? => show(comet[diameter > mean(diameter), discovery_year < 2015])
  List the distinct countries of astronomers born after 1945. => show(astronomer[birth_year > 1945], astronomer.country, distinct)
  Which observatory accounts for the most comets? => show(top(observatory, count(comet)))
  Find the name and altitude of observatories with 3 to 8 telescopes. => show(observatory[between(number_of_telescopes, 3, 8)], name, altitude)
  What are the ids and names of the four biggest comets? => show(top(comet, diameter, 4), comet_id, name)
  Who works at the same observatory as Hanne Brill? => show(astronomer[same(observatory, "Hanne Brill")])
  Which classes have fewer than five comets? => show(class_[count(comet) < 5])
  Give the lowest, highest and average magnitude of the comets. => show(comet, min(magnitude), max(magnitude), mean(magnitude))
  Which comets were discovered by German or Japanese astronomers? => show(comet[astronomer.country in ["Germany", "Japan"]])
  Who is the youngest astronomer at each observatory? => show(top(astronomer, birth_year), by(observatory))
  What is the orbital period of Silverhair? => lacks("orbital period")
  How many asteroids did Colin Ashe discover? => lacks("asteroids")
  Count the observatories. => show(observatory, count(observatory))
