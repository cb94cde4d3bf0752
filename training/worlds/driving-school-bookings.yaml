tables:
  Instructors:
    InstructorID: id
    FirstName: {each: [Gwen, Harold, Nadia, Colin, Farah, Dermot, Ruth, Viktor]}
    LastName: [Pryce, Mallory, Osei, Tindall, Kerr, Banerjee]
    City: [Derby, Nottingham, Leicester]
    YearsExperience: 1..30
    HourlyRate: 24..48
  Learners:
    LearnerID: id
    FirstName: {each: [Amy, Josh, Tariq, Bella, Connor, Ines, Kyle, Maya, Rohan, Tess, Ewan, Lola, Zack, Freya, Dev, Polly]}
    LastName: [Hartley, Novak, Quill, Sandhu, Brennan, Lowe, Achebe, Frost]
    City: [Derby, Nottingham, Leicester, Lincoln]
    DateOfBirth: 1975-01-01..2007-12-31
    DateJoined: 2022-01-01..2025-04-01
    Gender: [Male, Female]
    AmountOwed: 0..600
    TheoryScore: 25..50 ?
    PassedTest: [1, 0]
    Source: [Referral, Website, Flyer]
  Cars:
    CarID: id
    Model: {each: [Fiesta, Corsa, Yaris, Polo, Clio, Micra, Ibiza]}
    Year: 2015..2024
    Gearbox: [manual, automatic]
    Mileage: 4000..120000
  Lessons:
    rows: 45
    LessonID: id
    LearnerID: -> Learners
    InstructorID: -> Instructors
    CarID: -> Cars
    LessonDate: 2023-01-01..2025-06-15
    Status: [Completed, Cancelled, No Show]
    Price: 25..90
headings:
  HourlyRate: [Pay Per Hour, rate_hr]
  AmountOwed: [Outstanding Balance, bal]
  Gearbox: [Transmission, trans]
  Mileage: [Odometer, odo]
  Price: [Lesson Cost, amt]
