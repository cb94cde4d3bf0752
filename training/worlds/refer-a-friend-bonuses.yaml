tables:
  plans:
    plan_cd: id P-
    pname: {each: [Starter, Family, Unlimited, Saver]}
    mth_fee: $8..60
    gb: 2..200
  customers:
    cust_no: id C-
    cname: {each: [Ari Blom, Bess Tandy, Carl Oduya, Dina Roche, Emil Haas, Fern Coady, Goran Pell, Hettie Low, Ismet Kaya, Joy Abbot, Knut Vik, Lola Serra]}
    plan_cd: -> plans
    st: [TX, OH, CA, NY]
    bal: 0..400
  invites:
    rows: 36
    inv_no: id I-
    referrer: -> customers
    referee: -> customers
    chan: [email, text, link, in store]
    dt: 2023-01-01..2025-06-10
    bonus: $5..75
    paid: [Y, N]
headings:
  mth_fee: [monthly fee, mrc]
  gb: [data allowance, data_gb]
  st: [state, rgn]
  bal: [balance, owed]
  chan: [channel, via]
  bonus: [reward, amt]
questions: |
  How many invites did Ari Blom send? => show(invite[referrer("Ari Blom")], count(invite))
  Count the invites with Ari Blom as referrer. => show(invite[referrer("Ari Blom")], count(invite))
  Who referred Bess Tandy? => show(referrer.of(invite[referee("Bess Tandy")]))
  Give the referrers of invites where the referee is Bess Tandy. => show(referrer.of(invite[referee("Bess Tandy")]))
  Whom did Carl Oduya refer? => show(referee.of(invite[referrer("Carl Oduya")]))
  List the customers invited by Carl Oduya. => show(referee.of(invite[referrer("Carl Oduya")]))
  Show referrer, referee and bonus for the unpaid invites. => show(invite[not paid], referrer, referee, bonus)
  For invites not yet paid, who invited, who was invited and what is the bonus? => show(invite[not paid], referrer, referee, bonus)
  Which customer made the most referrals? Show name and state. => show(top(customer, count(~referrer)), cname, st)
  Return the name and state of the customer who sent the most invites. => show(top(customer, count(~referrer)), cname, st)
  Who was invited the most times? => show(top(customer, count(~referee)))
  Find the most frequent referee. => show(top(customer, count(~referee)))
  Which customers never referred anyone? => show(customer[not ~referrer])
  List the customers who have not sent an invite. => show(customer[not ~referrer])
  How many customers were not referred by anybody? => show(customer[not ~referee], count(customer))
  Count customers that are not the referee of any invite. => show(customer[not ~referee], count(customer))
  What is the total bonus of each referrer? => show(invite, sum(bonus), by(referrer))
  Add up the rewards by referring customer. => show(invite, sum(bonus), by(referrer))
  Count invites from Texas customers to Ohio customers. => show(invite[referrer(customer[st == "TX"]), referee(customer[st == "OH"])], count(invite))
  How many invites have a referrer in state TX and a referee in state OH? => show(invite[referrer(customer[st == "TX"]), referee(customer[st == "OH"])], count(invite))
  What plans are the customers referred by Dina Roche on? => show(referee.of(invite[referrer("Dina Roche")]), pname)
  Give the plan names of Dina Roche's referees. => show(referee.of(invite[referrer("Dina Roche")]), pname)
  Show names and balances of customers with at least 3 referrals made. => show(customer[count(~referrer) >= 3], cname, bal)
  Who sent three or more invites? Give the name and balance. => show(customer[count(~referrer) >= 3], cname, bal)
  Which channel is used most? => show(top(chan, count(invite)))
  What is the most popular way of inviting? => show(top(chan, count(invite)))
  Give the name and monthly fee of the plan with most customers. => show(top(plan, count(customer)), pname, mth_fee)
  Which plan is the most subscribed, and what does it cost per month? => show(top(plan, count(customer)), pname, mth_fee)
  Who has referred by both email and text? => show(customer[referrer.of(invite[chan == "email"]), also(referrer.of(invite[chan == "text"]))])
  Find customers who sent an email invite and a text invite. => show(customer[referrer.of(invite[chan == "email"]), also(referrer.of(invite[chan == "text"]))])
  Which customers were referred and have also referred others? => show(customer[~referee, ~referrer])
  List those who appear as both referee and referrer. => show(customer[~referee, ~referrer])
  What is the average bonus where the referee is on the Family plan? => show(invite[referee(customer[pname == "Family"])], mean(bonus))
  Find the mean reward for inviting a Family plan customer. => show(invite[referee(customer[pname == "Family"])], mean(bonus))
  How many unique referrers were there in 2024? => show(invite[dt == 2024], count(referrer))
  In 2024, how many different customers sent an invite? => show(invite[dt == 2024], count(referrer))
  List plan names by data allowance, largest first. => show(plan, pname, desc(gb))
  Order the names of plans by GB descending. => show(plan, pname, desc(gb))
  Which referrer earned the most in bonuses? => show(top(referrer, sum(bonus)))
  Find the referrer with the top total bonus. => show(top(referrer, sum(bonus)))
  When and through which channel did Emil Haas invite Fern Coady? => show(invite[referrer("Emil Haas"), referee("Fern Coady")], dt, chan)
  Which plans have no customers in NY? => show(plan[not customer[st == "NY"]])
  For each state give the number of customers and the total balance. => show(customer, count(customer), sum(bal), by(st))
  Who was the referee of the earliest invite? => show(referee.of(bottom(invite, dt)))
  Who referred the customer with the highest balance? => show(referrer.of(invite[referee(top(customer, bal))]))
  Show customer names and plan names where the monthly fee is above $30. => show(customer[mth_fee > 30], cname, pname)
  How much bonus is still unpaid on invites sent by Goran Pell? => show(invite[not paid, referrer("Goran Pell")], sum(bonus))
  List the distinct channels through which Hettie Low was invited. => show(invite[referee("Hettie Low")], distinct, chan)
  Which referrers have an average bonus over 40? => show(referrer[mean(bonus) > 40])
  Find customers invited exactly twice. => show(customer[count(~referee) == 2])
  Show the invite numbers for invites by link or in store. => show(invite[chan in ["link", "in store"]], inv_no)
  Which customers owe less than Ismet Kaya? => show(customer[bal < of(bal, "Ismet Kaya")])
  How many invites did each referee get? Sort from high to low. => show(invite, count(invite), by(referee), desc(count(invite)))
  List California customers who never sent an invite. => show(customer[st == "CA", not ~referrer])
  What are the cheapest and dearest monthly fees? => show(plan, min(mth_fee), max(mth_fee))
  Who sent the most invites in store? => show(top(referrer[chan == "in store"], count(invite)))
  Did Joy Abbot refer Knut Vik? => whether(invite[referrer("Joy Abbot"), referee("Knut Vik")])
  Show the channels with fewer than 9 invites. => show(chan[count(invite) < 9])
  Which promo code did Lola Serra use? => lacks("promo code")
  How many referees cancelled their contract? => lacks("cancelled their contract")
