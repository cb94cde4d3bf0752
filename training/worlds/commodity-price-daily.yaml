tables:
  prices:
    rows: 350
    Trade Date: 2022-01-03..2025-06-17
    Commodity: [Cocoa, Coffee, Sugar, Copper, Gold, Crude oil]
    Sector: {by: Commodity, keys: [Cocoa, Coffee, Sugar, Copper, Gold, Crude oil], values: [Softs, Softs, Softs, Metals, Metals, Energy]}
    Open: 60.00..900.00
    High: 900.00..990.00
    Low: 20.00..60.00
    Close: 60.00..900.00
    Volume: 1000..250000
    Chg %: -7.0..7.0
headings:
  Sector: [Market group, seg]
  Open: [Opening price, px_open]
  High: [Day high, hi]
  Low: [Day low, lo]
  Close: [Closing price, px_last]
  Volume: [Contracts traded, vol]
  Chg %: [Daily change (%), pct_chg]
questions: |
  what did gold close at most recently => show(top(price[commodity == "Gold"], trade_date), close)
  average closing price of cocoa in 2024 => show(price[commodity == "Cocoa", trade_date == 2024], mean(close))
  copper all time high => show(price[commodity == "Copper"], max(high))
  how low did crude go in 2023 => show(price[commodity == "Crude oil", trade_date == 2023], min(low))
  where did coffee open on 6 February 2024 => show(price[commodity == "Coffee", trade_date == "6 February 2024"], open)
  On what date did sugar have its highest close? => show(top(price[commodity == "Sugar"], close), trade_date)
  how many contracts changed hands last month => show(price[trade_date == "last month"], sum(volume))
  what's traded here => show(commodity)
  which commodities are softs => show(commodity[sector == "Softs"])
  how many sessions of gold are there => show(price[commodity == "Gold"], count(price))
  most heavily traded commodity => show(top(commodity, sum(volume)))
  which is the priciest on average at the close => show(top(commodity, mean(close)))
  worst one-day percentage fall => show(price, min(chg))
  when was cocoa's best day in percent terms => show(top(price[commodity == "Cocoa"], chg), trade_date)
  top 5 daily gains, show the date, commodity and % move => show(top(price, chg, 5), trade_date, commodity, chg)
  how many days did copper finish higher than it started => show(price[commodity == "Copper", close > open], count(price))
  sessions where oil gained more than 5% => show(price[commodity == "Crude oil", chg > 5])
  what proportion of gold sessions were down days => show(price[commodity == "Gold"], share(count(price), chg < 0))
  monthly average close for coffee since January 2024 => show(price[commodity == "Coffee", trade_date >= "January 2024"], mean(close), by(year_month(trade_date)))
  sugar avg close per year => show(price[commodity == "Sugar"], mean(close), by(year(trade_date)))
  volume by quarter 2023 => show(price[trade_date == 2023], sum(volume), by(year_quarter(trade_date)))
  how much more expensive was cocoa in 2024 than 2022, percent, going by the average close => show(price[commodity == "Cocoa"], growth(mean(close), trade_date == 2022, trade_date == 2024))
  whose average closing price grew most from 2023 to 2024 => show(top(commodity, growth(mean(close), trade_date == 2023, trade_date == 2024)))
  change in contracts traded between Q1 2024 and Q2 2024 => show(price, rise(sum(volume), trade_date == "Q1 2024", trade_date == "Q2 2024"))
  which commodity is most volatile by standard deviation of daily change => show(top(commodity, stdev(chg)))
  widest intraday range => show(price, max(high - low))
  average spread between high and low for each commodity => show(price, mean(high - low), by(commodity))
  did gold ever close above 850 => whether(price[commodity == "Gold", close > 850])
  when did coffee first close over 700 => show(price[commodity == "Coffee", close > 700], min(trade_date))
  last time sugar settled under 200 => show(price[commodity == "Sugar", close < 200], max(trade_date))
  gold to copper ratio using mean closes => show(price, ratio(mean(close), commodity == "Gold", commodity == "Copper"))
  is there more trading in metals than in energy => whether(price, sum(volume, sector == "Metals") > sum(volume, sector == "Energy"))
  cocoa or coffee, which hit the higher high in 2023 => show(top(commodity[commodity in ["Cocoa", "Coffee"], trade_date == 2023], max(high)))
  sector shares of volume => show(price, part(sum(volume)), by(sector))
  which weekday has the best average return => show(top(weekday(trade_date), mean(chg)))
  in which month was crude oil cheapest at the close in 2022 => show(bottom(year_month(trade_date)[commodity == "Crude oil", trade_date == 2022], mean(close)))
  year to date high and low for copper => show(price[trade_date == "this year", commodity == "Copper"], max(high), min(low))
  last 3 rows of the file => show(last(price, 3))
  metals quotes from March 2025 in date order => show(price[sector == "Metals", trade_date == "March 2025"], asc(trade_date))
  busiest session for each commodity => show(top(price, volume), by(commodity))
  days with unusually heavy volume for that commodity, above its average => show(price[volume > peers(mean(volume), commodity)])
  median opening price of sugar => show(price[commodity == "Sugar"], median(open))
  value traded in gold, close times volume => show(price[commodity == "Gold"], sum(close * volume))
  how many closes between 400 and 500 => show(price[between(close, 400, 500)], count(price))
  commodities averaging a close above 480 => show(commodity[mean(close) > 480])
  anything with under 5k contracts in 2025? => whether(price[volume < 5000, trade_date == 2025])
  which commodity had the most losing days in 2024 => show(top(commodity[chg < 0, trade_date == 2024], count(price)))
  rank them by peak closing price => show(price, max(close), by(commodity), desc(max(close)))
  open and close for cocoa in May 2023 => show(price[commodity == "Cocoa", trade_date == "May 2023"], open, close)
  average monthly turnover in contracts for softs => show(price[sector == "Softs"], per(mean(sum(volume)), year_month(trade_date)))
  what was the volume on the day of copper's lowest close => show(bottom(price[commodity == "Copper"], close), volume)
  how up to date is this => show(price, max(trade_date))
  non-energy sessions that closed below the open on volume over 200,000 => show(price[sector != "Energy", close < open, volume > 200000])
  which year saw the least trading => show(bottom(year(trade_date), sum(volume)))
  what did silver close at in May 2024 => lacks("silver")
  open interest in cocoa => lacks("open interest")
  who bought the most gold => lacks("who bought")
  coffee close on the London exchange => lacks("London exchange")
  inflation-adjusted average close for crude oil => lacks("inflation-adjusted")
  copper stockpiles in 2023 => lacks("stockpiles")
