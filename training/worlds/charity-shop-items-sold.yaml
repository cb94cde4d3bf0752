tables:
  turnover:
    rows: 280
    tag: id T
    donated_dt: 2023-01-01..2025-03-15
    sold_dt: donated_dt + 1..90
    dept: [Womenswear, Menswear, Books_Media, Bric_a_Brac, Toys_Games, Small_Electrical_Items]
    cond: [new_with_tags, good, fair, worn]
    shop: [Castle Street, Pier Parade, Union Road, Greenhithe]
    ticketprice: 1.00..60.00
    saleprice: 0.50..55.00
    n_markdowns: 0..3
    giftaid: [Y, N]
    windowdisplay: [1, 0]
    pay: [cash, card]
    served_by: [Maureen, Idris, Pat, Xiu, Gordon]
headings:
  dept: [department, category]
  cond: [condition, grade]
  shop: [branch, store]
  ticketprice: [original price, list_px]
  saleprice: [sold for, amt]
  n_markdowns: [times reduced, mkdn]
  pay: [payment method, tender]
  served_by: [volunteer, till_op]
questions: |
  how many items have we sold => show(turnover, count(turnover))
  what's our total turnover => show(turnover, sum(saleprice))
  how many books did we shift => show(turnover[dept == "Books_Media"], count(turnover))
  best selling department => show(top(dept, count(turnover)))
  which branch raises the most => show(top(shop, sum(saleprice)))
  most we ever got for a toy => show(turnover[dept == "Toys_Games"], max(saleprice))
  which piece fetched the most => show(top(turnover, saleprice))
  who donated T1040 => lacks("who donated")
  when was T1040 handed in => show(turnover[tag == "T1040"], donated_dt)
  how long does stuff sit before selling => show(turnover, mean(days(donated_dt, sold_dt)))
  gift aided new womenswear from the window at Pier Parade => show(turnover[giftaid, cond == "new_with_tags", dept == "Womenswear", windowdisplay, shop == "Pier Parade"])
  units by shop and department => show(turnover, count(turnover), by(shop), by(dept))
  how much furniture did we sell => lacks("furniture")
  things that went for less than the ticket => show(turnover[saleprice < ticketprice])
  how many were never reduced => show(turnover[n_markdowns == 0], count(turnover))
  takings last month => show(turnover[sold_dt == "last month"], sum(saleprice))
  average asking price for menswear => show(turnover[dept == "Menswear"], mean(ticketprice))
  what sizes of menswear sell best => lacks("sizes")
  what percent of sales carry gift aid => show(turnover, share(count(turnover), giftaid))
  how many sales did Maureen put through => show(turnover[served_by == "Maureen"], count(turnover))
  cash vs card totals => show(turnover, sum(saleprice), by(pay))
  do window pieces fetch more on average than the rest => whether(turnover, mean(saleprice, windowdisplay) > mean(saleprice, not windowdisplay))
  profit after rent at Castle Street => lacks("profit after rent")
  electricals sold in 2024, count => show(turnover[dept == "Small_Electrical_Items", sold_dt == 2024], count(turnover))
  top 2 volunteers by money taken, first names are fine => show(top(served_by, sum(saleprice), 2))
  bargains under 2 pounds => show(turnover[saleprice < 2])
  monthly income at Union Road => show(turnover[shop == "Union Road"], sum(saleprice), by(year_month(sold_dt)))
  how many donations are still unsold => lacks("still unsold")
  what condition is most of it in => show(top(cond, count(turnover)))
  which item took longest to go => show(top(turnover, days(donated_dt, sold_dt)))
  where are our shops => show(shop)
  worn bric a brac marked down at least 2 times => show(turnover[cond == "worn", dept == "Bric_a_Brac", n_markdowns >= 2])
  best brands in womenswear => lacks("brands")
  original and final price of T1111 => show(turnover[tag == "T1111"], ticketprice, saleprice)
  goods donated in January 2024, how many => show(turnover[donated_dt == "January 2024"], count(turnover))
  each department's slice of income => show(turnover, part(sum(saleprice)), by(dept))
  did Idris sell anything over 50 => whether(turnover[served_by == "Idris", saleprice > 50])
  which weekday is best for takings => show(top(weekday(sold_dt), sum(saleprice)))
  how many toys were returned => lacks("returned")
  average price achieved by condition => show(turnover, mean(saleprice), by(cond))
  dearest sale in each shop => show(top(turnover, saleprice), by(shop))
  Greenhithe growth in takings from 2023 to 2024 => show(turnover[shop == "Greenhithe"], growth(sum(saleprice), sold_dt == 2023, sold_dt == 2024))
  articles that sold within 7 days of coming in => show(turnover[days(donated_dt, sold_dt) <= 7])
  how many helpers work the tills => show(turnover, count(served_by))
  Gordon's shifts last week => lacks("shifts")
  fastest moving category on average => show(bottom(dept, mean(days(donated_dt, sold_dt))))
  clothes, men's and women's, total raised => show(turnover[dept in ["Menswear", "Womenswear"]], sum(saleprice))
  biggest drop from ticket to sale price => show(turnover, max(ticketprice - saleprice))
  year to date gift aid sales value => show(turnover[sold_dt == "year to date", giftaid], sum(saleprice))
  departments with fewer than 45 sales => show(dept[count(turnover) < 45])
  Xiu's card sales, latest first => show(turnover[served_by == "Xiu", pay == "card"], desc(sold_dt))
  lowest tag price on a book => show(turnover[dept == "Books_Media"], min(ticketprice))
  how many more paid by card than cash => show(turnover, excess(count(turnover), pay == "card", pay == "cash"))
  average monthly takings => show(turnover, per(mean(sum(saleprice)), year_month(sold_dt)))
  which author sells best => lacks("author")
  who served when T1200 sold => show(turnover[tag == "T1200"], served_by)
  fair condition, no gift aid, ticketed between 10 and 20 => show(turnover[cond == "fair", not giftaid, between(ticketprice, 10, 20)])
  median selling price => show(turnover, median(saleprice))
  number of purchases Pat rang up at weekends => show(turnover[served_by == "Pat", sold_dt == "weekend"], count(turnover))
  rank the shops by pieces sold, with the counts => show(turnover, count(turnover), by(shop), desc(count(turnover)))
