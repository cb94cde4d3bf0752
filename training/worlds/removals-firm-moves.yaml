tables:
  Towns:
    town_id: id
    name: {each: [Exeter, Norwich, Durham, Oxford, Swansea, Carlisle, Reading, Dundee, Truro]}
    region: [North, South, West, East]
    population: 18000..260000
  Service_Levels:
    service_code: {each: [ECO, STD, PRM, STO]}
    service_description: {by: service_code, keys: [ECO, STD, PRM, STO], values: [Economy, Standard, Premium, Storage Only]}
  Customers:
    customer_id: id
    name: {each: [Alan Birtle, Bina Joshi, Cleo Hart, Dunmore Dental, Ezra Finn, Fay Lomax, Garnet Studio, Hal Ortiz, Ida Wolfe, Jun Sato, Kirby Books, Lena Hartwig, Moss Studio, Nick Abara]}
    type: [household, business]
    year_registered: 2015..2025
    payment_method: [card, cash, bank transfer]
  Moves:
    rows: 34
    move_id: id
    customer_id: -> Customers
    service_code: -> Service_Levels
    origin_town_id: -> Towns
    destination_town_id: -> Towns
    move_date: 2022-01-01..2025-06-10
    distance_miles: 5..480
    n_boxes: 8..220
    crew_size: 2..6
    quoted_price: 250..4000
    final_price: 250..4500
    insured: [1, 0]
headings:
  population: [inhabitants, pop]
  payment_method: [pays by, pay_mthd]
  n_boxes: [cartons, bx]
  quoted_price: [estimate, quote_amt]
  final_price: [amount charged, inv_amt]
questions: |
  How many relocations have we done? => show(move, count(move))
  List all clients' ids, names and payment methods. => show(customer, customer_id, name, payment_method)
  Show town names from most to least populous. => show(town, name, desc(population))
  What are the distinct ways of paying? => show(payment_method)
  List the service codes and what each one means. => show(service_level, service_code, service_description)
  Find the code of the Premium service. => show(service_level[service_description == "Premium"], service_code)
  Which service level is chosen most? Give the description and the number of moves. => show(top(service_level, count(move)), service_description, count(move))
  For each service code, give the average estimate and the average amount charged. => show(move, mean(quoted_price), mean(final_price), by(service_code))
  Which service levels were used in more than 8 jobs? Give code and description. => show(service_level[count(move) > 8], service_code, service_description)
  How many economy moves were insured? => show(move[service_description == "Economy", insured], count(move))
  How many moves started in Exeter? => show(move[origin_town("Exeter")], count(move))
  Give the ids and dates of moves to Durham. => show(move[destination_town("Durham")], move_id, move_date)
  What is the average price charged for going from Oxford to Norwich? => show(move[origin_town("Oxford"), destination_town("Norwich")], mean(final_price))
  Which town is the most popular destination? Give its name and region. => show(top(town, count(~destination_town)), name, region)
  Which town do people move out of most? Give its name, its population and the number of moves. => show(top(town, count(~origin_town)), name, population, count(~origin_town))
  Find the names of towns nobody has moved to. => show(town[not ~destination_town], name)
  Find the names of towns that have been either an origin or a destination. => show(town[~origin_town or ~destination_town], name)
  Show the id, starting town, end town and mileage of each uninsured move. => show(move[not insured], move_id, origin_town, destination_town, distance_miles)
  Count the moves that ended in a town in the North. => show(move[destination_town(town[region == "North"])], count(move))
  List every town's name and the number of moves leaving it. => show(town, name, count(~origin_town))
  Which towns are the destination of at least 4 moves? Give their ids and names. => show(town[count(~destination_town) >= 4], town_id, name)
  Where did the longest move start and end? => show(top(move, distance_miles), origin_town, destination_town)
  How many different destinations have there been for moves out of Swansea? => show(move[origin_town("Swansea")], count(destination_town))
  Which client has moved most often? Give the name and type. => show(top(customer, count(move)), name, type)
  Find the names of clients that have not booked a move. => show(customer[not move], name)
  Which customers moved more than twice? Give their names and registration years. => show(customer[count(move) > 2], name, year_registered)
  Which clients have used both the Standard and the Premium service? Give names. => show(customer[service_description == "Standard", also(service_description == "Premium")], name)
  Find the ids of customers who moved in 2022 but not in 2024. => show(customer[move_date == 2022, not move[move_date == 2024]], customer_id)
  List the names of clients that are businesses or pay cash. => show(customer[type == "business" or payment_method == "cash"], name)
  Give the ids and box counts of moves with more boxes than the average. => show(move[n_boxes > mean(n_boxes)], move_id, n_boxes)
  Find the names of towns larger than the smallest town in the South. => show(town[population > min(population, region == "South")], name)
  Which customers' names contain "Hart"? Give id and name. => show(customer[contains(name, "Hart")], customer_id, name)
  List the client name, the service description and the date for all moves, oldest first. => show(move, customer.name, service_description, move_date, asc(move_date))
  Which moves cost more in the end than was quoted? Give the id, the quote and the final price. => show(move[final_price > quoted_price], move_id, quoted_price, final_price)
  Show the name of each customer and the total they were charged. => show(customer, name, sum(final_price))
  Who had the move with the most cartons? Give the client's name and payment method. => show(top(move, n_boxes), customer.name, payment_method)
  What are the total and the greatest distance of household moves? => show(move[type == "household"], sum(distance_miles), max(distance_miles))
  For each crew size, how many jobs were there? => show(move, count(move), by(crew_size))
  What is the least used payment method among clients? => show(bottom(payment_method, count(customer)))
  Show each region with its number of towns and their summed inhabitants. => show(town, count(town), sum(population), by(region))
  Which regions have two or more towns? => show(region[count(town) >= 2])
  Give the ids and estimates of the 4 lowest quotes. => show(bottom(move, quoted_price, 4), move_id, quoted_price)
  When did Ezra Finn move, and how many movers were on the crew? => show(move[customer.name == "Ezra Finn"], move_date, crew_size)
  Find the names of customers who moved to Truro. => show(customer[move[destination_town("Truro")]], name)
  Give the descriptions of services that no business client has used. => show(service_level[not customer[type == "business"]], service_description)
  How many clients signed up in each year? => show(customer, count(customer), by(year_registered))
  What is the total revenue by destination town? => show(move, sum(final_price), by(destination_town))
  Count the distinct customers who moved in 2023. => show(move[move_date == 2023], count(customer))
  Give the name and region of the town with the fewest inhabitants. => show(bottom(town, population), name, region)
  List the ids of moves of 100 to 300 miles. => show(move[between(distance_miles, 100, 300)], move_id)
  Which clients have been charged over 6000 in total? Give names in alphabetical order. => show(customer[sum(final_price) > 6000], name, asc(name))
  Which payment methods are used by both households and businesses? => show(payment_method[type == "household", also(type == "business")])
  Give the names and regions of towns that Bina Joshi moved from. => show(origin_town.of(move[customer.name == "Bina Joshi"]), name, region)
  How many customers do not pay by card? => show(customer[payment_method != "card"], count(customer))
  Give the code of the service with the highest average distance. => show(top(service_level, mean(distance_miles)), service_code)
  What is the population of Carlisle? => show(town[name == "Carlisle"], population)
  List the distinct crew sizes used on moves with over 150 boxes. => show(crew_size[n_boxes > 150])
  Which van was used for the most moves? => lacks("van")
  Give the ids of moves from Reading where something was damaged. => lacks("something was damaged")
  List the name and street address of each business client. => lacks("street address")
