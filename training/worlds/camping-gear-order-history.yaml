tables:
  orders:
    rows: 300
    Order Ref: id CG-
    Purchased: 2021-01-01..2025-06-12
    Delivered: Purchased + 2..12
    Shopper: [Nell Archer, Owen Tusk, Pia Lombard, Quentin Roe, Rosa Ibarra, Seth Calder, Tess Okada, Uri Brand, Viv Larkin]
    Membership: {by: Shopper, values: [Guest, Club, Pro]}
    City: [Boise, Portland, Bend, Burlington, Albany, Tucson]
    State: {by: City, keys: [Boise, Portland, Bend, Burlington, Albany, Tucson], values: [Idaho, Oregon, Oregon, Vermont, New York, Arizona]}
    Territory: {by: State, keys: [Idaho, Oregon, Vermont, New York, Arizona], values: [Northwest, Northwest, Northeast, Northeast, Southwest]}
    Item: [Ridge Dome, Solo Bivy, Down Cocoon, Foam Pad, Jet Burner, Camp Kettle, Trail 40]
    Aisle: {by: Item, keys: [Ridge Dome, Solo Bivy, Down Cocoon, Foam Pad, Jet Burner, Camp Kettle, Trail 40], values: [Tents, Tents, Sleeping, Sleeping, Cooking, Cooking, Backpacks]}
    Qty: 1..6
    Total (USD): 12.00..1400.00
    Tax (USD): 0.00..90.00
    Profit (USD): -120.00..420.00
    Coupon: [SUMMIT10, WELCOME, FLASH, "", ""]
    Paid With: [Visa, PayPal, Gift Card]
    Device: [mobile, desktop]
    Stars: 1..5 ?
headings:
  Purchased: [Order Date, ord_dt]
  Delivered: [Arrival Date, dlv_dt]
  Shopper: [Customer Name, cust]
  Membership: [Customer Tier, mbr]
  Territory: [Sales Region, terr]
  Aisle: [Category, cat]
  Qty: [Units, n]
  Total (USD): [Sales, amt]
  Profit (USD): [Net Margin, pft]
  Coupon: [Promo Code, cpn]
  Stars: [Review Rating, rtg]
questions: |
  how many orders did we get last month => show(order[purchased == "last month"], count(order))
  what did we gross in 2024 => show(order[purchased == 2024], sum(total_usd))
  what did we actually make in 2024, profit => show(order[purchased == 2024], sum(profit_usd))
  our top 5 customers => show(top(shopper, sum(total_usd), 5))
  how much has Rosa Ibarra spent => show(order[shopper == "Rosa Ibarra"], sum(total_usd))
  what has Seth bought => show(item[shopper == "Seth Calder"])
  best selling tent => show(top(item[aisle == "Tents"], sum(qty)))
  how many kettles did we sell this year => show(order[item == "Camp Kettle", purchased == "this year"], sum(qty))
  which product do people like least, going by ratings => show(bottom(item, mean(stars)))
  how many 5 star reviews have we had => show(order[stars == 5], count(order))
  what % of orders never got rated => show(order, share(count(order), missing(stars)))
  who gave us 1 star in 2025 => show(shopper[stars == 1, purchased == 2025])
  customer satisfaction by year => show(order, mean(stars), by(year(purchased)))
  sales tax we collected per state last year => show(order[purchased == "last year"], sum(tax_usd), by(state))
  sales minus tax for Q1 2025 => show(order[purchased == "Q1 2025"], sum(total_usd - tax_usd))
  which region is weakest on sales => show(bottom(territory, sum(total_usd)))
  Oregon revenue by city => show(order[state == "Oregon"], sum(total_usd), by(city))
  NY orders over $1000 => show(order[state == "New York", total_usd > 1000])
  which promo code gets used most => show(top(coupon, count(order)))
  did we make or lose on FLASH, total profit => show(order[coupon == "FLASH"], sum(profit_usd))
  orders without a code, how many => show(order[missing(coupon)], count(order))
  how many people used WELCOME => show(order[coupon == "WELCOME"], count(shopper))
  do desktop shoppers spend more per order than mobile => whether(order, mean(total_usd, device == "desktop") > mean(total_usd, device == "mobile"))
  phone share of orders each year => show(order, share(count(order), device == "mobile"), by(year(purchased)))
  how much came through PayPal => show(order[paid_with == "PayPal"], sum(total_usd))
  most common way to pay => show(top(paid_with, count(order)))
  average basket by membership level => show(order, mean(total_usd), by(membership))
  who are our Pro members => show(shopper[membership == "Pro"])
  how long till stuff reaches customers in Arizona => show(order[state == "Arizona"], mean(days(purchased, delivered)))
  average rating when delivery took more than 10 days => show(order[days(purchased, delivered) > 10], mean(stars))
  what arrived last week => show(order[delivered == "last week"])
  sleeping gear we sold at a loss => show(order[aisle == "Sleeping", profit_usd < 0])
  which item loses us money most often => show(top(item[profit_usd < 0], count(order)))
  profit by category, best first => show(order, sum(profit_usd), by(aisle), desc(sum(profit_usd)))
  sales trend for the Jet Burner => show(order[item == "Jet Burner"], sum(total_usd), by(year_month(purchased)))
  November 2024 vs November 2023, how much did sales change => show(order, rise(sum(total_usd), purchased == "November 2023", purchased == "November 2024"))
  best day of the week for revenue => show(top(weekday(purchased), sum(total_usd)))
  best quarter of 2023 => show(top(year_quarter(purchased)[purchased == 2023], sum(total_usd)))
  sales from March 2024 to August 2024 => show(order[between(purchased, "March 2024", "August 2024")], sum(total_usd))
  how many customers bought something each quarter => show(order, count(shopper), by(year_quarter(purchased)))
  when did each customer last buy => show(order, max(purchased), by(shopper))
  people who bought a Ridge Dome and a Foam Pad => show(shopper[item == "Ridge Dome", also(item == "Foam Pad")])
  customers with over 8 orders in 2024 => show(shopper[purchased == 2024, count(order) > 8])
  what sells most in each territory => show(top(item, sum(qty)), by(territory))
  who placed our biggest order => show(top(order, total_usd), shopper)
  Nell Archer's first order => show(bottom(order[shopper == "Nell Archer"], purchased))
  how was CG-1201 paid => show(order[order_ref == "CG-1201"], paid_with)
  what share of profit comes from backpacks => show(order, share(sum(profit_usd), aisle == "Backpacks"))
  orders per customer on average => show(order, per(mean(count(order)), shopper))
  any gift card orders in Boise this year => whether(order[paid_with == "Gift Card", city == "Boise", purchased == "this year"])
  states with a profit margin above 20% => show(state[percent(sum(profit_usd), sum(total_usd)) > 20])
  Northwest tent revenue, percent growth 2022 to 2024 => show(order[territory == "Northwest", aisle == "Tents"], growth(sum(total_usd), purchased == 2022, purchased == 2024))
  median spend per order => show(order, median(total_usd))
  who spent more, Owen Tusk or Viv Larkin => show(top(shopper[shopper in ["Owen Tusk", "Viv Larkin"]], sum(total_usd)))
  how many carts were abandoned => lacks("carts were abandoned")
  how many kayaks did we sell => lacks("kayaks")
  what do women spend on tents => lacks("women")
  how much does the Solo Bivy weigh => lacks("weigh")
  Amex orders last month => lacks("Amex")
  what did we pay in shipping for Vermont => lacks("shipping")
