tables:
  Port:
    PortCode: id P-
    Name: {each: [Rotterdam, Antwerp, Bilbao, Vigo, Bergen, Stavanger, Gdansk, Gdynia]}
    Region: [North, South, Baltic]
    NumBerths: 2..30
    MaxDepth: 8.0..22.0
  Tanker:
    TankerID: id
    Name: {each: [Sea Marten, Nordic Ember, Alba Star, Petrel, Grey Dawn, Santa Ines, Nordic Fern, Kestrel Bay, Ondine, Morwenna]}
    Flag: [Malta, Liberia, Panama, Cyprus]
    Tonnage: 3000..45000
    YearBuilt: 1992..2022
  Captain:
    CaptainID: id
    FirstName: {each: [Ivar, Marta, Declan, Rosa, Piotr, Helga, Anselm, Nuria]}
    LastName: [Solheim, Quiroga, Brady, Wozniak, Teller, Amundsen]
    Age: 32..66
  Voyage:
    rows: 36
    VoyageID: id
    TankerID: -> Tanker
    CaptainID: -> Captain
    FromPort: -> Port
    ToPort: -> Port
    SailDate: 2022-01-01..2025-06-01
    Cargo: [diesel, kerosene, bitumen, methanol]
    Freight: $20000..300000
headings:
  Flag: [Registry, Flg]
  Tonnage: [Deadweight, DWT]
  Cargo: [Product Carried, Cgo]
  SailDate: [Departure Date, DepDt]
  Freight: [Freight Charge, FrtAmt]
