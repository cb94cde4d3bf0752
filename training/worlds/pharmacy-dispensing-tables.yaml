tables:
  drug_forms:
    form_code: {each: [TAB, SYR, CRM, INJ, INH]}
    form_description: {by: form_code, keys: [TAB, SYR, CRM, INJ, INH], values: [Tablet, Syrup, Cream, Injection, Inhaler]}
  medicines:
    medicine_id: id
    name: {each: [Calmorin, Dexatol, Ferrovan, Lumicillin, Norvex, Pravolol, Respira, Somnex, Tetracillin, Zentrol, Oxarin, Betalol]}
    form_code: -> drug_forms
    manufacturer: [Aldo Pharma, Brightwell, Corvus Labs]
    unit_price: 0.50..60.00
    stock_qty: 0..800
    generic: [Y, N]
  doctors:
    doctor_id: id
    name: {each: [Dr Anand, Dr Birch, Dr Costa, Dr Duong, Dr Ellery, Dr Falk, Dr Grady, Dr Hsu]}
    specialty: [cardiology, pediatrics, dermatology, general practice]
    city: [Cork, Galway, Limerick]
    years_practising: 1..38
  patients:
    patient_id: id
    name: {each: [Aoife Lane, Brian Tuck, Ciara Moss, Donal Frey, Emer Walsh, Fionn Ward, Grace Obi, Hugh Neary, Ita Kwan, Jon Devlin, Kate Moran, Liam Roche, Una Field, Rory Vance]}
    city: [Cork, Galway, Sligo, Ennis]
    age: 2..92
    sex: [F, M]
    blood_type: [A, B, AB, O]
    weight_kg: 12..120
    height_cm: 85..195
    insurer: [Carewell, Unity Health, Shamrock Mutual, ""]
    smoker: [1, 0]
    registered_on: 2012-01-01..2025-03-01
  prescriptions:
    rows: 40
    prescription_id: id
    patient_id: -> patients
    doctor_id: -> doctors
    medicine_id: -> medicines
    date_issued: 2023-01-01..2025-06-10
    dose_mg: 5..500
    refills: 0..6
headings:
  manufacturer: [maker, mfr]
  stock_qty: [units on hand, qoh]
  specialty: [field, spec]
  insurer: [insurance company, ins_co]
  refills: [repeats, n_ref]
