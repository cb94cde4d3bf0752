tables:
  warehouse:
    warehouse_id: id
    name: {each: [Eastgate, Canal Side, Northpoint, Old Mill, Ringway, Dockfield]}
    city: [Lyon, Ghent, Bremen]
    floor_area: 2000..40000
    num_docks: 2..36
  forklift:
    forklift_id: id
    serial: {each: [FX101, FX102, FX205, RT310, RT311, RT420, PL500, PL501, PL660, CB700, CB701, CB880]}
    brand: [Hefton, Liftra, Morvik, Yardley]
    power_type: [electric, diesel, LPG]
    capacity_kg: 1000..8000
    hours_run: 200..18000
    warehouse_id: -> warehouse
  mechanic:
    mechanic_id: id
    name: {each: [Jules Aubert, Femke Claes, Uwe Harms, Nadia Berri, Tim Jansen, Ola Krupa, Remy Blanc]}
    city: [Lyon, Ghent, Bremen, Lille]
    hourly_rate: 22..65
    years_experience: 1..30
  repair:
    rows: 30
    repair_id: id
    forklift_id: -> forklift
    mechanic_id: -> mechanic
    date: 2023-01-01..2025-06-10
    fault: [hydraulics, brakes, mast, tyres, steering]
    cost: 60..3200
headings:
  brand: [manufacturer, mfr]
  power_type: [fuel, pwr]
  fault: [problem, flt]
  cost: [repair bill, amt]
  floor_area: [size, area]
