tables:
  collisions:
    rows: 200
    ref: id RC
    datetime: 2019-01-01..2025-05-31 time
    sev: [slight, serious, fatal]
    rd_type: [single carriageway, dual carriageway, roundabout, slip road]
    spd_lim: [30, 40, 50, 60, 70]
    surface: [dry, wet, ice, snow, ""]
    dark: [1, 0]
    n_veh: 1..5
    n_cas: 0..7
    drv_age: 17..88 ?
    drv_sex: [M, F]
    alc: [Y, N]
    resp_min: 4..55
headings:
  datetime: [Crash Time, acc_dt]
  sev: [severity, svty]
  rd_type: [Road Type, road]
  spd_lim: [speed limit, limit]
  surface: [road condition, surf]
  dark: [in darkness, unlit]
  n_veh: [vehicles involved, vehs]
  n_cas: [casualties, injured]
  drv_age: [Driver Age, dage]
  drv_sex: [Driver Gender, dsex]
  alc: [alcohol involved, drunk]
  resp_min: [Ambulance Response (min), amb_min]
questions: |
  how many crashes are recorded => show(collision, count(collision))
  number of fatal accidents => show(collision[sev == "fatal"], count(collision))
  how many people were hurt in total => show(collision, sum(n_cas))
  accidents by severity => show(collision, count(collision), by(sev))
  average number of cars involved => show(collision, mean(n_veh))
  median driver age => show(collision, median(drv_age))
  how many involved drink => show(collision[alc], count(collision))
  which crash had the most casualties => show(top(collision, n_cas))
  when did RC1033 happen => show(collision[ref == "RC1033"], datetime)
  how bad was RC1150 => show(collision[ref == "RC1150"], sev)
  how long does the ambulance take on average => show(collision, mean(resp_min))
  crashes on icy roads in 2023 => show(collision[surface == "ice", datetime == 2023])
  for how many is the driver's age unknown => show(collision[missing(drv_age)], count(collision))
  yearly accident counts => show(collision, count(collision), by(year(datetime)))
  what type of road has the most accidents => show(top(rd_type, count(collision)))
  how many happened in 30 zones => show(collision[spd_lim == 30], count(collision))
  single-vehicle crashes, count => show(collision[n_veh == 1], count(collision))
  how many in daylight => show(collision[not dark], count(collision))
  slowest ambulance response => show(collision, max(resp_min))
  casualties at roundabouts last year => show(collision[rd_type == "roundabout", datetime == "last year"], sum(n_cas))
  What proportion of fatal crashes involved alcohol? => show(collision[sev == "fatal"], share(count(collision), alc))
  What proportion of alcohol-related crashes were fatal? => show(collision[alc], share(count(collision), sev == "fatal"))
  percent serious or fatal for each speed limit => show(collision, share(count(collision), sev in ["serious", "fatal"]), by(spd_lim))
  worst hour of the day for accidents => show(top(hour(datetime), count(collision)))
  casualties per crash by road surface => show(collision, mean(n_cas), by(surface))
  how many more crashes had male drivers than female => show(collision, excess(count(collision), drv_sex == "M", drv_sex == "F"))
  are drunk drivers younger on average than sober ones => whether(collision, mean(drv_age, alc) < mean(drv_age, not alc))
  what share of all casualties happen after dark => show(collision, share(sum(n_cas), dark))
  in what percent of cases did help arrive within 15 minutes => show(collision, share(count(collision), resp_min <= 15))
  drivers under 25: how many serious crashes? => show(collision[drv_age < 25, sev == "serious"], count(collision))
  % with surface not recorded => show(collision, share(count(collision), missing(surface)))
  was there a fatal crash in the snow => whether(collision[sev == "fatal", surface == "snow"])
  crashes where more people were injured than there were vehicles => show(collision[n_cas > n_veh])
  median response time by severity => show(collision, median(resp_min), by(sev))
  severity mix on dual carriageways, as percentages => show(collision[rd_type == "dual carriageway"], part(count(collision)), by(sev))
  date of the most recent fatal collision => show(collision[sev == "fatal"], max(datetime))
  drink-driving share by day of week => show(collision, share(count(collision), alc), by(weekday(datetime)))
  pile-ups of 4+ vehicles on wet roads => show(collision[n_veh >= 4, surface == "wet"])
  which year had the fewest injuries => show(bottom(year(datetime), sum(n_cas)))
  what percent of accidents left nobody hurt => show(collision, share(count(collision), n_cas == 0))
  age and sex of the driver in RC1008 => show(collision[ref == "RC1008"], drv_age, drv_sex)
  overall casualties per vehicle involved => show(collision, sum(n_cas) / sum(n_veh))
  by what percentage did casualties change from 2019 to 2024 => show(collision, growth(sum(n_cas), datetime == 2019, datetime == 2024))
  how many times more likely is a crash to be fatal in the dark than in daylight => show(collision, ratio(share(count(collision), sev == "fatal"), dark, not dark))
  For male drivers aged 17 to 24 at weekends, what share had been drinking? => show(collision[drv_sex == "M", between(drv_age, 17, 24), datetime == "weekend"], share(count(collision), alc))
  which road type has the highest fatal share where the limit is 60 or more => show(top(rd_type[spd_lim >= 60], share(count(collision), sev == "fatal")))
  average crashes per month since 2022 => show(collision[datetime >= 2022], per(mean(count(collision)), year_month(datetime)))
  years with more than 10 fatal crashes => show(year(datetime)[count(collision[sev == "fatal"]) > 10])
  most frequent severity on each surface => show(top(sev, count(collision)), by(surface))
  number of crashes and total injured per speed limit, highest limit first => show(collision, count(collision), sum(n_cas), by(spd_lim), desc(spd_lim))
  oldest driver's age => show(collision, max(drv_age))
  which speed limits occur => show(spd_lim)
  details of RC1111 => show(collision[ref == "RC1111"], everything)
  how many December crashes => show(collision[datetime == "December"], count(collision))
  how many drivers weren't wearing a seat belt => lacks("seat belt")
  fatal crashes involving a motorbike => lacks("motorbike")
  how fast was the car going in RC1020 => lacks("how fast was the car going")
  accidents by county => lacks("county")
  share of serious night crashes that happened in fog => lacks("fog")
  average repair cost => lacks("repair cost")
