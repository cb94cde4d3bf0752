tables:
  Fancier:
    FancierID: id
    FirstName: {each: [Alf, Doreen, Piet, Marek, Sheila, Wim, Norris, Greta]}
    LastName: [Hobday, Claes, Wozny, Pruitt, Oakes]
    Town: [Wigan, Bolton, Preston]
    NumLofts: 1..5
  Pigeon:
    PigeonID: id
    PigeonName: {each: [Blue Bolt, Duchess, Smokey, Arrow, Old Faithful, Comet, Pearl, Dasher, Nutmeg, Major, Skylark, Tempest]}
    Sex: [cock, hen]
    Plumage: [chequer, mealy, grizzle, pied]
    HatchYear: 2017..2024
    FancierID: -> Fancier
  Race:
    RaceID: id
    RaceName: {each: [Channel Classic, Young Bird National, Coast Sprint, Gold Ring, Midland Derby]}
    ReleasePoint: [Falaise, Portland, Hereford]
    DistanceMiles: 60..520
    RaceDate: 2023-04-01..2025-06-01
  Clocked:
    rows: 28
    PigeonID: -> Pigeon
    RaceID: -> Race
    Velocity: 800..1900
    Winnings: 0..300
headings:
  Plumage: [Colouring, plum]
  Velocity: [Speed, vel]
  ReleasePoint: [Liberation Site, lib_pt]
