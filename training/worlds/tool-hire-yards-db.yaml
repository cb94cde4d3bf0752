tables:
  yards:
    yard_id: id
    name: {each: [Gasworks Lane, Riverside, Kiln Road, Eastfield, Ropewalk]}
    county: [Kent, Essex, Surrey]
    number_of_bays: 2..14
  tools:
    tool_id: id
    name: {each: [Hammer Drill, Floor Sander, Mini Digger, Tile Saw, Core Drill, Wacker Plate, Chainsaw, Cement Mixer]}
    power_source: [petrol, electric, battery]
    daily_rate: 8..150
    weight_kg: 2..900
  hirers:
    hirer_id: id
    name: {each: [Mick Dolan, Sara Iqbal, Jon Petrie, Amy Cho, Luis Prado, Bev Naylor, Kit Osei]}
    account_type: [trade, private]
    age: 19..70
  hires:
    rows: 36
    hire_id: id
    tool_id: -> tools
    hirer_id: -> hirers
    pickup_yard_id: -> yards
    return_yard_id: -> yards
    start_date: 2023-01-01..2025-05-20
    end_date: start_date + 1..21
    deposit: 20..400
headings:
  daily_rate: [price per day, day_rt]
  power_source: [powered by, pwr]
  deposit: [security deposit, dep_amt]
