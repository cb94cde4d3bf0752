tables:
  agency:
    Agency_ID: id
    Name: {each: [Orbitel, Skyreach, Astra Nova Labs, Polaris Works, Zenith Space, Helio Group, Meridian Aero]}
    Country: [India, France, Brazil, Japan]
    Budget_Million: 50..4000
    Num_Employees: 100..9000
  rocket:
    Rocket_ID: id
    Name: {each: [Condor Heavy, Sparrow, Titania, Lance, Aurora Lite, Javelin]}
    Country: [India, France, Japan]
    Stages: 2..4
    Success_Rate: 70..100%
  satellite:
    Satellite_ID: id
    Name: {each: [GeoLink, TerraView, CloudSat Prime, NavStar East, Beacon, OceanEye, Relay North, SunWatch, AgriScan, Pathlight, StormEye, EchoLink, IceMapper, Vigil]}
    Owner_Agency_ID: -> agency
    Manufacturer_Agency_ID: -> agency
    Rocket_ID: -> rocket
    Purpose: [Communications, Weather, Navigation, Science]
    Orbit: [LEO, MEO, GEO]
    Launch_Year: 2005..2024
    Mass (kg): 80..6000
headings:
  Purpose: [Mission Type, purp]
  Success_Rate: [Reliability, succ_pct]
  Launch_Year: [Year Launched, lnch_yr]
  Num_Employees: [Staff, n_emp]
questions: |
  How many satellites are in LEO orbit? => show(satellite[orbit == "LEO"], count(satellite))
  Count the satellites whose orbit is 'leo'. => show(satellite[orbit == "LEO"], count(satellite))
  Which satellites does Orbitel own? => show(satellite[owner_agency("Orbitel")])
  List the satellites whose owner agency is Orbitel. => show(satellite[owner_agency("Orbitel")])
  Show the name and mass of satellites manufactured by Skyreach. => show(satellite[manufacturer_agency("Skyreach")], name, mass_kg)
  What did Skyreach build? Give each satellite's name and mass. => show(satellite[manufacturer_agency("Skyreach")], name, mass_kg)
  Which agency owns the most satellites? => show(top(agency, count(~owner_agency)))
  Find the agency that is the owner of the largest number of satellites. => show(top(agency, count(~owner_agency)))
  Which agencies have not manufactured any satellite? => show(agency[not ~manufacturer_agency])
  Return the names of agencies that never built a satellite. => show(agency[not ~manufacturer_agency])
  List each satellite's name with its owner and its manufacturer. => show(satellite, name, owner_agency, manufacturer_agency)
  For all satellites, show the name, who owns it and who made it. => show(satellite, name, owner_agency, manufacturer_agency)
  Which rocket launched the most satellites? Give its name and success rate. => show(top(rocket, count(satellite)), name, success_rate)
  What are the name and success rate of the most used rocket? => show(top(rocket, count(satellite)), name, success_rate)
  Show the rockets that were never used. => show(rocket[not satellite])
  Which rockets did not carry any satellite? => show(rocket[not satellite])
  What is the average mass for each purpose? => show(satellite, mean(mass_kg), by(purpose))
  Give each purpose and how much its satellites weigh on average. => show(satellite, mean(mass_kg), by(purpose))
  Which orbits have both weather and navigation satellites? => show(orbit[purpose == "Weather", also(purpose == "Navigation")])
  Find orbits used by a satellite with purpose Weather and also by one with purpose Navigation. => show(orbit[purpose == "Weather", also(purpose == "Navigation")])
  List satellites launched on French rockets. => show(satellite[rocket.country == "France"])
  Which satellites went up on a rocket whose country is France? => show(satellite[rocket.country == "France"])
  How many satellites are owned by agencies from India? => show(satellite[owner_agency(agency[agency.country == "India"])], count(satellite))
  Count satellites with an Indian owner. => show(satellite[owner_agency(agency[agency.country == "India"])], count(satellite))
  Order the agencies by budget from high to low. => show(agency, desc(budget_million))
  List agency names, richest budget first. => show(agency, desc(budget_million))
  How many employees does Zenith Space have? => show(agency[name == "Zenith Space"], num_employees)
  What is the staff size of the agency Zenith Space? => show(agency[name == "Zenith Space"], num_employees)
  Show launch years in which at least two satellites were launched. => show(launch_year[count(satellite) >= 2])
  Which launch years have 2 or more satellites? => show(launch_year[count(satellite) >= 2])
  What are the satellite name and rocket name for the heaviest satellite? => show(top(satellite, mass_kg), name, rocket.name)
  Give the name of the satellite of greatest mass and the name of its rocket. => show(top(satellite, mass_kg), name, rocket.name)
  Which agencies own satellites but manufacture none? => show(agency[~owner_agency, not ~manufacturer_agency])
  Find agencies that are an owner but not a manufacturer. => show(agency[~owner_agency, not ~manufacturer_agency])
  Which rockets have a success rate below average? => show(rocket[success_rate < mean(success_rate)])
  Show the launchers less reliable than the mean. => show(rocket[success_rate < mean(success_rate)])
  Who manufactured OceanEye? => show(manufacturer_agency.of("OceanEye"))
  What is the budget of the owner of Beacon? => show(owner_agency.of("Beacon"), budget_million)
  List the satellites whose name ends with "Link". => show(satellite[ends_with(name, "Link")])
  Give the distinct purposes of satellites launched since 2015. => show(satellite[launch_year >= 2015], purpose, distinct)
  How many agencies are there in each country? => show(agency, count(agency), by(agency.country))
  Show the name and country of rockets with exactly 3 stages. => show(rocket[stages == 3], name, rocket.country)
  What is the total mass carried by the Condor Heavy rocket? => show(satellite[rocket.name == "Condor Heavy"], sum(mass_kg))
  Which agencies manufactured more than 2 satellites? List id and name. => show(agency[count(~manufacturer_agency) > 2], agency_id, name)
  Find the satellites launched after TerraView. => show(satellite[launch_year > of(launch_year, "TerraView")])
  Which purpose is the rarest? => show(bottom(purpose, count(satellite)))
  Return the earliest and the latest launch year of science satellites. => show(satellite[purpose == "Science"], min(launch_year), max(launch_year))
  How many different agencies own a satellite? => show(satellite, count(owner_agency))
  Which rockets carried GEO satellites but no MEO satellites? => show(rocket[orbit == "GEO", not satellite[orbit == "MEO"]])
  Show name, orbit and launch year of satellites between 500 and 2000 kg, sorted by name. => show(satellite[between(mass_kg, 500, "2000 kg")], name, orbit, launch_year, asc(name))
  What is the lightest satellite in each orbit? => show(bottom(satellite, mass_kg), by(orbit))
  List the agencies from Brazil or Japan with more than 2000 employees. => show(agency[agency.country in ["Brazil", "Japan"], num_employees > 2000])
  What share of satellites are for communications? => show(satellite, share(count(satellite), purpose == "Communications"))
  Which agencies own a weather satellite? => show(owner_agency.of(satellite[purpose == "Weather"]))
  For each rocket, show how many satellites it launched and their maximum mass. => show(satellite, count(satellite), max(mass_kg), by(rocket))
  Which satellites share a rocket with Vigil? => show(satellite[same(rocket, "Vigil")])
  From which launch site did SunWatch lift off? => lacks("launch site")
  Show the name and inclination of all GEO satellites. => lacks("inclination")
  Which satellites are not used for navigation? => show(satellite[purpose != "Navigation"])
  How many rockets exist? => show(rocket, count(rocket))
