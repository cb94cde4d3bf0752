tables:
  departments:
    dept_cd: id D
    dept_name: {each: [Highways, Sanitation, Parks, Lighting, Water]}
    headcount: 8..220
  wards:
    ward_no: id
    ward_name: {each: [Millbrook, St Annes, Tollgate, Upper Heath, Vinery, Wharfside]}
    residents: 4000..26000
  requests:
    sr_no: id SR
    dept_cd: -> departments
    ward_no: -> wards
    opened_dt: 2022-06-01..2025-06-18 time
    closed_dt: opened_dt + 0..75 ?
    issue: [pothole, graffiti, fly-tipping, broken streetlight, fallen tree, blocked drain]
    channel: [phone, web, app, email]
    status: [open, closed, duplicate]
    est_cost: $20..5000
    act_cost: $20..6000 ?
    n_upvotes: 0..90
    urgent: [Y, N]
headings:
  issue: [Problem Type, cat]
  channel: [Reported Via, src]
  est_cost: [Estimate, est]
  act_cost: [Actual Spend, act]
  n_upvotes: [Supporters, votes]
  residents: [population, pop]
  headcount: [staff, fte]
  opened_dt: [Created Date, crt]
questions: |
  open potholes count => show(request[status == "open", issue == "pothole"], count(request))
  reports by problem => show(request, count(request), by(issue))
  ward that complains most => show(top(ward, count(request)))
  staff in Parks => show(department[dept_name == "Parks"], headcount)
  Tollgate population => show(ward[ward_name == "Tollgate"], residents)
  urgent ones => show(request[urgent])
  actual spend on graffiti => show(request[issue == "graffiti"], sum(act_cost))
  status SR1050 => show(request[sr_no == "SR1050"], status)
  most upvoted => show(top(request, n_upvotes))
  how many phoned in => show(request[channel == "phone"], count(request))
  avg estimate fallen trees => show(request[issue == "fallen tree"], mean(est_cost))
  raised last week => show(request[opened_dt == "last week"])
  smallest dept => show(bottom(department, headcount))
  any fly tipping in Vinery => whether(request[issue == "fly-tipping", ward_name == "Vinery"])
  dupes count => show(request[status == "duplicate"], count(request))
  whos handling SR1007 => show(department[sr_no == "SR1007"])
  wards 15k+ people => show(ward[residents >= 15000])
  workload per dept, no. of tickets => show(request, count(request), by(department))
  ways to report => show(channel)
  how many closed during 2024 => show(request[closed_dt == 2024], count(request))
  total residents => show(ward, sum(residents))
  Wharfside drains => show(request[ward_name == "Wharfside", issue == "blocked drain"])
  avg days to close by dept => show(request, mean(days(opened_dt, closed_dt)), by(department))
  jobs that went over estimate => show(request[act_cost > est_cost])
  oldest still open => show(bottom(request[status == "open"], opened_dt))
  biggest overrun vs estimate => show(top(request, act_cost - est_cost))
  % via app per year raised => show(request, share(count(request), channel == "app"), by(year(opened_dt)))
  wards no streetlight reports => show(ward[not request[issue == "broken streetlight"]])
  urgent + took over 14 days count => show(request[urgent, days(opened_dt, closed_dt) > 14], count(request))
  est vs actual totals by issue => show(request, sum(est_cost), sum(act_cost), by(issue))
  closed but no actual cost => show(request[status == "closed", missing(act_cost)])
  depts that spent over 60k => show(department[sum(act_cost) > 60000])
  web or email reports opened past 6 months => show(request[channel in ["web", "email"], opened_dt == "past 6 months"])
  3 least reported problems => show(bottom(issue, count(request), 3))
  open Highways jobs by votes desc => show(request[status == "open", dept_name == "Highways"], desc(n_upvotes))
  new tickets monthly St Annes => show(request[ward_name == "St Annes"], count(request), by(year_month(opened_dt)))
  wards bigger than Millbrook => show(ward[residents > of(residents, "Millbrook")])
  ward x status counts => show(request, count(request), by(ward), by(status))
  spend split by dept % => show(request, part(sum(act_cost)), by(department))
  urgent or 80+ votes: issue, ward => show(request[urgent or n_upvotes >= 80], issue, ward)
  day of week most reports come in => show(top(weekday(opened_dt), count(request)))
  estimates above avg, count => show(request[est_cost > mean(est_cost)], count(request))
  same issue as SR1003 => show(request[same(issue, "SR1003")])
  median votes excl duplicates => show(request[status != "duplicate"], median(n_upvotes))
  top problem in each ward => show(top(issue, count(request)), by(ward))
  slowest dept avg time to close => show(top(department, mean(days(opened_dt, closed_dt))))
  pothole reports opened 2023 vs 2024 % change => show(request[issue == "pothole"], growth(count(request), opened_dt == 2023, opened_dt == 2024))
  wards w both graffiti and fly tipping => show(ward[issue == "graffiti", also(issue == "fly-tipping")])
  pct over estimate per dept => show(request, share(count(request), act_cost > est_cost), by(department))
  wards with more than 3 open urgent tickets => show(ward[count(request[status == "open", urgent]) > 3])
  avg requests raised per quarter => show(request, per(mean(count(request)), year_quarter(opened_dt)))
  issues reported in all wards => show(issue[every(ward)])
  urgent cost more than non urgent on avg? actuals => whether(request, mean(act_cost, urgent) > mean(act_cost, not urgent))
  noise complaints count => lacks("noise")
  who reported SR1021 => lacks("who reported")
  potholes w photo attached => lacks("photo attached")
  satisfaction score by dept => lacks("satisfaction score")
  Upper Heath councillor => lacks("councillor")
  deepest pothole => lacks("deepest")
  open requests Housing dept => lacks("Housing")
