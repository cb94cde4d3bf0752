tables:
  takings:
    rows: 180
    tab_no: id
    dt: 2024-01-01..2025-06-15
    sitting: [lunch, early_eve, late_night]
    covers: 1..10
    broth: [spicy_sichuan, mushrm, tomato, ckn_herbal]
    seating: [booth, counter, patio]
    payer_sex: [M, F]
    food_bill: 18.00..260.00
    drinks_bill: 0.00..120.00
    gratuity: 0.00..50.00
    n_plates: 2..30
    wait_mins: 0..55
    stay_mins: 35..170
    tender: [cash, card, mobile_pay]
    reserved: [Y, N]
    birthday: [1, 0]
headings:
  dt: [date, biz_day]
  sitting: [service, daypart]
  covers: [party size, pax]
  broth: [soup base, base]
  seating: [section, zone]
  gratuity: [tip, grat]
  n_plates: [dishes ordered, plt_qty]
  stay_mins: [time at table, dwell]
  tender: [payment, pay_typ]
questions: |
  how many bills are there => show(taking, count(taking))
  how many tables did we serve last month => show(taking[dt == "last month"], count(taking))
  total covers in 2024 => show(taking[dt == 2024], sum(covers))
  average tip => show(taking, mean(gratuity))
  biggest tip from a party of 2 => show(taking[covers == 2], max(gratuity))
  which table tipped the most => show(top(taking, gratuity))
  best selling soup => show(top(broth, count(taking)))
  how many times was the chicken broth ordered => show(taking[broth == "ckn_herbal"], count(taking))
  mushroom pots sold at lunch, how many => show(taking[broth == "mushrm", sitting == "lunch"], count(taking))
  food sales by day of week => show(taking, sum(food_bill), by(weekday(dt)))
  how long do groups linger on average => show(taking, mean(stay_mins))
  longest anyone waited to be seated => show(taking, max(wait_mins))
  how many walk-ins, ie no reservation => show(taking[not reserved], count(taking))
  parties of 6 or more on the patio paying cash => show(taking[covers >= 6, seating == "patio", tender == "cash"])
  do men tip better than women on average => whether(taking, mean(gratuity, payer_sex == "M") > mean(gratuity, payer_sex == "F"))
  male and female payers at each sitting => show(taking, count(taking), by(payer_sex), by(sitting))
  average food spend per head => show(taking, mean(food_bill / covers))
  checks where drinks came to more than the food => show(taking[drinks_bill > food_bill])
  what % pay by card => show(taking, share(count(taking), tender == "card"))
  how many birthday meals => show(taking[birthday], count(taking))
  what did tab 112 spend on drinks => show(taking[tab_no == 112], drinks_bill)
  how many people were on tab 7 => show(taking[tab_no == 7], covers)
  plates sold per month => show(taking, sum(n_plates), by(year_month(dt)))
  which section brings in most tips => show(top(seating, sum(gratuity)))
  late night drinks revenue => show(taking[sitting == "late_night"], sum(drinks_bill))
  best day ever for food takings => show(top(date(dt), sum(food_bill)))
  top 5 food bills => show(top(taking, food_bill, 5))
  did anyone with a booking wait over 45 mins => whether(taking[reserved, wait_mins > 45])
  how many solo diners => show(taking[covers == 1], count(taking))
  what soup bases do we do => show(broth)
  avg tip by party size => show(taking, mean(gratuity), by(covers))
  weekend spicy orders in a booth => show(taking[dt == "weekend", broth == "spicy_sichuan", seating == "booth"])
  food plus drinks year to date => show(taking[dt == "year to date"], sum(food_bill + drinks_bill))
  median wait, booked versus not => show(taking, median(wait_mins), by(reserved))
  tips as a percent of food sales => show(taking, percent(sum(gratuity), sum(food_bill)))
  most dishes ordered in a single meal => show(taking, max(n_plates))
  who ate the most plates, tab number is fine => show(top(taking, n_plates))
  favourite broth for each sitting => show(top(broth, count(taking)), by(sitting))
  how many bills had a tip under 5 => show(taking[gratuity < 5], count(taking))
  smallest food bill at the counter => show(taking[seating == "counter"], min(food_bill))
  payment methods with the counts => show(taking, count(taking), by(tender))
  quietest weekday by covers => show(bottom(weekday(dt), sum(covers)))
  average group size early evening => show(taking[sitting == "early_eve"], mean(covers))
  tomato tabs from March 2025 with their food bill => show(taking[broth == "tomato", dt == "March 2025"], label, food_bill)
  how many sat for more than 2 hours => show(taking[stay_mins > "2 hours"], count(taking))
  how much more do birthday parties spend on drinks than others, on average => show(taking, excess(mean(drinks_bill), birthday, not birthday))
  each sitting's share of food revenue => show(taking, part(sum(food_bill)), by(sitting))
  woman paying, lunch, mobile, party of 4 => show(taking[payer_sex == "F", sitting == "lunch", tender == "mobile_pay", covers == 4])
  average monthly tips in 2024 => show(taking[dt == 2024], per(mean(sum(gratuity)), year_month(dt)))
  receipts with food between $50 and $100, count => show(taking[between(food_bill, 50, 100)], count(taking))
  rank broths by average food bill => show(taking, mean(food_bill), by(broth), desc(mean(food_bill)))
  when was the last birthday dinner => show(taking[birthday], max(dt))
  which waiter gets the best tips => lacks("waiter")
  dessert sales last month => lacks("dessert")
  how many seafood broths did we sell => lacks("seafood")
  profit on drinks => lacks("profit")
  average breakfast bill => lacks("breakfast")
  who is our most frequent customer => lacks("customer")
  how many parties had children => lacks("children")
  tax collected in 2024 => lacks("tax")
