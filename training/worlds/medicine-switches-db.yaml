tables:
  manufacturer:
    manufacturer_id: id
    name: {each: [Norvale, Pharmex, Quillon, Sandor Labs, Tevrin]}
    country: [India, Ireland, Denmark]
  drug_class:
    drug_class_id: id
    name: {each: [Antibiotic, Analgesic, Statin, Sedative, Diuretic]}
  medicine:
    medicine_id: id
    name: {each: [Alvocin, Brexol, Cardimex, Dolofen, Estrava, Fenzil, Glucara, Hypnal, Ketrin, Lorvast, Myrocin, Nexal]}
    manufacturer_id: -> manufacturer
    drug_class_id: -> drug_class
    form: [tablet, syrup, injection]
    dose_mg: 5..800
    price: 2.00..90.00
    approval_year: 1970..2024
    generic: [yes, no]
  switches:
    rows: 30
    switch_id: id SW-
    old_medicine_id: -> medicine
    new_medicine_id: -> medicine
    switch_date: 2023-01-01..2025-06-10
    reason: [allergy, shortage, side effects, ineffective]
headings:
  form: [presentation, frm]
  dose_mg: [strength (mg), str_mg]
  price: [pack cost, prc]
  approval_year: [year licensed, appr_yr]
  reason: [grounds, rsn]
questions: |
  Count the generic medicines. => show(medicine[generic], count(medicine))
  How many of the drugs are generics? => show(medicine[generic], count(medicine))
  List the name of each medicine, of its class and of its manufacturer. => show(medicine, medicine.name, drug_class.name, manufacturer.name)
  Show medicine name, drug class name and manufacturer name. => show(medicine, medicine.name, drug_class.name, manufacturer.name)
  Who manufactures Brexol? => show(manufacturer[medicine.name == "Brexol"])
  Find the company that makes "brexol". => show(manufacturer[medicine.name == "Brexol"])
  Give the names and doses of all statins. => show(medicine[drug_class.name == "Statin"], medicine.name, dose_mg)
  For medicines in the Statin class, return name and dose. => show(medicine[drug_class.name == "Statin"], medicine.name, dose_mg)
  How many switches were away from Dolofen? => show(switch[old_medicine("Dolofen")], count(switch))
  Count switches where the old medicine was Dolofen. => show(switch[old_medicine("Dolofen")], count(switch))
  When were people switched to Hypnal, and why? => show(switch[new_medicine("Hypnal")], switch_date, reason)
  Show date and reason of switches with Hypnal as the new medicine. => show(switch[new_medicine("Hypnal")], switch_date, reason)
  Which medicine was replaced most often? => show(top(medicine, count(~old_medicine)))
  Find the medicine that is the old medicine in the most switches. => show(top(medicine, count(~old_medicine)))
  Give the name and price of the medicine most often switched to. => show(top(medicine, count(~new_medicine)), medicine.name, price)
  Which medicines were never used as a replacement? => show(medicine[not ~new_medicine])
  List medicines that are not the new medicine of any switch. => show(medicine[not ~new_medicine])
  What was Ketrin replaced with? => show(new_medicine.of(switch[old_medicine("Ketrin")]))
  Show the new medicines in switches from Ketrin. => show(new_medicine.of(switch[old_medicine("Ketrin")]))
  List the old and new medicine of each switch due to allergy. => show(switch[reason == "allergy"], old_medicine, new_medicine)
  How many switches went to a generic? => show(switch[new_medicine(medicine[generic])], count(switch))
  Which medicines were switched from more than 3 times? => show(medicine[count(~old_medicine) > 3])
  What is the most common reason for switching? => show(top(reason, count(switch)))
  Which reason appears in the most switches? => show(top(reason, count(switch)))
  Which manufacturers make both tablets and syrups? => show(manufacturer[form == "tablet", also(form == "syrup")])
  Find the firms having a medicine in tablet form and one in syrup form. => show(manufacturer[form == "tablet", also(form == "syrup")])
  Which manufacturers do not make an antibiotic? => show(manufacturer[not medicine[drug_class.name == "Antibiotic"]])
  List manufacturers with no medicine of class Antibiotic. => show(manufacturer[not medicine[drug_class.name == "Antibiotic"]])
  For each drug class, give the number of medicines and their average price. => show(medicine, count(medicine), mean(price), by(drug_class))
  How many medicines are in each class and what do they cost on average? => show(medicine, count(medicine), mean(price), by(drug_class))
  Show the name and country of manufacturers with at least three medicines. => show(manufacturer[count(medicine) >= 3], manufacturer.name, country)
  Which producers have 3 or more drugs? Give name and country. => show(manufacturer[count(medicine) >= 3], manufacturer.name, country)
  Which medicines are cheaper than Nexal? => show(medicine[price < of(price, "Nexal")])
  Return the drugs priced below Nexal. => show(medicine[price < of(price, "Nexal")])
  What class does the most expensive medicine belong to? => show(drug_class[top(medicine, price)])
  List the different forms made by Indian manufacturers. => show(medicine[country == "India"], form, distinct)
  What distinct forms do medicines from India come in? => show(medicine[country == "India"], form, distinct)
  Show medicine names and approval years, most recent first. => show(medicine, medicine.name, approval_year, desc(approval_year))
  Give name and year of approval for all drugs, from new to old. => show(medicine, medicine.name, approval_year, desc(approval_year))
  What are the smallest, largest and mean dose of injections? => show(medicine[form == "injection"], min(dose_mg), max(dose_mg), mean(dose_mg))
  Which medicine names end in 'cin'? => show(medicine[ends_with(medicine.name, "cin")], medicine.name)
  Which drug classes are empty? => show(drug_class[not medicine])
  Find classes that have no medicines. => show(drug_class[not medicine])
  Find the cheapest medicine of each manufacturer. => show(bottom(medicine, price), by(manufacturer))
  How many different classes does Quillon produce? => show(drug_class[manufacturer.name == "Quillon"], count(drug_class))
  Give the ids of non-generic medicines approved before 2000. => show(medicine[not generic, approval_year < 2000], medicine.medicine_id)
  How many switches from Alvocin to Fenzil happened in 2024? => show(switch[old_medicine("Alvocin"), new_medicine("Fenzil"), switch_date == 2024], count(switch))
  Which medicines have an above-average dose? => show(medicine[dose_mg > mean(dose_mg)])
  Show drugs stronger in dose than the mean. => show(medicine[dose_mg > mean(dose_mg)])
  Which country produces the most medicines? => show(top(country, count(medicine)))
  Find the country whose manufacturers make the greatest number of drugs. => show(top(country, count(medicine)))
  Which reasons were given fewer than 6 times? => show(reason[count(switch) < 6])
  What is the expiry date of Glucara? => lacks("expiry date")
  Which tablets are safe in pregnancy? => lacks("safe in pregnancy")
  What are the form and price of Myrocin? => show(medicine[medicine.name == "Myrocin"], form, price)
  How is Myrocin supplied and what does it cost? => show(medicine[medicine.name == "Myrocin"], form, price)
  How many switches were away from a sedative? => show(switch[old_medicine(medicine[drug_class.name == "Sedative"])], count(switch))
  Count switches whose old medicine is in the Sedative class. => show(switch[old_medicine(medicine[drug_class.name == "Sedative"])], count(switch))
  Which medicines did Lorvast replace? => show(old_medicine.of(switch[new_medicine("Lorvast")]))
  List the old medicines of switches to Lorvast. => show(old_medicine.of(switch[new_medicine("Lorvast")]))
