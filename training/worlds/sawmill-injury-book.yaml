tables:
  sites:
    site_cd: {each: [ALD, BRK, COV, DUN, ELM]}
    site_name: {by: site_cd, keys: [ALD, BRK, COV, DUN, ELM], values: [Alder Creek Mill, Brackwater Yard, Cove Road Kilns, Dunmore Planing Works, Elmira Chip Plant]}
    prov: [Quebec, Ontario, Alberta]
    headcount: 25..340
  hse:
    rows: 200
    report_no: id
    site_cd: -> sites
    occurred: 2020-01-01..2025-06-10
    reported: occurred + 0..12
    mechanism: [Slip_Trip_Fall, Manual_Lifting, Caught_In_Machine, Forklift_Strike, Burn]
    bodypart: [hand, back, eye, foot, head]
    sev: [First_Aid, Medical_Treatment, Lost_Time_Injury]
    shift: [DAY, EVE, NIGHT]
    emp_type: [Perm, Temp, Contractor]
    age: 18..66
    yrs_service: 0..30
    days_off: 0..60
    days_lightduty: 0..40
    med_cost: 0..14000
    damage_cost: 0..20000 ?
    ppe_worn: [Y, N]
headings:
  prov: [province, region]
  headcount: [employees, fte]
  mechanism: [cause, how]
  bodypart: [part injured, bp]
  sev: [severity, class]
  emp_type: [contract, empl_stat]
  yrs_service: [tenure, yos]
  days_off: [days lost, dafw]
  med_cost: [medical bill, med_amt]
questions: |
  how many accidents have there been => show(hse, count(hse))
  how many injuries at Alder Creek => show(hse[site_name == "Alder Creek Mill"], count(hse))
  what's the most common way people get hurt => show(top(mechanism, count(hse)))
  longest anyone was off work => show(hse, max(days_off))
  which incident ran up the biggest medical bill => show(top(hse, med_cost))
  night shift temps under 25 without PPE => show(hse[shift == "NIGHT", emp_type == "Temp", age < 25, not ppe_worn])
  name of the worker in report 31 => lacks("name of the worker")
  working days lost per year => show(hse, sum(days_off), by(year(occurred)))
  how many falls in 2024 => show(hse[mechanism == "Slip_Trip_Fall", occurred == 2024], count(hse))
  which plant has the most incidents => show(top(site, count(hse)))
  how many people work at Dunmore => show(site[site_name == "Dunmore Planing Works"], headcount)
  cases by severity and shift => show(hse, count(hse), by(sev), by(shift))
  how many were fatal => lacks("fatal")
  average delay before something gets reported => show(hse, mean(days(occurred, reported)))
  what percent were wearing their protective gear => show(hse, share(count(hse), ppe_worn))
  back injuries from lifting => show(hse[bodypart == "back", mechanism == "Manual_Lifting"])
  property damage from forklifts, total, ignore blanks => show(hse[mechanism == "Forklift_Strike"], sum(damage_cost))
  how many women were hurt => lacks("women")
  when was the last lost time injury => show(hse[sev == "Lost_Time_Injury"], max(occurred))
  how experienced are the injured on average => show(hse, mean(yrs_service))
  how many contractors got burned => show(hse[emp_type == "Contractor", mechanism == "Burn"], count(hse))
  which body part gets hurt least => show(bottom(bodypart, count(hse)))
  knee injuries at Cove Road => lacks("knee")
  treatment costs by province => show(hse, sum(med_cost), by(prov))
  mishaps with no time off => show(hse[days_off == 0])
  light duty days in total for hand injuries => show(hse[bodypart == "hand"], sum(days_lightduty))
  biggest site by staff => show(top(site, headcount))
  medical plus damage cost for each cause => show(hse, sum(med_cost + damage_cost), by(mechanism))
  how much compensation did we pay out => lacks("compensation")
  any eye injuries at Elmira this year => whether(hse[bodypart == "eye", site_name == "Elmira Chip Plant", occurred == "this year"])
  age of the oldest casualty => show(hse, max(age))
  top 5 by days away, with cause and site => show(top(hse, days_off, 5), mechanism, site_name)
  events reported more than 7 days after they happened => show(hse[days(occurred, reported) > 7])
  how many only needed first aid => show(hse[sev == "First_Aid"], count(hse))
  which machine causes the most injuries => lacks("which machine")
  leading cause at each location => show(top(mechanism, count(hse)), by(site))
  is average time off higher without PPE than with => whether(hse, mean(days_off, not ppe_worn) > mean(days_off, ppe_worn))
  incidents year to date by site => show(hse[occurred == "year to date"], count(hse), by(site))
  what happened in report 77, all of it => show(hse[report_no == 77], everything)
  staff with less than 2 years in the job caught in machinery => show(hse[yrs_service < 2, mechanism == "Caught_In_Machine"])
  our worst year for accidents => show(top(year(occurred), count(hse)))
  sites in Quebec => show(site[prov == "Quebec"])
  overtime hours before each night accident => lacks("overtime hours")
  evening head injuries to permanent staff, how many => show(hse[shift == "EVE", bodypart == "head", emp_type == "Perm"], count(hse))
  total workforce => show(site, sum(headcount))
  reports missing a damage figure => show(hse[missing(damage_cost)])
  typical doctor's bill by severity => show(hse, mean(med_cost), by(sev))
  how did the number of incidents change from 2021 to 2024, in percent => show(hse, growth(count(hse), occurred == 2021, occurred == 2024))
  mills with over 40 reports => show(site[count(hse) > 40])
  who was the supervisor at Brackwater => lacks("supervisor")
  what causes are recorded => show(mechanism)
  weekend accidents costing above 10k in medical => show(hse[occurred == "weekend", med_cost > 10000])
  each shift's share of lost days => show(hse, part(sum(days_off)), by(shift))
  how many times has someone over 55 been injured => show(hse[age > 55], count(hse))
  which part of the body was it in report 12 => show(hse[report_no == 12], bodypart)
  foot injuries latest first => show(hse[bodypart == "foot"], desc(occurred))
  places that had no burns in 2023 => show(site[not hse[mechanism == "Burn" and occurred == 2023]])
  average incidents per month => show(hse, per(mean(count(hse)), year_month(occurred)))
  more days on light duties than days off - list them => show(hse[days_lightduty > days_off])
  PPE compliance by contract type => show(hse, share(count(hse), ppe_worn), by(emp_type))
