tables:
  wait.tm:
    rownames: id
    lane: [self, express, regular]
    day: [Mon, Tue, Fri, Sat, Sun]
    tod: [morn, aft, eve]
    sex: [F, M]
    pay: [cash, card, mobile]
    items: 1..70
    ahead: 0..8
    wait: 0..600
    serv: 20..400
    spend: 2.00..220.00
    bags: 0..7
    coup: [1, 0]
    sat: 1..5 ?
headings:
  lane: [till, chk]
  pay: [payment, tender]
  items: [basket, n.item]
  ahead: [queue.len, q.len]
  serv: [service, svc.s]
  spend: [total, amt]
  coup: [coupon, cpn]
  sat: [satisfaction, satis]
questions: |
  how many shoppers were timed => show(wait_tm, count(wait_tm))
  how long do people queue on average => show(wait_tm, mean(wait))
  which lane has the shortest average wait => show(bottom(lane, mean(wait)))
  longest anyone stood in line => show(wait_tm, max(wait))
  how many used the self checkout => show(wait_tm[lane == "self"], count(wait_tm))
  average bill => show(wait_tm, mean(spend))
  how many customers paid cash => show(wait_tm[pay == "cash"], count(wait_tm))
  busiest day => show(top(day, count(wait_tm)))
  how many things do people buy on average => show(wait_tm, mean(items))
  total spent on Saturday => show(wait_tm[day == "Sat"], sum(spend))
  do women spend more than men on average => whether(wait_tm, mean(spend, sex == "F") > mean(spend, sex == "M"))
  what percent used a voucher => show(wait_tm, share(count(wait_tm), coup))
  average wait by time of day => show(wait_tm, mean(wait), by(tod))
  who had the fullest trolley => show(top(wait_tm, items))
  how many had nobody in front of them => show(wait_tm[ahead == 0], count(wait_tm))
  how happy were the evening shoppers on average => show(wait_tm[tod == "eve"], mean(sat))
  express lane customers with more than 10 items => show(wait_tm[lane == "express", items > 10])
  how long does it take to be served, on average, at a regular till => show(wait_tm[lane == "regular"], mean(serv))
  how do people pay, with the counts => show(wait_tm, count(wait_tm), by(pay))
  men and women per lane => show(wait_tm, count(wait_tm), by(sex), by(lane))
  how many bags went out in total => show(wait_tm, sum(bags))
  5 biggest spenders => show(top(wait_tm, spend, 5))
  median queueing time on Sunday mornings => show(wait_tm[day == "Sun", tod == "morn"], median(wait))
  how many didn't give a satisfaction score => show(wait_tm[missing(sat)], count(wait_tm))
  did anybody spend over 200 => whether(wait_tm[spend > 200])
  how many transactions in the afternoon => show(wait_tm[tod == "aft"], count(wait_tm))
  average total time, waiting plus service => show(wait_tm, mean(wait + serv))
  most common way to pay => show(top(pay, count(wait_tm)))
  women paying by card on friday with a coupon => show(wait_tm[sex == "F", pay == "card", day == "Fri", coup])
  which day took the most money => show(top(day, sum(spend)))
  how many waited longer than their service took => show(wait_tm[wait > serv], count(wait_tm))
  smallest purchase amount => show(wait_tm, min(spend))
  how long did customer 77 wait => show(wait_tm[rownames == 77], wait)
  average wait for each queue length => show(wait_tm, mean(wait), by(ahead))
  which checkout type gets the best average rating => show(top(lane, mean(sat)))
  how many items were sold altogether => show(wait_tm, sum(items))
  what share of men use self service => show(wait_tm[sex == "M"], share(count(wait_tm), lane == "self"))
  visits with a wait over 300 seconds => show(wait_tm[wait > 300])
  which days were observed => show(day)
  average spend with and without coupons => show(wait_tm, mean(spend), by(coup))
  how many people rated it 1 => show(wait_tm[sat == 1], count(wait_tm))
  how many bills were between 20 and 50 => show(wait_tm[between(spend, 20, 50)], count(wait_tm))
  days sorted by average wait, worst first => show(wait_tm, mean(wait), by(day), desc(mean(wait)))
  lane and day of the longest wait => show(top(wait_tm, wait), lane, day)
  percentage of takings by payment method => show(wait_tm, part(sum(spend)), by(pay))
  number of people paying by phone on Mondays => show(wait_tm[pay == "mobile", day == "Mon"], count(wait_tm))
  how much longer is the average wait at regular than express => show(wait_tm, excess(mean(wait), lane == "regular", lane == "express"))
  quietest part of the day => show(bottom(tod, count(wait_tm)))
  shoppers who took no bags => show(wait_tm[bags == 0])
  most people ever ahead in the line => show(wait_tm, max(ahead))
  who was served quickest => show(bottom(wait_tm, serv))
  tuesday avg basket size and spend => show(wait_tm[day == "Tue"], mean(items), mean(spend))
  which cashier is fastest => lacks("cashier")
  average age of self checkout users => lacks("age")
  how many paid by cheque => lacks("cheque")
  how many bought alcohol => lacks("alcohol")
  total profit on Saturday => lacks("profit")
  average wait at each branch => lacks("branch")
  how much did the coupons save people => lacks("save")
  evening shoppers with a loyalty membership => lacks("loyalty membership")
