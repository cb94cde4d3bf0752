tables:
  feedback:
    CardNo: id
    CheckIn: 2023-01-01..2025-06-10
    Nights: 1..10
    Adults: 1..4
    Kids: 0..3
    RoomCat: [Std_Garden, Deluxe_Lake, Suite_Panorama]
    Board: [room_only, half_board, full_board]
    Origin: [Germany, Italy, France, Austria, Sweden]
    BookedVia: [direct_web, phone, travel_agent]
    RoomSpend: 120..3200
    SpaSpend: 0..900
    BarSpend: 0..400
    RateClean: 1..10
    RateFood: 1..10 ?
    RateStaff: 1..10
    Repeat: [yes, no]
    Complained: [1, 0]
headings:
  CheckIn: [arrival, arr_dt]
  Nights: [length of stay, nts]
  Kids: [children, chd]
  RoomCat: [room type, rm_cat]
  Origin: [home country, ctry]
  BookedVia: [channel, src]
  SpaSpend: [treatments bill, spa_amt]
  RateClean: [cleanliness, q_cln]
  Repeat: [returning guest, rpt]
questions: |
  how many stays are recorded => show(feedback, count(feedback))
  how many guests complained => show(feedback[complained], count(feedback))
  how many Germans => show(feedback[origin == "Germany"], count(feedback))
  how long do visitors stay on average => show(feedback, mean(nights))
  longest stay in a suite, in nights => show(feedback[room_cat == "Suite_Panorama"], max(nights))
  who ran up the biggest bar tab => show(top(feedback, bar_spend))
  biggest bar tab => show(feedback, max(bar_spend))
  treatment revenue by nationality => show(feedback, sum(spa_spend), by(origin))
  average mark for cleanliness => show(feedback, mean(rate_clean))
  how do Italians rate the meals on average, ignoring blanks => show(feedback[origin == "Italy"], mean(rate_food))
  which room type gets the best average service score => show(top(room_cat, mean(rate_staff)))
  returning French guests with kids who complained => show(feedback[repeat, origin == "France", kids > 0, complained])
  how many bookings came through an agent => show(feedback[booked_via == "travel_agent"], count(feedback))
  room nights sold in 2024 => show(feedback[check_in == 2024], sum(nights))
  best selling room => show(top(room_cat, count(feedback)))
  arrivals by month this year => show(feedback[check_in == "this year"], count(feedback), by(year_month(check_in)))
  what share had been here before => show(feedback, share(count(feedback), repeat))
  how many children have we hosted => show(feedback, sum(kids))
  parties with 2 adults and no children => show(feedback[adults == 2, kids == 0])
  room type by meal plan counts => show(feedback, count(feedback), by(room_cat), by(board))
  cards where food wasn't rated => show(feedback[missing(rate_food)])
  when did card 36 arrive => show(feedback[card_no == 36], check_in)
  where is the guest on card 90 from => show(feedback[card_no == 90], origin)
  average room cost per night => show(feedback, mean(room_spend / nights))
  top 3 countries by total accommodation spend => show(top(origin, sum(room_spend), 3))
  complaint rate per booking channel => show(feedback, share(count(feedback), complained), by(booked_via))
  anybody give the staff a 1 last month => whether(feedback[rate_staff == 1, check_in == "last month"])
  do regulars spend more at the spa than first timers on average => whether(feedback, mean(spa_spend, repeat) > mean(spa_spend, not repeat))
  how many checked in at the weekend => show(feedback[check_in == "weekend"], count(feedback))
  people who spent more on treatments than on the room => show(feedback[spa_spend > room_spend])
  lowest cleanliness score for the lake rooms => show(feedback[room_cat == "Deluxe_Lake"], min(rate_clean))
  half board Swedes staying over 5 nights => show(feedback[board == "half_board", origin == "Sweden", nights > 5])
  which countries do our visitors come from => show(origin)
  drinks takings year to date => show(feedback[check_in == "year to date"], sum(bar_spend))
  avg cleanliness, food and staff ratings by year => show(feedback, mean(rate_clean), mean(rate_food), mean(rate_staff), by(year(check_in)))
  how many reviews give food 9 or more => show(feedback[rate_food >= 9], count(feedback))
  growth in room revenue 2023 to 2024 in percent => show(feedback, growth(sum(room_spend), check_in == 2023, check_in == 2024))
  which card spent the most on room, spa and bar together => show(top(feedback, room_spend + spa_spend + bar_spend))
  how do Austrians usually book => show(top(booked_via[origin == "Austria"], count(feedback)))
  median room bill for full board => show(feedback[board == "full_board"], median(room_spend))
  five latest arrivals => show(top(feedback, check_in, 5))
  how many one-night visits => show(feedback[nights == 1], count(feedback))
  phone bookings in garden rooms, dearest room bill first => show(feedback[booked_via == "phone", room_cat == "Std_Garden"], desc(room_spend))
  busiest day of the week for check-ins => show(top(weekday(check_in), count(feedback)))
  how many scored the staff higher than the food => show(feedback[rate_staff > rate_food], count(feedback))
  nationalities with more than 12 complaints => show(origin[count(feedback[complained]) > 12])
  percent booked direct => show(feedback, share(count(feedback), booked_via == "direct_web"))
  show the staff score and country for each complainer => show(feedback[complained], rate_staff, origin)
  total adults in Q1 2025 => show(feedback[check_in == "Q1 2025"], sum(adults))
  number of new vs returning guests from each country => show(feedback, count(feedback), by(repeat), by(origin))
  top spa spender of each room type => show(top(feedback, spa_spend), by(room_cat))
  room only, no complaint, cleanliness under 4, how many => show(feedback[board == "room_only", not complained, rate_clean < 4], count(feedback))
  average wifi rating => lacks("wifi")
  how many Spanish guests => lacks("Spanish")
  restaurant spend by room type => lacks("restaurant")
  how many bookings were cancelled => lacks("cancelled")
  which room number gets most complaints => lacks("room number")
  average age of suite guests => lacks("age")
  Germans who brought a dog => lacks("dog")
  most popular massage => lacks("massage")
