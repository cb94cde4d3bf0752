tables:
  data:
    rows: 300
    date: 2023-06-01..2025-06-17
    landingPage: [Home, Pricing, Blog, Contact, Careers, Docs]
    channelGroup: [Organic Search, Direct, Email, Social, Referral, Paid]
    deviceCategory: [desktop, mobile, tablet]
    country: [Spain, Mexico, Japan, Nigeria, Sweden]
    sessions: 5..2400
    newUsers: 0..900
    pageviews: 10..7000
    bounceRate: 15.0..90.0%
    avgDurationSec: 8..420
    signups: 0..45
headings:
  landingPage: [entryPage, lp]
  channelGroup: [trafficSource, src]
  deviceCategory: [device, dev]
  country: [visitorCountry, geo]
  sessions: [visits, sess]
  newUsers: [firstTimeVisitors, new_usr]
  pageviews: [views, pv]
  bounceRate: [bouncePercent, bnc_pct]
  avgDurationSec: [timeOnSite (s), dur_s]
  signups: [registrations, goal_compl]
questions: |
  how many visits did the site get last month => show(data[date == "last month"], sum(sessions))
  total page views 2024 => show(data[date == 2024], sum(pageviews))
  how many people signed up => show(data, sum(signups))
  how many rows are in this export => show(data, count(data))
  where does most of our traffic come from, which channel => show(top(channel_group, sum(sessions)))
  sessions by device => show(data, sum(sessions), by(device_category))
  what percent of traffic is on phones => show(data, share(sum(sessions), device_category == "mobile"))
  most viewed page => show(top(landing_page, sum(pageviews)))
  which page do people bounce from most => show(top(landing_page, mean(bounce_rate)))
  average bounce rate on the blog => show(data[landing_page == "Blog"], mean(bounce_rate))
  how long do visitors stick around on average => show(data, mean(avg_duration_sec))
  average time on site in minutes for desktop => show(data[device_category == "desktop"], convert(mean(avg_duration_sec), "minutes"))
  first-time visitors from Japan => show(data[country == "Japan"], sum(new_users))
  top 3 countries by visits => show(top(country, sum(sessions), 3))
  traffic trend by month => show(data, sum(sessions), by(year_month(date)))
  busiest day ever => show(top(date(date), sum(sessions)))
  which weekday gets the fewest visits => show(bottom(weekday(date), sum(sessions)))
  pages per session => show(data, sum(pageviews) / sum(sessions))
  signups as a percentage of sessions for each source => show(data, percent(sum(signups), sum(sessions)), by(channel_group))
  which landing page has the best signups per visit => show(top(landing_page, sum(signups) / sum(sessions)))
  organic growth in sessions from Q1 2024 to Q1 2025 => show(data[channel_group == "Organic Search"], growth(sum(sessions), date == "Q1 2024", date == "Q1 2025"))
  do we get more registrations from email than social => whether(data, sum(signups, channel_group == "Email") > sum(signups, channel_group == "Social"))
  mobile to desktop visit ratio => show(data, ratio(sum(sessions), device_category == "mobile", device_category == "desktop"))
  Spain vs Mexico pageviews => show(data[country in ["Spain", "Mexico"]], sum(pageviews), by(country))
  how many more visits did Home get than Pricing => show(data, excess(sum(sessions), landing_page == "Home", landing_page == "Pricing"))
  average daily sessions in 2025 => show(data[date == 2025], per(mean(sum(sessions)), date(date)))
  weekend visits to the careers page => show(data[date == "weekend", landing_page == "Careers"], sum(sessions))
  rows with bounce above 85% => show(data[bounce_rate > 85])
  how many records have no signups at all => show(data[signups == 0], count(data))
  what dates does the data cover => show(data, min(date), max(date))
  which traffic sources are tracked => show(channel_group)
  how many countries do visitors come from => show(data, count(country))
  channel mix in 2024, as % of sessions => show(data[date == 2024], part(sum(sessions)), by(channel_group))
  for each country, the device with the most visits => show(top(device_category, sum(sessions)), by(country))
  pages with over 60,000 sessions in total => show(landing_page[sum(sessions) > 60000])
  channels whose average bounce is below 50 => show(channel_group[mean(bounce_rate) < 50])
  best month for signups => show(top(year_month(date), sum(signups)))
  new users in the past 30 days => show(data[date == "past 30 days"], sum(new_users))
  did we get any paid traffic from Nigeria => whether(data[channel_group == "Paid", country == "Nigeria"])
  Swedish tablet visits since October 2024 => show(data[country == "Sweden", device_category == "tablet", date >= "October 2024"], sum(sessions))
  visits excluding direct => show(data[channel_group != "Direct"], sum(sessions))
  quarterly views of the docs => show(data[landing_page == "Docs"], sum(pageviews), by(year_quarter(date)))
  whose visitors stay longest - which country => show(top(country, mean(avg_duration_sec)))
  sort channels by new users, most to least => show(data, sum(new_users), by(channel_group), desc(sum(new_users)))
  which page lost the most traffic from 2023 to 2024 => show(bottom(landing_page, rise(sum(sessions), date == 2023, date == 2024)))
  visits and signups by channel and device => show(data, sum(sessions), sum(signups), by(channel_group), by(device_category))
  did we pass 100k pageviews in Q2 2024 => whether(data[date == "Q2 2024"], sum(pageviews) > 100000)
  highest bounce rate recorded => show(data, max(bounce_rate))
  two weakest channels for signups on mobile this year => show(bottom(channel_group[device_category == "mobile", date == "this year"], sum(signups), 2))
  sessions on the most recent date => show(data[latest(date)], sum(sessions))
  referal visits in march 2025 => show(data[channel_group == "Referral", date == "March 2025"], sum(sessions))
  least visited page => show(bottom(landing_page, sum(sessions)))
  in 2024 what share of Pricing signups came via email => show(data[date == 2024, landing_page == "Pricing"], share(sum(signups), channel_group == "Email"))
  how many visits came from Chrome => lacks("Chrome")
  average page load time => lacks("load time")
  revenue by channel => lacks("revenue")
  top search terms last month => lacks("search terms")
  mobile sessions from Italy => lacks("Italy")
  bounce rate on the checkout page => lacks("checkout")
  signups by gender in Spain => lacks("gender")
