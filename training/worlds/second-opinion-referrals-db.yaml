tables:
  clinics:
    clinic_id: id
    name: {each: [Elm House, St Brede, Parkview, Harbour Health, Larch Centre]}
    city: [Cork, Galway, Limerick]
    number_of_beds: 5..120
  doctors:
    doctor_id: id
    name: {each: [Alma Reece, Bram Otten, Cleo Nandi, Dara Whelan, Emil Sorin, Fern Adler, Gil Moran, Hana Ueda, Ivo Prest]}
    specialty: [cardiology, neurology, oncology, dermatology]
    years_experience: 1..35
    clinic_id: -> clinics
  patients:
    patient_id: id
    name: {each: [Joan Tully, Karl Benn, Lucy Amadi, Max Orrin, Nell Foy, Omar Zaid, Pia Lund, Ross Keane, Sara Voll, Ted Hanley]}
    age: 8..90
    sex: [M, F]
    city: [Cork, Galway, Limerick, Sligo]
  referrals:
    rows: 30
    referral_id: id RF-
    patient_id: -> patients
    referring_doctor_id: -> doctors
    receiving_doctor_id: -> doctors
    referral_date: 2023-01-01..2025-06-10
    priority: [urgent, routine]
    wait_days: 1..120
headings:
  number_of_beds: [bed_count, n_beds]
  specialty: [field, spec]
  years_experience: [years in practice, yrs_exp]
  priority: [urgency, prio]
  wait_days: [days waited, wt_d]
