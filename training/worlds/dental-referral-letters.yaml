tables:
  dentists:
    dent_no: id GDC-
    fname: {each: [Anouk, Basil, Chiara, Dev, Elke, Fintan, Greta, Hiro, Isla, Jonas]}
    lname: {by: fname, keys: [Anouk, Basil, Chiara, Dev, Elke, Fintan, Greta, Hiro, Isla, Jonas], values: [Rademaker, Thorne, Belluci, Saran, Winter, Moy, Sollen, Kanda, Reith, Pabst]}
    spec: [general, orthodontics, oral surgery, endodontics]
    city: [Cork, Galway, Sligo]
    yr_qual: 1985..2022
  patients:
    pt_no: id P-
    pt_name: {each: [Ada Quill, Ben Harrow, Cleo Dunn, Dara Finch, Eli Stroud, Fay Nolan, Gil Prater, Hope Ives, Ian Cobb, June Alder, Kai Roth, Liv Sayer]}
    age: 6..88
    city: [Cork, Galway, Sligo, Ennis]
    insd: [Y, N]
  referrals:
    rows: 40
    ref_no: id R-
    pt_no: -> patients
    from_dr: -> dentists
    to_dr: -> dentists
    ref_dt: 2023-01-01..2025-06-01
    rsn: [wisdom tooth, braces, root canal, implant]
    wait_d: 1..150
    fee: $40..900
headings:
  spec: [specialty, sp]
  insd: [insured, ins]
  rsn: [reason, dx]
  wait_d: [days waited, wt]
  fee: [charge, amt]
