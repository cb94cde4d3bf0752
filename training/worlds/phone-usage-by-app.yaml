tables:
  screen_time:
    rows: 60
    day: 2025-03-01..2025-06-17
    app: [Chirpy Messenger, Streamly Video, Tilecraft Puzzle, Ledgerly Bank, Wayfind Maps, Snapwall]
    cat: {by: app, keys: [Chirpy Messenger, Streamly Video, Tilecraft Puzzle, Ledgerly Bank, Wayfind Maps, Snapwall], values: [Social_Apps, Entertainment, Games, Utilities, Utilities, Social_Apps]}
    device: [phone, tablet]
    fg_min: 1..190
    bg_min: 0..90
    pickups: 1..60
    notifs: 0..140
    wifi_mb: 0..1800
    cell_mb: 0..600
    batt_pct: 0.1..28.0
    over_limit: [Y, N]
headings:
  day: [Date, dt]
  cat: [Category, genre]
  fg_min: [Active Minutes, use_min]
  bg_min: [Background Minutes, bkg_min]
  pickups: [Times Opened, opens]
  notifs: [Notifications, n_alerts]
  cell_mb: [Mobile Data (MB), mob_mb]
  batt_pct: [Battery Used %, batt]
  over_limit: [Limit Exceeded, lim_hit]
questions: |
  which app do I spend most time on => show(top(app, sum(fg_min)))
  how long was I on Streamly in May => show(screen_time[app == "Streamly Video", day == "May"], sum(fg_min))
  how many entries are there => show(screen_time, count(screen_time))
  how many different apps do I use => show(screen_time, count(app))
  what pings me the most => show(top(app, sum(notifs)))
  how many times did I open Chirpy => show(screen_time[app == "Chirpy Messenger"], sum(pickups))
  how many times did I blow my limit => show(screen_time[over_limit], count(screen_time))
  biggest battery hog on average => show(top(app, mean(batt_pct)))
  worst battery drain in one entry => show(screen_time, max(batt_pct))
  mobile data used last month => show(screen_time[day == "last month"], sum(cell_mb))
  wifi usage per app => show(screen_time, sum(wifi_mb), by(app))
  minutes spent gaming => show(screen_time[cat == "Games"], sum(fg_min))
  my longest stretch on Snapwall => show(screen_time[app == "Snapwall"], max(fg_min))
  when was my biggest Streamly binge => show(top(screen_time[app == "Streamly Video"], fg_min), day)
  time on phone vs tablet => show(screen_time, sum(fg_min), by(device))
  which apps are social => show(app[cat == "Social_Apps"])
  total use in hours => show(screen_time, convert(sum(fg_min), "hours"))
  what runs in the background the most => show(top(app, sum(bg_min)))
  records per category and device => show(screen_time, count(screen_time), by(cat), by(device))
  which weekday am I glued to the screen most => show(top(weekday(day), sum(fg_min)))
  when did I last check Ledgerly => show(screen_time[app == "Ledgerly Bank"], max(day))
  weekend tablet social use over 60 minutes => show(screen_time[day == "weekend", device == "tablet", cat == "Social_Apps", fg_min > 60])
  what percent of my time goes on entertainment => show(screen_time, share(sum(fg_min), cat == "Entertainment"))
  alerts month by month => show(screen_time, sum(notifs), by(year_month(day)))
  did I go over the limit on Tilecraft in April => whether(screen_time[over_limit, app == "Tilecraft Puzzle", day == "April"])
  all data, wifi plus cellular => show(screen_time, sum(wifi_mb + cell_mb))
  logs where background time beat active time => show(screen_time[bg_min > fg_min])
  least opened app => show(bottom(app, sum(pickups)))
  top 3 apps for eating my data plan, with the MB => show(top(app, sum(cell_mb), 3))
  average minutes per entry for maps => show(screen_time[app == "Wayfind Maps"], mean(fg_min))
  did I use my devices more in May than April => whether(screen_time, sum(fg_min, day == "May") > sum(fg_min, day == "April"))
  apps I've put over 1000 minutes into => show(app[sum(fg_min) > 1000])
  most used app on each device => show(top(app, sum(fg_min)), by(device))
  which date had the most notifications in total => show(top(day, sum(notifs)))
  show this month's usage => show(screen_time[day == "this month"])
  median opens for utilities => show(screen_time[cat == "Utilities"], median(pickups))
  how often is the limit exceeded for each app, as a percent => show(screen_time, share(count(screen_time), over_limit), by(app))
  rank categories by time spent => show(screen_time, sum(fg_min), by(cat), desc(sum(fg_min)))
  lines with more than 100 alerts => show(screen_time[notifs > 100])
  on how many different days did I play games => show(screen_time[cat == "Games"], count(day))
  change in pickups from April to May => show(screen_time, rise(sum(pickups), day == "April", day == "May"))
  the 5 heaviest wifi entries, app and date => show(top(screen_time, wifi_mb, 5), app, day)
  which apps have I used on the tablet => show(app[device == "tablet"])
  when does the log begin => show(screen_time, min(day))
  time on everything other than Snapwall => show(screen_time[app != "Snapwall"], sum(fg_min))
  Chirpy on the phone, within limit, over 20 opens => show(screen_time[app == "Chirpy Messenger", device == "phone", not over_limit, pickups > 20])
  each app's portion of my notifications => show(screen_time, part(sum(notifs)), by(app))
  average daily total of minutes => show(screen_time, per(mean(sum(fg_min)), day))
  how many entries drained 10 to 20 percent battery => show(screen_time[between(batt_pct, 10, 20)], count(screen_time))
  which app breaks the limit most often => show(top(app, count(screen_time[over_limit])))
  fewest minutes I've logged on Tilecraft => show(screen_time[app == "Tilecraft Puzzle"], min(fg_min))
  how many times more do I use the phone than the tablet, by minutes => show(screen_time, ratio(sum(fg_min), device == "phone", device == "tablet"))
  how many messages did I send on Chirpy => lacks("messages did I send")
  time on my laptop => lacks("laptop")
  which app takes up most storage => lacks("storage")
  money spent in games => lacks("money")
  minutes on fitness apps => lacks("fitness")
  how many times did Snapwall crash => lacks("crash")
  Streamly use after midnight => lacks("after midnight")
  roaming data in May => lacks("roaming")
