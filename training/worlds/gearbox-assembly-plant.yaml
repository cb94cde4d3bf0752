tables:
  suppliers:
    supplier_id: id
    name: {each: [Brenner Metals, Kato Precision, Ferrum Works, Oakley Seals, Vantor, Lindo Castings, Marsh Bearings, Tessin Alloys]}
    city: [Turin, Essen, Osaka, Leeds]
    rating: 1..10
  parts:
    part_id: id
    name: {each: [Input Shaft, Ring Gear, Oil Seal, Thrust Washer, Shift Fork, Drain Plug, Idler Gear, Bell Housing, Lock Nut, Spacer, Dowel Pin, Output Shaft]}
    material: [steel, brass, rubber, aluminium]
    weight_g: 5..4000
    unit_cost: $0.50..180.00
    supplier_id: -> suppliers
  assembly_lines:
    line_id: id L-
    line_name: {each: [Alpha, Bravo, Cobalt, Delta, Echo]}
    num_stations: 3..18
    year_installed: 1995..2023
  gearboxes:
    gearbox_id: id
    model: {each: [Torq 40, Torq 90, Helix Mini, Helix Max, Wormdrive, Planeta, Bevelon, Duramesh, Axiom]}
    list_price: 300..5000
    number_of_speeds: 1..8
    line_id: -> assembly_lines
  made_with:
    rows: 36
    gearbox_id: -> gearboxes
    part_id: -> parts
    quantity: 1..12
headings:
  city: [town, loc]
  rating: [quality score, rtg]
  material: [made of, matl]
  unit_cost: [cost each, u_cost]
  list_price: [selling price, lp]
  quantity: [pieces needed, qty]
