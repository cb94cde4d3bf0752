tables:
  Troops:
    TroopID: id
    TroopName: {each: [Kestrel, Otter, Badger, Lynx, Heron]}
    District: [Northgate, Riverside, Hillfoot]
    NumberOfTents: 2..20
  Scouts:
    ScoutID: id
    FirstName: {each: [Amir, Bella, Cody, Dina, Eli, Freya, Gus, Hope, Idris, June, Kai, Lola]}
    LastName: [Renwick, Achebe, Stroud, Palmer, Yildiz]
    Age: 10..17
    TroopID: -> Troops
  Badges:
    BadgeID: id
    BadgeTitle: {each: [Knots, First Aid, Navigator, Camp Cook, Canoeist, Astronomer, Fire Safety]}
    Category: [Outdoor, Skills, Service]
    HoursRequired: 2..30
  Camps:
    CampID: id
    CampName: {each: [Pine Hollow, Summer Jamboree, Frost Camp, Lake Week]}
    Nights: 1..10
    Cost: 15..220
  Earns:
    rows: 28
    ScoutID: -> Scouts
    BadgeID: -> Badges
    DateAwarded: 2022-01-01..2025-06-01
  Attends:
    rows: 20
    ScoutID: -> Scouts
    CampID: -> Camps
headings:
  Cost: [Price, amt]
  Category: [Badge Group, cat]
  District: [Area, dist]
questions: |
  List first name, last name and troop name of all scouts. => show(scout, first_name, last_name, troop_name)
  For each scout give the first and last name plus the name of the troop. => show(scout, first_name, last_name, troop_name)
  Which scouts earned the First Aid badge? => show(scout[badge_title == "First Aid"])
  Who holds the badge titled "first aid"? => show(scout[badge_title == "First Aid"])
  Give first names and ages of scouts attending Frost Camp. => show(scout[camp_name == "Frost Camp"], first_name, age)
  Who goes to Frost Camp? Show first name and age. => show(scout[camp_name == "Frost Camp"], first_name, age)
  Which badges has no scout earned? => show(badge[not scout])
  Show the titles of badges never awarded. => show(badge[not scout])
  How many scouts do not attend any camp? => show(scout[not camp], count(scout))
  Count scouts without a camp. => show(scout[not camp], count(scout))
  Who has earned the most badges? Return first name and last name. => show(top(scout, count(badge)), first_name, last_name)
  Find the first and last name of the scout with the highest number of badges. => show(top(scout, count(badge)), first_name, last_name)
  What are the title and category of the badge earned by the fewest scouts? => show(bottom(badge, count(scout)), badge_title, category)
  For each camp, give its name, cost and number of scouts. => show(camp, camp_name, cost, count(scout))
  Show camp names and costs, and how many scouts attend each. => show(camp, camp_name, cost, count(scout))
  Which scouts have both the Knots and the Navigator badge? => show(scout[badge_title == "Knots", also(badge_title == "Navigator")])
  Find scouts who earned Knots and who earned Navigator as well. => show(scout[badge_title == "Knots", also(badge_title == "Navigator")])
  Which scouts attend Lake Week but lack the Canoeist badge? => show(scout[camp_name == "Lake Week", not badge[badge_title == "Canoeist"]])
  List those at Lake Week who have not earned Canoeist. => show(scout[camp_name == "Lake Week", not badge[badge_title == "Canoeist"]])
  Give last names of scouts attending either Pine Hollow or Summer Jamboree. => show(scout[camp_name in ["Pine Hollow", "Summer Jamboree"]], last_name)
  Which badges were earned by scouts of the Otter troop? => show(badge[troop_name == "Otter"])
  List the different badge categories earned in the Riverside district. => show(badge[district == "Riverside"], category, distinct)
  Which distinct categories of badge have scouts from district Riverside got? => show(badge[district == "Riverside"], category, distinct)
  Which troop owns the most tents? => show(top(troop, number_of_tents))
  Which troop is the largest by number of scouts? Give its name and district. => show(top(troop, count(scout)), troop_name, district)
  How many tents do Hillfoot troops have altogether? => show(troop[district == "Hillfoot"], sum(number_of_tents))
  Sum the number of tents over troops in Hillfoot. => show(troop[district == "Hillfoot"], sum(number_of_tents))
  Show troops with no more than 2 scouts. => show(troop[count(scout) <= 2])
  Which troops have at most two scouts? => show(troop[count(scout) <= 2])
  What are the youngest and oldest ages in each troop? => show(scout, min(age), max(age), by(troop))
  Find first names of scouts older than the average. => show(scout[age > mean(age)], first_name)
  Who attends the most expensive camp? => show(scout[top(camp, cost)])
  List the scouts going to the camp with the highest cost. => show(scout[top(camp, cost)])
  Show name, nights and cost of camps, shortest first. => show(camp, camp_name, nights, cost, asc(nights))
  Which camps cost less than Lake Week? => show(camp[cost < of(cost, "Lake Week")])
  Show the first name, badge title and date awarded for awards in 2024. => show(earns[date_awarded == 2024], first_name, badge_title, date_awarded)
  How many different scouts have earned a badge? => show(earns, count(scout))
  Count the distinct scouts appearing in the earns table. => show(earns, count(scout))
  What is the most common last name? => show(top(last_name, count(scout)))
  Which surname is shared by the most scouts? => show(top(last_name, count(scout)))
  For each category, how many badges are there and what are the average hours required? => show(badge, count(badge), mean(hours_required), by(category))
  Which badges take more than 10 hours and are not in the Service category? => show(badge[hours_required > 10, category != "Service"])
  Give the ids of scouts that attend more than one camp. => show(scout[count(camp) > 1], scout.scout_id)
  Which scout ids go to at least 2 camps? => show(scout[count(camp) >= 2], scout.scout_id)
  List the scouts' first names sorted by last name from Z to A. => show(scout, first_name, desc(last_name))
  Which troops have no scout under 12? => show(troop[not scout[age < 12]])
  Find the troops in which nobody is younger than 12. => show(troop[not scout[age < 12]])
  What district is Freya's troop in? => show(troop[first_name == "Freya"], district)
  Find the ages of scouts whose last name begins with "St". => show(scout[starts_with(last_name, "St")], age)
  Who is the leader of the Lynx troop? => lacks("leader")
  Which scouts at Frost Camp have a nut allergy? => lacks("nut allergy")
  How many scouts are there in each district? => show(scout, count(scout), by(district))
  Break down the number of scouts by district. => show(scout, count(scout), by(district))
  What is the total cost of the camps Gus attends? => show(camp[first_name == "Gus"], sum(cost))
  When was the Astronomer badge first awarded? => show(earns[badge_title == "Astronomer"], min(date_awarded))
  Name the two badges needing the most hours. => show(top(badge, hours_required, 2))
  What is the mean age of scouts that have no badge? => show(scout[not badge], mean(age))
  Count the camps. => show(camp, count(camp))
  How many nights does Pine Hollow last? => show(camp[camp_name == "Pine Hollow"], nights)
  Which camps have no scout from the Heron troop? => show(camp[not scout[troop_name == "Heron"]])
