tables:
  Addresses:
    address_id: id AD
    street: {each: [Elm Road, Mill Lane, Castle Street, Dyers Lane, Fore Street, Pound Road, Vine Walk, Kiln Close]}
    district: [Eastfield, Riverside, Upton]
  Residents:
    resident_id: id
    first_name: {each: [Abel, Bea, Conor, Dilys, Emre, Fay, Goran, Hana, Ivo, June]}
    last_name: [Tapp, Walsh, Demir, Novak, Cole]
    current_address: -> Addresses
    previous_address: -> Addresses
    household_size: 1..7
  Services:
    service_id: id
    service_name: {each: [Parking permit, Birth certificate, Bulky waste, Bus pass, Skip permit, Land search]}
    department: [Highways, Registry, Environment]
    fee: 0..120
  Applications:
    rows: 34
    application_id: id
    resident_id: -> Residents
    service_id: -> Services
    date_submitted: 2023-01-01..2025-05-01
    date_decided: date_submitted + 1..40
    outcome_code: [Granted, Refused, Withdrawn]
headings:
  district: [ward, dist]
  fee: [charge, fee_gbp]
  outcome_code: [decision, res_cd]
  department: [office, dept]
questions: |
  What are the names and fees of all services? => show(service, service_name, fee)
  List each service name with what it costs. => show(service, service_name, fee)
  Find the first names of residents whose current address is in Upton. => show(resident[current_address(address[district == "Upton"])], first_name)
  Who lives in the Upton district now? Give first names. => show(resident[current_address(address[district == "Upton"])], first_name)
  Find the last names of residents whose previous address was in Riverside. => show(resident[previous_address(address[district == "Riverside"])], last_name)
  Surnames of people who used to live in Riverside. => show(resident[previous_address(address[district == "Riverside"])], last_name)
  What is the street of Dilys's current address? => show(current_address.of(resident[first_name == "Dilys"]), street)
  In which district did Emre previously live? => show(previous_address.of(resident[first_name == "Emre"]), district)
  Which address is the current address of the most residents? Give its id and street. => show(top(address, count(~current_address)), address_id, street)
  Return the id and street of the address where most people currently live. => show(top(address, count(~current_address)), address_id, street)
  Show the streets of addresses that are nobody's current address. => show(address[not ~current_address], street)
  How many different previous addresses do residents have? => show(resident, count(previous_address))
  How many applications were refused? => show(application[outcome_code == "Refused"], count(application))
  Count the applications with outcome code 'Refused'. => show(application[outcome_code == "Refused"], count(application))
  Which service is applied for most often? Give its name and department. => show(top(service, count(application)), service_name, department)
  Name and department of the service with the greatest number of applications. => show(top(service, count(application)), service_name, department)
  List the services that have never been refused. => show(service[not application[outcome_code == "Refused"]])
  Which services have no refused application? => show(service[not application[outcome_code == "Refused"]])
  Who applied for both a parking permit and a bus pass? => show(resident[service_name == "Parking permit", also(service_name == "Bus pass")])
  Find residents with applications for the service Parking permit and the service Bus pass. => show(resident[service_name == "Parking permit", also(service_name == "Bus pass")])
  Show the ids and last names of residents with two or more applications. => show(resident[count(application) >= 2], resident.resident_id, last_name)
  For each department, how many applications are there? => show(application, count(application), by(department))
  Show the number of requests handled by every department. => show(application, count(application), by(department))
  For each department, how many services are there? => show(service, count(service), by(department))
  What is the average number of days from submission to decision? => show(application, mean(days(date_submitted, date_decided)))
  Give the service name and outcome of the most recently submitted application. => show(top(application, date_submitted), service_name, outcome_code)
  List the ids of applications decided in 2024, ordered by date submitted. => show(application[date_decided == 2024], application_id, asc(date_submitted))
  How many residents have not applied for anything? => show(resident[not application], count(resident))
  Count the citizens without any application. => show(resident[not application], count(resident))
  How many distinct residents submitted an application? => show(application, count(resident))
  Which services cost more than a Land search? => show(service[fee > of(fee, "Land search")])
  Show services with a higher fee than Land search. => show(service[fee > of(fee, "Land search")])
  What is the least frequent outcome code? => show(bottom(outcome_code, count(application)))
  Show the different departments to which Hana applied. => show(service[first_name == "Hana"], department, distinct)
  Which streets end with "Lane"? => show(address[ends_with(street, "Lane")], street)
  List the street of the addresses whose street finishes in Lane. => show(address[ends_with(street, "Lane")], street)
  What are the average and largest household sizes of residents currently in Eastfield? => show(resident[current_address(address[district == "Eastfield"])], mean(household_size), max(household_size))
  Which resident has the biggest household? Give first and last name. => show(top(resident, household_size), first_name, last_name)
  Who applied for the most expensive service? => show(resident[top(service, fee)])
  Return the first name, service name and submission date for granted applications. => show(application[outcome_code == "Granted"], first_name, service_name, date_submitted)
  Which residents had an application granted but none withdrawn? => show(resident[outcome_code == "Granted", not application[outcome_code == "Withdrawn"]])
  Show the services that belong to Highways or cost under 20. => show(service[department == "Highways" or fee < 20])
  Which services are either in the Highways department or have a fee below 20? => show(service[department == "Highways" or fee < 20])
  Count the applications of residents who currently live on Elm Road. => show(application[resident[current_address(address[street == "Elm Road"])]], count(application))
  Which last names are shared by more than one resident? => show(last_name[count(resident) > 1])
  Find surnames that occur more than once. => show(last_name[count(resident) > 1])
  List the service names from Z to A. => show(service, service_name, desc(service_name))
  Show each outcome code with its count, least frequent first. => show(application, count(application), by(outcome_code), asc(count(application)))
  What is the postcode of Goran's current address? => lacks("postcode")
  How many people applied for a fishing licence? => lacks("fishing licence")
  Who moved from Upton to Eastfield? => show(resident[previous_address(address[district == "Upton"]), current_address(address[district == "Eastfield"])])
  List residents with previous address in Upton and current address in Eastfield. => show(resident[previous_address(address[district == "Upton"]), current_address(address[district == "Eastfield"])])
  How many addresses does each district have? => show(address, count(address), by(district))
  Count addresses by district. => show(address, count(address), by(district))
  What is the cheapest Registry service? => show(bottom(service[department == "Registry"], fee))
  Find the service of the Registry department with the lowest fee. => show(bottom(service[department == "Registry"], fee))
  When was application 12 decided? => show(application[application_id == 12], date_decided)
  Give the decision date for application id 12. => show(application[application_id == 12], date_decided)
  Which departments have an average fee above 50? => show(department[mean(fee) > 50])
  Show every resident's first name with the current address and the previous address. => show(resident, first_name, current_address, previous_address)