questions: |
  How many parts are there? => show(part, count(part))
  Count the gearboxes built on the Cobalt line. => show(gearbox[line_name == "Cobalt"], count(gearbox))
  List the name of each part and the name of its supplier. => show(part, part.name, supplier.name)
  For every component, tell me what it is called and the name of the firm that supplies it. => show(part, part.name, supplier.name)
  Show the model and list price of all gearboxes, from dearest to cheapest. => show(gearbox, model, list_price, desc(list_price))
  Return the supplier names in ascending order of rating. => show(supplier, supplier.name, asc(rating))
  What are the distinct materials of parts lighter than 500 g? => show(part[weight_g < "500 g"], material, distinct)
  How many different cities do our suppliers come from? => show(supplier, count(city))
  Give the minimum, maximum and average unit cost of parts. => show(part, min(unit_cost), max(unit_cost), mean(unit_cost))
  For each material, what are the average weight and the highest unit cost? => show(part, mean(weight_g), max(unit_cost), by(material))
  Which supplier provides the most parts? Give its name and city. => show(top(supplier, count(part)), supplier.name, city)
  Find the name and city of the vendor with the largest number of components. => show(top(supplier, count(part)), supplier.name, city)
  Which suppliers do not supply any part? => show(supplier[not part])
  List the vendors we get no components from. => show(supplier[not part])
  What are the names of parts not used in any gearbox? => show(part[not gearbox], part.name)
  Show the ids and names of suppliers with at least two parts. => show(supplier[count(part) >= 2], supplier.supplier_id, supplier.name)
  Which suppliers deliver 2 or more parts? List id and name. => show(supplier[count(part) >= 2], supplier.supplier_id, supplier.name)
  What is the most common material? => show(top(material, count(part)))
  Return the material that the greatest number of parts are made of. => show(top(material, count(part)))
  Find the models of gearboxes that contain both the Ring Gear and the Oil Seal. => show(gearbox[part.name == "Ring Gear", also(part.name == "Oil Seal")], model)
  Which models use part 'ring gear' and also part 'oil seal'? => show(gearbox[part.name == "Ring Gear", also(part.name == "Oil Seal")], model)
  Which suppliers provide steel parts but no brass parts? => show(supplier[material == "steel", not part[material == "brass"]])
  Give the names of suppliers located in either Turin or Osaka. => show(supplier[city in ["Turin", "Osaka"]], supplier.name)
  List the name and unit cost of the parts that cost more than average. => show(part[unit_cost > mean(unit_cost)], part.name, unit_cost)
  Which parts are heavier than every rubber part? => show(part[weight_g > max(weight_g, material == "rubber")])
  Show the models that sell for more than the Wormdrive. => show(gearbox[list_price > of(list_price, "Wormdrive")], model)
  What is the name of the supplier of the heaviest part? => show(supplier[top(part, weight_g)], supplier.name)
  Which line builds the most expensive gearbox? Show its name and year installed. => show(assembly_line[top(gearbox, list_price)], line_name, year_installed)
  Find the id and weight of parts whose name contains "Shaft". => show(part[contains(part.name, "Shaft")], part.part_id, weight_g)
  Which gearbox models begin with Helix? => show(gearbox[starts_with(model, "Helix")], model)
  List the lines having between 5 and 12 stations. => show(assembly_line[between(num_stations, 5, 12)])
  How many stations does line Bravo have? => show(assembly_line[line_name == "Bravo"], num_stations)
  What is the total number of stations over all assembly lines? => show(assembly_line, sum(num_stations))
  Which assembly line has the most stations? => show(top(assembly_line, num_stations))
  Which assembly line makes the most gearboxes? => show(top(assembly_line, count(gearbox)))
  Show each line name and how many gearboxes it assembles. => show(assembly_line, line_name, count(gearbox))
  What are the different models that include a part from a supplier in Essen? => show(gearbox[city == "Essen"], model, distinct)
  Count the gearboxes that use something supplied by kato precision. => show(gearbox[supplier.name == "Kato Precision"], count(gearbox))
  What quantity of the Lock Nut goes into the Planeta? => show(made_with[part.name == "Lock Nut", model == "Planeta"], quantity)
  For the Axiom model, list the part names and their quantities. => show(made_with[model == "Axiom"], part.name, quantity)
  Give me the names and materials of the three cheapest parts. => show(bottom(part, unit_cost, 3), part.name, material)
  What are the 3 parts with lowest unit cost? I need name and material. => show(bottom(part, unit_cost, 3), part.name, material)
  Which cities have more than one supplier? => show(city[count(supplier) > 1])
  Show the number of suppliers in each city, largest count first. => show(supplier, count(supplier), by(city), desc(count(supplier)))
  How many parts are not made of aluminium? => show(part[material != "aluminium"], count(part))
  List all part names in reverse alphabetical order. => show(part, part.name, desc(part.name))
  Show line names and station counts from the oldest line to the newest. => show(assembly_line, line_name, num_stations, asc(year_installed))
  Find the model and number of speeds of the gearbox with the fewest parts. => show(bottom(gearbox, count(part)), model, number_of_speeds)
  Which part goes into the most gearboxes? Return its id and name. => show(top(part, count(gearbox)), part.part_id, part.name)
  What is the mean price of gearboxes with more than 4 speeds? => show(gearbox[number_of_speeds > 4], mean(list_price))
  Of the suppliers rated above 6, how many are in Leeds? => show(supplier[rating > 6, city == "Leeds"], count(supplier))
  Which gearboxes have 6 speeds or a list price under 900? => show(gearbox[number_of_speeds == 6 or list_price < 900])
  Show all information about the supplier named Vantor. => show(supplier[supplier.name == "Vantor"], everything)
  Which materials have an average unit cost above 70? => show(material[mean(unit_cost) > 70])
  Find cities that have both a supplier rated over 7 and a supplier rated under 4. => show(city[rating > 7, also(rating < 4)])
  Give the model, price and line name for gearboxes on lines installed after 2010. => show(gearbox[year_installed > 2010], model, list_price, line_name)
  How many assembly lines build no gearbox at all? => show(assembly_line[not gearbox], count(assembly_line))
  Who supplies the Drain Plug? => show(supplier[part.name == "Drain Plug"])
  List the name and phone number of each supplier in Turin. => lacks("phone number")
  Which gearbox has the longest warranty? => lacks("warranty")
