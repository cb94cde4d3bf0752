tables:
  Sheet1:
    rows: 190
    Ref: id G
    Date: 2022-01-01..2025-06-14
    Occasion: [Wedding, Birthday, Corporate, Pub, Festival]
    Town: [York, Leeds, Hull, Whitby, Ripon, Harrogate]
    Singer: [Roz, Callum, Bettina]
    Fee: 150..2800
    Exp: 10..420
    Merch: 0..260 ?
    Crowd: 20..900 ?
    Miles: 2..140
    Songs: 12..48
    Outdoor: [0, 1]
    Encore: [1, 0]
    Fed: [Y, N]
headings:
  Date: [Played On, Dt]
  Occasion: [Event Type, Evt]
  Town: [Location, Loc]
  Singer: [Lead Vocals, Vox]
  Fee: [Payment, Amt]
  Exp: [Expenses, Costs]
  Merch: [Merchandise Sales, CDs_Tees]
  Crowd: [Audience, Att]
  Miles: [Distance (miles), Dist_mi]
  Songs: [Set Length, N_Songs]
  Outdoor: [Open Air, Outside]
  Encore: [Played Encore, Enc]
  Fed: [Meal Provided, Food]
questions: |
  how many shows have we played => show(sheet_1, count(sheet_1))
  how much have we been paid altogether => show(sheet_1, sum(fee))
  how many weddings did we do => show(sheet_1[occasion == "Wedding"], count(sheet_1))
  what's the most people we've played to => show(sheet_1, max(crowd))
  where do we play most => show(top(town, count(sheet_1)))
  how far do we drive on average => show(sheet_1, mean(miles))
  how many gigs were outside => show(sheet_1[outdoor], count(sheet_1))
  how many times did they feed us => show(sheet_1[fed], count(sheet_1))
  five best paid gigs => show(top(sheet_1, fee, 5))
  how many did Roz sing at => show(sheet_1[singer == "Roz"], count(sheet_1))
  how many tunes do we usually get through => show(sheet_1, mean(songs))
  when was our first ever gig => show(sheet_1, min(date))
  gigs a year => show(sheet_1, count(sheet_1), by(year(date)))
  what have our costs come to => show(sheet_1, sum(exp))
  how much did we take selling t-shirts and other merch => show(sheet_1, sum(merch))
  how many nights did nobody count the audience => show(sheet_1[missing(crowd)], count(sheet_1))
  list the Whitby shows => show(sheet_1[town == "Whitby"])
  who sings for us => show(singer)
  what did we get for G1040 => show(sheet_1[ref == "G1040"], fee)
  which gig had the smallest turnout => show(bottom(sheet_1, crowd))
  how many bookings in March 2024 => show(sheet_1[date == "March 2024"], count(sheet_1))
  how many towns have we been to => show(sheet_1, count(town))
  how many ended without an encore => show(sheet_1[not encore], count(sheet_1))
  what sort of event pays best on average => show(top(occasion, mean(fee)))
  what percent of the time do we get an encore => show(sheet_1, share(count(sheet_1), encore))
  are outdoor crowds bigger than indoor ones on average => whether(sheet_1, mean(crowd, outdoor) > mean(crowd, not outdoor))
  what do pubs pay us on average => show(sheet_1[occasion == "Pub"], mean(fee))
  which singer draws the biggest crowds on average => show(top(singer, mean(crowd)))
  how much did we earn in York in 2023 => show(sheet_1[town == "York", date == 2023], sum(fee))
  at what share of weddings did we get a meal => show(sheet_1[occasion == "Wedding"], share(count(sheet_1), fed))
  how many concerts had over 500 people => show(sheet_1[crowd > 500], count(sheet_1))
  where was the longest set => show(top(sheet_1, songs), town)
  which year did we make the most => show(top(year(date), sum(fee)))
  have we ever done a festival in Hull => whether(sheet_1[occasion == "Festival", town == "Hull"])
  leeds or harrogate, where do we get paid more on average => show(top(town[town in ["Leeds", "Harrogate"]], mean(fee)))
  how many miles did we clock up last year => show(sheet_1[date == "last year"], sum(miles))
  average merch takings by type of do => show(sheet_1, mean(merch), by(occasion))
  how many times did expenses exceed the fee => show(sheet_1[exp > fee], count(sheet_1))
  how many indoor birthday parties did Callum front => show(sheet_1[not outdoor, occasion == "Birthday", singer == "Callum"], count(sheet_1))
  what percentage of our shows are corporate => show(sheet_1, share(count(sheet_1), occasion == "Corporate"))
  the 3 furthest weddings => show(top(sheet_1[occasion == "Wedding"], miles, 3))
  median fee when Bettina sings => show(sheet_1[singer == "Bettina"], median(fee))
  which month of the year is our busiest => show(top(month(date), count(sheet_1)))
  how many paid between 500 and 1000 => show(sheet_1[between(fee, 500, 1000)], count(sheet_1))
  what's left of the fees after expenses, in total => show(sheet_1, sum(fee - exp))
  who gets an encore the highest percent of the time => show(top(singer, share(count(sheet_1), encore)))
  how much did our total fees go up from 2022 to 2024 => show(sheet_1, rise(sum(fee), date == 2022, date == 2024))
  what portion of our income does each kind of event make up => show(sheet_1, part(sum(fee)), by(occasion))
  best paid gig in each town => show(top(sheet_1, fee), by(town))
  average fee for outdoor weddings more than 50 miles away => show(sheet_1[outdoor, occasion == "Wedding", miles > 50], mean(fee))
  how many gigs do we average a month => show(sheet_1, per(mean(count(sheet_1)), year_month(date)))
  towns we've played over 30 times => show(town[count(sheet_1) > 30])
  did we play more pubs than festivals => whether(sheet_1, count(sheet_1[occasion == "Pub"]) > count(sheet_1[occasion == "Festival"]))
  how many Ripon gigs left us unfed => show(sheet_1[town == "Ripon", not fed], count(sheet_1))
  how many funerals have we played => lacks("funerals")
  who drummed most often => lacks("drummed")
  how many outdoor gigs got rained on => lacks("rained on")
  what was the average ticket price => lacks("ticket price")
  how much did we earn in Sheffield => lacks("Sheffield")
  which gig had the most complaints => lacks("complaints")
