tables:
  widget_dump:
    rows: 60
    ref: id CH-
    started: 2024-09-01..2025-06-17 time
    operator: [Priya Noll, Tom Vasker, Lucia Brenn, Omar Teague, Jun Halley]
    tag: [billing_q, pwd_reset, ship_delay, refund_req, presales_chat]
    device: [mob, desktop, tab]
    country: [Canada, Ireland, Germany, India, Australia]
    queue_secs: 0..400
    duration_min: 1..55
    msgs_visitor: 1..30
    msgs_agent: 1..35
    csat: 1..5 ?
    transferred: [1, 0]
    resolved: [yes, no]
headings:
  started: [Start Time, start_ts]
  operator: [Agent, op_name]
  tag: [Topic, cat]
  device: [Platform, dev_type]
  queue_secs: [Wait (s), wait_sec]
  duration_min: [Length (min), dur_min]
  csat: [Satisfaction, sat_score]
  resolved: [Solved, is_rslvd]
questions: |
  how many chats are in here => show(widget_dump, count(widget_dump))
  how long do people wait on average => show(widget_dump, mean(queue_secs))
  longest anyone was kept waiting => show(widget_dump, max(queue_secs))
  which conversation dragged on longest => show(top(widget_dump, duration_min))
  who handles the most chats => show(top(operator, count(widget_dump)))
  which agent has the happiest customers on average => show(top(operator, mean(csat)))
  what do people contact us about most => show(top(tag, count(widget_dump)))
  how many password chats => show(widget_dump[tag == "pwd_reset"], count(widget_dump))
  unsolved refund conversations => show(widget_dump[not resolved, tag == "refund_req"])
  sessions from phones last month, how many => show(widget_dump[device == "mob", started == "last month"], count(widget_dump))
  how many got handed over to someone else => show(widget_dump[transferred], count(widget_dump))
  resolution rate per rep => show(widget_dump, share(count(widget_dump), resolved), by(operator))
  number of chats by country and device => show(widget_dump, count(widget_dump), by(country), by(device))
  busiest hour => show(top(hour(started), count(widget_dump)))
  total minutes Tom Vasker spent chatting => show(widget_dump[operator == "Tom Vasker"], sum(duration_min))
  how many weren't rated => show(widget_dump[missing(csat)], count(widget_dump))
  1 star chats and who took them => show(widget_dump[csat == 1], operator)
  german visitors asking about late shipping => show(widget_dump[country == "Germany", tag == "ship_delay"])
  how many messages did customers type in total => show(widget_dump, sum(msgs_visitor))
  average replies we send per topic => show(widget_dump, mean(msgs_agent), by(tag))
  chats where the visitor wrote more than the agent => show(widget_dump[msgs_visitor > msgs_agent])
  who took CH-1012 => show(widget_dump[ref == "CH-1012"], operator)
  did CH-1030 get sorted out => whether(widget_dump[ref == "CH-1030", resolved])
  monthly volume => show(widget_dump, count(widget_dump), by(year_month(started)))
  tablet billing chats over 20 min that weren't solved => show(widget_dump[device == "tab", tag == "billing_q", duration_min > 20, not resolved])
  who picks up fastest on average => show(bottom(operator, mean(queue_secs)))
  where are our visitors from => show(country)
  worst rating Lucia got => show(widget_dump[operator == "Lucia Brenn"], min(csat))
  the 10 latest conversations => show(top(widget_dump, started, 10))
  what percent of chats come from India => show(widget_dump, share(count(widget_dump), country == "India"))
  median length of a presales chat => show(widget_dump[tag == "presales_chat"], median(duration_min))
  how many people queued more than 120 seconds => show(widget_dump[queue_secs > 120], count(widget_dump))
  agents with an average score under 3 => show(operator[mean(csat) < 3])
  most common issue in each country => show(top(tag, count(widget_dump)), by(country))
  how many more desktop than mobile => show(widget_dump, excess(count(widget_dump), device == "desktop", device == "mob"))
  are transferred chats longer on average => whether(widget_dump, mean(duration_min, transferred) > mean(duration_min, not transferred))
  Omar's chats, newest first => show(widget_dump[operator == "Omar Teague"], desc(started))
  when was Jun's first chat => show(widget_dump[operator == "Jun Halley"], min(started))
  how many agents worked weekends => show(widget_dump[started == "weekend"], count(operator))
  satisfaction by topic, skip the blanks => show(widget_dump, mean(csat), by(tag))
  irish or canadian enquiries in March 2025 => show(widget_dump[country in ["Ireland", "Canada"], started == "March 2025"])
  quietest day of the week => show(bottom(weekday(started), count(widget_dump)))
  shortest refund chat, just the minutes => show(widget_dump[tag == "refund_req"], min(duration_min))
  average number of chats per agent => show(widget_dump, per(mean(count(widget_dump)), operator))
  top 2 reasons for unresolved chats with counts => show(top(tag[not resolved], count(widget_dump), 2))
  any aussie chats rated 5? => whether(widget_dump[country == "Australia", csat == 5])
  which chats had a longer than average wait => show(widget_dump[queue_secs > mean(queue_secs)])
  how many did Priya solve in 2025 => show(widget_dump[operator == "Priya Noll", resolved, started == 2025], count(widget_dump))
  who passes on the most chats => show(top(operator, count(widget_dump[transferred])))
  wait and length for CH-1005 => show(widget_dump[ref == "CH-1005"], queue_secs, duration_min)
  everything except billing, how many is that => show(widget_dump[tag != "billing_q"], count(widget_dump))
  each agent's longest conversation => show(top(widget_dump, duration_min), by(operator))
  which customer chats with us most => lacks("customer")
  total dollars refunded in May => lacks("dollars refunded")
  chats by browser => lacks("browser")
  how many chats came from Spain => lacks("Spain")
  how many were reopened => lacks("reopened")
  urgent billing chats handled by Tom => lacks("urgent")
  average rating for warranty questions => lacks("warranty")
  which city do most visitors come from => lacks("city")
