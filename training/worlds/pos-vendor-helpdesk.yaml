tables:
  tickets:
    rows: 220
    Ticket ID: id HD-
    Created: 2023-03-01..2025-06-17 time
    Solved: Created + 0..20 ?
    Requester Org: [Pinto Deli, Mallow Salon, Crate Records, Yarrow Pharmacy, Dock Street Gym, Bluebell Toys]
    Assignee: [Rhea, Callum, Yusuf, Bettina, Omar, ""]
    Topic: [Billing, Login, Card reader, Printer, Refund, Feature request]
    Priority: [Low, Normal, High, Urgent]
    Via: [email, chat, phone]
    Status: [Open, On hold, Closed]
    First Reply (min): 1..600
    Replies: 1..18
    Escalated: [Yes, No]
    CSAT: 1..5 ?
headings:
  Created: [Opened At, crt_ts]
  Solved: [Resolved On, res_dt]
  Requester Org: [Customer, org]
  Assignee: [Agent, owner]
  Topic: [Issue Type, cat]
  Priority: [Severity, prio]
  Via: [Channel, src]
  First Reply (min): [Response Time (min), frt_min]
  Replies: [Messages, n_msgs]
  CSAT: [Satisfaction, sat_scr]
questions: |
  how many tickets are open => show(ticket[status == "Open"], count(ticket))
  urgent cases that aren't closed => show(ticket[priority == "Urgent", status != "Closed"])
  how many came in yesterday => show(ticket[created == "yesterday"], count(ticket))
  how many did we resolve in April 2025 => show(ticket[solved == "April 2025"], count(ticket))
  who's working on HD-1055 => show(ticket[ticket_id == "HD-1055"], assignee)
  what's HD-1120 about => show(ticket[ticket_id == "HD-1120"], topic)
  unassigned tickets => show(ticket[missing(assignee)])
  what do people contact us about most => show(top(topic, count(ticket)))
  which customer raises the most issues => show(top(requester_org, count(ticket)))
  open workload per agent => show(ticket[status == "Open"], count(ticket), by(assignee))
  how fast do we first respond on average => show(ticket, mean(first_reply_min))
  median response time by channel => show(ticket, median(first_reply_min), by(via))
  who answers quickest => show(bottom(assignee, mean(first_reply_min)))
  requests that waited more than 8 hours for a first reply => show(ticket[first_reply_min > "8 hours"])
  what percent got a reply within 60 minutes => show(ticket, share(count(ticket), first_reply_min <= 60))
  how many days does it take us to fix things => show(ticket, mean(days(created, solved)))
  avg time to resolve by severity => show(ticket, mean(days(created, solved)), by(priority))
  the 5 tickets that took longest to solve => show(top(ticket, days(created, solved), 5))
  oldest one still open => show(bottom(ticket[status == "Open"], created))
  how happy are customers with Rhea => show(ticket[assignee == "Rhea"], mean(csat))
  which issue type leaves people least satisfied => show(bottom(topic, mean(csat)))
  closed tickets with no satisfaction score => show(ticket[status == "Closed", missing(csat)])
  how many scored 4 or better => show(ticket[csat >= 4], count(ticket))
  escalation rate => show(ticket, share(count(ticket), escalated))
  which topic gets escalated at the highest rate => show(top(topic, share(count(ticket), escalated)))
  did HD-1033 get escalated => whether(ticket[ticket_id == "HD-1033", escalated])
  longest back and forth => show(top(ticket, replies))
  total messages on Pinto Deli's tickets => show(ticket[requester_org == "Pinto Deli"], sum(replies))
  how many people phoned about the card reader => show(ticket[via == "phone", topic == "Card reader"], count(ticket))
  is chat used more than email => whether(ticket, count(ticket[via == "chat"]) > count(ticket[via == "email"]))
  ticket volume per month in 2024 => show(ticket[created == 2024], count(ticket), by(year_month(created)))
  what time of day are we busiest => show(top(hour(created), count(ticket)))
  share of tickets raised at the weekend => show(ticket, share(count(ticket), created == "weekend"))
  login problems, 2023 to 2024: how much did they go up? => show(ticket[topic == "Login"], rise(count(ticket), created == 2023, created == 2024))
  who closed more, Callum or Yusuf => show(top(assignee[status == "Closed", assignee in ["Callum", "Yusuf"]], count(ticket)))
  satisfaction gap between phone and chat => show(ticket, gap(mean(csat), via == "phone", via == "chat"))
  each customer's most frequent problem => show(top(topic, count(ticket)), by(requester_org))
  agents with more than 35 tickets => show(assignee[count(ticket) > 35])
  when did Crate Records last get in touch => show(ticket[requester_org == "Crate Records"], max(created))
  Mallow Salon's on hold tickets, newest first => show(ticket[requester_org == "Mallow Salon", status == "On hold"], desc(created))
  priority x status counts => show(ticket, count(ticket), by(priority), by(status))
  who's on the support team => show(assignee)
  clients who had both billing and refund issues => show(requester_org[topic == "Billing", also(topic == "Refund")])
  average tickets per agent this year => show(ticket[created == "this year"], per(mean(count(ticket)), assignee))
  high or urgent printer tickets for Bettina => show(ticket[priority in ["High", "Urgent"], topic == "Printer", assignee == "Bettina"])
  how many have no resolved date => show(ticket[missing(solved)], count(ticket))
  does Yarrow Pharmacy have anything open => whether(ticket[requester_org == "Yarrow Pharmacy", status == "Open"])
  rank agents by satisfaction for escalated tickets created in 2024 => show(ticket[escalated, created == 2024], mean(csat), by(assignee), desc(mean(csat)))
  percent of tickets by channel => show(ticket, part(count(ticket)), by(via))
  tickets with a slower first reply than is usual for their priority => show(ticket[first_reply_min > peers(mean(first_reply_min), priority)])
  show all fields for HD-1001 => show(ticket[ticket_id == "HD-1001"], everything)
  who asked for new features => show(requester_org[topic == "Feature request"])
  slowest first response Omar ever gave, in hours => show(ticket[assignee == "Omar"], convert(max(first_reply_min), "hours"))
  how many tickets were reopened => lacks("reopened")
  cases that came through Twitter => lacks("Twitter")
  how much did we refund Bluebell Toys => lacks("how much did we refund")
  tickets by software version => lacks("software version")
  urgent tickets in Spanish assigned to Omar => lacks("in Spanish")
  who is Callum's supervisor => lacks("supervisor")
  any idea how many low priority emails we've had? => show(ticket[priority == "Low", via == "email"], count(ticket))
