tables:
  stores:
    store_id: id
    store_name: {each: [Quayside, Old Market, Northgate, Abbey Walk, Canal Street, Westfold]}
    city: [Leeds, York, Hull]
    num_staff: 3..25
    opened_year: 1990..2022
  brands:
    brand_id: id
    brand_name: {each: [Tredwell, Solano, Kipp, Marlowe, Fjordic]}
    country: [Italy, Portugal, Vietnam]
  shoes:
    shoe_id: id
    shoe_name: {each: [Trail King, City Loafer, Storm Boot, Dune, Trail Lite, Regent, Pebble, Sprint Two, Harbour, Aspen]}
    brand_id: -> brands
    colour: [black, brown, white, red]
    price: $25.00..190.00
    waterproof: [Y, N]
  transfers:
    rows: 36
    transfer_id: id
    shoe_id: -> shoes
    from_store_id: -> stores
    to_store_id: -> stores
    pairs: 1..40
    sent_date: 2023-01-01..2025-06-01
headings:
  num_staff: [number of employees, n_staff]
  colour: [shade, clr]
  price: [retail price, rrp]
  pairs: [number of pairs, qty_pairs]
questions: |
  How many stores does the chain have? => show(store, count(store))
  Count the shops. => show(store, count(store))
  List the name, colour and price of every shoe from cheapest to dearest. => show(shoe, shoe_name, colour, price, asc(price))
  Ordered by increasing price, what are the shoe names, colours and prices? => show(shoe, shoe_name, colour, price, asc(price))
  Show the name of each shoe and the name of its brand. => show(shoe, shoe_name, brand_name)
  For all shoes, give shoe name together with brand name. => show(shoe, shoe_name, brand_name)
  Which store has sent the most transfers? Give its name and city. => show(top(store, count(~from_store)), store_name, city)
  Return the name and city of the shop that transfers most often come from. => show(top(store, count(~from_store)), store_name, city)
  Which store received the fewest transfers? => show(bottom(store, count(~to_store)))
  Find the branch that is least often the destination of a transfer. => show(bottom(store, count(~to_store)))
  How many pairs in total were sent to Northgate? => show(transfer[to_store("Northgate")], sum(pairs))
  Add up the pairs on transfers arriving at the 'northgate' store. => show(transfer[to_store("Northgate")], sum(pairs))
  Give the ids and dates of transfers from Quayside to Abbey Walk. => show(transfer[from_store("Quayside"), to_store("Abbey Walk")], transfer_id, sent_date)
  What transfers left Quayside for Abbey Walk? Show id and sent date. => show(transfer[from_store("Quayside"), to_store("Abbey Walk")], transfer_id, sent_date)
  Count the transfers that came from stores in York. => show(transfer[from_store(store[city == "York"])], count(transfer))
  How many transfers did the York shops send out? => show(transfer[from_store(store[city == "York"])], count(transfer))
  Which shoes have never been transferred? => show(shoe[not transfer])
  List the shoes that do not appear in any transfer. => show(shoe[not transfer])
  What is the total number of staff in each city? => show(store, sum(num_staff), by(city))
  City by city, how many people do our shops employ? => show(store, sum(num_staff), by(city))
  How many stores are there in each city? => show(store, count(store), by(city))
  Find the names of stores with more than 10 staff that opened before 2010. => show(store[num_staff > 10, opened_year < 2010], store_name)
  What are the different colours of waterproof shoes? => show(shoe[waterproof], colour, distinct)
  Give the distinct colours in which a waterproof model is sold. => show(shoe[waterproof], colour, distinct)
  Show the names and countries of brands having at least two shoes. => show(brand[count(shoe) >= 2], brand_name, country)
  Which brands make 2 or more of our models? List name and country. => show(brand[count(shoe) >= 2], brand_name, country)
  Return the minimum, maximum and average price of Italian shoes. => show(shoe[country == "Italy"], min(price), max(price), mean(price))
  Which brands have both black and brown shoes? => show(brand[colour == "black", also(colour == "brown")])
  Find brands that offer a black shoe and also a brown one. => show(brand[colour == "black", also(colour == "brown")])
  Which shoes cost more than every Kipp shoe? => show(shoe[price > max(price, brand_name == "Kipp")])
  List models priced above the dearest one from brand Kipp. => show(shoe[price > max(price, brand_name == "Kipp")])
  Give the id and price of the shoes whose name contains 'Trail'. => show(shoe[contains(shoe_name, "Trail")], shoe_id, price)
  What is the most common colour? => show(top(colour, count(shoe)))
  Which colour do the largest number of shoes have? => show(top(colour, count(shoe)))
  For each receiving store, show the total pairs. => show(transfer, sum(pairs), by(to_store))
  Which stores have never sent a transfer? => show(store[not ~from_store])
  Name the shops from which nothing was ever transferred. => show(store[not ~from_store])
  How many different shoes were transferred in 2024? => show(transfer[sent_date == 2024], count(shoe))
  List store names from newest to oldest. => show(store, store_name, desc(opened_year))
  Sort the names of the stores by opening year, descending. => show(store, store_name, desc(opened_year))
  What are the name and country of the brand of the most expensive shoe? => show(top(shoe, price), brand_name, country)
  Which 3 shoes had the most pairs transferred? => show(top(shoe, sum(pairs), 3))
  To which stores has Westfold sent transfers? => show(to_store.of(transfer[from_store("Westfold")]))
  Find the destination stores of transfers leaving Westfold. => show(to_store.of(transfer[from_store("Westfold")]))
  Show names of shoes that are not white and cost between 50 and 100. => show(shoe[colour != "white", between(price, 50, 100)], shoe_name)
  Which brands have no waterproof shoe? => show(brand[not shoe[waterproof]])
  Count the transfers of shoes whose brand is from Portugal. => show(transfer[country == "Portugal"], count(transfer))
  How many shoes are red or white? => show(shoe[colour in ["red", "white"]], count(shoe))
  Give the number of models with either red or white colour. => show(shoe[colour in ["red", "white"]], count(shoe))
  Show each transfer's id, sending store and receiving store. => show(transfer, transfer_id, from_store, to_store)
  Which store employs the most people, and when did it open? => show(top(store, num_staff), label, opened_year)
  Is any Solano shoe waterproof? => whether(shoe[brand_name == "Solano", waterproof])
  Which shoes are cheaper than average? Show name and price. => show(shoe[price < mean(price)], shoe_name, price)
  List the name and heel height of each black shoe. => lacks("heel height")
  Who is the manager of the Quayside store? => lacks("manager")
  Give the average price of each brand's shoes. => show(shoe, mean(price), by(brand))
  Brand by brand, what does a shoe cost on average? => show(shoe, mean(price), by(brand))
  Which stores received more than 5 transfers? Show name and staff number. => show(store[count(~to_store) > 5], store_name, num_staff)
  Give the name and number of staff of shops that were the destination over five times. => show(store[count(~to_store) > 5], store_name, num_staff)
  What country is the brand Fjordic from? => show(brand[brand_name == "Fjordic"], country)