questions: |
  Find the number of urgent referrals. => show(referral[priority == "urgent"], count(referral))
  How many referrals have priority 'Urgent'? => show(referral[priority == "urgent"], count(referral))
  How many referrals did Cleo Nandi send? => show(referral[referring_doctor("Cleo Nandi")], count(referral))
  Count the referrals written by Dr Cleo Nandi. => show(referral[referring_doctor("Cleo Nandi")], count(referral))
  List the dates and priorities of referrals received by Gil Moran. => show(referral[receiving_doctor("Gil Moran")], referral_date, priority)
  For referrals addressed to Gil Moran, give the date and the priority. => show(referral[receiving_doctor("Gil Moran")], referral_date, priority)
  Which doctor receives the most referrals? Give the name and specialty. => show(top(doctor, count(~receiving_doctor)), doctor.name, specialty)
  Return name and specialty of the doctor who is most often the receiving doctor. => show(top(doctor, count(~receiving_doctor)), doctor.name, specialty)
  Who are the 3 doctors that sent the most referrals? => show(top(doctor, count(~referring_doctor), 3))
  Which doctors have never made a referral? => show(doctor[not ~referring_doctor])
  Show doctors who do not appear as the referring doctor of any referral. => show(doctor[not ~referring_doctor])
  Find doctors who have received referrals but have not sent any. => show(doctor[~receiving_doctor, not ~referring_doctor])
  To whom has Alma Reece sent referrals? => show(receiving_doctor.of(referral[referring_doctor("Alma Reece")]))
  List the receiving doctors of the referrals made by Alma Reece. => show(receiving_doctor.of(referral[referring_doctor("Alma Reece")]))
  Who referred Max Orrin? => show(referring_doctor.of(referral[patient.name == "Max Orrin"]))
  Find the referring doctors of the patient named Max Orrin. => show(referring_doctor.of(referral[patient.name == "Max Orrin"]))
  What is the average wait for referrals to cardiologists? => show(referral[receiving_doctor(doctor[specialty == "cardiology"])], mean(wait_days))
  When the receiving doctor's specialty is cardiology, what is the mean of wait days? => show(referral[receiving_doctor(doctor[specialty == "cardiology"])], mean(wait_days))
  For each receiving doctor, show the number of referrals and the longest wait. => show(referral, count(referral), max(wait_days), by(receiving_doctor))
  Show the id, referring doctor and receiving doctor of all referrals in 2025. => show(referral[referral_date == 2025], referral_id, referring_doctor, receiving_doctor)
  What are the names of doctors who sent at least 4 referrals? => show(doctor[count(~referring_doctor) >= 4], doctor.name)
  Name the physicians with four or more outgoing referrals. => show(doctor[count(~referring_doctor) >= 4], doctor.name)
  Give each doctor's name and the name of his or her clinic. => show(doctor, doctor.name, clinic.name)
  What are the names of the doctors and of the clinics they practise at? => show(doctor, doctor.name, clinic.name)
  Which clinic has the most beds? => show(top(clinic, number_of_beds))
  Which clinic has the most doctors? Show its name and city. => show(top(clinic, count(doctor)), clinic.name, clinic.city)
  How many patients live in Galway? => show(patient[patient.city == "Galway"], count(patient))
  Count patients whose city is Galway. => show(patient[patient.city == "Galway"], count(patient))
  How many doctors work in Galway? => show(doctor[clinic.city == "Galway"], count(doctor))
  List the names and ages of female patients, youngest first. => show(patient[sex == "F"], patient.name, age, asc(age))
  Show name and age for the women among the patients, sorted by increasing age. => show(patient[sex == "F"], patient.name, age, asc(age))
  Which patients were never referred? => show(patient[not referral])
  Find all patients without a referral. => show(patient[not referral])
  Which patients have had both an urgent and a routine referral? => show(patient[priority == "urgent", also(priority == "routine")])
  Show patients with an urgent referral who also have a routine one. => show(patient[priority == "urgent", also(priority == "routine")])
  What are the different specialties at Parkview? => show(doctor[clinic.name == "Parkview"], specialty, distinct)
  Which specialty has the fewest doctors? => show(bottom(specialty, count(doctor)))
  What is the rarest specialty among the doctors? => show(bottom(specialty, count(doctor)))
  Which doctors are more experienced than every oncologist? => show(doctor[years_experience > max(years_experience, specialty == "oncology")])
  Give the name and city of the patient whose referral had the longest wait. => show(patient[top(referral, wait_days)], patient.name, patient.city)
  What are the average and maximum age of patients of each sex? => show(patient, mean(age), max(age), by(sex))
  How many different patients were referred in 2024? => show(referral[referral_date == 2024], count(referral.patient_id))
  Show the names of patients with exactly 3 referrals. => show(patient[count(referral) == 3], patient.name)
  Which clinics have no neurologist? => show(clinic[not doctor[specialty == "neurology"]])
  Find the total number of beds in clinics in Cork or Limerick. => show(clinic[clinic.city in ["Cork", "Limerick"]], sum(number_of_beds))
  How many referrals went from Bram Otten to Hana Ueda? => show(referral[referring_doctor("Bram Otten"), receiving_doctor("Hana Ueda")], count(referral))
  Who works at the same clinic as Fern Adler? => show(doctor[same(clinic, "Fern Adler")])
  List the referral dates of patients older than 70. => show(referral[age > 70], referral_date)
  What is the blood type of Nell Foy? => lacks("blood type")
  Count the urgent referrals that were cancelled. => lacks("cancelled")
  Where does Ivo Prest work? Give the clinic's name and city. => show(clinic[doctor.name == "Ivo Prest"], clinic.name, clinic.city)
  Return the name and city of the clinic of doctor Ivo Prest. => show(clinic[doctor.name == "Ivo Prest"], clinic.name, clinic.city)
  How many referrals were sent by doctors of Elm House? => show(referral[referring_doctor(doctor[clinic.name == "Elm House"])], count(referral))
  Count the referrals whose referring doctor works at Elm House. => show(referral[referring_doctor(doctor[clinic.name == "Elm House"])], count(referral))
  Which patients were referred to Emil Sorin? => show(patient[referral[receiving_doctor("Emil Sorin")]])
  Show the patients with a referral that Emil Sorin received. => show(patient[referral[receiving_doctor("Emil Sorin")]])
  Which doctors have between 10 and 20 years of experience? => show(doctor[between(years_experience, 10, 20)])
  Who has been practising for 10 to 20 years? => show(doctor[between(years_experience, 10, 20)])
  What is the mean wait for each priority? => show(referral, mean(wait_days), by(priority))
  Per urgency level, how many days do referrals wait on average? => show(referral, mean(wait_days), by(priority))
