tables:
  meter export:
    rows: 300
    read_dt: 2023-01-01..2025-06-17
    site: [Town Hall, Central Library, Leisure Centre, Fire Station, Bus Depot, Crematorium]
    floor_m2: {by: site, values: 400..6000}
    elec_kwh: 40..2400
    gas_kwh: 0..5000 ?
    water_litres: 100..30000
    solar_gen_kwh: 0..400
    cost_gbp: 15.00..900.00
    read_type: [actual, estimated]
    outside_temp: -4.0..29.0
headings:
  site: [building, premises]
  floor_m2: [floor area (m2), gia]
  elec_kwh: [Electricity use (kWh), elec]
  gas_kwh: [Gas consumption (kWh), gas]
  water_litres: [Water used (litres), h2o_l]
  solar_gen_kwh: [Solar generation (kWh), pv_kwh]
  cost_gbp: [Daily bill, amt]
  read_type: [Reading basis, rd_typ]
questions: |
  How much electricity did the Town Hall use in 2024? => show(meter_export[site == "Town Hall", read_dt == 2024], sum(elec_kwh))
  what did the council pay for utilities last month => show(meter_export[read_dt == "last month"], sum(cost_gbp))
  gas burned at the crematorium => show(meter_export[site == "Crematorium"], sum(gas_kwh))
  library water use this year => show(meter_export[site == "Central Library", read_dt == "this year"], sum(water_litres))
  how much have the solar panels produced => show(meter_export, sum(solar_gen_kwh))
  which buildings are metered => show(site)
  how many readings were estimates => show(meter_export[read_type == "estimated"], count(meter_export))
  which building costs the most to run => show(top(site, sum(cost_gbp)))
  thirstiest site in 2023 => show(top(site[read_dt == 2023], sum(water_litres)))
  who uses the least power => show(bottom(site, sum(elec_kwh)))
  largest building => show(top(site, max(floor_m2)))
  on what day did the leisure centre's gas use peak => show(top(meter_export[site == "Leisure Centre"], gas_kwh), read_dt)
  highest single bill => show(meter_export, max(cost_gbp))
  avg daily kwh of electricity at the depot => show(meter_export[site == "Bus Depot"], mean(elec_kwh))
  spend per building, dearest first => show(meter_export, sum(cost_gbp), by(site), desc(sum(cost_gbp)))
  month by month gas for 2024 => show(meter_export[read_dt == 2024], sum(gas_kwh), by(year_month(read_dt)))
  solar output by calendar month => show(meter_export, sum(solar_gen_kwh), by(month(read_dt)))
  most expensive quarter so far => show(top(year_quarter(read_dt), sum(cost_gbp)))
  did the bills go down from 2023 to 2024 => whether(meter_export, sum(cost_gbp, read_dt == 2024) < sum(cost_gbp, read_dt == 2023))
  percentage change in power consumption 2023 to 2024 at the fire station => show(meter_export[site == "Fire Station"], growth(sum(elec_kwh), read_dt == 2023, read_dt == 2024))
  which building saved the most kWh of gas between 2023 and 2024 => show(bottom(site, rise(sum(gas_kwh), read_dt == 2023, read_dt == 2024)))
  sites whose water use grew over 20% from 2023 to 2024 => show(site[growth(sum(water_litres), read_dt == 2023, read_dt == 2024) > 20])
  total energy, gas and electric combined, for the Town Hall => show(meter_export[site == "Town Hall"], sum(gas_kwh + elec_kwh))
  average electricity per square metre by building => show(meter_export, mean(elec_kwh / floor_m2), by(site))
  solar as a percentage of electricity used => show(meter_export, percent(sum(solar_gen_kwh), sum(elec_kwh)))
  days when the panels made more than the building consumed in electricity => show(meter_export[solar_gen_kwh > elec_kwh])
  what share of the cost is down to the Leisure Centre => show(meter_export, share(sum(cost_gbp), site == "Leisure Centre"))
  proportion of estimated reads per site => show(meter_export, share(count(meter_export), read_type == "estimated"), by(site))
  how much more water does the bus depot get through than the library => show(meter_export, excess(sum(water_litres), site == "Bus Depot", site == "Central Library"))
  Town Hall or Fire Station - which is cheaper to run? => show(bottom(site[site in ["Town Hall", "Fire Station"]], sum(cost_gbp)))
  how much electricity is used on weekends => show(meter_export[read_dt == "weekend"], sum(elec_kwh))
  average gas use when it's below 5 degrees outside => show(meter_export[outside_temp < 5], mean(gas_kwh))
  was any gas burned on days hotter than 25 => whether(meter_export[gas_kwh > 0, outside_temp > 25])
  when was the crematorium's last actual reading => show(meter_export[site == "Crematorium", read_type == "actual"], max(read_dt))
  readings with gas missing => show(meter_export[missing(gas_kwh)])
  possible leaks: list date and site where water was over 28,000 litres => show(meter_export[water_litres > 28000], read_dt, site)
  the 4 costliest readings of 2025 => show(top(meter_export[read_dt == 2025], cost_gbp, 4))
  what's the average monthly bill for the library => show(meter_export[site == "Central Library"], per(mean(sum(cost_gbp)), year_month(read_dt)))
  buildings that have cost more than £22,000 => show(site[sum(cost_gbp) > 22000])
  each site's worst month for electricity => show(top(year_month(read_dt), sum(elec_kwh)), by(site))
  which day of the week do they use most water => show(top(weekday(read_dt), sum(water_litres)))
  are estimated bills bigger than actual ones on average => whether(meter_export, mean(cost_gbp, read_type == "estimated") > mean(cost_gbp, read_type == "actual"))
  how cold was it on the day with the highest gas use => show(top(meter_export, gas_kwh), outside_temp)
  gas in January versus July, as a ratio => show(meter_export, ratio(sum(gas_kwh), read_dt == "January", read_dt == "July"))
  electric, gas and water totals per year => show(meter_export, sum(elec_kwh), sum(gas_kwh), sum(water_litres), by(year(read_dt)))
  readings where power use was above normal for that building => show(meter_export[elec_kwh > peers(mean(elec_kwh), site)])
  cost in the last 90 days => show(meter_export[read_dt == "last 90 days"], sum(cost_gbp))
  how many premises are bigger than 2000 m2 => show(meter_export[floor_m2 > 2000], count(site))
  Fire Station readings before March 2023 => show(meter_export[site == "Fire Station", read_dt < "March 2023"])
  number of reads for each building => show(meter_export, count(meter_export), by(site))
  median water use => show(meter_export, median(water_litres))
  in Q4 2024, which two sites generated the most solar => show(top(site[read_dt == "Q4 2024"], sum(solar_gen_kwh), 2))
  net electricity after subtracting solar, 2024 => show(meter_export[read_dt == 2024], sum(elec_kwh - solar_gen_kwh))
  when do the readings start => show(meter_export, min(read_dt))
  who supplies the Town Hall's gas => lacks("who supplies")
  carbon emissions of the leisure centre in 2024 => lacks("carbon emissions")
  electricity used by the primary school => lacks("primary school")
  off-peak electricity at the Bus Depot last month => lacks("off-peak")
  how much heating oil did the library use => lacks("heating oil")
  what's the indoor temperature at the crematorium => lacks("indoor")
