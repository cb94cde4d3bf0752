tables:
  transactions:
    rows: 220
    trans.date: 2023-09-01..2025-06-17 time
    post.date: trans.date + 1..5
    card.holder: [Alma Reyes, Jon Birch, Tess Okada, Vik Sandhu]
    merchant.name: [Fuelstop, Paperjam Supplies, Skyhop Air, Bean Counter Cafe, Hostly, Toolbarn, Adspring, Metro Grill]
    merchant.category: {by: merchant.name, keys: [Fuelstop, Paperjam Supplies, Skyhop Air, Bean Counter Cafe, Hostly, Toolbarn, Adspring, Metro Grill], values: [Gas, Office, Travel, Dining, Internet, Hardware, Advertising, Dining]}
    state: [TX, CA, NY, FL, CO]
    amount: -120.00..1500.00
    cash.back: 0.00..22.00
    is.recurring: ["true", "false"]
    disputed: [yes, no]
    memo: [client lunch, trade show booth, printer ink, client gift, van repair, "", ""]
headings:
  trans.date: [purchase.time, tx.ts]
  post.date: [cleared.on, pst.dt]
  card.holder: [card.member, user]
  merchant.name: [payee, merch]
  merchant.category: [spend.type, mcc.desc]
  amount: [charge.usd, amt]
  cash.back: [rewards, cb]
  memo: [note, cmt]
questions: |
  total card spend => show(transaction, sum(amount))
  what did Jon put on the card last month => show(transaction[card_holder == "Jon Birch", trans_date == "last month"], sum(amount))
  who's the biggest spender => show(top(card_holder, sum(amount)))
  how many purchases did Tess Okada make => show(transaction[card_holder == "Tess Okada"], count(transaction))
  where do we spend the most => show(top(merchant_name, sum(amount)))
  which store do we use most often => show(top(merchant_name, count(transaction)))
  gas spending 2024 => show(transaction[merchant_category == "Gas", trans_date == 2024], sum(amount))
  how much goes on eating out => show(transaction[merchant_category == "Dining"], sum(amount))
  rewards earned so far => show(transaction, sum(cash_back))
  which category earns the most cash back => show(top(merchant_category, sum(cash_back)))
  cash back as a percent of spend => show(transaction, percent(sum(cash_back), sum(amount)))
  show the disputed charges => show(transaction[disputed])
  how much money is tied up in disputes => show(transaction[disputed], sum(amount))
  any negative amounts? => whether(transaction[amount < 0])
  charges over $1,200 => show(transaction[amount > 1200])
  largest charge, who made it and where => show(top(transaction, amount), card_holder, merchant_name)
  which merchants bill us on a recurring basis => show(merchant_name[is_recurring])
  recurring charges total per month => show(transaction[is_recurring], sum(amount), by(year_month(trans_date)))
  average one-off purchase => show(transaction[not is_recurring], mean(amount))
  spend in Texas => show(transaction[state == "TX"], sum(amount))
  California or New York, where did we spend more => show(top(state[state in ["CA", "NY"]], sum(amount)))
  which states has Vik used the card in => show(state[card_holder == "Vik Sandhu"])
  how many days does it take for a charge to post => show(transaction, mean(days(trans_date, post_date)))
  charges that posted in May 2025 => show(transaction[post_date == "May 2025"])
  weekend dining by cardholder, total => show(transaction[trans_date == "weekend", merchant_category == "Dining"], sum(amount), by(card_holder))
  purchases made at 10pm or later => show(transaction[hour(trans_date) >= 22])
  what hour of the day has the most swipes => show(top(hour(trans_date), count(transaction)))
  how many have no memo => show(transaction[missing(memo)], count(transaction))
  total where the note mentions client => show(transaction[contains(memo, "client")], sum(amount))
  what did the van repairs cost => show(transaction[memo == "van repair"], sum(amount))
  who forgets to write a memo most often => show(top(card_holder[missing(memo)], count(transaction)))
  what portion of spend is travel => show(transaction, share(sum(amount), merchant_category == "Travel"))
  everyone's share of the total this year => show(transaction[trans_date == "this year"], part(sum(amount)), by(card_holder))
  how many times as much does Alma spend as Vik => show(transaction, ratio(sum(amount), card_holder == "Alma Reyes", card_holder == "Vik Sandhu"))
  April 2025 to May 2025 change in spend => show(transaction, rise(sum(amount), trans_date == "April 2025", trans_date == "May 2025"))
  did we go over $5000 in March 2025 => whether(transaction[trans_date == "March 2025"], sum(amount) > 5000)
  months with more than 8000 charged => show(year_month(trans_date)[sum(amount) > 8000])
  typical monthly bill => show(transaction, per(mean(sum(amount)), year_month(trans_date)))
  top 4 vendors by spend in 2024 => show(top(merchant_name[trans_date == 2024], sum(amount), 4))
  each person's most visited merchant => show(top(merchant_name, count(transaction)), by(card_holder))
  last time anyone bought from Toolbarn => show(transaction[merchant_name == "Toolbarn"], max(trans_date))
  who has a card => show(card_holder)
  what kind of merchant is Hostly => show(merchant_category[merchant_name == "Hostly"])
  Skyhop charges with date and amount => show(transaction[merchant_name == "Skyhop Air"], trans_date, amount)
  who has shopped at both Fuelstop and Metro Grill => show(card_holder[merchant_name == "Fuelstop", also(merchant_name == "Metro Grill")])
  dispute rate by merchant, highest first => show(transaction, share(count(transaction), disputed), by(merchant_name), desc(share(count(transaction), disputed)))
  spend outside Florida => show(transaction[state != "FL"], sum(amount))
  categories ranked by total => show(transaction, sum(amount), by(merchant_category), desc(sum(amount)))
  advertising spend net of cash back => show(transaction[merchant_category == "Advertising"], sum(amount - cash_back))
  cheapest purchase at Paperjam => show(bottom(transaction[merchant_name == "Paperjam Supplies"], amount))
  in Colorado, how many charges above 300 did Alma make in 2024 => show(transaction[state == "CO", amount > 300, card_holder == "Alma Reyes", trans_date == 2024], count(transaction))
  charges that were either disputed or over 1400 => show(transaction[disputed or amount > 1400])
  which single day did we spend the most => show(top(date(trans_date), sum(amount)))
  purchases above that cardholder's own average => show(transaction[amount > peers(mean(amount), card_holder)])
  how much interest did we pay => lacks("interest")
  Tess Okada's credit limit => lacks("credit limit")
  spend in Nevada in 2024 => lacks("Nevada")
  contactless payments at Fuelstop => lacks("contactless")
  when does Jon's card expire => lacks("expire")
  how many gallons did we buy => lacks("gallons")
