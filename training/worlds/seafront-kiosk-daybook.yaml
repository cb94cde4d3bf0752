tables:
  takings:
    rows: 280
    trade_date: 2023-03-01..2025-06-17
    pitch: [North Pier, Bandstand Gardens, Marina Slipway]
    on_duty: [Maeve, Tariq, Lotte, Dominic]
    sky: [sunny, ovrcast, light_rain]
    top_flavour: [van, choc_chip, strawb, salted_crml]
    cones_qty: 10..520
    tubs_qty: 5..210
    coffees_qty: 0..160
    gross_total: $80.00..2600.00
    card_amt: $40.00..1700.00
    wagecost: $60.00..240.00
    till_over_short: -25.00..15.00
    hrs_open: 3..11
    bank_hol: [0, 0, 1]
headings:
  pitch: [kiosk, site]
  on_duty: [server, staff]
  sky: [weather, wx]
  gross_total: [sales, gross]
  wagecost: [labour, wages]
  till_over_short: [till variance, till_diff]
questions: |
  how much did we take last month => show(taking[trade_date == "last month"], sum(gross_total))
  cones sold in 2024 => show(taking[trade_date == 2024], sum(cones_qty))
  how many shifts has Maeve worked => show(taking[on_duty == "Maeve"], count(taking))
  which stall brings in the most => show(top(pitch, sum(gross_total)))
  best single day's sales => show(taking, max(gross_total))
  what date did we sell the most tubs => show(top(taking, tubs_qty), trade_date)
  how many times was the till short => show(taking[till_over_short < 0], count(taking))
  worst till shortage => show(taking, min(till_over_short))
  who comes up short most often => show(top(on_duty[till_over_short < 0], count(taking)))
  average sales by weather => show(taking, mean(gross_total), by(sky))
  do we shift more coffees when it's raining than when it's sunny, on average => whether(taking, mean(coffees_qty, sky == "light_rain") > mean(coffees_qty, sky == "sunny"))
  how often was vanilla the favourite => show(taking[top_flavour == "van"], count(taking))
  which flavour comes top most often => show(top(top_flavour, count(taking)))
  wage bill year to date => show(taking[trade_date == "year to date"], sum(wagecost))
  hours Tariq put in during 2024 => show(taking[on_duty == "Tariq", trade_date == 2024], sum(hrs_open))
  how much was paid by card at the Marina => show(taking[pitch == "Marina Slipway"], sum(card_amt))
  card as a percentage of all sales => show(taking, percent(sum(card_amt), sum(gross_total)))
  sunny bank holidays at the pier over $1500 => show(taking[sky == "sunny", bank_hol, pitch == "North Pier", gross_total > 1500])
  turnover per month this year => show(taking[trade_date == "this year"], sum(gross_total), by(year_month(trade_date)))
  shifts per person per site => show(taking, count(taking), by(on_duty), by(pitch))
  who sells the most cornets => show(top(on_duty, sum(cones_qty)))
  cones and tubs together, total => show(taking, sum(cones_qty + tubs_qty))
  slowest day of the week by average takings => show(bottom(weekday(trade_date), mean(gross_total)))
  ten best trading days => show(top(taking, gross_total, 10))
  sales after wages for each kiosk => show(taking, sum(gross_total - wagecost), by(pitch))
  who works for us => show(on_duty)
  how many kiosks do we run => show(pitch, count(pitch))
  longest we've stayed open => show(taking, max(hrs_open))
  when did Lotte last work => show(taking[on_duty == "Lotte"], max(trade_date))
  were sales up or down from 2023 to 2024, by how much => show(taking, rise(sum(gross_total), trade_date == 2023, trade_date == 2024))
  days wages were more than sales => show(taking[wagecost > gross_total])
  average cloudy day at the Bandstand, in sales => show(taking[sky == "ovrcast", pitch == "Bandstand Gardens"], mean(gross_total))
  what share of revenue comes on weekends => show(taking, share(sum(gross_total), trade_date == "weekend"))
  has Dominic ever done a bank holiday => whether(taking[on_duty == "Dominic", bank_hol])
  days when salted caramel led => show(taking[top_flavour == "salted_crml"])
  coffees by quarter in 2024 => show(taking[trade_date == 2024], sum(coffees_qty), by(year_quarter(trade_date)))
  rank staff by average takings => show(taking, mean(gross_total), by(on_duty), desc(mean(gross_total)))
  record number of cones in a day => show(taking, max(cones_qty))
  who was serving on our best day => show(top(taking, gross_total), on_duty)
  net till discrepancy by server => show(taking, sum(till_over_short), by(on_duty))
  how many cash-ups in August 2024 => show(taking[trade_date == "August 2024"], count(taking))
  takings per hour open, by pitch => show(taking, sum(gross_total) / sum(hrs_open), by(pitch))
  strawberry or choc chip days with under 100 cones => show(taking[top_flavour in ["strawb", "choc_chip"], cones_qty < 100])
  top month ever for sales => show(top(year_month(trade_date), sum(gross_total)))
  staff with over 70 shifts => show(on_duty[count(taking) > 70])
  each stall's slice of total sales => show(taking, part(sum(gross_total)), by(pitch))
  what does a shift cost in pay, roughly, on average => show(taking, mean(wagecost))
  Maeve's wet weekend shifts => show(taking[on_duty == "Maeve", sky == "light_rain", trade_date == "weekend"])
  lowest takings on a sunny day => show(taking[sky == "sunny"], min(gross_total))
  how many sessions ran 10 hours or more => show(taking[hrs_open >= 10], count(taking))
  best day at each kiosk => show(top(taking, gross_total), by(pitch))
  tubs shifted in July, just the number => show(taking[trade_date == "July"], sum(tubs_qty))
  how many teas did we sell => lacks("teas")
  tips by server => lacks("tips")
  sales when the temperature was over 25 => lacks("temperature")
  what rent do we pay for the pier => lacks("rent")
  how often was pistachio top => lacks("pistachio")
  our most loyal customer => lacks("customer")
  refunds last month => lacks("refunds")
  takings on snowy days => lacks("snowy")
