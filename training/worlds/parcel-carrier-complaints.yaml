tables:
  voc_export:
    rows: 240
    Ticket: id CX-
    Opened: 2023-01-01..2025-06-12
    Settled: Opened + 0..40 ?
    Issue: [Late_Delivery, Damaged_Item, Lost_Parcel, Rude_Driver, Wrong_Address]
    Depot: [Leeds, Bristol, Glasgow, Luton, Cardiff]
    SvcLevel: [NEXT_DAY, ECON, SAME_DAY, INTL]
    AcctType: [B2B, Consumer]
    Via: [livechat, phone, email, social]
    ItemValue: 5.00..900.00
    AmtClaimed: 0.00..600.00
    AmtPaid: 0.00..300.00
    Contacts: 1..9
    Upheld: ["TRUE", "FALSE"]
    Escalated: [Y, N]
    Handler: [Jo Tibbs, Arun Mehra, Celia Voigt, Max Oduor]
    Satisfaction: 0..10 ?
headings:
  Issue: [Complaint Category, rsn]
  Depot: [Hub, dep]
  SvcLevel: [Service, svc]
  Via: [Channel, chnl]
  ItemValue: [Declared Value, goods_val]
  AmtClaimed: [Compensation Requested, clm_amt]
  AmtPaid: [Compensation Paid, comp]
  Handler: [Agent, owner]
  Satisfaction: [CSAT, score]
questions: |
  how many complaints came in => show(voc_export, count(voc_export))
  number one reason people complain => show(top(issue, count(voc_export)))
  how many parcels went missing => show(voc_export[issue == "Lost_Parcel"], count(voc_export))
  total compensation we paid in 2024 => show(voc_export[opened == 2024], sum(amt_paid))
  most anyone has asked for => show(voc_export, max(amt_claimed))
  which case got the biggest payout => show(top(voc_export, amt_paid))
  which driver gets the most complaints => lacks("which driver")
  how many about rude drivers in Luton => show(voc_export[issue == "Rude_Driver", depot == "Luton"], count(voc_export))
  days to sort one out, on average => show(voc_export, mean(days(opened, settled)))
  tickets not yet settled => show(voc_export[missing(settled)])
  escalated next day damage cases from Leeds that were upheld => show(voc_export[escalated, svc_level == "NEXT_DAY", issue == "Damaged_Item", depot == "Leeds", upheld])
  uphold rate by depot => show(voc_export, share(count(voc_export), upheld), by(depot))
  how heavy were the damaged parcels => lacks("heavy")
  business and consumer cases for each service, counts => show(voc_export, count(voc_export), by(acct_type), by(svc_level))
  whose customers end up happiest on average => show(top(handler, mean(satisfaction)))
  how many had to get in touch more than 5 times => show(voc_export[contacts > 5], count(voc_export))
  what were the lost goods worth altogether => show(voc_export[issue == "Lost_Parcel"], sum(item_value))
  complaints at the Belfast depot => lacks("Belfast")
  grievances per month => show(voc_export, count(voc_export), by(year_month(opened)))
  who's handling CX-1090 => show(voc_export[ticket == "CX-1090"], handler)
  tracking number on CX-1090 => lacks("tracking number")
  claims for more than the item was worth => show(voc_export[amt_claimed > item_value])
  how many came over chat => show(voc_export[via == "livechat"], count(voc_export))
  what percent of the money claimed did we pay => show(voc_export, percent(sum(amt_paid), sum(amt_claimed)))
  hub with the fewest problems => show(bottom(depot, count(voc_export)))
  how many days late were the late deliveries => lacks("days late")
  average satisfaction for international, skip blanks => show(voc_export[svc_level == "INTL"], mean(satisfaction))
  how many did Arun close last month => show(voc_export[handler == "Arun Mehra", settled == "last month"], count(voc_export))
  rejected, i.e. not upheld, but still paid over 100 => show(voc_export[not upheld, amt_paid > 100])
  top 3 issues by payout with the totals => show(top(issue, sum(amt_paid), 3), sum(amt_paid))
  how do people contact us => show(via)
  how many parcels did Bristol deliver in total => lacks("deliver in total")
  did Glasgow have any wrong address cases in May 2025 => whether(voc_export[depot == "Glasgow", issue == "Wrong_Address", opened == "May 2025"])
  oldest unsettled one => show(bottom(voc_export[missing(settled)], opened))
  disputes that took over 30 days => show(voc_export[days(opened, settled) > 30])
  main issue at each hub => show(top(issue, count(voc_export)), by(depot))
  asked for vs paid on CX-1015 => show(voc_export[ticket == "CX-1015"], amt_claimed, amt_paid)
  customer who complains most => lacks("customer")
  economy, consumer, by email, score under 4 => show(voc_export[svc_level == "ECON", acct_type == "Consumer", via == "email", satisfaction < 4])
  how many went up the chain as escalations => show(voc_export[escalated], count(voc_export))
  did late delivery complaints rise from 2023 to 2024, by how many => show(voc_export[issue == "Late_Delivery"], rise(count(voc_export), opened == 2023, opened == 2024))
  workload per agent => show(voc_export, count(voc_export), by(handler))
  most valuable item that got damaged, how much => show(voc_export[issue == "Damaged_Item"], max(item_value))
  postage refunded on same day parcels => lacks("postage refunded")
  who settles fastest on average => show(bottom(handler, mean(days(opened, settled))))
  Celia's cases by amount claimed, largest first => show(voc_export[handler == "Celia Voigt"], desc(amt_claimed))
  cases year to date from social => show(voc_export[opened == "year to date", via == "social"], count(voc_export))
  depots that paid out more than 7000 => show(depot[sum(amt_paid) > 7000])
  average contacts per complaint by channel => show(voc_export, mean(contacts), by(via))
  how many gave us a 10 => show(voc_export[satisfaction == 10], count(voc_export))
  billing complaints in Cardiff => lacks("billing")
  do B2B accounts get more on average than consumers => whether(voc_export, mean(amt_paid, acct_type == "B2B") > mean(amt_paid, acct_type == "Consumer"))
  median payout => show(voc_export, median(amt_paid))
  percentage of complaints that are about lateness => show(voc_export, share(count(voc_export), issue == "Late_Delivery"))
  newest 5 with the issue and depot => show(top(voc_export, opened, 5), issue, depot)
  lost or damaged, goods worth 500 plus, how many => show(voc_export[issue in ["Lost_Parcel", "Damaged_Item"], item_value >= 500], count(voc_export))
  what was CX-1200 about => show(voc_export[ticket == "CX-1200"], issue)
  complaints in an average month => show(voc_export, per(mean(count(voc_export)), year_month(opened)))
  Jo's lowest score => show(voc_export[handler == "Jo Tibbs"], min(satisfaction))
  how many have no rating => show(voc_export[missing(satisfaction)], count(voc_export))
