tables:
  mines:
    id: id
    name: {each: [Red Hollow, Cerro Alto, Kestle Deep, Mount Garnet, Dry Creek, Santa Rufina, Blackridge]}
    country: [Chile, Zambia, Peru, Australia]
    depth_m: 120..1900
    num_workers: 40..900
    opened_year: 1950..2018
  miners:
    id: id
    first_name: {each: [Mateo, Chanda, Lucia, Bruce, Mwila, Ximena, Owen, Tandi, Rafael, Kirra, Joel, Bupe, Hector, Noemi]}
    last_name: [Rojas, Banda, Quispe, Doyle, Phiri, Salas, Whitlock]
    age: 20..63
    job_title: [driller, blaster, surveyor, electrician]
    salary: 28000..110000
    mine_id: -> mines
  certificates:
    cert_code: id C-
    description: {each: [First Aid, Gas Testing, Shot Firing, Mine Rescue, Hoist Operation, Ground Control]}
    valid_months: 6..60
    fee: 50..900
  holds:
    rows: 26
    miner_id: -> miners
    cert_code: -> certificates
    date_awarded: 2018-01-01..2025-05-30
    score: 50..100
headings:
  depth_m: [shaft depth (m), dpth]
  job_title: [trade, job]
  salary: [annual pay, sal]
  score: [exam mark, scr]
  num_workers: [workforce, n_wrk]
questions: |
  What is the number of mines in Chile? => show(mine[country == "Chile"], count(mine))
  Show the name, country and depth of every mine, deepest first. => show(mine, name, country, depth_m, desc(depth_m))
  Order the pits by descending depth and give their names, countries and depths. => show(mine, name, country, depth_m, desc(depth_m))
  How many workers does Red Hollow have? => show(mine[name == "Red Hollow"], num_workers)
  How many miners are on record at Red Hollow? => show(miner[name == "Red Hollow"], count(miner))
  Find the average number of workers of mines opened before 1990. => show(mine[opened_year < 1990], mean(num_workers))
  Which mine has the largest workforce? => show(top(mine, num_workers))
  Return the id and name of the mine with the most miners. => show(top(mine, count(miner)), mine.id, name)
  At which mine do the most miners work? Give id and name. => show(top(mine, count(miner)), mine.id, name)
  List each miner's first name, last name and the name of their mine. => show(miner, first_name, last_name, name)
  What are the ids of the miners who are blasters? => show(miner[job_title == "blaster"], miner.id)
  Give the ids of Zambian mines. => show(mine[country == "Zambia"], mine.id)
  Who holds the job title "Surveyor"? => show(miner[job_title == "surveyor"])
  Who holds the Mine Rescue certificate? => show(miner[description == "Mine Rescue"])
  Which miners are certified in mine rescue? => show(miner[description == "Mine Rescue"])
  Find the first names of miners without any certificate. => show(miner[not certificate], first_name)
  Some miners hold no certificates. What are their first names? => show(miner[not certificate], first_name)
  Show the code and description of the certificate held by the most miners. => show(top(certificate, count(miner)), certificate.cert_code, description)
  What are the descriptions of certificates that no miner holds? => show(certificate[not miner], description)
  List the last names of miners having both First Aid and Gas Testing. => show(miner[description == "First Aid", also(description == "Gas Testing")], last_name)
  Which miners have Shot Firing but not First Aid? => show(miner[description == "Shot Firing", not certificate[description == "First Aid"]])
  Count the miners who hold either Hoist Operation or Ground Control. => show(miner[description in ["Hoist Operation", "Ground Control"]], count(miner))
  For each job title, return the number of miners and their average salary. => show(miner, count(miner), mean(salary), by(job_title))
  How many miners work in each trade, and what do they earn on average? => show(miner, count(miner), mean(salary), by(job_title))
  Which job titles are held by fewer than 3 miners? => show(job_title[count(miner) < 3])
  What are the highest and lowest salaries of electricians? => show(miner[job_title == "electrician"], max(salary), min(salary))
  Who is paid the most? Give the first name, last name and job title. => show(top(miner, salary), first_name, last_name, job_title)
  In which country is the mine of the youngest miner? => show(mine[bottom(miner, age)], country)
  List the last names and ages of the miners in the deepest mine. => show(miner[top(mine, depth_m)], last_name, age)
  Show miners who earn less than the average salary. => show(miner[salary < mean(salary)])
  Find the first names of miners older than the oldest driller. => show(miner[age > max(age, job_title == "driller")], first_name)
  Which mines are deeper than Dry Creek? => show(mine[depth_m > of(depth_m, "Dry Creek")])
  How many unique job titles are there in mines in Peru? => show(miner[country == "Peru"], count(job_title))
  What are the different countries with a mine deeper than 800 m? => show(mine[depth_m > "800 m"], country, distinct)
  Which countries have both a mine opened before 1975 and a mine opened after 2000? => show(country[opened_year < 1975, also(opened_year > 2000)])
  Tell me the country that has the most mines. => show(top(country, count(mine)))
  Give the total number of workers per country. => show(mine, sum(num_workers), by(country))
  What is the average score obtained for the Gas Testing certificate? => show(hold[description == "Gas Testing"], mean(score))
  Show the miner's last name, the certificate description and the date awarded wherever the score is above 90. => show(hold[score > 90], last_name, description, date_awarded)
  List the first name and age of miners holding two or more certificates. => show(miner[count(certificate) >= 2], first_name, age)
  Which miners have at least 2 certificates? Return first name and age. => show(miner[count(certificate) >= 2], first_name, age)
  What are the names of mines that employ a miner with a Hoist Operation certificate? => show(mine[description == "Hoist Operation"], name)
  Find the distinct descriptions of certificates held by miners in Australia. => show(certificate[country == "Australia"], description, distinct)
  Names of the mines with no electrician, please. => show(mine[not miner[job_title == "electrician"]], name)
  Which certificate costs the least, and for how many months is it valid? => show(bottom(certificate, fee), label, valid_months)
  List the certificate descriptions sorted by fee from low to high. => show(certificate, description, asc(fee))
  Give the salaries of miners whose last name starts with R. => show(miner[starts_with(last_name, "R")], salary)
  How many miners have a salary between 40000 and 70000? => show(miner[between(salary, 40000, 70000)], count(miner))
  Show the name and opening year of mines outside Chile. => show(mine[country != "Chile"], name, opened_year)
  What are the last names of the five oldest miners? => show(top(miner, age, 5), last_name)
  For every mine, show its name and the total salary of its miners. => show(mine, name, sum(salary))
  Which mines have an average miner age over 45? => show(mine[mean(age) > 45])
  How many different miners hold a certificate? => show(hold, count(miner_id))
  When was a First Aid certificate most recently awarded? => show(hold[description == "First Aid"], max(date_awarded))
  List the drillers at cerro alto in alphabetical order of surname. => show(miner[job_title == "driller", name == "Cerro Alto"], asc(last_name))
  Who is the best paid miner in each job title? => show(top(miner, salary), by(job_title))
  Return the job title and age of the miner with first name Ximena. => show(miner[first_name == "Ximena"], job_title, age)
  Count the mines and the different countries they are in. => show(mine, count(mine), count(country))
  Show the name and ore grade of each mine in Peru. => lacks("ore grade")
  How many drillers are union members? => lacks("union members")
