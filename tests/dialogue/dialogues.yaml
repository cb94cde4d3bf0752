# For each fixture, dialogues: a first question, and then each follow-up with SQL that answers it. Model-labelled.
# `sales` has a row for each order line, with the columns of its order, customer and product; `who` is a full name.
shop:
  - - revenue in 2023
    - and in 2022?: SELECT sum(amount) FROM sales WHERE year = 2022
    - by month: SELECT month, sum(amount) FROM sales WHERE year = 2022 GROUP BY 1
    - just the top 3: SELECT month, sum(amount) FROM sales WHERE year = 2022 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
    - and the year after?: SELECT month, sum(amount) FROM sales WHERE year = 2023 GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  - - revenue in March 2023
    - the month before: SELECT sum(amount) FROM sales WHERE month = '2023-02'
    - how many orders were there that month?: SELECT count(DISTINCT order_id) FROM sales WHERE month = '2023-02'
  - - revenue in France
    - Germany?: SELECT sum(amount) FROM sales WHERE country = 'Germany'
    - what percentage is that?: SELECT 100 * sum(amount * (country = 'Germany')) / sum(amount) FROM sales
  - - revenue in Germany
    - not Germany: SELECT sum(amount) FROM sales WHERE country != 'Germany'
  - - revenue in Germany in 2023
    - and for all countries?: SELECT sum(amount) FROM sales WHERE year = 2023
    - what about overall?: SELECT sum(amount) FROM sales
  - - customers in France
    - their emails: SELECT email FROM customers WHERE country = 'France'
    - how many is that?: SELECT count(*) FROM customers WHERE country = 'France'
    - what about Germany?: SELECT count(*) FROM customers WHERE country = 'Germany'
    - list them: SELECT who FROM people WHERE country = 'Germany'
    - also show the city: SELECT who, city FROM people WHERE country = 'Germany'
    - how many orders did they place?: SELECT count(DISTINCT order_id) FROM sales WHERE country = 'Germany'
  - - customers in France
    - all customers except those: SELECT who FROM people WHERE country != 'France'
  - - customers in France
    - how many of them are in Germany?: SELECT 0
  - - customers in France
    - and Germany too: SELECT who FROM people WHERE country IN ('France', 'Germany')
    - how many have no email?: SELECT count(*) FROM people WHERE country IN ('France', 'Germany') AND email IS NULL
    - are any of them in Canada?: SELECT 0
  - - customers in Germany
    - which of them spent the most?:
        SELECT who FROM sales WHERE country = 'Germany' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 1
    - what is his city?: SELECT city FROM sales WHERE country = 'Germany' GROUP BY who ORDER BY sum(amount) DESC LIMIT 1
  - - products
    - sort by price: SELECT name FROM products ORDER BY unit_price
    - reverse the order: SELECT name FROM products ORDER BY unit_price DESC
    - also show the price: SELECT name, unit_price FROM products ORDER BY 2 DESC
    - just the top 3: SELECT name, unit_price FROM products ORDER BY 2 DESC LIMIT 3
    - hide the price: SELECT name FROM products ORDER BY unit_price DESC LIMIT 3
    - the rest: SELECT name FROM products ORDER BY unit_price DESC LIMIT 99 OFFSET 3
  - - products
    - the first 3: SELECT name FROM products LIMIT 3
    - with their prices: SELECT name, unit_price FROM products LIMIT 3
    - the average?: SELECT avg(unit_price) FROM (SELECT * FROM products LIMIT 3)
  - - how many orders in 2023
    - exclude cancelled ones: SELECT count(DISTINCT order_id) FROM sales WHERE year = 2023 AND status != 'cancelled'
    - by ship mode:
        SELECT ship_mode, count(DISTINCT order_id) FROM sales WHERE year = 2023 AND status != 'cancelled' GROUP BY 1
    - which one has the fewest?: SELECT ship_mode, count(DISTINCT order_id) FROM sales
        WHERE year = 2023 AND status != 'cancelled' GROUP BY 1 ORDER BY 2 LIMIT 1
  - - orders in 2023
    - how many of these orders were returned?:
        SELECT count(DISTINCT order_id) FROM sales WHERE year = 2023 AND status = 'returned'
    - what are their ids?: SELECT DISTINCT order_id FROM sales WHERE year = 2023 AND status = 'returned'
  - - top 5 customers by revenue
    - exclude cancelled orders:
        SELECT who, sum(amount) FROM sales WHERE status != 'cancelled' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  - - top 5 customers by revenue
    - and in 2022?: SELECT who, sum(amount) FROM sales WHERE year = 2022 GROUP BY 1 ORDER BY 2 DESC LIMIT 5
    - which of them are in Canada?: SELECT who FROM
        (SELECT * FROM sales WHERE year = 2022 GROUP BY who ORDER BY sum(amount) DESC LIMIT 5) WHERE country = 'Canada'
  - - revenue by country
    - exclude cancelled orders: SELECT country, sum(amount) FROM sales WHERE status != 'cancelled' GROUP BY 1
    - top 3: SELECT country, sum(amount) FROM sales WHERE status != 'cancelled' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  - - revenue by country
    - only those over 6000: SELECT country, sum(amount) FROM sales GROUP BY 1 HAVING sum(amount) > 6000
    - what about by category: SELECT category, sum(amount) FROM sales GROUP BY 1 HAVING sum(amount) > 6000
    - how many is that?: SELECT count(*) FROM (SELECT 1 FROM sales GROUP BY category HAVING sum(amount) > 6000)
  - - revenue by category
    - break that down by year: SELECT category, year, sum(amount) FROM sales GROUP BY 1, 2
    - total?: SELECT sum(amount) FROM sales
  - - revenue by year
    - which year was best?: SELECT year, sum(amount) FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  - - number of orders by status
    - which has the greatest number?: SELECT status, count(*) FROM orders GROUP BY 1 ORDER BY 2 DESC LIMIT 1
  - - number of orders by status
    - as a percentage: SELECT status, 100.0 * count(*) / (SELECT count(*) FROM orders) FROM orders GROUP BY 1
  - - how many orders did Alice place?
    - what about Ben?: SELECT count(DISTINCT order_id) FROM sales WHERE first_name = 'Ben'
    - what is his email?: SELECT email FROM customers WHERE first_name = 'Ben'
    - which products did he buy?: SELECT DISTINCT name FROM sales WHERE first_name = 'Ben'
  - - average price of products
    - and the maximum?: SELECT max(unit_price) FROM products
    - which one is that?: SELECT name FROM products ORDER BY unit_price DESC LIMIT 1
    - what category is it in?: SELECT category FROM products ORDER BY unit_price DESC LIMIT 1
  - - average price
    - which products cost more than that?:
        SELECT name FROM products WHERE unit_price > (SELECT avg(unit_price) FROM products)
    - what about less?: SELECT name FROM products WHERE unit_price < (SELECT avg(unit_price) FROM products)
  - - products under $50
    - what about 20?: SELECT name FROM products WHERE unit_price < 20
    - and over 200?: SELECT name FROM products WHERE unit_price > 200
    - which is the cheapest?: SELECT name FROM products WHERE unit_price > 200 ORDER BY unit_price LIMIT 1
  - - how many customers are in Germany
    - which of them have no email?: SELECT who FROM people WHERE country = 'Germany' AND email IS NULL
  - - number of orders per customer
    - which of them have no orders?:
        SELECT who, 0 FROM people WHERE customer_id NOT IN (SELECT customer_id FROM orders)
  - - customers with an email
    - which do not?: SELECT who FROM people WHERE email IS NULL
  - - customers who bought a Laptop
    - which of them have a cancelled order?:
        SELECT who FROM sales WHERE name = 'Laptop' INTERSECT SELECT who FROM sales WHERE status = 'cancelled'
  - - the cheapest product
    - what is the category?: SELECT category FROM products ORDER BY unit_price LIMIT 1
  - - customers in France
    - how many orders does each have?:
        SELECT who, count(DISTINCT order_id) FROM sales WHERE country = 'France' GROUP BY 1
  - - average price of products
    - what about the minimum and maximum?: SELECT min(unit_price), max(unit_price) FROM products
  - - how many customers are there
    - and products?: SELECT count(*) FROM products
  - - customers in Germany
    - just the cities: SELECT city FROM customers WHERE country = 'Germany'
    - remove duplicates: SELECT DISTINCT city FROM customers WHERE country = 'Germany'
