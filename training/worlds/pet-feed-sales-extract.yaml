tables:
  sales extract:
    rows: 300
    order_ref: id PF-
    order_dt: 2022-01-01..2025-06-14
    delivery_dt: order_dt + 1..10
    cust_name: [Wags Emporium, Fur and Feather, Paddock Supplies, Happy Paws, Critter Corner, Barkley Kennels, Whisker Lane, Outback Vets]
    cust_segment: {by: cust_name, values: [Independent, Chain, Breeder]}
    city: [Sydney, Newcastle, Melbourne, Geelong, Brisbane, Cairns]
    state: {by: city, keys: [Sydney, Newcastle, Melbourne, Geelong, Brisbane, Cairns], values: [NSW, NSW, Victoria, Victoria, Queensland, Queensland]}
    product: [Puppy Crunch, Senior Bites, Tuna Feast, Kitten Mousse, Seed Medley, Oat Mash]
    animal: {by: product, keys: [Puppy Crunch, Senior Bites, Tuna Feast, Kitten Mousse, Seed Medley, Oat Mash], values: [Dog, Dog, Cat, Cat, Bird, Horse]}
    pack_size: [S, M, L]
    qty: 1..150
    revenue: 15.00..4000.00
    cogs: 10.00..2600.00
    margin: -300.00..1200.00
    on_promo: [1, 0]
    returned: [Y, N]
    rep: [Shona Birch, Alec Truong, Dina Popov]
headings:
  order_dt: [order_date, odate]
  delivery_dt: [arrived_on, ddate]
  cust_name: [customer, cst]
  cust_segment: [customer_type, seg]
  animal: [pet_category, cat1]
  qty: [units, q]
  revenue: [sales_amount, rev]
  cogs: [cost, cst_amt]
  margin: [profit, gm]
  rep: [salesperson, slsp]
questions: |
  total sales last quarter => show(sales_extract[order_dt == "last quarter"], sum(revenue))
  how much dog food did we sell in dollars => show(sales_extract[animal == "Dog"], sum(revenue))
  how many bags of Puppy Crunch went in 2024 => show(sales_extract[product == "Puppy Crunch", order_dt == 2024], sum(qty))
  who buys the most from us => show(top(cust_name, sum(revenue)))
  which product earns us the most profit => show(top(product, sum(margin)))
  who's our star salesperson => show(top(rep, sum(revenue)))
  how did Shona do last month on sales => show(sales_extract[rep == "Shona Birch", order_dt == "last month"], sum(revenue))
  what did the goods cost us in 2023 => show(sales_extract[order_dt == 2023], sum(cogs))
  sales by state => show(sales_extract, sum(revenue), by(state))
  New South Wales profit per year => show(sales_extract[state == "NSW"], sum(margin), by(year(order_dt)))
  cats vs dogs revenue => show(sales_extract[animal in ["Cat", "Dog"]], sum(revenue), by(animal))
  how many orders got sent back => show(sales_extract[returned], count(sales_extract))
  which product gets returned most => show(top(product[returned], count(sales_extract)))
  return rate per customer => show(sales_extract, share(count(sales_extract), returned), by(cust_name))
  how much of our revenue was on special, as a percentage => show(sales_extract, share(sum(revenue), on_promo))
  promo orders where we lost money => show(sales_extract[on_promo, margin < 0])
  do promos shift more units per order than normal orders => whether(sales_extract, mean(qty, on_promo) > mean(qty, not on_promo))
  how many large packs did we sell => show(sales_extract[pack_size == "L"], sum(qty))
  units by bag size => show(sales_extract, sum(qty), by(pack_size))
  how long does it take to reach Cairns => show(sales_extract[city == "Cairns"], mean(days(order_dt, delivery_dt)))
  deliveries that took over 7 days this year => show(sales_extract[days(order_dt, delivery_dt) > 7, order_dt == "this year"])
  how many orders arrived in December 2024 => show(sales_extract[delivery_dt == "December 2024"], count(sales_extract))
  plot our sales month by month => show(sales_extract, sum(revenue), by(year_month(order_dt)))
  quarterly profit for 2024 => show(sales_extract[order_dt == 2024], sum(margin), by(year_quarter(order_dt)))
  what was our biggest month last year => show(top(year_month(order_dt)[order_dt == "last year"], sum(revenue)))
  which state grew the most in % from 2022 to 2024 => show(top(state, growth(sum(revenue), order_dt == 2022, order_dt == 2024)))
  change in profit from Q4 2024 to Q1 2025 => show(sales_extract, rise(sum(margin), order_dt == "Q4 2024", order_dt == "Q1 2025"))
  what have the chains spent this year => show(sales_extract[cust_segment == "Chain", order_dt == "this year"], sum(revenue))
  list our independents => show(cust_name[cust_segment == "Independent"])
  what does Happy Paws buy => show(product[cust_name == "Happy Paws"])
  which customers does Alec sell to => show(cust_name[rep == "Alec Truong"])
  how many shops bought Oat Mash in 2025 => show(sales_extract[product == "Oat Mash", order_dt == 2025], count(cust_name))
  least profitable city => show(bottom(city, sum(margin)))
  two worst sellers by units => show(bottom(product, sum(qty), 2))
  top rep in each state => show(top(rep, sum(revenue)), by(state))
  margin % by animal => show(sales_extract, percent(sum(margin), sum(revenue)), by(animal))
  what does the average customer spend with us => show(sales_extract, per(mean(sum(revenue)), cust_name))
  avg order value => show(sales_extract, mean(revenue))
  show me PF-1210 => show(sales_extract[order_ref == "PF-1210"], everything)
  did PF-1015 come back => whether(sales_extract[order_ref == "PF-1015", returned])
  10 latest orders => show(top(sales_extract, order_dt, 10))
  customers who spent above 25,000 in 2024 => show(cust_name[order_dt == 2024, sum(revenue) > 25000])
  who bought both Tuna Feast and Seed Medley => show(cust_name[product == "Tuna Feast", also(product == "Seed Medley")])
  ignoring returns, what did we sell in Victoria => show(sales_extract[not returned, state == "Victoria"], sum(revenue))
  how many lines do we carry, distinct products => show(sales_extract, count(product))
  most units on one order => show(sales_extract, max(qty))
  when did Outback Vets first buy from us => show(sales_extract[cust_name == "Outback Vets"], min(order_dt))
  Melbourne sales as a multiple of Geelong's => show(sales_extract, ratio(sum(revenue), city == "Melbourne", city == "Geelong"))
  which day do people order most => show(top(weekday(order_dt), count(sales_extract)))
  orders of 100+ units in Queensland, with customer and product => show(sales_extract[qty >= 100, state == "Queensland"], cust_name, product)
  each salesperson's revenue and order count in 2024 => show(sales_extract[order_dt == 2024], sum(revenue), count(sales_extract), by(rep))
  who was our most profitable customer for cat food in 2023 => show(top(cust_name[animal == "Cat", order_dt == 2023], sum(margin)))
  were we profitable in May 2025 => whether(sales_extract[order_dt == "May 2025"], sum(margin) > 0)
  how far back does this go => show(sales_extract, min(order_dt))
  how much rabbit food did we sell => lacks("rabbit")
  why were orders returned => lacks("why")
  Tasmania sales by month => lacks("Tasmania")
  grain-free dog food revenue in 2024 => lacks("grain-free")
  which supplier is cheapest => lacks("supplier")
  what bonus did Dina get => lacks("bonus")
