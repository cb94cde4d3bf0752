tables:
  hospitals:
    hospital_id: id
    hospital_name: {each: [St Oswin, Royal Tay, Mercy General, Kingsmead, Firth Infirmary, Lakeview, Holy Cross]}
    city: [Leeds, Glasgow, Bristol]
    num_theatres: 2..24
  couriers:
    courier_id: id
    courier_name: {each: [Abe Lister, Bea Corry, Cal Munro, Dot Ferris, Eli Shand, Flo Barnes, Gus Okoro, Hal Pryce]}
    city: [Leeds, Glasgow, Bristol, York]
    hire_date: 2012-01-01..2024-12-01
  ref_organ_types:
    organ_code: {each: [KID, LIV, HRT, LNG, PAN]}
    organ_description: {by: organ_code, keys: [KID, LIV, HRT, LNG, PAN], values: [Kidney, Liver, Heart, Lung, Pancreas]}
    max_storage_hours: 4..36
  deliveries:
    rows: 36
    delivery_id: id DL-
    organ_code: -> ref_organ_types
    courier_id: -> couriers
    origin_hospital_id: -> hospitals
    destination_hospital_id: -> hospitals
    delivery_date: 2023-01-01..2025-06-10
    transit_minutes: 25..420
    cost: 150..9000
    transport: [road, helicopter, rail]
headings:
  num_theatres: [operating_rooms, n_thtr]
  hire_date: [start_date, hired]
  transit_minutes: [travel time (min), trn_min]
  cost: [charge, amt]
  transport: [mode, trn_md]