questions: |
  Tell me how many pupils are registered. => show(learner, count(learner))
  List the first and last names of all driving teachers. => show(instructor, first_name, last_name)
  Give the id, given name and surname of each student living in Derby. => show(learner[city == "Derby"], learner_id, first_name, last_name)
  How many lessons were called off, i.e. have status Cancelled? => show(lesson[status == "Cancelled"], count(lesson))
  List each status and the number of lessons that have it. => show(lesson, count(lesson), by(status))
  Which teacher gave the most lessons? List the first name, last name and the number of lessons. => show(top(instructor, count(lesson)), first_name, last_name, count(lesson))
  Which vehicle is used the least in lessons? List its id and model. => show(bottom(car, count(lesson)), car_id, model)
  Which students have never booked a lesson? List their first names. => show(learner[not lesson], first_name)
  Which pupils took more than 3 lessons? List the id and family name. => show(learner[count(lesson) > 3], learner_id, last_name)
  How much has been charged for completed lessons in total? => show(lesson[status == "Completed"], sum(price))
  What are the cheapest, dearest and mean lesson prices? => show(lesson, min(price), max(price), mean(price))
  List the distinct cities where the students live. => show(learner.city)
  Which city is home to the most learners? => show(top(learner.city, count(learner)))
  For each city, count the instructors who live there. => show(instructor, count(instructor), by(city))
  Who owes the most money? List first name, last name and balance. => show(top(learner, amount_owed), first_name, last_name, amount_owed)
  List the forename and birthday of the youngest pupil. => show(top(learner, date_of_birth), first_name, date_of_birth)
  List the surnames of students whose outstanding amount is between 100 and 300. => show(learner[between(amount_owed, 100, 300)], last_name)
  Which instructors charge more per hour than average? List their first names and rates. => show(instructor[hourly_rate > mean(hourly_rate)], first_name, hourly_rate)
  List the model and year of the automatics, newest first. => show(car[gearbox == "automatic"], model, year, desc(year))
  How many lessons has the instructor with first name Gwen taught? => show(lesson[instructor.first_name == "Gwen"], count(lesson))
  List the dates of all lessons taken by the student named Tariq. => show(lesson[learner.first_name == "Tariq"], lesson_date)
  Which learners have driven both a manual and an automatic? List first and last name. => show(learner[gearbox == "manual", also(gearbox == "automatic")], first_name, last_name)
  Which pupils had a completed lesson but no cancelled one? List their ids. => show(learner[status == "Completed", not lesson[status == "Cancelled"]], learner_id)
  List the first names of teachers who live in Leicester or have over 20 years of experience. => show(instructor[city == "Leicester" or years_experience > 20], first_name)
  List first and last names of the students whose surname contains the letter 'a'. => show(learner[contains(last_name, "a")], first_name, last_name)
  For every instructor, list the id, the last name and the total value of the lessons given. => show(instructor, instructor_id, last_name, sum(price))
  List the lesson id, the pupil's first name and the teacher's first name for each no-show. => show(lesson[status == "No Show"], lesson_id, learner.first_name, instructor.first_name)
  How many students have passed their test? => show(learner[passed_test], count(learner))
  What is the average theory mark for each gender? => show(learner, mean(theory_score), by(gender))
  Which students have no theory score? List their full names. => show(learner[missing(theory_score)], full_name)
  List every detail of the car with the highest odometer reading. => show(top(car, mileage), everything)
  How many different pupils has Harold taught? => show(lesson[instructor.first_name == "Harold"], count(learner))
  List the models of cars that were not used in any lesson in 2025. => show(car[not lesson[lesson_date == 2025]], model)
  List the learners' surnames and joining dates in the order they joined. => show(learner, last_name, date_joined, asc(date_joined))
  Which sources brought in at least 5 students? => show(source[count(learner) >= 5])
  Who are the two most experienced teachers? List their first names and cities. => show(top(instructor, years_experience, 2), first_name, city)
  When was the most recent lesson? => show(lesson, max(lesson_date))
  Which student spent the most on lessons? List the id, first name and the sum spent. => show(top(learner, sum(price)), learner_id, first_name, sum(price))
  For each transmission, list the number of cars and their average mileage. => show(car, count(car), mean(mileage), by(gearbox))
  Count the women who came through a referral. => show(learner[gender == "Female", source == "Referral"], count(learner))
  List the last names of instructors who have taught in the Yaris. => show(instructor[model == "Yaris"], last_name)
  Which teachers gave fewer than 5 lessons? List first name and years of experience. => show(instructor[count(lesson) < 5], first_name, years_experience)
  How many lessons took place each year? => show(lesson, count(lesson), by(year(lesson_date)))
  List the ids and prices of lessons costing more than any cancelled lesson did, that is above the highest such price. => show(lesson[price > max(price, status == "Cancelled")], lesson_id, price)
  List the first names of pupils who do not live in Lincoln and have not passed. => show(learner[city != "Lincoln", not passed_test], first_name)
  What is the total debt of the students in each city? => show(learner, sum(amount_owed), by(city))
  Which instructors have taught someone from Nottingham? List their ids and surnames. => show(instructor[learner.city == "Nottingham"], instructor_id, last_name)
  What is the status and the date of lesson 12? => show(lesson[lesson_id == 12], status, lesson_date)
  How many distinct surnames do the learners have? => show(learner, count(last_name))
  List the car id and how many lessons it was used for, for each car. => show(car, car_id, count(lesson))
  List the first names of the students born after 2000, sorted alphabetically. => show(learner[date_of_birth > 2000], first_name, asc(first_name))
  Which teachers taught both Amy and Josh? List their last names. => show(instructor[learner.first_name == "Amy", also(learner.first_name == "Josh")], last_name)
  Which status is the least frequent? List the status and its count. => show(bottom(status, count(lesson)), label, count(lesson))
  On average, how many lessons does a pupil take? => show(learner, per(mean(count(lesson)), learner))
  Which teacher had the most cancelled lessons? List first and last name. => show(top(instructor, count(lesson[status == "Cancelled"])), first_name, last_name)
  How many cars date from 2020 or later? => show(car[year >= 2020], count(car))
  List the hourly pay and city of Nadia. => show(instructor[first_name == "Nadia"], hourly_rate, city)
  List the first name, last name and email address of every pupil. => lacks("email address")
  How many diesel cars have done over 50000 miles? => lacks("diesel")
  Which examiner failed the most students? => lacks("examiner")
