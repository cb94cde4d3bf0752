tables:
  export 2025:
    ClaimNo: id TC
    ClmType: [medical, baggage, cancellation, delay, theft]
    Dest: [Spain, Thailand, Mexico, Egypt, Canada, Italy]
    Plan: [basic, standard, premium]
    InsdAge: 18..85 ?
    LossDt: 2022-01-01..2025-04-30
    ReportDt: LossDt + 0..45
    ClmAmt: $400.00..9000.00
    PaidAmt: $0.00..4000.00 ?
    PriorClms: 0..4
    FraudInd: [N, Y]
    Approved: [1, 0]
    Chan: [online, phone, broker]
headings:
  ClmType: [kind of claim, cause]
  Dest: [destination country, ctry]
  Plan: [cover level, tier]
  InsdAge: [claimant age, age]
  LossDt: [incident date, dol]
  ReportDt: [date filed, rpt_dt]
  ClmAmt: [amount claimed, claimed]
  PaidAmt: [payout, pd_amt]
  PriorClms: [previous claims, n_prev]
  FraudInd: [suspected fraud, frd]
  Approved: [accepted, appr]
  Chan: [channel, via]
questions: |
  how many claims came in altogether => show(export_2025, count(export_2025))
  how much did we pay out in total => show(export_2025, sum(paid_amt))
  what do people ask for on average => show(export_2025, mean(clm_amt))
  median payout => show(export_2025, median(paid_amt))
  biggest claim => show(top(export_2025, clm_amt))
  how many were turned down => show(export_2025[not approved], count(export_2025))
  approval rate => show(export_2025, share(count(export_2025), approved))
  claim frequency by type => show(export_2025, count(export_2025), by(clm_type))
  which ones look fraudulent => show(export_2025[fraud_ind])
  what was TC1042 for => show(export_2025[claim_no == "TC1042"], clm_type)
  how much was paid on TC1007 => show(export_2025[claim_no == "TC1007"], paid_amt)
  which country generates the most claims => show(top(dest, count(export_2025)))
  how many have no payout entered => show(export_2025[missing(paid_amt)], count(export_2025))
  lost luggage claims from Spain => show(export_2025[clm_type == "baggage", dest == "Spain"])
  mean age of claimants => show(export_2025, mean(insd_age))
  how many were filed in 2024 => show(export_2025[report_dt == 2024], count(export_2025))
  how many incidents occurred in 2024 => show(export_2025[loss_dt == 2024], count(export_2025))
  first-time claimants, how many => show(export_2025[prior_clms == 0], count(export_2025))
  total claimed per cover level => show(export_2025, sum(clm_amt), by(plan))
  smallest amount requested by phone => show(export_2025[chan == "phone"], min(clm_amt))
  what percent of theft claims get flagged for fraud => show(export_2025[clm_type == "theft"], share(count(export_2025), fraud_ind))
  what percent of the fraud flags are theft claims => show(export_2025[fraud_ind], share(count(export_2025), clm_type == "theft"))
  rejection rate by channel => show(export_2025, share(count(export_2025), not approved), by(chan))
  total paid as a percentage of total claimed => show(export_2025, percent(sum(paid_amt), sum(clm_amt)))
  median number of days people wait before reporting => show(export_2025, median(days(loss_dt, report_dt)))
  claims reported more than 30 days after the incident => show(export_2025[days(loss_dt, report_dt) > 30])
  medical's share of the money paid out => show(export_2025, share(sum(paid_amt), clm_type == "medical"))
  how much bigger is the average premium plan claim than the basic one => show(export_2025, excess(mean(clm_amt), plan == "premium", plan == "basic"))
  fraud rate against number of previous claims => show(export_2025, share(count(export_2025), fraud_ind), by(prior_clms))
  do over-65s claim more on average than people 65 or under => whether(export_2025, mean(clm_amt, insd_age > 65) > mean(clm_amt, insd_age <= 65))
  did we ever pay more than was claimed => whether(export_2025[paid_amt > clm_amt])
  costliest destination by average payout => show(top(dest, mean(paid_amt)))
  mean, median and sd of claim size for cancellations => show(export_2025[clm_type == "cancellation"], mean(clm_amt), median(clm_amt), stdev(clm_amt))
  approved despite a fraud flag - how many, and how much did we pay => show(export_2025[approved, fraud_ind], count(export_2025), sum(paid_amt))
  what fraction of claims are above $5k => show(export_2025, share(count(export_2025), clm_amt > 5000))
  payouts by accident year => show(export_2025, sum(paid_amt), by(year(loss_dt)))
  percent of rows missing age, per channel => show(export_2025, share(count(export_2025), missing(insd_age)), by(chan))
  average shortfall between claimed and paid => show(export_2025, mean(clm_amt - paid_amt))
  ten largest payouts with type and destination => show(top(export_2025, paid_amt, 10), label, clm_type, dest)
  how do claims split across plans, percentage-wise => show(export_2025, part(count(export_2025)), by(plan))
  countries where we've paid over 35000 in total => show(dest[sum(paid_amt) > 35000])
  number of delay claims from Egypt or Mexico => show(export_2025[clm_type == "delay", dest in ["Egypt", "Mexico"]], count(export_2025))
  growth in average claim size from 2022 incidents to 2024 incidents, percent => show(export_2025, growth(mean(clm_amt), loss_dt == 2022, loss_dt == 2024))
  Of online claims over $2000 from people with at least 2 previous claims, what share were approved? => show(export_2025[chan == "online", clm_amt > 2000, prior_clms >= 2], share(count(export_2025), approved))
  difference in approval rates between broker and online for medical claims => show(export_2025[clm_type == "medical"], gap(share(count(export_2025), approved), chan == "broker", chan == "online"))
  commonest kind of claim in each country => show(top(clm_type, count(export_2025)), by(dest))
  flagged claims that are larger than average for their type => show(export_2025[fraud_ind, clm_amt > peers(mean(clm_amt), clm_type)])
  what do the 5 biggest claims add up to => show(top(export_2025, clm_amt, 5), sum(clm_amt))
  paid-to-claimed ratio by plan for accepted claims => show(export_2025[approved], sum(paid_amt) / sum(clm_amt), by(plan))
  two destinations with the highest fraud rate => show(top(dest, share(count(export_2025), fraud_ind), 2))
  was TC1090 accepted => whether(export_2025[claim_no == "TC1090", approved])
  what plans do we offer => show(plan)
  when was TC1015 lodged => show(export_2025[claim_no == "TC1015"], report_dt)
  avg payout thailand => show(export_2025[dest == "Thailand"], mean(paid_amt))
  average deductible on the basic plan => lacks("deductible")
  how many claims from trips to Japan => lacks("Japan")
  approval rate for female claimants => lacks("female")
  how long were the trips on average => lacks("how long were the trips")
  medical claims over $1000 that were appealed => lacks("appealed")
  which adjuster rejects the most => lacks("adjuster")
