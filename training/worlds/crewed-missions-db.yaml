tables:
  agencies:
    agency_id: id
    name: {each: [Boreal Space, Pacific Orbital, Sahel Aerospace, Andes Institute, Meridian Bureau]}
    country: [Canada, Japan, Chile, Nigeria]
    budget_millions: 200..9000
  astronauts:
    astronaut_id: id
    first_name: {each: [Ilka, Tomas, Reiko, Dayo, Maren, Paulo, Anouk, Viktor, Selma, Jonah]}
    last_name: {by: first_name, keys: [Ilka, Tomas, Reiko, Dayo, Maren, Paulo, Anouk, Viktor, Selma, Jonah], values: [Varga, Reyl, Mizuno, Afolabi, Holt, Serra, Devos, Lenk, Oduya, Pike]}
    age: 29..62
    country: [Canada, Japan, Chile, Nigeria, France]
    agency_id: -> agencies
  missions:
    mission_id: id
    name: {each: [Aurora, Borealis, Cirrus, Daybreak, Equinox, Farlight, Gossamer, Halyard, Ibis, Juniper]}
    launch_date: 2012-01-01..2025-05-01
    duration_days: 4..210
    destination: [Moon, low orbit, station]
    outcome: [success, aborted, partial]
  flew_on:
    rows: 28
    astronaut_id: -> astronauts
    mission_id: -> missions
    role: [commander, pilot, engineer, scientist]
    spacewalk_hours: 0..24
headings:
  budget_millions: [funding_millions, bdgt_m]
  launch_date: [launched_on, l_dt]
  duration_days: [length_days, dur_d]
  outcome: [result, outc]
  role: [crew position, pos]
