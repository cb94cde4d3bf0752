tables:
  Ref_Categories:
    category_code: {each: [SD, HB, BL, RT]}
    category_description: {by: category_code, keys: [SD, HB, BL, RT], values: [Seeds, Herbs, Blends, Roots]}
  Products:
    product_id: id
    product_name: {each: [Cumin, Black Pepper, White Pepper, Oregano, Turmeric, Sumac, Garam Masala, Fennel, Saffron]}
    category_code: -> Ref_Categories
    unit_price: 2.00..90.00
    origin: [India, Turkey, Morocco, Peru]
  Customers:
    customer_id: id
    customer_name: {each: [Olmo Deli, Red Lantern, Basil Bistro, Karam Foods, Pinch Pantry, Tavola, Nomad Grill]}
    customer_city: [Lyon, Ghent, Basel]
    credit_limit: 500..9000
  Orders:
    rows: 20
    order_id: id
    customer_id: -> Customers
    order_date: 2023-01-01..2025-06-01
    order_status: [Shipped, Pending, Cancelled]
  Order_Lines:
    rows: 40
    line_id: id
    order_id: -> Orders
    product_id: -> Products
    quantity: 1..60
headings:
  unit_price: [price each, unit_prc]
  origin: [source country, orig]
  quantity: [units ordered, qty]
  credit_limit: [credit ceiling, cr_lim]
questions: |
  Show every category code with its description. => show(category, category_code, category_description)
  What are the codes and descriptions of the categories? => show(category, category_code, category_description)
  Which products are in the Herbs category? => show(product[category_description == "Herbs"])
  List the products whose category description is "herbs". => show(product[category_description == "Herbs"])
  For each category description, how many products are there? => show(product, count(product), by(category_description))
  Count products under each category description. => show(product, count(product), by(category_description))
  What is the description of the category with the most products? => show(top(category, count(product)), category_description)
  Describe the category that has the largest number of products. => show(top(category, count(product)), category_description)
  Give the id and name of the customer who placed most orders. => show(top(customer, count(order)), customer_id, customer_name)
  Which client orders most often? I need the id and the name. => show(top(customer, count(order)), customer_id, customer_name)
  Find the customers without any order. => show(customer[not order])
  Who among our customers has never ordered? => show(customer[not order])
  How many products have never been ordered? => show(product[not order_line], count(product))
  Count the products that are on no order line. => show(product[not order_line], count(product))
  What total quantity of Saffron has been ordered? => show(order_line[product_name == "Saffron"], sum(quantity))
  Sum the quantities on the order lines for the product saffron. => show(order_line[product_name == "Saffron"], sum(quantity))
  Which customers bought both Cumin and Sumac? => show(customer[product_name == "Cumin", also(product_name == "Sumac")])
  Find the customers having ordered Cumin as well as Sumac. => show(customer[product_name == "Cumin", also(product_name == "Sumac")])
  Which customers ordered Turmeric but never Fennel? => show(customer[product_name == "Turmeric", not product[product_name == "Fennel"]])
  List the order ids, order dates and customer names of pending orders. => show(order[order_status == "Pending"], order_id, order_date, customer_name)
  For orders with status Pending, return the id, the date and the name of the customer. => show(order[order_status == "Pending"], order_id, order_date, customer_name)
  Show ids of the orders with more than 2 lines. => show(order[count(order_line) > 2], order_id)
  Which orders consist of over two order lines? Give only ids. => show(order[count(order_line) > 2], order_id)
  What are the distinct names of products ordered by customers in Ghent? => show(product[customer_city == "Ghent"], product_name, distinct)
  How many different customers have placed an order? => show(order, count(customer))
  Count the distinct customers appearing in the orders. => show(order, count(customer))
  Give the highest and lowest unit price for each origin. => show(product, max(unit_price), min(unit_price), by(origin))
  Per country of origin, what are the maximum and minimum prices? => show(product, max(unit_price), min(unit_price), by(origin))
  List order statuses with their number of orders, most frequent first. => show(order, count(order), by(order_status), desc(count(order)))
  What is the least common order status? => show(bottom(order_status, count(order)))
  Names of products ending in Pepper, with the price, please. => show(product[ends_with(product_name, "Pepper")], product_name, unit_price)
  Which customers have a credit limit above the average? Give name and city. => show(customer[credit_limit > mean(credit_limit)], customer_name, customer_city)
  Return name and city for clients allowed more credit than the mean. => show(customer[credit_limit > mean(credit_limit)], customer_name, customer_city)
  Show the customer names in reverse alphabetical order. => show(customer, customer_name, desc(customer_name))
  List names of customers from Z to A. => show(customer, customer_name, desc(customer_name))
  What is the name of the customer on the most recent order? => show(top(order, order_date), customer_name)
  Give the names and origins of the three priciest spices. => show(top(product, unit_price, 3), product_name, origin)
  What are the name and origin of the top 3 products by unit price? => show(top(product, unit_price, 3), product_name, origin)
  Find the cities with exactly 2 customers. => show(customer_city[count(customer) == 2])
  In which cities do we have precisely two clients? => show(customer_city[count(customer) == 2])
  How many orders did Tavola cancel? => show(order[customer_name == "Tavola", order_status == "Cancelled"], count(order))
  Count cancelled orders of the customer named 'TAVOLA'. => show(order[customer_name == "Tavola", order_status == "Cancelled"], count(order))
  What is the total value, quantity times unit price, of order 7? => show(order_line[order_id == 7], sum(quantity * unit_price))
  Which products come from India or cost less than 10? => show(product[origin == "India" or unit_price < 10])
  Which products have a total ordered quantity of at least 100? => show(product[sum(quantity) >= 100])
  Show the customers who ordered in 2023 and again in 2024. => show(customer[order_date == 2023, also(order_date == 2024)])
  What is the average price of the products not from Peru? => show(product[origin != "Peru"], mean(unit_price))
  Leaving out Peruvian goods, give the mean unit price. => show(product[origin != "Peru"], mean(unit_price))
  How many products and how many different origins do we have? => show(product, count(product), count(origin))
  For each customer, give the id, name and number of orders. => show(customer, customer_id, customer_name, count(order))
  Which products are cheaper than Oregano? => show(product[unit_price < of(unit_price, "Oregano")])
  What is the credit limit of Red Lantern? => show(customer[customer_name == "Red Lantern"], credit_limit)
  How much credit do we allow Red Lantern? => show(customer[customer_name == "Red Lantern"], credit_limit)
  Show the expiry date of the products from Turkey. => lacks("expiry date")
  How many organic products come from India? => lacks("organic")
  Show the dates of orders that include Garam Masala. => show(order[product_name == "Garam Masala"], order_date)
  On what order dates was Garam Masala bought? => show(order[product_name == "Garam Masala"], order_date)
  Which customers have no cancelled order? => show(customer[not order[order_status == "Cancelled"]])
  Find clients none of whose orders was cancelled. => show(customer[not order[order_status == "Cancelled"]])
  What is the average quantity on an order line? => show(order_line, mean(quantity))
