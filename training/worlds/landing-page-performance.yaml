tables:
  traffic:
    rows: 60
    page: {each: [Home, Pricing, About Us, Free Trial Signup, Careers, Contact Form, Case Studies, Product Tour, Help Centre, Partner Programme, Webinars, Changelog]}
    yr: {each: [2021, 2022, 2023, 2024, 2025]}
    owner: {by: page, values: [Growth_Team, Brand_Comms, Prod_Mktg]}
    top_src: [organic, paid_search, direct, social_ref]
    pageviews: 9000..200000
    users_new: 500..40000
    users_ret: 200..20000
    bounce_pct: 15.0..88.0
    exit_pct: 5.0..70.0
    dwell_sec: 8..320
    load_ms: 400..6000
    goal_compl: 0..900
    mob_friendly: [Y, N]
headings:
  yr: [Year, report_year]
  top_src: [Main Channel, src]
  pageviews: [Views, pv]
  users_new: [New Visitors, new_usr]
  users_ret: [Returning Visitors, ret_usr]
  bounce_pct: [Bounce Rate, bnc]
  dwell_sec: [Time on Page (s), top_sec]
  load_ms: [Load Time (ms), lcp_ms]
  goal_compl: [Conversions, conv]
questions: |
  how many distinct pages are tracked => show(traffic, count(page))
  most visited page in 2024 => show(top(traffic[yr == 2024], pageviews))
  most popular pages of all time, top 3 => show(top(page, sum(pageviews), 3))
  how many hits did pricing get in 2023 => show(traffic[page == "Pricing", yr == 2023], pageviews)
  site hits per year => show(traffic, sum(pageviews), by(yr))
  what was slowest to load in 2025 => show(top(traffic[yr == 2025], load_ms))
  fastest load time on record => show(traffic, min(load_ms))
  where did people linger longest in 2022 => show(top(traffic[yr == 2022], dwell_sec))
  how long do folks stay on the tour on average => show(traffic[page == "Product Tour"], mean(dwell_sec))
  first-time visitors in 2024, total => show(traffic[yr == 2024], sum(users_new))
  how many people came back to the help centre in 2021 => show(traffic[page == "Help Centre", yr == 2021], users_ret)
  worst bounce rate the homepage has had => show(traffic[page == "Home"], max(bounce_pct))
  which page has converted the most overall => show(top(page, sum(goal_compl)))
  conversions by team => show(traffic, sum(goal_compl), by(owner))
  what didn't work on phones in 2023 => show(traffic[not mob_friendly, yr == 2023])
  pages growth looks after => show(page[owner == "Growth_Team"])
  2024 pages counted by team and main channel => show(traffic[yr == 2024], count(traffic), by(owner), by(top_src))
  urls with more repeat than new visitors in 2025 => show(traffic[users_ret > users_new, yr == 2025])
  organic 2024 pages, bounce under 40, over 50k views => show(traffic[top_src == "organic", yr == 2024, bounce_pct < 40, pageviews > 50000])
  which year had the most conversions => show(top(yr, sum(goal_compl)))
  percent growth in views 2022 to 2024 => show(traffic, growth(sum(pageviews), yr == 2022, yr == 2024))
  careers views over the years => show(traffic[page == "Careers"], yr, pageviews)
  where did most webinar traffic come from in 2022 => show(traffic[page == "Webinars", yr == 2022], top_src)
  average exit rate for each page => show(traffic, mean(exit_pct), by(page))
  best converting page each year by number of conversions => show(top(traffic, goal_compl), by(yr))
  was the contact form mobile friendly in 2021 => whether(traffic[page == "Contact Form", mob_friendly, yr == 2021])
  how many took over 3000 ms to load in 2024 => show(traffic[load_ms > 3000, yr == 2024], count(traffic))
  pages with over 600k lifetime views => show(page[sum(pageviews) > 600000])
  home's share of all views => show(traffic, share(sum(pageviews), page == "Home"))
  most views any page got in a single year => show(traffic, max(pageviews))
  the 2 least read in 2023 => show(bottom(traffic[yr == 2023], pageviews, 2))
  new plus returning visitors for 2022 => show(traffic[yr == 2022], sum(users_new + users_ret))
  do mobile friendly pages bounce less on average => whether(traffic, mean(bounce_pct, mob_friendly) < mean(bounce_pct, not mob_friendly))
  total goals completed on the trial page => show(traffic[page == "Free Trial Signup"], sum(goal_compl))
  which channels appear => show(top_src)
  order 2025 pages from quickest to slowest => show(traffic[yr == 2025], asc(load_ms))
  median time spent where paid search is the main source => show(traffic[top_src == "paid_search"], median(dwell_sec))
  which team's pages are slowest on average => show(top(owner, mean(load_ms)))
  what year did the changelog peak in views => show(top(traffic[page == "Changelog"], pageviews), yr)
  all metrics for About Us 2024 => show(traffic[page == "About Us", yr == 2024], everything)
  total views in the newest year => show(traffic[latest(yr)], sum(pageviews))
  in how many years was direct the main source for pricing => show(traffic[top_src == "direct", page == "Pricing"], count(traffic))
  more hits overall: case studies or webinars => show(top(page[page in ["Case Studies", "Webinars"]], sum(pageviews)))
  bounce and exit rates for partners in 2023 => show(traffic[page == "Partner Programme", yr == 2023], bounce_pct, exit_pct)
  what percent of 2025 pages work on mobile => show(traffic[yr == 2025], share(count(traffic), mob_friendly))
  which page drew the most newcomers in 2021 => show(top(traffic[yr == 2021], users_new))
  has any page had a bounce rate above 85 => whether(traffic[bounce_pct > 85])
  repeat visitors by year for brand's pages => show(traffic[owner == "Brand_Comms"], sum(users_ret), by(yr))
  highest conversions per view in 2024, which page => show(top(traffic[yr == 2024], goal_compl / pageviews))
  pages where people stayed 60 to 120 seconds in 2023 => show(traffic[between(dwell_sec, 60, 120), yr == 2023])
  how many more conversions in 2024 than 2023 => show(traffic, excess(sum(goal_compl), yr == 2024, yr == 2023))
  how far back does this go, earliest year => show(traffic, min(yr))
  revenue from the pricing page => lacks("revenue")
  views from France in 2024 => lacks("France")
  average scroll depth on home => lacks("scroll depth")
  hits on the checkout page => lacks("checkout")
  which weekday gets most views => lacks("weekday")
  how many errors did careers throw in 2023 => lacks("errors")
  longest page by word count => lacks("word count")
  new female visitors in 2022 => lacks("female")
