tables:
  solicitor:
    solicitor_id: id
    fname: {each: [Alma, Boris, Chidi, Dara, Esme, Fintan, Gita, Hal, Imke]}
    lname: [Rudge, Sethi, Marlowe, Kwan, Devlin]
    grade: [partner, associate, trainee]
    hourly_rate: 90..550
    city: [Bristol, Cardiff, Bath]
  client:
    client_id: id
    client_name: {each: [Orrin Foods Ltd, Bexley Glass, Tamar Haulage Ltd, Quince Media, Heron Dairy, Pike Tools Ltd, Lumen Labs, Ashgrove Farms]}
    city: [Bristol, Cardiff, Exeter, Swansea]
    num_employees: 2..800
  matter:
    rows: 24
    matter_id: id
    client_id: -> client
    practice_area: [employment, tax, litigation, patents]
    date_opened: 2021-01-01..2025-01-01
    status: [open, closed, on hold]
    fee_estimate: 500..40000
  acts_in:
    rows: 36
    solicitor_id: -> solicitor
    matter_id: -> matter
    hours_billed: 1..90
headings:
  grade: [seniority, grd]
  hourly_rate: [charge per hour, rate_ph]
  practice_area: [field of law, area_cd]
  fee_estimate: [quoted fee, fee_est]
  status: [state, sts]
