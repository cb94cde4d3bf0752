tables:
  clinics:
    clinic_id: id
    name: {each: [Elm House, Quayside, Northgate, The Maltings, Orchard Lane, Fernbank]}
    city: [Leeds, York, Hull]
    number_of_rooms: 2..14
  therapists:
    therapist_id: id T-
    name: {each: [Ada Morrow, Ben Okoro, Cleo Varga, Dev Anand, Elsa Roe, Finn Tully, Gita Shah, Hal Brenner]}
    clinic_id: -> clinics
    specialty: [Sports, Neurology, Paediatrics]
    salary: 28000..62000
  patients:
    patient_id: id
    first_name: {each: [Ivo, Jana, Karl, Lena, Milo, Nora, Omar, Pia, Rhys, Sana, Theo, Uma]}
    last_name: [Abbot, Keane, Novak, Pryce, Singh, Weller]
    age: 8..88
    city: [Leeds, York, Selby, Ripon]
  referrals:
    rows: 36
    referral_id: id
    patient_id: -> patients
    referring_therapist: -> therapists
    receiving_therapist: -> therapists
    referral_date: 2022-01-01..2025-06-01
    body_part: [knee, shoulder, spine, ankle]
    num_sessions: 1..12
headings:
  number_of_rooms: [treatment rooms, n_rooms]
  specialty: [field, spec]
  salary: [annual pay, sal]
  body_part: [injured area, site]
  num_sessions: [sessions booked, n_sess]
questions: |
  How many therapists are there? => show(therapist, count(therapist))
  Count the physios on record. => show(therapist, count(therapist))
  List the first and last names of all patients from old to young. => show(patient, first_name, last_name, desc(age))
  What are the patients' first names and last names, in descending order of age? => show(patient, first_name, last_name, desc(age))
  Show the name of each therapist and the name of their clinic. => show(therapist, therapist.name, clinic.name)
  For every therapist, give the therapist's name along with the clinic name. => show(therapist, therapist.name, clinic.name)
  Which therapist made the most referrals? Give the name and specialty. => show(top(therapist, count(~referring_therapist)), therapist.name, specialty)
  Return the name and specialty of the therapist who is most often the referring therapist. => show(top(therapist, count(~referring_therapist)), therapist.name, specialty)
  Who has received the most referrals? => show(top(therapist, count(~receiving_therapist)))
  Find the most frequent receiving therapist. => show(top(therapist, count(~receiving_therapist)))
  Which therapists have never received a referral? => show(therapist[not ~receiving_therapist])
  List therapists that are not the receiving therapist of any referral. => show(therapist[not ~receiving_therapist])
  How many referrals were sent by Ben Okoro? => show(referral[referring_therapist("Ben Okoro")], count(referral))
  Count the referrals whose referring therapist is "Ben Okoro". => show(referral[referring_therapist("Ben Okoro")], count(referral))
  Give the date and body part of the referrals sent to Gita Shah. => show(referral[receiving_therapist("Gita Shah")], referral_date, body_part)
  For referrals that Gita Shah received, what are the dates and body parts? => show(referral[receiving_therapist("Gita Shah")], referral_date, body_part)
  How many patients live in York? => show(patient[patient.city == "York"], count(patient))
  Give the number of patients whose city is york. => show(patient[patient.city == "York"], count(patient))
  What are the names of the clinics in Leeds? => show(clinic[clinic.city == "Leeds"], clinic.name)
  Name the Leeds clinics. => show(clinic[clinic.city == "Leeds"], clinic.name)
  How many rooms does Quayside have? => show(clinic[clinic.name == "Quayside"], number_of_rooms)
  Return the number of rooms of the clinic named 'Quayside'. => show(clinic[clinic.name == "Quayside"], number_of_rooms)
  Show the average, minimum and maximum salary for each specialty. => show(therapist, mean(salary), min(salary), max(salary), by(specialty))
  By specialty, what is the mean, lowest and highest pay? => show(therapist, mean(salary), min(salary), max(salary), by(specialty))
  Which clinics employ at least two therapists? Show name and city. => show(clinic[count(therapist) >= 2], clinic.name, clinic.city)
  Find the name and city of clinics with 2 or more therapists. => show(clinic[count(therapist) >= 2], clinic.name, clinic.city)
  Find the last names of patients referred for both knee and shoulder. => show(patient[body_part == "knee", also(body_part == "shoulder")], last_name)
  What are the surnames of patients who have a knee referral and also a shoulder referral? => show(patient[body_part == "knee", also(body_part == "shoulder")], last_name)
  What is the most common body part in referrals? => show(top(body_part, count(referral)))
  Which body part gets referred most often? => show(top(body_part, count(referral)))
  Give names of therapists who earn above the average. => show(therapist[salary > mean(salary)], therapist.name)
  What are the names of the therapists with a salary higher than the mean salary? => show(therapist[salary > mean(salary)], therapist.name)
  How many different patients have been referred for the spine? => show(referral[body_part == "spine"], count(patient))
  Count the distinct patients with a spine referral. => show(referral[body_part == "spine"], count(patient))
  List the distinct cities that patients come from. => show(patient, patient.city, distinct)
  What are the different home cities of the patients? => show(patient, patient.city, distinct)
  Show the ids and ages of patients without any referral. => show(patient[not referral], patient.patient_id, age)
  For patients who were never referred, return the id and age. => show(patient[not referral], patient.patient_id, age)
  What is the total number of sessions for ankle referrals? => show(referral[body_part == "ankle"], sum(num_sessions))
  Add up the sessions across all referrals for the ankle. => show(referral[body_part == "ankle"], sum(num_sessions))
  Give the names and salaries of the three best paid therapists. => show(top(therapist, salary, 3), therapist.name, salary)
  For each clinic, how many therapists work there? => show(therapist, count(therapist), by(clinic))
  Show the names of clinics having between 4 and 9 rooms. => show(clinic[between(number_of_rooms, 4, 9)], clinic.name)
  Which patients have a last name beginning with "K"? => show(patient[starts_with(last_name, "K")])
  List therapist names whose specialty is not Sports, alphabetically. => show(therapist[specialty != "Sports"], therapist.name, asc(therapist.name))
  Find the therapists who earn more than every Neurology therapist. => show(therapist[salary > max(salary, specialty == "Neurology")])
  Show each therapist's name and the number of referrals they made. => show(therapist, therapist.name, count(~referring_therapist))
  To whom has Ada Morrow referred patients? => show(receiving_therapist.of(referral[referring_therapist("Ada Morrow")]))
  Which therapists received more than 4 referrals? => show(therapist[count(~receiving_therapist) > 4])
  What is the first name of the youngest patient? => show(bottom(patient, age), first_name)
  Which patients had a knee referral but no spine referral? => show(patient[body_part == "knee", not referral[body_part == "spine"]])
  Show the referral ids with fewer than 3 sessions in 2024. => show(referral[num_sessions < 3, referral_date == 2024], referral_id)
  Count the referrals of patients older than 60. => show(referral[age > 60], count(referral))
  What is the average salary of therapists in clinics located in Hull? => show(therapist[clinic.city == "Hull"], mean(salary))
  Who works at the clinic with the most rooms? => show(therapist[top(clinic, number_of_rooms)])
  List the body parts with their number of referrals, most frequent first. => show(referral, count(referral), by(body_part), desc(count(referral)))
  Show all information about clinics. => show(clinic, everything)
  Which patients have exactly 2 referrals? Give first name and age. => show(patient[count(referral) == 2], first_name, age)
  List the name and phone number of each clinic. => lacks("phone number")
  How many patients in York are insured? => lacks("insured")
