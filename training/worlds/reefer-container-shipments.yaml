tables:
  ports:
    locode: {each: [NLRTM, DEHAM, CNSHA, AEJEA, USSAV, JPYOK]}
    port_name: {by: locode, keys: [NLRTM, DEHAM, CNSHA, AEJEA, USSAV, JPYOK], values: [Rotterdam Maasvlakte, Hamburg, Shanghai Yangshan, Jebel Ali, Savannah, Yokohama]}
    market: {by: locode, keys: [NLRTM, DEHAM, CNSHA, AEJEA, USSAV, JPYOK], values: [Europe, Europe, Asia, Middle_East, North_America, Asia]}
  lines:
    scac: {each: [BLMR, ANDL, PLRS, KSTO]}
    carrier: {by: scac, keys: [BLMR, ANDL, PLRS, KSTO], values: [Bluemar Container Line, Andelle Shipping SA, Polaris Reefer Express, Kestrel Ocean]}
  coldchain:
    rows: 220
    bl_no: id BL
    locode: -> ports
    scac: -> lines
    sailed: 2022-01-01..2025-05-01
    arrived: sailed + 12..45
    cmdty: [grapes_tbl, blueberry, avocado_hass, salmon_frz, cherry]
    pallets: 8..22
    gross_kg: 20000..28000
    net_kg: 12000..19999
    temp_min: -20.0..0.0
    temp_max: 0.5..11.0
    freight_usd: 3200..9800
    cargovalue: 25000..160000
    days_late: 0..12
    claim_filed: [Y, N]
headings:
  carrier: [shipping line, line_nm]
  market: [region, trade]
  cmdty: [commodity, product]
  pallets: [pallet count, plts]
  temp_min: [lowest temp, tmin]
  temp_max: [highest temp, tmax]
  freight_usd: [shipping cost, frt]
  cargovalue: [declared value, val_usd]
  days_late: [delay (days), dly]
questions: |
  how many shipments in total => show(coldchain, count(coldchain))
  how many containers went to Rotterdam => show(coldchain[port_name == "Rotterdam Maasvlakte"], count(coldchain))
  which shipping line do we use most => show(top(line, count(coldchain)))
  warmest any cherry load got => show(coldchain[cmdty == "cherry"], max(temp_max))
  highs and lows for BL1050 => show(coldchain[bl_no == "BL1050"], temp_max, temp_min)
  humidity inside the grape containers => lacks("humidity")
  how long is the crossing to Shanghai on average => show(coldchain[port_name == "Shanghai Yangshan"], mean(days(sailed, arrived)))
  what did we spend on shipping in 2024 => show(coldchain[sailed == 2024], sum(freight_usd))
  most valuable consignment => show(top(coldchain, cargovalue))
  pallets of blueberries shipped => show(coldchain[cmdty == "blueberry"], sum(pallets))
  late Polaris avocado loads with a claim => show(coldchain[days_late > 0, carrier == "Polaris Reefer Express", cmdty == "avocado_hass", claim_filed])
  how many boxes arrived on time => show(coldchain[days_late == 0], count(coldchain))
  which vessel carried BL1012 => lacks("vessel")
  who carried BL1012 => show(coldchain[bl_no == "BL1012"], carrier)
  loads by product and region => show(coldchain, count(coldchain), by(cmdty), by(market))
  net tonnes of salmon exported => show(coldchain[cmdty == "salmon_frz"], convert(sum(net_kg), "tonnes"))
  which carrier has the worst average delay => show(top(line, mean(days_late)))
  claim rate per commodity => show(coldchain, share(count(coldchain), claim_filed), by(cmdty))
  how much were the claims for => lacks("how much were the claims")
  which ports are in Asia => show(port[market == "Asia"])
  cheapest freight we've had to Hamburg => show(coldchain[port_name == "Hamburg"], min(freight_usd))
  value of goods sent to Europe each year => show(coldchain[market == "Europe"], sum(cargovalue), by(year(sailed)))
  what got in last month => show(coldchain[arrived == "last month"])
  how many mango shipments => lacks("mango")
  loads where the high went over 8 => show(coldchain[temp_max > 8])
  the biggest temperature swing, which shipment => show(top(coldchain, temp_max - temp_min))
  average low for grapes => show(coldchain[cmdty == "grapes_tbl"], mean(temp_min))
  heaviest gross weight on record => show(coldchain, max(gross_kg))
  top 3 destinations by cargo value => show(top(port, sum(cargovalue), 3))
  who was the buyer for the Yokohama cherries => lacks("buyer")
  have we ever sent salmon to Jebel Ali => whether(coldchain[cmdty == "salmon_frz", port_name == "Jebel Ali"])
  how many times did we ship with Kestrel in 2023 => show(coldchain[carrier == "Kestrel Ocean", sailed == 2023], count(coldchain))
  code for Savannah => show(port[port_name == "Savannah"], locode)
  what do we export => show(cmdty)
  delayed more than 10 days, worst first => show(coldchain[days_late > 10], desc(days_late))
  average packaging weight, gross less net => show(coldchain, mean(gross_kg - net_kg))
  profit per shipment to Asia => lacks("profit")
  main product for each port by number of loads => show(top(cmdty, count(coldchain)), by(port))
  when did the last Bluemar box leave => show(coldchain[carrier == "Bluemar Container Line"], max(sailed))
  each carrier's percentage of freight spend => show(coldchain, part(sum(freight_usd)), by(line))
  Middle East, at least 20 pallets, no claim => show(coldchain[market == "Middle_East", pallets >= 20, not claim_filed])
  number of reefers worth over 100k => show(coldchain[cargovalue > 100000], count(coldchain))
  is Andelle dearer than Kestrel on average => whether(coldchain, mean(freight_usd, carrier == "Andelle Shipping SA") > mean(freight_usd, carrier == "Kestrel Ocean"))
  customs duty paid in North America => lacks("customs duty")
  departures per quarter => show(coldchain, count(coldchain), by(year_quarter(sailed)))
  how many carriers do we deal with => show(line, count(line))
  longest delay ever => show(coldchain, max(days_late))
  quickest voyage => show(bottom(coldchain, days(sailed, arrived)))
  freight cost change from 2022 to 2024 in percent => show(coldchain, growth(sum(freight_usd), sailed == 2022, sailed == 2024))
  ports that got fewer than 35 deliveries => show(port[count(coldchain) < 35])
  cherries sent by air to Shanghai => lacks("by air")
  where did BL1133 go and when did it land => show(coldchain[bl_no == "BL1133"], port_name, arrived)
  which fruit or fish ships least often => show(bottom(cmdty, count(coldchain)))
  what percent of cargoes run late => show(coldchain, share(count(coldchain), days_late > 0))
  5 priciest freight bills with the carrier => show(top(coldchain, freight_usd, 5), carrier)
  coldest temperature logged => show(coldchain, min(temp_min))
  loads outside Europe that left in January 2025 => show(coldchain[market != "Europe", sailed == "January 2025"])
  avg pallets a container => show(coldchain, mean(pallets))
  how many claims have we put in => show(coldchain[claim_filed], count(coldchain))
  shipments that cost more than usual for their commodity in freight => show(coldchain[freight_usd > peers(mean(freight_usd), cmdty)])
