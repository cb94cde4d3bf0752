tables:
  bills:
    rows: 260
    check_id: id
    opened: 2024-01-01..2025-06-17 time
    server: [Gianna, Theo, Marisol, Kwame, Bex]
    area: [patio, bar, main room, private room]
    shift: [Brunch, Lunch, Dinner]
    covers: 1..12
    food_amt: 12.00..420.00
    drinks_amt: 0.00..240.00
    total: 15.00..680.00
    gratuity: 0.00..110.00
    mins_seated: 20..190
    tender: [cash, credit, debit, gift card]
    reserved: [yes, no]
headings:
  opened: [seated at, open_ts]
  server: [waiter, srv]
  area: [section, zone]
  shift: [meal period, daypart]
  covers: [guests, pax]
  food_amt: [kitchen sales, fd]
  drinks_amt: [beverage sales, bev]
  total: [check total, tot]
  gratuity: [tip, grat]
  mins_seated: [Table Time (min), dur_min]
  tender: [payment type, pmt]
questions: |
  what did we take last week => show(bill[opened == "last week"], sum(total))
  how many tables did we serve in March 2025 => show(bill[opened == "March 2025"], count(bill))
  how many people have we fed this year => show(bill[opened == "this year"], sum(covers))
  average check => show(bill, mean(total))
  spend per head => show(bill, sum(total) / sum(covers))
  spend per guest at lunch compared with dinner => show(bill[shift in ["Lunch", "Dinner"]], sum(total) / sum(covers), by(shift))
  who makes the most in tips => show(top(server, sum(gratuity)))
  Theo's tips last month => show(bill[server == "Theo", opened == "last month"], sum(gratuity))
  tips as a percent of sales per waiter => show(bill, percent(sum(gratuity), sum(total)), by(server))
  checks where the tip was over 25% of the total => show(bill[percent(gratuity, total) > 25])
  did anyone leave no tip => whether(bill[gratuity == 0])
  biggest tab ever => show(top(bill, total))
  who waited on check 88 => show(bill[check_id == 88], server)
  how much was bill 142 => show(bill[check_id == 142], total)
  food vs drink sales in 2024 => show(bill[opened == 2024], sum(food_amt), sum(drinks_amt))
  what percentage of the total is beverages => show(bill, percent(sum(drinks_amt), sum(total)))
  tables that spent more on drinks than on food => show(bill[drinks_amt > food_amt])
  which server sells the most drinks => show(top(server, sum(drinks_amt)))
  takings by day of week => show(bill, sum(total), by(weekday(opened)))
  which night is busiest for dinner, by guests => show(top(weekday(opened)[shift == "Dinner"], sum(covers)))
  how long do people sit on the patio => show(bill[area == "patio"], mean(mins_seated))
  parties that stayed more than 3 hours => show(bill[mins_seated > "3 hours"])
  who turns tables fastest => show(bottom(server, mean(mins_seated)))
  typical party size => show(bill, mean(covers))
  how many groups of 8 or more => show(bill[covers >= 8], count(bill))
  average bill for a table of two => show(bill[covers == 2], mean(total))
  how many solo diners at the bar => show(bill[covers == 1, area == "bar"], count(bill))
  what share are walk-ins => show(bill, share(count(bill), not reserved))
  do tables that booked spend more than walk-ins on average => whether(bill, mean(total, reserved) > mean(total, not reserved))
  how much was paid in cash => show(bill[tender == "cash"], sum(total))
  payment mix by value => show(bill, part(sum(total)), by(tender))
  which section earns the least => show(bottom(area, sum(total)))
  weekend brunch revenue => show(bill[opened == "weekend", shift == "Brunch"], sum(total))
  our 3 best days by sales => show(top(date(opened), sum(total), 3))
  average daily takings => show(bill, per(mean(sum(total)), date(opened)))
  sales growth May 2024 to May 2025 => show(bill, growth(sum(total), opened == "May 2024", opened == "May 2025"))
  who has the higher average tip, Gianna or Kwame => show(top(server[server in ["Gianna", "Kwame"]], mean(gratuity)))
  how much bigger is the average dinner bill than the average lunch one => show(bill, excess(mean(total), shift == "Dinner", shift == "Lunch"))
  top selling server for each shift => show(top(server, sum(total)), by(shift))
  who works here => show(server)
  private room bills over $500, largest first => show(bill[area == "private room", total > 500], desc(total))
  guests by hour => show(bill, sum(covers), by(hour(opened)))
  servers who've looked after more than 350 guests => show(server[sum(covers) > 350])
  total with tips for Marisol => show(bill[server == "Marisol"], sum(total + gratuity))
  how big was the largest party => show(bill, max(covers))
  what was the tip on the most expensive bill => show(top(bill, total), gratuity)
  gift card checks => show(bill[tender == "gift card"])
  kitchen sales by quarter => show(bill, sum(food_amt), by(year_quarter(opened)))
  when did Bex last work => show(bill[server == "Bex"], max(opened))
  for reserved Friday tables with at least 4 people, average bill by section => show(bill[reserved, opened == "Friday", covers >= 4], mean(total), by(area))
  how many checks between $50 and $100 => show(bill[between(total, 50, 100)], count(bill))
  worst month for revenue in 2024 => show(bottom(year_month(opened)[opened == 2024], sum(total)))
  how much do the bills vary (std dev) => show(bill, stdev(total))
  most ordered dish => lacks("dish")
  how many no-shows did we have on Saturdays => lacks("no-shows")
  Theo's hourly wage => lacks("hourly wage")
  takeaway sales last month => lacks("takeaway")
  average dinner bill for tables with children => lacks("with children")
  which chef was on for check 88 => lacks("chef")
  shortest sitting, in minutes => show(bill, min(mins_seated))
