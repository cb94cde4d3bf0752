graph: typed
tables:
  Person:
    name: {each: [Rosa Tennant, Idris Cole, Mabel Zhou, Franco Leith, Asha Burrell, Pete Salonen, Noor Whitby, Colm Devlin, Hattie Mbatha, Yusuf Grant, Elke Romano, Dina Park]}
  Cuisine:
    name: {each: [Thai, Lebanese, Mexican, Greek, Ethiopian]}
  Technique:
    name: {each: [braising, grilling, pickling, steaming, baking]}
  Recipe:
    name: {each: [Charred Leek Tart, Green Curry, Lamb Flatbreads, Plum Cobbler, Smoky Bean Stew, Lemon Orzo, Crispy Tofu Salad, Honey Buns, Fish Tacos, Red Lentil Soup, Stuffed Peppers, Ginger Dumplings, Fig Loaf, Sticky Ribs]}
    developed by: -> Person 1..2
    tested by: -> Person 1..3
    photographer: -> Person 1..2
    food stylist: -> Person 1..2
    from cuisine: -> Cuisine
    uses technique: -> Technique 1..2
    year published: 2001..2025
headings:
  developed by: [author, creator]
  tested by: [tester, tried_by]
  photographer: [photographed by, photos]
  food stylist: [styled by, stylist]
  from cuisine: [cooking tradition, origin]
  uses technique: [method, tech]
  year published: [first printed, pub_yr]
