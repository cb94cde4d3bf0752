tables:
  claims:
    Claim Ref: id EX-
    Employee: [Nora Quill, Ben Achebe, Hana Sato, Luis Prado, Kit Malone, Farah Idris, Joel Wirth]
    Dept: {by: Employee, values: [Sales, Engineering, Marketing, HR]}
    Expense Date: 2023-01-01..2025-06-12
    Submitted: Expense Date + 0..40
    Expense Type: [Meals, Hotel, Taxi, Train, Software, Training, Parking]
    Merchant: [Zipcab, Larkspur Inn, Railgo, Cafe Orsa, Cloudnest, Parkwise]
    Amount Claimed ($): 4.00..950.00
    Amount Reimbursed ($): 0.00..800.00
    Receipt?: [Yes, No]
    Approver: [D. Okoro, S. Lindt, M. Reyes]
    Status: [approved, rejected, pending]
headings:
  Employee: [Claimant, emp]
  Dept: [Team, cost_ctr]
  Expense Date: [Date Incurred, exp_dt]
  Submitted: [Filed On, sub_dt]
  Expense Type: [Category, exp_cat]
  Merchant: [Vendor, payee]
  Amount Claimed ($): [Requested ($), clm_amt]
  Amount Reimbursed ($): [Paid Back ($), reimb_amt]
  Approver: [Manager, appr_by]
questions: |
  how much have staff claimed altogether => show(claim, sum(amount_claimed))
  how much did we actually pay back on expenses incurred in 2024 => show(claim[expense_date == 2024], sum(amount_reimbursed))
  claims still waiting for a decision => show(claim[status == "pending"])
  how many got turned down => show(claim[status == "rejected"], count(claim))
  who expenses the most => show(top(employee, sum(amount_claimed)))
  who files claims most often => show(top(employee, count(claim)))
  spend by team => show(claim, sum(amount_claimed), by(dept))
  priciest hotel claim => show(top(claim[expense_type == "Hotel"], amount_claimed))
  what does a taxi ride cost us on average => show(claim[expense_type == "Taxi"], mean(amount_claimed))
  expenses without a receipt => show(claim[not receipt])
  over $500, no receipt, and approved anyway - which ones? => show(claim[amount_claimed > 500, not receipt, status == "approved"])
  who signed off EX-1021 => show(claim[claim_ref == "EX-1021"], approver)
  what was EX-1077 for and how much was claimed => show(claim[claim_ref == "EX-1077"], expense_type, amount_claimed)
  which department is Hana Sato in => show(dept[employee == "Hana Sato"])
  Kit Malone's meal claims => show(claim[employee == "Kit Malone", expense_type == "Meals"])
  how long do people wait before handing in their expenses => show(claim, mean(days(expense_date, submitted)))
  claims filed more than 30 days after the expense => show(claim[days(expense_date, submitted) > 30])
  how many were submitted last month => show(claim[submitted == "last month"], count(claim))
  total gap between what was claimed and what was reimbursed => show(claim, sum(amount_claimed - amount_reimbursed))
  where did we pay out more than was asked for => show(claim[amount_reimbursed > amount_claimed])
  rejection rate per approver => show(claim, share(count(claim), status == "rejected"), by(approver))
  which manager approves the highest share of claims => show(top(approver, share(count(claim), status == "approved")))
  what percent come with receipts => show(claim, share(count(claim), receipt))
  break down 2024 spending by category in percent => show(claim[expense_date == 2024], part(sum(amount_claimed)), by(expense_type))
  trains and taxis combined, total claimed => show(claim[expense_type in ["Train", "Taxi"]], sum(amount_claimed))
  which vendor gets most of our money => show(top(merchant, sum(amount_claimed)))
  how many times has Zipcab been expensed => show(claim[merchant == "Zipcab"], count(claim))
  did Joel Wirth claim anything on a weekend => whether(claim[employee == "Joel Wirth", expense_date == "weekend"])
  how much more did Nora claim than Ben => show(claim, excess(sum(amount_claimed), employee == "Nora Quill", employee == "Ben Achebe"))
  is the average hotel claim higher than the average training claim => whether(claim, mean(amount_claimed, expense_type == "Hotel") > mean(amount_claimed, expense_type == "Training"))
  software spend month by month since January 2024 => show(claim[expense_type == "Software", expense_date >= "January 2024"], sum(amount_claimed), by(year_month(expense_date)))
  % increase in reimbursements 2023 -> 2024 => show(claim, growth(sum(amount_reimbursed), expense_date == 2023, expense_date == 2024))
  people who have never claimed for parking => show(employee[not claim[expense_type == "Parking"]])
  staff whose claims add up to over $8,000 => show(employee[sum(amount_claimed) > 8000])
  claims that are high for their category => show(claim[amount_claimed > peers(mean(amount_claimed), expense_type)])
  biggest expense category by amount for each department => show(top(expense_type, sum(amount_claimed)), by(dept))
  headcount of claimants per dept => show(claim, count(employee), by(dept))
  average total claimed per employee in 2024 => show(claim[expense_date == 2024], per(mean(sum(amount_claimed)), employee))
  5 largest pending claims with who made them => show(top(claim[status == "pending"], amount_claimed, 5), label, employee)
  who are the approvers => show(approver)
  anything under 20 bucks => show(claim[amount_claimed < 20])
  Farah's most recently submitted claim => show(top(claim[employee == "Farah Idris"], submitted))
  what percent of the claimed amount ends up reimbursed => show(claim, percent(sum(amount_reimbursed), sum(amount_claimed)))
  number of claims, and their total, per expense type => show(claim, count(claim), sum(amount_claimed), by(expense_type))
  how many claims did Okoro reject => show(claim[approver == "D. Okoro", status == "rejected"], count(claim))
  who has stayed at the Larkspur Inn => show(employee[merchant == "Larkspur Inn"])
  who's worst at keeping receipts, by number of claims without one => show(top(employee[not receipt], count(claim)))
  sort Luis Prado's claims from small to large => show(claim[employee == "Luis Prado"], asc(amount_claimed))
  standard deviation of meal claims => show(claim[expense_type == "Meals"], stdev(amount_claimed))
  most expensive quarter for expenses => show(top(year_quarter(expense_date), sum(amount_claimed)))
  reimbursed total between February 2024 and June 2024 => show(claim[between(expense_date, "February 2024", "June 2024")], sum(amount_reimbursed))
  are there any pending claims submitted before 2025 => whether(claim[status == "pending", submitted < 2025])
  the 2 people with the most approved hotel spending last year => show(top(employee[status == "approved", expense_type == "Hotel", expense_date == "last year"], sum(amount_claimed), 2))
  why was EX-1030 rejected => lacks("why")
  total claimed for flights => lacks("flights")
  how many miles did Ben Achebe drive => lacks("miles")
  hotel costs by city => lacks("city")
  claims from the legal department without a receipt => lacks("legal")
  what's Nora Quill's salary => lacks("salary")
  approved meals that included alcohol => lacks("included alcohol")
