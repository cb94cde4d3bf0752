tables:
  seo_june:
    Keyword: {each: [oak desk, standing desk, cheap bookcase, walnut sideboard, desk lamp, corner shelf, office chair, floating shelves, pine wardrobe, shoe rack, bar stool, sofa bed, coat stand, bedside table, toy chest, hall mirror]}
    Position: 1..60
    PrevPosition: 1..60 ?
    SearchVolume: 50..40000
    Difficulty: 5..95
    CPC: $0.10..6.00
    Impressions: 1000..30000
    Clicks: 0..900
    TrafficChange: -300..400
    Intent: [info, transactional, nav, commercial]
    Section: [/blog, /shop, /guides]
    Snippet: [Y, N]
headings:
  Position: [Rank, pos]
  PrevPosition: [Previous Rank, pos_prev]
  SearchVolume: [Monthly Searches, vol]
  Difficulty: [Competition Score, kd]
  CPC: [Cost per Click, cpc_usd]
  Impressions: [Times Shown, impr]
  TrafficChange: [Visits Gained, traf_chg]
  Section: [Site Area, url_dir]
questions: |
  how many search terms are we tracking => show(seo_june, count(seo_june))
  which term do we rank best for => show(bottom(seo_june, position))
  what's our best ranking => show(seo_june, min(position))
  which phrase ranks worst => show(top(seo_june, position))
  where do we rank for sofa bed => show(seo_june[keyword == "sofa bed"], position)
  where was desk lamp ranked before => show(seo_june[keyword == "desk lamp"], prev_position)
  queries ranking in the top 10 => show(seo_june[position <= 10])
  our 3 best ranked terms => show(bottom(seo_june, position, 3))
  what do people search for most => show(top(seo_june, search_volume))
  how many people look up standing desk each month => show(seo_june[keyword == "standing desk"], search_volume)
  priciest term to bid on => show(top(seo_june, cpc))
  highest price per click => show(seo_june, max(cpc))
  which terms lost traffic => show(seo_june[traffic_change < 0])
  which phrase had the biggest drop in traffic => show(bottom(seo_june, traffic_change))
  biggest traffic gain, just the number => show(seo_june, max(traffic_change))
  how many gained visitors => show(seo_june[traffic_change > 0], count(seo_june))
  net change in traffic for the blog => show(seo_june[section == "/blog"], sum(traffic_change))
  easiest 5 to rank for => show(bottom(seo_june, difficulty, 5))
  how hard is office chair => show(seo_june[keyword == "office chair"], difficulty)
  clicks by part of the site => show(seo_june, sum(clicks), by(section))
  how many times did we show up in results altogether => show(seo_june, sum(impressions))
  informational queries => show(seo_june[intent == "info"])
  how many have a featured snippet => show(seo_june[snippet], count(seo_june))
  terms that moved up the rankings => show(seo_june[position < prev_position])
  how many slipped down the rankings => show(seo_june[position > prev_position], count(seo_june))
  phrases with desk in them => show(seo_june[contains(keyword, "desk")])
  terms with no earlier rank => show(seo_june[missing(prev_position)])
  commercial terms, volume over 5000, difficulty under 40 => show(seo_june[intent == "commercial", search_volume > 5000, difficulty < 40])
  avg rank of shop keywords => show(seo_june[section == "/shop"], mean(position))
  which section has the best average rank => show(bottom(section, mean(position)))
  number of terms per section and intent => show(seo_june, count(seo_june), by(section), by(intent))
  which has the best ratio of clicks to impressions => show(top(seo_june, clicks / impressions))
  list them best rank first => show(seo_june, asc(position))
  is bar stool searched more than shoe rack => whether(seo_june[keyword == "bar stool", search_volume > of(search_volume, "shoe rack")])
  which ranks better, toy chest or coat stand => show(bottom(seo_june[keyword in ["toy chest", "coat stand"]], position))
  what share of clicks go to the guides => show(seo_june, share(sum(clicks), section == "/guides"))
  most clicked query in each section => show(top(seo_june, clicks), by(section))
  are we number 1 for anything => whether(seo_june[position == 1])
  anything under $1 a click? list them => show(seo_june[cpc < 1])
  all the numbers for hall mirror => show(seo_june[keyword == "hall mirror"], everything)
  median monthly searches for navigational terms => show(seo_june[intent == "nav"], median(search_volume))
  terms ranked 11 to 20 with their volume => show(seo_june[between(position, 11, 20)], search_volume)
  what outranks oak desk => show(seo_june[position < of(position, "oak desk")])
  blog terms without a snippet that lost traffic => show(seo_june[section == "/blog", not snippet, traffic_change < 0])
  which intent is dearest per click on average => show(top(intent, mean(cpc)))
  tougher than average keywords => show(seo_june[difficulty > mean(difficulty)])
  how many phrases got fewer than 100 clicks => show(seo_june[clicks < 100], count(seo_june))
  what site areas are there => show(section)
  least seen transactional term => show(bottom(seo_june[intent == "transactional"], impressions))
  what else has the same intent as pine wardrobe => show(seo_june[same(intent, "pine wardrobe")])
  percent of terms with a snippet => show(seo_june, share(count(seo_june), snippet))
  total demand across all terms, searches per month => show(seo_june, sum(search_volume))
  which keyword converts best => lacks("converts")
  how many sofa beds did we sell => lacks("sell")
  backlinks per section => lacks("backlinks")
  where do we rank for garden bench => lacks("garden bench")
  bounce rate of blog terms => lacks("bounce rate")
  our position on Bing for desk lamp => lacks("Bing")
  which competitor ranks highest => lacks("competitor")
  branded terms with over 200 clicks => lacks("branded")
