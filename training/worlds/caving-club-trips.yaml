tables:
  Ref_Grades:
    Grade_Code: id GR-
    Grade_Description: {each: [Easy, Moderate, Difficult, Severe]}
  Caves:
    Cave_ID: id
    Cave_Name: {each: [Goblin Pot, Rook Swallet, Long Drip, Miller Hole, Echo Rift, Black Sump, Fox Cavern, Wether Pot]}
    County: [Somerset, Yorkshire, Powys]
    Depth_m: 15..280
    Length_m: 200..9000
    Number_of_Entrances: 1..5
    Grade_Code: -> Ref_Grades
  Caver:
    Caver_ID: id
    Caver_Name: {each: [Una Pell, Rob Garrick, Isla Thorne, Dev Mistry, Carys Bowe, Tom Ashgill, Lena Voigt, Max Orrin, Jo Sandle]}
    Age: 18..70
    Hometown: [Bristol, Leeds, Cardiff]
    Insured: [Y, N]
  Trips:
    rows: 16
    Trip_ID: id
    Cave_ID: -> Caves
    Trip_Date: 2022-01-01..2025-06-01
    Purpose: [Survey, Training, Digging, Photography]
    Hours_Underground: 1..14
  Goes_On:
    rows: 30
    Caver_ID: -> Caver
    Trip_ID: -> Trips
headings:
  Purpose: [Trip Aim, purp]
  Hometown: [Home City, town]
  County: [Area, cnty]
questions: |
  Return the name, depth and length of every cave in Powys. => show(cave[county == "Powys"], cave_name, depth_m, length_m)
  For the county Powys, what are the caves' names, depths and lengths? => show(cave[county == "Powys"], cave_name, depth_m, length_m)
  Show each cave's name together with its grade description. => show(cave, cave_name, grade_description)
  I need cave names and the description of the grade of each one. => show(cave, cave_name, grade_description)
  How many caves are graded severe? => show(cave[grade_description == "Severe"], count(cave))
  Count caves with grade description 'Severe'. => show(cave[grade_description == "Severe"], count(cave))
  Which grade has the most caves? Give its code and description. => show(top(grade, count(cave)), grade.grade_code, grade_description)
  What are the code and description of the commonest grade among caves? => show(top(grade, count(cave)), grade.grade_code, grade_description)
  Give descriptions of the grades not used by any cave. => show(grade[not cave], grade_description)
  How many entrances does Rook Swallet have? => show(cave[cave_name == "Rook Swallet"], number_of_entrances)
  Tell me the number of entrances of the cave named rook swallet. => show(cave[cave_name == "Rook Swallet"], number_of_entrances)
  How many trips went to Rook Swallet? => show(trip[cave_name == "Rook Swallet"], count(trip))
  Which caves have more than 2 entrances? => show(cave[number_of_entrances > 2])
  Which caves have had more than 2 trips? => show(cave[count(trip) > 2])
  Find caves visited more than twice. => show(cave[count(trip) > 2])
  Who has never gone on a trip? => show(caver[not trip])
  Name the cavers that do not have any trip. => show(caver[not trip])
  Find the name and age of the caver who went on the most trips. => show(top(caver, count(trip)), caver_name, age)
  Which caver has been on trips most often, and how old are they? Give name and age. => show(top(caver, count(trip)), caver_name, age)
  Which cavers have been down Echo Rift? => show(caver[cave_name == "Echo Rift"])
  List cavers who took part in a trip to the Echo Rift cave. => show(caver[cave_name == "Echo Rift"])
  What caves has Una Pell visited? => show(cave[caver_name == "Una Pell"])
  Show the hometowns, without repeats, of cavers who went to a difficult cave. => show(caver[grade_description == "Difficult"], hometown, distinct)
  Who has been on both a survey trip and a digging trip? => show(caver[purpose == "Survey", also(purpose == "Digging")])
  Find the cavers with trips of purpose Survey as well as of purpose Digging. => show(caver[purpose == "Survey", also(purpose == "Digging")])
  Which caves were used for training but never for photography? => show(cave[purpose == "Training", not trip[purpose == "Photography"]])
  Give caves that have a Training trip and no Photography trip. => show(cave[purpose == "Training", not trip[purpose == "Photography"]])
  For each purpose, what are the total and the average hours underground? => show(trip, sum(hours_underground), mean(hours_underground), by(purpose))
  Sum and mean of hours underground, by trip purpose. => show(trip, sum(hours_underground), mean(hours_underground), by(purpose))
  List the caves from shallowest to deepest. => show(cave, asc(depth_m))
  Sort the cave names by ascending depth. => show(cave, asc(depth_m))
  What is the county of the longest cave? => show(top(cave, length_m), county)
  Give the dates and purposes of trips to the deepest cave. => show(trip[top(cave, depth_m)], trip_date, purpose)
  Which caves are deeper than Long Drip? => show(cave[depth_m > of(depth_m, "Long Drip")])
  Find caves that are longer than all caves in Somerset. => show(cave[length_m > max(length_m, county == "Somerset")])
  Which caves exceed the maximum length of Somerset caves? => show(cave[length_m > max(length_m, county == "Somerset")])
  How many different counties are the caves in? => show(cave, count(county))
  How many cavers have gone on at least one trip? => show(caver[trip], count(caver))
  Show each trip's id, date and number of cavers. => show(trip, trip.trip_id, trip_date, count(caver))
  Which counties have exactly 2 caves? => show(county[count(cave) == 2])
  Return each county where the number of caves is 2. => show(county[count(cave) == 2])
  List name and hometown of uninsured cavers in alphabetical order of name. => show(caver[not insured], caver_name, hometown, asc(caver_name))
  Which caves have a name ending in "Pot"? => show(cave[ends_with(cave_name, "Pot")])
  Count the cavers who come from Leeds or are over 60. => show(caver[hometown == "Leeds" or age > 60], count(caver))
  How many cavers either have hometown Leeds or an age above 60? => show(caver[hometown == "Leeds" or age > 60], count(caver))
  Show the trip purposes and how often each occurs, most frequent first. => show(trip, count(trip), by(purpose), desc(count(trip)))
  What was the cave name and date of the most recent trip? => show(top(trip, trip_date), cave_name, trip_date)
  For the latest trip, give the name of the cave and the date. => show(top(trip, trip_date), cave_name, trip_date)
  Which hometown has the fewest cavers? => show(bottom(hometown, count(caver)))
  How many caves had no trip in 2024? => show(cave[not trip[trip_date == 2024]], count(cave))
  Give the ids of trips lasting between 4 and 8 hours. => show(trip[between(hours_underground, 4, 8)], trip.trip_id)
  Who discovered Goblin Pot? => lacks("discovered")
  Show the name and rope length of each trip's caver. => lacks("rope length")
  What is the average age of insured cavers from Cardiff? => show(caver[insured, hometown == "Cardiff"], mean(age))
  What is the greatest depth in each county? => show(cave, max(depth_m), by(county))
  Which Yorkshire caves flood in winter? => lacks("flood in winter")
  Which cavers share a hometown with Dev Mistry? => show(caver[same(hometown, "Dev Mistry")])
  Give the names and ages of the 3 youngest cavers. => show(bottom(caver, age, 3), caver_name, age)
  What is the total number of entrances of Yorkshire caves? => show(cave[county == "Yorkshire"], sum(number_of_entrances))
  Count the trips in each year. => show(trip, count(trip), by(year(trip_date)))
