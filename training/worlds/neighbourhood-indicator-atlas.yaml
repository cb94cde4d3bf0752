tables:
  ward profiles:
    Ward: {each: [Abbey Fields, Brickyard, Canal Side, Dockhead, Elm Rise, Foundry Green, Gallows Hill, Hatters Quarter, Ivy Cross, Kiln Lane, Lower Marsh, Mill Pond, Northgate, Old Tannery, Priory Park, Ropewalk, St Oswin, Upper Marsh]}
    Borough: [Eastbank, Westbank, Central, Riverside]
    Residents: 4000..24000
    Households: 1500..9000
    Area (km2): 0.8..14.0
    Median Age: 27..52
    Median Income: $21000..78000
    Child Poverty (%): 4.0..46.0
    Unemployment (%): 1.5..14.0
    Renting (%): 12.0..78.0
    Foreign Born (%): 3.0..55.0
    Green Space (%): 2.0..48.0
    Crimes per 1000: 25.0..210.0
    Life Expectancy: 73.0..87.0 ?
    Turnout (%): 22.0..68.0
headings:
  Residents: [Population, pop_tot]
  Households: [Homes, hh]
  Median Income: [Typical Earnings, med_inc]
  Unemployment (%): [Jobless Rate (%), unemp_pct]
  Renting (%): [Tenants (%), rent_pct]
  Green Space (%): [Parkland (%), grn_pct]
  Crimes per 1000: [Crime Rate, crim_rt]
  Life Expectancy: [Lifespan, life_exp]
  Borough: [District, boro]
questions: |
  how many people live in Dockhead => show(ward_profile[ward == "Dockhead"], residents)
  what's the richest neighbourhood => show(top(ward_profile, median_income))
  safest area? => show(bottom(ward_profile, crimes_per_1000))
  where do people live longest => show(top(ward_profile, life_expectancy))
  how many people live in the whole city => show(ward_profile, sum(residents))
  how many neighbourhoods are in Eastbank => show(ward_profile[borough == "Eastbank"], count(ward_profile))
  how many people live in Riverside => show(ward_profile[borough == "Riverside"], sum(residents))
  five leafiest wards => show(top(ward_profile, green_space, 5))
  what do people earn in Hatters => show(ward_profile[ward == "Hatters Quarter"], median_income)
  Which part of town has the youngest population? => show(bottom(ward_profile, median_age))
  places where more than 30% of kids are poor => show(ward_profile[child_poverty > 30])
  jobless rate in the old tannery => show(ward_profile[ward == "Old Tannery"], unemployment)
  where do the fewest people bother to vote => show(bottom(ward_profile, turnout))
  most densely populated ward, people per km2 => show(top(ward_profile, residents / area_km_2))
  how big is Kiln Lane in square km => show(ward_profile[ward == "Kiln Lane"], area_km_2)
  population by borough => show(ward_profile, sum(residents), by(borough))
  which borough is Ropewalk part of => show(ward_profile[ward == "Ropewalk"], borough)
  is Brickyard more dangerous than Northgate => whether(ward_profile[ward == "Brickyard", crimes_per_1000 > of(crimes_per_1000, "Northgate")])
  areas with above average unemployment => show(ward_profile[unemployment > mean(unemployment)])
  where's the highest share of immigrants => show(top(ward_profile, foreign_born))
  tell me all about St Oswin => show(ward_profile[ward == "St Oswin"], everything)
  poorest ward in each borough by income => show(bottom(ward_profile, median_income), by(borough))
  how much longer do people live in Priory Park than in Gallows Hill => show(ward_profile, excess(mean(life_expectancy), ward == "Priory Park", ward == "Gallows Hill"))
  average crime rate in Central => show(ward_profile[borough == "Central"], mean(crimes_per_1000))
  in how many wards do over 50 percent rent => show(ward_profile[renting > 50], count(ward_profile))
  I want somewhere with crime under 80 and at least 20% parks. Options? => show(ward_profile[crimes_per_1000 < 80, green_space >= 20])
  list Westbank's wards from biggest population to smallest => show(ward_profile[borough == "Westbank"], desc(residents))
  how many homes are there in Elm Rise => show(ward_profile[ward == "Elm Rise"], households)
  people per household in Mill Pond => show(ward_profile[ward == "Mill Pond"], residents / households)
  which district has the worst child poverty on average => show(top(borough, mean(child_poverty)))
  neighbourhoods better off than Canal Side => show(ward_profile[median_income > of(median_income, "Canal Side")])
  what proportion of residents live in Central => show(ward_profile, share(sum(residents), borough == "Central"))
  income and life expectancy for every ward => show(ward_profile, label, median_income, life_expectancy)
  what are the wards with Marsh in the name => show(ward_profile[contains(ward, "Marsh")])
  who voted more, Ivy Cross or Foundry Green => show(top(ward_profile[ward in ["Ivy Cross", "Foundry Green"]], turnout))
  how old is the typical person in Abbey Fields => show(ward_profile[ward == "Abbey Fields"], median_age)
  any wards with no life expectancy figure? => whether(ward_profile[missing(life_expectancy)])
  second most populous ward => show(bottom(top(ward_profile, residents, 2), residents))
  what's the crime rate in the wealthiest ward => show(top(ward_profile, median_income), crimes_per_1000)
  total land area => show(ward_profile, sum(area_km_2))
  how many people live in wards where unemployment tops 10% => show(ward_profile[unemployment > 10], sum(residents))
  what else is in the same borough as Dockhead => show(ward_profile[same(borough, "Dockhead")])
  incomes between 30k and 45k => show(ward_profile[between(median_income, 30000, 45000)])
  mean turnout per borough, highest first => show(ward_profile, mean(turnout), by(borough), desc(mean(turnout)))
  tiniest ward by area => show(bottom(ward_profile, area_km_2))
  what percent of wards have life expectancy below 78 => show(ward_profile, share(count(ward_profile), life_expectancy < 78))
  gap between the highest and lowest life expectancy => show(ward_profile, max(life_expectancy) - min(life_expectancy))
  which borough has the most wards => show(top(borough, count(ward_profile)))
  the 3 Eastbank areas with the most people out of work, by rate => show(top(ward_profile[borough == "Eastbank"], unemployment, 3))
  what share of Lower Marsh was born abroad => show(ward_profile[ward == "Lower Marsh"], foreign_born)
  outside Central, where are tenants most common => show(top(ward_profile[borough != "Central"], renting))
  of the 5 poorest wards by income which is greenest => show(top(bottom(ward_profile, median_income, 5), green_space))
  boroughs with more than 60,000 inhabitants => show(borough[sum(residents) > 60000])
  does Northgate have over 10000 people => whether(ward_profile[ward == "Northgate", residents > 10000])
  which ward has the best schools => lacks("schools")
  who's the councillor for Ropewalk => lacks("councillor")
  how many dogs live in Dockhead => lacks("dogs")
  air quality in Riverside wards => lacks("air quality")
  wards with low crime near a tube station => lacks("near a tube station")
  population of Chapel End => lacks("Chapel End")
