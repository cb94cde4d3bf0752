tables:
  Case Types:
    Type Code: {each: [FAM, EMP, TAX, IP, CRM]}
    Type Description: {by: Type Code, keys: [FAM, EMP, TAX, IP, CRM], values: [Family, Employment, Taxation, Intellectual Property, Criminal]}
  Courts:
    Court ID: id
    Name: {each: [Eastgate Court, Harbour Tribunal, Old Assize, Kingsway Court, Northern Bench, Mill Lane Court, Civic Tribunal]}
    City: [Sydney, Perth, Adelaide]
    Courtrooms: 2..24
  Lawyers:
    Lawyer ID: id L-
    Name: {each: [Alma Reyes, Boris Kemble, Chitra Rao, Dale Winters, Edith Marsh, Felix Oyelaran, Gina Tovey, Henry Stroud, Isla Munro, Jack Perrin, Kay Marston, Luis Ferro]}
    City: [Sydney, Perth, Melbourne, Hobart]
    Rank: [Partner, Associate, Junior]
    Year Admitted: 1985..2023
    Hourly Fee: 150..900
    Age: 26..70
  Cases:
    rows: 34
    Case ID: id
    Type Code: -> Case Types
    Court ID: -> Courts
    Prosecuted By: -> Lawyers
    Defended By: -> Lawyers
    Date Filed: 2020-01-01..2024-12-01
    Date Closed: Date Filed + 20..180
    Amount Claimed: 5000..900000
    Legal Costs: 1000..80000
    Witnesses: 0..14
    Outcome: [settled, dismissed, upheld]
    Appealed: [Yes, No]
headings:
  Rank: [Position, lvl]
  Hourly Fee: [Billing Rate, rate_hr]
  Amount Claimed: [Damages Sought, claim_amt]
  Witnesses: [Number of Witnesses, n_wit]
  Outcome: [Result, res]
