tables:
  hospitals:
    hospital_code: id H-
    hospital_name: {each: [St Brendan, Royal Fenwick, Lakeview, Mercy General, St Odile, Parkside, Hillcrest]}
    city: [Cork, Galway, Limerick, Sligo]
    bed_count: 60..900
    founded: 1850..2010
  stations:
    station_id: id
    station_name: {each: [Dock Road, Abbey Street, Westbank, Ring Road, Old Barracks]}
    city: [Cork, Galway, Tralee]
  paramedics:
    paramedic_id: id
    full_name: {each: [Aoife Doran, Brian Kell, Ciara Nunn, Dara Foley, Eoin Marr, Fay Obi, Gary Platt, Hope Reilly, Ian Sayer, Jill Tobin]}
    station_id: -> stations
    grade: [trainee, qualified, advanced]
    hourly_rate: 16..42
  transfers:
    rows: 34
    transfer_id: id
    origin_hospital: -> hospitals
    destination_hospital: -> hospitals
    paramedic_id: -> paramedics
    transfer_date: 2023-01-01..2025-06-15
    priority: [routine, urgent, critical]
    distance_km: 4..220
headings:
  bed_count: [beds, n_beds]
  founded: [year opened, est_yr]
  grade: [level, grd]
  hourly_rate: [wage, rate_ph]
  priority: [urgency, prio]
