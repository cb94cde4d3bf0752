tables:
  region:
    region_id: id
    Name: {each: [Valdora, Upper Tarn, Costa Bruna, Lakemark, Ostrava Plain, Merrow Isles]}
    population: 50000..2000000
    rural_pct: 10..85%
  festival:
    festival_id: id
    Name: {each: [Lantern Night, Harvest Fair, Mask Carnival, River Days, Plum Blossom Fair, Fire Wheel, Drum Week, Salt Feast, Kite Days, Winter Carnival]}
    region_id: -> region
    season: [Spring, Summer, Autumn, Winter]
    first_year: 1900..2015
    attendance: 800..90000
    num_of_stages: 1..12
    free_entry: [Y, N]
  troupe:
    troupe_id: id
    Name: {each: [Red Sashes, Hill Steppers, Moon Puppets, Ash Dancers, Tall Walkers, Ember Circle, Ribbon Guild, Clog Dancers, Shadow Box, Bell Company, Sky Stilts, Oak Mummers, Jolly Masks, Reed Players]}
    festival_id: -> festival
    genre: [Dance, Puppetry, Acrobatics, Mime]
    members: 3..45
    rank: 1..14
headings:
  attendance: [visitors, att]
  genre: [art form, gnr]
  rank: [placing, rk]
  rural_pct: [rural share, rur_pc]
questions: |
  Find the number of festivals held in summer. => show(festival[season == "Summer"], count(festival))
  How many summer festivals are there? => show(festival[season == "Summer"], count(festival))
  Show the names of troupes and the names of the festivals they perform at. => show(troupe, name, festival.name)
  For each troupe, return its name and its festival's name. => show(troupe, name, festival.name)
  Which festivals have no troupes? => show(festival[not troupe])
  List the festivals at which no troupe performs. => show(festival[not troupe])
  What is the best attended festival? => show(top(festival, attendance))
  Give the name of the festival with the largest attendance. => show(top(festival, attendance))
  Which region hosts the most festivals? Show its name and population. => show(top(region, count(festival)), name, population)
  What are the name and population of the region having the greatest number of festivals? => show(top(region, count(festival)), name, population)
  List troupe names in ascending order of rank. => show(troupe, asc(rank))
  Show the troupes sorted by rank, smallest number first. => show(troupe, asc(rank))
  How many members does Ribbon Guild have? => show(troupe[name == "Ribbon Guild"], members)
  How big is the troupe "Ribbon Guild"? => show(troupe[name == "Ribbon Guild"], members)
  How many troupes perform in the Valdora region? => show(troupe[region.name == "Valdora"], count(troupe))
  Count the troupes at festivals of region valdora. => show(troupe[region.name == "Valdora"], count(troupe))
  Which festivals have both dance and puppetry troupes? => show(festival[genre == "Dance", also(genre == "Puppetry")])
  Find festivals with a troupe of genre Dance and another of genre Puppetry. => show(festival[genre == "Dance", also(genre == "Puppetry")])
  Show the genres that have fewer than 4 troupes. => show(genre[count(troupe) < 4])
  Which art forms are practised by less than four troupes? => show(genre[count(troupe) < 4])
  What are the names of festivals with free entry? => show(festival[free_entry])
  Which festivals cost nothing to get into? => show(festival[free_entry])
  Give the total attendance for each season. => show(festival, sum(attendance), by(season))
  How many people attend in total, season by season? => show(festival, sum(attendance), by(season))
  Which festival has the most stages? => show(top(festival, num_of_stages))
  Return the festival with the highest number of stages. => show(top(festival, num_of_stages))
  Which festival has the most troupes? => show(top(festival, count(troupe)))
  Name the festival where the largest number of troupes appear. => show(top(festival, count(troupe)))
  Which regions do not have a winter festival? => show(region[not festival[season == "Winter"]])
  List regions holding no festival in the Winter season. => show(region[not festival[season == "Winter"]])
  Show the name and first year of the three oldest festivals. => show(bottom(festival, first_year, 3), name, first_year)
  Which 3 festivals began earliest? Give name and first year. => show(bottom(festival, first_year, 3), name, first_year)
  What are the troupes with more members than average? => show(troupe[members > mean(members)])
  Find groups whose membership is above the mean. => show(troupe[members > mean(members)])
  List troupe name, festival name and region name for all mime troupes. => show(troupe[genre == "Mime"], name, festival.name, region.name)
  For the Mime genre, show the names of the troupe, of its festival and of its region. => show(troupe[genre == "Mime"], name, festival.name, region.name)
  Which regions are more than 50 percent rural? => show(region[rural_pct > 50])
  What is the average number of stages of festivals that charge for entry? => show(festival[not free_entry], mean(num_of_stages))
  In what season is Salt Feast held, and what is its attendance? => show(festival[name == "Salt Feast"], season, attendance)
  Find all festivals with "Carnival" in the name. => show(festival[contains(name, "Carnival")])
  How many different genres are at Harvest Fair? => show(troupe[festival.name == "Harvest Fair"], count(genre))
  Show the seasons having both a festival begun before 1940 and one begun after 1990. => show(season[first_year < 1940, also(first_year > 1990)])
  What is the region name of the festival with the lowest attendance? => show(bottom(festival, attendance), region.name)
  List the ids and names of festivals with at least 2 troupes. => show(festival[count(troupe) >= 2], festival_id, name)
  Give the maximum and minimum members for each genre. => show(troupe, max(members), min(members), by(genre))
  Which festivals draw a bigger crowd than Drum Week? => show(festival[attendance > of(attendance, "Drum Week")])
  Show the distinct genres of troupes at spring or autumn festivals. => show(troupe[season in ["Spring", "Autumn"]], genre, distinct)
  Which troupe has rank 1? => show(troupe[rank == 1])
  What is the population of the region where Moon Puppets perform? => show(region[troupe.name == "Moon Puppets"], population)
  List the regions whose festivals have a total attendance over 100000. => show(region[sum(attendance) > 100000])
  Count the regions without any festival. => show(region[not festival], count(region))
  Show name and genre of troupes with 10 to 25 members, largest first. => show(troupe[between(members, 10, 25)], name, genre, desc(members))
  Which genre is most common at free festivals? => show(top(genre[free_entry], count(troupe)))
  Is Lantern Night free to enter? => whether(festival[name == "Lantern Night", free_entry])
  Which festivals are in regions with a population under 500000? => show(festival[population < 500000])
  For each season give the number of festivals, sorted from fewest to most. => show(festival, count(festival), by(season), asc(count(festival)))
  Who is the sponsor of River Days? => lacks("sponsor")
  How many juggling troupes have over 10 members? => lacks("juggling")
  What is the smallest acrobatics troupe? => show(bottom(troupe[genre == "Acrobatics"], members))
  List every region in alphabetical order. => show(region, asc(name))
