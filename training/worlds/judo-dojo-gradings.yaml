tables:
  dojo:
    dojo_id: id
    dojo_name: {each: [Kita Kwai, Willow Hall, Iron Crane, Eastside Budo, Three Pines]}
    dojo_city: [Lyon, Ghent, Basel]
    monthly_fee: 20..75
    number_of_mats: 10..80
  judoka:
    judoka_id: id J-
    judoka_name: {each: [Yann Perrot, Mika Sole, Hana Brug, Luc Favre, Ines Roth, Karim Adel, Sofie Maes, Teo Blanc, Noa Weil, Emil Graf]}
    gender: [M, F]
    weight_kg: 48..110
    date_of_birth: 1975-01-01..2009-12-31
    dojo_id: -> dojo
    mentor_id: -> judoka ?
  belts:
    belt_code: id B-
    belt_colour: {each: [yellow, orange, green, brown, black]}
    min_months: 3..36
  gradings:
    rows: 26
    grading_id: id
    judoka_id: -> judoka
    belt_code: -> belts
    grading_date: 2021-01-01..2025-06-01
    score: 35..100
    outcome: [passed, failed, deferred]
headings:
  monthly_fee: [subscription, fee_pm]
  score: [mark, scr]
  outcome: [result, res]
questions: |
  What are the names and weights of female judokas, heaviest first? => show(judoka[gender == "F"], judoka_name, weight_kg, desc(weight_kg))
  List judoka name and weight for gender F in descending order of weight. => show(judoka[gender == "F"], judoka_name, weight_kg, desc(weight_kg))
  List the judokas from the oldest to the youngest. => show(judoka, asc(date_of_birth))
  Order judoka names by date of birth, ascending. => show(judoka, asc(date_of_birth))
  Who is the mentor of Mika Sole? => show(mentor.of("Mika Sole"))
  Find the judoka who mentors Mika Sole. => show(mentor.of("Mika Sole"))
  Who is mentored by Luc Favre? => show(judoka[mentor("Luc Favre")])
  List judokas whose mentor is Luc Favre. => show(judoka[mentor("Luc Favre")])
  Which judoka mentors the most people? => show(top(judoka, count(~mentor)))
  How many judokas have no mentor? => show(judoka[not mentor], count(judoka))
  Which judokas are not mentoring anyone? => show(judoka[not ~mentor])
  Show each judoka's name and their mentor. => show(judoka, judoka_name, mentor)
  Give the name, city and number of judokas of each dojo. => show(dojo, dojo_name, dojo_city, count(judoka))
  For all dojos, what is the name, the city, and how many judokas train there? => show(dojo, dojo_name, dojo_city, count(judoka))
  Which dojo has the most mats? => show(top(dojo, number_of_mats))
  Return the dojo with the highest number of mats. => show(top(dojo, number_of_mats))
  What is the monthly fee of the dojo with the most judokas? => show(top(dojo, count(judoka)), monthly_fee)
  Who trains at the cheapest dojo? => show(judoka[bottom(dojo, monthly_fee)])
  Name the judokas of the dojo whose monthly fee is lowest. => show(judoka[bottom(dojo, monthly_fee)])
  Find the dojos where nobody weighs over 90 kg. => show(dojo[not judoka[weight_kg > "90 kg"]])
  Which judokas have passed a black belt grading? => show(judoka[outcome == "passed", belt_colour == "black"])
  Show those judokas with outcome passed for belt colour black. => show(judoka[outcome == "passed", belt_colour == "black"])
  Who has never failed a grading? => show(judoka[not grading[outcome == "failed"]])
  List judokas that have no grading with the outcome "failed". => show(judoka[not grading[outcome == "failed"]])
  Which judokas have both passed and failed gradings? => show(judoka[outcome == "passed", also(outcome == "failed")])
  Show the judoka name, belt colour and score of every grading in 2023. => show(grading[grading_date == 2023], judoka_name, belt_colour, score)
  For 2023 gradings, I want the name of the judoka, colour of the belt and the score. => show(grading[grading_date == 2023], judoka_name, belt_colour, score)
  For each belt colour, find the minimum and maximum score. => show(grading, min(score), max(score), by(belt_colour))
  What are the worst and best marks per belt colour? => show(grading, min(score), max(score), by(belt_colour))
  Give the code and colour of the belt with the fewest gradings. => show(bottom(belt, count(grading)), belt.belt_code, belt_colour)
  How many gradings were taken by judokas from dojos in Ghent? => show(grading[dojo_city == "Ghent"], count(grading))
  Count gradings where the dojo city is ghent. => show(grading[dojo_city == "Ghent"], count(grading))
  Return ids and names of judokas graded more than 3 times. => show(judoka[count(grading) > 3], judoka.judoka_id, judoka_name)
  Which judokas have over 3 gradings? Show judoka id and judoka name. => show(judoka[count(grading) > 3], judoka.judoka_id, judoka_name)
  Find the ids and dates of gradings scoring below the average. => show(grading[score < mean(score)], grading_id, grading_date)
  Which men are lighter than the heaviest woman? => show(judoka[gender == "M", weight_kg < max(weight_kg, gender == "F")])
  What is the most frequent outcome of gradings? => show(top(outcome, count(grading)))
  Which grading result occurs most? => show(top(outcome, count(grading)))
  List the distinct cities of dojos charging between 30 and 60 a month. => show(dojo[between(monthly_fee, 30, 60)], dojo_city, distinct)
  What is the average weight for each gender? => show(judoka, mean(weight_kg), by(gender))
  How much do judokas of each sex weigh on average? => show(judoka, mean(weight_kg), by(gender))
  Which dojo has the highest average grading score? => show(top(dojo, mean(score)))
  Count the different judokas who had a deferred grading. => show(grading[outcome == "deferred"], count(judoka))
  Show colours of belts that need at least 12 months. => show(belt[min_months >= 12], belt_colour)
  Which belt colours have min months of 12 or more? => show(belt[min_months >= 12], belt_colour)
  What are the name and birth date of the youngest judoka at Iron Crane? => show(top(judoka[dojo_name == "Iron Crane"], date_of_birth), judoka_name, date_of_birth)
  At the dojo Iron Crane, who was born last? Give name and date of birth. => show(top(judoka[dojo_name == "Iron Crane"], date_of_birth), judoka_name, date_of_birth)
  Which cities have at least two dojos, and how many are there? => show(dojo_city[count(dojo) >= 2], label, count(dojo))
  How many mats do the dojos outside Lyon have in total? => show(dojo[dojo_city != "Lyon"], sum(number_of_mats))
  Who examined Hana Brug's gradings? => lacks("examined")
  Give the name and height of every male judoka. => lacks("height")
  Which dojos have the word Hall in their name? => show(dojo[contains(dojo_name, "Hall")])
  Show the 2 top scoring gradings' dates and outcomes. => show(top(grading, score, 2), grading_date, outcome)
  How many judokas were born before 1990 or weigh under 60? => show(judoka[date_of_birth < 1990 or weight_kg < 60], count(judoka))
  Count those judokas with date of birth earlier than 1990 or with weight below 60. => show(judoka[date_of_birth < 1990 or weight_kg < 60], count(judoka))
  List the belt colours for which nobody has been graded. => show(belt[not grading], belt_colour)
  When did Emil Graf last take a grading? => show(grading[judoka_name == "Emil Graf"], max(grading_date))
  What percentage of gradings were passed? => show(grading, share(count(grading), outcome == "passed"))
  What does the mentor of Teo Blanc weigh? => show(mentor.of("Teo Blanc"), weight_kg)
  Find the judokas with at least two mentees. => show(judoka[count(~mentor) >= 2])
