tables:
  Agent:
    AgentId: id
    GivenName: {each: [Marit, Paulo, Esther, Janek, Noemi]}
    Surname: {by: GivenName, keys: [Marit, Paulo, Esther, Janek, Noemi], values: [Aas, Brito, Klein, Sova, Balog]}
    CommissionPct: 2..12
    Office: [Hamburg, Lisbon]
  Retailer:
    RetailerId: id
    Name: {each: [Spielkiste, Tiny Giants, Jouets Lune, Rocking Horse, Casa Pipa, Wonder Attic, Pixie Post, Kinderhof, Top Spin]}
    City: [Berlin, Munich, Lyon, Porto, Utrecht]
    Country: {by: City, keys: [Berlin, Munich, Lyon, Porto, Utrecht], values: [Germany, Germany, France, Portugal, Netherlands]}
    Vat: [DE811, FR402, PT509, ""]
    AgentId: -> Agent
  Range:
    RangeId: id
    RangeName: {each: [Puzzles, Plush, Wooden, Science Kits]}
  Toy:
    ToyId: id
    ToyName: {each: [Sleepy Sloth, Castle Blocks, Volcano Lab, Ocean Jigsaw, Pull Duck, Star Scope, Mega Maze, Bobo Bear]}
    RangeId: -> Range
    MinAge: 1..12
    NeedsBatteries: [1, 0]
  Catalogue:
    CatalogueId: id
    Title: {each: [Christmas Special, Spring Fair, Clearance]}
  CatalogueToy:
    rows: 13
    CatalogueId: -> Catalogue
    ToyId: -> Toy
  SalesOrder:
    rows: 150
    SalesOrderId: id
    RetailerId: -> Retailer
    PlacedOn: 2020-01-01..2025-06-01
    DispatchedOn: PlacedOn + 1..15
    Freight: 10.00..300.00
  SalesOrderLine:
    rows: 320
    SalesOrderLineId: id
    SalesOrderId: -> SalesOrder
    ToyId: -> Toy
    UnitPrice: 3.00..45.00
    Quantity: 6..240
headings:
  CommissionPct: [CommissionRate, Comm]
  Office: [Base, Loc]
  MinAge: [AgeFrom, AgeMin]
  PlacedOn: [OrderDate, OrdDt]
  DispatchedOn: [ShippedDate, ShpDt]
  Freight: [ShippingCost, Frt]
  UnitPrice: [PriceEach, Px]
  Quantity: [Pieces, Qty]
