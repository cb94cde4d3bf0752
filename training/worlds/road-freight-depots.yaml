tables:
  depots:
    depot_id: id D
    depot_name: {each: [Rotterdam, Milan, Gdansk, Hamburg, Zaragoza, Antwerp, Brno]}
    country: {by: depot_name, keys: [Rotterdam, Milan, Gdansk, Hamburg, Zaragoza, Antwerp, Brno], values: [Netherlands, Italy, Poland, Germany, Spain, Belgium, Czechia]}
    n_docks: 4..40
  carriers:
    carrier_id: id
    carrier_name: {each: [Vosberg, TransAlda, Kestrel Haulage, Morava Cargo, Blue Ox]}
    fleet_size: 8..400
    insured: [Y, N]
  shipments:
    rows: 240
    waybill: id WB
    origin_depot: -> depots
    dest_depot: -> depots
    carrier_id: -> carriers
    loaded: 2023-01-01..2025-06-14
    unloaded: loaded + 1..7 ?
    goods: [furniture, chemicals, produce, machinery, textiles]
    gross_kg: 200..24000
    n_pallets: 1..33
    distance_km: 150..2400
    freight_eur: 180.00..4800.00
    reefer: [true, false]
  claims:
    rows: 40
    claim_id: id CL
    waybill: -> shipments
    cause: [breakage, theft, delay, shortage]
    claimed_eur: 50..9000
    settled: [yes, no]
headings:
  n_docks: [loading bays, bays]
  fleet_size: [trucks, n_veh]
  loaded: [departure date, dep_dt]
  unloaded: [arrival date, arr_dt]
  goods: [cargo type, cmdty]
  gross_kg: [weight (kg), wgt_kg]
  n_pallets: [pallet count, plts]
  freight_eur: [transport cost (EUR), frt_amt]
  reefer: [refrigerated, temp_ctl]
  cause: [reason, rsn]
questions: |
  how many loads did we move in 2024 => show(shipment[loaded == 2024], count(shipment))
  heaviest consignment => show(top(shipment, gross_kg))
  What was on WB1033? => show(shipment[waybill == "WB1033"], goods)
  who hauled WB1101 => show(carrier[waybill == "WB1101"])
  what's still on the road, not unloaded yet => show(shipment[missing(unloaded)])
  how many trucks does Blue Ox have => show(carrier[carrier_name == "Blue Ox"], fleet_size)
  uninsured hauliers => show(carrier[not insured])
  which hub has the most loading bays => show(top(depot, n_docks))
  total transport bill last quarter => show(shipment[loaded == "last quarter"], sum(freight_eur))
  pallets by cargo type => show(shipment, sum(n_pallets), by(goods))
  number of refrigerated loads => show(shipment[reefer], count(shipment))
  do we have a depot in Spain => whether(depot[country == "Spain"])
  open claims => show(claim[not settled])
  how much has been claimed for theft => show(claim[cause == "theft"], sum(claimed_eur))
  average trip length in miles => show(shipment, convert(mean(distance_km), "miles"))
  loads over 20 tonnes => show(shipment[gross_kg > "20 tonnes"])
  usual reason for a claim => show(top(cause, count(claim)))
  where did WB1005 come from => show(origin_depot.of("WB1005"))
  where is WB1210 headed => show(dest_depot.of("WB1210"))
  shipments out of Milan => show(shipment[origin_depot("Milan")])
  how many deliveries went into Hamburg => show(shipment[dest_depot("Hamburg")], count(shipment))
  avg cost Rotterdam to Gdansk => show(shipment[origin_depot("Rotterdam"), dest_depot("Gdansk")], mean(freight_eur))
  outbound weight per depot => show(shipment, sum(gross_kg), by(origin_depot))
  which depot receives the most shipments => show(top(depot, count(~dest_depot)))
  depots that have never sent anything => show(depot[not ~origin_depot])
  Where do we ship chemicals to? => show(dest_depot.of(shipment[goods == "chemicals"]))
  carriers with no claims against them => show(carrier[not claim])
  claim value per haulier => show(claim, sum(claimed_eur), by(carrier))
  who has carried both produce and machinery => show(carrier[goods == "produce", also(goods == "machinery")])
  how many days is stuff in transit with Vosberg on average => show(shipment[carrier_name == "Vosberg"], mean(days(loaded, unloaded)))
  which trucking firm do we pay the most in total => show(top(carrier, sum(freight_eur)))
  shipments that had more than one claim => show(shipment[count(claim) > 1])
  anything going from Antwerp to Brno in 2025? => whether(shipment[origin_depot("Antwerp"), dest_depot("Brno"), loaded == 2025])
  cost per km for WB1150 => show(shipment[waybill == "WB1150"], freight_eur / distance_km)
  number of loads on each lane, origin by destination => show(shipment, count(shipment), by(origin_depot), by(dest_depot))
  breakage claims on furniture => show(claim[cause == "breakage", goods == "furniture"])
  carriers that deliver to Gdansk => show(carrier[dest_depot("Gdansk")])
  produce that travelled without refrigeration => show(shipment[goods == "produce", not reefer])
  which day of the week do most trucks leave => show(top(weekday(loaded), count(shipment)))
  the 3 longest hauls with where they started and ended => show(top(shipment, distance_km, 3), label, origin_depot, dest_depot)
  who has never carried chemicals => show(carrier[not shipment[goods == "chemicals"]])
  loads that start and finish at the same depot => show(shipment[origin_depot_id == dest_depot_id])
  what percent of claims have been settled => show(claim, share(count(claim), settled))
  pallets arriving at Milan by month => show(shipment[dest_depot("Milan")], sum(n_pallets), by(year_month(unloaded)))
  how much freight by weight leaves our German depots => show(shipment[origin_depot(depot[country == "Germany"])], sum(gross_kg))
  most used carrier for each destination => show(top(carrier, count(shipment)), by(dest_depot))
  share of each carrier's loads that ended in a claim => show(shipment, share(count(shipment), claim), by(carrier))
  shipments from Italy to Poland under 1000 euros => show(shipment[origin_depot(depot[country == "Italy"]), dest_depot(depot[country == "Poland"]), freight_eur < 1000])
  Does Hamburg send out more loads than it takes in? => whether(shipment, count(shipment[origin_depot("Hamburg")]) > count(shipment[dest_depot("Hamburg")]))
  hauliers that have picked up in both Milan and Rotterdam => show(carrier[origin_depot("Milan"), also(origin_depot("Rotterdam"))])
  total claimed on loads that left Rotterdam with Kestrel Haulage => show(claim[origin_depot("Rotterdam"), carrier_name == "Kestrel Haulage"], sum(claimed_eur))
  change in freight spend from 2023 to 2024 for each carrier => show(shipment, rise(sum(freight_eur), loaded == 2023, loaded == 2024), by(carrier))
  other loads bound for the same place as WB1002 => show(shipment[same(dest_depot, "WB1002")])
  textile loads in or out of Antwerp => show(shipment[goods == "textiles", dest_depot("Antwerp") or origin_depot("Antwerp")])
  who was driving WB1040 => lacks("driving")
  fuel used per carrier => lacks("fuel used")
  shipments from Milan to Lisbon => lacks("Lisbon")
  how many loads were held at customs => lacks("held at customs")
  CO2 emissions for 2024 => lacks("CO2 emissions")
  reefer loads over 10 pallets sent by rail => lacks("sent by rail")
