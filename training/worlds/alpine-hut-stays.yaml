tables:
  huts:
    hut_id: id
    name: {each: [Edelhorn Hut, Refuge du Lac, Gamsblick, Rifugio Stella, Windjoch Hut, Col Vert, Steinbock Lodge, Refuge des Pins, Alta Luna, Firnhaus]}
    country: [Austria, Italy, France, Switzerland]
    elevation_m: 1200..3600
    bunks: 12..140
    year_built: 1880..2015
    type: [staffed, self-service, bivouac]
    nightly_rate: 15..90
    walk_in_hours: 1.0..7.0
    has_showers: [1, 0]
    open_in_winter: [1, 0]
  hikers:
    hiker_id: id
    name: {each: [Jana Keller, Marc Aubry, Sofia Renzi, Tim Oakes, Ulla Berg, Pavel Kral, Nina Roth, Luc Perrot, Emma Dahl, Gino Sarto, Vera Lang, Kurt Amsel, Bea Holt, Olaf Berg]}
    country: [Germany, Italy, France, Netherlands]
    age: 16..75
    level: [beginner, intermediate, expert]
  stays:
    rows: 32
    stay_id: id
    hiker_id: -> hikers
    hut_id: -> huts
    year: 2019..2025
    nights: 1..6
    amount_paid: 15..480
    stars: 1..5
headings:
  elevation_m: [Altitude (m), elev]
  bunks: [beds, n_bunks]
  nightly_rate: [price per night, ppn]
  level: [experience, lvl]
  stars: [review rating, rtg]
