tables:
  tiers:
    id: id
    tier_name: {each: [Starter, Growth, Business, Ultimate]}
    price_per_seat: 5..60
    storage_gb: 10..2000
  subscribers:
    subscriber_id: id
    company: {each: [Pinecone Studio, Harrow Legal, Okapi Travel, Bright Acre, Mistral Print, Tandem Care, Quarry Books, Velo Couriers, Nimbus Dental, Saltmarsh Inns]}
    tier_id: -> tiers
    region: [Europe, Asia, North America, Oceania]
    seats: 1..250
    started_on: 2020-01-01..2024-12-31
    churned: [true, false]
  invoices:
    rows: 180
    number: id INV-
    subscriber_id: -> subscribers
    issued_on: 2023-01-01..2025-06-01
    due_on: issued_on + 14..30
    subtotal: 20.00..9000.00
    tax: 0.00..900.00
    state: [paid, overdue, void, draft]
  payments:
    rows: 160
    id: id
    invoice_number: -> invoices
    received_on: 2023-01-10..2025-06-17
    amount: 20.00..9000.00
    method: [credit card, direct debit, wire, cheque]
    processing_fee: 0.00..45.00
headings:
  price_per_seat: [cost per user, pps]
  storage_gb: [disk quota (GB), stor_gb]
  seats: [licences, n_users]
  started_on: [signup date, start_dt]
  churned: [cancelled, chrn]
  issued_on: [invoice date, inv_dt]
  subtotal: [net billed, net_amt]
  tax: [vat, tx]
  state: [status, st]
  method: [paid via, mthd]
  processing_fee: [gateway charge, psp_fee]
questions: |
  how many customers have cancelled => show(subscriber[churned], count(subscriber))
  which plan is Okapi Travel on => show(tier[company == "Okapi Travel"])
  overdue invoices => show(invoice[state == "overdue"])
  How much storage comes with Starter? => show(tier[tier_name == "Starter"], storage_gb)
  who has the most licences => show(top(subscriber, seats))
  cash in last month => show(payment[received_on == "last month"], sum(amount))
  when's INV-1044 due => show(invoice[number == "INV-1044"], due_on)
  customers in Asia => show(subscriber[region == "Asia"])
  our very first customer by start date => show(bottom(subscriber, started_on))
  what have we lost to processing fees => show(payment, sum(processing_fee))
  accounts per tier => show(subscriber, count(subscriber), by(tier))
  dearest plan => show(top(tier, price_per_seat))
  how many bills are still drafts => show(invoice[state == "draft"], count(invoice))
  does anyone still pay by cheque => whether(payment[method == "cheque"])
  tax billed in Q4 2024 => show(invoice[issued_on == "Q4 2024"], sum(tax))
  since when has Velo Couriers been with us => show(subscriber[company == "Velo Couriers"], started_on)
  avg payment by method => show(payment, mean(amount), by(method))
  who was INV-1101 sent to => show(subscriber[number == "INV-1101"])
  total seats on live accounts => show(subscriber[not churned], sum(seats))
  plans under $20 a user => show(tier[price_per_seat < 20])
  how much has Harrow Legal paid us to date => show(payment[company == "Harrow Legal"], sum(amount))
  invoices with no payment against them => show(invoice[not payment])
  who owes us overdue money => show(subscriber[state == "overdue"])
  INV-1020 total with tax => show(invoice[number == "INV-1020"], subtotal + tax)
  money received by region => show(payment, sum(amount), by(region))
  churn rate for each plan => show(subscriber, share(count(subscriber), churned), by(tier))
  tiers nobody is on => show(tier[not subscriber])
  bills settled in more than one instalment => show(invoice[count(payment) > 1])
  payments that came in after the due date => show(payment[received_on > due_on])
  customers that have used both wire and direct debit => show(subscriber[method == "wire", also(method == "direct debit")])
  Which tier has brought in the most cash? => show(top(tier, sum(amount)))
  clients who have never been overdue => show(subscriber[not invoice[state == "overdue"]])
  net billings by month for 2024, ignoring voids => show(invoice[issued_on == 2024, state != "void"], sum(subtotal), by(year_month(issued_on)))
  when did Tandem Care last pay => show(payment[company == "Tandem Care"], max(received_on))
  European accounts with between 10 and 100 users => show(subscriber[region == "Europe", between(seats, 10, 100)])
  seats times seat price for Mistral Print => show(subscriber[company == "Mistral Print"], seats * price_per_seat)
  how many invoices has each company had => show(invoice, count(invoice), by(subscriber))
  what share of receipts by value is credit card => show(payment, share(sum(amount), method == "credit card"))
  Did Nimbus Dental get invoiced in March 2025? => whether(invoice[company == "Nimbus Dental", issued_on == "March 2025"])
  who's got more users than Pinecone Studio => show(subscriber[seats > of(seats, "Pinecone Studio")])
  three customers with the largest overdue subtotal => show(top(subscriber, sum(subtotal, state == "overdue"), 3))
  invoices marked paid that have no payment recorded => show(invoice[state == "paid", not payment])
  fees as a percentage of the amount collected, per payment method => show(payment, percent(sum(processing_fee), sum(amount)), by(method))
  year on year growth in collections, 2023 to 2024 => show(payment, growth(sum(amount), received_on == 2023, received_on == 2024))
  average lifetime payments per customer => show(subscriber, per(mean(sum(amount)), subscriber))
  biggest account by seats in each region => show(top(subscriber, seats), by(region))
  Growth or Business customers who have paid over 60k in total => show(subscriber[tier_name in ["Growth", "Business"], sum(amount) > 60000])
  who was billed in 2023 and again in 2025 => show(subscriber[issued_on == 2023, also(issued_on == 2025)])
  company names ending in s => show(subscriber[ends_with(company, "s")])
  when did Saltmarsh Inns last log in => lacks("log in")
  how many are on a free trial => lacks("free trial")
  reasons for cancelling => lacks("reasons")
  payments made in bitcoin => lacks("bitcoin")
  how much storage has Okapi Travel used up => lacks("used up")
  overdue invoices over 1000 where we've sent a reminder => lacks("sent a reminder")
  what part of the world is Quarry Books in => show(subscriber[company == "Quarry Books"], region)
  how does Bright Acre pay us most often => show(top(method[company == "Bright Acre"], count(payment)))
  customers we have never received a penny from => show(subscriber[not payment])
  cancelled accounts that still have an overdue bill => show(subscriber[churned, state == "overdue"])
  how many days do we give people to pay an invoice, on average => show(invoice, mean(days(issued_on, due_on)))
