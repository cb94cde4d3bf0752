tables:
  premises:
    Site Code: {each: [HRB, MLT, CVC, ORC, STB, QAY, LNX]}
    Building: {by: Site Code, keys: [HRB, MLT, CVC, ORC, STB, QAY, LNX], values: [Harbourview Tower, The Maltings, Civic Centre Annexe, Orchard Court, St Brennock Infirmary, Quayside Galleria, Lennox House]}
    bldg_use: [Resid, Office, Retail]
    Storeys: 3..32
  compliance:
    rows: 200
    Cert No: id LC-
    Site Code: -> premises
    Exam Date: 2021-01-01..2025-06-10
    Next Due: Exam Date + 180..365
    Equip: [PASS_LIFT, GOODS_LIFT, ESCALATOR, STAIRLIFT]
    Insp Type: [Periodic, Follow_Up, Post_Accident]
    Surveyor: [Hana Velic, Marcus Obi, Greta Sunde, Ravi Thorne]
    Defects Major: 0..4
    Defects Minor: 0..11
    Verdict: [Satisfactory, Conditional, Failed]
    Rated Load (kg): 150..2500
    Hrs On Site: 0.5..7.0
    Insp Fee: 90..480
    Repair Est: 0..9000 ?
    Shut Down: [Y, N]
headings:
  Building: [Property Name, bldg]
  Storeys: [Floors, n_flrs]
  Equip: [Equipment Type, eq_cls]
  Surveyor: [Inspector, eng]
  Defects Major: [Serious Faults, def_maj]
  Defects Minor: [Minor Faults, def_min]
  Verdict: [Result, rslt]
  Insp Fee: [Charge, fee]
  Repair Est: [Repair Quote, rep_cost]
questions: |
  How many inspections are on file? => show(compliance, count(compliance))
  how many failed => show(compliance[verdict == "Failed"], count(compliance))
  Which building has had the most checks? => show(top(premise, count(compliance)))
  when was Harbourview last looked at => show(compliance[building == "Harbourview Tower"], max(exam_date))
  certificates due next month => show(compliance[next_due == "next month"])
  most serious faults found in one go => show(compliance, max(defects_major))
  Who is the strictest, by failure rate? => show(top(surveyor, share(count(compliance), verdict == "Failed")))
  what do we charge for an escalator on average => show(compliance[equip == "ESCALATOR"], mean(insp_fee))
  who manufactured the lifts at Lennox House => lacks("manufactured")
  failed goods lifts that were shut down in 2024 => show(compliance[verdict == "Failed", equip == "GOODS_LIFT", shut_down, exam_date == 2024])
  tallest building => show(top(premise, storeys))
  how many floors has the Maltings got => show(premise[building == "The Maltings"], storeys)
  results by equipment type, just counts => show(compliance, count(compliance), by(verdict), by(equip))
  total hours Greta spent on site => show(compliance[surveyor == "Greta Sunde"], sum(hrs_on_site))
  how many visits followed an accident => show(compliance[insp_type == "Post_Accident"], count(compliance))
  how many people were injured in the accidents => lacks("people were injured")
  dearest repair quote => show(compliance, max(repair_est))
  which exam led to the dearest repair quote => show(top(compliance, repair_est))
  fee income per year => show(compliance, sum(insp_fee), by(year(exam_date)))
  clean sheets: no major and no minor defects => show(compliance[defects_major == 0, defects_minor == 0])
  how many times has Ravi been to the infirmary => show(compliance[surveyor == "Ravi Thorne", building == "St Brennock Infirmary"], count(compliance))
  heaviest load any passenger lift is rated for => show(compliance[equip == "PASS_LIFT"], max(rated_load_kg))
  how fast do the passenger lifts travel => lacks("how fast")
  top 3 sites by total minor faults => show(top(premise, sum(defects_minor), 3))
  percent satisfactory overall => show(compliance, share(count(compliance), verdict == "Satisfactory"))
  office blocks with more than 10 storeys => show(premise[bldg_use == "Office", storeys > 10])
  Was anything at Orchard Court taken out of service? => whether(compliance[building == "Orchard Court", shut_down])
  how many boiler inspections did Marcus do => lacks("boiler")
  how did LC-1042 go => show(compliance[cert_no == "LC-1042"], verdict)
  when does LC-1180 need redoing => show(compliance[cert_no == "LC-1180"], next_due)
  jobs per engineer this year => show(compliance[exam_date == "this year"], count(compliance), by(surveyor))
  average time a follow-up takes => show(compliance[insp_type == "Follow_Up"], mean(hrs_on_site))
  examinations with no repair estimate => show(compliance[missing(repair_est)])
  all defects, major plus minor, by building => show(compliance, sum(defects_major + defects_minor), by(premise))
  which repairs have been completed => lacks("completed")
  conditional stairlifts with 2 or more major defects => show(compliance[verdict == "Conditional", equip == "STAIRLIFT", defects_major >= 2])
  buildings that have never failed => show(premise[not compliance[verdict == "Failed"]])
  what sorts of equipment do we cover => show(equip)
  how many sites do we look after => show(premise, count(premise))
  how many assessments were in residential buildings => show(compliance[bldg_use == "Resid"], count(compliance))
  who earned us the most in fees in 2023 => show(top(surveyor[exam_date == 2023], sum(insp_fee)))
  what year was Quayside built => lacks("built")
  usual gap in days between an exam and the next one due => show(compliance, mean(days(exam_date, next_due)))
  reports with more major than minor faults => show(compliance[defects_major > defects_minor])
  shutdowns per quarter => show(compliance[shut_down], count(compliance), by(year_quarter(exam_date)))
  Hana's five most recent, with the result => show(top(compliance[surveyor == "Hana Velic"], exam_date, 5), verdict)
  equipment rated above 2 tonnes, how many tests => show(compliance[rated_load_kg > "2 tonnes"], count(compliance))
  cheapest and dearest fee => show(compliance, min(insp_fee), max(insp_fee))
  who owns the Civic Centre annexe => lacks("owns")
  inspectors who've failed something at Lennox => show(surveyor[verdict == "Failed", building == "Lennox House"])
  most frequent result at each building => show(top(verdict, count(compliance)), by(premise))
  total quoted for repairs on failed escalators, ignore blanks => show(compliance[verdict == "Failed", equip == "ESCALATOR"], sum(repair_est))
  how many audits took longer than 5 hours => show(compliance[hrs_on_site > 5], count(compliance))
  fee growth 2022 to 2024 in % => show(compliance, growth(sum(insp_fee), exam_date == 2022, exam_date == 2024))
  Marcus's travel costs in 2024 => lacks("travel costs")
  what's Orchard Court used for => show(premise[building == "Orchard Court"], bldg_use)
  periodic checks that weren't satisfactory => show(compliance[insp_type == "Periodic", verdict != "Satisfactory"])
  average number of inspections per building => show(premise, per(mean(count(compliance)), premise))
  sort the buildings by floors, lowest first => show(premise, asc(storeys))
  which kind of kit averages the most minor defects => show(top(equip, mean(defects_minor)))
