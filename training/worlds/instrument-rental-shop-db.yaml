tables:
  instrument_types:
    type_code: {each: [VN, CE, FL, TP, SX]}
    type_description: {by: type_code, keys: [VN, CE, FL, TP, SX], values: [Violin, Cello, Flute, Trumpet, Saxophone]}
  instruments:
    rows: 20
    instrument_id: id
    type_code: -> instrument_types
    maker: [Aldous, Rinaldi, Kessler, Hoshi]
    year_made: 1960..2023
    monthly_fee: 10..85
    condition: [excellent, good, worn]
  members:
    member_id: id
    fname: {each: [Iris, Jonah, Keiko, Liam, Maya, Nils, Opal, Ravi]}
    lname: {by: fname, keys: [Iris, Jonah, Keiko, Liam, Maya, Nils, Opal, Ravi], values: [Penn, Weiss, Endo, Garvey, Stroud, Ek, Dunne, Menon]}
    age: 9..70
    suburb: [Carlton, Fitzroy, Kew]
  rentals:
    rows: 30
    rental_id: id
    member_id: -> members
    instrument_id: -> instruments
    date_from: 2022-01-01..2025-01-01
    date_to: date_from + 30..160
    insured: [yes, no]
headings:
  maker: [manufacturer, mfr]
  monthly_fee: [rent per month, fee_pm]
  suburb: [district, sub]
questions: |
  How many cellos do we own? => show(instrument[type_description == "Cello"], count(instrument))
  Count instruments whose type description is Cello. => show(instrument[type_description == "Cello"], count(instrument))
  Show the id, maker and type description of every instrument in worn condition. => show(instrument[condition == "worn"], instrument_id, maker, type_description)
  Which instruments are worn? Give id, maker and the description of the type. => show(instrument[condition == "worn"], instrument_id, maker, type_description)
  Give the code and description of the type with the fewest instruments. => show(bottom(instrument_type, count(instrument)), type_code, type_description)
  Of which instrument type do we stock the least? Show its code and description. => show(bottom(instrument_type, count(instrument)), type_code, type_description)
  Which instrument type is rented most often? Give the description. => show(top(instrument_type, count(rental)), type_description)
  List first and last names of members under 18, youngest first. => show(member[age < 18], fname, lname, asc(age))
  For members younger than 18, give first name and surname in increasing age. => show(member[age < 18], fname, lname, asc(age))
  How many rentals has Keiko Endo had? => show(rental[full_name == "Keiko Endo"], count(rental))
  Count the times Keiko Endo rented something. => show(rental[full_name == "Keiko Endo"], count(rental))
  What are the start and end dates of Liam Garvey's rentals? => show(rental[full_name == "Liam Garvey"], date_from, date_to)
  Show date from and date to for the rentals of member Liam Garvey. => show(rental[full_name == "Liam Garvey"], date_from, date_to)
  How old is Opal Dunne, and in which suburb does she live? => show(member[full_name == "Opal Dunne"], age, suburb)
  Find the first names of members who rented both a violin and a flute. => show(member[type_description == "Violin", also(type_description == "Flute")], fname)
  Who has hired a Violin as well as a Flute? Give first names. => show(member[type_description == "Violin", also(type_description == "Flute")], fname)
  Which members never rented a Kessler instrument? => show(member[not instrument[maker == "Kessler"]])
  List members with no rental of an instrument made by Kessler. => show(member[not instrument[maker == "Kessler"]])
  What is the average fee of instruments that have never been rented? => show(instrument[not rental], mean(monthly_fee))
  For instruments without rentals, give the mean monthly fee. => show(instrument[not rental], mean(monthly_fee))
  Show the id, last name and age of the member with the most rentals. => show(top(member, count(rental)), member_id, lname, age)
  Who rents most? Return member id, surname and age. => show(top(member, count(rental)), member_id, lname, age)
  Which makers have more than four instruments? => show(maker[count(instrument) > 4])
  List the manufacturers from which we hold over 4 instruments. => show(maker[count(instrument) > 4])
  For each maker, give the earliest year made and the highest fee. => show(instrument, min(year_made), max(monthly_fee), by(maker))
  What are the maker and condition of the oldest instrument? => show(bottom(instrument, year_made), maker, condition)
  Give maker and condition for the instrument with the earliest year made. => show(bottom(instrument, year_made), maker, condition)
  Which different makers have been rented by members from Kew? => show(instrument[suburb == "Kew"], maker, distinct)
  Give the distinct makers of instruments that Kew residents hired. => show(instrument[suburb == "Kew"], maker, distinct)
  How many different members and different instruments appear in the rentals? => show(rental, count(member), count(instrument))
  Count the uninsured rentals that began in 2023. => show(rental[not insured, date_from == 2023], count(rental))
  How many rentals were not insured and have a date from in 2023? => show(rental[not insured, date_from == 2023], count(rental))
  Which makers built instruments both before 1980 and after 2010? => show(maker[year_made < 1980, also(year_made > 2010)])
  List ids of instruments that cost more per month than the cheapest saxophone. => show(instrument[monthly_fee > min(monthly_fee, type_description == "Saxophone")], instrument_id)
  Which suburb do most members come from? => show(top(suburb, count(member)))
  What is the most common suburb of the members? => show(top(suburb, count(member)))
  Give ids and makers of instruments rented exactly twice. => show(instrument[count(rental) == 2], instrument_id, maker)
  Which instruments have exactly 2 rentals? Show the id and maker. => show(instrument[count(rental) == 2], instrument_id, maker)
  What is the last name of the member on the rental that ended last? => show(top(rental, date_to), lname)
  Show the mean age of members in each suburb. => show(member, mean(age), by(suburb))
  How old are members on average, suburb by suburb? => show(member, mean(age), by(suburb))
  Find the members whose last name contains the letter 'e'. => show(member[contains(lname, "e")])
  How many instruments are in excellent or good condition? => show(instrument[condition in ["excellent", "good"]], count(instrument))
  For each type code, show the number of instruments. => show(instrument, count(instrument), by(type_code))
  Count instruments per type code. => show(instrument, count(instrument), by(type_code))
  What is the longest rental in days? => show(rental, max(days(date_from, date_to)))
  Which members are older than Ravi Menon? => show(member[age > of(age, "Ravi Menon")])
  List rental id, first name, last name and type description for insured rentals. => show(rental[insured], rental_id, fname, lname, type_description)
  What is the description of type code TP? => show(instrument_type[type_code == "TP"], type_description)
  Which suburbs have no member over 60? => show(suburb[not member[age > 60]])
  Show the year made of Rinaldi instruments, from the dearest to the cheapest. => show(instrument[maker == "Rinaldi"], year_made, desc(monthly_fee))
  How many harps were rented in 2024? => lacks("harps")
  Which school does Maya Stroud attend? => lacks("school")
  How many instruments were made in the 1990s? => show(instrument[year_made == "1990s"], count(instrument))
  Count the instruments whose year made is in the 1990s. => show(instrument[year_made == "1990s"], count(instrument))
  Give each member's first name, last name and number of rentals. => show(member, fname, lname, count(rental))
  For every member, show given name, surname and how many times they rented. => show(member, fname, lname, count(rental))
  What is the average monthly fee for trumpets? => show(instrument[type_description == "Trumpet"], mean(monthly_fee))
  On average, what does a Trumpet cost per month? => show(instrument[type_description == "Trumpet"], mean(monthly_fee))
  Has Nils Ek ever rented a cello? => whether(rental[full_name == "Nils Ek", type_description == "Cello"])
