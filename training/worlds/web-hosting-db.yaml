tables:
  plans:
    plan_id: id
    name: {each: [Starter, Studio, Agency, Titan]}
    monthly_fee: 3..120
    max_sites: 1..50
  clients:
    client_id: id
    name: {each: [Birch Bakery, Nolan Legal, Fable Toys, Ardent Yoga, Kite Media, Moss Dental, Orbit Media, Pell Tools, Quay Books]}
    city: [Dublin, Oslo, Lyon, Porto]
    plan_id: -> plans
    signup_date: 2019-01-01..2025-04-01
  servers:
    server_id: id
    name: {each: [atlas, boreas, ceres, draco, electra, fornax]}
    city: [Dublin, Oslo, Frankfurt]
    os: [Debian, Ubuntu, FreeBSD]
    ram_gb: 8..256
    num_cores: 4..64
  websites:
    website_id: id
    domain: {each: [birchloaf.com, nolanlaw.org, fabletoys.com, ardent.net, kitefilm.com, mossteeth.org, orbitpod.net, pellshop.com, quayreads.com, kiteblog.org, fableclub.net, loafclub.com]}
    client_id: -> clients
    disk_mb: 50..9000
    monthly_visits: 100..90000
    ssl: [yes, no]
  migrations:
    rows: 24
    migration_id: id
    website_id: -> websites
    source_server_id: -> servers
    target_server_id: -> servers
    date: 2023-01-01..2025-06-01
    downtime_minutes: 0..180
headings:
  monthly_fee: [price per month, fee_pm]
  os: [operating system, sys]
  monthly_visits: [traffic, visits_pm]
  downtime_minutes: [outage (min), down_min]
questions: |
  Find the clients based in Oslo. => show(client[client.city == "Oslo"])
  Which customers have Oslo as their city? => show(client[client.city == "Oslo"])
  How many servers are in Oslo? => show(server[server.city == "Oslo"], count(server))
  Count the machines located in the city 'oslo'. => show(server[server.city == "Oslo"], count(server))
  Show every client's name with the name and monthly fee of its plan. => show(client, client.name, plan.name, monthly_fee)
  For all clients give the client name, plan name and what the plan costs a month. => show(client, client.name, plan.name, monthly_fee)
  Which plan is the most popular with clients? => show(top(plan, count(client)))
  What plan has the largest number of clients? => show(top(plan, count(client)))
  Which plan allows the most sites? => show(top(plan, max_sites))
  Which plans are not used by any client? => show(plan[not client])
  List the packages nobody subscribes to. => show(plan[not client])
  What are the name and city of the client owning the most websites? => show(top(client, count(website)), client.name, client.city)
  List the domains of clients on the Agency plan. => show(website[plan.name == "Agency"], domain)
  What domains belong to customers whose plan is "agency"? => show(website[plan.name == "Agency"], domain)
  Which domains end with '.org'? => show(website[ends_with(domain, ".org")], domain)
  How many websites lack SSL? => show(website[not ssl], count(website))
  Give the number of sites that do not have ssl. => show(website[not ssl], count(website))
  Which clients have both a website with SSL and one without? => show(client[ssl, also(not ssl)])
  How many migrations went from atlas? => show(migration[source_server("atlas")], count(migration))
  Count the migrations with source server atlas. => show(migration[source_server("atlas")], count(migration))
  List the dates and downtime of migrations to draco. => show(migration[target_server("draco")], date, downtime_minutes)
  When were sites moved onto server draco, and with how much downtime? => show(migration[target_server("draco")], date, downtime_minutes)
  Which server was the target of the most migrations? Give name and OS. => show(top(server, count(~target_server)), server.name, os)
  Which servers have never been the source of a migration? => show(server[not ~source_server])
  Find the servers from which nothing was ever migrated. => show(server[not ~source_server])
  What is the total downtime of moves from ceres to boreas? => show(migration[source_server("ceres"), target_server("boreas")], sum(downtime_minutes))
  To which servers has ardent.net been migrated? => show(target_server.of(migration[domain == "ardent.net"]))
  Count the migrations into servers running Debian. => show(migration[target_server(server[os == "Debian"])], count(migration))
  Give the average downtime for each source server. => show(migration, mean(downtime_minutes), by(source_server))
  Which servers were the source of more than 3 migrations? => show(server[count(~source_server) > 3])
  Which websites have been migrated at least twice? Show the domain and the count. => show(website[count(migration) >= 2], domain, count(migration))
  How many distinct websites were migrated in 2024? => show(migration[date == 2024], count(website_id))
  What are the total disk use and total monthly visits for each client? => show(website, sum(disk_mb), sum(monthly_visits), by(client))
  Per client, add up disk MB and monthly visits. => show(website, sum(disk_mb), sum(monthly_visits), by(client))
  Return the domain and client name of the most visited website. => show(top(website, monthly_visits), domain, client.name)
  Which site gets the most traffic, and whose is it? Give domain and client name. => show(top(website, monthly_visits), domain, client.name)
  List server names and RAM by number of cores, descending. => show(server, server.name, ram_gb, desc(num_cores))
  How many cores does electra have? => show(server[server.name == "electra"], num_cores)
  Which servers have more RAM than the average server? => show(server[ram_gb > mean(ram_gb)])
  What different operating systems are run in Frankfurt? => show(server[server.city == "Frankfurt"], os, distinct)
  Show each OS with its number of servers. => show(server, count(server), by(os))
  How many hosts run each operating system? => show(server, count(server), by(os))
  Who are the clients on the cheapest plan? => show(client[bottom(plan, monthly_fee)])
  Count clients that have no website. => show(client[not website], count(client))
  Which clients have "Media" in the name and signed up after 2020? => show(client[contains(client.name, "Media"), signup_date > 2020])
  Give the names of the 3 newest clients. => show(top(client, signup_date, 3), client.name)
  What are the names of the three clients who signed up most recently? => show(top(client, signup_date, 3), client.name)
  In which cities are there at least 2 clients? => show(client.city[count(client) >= 2])
  Find plans with a monthly fee between 10 and 60. => show(plan[between(monthly_fee, 10, 60)])
  What is the longest downtime suffered by a website of Kite Media? => show(migration[client.name == "Kite Media"], max(downtime_minutes))
  List the servers that run Ubuntu or have over 32 cores. => show(server[os == "Ubuntu" or num_cores > 32])
  Which websites use more disk than pellshop.com? => show(website[disk_mb > of(disk_mb, "pellshop.com")])
  Show the domains that were never migrated, in alphabetical order. => show(website[not migration], domain, asc(domain))
  What are the mean RAM and the total cores of servers not running FreeBSD? => show(server[os != "FreeBSD"], mean(ram_gb), sum(num_cores))
  Which plans have clients in Lyon and in Porto as well? => show(plan[client.city == "Lyon", also(client.city == "Porto")])
  Give the id and the domain for migrations with zero downtime. => show(migration[downtime_minutes == 0], migration_id, domain)
  Which clients get more than 50000 monthly visits over all their websites? => show(client[sum(monthly_visits) > 50000])
  What is the IP address of fornax? => lacks("IP address")
  List the Dublin clients with overdue invoices. => lacks("overdue invoices")
  Which client has been with us the longest? => show(bottom(client, signup_date))
