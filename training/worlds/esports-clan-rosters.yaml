tables:
  clans:
    clan_id: id
    clan_name: {each: [Night Owls, Pixel Storm, Void Walkers, Lag Kings, Red Shift]}
    region: [Europe, Asia, Oceania]
    founded_year: 2010..2023
    num_followers: 500..90000
  gamer:
    gamer_id: id
    gamer_name: {each: [Zephon, Mochi, Krait, Blinky, Noxa, Tundra, Quip, Hexley, Sable, Wisp, Jolt]}
    role: [tank, support, sniper, scout]
    age: 16..33
    salary: 12000..140000
    clan_id: -> clans
  tournaments:
    tournament_id: id
    tournament_name: {each: [Winter Clash, Neon Masters, Rookie Cup, Global Finals, Byte Brawl]}
    format: [online, LAN]
    prize_pool: 5000..500000
    start_date: 2022-01-01..2025-06-01
  placing:
    rows: 16
    clan_id: -> clans
    tournament_id: -> tournaments
    points: 0..100
headings:
  salary: [pay, sal]
  role: [class, pos]
  prize_pool: [prize fund, pool_usd]
questions: |
  Show the name, role and clan name of gamers under 21. => show(gamer[age < 21], gamer_name, role, clan_name)
  For gamers younger than 21, what are their names, roles and clan names? => show(gamer[age < 21], gamer_name, role, clan_name)
  Who earns the most, and in which clan? Give the gamer name and clan name. => show(top(gamer, salary), gamer_name, clan_name)
  Return gamer name and clan name for the highest salary. => show(top(gamer, salary), gamer_name, clan_name)
  Which clan has the most followers? => show(top(clan, num_followers))
  Which clan has the fewest gamers? Show its id and region. => show(bottom(clan, count(gamer)), clan.clan_id, region)
  Give id and region of the clan with the smallest roster. => show(bottom(clan, count(gamer)), clan.clan_id, region)
  What is the wage bill of each clan? => show(gamer, sum(salary), by(clan))
  Total the salaries per clan. => show(gamer, sum(salary), by(clan))
  Find clans whose average salary is over 70000. => show(clan[mean(salary) > 70000])
  Which clans pay more than 70000 on average? => show(clan[mean(salary) > 70000])
  Which clans have not taken part in any tournament? => show(clan[not tournament])
  List the tournaments that Pixel Storm competed in. => show(tournament[clan_name == "Pixel Storm"])
  In which tournaments does the clan "pixel storm" have a placing? => show(tournament[clan_name == "Pixel Storm"])
  Which gamers belong to a clan that played in the Global Finals? => show(gamer[tournament_name == "Global Finals"])
  Name the gamers whose clan placed at Global Finals. => show(gamer[tournament_name == "Global Finals"])
  Which clans have played both online and LAN tournaments? => show(clan[format == "online", also(format == "LAN")])
  Find clans with a tournament of format online and another of format LAN. => show(clan[format == "online", also(format == "LAN")])
  Which clans have a sniper but no tank? => show(clan[role == "sniper", not gamer[role == "tank"]])
  Show clans that field a sniper and do not have any gamer in the role tank. => show(clan[role == "sniper", not gamer[role == "tank"]])
  Which tournaments had no clan from Asia? => show(tournament[not clan[region == "Asia"]])
  Give the clan name, tournament name and points of every placing, best score first. => show(placing, clan_name, tournament_name, points, desc(points))
  What are the top 3 clans by total points? => show(top(clan, sum(points), 3))
  Which three clans collected the most points overall? => show(top(clan, sum(points), 3))
  For each tournament, list its name, prize pool and the number of clans. => show(tournament, tournament_name, prize_pool, count(clan))
  Which tournaments had at least 3 placings? Give name and start date. => show(tournament[count(placing) >= 3], tournament_name, start_date)
  What regions are the clans from that played in the tournament with the biggest prize pool? => show(clan[top(tournament, prize_pool)], region)
  List names and ages of gamers in the newest clan. => show(gamer[top(clan, founded_year)], gamer_name, age)
  Who plays for the most recently founded clan? Give name and age. => show(gamer[top(clan, founded_year)], gamer_name, age)
  Which gamers are paid less than the average? => show(gamer[salary < mean(salary)])
  Find gamers with salary below the mean salary. => show(gamer[salary < mean(salary)])
  Who is younger than every support? => show(gamer[age < min(age, role == "support")])
  Show the number of gamers and the highest salary for each role. => show(gamer, count(gamer), max(salary), by(role))
  Per role, how many gamers are there and what is the maximum pay? => show(gamer, count(gamer), max(salary), by(role))
  Which role is the rarest? => show(bottom(role, count(gamer)))
  What distinct roles are there in European clans? => show(gamer[region == "Europe"], role, distinct)
  List the unique roles of gamers whose clan's region is Europe. => show(gamer[region == "Europe"], role, distinct)
  Give the tournament names and formats ordered by start date. => show(tournament, tournament_name, format, asc(start_date))
  Which regions have a clan founded before 2015 and a clan founded after 2020? => show(region[founded_year < 2015, also(founded_year > 2020)])
  Count the clans with over 10000 followers or based in Oceania. => show(clan[num_followers > 10000 or region == "Oceania"], count(clan))
  How many clans either exceed 10000 followers or are in region Oceania? => show(clan[num_followers > 10000 or region == "Oceania"], count(clan))
  Show the regions with more than one clan and how many each has. => show(region[count(clan) > 1], label, count(clan))
  What is the prize pool of tournaments whose name contains 'Cup'? => show(tournament[contains(tournament_name, "Cup")], prize_pool)
  Who are Mochi's clanmates? => show(gamer[same(clan, "Mochi")])
  Which other gamers are in the same clan as Mochi? => show(gamer[same(clan, "Mochi")])
  Find the minimum, maximum and total prize pool of tournaments in 2024. => show(tournament[start_date == 2024], min(prize_pool), max(prize_pool), sum(prize_pool))
  How many gamers are not scouts? => show(gamer[role != "scout"], count(gamer))
  Who is the oldest gamer in each clan? => show(top(gamer, age), by(clan))
  How many kills does Krait have? => lacks("kills")
  List each clan's name and sponsor. => lacks("sponsor")
  Which online tournaments were cancelled? => lacks("cancelled")
  When was Lag Kings founded and how many followers does it have? => show(clan[clan_name == "Lag Kings"], founded_year, num_followers)
  Give founded year and follower count for clan Lag Kings. => show(clan[clan_name == "Lag Kings"], founded_year, num_followers)
  Show all information about the gamers aged 25 to 30. => show(gamer[between(age, 25, 30)], everything)
  What is the number of different clans that scored more than 50 points in a placing? => show(placing[points > 50], count(clan))
  How many followers do clans have in each region? => show(clan, sum(num_followers), by(region))
  List gamer names in descending alphabetical order. => show(gamer, desc(gamer_name))
  What is the average age of the Void Walkers gamers? => show(gamer[clan_name == "Void Walkers"], mean(age))
  Which tournaments offer a larger prize pool than Byte Brawl? => show(tournament[prize_pool > of(prize_pool, "Byte Brawl")])
  How many tournaments are there of each format? => show(tournament, count(tournament), by(format))
