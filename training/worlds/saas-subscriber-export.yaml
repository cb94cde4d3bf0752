tables:
  subscriptions:
    account_name: {each: [Alder Labs, Bexley Law, Copperleaf, Dunmore Freight, Elkhorn Media, Fable Toys, Gannet Marine, Halcyon Spa, Ivory Dental, Juno Fitness, Kestrel Audio, Loam Gardens, Marlin Tax, Nettle Books, Orbit Tutors, Pike Roofing, Quarry Films, Rook Security, Sable Wines, Tansy Care, Umber Paints, Vale Optics]}
    plan: [Starter, Pro, Business, Enterprise]
    billing_cycle: [monthly, annual]
    seats: 1..150
    mrr_usd: 19..2400
    signup_date: 2021-01-01..2025-06-01
    cancelled_at: signup_date + 30..600 ?
    is_active: ["TRUE", "FALSE"]
    acq_channel: [organic, referral, paid search, partner, outbound]
    country: [Canada, Australia, Germany, Brazil, India]
    nps: 0..10 ?
headings:
  plan: [tier, pkg]
  billing_cycle: [payment frequency, intvl]
  seats: [licences, n_users]
  mrr_usd: [monthly recurring revenue, mrr]
  signup_date: [customer since, created]
  cancelled_at: [churn date, cxl_dt]
  acq_channel: [lead source, src]
  nps: [satisfaction score, nps_scr]
questions: |
  how many active customers do we have => show(subscription[is_active], count(subscription))
  total MRR => show(subscription, sum(mrr_usd))
  monthly revenue from live accounts => show(subscription[is_active], sum(mrr_usd))
  who's on Enterprise => show(subscription[plan == "Enterprise"])
  what tier is Copperleaf on => show(subscription[account_name == "Copperleaf"], plan)
  what does Juno Fitness pay us each month => show(subscription[account_name == "Juno Fitness"], mrr_usd)
  when did Marlin Tax join => show(subscription[account_name == "Marlin Tax"], signup_date)
  is Fable Toys still active => whether(subscription[account_name == "Fable Toys", is_active])
  who pays the most => show(top(subscription, mrr_usd))
  five accounts with the most licences => show(top(subscription, seats, 5))
  our longest-standing active customer => show(bottom(subscription[is_active], signup_date))
  newest signup => show(top(subscription, signup_date))
  subscribers per plan => show(subscription, count(subscription), by(plan))
  new accounts by year => show(subscription, count(subscription), by(year(signup_date)))
  who churned in 2024 => show(subscription[cancelled_at == 2024])
  how much MRR did we lose to cancellations last year => show(subscription[cancelled_at == "last year"], sum(mrr_usd))
  accounts that have never cancelled => show(subscription[missing(cancelled_at)])
  how long do customers stay before they cancel => show(subscription, mean(days(signup_date, cancelled_at)))
  who quit within 90 days of signing up => show(subscription[days(signup_date, cancelled_at) <= 90])
  what percentage of accounts are inactive => show(subscription, share(count(subscription), not is_active))
  active rate for each billing cycle => show(subscription, share(count(subscription), is_active), by(billing_cycle))
  average revenue per account => show(subscription, mean(mrr_usd))
  MRR per seat for each customer => show(subscription, label, mrr_usd / seats)
  who pays least per seat => show(bottom(subscription, mrr_usd / seats))
  how many pay yearly => show(subscription[billing_cycle == "annual"], count(subscription))
  which source brings us the most customers => show(top(acq_channel, count(subscription)))
  how did we get Rook Security => show(subscription[account_name == "Rook Security"], acq_channel)
  German accounts => show(subscription[country == "Germany"])
  share of MRR by country => show(subscription, part(sum(mrr_usd)), by(country))
  what percent of recurring revenue is from referrals => show(subscription, share(sum(mrr_usd), acq_channel == "referral"))
  unhappiest customer => show(bottom(subscription, nps))
  avg nps by tier => show(subscription, mean(nps), by(plan))
  who hasn't given an NPS score => show(subscription[missing(nps)])
  Active accounts paying over $1000 who scored us 6 or below => show(subscription[is_active, mrr_usd > 1000, nps <= 6])
  bigger team: Alder Labs or Pike Roofing? => show(top(subscription[account_name in ["Alder Labs", "Pike Roofing"]], seats))
  does Sable Wines pay more than Vale Optics => whether(subscription[account_name == "Sable Wines", mrr_usd > of(mrr_usd, "Vale Optics")])
  how many more seats does Bexley Law have than Halcyon Spa => show(subscription, excess(sum(seats), account_name == "Bexley Law", account_name == "Halcyon Spa"))
  who signed up before Gannet Marine => show(subscription[signup_date < of(signup_date, "Gannet Marine")])
  who else is on the same plan as Nettle Books => show(subscription[same(plan, "Nettle Books")])
  signup growth from 2022 to 2023 in percent => show(subscription, growth(count(subscription), signup_date == 2022, signup_date == 2023))
  highest paying account in each country => show(top(subscription, mrr_usd), by(country))
  Starter customers with more than 20 users => show(subscription[plan == "Starter", seats > 20])
  total licences across Pro and Business => show(subscription[plan in ["Pro", "Business"]], sum(seats))
  are annual customers worth more on average than monthly ones => whether(subscription, mean(mrr_usd, billing_cycle == "annual") > mean(mrr_usd, billing_cycle == "monthly"))
  countries with at least 5 subscribers => show(country[count(subscription) >= 5])
  customers paying below the average for their plan => show(subscription[mrr_usd < peers(mean(mrr_usd), plan)])
  give me the full record for Tansy Care => show(subscription[account_name == "Tansy Care"], everything)
  list everyone with plan and MRR, highest MRR first => show(subscription, label, plan, mrr_usd, desc(mrr_usd))
  do we have any Enterprise clients in Brazil => whether(subscription[plan == "Enterprise", country == "Brazil"])
  third biggest account by MRR => show(bottom(top(subscription, mrr_usd, 3), mrr_usd))
  combined MRR of our top 10 payers => show(top(subscription, mrr_usd, 10), sum(mrr_usd))
  which plan had the most cancellations in 2023 => show(top(plan[cancelled_at == 2023], count(subscription)))
  median seat count => show(subscription, median(seats))
  accounts in alphabetical order => show(subscription, asc(account_name))
  when did Loam Gardens last log in => lacks("log in")
  MRR by industry => lacks("industry")
  how many are on a free trial => lacks("free trial")
  who's the account manager for Orbit Tutors => lacks("account manager")
  active Pro customers in Japan => lacks("Japan")
  most common reason for cancelling => lacks("reason")
