tables:
  facilities:
    facility_id: id
    facility_name: {each: [Marlow Detention Center, Eastgate Annex, Pine Bluff Work Farm, Courthouse Holding]}
    security_lvl: [minimum, medium, maximum]
    rated_beds: 60..900
  custody_extract:
    rows: 60
    booking_no: id BK-
    facility_id: -> facilities
    book_dt: 2023-01-01..2025-03-31
    release_dt: book_dt + 1..70
    sex: [M, F]
    age: 18..69
    marital: [Single, Married, Divorced]
    top_charge: [DUI, BURGLARY_2ND, ASSAULT_SIMPLE, DRUG_POSSESSION, RETAIL_THEFT, PROBATION_VIOL]
    charge_lvl: [FEL, MISD]
    n_charges: 1..7
    n_priors: 0..15
    arr_agency: [County Sheriff, City Police, State Patrol]
    bail_set: $500..90000 ?
    fees_owed: $0.00..1800.00
    risk_score: 1..10
    homeless: [Y, N, N]
    employed: [Y, N]
    veteran: [N, N, Y]
    release_rsn: [Posted_Bond, Time_Served, Charges_Dropped, Transfer_Prison]
headings:
  rated_beds: [capacity, n_beds]
  book_dt: [date booked, intake_dt]
  sex: [gender, sx]
  top_charge: [main offense, off_desc]
  charge_lvl: [severity, lvl]
  n_priors: [prior convictions, priors]
  arr_agency: [arresting agency, agcy]
  bail_set: [bail amount, bail_amt]
  release_rsn: [reason for release, rel_typ]
questions: |
  how many inmates came through => show(custody_extract, count(custody_extract))
  admissions per jail => show(custody_extract, count(custody_extract), by(facility))
  which lockup has the most beds => show(top(facility, rated_beds))
  how many were in for drunk driving => show(custody_extract[top_charge == "DUI"], count(custody_extract))
  average time behind bars => show(custody_extract, mean(days(book_dt, release_dt)))
  steepest bail => show(custody_extract, max(bail_set))
  who had the steepest bail => show(top(custody_extract, bail_set))
  single women under 30 with a felony => show(custody_extract[marital == "Single", sex == "F", age < 30, charge_lvl == "FEL"])
  men and women for each offence => show(custody_extract, count(custody_extract), by(sex), by(top_charge))
  how many bonded out => show(custody_extract[release_rsn == "Posted_Bond"], count(custody_extract))
  what percent of detainees are unhoused => show(custody_extract, share(count(custody_extract), homeless))
  which force brings in the most people => show(top(arr_agency, count(custody_extract)))
  what do they owe us in total => show(custody_extract, sum(fees_owed))
  first offenders, no priors => show(custody_extract[n_priors == 0])
  mean age of shoplifters, i.e. retail theft => show(custody_extract[top_charge == "RETAIL_THEFT"], mean(age))
  when did BK-1024 get out => show(custody_extract[booking_no == "BK-1024"], release_dt)
  where was BK-1008 held => show(facility[booking_no == "BK-1008"])
  jobless veterans, how many => show(custody_extract[not employed, veteran], count(custody_extract))
  prisoners with no bail recorded => show(custody_extract[missing(bail_set)])
  typical bail for felonies vs misdemeanors => show(custody_extract, mean(bail_set), by(charge_lvl))
  intakes by month in 2024 => show(custody_extract[book_dt == 2024], count(custody_extract), by(year_month(book_dt)))
  who stayed longest => show(top(custody_extract, days(book_dt, release_dt)))
  how many can Eastgate hold => show(facility[facility_name == "Eastgate Annex"], rated_beds)
  total capacity => show(facility, sum(rated_beds))
  most frequent crime => show(top(top_charge, count(custody_extract)))
  risk 8 or above at Marlow => show(custody_extract[risk_score >= 8, facility_name == "Marlow Detention Center"])
  how many charges were filed altogether => show(custody_extract, sum(n_charges))
  number whose case was dropped => show(custody_extract[release_rsn == "Charges_Dropped"], count(custody_extract))
  longest rap sheet, how many priors => show(custody_extract, max(n_priors))
  busiest jail in 2023 => show(top(facility, count(custody_extract[book_dt == 2023])))
  any burglars over 60 => whether(custody_extract[top_charge == "BURGLARY_2ND", age > 60])
  sheriff's arrests on weekends => show(custody_extract[arr_agency == "County Sheriff", book_dt == "weekend"])
  how many were freed in Q1 2025 => show(custody_extract[release_dt == "Q1 2025"], count(custody_extract))
  head count by security level => show(custody_extract, count(custody_extract), by(security_lvl))
  do men get higher bail than women on average => whether(custody_extract, mean(bail_set, sex == "M") > mean(bail_set, sex == "F"))
  five who owe the most and how much => show(top(custody_extract, fees_owed, 5), label, fees_owed)
  what was BK-1041 in for => show(custody_extract[booking_no == "BK-1041"], top_charge)
  misdemeanors held over 30 days => show(custody_extract[charge_lvl == "MISD", days(book_dt, release_dt) > 30])
  list the jails => show(facility)
  avg risk by marital status => show(custody_extract, mean(risk_score), by(marital))
  youngest arrestee at each facility => show(bottom(custody_extract, age), by(facility))
  felony share per agency => show(custody_extract, share(count(custody_extract), charge_lvl == "FEL"), by(arr_agency))
  divorced, employed, picked up by state patrol => show(custody_extract[marital == "Divorced", employed, arr_agency == "State Patrol"])
  median bail on drug cases => show(custody_extract[top_charge == "DRUG_POSSESSION"], median(bail_set))
  sent on to prison, oldest first => show(custody_extract[release_rsn == "Transfer_Prison"], desc(age))
  jails with more than 15 bookings => show(facility[count(custody_extract) > 15])
  is BK-1002 a vet => whether(custody_extract[booking_no == "BK-1002", veteran])
  how do people get released, with counts => show(custody_extract, count(custody_extract), by(release_rsn))
  how many faced at least 3 counts => show(custody_extract[n_charges >= 3], count(custody_extract))
  which offence has the highest average bail => show(top(top_charge, mean(bail_set)))
  probation violators at Pine Bluff, count => show(custody_extract[top_charge == "PROBATION_VIOL", facility_name == "Pine Bluff Work Farm"], count(custody_extract))
  bail between 5k and 20k => show(custody_extract[between(bail_set, 5000, 20000)])
  how many guards at Marlow => lacks("guards")
  how many were in for murder => lacks("murder")
  which judge sets the highest bail => lacks("judge")
  surname of BK-1017 => lacks("surname")
  married men with children => lacks("with children")
  average income of the employed inmates => lacks("income")
  court date for BK-1030 => lacks("court date")
  escapes per facility => lacks("escapes")
