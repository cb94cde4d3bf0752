tables:
  recipes:
    recipe_name: {each: [Lemon Chicken Traybake, Red Lentil Dal, Mushroom Risotto, Beef Rendang, Chicken Katsu, Apple Crumble, Shakshuka, Miso Soup, Black Bean Tacos, Chocolate Torte, Pumpkin Soup, Banana Pancakes, Pad Thai, Spinach Lasagne]}
    cuisine: [Italian, Indian, Japanese, Mexican, Thai]
    course: [breakfast, starter, main, dessert]
    prep_min: 5..60
    cook_min: 0..180
    serves: 1..10
    kcal_per_serving: 120..950
    n_ingredients: 3..22
    difficulty: [easy, medium, hard]
    is_vegetarian: [yes, no]
    freezable: [Y, N]
    stars: 1.0..5.0 ?
    times_made: 0..30
headings:
  cuisine: [cooking style, cuis]
  course: [meal type, crs]
  prep_min: [Preparation Time (min), prep_mins]
  cook_min: [Cooking Time (min), ck_min]
  serves: [portions, yield]
  kcal_per_serving: [Calories, kcal]
  stars: [rating, rtg]
  is_vegetarian: [meat free, veg]
questions: |
  what can I make for dessert => show(recipe[course == "dessert"])
  how many people does the risotto feed => show(recipe[recipe_name == "Mushroom Risotto"], serves)
  calories in pad thai => show(recipe[recipe_name == "Pad Thai"], kcal_per_serving)
  how long does beef rendang cook for => show(recipe[recipe_name == "Beef Rendang"], cook_min)
  can you freeze the dal => whether(recipe[recipe_name == "Red Lentil Dal", freezable])
  is shakshuka veggie => whether(recipe[recipe_name == "Shakshuka", is_vegetarian])
  chicken recipes => show(recipe[contains(recipe_name, "chicken")])
  got any soups? => whether(recipe[contains(recipe_name, "soup")])
  most fattening dish => show(top(recipe, kcal_per_serving))
  what do we make most often => show(top(recipe, times_made))
  quickest thing to prep => show(bottom(recipe, prep_min))
  things I've never cooked => show(recipe[times_made == 0])
  number of indian dishes => show(recipe[cuisine == "Indian"], count(recipe))
  what cuisines are in here => show(cuisine)
  easy vegetarian mains => show(recipe[difficulty == "easy", is_vegetarian, course == "main"])
  I've got 6 coming for dinner. what serves at least that many => show(recipe[serves >= 6])
  under 500 cals and no more than 8 ingredients => show(recipe[kcal_per_serving < 500, n_ingredients <= 8])
  total time for the lasagne, prep plus cooking => show(recipe[recipe_name == "Spinach Lasagne"], prep_min + cook_min)
  what's ready in under 45 minutes start to finish => show(recipe[prep_min + cook_min < 45])
  anything that cooks for more than 2 hours => show(recipe[cook_min > "2 hours"])
  top 5 rated => show(top(recipe, stars, 5))
  lightest main course => show(bottom(recipe[course == "main"], kcal_per_serving))
  which has fewer calories, apple crumble or chocolate torte => show(bottom(recipe[recipe_name in ["Apple Crumble", "Chocolate Torte"]], kcal_per_serving))
  does katsu take longer to prepare than the tacos => whether(recipe[recipe_name == "Chicken Katsu", prep_min > of(prep_min, "Black Bean Tacos")])
  prep time, cook time and servings for banana pancakes => show(recipe[recipe_name == "Banana Pancakes"], prep_min, cook_min, serves)
  italian or mexican, best rated first => show(recipe[cuisine in ["Italian", "Mexican"]], desc(stars))
  count by course => show(recipe, count(recipe), by(course))
  mean kcal per cuisine => show(recipe, mean(kcal_per_serving), by(cuisine))
  what share of my recipes are meat free => show(recipe, share(count(recipe), is_vegetarian))
  unrated ones => show(recipe[missing(stars)])
  where the prep takes longer than the cooking => show(recipe[prep_min > cook_min])
  calories in the whole batch of pumpkin soup => show(recipe[recipe_name == "Pumpkin Soup"], kcal_per_serving * serves)
  best dish from each cuisine => show(top(recipe, stars), by(cuisine))
  how hard is the torte => show(recipe[recipe_name == "Chocolate Torte"], difficulty)
  how many times have we had miso soup => show(recipe[recipe_name == "Miso Soup"], times_made)
  how many times have I cooked japanese in total => show(recipe[cuisine == "Japanese"], sum(times_made))
  which cuisine do i have the most recipes for => show(top(cuisine, count(recipe)))
  longest ingredient list => show(top(recipe, n_ingredients))
  non vegetarian meals that freeze, with their portions => show(recipe[not is_vegetarian, freezable], label, serves)
  rendang cooking time in hours => show(recipe[recipe_name == "Beef Rendang"], convert(cook_min, "hours"))
  dishes lower in calories than the risotto => show(recipe[kcal_per_serving < of(kcal_per_serving, "Mushroom Risotto")])
  are the veggie ones lower calorie on average than the rest => whether(recipe, mean(kcal_per_serving, is_vegetarian) < mean(kcal_per_serving, not is_vegetarian))
  more like pad thai, same cuisine => show(recipe[same(cuisine, "Pad Thai")])
  4 stars and up but made fewer than 3 times => show(recipe[stars >= 4, times_made < 3])
  sort breakfasts by prep time => show(recipe[course == "breakfast"], asc(prep_min))
  nothing hard and nothing with beef in the name please => show(recipe[difficulty != "hard", not contains(recipe_name, "beef")])
  cuisines averaging above 3.5 stars => show(cuisine[mean(stars) > 3.5])
  min and max cooking time for starters => show(recipe[course == "starter"], min(cook_min), max(cook_min))
  of the easy freezable ones which 3 feed the most people => show(top(recipe[difficulty == "easy", freezable], serves, 3))
  full details on the traybake => show(recipe[recipe_name == "Lemon Chicken Traybake"], everything)
  is there a thai starter under 300 kcal => whether(recipe[cuisine == "Thai", course == "starter", kcal_per_serving < 300])
  how many ingredients do I usually need => show(recipe, mean(n_ingredients))
  which dishes are more calorific than average for their course => show(recipe[kcal_per_serving > peers(mean(kcal_per_serving), course)])
  breakdown by cuisine and difficulty => show(recipe, count(recipe), by(cuisine), by(difficulty))
  what oven temperature for apple crumble => lacks("oven temperature")
  how much protein is in the dal => lacks("protein")
  easy gluten free desserts => lacks("gluten free")
  spiciest indian dish => lacks("spiciest")
  when did I last make shakshuka => lacks("when did I last")
  any greek starters => lacks("greek")
