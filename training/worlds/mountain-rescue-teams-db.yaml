tables:
  teams:
    team_id: id
    name: {each: [Glen Orrin, Black Fell, Cairn Valley, West Ridge, Scar Foot]}
    base_town: [Keswick, Aviemore, Bangor]
    number_of_vehicles: 1..6
  rescuers:
    rescuer_id: id RS-
    name: {each: [Isla Brodie, Tom Garside, Meg Pardoe, Huw Bevan, Kit Noble, Ana Ruiz, Rab Lennox, Jo Whitlow, Sam Achebe, Liv Strand, Ned Carrow, Una Keel]}
    team_id: -> teams
    mentor_id: -> rescuers ?
    age: 20..66
    skill: [medic, climber, dog handler, navigator]
  callout:
    rows: 18
    callout_id: id
    callout_date: 2023-01-01..2025-06-10
    cause: [fall, lost walker, avalanche, hypothermia]
    altitude_m: 200..1300
    num_casualties: 1..5
  took_part:
    rows: 40
    rescuer_id: -> rescuers
    callout_id: -> callout
    hours: 1..14
headings:
  base_town: [home town, base]
  number_of_vehicles: [fleet size, n_veh]
  skill: [speciality, skl]
  cause: [incident type, cse]
  altitude_m: [height (m), alt]
questions: |
  What is the number of rescuers under 30? => show(rescuer[age < 30], count(rescuer))
  How many rescuers are younger than 30? => show(rescuer[age < 30], count(rescuer))
  Who is the mentor of Kit Noble? => show(mentor.of("Kit Noble"))
  Find the rescuer who mentors Kit Noble. => show(mentor.of("Kit Noble"))
  Whom does Isla Brodie mentor? => show(rescuer[mentor("Isla Brodie")])
  List the rescuers whose mentor is Isla Brodie. => show(rescuer[mentor("Isla Brodie")])
  Who has the most mentees? Give the name and age. => show(top(rescuer, count(~mentor)), rescuer.name, age)
  Return the name and age of the rescuer mentoring the largest number of others. => show(top(rescuer, count(~mentor)), rescuer.name, age)
  Which rescuers mentor nobody? => show(rescuer[not ~mentor])
  Show rescuers who are not anyone's mentor. => show(rescuer[not ~mentor])
  Which rescuers have no mentor? => show(rescuer[not mentor])
  Find those without a mentor assigned. => show(rescuer[not mentor])
  Which rescuers are mentored by a medic? => show(rescuer[mentor(rescuer[skill == "medic"])])
  List rescuers whose mentor has the skill 'medic'. => show(rescuer[mentor(rescuer[skill == "medic"])])
  Who mentors at least two people? => show(rescuer[count(~mentor) >= 2])
  Show every rescuer's name with the name of the team. => show(rescuer, rescuer.name, team.name)
  Give the names of the rescuers and of the teams they belong to. => show(rescuer, rescuer.name, team.name)
  Which team has the most vehicles? => show(top(team, number_of_vehicles))
  Find the team with the biggest number of vehicles. => show(top(team, number_of_vehicles))
  Which team has the most members? Give its name and base town. => show(top(team, count(rescuer)), team.name, base_town)
  What are the name and base of the team with the most rescuers? => show(top(team, count(rescuer)), team.name, base_town)
  How many casualties were caused by avalanches? => show(callout[cause == "avalanche"], sum(num_casualties))
  Total the casualties of avalanche callouts. => show(callout[cause == "avalanche"], sum(num_casualties))
  How many avalanche callouts were there? => show(callout[cause == "avalanche"], count(callout))
  List the dates and causes of callouts that Huw Bevan took part in. => show(callout[rescuer.name == "Huw Bevan"], callout_date, cause)
  For the callouts attended by Huw Bevan, show date and cause. => show(callout[rescuer.name == "Huw Bevan"], callout_date, cause)
  Who has never been on a callout? => show(rescuer[not took_part])
  Return the rescuers that took part in no callouts. => show(rescuer[not took_part])
  Which rescuers attended both a fall and a hypothermia callout? => show(rescuer[cause == "fall", also(cause == "hypothermia")])
  Who has been out to a fall and also to a case of hypothermia? => show(rescuer[cause == "fall", also(cause == "hypothermia")])
  Find the total hours put in by each team. => show(took_part, sum(hours), by(team))
  Per team, how many hours were spent on callouts? => show(took_part, sum(hours), by(team))
  Give the id and date of callouts with more than 3 rescuers. => show(callout[count(rescuer) > 3], callout.callout_id, callout_date)
  Which callouts involved over three rescuers? List id and date. => show(callout[count(rescuer) > 3], callout.callout_id, callout_date)
  What are the names of the rescuers on the highest callout? => show(rescuer[top(callout, altitude_m)], rescuer.name)
  Name the people who attended the callout at the greatest altitude. => show(rescuer[top(callout, altitude_m)], rescuer.name)
  Which teams have no dog handler? => show(team[not rescuer[skill == "dog handler"]])
  Show teams in which nobody is a dog handler. => show(team[not rescuer[skill == "dog handler"]])
  What are the youngest and oldest ages for each skill? => show(rescuer, min(age), max(age), by(skill))
  List the causes with their number of callouts, from most to least frequent. => show(callout, count(callout), by(cause), desc(count(callout)))
  Count callouts per cause and sort by that count descending. => show(callout, count(callout), by(cause), desc(count(callout)))
  Which rescuers are older than the youngest navigator? => show(rescuer[age > min(age, skill == "navigator")])
  How many callouts were attended by teams based in Keswick? => show(callout[base_town == "Keswick"], count(callout))
  What distinct skills does the Black Fell team have? => show(rescuer[team.name == "Black Fell"], skill, distinct)
  List the different skills among rescuers of Black Fell. => show(rescuer[team.name == "Black Fell"], skill, distinct)
  Who are the top 3 rescuers by total hours? => show(top(rescuer, sum(hours), 3))
  Who are Meg Pardoe's teammates? => show(rescuer[same(team, "Meg Pardoe")])
  What is the average altitude of callouts in 2024? => show(callout[callout_date == 2024], mean(altitude_m))
  At what mean height did the 2024 callouts occur? => show(callout[callout_date == 2024], mean(altitude_m))
  Show the names of climbers or medics in alphabetical order. => show(rescuer[skill in ["climber", "medic"]], rescuer.name, asc(rescuer.name))
  Which teams have an average age below 40? => show(team[mean(age) < 40])
  What was the cause of the latest callout? => show(top(callout, callout_date), cause)
  Give the cause for the callout with the most recent date. => show(top(callout, callout_date), cause)
  Count the callouts and the number of different causes. => show(callout, count(callout), count(cause))
  Show each rescuer with his or her mentor. => show(rescuer, label, mentor)
  In which town is Una Keel's team based? => show(team[rescuer.name == "Una Keel"], base_town)
  What was the weather during each callout? => lacks("weather")
  Which female rescuers are climbers? => lacks("female")
  How old is Ned Carrow and what is his skill? => show(rescuer[rescuer.name == "Ned Carrow"], age, skill)
  Return age and skill of the rescuer named Ned Carrow. => show(rescuer[rescuer.name == "Ned Carrow"], age, skill)
