tables:
  sold_orders:
    rows: 220
    order-id: id MK-
    purchase-date: 2022-03-01..2025-06-16
    ship-date: purchase-date + 0..12 ?
    listing-title: [Silver Hoop Earrings, Silver Moon Necklace, Leather Wallet, Leather Key Ring, Linen Apron, Ceramic Mug, Wool Scarf]
    marketplace: [Craftly, Bazaaro, Own website]
    buyer-name: [Jo Whitlock, Emre Kaya, Tilda Roos, Pam Ortega, Nils Hagen, Cora Bell, Yan Liu, Ruth Amadi]
    ship-state: [WA, OR, NY, OH, GA, AZ]
    quantity: 1..5
    gross: $9.00..260.00
    shipping-cost: $0.00..18.00
    seller-fees: $0.50..30.00
    net-payout: $5.00..220.00
    refunded: [Yes, No]
    return-reason: [wrong size, arrived broken, changed mind, "", "", ""]
headings:
  purchase-date: [sale date, ord-dt]
  ship-date: [date posted, shp-dt]
  listing-title: [product, itm]
  marketplace: [sales channel, mkt]
  buyer-name: [customer, byr]
  ship-state: [delivery state, st]
  quantity: [units, qty]
  gross: [order value, grs-amt]
  shipping-cost: [postage, shp]
  seller-fees: [commission, fee-amt]
  net-payout: [take-home, net]
questions: |
  how many orders have I had => show(sold_order, count(sold_order))
  how much did I sell in 2024, before fees => show(sold_order[purchase_date == 2024], sum(gross))
  what did I actually take home last month => show(sold_order[purchase_date == "last month"], sum(net_payout))
  how much has Craftly taken in commission => show(sold_order[marketplace == "Craftly"], sum(seller_fees))
  fees as a percentage of gross for each platform => show(sold_order, percent(sum(seller_fees), sum(gross)), by(marketplace))
  what have I spent on postage this year => show(sold_order[purchase_date == "this year"], sum(shipping_cost))
  how many mugs have I sold => show(sold_order[listing_title == "Ceramic Mug"], sum(quantity))
  how many orders were for scarves => show(sold_order[listing_title == "Wool Scarf"], count(sold_order))
  my bestseller by quantity => show(top(listing_title, sum(quantity)))
  which piece has earned me the most after fees => show(top(listing_title, sum(net_payout)))
  gross from listings starting with Silver => show(sold_order[starts_with(listing_title, "Silver")], sum(gross))
  units of anything leather => show(sold_order[contains(listing_title, "leather")], sum(quantity))
  what haven't I shipped yet => show(sold_order[missing(ship_date)])
  how quickly do I get things in the post => show(sold_order, mean(days(purchase_date, ship_date)))
  orders that took me over 10 days to send => show(sold_order[days(purchase_date, ship_date) > 10])
  how many packages shipped in December 2024 => show(sold_order[ship_date == "December 2024"], count(sold_order))
  when did MK-1066 go out => show(sold_order[order_id == "MK-1066"], ship_date)
  who bought MK-1150 and what was it => show(sold_order[order_id == "MK-1150"], buyer_name, listing_title)
  refund rate => show(sold_order, share(count(sold_order), refunded))
  which product is refunded most often => show(top(listing_title[refunded], count(sold_order)))
  why do people send things back? count each reason => show(sold_order, count(sold_order), by(return_reason))
  orders that arrived broken => show(sold_order[return_reason == "arrived broken"])
  refunds with no reason given => show(sold_order[refunded, missing(return_reason)])
  gross sales excluding refunds, by year => show(sold_order[not refunded], sum(gross), by(year(purchase_date)))
  most loyal buyer by number of orders => show(top(buyer_name, count(sold_order)))
  how much has Tilda Roos spent with me => show(sold_order[buyer_name == "Tilda Roos"], sum(gross))
  shoppers with 30 or more orders => show(buyer_name[count(sold_order) >= 30])
  orders going to Oregon or Washington => show(sold_order[ship_state in ["OR", "WA"]])
  which state is most expensive to ship to on average => show(top(ship_state, mean(shipping_cost)))
  number of Ohio customers => show(sold_order[ship_state == "OH"], count(buyer_name))
  how much of my gross comes through my own site, in percent => show(sold_order, share(sum(gross), marketplace == "Own website"))
  Is the average payout better on Bazaaro than Craftly? => whether(sold_order, mean(net_payout, marketplace == "Bazaaro") > mean(net_payout, marketplace == "Craftly"))
  wallets or aprons, which gets more orders => show(top(listing_title[listing_title in ["Leather Wallet", "Linen Apron"]], count(sold_order)))
  order growth 2023 vs 2024 in % => show(sold_order, growth(count(sold_order), purchase_date == 2023, purchase_date == 2024))
  what's my average monthly take-home => show(sold_order, per(mean(sum(net_payout)), year_month(purchase_date)))
  seasonality: orders by month of the year => show(sold_order, count(sold_order), by(month(purchase_date)))
  top item by units on each marketplace => show(top(listing_title, sum(quantity)), by(marketplace))
  7 highest value orders => show(top(sold_order, gross, 7))
  average order size in dollars => show(sold_order, mean(gross))
  orders where postage cost more than the fees => show(sold_order[shipping_cost > seller_fees])
  shipping plus fees in 2023 => show(sold_order[purchase_date == 2023], sum(shipping_cost + seller_fees))
  did Emre Kaya ever get a refund => whether(sold_order[buyer_name == "Emre Kaya", refunded])
  who bought the hoop earrings and also the moon necklace => show(buyer_name[listing_title == "Silver Hoop Earrings", also(listing_title == "Silver Moon Necklace")])
  buyers who've never ordered a key ring => show(buyer_name[not sold_order[listing_title == "Leather Key Ring"]])
  where do I sell => show(marketplace)
  my first ever order => show(bottom(sold_order, purchase_date))
  how many orders had more than one unit => show(sold_order[quantity > 1], count(sold_order))
  gross, fees and payout per channel for Q4 2024 => show(sold_order[purchase_date == "Q4 2024"], sum(gross), sum(seller_fees), sum(net_payout), by(marketplace))
  products with a refund rate above 50% => show(listing_title[share(count(sold_order), refunded) > 50])
  Not counting refunded ones, which 3 states gave me the most gross on Craftly since 2024? => show(top(ship_state[not refunded, marketplace == "Craftly", purchase_date >= 2024], sum(gross), 3))
  payouts under $10 => show(sold_order[net_payout < 10])
  what did Cora Bell buy most recently => show(top(sold_order[buyer_name == "Cora Bell"], purchase_date), listing_title)
  average price per unit for aprons => show(sold_order[listing_title == "Linen Apron"], sum(gross) / sum(quantity))
  tracking number for MK-1020 => lacks("tracking number")
  how many five star reviews do I have => lacks("five star reviews")
  sales tax collected in New York => lacks("sales tax")
  how many bracelets did I sell in 2024 => lacks("bracelets")
  mug orders to Arizona sent by express => lacks("by express")
  which listing gets the most views => lacks("views")
  everything Yan Liu ordered on Bazaaro => show(sold_order[buyer_name == "Yan Liu", marketplace == "Bazaaro"])
