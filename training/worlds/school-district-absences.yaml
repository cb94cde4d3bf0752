tables:
  schools:
    school.code: id SC
    school.name: {each: [Birchwood Primary, Lakeview Middle, St Brendan's, Foxhill Academy, Marlowe High, Tanner Street School]}
    sector: [State, Charter, Faith]
    capacity: 150..1400
    budget: $400000..9000000
    founded: 1890..2015
  pupils:
    pupil.id: id
    pupil.name: {each: [Ada Finch, Bilal Noor, Cora Vance, Dev Malik, Elsa Roth, Finn Garvey, Gia Romano, Hal Sutter, Isla Quaye, Jon Reyes, Kira Bloom, Leo Amadi]}
    school.code: -> schools
    sex: [M, F]
    dob: 2008-01-01..2018-12-31
    math.score: 20..100
    reading.score: 20..100 ?
    free.meals: [yes, no]
  absences:
    absence.id: id
    pupil.id: -> pupils
    start.date: 2023-09-01..2025-06-13
    days.missed: 1..12
    reason: [Illness, Holiday, Truancy, Appointment, Bereavement]
    authorised: [Y, N]
headings:
  sector: [school type, sct]
  capacity: [places, cap]
  sex: [gender, g]
  dob: [date of birth, bdate]
  math.score: [Mathematics Mark, mth]
  reading.score: [Reading Mark, rdg]
  days.missed: [length (days), n_days]
  reason: [cause, rsn]
questions: |
  How many girls are enrolled across the district? => show(pupil[sex == "F"], count(pupil))
  Which school does Cora Vance attend? => show(school[pupil_name == "Cora Vance"])
  Please list the names of the children who attend Foxhill Academy. => show(pupil[school_name == "Foxhill Academy"])
  In what year was Marlowe High established? => show(school[school_name == "Marlowe High"], founded)
  What is the average mark in mathematics obtained by the boys? => show(pupil[sex == "M"], mean(math_score))
  Give the name, sector and budget of each school, ordered from the best funded to the least. => show(school, label, sector, budget, desc(budget))
  Who is the strongest reader among all the students? => show(top(pupil, reading_score))
  How many school days were lost to illness altogether? => show(absence[reason == "Illness"], sum(days_missed))
  What different explanations have been given for being absent? => show(reason)
  For each sector, what is the total number of places available? => show(school, sum(capacity), by(sector))
  I should like a list of the pupils who are entitled to free meals. => show(pupil[free_meals])
  What is the date of birth of Leo Amadi? => show(pupil[pupil_name == "Leo Amadi"], dob)
  Which of the schools is the oldest? => show(bottom(school, founded))
  Count the absences that were not authorised. => show(absence[not authorised], count(absence))
  Is St Brendan's a faith school? => whether(school[school_name == "St Brendan's", sector == "Faith"])
  Show the number of absences recorded for each reason. => show(absence, count(absence), by(reason))
  Name the schools that can accommodate more than 800 children. => show(school[capacity > 800])
  Find the students who were born before 2012. => show(pupil[dob < 2012])
  What are the highest and the lowest reading results? => show(pupil, max(reading_score), min(reading_score))
  Who is the youngest child on the roll? => show(top(pupil, dob))
  What are the maths and reading marks of Isla Quaye? => show(pupil[pupil_name == "Isla Quaye"], math_score, reading_score)
  For which pupils has no reading result been recorded? => show(pupil[missing(reading_score)])
  List the schools that do not have any pupils receiving free meals. => show(school[not pupil[free_meals]])
  Which students did better in reading than in mathematics? => show(pupil[reading_score > math_score])
  For each school, show its name, the number of its pupils and their mean maths score. => show(school, label, count(pupil), mean(math_score))
  Which three children have missed the most days in total? => show(top(pupil, sum(days_missed), 3))
  Show the names and birth dates of pupils who have been absent on more than 10 occasions. => show(pupil[count(absence) > 10], label, dob)
  What share of the absences in 2024 was due to truancy? => show(absence[start_date == 2024], share(count(absence), reason == "Truancy"))
  Please give the name and the budget per place of each charter school. => show(school[sector == "Charter"], label, budget / capacity)
  Find the schools whose budget is below the average budget. => show(school[budget < mean(budget)])
  List the pupils who scored under 40 in either mathematics or reading. => show(pupil[math_score < 40 or reading_score < 40])
  On which day of the week do absences most often begin? => show(top(weekday(start_date), count(absence)))
  Who are the schoolmates of Dev Malik? => show(pupil[same(school, "Dev Malik")])
  For each reason, give the average length of absence, listing the shortest first. => show(absence, mean(days_missed), by(reason), asc(mean(days_missed)))
  Which sectors have at least 2 schools? => show(sector[count(school) >= 2])
  Show the pupil, the first day and the reason for every unauthorised absence lasting 5 days or more. => show(absence[not authorised, days_missed >= 5], pupil, start_date, reason)
  How many different children were off on holiday in March 2025? => show(absence[reason == "Holiday", start_date == "March 2025"], count(pupil))
  What are the names of the schools founded between 1950 and 1990 that are not state schools? => show(school[between(founded, 1950, 1990), sector != "State"])
  Break down the median maths result by gender and by sector. => show(pupil, median(math_score), by(sex), by(sector))
  Did Ada Finch achieve a higher maths mark than Bilal Noor? => whether(pupil[pupil_name == "Ada Finch", math_score > of(math_score, "Bilal Noor")])
  Which has the larger budget, Lakeview Middle or Birchwood Primary? => show(top(school[school_name in ["Lakeview Middle", "Birchwood Primary"]], budget))
  List all pupils sorted by gender and then by reading score from high to low. => show(pupil, asc(sex), desc(reading_score))
  How many pupils have not had a single absence this year? => show(pupil[not absence[start_date == "this year"]], count(pupil))
  Find the girls whose maths score is higher than that of every boy. => show(pupil[sex == "F", math_score > max(math_score, sex == "M")])
  Which pupils have been away both because of illness and because of a bereavement? => show(pupil[reason == "Illness", also(reason == "Bereavement")])
  For each school, who is the pupil with the best result in mathematics? => show(top(pupil, math_score), by(school))
  List the names of the students who read below the average of their own school. => show(pupil[reading_score < peers(mean(reading_score), school)])
  By how many points does the girls' average reading score exceed that of the boys? => show(pupil, excess(mean(reading_score), sex == "F", sex == "M"))
  What are the name and the sector of the school with the largest number of unauthorised absences? => show(top(school, count(absence[not authorised])), label, sector)
  Which school has the second largest capacity? => show(bottom(top(school, capacity, 2), capacity))
  Show the schools that have more than 1 pupil and an average maths score of at least 60, in alphabetical order. => show(school[count(pupil) > 1, mean(math_score) >= 60], asc(label))
  For each school, what percentage of the days missed since January 2025 was authorised? => show(absence[start_date >= "January 2025"], share(sum(days_missed), authorised), by(school))
  How many pupils attend the school with the biggest budget? => show(pupil[top(school, budget)], count(pupil))
  Who is the head teacher of Tanner Street School? => lacks("head teacher")
  What is the average science score at each school? => lacks("science")
  List the boys on free meals who travel to school by bus. => lacks("travel to school by bus")
  How many teachers are employed in the charter sector? => lacks("teachers")
  How many days were missed as a result of suspension? => lacks("suspension")
  Please show the name, date of birth and nationality of every pupil. => lacks("nationality")
  Which pupils attend Greenacre Grammar? => lacks("Greenacre Grammar")
