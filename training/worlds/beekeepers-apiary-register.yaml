tables:
  keeper:
    keeper_id: id
    fname: {each: [Agnes, Bram, Celia, Dario, Edith, Femi, Greta, Hamid, Isla]}
    lname: [Thorne, Vance, Moyo, Keller, Ruiz]
    town: [Ludlow, Hereford, Tenbury]
    age: 19..82
  apiary:
    apiary_id: id
    name: {each: [Heather Bank, Lime Walk, Old Quarry, Clover Hill, Mill Meadow, Church Field, Top Copse]}
    keeper_id: -> keeper
    town: [Ludlow, Hereford, Bromyard, Kington]
    altitude: 40..480
  hive:
    rows: 24
    hive_id: id
    apiary_id: -> apiary
    design: [Langstroth, National, Warre]
    number_of_frames: 8..24
    honey_kg: 0.0..48.0
    year_built: 2010..2024
  disease:
    disease_id: id
    name: {each: [Varroa, Nosema, Chalkbrood, Foulbrood, Sacbrood]}
    severity: 1..10
  suffers_from:
    rows: 20
    hive_id: -> hive
    disease_id: -> disease
    date_found: 2022-01-01..2025-06-01
headings:
  altitude: [elevation, alt_m]
  design: [hive type, dsgn]
  honey_kg: [honey yield (kg), hny_kg]
  severity: [danger score, sev]
questions: |
  How many hives are at Lime Walk? => show(hive[apiary.name == "Lime Walk"], count(hive))
  Count the hives in the apiary called "Lime Walk". => show(hive[apiary.name == "Lime Walk"], count(hive))
  Give each apiary's name and its keeper's first and last name. => show(apiary, apiary.name, fname, lname)
  List apiary names along with the first name and surname of the beekeeper. => show(apiary, apiary.name, fname, lname)
  Which keepers live in Ludlow? => show(keeper[keeper.town == "Ludlow"])
  Find the beekeepers whose home town is Ludlow. => show(keeper[keeper.town == "Ludlow"])
  Which keepers have an apiary located in Ludlow? => show(keeper[apiary.town == "Ludlow"])
  Find the beekeepers of apiaries whose town is Ludlow. => show(keeper[apiary.town == "Ludlow"])
  Return the ids of hives that suffer from Varroa. => show(hive[disease.name == "Varroa"], hive.hive_id)
  What are the hive ids with the disease named varroa? => show(hive[disease.name == "Varroa"], hive.hive_id)
  How many hives are free of any disease? => show(hive[not disease], count(hive))
  Count the hives that do not suffer from a disease. => show(hive[not disease], count(hive))
  Which disease affects the most hives? Show name and severity. => show(top(disease, count(hive)), disease.name, severity)
  Give the name and severity of the disease found in the largest number of hives. => show(top(disease, count(hive)), disease.name, severity)
  What is the total honey for each design? => show(hive, sum(honey_kg), by(design))
  Per hive design, how much honey was produced in all? => show(hive, sum(honey_kg), by(design))
  Show the name and town of the highest apiary. => show(top(apiary, altitude), apiary.name, apiary.town)
  Which apiary has the greatest altitude? Give its name and town. => show(top(apiary, altitude), apiary.name, apiary.town)
  What is the average number of frames in Warre hives? => show(hive[design == "Warre"], mean(number_of_frames))
  On average how many frames does a hive of design Warre have? => show(hive[design == "Warre"], mean(number_of_frames))
  List last names of keepers who have no apiary. => show(keeper[not apiary], lname)
  What are the surnames of the beekeepers without apiaries? => show(keeper[not apiary], lname)
  Find the names of apiaries with more than 3 hives. => show(apiary[count(hive) > 3], apiary.name)
  Name the apiaries where over three hives stand. => show(apiary[count(hive) > 3], apiary.name)
  Which apiaries have both Langstroth and National hives? => show(apiary[design == "Langstroth", also(design == "National")])
  Show the apiaries with a Langstroth hive and also a National one. => show(apiary[design == "Langstroth", also(design == "National")])
  List the first names and ages of keepers from young to old. => show(keeper, fname, age, asc(age))
  Show keeper first name and age, sorted by age ascending. => show(keeper, fname, age, asc(age))
  What are the distinct names of diseases found at Old Quarry? => show(disease[apiary.name == "Old Quarry"], disease.name, distinct)
  Give the different disease names that hives in the Old Quarry apiary suffer from. => show(disease[apiary.name == "Old Quarry"], disease.name, distinct)
  Which is the most popular design? => show(top(design, count(hive)))
  Return the design used by most hives. => show(top(design, count(hive)))
  Give id and year built for hives with above-average honey. => show(hive[honey_kg > mean(honey_kg)], hive.hive_id, year_built)
  For the hives that gave more honey than the mean, show the id and the year built. => show(hive[honey_kg > mean(honey_kg)], hive.hive_id, year_built)
  Who keeps the most hives? Give first name and age. => show(top(keeper, count(hive)), fname, age)
  What are the first name and age of the keeper with the highest number of hives? => show(top(keeper, count(hive)), fname, age)
  How many apiaries are in each town? => show(apiary, count(apiary), by(apiary.town))
  Show apiary towns and the count of apiaries in them. => show(apiary, count(apiary), by(apiary.town))
  Find the last names of keepers whose hives have had Foulbrood. => show(keeper[disease.name == "Foulbrood"], lname)
  Which keepers own a hive with Foulbrood? List their last names. => show(keeper[disease.name == "Foulbrood"], lname)
  How many frames does hive 7 have? => show(hive[hive.hive_id == 7], number_of_frames)
  List the diseases whose name ends in "brood". => show(disease[ends_with(disease.name, "brood")])
  Show hive id, disease name and date found for cases found in 2024. => show(suffers_from[date_found == 2024], hive_id, disease.name, date_found)
  What are the design and honey of the oldest hive? => show(bottom(hive, year_built), design, honey_kg)
  Count the hives built between 2015 and 2020 with at least 12 frames. => show(hive[between(year_built, 2015, 2020), number_of_frames >= 12], count(hive))
  Which hives have Nosema but not Varroa? => show(hive[disease.name == "Nosema", not disease[disease.name == "Varroa"]])
  Which apiaries lie higher than Clover Hill? => show(apiary[altitude > of(altitude, "Clover Hill")])
  Give the number of keepers and their average age. => show(keeper, count(keeper), mean(age))
  Which two apiaries produce the most honey in total? => show(top(apiary, sum(honey_kg), 2))
  What are the names of the apiaries of the oldest keeper? => show(apiary[top(keeper, age)], apiary.name)
  Which last names are shared by at least two keepers? => show(lname[count(keeper) >= 2])
  List the names of diseases with severity over 5, worst first. => show(disease[severity > 5], disease.name, desc(severity))
  How many different designs are used at Top Copse? => show(hive[apiary.name == "Top Copse"], count(design))
  Show the altitude of apiaries in Kington or Bromyard. => show(apiary[apiary.town in ["Kington", "Bromyard"]], altitude)
  Which keepers are under 30 or over 70? => show(keeper[age < 30 or age > 70])
  When was Chalkbrood first found? => show(suffers_from[disease.name == "Chalkbrood"], min(date_found))
  Show all details of hives that are not National. => show(hive[design != "National"], everything)
  Which hives suffer from more than one disease? => show(hive[count(disease) > 1])
  What is the treatment for Nosema? => lacks("treatment")
  How many Warre hives have a marked queen? => lacks("marked queen")
