tables:
  Hotels:
    hotel_id: id
    hotel_name: {each: [The Larches, Harbour View, Villa Serra, Old Granary, Park Lodge, Casa Azul]}
    hotel_city: [Porto, Seville, Lyon]
    star_rating: 2..5
    number_of_rooms: 8..120
  Guests:
    guest_id: id
    guest_first_name: {each: [Anouk, Bilal, Carys, Dmitri, Efua, Finn, Gwen, Hiro, Ilse, Joao, Kemi, Lars]}
    guest_last_name: [Moss, Arden, Falk, Nunes, Ito, Greer]
    guest_city: [Porto, Lyon, Oslo, Dublin]
    date_of_birth: 1950-01-01..2004-12-31
  Amenities:
    amenity_id: id
    amenity_name: {each: [Sauna, Pool, Parking, Gym, Roof terrace, Laundry]}
  Offers:
    rows: 15
    hotel_id: -> Hotels
    amenity_id: -> Amenities
    extra_charge: 0..30
  Stays:
    rows: 36
    stay_id: id
    guest_id: -> Guests
    hotel_id: -> Hotels
    check_in: 2023-01-01..2025-06-01
    nights: 1..14
    total_bill: 60.00..2200.00
headings:
  star_rating: [stars, str_cls]
  nights: [length of stay, n_nts]
  total_bill: [amount paid, tot_amt]
  extra_charge: [supplement, xtra]
  date_of_birth: [born, dob]
