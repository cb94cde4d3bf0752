tables:
  customers:
    rows: 300
    cust_id: id
    sex: [F, M]
    age: 19..78 ?
    hh_size: 1..6
    plan: [Classic, Veggie, Family, Low Carb]
    src: [podcast, flyer, friend, search, ""]
    signup: 2021-01-01..2025-05-30
    n_boxes: 1..140
    n_skips: 0..30
    tot_spend: 30.00..7000.00
    nps: 0..10 ?
    promo: [1, 0]
    autopay: [1, 0]
    cancelled: [0, 1]
headings:
  sex: [gender, gndr]
  age: [age_years, ag]
  hh_size: [household, hhs]
  plan: [menu, pln]
  src: [acquisition channel, acq]
  signup: [joined, start_dt]
  n_boxes: [deliveries, nbx]
  n_skips: [weeks skipped, skp]
  tot_spend: [lifetime value, ltv]
  nps: [satisfaction, sat]
  promo: [used_coupon, cpn]
  autopay: [direct debit, auto_pmt]
  cancelled: [churn, left]
questions: |
  how many people are in here => show(customer, count(customer))
  how many of them are women => show(customer[sex == "F"], count(customer))
  how many folks quit => show(customer[cancelled], count(customer))
  how many haven't cancelled => show(customer[not cancelled], count(customer))
  how old are our subscribers on average => show(customer, mean(age))
  what's the most anyone has paid us => show(customer, max(tot_spend))
  how much money have we taken altogether => show(customer, sum(tot_spend))
  which menus can people pick from => show(plan)
  what's the most popular meal plan => show(top(plan, count(customer)))
  how did people hear about us, with numbers => show(customer, count(customer), by(src))
  how many found us through a podcast => show(customer[src == "podcast"], count(customer))
  number of people who live alone => show(customer[hh_size == 1], count(customer))
  how many joined in 2024 => show(customer[signup == 2024], count(customer))
  who has had the most deliveries => show(top(customer, n_boxes))
  our 10 biggest spenders => show(top(customer, tot_spend, 10))
  how happy are people on average => show(customer, mean(nps))
  how many didn't give their age => show(customer[missing(age)], count(customer))
  how many boxes have we sent out in all => show(customer, sum(n_boxes))
  how big is the average household => show(customer, mean(hh_size))
  how many used a coupon => show(customer[promo], count(customer))
  men vs women headcount => show(customer[sex in ["M", "F"]], count(customer), by(sex))
  show me the people over 70 => show(customer[age > 70])
  when did the very first person join => show(customer, min(signup))
  what percent left us => show(customer, share(count(customer), cancelled))
  what percentage of the men dropped out => show(customer[sex == "M"], share(count(customer), cancelled))
  which plan loses the highest percentage of its people => show(top(plan, share(count(customer), cancelled)))
  do women spend more than men on average => whether(customer, mean(tot_spend, sex == "F") > mean(tot_spend, sex == "M"))
  how often did the quitters skip, on average => show(customer[cancelled], mean(n_skips))
  how many vegetarians pay automatically => show(customer[plan == "Veggie", autopay], count(customer))
  average age of the low carb crowd => show(customer[plan == "Low Carb"], mean(age))
  which way of finding us brought in the most money => show(top(src, sum(tot_spend)))
  new signups each year => show(customer, count(customer), by(year(signup)))
  of those who came through a friend, what share are women => show(customer[src == "friend"], share(count(customer), sex == "F"))
  how many under 30s never skipped a week => show(customer[age < 30, n_skips == 0], count(customer))
  on which plan are people happiest => show(top(plan, mean(nps)))
  avg spend, promo vs no promo => show(customer, mean(tot_spend), by(promo))
  five oldest women please => show(top(customer[sex == "F"], age, 5))
  how many homes with 4 or more people take the family plan => show(customer[hh_size >= 4, plan == "Family"], count(customer))
  did anybody order over 130 boxes => whether(customer[n_boxes > 130])
  median spend for guys => show(customer[sex == "M"], median(tot_spend))
  what proportion aren't on direct debit => show(customer, share(count(customer), not autopay))
  who orders more boxes on average, men or women => show(top(sex[sex in ["M", "F"]], mean(n_boxes)))
  churn by plan => show(customer, share(count(customer), cancelled), by(plan))
  how many people aged 40 to 60 are still with us => show(customer[between(age, 40, 60), not cancelled], count(customer))
  how many more women than men have we got => show(customer, excess(count(customer), sex == "F", sex == "M"))
  what percent left, with a coupon and without => show(customer, share(count(customer), cancelled), by(promo))
  among women over 50 who left, which plan was most common => show(top(plan[sex == "F", age > 50, cancelled], count(customer)))
  how many spent more than the average person but cancelled anyway => show(customer[tot_spend > mean(tot_spend), cancelled], count(customer))
  what slice of the money comes from each plan => show(customer, part(sum(tot_spend)), by(plan))
  for people who joined since 2023, rank the plans by average satisfaction => show(customer[signup >= 2023], mean(nps), by(plan), desc(mean(nps)))
  top spender on every plan => show(top(customer, tot_spend), by(plan))
  how much older are the leavers than the stayers on average => show(customer, excess(mean(age), cancelled, not cancelled))
  how many flyer or search people skipped more than 10 times => show(customer[src in ["flyer", "search"], n_skips > 10], count(customer))
  which year did the fewest people join => show(bottom(year(signup), count(customer)))
  how many people have a nut allergy => lacks("nut allergy")
  what do our customers earn on average => lacks("earn")
  how many married women cancelled => lacks("married")
  which city has the most subscribers => lacks("city")
  how many came from instagram => lacks("instagram")
  what's the most common reason for leaving => lacks("reason")
