tables:
  bow_type:
    bow_code: id BW-
    bow_description: {each: [Recurve, Compound, Longbow, Barebow]}
  archer:
    archer_id: id
    archer_name: {each: [Tam Yewdall, Orla Finn, Hugh Nock, Priya Sen, Dag Moen, Lise Aubert, Cal Reeve, Bea Stott]}
    archer_town: [Ludlow, Hexham, Totnes]
    archer_age: 12..72
    draw_weight: 18..60
    bow_code: -> bow_type
  shoot:
    shoot_id: id
    shoot_name: {each: [Frost Shoot, County Open, May Clout, Silver Arrow, Club Championship]}
    shoot_town: [Ludlow, Hexham, Totnes]
    setting: [indoor, outdoor]
    num_targets: 4..40
  scorecard:
    rows: 28
    scorecard_id: id
    archer_id: -> archer
    shoot_id: -> shoot
    score: 200..700
    golds: 0..45
headings:
  score: [total points, pts]
  draw_weight: [poundage, dw]
questions: |
  Which archers are from Hexham? => show(archer[archer_town == "Hexham"])
  List archers whose town is HEXHAM. => show(archer[archer_town == "Hexham"])
  Which archers competed at a shoot held in Hexham? => show(archer[shoot_town == "Hexham"])
  Find archers with a scorecard from a shoot in the town of Hexham. => show(archer[shoot_town == "Hexham"])
  Give each archer's name, age and bow description. => show(archer, archer_name, archer_age, bow_description)
  For all archers, I would like the name, the age and description of the bow type. => show(archer, archer_name, archer_age, bow_description)
  Which bow type is used by the most archers? Show code and description. => show(top(bow_type, count(archer)), bow_type.bow_code, bow_description)
  Return the code and the description of the most popular bow type. => show(top(bow_type, count(archer)), bow_type.bow_code, bow_description)
  Describe the bow types that no archer uses. => show(bow_type[not archer], bow_description)
  How many archers shoot a longbow? => show(archer[bow_description == "Longbow"], count(archer))
  Count the archers whose bow description is "Longbow". => show(archer[bow_description == "Longbow"], count(archer))
  Which shoots had compound archers? => show(shoot[bow_description == "Compound"])
  Which shoots had no barebow archer? => show(shoot[not archer[bow_description == "Barebow"]])
  Who has shot both indoors and outdoors? => show(archer[setting == "indoor", also(setting == "outdoor")])
  Find archers who took part in an indoor shoot and in an outdoor shoot. => show(archer[setting == "indoor", also(setting == "outdoor")])
  Who was at the County Open but missed the Silver Arrow? => show(archer[shoot_name == "County Open", not shoot[shoot_name == "Silver Arrow"]])
  Show the archer name and shoot name for the highest score. => show(top(scorecard, score), archer_name, shoot_name)
  Who made the top score and at which shoot? Give both names. => show(top(scorecard, score), archer_name, shoot_name)
  What are the average score and total golds of each archer? => show(scorecard, mean(score), sum(golds), by(archer))
  By archer, compute the mean score and the sum of golds. => show(scorecard, mean(score), sum(golds), by(archer))
  Which archers average more than 500? => show(archer[mean(score) > 500])
  Find the name and town of archers with at least 4 scorecards. => show(archer[count(scorecard) >= 4], archer_name, archer_town)
  Which archers handed in four or more scorecards? Name and town. => show(archer[count(scorecard) >= 4], archer_name, archer_town)
  How many archers have no scorecard? => show(archer[not scorecard], count(archer))
  How many targets are there at the May Clout? => show(shoot[shoot_name == "May Clout"], num_targets)
  What is the number of targets of the shoot may clout? => show(shoot[shoot_name == "May Clout"], num_targets)
  How many scorecards are there for the May Clout? => show(scorecard[shoot_name == "May Clout"], count(scorecard))
  Which shoot has the fewest targets? => show(bottom(shoot, num_targets))
  Which shoot has the fewest scorecards? Give its name and setting. => show(bottom(shoot, count(scorecard)), shoot_name, setting)
  List names and draw weights of archers from young to old. => show(archer, archer_name, draw_weight, asc(archer_age))
  Show archer name and draw weight by increasing age. => show(archer, archer_name, draw_weight, asc(archer_age))
  Who has a higher draw weight than Orla Finn? => show(archer[draw_weight > of(draw_weight, "Orla Finn")])
  Which archers are older than all archers from Totnes? => show(archer[archer_age > max(archer_age, archer_town == "Totnes")])
  Find archers whose age exceeds that of the oldest archer from Totnes. => show(archer[archer_age > max(archer_age, archer_town == "Totnes")])
  What scores did the oldest archer get? => show(scorecard[top(archer, archer_age)], score)
  Give ids of scorecards with more golds than average. => show(scorecard[golds > mean(golds)], scorecard_id)
  Which scorecard ids have an above-average number of golds? => show(scorecard[golds > mean(golds)], scorecard_id)
  What are the distinct towns of outdoor shoots? => show(shoot[setting == "outdoor"], shoot_town, distinct)
  In which different towns are outdoor shoots held? => show(shoot[setting == "outdoor"], shoot_town, distinct)
  Which town has the most archers? => show(top(archer_town, count(archer)))
  Which towns host more than one shoot? => show(shoot_town[count(shoot) > 1])
  For each bow description, what is the maximum score? => show(scorecard, max(score), by(bow_description))
  Show the best score per bow description. => show(scorecard, max(score), by(bow_description))
  Count the different archers who scored over 600. => show(scorecard[score > 600], count(archer))
  List archer name, score and golds at the Frost Shoot, highest score first. => show(scorecard[shoot_name == "Frost Shoot"], archer_name, score, golds, desc(score))
  Which archers are under 18 or over 65? => show(archer[archer_age < 18 or archer_age > 65])
  Name archers who are either younger than 18 or older than 65. => show(archer[archer_age < 18 or archer_age > 65])
  Which shoots have "Open" in their name? => show(shoot[contains(shoot_name, "Open")])
  What are the least, greatest and mean draw weight of recurve archers? => show(archer[bow_description == "Recurve"], min(draw_weight), max(draw_weight), mean(draw_weight))
  Who judged the Club Championship? => lacks("judged")
  List the name and arrow brand of archers from Ludlow. => lacks("arrow brand")
  Which three archers hit the most golds in total? => show(top(archer, sum(golds), 3))
  Give the top 3 archers by summed golds. => show(top(archer, sum(golds), 3))
  Show each shoot's id, name and number of scorecards. => show(shoot, shoot.shoot_id, shoot_name, count(scorecard))
  How many scorecards have a score between 400 and 550? => show(scorecard[between(score, 400, 550)], count(scorecard))
  Which archers took part in every shoot? => show(archer[every(shoot)])
  What is the average age of archers not from Ludlow? => show(archer[archer_town != "Ludlow"], mean(archer_age))
  Total the targets for each setting. => show(shoot, sum(num_targets), by(setting))
  Who has never scored below 300? => show(archer[not scorecard[score < 300]])
  Which town is Dag Moen from? => show(archer[archer_name == "Dag Moen"], archer_town)
