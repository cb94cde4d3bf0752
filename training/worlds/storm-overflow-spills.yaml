tables:
  edm_return:
    rows: 60
    site.name: {each: [Ashlock Bridge CSO, Barrow Mead Pumping Station, Cold Harbour Works, Denholt Lane CSO, Eel Marsh Outlet, Fullers End Works, Gannet Cove Outfall, Hythe Road CSO, Ings Meadow Tank, Jetty Street CSO, Kingsweir Works, Lode Bank Outlet]}
    report.year: {each: [2020, 2021, 2022, 2023, 2024]}
    operator: {by: site.name, values: [Wendle Water plc, Norvale Utilities, Tidemark Services]}
    receiving.water: {by: site.name, values: [River Arle, Sallow Brook, Tamber Estuary, Gannet Bay]}
    asset.type: {by: site.name, values: [sewer_network, pumping_stn, storm_tank]}
    spill.count: 0..190
    spill.hrs: 0.0..2400.0
    longest.spill.hrs: 0.0..160.0
    dry.day.spills: 0..18
    volume.m3: 100..90000 ?
    rain.mm: 520..1500
    monitor.uptime: 55..100%
    pop.served: 300..60000
    bathing.water: [Y, N]
    permit.breach: [Y, N, N]
    main.cause: [Hydraulic_Capacity, Blockage, Pump_Failure, Groundwater_Infiltration]
    fine.amt: $0..90000
    upgrade.spend: $0..700000
headings:
  operator: [water company, wasc]
  receiving.water: [watercourse, recv_wb]
  spill.count: [number of spills, n_spills]
  spill.hrs: [total duration (hours), dur_hrs]
  volume.m3: [discharged volume (m3), vol]
  rain.mm: [annual rainfall (mm), precip_mm]
  pop.served: [population served, pop]
  main.cause: [primary reason, rsn]
  fine.amt: [penalty, pen_amt]
questions: |
  how many spills were there in 2023 => show(edm_return[report_year == 2023], sum(spill_count))
  how many overflows are monitored => show(edm_return, count(site_name))
  which outfall spilled most often in 2024 => show(top(edm_return[report_year == 2024], spill_count))
  worst 5 sites by total hours of discharge => show(top(site_name, sum(spill_hrs), 5))
  longest single spill on record, in hours => show(edm_return, max(longest_spill_hrs))
  how much sewage went into the Arle => show(edm_return[receiving_water == "River Arle"], sum(volume_m3))
  fines per company => show(edm_return, sum(fine_amt), by(operator))
  how many times did Eel Marsh discharge in 2021 => show(edm_return[site_name == "Eel Marsh Outlet", report_year == 2021], spill_count)
  wettest year on average => show(top(report_year, mean(rain_mm)))
  who broke their permit in 2022 => show(edm_return[permit_breach, report_year == 2022])
  dry weather discharges by year => show(edm_return, sum(dry_day_spills), by(report_year))
  what has Norvale invested in improvements => show(edm_return[operator == "Norvale Utilities"], sum(upgrade_spend))
  commonest cause => show(top(main_cause, count(edm_return)))
  2024 pipes at bathing waters with over 50 spills => show(edm_return[report_year == 2024, bathing_water, spill_count > 50])
  average sensor availability per firm => show(edm_return, mean(monitor_uptime), by(operator))
  how many people did Kingsweir serve in 2024 => show(edm_return[site_name == "Kingsweir Works", report_year == 2024], pop_served)
  which utility has been fined the most => show(top(operator, sum(fine_amt)))
  heaviest penalty => show(edm_return, max(fine_amt))
  returns with no volume => show(edm_return[missing(volume_m3)])
  number of returns by company and cause => show(edm_return, count(edm_return), by(operator), by(main_cause))
  where does Hythe Road drain to => show(receiving_water[site_name == "Hythe Road CSO"])
  did total spills drop in 2024 compared with 2023 => whether(edm_return, sum(spill_count, report_year == 2024) < sum(spill_count, report_year == 2023))
  how many locations blamed blockages in 2020 => show(edm_return[main_cause == "Blockage", report_year == 2020], count(edm_return))
  monitors working less than 80% of the time in 2023 => show(edm_return[monitor_uptime < 80, report_year == 2023])
  most polluted waterway by total volume => show(top(receiving_water, sum(volume_m3)))
  Cold Harbour hours for each year => show(edm_return[site_name == "Cold Harbour Works"], report_year, spill_hrs)
  breach rate by operator => show(edm_return, share(count(edm_return), permit_breach), by(operator))
  storm tanks, Wendle, in breach, since 2022 => show(edm_return[asset_type == "storm_tank", operator == "Wendle Water plc", permit_breach, report_year >= 2022])
  hours per spill for each site in 2024 => show(edm_return[report_year == 2024], label, spill_hrs / spill_count)
  name the water companies => show(operator)
  most rain any site had in a year => show(edm_return, max(rain_mm))
  which site spilled least in 2020 => show(bottom(edm_return[report_year == 2020], spill_count))
  has Gannet Cove ever breached => whether(edm_return[site_name == "Gannet Cove Outfall", permit_breach])
  mean discharges by kind of asset => show(edm_return, mean(spill_count), by(asset_type))
  change in total hours from 2020 to 2024 => show(edm_return, rise(sum(spill_hrs), report_year == 2020, report_year == 2024))
  how many outlets does each company run => show(edm_return, count(site_name), by(operator))
  what was behind Jetty Street's spills in 2022 => show(edm_return[site_name == "Jetty Street CSO", report_year == 2022], main_cause)
  sites with more than 500 spills all told => show(site_name[sum(spill_count) > 500])
  the worst offender by duration each year => show(top(edm_return, spill_hrs), by(report_year))
  median cubic metres, skip the empties => show(edm_return, median(volume_m3))
  2021 entries fined more than they spent on upgrades => show(edm_return[report_year == 2021, fine_amt > upgrade_spend])
  what do you have on Denholt for 2023 => show(edm_return[site_name == "Denholt Lane CSO", report_year == 2023], everything)
  hours lost to pump failures => show(edm_return[main_cause == "Pump_Failure"], sum(spill_hrs))
  rank rivers by number of spills => show(edm_return, sum(spill_count), by(receiving_water), desc(sum(spill_count)))
  how many were at swimming spots in 2024 => show(edm_return[bathing_water, report_year == 2024], count(edm_return))
  Tidemark's share of all discharge hours => show(edm_return, share(sum(spill_hrs), operator == "Tidemark Services"))
  who had a spill lasting over 100 hours in 2022 => show(edm_return[longest_spill_hrs > 100, report_year == 2022])
  three serving the most residents in 2023 => show(top(edm_return[report_year == 2023], pop_served, 3))
  yearly investment => show(edm_return, sum(upgrade_spend), by(report_year))
  how many years did Barrow Mead stay within its permit => show(edm_return[site_name == "Barrow Mead Pumping Station", not permit_breach], count(edm_return))
  any site with no dry spills in 2024 => whether(edm_return[dry_day_spills == 0, report_year == 2024])
  groundwater cases, most spills first => show(edm_return[main_cause == "Groundwater_Infiltration"], desc(spill_count))
  E. coli level in Sallow Brook => lacks("E. coli level")
  shortest spill at Lode Bank => lacks("shortest spill")
  how many fish were killed in 2022 => lacks("fish were killed")
  dividends paid by Wendle => lacks("dividends")
  snowfall by year => lacks("snowfall")
  spills caused by vandalism => lacks("vandalism")
  when was Kingsweir built => lacks("built")
  night-time spills in 2023 => lacks("night-time")
