tables:
  results spring:
    rows: 160
    LotNo: id
    Make: [Harlan, Voskamp, Tedeschi, Redfern]
    EquipType: [Tractor_4WD, Round_Baler, Combine_Harvester, skid_steer, sprayer]
    YearBuilt: 1985..2022
    Hrs: 100..12000 ?
    HP: 40..480
    Cond: [exc, good, fair, For_Parts]
    EstLow: 2000..30000
    EstHigh: 30000..90000
    OpenBid: 500..9000
    Hammer: 2000..95000
    nBids: 1..45
    nBidders: 1..14
    ShipCost: 0..1800
    SellerRating: 1.0..5.0
    OnlineWin: [1, 0]
    SaleDate: 2023-02-01..2025-06-10
headings:
  Hammer: [Final Price, sold_for]
  OpenBid: [Starting Price, start_pr]
  Hrs: [Hours Used, mtr_hrs]
  Cond: [Condition, cnd]
  ShipCost: [Delivery Charge, ship_pr]
  Make: [Brand, mfg]
questions: |
  how many lots went through => show(results_spring, count(results_spring))
  how many tractors sold => show(results_spring[equip_type == "Tractor_4WD"], count(results_spring))
  most anyone paid for a combine => show(results_spring[equip_type == "Combine_Harvester"], max(hammer))
  which machine fetched the most => show(top(results_spring, hammer))
  what did lot 42 go for => show(results_spring[lot_no == 42], hammer)
  total proceeds in 2024 => show(results_spring[sale_date == 2024], sum(hammer))
  best selling brand by units => show(top(make, count(results_spring)))
  how many bids were placed altogether => show(results_spring, sum(n_bids))
  which item drew the most people bidding => show(top(results_spring, n_bidders))
  average starting price of balers => show(results_spring[equip_type == "Round_Baler"], mean(open_bid))
  how many beat the top estimate => show(results_spring[hammer > est_high], count(results_spring))
  pieces that fell short of the low estimate => show(results_spring[hammer < est_low])
  excellent Harlan tractors under 3000 hours => show(results_spring[cond == "exc", make == "Harlan", equip_type == "Tractor_4WD", hrs < 3000])
  what share was won over the internet => show(results_spring, share(count(results_spring), online_win))
  units by make and condition => show(results_spring, count(results_spring), by(make), by(cond))
  oldest sprayer => show(bottom(results_spring[equip_type == "sprayer"], year_built))
  how many had free delivery => show(results_spring[ship_cost == 0], count(results_spring))
  mean final price including haulage => show(results_spring, mean(hammer + ship_cost))
  most powerful Voskamp => show(top(results_spring[make == "Voskamp"], hp))
  monthly takings this year => show(results_spring[sale_date == "this year"], sum(hammer), by(year_month(sale_date)))
  how many auctions had just one bidder => show(results_spring[n_bidders == 1], count(results_spring))
  what does a skid steer usually go for => show(results_spring[equip_type == "skid_steer"], mean(hammer))
  kit built before 2000 that made over 50k => show(results_spring[year_built < 2000, hammer > 50000])
  lots with no meter reading => show(results_spring[missing(hrs)])
  which kind of equipment brings in the most money => show(top(equip_type, sum(hammer)))
  biggest jump from opening to closing price, which lot => show(top(results_spring, hammer - open_bid))
  lowest opener => show(results_spring, min(open_bid))
  do online buyers pay more on average => whether(results_spring, mean(hammer, online_win) > mean(hammer, not online_win))
  sales year to date => show(results_spring[sale_date == "year to date"], sum(hammer))
  how many were sold for parts => show(results_spring[cond == "For_Parts"], count(results_spring))
  avg vendor feedback by brand => show(results_spring, mean(seller_rating), by(make))
  when did we last sell a Tedeschi => show(results_spring[make == "Tedeschi"], max(sale_date))
  10 most worn by hours => show(top(results_spring, hrs, 10))
  median price per condition => show(results_spring, median(hammer), by(cond))
  low and high guide for lot 7 => show(results_spring[lot_no == 7], est_low, est_high)
  did any Redfern top 90000 => whether(results_spring[make == "Redfern", hammer > 90000])
  dearest lot of each type => show(top(results_spring, hammer), by(equip_type))
  how many times did bidding go past 30 bids => show(results_spring[n_bids > 30], count(results_spring))
  growth in turnover from 2023 to 2024 in percent => show(results_spring, growth(sum(hammer), sale_date == 2023, sale_date == 2024))
  good condition, 200+ horsepower, built 2010 or later, cheapest first => show(results_spring[cond == "good", hp >= 200, year_built >= 2010], asc(hammer))
  busiest sale day of the week => show(top(weekday(sale_date), count(results_spring)))
  how many online and in-room wins for each machine type => show(results_spring, count(results_spring), by(equip_type), by(online_win))
  steepest transport charge => show(results_spring, max(ship_cost))
  listings from sellers rated under 2 => show(results_spring[seller_rating < 2])
  which manufacturers turn up => show(make)
  average bids on a combine => show(results_spring[equip_type == "Combine_Harvester"], mean(n_bids))
  what sold last month => show(results_spring[sale_date == "last month"])
  makes averaging above 45000 => show(make[mean(hammer) > 45000])
  the three most recent sales => show(top(results_spring, sale_date, 3))
  average number of lots a month in 2024 => show(results_spring[sale_date == 2024], per(mean(count(results_spring)), year_month(sale_date)))
  hours on the cheapest tractor => show(bottom(results_spring[equip_type == "Tractor_4WD"], hammer), hrs)
  how many 2015 models => show(results_spring[year_built == 2015], count(results_spring))
  who won lot 12 => lacks("who won")
  how many ploughs sold => lacks("ploughs")
  total commission in 2024 => lacks("commission")
  lots that missed their reserve => lacks("reserve")
  how long did the average auction last => lacks("how long")
  average buyer rating => lacks("buyer rating")
  profit on balers => lacks("profit")
  Harlan tractors still under warranty => lacks("under warranty")
