tables:
  data:
    country: {each: [Finland, Italy, France, Turkey, Ireland, Japan, South Korea, Thailand, Mexico, Argentina, Canada, Morocco, Nigeria, Ghana, Czechia, Austria, Mongolia, Bolivia]}
    continent: {by: country, keys: [Finland, Italy, France, Turkey, Ireland, Japan, South Korea, Thailand, Mexico, Argentina, Canada, Morocco, Nigeria, Ghana, Czechia, Austria, Mongolia, Bolivia], values: [Europe, Europe, Europe, Asia, Europe, Asia, Asia, Asia, Americas, Americas, Americas, Africa, Africa, Africa, Europe, Europe, Asia, Americas]}
    income_group: [High, Middle, Low]
    pop: 3000000..190000000
    coffee_kg_pc: 0.1..12.0
    tea_kg_pc: 0.1..3.5
    beer_litres_pc: 1..180 ?
    meat_kg_pc: 6..115
    smokers_pct: 4.0..38.0
    obesity_pct: 4.0..36.0
    avg_sleep_hrs: 6.1..8.2
    work_hrs_week: 29.0..49.0
    paid_leave_days: 6..30
    happiness_score: 3.9..7.8 ?
    landlocked: [1, 0]
headings:
  pop: [inhabitants, popn]
  coffee_kg_pc: [coffee consumption, coff]
  beer_litres_pc: [beer per person, beer_pc]
  smokers_pct: [smoking rate, smk]
  obesity_pct: [obese adults (%), obes]
  paid_leave_days: [vacation days, pto]
  happiness_score: [life satisfaction, happy_idx]
  work_hrs_week: [weekly working hours, wk_hrs]
questions: |
  who drinks the most coffee => show(top(data, coffee_kg_pc))
  how much beer do the Czechs drink => show(data[country == "Czechia"], beer_litres_pc)
  happiest country => show(top(data, happiness_score))
  Where do people sleep the least? => show(bottom(data, avg_sleep_hrs))
  how many days off do the French get => show(data[country == "France"], paid_leave_days)
  how many people live in Ghana => show(data[country == "Ghana"], pop)
  top 3 meat eaters => show(top(data, meat_kg_pc, 3))
  which nations prefer tea to coffee => show(data[tea_kg_pc > coffee_kg_pc])
  hardest working country in Asia => show(top(data[continent == "Asia"], work_hrs_week))
  what percent of Turks smoke => show(data[country == "Turkey"], smokers_pct)
  how many countries have no coastline => show(data[landlocked], count(data))
  average happiness by continent => show(data, mean(happiness_score), by(continent))
  do Italians drink more coffee than Finns => whether(data[country == "Italy", coffee_kg_pc > of(coffee_kg_pc, "Finland")])
  slimmest nation => show(bottom(data, obesity_pct))
  countries where the work week is over 42 hours => show(data[work_hrs_week > 42])
  how many people live in the African countries here => show(data[continent == "Africa"], sum(pop))
  rank Europe by beer drinking => show(data[continent == "Europe"], desc(beer_litres_pc))
  how long does the average Korean sleep => show(data[country == "South Korea"], avg_sleep_hrs)
  are high income countries happier than low income ones => whether(data, mean(happiness_score, income_group == "High") > mean(happiness_score, income_group == "Low"))
  biggest tea drinker on each continent => show(top(data, tea_kg_pc), by(continent))
  who gets more holiday than Canada => show(data[paid_leave_days > of(paid_leave_days, "Canada")])
  coffee and tea figures for Ireland => show(data[country == "Ireland"], coffee_kg_pc, tea_kg_pc)
  list the middle-income countries => show(data[income_group == "Middle"])
  which continent smokes most on average => show(top(continent, mean(smokers_pct)))
  how many hours a week do they work in the happiest country => show(top(data, happiness_score), work_hrs_week)
  places with obesity above 25% and smoking above 20% => show(data[obesity_pct > 25, smokers_pct > 20])
  is Bolivia landlocked => whether(data[country == "Bolivia", landlocked])
  what's the typical amount of vacation => show(data, mean(paid_leave_days))
  which countries have no beer number => show(data[missing(beer_litres_pc)])
  how much more meat do Argentines eat than Thais => show(data, excess(mean(meat_kg_pc), country == "Argentina", country == "Thailand"))
  five most miserable countries => show(bottom(data, happiness_score, 5))
  number of countries per income bracket => show(data, count(data), by(income_group))
  most populous landlocked country => show(top(data[landlocked], pop))
  Japan vs Mexico on working hours => show(data[country in ["Japan", "Mexico"]], label, work_hrs_week)
  who sleeps more than average => show(data[avg_sleep_hrs > mean(avg_sleep_hrs)])
  what have you got on Mongolia => show(data[country == "Mongolia"], everything)
  share of countries giving at least 20 days paid leave => show(data, share(count(data), paid_leave_days >= 20))
  among countries with over 50 million people, who's the most obese => show(top(data[pop > 50000000], obesity_pct))
  how many places get under 7 hours of shut-eye => show(data[avg_sleep_hrs < 7], count(data))
  who consumes the most tea and coffee combined => show(top(data, tea_kg_pc + coffee_kg_pc))
  median beer intake in Europe => show(data[continent == "Europe"], median(beer_litres_pc))
  which continent is Morocco filed under => show(data[country == "Morocco"], continent)
  runner-up for coffee drinking => show(bottom(top(data, coffee_kg_pc, 2), coffee_kg_pc))
  stingiest country for time off => show(bottom(data, paid_leave_days))
  smoking rates across the Americas, lowest first => show(data[continent == "Americas"], smokers_pct, asc(smokers_pct))
  is there anywhere people work less than 30 hours => whether(data[work_hrs_week < 30])
  countries in the same income group as Nigeria => show(data[same(income_group, "Nigeria")])
  which countries eat a lot of meat for their continent => show(data[meat_kg_pc > peers(mean(meat_kg_pc), continent)])
  how content are Austrians with life => show(data[country == "Austria"], happiness_score)
  how many countries r in this => show(data, count(data))
  avg sleep and working hours by income level => show(data, mean(avg_sleep_hrs), mean(work_hrs_week), by(income_group))
  outside Europe who's the thirstiest for beer => show(top(data[continent != "Europe"], beer_litres_pc))
  Asian or African countries scoring 6 or more for happiness => show(data[continent in ["Asia", "Africa"], happiness_score >= 6])
  what percentage of the total population is in Asia => show(data, share(sum(pop), continent == "Asia"))
  who drinks the most wine => lacks("wine")
  how much coffee do Brazilians drink => lacks("Brazilians")
  what's the capital of Ghana => lacks("capital")
  happiest English-speaking country => lacks("English-speaking")
  hours of TV watched in Japan => lacks("TV watched")
  smoking among teenagers in France => lacks("among teenagers")
