tables:
  order_lines:
    rows: 260
    Order No: [W1041, W1042, W1043, W1044, W1045, W1046, W1047, W1048, W1049, W1050, W1051, W1052, W1053, W1054, W1055, W1056, W1057, W1058, W1059, W1060, W1061, W1062, W1063, W1064]
    Order Date: {by: Order No, values: 2023-01-05..2025-06-15}
    Customer: {by: Order No, values: [Maya Trent, Olu Bankole, Greta Voss, Ian Pell, Sofia Marsh, Dev Raman]}
    Product: [Fig Candle, Cedar Candle, Reed Diffuser, Wick Trimmer, Lavender Soap, Gift Box]
    Category: {by: Product, keys: [Fig Candle, Cedar Candle, Reed Diffuser, Wick Trimmer, Lavender Soap, Gift Box], values: [Home Fragrance, Home Fragrance, Home Fragrance, Accessories, Bath, Accessories]}
    Qty: 1..9
    Unit Price: $4.00..48.00
    Coupon: [WELCOME10, XMAS, VIP, "", ""]
    Ship Country: [Ireland, France, Germany, Canada]
    Gift Wrap: [Y, N]
headings:
  Order Date: [Placed On, ord_dt]
  Customer: [Buyer, cust]
  Product: [Item, prod_nm]
  Category: [Collection, cat]
  Qty: [Quantity, n_units]
  Unit Price: [Price Each, u_prc]
  Coupon: [Promo Code, cpn]
  Ship Country: [Destination, ctry]
questions: |
  what's our total revenue => show(order_line, sum(qty * unit_price))
  how many orders have we had => show(order_line, count(order_no))
  number of line items in this file => show(order_line, count(order_line))
  how many different people have bought from us => show(order_line, count(customer))
  what do we sell => show(product)
  what was in order W1047 => show(product[order_no == "W1047"])
  how much did W1052 come to => show(order_line[order_no == "W1052"], sum(qty * unit_price))
  who placed W1060 => show(customer[order_no == "W1060"])
  how many fig candles have we sold => show(order_line[product == "Fig Candle"], sum(qty))
  best seller by units => show(top(product, sum(qty)))
  which item brings in the most money => show(top(product, sum(qty * unit_price)))
  sales by country => show(order_line, sum(qty * unit_price), by(ship_country))
  what did we take last month => show(order_line[order_date == "last month"], sum(qty * unit_price))
  monthly revenue 2024 => show(order_line[order_date == 2024], sum(qty * unit_price), by(year_month(order_date)))
  average order value => show(order_line, per(mean(sum(qty * unit_price)), order_no))
  On average, how many items go in one order? => show(order_line, per(mean(sum(qty)), order_no))
  our five biggest orders by value => show(top(order_no, sum(qty * unit_price), 5))
  top 3 customers by spend => show(top(customer, sum(qty * unit_price), 3))
  what do we usually charge for a reed diffuser => show(order_line[product == "Reed Diffuser"], mean(unit_price))
  highest price we ever got for a gift box => show(order_line[product == "Gift Box"], max(unit_price))
  how many orders went to Canada => show(order_line[ship_country == "Canada"], count(order_no))
  hey, how many orders used the XMAS code? => show(order_line[coupon == "XMAS"], count(order_no))
  lines with no promo code => show(order_line[missing(coupon)])
  where do we ship to => show(ship_country)
  when did Greta Voss last order => show(order_line[customer == "Greta Voss"], max(order_date))
  date of our very first sale => show(order_line, min(order_date))
  what has Ian Pell bought => show(product[customer == "Ian Pell"])
  what share of revenue is home fragrance => show(order_line, share(sum(qty * unit_price), category == "Home Fragrance"))
  percentage split of units sold across the categories => show(order_line, part(sum(qty)), by(category))
  do we shift more fig candles or cedar candles => show(top(product[product in ["Fig Candle", "Cedar Candle"]], sum(qty)))
  how much more revenue came from France than from Germany => show(order_line, excess(sum(qty * unit_price), ship_country == "France", ship_country == "Germany"))
  revenue growth 2023 to 2024 => show(order_line, growth(sum(qty * unit_price), order_date == 2023, order_date == 2024))
  orders worth more than $1,000 => show(order_no[sum(qty * unit_price) > 1000])
  which orders have over 12 lines => show(order_no[count(order_line) > 12])
  customers who ordered at least 4 times => show(customer[count(order_no) >= 4])
  who bought both soap and a wick trimmer => show(customer[product == "Lavender Soap", also(product == "Wick Trimmer")])
  in each country, which product sells the most units => show(top(product, sum(qty)), by(ship_country))
  what % of lines are gift wrapped => show(order_line, share(count(order_line), gift_wrap))
  did Dev Raman ever use a VIP coupon => whether(order_line[customer == "Dev Raman", coupon == "VIP"])
  orders per weekday => show(order_line, count(order_no), by(weekday(order_date)))
  which month of 2024 had the highest takings => show(top(year_month(order_date)[order_date == 2024], sum(qty * unit_price)))
  For Irish orders this year, give me units and revenue per product => show(order_line[ship_country == "Ireland", order_date == "this year"], sum(qty), sum(qty * unit_price), by(product))
  revenue from everything except accessories => show(order_line[category != "Accessories"], sum(qty * unit_price))
  units sold of anything with candle in the name => show(order_line[contains(product, "candle")], sum(qty))
  most used discount code, by number of orders => show(top(coupon, count(order_no)))
  Has Maya Trent spent more than Sofia Marsh? => whether(order_line, sum(qty * unit_price, customer == "Maya Trent") > sum(qty * unit_price, customer == "Sofia Marsh"))
  rank the products by revenue, lowest first => show(order_line, sum(qty * unit_price), by(product), asc(sum(qty * unit_price)))
  lines where someone took 8 or more => show(order_line[qty >= 8])
  which category is the gift box in => show(category[product == "Gift Box"])
  avg spend per custmer => show(order_line, per(mean(sum(qty * unit_price)), customer))
  2 slowest moving products in Q4 2024 => show(bottom(product[order_date == "Q4 2024"], sum(qty), 2))
  who hasn't ordered in 2025 => show(customer[not order_line[order_date == 2025]])
  how many gift wrapped soaps went to Germany in 2024 => show(order_line[gift_wrap, product == "Lavender Soap", ship_country == "Germany", order_date == 2024], sum(qty))
  which product's unit sales rose most between 2023 and 2024 => show(top(product, rise(sum(qty), order_date == 2023, order_date == 2024)))
  what's our profit on diffusers => lacks("profit")
  how many orders were returned => lacks("returned")
  revenue from bath bombs last year => lacks("bath bombs")
  Olu Bankole's email address => lacks("email address")
  orders to France paid by PayPal in 2024 => lacks("paid by PayPal")
  units sold in Portugal => lacks("Portugal")