questions: |
  State the number of lawsuits on record. => show(case, count(case))
  Provide the name, position and age of every attorney. => show(lawyer, name, rank, age)
  Provide the names of the partners in alphabetical order. => show(lawyer[rank == "Partner"], name, asc(name))
  Identify the distinct outcomes a case can have. => show(outcome)
  Provide the code and the description of all case types. => show(case_type, type_code, type_description)
  What is the meaning of type code EMP? => show(case_type[type_code == "EMP"], type_description)
  Identify the category of case that occurs most often. Provide its description and code. => show(top(case_type, count(case)), type_description, type_code)
  For each type description, state the number of cases and the total damages sought. => show(case, count(case), sum(amount_claimed), by(type_description))
  How many criminal matters were dismissed? => show(case[type_description == "Criminal", outcome == "dismissed"], count(case))
  Identify the court that heard the most cases, giving its name, city and case count. => show(top(court, count(case)), name, city, count(case))
  Identify by name the courts in which no case was heard. => show(court[not case], name)
  Provide the ids and names of courts with more than 4 cases. => show(court[count(case) > 4], court_id, name)
  Which attorney has defended the most cases? Provide the name and rank. => show(top(lawyer, count(~defended_by)), name, rank)
  Which lawyer acted as prosecutor most often? Provide the id, the name and the number of times. => show(top(lawyer, count(~prosecuted_by)), lawyer_id, name, count(~prosecuted_by))
  Provide the names of lawyers who have never prosecuted. => show(lawyer[not ~prosecuted_by], name)
  Provide the names of counsel who have both prosecuted and defended. => show(lawyer[~prosecuted_by, ~defended_by], name)
  Identify the lawyers who have defended a case but have not prosecuted one. Give names and cities. => show(lawyer[~defended_by, not ~prosecuted_by], name, city)
  State how many cases Chitra Rao defended. => show(case[defended_by("Chitra Rao")], count(case))
  Provide the filing date and the result of the cases prosecuted by Dale Winters. => show(case[prosecuted_by("Dale Winters")], date_filed, outcome)
  For each appealed case, provide the id, the prosecutor and the defence lawyer. => show(case[appealed], case_id, prosecuted_by, defended_by)
  How many cases were defended by a junior? => show(case[defended_by(lawyer[rank == "Junior"])], count(case))
  Provide the names and billing rates of those who prosecuted taxation cases. => show(prosecuted_by.of(case[type_description == "Taxation"]), name, hourly_fee)
  Provide the name of each lawyer and the number of cases defended. => show(lawyer, name, count(~defended_by))
  Identify the lawyers with at least 3 prosecutions, by name. => show(lawyer[count(~prosecuted_by) >= 3], name)
  State the average, lowest and highest hourly charge for each rank. => show(lawyer, mean(hourly_fee), min(hourly_fee), max(hourly_fee), by(rank))
  Who is the most expensive attorney? Provide the name and the city. => show(top(lawyer, hourly_fee), name, city)
  Provide the names of lawyers younger than the mean age. => show(lawyer[age < mean(age)], name)
  Provide the names of associates who charge more than the cheapest partner. => show(lawyer[rank == "Associate", hourly_fee > min(hourly_fee, rank == "Partner")], name)
  Identify the courts whose name includes 'Tribunal', with their number of courtrooms. => show(court[contains(name, "Tribunal")], name, courtrooms)
  Provide the names of courts that have heard both family and employment cases. => show(court[type_description == "Family", also(type_description == "Employment")], name)
  Provide the ids of cases that were either settled or had no more than 2 witnesses. => show(case[outcome == "settled" or witnesses <= 2], case_id)
  Provide the case id, court name and type description of all suits filed in 2022. => show(case[date_filed == 2022], case_id, court.name, type_description)
  Identify the city in which the most lawyers practise. => show(top(lawyer.city, count(lawyer)))
  State the number of courts in each city. => show(court, count(court), by(city))
  Identify the cities that have both a partner and a junior. => show(lawyer.city[rank == "Partner", also(rank == "Junior")])
  Provide the id, claim and costs of the five largest claims. => show(top(case, amount_claimed, 5), case_id, amount_claimed, legal_costs)
  State the sum of legal expenses for cases heard in Perth courts. => show(case[court.city == "Perth"], sum(legal_costs))
  Identify the outcomes reached in at least 10 cases. => show(outcome[count(case) >= 10])
  Provide the lawyers' names and admission years, most recently admitted first. => show(lawyer, name, year_admitted, desc(year_admitted))
  How many different courts have dealt with intellectual property? => show(case[type_description == "Intellectual Property"], count(court))
  Provide the descriptions of case types that have never been appealed. => show(case_type[not case[appealed]], type_description)
  State the name of the court where the case with the most witnesses was heard. => show(top(case, witnesses), court.name)
  State the earliest and the latest closing date. => show(case, min(date_closed), max(date_closed))
  Provide the rank and age of Isla Munro. => show(lawyer[name == "Isla Munro"], rank, age)
  For every court, provide its name and the average claim, in ascending order of that average. => show(court, name, mean(amount_claimed), asc(mean(amount_claimed)))
  How many lawyers were admitted between 1995 and 2005? => show(lawyer[between(year_admitted, 1995, 2005)], count(lawyer))
  Provide the ids of cases whose costs exceeded the amount claimed. => show(case[legal_costs > amount_claimed], case_id)
  Identify the least common position among the lawyers. => show(bottom(rank, count(lawyer)))
  State the number of distinct defence lawyers. => show(case, count(defended_by))
  Provide the names of attorneys who are not from Sydney. => show(lawyer[city != "Sydney"], name)
  Identify the type codes with an average of more than 6 witnesses. => show(case_type[mean(witnesses) > 6], type_code)
  Who defended case 7? Provide the name and hourly fee. => show(defended_by.of(case[case_id == 7]), name, hourly_fee)
  In which year were the most cases filed, and how many? => show(top(year(date_filed), count(case)), label, count(case))
  Provide the names of courts having upheld cases but no dismissed ones. => show(court[outcome == "upheld", not case[outcome == "dismissed"]], name)
  State the total number of courtrooms and the number of courts. => show(court, sum(courtrooms), count(court))
  Provide the id and outcome of the case that took longest from filing to closing. => show(top(case, days(date_filed, date_closed)), case_id, outcome)
  How many courts have heard no criminal case? => show(court[not case[type_description == "Criminal"]], count(court))
  Identify the judge who presided over the most cases. => lacks("judge")
  Provide the name and law school of each partner. => lacks("law school")
  How many settled cases were heard by a jury? => lacks("heard by a jury")
