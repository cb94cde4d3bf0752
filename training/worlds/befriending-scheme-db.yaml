tables:
  volunteers:
    volunteer_id: id
    name: {each: [Tess Arlo, Bo Keller, Nia Frost, Sam Odu, Vera Hume, Kit Lacey, Ali Reza, Moira Penn]}
    age: 18..75
    language: [English, Polish, Urdu]
  skills:
    skill_id: id
    name: {each: [First aid, Driving, Cooking, Sign language, Bookkeeping]}
  competence:
    rows: 16
    volunteer_id: -> volunteers
    skill_id: -> skills
    level: [basic, advanced]
  pairings:
    rows: 20
    pairing_id: id
    mentor_volunteer_id: -> volunteers
    mentee_volunteer_id: -> volunteers
    started: 2022-01-01..2025-05-01
    num_meetings: 0..30
headings:
  language: [mother tongue, lang]
  level: [proficiency, lvl]
  num_meetings: [sessions held, n_mtg]
questions: |
  How many volunteers speak Polish? => show(volunteer[language == "Polish"], count(volunteer))
  Count the helpers whose language is polish. => show(volunteer[language == "Polish"], count(volunteer))
  Who mentors Bo Keller? => show(mentor_volunteer.of(pairing[mentee_volunteer("Bo Keller")]))
  Find the mentors in pairings where Bo Keller is the mentee. => show(mentor_volunteer.of(pairing[mentee_volunteer("Bo Keller")]))
  Give the names and ages of Nia Frost's mentees. => show(mentee_volunteer.of(pairing[mentor_volunteer("Nia Frost")]), volunteer.name, age)
  Whom does Nia Frost mentor? Show name and age. => show(mentee_volunteer.of(pairing[mentor_volunteer("Nia Frost")]), volunteer.name, age)
  Which volunteer is the mentor in the most pairings? => show(top(volunteer, count(~mentor_volunteer)))
  Who acts as mentor most often? => show(top(volunteer, count(~mentor_volunteer)))
  List volunteers who have never been a mentee. => show(volunteer[not ~mentee_volunteer])
  Who has not been mentored by anyone? => show(volunteer[not ~mentee_volunteer])
  Show mentor, mentee and start date of all pairings, oldest first. => show(pairing, mentor_volunteer, mentee_volunteer, started, asc(started))
  How many pairings have a mentor over 50 and a mentee under 30? => show(pairing[mentor_volunteer(volunteer[age > 50]), mentee_volunteer(volunteer[age < 30])], count(pairing))
  How many meetings has Sam Odu had as a mentor? => show(pairing[mentor_volunteer("Sam Odu")], sum(num_meetings))
  How many pairings has Sam Odu had as a mentor? => show(pairing[mentor_volunteer("Sam Odu")], count(pairing))
  What are the names of the skills of Vera Hume? => show(skill[volunteer.name == "Vera Hume"], skill.name)
  List the skill names that the volunteer Vera Hume has. => show(skill[volunteer.name == "Vera Hume"], skill.name)
  Find the volunteers with both driving and first aid. => show(volunteer[skill.name == "Driving", also(skill.name == "First aid")])
  Who has the skill "Driving" and also the skill "First aid"? => show(volunteer[skill.name == "Driving", also(skill.name == "First aid")])
  Which skills does no volunteer have? => show(skill[not volunteer])
  Show the skills nobody possesses. => show(skill[not volunteer])
  Which skill is held by most volunteers? Give its id and name. => show(top(skill, count(volunteer)), skill.skill_id, skill.name)
  Return id and name of the most common skill. => show(top(skill, count(volunteer)), skill.skill_id, skill.name)
  Show the names of volunteers having at least 2 skills. => show(volunteer[count(skill) >= 2], volunteer.name)
  Who has two skills or more? Give the names. => show(volunteer[count(skill) >= 2], volunteer.name)
  List the volunteer name and skill name wherever the level is advanced. => show(competence[level == "advanced"], volunteer.name, skill.name)
  For each language, give the average and maximum age. => show(volunteer, mean(age), max(age), by(language))
  What are the mean and the oldest age of volunteers by language? => show(volunteer, mean(age), max(age), by(language))
  How many different mentors are there? => show(pairing, count(mentor_volunteer))
  Count the distinct people who mentor. => show(pairing, count(mentor_volunteer))
  What is the language of the mentee in the pairing with the most meetings? => show(mentee_volunteer.of(top(pairing, num_meetings)), language)
  Which volunteers know cooking but not driving? => show(volunteer[skill.name == "Cooking", not skill[skill.name == "Driving"]])
  Name the volunteers in order from oldest to youngest. => show(volunteer, volunteer.name, desc(age))
  Give volunteer names sorted by descending age. => show(volunteer, volunteer.name, desc(age))
  What skills does the youngest volunteer have? => show(skill[bottom(volunteer, age)])
  Give the ids of pairings with fewer meetings than average. => show(pairing[num_meetings < mean(num_meetings)], pairing_id)
  Which pairings met less often than the mean? List their ids. => show(pairing[num_meetings < mean(num_meetings)], pairing_id)
  Which languages are spoken by more than 2 volunteers? => show(language[count(volunteer) > 2])
  Show languages with over two speakers. => show(language[count(volunteer) > 2])
  What is the average age of volunteers without any skill? => show(volunteer[not skill], mean(age))
  Who is older than Kit Lacey? => show(volunteer[age > of(age, "Kit Lacey")])
  Find volunteers with an age greater than Kit Lacey's. => show(volunteer[age > of(age, "Kit Lacey")])
  Count the pairings started in each year. => show(pairing, count(pairing), by(year(started)))
  How many pairings began per year? => show(pairing, count(pairing), by(year(started)))
  List the distinct languages of the volunteers who can do bookkeeping. => show(volunteer[skill.name == "Bookkeeping"], language, distinct)
  Which volunteers were a mentee exactly twice? => show(volunteer[count(~mentee_volunteer) == 2])
  Show the phone number of Ali Reza. => lacks("phone number")
  Which Urdu speakers are skilled in gardening? => lacks("gardening")
  Show each skill's name and the number of volunteers with it. => show(skill, skill.name, count(volunteer))
  How many people have each skill? List skill name and count. => show(skill, skill.name, count(volunteer))
  Who speaks Urdu or is under 25? => show(volunteer[language == "Urdu" or age < 25])
  List volunteers that either have language Urdu or an age below 25. => show(volunteer[language == "Urdu" or age < 25])
  Who has been a mentor as well as a mentee? => show(volunteer[~mentor_volunteer, ~mentee_volunteer])
  What is Moira Penn's age? => show(volunteer[volunteer.name == "Moira Penn"], age)
  How old is Moira Penn? => show(volunteer[volunteer.name == "Moira Penn"], age)
  When did the 3 pairings with the most meetings start? => show(top(pairing, num_meetings, 3), started)
  Return start dates of the top three pairings by number of meetings. => show(top(pairing, num_meetings, 3), started)
  Which volunteers have "er" in their name? => show(volunteer[contains(volunteer.name, "er")])
  How many pairings have between 5 and 10 meetings? => show(pairing[between(num_meetings, 5, 10)], count(pairing))
  Find the volunteers who have all the skills. => show(volunteer[every(skill)])
  How many skills are listed? => show(skill, count(skill))
