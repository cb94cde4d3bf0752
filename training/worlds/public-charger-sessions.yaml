tables:
  ev_usage:
    rows: 60
    txn_id: id
    site_name: [Corn Exchange Car Park, Riverside Leisure Centre, Northgate Park and Ride, Central Library, Quay Street Depot]
    ward: {by: site_name, values: [Abbey, Castlefield, Moorside]}
    plug_type: [CCS_Combo, CHAdeMO, Type2_AC]
    rated_kw: [7, 22, 50, 150]
    start_dt: 2024-01-01..2025-06-15 time
    charge_mins: 10..300
    idle_mins: 0..180
    energy_kwh: 1.5..75.0
    soc_start: 3..50
    soc_end: 55..100
    energy_fee: $1.00..48.00
    overstay_fee: $0.00..20.00
    co2_saved_kg: 0.5..40.0
    pay_method: [rfid_card, mobile_app, contactless]
    user_type: [resident, visitor, taxi, council_fleet]
    ended_by: [driver, battery_full, fault, timeout]
    member: [1, 0]
headings:
  site_name: [location, stn_nm]
  plug_type: [connector, conn]
  rated_kw: [charger power (kW), max_kw]
  charge_mins: [charging time (min), chg_min]
  idle_mins: [idle time (min), idl_min]
  energy_kwh: [energy delivered (kWh), kwh]
  pay_method: [payment, pmt_typ]
  user_type: [driver category, usr_cat]
  ended_by: [stop reason, end_rsn]
questions: |
  how many charges were there => show(ev_usage, count(ev_usage))
  how much electricity did we deliver => show(ev_usage, sum(energy_kwh))
  busiest location => show(top(site_name, count(ev_usage)))
  how many times was the library used => show(ev_usage[site_name == "Central Library"], count(ev_usage))
  what do people pay for the power on average => show(ev_usage, mean(energy_fee))
  biggest single top-up in kWh => show(ev_usage, max(energy_kwh))
  which session drew the most energy => show(top(ev_usage, energy_kwh))
  how long does a taxi take to charge, on average => show(ev_usage[user_type == "taxi"], mean(charge_mins))
  overstay penalties collected per site => show(ev_usage, sum(overstay_fee), by(site_name))
  sessions that broke off with a fault => show(ev_usage[ended_by == "fault"])
  plug-ins by connector and payment type => show(ev_usage, count(ev_usage), by(plug_type), by(pay_method))
  carbon avoided in 2024 => show(ev_usage[start_dt == 2024], sum(co_2_saved_kg))
  how full is the battery when people arrive, typically => show(ev_usage, mean(soc_start))
  how many left with at least 90 percent => show(ev_usage[soc_end >= 90], count(ev_usage))
  what share is paid by app => show(ev_usage, share(count(ev_usage), pay_method == "mobile_app"))
  visitors on CCS at Northgate who idled over 60 minutes => show(ev_usage[user_type == "visitor", plug_type == "CCS_Combo", site_name == "Northgate Park and Ride", idle_mins > 60])
  monthly kwh => show(ev_usage, sum(energy_kwh), by(year_month(start_dt)))
  how many uses of the 150 kW chargers => show(ev_usage[rated_kw == 150], count(ev_usage))
  most popular way to pay => show(top(pay_method, count(ev_usage)))
  do members take more energy per charge than non-members => whether(ev_usage, mean(energy_kwh, member) > mean(energy_kwh, not member))
  longest a car sat idle => show(ev_usage, max(idle_mins))
  where did transaction 17 happen => show(ev_usage[txn_id == 17], site_name)
  total takings, energy and overstay fees combined => show(ev_usage, sum(energy_fee + overstay_fee))
  which ward uses the most power => show(top(ward, sum(energy_kwh)))
  what sockets are there => show(plug_type)
  council fleet consumption last month => show(ev_usage[user_type == "council_fleet", start_dt == "last month"], sum(energy_kwh))
  peak hour for plugging in => show(top(hour(start_dt), count(ev_usage)))
  5 longest charges => show(top(ev_usage, charge_mins, 5))
  non-member sessions at Riverside, how many => show(ev_usage[not member, site_name == "Riverside Leisure Centre"], count(ev_usage))
  fault rate by plug => show(ev_usage, share(count(ev_usage), ended_by == "fault"), by(plug_type))
  did anyone arrive with under 5% battery => whether(ev_usage[soc_start < 5])
  charges where idle time beat charging time => show(ev_usage[idle_mins > charge_mins])
  most powerful charger at Quay Street, in kW => show(ev_usage[site_name == "Quay Street Depot"], max(rated_kw))
  why do sessions stop? give counts => show(ev_usage, count(ev_usage), by(ended_by))
  weekend usage in kWh by residents => show(ev_usage[start_dt == "weekend", user_type == "resident"], sum(energy_kwh))
  least used site in 2025 => show(bottom(site_name[start_dt == 2025], count(ev_usage)))
  each driver type's share of the energy => show(ev_usage, part(sum(energy_kwh)), by(user_type))
  average battery gain from start to end => show(ev_usage, mean(soc_end - soc_start))
  how many places can you charge at => show(ev_usage, count(site_name))
  details of the latest session => show(top(ev_usage, start_dt), everything)
  chademo charges between 20 and 40 kWh => show(ev_usage[plug_type == "CHAdeMO", between(energy_kwh, 20, 40)])
  number of contactless payments in Q1 2025 => show(ev_usage[pay_method == "contactless", start_dt == "Q1 2025"], count(ev_usage))
  rank sites by energy revenue => show(ev_usage, sum(energy_fee), by(site_name), desc(sum(energy_fee)))
  median minutes charging for each power rating => show(ev_usage, median(charge_mins), by(rated_kw))
  when did someone first plug in at Corn Exchange => show(ev_usage[site_name == "Corn Exchange Car Park"], min(start_dt))
  sites that supplied over 400 kWh in total => show(site_name[sum(energy_kwh) > 400])
  how many timed out => show(ev_usage[ended_by == "timeout"], count(ev_usage))
  cab sessions, newest first => show(ev_usage[user_type == "taxi"], desc(start_dt))
  average number of charges a month => show(ev_usage, per(mean(count(ev_usage)), year_month(start_dt)))
  how was number 42 paid for => show(ev_usage[txn_id == 42], pay_method)
  steepest overstay charge a visitor got => show(ev_usage[user_type == "visitor"], max(overstay_fee))
  which type of user hogs the bay idle longest on average => show(top(user_type, mean(idle_mins)))
  profit per site => lacks("profit")
  how many Teslas charged at the library => lacks("Teslas")
  sessions paid in cash => lacks("cash")
  average battery capacity of the taxis => lacks("battery capacity")
  how long did drivers queue => lacks("queue")
  kWh from solar in 2024 => lacks("solar")
  installation cost of the 50 kW chargers => lacks("installation cost")
  female residents who paid by app => lacks("female")
