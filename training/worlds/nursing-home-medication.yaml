tables:
  Wings:
    Wing_ID: id
    Wing_Name: {each: [Bluebell, Cedar, Foxglove, Larch, Primrose]}
    Floor: 1..4
    Num_Beds: 6..30
  Residents:
    Resident_ID: id
    Resident_Name: {each: [Albert Nye, Betty Crowe, Cyril Dean, Doris Ames, Ernest Pell, Freda Kwan, George Udo, Hilda Moss, Ivor Bain, Joyce Tarn, Ken Sato, Lily Orr]}
    Wing_ID: -> Wings
    Age: 66..101
    Gender: [Male, Female]
    Date_Admitted: 2018-01-01..2025-05-01
  Medicines:
    Medicine_ID: id
    Medicine_Name: {each: [Aspirin, Metformin, Warfarin, Ramipril, Senna, Digoxin, Lactulose, Insulin]}
    Form: [tablet, syrup, injection]
    Price: 2..80
  Takes:
    rows: 28
    Resident_ID: -> Residents
    Medicine_ID: -> Medicines
    Dose: 5..500
    Time_Of_Day: [morning, noon, bedtime]
headings:
  Num_Beds: [Bed_Capacity, NBeds]
  Gender: [Sex, Gndr]
  Form: [Preparation, Frm]
  Price: [Pack_Cost, Prc]
  Dose: [Dosage, Dose_mg]
questions: |
  Who takes Warfarin? => show(resident[medicine_name == "Warfarin"])
  List the residents who are on the medicine "warfarin". => show(resident[medicine_name == "Warfarin"])
  How many residents live in the Cedar wing? => show(resident[wing_name == "Cedar"], count(resident))
  Count the residents of wing Cedar. => show(resident[wing_name == "Cedar"], count(resident))
  How many beds are in the Cedar wing? => show(wing[wing_name == "Cedar"], num_beds)
  Give the number of beds for wing Cedar. => show(wing[wing_name == "Cedar"], num_beds)
  Show the name and age of residents who take no medicine. => show(resident[not medicine], resident_name, age)
  For residents not on any medication, what are their names and ages? => show(resident[not medicine], resident_name, age)
  Which medicine is taken by the most residents? Give its name and price. => show(top(medicine, count(resident)), medicine_name, price)
  Return name and price of the drug with the largest number of residents taking it. => show(top(medicine, count(resident)), medicine_name, price)
  Find the average and the highest age for each gender. => show(resident, mean(age), max(age), by(gender))
  By gender, show mean age and maximum age of residents. => show(resident, mean(age), max(age), by(gender))
  List resident names in the order they were admitted. => show(resident, resident_name, asc(date_admitted))
  Give the names of residents sorted by admission date, earliest first. => show(resident, resident_name, asc(date_admitted))
  Who takes both Aspirin and Ramipril? => show(resident[medicine_name == "Aspirin", also(medicine_name == "Ramipril")])
  Which residents are on Aspirin and on Ramipril too? => show(resident[medicine_name == "Aspirin", also(medicine_name == "Ramipril")])
  What are the medicine names and doses for Betty Crowe? => show(take[resident_name == "Betty Crowe"], medicine_name, dose)
  Show the name and dose of each drug that Betty Crowe takes. => show(take[resident_name == "Betty Crowe"], medicine_name, dose)
  Give the name and wing name of the oldest resident. => show(top(resident, age), resident_name, wing_name)
  What is the eldest resident called, and what is the name of the wing? => show(top(resident, age), resident_name, wing_name)
  Which wings have fewer than 3 residents? => show(wing[count(resident) < 3])
  Find wings housing under three people. => show(wing[count(resident) < 3])
  List the distinct medicine names taken at bedtime. => show(take[time_of_day == "bedtime"], medicine_name, distinct)
  What are the different names of medicines with time of day bedtime? => show(take[time_of_day == "bedtime"], medicine_name, distinct)
  How many residents on floor 2 are female? => show(resident[floor == 2, gender == "Female"], count(resident))
  Count the residents in wings on floor 2 who are women. => show(resident[floor == 2, gender == "Female"], count(resident))
  Name the medicines that cost more than every tablet. => show(medicine[price > max(price, form == "tablet")], medicine_name)
  Give the names of medicines priced above the most expensive tablet. => show(medicine[price > max(price, form == "tablet")], medicine_name)
  Show ids and names of residents taking at least 3 medicines. => show(resident[count(medicine) >= 3], resident.resident_id, resident_name)
  Which residents are on three or more drugs? List id and name. => show(resident[count(medicine) >= 3], resident.resident_id, resident_name)
  Which form is the least common among medicines? => show(bottom(form, count(medicine)))
  Return the form with the fewest medicines. => show(bottom(form, count(medicine)))
  What is the average dose of Metformin? => show(take[medicine_name == "Metformin"], mean(dose))
  Find the mean dose taken for the medicine Metformin. => show(take[medicine_name == "Metformin"], mean(dose))
  Which wings have no male residents? => show(wing[not resident[gender == "Male"]])
  Show the wings without any men. => show(wing[not resident[gender == "Male"]])
  Which medicines are used in Larch? => show(medicine[wing_name == "Larch"])
  Find the medicines taken by residents of the Larch wing. => show(medicine[wing_name == "Larch"])
  Show every wing's name, floor and number of residents. => show(wing, wing_name, floor, count(resident))
  For each wing, give the name, the floor and how many residents it has. => show(wing, wing_name, floor, count(resident))
  Who was admitted after 2022 and is over 85? => show(resident[date_admitted > 2022, age > 85])
  What are the names of residents younger than average? => show(resident[age < mean(age)], resident_name)
  Who takes Senna but not Lactulose? => show(resident[medicine_name == "Senna", not medicine[medicine_name == "Lactulose"]])
  Count the medicines that nobody takes. => show(medicine[not resident], count(medicine))
  How many different residents take something in the morning? => show(take[time_of_day == "morning"], count(resident))
  List the names and prices of syrups or injections. => show(medicine[form in ["syrup", "injection"]], medicine_name, price)
  Who lives in the same wing as Ivor Bain? => show(resident[same(wing, "Ivor Bain")])
  What is the total number of beds? => show(wing, sum(num_beds))
  Give the ages of residents in the wing with the most beds. => show(resident[top(wing, num_beds)], age)
  Which wing has the highest average age? => show(top(wing, mean(age)))
  Show the names and genders of the 4 youngest residents. => show(bottom(resident, age, 4), resident_name, gender)
  When did Hilda Moss move in? => show(resident[resident_name == "Hilda Moss"], date_admitted)
  Which medicines are priced from 10 to 40? => show(medicine[between(price, 10, 40)])
  Find the medicine names ending with "in". => show(medicine[ends_with(medicine_name, "in")], medicine_name)
  For each form, give the number of medicines and the lowest price. => show(medicine, count(medicine), min(price), by(form))
  Who is on the highest dose? Give the resident name and the medicine name. => show(top(take, dose), resident_name, medicine_name)
  Which residents are older than Ken Sato? => show(resident[age > of(age, "Ken Sato")])
  List wing names in reverse alphabetical order. => show(wing, wing_name, desc(wing_name))
  Who is the next of kin of Doris Ames? => lacks("next of kin")
  Which residents in Bluebell have dementia? => lacks("dementia")
