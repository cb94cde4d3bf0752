graph: typed
tables:
  Country:
    name: {each: [Taiwan, Portugal, Vietnam, Poland, Mexico, Japan, Chile]}
    tariff_pct: 0..25
  Material:
    name: {each: [aluminium, copper, rubber, steel, cobalt, carbon fibre]}
    sourced_from: -> Country 1..2
    price_per_kg: 1.00..60.00
  Supplier:
    name: {each: [Voltek, Arden Alloys, Kumo Works, Ferrolux, Nimbus Cells, Rodaflex, Tanager, Baltic Forge, Orbis]}
    based_in: -> Country
    workforce: 25..8000
    turnover: 1000000..90000000
    buys_from: -> Supplier 0..2
    certified: [1, 0]
  Component:
    name: {each: [hub motor, battery pack, frame, fork, tyre, brake disc, display, chain, saddle, rim, controller]}
    supplied_by: -> Supplier 1..2
    made_of: -> Material 1..2
    unit_cost: 4.00..380.00
    weight_g: 80..4200
    lead_time_days: 5..120
  Model:
    name: {each: [Courier, Trailhawk, City Glide, Cargo Max, Foldaway, Tourer]}
    assembled_from: -> Component 3..5
    retail_price: 900..5200
    range_km: 35..160
    units_sold: 200..19000
headings:
  sourced_from: [origin, src]
  based_in: [headquartered in, hq]
  workforce: [employees, n_staff]
  turnover: [revenue, rev]
  supplied_by: [vendor, mfr]
  made_of: [contains, matl]
  unit_cost: [purchase price, cost_ea]
  lead_time_days: [delivery days, lt_days]
  assembled_from: [uses, bom]
  retail_price: [list price, rrp]
questions: |
  who makes the hub motor => show(supplied_by.of("hub motor"))
  what do we get from voltek => show(component[supplied_by("Voltek")])
  what goes into the trailhawk => show(assembled_from.of("Trailhawk"))
  where is kumo works => show(based_in.of("Kumo Works"))
  what is the frame built out of => show(made_of.of("frame"))
  where does cobalt come from => show(sourced_from.of("cobalt"))
  how heavy is the battery pack => show(component[label == "battery pack"], weight_g)
  how long do we wait for a fork => show(component[label == "fork"], lead_time_days)
  how far does the tourer go on a charge => show(model[label == "Tourer"], range_km)
  what do we charge for the cargo max => show(model[label == "Cargo Max"], retail_price)
  which bikes need a display => show(model[assembled_from("display")])
  vendors in taiwan => show(supplier[based_in("Taiwan")])
  who are the customers of ferrolux => show(supplier[buys_from("Ferrolux")])
  who sells to rodaflex => show(buys_from.of("Rodaflex"))
  best selling bike => show(top(model, units_sold))
  how many people does tanager employ => show(supplier[label == "Tanager"], workforce)
  uncertified firms => show(supplier[not certified])
  How many different parts do we buy? => show(component, count(component))
  import duty for vietnam => show(country[label == "Vietnam"], tariff_pct)
  parts under 50 dollars => show(component[unit_cost < 50])
  is there any copper in the controller => whether(component[label == "controller", made_of("copper")])
  lightest 3 parts => show(bottom(component, weight_g, 3))
  how many polish suppliers do we have => show(supplier[based_in("Poland")], count(supplier))
  dearest raw material => show(top(material, price_per_kg))
  who supplies the heaviest part of the courier => show(supplied_by.of(top(assembled_from.of("Courier"), weight_g)))
  which countries are the makers of the foldaway parts in => show(based_in.of(supplied_by.of(assembled_from.of("Foldaway"))))
  what do the parts of the best seller cost in total => show(assembled_from.of(top(model, units_sold)), sum(unit_cost))
  which bikes depend on parts from nimbus cells => show(model[assembled_from(component[supplied_by("Nimbus Cells")])])
  what materials are in the most expensive bike => show(made_of.of(assembled_from.of(top(model, retail_price))))
  who supplies the suppliers of arden alloys => show(buys_from.of(buys_from.of("Arden Alloys")))
  what else comes from the maker of the saddle => show(component[same(supplied_by, "saddle")])
  prices of bikes that share a part with the city glide => show(model[same(assembled_from, "City Glide")], retail_price)
  how many people work for the other firms in the same country as orbis => show(supplier[same(based_in, "Orbis")], sum(workforce))
  who makes the parts that have a material in common with the rim => show(supplied_by.of(component[same(made_of, "rim")]))
  parts not used in any bike => show(component[not ~assembled_from])
  which models contain no steel parts => show(model[not assembled_from(component[made_of("steel")])])
  what is the tariff in the country of the supplier with the highest revenue => show(based_in.of(top(supplier, turnover)), tariff_pct)
  which parts have only one source => show(component[count(supplied_by) == 1])
  which firm provides the most components => show(top(supplier, count(component)))
  how many parts come from japanese companies => show(component[supplied_by(supplier[based_in("Japan")])], count(component))
  slowest part to arrive for the longest range bike => show(top(assembled_from.of(top(model, range_km)), lead_time_days))
  revenue of whoever makes the priciest component => show(supplied_by.of(top(component, unit_cost)), turnover)
  which components use materials from chile => show(component[made_of(material[sourced_from("Chile")])])
  total sales volume of the bikes using the cheapest part => show(model[assembled_from(bottom(component, unit_cost))], sum(units_sold))
  biggest employer in the country with the lowest duty => show(top(supplier[based_in(bottom(country, tariff_pct))], workforce))
  countries where we have no supplier => show(country[not ~based_in])
  tourer parts that take more than 60 days => show(assembled_from.of("Tourer")[lead_time_days > 60])
  suppliers per country => show(supplier, count(supplier), by(country))
  does the courier use anything made by baltic forge => whether(assembled_from.of("Courier")[supplied_by("Baltic Forge")])
  which bikes have both a chain and a brake disc => show(model[assembled_from("chain"), assembled_from("brake disc")])
  certified companies that buy from a firm in portugal => show(supplier[certified, buys_from(supplier[based_in("Portugal")])])
  average weight of the parts made by the smallest employer => show(component[supplied_by(bottom(supplier, workforce))], mean(weight_g))
  models cheaper than the trailhawk => show(model[retail_price < of(retail_price, "Trailhawk")])
  where do the materials in the heaviest part originate => show(sourced_from.of(made_of.of(top(component, weight_g))))
  how many tyres are in stock => lacks("in stock")
  who is the ceo of the biggest supplier => lacks("ceo")
  top speed of the courier => lacks("top speed")
  parts made of titanium => lacks("titanium")
  defect rate of parts from voltek => lacks("defect rate")
  which suppliers in mexico ship by sea => lacks("ship by sea")
