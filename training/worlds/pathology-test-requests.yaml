tables:
  doctors:
    doctor_id: id
    doctor_name: {each: [Dr Arden, Dr Baptiste, Dr Cho, Dr Duarte, Dr Eklund, Dr Farouk, Dr Gill]}
    department: [Oncology, Renal, Cardiology]
    years_experience: 1..35
  donors:
    donor_id: id
    donor_name: {each: [Al Finch, Bo Laurent, Cy Medina, Di Osei, Em Rask, Flo Ueda, Gus Wolfe, Hana Zielke, Ike Burr, Jo Crane]}
    sex: [M, F]
    date_of_birth: 1945-01-01..2004-12-31
    blood_group: [A, B, AB, O]
  specimens:
    rows: 22
    specimen_id: id
    donor_id: -> donors
    doctor_id: -> doctors
    specimen_type: [serum, urine, saliva, tissue]
    volume_ml: 1.0..50.0
    date_taken: 2023-01-01..2025-06-10
  assays:
    assay_id: id
    assay_name: {each: [Ferritin, Glucose, Cortisol, Vitamin D, Vitamin B12, Creatinine, Albumin, Sodium]}
    cost: 4..120
    turnaround_hours: 1..72
  tested_for:
    rows: 38
    specimen_id: -> specimens
    assay_id: -> assays
    outcome: [normal, abnormal, inconclusive]
headings:
  department: [unit, dept]
  specimen_type: [material, spec_typ]
  volume_ml: [quantity (ml), vol]
  cost: [price, amt]
  outcome: [result, res]
