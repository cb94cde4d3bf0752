tables:
  statement:
    rows: 260
    Date: 2023-04-01..2025-06-17
    Type: [DD, SO, Card, Transfer, Cheque, Cash]
    Description: [MILLBROOK FLOUR, NORTHGAS ENERGY, TILLPAY SETTLEMENT, ASHDOWN RENT, DALE DAIRY, PAYROLL, CORNER CAFE, SAFEHOLD INSURANCE]
    Category: [Ingredients, Utilities, Takings, Premises, Wages, Bank fees, ""]
    Paid In: 20.00..3500.00 ?
    Paid Out: 3.00..2400.00 ?
    Balance: -900.00..18000.00
    Reconciled: [Y, N]
headings:
  Date: [Posting Date, val_dt]
  Type: [Payment Method, txn_typ]
  Description: [Counterparty, narr]
  Category: [Ledger Heading, cat]
  Paid In: [Credit, cr_amt]
  Paid Out: [Debit, dr_amt]
  Balance: [Running Balance, bal]
  Reconciled: [Matched, rec]
questions: |
  how much money came in last month => show(statement[date == "last month"], sum(paid_in))
  how much went out in 2024 => show(statement[date == 2024], sum(paid_out))
  how many transactions are on here => show(statement, count(statement))
  what's my latest balance => show(top(statement, date), balance)
  lowest the account ever got => show(statement, min(balance))
  was I ever overdrawn => whether(statement[balance < 0])
  on which dates was the balance below zero => show(statement[balance < 0], date)
  what have I paid Millbrook Flour in total => show(statement[description == "MILLBROOK FLOUR"], sum(paid_out))
  outgoings by category => show(statement, sum(paid_out), by(category))
  money in and money out for each month => show(statement, sum(paid_in), sum(paid_out), by(year_month(date)))
  net cash flow this year => show(statement[date == "this year"], sum(paid_in) - sum(paid_out))
  income minus spending per quarter => show(statement, sum(paid_in) - sum(paid_out), by(year_quarter(date)))
  biggest payment I made => show(top(statement, paid_out))
  three largest deposits => show(top(statement, paid_in, 3))
  who do I pay the most to => show(top(description, sum(paid_out)))
  list all direct debits => show(statement[type == "DD"])
  total of standing orders going out in 2025 => show(statement[type == "SO", date == 2025], sum(paid_out))
  how many cheques => show(statement[type == "Cheque"], count(statement))
  how much cash did we bank in December 2024 => show(statement[type == "Cash", date == "December 2024"], sum(paid_in))
  entries I haven't reconciled yet => show(statement[not reconciled])
  how many lines are uncategorised => show(statement[missing(category)], count(statement))
  what fraction is reconciled => show(statement, share(count(statement), reconciled))
  average Northgas bill => show(statement[description == "NORTHGAS ENERGY"], mean(paid_out))
  when did I last pay the rent => show(statement[description == "ASHDOWN RENT"], max(date))
  what do I spend a month on ingredients, on average => show(statement[category == "Ingredients"], per(mean(sum(paid_out)), year_month(date)))
  wages as a share of everything going out => show(statement, share(sum(paid_out), category == "Wages"))
  how much did the bank charge us in fees last year => show(statement[category == "Bank fees", date == "last year"], sum(paid_out))
  did more come in than went out in 2024 => whether(statement[date == 2024], sum(paid_in) > sum(paid_out))
  months where we spent more than we received => show(year_month(date)[sum(paid_out) > sum(paid_in)])
  which month had the most money coming in => show(top(year_month(date), sum(paid_in)))
  card payments over £2000 => show(statement[type == "Card", paid_out > 2000])
  withdrawals between 100 and 250 => show(statement[between(paid_out, 100, 250)])
  how much did utility costs go up from Q1 2024 to Q1 2025 => show(statement[category == "Utilities"], rise(sum(paid_out), date == "Q1 2024", date == "Q1 2025"))
  Which costs me more overall, Dale Dairy or Millbrook Flour? => show(top(description[description in ["DALE DAIRY", "MILLBROOK FLOUR"]], sum(paid_out)))
  transactions mentioning "cafe" => show(statement[contains(description, "cafe")])
  what happened on 3 March 2025 => show(statement[date == "3 March 2025"])
  avg balance by year => show(statement, mean(balance), by(year(date)))
  most frequent payment method => show(top(type, count(statement)))
  how much has Tillpay sent us => show(statement[description == "TILLPAY SETTLEMENT"], sum(paid_in))
  10 most recent transactions => show(top(statement, date, 10))
  the balance on the first line of the statement => show(first(statement), balance)
  when was the balance at its peak => show(top(statement, balance), date)
  what categories am I using => show(category)
  spending in the last 90 days excluding payroll => show(statement[date == "last 90 days", description != "PAYROLL"], sum(paid_out))
  did the Safehold insurance go out in April 2025 => whether(statement[description == "SAFEHOLD INSURANCE", date == "April 2025"])
  payees I've paid over 30k => show(description[sum(paid_out) > 30000])
  unreconciled transfers from this year, oldest first => show(statement[not reconciled, type == "Transfer", date == "this year"], asc(date))
  top spending category in each year => show(top(category, sum(paid_out)), by(year(date)))
  percent growth in money received, Q3 2023 to Q3 2024 => show(statement, growth(sum(paid_in), date == "Q3 2023", date == "Q3 2024"))
  median deposit size => show(statement, median(paid_in))
  which day of the week do I receive the most money => show(top(weekday(date), sum(paid_in)))
  for 2024, each payee's percentage of my spending => show(statement[date == 2024], part(sum(paid_out)), by(description))
  largest debit in each category, just the amount => show(statement, max(paid_out), by(category))
  number of different payees => show(statement, count(description))
  what's my overdraft limit => lacks("overdraft limit")
  how much did I spend at Tesco => lacks("Tesco")
  sort code for Dale Dairy => lacks("sort code")
  VAT on ingredients in 2024 => lacks("VAT")
  direct debits that bounced last month => lacks("bounced")
  how many loaves did we sell => lacks("loaves")
