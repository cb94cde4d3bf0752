tables:
  ingredients:
    Ingredient No: id
    Name: {each: [Butter, Almonds, Chickpeas, Salmon, Rice, Eggs, Spinach, Lamb, Lemons, Flour]}
    Cost per kg: 0.80..28.00
    Allergen: [Yes, No]
    Storage: [Chilled, Frozen, Dry]
  dishes:
    Dish No: id
    Dish Name: {each: [Harvest Pie, Green Pilaf, Citrus Tart, Mezze Board, Nordic Platter, Spiced Tagine, Garden Quiche, Praline Slice]}
    Course: [Starter, Main, Dessert]
    Price per Head: 3.00..24.00
    Prep Time (min): 10..150
    Vegetarian: [Yes, No]
  recipe lines:
    rows: 34
    Line No: id
    Dish No: -> dishes
    Ingredient No: -> ingredients
    Grams: 5..250
  customers:
    Customer No: id
    Customer Name: {each: [Ashcombe Rotary, Delta Chambers, Mrs Varga, Linden School, Portway Rowing Club, Sable Architects]}
    Corporate: [Yes, No]
    Distance (miles): 1..45
  orders:
    rows: 150
    Order No: id K
    Customer No: -> customers
    Dish No: -> dishes
    Served On: 2023-03-01..2025-07-30
    Occasion: [Wedding, Conference, Birthday, Funeral]
    Portions: 10..220
    Invoiced: 80.00..4200.00
headings:
  Cost per kg: [Kilo Price, CPK]
  Storage: [Kept, Stor]
  Course: [Menu Section, Crs]
  Price per Head: [Portion Price, PPH]
  Prep Time (min): [Cooking Time (min), Prep]
  Vegetarian: [Meat Free, Veg]
  Served On: [Event Date, Dt]
  Occasion: [Function Type, Occ]
  Portions: [Covers, Pax]
  Invoiced: [Order Value, Inv Amt]
questions: |
  what desserts do we do => show(dish[course == "Dessert"])
  how much is the Mezze Board per person => show(dish[dish_name == "Mezze Board"], price_per_head)
  meat-free options => show(dish[vegetarian])
  Which dish takes longest to make? => show(top(dish, prep_time_min))
  what lives in the freezer => show(ingredient[storage == "Frozen"])
  most expensive ingredient => show(top(ingredient, cost_per_kg))
  how many weddings have we catered => show(order[occasion == "Wedding"], count(order))
  how far away is Linden School => show(customer[customer_name == "Linden School"], distance_miles)
  what's booked for next week => show(order[served_on == "next week"])
  2024 turnover => show(order[served_on == 2024], sum(invoiced))
  are almonds an allergen => whether(ingredient[name == "Almonds", allergen])
  business clients => show(customer[corporate])
  how many are we feeding on K1090 => show(order[order_no == "K1090"], portions)
  avg covers by occasion => show(order, mean(portions), by(occasion))
  things we can prep in under 30 mins => show(dish[prep_time_min < "30 mins"])
  price of a kilo of lamb => show(ingredient[name == "Lamb"], cost_per_kg)
  number of dishes per course => show(dish, count(dish), by(course))
  our biggest job by head count => show(top(order, portions))
  customers within 10 miles => show(customer[distance_miles <= "10 miles"])
  What goes into the Harvest Pie? => show(ingredient[dish_name == "Harvest Pie"])
  which recipes use eggs => show(dish[name == "Eggs"])
  how much butter is in the Citrus Tart => show(recipe_line[name == "Butter", dish_name == "Citrus Tart"], sum(grams))
  dishes with no allergens in them => show(dish[not ingredient[allergen]])
  what can I make that has both rice and spinach => show(dish[name == "Rice", also(name == "Spinach")])
  ingredients we don't use in anything => show(ingredient[not recipe_line])
  which recipe has the most ingredients => show(top(dish, count(ingredient)))
  what on the menu has never been ordered => show(dish[not order])
  portions served of each dish => show(order, sum(portions), by(dish))
  what has Mrs Varga ordered from us => show(dish[customer_name == "Mrs Varga"])
  best customer by money => show(top(customer, sum(invoiced)))
  does the Nordic Platter contain salmon => whether(dish[dish_name == "Nordic Platter", name == "Salmon"])
  revenue from vegetarian mains => show(order[vegetarian, course == "Main"], sum(invoiced))
  who has never booked us for a conference => show(customer[not order[occasion == "Conference"]])
  total weight of each recipe => show(recipe_line, sum(grams), by(dish))
  ingredients that appear in 3 or more dishes => show(ingredient[count(dish) >= 3])
  what's most popular at funerals, by number of orders => show(top(dish, count(order[occasion == "Funeral"])))
  starters without flour => show(dish[course == "Starter", not ingredient[name == "Flour"]])
  how much of our income is corporate, in percent => show(order, share(sum(invoiced), corporate))
  which customers have had something with almonds in => show(customer[name == "Almonds"])
  birthday orders for over 100 people, by date => show(order[occasion == "Birthday", portions > 100], asc(served_on))
  furthest customer distance in km => show(customer, convert(max(distance_miles), "km"))
  chilled ingredients for the Garden Quiche => show(ingredient[storage == "Chilled", dish_name == "Garden Quiche"])
  which month of the year is busiest for orders => show(top(month(served_on), count(order)))
  dishes cheaper per head than Green Pilaf => show(dish[price_per_head < of(price_per_head, "Green Pilaf")])
  favourite dish of each customer by portions => show(top(dish, sum(portions)), by(customer))
  clients who've used us for a wedding as well as a funeral => show(customer[occasion == "Wedding", also(occasion == "Funeral")])
  veggie dishes with lemons but no butter => show(dish[vegetarian, name == "Lemons", not ingredient[name == "Butter"]])
  Which dish's sales rose most between 2023 and 2024? => show(top(dish, rise(sum(invoiced), served_on == 2023, served_on == 2024)))
  average number of ingredients in a dish => show(dish, per(mean(count(ingredient)), dish))
  has any customer tried the whole menu => whether(customer[every(dish)])
  orders invoiced at less than portions times price per head => show(order[invoiced < portions * price_per_head])
  For private (non corporate) customers, orders and total billed per year => show(order[not corporate], count(order), sum(invoiced), by(year(served_on)))
  second cheapest dish => show(top(bottom(dish, price_per_head, 2), price_per_head))
  when did we first cook for Sable Architects => show(order[customer_name == "Sable Architects"], min(served_on))
  calories in the Praline Slice => lacks("calories")
  which dishes have mushrooms => lacks("mushrooms")
  are any of the mains halal => lacks("halal")
  how many waiters do we need for K1020 => lacks("waiters")
  organic ingredients under 5 per kg => lacks("organic")
  when do the eggs expire => lacks("expire")