questions: |
  Show the name, city and star rating of all hotels. => show(hotel, hotel_name, hotel_city, star_rating)
  For every hotel, what is it called, which city is it in and how many stars has it? => show(hotel, hotel_name, hotel_city, star_rating)
  How many rooms does Villa Serra have? => show(hotel[hotel_name == "Villa Serra"], number_of_rooms)
  How many stays were there at Villa Serra? => show(stay[hotel_name == "Villa Serra"], count(stay))
  Find the total number of rooms in Lyon hotels. => show(hotel[hotel_city == "Lyon"], sum(number_of_rooms))
  Altogether how many rooms do the hotels in the city of Lyon have? => show(hotel[hotel_city == "Lyon"], sum(number_of_rooms))
  Which hotels offer both a sauna and a pool? Give their names. => show(hotel[amenity_name == "Sauna", also(amenity_name == "Pool")], hotel_name)
  Return names of hotels having the amenity Sauna and the amenity Pool. => show(hotel[amenity_name == "Sauna", also(amenity_name == "Pool")], hotel_name)
  List the hotels with parking but without a gym. => show(hotel[amenity_name == "Parking", not amenity[amenity_name == "Gym"]])
  Which hotels offer Parking and do not offer Gym? => show(hotel[amenity_name == "Parking", not amenity[amenity_name == "Gym"]])
  What are the names of amenities that no hotel offers? => show(amenity[not offer], amenity_name)
  Show amenity names not available in any hotel. => show(amenity[not offer], amenity_name)
  Which amenity is offered by the most hotels? => show(top(amenity, count(hotel)))
  What is the most widespread facility among the hotels? => show(top(amenity, count(hotel)))
  Give the first names of guests who live in Porto. => show(guest[guest_city == "Porto"], guest_first_name)
  Give the first names of guests who stayed at a hotel in Porto. => show(guest[hotel_city == "Porto"], guest_first_name)
  List first and last names of the guests from young to old. => show(guest, guest_first_name, guest_last_name, desc(date_of_birth))
  Sort guests by date of birth, latest first, and show first name and last name. => show(guest, guest_first_name, guest_last_name, desc(date_of_birth))
  Find the id and last name of guests with more than 3 stays. => show(guest[count(stay) > 3], guest.guest_id, guest_last_name)
  Who has stayed with us more than three times? Show guest id and surname. => show(guest[count(stay) > 3], guest.guest_id, guest_last_name)
  Count the guests who never stayed anywhere. => show(guest[not stay], count(guest))
  How many distinct guests have stayed at Park Lodge? => show(stay[hotel_name == "Park Lodge"], count(guest))
  Count the different people with a stay at the Park Lodge hotel. => show(stay[hotel_name == "Park Lodge"], count(guest))
  What are the guest first name, hotel name and nights of the most expensive stay? => show(top(stay, total_bill), guest_first_name, hotel_name, nights)
  For each hotel city, show the average bill and the longest stay in nights. => show(stay, mean(total_bill), max(nights), by(hotel_city))
  Which hotel earned the most? Give its name and star rating. => show(top(hotel, sum(total_bill)), hotel_name, star_rating)
  Name and stars of the hotel with the highest sum of bills. => show(top(hotel, sum(total_bill)), hotel_name, star_rating)
  Show the amenities of the hotel with the most rooms. => show(amenity[top(hotel, number_of_rooms)])
  Which hotels have more rooms than Old Granary? => show(hotel[number_of_rooms > of(number_of_rooms, "Old Granary")])
  Find hotels bigger than Old Granary by room count. => show(hotel[number_of_rooms > of(number_of_rooms, "Old Granary")])
  What is the extra charge for the sauna at Casa Azul? => show(offer[amenity_name == "Sauna", hotel_name == "Casa Azul"], extra_charge)
  List the different cities of guests that stayed in a 5 star hotel. => show(guest[star_rating == 5], guest_city, distinct)
  Show hotel names and the number of amenities each one has. => show(hotel, hotel_name, count(amenity))
  How many amenities does each hotel provide? List the hotel name and the count. => show(hotel, hotel_name, count(amenity))
  Find the check in dates of stays lasting between 3 and 7 nights, ordered by bill. => show(stay[between(nights, 3, 7)], check_in, asc(total_bill))
  How many stays did guests from Oslo make in hotels in Seville? => show(stay[guest_city == "Oslo", hotel_city == "Seville"], count(stay))
  Count the Oslo residents' stays at Seville hotels. => show(stay[guest_city == "Oslo", hotel_city == "Seville"], count(stay))
  Which guest cities have fewer than 3 guests? => show(guest_city[count(guest) < 3])
  Who stayed in both 2023 and 2024? Give last names. => show(guest[check_in == 2023, also(check_in == 2024)], guest_last_name)
  What is the date of birth of the guest with the greatest number of stays? => show(top(guest, count(stay)), date_of_birth)
  When was our most frequent guest born? => show(top(guest, count(stay)), date_of_birth)
  Return the ids of stays that are longer than the average stay. => show(stay[nights > mean(nights)], stay_id)
  Show the names of hotels in Porto or Seville with at least 4 stars. => show(hotel[hotel_city in ["Porto", "Seville"], star_rating >= 4], hotel_name)
  Among Porto and Seville hotels, which are rated 4 or higher? Give the names. => show(hotel[hotel_city in ["Porto", "Seville"], star_rating >= 4], hotel_name)
  Which guests have stayed in a hotel that has a roof terrace? => show(guest[amenity_name == "Roof terrace"])
  How many hotels are there for each star rating? => show(hotel, count(hotel), by(star_rating))
  Give the hotel count by stars. => show(hotel, count(hotel), by(star_rating))
  Find the two hotels with the fewest stays. => show(bottom(hotel, count(stay), 2))
  What are the number of stays and the total nights of the guest Hiro? => show(stay[guest_first_name == "Hiro"], count(stay), sum(nights))
  Give the average star rating of hotels in which Anouk has not stayed. => show(hotel[not guest[guest_first_name == "Anouk"]], mean(star_rating))
  What are the email addresses of guests from Dublin? => lacks("email addresses")
  Which hotels in Madrid have a pool? => lacks("Madrid")
  Show the most common guest last name and how many guests have it. => show(top(guest_last_name, count(guest)), guest_last_name, count(guest))
  Which amenities have an extra charge above 20 at some hotel? => show(amenity[extra_charge > 20])
  Which guests were born before 1970? => show(guest[date_of_birth < 1970])
  List guests with a date of birth earlier than 1970. => show(guest[date_of_birth < 1970])
  What is the smallest bill at Harbour View? => show(stay[hotel_name == "Harbour View"], min(total_bill))
  How much did the cheapest Harbour View stay cost? => show(stay[hotel_name == "Harbour View"], min(total_bill))
  How many amenities exist? => show(amenity, count(amenity))
  Count all the facilities. => show(amenity, count(amenity))
