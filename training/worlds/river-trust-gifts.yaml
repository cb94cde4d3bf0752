tables:
  donations:
    rows: 200
    GiftID: id G
    DonorName: [Edith Crane, Paulo Neves, Wendy Ashby, Rafi Malik, Corin Hale, Stroud Timber, Lena Fisk, Amberly Fund, Hugh Tolley, Ada Nwosu]
    DonorType: {by: DonorName, values: [Individual, Corporate, Foundation]}
    City: {by: DonorName, values: [Bristol, Bath, Cardiff, Exeter]}
    GiftDate: 2020-01-01..2025-06-15
    GiftAmt: 5..5000
    MatchAmt: 0..1000
    Appeal: [Save the Otters, Clean Banks, Winter Gala, Tree Planting, General]
    PayMethod: [card, cheque, cash, bank transfer]
    Recurring: [Y, N]
    Thanked: [Y, N]
headings:
  DonorName: [Supporter, dnr]
  DonorType: [Constituency, dnr_typ]
  City: [Town, loc]
  GiftDate: [Received, rcvd_dt]
  GiftAmt: [Amount, amt]
  MatchAmt: [MatchedFunding, mtch]
  Appeal: [Campaign, fund_cd]
  PayMethod: [Tender, pmt]
  Thanked: [Acknowledged, ack]
questions: |
  how much have we raised => show(donation, sum(gift_amt))
  how many gifts came in during 2023 => show(donation[gift_date == 2023], count(donation))
  how many donors do we have => show(donation, count(donor_name))
  who is our most generous supporter => show(top(donor_name, sum(gift_amt)))
  who made the largest single gift => show(top(donation, gift_amt), donor_name)
  who gives most frequently => show(top(donor_name, count(donation)))
  what do people usually give, median please => show(donation, median(gift_amt))
  how much did the otters appeal bring in => show(donation[appeal == "Save the Otters"], sum(gift_amt))
  income per campaign, best first => show(donation, sum(gift_amt), by(appeal), desc(sum(gift_amt)))
  total including matched funding => show(donation, sum(gift_amt + match_amt))
  how much matching did Tree Planting attract => show(donation[appeal == "Tree Planting"], sum(match_amt))
  Edith Crane's lifetime giving => show(donation[donor_name == "Edith Crane"], sum(gift_amt))
  when did Rafi Malik first donate => show(donation[donor_name == "Rafi Malik"], min(gift_date))
  where does Lena Fisk live => show(city[donor_name == "Lena Fisk"])
  who still needs a thank you => show(donor_name[not thanked])
  gifts of £4,000 or more that we haven't acknowledged => show(donation[gift_amt >= 4000, not thanked])
  how many contributions are regular ones => show(donation[recurring], count(donation))
  what proportion of income is recurring => show(donation, share(sum(gift_amt), recurring))
  are one-off gifts bigger on average than recurring ones => whether(donation, mean(gift_amt, not recurring) > mean(gift_amt, recurring))
  yearly totals => show(donation, sum(gift_amt), by(year(gift_date)))
  number of distinct donors each year => show(donation, count(donor_name), by(year(gift_date)))
  which calendar month do people give most in => show(top(month(gift_date), sum(gift_amt)))
  how much did giving grow between 2021 and 2024, percentage wise => show(donation, growth(sum(gift_amt), gift_date == 2021, gift_date == 2024))
  who gave in 2024 but not in 2025 => show(donor_name[gift_date == 2024, not donation[gift_date == 2025]])
  supporters who gave in both 2020 and 2024 => show(donor_name[gift_date == 2020, also(gift_date == 2024)])
  donors who've given over 50k in all => show(donor_name[sum(gift_amt) > 50000])
  top five givers last year => show(top(donor_name[gift_date == "last year"], sum(gift_amt), 5))
  average gift by type of donor => show(donation, mean(gift_amt), by(donor_type))
  money from companies => show(donation[donor_type == "Corporate"], sum(gift_amt))
  which town gives the most => show(top(city, sum(gift_amt)))
  how do people pay? counts please => show(donation, count(donation), by(pay_method))
  cash donations under 500 => show(donation[pay_method == "cash", gift_amt < 500])
  Winter Gala or Clean Banks - which raised more => show(top(appeal[appeal in ["Winter Gala", "Clean Banks"]], sum(gift_amt)))
  how much more has Hugh Tolley given than Ada Nwosu => show(donation, excess(sum(gift_amt), donor_name == "Hugh Tolley", donor_name == "Ada Nwosu"))
  each appeal's percentage of 2024 income => show(donation[gift_date == 2024], part(sum(gift_amt)), by(appeal))
  biggest backer of each appeal => show(top(donor_name, sum(gift_amt)), by(appeal))
  which causes has Corin Hale supported => show(appeal[donor_name == "Corin Hale"])
  who has given to all of our appeals => show(donor_name[every(appeal)])
  how much does the average donor give in total => show(donation, per(mean(sum(gift_amt)), donor_name))
  has Stroud Timber given anything this year => whether(donation[donor_name == "Stroud Timber", gift_date == "this year"])
  did Clean Banks reach 20,000 in 2023 => whether(donation[appeal == "Clean Banks", gift_date == 2023], sum(gift_amt) >= 20000)
  amount and date of G1050 => show(donation[gift_id == "G1050"], gift_amt, gift_date)
  latest 3 donations, with donor and amount => show(top(donation, gift_date, 3), donor_name, gift_amt)
  gifts where the match was larger than the gift itself => show(donation[match_amt > gift_amt])
  smallest amount anybody gave => show(donation, min(gift_amt))
  last gift date for each supporter => show(donation, max(gift_date), by(donor_name))
  leanest year => show(bottom(year(gift_date), sum(gift_amt)))
  list the appeals => show(appeal)
  what % of cheques have been thanked => show(donation[pay_method == "cheque"], share(count(donation), thanked))
  whose giving dropped the most from 2023 to 2024 => show(bottom(donor_name, rise(sum(gift_amt), gift_date == 2023, gift_date == 2024)))
  Since 2022, how much have individuals given by card to anything other than General? => show(donation[gift_date >= 2022, donor_type == "Individual", pay_method == "card", appeal != "General"], sum(gift_amt))
  December donations total => show(donation[gift_date == "December"], sum(gift_amt))
  Wendy's gifts in date order => show(donation[donor_name == "Wendy Ashby"], asc(gift_date))
  how old is our average donor => lacks("how old")
  which supporters also volunteer => lacks("volunteer")
  what did the Winter Gala cost to put on => lacks("cost to put on")
  total raised for the Beaver appeal => lacks("Beaver")
  postcode for Paulo Neves => lacks("postcode")
  card gifts in 2024 that were tax deductible => lacks("tax deductible")
  names of our Cardiff supporters => show(donor_name[city == "Cardiff"])
