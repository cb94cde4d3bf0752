tables:
  machines:
    mach: {each: [VM-A, VM-B, VM-C, VM-D, VM-E]}
    placement: {by: mach, keys: [VM-A, VM-B, VM-C, VM-D, VM-E], values: [Leisure Centre Foyer, Bus Interchange, Maternity Wing, Police Canteen, Ferry Terminal Lounge]}
    outdoor: [0, 1]
    monthlyrent: 30..180
  planogram:
    sku: {each: [cola_330, h2o_still, crsp_sv, choc_mlk, nrg_250, nuts_slt, gum_mnt]}
    product: {by: sku, keys: [cola_330, h2o_still, crsp_sv, choc_mlk, nrg_250, nuts_slt, gum_mnt], values: [Fizzo Cola 330ml, Tarn Still Water, Salt & Vinegar Crisps, Milk Chocolate Bar, Voltz Energy Can, Salted Peanuts, Spearmint Gum]}
    cat: {by: sku, keys: [cola_330, h2o_still, crsp_sv, choc_mlk, nrg_250, nuts_slt, gum_mnt], values: [Cold_Drinks, Cold_Drinks, Savoury_Snacks, Confectionery, Cold_Drinks, Savoury_Snacks, Confectionery]}
    sugar_g: 0..39
  telemetry:
    rows: 320
    seq: id
    ts: 2024-06-01..2025-06-17 time
    mach: -> machines
    sku: -> planogram
    vendprice: 0.80..3.20
    paymode: [coin, contactless, mobile_app]
    stock_left: 0..15
    cab_temp: 2.0..11.0
    jammed: [0, 1]
    refunded: [0, 1]
headings:
  placement: [location, site]
  monthlyrent: [site rent, rent_pm]
  product: [item name, descr]
  cat: [category, prod_grp]
  vendprice: [price, amt]
  paymode: [payment type, tender]
  stock_left: [remaining, qty_rem]
  cab_temp: [cabinet temperature, temp_c]
questions: |
  how many vends in all => show(telemetry, count(telemetry))
  best selling product => show(top(planogram, count(telemetry)))
  units sold per machine => show(telemetry, count(telemetry), by(machine))
  how many colas did we sell => show(telemetry[product == "Fizzo Cola 330ml"], count(telemetry))
  what has the bus interchange taken => show(telemetry[placement == "Bus Interchange"], sum(vendprice))
  which machine jams most => show(top(machine, count(telemetry[jammed])))
  highest price for water => show(telemetry[product == "Tarn Still Water"], max(vendprice))
  margin on crisps => lacks("margin")
  how many purchases used coins => show(telemetry[paymode == "coin"], count(telemetry))
  how many snacks of the savoury kind went last month => show(telemetry[cat == "Savoury_Snacks", ts == "last month"], count(telemetry))
  sweetest item by sugar => show(top(planogram, sugar_g))
  caffeine in the Voltz => lacks("caffeine")
  jammed but not refunded => show(telemetry[jammed, not refunded])
  sales count by category and payment type => show(telemetry, count(telemetry), by(cat), by(paymode))
  what hour do people buy energy drinks most => show(top(hour(ts)[product == "Voltz Energy Can"], count(telemetry)))
  where is VM-C => show(machine[mach == "VM-C"], placement)
  how much rent do we pay a month altogether => show(machine, sum(monthlyrent))
  how many coffees sold at the ferry terminal => lacks("coffees")
  how many times did a sale leave zero stock => show(telemetry[stock_left == 0], count(telemetry))
  warmest the cabinet got in the maternity wing => show(telemetry[placement == "Maternity Wing"], max(cab_temp))
  which machines are outside => show(machine[outdoor])
  money handed back in refunds => show(telemetry[refunded], sum(vendprice))
  monthly turnover => show(telemetry, sum(vendprice), by(year_month(ts)))
  when was VM-A last serviced => lacks("serviced")
  when did VM-A last sell anything => show(telemetry[mach == "VM-A"], max(ts))
  contactless chocolate at the police canteen on weekends => show(telemetry[paymode == "contactless", product == "Milk Chocolate Bar", placement == "Police Canteen", ts == "weekend"])
  what percentage pay by app => show(telemetry, share(count(telemetry), paymode == "mobile_app"))
  3 worst sellers and how many each sold => show(bottom(planogram, count(telemetry), 3), count(telemetry))
  average price of each product => show(telemetry, mean(vendprice), by(planogram))
  how many machines do we run => show(machine, count(machine))
  which items are near their expiry date => lacks("expiry date")
  drinks with under 10 g of sugar => show(planogram[cat == "Cold_Drinks", sugar_g < 10])
  top earning machine => show(top(machine, sum(vendprice)))
  packets of peanuts shifted year to date => show(telemetry[product == "Salted Peanuts", ts == "year to date"], count(telemetry))
  did the leisure centre have a jam last week => whether(telemetry[placement == "Leisure Centre Foyer", jammed, ts == "last week"])
  favourite category at each location => show(top(cat, count(telemetry)), by(placement))
  refund rate by payment method => show(telemetry, share(count(telemetry), refunded), by(paymode))
  how much change was given on coin sales => lacks("change was given")
  transactions over 3.00 => show(telemetry[vendprice > 3])
  cheapest site to rent => show(bottom(machine, monthlyrent))
  how many more crisps than gum => show(telemetry, excess(count(telemetry), product == "Salt & Vinegar Crisps", product == "Spearmint Gum"))
  drinks sold while the cabinet was above 8 degrees, count => show(telemetry[cat == "Cold_Drinks", cab_temp > 8], count(telemetry))
  average takings per day => show(telemetry, per(mean(sum(vendprice)), date(ts)))
  list the confectionery range => show(planogram[cat == "Confectionery"])
  who refills the ferry machine => lacks("refills")
  slowest day of the week => show(bottom(weekday(ts), count(telemetry)))
  revenue mix by category in % => show(telemetry, part(sum(vendprice)), by(cat))
  latest 10 sales with the product => show(top(telemetry, ts, 10), product)
  products that brought in more than 90 => show(planogram[sum(vendprice) > 90])
  how much sugar's in the cola => show(planogram[product == "Fizzo Cola 330ml"], sugar_g)
  outdoor machines' total sales value in December 2024 => show(telemetry[outdoor, ts == "December 2024"], sum(vendprice))
  water sold on days when it was sunny => lacks("sunny")
  how can people pay => show(paymode)
  what was sale 200 and what did it cost => show(telemetry[seq == 200], product, vendprice)
  avg fridge temp by machine => show(telemetry, mean(cab_temp), by(machine))
  how many different products has VM-E sold => show(telemetry[mach == "VM-E"], count(planogram))
  growth in units from Q3 2024 to Q1 2025 => show(telemetry, growth(count(telemetry), ts == "Q3 2024", ts == "Q1 2025"))
  number of things bought yesterday => show(telemetry[ts == "yesterday"], count(telemetry))
  gum sales with fewer than 3 left => show(telemetry[product == "Spearmint Gum", stock_left < 3])
  order the categories by units, most first => show(telemetry, count(telemetry), by(cat), desc(count(telemetry)))
