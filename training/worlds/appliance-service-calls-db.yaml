tables:
  engineer:
    EngineerID: id EN-
    Name: {each: [Joel Marsh, Priya Nair, Stan Kubiak, Lena Voigt, Omar Said, Cara Flynn]}
    Age: 21..63
    City: [Cork, Galway, Sligo]
  household:
    HouseholdID: id HH-
    Name: {each: [Byrne, Duffy, Novak, Keane, Mbeki, Quill, Sorley, Tan]}
    City: [Cork, Galway, Sligo]
    NumberOfAppliances: 1..9
  callout:
    rows: 30
    CalloutID: id CO-
    EngineerID: -> engineer
    HouseholdID: -> household
    ApplianceType: [Dishwasher, Oven, Fridge, Dryer]
    Date: 2023-01-01..2025-06-10
    LabourMinutes: 15..180
    UnderWarranty: [yes, no]
  spare:
    SpareID: id SP-
    Name: {each: [Drain Pump, Door Seal, Thermostat, Drive Belt, Fan Motor, Door Hinge, Element]}
    Cost: 4.00..120.00
    InStock: 0..50
  fitted:
    rows: 30
    CalloutID: -> callout
    SpareID: -> spare
headings:
  ApplianceType: [MachineKind, ApplTyp]
  LabourMinutes: [MinutesOnSite, LabMins]
  Cost: [Price, Cst]
questions: |
  Show the names and ages of engineers, old to young. => show(engineer, engineer.name, age, desc(age))
  List each engineer's name and age in descending order of age. => show(engineer, engineer.name, age, desc(age))
  For every callout, give the engineer's name and the household's name. => show(callout, engineer.name, household.name)
  List engineer name alongside household name for all the callouts. => show(callout, engineer.name, household.name)
  How many engineers are based in Cork? => show(engineer[engineer.city == "Cork"], count(engineer))
  Count engineers whose city is cork. => show(engineer[engineer.city == "Cork"], count(engineer))
  How many callouts were to households in Sligo? => show(callout[household.city == "Sligo"], count(callout))
  Find the number of service visits made to Sligo homes. => show(callout[household.city == "Sligo"], count(callout))
  How many callouts were handled by engineers from Galway? => show(callout[engineer.city == "Galway"], count(callout))
  Which callouts have an engineer whose city is the same as the household's city? => show(callout[engineer.city == household.city])
  Show the callout id, the city of the engineer and the city of the household for oven jobs. => show(callout[appliance_type == "Oven"], callout_id, engineer.city, household.city)
  Which household has the largest number of appliances? => show(top(household, number_of_appliances))
  Find the home owning the most appliances. => show(top(household, number_of_appliances))
  Which household has the most callouts? Give its name and city. => show(top(household, count(callout)), household.name, household.city)
  Return name and city of the home we were called to most often. => show(top(household, count(callout)), household.name, household.city)
  What are the name and cost of the spare fitted most often? => show(top(spare, count(fitted)), spare.name, cost)
  Which part is used on the most callouts? Show its name and cost. => show(top(spare, count(fitted)), spare.name, cost)
  List the spares that were never fitted. => show(spare[not fitted])
  Which parts have not been used on any callout? => show(spare[not fitted])
  How many different spares have been fitted? => show(fitted, count(spare))
  Give the distinct names of the spares fitted by Priya Nair. => show(spare[engineer.name == "Priya Nair"], spare.name, distinct)
  What different part names occur on Priya Nair's callouts? => show(spare[engineer.name == "Priya Nair"], spare.name, distinct)
  Which engineers have worked on both a fridge and a dryer? => show(engineer[appliance_type == "Fridge", also(appliance_type == "Dryer")])
  Find engineers with Fridge callouts who also have Dryer callouts. => show(engineer[appliance_type == "Fridge", also(appliance_type == "Dryer")])
  Which engineers have never been out to a dishwasher? => show(engineer[not callout[appliance_type == "Dishwasher"]])
  Give the average and the maximum labour minutes per appliance type. => show(callout, mean(labour_minutes), max(labour_minutes), by(appliance_type))
  For each kind of appliance, how long does a job take on average and at most? => show(callout, mean(labour_minutes), max(labour_minutes), by(appliance_type))
  Show the id and name of engineers with fewer than 4 callouts. => show(engineer[count(callout) < 4], engineer_id, engineer.name)
  Who attended under four callouts? Give engineer id and name. => show(engineer[count(callout) < 4], engineer_id, engineer.name)
  How many Door Seals are in stock? => show(spare[spare.name == "Door Seal"], in_stock)
  What is the stock level of the spare called "door seal"? => show(spare[spare.name == "Door Seal"], in_stock)
  Which spares have Door in their name? => show(spare[contains(spare.name, "Door")])
  Count the callouts not under warranty in 2024. => show(callout[not under_warranty, date == 2024], count(callout))
  How many out-of-warranty jobs were there in 2024? => show(callout[not under_warranty, date == 2024], count(callout))
  Which engineers are older than Omar Said? => show(engineer[age > of(age, "Omar Said")])
  List the engineers whose age exceeds that of Omar Said. => show(engineer[age > of(age, "Omar Said")])
  What are the date and the appliance type of the longest callout? => show(top(callout, labour_minutes), date, appliance_type)
  For the job with the most labour minutes, give date and appliance type. => show(top(callout, labour_minutes), date, appliance_type)
  What is the name of the engineer who did the earliest callout? => show(bottom(callout, date), engineer.name)
  Which appliance types have more than 7 callouts, and how many do they have? => show(appliance_type[count(callout) > 7], label, count(callout))
  Find the average number of appliances of households in each city. => show(household, mean(number_of_appliances), by(household.city))
  Which city has the most engineers? => show(top(engineer.city, count(engineer)))
  In what city are the greatest number of technicians based? => show(top(engineer.city, count(engineer)))
  Show names of spares costing between 20 and 60, in alphabetical order. => show(spare[between(cost, 20, 60)], spare.name, asc(spare.name))
  How many households have had no callout? => show(household[not callout], count(household))
  Count homes we have never visited. => show(household[not callout], count(household))
  List the dates of callouts to the Novak household. => show(callout[household.name == "Novak"], date)
  Find the engineers younger than 30 or older than 55. => show(engineer[age < 30 or age > 55])
  What percentage of the oven callouts were under warranty? => show(callout[appliance_type == "Oven"], share(count(callout), under_warranty))
  Give total labour minutes for each engineer, highest first. => show(callout, sum(labour_minutes), by(engineer), desc(sum(labour_minutes)))
  Which callouts had two or more spares fitted? Show id and date. => show(callout[count(fitted) >= 2], callout_id, date)
  How many different engineers has the household Byrne seen? => show(callout[household.name == "Byrne"], count(engineer))
  Which van does Cara Flynn drive? => lacks("van")
  How many microwave callouts were under warranty? => lacks("microwave")
  What is the mean age of our engineers? => show(engineer, mean(age))
  How old are the technicians on average? => show(engineer, mean(age))
  Give the names of spares with fewer than 10 in stock. => show(spare[in_stock < 10], spare.name)
  Of which parts do we hold under 10? Names only. => show(spare[in_stock < 10], spare.name)
  List the different appliance types that Lena Voigt has repaired. => show(callout[engineer.name == "Lena Voigt"], appliance_type, distinct)
  Which distinct kinds of appliance occur in callouts of the engineer Lena Voigt? => show(callout[engineer.name == "Lena Voigt"], appliance_type, distinct)