questions: |
  How many physicians are there in total? => show(doctor, count(doctor))
  List the drugs' names, makers and prices. => show(medicine, name, manufacturer, unit_price)
  What are the names of patients aged 65 or more? Order them by age. => show(patient[age >= 65], name, asc(age))
  Find all the different specialties. => show(specialty)
  Show the form codes with their descriptions. => show(drug_form, form_code, form_description)
  Which description goes with the code INH? => show(drug_form[form_code == "INH"], form_description)
  How many medications come as a syrup? => show(medicine[form_description == "Syrup"], count(medicine))
  Which dosage form has the most drugs? Give its code, its description and the number of drugs. => show(top(drug_form, count(medicine)), form_code, form_description, count(medicine))
  Find the descriptions of forms in which no medicine is available. => show(drug_form[not medicine], form_description)
  List the name of each drug and the description of its form. => show(medicine, name, form_description)
  Which physician wrote the most scripts? Give the name and specialty. => show(top(doctor, count(prescription)), name, specialty)
  What is the most frequently prescribed drug? Give its id and name. => show(top(medicine, count(prescription)), medicine_id, name)
  Find the names of medications that were never prescribed. => show(medicine[not prescription], name)
  How many patients have no prescription? => show(patient[not prescription], count(patient))
  List the names and cities of patients with more than three prescriptions. => show(patient[count(prescription) > 3], name, city)
  For each doctor, show the name and the number of different patients prescribed for. => show(doctor, name, count(patient))
  Which patients take both Norvex and Somnex? List their names. => show(patient[medicine.name == "Norvex", also(medicine.name == "Somnex")], name)
  Find the names of doctors who prescribed Dexatol but not Respira. => show(doctor[medicine.name == "Dexatol", not medicine[name == "Respira"]], name)
  List the ids and names of patients treated by Dr Birch or Dr Falk. => show(patient[doctor.name in ["Dr Birch", "Dr Falk"]], patient_id, name)
  Which drugs are dearer than the average? Show name and price. => show(medicine[unit_price > mean(unit_price)], name, unit_price)
  Find the names of patients taller than every smoker. => show(patient[height_cm > max(height_cm, smoker)], name)
  Which medicines have "cillin" in their name? Give the names and the makers. => show(medicine[contains(name, "cillin")], name, manufacturer)
  Show the issue date, patient name, drug name and dose of every prescription. => show(prescription, date_issued, patient.name, medicine.name, dose_mg)
  What are the average weight and average height for each sex? => show(patient, mean(weight_kg), mean(height_cm), by(sex))
  What is the rarest blood group among the patients? => show(bottom(blood_type, count(patient)))
  Which insurance companies cover at least 3 patients? => show(insurer[count(patient) >= 3])
  List the names of uninsured patients. => show(patient[missing(insurer)], name)
  Show how many patients live in each city. => show(patient, count(patient), by(city))
  Find the names of physicians working in Cork. => show(doctor[city == "Cork"], name)
  Find the names of physicians who have prescribed for a patient from Sligo. => show(doctor[patient.city == "Sligo"], name)
  Who has practised the longest? Give the doctor's name, city and years. => show(top(doctor, years_practising), name, city, years_practising)
  What is the highest dose of Zentrol ever prescribed? => show(prescription[medicine.name == "Zentrol"], max(dose_mg))
  For each manufacturer, find the number of products and the total units in stock. => show(medicine, count(medicine), sum(stock_qty), by(manufacturer))
  List the names of the three drugs with the lowest stock. => show(bottom(medicine, stock_qty, 3), name)
  How many scripts were written by cardiologists in 2024? => show(prescription[specialty == "cardiology", date_issued == 2024], count(prescription))
  Which makers produce both tablets and creams? => show(manufacturer[form_description == "Tablet", also(form_description == "Cream")])
  Show the names of generics costing less than 20. => show(medicine[generic, unit_price < 20], name)
  What are the age, blood group and insurer of Grace Obi? => show(patient[name == "Grace Obi"], age, blood_type, insurer)
  Which medicines has Liam Roche been given? List the names alphabetically. => show(medicine[patient.name == "Liam Roche"], name, asc(name))
  Find the number of prescriptions for each specialty, highest first. => show(prescription, count(prescription), by(specialty), desc(count(prescription)))
  Which patient received the latest prescription? Give the name and the date. => show(top(prescription, date_issued), patient.name, date_issued)
  Count the distinct drugs prescribed by Dr Anand. => show(prescription[doctor.name == "Dr Anand"], count(medicine))
  List the names of male patients who smoke. => show(patient[sex == "M", smoker], name)
  Show the ids of prescriptions with a dose above 400 or more than 4 repeats. => show(prescription[dose_mg > 400 or refills > 4], prescription_id)
  What is the mean age of the patients who were prescribed Calmorin? => show(patient[medicine.name == "Calmorin"], mean(age))
  Which doctors have an average dose greater than 250? Give ids and names. => show(doctor[mean(dose_mg) > 250], doctor_id, name)
  Give the name and registration date of the first patient to register. => show(bottom(patient, registered_on), name, registered_on)
  Find the distinct blood types of female patients. => show(blood_type[sex == "F"])
  List the names of doctors who issued nothing in 2025. => show(doctor[not prescription[date_issued == 2025]], name)
  For each form code, what are the lowest and highest prices? => show(medicine, min(unit_price), max(unit_price), by(form_code))
  Which doctor has the fewest prescriptions? Show the id and the count. => show(bottom(doctor, count(prescription)), doctor_id, count(prescription))
  List the patients who have seen at least two different doctors. Give their names. => show(patient[count(doctor) >= 2], name)
  What are the names of drugs not made by Brightwell? => show(medicine[manufacturer != "Brightwell"], name)
  Show the name and age of the oldest patient in each city. => show(top(patient, age), name, age, by(city))
  Which cities have patients under 18 and also patients over 70? => show(patient.city[age < 18, also(age > 70)])
  Find the total number of refills allowed on Corvus Labs drugs. => show(prescription[manufacturer == "Corvus Labs"], sum(refills))
  List names and weights of all patients from heaviest to lightest. => show(patient, name, weight_kg, desc(weight_kg))
  List the name and side effects of each injection. => lacks("side effects")
  How many diabetic patients live in Galway? => lacks("diabetic")
  Which nurse saw the most patients? Give the name. => lacks("nurse")
