tables:
  season:
    rows: 220
    Booking Ref: id LK
    Lead Guest: [Maren Holt, Jules Ferrand, Piet Oosting, Cara Doyle, Anton Weiss, Ffion Pryce, Nico Salvi, Edda Lorne]
    Booked: 2022-09-01..2025-03-01
    Arrival: Booked + 3..100
    Nights: 1..14
    Pitch Type: [tent_grass, caravan_hardstand, mtrhome, glamp_pod, yurt]
    Field: [Top Meadow, Lakeshore, Birch Wood]
    Party Size: 1..8
    Dogs: 0..3
    Cars: 0..2
    Hookup: [Y, N]
    Nightly Rate: 14.00..95.00
    Total Due: 20.00..1100.00
    Deposit: 0.00..120.00
    Source: [WEB, PHONE, WALK_IN, AGENCY]
    Cancelled: [1, 0]
    Home Ctry: [UK, Netherlands, Germany, France, Ireland]
headings:
  Lead Guest: [Customer, booker]
  Nights: [Length of Stay, nts]
  Pitch Type: [Accommodation, unit]
  Party Size: [People, pax]
  Hookup: [Electric, ehu]
  Nightly Rate: [Price Per Night, rate]
  Total Due: [Booking Value, tot]
  Source: [Channel, src]
  Home Ctry: [Country, nat]
questions: |
  how many reservations have we got => show(season, count(season))
  how many stays were in a yurt => show(season[pitch_type == "yurt"], count(season))
  bookings for a party of 4 => show(season[party_size == 4])
  how many campers came in total in 2024, adding up party sizes => show(season[arrival == 2024], sum(party_size))
  who has spent the most with us overall => show(top(lead_guest, sum(total_due)))
  who had the longest single stay => show(top(season, nights), lead_guest)
  most we've charged a night for a pod => show(season[pitch_type == "glamp_pod"], max(nightly_rate))
  how many children stayed in August => lacks("children")
  Dutch caravans with a dog and electric => show(season[home_ctry == "Netherlands", pitch_type == "caravan_hardstand", dogs > 0, hookup])
  how far ahead do people book on average => show(season, mean(days(booked, arrival)))
  what share get called off => show(season, share(count(season), cancelled))
  income by type of pitch, excluding cancellations => show(season[not cancelled], sum(total_due), by(pitch_type))
  where are most of our visitors from => show(top(home_ctry, count(season)))
  how many pitches are free this weekend => lacks("free")
  how many dogs have we had on Lakeshore => show(season[field == "Lakeshore"], sum(dogs))
  how many parties brought a dog => show(season[dogs > 0], count(season))
  who's arriving in May 2025 => show(season[arrival == "May 2025"], lead_guest)
  bookings made in January 2024 => show(season[booked == "January 2024"])
  walk-ins per field => show(season[source == "WALK_IN"], count(season), by(field))
  average review score for the yurts => lacks("review score")
  balance left on LK1033 after deposit => show(season[booking_ref == "LK1033"], total_due - deposit)
  how many times has Cara booked => show(season[lead_guest == "Cara Doyle"], count(season))
  how long do Germans stay on average => show(season[home_ctry == "Germany"], mean(nights))
  count of bookings per country and pitch type => show(season, count(season), by(home_ctry), by(pitch_type))
  busiest month for arrivals => show(top(month(arrival), count(season)))
  log cabin bookings in Birch Wood => lacks("log cabin")
  deposits taken on cancelled stays => show(season[cancelled], sum(deposit))
  motorhomes staying 7 nights or more => show(season[pitch_type == "mtrhome", nights >= 7])
  cheapest booking => show(bottom(season, total_due))
  biggest group we've hosted, how many people => show(season, max(party_size))
  what accommodation do we have => show(pitch_type)
  did Piet ever cancel => whether(season[lead_guest == "Piet Oosting", cancelled])
  email address for Maren Holt => lacks("email address")
  total nights sold each year => show(season, sum(nights), by(year(arrival)))
  which channel has the highest cancellation rate => show(top(source, share(count(season), cancelled)))
  tents, no car, 2 people, booked on the web => show(season[pitch_type == "tent_grass", cars == 0, party_size == 2, source == "WEB"])
  top 3 guests by total nights, first name is fine => show(top(lead_guest, sum(nights), 3))
  what commission did the agency take => lacks("commission")
  average price per night in each area => show(season, mean(nightly_rate), by(field))
  how many wanted power => show(season[hookup], count(season))
  when is LK1100 due in and for how long => show(season[booking_ref == "LK1100"], arrival, nights)
  holidays worth more than 1000 => show(season[total_due > 1000])
  takings growth from 2023 to 2024 by arrival date => show(season, growth(sum(total_due), arrival == 2023, arrival == 2024))
  how much electricity did caravans use => lacks("electricity did caravans use")
  guests who've tried both a yurt and a pod => show(lead_guest[pitch_type == "yurt", also(pitch_type == "glamp_pod")])
  how many different customers => show(season, count(lead_guest))
  last minute ones, made under 7 days before arrival => show(season[days(booked, arrival) < 7])
  which day of the week do most people turn up => show(top(weekday(arrival), count(season)))
  French or Irish bookings in the Meadow, count => show(season[home_ctry in ["France", "Ireland"], field == "Top Meadow"], count(season))
  Anton's visits in arrival order => show(season[lead_guest == "Anton Weiss"], asc(arrival))
  portion of revenue from each source => show(season, part(sum(total_due)), by(source))
  how many brought a boat to Lakeshore => lacks("boat")
  most expensive booking on each field => show(top(season, total_due), by(field))
  median deposit => show(season, median(deposit))
  solo travellers, how many bookings => show(season[party_size == 1], count(season))
  how many more web than phone reservations => show(season, excess(count(season), source == "WEB", source == "PHONE"))
  least popular kind of pitch => show(bottom(pitch_type, count(season)))
  number of vehicles arriving in July 2024 => show(season[arrival == "July 2024"], sum(cars))
  countries that brought in over 20000 => show(home_ctry[sum(total_due) > 20000])
  non-UK stays that weren't cancelled, average value => show(season[home_ctry != "UK", not cancelled], mean(total_due))
