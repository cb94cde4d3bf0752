tables:
  impound_2025:
    rows: 60
    TOW_NO: id T-
    TOW_DATE: 2024-01-02..2025-05-20
    RELEASE_DATE: TOW_DATE + 0..25
    VEH_STYLE: [SEDAN, SUV, PICKUP, VAN, MOTORCYCLE]
    VEH_COLOR: [BLK, WHT, RED, BLU, GRY]
    VEH_YEAR: 1998..2024
    PLATE_ST: [IL, WI, MI, OH, TX]
    TOW_RSN: [ABANDONED, BLOCKING_HYDRANT, SNOW_ROUTE, ACCIDENT, EXPIRED_REG, DRIVER_ARREST]
    FROM_STREET: [N Halvern Ave, W Orchard St, S Canal Rd, E Tamarack Blvd]
    TOW_CO: [Brannock Towing LLC, Quickhook Recovery, Ostrow & Sons]
    LOT: [North Pound, Central Pound, Lakeside Pound]
    TOW_MILES: 0.5..18.0
    TOW_FEE: $120..350
    STORAGE_FEE: $0..900
    AMT_PAID: $0..1100
    PRIOR_TICKETS: 0..14
    DAMAGED: [Y, N]
    CONTESTED: [Y, N, N]
    STATUS: [Returned_To_Owner, Auctioned, Scrapped]
headings:
  VEH_STYLE: [Body Type, BODY]
  VEH_COLOR: [Colour, CLR]
  VEH_YEAR: [Model Year, MDL_YR]
  PLATE_ST: [Plate State, LIC_ST]
  TOW_RSN: [Reason, RSN_CD]
  TOW_CO: [Contractor, VENDOR]
  TOW_MILES: [Distance (miles), DIST_MI]
  AMT_PAID: [Amount Collected, PD_AMT]
  STATUS: [Outcome, DISP]
questions: |
  how many vehicles got hauled in => show(impound_2025, count(impound_2025))
  top reason for getting towed => show(top(tow_rsn, count(impound_2025)))
  how many black SUVs => show(impound_2025[veh_color == "BLK", veh_style == "SUV"], count(impound_2025))
  how much money did we collect => show(impound_2025, sum(amt_paid))
  highest storage bill => show(impound_2025, max(storage_fee))
  which one ran up the most storage => show(top(impound_2025, storage_fee))
  jobs per contractor => show(impound_2025, count(impound_2025), by(tow_co))
  average stay in the pound => show(impound_2025, mean(days(tow_date, release_date)))
  list everything with Wisconsin plates => show(impound_2025[plate_st == "WI"])
  how many were left by a hydrant => show(impound_2025[tow_rsn == "BLOCKING_HYDRANT"], count(impound_2025))
  oldest vehicle we took => show(bottom(impound_2025, veh_year))
  how far does Quickhook haul on average => show(impound_2025[tow_co == "Quickhook Recovery"], mean(tow_miles))
  what became of T-1015 => show(impound_2025[tow_no == "T-1015"], status)
  white vans, abandoned, later scrapped => show(impound_2025[veh_color == "WHT", veh_style == "VAN", tow_rsn == "ABANDONED", status == "Scrapped"])
  what percent were disputed => show(impound_2025, share(count(impound_2025), contested))
  counts by lot and outcome => show(impound_2025, count(impound_2025), by(lot), by(status))
  which firm damages the most vehicles => show(top(tow_co[damaged], count(impound_2025)))
  snow removals in January 2025 => show(impound_2025[tow_rsn == "SNOW_ROUTE", tow_date == "January 2025"])
  how many went under the hammer at auction => show(impound_2025[status == "Auctioned"], count(impound_2025))
  worst street for tows => show(top(from_street, count(impound_2025)))
  typical charge to tow a motorbike => show(impound_2025[veh_style == "MOTORCYCLE"], mean(tow_fee))
  how many had out of state plates, meaning not Illinois => show(impound_2025[plate_st != "IL"], count(impound_2025))
  vehicles with 10+ previous citations => show(impound_2025[prior_tickets >= 10])
  total billed, towing plus storage => show(impound_2025, sum(tow_fee + storage_fee))
  how many were let out last month => show(impound_2025[release_date == "last month"], count(impound_2025))
  pickups brought in each month => show(impound_2025[veh_style == "PICKUP"], count(impound_2025), by(year_month(tow_date)))
  where is T-1033 being kept => show(impound_2025[tow_no == "T-1033"], lot)
  most common paint colour => show(top(veh_color, count(impound_2025)))
  any damaged sedans at Lakeside => whether(impound_2025[damaged, veh_style == "SEDAN", lot == "Lakeside Pound"])
  3 longest hauls with the mileage => show(top(impound_2025, tow_miles, 3), label, tow_miles)
  who paid less than the tow fee => show(impound_2025[amt_paid < tow_fee])
  how many were built before 2005 => show(impound_2025[veh_year < 2005], count(impound_2025))
  revenue per yard, biggest first => show(impound_2025, sum(amt_paid), by(lot), desc(sum(amt_paid)))
  who does our towing => show(tow_co)
  how many owners got theirs back => show(impound_2025[status == "Returned_To_Owner"], count(impound_2025))
  which weekday sees most removals => show(top(weekday(tow_date), count(impound_2025)))
  is Ostrow dearer than Brannock per tow on average => whether(impound_2025, mean(tow_fee, tow_co == "Ostrow & Sons") > mean(tow_fee, tow_co == "Brannock Towing LLC"))
  why was T-1002 taken and when => show(impound_2025[tow_no == "T-1002"], tow_rsn, tow_date)
  held more than 14 days => show(impound_2025[days(tow_date, release_date) > 14])
  expired registration on Orchard, how many times => show(impound_2025[tow_rsn == "EXPIRED_REG", from_street == "W Orchard St"], count(impound_2025))
  cheapest tow fee after an accident => show(impound_2025[tow_rsn == "ACCIDENT"], min(tow_fee))
  dispute rate for each reason => show(impound_2025, share(count(impound_2025), contested), by(tow_rsn))
  how many states do the plates come from => show(impound_2025, count(plate_st))
  red or blue ones from Texas => show(impound_2025[veh_color in ["RED", "BLU"], plate_st == "TX"])
  miles driven by each company in 2024 => show(impound_2025[tow_date == 2024], sum(tow_miles), by(tow_co))
  median storage charge at North => show(impound_2025[lot == "North Pound"], median(storage_fee))
  newest model year among the scrapped => show(impound_2025[status == "Scrapped"], max(veh_year))
  the most recent tow, all columns => show(top(impound_2025, tow_date), everything)
  how many had a clean record with no tickets => show(impound_2025[prior_tickets == 0], count(impound_2025))
  usual reason on each street => show(top(tow_rsn, count(impound_2025)), by(from_street))
  uncontested driver arrest tows this year => show(impound_2025[not contested, tow_rsn == "DRIVER_ARREST", tow_date == "this year"])
  avg previous tickets by body style => show(impound_2025, mean(prior_tickets), by(veh_style))
  how many Fords were towed => lacks("Fords")
  what did the auctioned ones sell for => lacks("sell for")
  who owns T-1020 => lacks("owns")
  plate number of the oldest van => lacks("plate number")
  how many buses at Central => lacks("buses")
  uninsured black sedans => lacks("uninsured")
  repair cost for the damaged vehicles => lacks("repair cost")
  which officer ordered the most tows => lacks("officer")