questions: |
  Show every pigeon's name with the first and last name of its fancier. => show(pigeon, pigeon_name, first_name, last_name)
  List pigeon names, and for each the owner's first name and last name. => show(pigeon, pigeon_name, first_name, last_name)
  How many hens hatched after 2020? => show(pigeon[sex == "hen", hatch_year > 2020], count(pigeon))
  Count the pigeons of sex hen with hatch year greater than 2020. => show(pigeon[sex == "hen", hatch_year > 2020], count(pigeon))
  Which fancier keeps the most birds? Give the id and last name. => show(top(fancier, count(pigeon)), fancier.fancier_id, last_name)
  Return fancier id and last name for the fancier having the largest number of pigeons. => show(top(fancier, count(pigeon)), fancier.fancier_id, last_name)
  Which fancier has the most lofts? Give the first name. => show(top(fancier, num_lofts), first_name)
  How many lofts are there in each town? => show(fancier, sum(num_lofts), by(town))
  For each town, add up the number of lofts. => show(fancier, sum(num_lofts), by(town))
  How many fanciers live in each town? => show(fancier, count(fancier), by(town))
  Find the first names of fanciers who own no pigeon. => show(fancier[not pigeon], first_name)
  What are first names of the fanciers without pigeons? => show(fancier[not pigeon], first_name)
  Which pigeons have not been clocked in any race? => show(pigeon[not clocked])
  Which pigeons flew in the Gold Ring? => show(pigeon[race_name == "Gold Ring"])
  Give the birds clocked in the race named 'Gold Ring'. => show(pigeon[race_name == "Gold Ring"])
  List the different towns of fanciers whose pigeons raced from Falaise. => show(fancier[release_point == "Falaise"], town, distinct)
  What are the highest and average velocity in each race? => show(clocked, max(velocity), mean(velocity), by(race))
  Per race, report top speed and mean speed. => show(clocked, max(velocity), mean(velocity), by(race))
  Give the pigeon name and race name for the highest velocity clocked. => show(top(clocked, velocity), pigeon_name, race_name)
  Which pigeon has won the most money in total? => show(top(pigeon, sum(winnings)))
  Find the bird with the largest sum of winnings. => show(top(pigeon, sum(winnings)))
  Show the fanciers whose total winnings exceed 500. => show(fancier[sum(winnings) > 500])
  List race names, release points and distances, longest race first. => show(race, race_name, release_point, distance_miles, desc(distance_miles))
  Sorted by distance descending, show the name, release point and distance of races. => show(race, race_name, release_point, distance_miles, desc(distance_miles))
  Which races are shorter than the Midland Derby? => show(race[distance_miles < of(distance_miles, "Midland Derby")])
  Which fanciers have both cocks and hens? => show(fancier[sex == "cock", also(sex == "hen")])
  Who keeps a cock as well as a hen? => show(fancier[sex == "cock", also(sex == "hen")])
  Find last names of the fanciers who do not have a mealy pigeon. => show(fancier[not pigeon[plumage == "mealy"]], last_name)
  Which fanciers own no bird with mealy plumage? Last names only. => show(fancier[not pigeon[plumage == "mealy"]], last_name)
  What plumage is most frequent, and how many pigeons have it? => show(top(plumage, count(pigeon)), label, count(pigeon))
  Show the plumages that at least three pigeons have. => show(plumage[count(pigeon) >= 3])
  Which plumage types occur on 3 or more birds? => show(plumage[count(pigeon) >= 3])
  How many different pigeons have been clocked? => show(clocked, count(pigeon))
  Count the distinct pigeons that appear in the clocked records. => show(clocked, count(pigeon))
  Name the pigeons belonging to fanciers from Wigan, youngest first. => show(pigeon[town == "Wigan"], desc(hatch_year))
  What are the names and sexes of the pigeons in the longest race? => show(pigeon[top(race, distance_miles)], pigeon_name, sex)
  For the race with the greatest distance, list each pigeon's name and sex. => show(pigeon[top(race, distance_miles)], pigeon_name, sex)
  Count pigeons by sex and plumage. => show(pigeon, count(pigeon), by(sex), by(plumage))
  How many birds are there for each combination of sex and plumage? => show(pigeon, count(pigeon), by(sex), by(plumage))
  Which races were released at Portland or Hereford? => show(race[release_point in ["Portland", "Hereford"]])
  What is the date of the race with the fewest pigeons? => show(bottom(race, count(pigeon)), race_date)
  Give the ids of pigeons whose name includes the letters "ar". => show(pigeon[contains(pigeon_name, "ar")], pigeon.pigeon_id)
  In what town does the owner of Duchess live? => show(fancier[pigeon_name == "Duchess"], town)
  Find the town of the fancier of pigeon Duchess. => show(fancier[pigeon_name == "Duchess"], town)
  Return the earliest and latest hatch year of grizzle pigeons. => show(pigeon[plumage == "grizzle"], min(hatch_year), max(hatch_year))
  How many pigeons do fanciers with last name Hobday have? => show(pigeon[last_name == "Hobday"], count(pigeon))
  Number of pigeons whose fancier's surname is hobday? => show(pigeon[last_name == "Hobday"], count(pigeon))
  List all details of races held in 2024. => show(race[race_date == 2024], everything)
  Which pigeons were clocked in exactly 2 races? => show(pigeon[count(race) == 2])
  Show fanciers with more lofts than the average. => show(fancier[num_lofts > mean(num_lofts)])
  Who has an above-average number of lofts? => show(fancier[num_lofts > mean(num_lofts)])
  What is the wingspan of Comet? => lacks("wingspan")
  Count vaccinated hens in Bolton. => lacks("vaccinated")
  What is the average distance of races that Smokey flew? => show(race[pigeon_name == "Smokey"], mean(distance_miles))
  Which towns have no fancier with more than 3 lofts? => show(town[not fancier[num_lofts > 3]])
  Show name and hatch year of the pigeons that are not pied. => show(pigeon[plumage != "pied"], pigeon_name, hatch_year)
  Give the total winnings of hens. => show(clocked[sex == "hen"], sum(winnings))
  Which release point is used by the most races? => show(top(release_point, count(race)))
  Which races had no pigeon from Preston? => show(race[not pigeon[town == "Preston"]])
  How far is the Coast Sprint? => show(race[race_name == "Coast Sprint"], distance_miles)