geography:
  - - which is the largest state
    - what is its capital?: SELECT city.name FROM state JOIN city ON city.id = capital_id ORDER BY area DESC LIMIT 1
    - what is its population?: SELECT population FROM state ORDER BY area DESC LIMIT 1
  - - what is the capital of Ohio
    - how many people live there?: SELECT population FROM city WHERE name = 'Columbus'
  - - population of Texas
    - what about Ohio?: SELECT population FROM state WHERE name = 'Ohio'
    - and Chicago?: SELECT population FROM city WHERE name = 'Chicago'
  - - which states border Texas
    - which of them is largest?: SELECT 'New Mexico'
    - which rivers run through it?: SELECT river.name FROM river JOIN flows_through ON river.id = river_id
        JOIN state ON state.id = state_id WHERE state.name = 'New Mexico'
  - - does Utah border Idaho
    - what about Ohio?: SELECT 0
  - - largest state by area
    - what about by population: SELECT name FROM state ORDER BY population DESC LIMIT 1
    - and the smallest?: SELECT name FROM state ORDER BY population LIMIT 1
    - which states border it?: SELECT other.name FROM state JOIN borders ON state.id = state_id
        JOIN state AS other ON other.id = neighbor_id WHERE state.name = 'Wyoming'
  - - cities in Texas
    - which have more than 1 million people: SELECT city.name FROM city JOIN state ON state.id = state_id
        WHERE state.name = 'Texas' AND city.population > 1e6
    - the others: SELECT city.name FROM city JOIN state ON state.id = state_id
        WHERE state.name = 'Texas' AND city.population <= 1e6
people:
  - - people born before 1800
    - how about after?: SELECT name FROM person WHERE birth_year > 1800
    - which of them is oldest?: SELECT name FROM person WHERE birth_year > 1800 ORDER BY birth_year LIMIT 1
  - - who wrote Emma
    - when was she born?: SELECT birth_year FROM person WHERE name = 'Jane Austen'
