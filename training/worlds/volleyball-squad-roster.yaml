tables:
  t52:
    Name: {each: [Dario Kovac, Emil Strand, Bruno Teixeira, Marek Zielny, Anton Reiss, Luka Peric, Sven Aalto, Ivo Marin, Pablo Urrutia, Goran Vidic, Timo Lahti, Nico Baresi, Jan Holub, Felix Amon]}
    Shirt No.: 1..22
    Position: [Setter, Libero, Middle blocker, Outside hitter, Opposite]
    Date of birth: 1982-01-01..1996-12-31
    Height (cm): 178..211
    Weight (kg): 72..106
    Spike (cm): 315..365
    Caps: 3..210
    Club: [Mladost Split, VC Graz, Lube Ancona, Dynamo Brno, Tours Volley]
headings:
  Name: [Player, Athlete]
  Shirt No.: [Number, No.]
  Position: [Role, Pos.]
  Date of birth: [Born, DOB]
  Height (cm): [Stature (cm), Ht (cm)]
  Weight (kg): [Mass (kg), Wt (kg)]
  Spike (cm): [Spike reach (cm), Spk]
  Caps: [Appearances, Apps]
  Club: [Current club, Team]
questions: |
  who is the tallest player? => show(top(t52, height_cm))
  who's the youngest on the team? => show(top(t52, date_of_birth))
  who is listed after anton reiss? => show(after("Anton Reiss"))
  which player is right above ivo marin? => show(before("Ivo Marin"))
  who is the first name on the roster? => show(first(t52))
  how many setters are there? => show(t52[position == "Setter"], count(t52))
  who wears number 11? => show(t52[shirt_no == 11])
  who is the only libero? => show(t52[position == "Libero"])
  who is the same height as luka peric? => show(t52[same(height_cm, "Luka Peric")])
  who weighs more, sven aalto or jan holub? => show(top(t52[name in ["Sven Aalto", "Jan Holub"]], weight_kg))
  how much taller is dario kovac than timo lahti? => show(t52, excess(sum(height_cm), name == "Dario Kovac", name == "Timo Lahti"))
  how many players are at least 200 cm tall? => show(t52[height_cm >= "200 cm"], count(t52))
  which club has the most players in the squad? => show(top(club, count(t52)))
  other than emil strand, who plays for vc graz? => show(t52[name != "Emil Strand", club == "VC Graz"])
  how many members were born before 1988? => show(t52[date_of_birth < 1988], count(t52))
  what position does goran vidic play? => show(t52[name == "Goran Vidic"], position)
  who has made the most appearances? => show(top(t52, caps))
  what's the difference in caps between nico baresi and felix amon? => show(t52, gap(sum(caps), name == "Nico Baresi", name == "Felix Amon"))
  who is the last outside hitter listed? => show(last(t52[position == "Outside hitter"]))
  who is older, marek zielny or pablo urrutia? => show(bottom(t52[name in ["Marek Zielny", "Pablo Urrutia"]], date_of_birth))
  how many people are on the team? => show(t52, count(t52))
  who has the highest spike? => show(top(t52, spike_cm))
  when was bruno teixeira born? => show(t52[name == "Bruno Teixeira"], date_of_birth)
  who are jan holub's club teammates? => show(t52[same(club, "Jan Holub")])
  how many more middle blockers are there than opposites? => show(t52, excess(count(t52), position == "Middle blocker", position == "Opposite"))
  which athlete is the lightest? => show(bottom(t52, weight_kg))
  how many men are shorter than anton reiss? => show(t52[height_cm < of(height_cm, "Anton Reiss")], count(t52))
  what number is on ivo marin's shirt? => show(t52[name == "Ivo Marin"], shirt_no)
  what club does the last player on the list play for? => show(last(t52), club)
  name a player born in 1991 => show(t52[date_of_birth == 1991])
  how many caps do the dynamo brno players have between them? => show(t52[club == "Dynamo Brno"], sum(caps))
  which position has the fewest players? => show(bottom(position, count(t52)))
  who is the next tallest after the tallest player? => show(bottom(top(t52, height_cm, 2), height_cm))
  does felix amon weigh over 90 kg? => whether(t52[name == "Felix Amon", weight_kg > "90 kg"])
  what is the team's average height? => show(t52, mean(height_cm))
  who's the first player listed with more than 100 caps? => show(first(t52[caps > 100]))
  how many don't play for tours volley? => show(t52[club != "Tours Volley"], count(t52))
  how tall is the oldest player? => show(bottom(t52, date_of_birth), height_cm)
  what's the weight difference between the heaviest and lightest players? => show(t52, max(weight_kg) - min(weight_kg))
  who besides luka peric has a spike above 350? => show(t52[name != "Luka Peric", spike_cm > 350])
  how many clubs are represented? => show(t52, count(club))
  is sven aalto younger than timo lahti? => whether(t52[name == "Sven Aalto", date_of_birth > of(date_of_birth, "Timo Lahti")])
  how many players have a birthday in july? => show(t52[date_of_birth == "july"], count(t52))
  who has the lowest jersey number? => show(bottom(t52, shirt_no))
  how many players are left-handed? => lacks("left-handed")
  what is dario kovac's hometown? => lacks("hometown")
