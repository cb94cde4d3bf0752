tables:
  expense_types:
    type_cd: {each: [MEA, LOD, TAX, TRN, SUP, ENT]}
    type_desc: {by: type_cd, keys: [MEA, LOD, TAX, TRN, SUP, ENT], values: [Meals, Lodging, Taxi, Train, Stationery, Entertainment]}
    max_allowed: 30..400
  cost_centres:
    cc_cd: id CC
    cc_name: {each: [Research, Field Service, Head Office, Procurement, Training]}
    division: [North, South, Central]
  staff:
    staff_no: id
    name: {each: [Paula Grieg, Tom Akande, Ines Farrar, Raj Whitby, Cleo Marchand, Don Petrie, Yara Solis, Ken Obuya]}
    cc_cd: -> cost_centres
    band: 1..7
    company_card: [Y, N]
  expenses:
    rows: 220
    exp_id: id EX
    staff_no: -> staff
    type_cd: -> expense_types
    incurred_dt: 2023-06-01..2025-06-12
    repaid_dt: incurred_dt + 5..50 ?
    gross_amt: 3.00..600.00
    vat_amt: 0.00..90.00
    receipt: [Y, N]
    outcome: [approved, rejected, queried]
headings:
  max_allowed: [policy limit, lim]
  division: [business unit, div]
  band: [pay grade, grd]
  incurred_dt: [date spent, txn_dt]
  repaid_dt: [reimbursed on, pd_dt]
  gross_amt: [total, amt]
  vat_amt: [tax, vat]
  receipt: [receipt attached, rcpt]
  outcome: [decision, sts]
questions: |
  what does LOD stand for => show(expense_type[type_cd == "LOD"], type_desc)
  what's the code for stationery => show(expense_type[type_desc == "Stationery"], type_cd)
  How much can I claim for meals? => show(expense_type[type_desc == "Meals"], max_allowed)
  how many claims got turned down => show(expense[outcome == "rejected"], count(expense))
  total claimed in May 2025 => show(expense[incurred_dt == "May 2025"], sum(gross_amt))
  claims with no receipt => show(expense[not receipt])
  biggest single expense => show(top(expense, gross_amt))
  who has a corporate card => show(staff[company_card])
  Which cost centre is Tom Akande in? => show(cost_centre[name == "Tom Akande"])
  who submitted EX1077 => show(staff[exp_id == "EX1077"])
  VAT total for 2024 => show(expense[incurred_dt == 2024], sum(vat_amt))
  what hasn't been paid back yet => show(expense[missing(repaid_dt)])
  claims by outcome => show(expense, count(expense), by(outcome))
  was EX1012 approved => whether(expense[exp_id == "EX1012", outcome == "approved"])
  people on band 5 and up => show(staff[band >= 5])
  typical claim amount, median => show(expense, median(gross_amt))
  cost centres in the North division => show(cost_centre[division == "North"])
  which category has the highest cap => show(top(expense_type, max_allowed))
  list the codes with their descriptions => show(expense_type, type_cd, type_desc)
  claims under 10 quid => show(expense[gross_amt < 10])
  what did we spend on taxis => show(expense[type_desc == "Taxi"], sum(gross_amt))
  spend by cost centre => show(expense, sum(gross_amt), by(cost_centre))
  who claims the most money => show(top(staff, sum(gross_amt)))
  expenses over the policy limit => show(expense[gross_amt > max_allowed])
  who has never put in a claim => show(staff[not expense])
  codes that nobody has used => show(expense_type[not expense])
  How long do people wait to get their money back? => show(expense, mean(days(incurred_dt, repaid_dt)))
  Research's lodging bill last year => show(expense[cc_name == "Research", type_desc == "Lodging", incurred_dt == "last year"], sum(gross_amt))
  employees who claimed for both trains and taxis => show(staff[type_desc == "Train", also(type_desc == "Taxi")])
  approved total net of VAT => show(expense[outcome == "approved"], sum(gross_amt - vat_amt))
  which division spends least => show(bottom(division, sum(gross_amt)))
  Cleo Marchand's claims, latest first => show(expense[name == "Cleo Marchand"], desc(incurred_dt))
  headcount for each cost centre => show(staff, count(staff), by(cost_centre))
  entertainment claimed on weekends => show(expense[type_desc == "Entertainment", incurred_dt == "weekend"])
  rejection rate by expense type => show(expense, share(count(expense), outcome == "rejected"), by(expense_type))
  who always attaches a receipt, never missed one => show(staff[not expense[not receipt]])
  have we approved anything above 500 without a receipt => whether(expense[outcome == "approved", gross_amt > 500, not receipt])
  how many MEA claims has Raj Whitby made => show(expense[type_cd == "MEA", name == "Raj Whitby"], count(expense))
  mean claim per pay band => show(expense, mean(gross_amt), by(band))
  most expensive month => show(top(year_month(incurred_dt), sum(gross_amt)))
  people with more than 8 queried claims => show(staff[count(expense[outcome == "queried"]) > 8])
  who shares a cost centre with Yara Solis => show(staff[same(cost_centre, "Yara Solis")])
  cost centres with no staff assigned => show(cost_centre[not staff])
  what % of the money goes on each type => show(expense, part(sum(gross_amt)), by(expense_type))
  what does each person spend most on => show(top(expense_type, sum(gross_amt)), by(staff))
  How much do we still owe each employee on approved claims not yet repaid? => show(expense[outcome == "approved", missing(repaid_dt)], sum(gross_amt), by(staff))
  who has gone over the limit most often => show(top(staff, count(expense[gross_amt > max_allowed])))
  average total claimed per employee in 2024 => show(expense[incurred_dt == 2024], per(mean(sum(gross_amt)), staff))
  difference between Paula Grieg's and Don Petrie's totals => show(expense, gap(sum(gross_amt), name == "Paula Grieg", name == "Don Petrie"))
  claims that are larger than average for their type and have no receipt => show(expense[gross_amt > peers(mean(gross_amt), expense_type), not receipt])
  staff who've claimed under every code => show(staff[every(expense_type)])
  meal spend per division per year => show(expense[type_desc == "Meals"], sum(gross_amt), by(division), by(year(incurred_dt)))
  card holders who never claimed lodging => show(staff[company_card, not expense[type_desc == "Lodging"]])
  refunds that took us more than 30 days, how many => show(expense[days(incurred_dt, repaid_dt) > 30], count(expense))
  who signed off EX1030 => lacks("who signed off")
  how much went on parking => lacks("parking")
  mileage claimed by Ken Obuya => lacks("mileage")
  what's the budget for Field Service => lacks("budget")
  approved meals in a foreign currency => lacks("in a foreign currency")
  which restaurant do people use most => lacks("restaurant")
