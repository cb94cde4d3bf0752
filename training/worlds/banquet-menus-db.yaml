tables:
  chefs:
    chef.id: id
    chef.name: {each: [Remy Achard, Lola Vidal, Ken Mori, Asha Rao, Piet Smit, Nell Drury]}
    nationality: [French, Spanish, Japanese, Indian]
    years.experience: 1..30
  dishes:
    dish.id: id
    dish.name: {each: [Onion Soup, Crab Tart, Lamb Tagine, Pea Soup, Baked Hake, Lemon Tart, Plum Fool, Squash Risotto, Duck Confit, Trifle]}
    chef.id: -> chefs
    course: [starter, main, dessert]
    price: 5.00..34.00
    vegetarian: [yes, no]
  banquets:
    rows: 14
    banquet.id: id
    occasion: [wedding, retirement, conference, birthday]
    hall: [Orangery, Ballroom, Cellar]
    num.guests: 20..300
    date: 2024-01-01..2025-06-01
  menu_entry:
    rows: 36
    banquet.id: -> banquets
    dish.id: -> dishes
    portions: 10..250
headings:
  price: [cost per head, prc]
  occasion: [event type, occ]
  hall: [function room, rm]
  portions: [servings, qty]
questions: |
  Show the name and price of every dessert. => show(dish[course == "dessert"], dish_name, price)
  What are the desserts called and what do they cost? => show(dish[course == "dessert"], dish_name, price)
  List each dish name with the name of its chef. => show(dish, dish_name, chef_name)
  Give the names of the dishes and the names of those who cook them. => show(dish, dish_name, chef_name)
  How many guests attended weddings in total? => show(banquet[occasion == "wedding"], sum(num_guests))
  Sum the number of guests over banquets with occasion Wedding. => show(banquet[occasion == "wedding"], sum(num_guests))
  How many weddings were there? => show(banquet[occasion == "wedding"], count(banquet))
  Which dish was served at the most banquets? Give its name and course. => show(top(dish, count(banquet)), dish_name, course)
  Find name and course of the dish appearing in the greatest number of banquets. => show(top(dish, count(banquet)), dish_name, course)
  Which dishes have never been on a menu? => show(dish[not menu_entry])
  List the dishes with no menu entry. => show(dish[not menu_entry])
  Find the chefs who make both a starter and a dessert. => show(chef[course == "starter", also(course == "dessert")])
  Who has a dish in the starter course and also in the dessert course? => show(chef[course == "starter", also(course == "dessert")])
  Show the names of chefs with no vegetarian dish. => show(chef[not dish[vegetarian]], chef_name)
  What are the nationalities of chefs whose dishes were served in the Orangery? => show(chef[hall == "Orangery"], nationality)
  Give the dates and halls of banquets that served a dish by Ken Mori. => show(banquet[chef_name == "Ken Mori"], date, hall)
  When and in which hall was food by the chef Ken Mori served? => show(banquet[chef_name == "Ken Mori"], date, hall)
  For each course, what are the lowest and highest price? => show(dish, min(price), max(price), by(course))
  Show the cheapest and dearest price per course. => show(dish, min(price), max(price), by(course))
  Return the ids of banquets with more than 3 dishes. => show(banquet[count(dish) > 3], banquet.banquet_id)
  Return the ids of banquets with more than 200 guests. => show(banquet[num_guests > 200], banquet.banquet_id)
  Which hall hosts the most banquets? => show(top(hall, count(banquet)))
  What is the most frequently used hall? => show(top(hall, count(banquet)))
  Which halls have held both a wedding and a conference? => show(hall[occasion == "wedding", also(occasion == "conference")])
  List the dishes served at the largest banquet. => show(dish[top(banquet, num_guests)])
  What was on the menu at the banquet with the most guests? => show(dish[top(banquet, num_guests)])
  How many portions of Trifle were served? => show(menu_entry[dish_name == "Trifle"], sum(portions))
  Show the 3 dishes with the most portions overall, and their totals. => show(top(dish, sum(portions), 3), label, sum(portions))
  Which dishes contain the word soup in their name? Give name and price. => show(dish[contains(dish_name, "soup")], dish_name, price)
  Find the mains cheaper than the most expensive starter. => show(dish[course == "main", price < max(price, course == "starter")])
  Which main dishes have a price below the maximum price of starters? => show(dish[course == "main", price < max(price, course == "starter")])
  List chef names and nationalities by decreasing years of experience. => show(chef, chef_name, nationality, desc(years_experience))
  How many different dishes appear in menu entries? => show(menu_entry, count(dish))
  Count the distinct dishes that have been put on a menu. => show(menu_entry, count(dish))
  What is the average price of dishes by French or Spanish chefs? => show(dish[nationality in ["French", "Spanish"]], mean(price))
  Who cooks the cheapest dish? Give the chef's name and the dish's name. => show(bottom(dish, price), chef_name, dish_name)
  Which chefs have exactly one dish? => show(chef[count(dish) == 1])
  Find cooks responsible for just 1 dish. => show(chef[count(dish) == 1])
  Show the different occasions at which Crab Tart was served. => show(banquet[dish_name == "Crab Tart"], occasion, distinct)
  Which dishes were served at birthdays but not at retirements? => show(dish[occasion == "birthday", not banquet[occasion == "retirement"]])
  Count the vegetarian dishes in each course. => show(dish[vegetarian], count(dish), by(course))
  How many meat-free dishes are there per course? => show(dish[vegetarian], count(dish), by(course))
  Give the occasion and date of banquets with fewer guests than average. => show(banquet[num_guests < mean(num_guests)], occasion, date)
  How many chefs are not Japanese? => show(chef[nationality != "Japanese"], count(chef))
  Count chefs whose nationality is other than Japanese. => show(chef[nationality != "Japanese"], count(chef))
  What dishes does the most experienced chef make? => show(dish[top(chef, years_experience)])
  List occasions by number of banquets from most to fewest. => show(occasion, desc(count(banquet)))
  How many calories are in the Lamb Tagine? => lacks("calories")
  List the gluten free starters under 10. => lacks("gluten free")
  Show the dishes priced from 10 to 20 in alphabetical order of name. => show(dish[between(price, 10, 20)], asc(dish_name))
  What is the number of banquets and the average number of guests for each hall? => show(banquet, count(banquet), mean(num_guests), by(hall))
  Per hall, count the events and give the mean attendance. => show(banquet, count(banquet), mean(num_guests), by(hall))
  Which chef has the highest average dish price? => show(top(chef, mean(price)))
  Whose food is the dearest on average? => show(top(chef, mean(price)))
  Which hall was the latest banquet in? => show(top(banquet, date), hall)
  Find all information on the chef Asha Rao. => show(chef[chef_name == "Asha Rao"], everything)
  How many banquets were held in 2025? => show(banquet[date == 2025], count(banquet))
  Count the functions dated 2025. => show(banquet[date == 2025], count(banquet))
  Which nationalities have at least two chefs? => show(nationality[count(chef) >= 2])
  Do we have a vegetarian main? => whether(dish[vegetarian, course == "main"])
