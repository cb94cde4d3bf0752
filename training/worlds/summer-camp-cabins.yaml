tables:
  cabin:
    cabin_id: id
    name: {each: [Birch Lodge, Eagle Nest, Fox Den, Pine Lodge, Heron House, Maple Hut, Owl Roost, Cedar Loft]}
    beds: 4..16
    year: 1965..2020
    type: [log, tent, brick]
  camper:
    camper_id: id
    name: {each: [Abby Roth, Milo Crane, Zara Penn, Theo Gault, Ivy Santos, Jonah Beck, Lily Okoro, Max Duval, Nora Kemp, Eli Varga, Ruby Shaw, Finn Alder, Cleo Park, Otis Reed, Sana Malik, Hugh Bell]}
    age: 7..16
    gender: [F, M]
    city: [Boston, Albany, Portland, Hartford]
    grade: 2..10
    height_cm: 115..185
    shirt_size: [S, M, L]
    allergy: [nuts, dairy, pollen, ""]
    can_swim: [1, 0]
    cabin_id: -> cabin
  activity:
    activity_id: id
    name: {each: [Archery, Canoeing, Pottery, Rock Climbing, Drama, Orienteering, Sailing, Wood Carving, Birdwatching]}
    type: [sport, craft, nature]
    cost: 5..80
    min_age: 7..13
  signup:
    rows: 30
    camper_id: -> camper
    activity_id: -> activity
    week: 1..6
    score: 1..10
headings:
  beds: [capacity, n_beds]
  city: [home town, cty]
  cost: [extra charge, fee_usd]
  score: [rating, scr]
  height_cm: [Height (cm), ht]
questions: |
  how many kids are at camp? => show(camper, count(camper))
  list the name, age and home town of each child => show(camper, name, age, city)
  what are the names of the girls older than 12? => show(camper[gender == "F", age > 12], name)
  show cabin names and number of beds, sorted by beds => show(cabin, name, beds, asc(beds))
  what different kinds of activities are offered? => show(activity.type)
  how many cabins are there of each type? => show(cabin, count(cabin), by(type))
  find the total and average sleeping capacity of the log cabins => show(cabin[type == "log"], sum(beds), mean(beds))
  which cabin houses the most children? give its name, type and how many live there => show(top(cabin, count(camper)), name, type, count(camper))
  find the names of cabins nobody sleeps in => show(cabin[not camper], name)
  which activity is the most popular? give its id and name => show(top(activity, count(signup)), activity_id, name)
  what are the names of activities that no one signed up for? => show(activity[not signup], name)
  find the ids of kids who don't take part in any activity => show(camper[not signup], camper_id)
  show each child's name and how many sign-ups they have => show(camper, name, count(signup))
  find the names and ages of campers with at least 3 signups => show(camper[count(signup) >= 3], name, age)
  who does both archery and drama? give the names => show(camper[activity.name == "Archery", also(activity.name == "Drama")], name)
  find the ids and names of kids enrolled in canoeing or sailing => show(camper[activity.name in ["Canoeing", "Sailing"]], camper_id, name)
  which children do a craft activity but no sport? list their names => show(camper[activity.type == "craft", not activity[type == "sport"]], name)
  what are the names of the activities Milo Crane is signed up for? => show(activity[camper.name == "Milo Crane"], name)
  how many campers stay in Fox Den? => show(camper[cabin.name == "Fox Den"], count(camper))
  find the name and height of the tallest boy => show(top(camper[gender == "M"], height_cm), name, height_cm)
  what are the names of kids shorter than the average? => show(camper[height_cm < mean(height_cm)], name)
  find the name and grade of the campers who have the minimum age => show(bottom(camper, age), name, grade)
  for each home town show the number of kids and their mean age => show(camper, count(camper), mean(age), by(city))
  which town sends the fewest campers? => show(bottom(city, count(camper)))
  which grades have two or more children in them? => show(grade[count(camper) >= 2])
  show the number of kids for each t-shirt size => show(camper, count(camper), by(shirt_size))
  find the names of children allergic to nuts or dairy => show(camper[allergy in ["nuts", "dairy"]], name)
  how many kids have no allergy listed? => show(camper[missing(allergy)], count(camper))
  list the names of non-swimmers along with their cabin's name => show(camper[not can_swim], name, cabin.name)
  which cabins have 'Lodge' in the name? show id, name and year => show(cabin[contains(name, "Lodge")], cabin_id, name, year)
  show the camper name, activity name and week for every enrolment => show(signup, camper.name, activity.name, week)
  what's the name and price of the most expensive activity? => show(top(activity, cost), name, cost)
  find the names of activities that cost more than some nature activity => show(activity[cost > min(cost, type == "nature")], name)
  for each activity give the name and the average score it got => show(activity, name, mean(score))
  which week has the most signups? show the week and the count => show(top(week, count(signup)), label, count(signup))
  how many different children signed up in week 2? => show(signup[week == 2], count(camper))
  find the cities that have both boys and girls at camp => show(city[gender == "M", also(gender == "F")])
  find the names of cabins with no boys => show(cabin[not camper[gender == "M"]], name)
  show each cabin's name with the youngest and oldest age in it => show(cabin, name, min(age), max(age))
  list activity names alphabetically => show(activity, name, asc(name))
  what are the name and type of the newest cabin? => show(top(cabin, year), name, type)
  who shares a cabin with Ivy Santos? give names and ages => show(camper[same(cabin, "Ivy Santos")], name, age)
  how many kids sleep in each type of cabin? => show(camper, count(camper), by(cabin.type))
  find the average age of the kids who do pottery => show(camper[activity.name == "Pottery"], mean(age))
  what are the names of campers from Boston or under 9? => show(camper[city == "Boston" or age < 9], name)
  give the names and costs of activities with more than 3 enrolments => show(activity[count(signup) > 3], name, cost)
  find the distinct home towns of the children in tents => show(city[cabin.type == "tent"])
  how many distinct allergies are recorded? => show(camper, count(allergy))
  which kid has the most signups? give name, gender and city => show(top(camper, count(signup)), name, gender, city)
  list the names of children who gave a score of 9 or higher => show(camper[score >= 9], name)
  what's the minimum age and the cost for rock climbing? => show(activity[name == "Rock Climbing"], min_age, cost)
  find the names of the cabins built between 1980 and 2000 => show(cabin[between(year, 1980, 2000)], name)
  which kind of activity gets the most signups? => show(top(activity.type, count(signup)))
  list names and heights of all kids by age descending => show(camper, name, height_cm, desc(age))
  count the activities that have no signup in week 1 => show(activity[not signup[week == 1]], count(activity))
  find the names of kids whose name ends with "n" => show(camper[ends_with(name, "n")], name)
  show the names of the 2 activities with the best mean rating => show(top(activity, mean(score), 2), name)
  who is the counselor of Eagle Nest? => lacks("counselor")
  find the name and weight of every girl from Albany => lacks("weight")
  how many kids signed up for horse riding? => lacks("horse riding")