questions: |
  the people who tested Sticky Ribs also tested dishes styled by who => show(food_stylist.of(recipe[same(tested_by, "Sticky Ribs")]))
  who came up with the Green Curry => show(developed_by.of("Green Curry"))
  Plum Cobbler was tried out by whom => show(tested_by.of("Plum Cobbler"))
  who shot the Fish Tacos => show(photographer.of("Fish Tacos"))
  Honey Buns, who styled them => show(food_stylist.of("Honey Buns"))
  Rosa Tennant developed dishes => show(recipe[developed_by("Rosa Tennant")])
  Idris Cole was a tester on what => show(recipe[tested_by("Idris Cole")])
  recipes photographed by Mabel Zhou => show(recipe[photographer("Mabel Zhou")])
  Lemon Orzo is which cuisine => show(from_cuisine.of("Lemon Orzo"))
  how are the Sticky Ribs cooked => show(uses_technique.of("Sticky Ribs"))
  Fig Loaf first ran in what year => show(recipe[label == "Fig Loaf"], year_published)
  Lebanese food => show(recipe[from_cuisine("Lebanese")])
  what gets steamed => show(recipe[uses_technique("steaming")])
  the Stuffed Peppers creator => show(developed_by.of("Stuffed Peppers"))
  how many dishes has Dina Park styled => show(recipe[food_stylist("Dina Park")], count(recipe))
  Colm Devlin took the pictures of which recipes => show(recipe[photographer("Colm Devlin")])
  testers for Red Lentil Soup => show(tested_by.of("Red Lentil Soup"))
  who does the most testing => show(top(person, count(~tested_by)))
  grilled Greek dishes => show(recipe[uses_technique("grilling"), from_cuisine("Greek")])
  did Elke Romano photograph the Ginger Dumplings => whether(recipe[label == "Ginger Dumplings", photographer("Elke Romano")])
  who tests Franco Leith created recipes => show(tested_by.of(recipe[developed_by("Franco Leith")]))
  dishes shot by Asha Burrell were styled by who => show(food_stylist.of(recipe[photographer("Asha Burrell")]))
  which cuisines has Pete Salonen tested => show(from_cuisine.of(recipe[tested_by("Pete Salonen")]))
  Noor Whitby devised recipes use what methods => show(uses_technique.of(recipe[developed_by("Noor Whitby")]))
  Hattie Mbatha tested alongside whom => show(person[same(~tested_by, "Hattie Mbatha")])
  who has developed a recipe with Yusuf Grant => show(person[same(~developed_by, "Yusuf Grant")])
  Dina Park's co-stylists => show(person[same(~food_stylist, "Dina Park")])
  other dishes from the creator of Smoky Bean Stew => show(recipe[same(developed_by, "Smoky Bean Stew")])
  the Lamb Flatbreads photographer also photographed what => show(recipe[same(photographer, "Lamb Flatbreads")])
  which recipes have a tester in common with Charred Leek Tart => show(recipe[same(tested_by, "Charred Leek Tart")])
  Crispy Tofu Salad was styled by the same person as what => show(recipe[same(food_stylist, "Crispy Tofu Salad")])
  when were the recipes styled by Elke Romano printed => show(recipe[food_stylist("Elke Romano")], year_published)
  who develops our Thai dishes => show(developed_by.of(recipe[from_cuisine("Thai")]))
  what has the Fig Loaf developer tested => show(recipe[tested_by(developed_by.of("Fig Loaf"))])
  whose creations did Idris Cole try out => show(developed_by.of(recipe[tested_by("Idris Cole")]))
  photographers of the braised dishes => show(photographer.of(recipe[uses_technique("braising")]))
  who shared a photo shoot with Mabel Zhou as second photographer => show(person[same(~photographer, "Mabel Zhou")])
  Colm Devlin tested recipes date from which years => show(recipe[tested_by("Colm Devlin")], year_published)
  dishes of the same cuisine as Fish Tacos => show(recipe[same(from_cuisine, "Fish Tacos")])
  what cuisines are the other recipes by the Green Curry developer => show(from_cuisine.of(recipe[same(developed_by, "Green Curry")]))
  recipes sharing a tester with Plum Cobbler were published when => show(recipe[same(tested_by, "Plum Cobbler")], year_published)
  who created the dishes whose photographer also shot Honey Buns => show(developed_by.of(recipe[same(photographer, "Honey Buns")]))
  the Lemon Orzo stylist also styled dishes photographed by whom => show(photographer.of(recipe[same(food_stylist, "Lemon Orzo")]))
  cooking methods in recipes from the maker of Sticky Ribs => show(uses_technique.of(recipe[same(developed_by, "Sticky Ribs")]))
  Stuffed Peppers, who tried out its creator's other recipes => show(tested_by.of(recipe[same(developed_by, "Stuffed Peppers")]))
  who styled the food that has a photographer in common with Red Lentil Soup => show(food_stylist.of(recipe[same(photographer, "Red Lentil Soup")]))
  Ginger Dumplings testers tested recipes come from which cuisines => show(from_cuisine.of(recipe[same(tested_by, "Ginger Dumplings")]))
  years of the other recipes devised by whoever devised Fish Tacos => show(recipe[same(developed_by, "Fish Tacos")], year_published)
  dishes with the same stylist as Fig Loaf are cooked how => show(uses_technique.of(recipe[same(food_stylist, "Fig Loaf")]))
  developers of recipes that the Smoky Bean Stew testers also tested => show(developed_by.of(recipe[same(tested_by, "Smoky Bean Stew")]))
  who took the photos for dishes sharing a developer with Lamb Flatbreads => show(photographer.of(recipe[same(developed_by, "Lamb Flatbreads")]))
  the rest of the Charred Leek Tart photographer's shots ran in what years => show(recipe[same(photographer, "Charred Leek Tart")], year_published)
  what have Rosa Tennant's fellow testers developed => show(recipe[developed_by(person[same(~tested_by, "Rosa Tennant")])])
  cuisines of the recipes tested by the creator of Crispy Tofu Salad => show(from_cuisine.of(recipe[tested_by(developed_by.of("Crispy Tofu Salad"))]))
  recipes styled by the Green Curry stylist had who as tester => show(tested_by.of(recipe[same(food_stylist, "Green Curry")]))
  what did the testers of Yusuf Grant developed recipes photograph => show(recipe[photographer(tested_by.of(recipe[developed_by("Yusuf Grant")]))])
  techniques of dishes shot by the same person as Plum Cobbler => show(uses_technique.of(recipe[same(photographer, "Plum Cobbler")]))
  calories in the Fig Loaf => lacks("calories")
  ingredients of Rosa Tennant developed dishes => lacks("ingredients")
  who filmed the recipes that share a tester with Lemon Orzo => lacks("filmed")
