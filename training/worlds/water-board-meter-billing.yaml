tables:
  Ref_Tariffs:
    tariff_code: id T-
    tariff_description: {each: [Domestic, Social, Farm, Industrial, Seasonal]}
    standing_charge: $4.00..60.00
  Reservoirs:
    reservoir_id: id
    reservoir_name: {each: [Elder Water, Stony Mere, High Tarn, Colby Pool, Wren Lake, Ashgill]}
    reservoir_capacity: 500..90000
    town: [Harwick, Melby, Oxcombe, Thornton]
  Customers:
    customer_id: id
    customer_name: {each: [Edith Cole, Ravi Menon, Paula Strand, Tom Ibekwe, Greta Voll, Sam Ferris, Lena Marsh, Omar Said, Iris Penn, Carl Webb, Dina Roth, Abel Marsh]}
    town: [Harwick, Melby, Oxcombe, Thornton]
    number_of_occupants: 1..7
    direct_debit: [Y, N]
    tariff_code: -> Ref_Tariffs
    reservoir_id: -> Reservoirs
  Bills:
    rows: 34
    bill_id: id
    customer_id: -> Customers
    bill_date: 2023-01-01..2025-06-01
    litres_used: 2000..90000
    bill_amount: $15.00..480.00
    bill_status: [Paid, Overdue, Disputed]
headings:
  standing_charge: [fixed fee, stdg_chg]
  litres_used: [consumption, ltrs]
  bill_amount: [amount due, amt]
  bill_status: [payment state, sts]
  number_of_occupants: [household size, n_occ]
