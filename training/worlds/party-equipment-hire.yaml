tables:
  coordinators:
    coordinator_id: id
    first_name: {each: [Elsa, Mungo, Farah, Dev]}
    last_name: {by: first_name, keys: [Elsa, Mungo, Farah, Dev], values: [Thorne, Baird, Qureshi, Anand]}
    depot: [Perth, Adelaide]
  customers:
    customer_id: id
    first_name: {each: [Carys, Lionel, Petra, Angus, Mei, Rufus, Sabine, Tariq, Una]}
    last_name: {by: first_name, keys: [Carys, Lionel, Petra, Angus, Mei, Rufus, Sabine, Tariq, Una], values: [Howell, Drake, Novak, Frame, Lau, Oddie, Roth, Malik, Devlin]}
    suburb: [Fremantle, Subiaco, Glenelg, Norwood]
    heard_via: [Instagram, referral, search, radio]
    signed_up: 2019-01-01..2024-12-31
    coordinator_id: -> coordinators
  item_types:
    item_type_id: id
    type_name: {each: [Tents, Furniture, Lighting, Catering]}
  items:
    item_id: id
    item_name: {each: [Grand Marquee, Gazebo, Trestle Table, Folding Chair, Festoon String, Dance Floor, Patio Heater, Tea Urn]}
    item_type_id: -> item_types
    daily_rate: $3.00..600.00
    owned_qty: 1..400
  hires:
    rows: 150
    hire_id: id
    customer_id: -> customers
    out_date: 2022-01-01..2025-06-08
    back_date: out_date + 1..8
    occasion: [wedding, birthday, corporate, festival]
    guests: 15..600
    deposit: $50.00..900.00
    total_charge: $150.00..9000.00
    damaged: [1, 0]
  hire_items:
    rows: 300
    hire_id: -> hires
    item_id: -> items
    quantity: 1..80
headings:
  heard_via: [lead_source, src]
  signed_up: [customer_since, reg_dt]
  daily_rate: [price_per_day, rate]
  owned_qty: [stock, n_owned]
  occasion: [event_type, evt]
  guests: [attendance, pax]
  total_charge: [invoice_amount, tot]
  deposit: [bond, dep]
  quantity: [units, qty]
questions: |
  how many weddings did we do in 2024 => show(hire[occasion == "wedding", out_date == 2024], count(hire))
  takings last month => show(hire[out_date == "last month"], sum(total_charge))
  who has spent the most with us => show(top(customer, sum(total_charge)))
  what goes out most, by units => show(top(item, sum(quantity)))
  how many folding chairs do we own => show(item[item_name == "Folding Chair"], owned_qty)
  how many folding chairs did we rent out last year => show(hire_item[item_name == "Folding Chair", out_date == "last year"], sum(quantity))
  what's the gazebo per day => show(item[item_name == "Gazebo"], daily_rate)
  biggest party we've ever done by head count => show(top(hire, guests))
  how long do people keep our gear on average => show(hire, mean(days(out_date, back_date)))
  how often does stuff come back broken, as a % => show(hire, share(count(hire), damaged))
  who has damaged our things => show(customer[damaged])
  which sort of event pays best on average => show(top(occasion, mean(total_charge)))
  where do our customers hear about us, with numbers => show(customer, count(customer), by(heard_via))
  how much money have Instagram customers brought in => show(hire[heard_via == "Instagram"], sum(total_charge))
  new customers per year => show(customer, count(customer), by(year(signed_up)))
  who joined us in 2021 => show(customer[signed_up == 2021])
  our oldest customer by sign up => show(bottom(customer, signed_up))
  who is Petra Novak's coordinator => show(coordinator[customer.full_name == "Petra Novak"])
  how many clients has Mungo got => show(customer[coordinator.first_name == "Mungo"], count(customer))
  Perth vs Adelaide revenue => show(hire[depot in ["Perth", "Adelaide"]], sum(total_charge), by(depot))
  which staff member's clients spent the most this year => show(top(coordinator, sum(total_charge, out_date == "this year")))
  jobs per month in 2023 => show(hire[out_date == 2023], count(hire), by(year_month(out_date)))
  what month of the year is quietest for us => show(bottom(month(out_date), count(hire)))
  income over time, quarterly => show(hire, sum(total_charge), by(year_quarter(out_date)))
  what came back in March 2025, list the hires => show(hire[back_date == "March 2025"])
  deposits taken in the last 3 months => show(hire[out_date == "last 3 months"], sum(deposit))
  who rented the Grand Marquee in 2024 => show(customer[item_name == "Grand Marquee", out_date == 2024])
  what did Angus Frame hire => show(item[customer.full_name == "Angus Frame"])
  kit that hasn't been out this year => show(item[not hire[out_date == "this year"]])
  regulars with 15 or more bookings => show(customer[count(hire) >= 15])
  how much did Una Devlin pay us in 2022 => show(hire[customer.full_name == "Una Devlin", out_date == 2022], sum(total_charge))
  were weddings worth more to us than corporate dos last year => whether(hire[out_date == "last year"], sum(total_charge, occasion == "wedding") > sum(total_charge, occasion == "corporate"))
  festival revenue growth 2023 to 2024 => show(hire[occasion == "festival"], growth(sum(total_charge), out_date == 2023, out_date == 2024))
  each event type as a share of takings => show(hire, part(sum(total_charge)), by(occasion))
  birthdays with 100 to 200 people => show(hire[occasion == "birthday", between(guests, 100, 200)])
  everything in lighting and what it rents for => show(item[type_name == "Lighting"], label, daily_rate)
  3 cheapest things to rent => show(bottom(item, daily_rate, 3))
  what do we make in an average month => show(hire, per(mean(sum(total_charge)), year_month(out_date)))
  top spender in each suburb => show(top(customer, sum(total_charge)), by(suburb))
  anyone from Glenelg => whether(customer[suburb == "Glenelg"])
  when was our first ever job => show(hire, min(out_date))
  jobs that billed above our average => show(hire[total_charge > mean(total_charge)])
  which day does most of our gear go out, by number of hires => show(top(weekday(out_date), count(hire)))
  hires kept longer than 5 days that came back damaged => show(hire[days(out_date, back_date) > 5, damaged])
  what did we charge on hire 17 => show(hire[hire.hire_id == 17], total_charge)
  who was our latest job for => show(top(hire, out_date), customer)
  customers and what they've spent, high to low => show(hire, sum(total_charge), by(customer), desc(sum(total_charge)))
  how many pieces of equipment do we have in total => show(item, sum(owned_qty))
  customers whose surname starts with D => show(customer[starts_with(customer.last_name, "D")])
  most hired item by quantity for each kind of event => show(top(item, sum(quantity)), by(occasion))
  smallest and largest bill in 2024 => show(hire[out_date == 2024], min(total_charge), max(total_charge))
  who works out of Adelaide => show(coordinator[depot == "Adelaide"])
  which lead source gave us the most wedding money since 2023 => show(top(heard_via[occasion == "wedding", out_date >= 2023], sum(total_charge)))
  customers who never booked a festival => show(customer[not hire[occasion == "festival"]])
  how many bouncy castles do we have => lacks("bouncy castles")
  what did repairs cost us last year => lacks("repairs")
  how many funerals did we do => lacks("funerals")
  how heavy is the dance floor => lacks("heavy")
  weddings in 2024 where it rained => lacks("rained")
  email addresses for Norwood customers => lacks("email addresses")
