tables:
  WindFarms:
    FarmId: id
    FarmName: {each: [Gannet Bank, Windle Moor, Skerry Point, Long Ridge, Tern Sands, Bleak Fell]}
    County: [Kerry, Mayo, Donegal]
    Offshore: [Y, N]
    NumHomesPowered: 2000..90000
  Models:
    ModelId: id
    ModelName: {each: [Aero 90, Aero 120, Zephyr, Boreas, Mistral X, Levant, Sirocco]}
    Maker: [Ventara, Nordwing, Halden]
    RatedPower: 800..9000
    BladeLength: 30..105
  Turbines:
    rows: 20
    TurbineId: id
    FarmId: -> WindFarms
    ModelId: -> Models
    InstallYear: 2002..2023
    Status: [running, idle, retired]
  Outages:
    rows: 34
    OutageId: id
    TurbineId: -> Turbines
    OutageDate: 2022-01-01..2025-06-10
    Cause: [lightning, icing, bearing failure, grid fault]
    HoursLost: 1..240
headings:
  Maker: [Manufacturer, Mfr]
  RatedPower: [Capacity, Pwr]
  Cause: [Reason, Rsn]
  HoursLost: [Downtime, Hrs]
  InstallYear: [YearErected, InstYr]
questions: |
  How many wind farms are offshore? => show(wind_farm[offshore], count(wind_farm))
  List the names and counties of the farms that are not offshore. => show(wind_farm[not offshore], farm_name, county)
  Give me the number of turbines at Long Ridge. => show(turbine[farm_name == "Long Ridge"], count(turbine))
  The farm named long ridge has how many turbines? => show(turbine[farm_name == "Long Ridge"], count(turbine))
  How many homes does Tern Sands power? => show(wind_farm[farm_name == "Tern Sands"], num_homes_powered)
  Which farm supplies the most homes? => show(top(wind_farm, num_homes_powered))
  Show the id, name and county of the farm with the most turbines. => show(top(wind_farm, count(turbine)), wind_farm.farm_id, farm_name, county)
  Which site has the greatest turbine count? I need its id, name and county. => show(top(wind_farm, count(turbine)), wind_farm.farm_id, farm_name, county)
  For every turbine, return its id, the farm name and the model name. => show(turbine, turbine.turbine_id, farm_name, model_name)
  What are the model names made by Nordwing? => show(model[maker == "Nordwing"], model_name)
  Which models are not installed anywhere? => show(model[not turbine])
  Find the models that no turbine uses. => show(model[not turbine])
  Which maker has the most models? => show(top(maker, count(model)))
  Which maker has the most turbines? => show(top(maker, count(turbine)))
  Show each maker with its maximum rated power and average blade length. => show(model, max(rated_power), mean(blade_length), by(maker))
  Sort the model names by blade length from long to short. => show(model, model_name, desc(blade_length))
  What are the name and maker of the most powerful model? => show(top(model, rated_power), model_name, maker)
  Which farms use the model with the longest blades? => show(wind_farm[top(model, blade_length)])
  Find models whose rated power is below the average. => show(model[rated_power < mean(rated_power)])
  Which models have longer blades than the Zephyr? => show(model[blade_length > of(blade_length, "Zephyr")])
  List the models with a rated power higher than that of all Halden models. => show(model[rated_power > max(rated_power, maker == "Halden")])
  Which farms have turbines from both Ventara and Halden? => show(wind_farm[maker == "Ventara", also(maker == "Halden")])
  Name the sites with a Ventara machine and also a Halden machine. => show(wind_farm[maker == "Ventara", also(maker == "Halden")])
  Show the names of farms with no retired turbine. => show(wind_farm[not turbine[status == "retired"]], farm_name)
  Which turbines had an icing outage but no lightning outage? => show(turbine[cause == "icing", not outage[cause == "lightning"]])
  How many turbines have never had an outage? => show(turbine[not outage], count(turbine))
  Count the turbines without outages. => show(turbine[not outage], count(turbine))
  Give the id and install year of turbines with more than two outages. => show(turbine[count(outage) > 2], turbine.turbine_id, install_year)
  Please show the different causes and the number of outages for each. => show(outage, count(outage), by(cause))
  What is the leading cause of outages? => show(top(cause, count(outage)))
  Which cause has cost the most hours in total? => show(top(cause, sum(hours_lost)))
  What are the total and average hours lost to bearing failure? => show(outage[cause == "bearing failure"], sum(hours_lost), mean(hours_lost))
  Return the date and cause of the longest outage. => show(top(outage, hours_lost), outage_date, cause)
  At which farm did the longest outage happen? => show(wind_farm[top(outage, hours_lost)])
  How many outages occurred in county Mayo? => show(outage[county == "Mayo"], count(outage))
  Find the number of outages of turbines at Mayo county farms. => show(outage[county == "Mayo"], count(outage))
  List the distinct makers whose turbines suffered a grid fault. => show(model[cause == "grid fault"], maker, distinct)
  For each farm, show the name and the total hours lost. => show(wind_farm, farm_name, sum(hours_lost))
  Which farms had at least 5 outages? Give name and number of outages. => show(wind_farm[count(outage) >= 5], farm_name, count(outage))
  How many different models are at Gannet Bank? => show(turbine[farm_name == "Gannet Bank"], count(model))
  How many distinct counties have a wind farm? => show(wind_farm, count(county))
  Which counties have exactly two farms? => show(county[count(wind_farm) == 2])
  List the ids of turbines installed between 2010 and 2018 that are still running. => show(turbine[between(install_year, 2010, 2018), status == "running"], turbine.turbine_id)
  What are the earliest and latest install years at each farm? => show(turbine, min(install_year), max(install_year), by(wind_farm))
  Show the status and farm name of the oldest turbine. => show(bottom(turbine, install_year), status, farm_name)
  Count the turbines that are idle or retired. => show(turbine[status in ["idle", "retired"]], count(turbine))
  Give the rated power of models whose name starts with "Aero". => show(model[starts_with(model_name, "Aero")], rated_power)
  What is the average number of homes powered by farms outside Kerry? => show(wind_farm[county != "Kerry"], mean(num_homes_powered))
  List statuses with their turbine counts, from least to most common. => show(turbine, count(turbine), by(status), asc(count(turbine)))
  Show outage ids, dates and hours lost in 2024, ordered by hours lost descending. => show(outage[outage_date == 2024], outage_id, outage_date, hours_lost, desc(hours_lost))
  In which year were there the most outages? => show(top(year(outage_date), count(outage)))
  What are the three most widely installed models? => show(top(model, count(turbine), 3))
  Which causes occurred both in 2022 and in 2024? => show(cause[outage_date == 2022, also(outage_date == 2024)])
  Find the farms in Donegal that power over 30000 homes. => show(wind_farm[county == "Donegal", num_homes_powered > 30000])
  Who manufactures the Boreas? => show(model[model_name == "Boreas"], maker)
  What is the model name of turbine 9? => show(turbine[turbine.turbine_id == 9], model_name)
  Which farms are in the same county as Skerry Point? => show(wind_farm[same(county, "Skerry Point")])
  Give the number of outages and the longest downtime at offshore farms. => show(outage[offshore], count(outage), max(hours_lost))
  What is the average wind speed at Bleak Fell? => lacks("wind speed")
  Show the owner and county of each offshore farm. => lacks("owner")
