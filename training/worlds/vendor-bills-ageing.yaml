tables:
  vendors:
    vendor_id: id
    vendor_name: {each: [Harlow Paper Co, Zenith Cloud Hosting, Brightway Cleaning, Okoro Legal LLP, Tamar Freight, Pinecrest Catering, Voltline Energy, Dunmore Print Works]}
    state: [CA, TX, NY, WA]
    terms: [Net_15, Net_30, Net_60]
    preferred: [Y, N]
  aged_creditor:
    rows: 60
    doc_no: id B-
    vendor_id: -> vendors
    bill_date: 2024-01-01..2025-05-31
    due_date: bill_date + 15..60
    cost_ctr: [Gen_Admin, Sales_Mktg, Research_Dev, Facilities]
    total_bill: $50.00..9000.00
    tax_amt: $0.00..700.00
    open_bal: 0..5000
    days_late: 0..120
    fx_gain: -90..70
    approver: [Mara Quill, Denis Oake, Yara Fenn, ""]
    disputed: [1, 0]
headings:
  bill_date: [Invoice Date, inv_dt]
  due_date: [Pay By, due_dt]
  cost_ctr: [Department, cc]
  total_bill: [Gross Amount, bill_amt]
  open_bal: [Outstanding, bal_due]
  days_late: [Days Overdue, dpd]
  fx_gain: [Exchange Gain/Loss, fx_gl]
  approver: [Signed Off By, appr]
questions: |
  how many bills are there => show(aged_creditor, count(aged_creditor))
  how much do we still owe => show(aged_creditor, sum(open_bal))
  who do we owe the most => show(top(vendor, sum(open_bal)))
  how many suppliers do we deal with => show(vendor, count(vendor))
  biggest invoice => show(top(aged_creditor, total_bill))
  most Tamar ever charged us in one go => show(aged_creditor[vendor_name == "Tamar Freight"], max(total_bill))
  what did Zenith bill us in 2024 altogether => show(aged_creditor[vendor_name == "Zenith Cloud Hosting", bill_date == 2024], sum(total_bill))
  invoices more than 90 days behind => show(aged_creditor[days_late > 90])
  when is B-1016 payable => show(aged_creditor[doc_no == "B-1016"], due_date)
  who sent B-1031 => show(vendor[doc_no == "B-1031"])
  what falls due this month => show(aged_creditor[due_date == "this month"])
  how many are we contesting => show(aged_creditor[disputed], count(aged_creditor))
  spend by department => show(aged_creditor, sum(total_bill), by(cost_ctr))
  which ones has nobody signed off => show(aged_creditor[missing(approver)])
  who okays the most invoices => show(top(approver, count(aged_creditor)))
  tax on R&D bills => show(aged_creditor[cost_ctr == "Research_Dev"], sum(tax_amt))
  firms in Texas => show(vendor[state == "TX"])
  what terms does Harlow give us => show(vendor[vendor_name == "Harlow Paper Co"], terms)
  how late are we on average => show(aged_creditor, mean(days_late))
  bills where we lost money on the exchange rate => show(aged_creditor[fx_gain < 0])
  which had the worst currency loss => show(bottom(aged_creditor, fx_gain))
  disputed marketing bills over $2000 approved by Mara => show(aged_creditor[disputed, cost_ctr == "Sales_Mktg", total_bill > 2000, approver == "Mara Quill"])
  number of bills per approver and cost centre => show(aged_creditor, count(aged_creditor), by(approver), by(cost_ctr))
  top 3 suppliers by amount invoiced => show(top(vendor, sum(total_bill), 3))
  who invoices us most often => show(top(vendor, count(aged_creditor)))
  monthly billed totals => show(aged_creditor, sum(total_bill), by(year_month(bill_date)))
  unpaid balance for each supplier, largest first => show(aged_creditor, sum(open_bal), by(vendor), desc(sum(open_bal)))
  companies we've never had a dispute with => show(vendor[not aged_creditor[disputed]])
  is Voltline a preferred supplier => whether(vendor[vendor_name == "Voltline Energy", preferred])
  how much is owed to California firms => show(aged_creditor[state == "CA"], sum(open_bal))
  oldest invoice with something left to pay => show(bottom(aged_creditor[open_bal > 0], bill_date))
  average days from invoice to due date => show(aged_creditor, mean(days(bill_date, due_date)))
  typical size of a Pinecrest bill => show(aged_creditor[vendor_name == "Pinecrest Catering"], mean(total_bill))
  what percent of our debt is in dispute => show(aged_creditor, share(sum(open_bal), disputed))
  suppliers with over 8 invoices => show(vendor[count(aged_creditor) > 8])
  longest we've been overdue, in days => show(aged_creditor, max(days_late))
  total billed excluding tax => show(aged_creditor, sum(total_bill - tax_amt))
  when did Okoro last invoice us => show(aged_creditor[vendor_name == "Okoro Legal LLP"], max(bill_date))
  largest bill in each department => show(top(aged_creditor, total_bill), by(cost_ctr))
  how many vendors are on net 30 => show(vendor[terms == "Net_30"], count(vendor))
  did Denis approve anything above 8000 => whether(aged_creditor[approver == "Denis Oake", total_bill > 8000])
  facilities invoices from Q4 2024 with amount and balance => show(aged_creditor[cost_ctr == "Facilities", bill_date == "Q4 2024"], total_bill, open_bal)
  net exchange result per year billed => show(aged_creditor, sum(fx_gain), by(year(bill_date)))
  which team runs up the smallest total => show(bottom(cost_ctr, sum(total_bill)))
  suppliers who billed both admin and facilities => show(vendor[cost_ctr == "Gen_Admin", also(cost_ctr == "Facilities")])
  5 most overdue, doc number is enough => show(top(aged_creditor, days_late, 5))
  who else is in the same state as Dunmore => show(vendor[same(state, "Dunmore Print Works")])
  dispute rate by supplier => show(aged_creditor, share(count(aged_creditor), disputed), by(vendor))
  count the small ones, under $500 => show(aged_creditor[total_bill < 500], count(aged_creditor))
  Brightway's bills, soonest due first => show(aged_creditor[vendor_name == "Brightway Cleaning"], asc(due_date))
  pull up B-1050 in full => show(aged_creditor[doc_no == "B-1050"], everything)
  average invoice, preferred vs other vendors => show(aged_creditor, mean(total_bill), by(preferred))
  how much do customers owe us => lacks("customers")
  late fees charged by Tamar => lacks("late fees")
  which bank account was B-1004 paid from => lacks("bank account")
  suppliers in Florida => lacks("Florida")
  bills paid by cheque => lacks("by cheque")
  budget for facilities => lacks("budget")
  phone number for Harlow => lacks("phone number")
  recurring bills over 1000 approved by Yara => lacks("recurring")
