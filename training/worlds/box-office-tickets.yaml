tables:
  venues:
    venueId: id
    venueName: {each: [Corn Exchange, The Foundry, Pier Pavilion, Elm Park]}
    town: [Brighton, York, Cardiff]
    capacity: 150..5000
    outdoor: [true, false]
  events:
    eventId: id
    title: {each: [Winter Gala, Laugh Riot, Brass Nights, The Tin Soldier, Neon Choir, Folk by Lamplight, Open Mic Final, Midsummer Ball, Paper Giants]}
    venueId: -> venues
    genre: [comedy, music, theatre, dance]
    eventDate: 2024-03-01..2025-12-20
    minAge: 0..18
    artistFee: 300..15000
  patrons:
    patronId: id
    name: {each: [Vera Stanhope, Idris Cole, Molly Tan, Gareth Pugh, Anya Rook, Femi Lawal, Judith Orr, Sean Malley, Kira Dent]}
    postcodeArea: [BN, YO, CF, LS]
    donor: [Y, N]
  tickets:
    rows: 320
    ticketNo: id TK
    eventId: -> events
    patronId: -> patrons
    soldAt: 2024-01-01..2025-06-17 time
    section: [Stalls, Balcony, Standing, VIP]
    concession: [student, senior, child, ""]
    price: 8.00..120.00
    bookingFee: 0.00..6.00
    scanned: [true, false]
headings:
  capacity: [seats, cap]
  outdoor: [openAir, outd]
  genre: [category, cat]
  eventDate: [showDate, perfDt]
  minAge: [ageLimit, ageRestr]
  artistFee: [performerCost, gtee]
  soldAt: [purchaseTime, txnTs]
  section: [seatingArea, sect]
  price: [faceValue, amt]
  bookingFee: [serviceCharge, bkgFee]
  scanned: [checkedIn, scn]
questions: |
  When is the Winter Gala? => show(event[title == "Winter Gala"], event_date)
  what's on at The Foundry => show(event[venue_name == "The Foundry"])
  tickets sold so far => show(ticket, count(ticket))
  how many does Pier Pavilion hold => show(venue[venue_name == "Pier Pavilion"], capacity)
  comedy shows => show(event[genre == "comedy"])
  any open-air venues => whether(venue[outdoor])
  what does a VIP seat go for on average => show(ticket[section == "VIP"], mean(price))
  Which act cost us the most to book? => show(top(event, artist_fee))
  where's Brass Nights being held => show(venue[title == "Brass Nights"])
  list the donors => show(patron[donor])
  how much have we made in booking fees => show(ticket, sum(booking_fee))
  student tickets, how many => show(ticket[concession == "student"], count(ticket))
  sales by seating area => show(ticket, sum(price), by(section))
  smallest hall => show(bottom(venue, capacity))
  is there an age limit for Laugh Riot, what is it => show(event[title == "Laugh Riot"], min_age)
  programme in date order => show(event, asc(event_date))
  who bought TK1200 => show(patron[ticket_no == "TK1200"])
  events in October 2025 => show(event[event_date == "October 2025"])
  cheapest ticket price => show(ticket, min(price))
  how many shows of each genre => show(event, count(event), by(genre))
  box office take for Neon Choir => show(ticket[title == "Neon Choir"], sum(price))
  which show sold the most tickets => show(top(event, count(ticket)))
  ticket revenue by town => show(ticket, sum(price), by(town))
  who's coming to Midsummer Ball => show(patron[title == "Midsummer Ball"])
  events that haven't sold a single seat => show(event[not ticket])
  Who booked for both Paper Giants and The Tin Soldier? => show(patron[title == "Paper Giants", also(title == "The Tin Soldier")])
  people who have never been to a dance event => show(patron[not event[genre == "dance"]])
  what has Molly Tan spent including fees => show(ticket[name == "Molly Tan"], sum(price + booking_fee))
  what percentage of tickets never got scanned => show(ticket, share(count(ticket), not scanned))
  venues with nothing scheduled => show(venue[not event])
  at what hour do we sell most => show(top(hour(sold_at), count(ticket)))
  how many full price tickets, ie no concession, went for Open Mic Final => show(ticket[missing(concession), title == "Open Mic Final"], count(ticket))
  which venues has Idris Cole had tickets for => show(venue[name == "Idris Cole"])
  daily sales this month => show(ticket[sold_at == "this month"], sum(price), by(date(sold_at)))
  shows that grossed less than 2000 => show(event[sum(price) < 2000])
  total paid to performers at each venue => show(event, sum(artist_fee), by(venue))
  has Anya Rook got a balcony ticket for anything => whether(ticket[name == "Anya Rook", section == "Balcony"])
  our 5 best customers by spend => show(top(patron, sum(price), 5))
  what else is on at the same place as Laugh Riot => show(event[same(venue, "Laugh Riot")])
  child and senior tickets sold in York => show(ticket[concession in ["child", "senior"], town == "York"])
  how many different events has each patron booked => show(patron, label, count(event))
  stalls seats priced from 30 to 50 => show(ticket[section == "Stalls", between(price, 30, 50)])
  which shows come after Folk by Lamplight date-wise => show(event[event_date > of(event_date, "Folk by Lamplight")])
  when did the first ticket for Winter Gala sell => show(ticket[title == "Winter Gala"], min(sold_at))
  highest grossing event per venue => show(top(event, sum(price)), by(venue))
  Do donors pay more per ticket than everyone else, on average? => whether(ticket, mean(price, donor) > mean(price, not donor))
  non-donors who have bought over 30 tickets => show(patron[not donor, count(ticket) > 30])
  mean takings per music event => show(event[genre == "music"], per(mean(sum(price)), event))
  for indoor venues, tickets sold and average price by genre => show(ticket[not outdoor], count(ticket), mean(price), by(genre))
  who has been to every venue => show(patron[every(venue)])
  how many more tickets did Brass Nights sell than Neon Choir => show(ticket, excess(count(ticket), title == "Brass Nights", title == "Neon Choir"))
  runner-up event by ticket income => show(bottom(top(event, sum(price), 2), sum(price)))
  which event has the biggest proportion of students => show(top(event, share(count(ticket), concession == "student")))
  how many days before the show do people buy, on average => show(ticket, mean(days(sold_at, event_date)))
  how long does Paper Giants run for => lacks("run for")
  how many tickets were refunded => lacks("refunded")
  venues in Cardiff with wheelchair access => lacks("wheelchair access")
  opera ticket sales 2024 => lacks("opera")
  bar takings at the Corn Exchange => lacks("bar takings")
  who sponsors the Winter Gala => lacks("sponsors")
