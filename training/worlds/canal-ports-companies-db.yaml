tables:
  company:
    CompanyID: id
    Name: {each: [Union Navigation, Vale Waterways, Crown Cut Trust, Marsh Proprietors, Inland Carriers, Weald Navigation]}
    Headquarters: [Ghent, Leeds, Lyon]
    MarketShare: 2..40%
  port:
    PortID: id
    Name: {each: [Ashlock, Bexwharf, Coldbasin, Denholm, Elmquay, Fleetby, Gorsey, Hythe End]}
    Country: [Belgium, France, England]
    Berths: 2..60
  canal:
    CanalID: id
    Name: {each: [Grand Trunkway, Miller Cut, Royal Vale, Salt Canal, New Junction, Heron Cut, Coal Canal, Grand Fen, Abbey Branch, Summit Link, Wool Canal, Queens Reach, Tin Branch]}
    CompanyID: -> company
    StartPortID: -> port
    EndPortID: -> port
    LengthKm: 4..240
    NumLocks: 0..90
    YearCompleted: 1760..1910
    Status: [Navigable, Derelict, Restored]
headings:
  Headquarters: [HeadOffice, HQ]
  MarketShare: [TrafficShare, MktPct]
  NumLocks: [LockCount, nLk]
  Status: [Condition, Stat]
questions: |
  Which canals start at Ashlock? => show(canal[start_port("Ashlock")])
  Give the canals whose start port is Ashlock. => show(canal[start_port("Ashlock")])
  Count the canals ending at Denholm. => show(canal[end_port("Denholm")], count(canal))
  How many canals have Denholm as their end port? => show(canal[end_port("Denholm")], count(canal))
  List all canals with their start port and end port. => show(canal, name, start_port, end_port)
  For each canal show its name, where it begins and where it terminates. => show(canal, name, start_port, end_port)
  At which port do the most canals end? => show(top(port, count(~end_port)))
  Find the most frequent end port. => show(top(port, count(~end_port)))
  From which ports does no canal start? => show(port[not ~start_port])
  Return ports that are not the start port of any canal. => show(port[not ~start_port])
  How many locks are there in total? => show(canal, sum(num_locks))
  Add up the number of locks over all canals. => show(canal, sum(num_locks))
  Which company runs the most canals? Show its name and headquarters. => show(top(company, count(canal)), name, headquarters)
  Give name and headquarters of the company with the highest number of canals. => show(top(company, count(canal)), name, headquarters)
  What are the names of canals operated by Vale Waterways? => show(canal[company.name == "Vale Waterways"])
  Show canals belonging to the "Vale Waterways" company. => show(canal[company.name == "Vale Waterways"])
  Which canals start in France? => show(canal[start_port(port[country == "France"])])
  List the canals whose start port is in the country France. => show(canal[start_port(port[country == "France"])])
  Show the companies in descending order of market share. => show(company, desc(market_share))
  Order company names from the biggest share of the market to the smallest. => show(company, desc(market_share))
  Which companies have both navigable and derelict canals? => show(company[status == "Navigable", also(status == "Derelict")])
  Find companies that own a Navigable canal and a Derelict one. => show(company[status == "Navigable", also(status == "Derelict")])
  What is the longest canal and how long is it? => show(top(canal, length_km), name, length_km)
  Return the name and length of the canal with maximum length. => show(top(canal, length_km), name, length_km)
  For each status, give the number of canals and their average length. => show(canal, count(canal), mean(length_km), by(status))
  How many canals are in each status, and what is their mean length? => show(canal, count(canal), mean(length_km), by(status))
  Which headquarters are shared by at least two companies? => show(headquarters[count(company) >= 2])
  Show the headquarters locations with 2 or more companies. => show(headquarters[count(company) >= 2])
  List canals completed before Salt Canal. => show(canal[year_completed < of(year_completed, "Salt Canal")])
  Which canals are older than the Salt Canal? => show(canal[year_completed < of(year_completed, "Salt Canal")])
  Which companies have no restored canal? => show(company[not canal[status == "Restored"]])
  Name the firms that lack any canal with status restored. => show(company[not canal[status == "Restored"]])
  Give the canal name and company name of canals with over 50 locks. => show(canal[num_locks > 50], name, company.name)
  For canals having more than 50 locks, what are their names and their companies' names? => show(canal[num_locks > 50], name, company.name)
  How many berths has the port Gorsey? => show(port[name == "Gorsey"], berths)
  What number of berths does Gorsey offer? => show(port[name == "Gorsey"], berths)
  Where does Heron Cut end? => show(end_port.of("Heron Cut"))
  In which country does the Wool Canal begin? => show(start_port.of("Wool Canal"), country)
  How many canals are there? => show(canal, count(canal))
  Is there a canal from Fleetby to Elmquay? => whether(canal[start_port("Fleetby"), end_port("Elmquay")])
  Which canals either start or end at Bexwharf? => show(canal[start_port("Bexwharf") or end_port("Bexwharf")])
  Show ports where at least 2 canals start, with name and country. => show(port[count(~start_port) >= 2], name, country)
  What is the average market share of companies headquartered in Ghent? => show(company[headquarters == "Ghent"], mean(market_share))
  Which canals have a name starting with Grand? => show(canal[starts_with(name, "Grand")])
  List the Belgian ports in alphabetical order. => show(port[country == "Belgium"], asc(name))
  Find the ports with fewer berths than the average. => show(port[berths < mean(berths)])
  What is the total canal length of each company? => show(canal, sum(length_km), by(company))
  Show the id and status of canals completed between 1790 and 1830. => show(canal[between(year_completed, 1790, 1830)], canal_id, status)
  How many distinct end ports are there? => show(canal, count(end_port))
  Which company operates the canal with the fewest locks? Give company name and market share. => show(bottom(canal, num_locks), company.name, market_share)
  Which companies run a canal ending at Coldbasin? => show(company[canal[end_port("Coldbasin")]])
  List the different statuses of canals longer than 100 km. => show(canal[length_km > "100 km"], status, distinct)
  Which country has the fewest ports? => show(bottom(country, count(port)))
  Give the 3 most recently completed canals. => show(top(canal, year_completed, 3))
  Show the canals that are not derelict and have under 20 locks. => show(canal[status != "Derelict", num_locks < 20])
  How many canals were completed in each decade? => show(canal, count(canal), by(decade(year_completed)))
  What are the end ports of navigable canals? => show(end_port.of(canal[status == "Navigable"]))
  Which companies are not headquartered in Lyon? => show(company[headquarters != "Lyon"])
  How deep is Miller Cut? => lacks("deep")
  Show the toll charged on each restored canal. => lacks("toll")
