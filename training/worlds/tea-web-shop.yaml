tables:
  customers:
    customer_id: id
    full_name: {each: [Marta Quill, Deon Farrow, Priya Lenk, Tobias Wray, Aiko Sandel, Colm Brody, Nadia Ferrin, Luis Ocana, Greta Holm, Sam Ituma]}
    country: [Germany, France, Ireland, Spain, Sweden]
    signup_date: 2020-01-01..2025-05-01
    marketing_opt_in: [true, false]
  products:
    sku: id T-
    title: {each: [Smoky Caravan, Jade Needle, Morning Brick, Lemon Drift, Iron Kettle, Bamboo Whisk, Night Garden, Copper Tin]}
    category: [black tea, green tea, herbal, accessories]
    list_price: 3.00..60.00
    stock_qty: 0..200
  orders:
    order_no: id SO-
    customer_id: -> customers
    placed_at: 2023-01-01..2025-06-15
    shipped_at: placed_at + 0..8 ?
    status: [delivered, pending, cancelled, refunded]
    pay_method: [card, PayPal, bank transfer]
    shipping_fee: 0.00..12.00
    coupon: [WELCOME10, SPRING, ""]
  order_lines:
    rows: 300
    line_id: id
    order_no: -> orders
    sku: -> products
    qty: 1..8
    line_total: 3.00..240.00
    gift_wrap: [Y, N]
headings:
  country: [nation, ctry]
  signup_date: [registered on, reg_dt]
  category: [product type, cat]
  list_price: [retail price, rrp]
  stock_qty: [units on hand, soh]
  placed_at: [order date, ord_dt]
  shipped_at: [dispatch date, shp_dt]
  pay_method: [payment type, pmt]
  shipping_fee: [postage, ship_amt]
  coupon: [promo code, cpn]
  qty: [quantity, n_units]
  line_total: [amount, ext_amt]
questions: |
  how many orders are still pending => show(order[status == "pending"], count(order))
  What do we charge for the Iron Kettle? => show(product[title == "Iron Kettle"], list_price)
  list the herbal ones => show(product[category == "herbal"])
  where is Aiko Sandel from => show(customer[full_name == "Aiko Sandel"], country)
  cheapest thing we sell => show(bottom(product, list_price))
  shoppers per country => show(customer, count(customer), by(country))
  total sales => show(order_line, sum(line_total))
  whats running low, say under 20 left => show(product[stock_qty < 20])
  is anything sold out => whether(product[stock_qty == 0])
  who signed up this year => show(customer[signup_date == "this year"])
  How do people usually pay? => show(top(pay_method, count(order)))
  avg postage => show(order, mean(shipping_fee))
  status of SO-1042 => show(order[order_no == "SO-1042"], status)
  5 most recent orders => show(top(order, placed_at, 5))
  which orders haven't gone out yet => show(order[missing(shipped_at)])
  number of German customers => show(customer[country == "Germany"], count(customer))
  how many times was WELCOME10 used => show(order[coupon == "WELCOME10"], count(order))
  who has agreed to get marketing => show(customer[marketing_opt_in])
  give me the catalogue from dearest to cheapest => show(product, desc(list_price))
  how many units of Jade Needle have we sold => show(order_line[title == "Jade Needle"], sum(qty))
  best seller by units => show(top(product, sum(qty)))
  How much has Colm Brody spent with us altogether? => show(order_line[full_name == "Colm Brody"], sum(line_total))
  revenue by country 2024 => show(order_line[placed_at == 2024], sum(line_total), by(country))
  our three biggest spenders => show(top(customer, sum(line_total), 3))
  products nobody has ever ordered => show(product[not order_line])
  customers who registered but never bought anything => show(customer[not order])
  who bought both the Bamboo Whisk and Night Garden => show(customer[title == "Bamboo Whisk", also(title == "Night Garden")])
  what was in order SO-1007 => show(product[order_no == "SO-1007"])
  who placed SO-1088 => show(customer[order_no == "SO-1088"])
  average order value => show(order, per(mean(sum(line_total)), order))
  how many days does it take us to dispatch, on average => show(order, mean(days(placed_at, shipped_at)))
  refund rate => show(order, share(count(order), status == "refunded"))
  orders with more than 4 lines => show(order[count(order_line) > 4])
  what is our stock worth at list price => show(product, sum(list_price * stock_qty))
  how many different people have bought green tea => show(customer[category == "green tea"], count(customer))
  monthly sales for 2025 please => show(order_line[placed_at == 2025], sum(line_total), by(year_month(placed_at)))
  Has Greta Holm ever used PayPal? => whether(order[full_name == "Greta Holm", pay_method == "PayPal"])
  what has Sam Ituma bought => show(product[full_name == "Sam Ituma"])
  each category as a percentage of turnover => show(order_line, part(sum(line_total)), by(category))
  orders without a discount code last month => show(order[missing(coupon), placed_at == "last month"])
  Which customers have never tried any black tea? => show(customer[not product[category == "black tea"]])
  show every customer with the date of their latest order => show(customer, label, max(placed_at))
  how many items were gift wrapped in December 2024 => show(order_line[gift_wrap, placed_at == "December 2024"], sum(qty))
  biggest single order by value => show(top(order, sum(line_total)))
  for each country, the product that sells the most units => show(top(product, sum(qty)), by(country))
  French or Spanish customers with at least 10 orders => show(customer[country in ["France", "Spain"], count(order) >= 10])
  who ordered in 2023 but not in 2025 => show(customer[placed_at == 2023, not order[placed_at == 2025]])
  percent change in accessories revenue from 2023 to 2024 => show(order_line[category == "accessories"], growth(sum(line_total), placed_at == 2023, placed_at == 2024))
  anyone who has bought every product? => whether(customer[every(product)])
  Counting delivered orders only, show units and revenue per product, highest revenue first => show(order_line[status == "delivered"], sum(qty), sum(line_total), by(product), desc(sum(line_total)))
  items priced above the average for their category => show(product[list_price > peers(mean(list_price), category)])
  do we take more money from Ireland than Sweden => whether(order_line, sum(line_total, country == "Ireland") > sum(line_total, country == "Sweden"))
  what else costs less than Lemon Drift => show(product[list_price < of(list_price, "Lemon Drift")])
  orders that took over 5 days to ship and were paid by card => show(order[days(placed_at, shipped_at) > 5, pay_method == "card"])
  what's Deon Farrow's email => lacks("email")
  profit margin by category => lacks("profit margin")
  how much coffee did we sell in 2024 => lacks("coffee")
  which product has the best reviews => lacks("best reviews")
  pending orders from France placed on a mobile => lacks("placed on a mobile")
  sales by courier => lacks("courier")
