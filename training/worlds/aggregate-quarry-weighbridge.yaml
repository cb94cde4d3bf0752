tables:
  quarry:
    quarry_id: id
    quarry_name: {each: [Crag Top, Whin Hill, Greyscar, Dove Pit, Raven Edge, Moorside]}
    rock_type: [granite, limestone, basalt]
    area_hectares: 4..160
    num_crushers: 1..7
  buyer:
    buyer_id: id
    buyer_name: {each: [Apex Roads, Bell Concrete, Civix, Dunn Builders, Evans Paving, Forge Concrete, Gault Rail, Hythe Homes]}
    sector: [highways, housing, railways]
    discount_pct: 0..20
  driver:
    driver_id: id
    first_name: {each: [Alun, Bev, Craig, Donna, Emlyn, Fay, Gareth, Holly, Idris]}
    last_name: [Pryce, Tudor, Lowe, Bevan, Carr, Meade]
    age: 22..64
  load:
    rows: 36
    load_id: id
    quarry_id: -> quarry
    buyer_id: -> buyer
    driver_id: -> driver
    load_date: 2024-01-01..2025-06-16
    grade: [dust, chippings, ballast, boulders]
    tonnes: 4.0..29.0
    value: $60..1100
headings:
  rock_type: [stone, rk]
  sector: [industry, sect]
  tonnes: [net weight, net_t]
  value: [invoice amount, val]
  grade: [product, grd]
