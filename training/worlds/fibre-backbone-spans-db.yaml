tables:
  exchanges:
    exchange_code: id EX-
    exchange_name: {each: [Alder Cross, Brookvale, Central, Dunmore, Elm Park, Foxhill]}
    region: [North, South, Coast]
    num_racks: 4..80
  vendors:
    vendor_code: id VN-
    vendor_name: {each: [Lumora, Optiq, Glasswire Co, Nexfil]}
    headquarters: [Oslo, Osaka, Austin]
  cables:
    rows: 22
    cable_code: id CB-
    source_exchange: -> exchanges
    destination_exchange: -> exchanges
    vendor_code: -> vendors
    length_km: 2.0..140.0
    capacity_gbps: 10..800
    year_laid: 2001..2024
  outages:
    rows: 26
    outage_code: id OT-
    cable_code: -> cables
    cause: [digger, flood, rodents, power cut]
    outage_date: 2023-01-01..2025-06-01
    hours_down: 1..48
headings:
  length_km: [route length (km), len_km]
  capacity_gbps: [bandwidth, cap]
  cause: [reason, rca]
questions: |
  Count the cables that start at Brookvale. => show(cable[source_exchange("Brookvale")], count(cable))
  How many cables have Brookvale as their source exchange? => show(cable[source_exchange("Brookvale")], count(cable))
  Give codes and lengths of the cables ending at Dunmore. => show(cable[destination_exchange("Dunmore")], cable_code, length_km)
  For links whose destination is the exchange "Dunmore", list cable code and length. => show(cable[destination_exchange("Dunmore")], cable_code, length_km)
  What is the capacity of cables running from Central to Foxhill? => show(cable[source_exchange("Central"), destination_exchange("Foxhill")], capacity_gbps)
  Show the capacity for source Central and destination Foxhill. => show(cable[source_exchange("Central"), destination_exchange("Foxhill")], capacity_gbps)
  Which exchange is the destination of the most cables? Give its code and name. => show(top(exchange, count(~destination_exchange)), exchange_code, exchange_name)
  Return code and name of the exchange with the most incoming cables. => show(top(exchange, count(~destination_exchange)), exchange_code, exchange_name)
  Which exchanges have fewer than 3 outgoing cables? => show(exchange[count(~source_exchange) < 3])
  Find the exchanges that are the source of less than three cables. => show(exchange[count(~source_exchange) < 3])
  Which exchanges are neither the source nor the destination of any cable? => show(exchange[not ~source_exchange, not ~destination_exchange])
  What is the total length of cables arriving at exchanges in the Coast region? => show(cable[destination_exchange(exchange[region == "Coast"])], sum(length_km))
  For each source exchange, show the number of cables and their total capacity. => show(cable, count(cable), sum(capacity_gbps), by(source_exchange))
  What are the source and destination of the longest cable? => show(top(cable, length_km), source_exchange, destination_exchange)
  From which exchange to which does the cable of greatest length run? => show(top(cable, length_km), source_exchange, destination_exchange)
  Which exchanges do the cables from Elm Park lead to? => show(destination_exchange.of(cable[source_exchange("Elm Park")]))
  How many outages hit cables that start at Alder Cross? => show(outage[cable[source_exchange("Alder Cross")]], count(outage))
  How many racks has the Central exchange? => show(exchange[exchange_name == "Central"], num_racks)
  Tell me the rack count of Central. => show(exchange[exchange_name == "Central"], num_racks)
  Show the number of exchanges in each region. => show(exchange, count(exchange), by(region))
  How are the exchanges distributed over regions? Give counts. => show(exchange, count(exchange), by(region))
  Which region has the most racks in total? => show(top(region, sum(num_racks)))
  List vendor names and headquarters, alphabetically by name. => show(vendor, vendor_name, headquarters, asc(vendor_name))
  In order of vendor name, give each vendor's name and where it is headquartered. => show(vendor, vendor_name, headquarters, asc(vendor_name))
  Which vendor supplied the most cables? Show name and headquarters. => show(top(vendor, count(cable)), vendor_name, headquarters)
  Give the name and head office of the maker with the largest number of cables. => show(top(vendor, count(cable)), vendor_name, headquarters)
  Which cables have never had an outage? => show(cable[not outage])
  List links with no recorded outages. => show(cable[not outage])
  How many different cables have suffered an outage? => show(outage, count(cable))
  Count the distinct cables in the outage table. => show(outage, count(cable))
  Find cables that had both a flood outage and a digger outage. => show(cable[cause == "flood", also(cause == "digger")])
  Which cables were knocked out by flood and also by a digger? => show(cable[cause == "flood", also(cause == "digger")])
  Show each cause with total hours down, from least to most. => show(outage, sum(hours_down), by(cause), asc(sum(hours_down)))
  What is the most frequent cause of outages on Optiq cables? => show(top(cause[vendor_name == "Optiq"], count(outage)))
  For vendor optiq, which outage cause is commonest? => show(top(cause[vendor_name == "Optiq"], count(outage)))
  Give the date and hours down of outages on cables laid before 2010. => show(outage[year_laid < 2010], outage_date, hours_down)
  For cables with year laid earlier than 2010, show outage dates and how long they were down. => show(outage[year_laid < 2010], outage_date, hours_down)
  Return the code and year laid for cables with more than one outage. => show(cable[count(outage) > 1], cable_code, year_laid)
  Which cables failed more than once? Give code and the year they were laid. => show(cable[count(outage) > 1], cable_code, year_laid)
  What is the name of the vendor of the oldest cable? => show(bottom(cable, year_laid), vendor_name)
  Which cables are longer than all Nexfil cables? => show(cable[length_km > max(length_km, vendor_name == "Nexfil")])
  Find cables whose length exceeds the maximum length for vendor Nexfil. => show(cable[length_km > max(length_km, vendor_name == "Nexfil")])
  Give the shortest, longest and mean length of the cables. => show(cable, min(length_km), max(length_km), mean(length_km))
  What distinct causes were recorded in 2024? => show(outage[outage_date == 2024], cause, distinct)
  Which vendors have no cable over 100 km? => show(vendor[not cable[length_km > "100 km"]])
  Count outages not caused by rodents. => show(outage[cause != "rodents"], count(outage))
  How many outages had a cause other than rodents? => show(outage[cause != "rodents"], count(outage))
  How many cables come from vendors headquartered in Oslo or Osaka? => show(cable[headquarters in ["Oslo", "Osaka"]], count(cable))
  Show cause and cable code for the 3 most recent outages. => show(top(outage, outage_date, 3), cause, cable_code)
  List the cable codes in decreasing order of capacity. => show(cable, cable_code, desc(capacity_gbps))
  Which vendor's cables have the most outages? => show(top(vendor, count(outage)))
  What is the latency of the cable from Central to Dunmore? => lacks("latency")
  How many customers were affected by flood outages? => lacks("customers")
  Show names of North exchanges with over 20 racks. => show(exchange[region == "North", num_racks > 20], exchange_name)
  In the region North, which exchanges hold more than 20 racks? Give the names. => show(exchange[region == "North", num_racks > 20], exchange_name)
  Give the average capacity per vendor. => show(cable, mean(capacity_gbps), by(vendor))
  For each vendor, what is the mean bandwidth of its cables? => show(cable, mean(capacity_gbps), by(vendor))
  Which cable was down for the most hours in total? => show(top(cable, sum(hours_down)))
  Find the link with the greatest summed hours down. => show(top(cable, sum(hours_down)))
  How many different destination exchanges are there? => show(cable, count(destination_exchange))
