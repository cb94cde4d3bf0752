tables:
  operators:
    operator_id: id
    name: {each: [Altair Link, Polar Eye, Meridian Space, Skyloom, Tessera Orbital, Vega Signal, Deepfield Space, Kite Systems]}
    country: [France, Japan, Canada, India]
    type: [commercial, military, academic]
    budget_m: 20..4000
  rockets:
    rocket_id: id
    name: {each: [Condor II, Lance, Ibis Heavy, Sparrow, Talon V, Zephyr, Aurora Heavy]}
    country: [France, Japan, Brazil]
    stages: 2..4
    height_m: 18.0..90.0
    reusable: [1, 0]
  satellites:
    satellite_id: id
    name: {each: [Argus, Beacon One, Cirrus, Delphi, Echo Star, Fornax, Gaia Watch, Helio, Iris, Janus, Kepi, Lyra, Mistral, Nimbus One, Oriel, Pavo, Quill, Rigel Star]}
    operator_id: -> operators
    rocket_id: -> rockets
    launch_year: 2001..2025
    purpose: [weather, navigation, communications, imaging]
    orbit: [LEO, MEO, GEO]
    mass_kg: 10..6000
    altitude_km: 300..36000
    power_w: 20..15000
    cost_m: 1..600
    active: [1, 0]
headings:
  purpose: [mission, use]
  mass_kg: [Weight (kg), m_kg]
  budget_m: [annual budget, bdgt]
  stages: [number of stages, n_stg]
  cost_m: [price, cst]
