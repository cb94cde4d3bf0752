tables:
  leaderboard:
    rows: 60
    rep: {each: [Tess Amory, Raj Bellin, Coco Duarte, Will Eckert, Fay Gunnar, Isaac Holt, Mei Jarrow, Karl Lund, Pia Mercer, Sol Navarro, Una Orbach, Vic Penrose]}
    year: {each: [2020, 2021, 2022, 2023, 2024]}
    terr: {by: rep, values: [EMEA, APAC, LATAM, North_America]}
    segment: [SMB, Mid_Market, Ent]
    rank: 1..12
    quota: 200000..800000
    bookings: 120000..990000
    deals_won: 4..60
    deals_lost: 5..80
    calls: 300..3000
    demos: 20..200
    cycle_days: 14..150
    commission: 5000..90000
    club_winner: [Y, N]
headings:
  terr: [Territory, rgn]
  segment: [Market, seg]
  rank: [Standing, rk]
  quota: [Target, tgt]
  bookings: [Closed Revenue, bkgs]
  deals_won: [Wins, n_won]
  deals_lost: [Losses, n_lost]
  calls: [Dials, n_calls]
  cycle_days: [Sales Cycle (days), cyc_d]
  commission: [Variable Pay, comm]
questions: |
  how many different salespeople are there => show(leaderboard, count(rep))
  who sold the most in 2023 => show(top(leaderboard[year == 2023], bookings))
  top 3 sellers by total revenue => show(top(rep, sum(bookings), 3))
  most deals anyone closed in a single year => show(leaderboard, max(deals_won))
  who has won the most deals all time => show(top(rep, sum(deals_won)))
  who lost the most in 2021 => show(top(leaderboard[year == 2021], deals_lost))
  who was ranked best in 2022 => show(bottom(leaderboard[year == 2022], rank))
  Raj Bellin's best ever ranking => show(leaderboard[rep == "Raj Bellin"], min(rank))
  where did Pia Mercer place in 2024 => show(leaderboard[rep == "Pia Mercer", year == 2024], rank)
  who beat their target in 2024 => show(leaderboard[bookings > quota, year == 2024])
  how many missed quota in 2020 => show(leaderboard[bookings < quota, year == 2020], count(leaderboard))
  sales by region => show(leaderboard, sum(bookings), by(terr))
  how many times did Tess Amory make the club => show(leaderboard[rep == "Tess Amory", club_winner], count(leaderboard))
  club winners 2023 => show(leaderboard[club_winner, year == 2023])
  who has made club most often => show(top(rep, count(leaderboard[club_winner])))
  what did we pay in commission each year => show(leaderboard, sum(commission), by(year))
  fattest commission cheque, the amount => show(leaderboard, max(commission))
  how long does an enterprise deal take on average => show(leaderboard[segment == "Ent"], mean(cycle_days))
  quickest closer in 2022 => show(bottom(leaderboard[year == 2022], cycle_days))
  who was on the phone most in 2024 => show(top(leaderboard[year == 2024], calls))
  total demos given in Latin America => show(leaderboard[terr == "LATAM"], sum(demos))
  wins and losses for Karl Lund in 2021 => show(leaderboard[rep == "Karl Lund", year == 2021], deals_won, deals_lost)
  our best year for sales => show(top(year, sum(bookings)))
  Mei Jarrow's best year by revenue => show(top(leaderboard[rep == "Mei Jarrow"], bookings), year)
  revenue growth 2020 to 2024 in percent => show(leaderboard, growth(sum(bookings), year == 2020, year == 2024))
  small business reps in EMEA with over 30 wins in 2023 => show(leaderboard[segment == "SMB", terr == "EMEA", deals_won > 30, year == 2023])
  2024 headcount by territory and segment => show(leaderboard[year == 2024], count(leaderboard), by(terr), by(segment))
  average target for mid market => show(leaderboard[segment == "Mid_Market"], mean(quota))
  who lost more than they won in 2022 => show(leaderboard[deals_lost > deals_won, year == 2022])
  2021 standings, best first => show(leaderboard[year == 2021], asc(rank))
  biggest seller each year => show(top(leaderboard, bookings), by(year))
  has Sol Navarro ever ranked number 1 => whether(leaderboard[rep == "Sol Navarro", rank == 1])
  how many deals did we close in 2023 => show(leaderboard[year == 2023], sum(deals_won))
  which region has the slowest average sales cycle => show(top(terr, mean(cycle_days)))
  people with over 3 million in career bookings => show(rep[sum(bookings) > 3000000])
  north america's share of sales => show(leaderboard, share(sum(bookings), terr == "North_America"))
  Fay Gunnar bookings as a percent of quota in 2024 => show(leaderboard[rep == "Fay Gunnar", year == 2024], percent(bookings, quota))
  who has the best average rank => show(bottom(rep, mean(rank)))
  lowest target ever set => show(leaderboard, min(quota))
  how much commission has Isaac Holt made in all => show(leaderboard[rep == "Isaac Holt"], sum(commission))
  account execs ranked 3 or better in 2020 => show(leaderboard[rank <= 3, year == 2020])
  which patches do we cover => show(terr)
  dials per person, totals, highest first => show(leaderboard, sum(calls), by(rep), desc(sum(calls)))
  who overshot their target by the most in 2023 => show(top(leaderboard[year == 2023], bookings - quota))
  overall who's closed more deals, Coco Duarte or Will Eckert => show(top(rep[rep in ["Coco Duarte", "Will Eckert"]], sum(deals_won)))
  median wins for asia pacific => show(leaderboard[terr == "APAC"], median(deals_won))
  total sales in the most recent year => show(leaderboard[latest(year)], sum(bookings))
  which years did Una Orbach get into the club => show(leaderboard[rep == "Una Orbach", club_winner], year)
  enterprise sellers who hit quota but didn't make club in 2022 => show(leaderboard[segment == "Ent", bookings >= quota, not club_winner, year == 2022])
  bottom 2 for demos in 2024 with the numbers => show(bottom(leaderboard[year == 2024], demos, 2), rep, demos)
  average yearly revenue for the whole team => show(leaderboard, per(mean(sum(bookings)), year))
  Vic Penrose 2020, all stats => show(leaderboard[rep == "Vic Penrose", year == 2020], everything)
  who made the most profit in 2023 => lacks("profit")
  base salary of Tess Amory => lacks("base salary")
  how many emails did Raj Bellin send => lacks("emails")
  biggest customer in EMEA => lacks("customer")
  bookings in the government segment => lacks("government")
  average discount by region => lacks("discount")
  women who made club in 2022 => lacks("women")
  how many deals are still open => lacks("still open")
