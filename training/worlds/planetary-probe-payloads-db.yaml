tables:
  Targets:
    Target_ID: id
    Name: {each: [Mars, Venus, Europa, Titan, Ceres, Vesta]}
    Body_Type: {by: Name, keys: [Mars, Venus, Europa, Titan, Ceres, Vesta], values: [planet, planet, moon, moon, asteroid, asteroid]}
  Probes:
    Probe_ID: id
    Name: {each: [Wayfarer, Lantern, Sextant, Petrel, Tern, Compass, Harbinger, Nomad, Skiff, Plumb]}
    Target_ID: -> Targets
    Launch_Year: 1995..2024
    Mass_kg: 300..6000
    Cost_Millions: 90..3200
    Status: [active, retired, lost]
  Labs:
    Lab_ID: id
    Name: {each: [Halden Optics, Tessin Physics, Marlow Institute, Sendai Sensors, Orbe Centre]}
    Country: [Norway, Italy, Japan]
    Num_Staff: 15..600
  Instruments:
    rows: 28
    Instrument_ID: id IN-
    Probe_ID: -> Probes
    Lab_ID: -> Labs
    Kind: [camera, spectrometer, magnetometer, radar]
    Mass_kg: 1..60
    Power_W: 2..120
headings:
  Body_Type: [Class, Bd_Typ]
  Cost_Millions: [Budget_Millions, Cost_M]
  Status: [State, Stat]
  Num_Staff: [Employees, N_Stf]
  Power_W: [Power_Draw_W, Pwr]
questions: |
  Count the probes that are still active. => show(probe[status == "active"], count(probe))
  How many probes have the status "active"? => show(probe[status == "active"], count(probe))
  Which probes were sent to Titan? => show(probe[target.name == "Titan"])
  List the probes whose target is Titan. => show(probe[target.name == "Titan"])
  Give the name of each probe and the name of its target. => show(probe, probe.name, target.name)
  What are the probes' names, and the names of the bodies they were aimed at? => show(probe, probe.name, target.name)
  What is the mass of the Petrel probe? => show(probe[probe.name == "Petrel"], probe.mass_kg)
  How heavy is Petrel? => show(probe[probe.name == "Petrel"], probe.mass_kg)
  What is the total mass of the instruments on Petrel? => show(instrument[probe.name == "Petrel"], sum(instrument.mass_kg))
  Sum the instrument masses for the probe named Petrel. => show(instrument[probe.name == "Petrel"], sum(instrument.mass_kg))
  For each radar, show its id, its mass and the mass of its probe. => show(instrument[kind == "radar"], instrument_id, instrument.mass_kg, probe.mass_kg)
  Which probe carries the most instruments? Give its name and launch year. => show(top(probe, count(instrument)), probe.name, launch_year)
  Return name and launch year for the probe with the highest instrument count. => show(top(probe, count(instrument)), probe.name, launch_year)
  Which targets have not been visited by any probe? => show(target[not probe])
  Show targets without probes. => show(target[not probe])
  Find the labs that built instruments for probes to Mars. => show(lab[target.name == "Mars"])
  Which laboratories have an instrument on a Mars probe? => show(lab[target.name == "Mars"])
  Which probes have a camera and also a radar? => show(probe[kind == "camera", also(kind == "radar")])
  Find probes equipped with both camera and radar instruments. => show(probe[kind == "camera", also(kind == "radar")])
  Which probes lack a magnetometer? => show(probe[not instrument[kind == "magnetometer"]])
  List the probes that do not carry any magnetometer. => show(probe[not instrument[kind == "magnetometer"]])
  Which lab has the largest staff? => show(top(lab, num_staff))
  Find the laboratory employing the most people. => show(top(lab, num_staff))
  Which lab supplied the fewest instruments? => show(bottom(lab, count(instrument)))
  Show names and countries of labs with over 5 instruments. => show(lab[count(instrument) > 5], lab.name, country)
  For labs that built more than five instruments, what are the name and the country? => show(lab[count(instrument) > 5], lab.name, country)
  For each kind of instrument, give the average and the highest power. => show(instrument, mean(power_w), max(power_w), by(kind))
  What are the mean and maximum power draw per instrument kind? => show(instrument, mean(power_w), max(power_w), by(kind))
  How much was spent on probes that were lost? => show(probe[status == "lost"], sum(cost_millions))
  Give the total cost of lost probes. => show(probe[status == "lost"], sum(cost_millions))
  List probe names by launch year, earliest first. => show(probe, probe.name, asc(launch_year))
  In chronological order of launch, what are the names of the probes? => show(probe, probe.name, asc(launch_year))
  Which probes cost more than Nomad? => show(probe[cost_millions > of(cost_millions, "Nomad")])
  Find probes more expensive than the probe 'Nomad'. => show(probe[cost_millions > of(cost_millions, "Nomad")])
  What are the different kinds of instrument made by Italian labs? => show(instrument[country == "Italy"], kind, distinct)
  List distinct instrument kinds from labs in Italy. => show(instrument[country == "Italy"], kind, distinct)
  What is the name and body type of the target of the costliest probe? => show(target[top(probe, cost_millions)], target.name, body_type)
  How many probes went to each body type? => show(probe, count(probe), by(body_type))
  Show the count of probes by type of body. => show(probe, count(probe), by(body_type))
  Which instrument kind is the most common? => show(top(kind, count(instrument)))
  What sort of instrument has been built most often? => show(top(kind, count(instrument)))
  Which probes are heavier than the average probe? => show(probe[probe.mass_kg > mean(probe.mass_kg)])
  Give the names of probes launched before 2000 or after 2020. => show(probe[launch_year < 2000 or launch_year > 2020], probe.name)
  Name the probes whose launch year is either under 2000 or over 2020. => show(probe[launch_year < 2000 or launch_year > 2020], probe.name)
  How many different countries contributed instruments to Sextant? => show(lab[probe.name == "Sextant"], count(country))
  Which targets have exactly two probes? => show(target[count(probe) == 2])
  Find the bodies to which precisely 2 probes were sent. => show(target[count(probe) == 2])
  List the lab name and probe name for each spectrometer. => show(instrument[kind == "spectrometer"], lab.name, probe.name)
  Show the name, status and cost of the 3 newest probes. => show(top(probe, launch_year, 3), probe.name, status, cost_millions)
  Which other probes have the same target as Tern? => show(probe[same(target, "Tern")])
  Count the instruments over 30 kg on probes to asteroids. => show(instrument[instrument.mass_kg > "30 kg", body_type == "asteroid"], count(instrument))
  Which countries have at least 2 labs, and how many do they have? => show(country[count(lab) >= 2], count(lab))
  Which lab made the most power-hungry instrument? => show(lab[top(instrument, power_w)])
  Find the lab of the instrument with the highest power. => show(lab[top(instrument, power_w)])
  Which probes launched between 2005 and 2015 are not retired? => show(probe[between(launch_year, 2005, 2015), status != "retired"])
  Return the ids of labs whose name ends in 'Institute'. => show(lab[ends_with(lab.name, "Institute")], lab.lab_id)
  How many labs are Norwegian? => show(lab[country == "Norway"], count(lab))
  Give the number of labs located in Norway. => show(lab[country == "Norway"], count(lab))
  From which launch site did Skiff lift off? => lacks("launch site")
  What is the diameter of each target? => lacks("diameter")