questions: |
  What are the first and last names of all partners? => show(solicitor[grade == "partner"], fname, lname)
  Give first name and surname for solicitors of grade Partner. => show(solicitor[grade == "partner"], fname, lname)
  Find the number of matters that are on hold. => show(matter[status == "on hold"], count(matter))
  How many cases have the status "On Hold"? => show(matter[status == "on hold"], count(matter))
  List client names in alphabetical order. => show(client, client_name, asc(client_name))
  For each grade, find the number of solicitors and their average hourly rate. => show(solicitor, count(solicitor), mean(hourly_rate), by(grade))
  How many lawyers are at each grade, and what do they charge per hour on average? => show(solicitor, count(solicitor), mean(hourly_rate), by(grade))
  Which city has the most solicitors? => show(top(solicitor.city, count(solicitor)))
  Which city has the most clients? => show(top(client.city, count(client)))
  In what city are the largest number of our clients based? => show(top(client.city, count(client)))
  Show last names of solicitors who act for a client in Exeter. => show(solicitor[client.city == "Exeter"], lname)
  Show the names of clients represented by a solicitor based in Bath. => show(client[solicitor.city == "Bath"], client_name)
  Return the id and name of the client with the most matters. => show(top(client, count(matter)), client.client_id, client_name)
  Which client has brought us the most cases? Give id and name. => show(top(client, count(matter)), client.client_id, client_name)
  What is the name of the client with the most employees? => show(top(client, num_employees), client_name)
  Find clients who have a tax matter and an employment matter. => show(client[practice_area == "tax", also(practice_area == "employment")])
  Which clients have matters in both the tax and employment practice areas? => show(client[practice_area == "tax", also(practice_area == "employment")])
  Give the names of clients that have never had a litigation matter. => show(client[not matter[practice_area == "litigation"]], client_name)
  What are the names of clients without any case in litigation? => show(client[not matter[practice_area == "litigation"]], client_name)
  How many solicitors do not act in any matter? => show(solicitor[not act], count(solicitor))
  List the matter id, client name and opening date of all open matters, most recent first. => show(matter[status == "open"], matter.matter_id, client_name, date_opened, desc(date_opened))
  What practice areas have more than 5 matters? => show(practice_area[count(matter) > 5])
  Show the areas of practice in which there are over five matters. => show(practice_area[count(matter) > 5])
  Who billed the most hours overall? Give the first name and grade. => show(top(solicitor, sum(hours_billed)), fname, grade)
  Find first name and grade of the solicitor with the highest total hours billed. => show(top(solicitor, sum(hours_billed)), fname, grade)
  Which associates charge more than the cheapest partner? => show(solicitor[grade == "associate", hourly_rate > min(hourly_rate, grade == "partner")])
  Find the associates whose hourly rate is above the minimum rate of partners. => show(solicitor[grade == "associate", hourly_rate > min(hourly_rate, grade == "partner")])
  How many hours were billed to Heron Dairy? => show(act[client_name == "Heron Dairy"], sum(hours_billed))
  What is the sum of hours billed on the matters of the client named Heron Dairy? => show(act[client_name == "Heron Dairy"], sum(hours_billed))
  Count the different practice areas and the different statuses. => show(matter, count(practice_area), count(status))
  Which clients have names ending in Ltd? Show name and city. => show(client[ends_with(client_name, "Ltd")], client_name, client.city)
  Show the practice area and the client name for the matter with the lowest fee estimate. => show(bottom(matter, fee_estimate), practice_area, client_name)
  What are the distinct practice areas that Gita has worked in? => show(matter[fname == "Gita"], practice_area, distinct)
  List the different fields of law of Gita's matters. => show(matter[fname == "Gita"], practice_area, distinct)
  Find ids of matters with at least two solicitors, and how many solicitors there are. => show(matter[count(solicitor) >= 2], matter.matter_id, count(solicitor))
  What is the total fee estimate of matters opened in 2023 for each client? => show(matter[date_opened == 2023], sum(fee_estimate), by(client))
  Which practice areas have open matters but no closed ones? => show(practice_area[status == "open", not matter[status == "closed"]])
  List surnames of solicitors who are either trainees or charge less than 150. => show(solicitor[grade == "trainee" or hourly_rate < 150], lname)
  Who is a trainee or has an hourly rate below 150? Last names only. => show(solicitor[grade == "trainee" or hourly_rate < 150], lname)
  Give the first names of the solicitors acting in the earliest opened matter. => show(solicitor[bottom(matter, date_opened)], fname)
  Show each status and its number of matters, from the most to the least common. => show(matter, count(matter), by(status), desc(count(matter)))
  How many different clients have a patents matter? => show(matter[practice_area == "patents"], count(client))
  Return the names and staff numbers of clients larger than average. => show(client[num_employees > mean(num_employees)], client_name, num_employees)
  Which clients have an above average number of employees? Give the name and that number. => show(client[num_employees > mean(num_employees)], client_name, num_employees)
  Who are the 3 most expensive solicitors? List last name and hourly rate. => show(top(solicitor, hourly_rate, 3), lname, hourly_rate)
  Which solicitors are in the same city as Boris? => show(solicitor[same(solicitor.city, solicitor[fname == "Boris"])])
  What is the average fee estimate of matters that are not closed? => show(matter[status != "closed"], mean(fee_estimate))
  For matters with a status other than closed, find the mean estimated fee. => show(matter[status != "closed"], mean(fee_estimate))
  Show the ids of the matters in which no partner acts. => show(matter[not solicitor[grade == "partner"]], matter.matter_id)
  Which judge heard the most litigation matters? => lacks("judge")
  List the female partners in Cardiff. => lacks("female")
  How many employees does Lumen Labs have? => show(client[client_name == "Lumen Labs"], num_employees)
  What is the headcount at Lumen Labs? => show(client[client_name == "Lumen Labs"], num_employees)
  Did Hal act in any tax matter? => whether(matter[fname == "Hal", practice_area == "tax"])
  When was the latest tax matter opened? => show(matter[practice_area == "tax"], max(date_opened))
  Give the most recent opening date among tax cases. => show(matter[practice_area == "tax"], max(date_opened))
  Which clients have no matters? => show(client[not matter])
  Find the clients for whom no case exists. => show(client[not matter])
  What does Esme charge an hour? => show(solicitor[fname == "Esme"], hourly_rate)
  Return the hourly rate of the solicitor with first name Esme. => show(solicitor[fname == "Esme"], hourly_rate)
