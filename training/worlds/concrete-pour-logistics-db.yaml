tables:
  plants:
    id: id PL-
    name: {each: [Quarry Gate, Southbank, Lime Works, Junction Nine, Redhill]}
    city: [Durban, Pretoria, Soweto]
    num_silos: 1..8
  drivers:
    id: id DR-
    name: {each: [Sipho Dube, Anri Botha, Thabo Khoza, Zara Patel, Leon Fourie, Musa Zondi, Jill Naidoo]}
    home_plant: -> plants
    current_plant: -> plants
    salary: 18000..52000
    age: 22..62
  projects:
    id: id PJ-
    name: {each: [Harbour Tower, Ridge Clinic, Metro Depot, Lake Dam, Civic Tower, West Flyover]}
    city: [Durban, Pretoria, Soweto]
    budget_millions: 2..300
  pours:
    rows: 34
    id: id PO-
    driver_id: -> drivers
    project_id: -> projects
    mix: [C25, C30, C40]
    cubic_metres: 2.0..12.0
    date: 2024-01-01..2025-06-15
    rejected: [yes, no]
headings:
  salary: [annual pay, sal]
  mix: [concrete grade, mix_cd]
  cubic_metres: [volume (m3), m3]
questions: |
  Which drivers have Southbank as their home plant? => show(driver[home_plant("Southbank")])
  List the drivers whose home plant is 'southbank'. => show(driver[home_plant("Southbank")])
  How many drivers currently work from Redhill? => show(driver[current_plant("Redhill")], count(driver))
  Count drivers with current plant Redhill. => show(driver[current_plant("Redhill")], count(driver))
  What is the current plant of Thabo Khoza? => show(current_plant.of("Thabo Khoza"))
  At which plant is Thabo Khoza stationed now? => show(current_plant.of("Thabo Khoza"))
  In which city is Zara Patel's home plant? => show(home_plant.of("Zara Patel"), plant.city)
  Show each driver's name, home plant and current plant. => show(driver, driver.name, home_plant, current_plant)
  List the names of drivers with their home and current plants. => show(driver, driver.name, home_plant, current_plant)
  Which plant is the home plant of the most drivers? Give its id and name. => show(top(plant, count(~home_plant)), plant.id, plant.name)
  Return id and name of the commonest home plant. => show(top(plant, count(~home_plant)), plant.id, plant.name)
  Which plants have no drivers currently? => show(plant[not ~current_plant])
  Find the plants that are nobody's current plant. => show(plant[not ~current_plant])
  Give the average salary for each current plant. => show(driver, mean(salary), by(current_plant))
  Show names and ages of drivers whose home plant is in Durban. => show(driver[home_plant(plant[plant.city == "Durban"])], driver.name, age)
  For drivers with a Durban home plant, what are the name and age? => show(driver[home_plant(plant[plant.city == "Durban"])], driver.name, age)
  Who has home plant Lime Works but is currently at Quarry Gate? => show(driver[home_plant("Lime Works"), current_plant("Quarry Gate")])
  How many silos do the Pretoria plants have altogether? => show(plant[plant.city == "Pretoria"], sum(num_silos))
  Give the total number of silos at plants in the city of Pretoria. => show(plant[plant.city == "Pretoria"], sum(num_silos))
  How many projects are in Pretoria? => show(project[project.city == "Pretoria"], count(project))
  List the pour id, driver name and project name of rejected pours. => show(pours[rejected], pours.id, driver.name, project.name)
  For each load that was rejected, give its id, the driver's name and the project's name. => show(pours[rejected], pours.id, driver.name, project.name)
  How many cubic metres went to Lake Dam? => show(pours[project.name == "Lake Dam"], sum(cubic_metres))
  What total volume was poured on the project named Lake Dam? => show(pours[project.name == "Lake Dam"], sum(cubic_metres))
  Which project had the most pours? Show its name, city and budget. => show(top(project, count(pours)), project.name, project.city, budget_millions)
  Give name, city and budget of the project with the highest number of pours. => show(top(project, count(pours)), project.name, project.city, budget_millions)
  Which drivers never had a pour rejected? => show(driver[not pours[rejected]])
  Find the drivers without any rejected load. => show(driver[not pours[rejected]])
  Which projects used both C25 and C40? => show(project[mix == "C25", also(mix == "C40")])
  List projects with a pour of mix C25 and one of mix C40 as well. => show(project[mix == "C25", also(mix == "C40")])
  Show ids and names of drivers with more than 4 pours. => show(driver[count(pours) > 4], driver.id, driver.name)
  Who delivered over four pours? Give the driver's id and name. => show(driver[count(pours) > 4], driver.id, driver.name)
  For each mix, give the number of pours and the average cubic metres. => show(pours, count(pours), mean(cubic_metres), by(mix))
  Which mix is poured most frequently? => show(top(mix, count(pours)))
  Return the most common concrete mix. => show(top(mix, count(pours)))
  How many different projects has Sipho Dube delivered to? => show(pours[driver.name == "Sipho Dube"], count(project))
  Count the distinct projects among the pours of Sipho Dube. => show(pours[driver.name == "Sipho Dube"], count(project))
  What are the different names of drivers who poured for projects in Soweto? => show(driver[project.city == "Soweto"], driver.name, distinct)
  List drivers' names and salaries from young to old. => show(driver, driver.name, salary, asc(age))
  Show name and pay of each driver, sorted by age ascending. => show(driver, driver.name, salary, asc(age))
  Who earns more than every driver over 50? => show(driver[salary > max(salary, age > 50)])
  Give the budgets of projects whose name ends with Tower. => show(project[ends_with(project.name, "Tower")], budget_millions)
  What are the date and project name of the largest pour? => show(top(pours, cubic_metres), date, project.name)
  Count the pours made on weekends in 2024. => show(pours[date == "weekend", date == 2024], count(pours))
  Which projects had no pour in May 2025? => show(project[not pours[date == "May 2025"]])
  Name the 3 best paid drivers and give their ages. => show(top(driver, salary, 3), driver.name, age)
  Which plants are the current plant of two or more drivers? => show(plant[count(~current_plant) >= 2])
  Which cities have more than one project? => show(project.city[count(project) > 1])
  How many drivers are aged between 30 and 45? => show(driver[between(age, 30, 45)], count(driver))
  What was the slump of the pours at Ridge Clinic? => lacks("slump")
  Show the name and licence number of each driver. => lacks("licence number")
  Give the number of drivers for each home plant. => show(driver, count(driver), by(home_plant))
  How many drivers belong to each home plant? => show(driver, count(driver), by(home_plant))
  Which plant has the fewest silos? Show name and city. => show(bottom(plant, num_silos), plant.name, plant.city)
  Return the name and city of the plant with the lowest silo count. => show(bottom(plant, num_silos), plant.name, plant.city)
  Which projects have a budget above the average? => show(project[budget_millions > mean(budget_millions)])
  Find the projects budgeted higher than the mean. => show(project[budget_millions > mean(budget_millions)])
  What is the salary of Jill Naidoo? => show(driver[driver.name == "Jill Naidoo"], salary)
  How much is the driver Jill Naidoo paid? => show(driver[driver.name == "Jill Naidoo"], salary)
  What percentage of pours were rejected? => show(pours, share(count(pours), rejected))
