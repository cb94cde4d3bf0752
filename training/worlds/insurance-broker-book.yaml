tables:
  insurers:
    ins_id: id
    ins_name: {each: [Aldgate Mutual, Beacon General, Corunna Re, Thistle Assurance, Westmark]}
    credit_rating: [AAA, AA, BBB]
  policyholders:
    ph_id: id
    ph_name: {each: [Nora Feld, Amit Rao, Celia Brunt, Jack Oduya, Lise Marten, Hank Sorrel, Rima Kassab, Ted Winslow, Eva Prokop, Gus Lindo]}
    occupation: [teacher, nurse, builder, farmer, retired]
    age: 19..85
    st: [OH, GA, AZ, OR]
    smoker: [Y, N]
  policies:
    rows: 45
    pol_no: id POL
    ph_id: -> policyholders
    ins_id: -> insurers
    line: [auto, home, life, travel, pet]
    start_dt: 2021-01-01..2025-05-01
    expiry_dt: start_dt + 365..730
    annual_prem: $90..3200
    sum_insured: $5000..750000
    deductible: $0..2000
    auto_renew: [true, false]
  claims:
    rows: 70
    clm_no: id C
    pol_no: -> policies
    loss_dt: 2022-01-01..2025-06-01
    peril: [fire, flood, theft, collision, illness]
    amt_requested: $200..40000
    amt_paid: $0..30000
    clm_status: [settled, denied, under review]
headings:
  occupation: [job, occ]
  st: [state, st_cd]
  line: [cover type, lob]
  start_dt: [inception, eff_dt]
  expiry_dt: [end date, exp_dt]
  annual_prem: [yearly premium, gwp]
  sum_insured: [coverage limit, si]
  deductible: [excess amount, ded]
  loss_dt: [incident date, dol]
  peril: [cause, cse]
  amt_paid: [payout, pd]
questions: |
  how many policies are on our book => show(policy, count(policy))
  When does POL1012 run out? => show(policy[pol_no == "POL1012"], expiry_dt)
  what does Amit Rao do for a living => show(policyholder[ph_name == "Amit Rao"], occupation)
  customers in Ohio => show(policyholder[st == "OH"])
  premium income by line => show(policy, sum(annual_prem), by(line))
  largest payout => show(top(claim, amt_paid))
  claims still being looked at, under review => show(claim[clm_status == "under review"])
  AAA rated underwriters => show(insurer[credit_rating == "AAA"])
  how many smokers => show(policyholder[smoker], count(policyholder))
  what does car cover cost on average => show(policy[line == "auto"], mean(annual_prem))
  who underwrites POL1030 => show(insurer[pol_no == "POL1030"])
  policies expiring next month => show(policy[expiry_dt == "next month"])
  flood claims in 2023, how many => show(claim[peril == "flood", loss_dt == 2023], count(claim))
  youngest client => show(bottom(policyholder, age))
  how much is POL1005 covered for => show(policy[pol_no == "POL1005"], sum_insured)
  was C1021 denied => whether(claim[clm_no == "C1021", clm_status == "denied"])
  which ones won't renew automatically => show(policy[not auto_renew])
  leading cause of claims => show(top(peril, count(claim)))
  what kinds of cover do we sell => show(line)
  policies with a deductible of at least $1,500 => show(policy[deductible >= 1500])
  who has both home and auto with us => show(policyholder[line == "home", also(line == "auto")])
  customers who've never claimed => show(policyholder[not claim])
  total paid out by each insurer => show(claim, sum(amt_paid), by(insurer))
  How much does Nora Feld pay a year across all her policies? => show(policy[ph_name == "Nora Feld"], sum(annual_prem))
  people without life cover => show(policyholder[not policy[line == "life"]])
  how much has Hank Sorrel received in payouts => show(claim[ph_name == "Hank Sorrel"], sum(amt_paid))
  who files the most claims => show(top(policyholder, count(claim)))
  clients holding more than 4 policies => show(policyholder[count(policy) > 4])
  claims paid at less than was asked for => show(claim[amt_paid < amt_requested])
  what percent of theft claims get refused => show(claim[peril == "theft"], share(count(claim), clm_status == "denied"))
  which companies is Celia Brunt insured with => show(insurer[ph_name == "Celia Brunt"])
  number of claims by occupation => show(claim, count(claim), by(occupation))
  claim-free policies => show(policy[not claim])
  new business written each year, by premium => show(policy, sum(annual_prem), by(year(start_dt)))
  nurses and teachers over 50 => show(policyholder[occupation in ["nurse", "teacher"], age > 50])
  insurers that don't write any pet policies => show(insurer[not policy[line == "pet"]])
  our total exposure with Westmark, sum insured => show(policy[ins_name == "Westmark"], sum(sum_insured))
  whose claim is C1040 => show(policyholder[clm_no == "C1040"])
  any losses dated before the policy started? => whether(claim[loss_dt < start_dt])
  five priciest policies and who holds them => show(top(policy, annual_prem, 5), label, policyholder)
  average requested and average paid, per peril => show(claim, mean(amt_requested), mean(amt_paid), by(peril))
  how many customers does Beacon General have through us => show(policyholder[ins_name == "Beacon General"], count(policyholder))
  is Jack Oduya older than Ted Winslow => whether(policyholder[ph_name == "Jack Oduya", age > of(age, "Ted Winslow")])
  travel policies that had a claim in 2024 => show(policy[line == "travel", loss_dt == 2024])
  which insurer denies the highest share of claims => show(top(insurer, share(count(claim), clm_status == "denied")))
  how much extra do smokers pay for life cover on average => show(policy[line == "life"], excess(mean(annual_prem), smoker, not smoker))
  Arizona clients who have been paid more than $50,000 in total => show(policyholder[st == "AZ", sum(amt_paid) > 50000])
  who has claimed for fire and for flood => show(policyholder[peril == "fire", also(peril == "flood")])
  policies that cost more than the average for that type of cover => show(policy[annual_prem > peers(mean(annual_prem), line)])
  has auto but no home insurance => show(policyholder[line == "auto", not policy[line == "home"]])
  biggest claim by amount asked in each state => show(top(claim, amt_requested), by(st))
  policies per customer on average => show(policyholder, per(mean(count(policy)), policyholder))
  on settled claims, what % of the requested money was actually paid => show(claim[clm_status == "settled"], percent(sum(amt_paid), sum(amt_requested)))
  who's in the same line of work as Eva Prokop => show(policyholder[same(occupation, "Eva Prokop")])
  what commission do we get from Corunna Re => lacks("commission")
  who is the beneficiary on POL1008 => lacks("beneficiary")
  earthquake claims in Oregon => lacks("earthquake")
  denied claims flagged as fraud => lacks("flagged as fraud")
  married customers with life cover => lacks("married")
  how long does it take to settle a claim => lacks("take to settle")