questions: |
  how many shops do we sell to => show(retailer, count(retailer))
  total revenue => show(sales_order_line, sum(unit_price * quantity))
  what did we make in 2023 => show(sales_order_line[placed_on == 2023], sum(unit_price * quantity))
  our best-selling toy => show(top(toy, sum(quantity)))
  biggest customer by money spent => show(top(retailer, sum(unit_price * quantity)))
  how many Bobo Bears have we sold => show(sales_order_line[toy_name == "Bobo Bear"], sum(quantity))
  sales per country => show(sales_order_line, sum(unit_price * quantity), by(country))
  how much has Spielkiste spent => show(sales_order_line[name == "Spielkiste"], sum(unit_price * quantity))
  units by range for last year => show(sales_order_line[placed_on == "last year"], sum(quantity), by(range))
  what's in the Christmas Special => show(toy[title == "Christmas Special"])
  which catalogues feature Mega Maze => show(catalogue[toy_name == "Mega Maze"])
  toys that aren't in any catalogue => show(toy[not catalogue])
  how many toys per brochure => show(toy, count(toy), by(catalogue))
  who handles Casa Pipa => show(agent[name == "Casa Pipa"])
  Esther Klein's accounts => show(retailer[full_name == "Esther Klein"])
  who takes the biggest cut => show(top(agent, commission_pct))
  which agent sold the most by value in 2024 => show(top(agent, sum(unit_price * quantity, placed_on == 2024)))
  agents with no customers => show(agent[not retailer])
  what did shipping cost us last year => show(sales_order[placed_on == "last year"], sum(freight))
  average days to get an order out the door => show(sales_order, mean(days(placed_on, dispatched_on)))
  are we getting quicker? avg days to dispatch by year => show(sales_order, mean(days(placed_on, dispatched_on)), by(year(placed_on)))
  how many went out within 3 days => show(sales_order[days(placed_on, dispatched_on) <= 3], count(sales_order))
  orders shipped in January 2024 => show(sales_order[dispatched_on == "January 2024"])
  how many orders came from French shops => show(sales_order[country == "France"], count(sales_order))
  customers outside Germany => show(retailer[country != "Germany"])
  who haven't we got a VAT number for => show(retailer[missing(vat)])
  which toys need batteries => show(toy[needs_batteries])
  from what age is Volcano Lab => show(toy[toy_name == "Volcano Lab"], min_age)
  what price do we get for Castle Blocks on average => show(sales_order_line[toy_name == "Castle Blocks"], mean(unit_price))
  the lowest we ever sold a Star Scope for => show(sales_order_line[toy_name == "Star Scope"], min(unit_price))
  plush units month by month in 2022 => show(sales_order_line[range_name == "Plush", placed_on == 2022], sum(quantity), by(year_month(placed_on)))
  which time of year, by quarter, do we get the most orders => show(top(quarter(placed_on), count(sales_order)))
  annual revenue since 2021 => show(sales_order_line[placed_on >= 2021], sum(unit_price * quantity), by(year(placed_on)))
  percentage growth in units from 2020 to 2024 => show(sales_order_line, growth(sum(quantity), placed_on == 2020, placed_on == 2024))
  the number one toy each year by units => show(top(toy, sum(quantity)), by(year(placed_on)))
  bottom 3 toys by revenue => show(bottom(toy, sum(unit_price * quantity), 3))
  what sells best in Portugal => show(top(toy[country == "Portugal"], sum(quantity)))
  who ordered Pull Duck this year => show(retailer[toy_name == "Pull Duck", placed_on == "this year"])
  shops that bought in 2023 but not in 2025 => show(retailer[placed_on == 2023, not sales_order[placed_on == 2025]])
  who has stocked all our ranges => show(retailer[every(range)])
  what share of the pieces we sold were wooden => show(sales_order_line, share(sum(quantity), range_name == "Wooden"))
  value of order 12 => show(sales_order_line[sales_order.sales_order_id == 12], sum(unit_price * quantity))
  when did Wonder Attic start buying from us => show(sales_order[name == "Wonder Attic"], min(placed_on))
  which city is dearest to ship to on average => show(top(city, mean(freight)))
  how many people in the Lisbon office => show(agent[office == "Lisbon"], count(agent))
  toys we've sold more than 5000 of => show(toy[sum(quantity) > 5000])
  did we get more orders in 2024 than 2022 => whether(sales_order, count(sales_order[placed_on == 2024]) > count(sales_order[placed_on == 2022]))
  orders per agent, most first => show(sales_order, count(sales_order), by(agent), desc(count(sales_order)))
  newest order => show(top(sales_order, placed_on))
  where's Pixie Post => show(retailer[name == "Pixie Post"], city)
  did Kinderhof ever take any puzzles => whether(sales_order_line[name == "Kinderhof", range_name == "Puzzles"])
  Berlin orders with freight above 200 => show(sales_order[city == "Berlin", freight > 200])
  of Paulo's customers, which two bought the most pieces in the last 2 years => show(top(retailer[given_name == "Paulo"], sum(quantity, placed_on == "last 2 years"), 2))
  how many different toys has Top Spin bought => show(sales_order_line[name == "Top Spin"], count(toy))
  which factory makes the Sleepy Sloth => lacks("factory")
  how much did we sell in Italy => lacks("Italy")
  what did customs duty cost us in 2024 => lacks("customs duty")
  which toys lost money => lacks("lost money")
  recalled toys that need batteries => lacks("recalled")
  when was Marit Aas hired => lacks("hired")