questions: |
  Return the number of overdue bills. => show(bill[bill_status == "Overdue"], count(bill))
  How many bills have the status 'overdue'? => show(bill[bill_status == "Overdue"], count(bill))
  List all tariff codes and descriptions. => show(tariff, tariff.tariff_code, tariff_description)
  What are the names of customers who live in Melby? => show(customer[customer.town == "Melby"], customer_name)
  What are the names of the reservoirs in Melby? => show(reservoir[reservoir.town == "Melby"], reservoir_name)
  Which customers are supplied by a reservoir located in Oxcombe? => show(customer[reservoir.town == "Oxcombe"])
  Show each customer's name and town together with the name of their reservoir. => show(customer, customer_name, customer.town, reservoir_name)
  In which town is Wren Lake? => show(reservoir[reservoir_name == "Wren Lake"], reservoir.town)
  Where does Ravi Menon live? => show(customer[customer_name == "Ravi Menon"], customer.town)
  Count the customers in each town. => show(customer, count(customer), by(customer.town))
  Which town has the most reservoirs? => show(top(reservoir.town, count(reservoir)))
  Give the code and description of the tariff with the most customers. => show(top(tariff, count(customer)), tariff.tariff_code, tariff_description)
  What is the most popular tariff among customers? Show code and description. => show(top(tariff, count(customer)), tariff.tariff_code, tariff_description)
  Find the descriptions of tariffs not used by any customer. => show(tariff[not customer], tariff_description)
  What is the description of the tariff that Iris Penn is on? => show(tariff[customer_name == "Iris Penn"], tariff_description)
  How many customers have never been billed? => show(customer[not bill], count(customer))
  Count the account holders that do not have any bill. => show(customer[not bill], count(customer))
  Show the id, name and number of bills for every customer. => show(customer, customer.customer_id, customer_name, count(bill))
  Which customers have exactly two bills? => show(customer[count(bill) == 2])
  List the names of customers with more than one disputed bill. => show(customer[count(bill[bill_status == "Disputed"]) > 1], customer_name)
  Find customers who have both a paid bill and an overdue bill. => show(customer[bill_status == "Paid", also(bill_status == "Overdue")])
  Who was billed in 2023 and again in 2025? => show(customer[bill_date == 2023, also(bill_date == 2025)])
  Give the names of Harwick residents who have no overdue bills. => show(customer[customer.town == "Harwick", not bill[bill_status == "Overdue"]], customer_name)
  What are the sum and the maximum of bill amounts in 2024? => show(bill[bill_date == 2024], sum(bill_amount), max(bill_amount))
  For each bill status, show the count of bills, the total amount and the average litres used. => show(bill, count(bill), sum(bill_amount), mean(litres_used), by(bill_status))
  Who has used the most water in total? => show(top(customer, sum(litres_used)))
  Find the customer whose total litres used is highest. => show(top(customer, sum(litres_used)))
  What is the name of the customer who received the largest bill? => show(customer[top(bill, bill_amount)], customer_name)
  List the customers served by the reservoir with the smallest capacity. => show(customer[bottom(reservoir, reservoir_capacity)])
  Show the ids and dates of bills above the average amount. => show(bill[bill_amount > mean(bill_amount)], bill_id, bill_date)
  Which bills are larger than the biggest disputed bill? Give their ids. => show(bill[bill_amount > max(bill_amount, bill_status == "Disputed")], bill_id)
  What is the total billed to customers on the Farm tariff? => show(bill[tariff_description == "Farm"], sum(bill_amount))
  Add up the bill amounts for the tariff described as "farm". => show(bill[tariff_description == "Farm"], sum(bill_amount))
  Find the average litres used on bills of customers supplied from High Tarn. => show(bill[reservoir_name == "High Tarn"], mean(litres_used))
  How many people live in Greta Voll's household? => show(customer[customer_name == "Greta Voll"], number_of_occupants)
  What is the total number of occupants for each reservoir? => show(customer, sum(number_of_occupants), by(reservoir))
  List the names of customers with at least 4 occupants who pay by direct debit. => show(customer[number_of_occupants >= 4, direct_debit], customer_name)
  How many customers are not on direct debit? => show(customer[not direct_debit], count(customer))
  Show reservoir names from the largest capacity to the smallest. => show(reservoir, reservoir_name, desc(reservoir_capacity))
  Arrange the reservoirs by capacity, descending, and just give the names. => show(reservoir, reservoir_name, desc(reservoir_capacity))
  List the date, amount and status of Tom Ibekwe's bills in chronological order. => show(bill[customer_name == "Tom Ibekwe"], bill_date, bill_amount, bill_status, asc(bill_date))
  Which customers have a name that ends with Marsh? => show(customer[ends_with(customer_name, "Marsh")])
  What are the distinct towns of customers with a disputed bill? => show(customer[bill_status == "Disputed"], customer.town, distinct)
  How many different tariff codes do customers use? => show(customer, count(customer.tariff_code))
  Return the bill ids with between 10000 and 30000 litres used. => show(bill[between(litres_used, 10000, 30000)], bill_id)
  Show the amount and customer name for bills whose status is not Paid. => show(bill[bill_status != "Paid"], bill_amount, customer_name)
  Which tariff has the lowest standing charge? Give the description. => show(bottom(tariff, standing_charge), tariff_description)
  What standing charge does Carl Webb pay? => show(tariff[customer_name == "Carl Webb"], standing_charge)
  Find the name and capacity of reservoirs that serve fewer than 2 customers. => show(reservoir[count(customer) < 2], reservoir_name, reservoir_capacity)
  Which reservoirs supply both Domestic and Industrial customers? => show(reservoir[tariff_description == "Domestic", also(tariff_description == "Industrial")])
  Give the amounts of the 4 latest bills. => show(top(bill, bill_date, 4), bill_amount)
  Which bill status occurs least often? => show(bottom(bill_status, count(bill)))
  List the ids and names of customers billed more than 800 altogether. => show(customer[sum(bill_amount) > 800], customer.customer_id, customer_name)
  Which customers are on the Social or the Seasonal tariff? => show(customer[tariff_description in ["Social", "Seasonal"]])
  Show the dates of the earliest and the latest bill. => show(bill, min(bill_date), max(bill_date))
  Display every detail of bill 7. => show(bill[bill_id == 7], everything)
  What percentage of bills are disputed? => show(bill, share(count(bill), bill_status == "Disputed"))
  For each tariff description, what is the average bill amount? => show(bill, mean(bill_amount), by(tariff_description))
  Give the names and email addresses of customers with overdue bills. => lacks("email addresses")
  Which reservoir had the most leaks? => lacks("leaks")
