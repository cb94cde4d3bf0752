tables:
  Councils:
    CouncilId: id
    CouncilName: {each: [Ashmere, Blackwold, Carrow, Denholt, Eskvale]}
    Population: 20000..400000
  Contractors:
    ContractorId: id
    ContractorName: {each: [Tarmont, Ridgeway Civils, Okoye Paving, Bexley Civils, Granit, Linemark, Uplands]}
    BaseCity: [Perth, Dundee, Stirling]
    Turnover: 100000..9000000
    Accredited: [Y, N]
  Schemes:
    SchemeId: id
    Title: {each: [Mill Bridge, North Bypass, Kirk Roundabout, Ferry Road, Glen Bridge, Station Link, Moor Culvert, Quay Wall]}
    CouncilId: -> Councils
    WorkType: [resurfacing, drainage, widening]
    Budget: 50000..900000
    Deadline: 2024-01-01..2026-12-31
  Bids:
    rows: 30
    BidId: id
    SchemeId: -> Schemes
    ContractorId: -> Contractors
    Amount: 40000..990000
    Weeks: 2..52
    Outcome: [won, lost, withdrawn]
headings:
  Turnover: [AnnualRevenue, TO]
  Amount: [TenderPrice, Amt]
  Outcome: [Result, Res]
questions: |
  What are the titles and budgets of drainage schemes? => show(scheme[work_type == "drainage"], title, budget)
  Show title and budget for each project whose work type is Drainage. => show(scheme[work_type == "drainage"], title, budget)
  Give each scheme's title with the name of its council, ordered by deadline. => show(scheme, title, council_name, asc(deadline))
  Sorted by deadline, list scheme titles and council names. => show(scheme, title, council_name, asc(deadline))
  Which contractor submitted the most bids? Show its name, base city and turnover. => show(top(contractor, count(bid)), contractor_name, base_city, turnover)
  Return name, base city and turnover of the most frequent bidder. => show(top(contractor, count(bid)), contractor_name, base_city, turnover)
  Which contractors have never won? => show(contractor[not bid[outcome == "won"]])
  Find the firms without any bid whose outcome is won. => show(contractor[not bid[outcome == "won"]])
  Which contractors have both won and lost bids? => show(contractor[outcome == "won", also(outcome == "lost")])
  List firms that won one tender and lost another. => show(contractor[outcome == "won", also(outcome == "lost")])
  How many schemes received no bid? => show(scheme[not bid], count(scheme))
  Count the projects for which nobody tendered. => show(scheme[not bid], count(scheme))
  What is the lowest amount bid for North Bypass? => show(bid[title == "North Bypass"], min(amount))
  Give the minimum bid amount on the scheme titled 'north bypass'. => show(bid[title == "North Bypass"], min(amount))
  Name the contractor with the cheapest bid on Ferry Road. => show(bottom(bid[title == "Ferry Road"], amount), contractor_name)
  List the ids of bids whose amount exceeds the scheme's budget. => show(bid[amount > budget], bid_id)
  Which bids are over budget? Give the ids. => show(bid[amount > budget], bid_id)
  Show titles of schemes with more than 3 bids, and how many bids they got. => show(scheme[count(bid) > 3], title, count(bid))
  For schemes attracting over three bids, give the title and the bid count. => show(scheme[count(bid) > 3], title, count(bid))
  What is the total budget of each council? => show(scheme, sum(budget), by(council))
  Sum the scheme budgets council by council. => show(scheme, sum(budget), by(council))
  Give the name and population of councils with no schemes. => show(council[not scheme], council_name, population)
  What different contractor names have bid for Carrow council's schemes? => show(contractor[council_name == "Carrow"], contractor_name, distinct)
  List without repeats the names of firms tendering to the council Carrow. => show(contractor[council_name == "Carrow"], contractor_name, distinct)
  How many different contractors have withdrawn a bid? => show(bid[outcome == "withdrawn"], count(contractor))
  Count the accredited contractors in Perth. => show(contractor[accredited, base_city == "Perth"], count(contractor))
  How many firms are accredited and based in Perth? => show(contractor[accredited, base_city == "Perth"], count(contractor))
  Give average amount and average weeks for each outcome. => show(bid, mean(amount), mean(weeks), by(outcome))
  By outcome, what are the mean bid amount and the mean number of weeks? => show(bid, mean(amount), mean(weeks), by(outcome))
  Which work type has the fewest schemes? => show(bottom(work_type, count(scheme)))
  Return the least common kind of work. => show(bottom(work_type, count(scheme)))
  Find contractors with a turnover higher than every Dundee contractor. => show(contractor[turnover > max(turnover, base_city == "Dundee")])
  Which firms turn over more than the largest one based in Dundee? => show(contractor[turnover > max(turnover, base_city == "Dundee")])
  Which schemes with Bridge in the title are due in 2026? => show(scheme[contains(title, "Bridge"), deadline == 2026])
  List the titles of schemes of councils with a population under 100000. => show(scheme[population < 100000], title)
  For councils having fewer than 100000 inhabitants, what are the scheme titles? => show(scheme[population < 100000], title)
  Which council has the scheme with the largest budget? Give its name and population. => show(top(scheme, budget), council_name, population)
  Show the contractor name, scheme title and amount of all winning bids. => show(bid[outcome == "won"], contractor_name, title, amount)
  For each bid that won, give who bid (name), the title and the amount. => show(bid[outcome == "won"], contractor_name, title, amount)
  Which base cities have both accredited and unaccredited contractors? => show(base_city[accredited, also(not accredited)])
  Which contractor won the most bids? => show(top(contractor[outcome == "won"], count(bid)))
  How many bids promise completion in 10 to 20 weeks? => show(bid[between(weeks, 10, 20)], count(bid))
  Count the bids with weeks between 10 and 20. => show(bid[between(weeks, 10, 20)], count(bid))
  Show names of the two least populous councils. => show(bottom(council, population, 2), council_name)
  What is the average number of bids per scheme? => show(scheme, per(mean(count(bid)), scheme))
  Give the titles of schemes Tarmont bid on, in alphabetical order. => show(scheme[contractor_name == "Tarmont"], title, asc(title))
  Which schemes did Granit not bid for? => show(scheme[not contractor[contractor_name == "Granit"]])
  List the schemes with no bid from the contractor Granit. => show(scheme[not contractor[contractor_name == "Granit"]])
  What is the success rate of each contractor, as the percentage of bids won? => show(bid, share(count(bid), outcome == "won"), by(contractor))
  Which councils have a resurfacing or a widening scheme? => show(council[work_type in ["resurfacing", "widening"]])
  List the base cities by number of contractors, highest first, with the counts. => show(contractor, count(contractor), by(base_city), desc(count(contractor)))
  When is Quay Wall due? => show(scheme[title == "Quay Wall"], deadline)
  What is the deadline of the Quay Wall scheme? => show(scheme[title == "Quay Wall"], deadline)
  How many kilometres long is the North Bypass? => lacks("kilometres long")
  Show the name and director of each accredited contractor. => lacks("director")
  Which councils have more than one scheme? => show(council[count(scheme) > 1])
  List the councils running over 1 scheme. => show(council[count(scheme) > 1])
  What is the total amount of the bids Linemark won? => show(bid[contractor_name == "Linemark", outcome == "won"], sum(amount))
  Sum the amounts for contractor Linemark where the outcome is won. => show(bid[contractor_name == "Linemark", outcome == "won"], sum(amount))
  Which contractors have a name ending in Civils? => show(contractor[ends_with(contractor_name, "Civils")])
