tables:
  faultcodes:
    fc: {each: [BAT, TYR, FUE, KEY, CLU, OVH]}
    fault_desc: {by: fc, keys: [BAT, TYR, FUE, KEY, CLU, OVH], values: [Flat Battery, Tyre Puncture, Wrong Fuel Added, Keys Locked Inside, Clutch Failure, Engine Overheating]}
    priority_rank: 1..6
  patrol_data:
    rows: 260
    jobno: id
    logged: 2023-01-01..2025-06-17 time
    fc: -> faultcodes
    veh_class: [car, van, m_cycle, camper]
    fuel: [petrol, diesel, elec, hybrid]
    veh_age: 0..22
    odo: 2000..210000
    roadtype: [MOTORWAY, A_ROAD, URBAN, AT_HOME]
    mechanic: [Stu Garvey, Lena Marsh, Imran Sayed, Col Petrie]
    eta_mins: 15..90
    response_mins: 10..160
    onscene_mins: 5..95
    towed: [1, 0]
    cover: [Basic, Plus, Premier, Non_Member]
    partscost: 0.00..240.00
    labourcost: 30.00..180.00
headings:
  fault_desc: [problem, cause]
  veh_class: [vehicle type, vtype]
  veh_age: [vehicle age (years), age_yrs]
  odo: [mileage, odometer]
  roadtype: [location type, rd_cls]
  mechanic: [technician, tech]
  eta_mins: [promised minutes, quoted_eta]
  response_mins: [minutes to arrive, resp]
  cover: [membership level, plan]
questions: |
  how many breakdowns did we attend => show(patrol, count(patrol))
  what goes wrong most often => show(top(faultcodes, count(patrol)))
  how many punctures on the motorway => show(patrol[fault_desc == "Tyre Puncture", roadtype == "MOTORWAY"], count(patrol))
  how long do we take to get there on average => show(patrol, mean(response_mins))
  how often did we turn up later than promised => show(patrol[response_mins > eta_mins], count(patrol))
  which fault has the top priority => show(bottom(faultcodes, priority_rank))
  the 3 least urgent kinds of fault => show(top(faultcodes, priority_rank, 3))
  which make breaks down most => lacks("make")
  diesel vans over 10 years old that got towed => show(patrol[fuel == "diesel", veh_class == "van", veh_age > 10, towed])
  who's quickest to arrive on average => show(bottom(mechanic, mean(response_mins)))
  highest mileage for a motorbike => show(patrol[veh_class == "m_cycle"], max(odo))
  callouts by vehicle type and fuel => show(patrol, count(patrol), by(veh_class), by(fuel))
  spend on spares in 2024 => show(patrol[logged == 2024], sum(partscost))
  how many miles did we tow in total => lacks("miles did we tow")
  what percent of electric ones need a tow => show(patrol[fuel == "elec"], share(count(patrol), towed))
  how many rescues did Lena do last month => show(patrol[mechanic == "Lena Marsh", logged == "last month"], count(patrol))
  most expensive job, parts and labour together => show(top(patrol, partscost + labourcost))
  how many lorries did we help => lacks("lorries")
  how many times were keys locked in => show(patrol[fault_desc == "Keys Locked Inside"], count(patrol))
  time spent at the roadside for clutch jobs, average => show(patrol[fault_desc == "Clutch Failure"], mean(onscene_mins))
  when in the day do most calls come => show(top(hour(logged), count(patrol)))
  flat batteries by month of the year => show(patrol[fault_desc == "Flat Battery"], count(patrol), by(month(logged)))
  what does OVH mean => show(faultcodes[fc == "OVH"], fault_desc)
  reg number of the car on job 45 => lacks("reg number")
  who went to job 45 => show(patrol[jobno == 45], mechanic)
  longest a Premier member was left waiting => show(patrol[cover == "Premier"], max(response_mins))
  non-members at home, how many => show(patrol[cover == "Non_Member", roadtype == "AT_HOME"], count(patrol))
  average age of the campers we see => show(patrol[veh_class == "camper"], mean(veh_age))
  average age of the drivers we help => lacks("age of the drivers")
  labour by technician, highest first => show(patrol, sum(labourcost), by(mechanic), desc(sum(labourcost)))
  vehicles with over 150k on the clock => show(patrol[odo > 150000])
  commonest problem for each vehicle type => show(top(fault_desc, count(patrol)), by(veh_class))
  any hybrids overheating this year => whether(patrol[fuel == "hybrid", fault_desc == "Engine Overheating", logged == "this year"])
  what levels of cover are there => show(cover)
  how much does Plus membership cost => lacks("membership cost")
  jobs where we took more than 2 hours to arrive => show(patrol[response_mins > "2 hours"])
  tow rate for each mechanic => show(patrol, share(count(patrol), towed), by(mechanic))
  how many didn't need recovering by tow => show(patrol[not towed], count(patrol))
  promised and actual arrival time for job 130 => show(patrol[jobno == 130], eta_mins, response_mins)
  breakdowns in icy weather => lacks("icy weather")
  is the average response slower on motorways than in urban areas => whether(patrol, mean(response_mins, roadtype == "MOTORWAY") > mean(response_mins, roadtype == "URBAN"))
  incidents per year => show(patrol, count(patrol), by(year(logged)))
  oldest vehicle Stu has worked on => show(top(patrol[mechanic == "Stu Garvey"], veh_age))
  petrol cars, basic cover, wrong fuel => show(patrol[fuel == "petrol", veh_class == "car", cover == "Basic", fault_desc == "Wrong Fuel Added"])
  average quoted wait by road type => show(patrol, mean(eta_mins), by(roadtype))
  how many call-outs were for priority 1 faults => show(patrol[priority_rank == 1], count(patrol))
  which garage did we tow to most => lacks("garage")
  ten slowest responses with who attended => show(top(patrol, response_mins, 10), mechanic)
  faults seen more than 45 times => show(faultcodes[count(patrol) > 45])
  how many mechanics on the team => show(patrol, count(mechanic))
  Imran's most recent job date => show(patrol[mechanic == "Imran Sayed"], max(logged))
  split of jobs by cover as percentages => show(patrol, part(count(patrol)), by(cover))
  parts dearer than labour, count => show(patrol[partscost > labourcost], count(patrol))
  windscreen jobs on A roads => lacks("windscreen")
  weekend A road callouts by Col => show(patrol[logged == "weekend", roadtype == "A_ROAD", mechanic == "Col Petrie"])
  cheapest labour on a tyre job => show(patrol[fault_desc == "Tyre Puncture"], min(labourcost))
  how many more cars than vans => show(patrol, excess(count(patrol), veh_class == "car", veh_class == "van"))
  median odometer by fuel => show(patrol, median(odo), by(fuel))
  our busiest day ever => show(top(date(logged), count(patrol)))
  list the faults from most to least urgent => show(faultcodes, asc(priority_rank))
