tables:
  hammer_prices:
    rows: 190
    distillery: [Glen Arrochar, Balnacraig, Port Ennis, Tullymore, Kilbrannan Bay, Auchenvale]
    region: {by: distillery, values: [Islay, Speyside, Highlands]}
    cask: [ex_bourbon, Oloroso_Sherry, port_pipe, Virgin_Oak]
    age_yrs: 8..50 ?
    distilled_year: 1960..1999
    bottled: 2000..2023
    abv: 40.0..64.0
    size_cl: [5, 70, 75, 150]
    outturn: 60..9000
    critic_pts: 78..97
    reserve: 30..3000
    winning_bid: 40..9000
    chg_vs_last: -40.0..60.0
    peated: [1, 0]
    boxed: [Y, N]
    buyer_ctry: [UK, Taiwan, USA, Germany]
    ended: 2022-01-05..2025-06-10
headings:
  abv: [strength, alc_pct]
  winning_bid: [sale price, hmr]
  critic_pts: [rating, pts]
  cask: [wood, csk_typ]
  chg_vs_last: [price change, chg]
  ended: [auction date, end_dt]
questions: |
  how many bottles were sold => show(hammer_price, count(hammer_price))
  how many whiskies came from Islay => show(hammer_price[region == "Islay"], count(hammer_price))
  record price => show(hammer_price, max(winning_bid))
  which lot made the most => show(top(hammer_price, winning_bid))
  what does a Balnacraig fetch on average => show(hammer_price[distillery == "Balnacraig"], mean(winning_bid))
  strongest dram => show(top(hammer_price, abv))
  best selling distillery by number of bottles => show(top(distillery, count(hammer_price)))
  top 3 producers by total value => show(top(distillery, sum(winning_bid), 3))
  how many went down in value => show(hammer_price[chg_vs_last < 0], count(hammer_price))
  biggest price fall => show(hammer_price, min(chg_vs_last))
  smoky sherry cask over 25 years old with box => show(hammer_price[peated, cask == "Oloroso_Sherry", age_yrs > 25, boxed])
  number of peated and unpeated per region => show(hammer_price, count(hammer_price), by(region), by(peated))
  how much did Taiwanese buyers spend in 2024 => show(hammer_price[buyer_ctry == "Taiwan", ended == 2024], sum(winning_bid))
  malts with no age statement => show(hammer_price[missing(age_yrs)])
  how many didn't reach their reserve => show(hammer_price[winning_bid < reserve], count(hammer_price))
  best reviewed Ennis => show(top(hammer_price[distillery == "Port Ennis"], critic_pts))
  five rarest by outturn => show(bottom(hammer_price, outturn, 5))
  average score by type of barrel => show(hammer_price, mean(critic_pts), by(cask))
  distilled in the 60s => show(hammer_price[distilled_year == "60s"])
  how many were bottled after 2015 => show(hammer_price[bottled > 2015], count(hammer_price))
  count the 5cl miniatures => show(hammer_price[size_cl == 5], count(hammer_price))
  quarterly sales totals since 2024 => show(hammer_price[ended >= 2024], sum(winning_bid), by(year_quarter(ended)))
  do boxed ones make more on average => whether(hammer_price, mean(winning_bid, boxed) > mean(winning_bid, not boxed))
  which country buys the most lots => show(top(buyer_ctry, count(hammer_price)))
  how old is the oldest Speyside => show(hammer_price[region == "Speyside"], max(age_yrs))
  share of scotch going to America => show(hammer_price, share(count(hammer_price), buyer_ctry == "USA"))
  how many times has Tullymore come up => show(hammer_price[distillery == "Tullymore"], count(hammer_price))
  median hammer price each year => show(hammer_price, median(winning_bid), by(year(ended)))
  90+ points for under 500 => show(hammer_price[critic_pts >= 90, winning_bid < 500])
  lowest minimum the seller would accept => show(hammer_price, min(reserve))
  which one appreciated most => show(top(hammer_price, chg_vs_last))
  most recent Arrochar sale date => show(hammer_price[distillery == "Glen Arrochar"], max(ended))
  mean alcohol of bourbon cask bottlings => show(hammer_price[cask == "ex_bourbon"], mean(abv))
  top lot per distillery => show(top(hammer_price, winning_bid), by(distillery))
  did anything go above 8000 last month => whether(hammer_price[winning_bid > 8000, ended == "last month"])
  lots by wood and destination => show(hammer_price, count(hammer_price), by(cask), by(buyer_ctry))
  which distilleries are in the Highlands => show(distillery[region == "Highlands"])
  how far over reserve do they go on average => show(hammer_price, mean(winning_bid - reserve))
  year to date number of auctions => show(hammer_price[ended == "year to date"], count(hammer_price))
  virgin oak, 50 to 60 abv, cheapest first => show(hammer_price[cask == "Virgin_Oak", between(abv, 50, 60)], asc(winning_bid))
  % rise in average price 2022 to 2024 => show(hammer_price, growth(mean(winning_bid), ended == 2022, ended == 2024))
  most a German paid => show(hammer_price[buyer_ctry == "Germany"], max(winning_bid))
  what bottle sizes are there => show(size_cl)
  age and strength of the cheapest => show(bottom(hammer_price, winning_bid), age_yrs, abv)
  makers rated over 87 on average => show(distillery[mean(critic_pts) > 87])
  average age, skip the blanks => show(hammer_price, mean(age_yrs))
  each region's cut of the money => show(hammer_price, part(sum(winning_bid)), by(region))
  unboxed Kilbrannan sold to the UK in 2023 => show(hammer_price[not boxed, distillery == "Kilbrannan Bay", buyer_ctry == "UK", ended == 2023])
  earliest vintage => show(hammer_price, min(distilled_year))
  which month of the year sees most sales => show(top(month(ended), count(hammer_price)))
  Auchenvale in port casks, how many => show(hammer_price[distillery == "Auchenvale", cask == "port_pipe"], count(hammer_price))
  proceeds from the smoky stuff => show(hammer_price[peated], sum(winning_bid))
  how many bids did the top lot get => lacks("how many bids")
  average price of rum casks => lacks("rum")
  which seller made the most => lacks("seller")
  original retail price of Port Ennis => lacks("original retail price")
  how many Campbeltown bottles => lacks("Campbeltown")
  total buyer's premium in 2024 => lacks("buyer's premium")
  peated bottles with a damaged label => lacks("damaged label")
  who bottled the oldest one => lacks("who bottled")