questions: |
  How many deliveries went by helicopter? => show(delivery[transport == "helicopter"], count(delivery))
  Count deliveries whose transport is "Helicopter". => show(delivery[transport == "helicopter"], count(delivery))
  How many deliveries left St Oswin? => show(delivery[origin_hospital("St Oswin")], count(delivery))
  Find the number of deliveries with St Oswin as origin. => show(delivery[origin_hospital("St Oswin")], count(delivery))
  Show the date and cost of deliveries arriving at Lakeview. => show(delivery[destination_hospital("Lakeview")], delivery_date, cost)
  For deliveries to Lakeview, when were they made and what did they cost? => show(delivery[destination_hospital("Lakeview")], delivery_date, cost)
  Which hospital received the most deliveries? => show(top(hospital, count(~destination_hospital)))
  What is the most frequent destination hospital? => show(top(hospital, count(~destination_hospital)))
  Give the name and city of the hospital that sent the fewest deliveries. => show(bottom(hospital, count(~origin_hospital)), hospital_name, hospital.city)
  Which hospitals have never received a delivery? => show(hospital[not ~destination_hospital])
  List hospitals that are not the destination of any delivery. => show(hospital[not ~destination_hospital])
  Find hospitals that dispatched more than 5 deliveries. => show(hospital[count(~origin_hospital) > 5])
  Which hospitals were the origin over five times? => show(hospital[count(~origin_hospital) > 5])
  Which hospitals have sent something to Kingsmead? => show(origin_hospital.of(delivery[destination_hospital("Kingsmead")]))
  Return the origin hospitals of deliveries bound for Kingsmead. => show(origin_hospital.of(delivery[destination_hospital("Kingsmead")]))
  What is the average transit time from Royal Tay to Holy Cross? => show(delivery[origin_hospital("Royal Tay"), destination_hospital("Holy Cross")], mean(transit_minutes))
  On average how many minutes does a delivery take when it leaves Royal Tay for Holy Cross? => show(delivery[origin_hospital("Royal Tay"), destination_hospital("Holy Cross")], mean(transit_minutes))
  How many deliveries were sent to hospitals in Glasgow? => show(delivery[destination_hospital(hospital[hospital.city == "Glasgow"])], count(delivery))
  Count the deliveries whose destination hospital is located in the city of Glasgow. => show(delivery[destination_hospital(hospital[hospital.city == "Glasgow"])], count(delivery))
  Total the cost of deliveries for each origin hospital. => show(delivery, sum(cost), by(origin_hospital))
  List the origin and the destination of every heart delivery. => show(delivery[organ_description == "Heart"], origin_hospital, destination_hospital)
  What is the description of organ code PAN? => show(organ_type[organ_type.organ_code == "PAN"], organ_description)
  What does the code 'PAN' stand for? => show(organ_type[organ_type.organ_code == "PAN"], organ_description)
  Give the code and description of the organ type delivered most often. => show(top(organ_type, count(delivery)), organ_type.organ_code, organ_description)
  Which organ type can be stored the longest? => show(top(organ_type, max_storage_hours))
  Which couriers have carried both a kidney and a liver? => show(courier[organ_description == "Kidney", also(organ_description == "Liver")])
  Find couriers with a Kidney delivery as well as a Liver delivery. => show(courier[organ_description == "Kidney", also(organ_description == "Liver")])
  Which couriers have never used rail? => show(courier[not delivery[transport == "rail"]])
  Show couriers without any rail delivery. => show(courier[not delivery[transport == "rail"]])
  List courier names in order of hire date, latest first. => show(courier, courier_name, desc(hire_date))
  Name the couriers from most recently hired to earliest hired. => show(courier, courier_name, desc(hire_date))
  Who was hired before Dot Ferris? => show(courier[hire_date < of(hire_date, "Dot Ferris")])
  Which couriers have an earlier hire date than Dot Ferris? => show(courier[hire_date < of(hire_date, "Dot Ferris")])
  For each mode of transport, give the number of deliveries and the average cost. => show(delivery, count(delivery), mean(cost), by(transport))
  How many deliveries does every transport type have and what is their mean cost? => show(delivery, count(delivery), mean(cost), by(transport))
  What are the name and city of the courier of the most expensive delivery? => show(courier[top(delivery, cost)], courier_name, courier.city)
  Who carried the costliest delivery? Give name and city. => show(courier[top(delivery, cost)], courier_name, courier.city)
  Show the ids and names of couriers with fewer than 4 deliveries. => show(courier[count(delivery) < 4], courier.courier_id, courier_name)
  For couriers who made under four deliveries, return id and name. => show(courier[count(delivery) < 4], courier.courier_id, courier_name)
  How many different organ types has Cal Munro transported? => show(delivery[courier_name == "Cal Munro"], count(delivery.organ_code))
  Which hospital has the most operating theatres? => show(top(hospital, num_theatres))
  Find the hospital with the highest number of theatres. => show(top(hospital, num_theatres))
  What is the total number of theatres per hospital city? => show(hospital, sum(num_theatres), by(hospital.city))
  Which couriers are from York? => show(courier[courier.city == "York"])
  List couriers whose city is york. => show(courier[courier.city == "York"])
  Show the courier name, organ description and date for deliveries over 300 minutes. => show(delivery[transit_minutes > 300], courier_name, organ_description, delivery_date)
  Which deliveries cost more than the average? => show(delivery[cost > mean(cost)])
  Find the deliveries that were dearer than the mean cost. => show(delivery[cost > mean(cost)])
  What are the shortest and longest transit times in 2024? => show(delivery[delivery_date == 2024], min(transit_minutes), max(transit_minutes))
  List the distinct transport modes used for lungs. => show(delivery[organ_description == "Lung"], transport, distinct)
  Which hospitals have 'General' in their name? => show(hospital[contains(hospital_name, "General")])
  Show ids of the 3 quickest deliveries. => show(bottom(delivery, transit_minutes, 3), delivery_id)
  What are the ids of the three deliveries with the least transit minutes? => show(bottom(delivery, transit_minutes, 3), delivery_id)
  Count the deliveries made either by road or by rail. => show(delivery[transport in ["road", "rail"]], count(delivery))
  Which courier spent the most time in transit in total? => show(top(courier, sum(transit_minutes)))
  Find the courier whose deliveries add up to the most minutes. => show(top(courier, sum(transit_minutes)))
  How old was the donor of each liver? => lacks("How old was the donor")
  Which surgeons work at Lakeview? => lacks("surgeons")
  How much did kidney deliveries cost in all? => show(delivery[organ_description == "Kidney"], sum(cost))
  Sum the cost of deliveries with organ description Kidney. => show(delivery[organ_description == "Kidney"], sum(cost))