questions: |
  What are the names and daily rates of petrol tools? => show(tool[power_source == "petrol"], tool.name, daily_rate)
  For equipment that runs on petrol, show the name and what it costs per day. => show(tool[power_source == "petrol"], tool.name, daily_rate)
  Show the tool name, hirer name and start date of each hire. => show(hire, tool.name, hirer.name, start_date)
  For all hires, list the name of the tool, the name of who hired it and when it started. => show(hire, tool.name, hirer.name, start_date)
  How many hires were picked up at Riverside? => show(hire[pickup_yard("Riverside")], count(hire))
  Count the hires with pickup yard 'Riverside'. => show(hire[pickup_yard("Riverside")], count(hire))
  How many hires were returned to Kiln Road? => show(hire[return_yard("Kiln Road")], count(hire))
  Give the number of rentals dropped off at the Kiln Road yard. => show(hire[return_yard("Kiln Road")], count(hire))
  Which yard has the most returns? Give its name and county. => show(top(yard, count(~return_yard)), yard.name, county)
  Find name and county of the yard where tools are most often brought back. => show(top(yard, count(~return_yard)), yard.name, county)
  Which yards have had more than 6 pickups? => show(yard[count(~pickup_yard) > 6])
  List the yards from which over six hires were collected. => show(yard[count(~pickup_yard) > 6])
  Show the ids of hires collected from Eastfield and returned to Ropewalk. => show(hire[pickup_yard("Eastfield"), return_yard("Ropewalk")], hire_id)
  What is the average deposit of hires picked up at yards in Kent? => show(hire[pickup_yard(yard[county == "Kent"])], mean(deposit))
  For rentals collected from a Kent yard, give the mean deposit. => show(hire[pickup_yard(yard[county == "Kent"])], mean(deposit))
  For each pickup yard, count the hires. => show(hire, count(hire), by(pickup_yard))
  How many hires start from each pickup yard? => show(hire, count(hire), by(pickup_yard))
  Is there a yard to which nothing was ever returned? => whether(yard[not ~return_yard])
  To which yards did Amy Cho return tools? => show(return_yard.of(hire[hirer.name == "Amy Cho"]))
  How many bays does Gasworks Lane have? => show(yard[yard.name == "Gasworks Lane"], number_of_bays)
  Give the number of bays at the yard named Gasworks Lane. => show(yard[yard.name == "Gasworks Lane"], number_of_bays)
  Give the number of yards and the total number of bays in each county. => show(yard, count(yard), sum(number_of_bays), by(county))
  Which tool is hired most? Return its id, name and daily rate. => show(top(tool, count(hire)), tool_id, tool.name, daily_rate)
  Show id, name and daily rate of the tool with the greatest number of hires. => show(top(tool, count(hire)), tool_id, tool.name, daily_rate)
  Find the hirers who took both the Chainsaw and the Tile Saw. => show(hirer[tool.name == "Chainsaw", also(tool.name == "Tile Saw")])
  Who has rented the Chainsaw and also the Tile Saw? => show(hirer[tool.name == "Chainsaw", also(tool.name == "Tile Saw")])
  Which tools have not been hired by any private hirer? => show(tool[not hirer[account_type == "private"]])
  List tools never taken out on a private account. => show(tool[not hirer[account_type == "private"]])
  What are the different names of hirers who rented a battery tool? => show(hirer[power_source == "battery"], hirer.name, distinct)
  Which tools are heavier than the lightest petrol tool? => show(tool[weight_kg > min(weight_kg, power_source == "petrol")])
  Find the tools weighing more than at least one petrol tool. => show(tool[weight_kg > min(weight_kg, power_source == "petrol")])
  List tool names by weight, lightest first. => show(tool, tool.name, asc(weight_kg))
  Sort the tools from light to heavy and give just their names. => show(tool, tool.name, asc(weight_kg))
  How old is the youngest trade hirer? => show(hirer[account_type == "trade"], min(age))
  What is the minimum age among hirers with a trade account? => show(hirer[account_type == "trade"], min(age))
  Which hires lasted more than 14 days? Show id and deposit. => show(hire[days(start_date, end_date) > 14], hire_id, deposit)
  How many different tools has Mick Dolan hired? => show(hire[hirer.name == "Mick Dolan"], count(tool))
  Count the distinct tools on Mick Dolan's hires. => show(hire[hirer.name == "Mick Dolan"], count(tool))
  Which hirer has paid the largest total deposit? => show(top(hirer, sum(deposit)))
  Show name and age of hirers with exactly 3 hires. => show(hirer[count(hire) == 3], hirer.name, age)
  Who rented exactly three times? Give name and age. => show(hirer[count(hire) == 3], hirer.name, age)
  Which power source is the rarest among the tools? => show(bottom(power_source, count(tool)))
  Give name and weight of every tool with "drill" in the name. => show(tool[contains(tool.name, "drill")], tool.name, weight_kg)
  How many hires ended in 2024? => show(hire[end_date == 2024], count(hire))
  Name the hirer and the tool on the hire with the biggest deposit. => show(top(hire, deposit), hirer.name, tool.name)
  What is the cheapest tool of each power source? => show(bottom(tool, daily_rate), by(power_source))
  List the yards outside Essex with at least 5 bays. => show(yard[county != "Essex", number_of_bays >= 5])
  Which yards are not in county Essex and have 5 or more bays? => show(yard[county != "Essex", number_of_bays >= 5])
  What is the mean age of hirers for each account type? => show(hirer, mean(age), by(account_type))
  Which hirers had no hire starting in 2025? => show(hirer[not hire[start_date == 2025]])
  Show pickup yard and return yard for the Mini Digger hires. => show(hire[tool.name == "Mini Digger"], pickup_yard, return_yard)
  What are the opening hours of the Riverside yard? => lacks("opening hours")
  Count the tools that came back damaged in 2024. => lacks("damaged")
  Which tools have never been hired? => show(tool[not hire])
  Find the equipment with no hires at all. => show(tool[not hire])
  Give the total deposit for each return yard. => show(hire, sum(deposit), by(return_yard))
  Sum deposits by the yard of return. => show(hire, sum(deposit), by(return_yard))
  Show names of hirers aged 25 to 40. => show(hirer[between(age, 25, 40)], hirer.name)
  What are the names of the hirers between 25 and 40 years old? => show(hirer[between(age, 25, 40)], hirer.name)
  What does the Floor Sander weigh? => show(tool[tool.name == "Floor Sander"], weight_kg)
