tables:
  agency:
    agencyId: id
    name: {each: [Land Registry, Coast Guard, Tax Office, Forestry Board, Patent Office, Roads Board]}
    budgetMillions: 5..900
    numEmployees: 40..9000
    established: 1890..2015
  official:
    officialId: id
    name: {each: [Ora Lind, Max Teller, Bina Shah, Cal Moody, Edda Ruiz, Hugh Park, Zoe Amis, Ike Nwosu, Lise Berg]}
    birthState: [Oregon, Maine, Iowa, Utah]
    payGrade: 5..15
  secondment:
    rows: 26
    secondmentId: id
    officialId: -> official
    homeAgencyId: -> agency
    hostAgencyId: -> agency
    months: 1..36
    purpose: [training, audit, emergency cover]
headings:
  months: [duration (months), mths]
  purpose: [reason, prp]
  established: [yearFounded, est]
questions: |
  List the name, budget and year established of each agency. => show(agency, agency.name, budget_millions, established)
  What are the agencies' names, budgets and founding years? => show(agency, agency.name, budget_millions, established)
  How many employees does the Tax Office have? => show(agency[agency.name == "Tax Office"], num_employees)
  Give the headcount of the agency called Tax Office. => show(agency[agency.name == "Tax Office"], num_employees)
  How many secondments did the Tax Office host? => show(secondment[host_agency("Tax Office")], count(secondment))
  Count secondments whose host agency is the Tax Office. => show(secondment[host_agency("Tax Office")], count(secondment))
  Which officials were seconded from the Coast Guard? => show(official[secondment[home_agency("Coast Guard")]])
  Find officials having a secondment with home agency Coast Guard. => show(official[secondment[home_agency("Coast Guard")]])
  Which officials were seconded to the Coast Guard? => show(official[secondment[host_agency("Coast Guard")]])
  Which agency hosts the most secondments? Give its name and number of employees. => show(top(agency, count(~host_agency)), agency.name, num_employees)
  Show name and staff size of the most frequent host agency. => show(top(agency, count(~host_agency)), agency.name, num_employees)
  Return the id of the agency that is home agency for the fewest secondments. => show(bottom(agency, count(~home_agency)), agency_id)
  Find the agencies that have never hosted anyone. => show(agency[not ~host_agency])
  Which agencies are not the host of any secondment? => show(agency[not ~host_agency])
  Show the official's name, the home agency and the host agency for audit secondments. => show(secondment[purpose == "audit"], official.name, home_agency, host_agency)
  What is the average length in months of secondments hosted by agencies established before 1950? => show(secondment[host_agency(agency[established < 1950])], mean(months))
  What is the budget of the host of the longest secondment? => show(host_agency.of(top(secondment, months)), budget_millions)
  Which birth states have at least 3 officials? => show(birth_state[count(official) >= 3])
  In which states were three or more officials born? => show(birth_state[count(official) >= 3])
  List names of officials not born in Iowa. => show(official[birth_state != "Iowa"], official.name)
  What are the names of the civil servants whose birth state is not 'Iowa'? => show(official[birth_state != "Iowa"], official.name)
  How many officials have never been seconded? => show(official[not secondment], count(official))
  Count the officials without a secondment. => show(official[not secondment], count(official))
  Who has been seconded for both training and audit? => show(official[purpose == "training", also(purpose == "audit")])
  Find officials with a secondment of purpose training and one of purpose audit. => show(official[purpose == "training", also(purpose == "audit")])
  For each purpose give the number of secondments and the total months. => show(secondment, count(secondment), sum(months), by(purpose))
  How many secondments are there per purpose, and how many months in all? => show(secondment, count(secondment), sum(months), by(purpose))
  Give the name and pay grade of the official with the most secondments. => show(top(official, count(secondment)), official.name, pay_grade)
  Who was seconded most often? Name and pay grade, please. => show(top(official, count(secondment)), official.name, pay_grade)
  Show the agencies with a larger budget than the Roads Board. => show(agency[budget_millions > of(budget_millions, "Roads Board")])
  Which agencies get more money than Roads Board? => show(agency[budget_millions > of(budget_millions, "Roads Board")])
  What are the largest and smallest budgets of agencies with over 1000 employees? => show(agency[num_employees > 1000], max(budget_millions), min(budget_millions))
  List agency names from the oldest to the newest. => show(agency, agency.name, asc(established))
  Sort the names of agencies by year established. => show(agency, agency.name, asc(established))
  Which agencies have Board in their name? => show(agency[contains(agency.name, "Board")])
  Find agencies whose name contains the word "Board". => show(agency[contains(agency.name, "Board")])
  What are the distinct purposes of secondments of officials born in Utah? => show(secondment[birth_state == "Utah"], purpose, distinct)
  How many different officials have been seconded? => show(secondment, count(official))
  Count the distinct officials appearing in secondments. => show(secondment, count(official))
  Show the ids of secondments from the Land Registry to the Patent Office. => show(secondment[home_agency("Land Registry"), host_agency("Patent Office")], secondment_id)
  Which agencies hosted more than 4 secondments, and how many? => show(agency[count(~host_agency) > 4], label, count(~host_agency))
  Find the officials above the average pay grade. => show(official[pay_grade > mean(pay_grade)])
  Whose pay grade is higher than the mean? => show(official[pay_grade > mean(pay_grade)])
  Who is the director of the Forestry Board? => lacks("director")
  List the retired officials born in Maine. => lacks("retired")
  What are the names of the two biggest agencies by employees? => show(top(agency, num_employees, 2), agency.name)
  Name the 2 agencies with the most staff. => show(top(agency, num_employees, 2), agency.name)
  Which states produced both an official above grade 12 and one below grade 8? => show(birth_state[pay_grade > 12, also(pay_grade < 8)])
  How many months has Cal Moody spent on secondment? => show(secondment[official.name == "Cal Moody"], sum(months))
  Sum the months of the secondments of Cal Moody. => show(secondment[official.name == "Cal Moody"], sum(months))
  What is the most common purpose? => show(top(purpose, count(secondment)))
  For which reason are people seconded most? => show(top(purpose, count(secondment)))
  Which officials went on training but never on emergency cover? => show(official[purpose == "training", not secondment[purpose == "emergency cover"]])
  Where was Zoe Amis born? => show(official[official.name == "Zoe Amis"], birth_state)
  Give the birth state of Zoe Amis. => show(official[official.name == "Zoe Amis"], birth_state)
  Count the secondments lasting 6 to 12 months. => show(secondment[between(months, 6, 12)], count(secondment))
  How many secondments are between 6 and 12 months long? => show(secondment[between(months, 6, 12)], count(secondment))
  Show the mean pay grade by birth state. => show(official, mean(pay_grade), by(birth_state))
  What is the combined budget of all agencies? => show(agency, sum(budget_millions))
  Sum the agency budgets. => show(agency, sum(budget_millions))
