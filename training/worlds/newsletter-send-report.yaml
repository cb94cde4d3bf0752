tables:
  mailer_export:
    rows: 60
    Title: [Spring Clearance Blast, Welcome Aboard, Black Friday Early Access, Monthly Roundup, We Miss You, Birthday Treat]
    Audience: [All_Subscribers, VIP_Buyers, Lapsed_90d, Trade_Accounts]
    Send Date: 2023-01-01..2025-06-10 time
    Total Recipients: 800..40000
    Soft Bounces: 0..120
    Hard Bounces: 0..40
    Unique Opens: 100..800
    Open Rate: 8.0..60.0%
    Unique Clicks: 5..100
    Click Rate: 0.2..9.0%
    Unsubs: 0..60
    Abuse Complaints: 0..5
    Revenue: $0.00..9000.00 ?
    ab_test: [Y, N]
headings:
  Audience: [Mailing List, seg]
  Send Date: [Sent At, send_ts]
  Total Recipients: [Emails Sent, n_rcpt]
  Unique Opens: [Openers, uniq_opn]
  Open Rate: [Opened %, open_pct]
  Click Rate: [CTR, clk_pct]
  Unsubs: [Unsubscribes, optouts]
  Abuse Complaints: [Spam Reports, n_spam]
  Revenue: [Attributed Sales, rev]
questions: |
  how many campaigns have we run => show(mailer_export, count(mailer_export))
  how many blasts went out in 2024 => show(mailer_export[send_date == 2024], count(mailer_export))
  how many emails did we send altogether, adding up all recipients => show(mailer_export, sum(total_recipients))
  best open rate we ever got => show(mailer_export, max(open_rate))
  which mailing had the best open rate => show(top(mailer_export, open_rate))
  which newsletter made the most money => show(top(mailer_export, revenue))
  most we've earned from a single send => show(mailer_export, max(revenue))
  how many people opted out last month => show(mailer_export[send_date == "last month"], sum(unsubs))
  avg ctr by list => show(mailer_export, mean(click_rate), by(audience))
  show the VIP mailings => show(mailer_export[audience == "VIP_Buyers"])
  what did the black friday emails bring in => show(mailer_export[title == "Black Friday Early Access"], sum(revenue))
  when did we last write to lapsed customers => show(mailer_export[audience == "Lapsed_90d"], max(send_date))
  how many were split tests => show(mailer_export[ab_test], count(mailer_export))
  times we got marked as spam, total => show(mailer_export, sum(abuse_complaints))
  which segment unsubscribes most => show(top(audience, sum(unsubs)))
  campaigns that reached over 30k people => show(mailer_export[total_recipients > 30000])
  what lists do we mail => show(audience)
  number of sends per month => show(mailer_export, count(mailer_export), by(year_month(send_date)))
  which weekday gets the best average open rate => show(top(weekday(send_date), mean(open_rate)))
  5 worst mailshots for click-through rate => show(bottom(mailer_export, click_rate, 5))
  soft plus hard bounces overall => show(mailer_export, sum(soft_bounces + hard_bounces))
  permanent bounces per audience => show(mailer_export, sum(hard_bounces), by(audience))
  any campaign that nobody unsubscribed from? => whether(mailer_export[unsubs == 0])
  trade sends in 2024 with open rate above 30% => show(mailer_export[audience == "Trade_Accounts", send_date == 2024, open_rate > 30])
  top 3 titles by total sales => show(top(title, sum(revenue), 3))
  how big is a typical send => show(mailer_export, mean(total_recipients))
  mailings with no sales figure => show(mailer_export[missing(revenue)])
  how many folks clicked on the welcome emails => show(mailer_export[title == "Welcome Aboard"], sum(unique_clicks))
  count of campaigns by year and audience => show(mailer_export, count(mailer_export), by(year(send_date)), by(audience))
  do a/b tests get a higher open rate on average than the rest => whether(mailer_export, mean(open_rate, ab_test) > mean(open_rate, not ab_test))
  what share of the money comes from VIPs => show(mailer_export, share(sum(revenue), audience == "VIP_Buyers"))
  what was our most recent mailout => show(top(mailer_export, send_date))
  weekend sends, how many => show(mailer_export[send_date == "weekend"], count(mailer_export))
  birthday emails with date and opt-outs please => show(mailer_export[title == "Birthday Treat"], send_date, unsubs)
  percent growth in email sales from 2023 to 2024 => show(mailer_export, growth(sum(revenue), send_date == 2023, send_date == 2024))
  lowest and highest ctr => show(mailer_export, min(click_rate), max(click_rate))
  top earning campaign for each list => show(top(mailer_export, revenue), by(audience))
  which ones had more hard bounces than soft => show(mailer_export[hard_bounces > soft_bounces])
  how many times did the roundup go out => show(mailer_export[title == "Monthly Roundup"], count(mailer_export))
  median takings, ignore blanks => show(mailer_export, median(revenue))
  sort this year's campaigns biggest audience size first => show(mailer_export[send_date == "this year"], desc(total_recipients))
  which email drove the most people to leave the list => show(top(mailer_export, unsubs))
  campaigns with a below average click rate => show(mailer_export[click_rate < mean(click_rate)])
  vip split tests that made over $2000 with under 20 unsubs => show(mailer_export[audience == "VIP_Buyers", ab_test, revenue > 2000, unsubs < 20])
  what hour do we send at most often => show(top(hour(send_date), count(mailer_export)))
  lists we've mailed more than 15 times => show(audience[count(mailer_export) > 15])
  how many people opened the clearance emails => show(mailer_export[title == "Spring Clearance Blast"], sum(unique_opens))
  quarterly sales from email in 2024 => show(mailer_export[send_date == 2024], sum(revenue), by(year_quarter(send_date)))
  fewest recipients on any one mailing => show(mailer_export, min(total_recipients))
  which send has the highest revenue per recipient => show(top(mailer_export, revenue / total_recipients))
  who did the we miss you emails go to, which lists => show(audience[title == "We Miss You"])
  full details of the campaign with most spam reports => show(top(mailer_export, abuse_complaints), everything)
  which campaign was most profitable => lacks("profitable")
  how many times were our emails forwarded => lacks("forwarded")
  open rate on mobile => lacks("on mobile")
  new signups per month => lacks("signups")
  what did the halloween campaign earn => lacks("halloween")
  who wrote the black friday email => lacks("wrote")
  cost per send for the VIP list => lacks("cost")
  average reply rate in 2024 => lacks("reply rate")
