tables:
  Observatory:
    Observatory_ID: id
    Name: {each: [Cerro Alto, Mount Ives, Red Mesa, Karoo Flats, Pico Verde, Skarn Peak]}
    Country: [Chile, Spain, Namibia]
    Elevation: 900..5000
    Opened_Year: 1950..2018
  Telescope:
    Telescope_ID: id
    Name: {each: [Argus, Big Eye, Condor, Dawn, Egret, Falcon, Gannet, Heron, Ibis]}
    Observatory_ID: -> Observatory
    Aperture: 0.5..12.0
    Waveband: [optical, radio, infrared]
  Astronomer:
    Astronomer_ID: id
    Name: {each: [Vera Lund, Wim Peeters, Xia Ren, Yusuf Kaya, Zoe Marin, Arun Das, Bea Solis, Carl Nyman]}
    Country: [Chile, India, Canada, Spain]
    Number_of_Papers: 2..190
  Target:
    Target_ID: id
    Designation: {each: [Kestrel Cloud, Amber Ring, Tern Spiral, Little Anvil, Ghost Arc, Iron Wheel, Pale Ring, Swan Knot]}
    Category: [galaxy, nebula, pulsar]
    Distance: 100..90000
  Observation:
    rows: 32
    Observation_ID: id
    Telescope_ID: -> Telescope
    Astronomer_ID: -> Astronomer
    Target_ID: -> Target
    Night: 2022-01-01..2025-06-10
    Exposure_Minutes: 5..300
headings:
  Elevation: [Altitude, Elev]
  Aperture: [Diameter, Ap_m]
  Waveband: [Band, WB]
  Category: [Object_Type, Cat]
  Exposure_Minutes: [Duration_Minutes, Exp_Min]
