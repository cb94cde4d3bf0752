tables:
  nightmarket:
    rows: 60
    sold_at: 2024-01-05..2025-06-14 time
    pitch: [Canal Street, Old Depot, Lantern Square]
    filling: [pork_chive, ckn_ginger, veggie, prawn, beef_kimchi]
    cook: [steamed, pan_fried, soup]
    sz: [S, M, L]
    qty: 1..6
    unit_price: $5.00..14.00
    total_bill: $6.00..70.00
    tip: $0.00..8.00
    pay: [cash, card, app]
    togo: [Y, N]
    wait_min: 2..25 ?
    server: [Mei, Arlo, Bina, Cal]
headings:
  sold_at: [Timestamp, ts]
  pitch: [Location, site]
  filling: [Flavour, item_cd]
  cook: [Cooking Style, prep]
  sz: [Size, portion_sz]
  qty: [Portions, n]
  total_bill: [Amount, tot]
  tip: [Gratuity, grat]
  pay: [Payment Method, tender]
  togo: [Takeaway, is_togo]
  server: [Served By, staff]
questions: |
  how many bills are in this => show(nightmarket, count(nightmarket))
  best selling filling by portions => show(top(filling, sum(qty)))
  how much did we take last month => show(nightmarket[sold_at == "last month"], sum(total_bill))
  biggest single bill => show(nightmarket, max(total_bill))
  who pulls in the most tips => show(top(server, sum(tip)))
  how many portions of chicken went out => show(nightmarket[filling == "ckn_ginger"], sum(qty))
  how many times did someone pay cash => show(nightmarket[pay == "cash"], count(nightmarket))
  profit on the prawn ones => lacks("profit")
  how long do people queue at the Depot, on average => show(nightmarket[pitch == "Old Depot"], mean(wait_min))
  large fried pork takeaways => show(nightmarket[sz == "L", cook == "pan_fried", filling == "pork_chive", togo])
  orders by size and filling => show(nightmarket, count(nightmarket), by(sz), by(filling))
  busiest hour => show(top(hour(sold_at), count(nightmarket)))
  takings per spot => show(nightmarket, sum(total_bill), by(pitch))
  which customer spends the most => lacks("customer")
  what percent eat in => show(nightmarket, share(count(nightmarket), not togo))
  typical price of a small => show(nightmarket[sz == "S"], mean(unit_price))
  monthly revenue 2025 => show(nightmarket[sold_at == 2025], sum(total_bill), by(year_month(sold_at)))
  how many left no tip => show(nightmarket[tip == 0], count(nightmarket))
  vegetarian sales in dollars => show(nightmarket[filling == "veggie"], sum(total_bill))
  how many lamb orders => lacks("lamb")
  did Bina ever work Lantern Square => whether(nightmarket[server == "Bina", pitch == "Lantern Square"])
  the 5 largest tickets => show(top(nightmarket, total_bill, 5))
  how do most people pay => show(top(pay, count(nightmarket)))
  longest anyone waited => show(nightmarket, max(wait_min))
  who's quickest at getting food out on average => show(bottom(server, mean(wait_min)))
  Arlo's tips in 2024 => show(nightmarket[server == "Arlo", sold_at == 2024], sum(tip))
  Arlo's wages in 2024 => lacks("wages")
  which weekday brings in most money => show(top(weekday(sold_at), sum(total_bill)))
  what flavours do we do => show(filling)
  weekend card payments over $40 => show(nightmarket[sold_at == "weekend", pay == "card", total_bill > 40])
  avg spend, takeaway or not => show(nightmarket, mean(total_bill), by(togo))
  when did we last sell a beef => show(nightmarket[filling == "beef_kimchi"], max(sold_at))
  most ordered filling at each pitch, by number of orders => show(top(filling, count(nightmarket)), by(pitch))
  takings on rainy nights => lacks("rainy")
  do card payers tip more than cash payers on average => whether(nightmarket, mean(tip, pay == "card") > mean(tip, pay == "cash"))
  how many people work the stall => show(nightmarket, count(server))
  transactions where nobody logged the wait => show(nightmarket[missing(wait_min)])
  total including tips => show(nightmarket, sum(total_bill + tip))
  each filling's cut of the takings => show(nightmarket, part(sum(total_bill)), by(filling))
  how many were refunded => lacks("refunded")
  number of receipts with 4 or more portions => show(nightmarket[qty >= 4], count(nightmarket))
  staff by sales value, best first => show(nightmarket, sum(total_bill), by(server), desc(sum(total_bill)))
  how many more steamed orders than fried => show(nightmarket, excess(count(nightmarket), cook == "steamed", cook == "pan_fried"))
  most generous tip Cal has had => show(nightmarket[server == "Cal"], max(tip))
  Canal Street takings in Q1 2025 => show(nightmarket[pitch == "Canal Street", sold_at == "Q1 2025"], sum(total_bill))
  which dipping sauce is most popular => lacks("dipping sauce")
  quietest site => show(bottom(pitch, count(nightmarket)))
  our latest sale => show(top(nightmarket, sold_at))
  medium soup orders Mei rang up => show(nightmarket[sz == "M", cook == "soup", server == "Mei"])
  fillings that made over $400 => show(filling[sum(total_bill) > 400])
  average portions per order => show(nightmarket, mean(qty))
  cheapest we've charged per portion for a large => show(nightmarket[sz == "L"], min(unit_price))
  average bill for a party of 4 => lacks("party of 4")
  any app payments this year => whether(nightmarket[pay == "app", sold_at == "this year"])
  how many waited more than 15 minutes => show(nightmarket[wait_min > 15], count(nightmarket))
  what do we take in an average month => show(nightmarket, per(mean(sum(total_bill)), year_month(sold_at)))
  who has served prawn at the Depot => show(server[filling == "prawn", pitch == "Old Depot"])
  median check => show(nightmarket, median(total_bill))
  payment types with the counts => show(nightmarket, count(nightmarket), by(pay))
  portions shifted per cooking style => show(nightmarket, sum(qty), by(cook))
