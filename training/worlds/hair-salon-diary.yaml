tables:
  stylists:
    stylist id: id
    first name: {each: [Bianca, Jerome, Keiko, Lottie, Rafa]}
    commission pct: 10..45
    part time: [yes, no]
  services:
    service id: id
    service name: {each: [Dry Cut, Balayage, Blow Dry, Beard Trim, Perm, Root Tint, Keratin Smoothing]}
    mins: 15..180
    standard price: 12..160
  clients:
    client id: id
    client name: {each: [Abby Thorne, Mrs Okoro, Dylan Reece, Fatima Noor, Gil Sandler, Heather Boyd, Josie Lam, Marco Venn, Tilly Shaw]}
    birthday: 1950-01-01..2010-12-31 ?
    heard via: [Instagram, friend, Google, flyer]
    allergy: [Y, N]
  appointments:
    rows: 260
    appt id: id
    client id: -> clients
    stylist id: -> stylists
    service id: -> services
    when: 2024-01-01..2025-06-17 time
    paid: 12.00..190.00
    tip: 0.00..25.00 ?
    no show: [true, false]
    tender: [cash, card, voucher]
headings:
  commission pct: [cut percent, comm]
  mins: [duration (min), dur]
  standard price: [menu price, std prc]
  birthday: [date of birth, dob]
  heard via: [referral source, src]
  when: [start time, dt]
  paid: [amount charged, amt]
  tip: [gratuity, grat]
  no show: [missed, dna]
  tender: [payment method, pay typ]
questions: |
  how much is a balayage => show(service[service_name == "Balayage"], standard_price)
  How long should I allow for a perm? => show(service[service_name == "Perm"], mins)
  who's part time => show(stylist[part_time])
  what did we take yesterday => show(appointment[when == "yesterday"], sum(paid))
  clients with allergies => show(client[allergy])
  quickest treatment => show(bottom(service, mins))
  how many people didn't turn up in May => show(appointment[no_show, when == "May"], count(appointment))
  what cut does Keiko get => show(stylist[first_name == "Keiko"], commission_pct)
  whens Josie Lam's birthday => show(client[client_name == "Josie Lam"], birthday)
  how did our clients find us, count for each => show(client, count(client), by(heard_via))
  average tip => show(appointment, mean(tip))
  what can you get for less than 30 => show(service[standard_price < 30])
  cash takings this week => show(appointment[tender == "cash", when == "this week"], sum(paid))
  price list cheapest first => show(service, label, standard_price, asc(standard_price))
  how many hairdressers do I have => show(stylist, count(stylist))
  who came to us through insta => show(client[heard_via == "Instagram"])
  biggest tip ever => show(appointment, max(tip))
  is Mrs Okoro allergic => whether(client[client_name == "Mrs Okoro", allergy])
  whose date of birth are we missing => show(client[missing(birthday)])
  how many appointments fall on a Saturday => show(appointment[when == "Saturday"], count(appointment))
  who does Abby Thorne usually see => show(top(stylist, count(appointment[client_name == "Abby Thorne"])))
  tips per stylist last month => show(appointment[when == "last month"], sum(tip), by(stylist))
  Which treatment makes us the most money? => show(top(service, sum(paid)))
  services no one has booked => show(service[not appointment])
  who has seen both Bianca and Rafa => show(client[first_name == "Bianca", also(first_name == "Rafa")])
  clients who have never missed an appointment => show(client[not appointment[no_show]])
  when was Dylan Reece last in => show(appointment[client_name == "Dylan Reece"], max(when))
  how many blow drys has Lottie done => show(appointment[service_name == "Blow Dry", first_name == "Lottie"], count(appointment))
  most generous tipper on average => show(top(client, mean(tip)))
  bookings where we charged below the standard price => show(appointment[paid < standard_price])
  how many bookings has each stylist had => show(appointment, count(appointment), by(stylist))
  what has Fatima Noor had done => show(service[client_name == "Fatima Noor"])
  who hasn't been in this year => show(client[not appointment[when == "this year"]])
  slowest day of the week for takings => show(bottom(weekday(when), sum(paid)))
  income from clients who found us on Google => show(appointment[heard_via == "Google"], sum(paid))
  how many different clients does Jerome have => show(client[first_name == "Jerome"], count(client))
  regulars, 30 visits or more => show(client[count(appointment) >= 30])
  what percent pay with a voucher => show(appointment, share(count(appointment), tender == "voucher"))
  has anyone with an allergy had a root tint => whether(client[allergy, service_name == "Root Tint"])
  takings plus tips for December 2024 => show(appointment[when == "December 2024"], sum(paid + tip))
  stylists who've never done a beard trim => show(stylist[not service[service_name == "Beard Trim"]])
  customers born before 1970 => show(client[birthday < 1970])
  things that take longer than a Dry Cut => show(service[mins > of(mins, "Dry Cut")])
  league table of stylists by revenue => show(appointment, sum(paid), by(stylist), desc(sum(paid)))
  each stylist's most booked service => show(top(service, count(appointment)), by(stylist))
  Which client is worst for no-shows, as a share of their bookings? => show(top(client, share(count(appointment), no_show)))
  what do we take on an average day => show(appointment, per(mean(sum(paid)), date(when)))
  do card payers tip more than cash payers on average => whether(appointment, mean(tip, tender == "card") > mean(tip, tender == "cash"))
  who can do everything on the menu, going by past bookings => show(stylist[every(service)])
  people who've had a perm but never keratin => show(client[service_name == "Perm", not service[service_name == "Keratin Smoothing"]])
  full timers who took more than 3000 in 2024 => show(stylist[not part_time, sum(paid, when == 2024) > 3000])
  who earned more in tips, Keiko or Rafa => show(top(stylist[first_name in ["Keiko", "Rafa"]], sum(tip)))
  Excluding no shows, give me visits and average spend by how they heard of us => show(appointment[not no_show], count(appointment), mean(paid), by(heard_via))
  our best month ever for takings => show(top(year_month(when), sum(paid)))
  how much is a manicure => lacks("manicure")
  what shade does Heather Boyd have => lacks("shade")
  shampoo sales last month => lacks("shampoo")
  Tilly Shaw's mobile number => lacks("mobile number")
  how many of Bianca's appointments were booked online => lacks("booked online")
  male clients who came via a flyer => lacks("male")
