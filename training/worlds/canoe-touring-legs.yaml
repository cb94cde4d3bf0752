tables:
  landing:
    landing_id: id
    name: {each: [Alder Ford, Otter Slip, Weir Foot, Mill Quay, Heron Point, Stony Beach]}
    river: [Wye, Spey, Tay]
    num_parking_spaces: 0..40
    has_toilets: [yes, no]
  guide:
    guide_id: id
    name: {each: [Fern Adley, Colm Rusk, Britt Aas, Noel Tarry, Sana Iqbal, Wil Prosser]}
    qualification: [Instructor, Leader, Coach]
    day_rate: 80..220
    years_experience: 1..25
  tour:
    rows: 24
    tour_id: id
    start_landing_id: -> landing
    end_landing_id: -> landing
    guide_id: -> guide
    tour_date: 2023-04-01..2025-06-10
    distance_km: 4..38
    craft: [canoe, kayak, raft]
    num_paddlers: 2..16
headings:
  day_rate: [daily pay, rate]
  craft: [boat type, crft]
  num_paddlers: [group size, pax]
questions: |
  How many tours start at Alder Ford? => show(tour[start_landing("Alder Ford")], count(tour))
  Count the tours departing from the landing Alder Ford. => show(tour[start_landing("Alder Ford")], count(tour))
  How many tours end at Mill Quay? => show(tour[end_landing("Mill Quay")], count(tour))
  What is the number of tours arriving at 'mill quay'? => show(tour[end_landing("Mill Quay")], count(tour))
  Give the ids and dates of tours from Otter Slip to Weir Foot. => show(tour[start_landing("Otter Slip"), end_landing("Weir Foot")], tour_id, tour_date)
  Which tours leave Otter Slip and finish at Weir Foot? Show tour id and date. => show(tour[start_landing("Otter Slip"), end_landing("Weir Foot")], tour_id, tour_date)
  From which landing do the most tours set off? Give its name and river. => show(top(landing, count(~start_landing)), landing.name, river)
  Return name and river of the most used start landing. => show(top(landing, count(~start_landing)), landing.name, river)
  Which landing has the fewest arriving tours? => show(bottom(landing, count(~end_landing)))
  Find landings where no tour ends. => show(landing[not ~end_landing])
  Which landings are never an end landing? => show(landing[not ~end_landing])
  List the landings where at least 4 tours begin. => show(landing[count(~start_landing) >= 4])
  Where do tours that start at Heron Point finish? => show(end_landing.of(tour[start_landing("Heron Point")]))
  Where does the longest tour start? => show(start_landing.of(top(tour, distance_km)))
  What is the average distance of tours starting on the river Spey? => show(tour[start_landing(landing[river == "Spey"])], mean(distance_km))
  For tours whose start landing is on the Spey, find the mean distance. => show(tour[start_landing(landing[river == "Spey"])], mean(distance_km))
  Count the tours that end at a landing with toilets. => show(tour[end_landing(landing[has_toilets])], count(tour))
  Show the start landing, end landing and guide name for raft tours. => show(tour[craft == "raft"], start_landing, end_landing, guide.name)
  Which guides have led a tour ending at Stony Beach? => show(guide[tour[end_landing("Stony Beach")]])
  Which guide has led the most tours? Show name and qualification. => show(top(guide, count(tour)), guide.name, qualification)
  Give the name and qualification of the busiest guide. => show(top(guide, count(tour)), guide.name, qualification)
  Which guide has taken out the most paddlers in total? => show(top(guide, sum(num_paddlers)))
  How many paddlers went on kayak tours? => show(tour[craft == "kayak"], sum(num_paddlers))
  Total the number of paddlers for craft kayak. => show(tour[craft == "kayak"], sum(num_paddlers))
  How many kayak tours were there? => show(tour[craft == "kayak"], count(tour))
  Which guides have led both canoe and raft tours? => show(guide[craft == "canoe", also(craft == "raft")])
  Find guides with a canoe tour as well as a raft tour. => show(guide[craft == "canoe", also(craft == "raft")])
  Which guides led no tour in 2025? => show(guide[not tour[tour_date == 2025]])
  List the guides without any tour dated 2025. => show(guide[not tour[tour_date == 2025]])
  For each craft, give the shortest and the longest distance. => show(tour, min(distance_km), max(distance_km), by(craft))
  Show minimum and maximum distance by craft. => show(tour, min(distance_km), max(distance_km), by(craft))
  List guide names and day rates, the most experienced first. => show(guide, guide.name, day_rate, desc(years_experience))
  In descending order of years of experience, show each guide's name and day rate. => show(guide, guide.name, day_rate, desc(years_experience))
  Which guides charge more than Colm Rusk? => show(guide[day_rate > of(day_rate, "Colm Rusk")])
  Find guides with more experience than all the Coaches. => show(guide[years_experience > max(years_experience, qualification == "Coach")])
  What different crafts has the cheapest guide used? => show(tour[bottom(guide, day_rate)], craft, distinct)
  Show ids and distances of tours with more paddlers than average. => show(tour[num_paddlers > mean(num_paddlers)], tour_id, distance_km)
  Which rivers have two or more landings? => show(river[count(landing) >= 2])
  Return rivers with at least 2 landings. => show(river[count(landing) >= 2])
  Give the name and number of parking spaces of landings without toilets. => show(landing[not has_toilets], landing.name, num_parking_spaces)
  Which landings lack toilets? Show name and parking spaces. => show(landing[not has_toilets], landing.name, num_parking_spaces)
  How many cars can park at Weir Foot? => show(landing[landing.name == "Weir Foot"], num_parking_spaces)
  For each guide show the name, number of tours and total distance. => show(guide, guide.name, count(tour), sum(distance_km))
  Which qualification is most common among guides? => show(top(qualification, count(guide)))
  How many different guides led tours longer than 20 km? => show(tour[distance_km > "20 km"], count(guide))
  Show the name of each landing and how many tours depart from it. => show(landing, landing.name, count(~start_landing))
  What was the water level on tour 5? => lacks("water level")
  Which Instructors speak German? => lacks("speak German")
  Which landings are on the Wye or the Tay? => show(landing[river in ["Wye", "Tay"]])
  List landings whose river is either Wye or Tay. => show(landing[river in ["Wye", "Tay"]])
  What are the dates of Fern Adley's tours? => show(tour[guide.name == "Fern Adley"], tour_date)
  When did guide Fern Adley lead tours? => show(tour[guide.name == "Fern Adley"], tour_date)
  Count guides with a day rate between 100 and 150. => show(guide[between(day_rate, 100, 150)], count(guide))
  Give the craft and guide name of the earliest tour. => show(bottom(tour, tour_date), craft, guide.name)
  Which guides have fewer than 3 tours? => show(guide[count(tour) < 3])
  What is the mean day rate of guides who are not Leaders? => show(guide[qualification != "Leader"], mean(day_rate))
  Which crafts were used in 2023 and also in 2024? => show(craft[tour_date == 2023, also(tour_date == 2024)])
  Find the river of the landing with "Ford" in its name. => show(landing[contains(landing.name, "Ford")], river)
  How many tours took place in each year? => show(tour, count(tour), by(year(tour_date)))
  What qualification does Britt Aas hold? => show(guide[guide.name == "Britt Aas"], qualification)
