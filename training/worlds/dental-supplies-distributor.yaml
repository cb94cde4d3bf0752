tables:
  reps:
    rep_id: id
    first_name: {each: [Nadia, Tobias, Lucille, Amir]}
    last_name: {by: first_name, keys: [Nadia, Tobias, Lucille, Amir], values: [Ferro, Wynn, Garrick, Sohl]}
    hired_on: 2014-01-01..2022-12-31
    annual_quota: 80000..300000
  practices:
    practice_id: id
    practice_name: {each: [Bright Smiles, Harbour Dental, Elm Street Ortho, Little Molars, Crown House, Pearl Clinic, Northgate Surgery, Gentle Care]}
    practice_type: [general, orthodontic, paediatric]
    city: [Leeds, Bristol, Cardiff, Glasgow]
    n_chairs: 1..12
    credit_limit: 1000..20000
    rep_id: -> reps
  product_groups:
    product_group_id: id
    group_name: {each: [Disposables, Instruments, Anaesthetics, Whitening]}
  products:
    product_id: id
    product_name: {each: [Nitrile Gloves, Face Masks, Scaler Tip, Mouth Mirror, Numbing Gel, Bleach Kit, Diamond Bur, Suction Tube]}
    product_group_id: -> product_groups
    unit_cost: 1.00..40.00
    list_price: 41.00..120.00
    sterile: [1, 0]
  orders:
    rows: 160
    order_id: id
    practice_id: -> practices
    ordered_on: 2022-01-01..2025-06-12
    delivered_on: ordered_on + 1..12
    status: [complete, cancelled, backordered]
    postage: 0.00..30.00
  order_lines:
    rows: 320
    order_line_id: id
    order_id: -> orders
    product_id: -> products
    qty: 1..60
    line_total: 10.00..2400.00
headings:
  hired_on: [start_date, hire_dt]
  annual_quota: [sales_target, tgt]
  practice_type: [speciality, ptype]
  city: [town, loc]
  ordered_on: [order_date, ord_dt]
  delivered_on: [received_date, dlv_dt]
  postage: [shipping_fee, p_and_p]
  qty: [quantity, n_units]
  line_total: [net_amount, ext_amt]
  unit_cost: [buy_price, cst]
questions: |
  number of surgeries we supply => show(practice, count(practice))
  our five biggest accounts => show(top(practice, sum(line_total), 5))
  what has Little Molars spent so far this year => show(order_line[practice_name == "Little Molars", ordered_on == "this year"], sum(line_total))
  how many gloves have we sold => show(order_line[product_name == "Nitrile Gloves"], sum(qty))
  turnover by quarter => show(order_line, sum(line_total), by(year_quarter(ordered_on)))
  how long do we take to deliver on average => show(order, mean(days(ordered_on, delivered_on)))
  which orders took more than 10 days to arrive => show(order[days(ordered_on, delivered_on) > 10])
  how many got cancelled last year => show(order[status == "cancelled", ordered_on == "last year"], count(order))
  whats on backorder => show(order[status == "backordered"])
  who's the rep for Crown House => show(rep[practice_name == "Crown House"])
  which of the sales team sold the most in 2024 => show(top(rep, sum(line_total, ordered_on == 2024)))
  what is Amir's target => show(rep[first_name == "Amir"], annual_quota)
  our newest hire => show(top(rep, hired_on))
  slowest mover by units => show(bottom(product, sum(qty)))
  what do we pay for a mouth mirror => show(product[product_name == "Mouth Mirror"], unit_cost)
  and what do we sell the bleach kit for => show(product[product_name == "Bleach Kit"], list_price)
  which item has the biggest gap between our price and our cost => show(top(product, list_price - unit_cost))
  split last year's sales by product group => show(order_line[ordered_on == "last year"], sum(line_total), by(product_group))
  how are whitening sales trending month to month => show(order_line[group_name == "Whitening"], sum(line_total), by(year_month(ordered_on)))
  customers in Cardiff or Bristol => show(practice[city in ["Cardiff", "Bristol"]])
  who do we give the most credit to => show(top(practice, credit_limit))
  orthodontists with at least 4 chairs => show(practice[practice_type == "orthodontic", n_chairs >= 4])
  who has gone quiet, no orders in the last 90 days => show(practice[not order[ordered_on == "last 90 days"]])
  how much did we charge for delivery in March 2025 => show(order[ordered_on == "March 2025"], sum(postage))
  average order value => show(order_line, per(mean(sum(line_total)), order))
  the biggest order we ever had => show(top(order, sum(line_total)))
  what's in order 42 => show(product[order.order_id == 42])
  cancellation rate by customer => show(order, share(count(order), status == "cancelled"), by(practice))
  did Pearl Clinic order anything last month => whether(order[practice_name == "Pearl Clinic", ordered_on == "last month"])
  what does Harbour Dental buy most of => show(top(product[practice_name == "Harbour Dental"], sum(qty)))
  who's never taken numbing gel from us => show(practice[not product[product_name == "Numbing Gel"]])
  how much more did we sell in 2024 than in 2023 => show(order_line, excess(sum(line_total), ordered_on == 2024, ordered_on == 2023))
  growth per rep from 2023 to 2024 in percent => show(order_line, growth(sum(line_total), ordered_on == 2023, ordered_on == 2024), by(rep))
  what portion of sales does each city account for => show(order_line, part(sum(line_total)), by(city))
  non-sterile lines in the range => show(product[not sterile])
  how many products under each heading => show(product, count(product), by(product_group))
  busiest weekday for orders => show(top(weekday(ordered_on), count(order)))
  when did Gentle Care first order => show(order[practice_name == "Gentle Care"], min(ordered_on))
  Tobias Wynn - sales in Q4 2024? => show(order_line[full_name == "Tobias Wynn", ordered_on == "Q4 2024"], sum(line_total))
  orders that arrived in May 2025 => show(order[delivered_on == "May 2025"])
  leaving out cancelled orders, what did we sell in 2023 => show(order_line[status != "cancelled", ordered_on == 2023], sum(line_total))
  each rep's top account by spend => show(top(practice, sum(line_total)), by(rep))
  reps with more than 2 accounts => show(rep[count(practice) > 2])
  who ordered in 2022 and again in 2025 => show(practice[ordered_on == 2022, also(ordered_on == 2025)])
  worst month for sales in 2024 => show(bottom(year_month(ordered_on)[ordered_on == 2024], sum(line_total)))
  how many orders do we get in a typical month => show(order, per(mean(count(order)), year_month(ordered_on)))
  price list, dearest first => show(product, label, list_price, desc(list_price))
  how many went out with free postage => show(order[postage == 0], count(order))
  do Leeds customers spend more than Glasgow ones => whether(order_line, sum(line_total, city == "Leeds") > sum(line_total, city == "Glasgow"))
  which group is the Diamond Bur in => show(product_group[product_name == "Diamond Bur"])
  pull up Northgate Surgery's details => show(practice[practice_name == "Northgate Surgery"], everything)
  top 3 earners among the instruments since 2024 => show(top(product[group_name == "Instruments"], sum(line_total, ordered_on >= 2024), 3))
  order count per year => show(order, count(order), by(year(ordered_on)))
  what have we billed altogether => show(order_line, sum(line_total))
  how many face masks are left in the warehouse => lacks("left in the warehouse")
  who supplies our scaler tips => lacks("supplies")
  sales in Manchester last year => lacks("Manchester")
  what commission did Nadia earn => lacks("commission")
  complete orders in 2024 by courier => lacks("courier")
  how many patients does Bright Smiles have => lacks("patients")
