tables:
  clients:
    client_id: id
    first_name: {each: [Ada, Boris, Celine, Dev, Elif, Femi, Greta]}
    last_name: {by: first_name, keys: [Ada, Boris, Celine, Dev, Elif, Femi, Greta], values: [Thorne, Malek, Roux, Anand, Kaya, Ojo, Wirth]}
    town: [Bern, Biel, Thun]
  watchmakers:
    watchmaker_id: id
    name: {each: [Urs Keel, Nina Favre, Tom Ashby, Rika Mori, Paolo Senn]}
    town: [Bern, Biel, Thun]
    years_experience: 1..40
  watches:
    rows: 16
    watch_id: id
    client_id: -> clients
    make: [Orvin, Calder, Vesper, Lunet]
    movement: [quartz, automatic, manual]
    insured_value: 100..9000
  repairs:
    rows: 32
    repair_id: id
    watch_id: -> watches
    repairer_watchmaker_id: -> watchmakers
    inspector_watchmaker_id: -> watchmakers
    fault: [cracked glass, water damage, broken crown, runs slow]
    charge: 20..600
    date_in: 2023-01-01..2025-05-01
    date_out: date_in + 1..30
headings:
  make: [brand, mfr]
  fault: [problem, flt]
  charge: [repair cost, amt]
  years_experience: [years in trade, yrs_exp]
questions: |
  List the first and last names of clients from Biel. => show(client[client.town == "Biel"], first_name, last_name)
  Which clients live in the town Biel? Give first name and last name. => show(client[client.town == "Biel"], first_name, last_name)
  What are the names of the watchmakers from Biel? => show(watchmaker[watchmaker.town == "Biel"], name)
  How many watches does Celine Roux own? => show(watch[full_name == "Celine Roux"], count(watch))
  Count the watches belonging to the client Celine Roux. => show(watch[full_name == "Celine Roux"], count(watch))
  Show the make and movement of Femi Ojo's watches. => show(watch[full_name == "Femi Ojo"], make, movement)
  For the watches of the client with first and last name Femi Ojo, list make and movement. => show(watch[full_name == "Femi Ojo"], make, movement)
  How many repairs did Nina Favre inspect? => show(repair[inspector_watchmaker("Nina Favre")], count(repair))
  Give the number of repairs with Nina Favre as the inspector. => show(repair[inspector_watchmaker("Nina Favre")], count(repair))
  What is the total charge of the jobs repaired by Urs Keel? => show(repair[repairer_watchmaker("Urs Keel")], sum(charge))
  How much did we bill altogether where Urs Keel was the repairer? => show(repair[repairer_watchmaker("Urs Keel")], sum(charge))
  Which watchmaker has inspected the most repairs? Show name and years of experience. => show(top(watchmaker, count(~inspector_watchmaker)), name, years_experience)
  Give the name and experience of the most frequent inspector. => show(top(watchmaker, count(~inspector_watchmaker)), name, years_experience)
  Who has been the repairer at least 5 times? => show(watchmaker[count(~repairer_watchmaker) >= 5])
  Find watchmakers that repaired five or more jobs. => show(watchmaker[count(~repairer_watchmaker) >= 5])
  Which watchmakers never inspected anything? => show(watchmaker[not ~inspector_watchmaker])
  For each repairer, what is the average charge? => show(repair, mean(charge), by(repairer_watchmaker))
  Show the mean repair charge by repairing watchmaker. => show(repair, mean(charge), by(repairer_watchmaker))
  Who inspected the work repaired by Tom Ashby? => show(inspector_watchmaker.of(repair[repairer_watchmaker("Tom Ashby")]))
  List the repair id, repairer and inspector for water damage cases. => show(repair[fault == "water damage"], repair_id, repairer_watchmaker, inspector_watchmaker)
  Which fault occurs most often? => show(top(fault, count(repair)))
  Return the commonest problem among the repairs. => show(top(fault, count(repair)))
  Give the ids and makes of watches that were never repaired. => show(watch[not repair], watch_id, make)
  Which watches have no repair on record? Show id and make. => show(watch[not repair], watch_id, make)
  What is the last name of the owner of the watch with the highest insured value? => show(top(watch, insured_value), last_name)
  Give the surname of the client whose watch is insured for the most. => show(top(watch, insured_value), last_name)
  Show first name, last name and number of watches of every client. => show(client, first_name, last_name, count(watch))
  Which clients own a quartz watch and a manual one? => show(client[movement == "quartz", also(movement == "manual")])
  Find clients with both quartz and manual movements among their watches. => show(client[movement == "quartz", also(movement == "manual")])
  Which clients do not own any Vesper? => show(client[not watch[make == "Vesper"]])
  On average how many days pass between date in and date out? => show(repair, mean(days(date_in, date_out)))
  What is the mean number of days we keep a watch for a repair? => show(repair, mean(days(date_in, date_out)))
  What different faults have Calder watches had? => show(repair[make == "Calder"], fault, distinct)
  List the unique faults seen on make 'calder'. => show(repair[make == "Calder"], fault, distinct)
  List watchmakers' names from most to least experienced. => show(watchmaker, name, desc(years_experience))
  Order the watchmaker names by years of experience, going down. => show(watchmaker, name, desc(years_experience))
  Give the number of repairs and the largest charge for each make. => show(repair, count(repair), max(charge), by(make))
  How many repairs were for clients from Thun? => show(repair[client.town == "Thun"], count(repair))
  Find ids of repairs that cost more than any of the cracked glass repairs, even the dearest. => show(repair[charge > max(charge, fault == "cracked glass")], repair_id)
  Which makes have an average insured value over 4000? => show(make[mean(insured_value) > 4000])
  Show the makes whose watches are on average insured for more than 4000. => show(make[mean(insured_value) > 4000])
  How many repairs came in during March 2024? => show(repair[date_in == "March 2024"], count(repair))
  How many repairs went out last year? => show(repair[date_out == "last year"], count(repair))
  Which client has had the most repairs? Give the first name and town. => show(top(client, count(repair)), first_name, client.town)
  How many distinct makes are there? => show(watch, count(make))
  Count the different brands of watch. => show(watch, count(make))
  Whose last name starts with M among the clients? => show(client[starts_with(last_name, "M")])
  Count the repairs inspected by a watchmaker with under 10 years of experience. => show(repair[inspector_watchmaker(watchmaker[years_experience < 10])], count(repair))
  Who lives in the same town as the client Ada Thorne? => show(client[same(client.town, "Ada Thorne")])
  Show fault and charge of the 5 cheapest repairs. => show(bottom(repair, charge, 5), fault, charge)
  How much has Dev Anand been charged in all? => show(repair[full_name == "Dev Anand"], sum(charge))
  What is the serial number of Greta Wirth's watch? => lacks("serial number")
  Give each watchmaker's name and salary. => lacks("salary")
  Show the number of clients in each town. => show(client, count(client), by(client.town))
  How many customers come from each town? => show(client, count(client), by(client.town))
  What is the highest insured value of an automatic watch? => show(watch[movement == "automatic"], max(insured_value))
  Among automatics, return the maximum insured value. => show(watch[movement == "automatic"], max(insured_value))
  Give the ids of repairs done by Rika Mori and inspected by Paolo Senn. => show(repair[repairer_watchmaker("Rika Mori"), inspector_watchmaker("Paolo Senn")], repair_id)
  Which repair ids have repairer Rika Mori and inspector Paolo Senn? => show(repair[repairer_watchmaker("Rika Mori"), inspector_watchmaker("Paolo Senn")], repair_id)
  In which town does Boris Malek live? => show(client[full_name == "Boris Malek"], client.town)
