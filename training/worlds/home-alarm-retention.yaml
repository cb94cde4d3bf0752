tables:
  retention:
    acct: id AC-
    plantype: [Basic_Siren, Monitored_247, Video_Premium]
    dwelling: [apt, detached, townhouse]
    state: [TX, FL, OH, AZ, GA]
    paymethod: [Credit card (auto), Bank draft, Paper check]
    tenuremonths: 1..96
    monthlyfee: $15.00..80.00
    installfee: $0.00..400.00
    totalbilled: $50.00..6000.00
    acctbalance: -200..300
    n_sensors: 2..18
    n_cameras: 0..6
    falsealarms: 0..12
    supportcalls: 0..9
    haspets: [Y, N]
    churned: [1, 0]
headings:
  plantype: [package, pln]
  dwelling: [home type, bldg_type]
  tenuremonths: [months with us, ten_m]
  monthlyfee: [monthly charge, mrc]
  installfee: [setup cost, inst_amt]
  totalbilled: [lifetime revenue, ltv]
  supportcalls: [helpline contacts, n_calls]
  churned: [cancelled, lost]
questions: |
  how many customers have we got in total => show(retention, count(retention))
  how many homes have no camera => show(retention[n_cameras == 0], count(retention))
  how many subscribers cancelled => show(retention[churned], count(retention))
  churn rate by plan => show(retention, share(count(retention), churned), by(plantype))
  what do we charge a month on average => show(retention, mean(monthlyfee))
  priciest installation for an apartment, just the amount => show(retention[dwelling == "apt"], max(installfee))
  which client has been with us longest => show(top(retention, tenuremonths))
  texas households with pets that left => show(retention[state == "TX", haspets, churned])
  best selling package => show(top(plantype, count(retention)))
  lifetime revenue per state => show(retention, sum(totalbilled), by(state))
  accounts with a negative balance => show(retention[acctbalance < 0])
  what's the lowest balance => show(retention, min(acctbalance))
  how many false alarms altogether => show(retention, sum(falsealarms))
  do pet owners get more false alarms on average than the rest => whether(retention, mean(falsealarms, haspets) > mean(falsealarms, not haspets))
  who rings support most => show(top(retention, supportcalls))
  how many people rang the helpline more than 5 times => show(retention[supportcalls > 5], count(retention))
  number of cameras installed in Florida => show(retention[state == "FL"], sum(n_cameras))
  customers per state and plan => show(retention, count(retention), by(state), by(plantype))
  how many still pay by check => show(retention[paymethod == "Paper check"], count(retention))
  what plan is AC-1020 on => show(retention[acct == "AC-1020"], plantype)
  has AC-1007 left us => whether(retention[acct == "AC-1007", churned])
  monthly income from those who haven't cancelled => show(retention[not churned], sum(monthlyfee))
  avg tenure churned vs stayed => show(retention, mean(tenuremonths), by(churned))
  top 10 accounts by total billed => show(top(retention, totalbilled, 10))
  top 2 states by total billed => show(top(state, sum(totalbilled), 2))
  video users in Ohio paying over $60 a month => show(retention[plantype == "Video_Premium", state == "OH", monthlyfee > 60])
  how many sensors does a townhouse usually have => show(retention[dwelling == "townhouse"], mean(n_sensors))
  which payment method has the worst churn rate => show(top(paymethod, share(count(retention), churned)))
  did anybody get a free install => whether(retention[installfee == 0])
  how many quit with under 12 months tenure => show(retention[churned, tenuremonths < 12], count(retention))
  what ways can people pay => show(paymethod)
  each plan's share of total billing => show(retention, part(sum(totalbilled)), by(plantype))
  how many alarm systems are in detached houses => show(retention[dwelling == "detached"], count(retention))
  cheapest monthly price for monitored => show(retention[plantype == "Monitored_247"], min(monthlyfee))
  properties with more cameras than sensors => show(retention[n_cameras > n_sensors])
  basic, apartment, credit card, cancelled - how many => show(retention[plantype == "Basic_Siren", dwelling == "apt", paymethod == "Credit card (auto)", churned], count(retention))
  median setup charge by type of home => show(retention, median(installfee), by(dwelling))
  what fraction of our base has pets, as a percent => show(retention, share(count(retention), haspets))
  where do we have the fewest customers => show(bottom(state, count(retention)))
  list Arizona and Georgia accounts with their monthly fee => show(retention[state in ["AZ", "GA"]], label, monthlyfee)
  biggest spender in every state => show(top(retention, totalbilled), by(state))
  how many never contacted support => show(retention[supportcalls == 0], count(retention))
  states that lost more than 10 customers => show(state[count(retention[churned]) > 10])
  most false alarms at any one address => show(retention, max(falsealarms))
  everything on AC-1100 => show(retention[acct == "AC-1100"], everything)
  people paying between 30 and 50 monthly, cheapest first => show(retention[between(monthlyfee, 30, 50)], asc(monthlyfee))
  how much have we made from install fees => show(retention, sum(installfee))
  how many states are we in => show(retention, count(state))
  average support calls among leavers => show(retention[churned], mean(supportcalls))
  how much more a month is premium than basic on average => show(retention, excess(mean(monthlyfee), plantype == "Video_Premium", plantype == "Basic_Siren"))
  bank draft customers with at least 10 sensors and no pets => show(retention[paymethod == "Bank draft", n_sensors >= 10, not haspets])
  plans ranked by average months with us => show(retention, mean(tenuremonths), by(plantype), desc(mean(tenuremonths)))
  profit per plan => lacks("profit")
  how many burglaries in Texas => lacks("burglaries")
  churn rate in California => lacks("California")
  how many pay with PayPal => lacks("PayPal")
  average age of customers who left => lacks("age")
  most common reason for cancelling => lacks("reason")
  which city has the most accounts => lacks("city")
  phone number for AC-1033 => lacks("phone number")
