tables:
  reps:
    Rep ID: id
    Rep Name: {each: [Dina Castle, Hugh Amory, Leila Transk, Owen Pike, Sal Moreno, Trudy Vance]}
    Territory: [EMEA, APAC, Americas]
    Quota: 100000..900000
  accounts:
    Account ID: id
    Account Name: {each: [Altabrook, Corvid Labs, Dunmere Group, Everhall, Fathom Freight, Gilder Media, Helix Farms, Ironvale, Juno Clinics]}
    Industry: [Healthcare, Software, Manufacturing, Education]
    Headcount: 10..9000
    State: [CA, TX, NY, WA, FL]
  opportunities:
    Opp ID: id OPP-
    Account ID: -> accounts
    Rep ID: -> reps
    Stage: [Prospecting, Proposal, Negotiation, Won, Lost]
    Amount: $2000..250000
    Probability: 0..100%
    Created: 2023-01-01..2025-05-30
    Close Date: Created + 10..150
    Lead Source: [Referral, Webinar, Trade Show, Outbound, ""]
  activities:
    rows: 250
    Activity ID: id
    Opp ID: -> opportunities
    Kind: [Call, Email, Demo, Meeting]
    Logged On: 2023-02-01..2025-06-17
    Duration (min): 2..90
headings:
  Territory: [Sales Region, Terr]
  Quota: [Target, Tgt]
  Industry: [Vertical, Ind]
  Headcount: [Employees, FTE]
  Stage: [Status, Stg]
  Amount: [Deal Value, ACV]
  Probability: [Likelihood, Prob Pct]
  Created: [Opened On, Crt Dt]
  Lead Source: [Origin, Src]
  Kind: [Contact Type, Typ]
  Duration (min): [Length (min), Mins]
questions: |
  how many deals have we won => show(opportunity[stage == "Won"], count(opportunity))
  pipeline value by stage => show(opportunity, sum(amount), by(stage))
  What's Owen Pike's target? => show(rep[rep_name == "Owen Pike"], quota)
  who covers APAC => show(rep[territory == "APAC"])
  biggest deal => show(top(opportunity, amount))
  accounts in Texas => show(account[state == "TX"])
  how many people work at Corvid Labs => show(account[account_name == "Corvid Labs"], headcount)
  average deal size => show(opportunity, mean(amount))
  who owns OPP-1019 => show(rep[opp_id == "OPP-1019"])
  what's closing this month => show(opportunity[close_date == "this month"])
  opps with at least an 80% chance => show(opportunity[probability >= 80])
  where do most of our leads come from => show(top(lead_source, count(opportunity)))
  number of calls made last week => show(activity[kind == "Call", logged_on == "last week"], count(activity))
  How long does a demo usually run? => show(activity[kind == "Demo"], mean(duration_min))
  smallest company on the books => show(bottom(account, headcount))
  what line of business is Everhall in => show(account[account_name == "Everhall"], industry)
  deals with no source filled in => show(opportunity[missing(lead_source)])
  anything in negotiation over $200k? => whether(opportunity[stage == "Negotiation", amount > 200000])
  companies per vertical => show(account, count(account), by(industry))
  salespeople ranked by quota => show(rep, desc(quota))
  how much has Dina Castle won => show(opportunity[rep_name == "Dina Castle", stage == "Won"], sum(amount))
  win rate per rep => show(opportunity, share(count(opportunity), stage == "Won"), by(rep))
  deals nobody has followed up, no activity at all => show(opportunity[not activity])
  accounts without any opportunity => show(account[not opportunity])
  total minutes spent on Helix Farms => show(activity[account_name == "Helix Farms"], sum(duration_min))
  how many emails has each salesperson sent => show(activity[kind == "Email"], count(activity), by(rep))
  which deals had both a demo and a meeting => show(opportunity[kind == "Demo", also(kind == "Meeting")])
  When did we last talk to Gilder Media? => show(activity[account_name == "Gilder Media"], max(logged_on))
  who has never lost a deal => show(rep[not opportunity[stage == "Lost"]])
  average sales cycle for won deals => show(opportunity[stage == "Won"], mean(days(created, close_date)))
  value of everything at proposal or negotiation => show(opportunity[stage in ["Proposal", "Negotiation"]], sum(amount))
  which reps are working with Ironvale => show(rep[account_name == "Ironvale"])
  new opps per quarter => show(opportunity, count(opportunity), by(year_quarter(created)))
  Which customer have we contacted most often? => show(top(account, count(activity)))
  software companies in California with 500+ staff => show(account[industry == "Software", state == "CA", headcount >= 500])
  won revenue by territory in 2024 => show(opportunity[stage == "Won", close_date == 2024], sum(amount), by(territory))
  opportunities with 5 or more touchpoints => show(opportunity[count(activity) >= 5])
  Hugh Amory's deals with their stage and value => show(opportunity[rep_name == "Hugh Amory"], label, stage, amount)
  do referrals bring bigger deals than webinars on average => whether(opportunity, mean(amount, lead_source == "Referral") > mean(amount, lead_source == "Webinar"))
  how many accounts does each rep touch => show(rep, label, count(account))
  3 biggest losses => show(top(opportunity[stage == "Lost"], amount, 3))
  median value of healthcare opportunities => show(opportunity[industry == "Healthcare"], median(amount))
  which accounts have we never demoed to => show(account[not activity[kind == "Demo"]])
  whose quota is higher than Sal Moreno's => show(rep[quota > of(quota, "Sal Moreno")])
  top seller of 2024 by won amount => show(top(rep, sum(amount, stage == "Won", close_date == 2024)))
  largest won deal in each industry => show(top(opportunity[stage == "Won"], amount), by(industry))
  accounts where we've both won and lost => show(account[stage == "Won", also(stage == "Lost")])
  Show open deals (not won or lost) with no activity this year => show(opportunity[not stage in ["Won", "Lost"], not activity[logged_on == "this year"]])
  reps who have closed more than 500k of won business => show(rep[sum(amount, stage == "Won") > 500000])
  average number of activities per won deal => show(opportunity[stage == "Won"], per(mean(count(activity)), opportunity))
  what portion of won revenue does each lead source account for => show(opportunity[stage == "Won"], part(sum(amount)), by(lead_source))
  wins to losses ratio in EMEA => show(opportunity[territory == "EMEA"], ratio(count(opportunity), stage == "Won", stage == "Lost"))
  which lead source converts best, by % won => show(top(lead_source, share(count(opportunity), stage == "Won")))
  deals that ran for over 120 days from opening to close => show(opportunity[days(created, close_date) > 120])
  why did we lose OPP-1008 => lacks("why")
  commission earned by Trudy Vance => lacks("commission")
  who's the CEO of Altabrook => lacks("CEO")
  won deals from LinkedIn => lacks("LinkedIn")
  proposals over 100k where a competitor is involved => lacks("a competitor is involved")
  number of campaigns run in 2024 => lacks("campaigns")