questions: |
  Return the number of urine specimens. => show(specimen[specimen_type == "urine"], count(specimen))
  How many samples are of specimen type 'Urine'? => show(specimen[specimen_type == "urine"], count(specimen))
  List assay names and costs from cheapest to dearest. => show(assay, assay_name, cost, asc(cost))
  Give the name and cost of all assays in ascending order of cost. => show(assay, assay_name, cost, asc(cost))
  What is the name of the slowest assay? => show(top(assay, turnaround_hours), assay_name)
  Name the assay with the longest turnaround. => show(top(assay, turnaround_hours), assay_name)
  Which doctor ordered the most specimens? Give the name and department. => show(top(doctor, count(specimen)), doctor_name, department)
  Show name and department for the doctor having the greatest specimen count. => show(top(doctor, count(specimen)), doctor_name, department)
  Find the names of donors who were tested for Cortisol. => show(donor[assay_name == "Cortisol"], donor_name)
  What are the names of donors with a specimen that underwent the Cortisol assay? => show(donor[assay_name == "Cortisol"], donor_name)
  Which assays have never given an abnormal outcome? => show(assay[not tested_for[outcome == "abnormal"]])
  List the assays without any abnormal result. => show(assay[not tested_for[outcome == "abnormal"]])
  How many female donors have blood group O? => show(donor[sex == "F", blood_group == "O"], count(donor))
  Count donors of sex F in the O blood group. => show(donor[sex == "F", blood_group == "O"], count(donor))
  For each specimen type, what are the minimum and maximum volume? => show(specimen, min(volume_ml), max(volume_ml), by(specimen_type))
  Show the smallest and the largest volume by type of specimen. => show(specimen, min(volume_ml), max(volume_ml), by(specimen_type))
  Give the name and date of birth of the oldest donor. => show(bottom(donor, date_of_birth), donor_name, date_of_birth)
  What is the oldest donor called and when were they born? => show(bottom(donor, date_of_birth), donor_name, date_of_birth)
  Which donors gave both serum and saliva? => show(donor[specimen_type == "serum", also(specimen_type == "saliva")])
  Find the donors who have a serum specimen and a saliva specimen too. => show(donor[specimen_type == "serum", also(specimen_type == "saliva")])
  Show the specimen id, donor name and doctor name for each specimen. => show(specimen, specimen.specimen_id, donor_name, doctor_name)
  List every specimen's id with the name of its donor and of its doctor. => show(specimen, specimen.specimen_id, donor_name, doctor_name)
  What is the rarest blood group among donors? => show(bottom(blood_group, count(donor)))
  Which blood group do the fewest donors have? => show(bottom(blood_group, count(donor)))
  Which specimens were tested for at least 3 assays? Give id and type. => show(specimen[count(assay) >= 3], specimen.specimen_id, specimen_type)
  Return the id and specimen type of specimens with three or more assays. => show(specimen[count(assay) >= 3], specimen.specimen_id, specimen_type)
  Name the assays that cost more than Glucose. => show(assay[cost > of(cost, "Glucose")], assay_name)
  What are the names of assays more expensive than the Glucose assay? => show(assay[cost > of(cost, "Glucose")], assay_name)
  How many different departments do the doctors belong to? => show(doctor, count(department))
  Count the unique departments. => show(doctor, count(department))
  How many donors have not given any specimen? => show(donor[not specimen], count(donor))
  Find the number of donors with no samples. => show(donor[not specimen], count(donor))
  Show each outcome and how many times it occurs. => show(tested_for, count(tested_for), by(outcome))
  How many tests are there for each outcome? => show(tested_for, count(tested_for), by(outcome))
  What is the total volume of specimens requested by Renal doctors? => show(specimen[department == "Renal"], sum(volume_ml))
  Sum the volume of samples whose doctor is in the Renal department. => show(specimen[department == "Renal"], sum(volume_ml))
  List the costs of assays with "Vitamin" in the name. => show(assay[contains(assay_name, "Vitamin")], cost)
  For assays whose name includes Vitamin, what is the cost? => show(assay[contains(assay_name, "Vitamin")], cost)
  Which doctors have more experience than average? => show(doctor[years_experience > mean(years_experience)])
  Find doctors whose years of experience exceed the mean. => show(doctor[years_experience > mean(years_experience)])
  Give the distinct blood groups of male donors. => show(donor[sex == "M"], blood_group, distinct)
  Show ids of the specimens taken after March 2024, newest first. => show(specimen[date_taken > "March 2024"], specimen.specimen_id, desc(date_taken))
  Which departments have exactly 2 doctors? => show(department[count(doctor) == 2])
  What are the assay names and outcomes for donor Di Osei? => show(tested_for[donor_name == "Di Osei"], assay_name, outcome)
  Which specimens were tested for Sodium but not Albumin? => show(specimen[assay_name == "Sodium", not assay[assay_name == "Albumin"]])
  Find the average cost and average turnaround of all assays. => show(assay, mean(cost), mean(turnaround_hours))
  List the assays costing less than 30 or taking under 12 hours. => show(assay[cost < 30 or turnaround_hours < 12])
  How many distinct donors did Dr Cho take specimens from? => show(specimen[doctor_name == "Dr Cho"], count(donor))
  Give the dates of specimens requested by the most experienced doctor. => show(specimen[top(doctor, years_experience)], date_taken)
  Who are the donors born in the 1980s? => show(donor[date_of_birth == "1980s"])
  Show the top 3 assays by number of specimens. => show(top(assay, count(specimen), 3))
  List the names of doctors outside Oncology in reverse alphabetical order. => show(doctor[department != "Oncology"], doctor_name, desc(doctor_name))
  What percentage of tests were inconclusive? => show(tested_for, share(count(tested_for), outcome == "inconclusive"))
  For each donor give the name and the number of specimens. => show(donor, donor_name, count(specimen))
  Which specimen types have an average volume above 20? => show(specimen_type[mean(volume_ml) > 20])
  Find the type and date of specimens with volume between 5 and 15. => show(specimen[between(volume_ml, 5, 15)], specimen_type, date_taken)
  Which department is Dr Farouk in? => show(doctor[doctor_name == "Dr Farouk"], department)
  Which freezer holds the tissue specimens? => lacks("freezer")
  Show the name and address of donors in group AB. => lacks("address")
  What does the Thyroxine assay cost? => lacks("Thyroxine")
