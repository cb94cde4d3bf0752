tables:
  menu:
    plu: {each: [lox_cc, blt_std, egg_chz, hmms_veg, ckn_pesto, flat_wht, oj_fresh, choc_babka]}
    descr: {by: plu, keys: [lox_cc, blt_std, egg_chz, hmms_veg, ckn_pesto, flat_wht, oj_fresh, choc_babka], values: [Lox and Cream Cheese, Classic BLT, Egg and Cheddar Melt, Hummus Garden Stack, Chicken Pesto Toastie, Flat White Coffee, Fresh Orange Juice, Chocolate Babka Slice]}
    menu_grp: {by: plu, keys: [lox_cc, blt_std, egg_chz, hmms_veg, ckn_pesto, flat_wht, oj_fresh, choc_babka], values: [cold_bagel, cold_bagel, hot_bagel, cold_bagel, hot_bagel, drinks, drinks, sweet]}
    kcal: 90..750
  takings:
    rows: 300
    line_no: id
    receipt_no: 5000..5120
    rung_at: 2024-01-01..2025-06-17 time
    plu: -> menu
    sz: [S, M, L]
    line_total: 2.50..14.00
    disc_amt: 0.00..2.00
    tip_amt: 0.00..3.00 ?
    tender: [CASH, CARD_DEBIT, CARD_CREDIT, GIFT_VCHR]
    svc_mode: [Eat_In, Take_Away]
    cashier: [Odile, Bram, Keiko, Tunde]
    voided: [0, 1]
headings:
  descr: [product name, item_desc]
  menu_grp: [category, grp]
  kcal: [calories, energy_kcal]
  sz: [size, portion]
  line_total: [price paid, amt]
  disc_amt: [discount, dsc]
  tip_amt: [gratuity, tip]
  tender: [payment method, paytype]
  cashier: [server, op_name]
questions: |
  how many items did we sell altogether => show(taking, count(taking))
  how many separate receipts are in here => show(taking, count(receipt_no))
  what's our best seller => show(top(menu, count(taking)))
  units sold by size => show(taking, count(taking), by(sz))
  how many babkas went last month => show(taking[descr == "Chocolate Babka Slice", rung_at == "last month"], count(taking))
  revenue year to date => show(taking[rung_at == "year to date"], sum(line_total))
  biggest tip anyone left => show(taking, max(tip_amt))
  who pulls in the most tips => show(top(cashier, sum(tip_amt)))
  what time of day are we busiest => show(top(hour(rung_at), count(taking)))
  large flat whites to take away, how many => show(taking[sz == "L", descr == "Flat White Coffee", svc_mode == "Take_Away"], count(taking))
  what do we charge for a small BLT on average => show(taking[sz == "S", descr == "Classic BLT"], mean(line_total))
  how many times did Bram void something => show(taking[cashier == "Bram", voided], count(taking))
  how much profit did we make on drinks => lacks("profit")
  eat in and takeaway counts for each server => show(taking, count(taking), by(svc_mode), by(cashier))
  5 slowest selling products, with the counts => show(bottom(menu, count(taking), 5), count(taking))
  how fattening is the lox one => show(menu[descr == "Lox and Cream Cheese"], kcal)
  which thing on the menu has the fewest calories => show(bottom(menu, kcal))
  how much came in as cash => show(taking[tender == "CASH"], sum(line_total))
  what ways do people pay => show(tender)
  money given away in discounts in 2024 => show(taking[rung_at == 2024], sum(disc_amt))
  sales by month please => show(taking, sum(line_total), by(year_month(rung_at)))
  how many soups did we sell => lacks("soups")
  average spend per receipt => show(taking, per(mean(sum(line_total)), receipt_no))
  what percent of purchases are paid by gift voucher => show(taking, share(count(taking), tender == "GIFT_VCHR"))
  what was on receipt 5042 => show(taking[receipt_no == 5042], descr)
  who are our top customers => lacks("customers")
  hot bagels sold at the weekend => show(taking[menu_grp == "hot_bagel", rung_at == "weekend"], count(taking))
  most we ever got for an orange juice => show(taking[descr == "Fresh Orange Juice"], max(line_total))
  which day of the week brings in the most money => show(top(weekday(rung_at), sum(line_total)))
  list the voided lines from March 2025 => show(taking[voided, rung_at == "March 2025"])
  Keiko's total sales, leave out voids => show(taking[cashier == "Keiko", not voided], sum(line_total))
  average tip, ignore blanks => show(taking, mean(tip_amt))
  do people who eat in tip more on average than take away => whether(taking, mean(tip_amt, svc_mode == "Eat_In") > mean(tip_amt, svc_mode == "Take_Away"))
  how much VAT did we collect in Q1 2025 => lacks("VAT")
  each category's share of the money => show(taking, part(sum(line_total)), by(menu_grp))
  most popular size for each category => show(top(sz, count(taking)), by(menu_grp))
  who works the till => show(cashier)
  how many different products are on the menu => show(menu, count(menu))
  anything under 300 calories on the menu? names please => show(menu[kcal < 300])
  top 3 products by revenue => show(top(menu, sum(line_total), 3))
  when did we last sell a hummus stack => show(taking[descr == "Hummus Garden Stack"], max(rung_at))
  how much protein is in the chicken pesto => lacks("protein")
  medium drinks on debit rung up by Odile => show(taking[sz == "M", menu_grp == "drinks", tender == "CARD_DEBIT", cashier == "Odile"])
  void rate per cashier => show(taking, share(count(taking), voided), by(cashier))
  how many more larges than smalls did we shift => show(taking, excess(count(taking), sz == "L", sz == "S"))
  best day ever for sales => show(top(date(rung_at), sum(line_total)))
  how many bills did Tunde ring up, counting each receipt once => show(taking[cashier == "Tunde"], count(receipt_no))
  sales of over 12 dollars => show(taking[line_total > 12])
  did anybody tip more than 2.50 on a cash sale => whether(taking[tip_amt > 2.5, tender == "CASH"])
  how many hours did Keiko work last week => lacks("hours did Keiko work")
  rank staff by how much they took => show(taking, sum(line_total), by(cashier), desc(sum(line_total)))
  number of sales with no tip recorded => show(taking[missing(tip_amt)], count(taking))
  percent change in sales from Q1 2024 to Q1 2025 => show(taking, growth(sum(line_total), rung_at == "Q1 2024", rung_at == "Q1 2025"))
  how many egg melts were paid by cheque => lacks("cheque")
  typical daily revenue => show(taking, per(mean(sum(line_total)), date(rung_at)))
  products that sold more than 40 times => show(menu[count(taking) > 40])
  card sales, debit and credit together, total value => show(taking[tender in ["CARD_DEBIT", "CARD_CREDIT"]], sum(line_total))
  how many portions of each product went out => show(taking, count(taking), by(menu))
  which branch sells most bagels => lacks("branch")
  who sold the most sweet stuff => show(top(cashier[menu_grp == "sweet"], count(taking)))