questions: |
  What are the names of the radio telescopes? => show(telescope[waveband == "radio"], telescope.name)
  Return telescope names with waveband "Radio". => show(telescope[waveband == "radio"], telescope.name)
  Show the names of telescopes and the names of the observatories they are at. => show(telescope, telescope.name, observatory.name)
  For each telescope, what is its name and its observatory's name? => show(telescope, telescope.name, observatory.name)
  How many astronomers are from Chile? => show(astronomer[astronomer.country == "Chile"], count(astronomer))
  Count the Chilean astronomers. => show(astronomer[astronomer.country == "Chile"], count(astronomer))
  How many telescopes are at observatories in Chile? => show(telescope[observatory.country == "Chile"], count(telescope))
  Give the number of telescopes whose observatory's country is Chile. => show(telescope[observatory.country == "Chile"], count(telescope))
  Who has written the most papers? => show(top(astronomer, number_of_papers))
  Find the astronomer with the largest number of papers. => show(top(astronomer, number_of_papers))
  Which astronomer made the most observations? Give name and country. => show(top(astronomer, count(observation)), astronomer.name, astronomer.country)
  Show the name and country of the astronomer who observed most often. => show(top(astronomer, count(observation)), astronomer.name, astronomer.country)
  List designations of targets that were never observed. => show(target[not observation], designation)
  What are the designations of the targets having no observation? => show(target[not observation], designation)
  Give observatory names in order of opening, earliest first. => show(observatory, observatory.name, asc(opened_year))
  Sort the names of observatories by opened year. => show(observatory, observatory.name, asc(opened_year))
  Find the maximum and average aperture for each waveband. => show(telescope, max(aperture), mean(aperture), by(waveband))
  For every waveband, how large is the biggest aperture and the mean aperture? => show(telescope, max(aperture), mean(aperture), by(waveband))
  Who has observed both a galaxy and a pulsar? => show(astronomer[category == "galaxy", also(category == "pulsar")])
  Which astronomers have observations of galaxy targets as well as pulsar targets? => show(astronomer[category == "galaxy", also(category == "pulsar")])
  What are the designation and category of the farthest target? => show(top(target, distance), designation, category)
  Return designation and category for the target with the greatest distance. => show(top(target, distance), designation, category)
  Show name and elevation of observatories with two or more telescopes. => show(observatory[count(telescope) >= 2], observatory.name, elevation)
  Which observatories have at least 2 telescopes? List the name and elevation. => show(observatory[count(telescope) >= 2], observatory.name, elevation)
  How many different telescopes has Xia Ren used? => show(observation[astronomer.name == "Xia Ren"], count(telescope))
  Count the distinct telescopes in observations by Xia Ren. => show(observation[astronomer.name == "Xia Ren"], count(telescope))
  What is the total exposure on Ghost Arc? => show(observation[designation == "Ghost Arc"], sum(exposure_minutes))
  For how many minutes in all was the target Ghost Arc exposed? => show(observation[designation == "Ghost Arc"], sum(exposure_minutes))
  Name the astronomers who observed at Red Mesa. => show(astronomer[observatory.name == "Red Mesa"], astronomer.name)
  What are the names of astronomers that used a telescope of the Red Mesa observatory? => show(astronomer[observatory.name == "Red Mesa"], astronomer.name)
  Which telescopes are larger than the biggest infrared telescope? => show(telescope[aperture > max(aperture, waveband == "infrared")])
  Find telescopes with an aperture greater than that of all infrared ones. => show(telescope[aperture > max(aperture, waveband == "infrared")])
  Which category of target is observed most? => show(top(category, count(observation)))
  What target category has the highest number of observations? => show(top(category, count(observation)))
  List the unique countries that have an observatory above 2000 in elevation. => show(observatory[elevation > 2000], observatory.country, distinct)
  What are the different countries of observatories with elevation over 2000? => show(observatory[elevation > 2000], observatory.country, distinct)
  Give the night, astronomer name and target designation of the longest exposure. => show(top(observation, exposure_minutes), night, astronomer.name, designation)
  For the observation with the most exposure minutes, show its night, the astronomer's name and the designation. => show(top(observation, exposure_minutes), night, astronomer.name, designation)
  Which observatories have no optical telescope? => show(observatory[not telescope[waveband == "optical"]])
  Find the observatories lacking telescopes in the optical waveband. => show(observatory[not telescope[waveband == "optical"]])
  How many papers does Zoe Marin have? => show(astronomer[astronomer.name == "Zoe Marin"], number_of_papers)
  Show the distance of targets whose designation contains 'Ring'. => show(target[contains(designation, "Ring")], distance)
  List each telescope's id, name and number of observations. => show(telescope, telescope.telescope_id, telescope.name, count(observation))
  Which observatories opened before 1970 or after 2005? => show(observatory[opened_year < 1970 or opened_year > 2005])
  Count the observations on Condor during 2023. => show(observation[telescope.name == "Condor", night == 2023], count(observation))
  What are the apertures of the telescopes at the highest observatory? => show(telescope[top(observatory, elevation)], aperture)
  Give the names of the 4 smallest telescopes by aperture. => show(bottom(telescope, aperture, 4), telescope.name)
  Which targets were observed fewer than 3 times? => show(target[count(observation) < 3])
  Who used Argus but never Falcon? => show(astronomer[telescope.name == "Argus", not telescope[telescope.name == "Falcon"]])
  Show the countries of astronomers and the number of astronomers from each, largest number first. => show(astronomer, count(astronomer), by(astronomer.country), desc(count(astronomer)))
  Find the targets closer than the average distance. => show(target[distance < mean(distance)])
  List names and paper numbers of the astronomers not from India. => show(astronomer[astronomer.country != "India"], astronomer.name, number_of_papers)
  What is the mean exposure of nebula observations with radio telescopes? => show(observation[category == "nebula", waveband == "radio"], mean(exposure_minutes))
  Give the ids of observations lasting between 60 and 120 minutes. => show(observation[between(exposure_minutes, 60, 120)], observation_id)
  How many targets are there? => show(target, count(target))
  Which wavebands are covered by more than two telescopes? => show(waveband[count(telescope) > 2])
  Which is the least used telescope? Show its name and waveband. => show(bottom(telescope, count(observation)), telescope.name, waveband)
  Who manufactured the Gannet telescope? => lacks("manufactured")
  List the designation and brightness of each galaxy. => lacks("brightness")
  How many observations in 2024 were cloudy? => lacks("cloudy")