questions: |
  Count the tankers that fly the flag of Malta. => show(tanker[flag == "Malta"], count(tanker))
  How many Maltese ships are there? => show(tanker[flag == "Malta"], count(tanker))
  How many voyages departed from Rotterdam? => show(voyage[from_port("Rotterdam")], count(voyage))
  Give the number of sailings whose origin is the port ROTTERDAM. => show(voyage[from_port("Rotterdam")], count(voyage))
  How many voyages arrive at Bergen? => show(voyage[to_port("Bergen")], count(voyage))
  List the ids and cargo of the voyages from Vigo to Antwerp. => show(voyage[from_port("Vigo"), to_port("Antwerp")], voyage_id, cargo)
  Which port has the most departing voyages? => show(top(port, count(~from_port)))
  Find the port that ships leave from most often. => show(top(port, count(~from_port)))
  Which port receives the most voyages? Give its code and name. => show(top(port, count(~to_port)), port_code, port.name)
  What are the code and name of the most frequent destination port? => show(top(port, count(~to_port)), port_code, port.name)
  Show the names of ports that have never been a destination. => show(port[not ~to_port], port.name)
  For each port, give the name and the number of voyages leaving it. => show(port, port.name, count(~from_port))
  Which ports have at least 5 arrivals? => show(port[count(~to_port) >= 5])
  What is the average freight of voyages going to a port in the Baltic region? => show(voyage[to_port(port[region == "Baltic"])], mean(freight))
  Count the trips that start in the South region. => show(voyage[from_port(port[region == "South"])], count(voyage))
  Where did voyage 12 sail to? => show(to_port.of(voyage[voyage_id == 12]))
  From which ports has bitumen been shipped? => show(from_port.of(voyage[cargo == "bitumen"]))
  List the first and last names of captains from old to young. => show(captain, first_name, last_name, desc(age))
  Sort the skippers by decreasing age and return first name and last name. => show(captain, first_name, last_name, desc(age))
  What are the name, flag and tonnage of the newest tanker? => show(top(tanker, year_built), tanker.name, flag, tonnage)
  Show each voyage's id, the tanker name and the captain's last name. => show(voyage, voyage_id, tanker.name, last_name)
  Which captain made the most voyages? Show first name, last name and age. => show(top(captain, count(voyage)), first_name, last_name, age)
  Find the tankers that have not made any voyage. => show(tanker[not voyage])
  Which vessels never carried methanol? => show(tanker[not voyage[cargo == "methanol"]])
  What are the names of tankers that carried both diesel and kerosene? => show(tanker[cargo == "diesel", also(cargo == "kerosene")], tanker.name)
  Return the name of each ship with a diesel voyage as well as a kerosene voyage. => show(tanker[cargo == "diesel", also(cargo == "kerosene")], tanker.name)
  Show the surnames of captains who sailed in 2023 but not in 2024. => show(captain[sail_date == 2023, not voyage[sail_date == 2024]], last_name)
  How many distinct cargoes has the Petrel carried? => show(voyage[tanker.name == "Petrel"], count(cargo))
  List the different flags of tankers built before 2005. => show(tanker[year_built < 2005], flag, distinct)
  What are the total and the average freight for each cargo? => show(voyage, sum(freight), mean(freight), by(cargo))
  Which flag is least common among the tankers? => show(bottom(flag, count(tanker)))
  Show the flags shared by exactly 2 tankers. => show(flag[count(tanker) == 2])
  Give the names of tankers with tonnage above the average. => show(tanker[tonnage > mean(tonnage)], tanker.name)
  Which ships have greater tonnage than all ships registered in Panama? => show(tanker[tonnage > max(tonnage, flag == "Panama")])
  How many captains are older than the youngest captain? => show(captain[age > min(age)], count(captain))
  What are the sail dates of the voyages made by the oldest captain? => show(voyage[top(captain, age)], sail_date)
  Find the name and year built of the tanker on the voyage with the highest freight. => show(tanker[top(voyage, freight)], tanker.name, year_built)
  Which tankers have 'Nordic' in their name? => show(tanker[contains(tanker.name, "Nordic")])
  How many berths are there at Gdansk? => show(port[port.name == "Gdansk"], num_berths)
  Show the total number of berths and number of ports in each region. => show(port, sum(num_berths), count(port), by(region))
  Name the two deepest ports. => show(top(port, max_depth, 2))
  List port names with their number of berths, ordered by the number of berths. => show(port, port.name, num_berths, asc(num_berths))
  What are the first names of captains aged between 40 and 55? => show(captain[between(age, 40, 55)], first_name)
  Find the names of tankers whose flag is not Liberia. => show(tanker[flag != "Liberia"], tanker.name)
  Give the distinct last names of captains who commanded a Cyprus-flagged tanker. => show(captain[flag == "Cyprus"], last_name, distinct)
  For tankers with more than three voyages, show the name and the number of voyages. => show(tanker[count(voyage) > 3], tanker.name, count(voyage))
  Which ships sailed over 3 times? Give their names and how many voyages each made. => show(tanker[count(voyage) > 3], tanker.name, count(voyage))
  How many voyages were made in each year? => show(voyage, count(voyage), by(year(sail_date)))
  What did the Alba Star earn in freight in 2024? => show(voyage[tanker.name == "Alba Star", sail_date == 2024], sum(freight))
  Return the cargo and freight of the most recent voyage. => show(top(voyage, sail_date), cargo, freight)
  Which three tankers have the highest total freight? => show(top(tanker, sum(freight), 3))
  List cargo types by frequency, most frequent first, with their counts. => show(voyage, count(voyage), by(cargo), desc(count(voyage)))
  What is the maximum freight on diesel voyages out of Bilbao? => show(voyage[cargo == "diesel", from_port("Bilbao")], max(freight))
  Show the ids of voyages that either leave from or arrive at Stavanger. => show(voyage[from_port("Stavanger") or to_port("Stavanger")], voyage_id)
  Which tankers have sailed to Gdynia? => show(tanker[voyage[to_port("Gdynia")]])
  Find the smallest and largest tonnage for each flag. => show(tanker, min(tonnage), max(tonnage), by(flag))
  How many different captains appear in the voyages? => show(voyage, count(voyage.captain_id))
  Which tankers are either registered in Panama or built after 2015? Give name and id. => show(tanker[flag == "Panama" or year_built > 2015], tanker.name, tanker.tanker_id)
  What is the nationality of the oldest captain? => lacks("nationality")
  Count the voyages from Vigo that were delayed by storms. => lacks("delayed by storms")
