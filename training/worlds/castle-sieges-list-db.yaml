tables:
  castle:
    Castle_ID: id
    Name: {each: [Ravenhold, Stonemere, Highgarth, Wolf Keep, Dunvarra, Eagle Tower, Marsh Keep, Caer Lyn]}
    County: [Arden, Brackshire, Colmark]
    Year_Built: 1050..1300
    Num_Towers: 2..16
    Condition: [Ruined, Intact, Rebuilt]
  commander:
    Commander_ID: id
    Name: {each: [Hugh Marrel, Isolde Crane, Robert Vane, Edric Stowe, Maud Tressel, Guy Ferrand, Owen Pryce, Alaric Dunn, Joan Welles]}
    Allegiance: [Crown, Rebel, Mercenary]
    Rank: [Earl, Baron, Knight]
    Age: 20..68
  siege:
    Siege_ID: id
    Name: {each: [Winter Siege, Long Blockade, Lent Assault, Barons Revolt, Hunger Siege, Night Escalade, Great Leaguer, May Assault, Miners Siege, River Blockade, Last Stand, Harvest Siege, Fire Raid, Bishops War]}
    Castle_ID: -> castle
    Attacking_Commander_ID: -> commander
    Defending_Commander_ID: -> commander
    Year: 1310..1480
    Duration_Days: 2..300
    Casualties: 10..3000
    Outcome: [Captured, Repelled, Truce]
headings:
  Allegiance: [Side, alleg]
  Casualties: [Losses, cas]
  Outcome: [Result, outc]
  Num_Towers: [Tower Count, n_twr]
questions: |
  Give the total number of sieges. => show(siege, count(siege))
  How many sieges took place? => show(siege, count(siege))
  In which sieges was Hugh Marrel the attacker? => show(siege[attacking_commander("Hugh Marrel")])
  List sieges whose attacking commander is Hugh Marrel. => show(siege[attacking_commander("Hugh Marrel")])
  How many sieges did Isolde Crane defend? => show(siege[defending_commander("Isolde Crane")], count(siege))
  Count the sieges with Isolde Crane as defending commander. => show(siege[defending_commander("Isolde Crane")], count(siege))
  Show the name, attacking commander and defending commander of each siege. => show(siege, name, attacking_commander, defending_commander)
  For every siege, tell me its name, who attacked and who defended. => show(siege, name, attacking_commander, defending_commander)
  Which commander attacked most often? Give name and rank. => show(top(commander, count(~attacking_commander)), name, rank)
  Return the name and rank of the attacking commander of the most sieges. => show(top(commander, count(~attacking_commander)), name, rank)
  Which commanders never defended in a siege? => show(commander[not ~defending_commander])
  Find commanders who are not the defending commander of any siege. => show(commander[not ~defending_commander])
  Who has been both an attacker and a defender? => show(commander[~attacking_commander, ~defending_commander])
  List commanders that attacked in some siege and defended in some siege. => show(commander[~attacking_commander, ~defending_commander])
  Which castles were never besieged? => show(castle[not siege])
  Show the names of castles with no siege. => show(castle[not siege])
  Which siege lasted longest? => show(top(siege, duration_days))
  Return the siege with the greatest duration. => show(top(siege, duration_days))
  List castles that endured at least three sieges. => show(castle[count(siege) >= 3])
  Which castles were besieged 3 times or more? => show(castle[count(siege) >= 3])
  What are the average casualties for each outcome? => show(siege, mean(casualties), by(outcome))
  Show every outcome with its mean number of losses. => show(siege, mean(casualties), by(outcome))
  Give the name and year of the sieges of Ravenhold. => show(siege[castle.name == "Ravenhold"], name, year)
  For the castle Ravenhold, list each siege's name and year. => show(siege[castle.name == "Ravenhold"], name, year)
  How many towers does Stonemere have? => show(castle[name == "Stonemere"], num_towers)
  What is the tower count of castle "stonemere"? => show(castle[name == "Stonemere"], num_towers)
  Which sieges were led by a rebel attacker? => show(siege[attacking_commander(commander[allegiance == "Rebel"])])
  Show sieges whose attacking commander has Rebel allegiance. => show(siege[attacking_commander(commander[allegiance == "Rebel"])])
  List commanders by age, oldest first. => show(commander, desc(age))
  Arrange the commanders' names from old to young. => show(commander, desc(age))
  What are the siege name and castle name of the bloodiest siege? => show(top(siege, casualties), name, castle.name)
  For the siege with the most casualties, give its name and the castle's name. => show(top(siege, casualties), name, castle.name)
  Which castles have both a captured and a repelled outcome? => show(castle[outcome == "Captured", also(outcome == "Repelled")])
  Find castles where one siege ended as Captured and another as Repelled. => show(castle[outcome == "Captured", also(outcome == "Repelled")])
  Which county saw the most sieges? => show(top(county, count(siege)))
  In what county did the largest number of sieges occur? => show(top(county, count(siege)))
  Who defended during the Winter Siege? => show(defending_commander.of("Winter Siege"))
  What is the allegiance of the attacker in the Lent Assault? => show(attacking_commander.of("Lent Assault"), allegiance)
  Show the ruined castles built before 1200. => show(castle[condition == "Ruined", year_built < 1200])
  Count the commanders of each rank. => show(commander, count(commander), by(rank))
  What are the shortest and longest durations of sieges ending in a truce? => show(siege[outcome == "Truce"], min(duration_days), max(duration_days))
  Which castles have Keep in their name? => show(castle[contains(name, "Keep")])
  Who is younger than Robert Vane? => show(commander[age < of(age, "Robert Vane")])
  List the distinct outcomes of sieges in Arden county. => show(siege[county == "Arden"], outcome, distinct)
  Which commanders defended more than once? => show(commander[count(~defending_commander) > 1])
  How many different castles were besieged between 1350 and 1400? => show(siege[between(year, 1350, 1400)], count(castle))
  Which castles did Guy Ferrand attack? => show(castle[siege[attacking_commander("Guy Ferrand")]])
  Show the name and county of castles with more towers than average. => show(castle[num_towers > mean(num_towers)], name, county)
  Find castles that were besieged but never captured. => show(castle[siege, not siege[outcome == "Captured"]])
  Give the ids and ages of commanders who are earls or barons. => show(commander[rank in ["Earl", "Baron"]], commander_id, age)
  What were the total casualties at intact castles? => show(siege[condition == "Intact"], sum(casualties))
  Which allegiance is most common among knights? => show(top(allegiance[rank == "Knight"], count(commander)))
  Show the 2 earliest sieges with their name and outcome. => show(bottom(siege, year, 2), name, outcome)
  For each commander, list the name and the number of sieges attacked. => show(commander, name, count(~attacking_commander))
  What percentage of sieges were repelled? => show(siege, share(count(siege), outcome == "Repelled"))
  Which sieges lasted over 100 days or had over 2000 casualties? => show(siege[duration_days > 100 or casualties > 2000])
  List castle names and conditions in order of year built. => show(castle, name, condition, asc(year_built))
  How thick are the walls of Highgarth? => lacks("thick are the walls")
  In which sieges were cannons used? => lacks("cannons")
  Where was Owen Pryce born? => lacks("born")
