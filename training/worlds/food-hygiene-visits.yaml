tables:
  premises:
    premisesId: id
    tradingName: {each: [Golden Lotus, Mario's Deli, The Copper Pot, Sunrise Bakery, Harbour Fish Bar, Cafe Verde, The Drovers, Spice Route]}
    businessType: [restaurant, bakery, pub, cafe]
    town: [Wexcombe, Ilbury, Stanmouth]
    seats: 0..160
  inspectors:
    inspectorId: id I
    inspectorName: {each: [Ruth Calder, Neil Osei, Paola Grant, Tim Varga]}
    grade: [senior, trainee]
  inspections:
    inspectionId: id
    premisesId: -> premises
    inspectorId: -> inspectors
    inspectedAt: 2021-01-01..2025-06-16 time
    trigger: [routine, complaint, follow-up]
    score: 35..100
    criticalViolations: 0..6
    minorViolations: 0..14
    fridgeTempC: 0.0..12.0 ?
    passed: [yes, no]
headings:
  score: [hygiene rating, pts]
  trigger: [reason for visit, insp_typ]
  criticalViolations: [major breaches, n_crit]
  minorViolations: [minor breaches, n_minor]
  fridgeTempC: [Fridge Temperature (C), temp_c]
  businessType: [kind of outlet, biz]
  seats: [covers, cap]
questions: |
  How many establishments are on the register? => show(premise, count(premise))
  Please name all the pubs. => show(premise[business_type == "pub"])
  In which town is The Copper Pot located? => show(premise[trading_name == "The Copper Pot"], town)
  What is the mean hygiene mark awarded to Golden Lotus? => show(inspection[trading_name == "Golden Lotus"], mean(score))
  How many visits ended in a failure? => show(inspection[not passed], count(inspection))
  Which of the officers are still trainees? => show(inspector[grade == "trainee"])
  When was Cafe Verde most recently inspected? => show(inspection[trading_name == "Cafe Verde"], max(inspected_at))
  For each officer, state the number of visits carried out. => show(inspection, count(inspection), by(inspector))
  Which business is able to seat the most diners? => show(top(premise, seats))
  What is the warmest fridge reading on record? => show(inspection, max(fridge_temp_c))
  List the name, type and town of every outlet, sorted alphabetically by town. => show(premise, label, business_type, town, asc(town))
  What is the total number of serious breaches found during 2024? => show(inspection[inspected_at == 2024], sum(critical_violations))
  Has Spice Route ever failed an inspection? => whether(inspection[trading_name == "Spice Route", not passed])
  Show the inspections that were prompted by a complaint. => show(inspection[trigger == "complaint"])
  In how many different towns are the businesses situated? => show(premise, count(town))
  What is the most common reason for an inspection? => show(top(trigger, count(inspection)))
  Who has inspected Mario's Deli? => show(inspector[trading_name == "Mario's Deli"])
  Please give the average score for each kind of business. => show(inspection, mean(score), by(business_type))
  Count the visits at which a perfect 100 was scored. => show(inspection[score == 100], count(inspection))
  What grade does Neil Osei hold? => show(inspector[inspector_name == "Neil Osei"], grade)
  Which places in Ilbury have at least 40 seats? => show(premise[town == "Ilbury", seats >= 40])
  Show the full record of the lowest-scoring inspection. => show(bottom(inspection, score), everything)
  Which premises do not have any inspections in 2025? => show(premise[not inspection[inspected_at == 2025]])
  What is the pass rate in each town? => show(inspection, share(count(inspection), passed), by(town))
  Which inspector awards the lowest marks on average? => show(bottom(inspector, mean(score)))
  For every failed visit, give the business, the date and the score, with the latest visit first. => show(inspection[not passed], premise, inspected_at, score, desc(inspected_at))
  Find the businesses that have been inspected fewer than 12 times. => show(premise[count(inspection) < 12])
  How many inspections found more critical violations than minor ones? => show(inspection[critical_violations > minor_violations], count(inspection))
  What is the sum of critical and minor violations for each establishment? => show(inspection, sum(critical_violations + minor_violations), by(premise))
  List the inspections at which either the fridge was above 8 degrees or there were more than 4 critical violations. => show(inspection[fridge_temp_c > 8 or critical_violations > 4])
  How many routine checks lack a refrigerator reading? => show(inspection[trigger == "routine", missing(fridge_temp_c)], count(inspection))
  Show the names and towns of the outlets whose average score is at least 70. => show(premise[mean(score) >= 70], label, town)
  Which establishments seat fewer people than the average establishment? => show(premise[seats < mean(seats)])
  How has the median score developed from year to year? => show(inspection, median(score), by(year(inspected_at)))
  Give the names of the businesses that are neither cafes nor bakeries. => show(premise[not business_type in ["cafe", "bakery"]])
  Which two businesses have accumulated the most minor breaches? => show(top(premise, sum(minor_violations), 2))
  What other businesses are of the same type as The Drovers? => show(premise[same(business_type, "The Drovers")])
  For each inspector, how many distinct premises has he or she visited? => show(inspection, count(premise), by(inspector))
  How many inspections were conducted by senior officers on a Saturday? => show(inspection[grade == "senior", inspected_at == "Saturday"], count(inspection))
  What score did Sunrise Bakery receive at its latest inspection? => show(top(inspection[trading_name == "Sunrise Bakery"], inspected_at), score)
  Are there any inspections that were passed despite a score below 50? => whether(inspection[passed, score < 50])
  List the towns that have 3 or more food businesses. => show(town[count(premise) >= 3])
  How cold, on average, do the restaurants keep their fridges? => show(inspection[business_type == "restaurant"], mean(fridge_temp_c))
  How many follow-up visits took place between 2022 and 2024? => show(inspection[trigger == "follow-up", between(inspected_at, 2022, 2024)], count(inspection))
  Which establishments have been visited by both Ruth Calder and Tim Varga? => show(premise[inspector_name == "Ruth Calder", also(inspector_name == "Tim Varga")])
  Find the outlets that have been seen by all of the inspectors. => show(premise[every(inspector)])
  In each town, which business has the best average score? => show(top(premise, mean(score)), by(town))
  Show the inspections whose score is lower than every score given by Paola Grant. => show(inspection[score < min(score, inspector_name == "Paola Grant")])
  Do trainees give higher scores on average than senior inspectors? => whether(inspection, mean(score, grade == "trainee") > mean(score, grade == "senior"))
  List the names of the businesses that have failed more than 5 times, in alphabetical order. => show(premise[count(inspection[not passed]) > 5], asc(label))
  Which businesses failed an inspection in 2023 and failed again in 2024? => show(premise[not passed, inspected_at == 2023, also(not passed and inspected_at == 2024)])
  Which officer has the highest failure rate? => show(top(inspector, share(count(inspection), not passed)))
  For each premises, give its name together with its best and its worst score, ordered by the worst score. => show(premise, label, max(score), min(score), asc(min(score)))
  Who is the proprietor of Harbour Fish Bar? => lacks("proprietor")
  How many inspections found evidence of rodents? => lacks("evidence of rodents")
  What is the total of the fines imposed on pubs in 2024? => lacks("fines imposed")
  List the restaurants in Stanmouth that hold an alcohol licence. => lacks("hold an alcohol licence")
  What is the average oven temperature for each business? => lacks("oven")
  Please show the mean score of the supermarkets. => lacks("supermarkets")
  For how many minutes did the longest inspection last? => lacks("minutes did the longest inspection last")
