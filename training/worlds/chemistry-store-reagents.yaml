tables:
  hazard_classes:
    hazardCode: id HZ-
    hazardDescription: {each: [Flammable, Corrosive, Toxic, Oxidising, Irritant]}
  suppliers:
    supplierId: id
    supplierName: {each: [Brenner Labs, Chemora, Delta Pure, Eastway, Fintex, Gallium Labs]}
    city: [Basel, Lyon, Ghent]
    rating: 1..10
  reagents:
    reagentId: id
    reagentName: {each: [Acetone, Nitric Acid, Acetic Acid, Toluene, Ethanol, Phenol, Iodine, Hexane, Formic Acid, Urea]}
    hazardCode: -> hazard_classes
    boilingPoint: 50..260
    state: [liquid, solid]
  bottles:
    rows: 32
    bottleId: id
    reagentId: -> reagents
    supplierId: -> suppliers
    purity: 90.0..99.9
    price: 8..240
    expiryDate: 2024-01-01..2028-12-31
    cabinet: [North, South, Basement]
headings:
  rating: [score, rtg]
  boilingPoint: [boilsAt, bp]
  price: [cost, amt]
  cabinet: [storageLocation, cab]
questions: |
  How many bottles of Acetone do we hold? => show(bottle[reagent_name == "Acetone"], count(bottle))
  Count bottles with the reagent name 'acetone'. => show(bottle[reagent_name == "Acetone"], count(bottle))
  Show each reagent's name and hazard description. => show(reagent, reagent_name, hazard_description)
  List the names of reagents together with the description of their hazard class. => show(reagent, reagent_name, hazard_description)
  Which reagents are Flammable? => show(reagent[hazard_description == "Flammable"])
  Find the chemicals whose hazard description is flammable. => show(reagent[hazard_description == "Flammable"])
  Give the name and city of the supplier with the most bottles. => show(top(supplier, count(bottle)), supplier_name, city)
  Which supplier provided the greatest number of bottles? Show its name and city. => show(top(supplier, count(bottle)), supplier_name, city)
  Name the reagents of which there is no bottle. => show(reagent[not bottle], reagent_name)
  What are the names of chemicals without any bottles? => show(reagent[not bottle], reagent_name)
  Who supplies both Ethanol and Toluene? => show(supplier[reagent_name == "Ethanol", also(reagent_name == "Toluene")])
  Find suppliers with a bottle of Ethanol and a bottle of Toluene. => show(supplier[reagent_name == "Ethanol", also(reagent_name == "Toluene")])
  Show the number of bottles and total price in each cabinet. => show(bottle, count(bottle), sum(price), by(cabinet))
  For each cabinet, how many bottles are there and what do they cost together? => show(bottle, count(bottle), sum(price), by(cabinet))
  List reagent names by boiling point from low to high. => show(reagent, reagent_name, asc(boiling_point))
  Give the names of the reagents in ascending order of boiling point. => show(reagent, reagent_name, asc(boiling_point))
  What are the id and reagent name of the purest bottle? => show(top(bottle, purity), bottle_id, reagent_name)
  For the bottle of highest purity, return bottle id and reagent name. => show(top(bottle, purity), bottle_id, reagent_name)
  Which suppliers sell Toxic reagents? Give their names. => show(supplier[hazard_description == "Toxic"], supplier_name)
  Name the suppliers of chemicals in the Toxic hazard class. => show(supplier[hazard_description == "Toxic"], supplier_name)
  List the different cabinets that hold Phenol. => show(bottle[reagent_name == "Phenol"], cabinet, distinct)
  In which distinct cabinets are Phenol bottles kept? => show(bottle[reagent_name == "Phenol"], cabinet, distinct)
  Show the code and description of the hazard class with the most reagents. => show(top(hazard_class, count(reagent)), hazard_class.hazard_code, hazard_description)
  Which hazard class covers the most chemicals? Give code and description. => show(top(hazard_class, count(reagent)), hazard_class.hazard_code, hazard_description)
  Which suppliers are rated higher than average? => show(supplier[rating > mean(rating)])
  Find the suppliers whose rating is above the mean rating. => show(supplier[rating > mean(rating)])
  Give the boiling points of reagents with Acid in their name. => show(reagent[contains(reagent_name, "Acid")], boiling_point)
  For reagents whose name contains "Acid", what is the boiling point? => show(reagent[contains(reagent_name, "Acid")], boiling_point)
  Which bottles expire before 2026? List the ids. => show(bottle[expiry_date < 2026], bottle_id)
  Return bottle ids with an expiry date earlier than 2026. => show(bottle[expiry_date < 2026], bottle_id)
  How many different reagents come from Chemora? => show(bottle[supplier_name == "Chemora"], count(reagent))
  Count the distinct reagents among bottles of supplier Chemora. => show(bottle[supplier_name == "Chemora"], count(reagent))
  Find the name and state of reagents with more than 3 bottles. => show(reagent[count(bottle) > 3], reagent_name, state)
  Which chemicals do we have over three bottles of? Show name and state. => show(reagent[count(bottle) > 3], reagent_name, state)
  What is the average price of bottles from suppliers in Basel? => show(bottle[city == "Basel"], mean(price))
  On average, what does a bottle cost when its supplier's city is Basel? => show(bottle[city == "Basel"], mean(price))
  Which hazard classes are not used by any reagent? => show(hazard_class[not reagent])
  List hazard classes having no reagents. => show(hazard_class[not reagent])
  Which cabinet holds the fewest bottles? => show(bottom(cabinet, count(bottle)))
  Return the least used cabinet. => show(bottom(cabinet, count(bottle)))
  What boils at a higher temperature than Hexane? => show(reagent[boiling_point > of(boiling_point, "Hexane")])
  Show the price and supplier name of the 5 dearest bottles. => show(top(bottle, price, 5), price, supplier_name)
  Which suppliers do not supply Iodine? => show(supplier[not reagent[reagent_name == "Iodine"]])
  Count the solid reagents. => show(reagent[state == "solid"], count(reagent))
  Which cities have at least 2 suppliers? => show(city[count(supplier) >= 2])
  Give the lowest and mean purity for each reagent. => show(bottle, min(purity), mean(purity), by(reagent))
  List suppliers in Lyon or with a rating of at least 8. => show(supplier[city == "Lyon" or rating >= 8])
  What are the expiry dates of Corrosive bottles in the Basement? => show(bottle[hazard_description == "Corrosive", cabinet == "Basement"], expiry_date)
  Which reagents boil between 70 and 120? => show(reagent[between(boiling_point, 70, 120)])
  Which reagents come from the best rated supplier? => show(reagent[top(supplier, rating)])
  Show names and ratings of suppliers not in Ghent, best first. => show(supplier[city != "Ghent"], supplier_name, rating, desc(rating))
  Which reagents are in the North cabinet but not the South one? => show(reagent[cabinet == "North", not bottle[cabinet == "South"]])
  Where is Fintex based? => show(supplier[supplier_name == "Fintex"], city)
  On which supplier did we spend the most in total? => show(top(supplier, sum(price)))
  Show all the information about bottles with purity under 92. => show(bottle[purity < 92], everything)
  How many suppliers are there, and in how many different cities? => show(supplier, count(supplier), count(city))
  Which cabinets have an average price over 100? => show(cabinet[mean(price) > 100])
  What is the molecular formula of Urea? => lacks("molecular formula")
  How many opened bottles are in the Basement? => lacks("opened")
  List the name and email of each supplier. => lacks("email")