questions: |
  Determine the number of mountain huts. => show(hut, count(hut))
  List name, altitude and number of beds for all refuges. => show(hut, name, elevation_m, bunks)
  List the walkers' names and ages, eldest first. => show(hiker, name, age, desc(age))
  From which distinct countries do the guests come? => show(hiker.country)
  Determine the names of the huts in Austria that have showers. => show(hut[country == "Austria", has_showers], name)
  Determine the mean, minimum and maximum price per night. => show(hut, mean(nightly_rate), min(nightly_rate), max(nightly_rate))
  For each country, determine the number of huts and their total beds. => show(hut, count(hut), sum(bunks), by(country))
  Determine the most visited hut. Output its name, its country and the number of visits. => show(top(hut, count(stay)), name, country, count(stay))
  Determine the guest with the most bookings. Output id, name and experience level. => show(top(hiker, count(stay)), hiker_id, name, level)
  Output the names of huts where nobody has stayed. => show(hut[not stay], name)
  Output the names and ages of hikers without any stay. => show(hiker[not stay], name, age)
  Output the names of shelters that were booked at least 4 times. => show(hut[count(stay) >= 4], name)
  Determine the hikers who slept at both Gamsblick and Col Vert. Output their names. => show(hiker[hut.name == "Gamsblick", also(hut.name == "Col Vert")], name)
  Output the names of huts visited in 2021 but not in 2022. => show(hut[year == 2021, not stay[year == 2022]], name)
  Output the names of huts that are above 3000 m or are bivouacs. => show(hut[elevation_m > "3000 m" or type == "bivouac"], name)
  Output the name and rate of huts that are cheaper than average. => show(hut[nightly_rate < mean(nightly_rate)], name, nightly_rate)
  Determine the huts that lie higher than any of the French huts, even the highest. Output the names. => show(hut[elevation_m > max(elevation_m, country == "France")], name)
  Output the id and name of each hut whose name has the substring "Refuge". => show(hut[contains(name, "Refuge")], hut_id, name)
  For each booking, output the guest name, the hut name, the year and the nights. => show(stay, hiker.name, hut.name, year, nights)
  Determine the highest hut. Output its name and the year it was built. => show(top(hut, elevation_m), name, year_built)
  Determine the number of stays made by Italian hikers. => show(stay[hiker.country == "Italy"], count(stay))
  Determine the number of stays in Swiss huts. => show(stay[hut.country == "Switzerland"], count(stay))
  Output the names of hikers who have been to huts in both Italy and Austria. => show(hiker[hut.country == "Italy", also(hut.country == "Austria")], name)
  How much has Jana Keller paid in all? => show(stay[hiker.name == "Jana Keller"], sum(amount_paid))
  Output each hut's name with its average review rating, best first. => show(hut, name, mean(stars), desc(mean(stars)))
  Determine who spent the most nights in total. Output the name and country. => show(top(hiker, sum(nights)), name, country)
  Determine the year with the most stays. => show(top(year, count(stay)))
  Output the years having fewer than 4 bookings, with the counts. => show(year[count(stay) < 4], label, count(stay))
  Determine the average age at each experience level. => show(hiker, mean(age), by(level))
  Determine the most common type of hut. => show(top(type, count(hut)))
  Output the countries from which more than 3 hikers come. => show(hiker.country[count(hiker) > 3])
  Output the names of the huts that received a 5 star review. => show(hut[stars == 5], name)
  Output the names of the guests who never gave fewer than 3 stars. => show(hiker[not stay[stars < 3]], name)
  How many distinct guests stayed at Firnhaus? => show(stay[hut.name == "Firnhaus"], count(hiker))
  Output the names and walking times of the two huts that are quickest to reach. => show(bottom(hut, walk_in_hours, 2), name, walk_in_hours)
  How many staffed huts are open in winter? => show(hut[type == "staffed", open_in_winter], count(hut))
  Output the type, bed count and nightly price of Alta Luna. => show(hut[name == "Alta Luna"], type, bunks, nightly_rate)
  Output the names of beginners and intermediates. => show(hiker[level in ["beginner", "intermediate"]], name)
  Determine the name and age of the guest who made the most expensive stay. => show(top(stay, amount_paid), hiker.name, age)
  Output the ids and names of hikers whose total spending is over 600. => show(hiker[sum(amount_paid) > 600], hiker_id, name)
  Output the names of huts that no expert has visited. => show(hut[not hiker[level == "expert"]], name)
  Determine the countries that have huts built before 1920 and huts built after 1980. => show(hut.country[year_built < 1920, also(year_built > 1980)])
  Determine the total nights and total takings per year. => show(stay, sum(nights), sum(amount_paid), by(year))
  Output hut names ordered by capacity. => show(hut, name, asc(bunks))
  Determine the average altitude of huts without showers. => show(hut[not has_showers], mean(elevation_m))
  Output the ids of stays longer than the average stay. => show(stay[nights > mean(nights)], stay_id)
  Output the distinct hut types found in Italy. => show(type[hut.country == "Italy"])
  Determine the youngest expert; output name and country. => show(bottom(hiker[level == "expert"], age), name, country)
  For each hiker output the id, the name and the number of different huts visited. => show(hiker, hiker_id, name, count(hut))
  Determine the hut with the fewest bookings and output its id and type. => show(bottom(hut, count(stay)), hut_id, type)
  Output the names of hikers in their thirties, that is aged 30 to 39. => show(hiker[between(age, 30, 39)], name)
  Determine how many huts had no guests in 2024. => show(hut[not stay[year == 2024]], count(hut))
  Output the names of huts with more beds than Windjoch Hut. => show(hut[bunks > of(bunks, "Windjoch Hut")], name)
  Determine the number of stays for each type of hut. => show(stay, count(stay), by(type))
  Output the names and altitudes of the huts where Tim Oakes has slept. => show(hut[hiker.name == "Tim Oakes"], name, elevation_m)
  Output everything known about the Dutch hikers. => show(hiker[country == "Netherlands"], everything)
  Determine the oldest hut of each country, giving name and year built. => show(bottom(hut, year_built), name, year_built, by(country))
  Output the name and warden of every staffed hut. => lacks("warden")
  Determine the number of female hikers from Germany. => lacks("female")
  Output the names of huts that allow dogs. => lacks("allow dogs")