questions: |
  How many spacecraft are listed? => show(satellite, count(satellite))
  Give me the names and masses of all weather satellites. => show(satellite[purpose == "weather"], name, mass_kg)
  Give me the launchers' names ranked by height, tallest on top. => show(rocket, name, desc(height_m))
  What distinct missions do the satellites have? => show(purpose)
  Give me id, name and country for each agency. => show(operator, operator_id, name, country)
  What's the mean weight and mean power of satellites in LEO? => show(satellite[orbit == "LEO"], mean(mass_kg), mean(power_w))
  How many satellites are in each orbit? => show(satellite, count(satellite), by(orbit))
  Which company runs the most satellites? Give me its name and type. => show(top(operator, count(satellite)), name, type)
  Which launch vehicle carried the fewest satellites? Give me its id, name and the count. => show(bottom(rocket, count(satellite)), rocket_id, name, count(satellite))
  Which rockets have not launched anything? Give me the names. => show(rocket[not satellite], name)
  How many operators own no satellite? => show(operator[not satellite], count(operator))
  Give me the names of owners with more than two satellites. => show(operator[count(satellite) > 2], name)
  Give me each satellite's name, its operator's name and its rocket's name. => show(satellite, name, operator.name, rocket.name)
  Which operators have both an imaging and a navigation satellite? Give me names and countries. => show(operator[purpose == "imaging", also(purpose == "navigation")], name, country)
  Which rockets have flown to LEO but never to GEO? Give me their names. => show(rocket[orbit == "LEO", not satellite[orbit == "GEO"]], name)
  Give me the names of satellites launched before 2005 or after 2020. => show(satellite[launch_year < 2005 or launch_year > 2020], name)
  Which satellites cost more than average? Give me name and cost. => show(satellite[cost_m > mean(cost_m)], name, cost_m)
  Which satellites are lighter than all the communications satellites? Give me the names. => show(satellite[mass_kg < min(mass_kg, purpose == "communications")], name)
  Give me the name and launch year of satellites with "Star" somewhere in the name. => show(satellite[contains(name, "Star")], name, launch_year)
  Which satellite flies highest? Give me its name, purpose and altitude. => show(top(satellite, altitude_km), name, purpose, altitude_km)
  How many satellites belong to Japanese operators? => show(satellite[operator.country == "Japan"], count(satellite))
  Give me the names of satellites that went up on French rockets. => show(satellite[rocket.country == "France"], name)
  For each operator country, how many satellites are there? => show(satellite, count(satellite), by(operator.country))
  Which country builds the most rockets? => show(top(rocket.country, count(rocket)))
  Which year saw the most launches? Give me the year and the number of satellites. => show(top(launch_year, count(satellite)), label, count(satellite))
  Which purposes are served by at least 4 satellites? => show(purpose[count(satellite) >= 4])
  Give me every rocket's name and the total mass it has lifted. => show(rocket, name, sum(mass_kg))
  How many satellites are no longer active? => show(satellite[not active], count(satellite))
  Give me the names and stage counts of the reusable launchers. => show(rocket[reusable], name, stages)
  What are the top and bottom budgets for each type of operator? => show(operator, max(budget_m), min(budget_m), by(type))
  Who operates Lyra? Give me the name and the budget. => show(operator[satellite.name == "Lyra"], name, budget_m)
  How many different rockets has Skyloom used? => show(satellite[operator.name == "Skyloom"], count(rocket))
  Give me the names of the five cheapest satellites. => show(bottom(satellite, cost_m, 5), name)
  What's the name of the rocket that carried the heaviest satellite? => show(top(satellite, mass_kg), rocket.name)
  Which orbits hold both weather and imaging satellites? => show(orbit[purpose == "weather", also(purpose == "imaging")])
  Give me the names of military or academic operators. => show(operator[type in ["military", "academic"]], name)
  Which operators spent over 700 in total on satellites? Give me the ids and names. => show(operator[sum(cost_m) > 700], operator_id, name)
  Give me satellite names with their launch years in chronological order. => show(satellite, name, launch_year, asc(launch_year))
  Give me the different orbits of the satellites launched on the Lance. => show(orbit[rocket.name == "Lance"])
  What's the average height of rockets with 3 stages? => show(rocket[stages == 3], mean(height_m))
  Which operator has the most active satellites? Give me just the name. => show(top(operator, count(satellite[active])), name)
  Give me the names of operators that never used the Sparrow. => show(operator[not rocket[name == "Sparrow"]], name)
  For each mission, give me the count, the total cost and the greatest mass. => show(satellite, count(satellite), sum(cost_m), max(mass_kg), by(purpose))
  How many countries do the operators come from? => show(operator, count(country))
  Give me the full record for Cirrus. => show(satellite[name == "Cirrus"], everything)
  Give me the ids of active satellites weighing between 500 and 3000 kg. => show(satellite[active, between(mass_kg, "500 kg", "3000 kg")], satellite_id)
  Which satellites were launched the same year as Argus? Give me their names. => show(satellite[same(launch_year, "Argus")], name)
  Give me the names of the satellites of the operator with the biggest budget. => show(satellite[top(operator, budget_m)], name)
  Which orbit has the greatest average power? => show(top(orbit, mean(power_w)))
  Give me the name and mass of the heaviest satellite in each orbit. => show(top(satellite, mass_kg), name, mass_kg, by(orbit))
  Which rockets have flown for at least 2 different operators? Give me their names. => show(rocket[count(operator) >= 2], name)
  Give me the names of commercial operators not based in Canada. => show(operator[type == "commercial", country != "Canada"], name)
  Which rockets are taller than the Zephyr? Give me names and heights. => show(rocket[height_m > of(height_m, "Zephyr")], name, height_m)
  Give me operator names and satellite counts, largest count first. => show(operator, name, count(satellite), desc(count(satellite)))
  Which launch years had only one satellite? => show(launch_year[count(satellite) == 1])
  How many satellites rode on reusable rockets since 2015? => show(satellite[reusable, launch_year >= 2015], count(satellite))
  Give me the name and orbit of the newest navigation satellite. => show(top(satellite[purpose == "navigation"], launch_year), name, orbit)
  Which launch site was used the most? => lacks("launch site")
  Give me the name and thrust of each rocket. => lacks("thrust")
  How many insured satellites are in GEO? => lacks("insured")
