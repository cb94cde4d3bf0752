tables:
  growers:
    grower_id: id
    grower_name: {each: [Alma Reyes, Bert Coyle, Cora Lindt, Doug Amari, Edda Voss, Frank Ito]}
    region: [Kent, Somerset, Suffolk]
  orchards:
    orchard_id: id
    orchard_name: {each: [Sunny Slope, Crow Wood, Far Bank, Glebe, Hop Garden, Kiln Piece, Lower Lea, Warren]}
    grower_id: -> growers
    fruit: [apple, pear, plum]
    num_trees: 80..3000
    acres: 2..60
  products:
    product_id: id
    product_name: {each: [Coppex, Mildex Plus, Aphidor, Sulfa Plus, Weedaway, Scabnil, Mothban]}
    product_type: [fungicide, insecticide, herbicide]
    unit_price: 6..95
  sprayings:
    rows: 32
    spraying_id: id
    orchard_id: -> orchards
    product_id: -> products
    spray_date: 2023-01-01..2025-06-10
    litres: 10..400
headings:
  region: [county, rgn]
  fruit: [crop, frt]
  num_trees: [tree count, n_trees]
  unit_price: [cost per litre, u_prc]
  litres: [volume applied, qty_l]
questions: |
  How many trees are there in Glebe? => show(orchard[orchard_name == "Glebe"], num_trees)
  Return the tree count of the orchard named Glebe. => show(orchard[orchard_name == "Glebe"], num_trees)
  How many orchards grow pears? => show(orchard[fruit == "pear"], count(orchard))
  Count the orchards whose fruit is "Pear". => show(orchard[fruit == "pear"], count(orchard))
  Show orchard names, fruits and grower names. => show(orchard, orchard_name, fruit, grower_name)
  For each orchard, give its name, what fruit it grows and the name of its grower. => show(orchard, orchard_name, fruit, grower_name)
  Which products were never sprayed? Give their names. => show(product[not spraying], product_name)
  Name the products not used in any spraying. => show(product[not spraying], product_name)
  Find the name and type of the most frequently used product. => show(top(product, count(spraying)), product_name, product_type)
  Which product appears in the most sprayings? Show product name and product type. => show(top(product, count(spraying)), product_name, product_type)
  Which growers have both apple and plum orchards? => show(grower[fruit == "apple", also(fruit == "plum")])
  List growers that grow apples and also plums. => show(grower[fruit == "apple", also(fruit == "plum")])
  What are the total acres and total trees for each fruit? => show(orchard, sum(acres), sum(num_trees), by(fruit))
  Sum the acreage and the number of trees by fruit. => show(orchard, sum(acres), sum(num_trees), by(fruit))
  How many litres of fungicide were applied in 2024? => show(spraying[product_type == "fungicide", spray_date == 2024], sum(litres))
  Give the total litres for sprayings of fungicide products during 2024. => show(spraying[product_type == "fungicide", spray_date == 2024], sum(litres))
  List product names from most to least expensive. => show(product, product_name, desc(unit_price))
  Order the names of products by unit price, descending. => show(product, product_name, desc(unit_price))
  Give the names of growers who have used Coppex. => show(grower[product_name == "Coppex"], grower_name)
  What are the names of the growers with an orchard sprayed with the product Coppex? => show(grower[product_name == "Coppex"], grower_name)
  Show the name and region of growers with more than one orchard. => show(grower[count(orchard) > 1], grower_name, region)
  Which growers own over 1 orchard? Give name and region. => show(grower[count(orchard) > 1], grower_name, region)
  Which orchards have never been treated with herbicide? => show(orchard[not product[product_type == "herbicide"]])
  Find the orchards that had no herbicide product. => show(orchard[not product[product_type == "herbicide"]])
  What is the name of the grower with the largest orchard by acres? => show(top(orchard, acres), grower_name)
  Name the grower of the orchard that has the most acres. => show(top(orchard, acres), grower_name)
  What are the distinct fruits grown in Kent? => show(orchard[region == "Kent"], fruit, distinct)
  List the different fruits of orchards whose grower is in region Kent. => show(orchard[region == "Kent"], fruit, distinct)
  Which products cost less than the average unit price? => show(product[unit_price < mean(unit_price)])
  Show products that are cheaper than average. => show(product[unit_price < mean(unit_price)])
  How many different products were used on Crow Wood? => show(spraying[orchard_name == "Crow Wood"], count(product))
  Count the distinct products in the sprayings of Crow Wood orchard. => show(spraying[orchard_name == "Crow Wood"], count(product))
  Give the date and litres of the latest spraying. => show(top(spraying, spray_date), spray_date, litres)
  For the most recent spraying, what were the date and the amount in litres? => show(top(spraying, spray_date), spray_date, litres)
  Which region has the most growers? => show(top(region, count(grower)))
  Return the most common grower region. => show(top(region, count(grower)))
  Show the price of products with Plus in their name. => show(product[contains(product_name, "Plus")], unit_price)
  What is the unit price of each product whose name contains 'Plus'? => show(product[contains(product_name, "Plus")], unit_price)
  Show how many products there are of each type. => show(product, count(product), by(product_type))
  What is the product count by product type? => show(product, count(product), by(product_type))
  Which orchards have between 500 and 1500 trees? => show(orchard[between(num_trees, 500, 1500)])
  List the ids of sprayings over 200 litres in orchards of Cora Lindt. => show(spraying[litres > 200, grower_name == "Cora Lindt"], spraying_id)
  Find the orchards sprayed at least 4 times, with their fruit and name. => show(orchard[count(spraying) >= 4], fruit, orchard_name)
  Which orchards got Aphidor but not Mothban? => show(orchard[product_name == "Aphidor", not product[product_name == "Mothban"]])
  Which orchard received the most litres overall? => show(top(orchard, sum(litres)))
  Count the growers with no orchard. => show(grower[not orchard], count(grower))
  Which orchards have more trees than Warren? => show(orchard[num_trees > of(num_trees, "Warren")])
  Give the names of the two cheapest insecticides. => show(bottom(product[product_type == "insecticide"], unit_price, 2), product_name)
  What is the average acreage of orchards not growing apples? => show(orchard[fruit != "apple"], mean(acres))
  List growers from Somerset or Suffolk by name, A to Z. => show(grower[region in ["Somerset", "Suffolk"]], grower_name, asc(grower_name))
  On what dates was Far Bank sprayed? => show(spraying[orchard_name == "Far Bank"], spray_date)
  Which fruits cover over 80 acres in total? => show(fruit[sum(acres) > 80])
  Show each grower's id, name and number of orchards. => show(grower, grower.grower_id, grower_name, count(orchard))
  Which orchards were treated with the priciest product? => show(orchard[top(product, unit_price)])
  Return the smallest and largest litres in a spraying. => show(spraying, min(litres), max(litres))
  Who grows the same fruit as Kiln Piece? Give the grower names. => show(orchard[same(fruit, "Kiln Piece")], grower_name)
  Count the sprayings per year. => show(spraying, count(spraying), by(year(spray_date)))
  Has Weedaway been used on a plum orchard? => whether(spraying[product_name == "Weedaway", fruit == "plum"])
  What is the active ingredient of Scabnil? => lacks("active ingredient")
  How many cherry orchards are in Kent? => lacks("cherry")