questions: |
  How many transfers departed from Lakeview? => show(transfer[origin_hospital("Lakeview")], count(transfer))
  Count the transfers whose origin hospital is Lakeview. => show(transfer[origin_hospital("Lakeview")], count(transfer))
  How many transfers arrived at Lakeview? => show(transfer[destination_hospital("Lakeview")], count(transfer))
  Give the number of transfers with destination "Lakeview". => show(transfer[destination_hospital("Lakeview")], count(transfer))
  List the ids of transfers going to a hospital in Cork. => show(transfer[destination_hospital(hospital[hospital.city == "Cork"])], transfer_id)
  What are the transfer ids whose destination hospital is in the city of Cork? => show(transfer[destination_hospital(hospital[hospital.city == "Cork"])], transfer_id)
  Which hospital receives the most transfers? Show its code and name. => show(top(hospital, count(~destination_hospital)), hospital_code, hospital_name)
  Return the code and name of the most common destination hospital. => show(top(hospital, count(~destination_hospital)), hospital_code, hospital_name)
  Find the city of the hospital with the fewest departing transfers. => show(bottom(hospital, count(~origin_hospital)), hospital.city)
  In which city is the hospital that sends out the least transfers? => show(bottom(hospital, count(~origin_hospital)), hospital.city)
  Which hospitals have never been a destination? => show(hospital[not ~destination_hospital])
  Show hospitals with no incoming transfers. => show(hospital[not ~destination_hospital])
  What is the total number of beds in each city? => show(hospital, sum(bed_count), by(hospital.city))
  Sum the bed count of hospitals by city. => show(hospital, sum(bed_count), by(hospital.city))
  Give the full name and station name of each paramedic. => show(paramedic, full_name, station_name)
  List the paramedics' names and the names of the stations where they are based. => show(paramedic, full_name, station_name)
  Who is the best paid paramedic, and what is the grade? => show(top(paramedic, hourly_rate), full_name, grade)
  Show full name and grade of the paramedic with the highest hourly rate. => show(top(paramedic, hourly_rate), full_name, grade)
  What are the names of paramedics who never did a critical transfer? => show(paramedic[not transfer[priority == "critical"]], full_name)
  Name the paramedics without transfers of priority critical. => show(paramedic[not transfer[priority == "critical"]], full_name)
  Show the count and the average distance of transfers for each priority. => show(transfer, count(transfer), mean(distance_km), by(priority))
  By priority, how many transfers are there and how far do they go on average? => show(transfer, count(transfer), mean(distance_km), by(priority))
  Which stations have both trainee and advanced paramedics? => show(station[grade == "trainee", also(grade == "advanced")])
  Find stations with a trainee paramedic and an advanced paramedic. => show(station[grade == "trainee", also(grade == "advanced")])
  List hospital names from newest to oldest. => show(hospital, hospital_name, desc(founded))
  Give the names of hospitals in descending order of founding year. => show(hospital, hospital_name, desc(founded))
  Find the paramedics with more than 3 transfers, giving name and hourly rate. => show(paramedic[count(transfer) > 3], full_name, hourly_rate)
  What are the full names and hourly rates of paramedics who handled over three transfers? => show(paramedic[count(transfer) > 3], full_name, hourly_rate)
  How many paramedics are based in Galway stations? => show(paramedic[station.city == "Galway"], count(paramedic))
  Count paramedics whose station is in galway. => show(paramedic[station.city == "Galway"], count(paramedic))
  Which hospitals have more beds than average? => show(hospital[bed_count > mean(bed_count)])
  List hospitals with a bed count above the mean. => show(hospital[bed_count > mean(bed_count)])
  What are the date and priority of the longest transfer? => show(top(transfer, distance_km), transfer_date, priority)
  For the transfer covering the greatest distance, return date and priority. => show(top(transfer, distance_km), transfer_date, priority)
  How many distinct paramedics did urgent transfers? => show(transfer[priority == "urgent"], count(paramedic))
  Find the number of different paramedics on transfers with urgent priority. => show(transfer[priority == "urgent"], count(paramedic))
  Which station has the most paramedics? Give name and city. => show(top(station, count(paramedic)), station_name, station.city)
  Show the station name and city with the largest paramedic count. => show(top(station, count(paramedic)), station_name, station.city)
  Where were patients taken from Parkside? => show(destination_hospital.of(transfer[origin_hospital("Parkside")]))
  List the destination hospitals of transfers that left Parkside. => show(destination_hospital.of(transfer[origin_hospital("Parkside")]))
  How many beds has Mercy General? => show(hospital[hospital_name == "Mercy General"], bed_count)
  Show the hospitals whose name starts with "St". => show(hospital[starts_with(hospital_name, "St")])
  Give the distances of transfers from Hillcrest to St Odile. => show(transfer[origin_hospital("Hillcrest"), destination_hospital("St Odile")], distance_km)
  For each hospital, show its name and how many transfers originate there. => show(hospital, hospital_name, count(~origin_hospital))
  What are the different grades of paramedics at Dock Road? => show(paramedic[station_name == "Dock Road"], grade, distinct)
  Which paramedics earn less than Fay Obi? => show(paramedic[hourly_rate < of(hourly_rate, "Fay Obi")])
  List the name and bed count of hospitals founded between 1900 and 1960. => show(hospital[between(founded, 1900, 1960)], hospital_name, bed_count)
  What total distance did paramedics from Westbank cover in 2024? => show(transfer[station_name == "Westbank", transfer_date == 2024], sum(distance_km))
  Which grade is least common? => show(bottom(grade, count(paramedic)))
  Show the origin and destination of the transfers handled by Gary Platt. => show(transfer[full_name == "Gary Platt"], origin_hospital, destination_hospital)
  Count transfers that are not routine and are longer than 100 km. => show(transfer[priority != "routine", distance_km > "100 km"], count(transfer))
  Which stations do not have any paramedics? => show(station[not paramedic])
  Find hospitals that sent at least 5 transfers. => show(hospital[count(~origin_hospital) >= 5])
  Give the lowest, highest and average hourly rate of qualified paramedics. => show(paramedic[grade == "qualified"], min(hourly_rate), max(hourly_rate), mean(hourly_rate))
  Name the three largest hospitals by beds. => show(top(hospital, bed_count, 3), hospital_name)
  Which hospitals are in Sligo or have fewer than 200 beds? => show(hospital[hospital.city == "Sligo" or bed_count < 200])
  List all station names alphabetically. => show(station, station_name, asc(station_name))
  How many transfers went to the hospital with the most beds? => show(transfer[destination_hospital(top(hospital, bed_count))], count(transfer))
  How many critical transfers were by helicopter? => lacks("helicopter")
  Show the full name and age of every trainee. => lacks("age")
