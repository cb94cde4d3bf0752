tables:
  corridor:
    rows: 260
    mtcn: id MT
    sent_on: 2023-01-01..2025-06-16
    paid_on: sent_on + 0..6 ?
    sendername: [Amara Diallo, Jomar Reyes, Sunita Karki, Luis Arriaga, Femi Oduya, Thuy Lam, Bilal Raza]
    destcountry: [Philippines, Nigeria, Nepal, Mexico, Vietnam, Pakistan]
    sendamt: 20.00..3000.00
    xferfee: 0.00..35.00
    fx_gain: -25.00..40.00
    agentcomm: 0.50..9.00
    payout: [CASH_PICKUP, BANK_DEP, MOB_WALLET]
    purpose: [Family_Support, School_Fees, Medical_Bills, Gift, Business_Payments]
    branch: [High St, Dockside, Eastgate Mall]
    stat: [COMPLETED, CANCELLED, ON_HOLD, REFUNDED]
    aml_flag: [0, 1]
    firsttime: [yes, no]
headings:
  sendername: [customer, remitter]
  destcountry: [receiving country, to_ctry]
  sendamt: [amount sent, principal]
  xferfee: [fee, chg]
  fx_gain: [exchange gain or loss, fx_pnl]
  agentcomm: [commission, comm_amt]
  payout: [delivery method, pay_mode]
  purpose: [reason, purp]
  stat: [status, state]
questions: |
  how many transfers have we handled => show(corridor, count(corridor))
  how much has gone to Nepal => show(corridor[destcountry == "Nepal"], sum(sendamt))
  who sends the most money => show(top(sendername, sum(sendamt)))
  who made the single largest transfer => show(top(corridor, sendamt), sendername)
  largest amount ever wired to Mexico => show(corridor[destcountry == "Mexico"], max(sendamt))
  how many payments did Femi make => show(corridor[sendername == "Femi Oduya"], count(corridor))
  how many transactions lost money on the exchange => show(corridor[fx_gain < 0], count(corridor))
  which one was our biggest fx loss => show(bottom(corridor, fx_gain))
  what exchange rate did MT1030 get => lacks("exchange rate")
  fee income by branch => show(corridor, sum(xferfee), by(branch))
  remittances on hold => show(corridor[stat == "ON_HOLD"])
  flagged first-time cash pickups over 2000 => show(corridor[aml_flag, firsttime, payout == "CASH_PICKUP", sendamt > 2000])
  how many days until the money's paid out, on average => show(corridor, mean(days(sent_on, paid_on)))
  why do people mostly send money => show(top(purpose, count(corridor)))
  who received MT1100 => lacks("who received")
  number of transfers by country and delivery method => show(corridor, count(corridor), by(destcountry), by(payout))
  what do we typically charge for a wallet transfer => show(corridor[payout == "MOB_WALLET"], mean(xferfee))
  how many customers do we have => show(corridor, count(sendername))
  commission earned year to date => show(corridor[sent_on == "year to date"], sum(agentcomm))
  cancellation rate at Dockside => show(corridor[branch == "Dockside"], share(count(corridor), stat == "CANCELLED"))
  total sent to Brazil => lacks("Brazil")
  how much did Sunita send for school => show(corridor[sendername == "Sunita Karki", purpose == "School_Fees"], sum(sendamt))
  top 3 destinations by volume of money, with totals => show(top(destcountry, sum(sendamt), 3), sum(sendamt))
  orders with no payout date => show(corridor[missing(paid_on)])
  which countries do we send to => show(destcountry)
  how many gifts were sent in December 2024 => show(corridor[purpose == "Gift", sent_on == "December 2024"], count(corridor))
  countries where we lost money overall on fx => show(destcountry[sum(fx_gain) < 0])
  which teller processed the most refunds => lacks("teller")
  which shop had the most refunds => show(top(branch[stat == "REFUNDED"], count(corridor)))
  has Luis ever been flagged for AML => whether(corridor[sendername == "Luis Arriaga", aml_flag])
  monthly amount sent in 2024 => show(corridor[sent_on == 2024], sum(sendamt), by(year_month(sent_on)))
  worst exchange result on a single transfer, just the figure => show(corridor, min(fx_gain))
  when did Thuy last come in and send something => show(corridor[sendername == "Thuy Lam"], max(sent_on))
  status of MT1077 => show(corridor[mtcn == "MT1077"], stat)
  average age of senders => lacks("age")
  fees as a percent of the amount sent, by country => show(corridor, percent(sum(xferfee), sum(sendamt)), by(destcountry))
  completed Nigerian bank deposits under 500 => show(corridor[stat == "COMPLETED", destcountry == "Nigeria", payout == "BANK_DEP", sendamt < 500])
  median remittance => show(corridor, median(sendamt))
  how many wires were paid the same day they were sent => show(corridor[paid_on == sent_on], count(corridor))
  people who've sent to both Vietnam and Pakistan => show(sendername[destcountry == "Vietnam", also(destcountry == "Pakistan")])
  transfers sent for rent => lacks("rent")
  share of the money going to each purpose => show(corridor, part(sum(sendamt)), by(purpose))
  how many newcomers, first timers I mean, at Eastgate => show(corridor[firsttime, branch == "Eastgate Mall"], count(corridor))
  senders with more than 35 transactions => show(sendername[count(corridor) > 35])
  Amara's transfers, biggest first => show(corridor[sendername == "Amara Diallo"], desc(sendamt))
  smallest sum sent for medical reasons => show(corridor[purpose == "Medical_Bills"], min(sendamt))
  which bank gets the most deposits => lacks("which bank")
  favourite destination of each customer, by number of transfers => show(top(destcountry, count(corridor)), by(sendername))
  did we take more in fees in 2024 than 2023 => whether(corridor, sum(xferfee, sent_on == 2024) > sum(xferfee, sent_on == 2023))
  net fx result last quarter => show(corridor[sent_on == "last quarter"], sum(fx_gain))
  cancelled or refunded, how many => show(corridor[stat in ["CANCELLED", "REFUNDED"]], count(corridor))
  slowest payout method on average => show(top(payout, mean(days(sent_on, paid_on))))
  where commission was more than the fee => show(corridor[agentcomm > xferfee])
  why was MT1012 cancelled => lacks("why")
  family money to the Philippines from High St, total => show(corridor[purpose == "Family_Support", destcountry == "Philippines", branch == "High St"], sum(sendamt))
  on which weekday do we do most business by count => show(top(weekday(sent_on), count(corridor)))
  everything on MT1200 => show(corridor[mtcn == "MT1200"], everything)
  how many different countries has Bilal sent to => show(corridor[sendername == "Bilal Raza"], count(destcountry))
  fees minus commission, summed per branch => show(corridor, sum(xferfee - agentcomm), by(branch))
  5 worst currency losses with the country => show(bottom(corridor, fx_gain, 5), destcountry)
