tables:
  property_crime:
    rows: 60
    EventId: id GO-
    OccDate: 2022-01-01..2025-05-30
    ReportDate: OccDate + 0..12
    OccHour: 0..23
    Hood: [University Quarter, Beaconhill, Little Lisbon, Harbourfront, Garrison Park]
    Premises: [Apartment, House_Garage, Transit_Station, Outside_Street, School]
    BikeMake: [Veldt, Corvane, Ashgrove, Ternhill, Pikeway]
    BikeType: [MTN, ROAD, HYBRID, ELEC, BMX, FOLDING]
    BikeColour: [BLK, RED, SILVER, GRN, BLU]
    BikeSpeeds: 1..27
    BikeCost: $90..5200 ?
    InsurancePayout: $0..3000
    LockType: [cable, u_lock, chain, unlocked]
    VictimAge: 12..75
    VictimSex: [M, F]
    Registered: [Y, N]
    CctvAvail: [Y, N]
    Recovered: [N, N, Y]
    CaseStatus: [Open, Closed_No_Leads, Suspect_Charged]
headings:
  OccDate: [Date Stolen, occ_dt]
  Hood: [Neighbourhood, nbhd]
  Premises: [Location Type, prem_typ]
  BikeMake: [Brand, mfr]
  BikeType: [Style, bk_typ]
  BikeSpeeds: [Gears, n_gears]
  BikeCost: [Value, est_val]
  InsurancePayout: [Insurer Paid, ins_amt]
  LockType: [Lock, lck]
questions: |
  how many bikes were nicked => show(property_crime, count(property_crime))
  thefts by neighbourhood => show(property_crime, count(property_crime), by(hood))
  what's it all worth => show(property_crime, sum(bike_cost))
  highest price for a stolen e-bike => show(property_crime[bike_type == "ELEC"], max(bike_cost))
  which was the most valuable cycle => show(top(property_crime, bike_cost))
  what percent are ever found again => show(property_crime, share(count(property_crime), recovered))
  thieves' favourite brand => show(top(bike_make, count(property_crime)))
  how many had been left unlocked => show(property_crime[lock_type == "unlocked"], count(property_crime))
  red mountain bikes => show(property_crime[bike_colour == "RED", bike_type == "MTN"])
  how many went missing in 2023 => show(property_crime[occ_date == 2023], count(property_crime))
  riskiest hour of the day => show(top(occ_hour, count(property_crime)))
  how long do people wait before reporting, on average => show(property_crime, mean(days(occ_date, report_date)))
  total paid out by insurers => show(property_crime, sum(insurance_payout))
  men and women victims per area => show(property_crime, count(property_crime), by(victim_sex), by(hood))
  women under 30 who lost a road bike at a station => show(property_crime[victim_sex == "F", victim_age < 30, bike_type == "ROAD", premises == "Transit_Station"])
  cases still open => show(property_crime[case_status == "Open"])
  how many times was someone charged => show(property_crime[case_status == "Suspect_Charged"], count(property_crime))
  avg value by style, ignore blanks => show(property_crime, mean(bike_cost), by(bike_type))
  how many gears did GO-1014 have => show(property_crime[event_id == "GO-1014"], bike_speeds)
  recovery rate for registered vs not => show(property_crime, share(count(property_crime), recovered), by(registered))
  which lock gets beaten most => show(top(lock_type, count(property_crime)))
  any BMX taken from a school => whether(property_crime[bike_type == "BMX", premises == "School"])
  age of the oldest owner => show(property_crime, max(victim_age))
  on camera but closed with no leads => show(property_crime[cctv_avail, case_status == "Closed_No_Leads"])
  reports filed last month => show(property_crime[report_date == "last month"])
  rides worth over $3000 that never came back => show(property_crime[bike_cost > 3000, not recovered])
  yearly theft count => show(property_crime, count(property_crime), by(year(occ_date)))
  safest area => show(bottom(hood, count(property_crime)))
  no value given, how many => show(property_crime[missing(bike_cost)], count(property_crime))
  make and colour of GO-1037 => show(property_crime[event_id == "GO-1037"], bike_make, bike_colour)
  how many 21 speeds => show(property_crime[bike_speeds == 21], count(property_crime))
  payout bigger than the bike's value => show(property_crime[insurance_payout > bike_cost])
  top 2 kinds of location by total value lost => show(top(premises, sum(bike_cost), 2))
  Corvanes stolen around the university => show(property_crime[bike_make == "Corvane", hood == "University Quarter"])
  median victim age for folding bikes => show(property_crime[bike_type == "FOLDING"], median(victim_age))
  what brands turn up => show(bike_make)
  counts for each lock and premises => show(property_crime, count(property_crime), by(lock_type), by(premises))
  did GO-1005 get recovered => whether(property_crime[event_id == "GO-1005", recovered])
  garage thefts, dearest first => show(property_crime[premises == "House_Garage"], desc(bike_cost))
  worst month of the year => show(top(month(occ_date), count(property_crime)))
  number reported the same day they were stolen => show(property_crime[days(occ_date, report_date) == 0], count(property_crime))
  cheapest hybrid taken => show(bottom(property_crime[bike_type == "HYBRID"], bike_cost))
  largest insurance cheque => show(property_crime, max(insurance_payout))
  weekend incidents at Harbourfront => show(property_crime[occ_date == "weekend", hood == "Harbourfront"])
  percent change in thefts 2023 to 2024 => show(property_crime, growth(count(property_crime), occ_date == 2023, occ_date == 2024))
  most stolen type in each neighbourhood => show(top(bike_type, count(property_crime)), by(hood))
  how many victims were minors => show(property_crime[victim_age < 18], count(property_crime))
  black or silver Veldt with a u-lock => show(property_crime[bike_colour in ["BLK", "SILVER"], bike_make == "Veldt", lock_type == "u_lock"])
  when was the latest one in Beaconhill stolen => show(property_crime[hood == "Beaconhill"], max(occ_date))
  value of everything we got back => show(property_crime[recovered], sum(bike_cost))
  brands stolen at least 12 times => show(bike_make[count(property_crime) >= 12])
  how many from apartments had no cctv => show(property_crime[premises == "Apartment", not cctv_avail], count(property_crime))
  frame size of GO-1020 => lacks("frame size")
  how many scooters were taken => lacks("scooters")
  average age of the thieves => lacks("thieves")
  recovery date of GO-1031 => lacks("recovery date")
  what did the locks cost => lacks("locks cost")
  carbon road bikes over $2000 => lacks("carbon")
  which insurer paid most => lacks("which insurer")
  serial numbers of the open cases => lacks("serial numbers")
