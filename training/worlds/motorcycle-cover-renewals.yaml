tables:
  premium:
    POL_NO: id MC-
    INSD_AGE: 17..78
    INSD_SEX: [M, F]
    MARITAL: [Single, Married, Divorced]
    BIKE_TYPE: [scooter, sport, tourer, cruiser, off_road]
    ENG_CC: 50..1800
    BIKE_VAL: 800..24000
    COVER: [Third_Party, Fire_Theft, Comprehensive]
    AREA: [urban, suburb, rural]
    ANN_MILES: 500..15000
    NCB_YRS: 0..12
    PREM_PREV: 90..1600
    PREM_CURR: 90..1900
    N_CLAIMS: 0..4
    CLAIM_AMT: 0..9000
    UW_PROFIT: -4000..1500
    GARAGED: [Y, N]
    RENEWED: [1, 0]
headings:
  INSD_AGE: [rider age, ph_age]
  BIKE_TYPE: [style, veh_body]
  ENG_CC: [displacement, cc]
  BIKE_VAL: [sum insured, vehvalue]
  ANN_MILES: [yearly mileage, mi_pa]
  N_CLAIMS: [claim count, numclaims]
  CLAIM_AMT: [paid out, clm_cost]
  UW_PROFIT: [net result, uw_res]
questions: |
  how many policies are on the book => show(premium, count(premium))
  how many riders are under 25 => show(premium[insd_age < 25], count(premium))
  how many bikes are kept in a garage => show(premium[garaged], count(premium))
  average premium now => show(premium, mean(prem_curr))
  average previous premium for scooters => show(premium[bike_type == "scooter"], mean(prem_prev))
  biggest engine size => show(premium, max(eng_cc))
  which policy has the biggest engine => show(top(premium, eng_cc))
  how many policies lost money => show(premium[uw_profit < 0], count(premium))
  what was our biggest loss => show(premium, min(uw_profit))
  which customer did we lose the most on => show(bottom(premium, uw_profit))
  bike types that lost money overall => show(bike_type[sum(uw_profit) < 0])
  single men under 30 on sport bikes => show(premium[marital == "Single", insd_sex == "M", insd_age < 30, bike_type == "sport"])
  how many claims were there in total => show(premium, sum(n_claims))
  how many policyholders made no claims => show(premium[n_claims == 0], count(premium))
  total paid out by area => show(premium, sum(claim_amt), by(area))
  renewal rate for fully comp => show(premium[cover == "Comprehensive"], share(count(premium), renewed))
  whose premium went up => show(premium[prem_curr > prem_prev])
  average premium increase => show(premium, mean(prem_curr - prem_prev))
  men and women by level of cover => show(premium, count(premium), by(insd_sex), by(cover))
  what is the bike on MC-1044 worth => show(premium[pol_no == "MC-1044"], bike_val)
  did MC-1012 renew => whether(premium[pol_no == "MC-1012", renewed])
  highest value for a cruiser => show(premium[bike_type == "cruiser"], max(bike_val))
  most commonly insured kind of motorbike => show(top(bike_type, count(premium)))
  how far do tourers get ridden a year on average => show(premium[bike_type == "tourer"], mean(ann_miles))
  bikers with 10 or more years no claims bonus => show(premium[ncb_yrs >= 10])
  current premium income from rural customers => show(premium[area == "rural"], sum(prem_curr))
  do women claim less money than men on average => whether(premium, mean(claim_amt, insd_sex == "F") < mean(claim_amt, insd_sex == "M"))
  ten most expensive machines => show(top(premium, bike_val, 10))
  how many didnt renew => show(premium[not renewed], count(premium))
  most profitable cover type overall => show(top(cover, sum(uw_profit)))
  ungaraged city bikes worth over 15k => show(premium[not garaged, area == "urban", bike_val > 15000])
  median rider age per style of bike => show(premium, median(insd_age), by(bike_type))
  is anyone over 70 riding more than 1000cc => whether(premium[insd_age > 70, eng_cc > 1000])
  cheapest current price for third party => show(premium[cover == "Third_Party"], min(prem_curr))
  total payouts as a percent of total current premium => show(premium, percent(sum(claim_amt), sum(prem_curr)))
  how many divorced clients => show(premium[marital == "Divorced"], count(premium))
  largest payout in each area, which policy => show(top(premium, claim_amt), by(area))
  cover levels available => show(cover)
  off road policies sorted by mileage, high to low => show(premium[bike_type == "off_road"], desc(ann_miles))
  count by number of claims => show(premium, count(premium), by(n_claims))
  married, suburban, fire and theft, renewed. how many? => show(premium[marital == "Married", area == "suburb", cover == "Fire_Theft", renewed], count(premium))
  policies where the payout exceeded the bike's value => show(premium[claim_amt > bike_val])
  what proportion of motorcyclists are female => show(premium, share(count(premium), insd_sex == "F"))
  net underwriting result => show(premium, sum(uw_profit))
  old and new premium for MC-1090 => show(premium[pol_no == "MC-1090"], prem_prev, prem_curr)
  how many are between 125 and 600 cc => show(premium[between(eng_cc, 125, 600)], count(premium))
  who claimed at least 3 times, policy number is fine => show(premium[n_claims >= 3])
  which area renews at the lowest rate => show(bottom(area, share(count(premium), renewed)))
  sum insured by bike type, biggest first => show(premium, sum(bike_val), by(bike_type), desc(sum(bike_val)))
  youngest policy holder's age => show(premium, min(insd_age))
  average loss on the loss-making policies => show(premium[uw_profit < 0], mean(uw_profit))
  who had the steepest rise in premium => show(top(premium, prem_curr - prem_prev))
  average excess on comprehensive => lacks("excess")
  how many Hondas do we insure => lacks("Hondas")
  how old is the bike on MC-1005 => lacks("how old is the bike")
  riders with speeding points => lacks("speeding points")
  highest horsepower for a sport bike => lacks("horsepower")
  how many widowed policyholders => lacks("widowed")
  commission by area => lacks("commission")
  claims made in 2024 => lacks("2024")
