tables:
  venues:
    Venue Code: id V
    Venue Name: {each: [Corn Exchange, Spiegel Tent, Abbey Gardens, The Boathouse, Drill Hall, Little Theatre]}
    Capacity: 60..2500
    Outdoor: [Yes, No]
  artists:
    Artist ID: id
    Artist Name: {each: [Mira Solano, The Tin Larks, Duo Kessler, Ravi Menon, Cirque Bleu, Oona Fay, Brass Tacks, Teatro Luna]}
    Country: [France, Ireland, India, Spain, Germany]
    Art Form: [Music, Comedy, Dance, Circus]
    Year Formed: 1980..2022
  performances:
    Performance ID: id P
    Venue Code: -> venues
    Artist ID: -> artists
    Start Time: 2022-06-01..2025-06-17 time
    Running Time (min): 30..180
    Ticket Price: $5.00..75.00
    Tickets Sold: 10..2000
    Artist Fee: $200..15000
    Review Stars: 1..5 ?
    Captioned: [Yes, No]
headings:
  Capacity: [Seats, cap]
  Art Form: [Discipline, genre]
  Running Time (min): [Duration (min), len_min]
  Ticket Price: [Admission, tkt_prc]
  Tickets Sold: [Attendance, qty]
  Review Stars: [Critic Rating, rev]
  Country: [Nationality, ctry]
questions: |
  How many shows has the festival staged in all? => show(performance, count(performance))
  Please list the acts that come from Ireland. => show(artist[country == "Ireland"])
  How many people can the Corn Exchange hold? => show(venue[venue_name == "Corn Exchange"], capacity)
  Which of the venues are in the open air? => show(venue[outdoor])
  What does it cost, on average, to get into a comedy show? => show(performance[art_form == "Comedy"], mean(ticket_price))
  What was the total amount paid to Cirque Bleu? => show(performance[artist_name == "Cirque Bleu"], sum(artist_fee))
  Identify the performance that drew the largest audience. => show(top(performance, tickets_sold))
  For each country, how many acts are represented? => show(artist, count(artist), by(country))
  Show the name, nationality and discipline of every artist, ordered by the year of formation from newest to oldest. => show(artist, label, country, art_form, desc(year_formed))
  What are the distinct art forms featured in the programme? => show(art_form)
  At which venues has Oona Fay appeared? => show(venue[artist_name == "Oona Fay"])
  How many tickets were sold for the events of July 2024? => show(performance[start_time == "July 2024"], sum(tickets_sold))
  Which is the smallest of the venues? => show(bottom(venue, capacity))
  Is there any captioned performance at The Boathouse? => whether(performance[captioned, venue_name == "The Boathouse"])
  List the performances that were awarded 5 stars. => show(performance[review_stars == 5])
  How long does performance P1023 last? => show(performance[performance_id == "P1023"], running_time_min)
  What is the mean critics' rating for each act? => show(performance, mean(review_stars), by(artist))
  Which act has been on stage most often? => show(top(artist, count(performance)))
  Please tell me where Duo Kessler are from. => show(artist[artist_name == "Duo Kessler"], country)
  Count the events whose admission price is below $15. => show(performance[ticket_price < 15], count(performance))
  What are the average and the maximum capacity of the indoor venues? => show(venue[not outdoor], mean(capacity), max(capacity))
  Which groups were founded in the 1990s? => show(artist[year_formed == "1990s"])
  What were the box-office takings, that is price times tickets sold, at each venue? => show(performance, sum(ticket_price * tickets_sold), by(venue))
  Find the artists that do not have any performances at Drill Hall. => show(artist[not performance[venue_name == "Drill Hall"]])
  Give the artist, the venue and the start time of each show running longer than 2 hours, in chronological order. => show(performance[running_time_min > "2 hours"], artist, venue, start_time, asc(start_time))
  Which venues have hosted no fewer than 20 performances? => show(venue[count(performance) >= 20])
  What are the names of the acts that are either French or Spanish? => show(artist[country in ["France", "Spain"]])
  How many performances sold more tickets than the capacity of their venue? => show(performance[tickets_sold > capacity], count(performance))
  Which shows of 2023 did not receive a review? => show(performance[start_time == 2023, missing(review_stars)])
  List the art forms in descending order of total attendance, and show that total. => show(performance, sum(tickets_sold), by(art_form), desc(sum(tickets_sold)))
  Show the performances whose tickets were dearer than the average. => show(performance[ticket_price > mean(ticket_price)])
  For each venue, what percentage of the performances were captioned? => show(performance, share(count(performance), captioned), by(venue))
  Which three acts have received the least in fees overall? => show(bottom(artist, sum(artist_fee), 3))
  Who else works in the same discipline as Ravi Menon? => show(artist[same(art_form, "Ravi Menon")])
  Provide the names and countries of the artists whose mean rating is above 3. => show(artist[mean(review_stars) > 3], label, country)
  How many different acts performed outdoors in 2024? => show(performance[outdoor, start_time == 2024], count(artist))
  On which day of the week are the most tickets sold? => show(top(weekday(start_time), sum(tickets_sold)))
  Which venues are larger than the Spiegel Tent? => show(venue[capacity > of(capacity, "Spiegel Tent")])
  Who gave the shortest performance, and how long was it? => show(bottom(performance, running_time_min), artist, running_time_min)
  Tabulate the total fees by year and by art form. => show(performance, sum(artist_fee), by(year(start_time)), by(art_form))
  Find the weekend music events priced between $20 and $40. => show(performance[start_time == "weekend", art_form == "Music", between(ticket_price, 20, 40)])
  What are the distinct countries of the artists who have played at Abbey Gardens? => show(country[venue_name == "Abbey Gardens"])
  Show every venue's name and capacity along with the number of shows held there. => show(venue, label, capacity, count(performance))
  Which artists performed in both 2022 and 2025? => show(artist[start_time == 2022, also(start_time == 2025)])
  List the venues whose capacity is greater than that of all the outdoor venues. => show(venue[capacity > max(capacity, outdoor)])
  Which performances cost less to attend than the cheapest show by Brass Tacks? => show(performance[ticket_price < min(ticket_price, artist_name == "Brass Tacks")])
  For each year, which act sold the greatest number of tickets? => show(top(artist, sum(tickets_sold)), by(year(start_time)))
  Name the acts that have appeared at every venue. => show(artist[every(venue)])
  How many artists formed after 2000 have given more than 12 performances? => show(artist[year_formed > 2000, count(performance) > 12], count(artist))
  By what percentage did attendance at the Little Theatre grow between 2023 and 2024? => show(performance[venue_name == "Little Theatre"], growth(sum(tickets_sold), start_time == 2023, start_time == 2024))
  Which performances commanded a fee above the average for the same artist? => show(performance[artist_fee > peers(mean(artist_fee), artist)])
  What is the average ticket price at the venue with the largest capacity? => show(performance[top(venue, capacity)], mean(ticket_price))
  Show the venues that have hosted dance but not circus. => show(venue[performance[art_form == "Dance"], not performance[art_form == "Circus"]])
  Which company sponsored the most performances? => lacks("company sponsored")
  How many members are there in The Tin Larks? => lacks("members")
  List the indoor venues that have wheelchair access. => lacks("wheelchair access")
  What were the bar takings at each venue in 2024? => lacks("bar takings")
  Please give the average ticket price for opera. => lacks("opera")
  How many performances were cancelled last year? => lacks("cancelled")
  Show the name, country and agent of each artist. => lacks("agent")