questions: |
  How many referrals did Basil Thorne make? => show(referral[from_dr("Basil Thorne")], count(referral))
  Count the referrals coming from dentist Basil Thorne. => show(referral[from_dr("Basil Thorne")], count(referral))
  How many referrals were made to Elke Winter? => show(referral[to_dr("Elke Winter")], count(referral))
  What number of referrals did Elke Winter receive? => show(referral[to_dr("Elke Winter")], count(referral))
  Which dentist receives the most referrals? Show first name, last name and specialty. => show(top(dentist, count(~to_dr)), fname, lname, spec)
  Give the first and last name and the specialty of the dentist most often referred to. => show(top(dentist, count(~to_dr)), fname, lname, spec)
  Who refers most often? => show(top(dentist, count(~from_dr)))
  Find the dentist that wrote the highest number of referrals. => show(top(dentist, count(~from_dr)))
  List the patient name, referring dentist and receiving dentist of each referral. => show(referral, pt_name, from_dr, to_dr)
  For all referrals show the patient's name, who referred and to whom. => show(referral, pt_name, from_dr, to_dr)
  Which dentists have never made a referral? => show(dentist[not ~from_dr])
  Show the dentists that did not refer anyone. => show(dentist[not ~from_dr])
  To which dentists was Ada Quill referred? => show(to_dr.of(referral[pt_name == "Ada Quill"]))
  Name the receiving dentists on the referrals of patient Ada Quill. => show(to_dr.of(referral[pt_name == "Ada Quill"]))
  Who referred Ben Harrow? => show(from_dr.of(referral[pt_name == "Ben Harrow"]))
  Which dentists sent the patient Ben Harrow on? => show(from_dr.of(referral[pt_name == "Ben Harrow"]))
  Which patients were referred to Hiro Kanda? => show(patient[referral[to_dr("Hiro Kanda")]])
  List patients with a referral to Dr Hiro Kanda. => show(patient[referral[to_dr("Hiro Kanda")]])
  What is the average wait for each receiving dentist? => show(referral, mean(wait_d), by(to_dr))
  For each dentist referred to, how many days do people wait on average? => show(referral, mean(wait_d), by(to_dr))
  Find the total fee of referrals to oral surgery dentists. => show(referral[to_dr(dentist[spec == "oral surgery"])], sum(fee))
  How much was charged altogether where the receiving dentist's specialty is oral surgery? => show(referral[to_dr(dentist[spec == "oral surgery"])], sum(fee))
  Show names and ages of patients with more than 3 referrals. => show(patient[count(referral) > 3], pt_name, age)
  Which patients were referred more than three times? Give name and age. => show(patient[count(referral) > 3], pt_name, age)
  How many patients live in Cork? => show(patient[patient.city == "Cork"], count(patient))
  Count patients whose city is cork. => show(patient[patient.city == "Cork"], count(patient))
  How many dentists are there in each city? => show(dentist, count(dentist), by(dentist.city))
  Show the cities of the dentists and the number of dentists in each. => show(dentist, count(dentist), by(dentist.city))
  Which patients were referred for both braces and an implant? => show(patient[rsn == "braces", also(rsn == "implant")])
  Find patients having a braces referral and an implant referral too. => show(patient[rsn == "braces", also(rsn == "implant")])
  Count the referrals from Galway dentists to Sligo dentists. => show(referral[from_dr(dentist[dentist.city == "Galway"]), to_dr(dentist[dentist.city == "Sligo"])], count(referral))
  How many referrals were written by a dentist in Galway and received by one in Sligo? => show(referral[from_dr(dentist[dentist.city == "Galway"]), to_dr(dentist[dentist.city == "Sligo"])], count(referral))
  What is the most frequent reason for referrals from Isla Reith? => show(top(rsn[from_dr("Isla Reith")], count(referral)))
  Why does Isla Reith most often refer? => show(top(rsn[from_dr("Isla Reith")], count(referral)))
  How many different patients have been referred? => show(referral, count(patient))
  Count the distinct patients appearing in referrals. => show(referral, count(patient))
  To whom does Dev Saran refer? => show(to_dr.of(referral[from_dr("Dev Saran")]))
  List the dentists who got a referral from Dev Saran. => show(to_dr.of(referral[from_dr("Dev Saran")]))
  List the last names of dentists by year qualified, earliest first. => show(dentist, lname, asc(yr_qual))
  Give dentists' surnames in ascending order of qualification year. => show(dentist, lname, asc(yr_qual))
  What is the specialty and city of Chiara Belluci? => show(dentist[full_name == "Chiara Belluci"], spec, dentist.city)
  Show the last names of dentists who received fewer than 3 referrals. => show(dentist[count(~to_dr) < 3], lname)
  Which referring dentist has the highest total fee? => show(top(from_dr, sum(fee)))
  Give the reason and receiving dentist of the referral with the longest wait. => show(top(referral, wait_d), rsn, to_dr)
  Find the uninsured patients older than 60. => show(patient[not insd, age > 60])
  Which patients have no root canal referral? => show(patient[not referral[rsn == "root canal"]])
  What are the specialties of dentists who received wisdom tooth referrals? => show(to_dr.of(referral[rsn == "wisdom tooth"]), spec)
  For each reason, give the count of referrals and the average fee. => show(referral, count(referral), mean(fee), by(rsn))
  List referral numbers and dates with a fee above the average. => show(referral[fee > mean(fee)], ref_no, ref_dt)
  How many dentists both made and received referrals? => show(dentist[~from_dr, ~to_dr], count(dentist))
  Who referred the oldest patient? => show(from_dr.of(referral[top(patient, age)]))
  Show the different specialties. => show(dentist, distinct, spec)
  In 2024, how many referrals did each referring dentist write? => show(referral[ref_dt == 2024], count(referral), by(from_dr))
  How many insured patients' referrals went to Jonas Pabst? => show(referral[insd, to_dr("Jonas Pabst")], count(referral))
  When did Greta Sollen last refer someone? => show(referral[from_dr("Greta Sollen")], max(ref_dt))
  Which dentists qualified before Fintan Moy? => show(dentist[yr_qual < of(yr_qual, "Fintan Moy")])
  Return the 5 cheapest referrals with their patient name and fee. => show(bottom(referral, fee, 5), label, pt_name, fee)
  Which specialty has the fewest dentists? => show(bottom(spec, count(dentist)))
  How many referrals to Anouk Rademaker included an x-ray? => lacks("x-ray")
  Show the name and blood group of each patient. => lacks("blood group")
