tables:
  chambers:
    chamber_id: id
    name: {each: [Arctic, Boreal, Crisp, Drift, Everest, Frost]}
    temp_c: -28..6
    num_racks: 10..140
  products:
    product_id: id
    name: {each: [Garden Peas, Cod Fillets, Vanilla Ice Cream, Butter, Sweetcorn, King Prawns, Mango Ice Cream, Cheddar, Spinach, Hake Fillets]}
    category: [vegetables, seafood, dairy]
    case_price: $6.00..95.00
    shelf_life_days: 14..540
    chamber_id: -> chambers
  pickers:
    picker_id: id
    name: {each: [Adam Kos, Bianca Pop, Chidi Eze, Dora Nagy, Emil Rusu, Fatou Sy, Glen Muir, Hiba Aziz]}
    shift: [day, evening, night]
    age: 18..60
  picks:
    rows: 32
    pick_id: id
    picker_id: -> pickers
    product_id: -> products
    pick_date: 2025-01-02..2025-06-17
    cases: 1..60
headings:
  temp_c: [temperature (C), tmp]
  category: [food group, cat]
  case_price: [price per case, cs_prc]
  cases: [quantity, qty]
questions: |
  Give the count of products in the seafood category. => show(product[category == "seafood"], count(product))
  What is the name of each product and the name of the chamber where it is stored? => show(product, product.name, chamber.name)
  List all product names next to their chamber names. => show(product, product.name, chamber.name)
  Which chamber is the coldest? => show(bottom(chamber, temp_c))
  Show the name and temperature of chambers, warmest first. => show(chamber, chamber.name, temp_c, desc(temp_c))
  At what temperature is the Butter kept? => show(chamber[product.name == "Butter"], temp_c)
  How many racks are in chamber Boreal? => show(chamber[chamber.name == "Boreal"], num_racks)
  How many products are in chamber Boreal? => show(product[chamber.name == "Boreal"], count(product))
  Return the id and name of the chamber holding the most products. => show(top(chamber, count(product)), chamber.chamber_id, chamber.name)
  Which chambers do not store any products? => show(chamber[not product])
  Find the empty chambers, those without a product. => show(chamber[not product])
  Which chambers hold both dairy and vegetables? => show(chamber[category == "dairy", also(category == "vegetables")])
  List the products stored in the chamber with the most racks. => show(product[top(chamber, num_racks)])
  What is the mean number of racks in chambers below 0 degrees? => show(chamber[temp_c < 0], mean(num_racks))
  Who works nights? => show(picker[shift == "night"])
  Show the pickers whose shift is 'Night'. => show(picker[shift == "night"])
  For each shift, how many pickers are there and what is the oldest age? => show(picker, count(picker), max(age), by(shift))
  Which shift has the fewest pickers? => show(bottom(shift, count(picker)))
  Which shift picked the most cases? => show(top(shift, sum(cases)))
  Find the name and shift of the picker with the most picks. => show(top(picker, count(pick)), picker.name, shift)
  Who made the highest number of picks, and on what shift? Give name and shift. => show(top(picker, count(pick)), picker.name, shift)
  How many cases has Dora Nagy picked? => show(pick[picker.name == "Dora Nagy"], sum(cases))
  How many picks has Emil Rusu done? => show(pick[picker.name == "Emil Rusu"], count(pick))
  What are the names of products that nobody has picked? => show(product[not pick], product.name)
  Give the names and ages of pickers who never picked seafood. => show(picker[not pick[category == "seafood"]], picker.name, age)
  Who has picked Cheddar as well as Spinach? => show(picker[product.name == "Cheddar", also(product.name == "Spinach")])
  Which products were picked by the day shift but not by the night shift? => show(product[shift == "day", not pick[shift == "night"]])
  List the pickers who picked something from the Arctic chamber. => show(picker[chamber.name == "Arctic"])
  Show the picker name, product name and cases for picks in April 2025. => show(pick[pick_date == "April 2025"], picker.name, product.name, cases)
  Find the products picked at least 4 times and show their names and categories. => show(product[count(pick) >= 4], product.name, category)
  What are the name and category of each item with four or more picks? => show(product[count(pick) >= 4], product.name, category)
  Which categories contain fewer than 3 products? => show(category[count(product) < 3])
  How many different products has Glen Muir picked? => show(pick[picker.name == "Glen Muir"], count(product))
  What distinct categories are stored in the Frost chamber? => show(product[chamber.name == "Frost"], category, distinct)
  Which product keeps the longest? => show(top(product, shelf_life_days))
  Return the case price and shelf life of King Prawns. => show(product[product.name == "King Prawns"], case_price, shelf_life_days)
  Show the lowest and highest case price in each category. => show(product, min(case_price), max(case_price), by(category))
  List the products with a shelf life shorter than the average. => show(product[shelf_life_days < mean(shelf_life_days)])
  Which products cost more per case than all dairy products? => show(product[case_price > max(case_price, category == "dairy")])
  Find the pickers younger than Hiba Aziz. => show(picker[age < of(age, "Hiba Aziz")])
  Which chambers are colder than Drift? => show(chamber[temp_c < of(temp_c, "Drift")])
  Give the ids of products whose names end in Fillets. => show(product[ends_with(product.name, "Fillets")], product.product_id)
  What is the average case price of products containing "Ice Cream" in the name? => show(product[contains(product.name, "Ice Cream")], mean(case_price))
  Count the picks of between 20 and 40 cases. => show(pick[between(cases, 20, 40)], count(pick))
  Names of the pickers not on the evening shift, sorted by age. => show(picker[shift != "evening"], picker.name, asc(age))
  List the product names by case price, cheapest first. => show(product, product.name, asc(case_price))
  What are the date and number of cases of the largest pick? => show(top(pick, cases), pick_date, cases)
  Which product was in the latest pick? => show(product[top(pick, pick_date)])
  Show the top three products by total cases picked. => show(top(product, sum(cases), 3))
  For every picker, give the name, the number of picks and the total cases. => show(picker, picker.name, count(pick), sum(cases))
  Which pickers average more than 30 cases a pick? => show(picker[mean(cases) > 30])
  What is the total of cases picked from each chamber? => show(pick, sum(cases), by(chamber))
  Find the shifts that have both a picker over 45 and a picker under 30. => show(shift[age > 45, also(age < 30)])
  How many pickers are either on days or older than 50? => show(picker[shift == "day" or age > 50], count(picker))
  What is the age of the youngest picker who has picked dairy? => show(picker[category == "dairy"], min(age))
  How many picks were made on each weekday? => show(pick, count(pick), by(weekday(pick_date)))
  Show all columns for the products in the vegetables category. => show(product[category == "vegetables"], everything)
  Which chambers store exactly 1 product? Give name and temperature. => show(chamber[count(product) == 1], chamber.name, temp_c)
  What is the humidity in the Everest chamber? => lacks("humidity")
  List the seafood products and their suppliers. => lacks("suppliers")
