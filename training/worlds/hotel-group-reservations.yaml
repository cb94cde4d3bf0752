tables:
  hotels:
    hotel.id: id
    hotel.name: {each: [The Larches, Casa Brava, Harbour Lodge, Alpenhof Rieder, Maison Tilleul]}
    city: [Bath, Valencia, Innsbruck, Lyon]
    stars: 2..5
    has.pool: [yes, no]
  rooms:
    rows: 30
    room.id: id R
    hotel.id: -> hotels
    room.type: [single, double, twin, suite]
    floor: 1..7
    size.m2: 12..70
    rack.rate: 60..420
  guests:
    guest.id: id
    guest.name: {each: [Edith Maron, Paolo Greve, Sun-hee Dahl, Karim Noury, Beth Ashdown, Lars Pimm, Chloe Vantar, Igor Belan, Wanda Free]}
    nationality: [Italy, Japan, Canada, Netherlands, Brazil]
    loyalty.tier: [Gold, Silver, Bronze, ""]
  reservations:
    rows: 220
    res.no: id RS
    guest.id: -> guests
    room.id: -> rooms
    booked.on: 2023-01-01..2025-05-01
    check.in: booked.on + 0..60
    nights: 1..14
    adults: 1..3
    children: 0..3
    channel: [website, phone, travel agent, walk-in]
    total.eur: 60.00..3200.00
    deposit.eur: 0.00..300.00
    cancelled: [true, false]
headings:
  stars: [star.rating, cls]
  room.type: [category, rm.typ]
  size.m2: [area (m2), sqm]
  rack.rate: [price.per.night, ppn]
  nationality: [home.country, nat]
  loyalty.tier: [membership.level, tier]
  check.in: [arrival, arr.dt]
  nights: [length.of.stay, los]
  children: [kids, n.chd]
  channel: [source, src]
  total.eur: [bill.eur, tot.amt]
questions: |
  Which of our properties have a pool? => show(hotel[has_pool])
  how many suites are there => show(room[room_type == "suite"], count(room))
  where is Casa Brava => show(hotel[hotel_name == "Casa Brava"], city)
  gold members => show(guest[loyalty_tier == "Gold"])
  longest stay => show(top(reservation, nights))
  how long do people stay on average => show(reservation, mean(nights))
  bookings by channel => show(reservation, count(reservation), by(channel))
  how many cancellations in 2024 => show(reservation[cancelled, check_in == 2024], count(reservation))
  What's a night in R1004? => show(room[room_id == "R1004"], rack_rate)
  biggest room => show(top(room, size_m2))
  hotels with 4 stars or better => show(hotel[stars >= 4])
  do we have any Japanese guests => whether(guest[nationality == "Japan"])
  when does RS1050 arrive and for how many nights => show(reservation[res_no == "RS1050"], check_in, nights)
  total deposits held => show(reservation, sum(deposit_eur))
  arrivals this month => show(reservation[check_in == "this month"])
  lowest and highest nightly price => show(room, min(rack_rate), max(rack_rate))
  rooms on floor 3 => show(room[floor == 3])
  Count the stays that include kids. => show(reservation[children > 0], count(reservation))
  guests not in the loyalty scheme => show(guest[missing(loyalty_tier)])
  avg rate by room type => show(room, mean(rack_rate), by(room_type))
  how many rooms does each hotel have => show(room, count(room), by(hotel))
  revenue per hotel, leaving out cancellations => show(reservation[not cancelled], sum(total_eur), by(hotel))
  Which city brings in the most money? => show(top(city, sum(total_eur)))
  where has Edith Maron stayed => show(hotel[guest_name == "Edith Maron"])
  who has stayed at both The Larches and Harbour Lodge => show(guest[hotel_name == "The Larches", also(hotel_name == "Harbour Lodge")])
  rooms that have never been booked => show(room[not reservation])
  guests who've never cancelled => show(guest[not reservation[cancelled]])
  how far ahead do people book, on average => show(reservation, mean(days(booked_on, check_in)))
  cancellation rate for travel agent bookings => show(reservation[channel == "travel agent"], share(count(reservation), cancelled))
  what's left to pay on RS1012 after the deposit => show(reservation[res_no == "RS1012"], total_eur - deposit_eur)
  nights spent by Italians at Maison Tilleul => show(reservation[nationality == "Italy", hotel_name == "Maison Tilleul"], sum(nights))
  our most frequent visitor => show(top(guest, count(reservation)))
  cheapest double in Bath => show(bottom(room[room_type == "double", city == "Bath"], rack_rate))
  which hotels have no singles => show(hotel[not room[room_type == "single"]])
  parties of more than 4, adults and children together => show(reservation[adults + children > 4])
  reservations made in March 2024 over the phone => show(reservation[booked_on == "March 2024", channel == "phone"])
  what month of the year gets the most arrivals => show(top(month(check_in), count(reservation)))
  Who has spent upwards of 40000 with us? => show(guest[sum(total_eur) > 40000])
  average suite size in square feet => show(room[room_type == "suite"], convert(mean(size_m2), "square feet"))
  has Lars Pimm ever had a suite => whether(reservation[guest_name == "Lars Pimm", room_type == "suite"])
  how is income split between nationalities, in percent => show(reservation, part(sum(total_eur)), by(nationality))
  number of different guests per property => show(hotel, label, count(guest))
  name on booking RS1101 => show(guest[res_no == "RS1101"])
  rooms between 100 and 200 a night, largest first => show(room[between(rack_rate, 100, 200)], desc(size_m2))
  best-spending guest at each hotel => show(top(guest, sum(total_eur)), by(hotel))
  which hotel grew its takings most from 2023 to 2024, by arrival date => show(top(hotel, rise(sum(total_eur), check_in == 2023, check_in == 2024)))
  guests who have been to all our hotels => show(guest[every(hotel)])
  In hotels with a pool, what share of stays are 7 nights or longer? => show(reservation[has_pool], share(count(reservation), nights >= 7))
  rooms that are pricey for their type => show(room[rack_rate > peers(mean(rack_rate), room_type)])
  how many more website bookings than walk-ins at Alpenhof Rieder => show(reservation[hotel_name == "Alpenhof Rieder"], excess(count(reservation), channel == "website", channel == "walk-in"))
  silver or bronze guests who never booked through the website => show(guest[loyalty_tier in ["Silver", "Bronze"], not reservation[channel == "website"]])
  5 dearest uncancelled bookings with the guest and total => show(top(reservation[not cancelled], total_eur, 5), label, guest, total_eur)
  who comes from the same country as Igor Belan => show(guest[same(nationality, "Igor Belan")])
  takings per quarter by check-in => show(reservation, sum(total_eur), by(year_quarter(check_in)))
  rooms with a sea view => lacks("sea view")
  how much did Beth Ashdown spend on the minibar => lacks("minibar")
  who manages Casa Brava => lacks("manages")
  bookings in our Madrid hotel => lacks("Madrid")
  4 star hotels with a pool and free parking => lacks("free parking")
  average guest age by channel => lacks("age")
