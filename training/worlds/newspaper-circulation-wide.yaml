tables:
  circulation:
    Title: {each: [Morning Courier, Evening Beacon, Daily Lantern, Sunday Ledger, Valley Echo, Harbour Post, The Plainsman, City Bugle, Northern Dispatch, Coast Observer, The Examiner]}
    Publisher: [Redgate Media, Ashlar Press, Tindall Group]
    Format: [tabloid, broadsheet, compact]
    "2005": 30000..900000
    "2015": 20000..600000
    "2020": 9000..400000
    "2024": 4000..300000
    Digital subs: 500..200000 ?
    Cover price: $0.50..4.00
    Paywall: [Y, N]
headings:
  Publisher: [Owner, pub]
  Format: [Page size, fmt]
  "2005": [Copies 2005, circ_2005]
  "2015": [Copies 2015, circ_2015]
  "2020": [Copies 2020, circ_2020]
  "2024": [Copies 2024, circ_2024]
  Digital subs: [Online subscribers, dig_subs]
  Cover price: [Price per copy, price]
questions: |
  How many copies did the Morning Courier sell in 2015? => show(circulation[title == "Morning Courier"], _2015)
  valley echo 2024 => show(circulation[title == "Valley Echo"], _2024)
  what was Harbour Post's circulation in 2005 => show(circulation[title == "Harbour Post"], _2005)
  best selling paper in 2024 => show(top(circulation, _2024))
  which newspaper sold the least in 2020 => show(bottom(circulation, _2020))
  the big three of 2005 => show(top(circulation, _2005, 3))
  total print sales in 2020 => show(circulation, sum(_2020))
  how many papers are there => show(circulation, count(circulation))
  who owns the City Bugle => show(circulation[title == "City Bugle"], publisher)
  what does Ashlar Press put out => show(circulation[publisher == "Ashlar Press"])
  number of tabloids => show(circulation[format == "tabloid"], count(circulation))
  how much is a copy of The Examiner => show(circulation[title == "The Examiner"], cover_price)
  dearest broadsheet => show(top(circulation[format == "broadsheet"], cover_price))
  which can I read online without a paywall => show(circulation[not paywall])
  who has the most online subscribers => show(top(circulation, digital_subs))
  how many copies did the Daily Lantern lose between 2005 and 2024 => show(circulation[title == "Daily Lantern"], _2005 - _2024)
  which title lost the most copies from 2015 to 2024 => show(top(circulation, _2015 - _2024))
  who gained most from 2020 to 2024 => show(top(circulation, _2024 - _2020))
  percent change for the Sunday Ledger, 2005 to 2020 => show(circulation[title == "Sunday Ledger"], percent(_2020 - _2005, _2005))
  worst percentage drop between 2005 and 2024 => show(bottom(circulation, percent(_2024 - _2005, _2005)))
  did any paper sell more in 2024 than in 2015 => whether(circulation[_2024 > _2015])
  how many titles were down in 2020 compared to 2015 => show(circulation[_2020 < _2015], count(circulation))
  when did Evening Beacon's circulation peak => show(top(year[title == "Evening Beacon"], sum(yearly_figure.circulation)))
  overall circulation year by year => show(yearly_figure, sum(yearly_figure.circulation), by(year))
  show the trend for Coast Observer => show(yearly_figure[title == "Coast Observer"], sum(yearly_figure.circulation), by(year))
  worst year for Redgate Media sales => show(bottom(year[publisher == "Redgate Media"], sum(yearly_figure.circulation)))
  in which years did The Plainsman sell over 200,000 => show(year[title == "The Plainsman", yearly_figure.circulation > 200000])
  2024 sales by owner => show(circulation, sum(_2024), by(publisher))
  which group was biggest by copies in 2015 => show(top(publisher, sum(_2015)))
  who owns the most titles => show(top(publisher, count(circulation)))
  publisher market shares in 2024 => show(circulation, part(sum(_2024)), by(publisher))
  what percentage of 2005 sales were tabloids => show(circulation, share(sum(_2005), format == "tabloid"))
  papers still above 100k in 2024 => show(circulation[_2024 > 100000])
  sold over half a million in 2005 but under 150,000 in 2024 => show(circulation[_2005 > 500000, _2024 < 150000])
  did the Morning Courier outsell the Evening Beacon in 2020 => whether(circulation[title == "Morning Courier", _2020 > of(_2020, "Evening Beacon")])
  Valley Echo or Northern Dispatch, which was bigger in 2015 => show(top(circulation[title in ["Valley Echo", "Northern Dispatch"]], _2015))
  how many more copies did City Bugle shift than Harbour Post in 2024 => show(circulation, excess(sum(_2024), title == "City Bugle", title == "Harbour Post"))
  titles with more digital subscribers than 2024 print copies => show(circulation[digital_subs > _2024])
  2024 print plus digital for each paper => show(circulation, label, _2024 + digital_subs)
  mean 2020 circulation by format => show(circulation, mean(_2020), by(format))
  rank the papers on 2024 sales => show(circulation, desc(_2024))
  each publisher's flagship by 2024 circulation => show(top(circulation, _2024), by(publisher))
  number two in 2015 => show(bottom(top(circulation, _2015, 2), _2015))
  sister papers of the Daily Lantern, same owner => show(circulation[same(publisher, "Daily Lantern")])
  which titles don't report digital numbers => show(circulation[missing(digital_subs)])
  papers under $1.50 => show(circulation[cover_price < 1.5])
  do paywalled papers average more subscribers than the rest => whether(circulation, mean(digital_subs, paywall) > mean(digital_subs, not paywall))
  2015 and 2024 numbers for Tindall Group titles => show(circulation[publisher == "Tindall Group"], label, _2015, _2024)
  how did 2005's top seller do in 2024 => show(top(circulation, _2005), _2024)
  below average sellers in 2020 => show(circulation[_2020 < mean(_2020)])
  is there a paper with Sunday in its name => whether(circulation[contains(title, "Sunday")])
  what's listed below Harbour Post => show(circulation[below("Harbour Post")])
  total 2024 circulation as a percentage of 2005 => show(circulation, percent(sum(_2024), sum(_2005)))
  cheapest compact with a paywall => show(bottom(circulation[format == "compact", paywall], cover_price))
  Morning Courier circulation in 2010 => lacks("2010")
  who edits the Valley Echo => lacks("edits")
  advertising revenue by publisher => lacks("advertising revenue")
  best selling left-wing paper in 2024 => lacks("left-wing")
  how many copies did the Weekly Trumpet sell in 2020 => lacks("Weekly Trumpet")
  when was The Examiner founded => lacks("founded")