questions: |
  How many forklifts does the company own? => show(forklift, count(forklift))
  Show the serial and brand of all electric forklifts. => show(forklift[power_type == "electric"], serial, brand)
  For trucks whose power type is Electric, what are the serials and brands? => show(forklift[power_type == "electric"], serial, brand)
  List the names of mechanics from Ghent. => show(mechanic[mechanic.city == "Ghent"], mechanic.name)
  List the names of warehouses in Ghent. => show(warehouse[warehouse.city == "Ghent"], warehouse.name)
  How many repairs were done by mechanics who live in Lyon? => show(repair[mechanic.city == "Lyon"], count(repair))
  How many repairs were done on forklifts kept in Bremen warehouses? => show(repair[warehouse.city == "Bremen"], count(repair))
  Give each forklift's serial and the name and city of its warehouse. => show(forklift, serial, warehouse.name, warehouse.city)
  For each repair, show the date, the forklift serial, the mechanic's name and the cost. => show(repair, date, serial, mechanic.name, cost)
  Which forklift has been repaired the most times? Give its serial and brand. => show(top(forklift, count(repair)), serial, brand)
  Return serial and brand for the truck with the highest number of repairs. => show(top(forklift, count(repair)), serial, brand)
  Which forklifts have never needed a repair? => show(forklift[not repair])
  Find the lift trucks without any repair record. => show(forklift[not repair])
  What are the names of mechanics who have not fixed brakes? => show(mechanic[not repair[fault == "brakes"]], mechanic.name)
  Find the mechanics who repaired both Hefton and Morvik forklifts. => show(mechanic[brand == "Hefton", also(brand == "Morvik")])
  Which warehouses have diesel forklifts but no electric ones? => show(warehouse[power_type == "diesel", not forklift[power_type == "electric"]])
  Which brands have both an LPG and a diesel forklift? => show(brand[power_type == "LPG", also(power_type == "diesel")])
  What is the most frequent fault? => show(top(fault, count(repair)))
  Tell me which problem comes up in the most repairs. => show(top(fault, count(repair)))
  What is the most common fault, and how many repairs had it? => show(top(fault, count(repair)), label, count(repair))
  List the faults that occurred at least 6 times. => show(fault[count(repair) >= 6])
  Show the name and hourly rate of mechanics with fewer than four repairs. => show(mechanic[count(repair) < 4], mechanic.name, hourly_rate)
  Compute the average, smallest and largest repair cost. => show(repair, mean(cost), min(cost), max(cost))
  For each brand, find the maximum capacity and the mean hours run. => show(forklift, max(capacity_kg), mean(hours_run), by(brand))
  How much have we spent on repairs for each warehouse? => show(repair, sum(cost), by(warehouse))
  Give the total repair cost per warehouse. => show(repair, sum(cost), by(warehouse))
  Which mechanic charges the most per hour? => show(top(mechanic, hourly_rate))
  What are the name and city of the least experienced mechanic? => show(bottom(mechanic, years_experience), mechanic.name, mechanic.city)
  Who carried out the most expensive repair? => show(mechanic[top(repair, cost)])
  List the serials of forklifts in the warehouse with the largest floor area. => show(forklift[top(warehouse, floor_area)], serial)
  Which forklifts can lift more than 3000 kg? => show(forklift[capacity_kg > "3000 kg"])
  Find the serials of forklifts that have run more hours than average. => show(forklift[hours_run > mean(hours_run)], serial)
  Which forklifts have a lower capacity than every Yardley? => show(forklift[capacity_kg < min(capacity_kg, brand == "Yardley")])
  Show mechanics with more years of experience than Uwe Harms. => show(mechanic[years_experience > of(years_experience, "Uwe Harms")])
  How many docks does the Ringway warehouse have? => show(warehouse[warehouse.name == "Ringway"], num_docks)
  How many forklifts does the Ringway warehouse have? => show(forklift[warehouse.name == "Ringway"], count(forklift))
  Give the names and floor areas of warehouses with 10 to 25 docks. => show(warehouse[between(num_docks, 10, 25)], warehouse.name, floor_area)
  Show every warehouse's name, number of docks and number of forklifts. => show(warehouse, warehouse.name, num_docks, count(forklift))
  List warehouse names in descending order of how many forklifts they have. => show(warehouse, warehouse.name, desc(count(forklift)))
  What are the different brands that Nadia Berri has worked on? => show(forklift[mechanic.name == "Nadia Berri"], brand, distinct)
  Count the distinct faults recorded in 2024. => show(repair[date == 2024], count(fault))
  How many different brands and how many different power types are in the fleet? => show(forklift, count(brand), count(power_type))
  In how many different cities do the mechanics live? => show(mechanic, count(mechanic.city))
  Return the hours run for forklifts with a serial starting with RT. => show(forklift[starts_with(serial, "RT")], hours_run)
  List the ids and costs of mast or steering repairs. => show(repair[fault in ["mast", "steering"]], repair_id, cost)
  Show the faults and dates of repairs on FX205, newest first. => show(repair[serial == "FX205"], fault, date, desc(date))
  Give the mechanics' names in alphabetical order. => show(mechanic, mechanic.name, asc(mechanic.name))
  Which two brands have the greatest total repair cost? => show(top(brand, sum(cost), 2))
  Find the average cost of repairs other than tyres. => show(repair[fault != "tyres"], mean(cost))
  Which mechanics have repaired a forklift at Old Mill? => show(mechanic[warehouse.name == "Old Mill"])
  Show the id and serial of forklifts whose repairs total over 4000. => show(forklift[sum(cost) > 4000], forklift.forklift_id, serial)
  Count the warehouses that have no forklifts. => show(warehouse[not forklift], count(warehouse))
  When was PL500 last repaired? => show(repair[serial == "PL500"], max(date))
  How many repairs since March 2024 cost more than 1000? => show(repair[date >= "March 2024", cost > 1000], count(repair))
  Which city do most of the mechanics come from? => show(top(mechanic.city, count(mechanic)))
  What is the average floor area of warehouses in each city? => show(warehouse, mean(floor_area), by(warehouse.city))
  List the mechanics who have over 20 years of experience or an hourly rate below 30. => show(mechanic[years_experience > 20 or hourly_rate < 30])
  Is there any forklift with more than 15000 hours? => whether(forklift[hours_run > 15000])
  Who is the manager of the Eastgate warehouse? => lacks("manager")
  Show the serial and purchase price of every diesel forklift. => lacks("purchase price")
