tables:
  recorded crime:
    Borough: {each: [Eastmere, Kingsholt, Old Harbour, Thornfield, Westcombe]}
    Offence Group: {each: [Burglary, Robbery, Vehicle theft, Shoplifting, Assault, Fraud]}
    Year: {each: [2019, 2020, 2021, 2022, 2023, 2024]}
    Police Division: {by: Borough, keys: [Eastmere, Kingsholt, Old Harbour, Thornfield, Westcombe], values: [North, North, Central, South, South]}
    Count: 5..1900
    Solved: 0..300
    Rate per 1000: 0.1..25.0
headings:
  Offence Group: [Crime type, off_cat]
  Police Division: [Command area, div]
  Count: [Number of offences, n]
  Solved: [Cleared up, n_solved]
  Rate per 1000: [Crime rate, rate_1k]
questions: |
  how many burglaries were there in 2023 => show(recorded_crime[offence_group == "Burglary", year == 2023], sum(count))
  How many crimes were reported in Eastmere last year? => show(recorded_crime[borough == "Eastmere", year == "last year"], sum(count))
  total offences => show(recorded_crime, sum(count))
  robberies old harbour 2021 => show(recorded_crime[offence_group == "Robbery", borough == "Old Harbour", year == 2021], sum(count))
  number of incidents per borough => show(recorded_crime, sum(count), by(borough))
  crime by type in 2024, most frequent first => show(recorded_crime[year == 2024], sum(count), by(offence_group), desc(sum(count)))
  what's the most common crime => show(top(offence_group, sum(count)))
  rarest kind of offence in Thornfield => show(bottom(offence_group[borough == "Thornfield"], sum(count)))
  which area had the most assaults in 2022 => show(top(borough[offence_group == "Assault", year == 2022], sum(count)))
  I'm moving house. Which borough had the least crime in 2024? => show(bottom(borough[year == 2024], sum(count)))
  worst year for shoplifting => show(top(year[offence_group == "Shoplifting"], sum(count)))
  how many vehicles were stolen in Kingsholt since 2022 => show(recorded_crime[offence_group == "Vehicle theft", borough == "Kingsholt", year >= 2022], sum(count))
  fraud trend => show(recorded_crime[offence_group == "Fraud"], sum(count), by(year))
  how many cases did police crack in 2020 => show(recorded_crime[year == 2020], sum(solved))
  what percentage of burglaries get solved => show(recorded_crime[offence_group == "Burglary"], percent(sum(solved), sum(count)))
  clear-up rate by division => show(recorded_crime, percent(sum(solved), sum(count)), by(police_division))
  which type of crime is least likely to be solved => show(bottom(offence_group, percent(sum(solved), sum(count))))
  how many robberies went unsolved in 2023 => show(recorded_crime[offence_group == "Robbery", year == 2023], sum(count - solved))
  what was the assault rate in Westcombe in 2019 => show(recorded_crime[offence_group == "Assault", borough == "Westcombe", year == 2019], rate_per_1000)
  per thousand residents, where was burglary highest in 2024 => show(top(borough[offence_group == "Burglary", year == 2024], mean(rate_per_1000)))
  how many boroughs are there => show(recorded_crime, count(borough))
  what categories of offence do they track => show(offence_group)
  how many rows does this spreadsheet have => show(recorded_crime, count(recorded_crime))
  which boroughs does the South division police => show(borough[police_division == "South"])
  has shoplifting gone up between 2019 and 2024 => whether(recorded_crime[offence_group == "Shoplifting"], sum(count, year == 2024) > sum(count, year == 2019))
  % change in total crime, 2020 to 2021 => show(recorded_crime, growth(sum(count), year == 2020, year == 2021))
  how many more frauds in 2024 than 2023 => show(recorded_crime[offence_group == "Fraud"], excess(sum(count), year == 2024, year == 2023))
  fastest growing offence from 2021 to 2024 => show(top(offence_group, growth(sum(count), year == 2021, year == 2024)))
  Where did the number of robberies drop the most between 2019 and 2023? => show(bottom(borough[offence_group == "Robbery"], rise(sum(count), year == 2019, year == 2023)))
  is there more crime in Eastmere than in Kingsholt => whether(recorded_crime, sum(count, borough == "Eastmere") > sum(count, borough == "Kingsholt"))
  which is more common, fraud or assault => show(top(offence_group[offence_group in ["Fraud", "Assault"]], sum(count)))
  what proportion of all crime is vehicle theft => show(recorded_crime, share(sum(count), offence_group == "Vehicle theft"))
  percentage breakdown of Old Harbour offences by category => show(recorded_crime[borough == "Old Harbour"], part(sum(count)), by(offence_group))
  on average how many burglaries a year => show(recorded_crime[offence_group == "Burglary"], per(mean(sum(count)), year))
  average number of crimes per borough in 2022 => show(recorded_crime[year == 2022], per(mean(sum(count)), borough))
  boroughs with over 6000 offences in 2023 => show(borough[year == 2023, sum(count) > 6000])
  number one crime in each borough => show(top(offence_group, sum(count)), by(borough))
  top 2 hotspots for shoplifting => show(top(borough[offence_group == "Shoplifting"], sum(count), 2))
  assaults and robberies together, North division => show(recorded_crime[offence_group in ["Assault", "Robbery"], police_division == "North"], sum(count))
  excluding fraud how many crimes in 2021 => show(recorded_crime[offence_group != "Fraud", year == 2021], sum(count))
  table of offences by borough and year => show(recorded_crime, sum(count), by(borough), by(year))
  reported and solved totals for each year => show(recorded_crime, sum(count), sum(solved), by(year))
  which division cleared up the most cases => show(top(police_division, sum(solved)))
  ratio of shoplifting to burglary in Westcombe => show(recorded_crime[borough == "Westcombe"], ratio(sum(count), offence_group == "Shoplifting", offence_group == "Burglary"))
  offences between 2020 and 2022 in the Central division => show(recorded_crime[between(year, 2020, 2022), police_division == "Central"], sum(count))
  were there more than 5000 assaults in 2024? => whether(recorded_crime[offence_group == "Assault", year == 2024], sum(count) > 5000)
  which crimes rose in Thornfield from 2023 to 2024 => show(offence_group[borough == "Thornfield", sum(count, year == 2024) > sum(count, year == 2023)])
  list entries with a rate above 20 => show(recorded_crime[rate_per_1000 > 20])
  highest robbery rate on record => show(recorded_crime[offence_group == "Robbery"], max(rate_per_1000))
  in which borough does fraud make up the biggest share of crime => show(top(borough, share(sum(count), offence_group == "Fraud")))
  how many crimes in the latest year => show(recorded_crime[latest(year)], sum(count))
  kingsholt vs westcombe burglery numbers => show(recorded_crime[borough in ["Kingsholt", "Westcombe"], offence_group == "Burglary"], sum(count), by(borough))
  how far back does it go => show(recorded_crime, min(year))
  change in number of offences per borough between 2022 and 2024 => show(recorded_crime, rise(sum(count), year == 2022, year == 2024), by(borough))
  how many murders in 2023 => lacks("murders")
  how many burglaries happened at night in Eastmere => lacks("at night")
  average age of robbery victims => lacks("age of robbery victims")
  how many officers does the North division have => lacks("officers")
  shoplifting in Camden 2022 => lacks("Camden")
  which month has the most assaults => lacks("month")