questions: |
  How many astronauts are older than 45? => show(astronaut[age > 45], count(astronaut))
  Count the astronauts whose age exceeds 45. => show(astronaut[age > 45], count(astronaut))
  List the first and last names of astronauts from old to young. => show(astronaut, first_name, last_name, desc(age))
  Give every astronaut's first name and last name in descending order of age. => show(astronaut, first_name, last_name, desc(age))
  Which missions did Reiko Mizuno fly on? => show(mission[full_name == "Reiko Mizuno"])
  Show the missions with Reiko Mizuno in the crew. => show(mission[full_name == "Reiko Mizuno"])
  Who was the commander of Equinox? => show(astronaut[role == "commander", mission.name == "Equinox"])
  Find the astronaut who commanded the mission 'Equinox'. => show(astronaut[role == "commander", mission.name == "Equinox"])
  Show each astronaut's last name, country, and the country of their agency. => show(astronaut, last_name, astronaut.country, agency.country)
  Which astronauts come from a country other than their agency's? => show(astronaut[astronaut.country != agency.country])
  List astronauts whose own country differs from the country of their agency. => show(astronaut[astronaut.country != agency.country])
  How many astronauts work for agencies based in Chile? => show(astronaut[agency.country == "Chile"], count(astronaut))
  How many astronauts come from Chile? => show(astronaut[astronaut.country == "Chile"], count(astronaut))
  Which astronauts have never flown? => show(astronaut[not flew_on])
  Find the astronauts who were not on any mission. => show(astronaut[not flew_on])
  Give the name and launch date of the mission with the largest crew. => show(top(mission, count(astronaut)), mission.name, launch_date)
  Which mission carried the most astronauts? Return its name and when it lifted off. => show(top(mission, count(astronaut)), mission.name, launch_date)
  What are the last name and age of astronauts with at least two missions? => show(astronaut[count(mission) >= 2], last_name, age)
  For those who went on 2 or more missions, give surname and age. => show(astronaut[count(mission) >= 2], last_name, age)
  Who flew on both Aurora and Ibis? => show(astronaut[mission.name == "Aurora", also(mission.name == "Ibis")])
  Which astronauts were part of the Aurora mission as well as the Ibis mission? => show(astronaut[mission.name == "Aurora", also(mission.name == "Ibis")])
  What are the average and maximum duration of Moon missions? => show(mission[destination == "Moon"], mean(duration_days), max(duration_days))
  How long do lunar missions last on average, and at most? => show(mission[destination == "Moon"], mean(duration_days), max(duration_days))
  Find the total spacewalk hours for each agency. => show(flew_on, sum(spacewalk_hours), by(agency))
  Per agency, how much time was spent on spacewalks? => show(flew_on, sum(spacewalk_hours), by(agency))
  Return the names of agencies whose astronauts took part in an aborted mission. => show(agency[outcome == "aborted"], agency.name)
  Which agency has the smallest budget? Give its name and country. => show(bottom(agency, budget_millions), agency.name, agency.country)
  What are the name and country of the worst funded agency? => show(bottom(agency, budget_millions), agency.name, agency.country)
  List the missions launched after 2020 with their destinations and outcomes. => show(mission[launch_date > 2020], label, destination, outcome)
  What is the name of the agency of Dayo Afolabi? => show(agency[full_name == "Dayo Afolabi"], agency.name)
  Who is younger than Maren Holt? => show(astronaut[age < of(age, "Maren Holt")])
  Show astronauts whose age is below that of Maren Holt. => show(astronaut[age < of(age, "Maren Holt")])
  How many different astronauts have flown? => show(flew_on, count(flew_on.astronaut_id))
  Give the first names of the crew of the longest mission. => show(astronaut[top(mission, duration_days)], first_name)
  What are the first names of astronauts who flew on the mission with the greatest duration? => show(astronaut[top(mission, duration_days)], first_name)
  Show each destination and the number of missions sent there. => show(mission, count(mission), by(destination))
  How many missions went to each destination? => show(mission, count(mission), by(destination))
  Which outcome is the least common? => show(bottom(outcome, count(mission)))
  Who has served as pilot but never as commander? => show(astronaut[role == "pilot", not flew_on[role == "commander"]])
  Which missions had no scientist aboard? => show(mission[not flew_on[role == "scientist"]])
  List missions without anyone in the role of scientist. => show(mission[not flew_on[role == "scientist"]])
  List the different roles that Jonah Pike has held. => show(flew_on[full_name == "Jonah Pike"], role, distinct)
  Which two astronauts have logged the most spacewalk hours in total? => show(top(astronaut, sum(spacewalk_hours), 2))
  Give the ids of missions going to either the Moon or the station. => show(mission[destination in ["Moon", "station"]], mission.mission_id)
  What is the name of the most recently launched mission? => show(top(mission, launch_date), mission.name)
  Show the mission name, astronaut last name and role for crew assignments with more than 10 spacewalk hours. => show(flew_on[spacewalk_hours > 10], mission.name, last_name, role)
  Find agencies with fewer than 2 astronauts and show their budget. => show(agency[count(astronaut) < 2], label, budget_millions)
  Which missions lasted longer than average? => show(mission[duration_days > mean(duration_days)])
  What is the mean age of Boreal Space astronauts? => show(astronaut[agency.name == "Boreal Space"], mean(age))
  Which rocket launched Daybreak? => lacks("rocket")
  How many married astronauts are from Canada? => lacks("married")
  In what role did Selma Oduya fly on Cirrus? => show(flew_on[full_name == "Selma Oduya", mission.name == "Cirrus"], role)
  Give Selma Oduya's role in the Cirrus mission. => show(flew_on[full_name == "Selma Oduya", mission.name == "Cirrus"], role)
  How many successful missions were launched in 2019? => show(mission[outcome == "success", launch_date == 2019], count(mission))
  Count the missions with outcome success and a launch date in 2019. => show(mission[outcome == "success", launch_date == 2019], count(mission))
  Which astronauts have a last name starting with S? => show(astronaut[starts_with(last_name, "S")])
  Find astronauts whose surname begins with the letter 'S'. => show(astronaut[starts_with(last_name, "S")])
  Which country do most astronauts come from? => show(top(astronaut.country, count(astronaut)))
  What is the most common nationality of astronauts? => show(top(astronaut.country, count(astronaut)))
  Which agency employs the oldest astronaut? => show(agency[top(astronaut, age)])
