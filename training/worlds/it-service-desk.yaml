tables:
  priorities:
    Priority Code: id P
    Priority Name: {each: [Critical, High, Normal, Low]}
    SLA Hours: 2..72
  agents:
    Agent ID: id
    Agent Name: {each: [Bex Harlow, Chidi Nwosu, Anders Lie, Pia Romero, Stu Galvin, Wen Tully, Mo Darzi]}
    Team: [Desktop, Networks, Applications]
    Supervisor: -> agents ?
    Shift: [Day, Night]
  organisations:
    Org ID: id
    Org Name: {each: [Marlow Dental, Quayside Law, Finch Academy, Tormund Steel, Petal and Co, Ridgeway Homes]}
    Contract: [Basic, Premium, Enterprise]
    Seats: 5..600
  incidents:
    rows: 240
    Ref: id INC
    Org ID: -> organisations
    Agent ID: -> agents
    Priority Code: -> priorities
    Opened: 2024-01-01..2025-06-17 time
    Topic: [Password, Printer, VPN, Email, Hardware]
    State: [Open, Waiting, Resolved]
    First Reply (min): 1..300
    Fix Time (h): 0.2..96.0 ?
    Reopen Count: 0..3
    CSAT: 1..5 ?
    Escalated: [Yes, No]
headings:
  SLA Hours: [Target Hours, SLA]
  Team: [Group, Grp]
  Contract: [Support Plan, Tier]
  Seats: [Licensed Users, Lic]
  Opened: [Raised At, Crtd]
  Topic: [Category, Cat]
  State: [Status, Sts]
  First Reply (min): [Response Time (min), FRT]
  Fix Time (h): [Resolution Time (h), TTR]
  CSAT: [Satisfaction, Sat Score]
questions: |
  open tickets count => show(incident[state == "Open"], count(incident))
  who's handling INC1050 => show(agent[ref == "INC1050"])
  What do people contact us about most? => show(top(topic, count(incident)))
  whats the SLA for critical => show(priority[priority_name == "Critical"], sla_hours)
  who's on nights => show(agent[shift == "Night"])
  average time to fix => show(incident, mean(fix_time_h))
  premium customers => show(organisation[contract == "Premium"])
  how many users does Quayside Law have => show(organisation[org_name == "Quayside Law"], seats)
  cases raised today => show(incident[opened == "today"])
  which ticket waited longest for a first response => show(top(incident, first_reply_min))
  how many got escalated => show(incident[escalated], count(incident))
  how happy are customers on average => show(incident, mean(csat))
  what does P1002 mean => show(priority[priority_code == "P1002"], priority_name)
  tickets by status => show(incident, count(incident), by(state))
  which team is Pia Romero in => show(agent[agent_name == "Pia Romero"], team)
  any VPN issues still waiting => whether(incident[topic == "VPN", state == "Waiting"])
  cases that were reopened at least twice => show(incident[reopen_count >= 2])
  our largest client by seats => show(top(organisation, seats))
  Who supervises Stu Galvin? => show(supervisor.of("Stu Galvin"))
  total number of reopens => show(incident, sum(reopen_count))
  who works under Bex Harlow => show(agent[supervisor("Bex Harlow")])
  which tickets breached SLA, fix time above the target => show(incident[fix_time_h > sla_hours])
  unresolved tickets per agent => show(incident[state != "Resolved"], count(incident), by(agent))
  which customer logs the most tickets => show(top(organisation, count(incident)))
  organisations that have never raised a critical => show(organisation[not incident[priority_name == "Critical"]])
  median response time by priority => show(incident, median(first_reply_min), by(priority))
  best rated technician on average => show(top(agent, mean(csat)))
  agents with no tickets => show(agent[not incident])
  Clients who've had both printer and email trouble => show(organisation[topic == "Printer", also(topic == "Email")])
  oldest ticket that's still open => show(bottom(incident[state == "Open"], opened))
  escalation rate by team => show(incident, share(count(incident), escalated), by(team))
  how many password tickets did Finch Academy raise in 2025 => show(incident[topic == "Password", org_name == "Finch Academy", opened == 2025], count(incident))
  ticket volume by hour of day => show(incident, count(incident), by(hour(opened)))
  resolved but never rated => show(incident[state == "Resolved", missing(csat)])
  took more than 2 days to fix => show(incident[fix_time_h > "2 days"])
  which agents have helped Tormund Steel => show(agent[org_name == "Tormund Steel"])
  who supervises the most people => show(top(agent, count(~supervisor)))
  how many of the high priority ones were answered within 30 minutes => show(incident[priority_name == "High", first_reply_min <= "30 minutes"], count(incident))
  hours spent fixing things for each customer => show(incident, sum(fix_time_h), by(organisation))
  topics with an average score below 3 => show(topic[mean(csat) < 3])
  has Mo Darzi ever had a ticket escalated => whether(incident[agent_name == "Mo Darzi", escalated])
  Anders Lie's teammates => show(agent[same(team, "Anders Lie")])
  standard deviation of fix times for hardware => show(incident[topic == "Hardware"], stdev(fix_time_h))
  agents that nobody supervises => show(agent[not supervisor])
  Is the night shift slower to respond than the day shift on average? => whether(incident, mean(first_reply_min, shift == "Night") > mean(first_reply_min, shift == "Day"))
  % fixed within SLA for each priority => show(incident, share(count(incident), fix_time_h <= sla_hours), by(priority))
  top issue for every client => show(top(topic, count(incident)), by(organisation))
  how many tickets are with people who report to Chidi Nwosu => show(incident[agent[supervisor("Chidi Nwosu")]], count(incident))
  average tickets per month in 2024 => show(incident[opened == 2024], per(mean(count(incident)), year_month(opened)))
  agents with more than 30 tickets and a mean CSAT of 3 or better => show(agent[count(incident) > 30, mean(csat) >= 3])
  who has dealt with all of our organisations => show(agent[every(organisation)])
  enterprise clients with no tickets last month => show(organisation[contract == "Enterprise", not incident[opened == "last month"]])
  by how many percent did volume change from Q1 2024 to Q1 2025 => show(incident, growth(count(incident), opened == "Q1 2024", opened == "Q1 2025"))
  3 slowest fixes among escalated tickets, with the agent => show(top(incident[escalated], fix_time_h, 3), label, agent)
  root cause of INC1100 => lacks("root cause")
  how many tickets came in by chat => lacks("came in by chat")
  wifi tickets last week => lacks("wifi")
  what does Marlow Dental pay us per year => lacks("pay us per year")
  open critical tickets on Windows machines => lacks("on Windows machines")
  which agent has the most certifications => lacks("certifications")
