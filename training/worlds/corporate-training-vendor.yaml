tables:
  trainers:
    trainer_id: id
    given_name: {each: [Odile, Barnaby, Sunita, Lars, Chidi]}
    family_name: {by: given_name, keys: [Odile, Barnaby, Sunita, Lars, Chidi], values: [Renard, Fisk, Mehra, Ekdahl, Nwosu]}
    day_rate: 300..1200
    freelance: [1, 0]
  subjects:
    subject_id: id
    subject_name: {each: [Leadership, Safety, Software, Finance]}
  courses:
    course_id: id
    title: {each: [First Aid, Spreadsheet Basics, Managing Teams, Fire Warden, Budgeting, Negotiation, Data Privacy, Public Speaking]}
    subject_id: -> subjects
    trainer_id: -> trainers
    length_days: 1..5
    level: [beginner, intermediate, advanced]
  clients:
    client_id: id
    company: {each: [Brightwell, Kestrel Freight, Moravia Steel, Lumen Bank, Tern Retail, Halcyon Care, Quarry Labs, Finch Legal]}
    industry: [manufacturing, banking, retail, healthcare]
    country: [Ireland, Germany, Spain, Denmark]
    headcount: 20..5000
  bookings:
    rows: 220
    booking_id: id
    client_id: -> clients
    course_id: -> courses
    booked_at: 2021-01-01..2025-05-01
    held_on: booked_at + 5..45
    format: [online, onsite, classroom]
    seats: 1..25
    fee_eur: 400..12000
    profit_eur: -900..4000
    feedback_score: 1.0..5.0 ?
    invoice_paid: [true, false]
headings:
  day_rate: [daily_fee, rate_pd]
  length_days: [duration_days, n_days]
  industry: [sector, ind]
  headcount: [employees, n_emp]
  format: [delivery_mode, fmt]
  seats: [attendees, pax]
  fee_eur: [revenue_eur, amt_eur]
  profit_eur: [margin_eur, gp]
  feedback_score: [rating, csat]
questions: |
  what did we earn last year => show(booking[held_on == "last year"], sum(fee_eur))
  which sessions lost money => show(booking[profit_eur < 0])
  how many times did we lose money in 2024 => show(booking[profit_eur < 0, held_on == 2024], count(booking))
  most profitable course => show(top(course, sum(profit_eur)))
  who's our number one client by spend => show(top(client, sum(fee_eur)))
  how many people have we trained => show(booking, sum(seats))
  how many people did Lumen Bank send in 2023 => show(booking[company == "Lumen Bank", held_on == 2023], sum(seats))
  who teaches First Aid => show(trainer[title == "First Aid"])
  what does Sunita Mehra teach => show(course[full_name == "Sunita Mehra"])
  which instructor gets the best reviews => show(top(trainer, mean(feedback_score)))
  who costs us the most per day => show(top(trainer, day_rate))
  list our freelancers => show(trainer[freelance])
  how long is Negotiation => show(course[title == "Negotiation"], length_days)
  income by sector => show(booking, sum(fee_eur), by(industry))
  profit trend by year => show(booking, sum(profit_eur), by(year(held_on)))
  online share of bookings each year => show(booking, share(count(booking), format == "online"), by(year(held_on)))
  how far ahead do people book on average => show(booking, mean(days(booked_at, held_on)))
  how many were booked in Q1 2025 => show(booking[booked_at == "Q1 2025"], count(booking))
  how many did we run in Q1 2025 => show(booking[held_on == "Q1 2025"], count(booking))
  outstanding money by client, largest first => show(booking[not invoice_paid], sum(fee_eur), by(client), desc(sum(fee_eur)))
  our German clients => show(client[country == "Germany"])
  what did Spanish firms spend on safety training => show(booking[country == "Spain", subject_name == "Safety"], sum(fee_eur))
  what's our profit as a percent of fees => show(booking, percent(sum(profit_eur), sum(fee_eur)))
  what do we get per head overall => show(booking, sum(fee_eur) / sum(seats))
  most popular course => show(top(course, count(booking)))
  least booked subject in 2022 => show(bottom(subject, count(booking[booked_at == 2022])))
  clients with over 1000 staff => show(client[headcount > 1000])
  have we ever run Fire Warden for Tern Retail => whether(booking[title == "Fire Warden", company == "Tern Retail"])
  who hasn't booked Data Privacy yet => show(client[not course[title == "Data Privacy"]])
  how many sessions are missing feedback => show(booking[missing(feedback_score)], count(booking))
  courses averaging below 3 on feedback => show(course[mean(feedback_score) < 3])
  do onsite sessions make more profit on average than online => whether(booking, mean(profit_eur, format == "onsite") > mean(profit_eur, format == "online"))
  our worst loss on a single booking, how much => show(booking, min(profit_eur))
  ten biggest deals => show(top(booking, fee_eur, 10))
  top client each year by fees => show(top(client, sum(fee_eur)), by(year(held_on)))
  what did Barnaby bring in over the past 12 months => show(booking[given_name == "Barnaby", held_on == "past 12 months"], sum(fee_eur))
  quarterly revenue and profit since 2023 => show(booking[held_on >= 2023], sum(fee_eur), sum(profit_eur), by(year_quarter(held_on)))
  how did profit change from 2021 to 2024 => show(booking, rise(sum(profit_eur), held_on == 2021, held_on == 2024))
  clients who spent less in 2024 than in 2023 => show(client[sum(fee_eur, held_on == 2024) < sum(fee_eur, held_on == 2023)])
  typical class size by format => show(booking, mean(seats), by(format))
  beginner courses that last 2 days or less => show(course[level == "beginner", length_days <= 2])
  which countries are we selling into => show(country)
  when did we last train Finch Legal => show(booking[company == "Finch Legal"], max(held_on))
  who has bought both Budgeting and Public Speaking => show(client[title == "Budgeting", also(title == "Public Speaking")])
  trainers with nothing to teach => show(trainer[not course])
  second biggest client by revenue => show(bottom(top(client, sum(fee_eur), 2), sum(fee_eur)))
  what line of business is Brightwell in => show(client[company == "Brightwell"], industry)
  revenue between 2022 and 2023 by country => show(booking[between(held_on, 2022, 2023)], sum(fee_eur), by(country))
  record month for income? => show(top(year_month(held_on), sum(fee_eur)))
  median deal size => show(booking, median(fee_eur))
  how many different courses has Moravia Steel taken => show(booking[company == "Moravia Steel"], count(course))
  unpaid ones over 10k - client and date held => show(booking[not invoice_paid, fee_eur > 10000], client, held_on)
  who made us more profit, Kestrel Freight or Quarry Labs => show(top(client[company in ["Kestrel Freight", "Quarry Labs"]], sum(profit_eur)))
  how many courses are in the catalog => show(course, count(course))
  what's the pass rate on First Aid => lacks("pass rate")
  which venue did we use most => lacks("venue")
  how much did our French clients spend => lacks("French")
  how old is Lars Ekdahl => lacks("old")
  online bookings in 2024 that were cancelled => lacks("cancelled")
  travel expenses per trainer => lacks("travel expenses")
