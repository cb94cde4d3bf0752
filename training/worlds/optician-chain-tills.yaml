tables:
  stores:
    store_id: id
    store_name: {each: [Riverside, Old Market, Kingsway, Station Mall]}
    region: [North, South]
    floor_sqm: 40..220
    opened: 2005-01-01..2020-12-31
  staff:
    staff_id: id
    fname: {each: [Anouk, Desmond, Leila, Hamish, Yara, Corin]}
    lname: {by: fname, keys: [Anouk, Desmond, Leila, Hamish, Yara, Corin], values: [Visser, Pike, Nassar, Reid, Costa, Blythe]}
    store_id: -> stores
    hourly_pay: 12.00..38.00
    part_time: [1, 0]
  customers:
    customer_id: id
    full_name: {each: [Edith Moss, Jamal Okoro, Vera Lindt, Tom Sayer, Nuala Finn, Oskar Bell, Rita Chau, Basil Crane, Ida Wolfe]}
    gender: [M, F]
    dob: 1940-01-01..2010-12-31
    loyalty_tier: [gold, silver, bronze]
  brands:
    brand_id: id
    brand_name: {each: [Occhio, Lindqvist, Vantage, Mirello]}
  frames:
    frame_id: id
    model: {each: [Aviator One, Kitten, Scholar, Riviera, Featherlite, Boxer, Halo]}
    brand_id: -> brands
    material: [titanium, acetate, steel]
    rrp: 49..420
  sales:
    rows: 260
    sale_id: id
    customer_id: -> customers
    staff_id: -> staff
    frame_id: -> frames
    sold_on: 2021-06-01..2025-06-05
    collected_on: sold_on + 2..14
    lens_type: [single vision, varifocal, bifocal]
    amount_paid: 60.00..900.00
    discount_pct: 0..40
    insured: [Y, N]
    refunded: [1, 0]
headings:
  floor_sqm: [area_sqm, sqm]
  hourly_pay: [wage, hr_rate]
  gender: [sex, gndr]
  dob: [birth_date, bdate]
  loyalty_tier: [membership, tier]
  rrp: [list_price, px]
  sold_on: [sale_date, txn_dt]
  amount_paid: [total, amt]
  discount_pct: [percent_off, disc]
  lens_type: [lenses, lns]
questions: |
  how many pairs did we sell last year => show(sale[sold_on == "last year"], count(sale))
  takings per shop => show(sale, sum(amount_paid), by(store))
  which branch did best in 2024 => show(top(store, sum(amount_paid, sold_on == 2024)))
  our top salesperson by value => show(top(staff, sum(amount_paid)))
  best-selling frame => show(top(frame, count(sale)))
  which label brings in the most => show(top(brand, sum(amount_paid)))
  what has Vera Lindt spent with us => show(sale[customer.full_name == "Vera Lindt"], sum(amount_paid))
  do women spend more than men on average => whether(sale, mean(amount_paid, gender == "F") > mean(amount_paid, gender == "M"))
  how many gold members have we got => show(customer[loyalty_tier == "gold"], count(customer))
  our youngest customer => show(top(customer, dob))
  customers born before 1960 => show(customer[dob < 1960])
  how long do people wait for their glasses => show(sale, mean(days(sold_on, collected_on)))
  which shop is slowest from sale to pickup => show(top(store, mean(days(sold_on, collected_on))))
  how much did we give back in refunds this year => show(sale[refunded, sold_on == "this year"], sum(amount_paid))
  refund rate by brand => show(sale, share(count(sale), refunded), by(brand))
  who gives the biggest discounts on average => show(top(staff, mean(discount_pct)))
  how many did we sell at full price => show(sale[discount_pct == 0], count(sale))
  sales with more than 30% off in 2025 => show(sale[discount_pct > 30, sold_on == 2025])
  varifocal revenue trend by quarter => show(sale[lens_type == "varifocal"], sum(amount_paid), by(year_quarter(sold_on)))
  who works at Kingsway => show(staff[store_name == "Kingsway"])
  where does Leila Nassar work => show(store[staff.full_name == "Leila Nassar"])
  who do we pay the most => show(top(staff, hourly_pay))
  headcount per branch => show(staff, count(staff), by(store))
  part timers on under 20 an hour => show(staff[part_time, hourly_pay < 20])
  our largest shop by floor space => show(top(store, floor_sqm))
  when did we open Old Market => show(store[store_name == "Old Market"], opened)
  north minus south in sales => show(sale, excess(sum(amount_paid), region == "North", region == "South"))
  what did Hamish sell in Feb 2024, total => show(sale[fname == "Hamish", sold_on == "Feb 2024"], sum(amount_paid))
  who has served Basil Crane => show(staff[customer.full_name == "Basil Crane"])
  what's the Scholar made of => show(frame[model == "Scholar"], material)
  titanium frames cheaper than 200 => show(frame[material == "titanium", rrp < 200])
  what percent of the pairs we sold in 2023 were insured => show(sale[sold_on == 2023], share(count(sale), insured))
  how many were picked up last month => show(sale[collected_on == "last month"], count(sale))
  average spend by loyalty level => show(sale, mean(amount_paid), by(loyalty_tier))
  who hasn't been back to buy since March 2025 => show(customer[not sale[sold_on >= "March 2025"]])
  year on year takings => show(sale, sum(amount_paid), by(year(sold_on)))
  Riverside: how much did sales grow between 2022 and 2024 in percent => show(sale[store_name == "Riverside"], growth(sum(amount_paid), sold_on == 2022, sold_on == 2024))
  most sold model in each shop => show(top(frame, count(sale)), by(store))
  top 5 female customers by spend => show(top(customer[gender == "F"], sum(amount_paid), 5))
  biggest single sale, and who made it => show(top(sale, amount_paid), amount_paid, staff)
  how much do we take at weekends => show(sale[sold_on == "weekend"], sum(amount_paid))
  staff who closed over 10 sales in 2024 => show(staff[count(sale[sold_on == 2024]) > 10])
  has Ida Wolfe ever bought bifocals => whether(sale[customer.full_name == "Ida Wolfe", lens_type == "bifocal"])
  sales mix by lens in % of revenue => show(sale, part(sum(amount_paid)), by(lens_type))
  net of refunded sales what did we make in Q3 2024 => show(sale[not refunded, sold_on == "Q3 2024"], sum(amount_paid))
  which brands do we stock => show(brand)
  how many people bought a Halo => show(customer[model == "Halo"], count(customer))
  who earns more than Corin Blythe => show(staff[hourly_pay > of(hourly_pay, "Corin Blythe")])
  weakest three months by takings => show(bottom(year_month(sold_on), sum(amount_paid), 3))
  pairs sold per shop per year => show(sale, count(sale), by(store), by(year(sold_on)))
  how many pairs does the average customer buy => show(sale, per(mean(count(sale)), customer))
  date of Tom Sayer's most recent purchase => show(sale[customer.full_name == "Tom Sayer"], max(sold_on))
  Occhio or Vantage, which do we sell more of => show(top(brand[brand_name in ["Occhio", "Vantage"]], count(sale)))
  shops opened after 2012 => show(store[opened > 2012])
  how many eye tests did we do last month => lacks("eye tests")
  what rent do we pay on Station Mall => lacks("rent")
  contact lens sales in 2024 => lacks("contact lens")
  what's Edith Moss's prescription => lacks("prescription")
  how many red acetate frames did we sell => lacks("red")
  margin by brand => lacks("margin")