questions: |
  Find how many granite quarries there are. => show(quarry[rock_type == "granite"], count(quarry))
  What are the names and rock types of all quarries? => show(quarry, quarry_name, rock_type)
  Tell me the first and last name of drivers under 35. => show(driver[age < 35], first_name, last_name)
  Which drivers are younger than 35? Give first names and surnames. => show(driver[age < 35], first_name, last_name)
  List the drivers' last names and ages, youngest to oldest. => show(driver, last_name, age, asc(age))
  How many crushers are at Whin Hill? => show(quarry[quarry_name == "Whin Hill"], num_crushers)
  How many loads left Whin Hill? => show(load[quarry_name == "Whin Hill"], count(load))
  What is the sum of crushers in limestone quarries? => show(quarry[rock_type == "limestone"], sum(num_crushers))
  Which quarry has the most crushers? Show its name and area. => show(top(quarry, num_crushers), quarry_name, area_hectares)
  Which quarry dispatched the most loads? Show its name and area. => show(top(quarry, count(load)), quarry_name, area_hectares)
  Who bought the most tonnes overall? => show(top(buyer, sum(tonnes)))
  Return the buyer with the greatest total tonnage. => show(top(buyer, sum(tonnes)))
  For each load, list the quarry name, the buyer name and the tonnes. => show(load, quarry_name, buyer_name, tonnes)
  Give the first name of the driver and the date for every load of ballast. => show(load[grade == "ballast"], first_name, load_date)
  Which buyers have never bought boulders? => show(buyer[not load[grade == "boulders"]])
  List the customers with no load of grade "Boulders". => show(buyer[not load[grade == "boulders"]])
  Count the drivers who did not carry any load in 2025. => show(driver[not load[load_date == 2025]], count(driver))
  Find the names of buyers who bought from both Crag Top and Dove Pit. => show(buyer[quarry_name == "Crag Top", also(quarry_name == "Dove Pit")], buyer_name)
  Which drivers have hauled for Civix but not for Gault Rail? => show(driver[buyer_name == "Civix", not load[buyer_name == "Gault Rail"]])
  Show the grades sold to both the housing sector and the railways sector. => show(grade[sector == "housing", also(sector == "railways")])
  What are the names of quarries that sold dust or chippings? => show(quarry[grade in ["dust", "chippings"]], quarry_name)
  Give the id and last name of each driver with more than 4 loads. => show(driver[count(load) > 4], driver.driver_id, last_name)
  Who drove over four loads? Return driver id and surname. => show(driver[count(load) > 4], driver.driver_id, last_name)
  Which sectors have at least 3 buyers? => show(sector[count(buyer) >= 3])
  Show for each grade the number of loads, the total tonnes and the total value. => show(load, count(load), sum(tonnes), sum(value), by(grade))
  What is the average value of loads for each rock type? => show(load, mean(value), by(rock_type))
  Which grade is ordered most often by highways buyers? => show(top(grade[sector == "highways"], count(load)))
  What is the rarest rock type among the quarries? => show(bottom(rock_type, count(quarry)))
  Find the heaviest load and give its id, grade and value. => show(top(load, tonnes), load_id, grade, value)
  How old is the driver of the heaviest load? => show(driver[top(load, tonnes)], age)
  List the dates of the loads bought by the buyer with the highest discount. => show(load[top(buyer, discount_pct)], load_date)
  Which buyers get a bigger discount than the average? => show(buyer[discount_pct > mean(discount_pct)])
  How many loads weigh more than the heaviest load of dust? => show(load[tonnes > max(tonnes, grade == "dust")], count(load))
  Show the quarries larger in area than at least one basalt quarry. => show(quarry[area_hectares > min(area_hectares, rock_type == "basalt")])
  Who is older than Craig? => show(driver[age > of(age, "Craig")])
  How many different buyers has Greyscar sold to? => show(load[quarry_name == "Greyscar"], count(buyer))
  Count the distinct customers of the Greyscar quarry. => show(load[quarry_name == "Greyscar"], count(buyer))
  List the unique sectors of buyers who took granite. => show(buyer[rock_type == "granite"], sector, distinct)
  What different grades has the driver Holly carried? => show(load[first_name == "Holly"], grade, distinct)
  Which buyers have the substring Concrete in their name, and what is their discount? => show(buyer[contains(buyer_name, "Concrete")], label, discount_pct)
  Return the ages of drivers whose first name begins with the letter B. => show(driver[starts_with(first_name, "B")], age)
  Show the ids of loads worth between $300 and $700. => show(load[between(value, 300, 700)], load_id)
  What is the average discount of buyers not in housing? => show(buyer[sector != "housing"], mean(discount_pct))
  List the buyer names ordered by their number of loads, most first. => show(buyer, buyer_name, desc(count(load)))
  Give quarry names in alphabetical order with their number of crushers. => show(quarry, quarry_name, num_crushers, asc(quarry_name))
  What are the tonnes and dates of the five most valuable loads? => show(top(load, value, 5), tonnes, load_date)
  What are the mean, minimum and maximum age of the drivers? => show(driver, mean(age), min(age), max(age))
  Which quarries have sold less than 100 tonnes in total? => show(quarry[sum(tonnes) < 100])
  Show the total value per month in 2024. => show(load[load_date == 2024], sum(value), by(year_month(load_date)))
  How much did Apex Roads spend on chippings? => show(load[buyer_name == "Apex Roads", grade == "chippings"], sum(value))
  Which driver has made the fewest trips? Give first name, last name and age. => show(bottom(driver, count(load)), first_name, last_name, age)
  Find the number of loads from limestone quarries carried by drivers over 50. => show(load[rock_type == "limestone", age > 50], count(load))
  List the quarries that cover more than 100 hectares or have at least 5 crushers. => show(quarry[area_hectares > 100 or num_crushers >= 5])
  What is the biggest quarry of each rock type? => show(top(quarry, area_hectares), by(rock_type))
  Which surnames are shared by more than one driver? => show(last_name[count(driver) > 1])
  Show each buyer's name, sector and number of loads. => show(buyer, buyer_name, sector, count(load))
  When did Hythe Homes first take a load? => show(load[buyer_name == "Hythe Homes"], min(load_date))
  Which buyers have purchased from every quarry? => show(buyer[every(quarry)])
  Give the licence number of the oldest driver. => lacks("licence number")
  How many ballast loads were paid in cash? => lacks("paid in cash")
