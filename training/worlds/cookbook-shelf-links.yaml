graph: untyped
tables:
  Chef:
    name: {each: [Marta Oyelaran, Luc Perrin, Asha Rao, Kenji Mori, Dina Haddad, Tom Gallo]}
    trained_by: -> Chef ?
    restaurants: 0..9
  Cookbook:
    name: {each: [Salt and Smoke, Weeknight Pots, The Green Table, Coastal Suppers, Small Plates, Feast Days, Slow Sundays]}
    written_by: -> Chef
    pages: 96..520
    published: 1988..2024
    copies_sold: 2000..800000
  Ingredient:
    name: {each: [garlic, saffron, lentils, ginger, butter, aubergine, lemon, prawns, tahini, rice, eggs]}
    kcal: 20..720
    substitute: -> Ingredient 0..1
    allergen: [yes, no]
  Dish:
    name: {each: [dal, paella, baba ganoush, kedgeree, risotto, shakshuka, laksa, pilaf, moussaka, congee, frittata, bisque]}
    appears_in: -> Cookbook
    calls_for: -> Ingredient 2..4
    goes_with: -> Dish 0..2
    cook_minutes: 10..180
    servings: 1..10
    course: [starter, main, side]
headings:
  trained_by: [mentor, apprenticedTo]
  written_by: [author, by]
  pages: [page count, pp]
  copies_sold: [sales, units]
  kcal: [calories, energy]
  appears_in: [printed in, source]
  calls_for: [uses, needs]
  goes_with: [served with, pairing]
  cook_minutes: [cooking time, mins]
questions: |
  what do i need for laksa => show(calls_for.of("laksa"))
  what can i make with lentils => show(thing[calls_for("lentils")])
  which book has the paella => show(appears_in.of("paella"))
  whos the author of salt and smoke => show(written_by.of("Salt and Smoke"))
  how long does risotto take => show(thing[label == "risotto"], cook_minutes)
  how many does the moussaka feed => show(thing[label == "moussaka"], servings)
  what can i use instead of butter => show(substitute.of("butter"))
  what should i serve alongside dal => show(goes_with.of("dal"))
  how thick is feast days => show(thing_2[label == "Feast Days"], pages)
  books by asha rao => show(thing_2[written_by("Asha Rao")])
  who did kenji mori learn from => show(trained_by.of("Kenji Mori"))
  calories in tahini => show(calls_for[label == "tahini"], kcal)
  recipes in weeknight pots => show(thing[appears_in("Weeknight Pots")])
  quickest recipe => show(bottom(thing, cook_minutes))
  is there garlic in shakshuka => whether(thing[label == "shakshuka", calls_for("garlic")])
  How many starters are there? => show(thing[course == "starter"], count(thing))
  bestselling cookbook => show(top(thing_2, copies_sold))
  which ingredients can trigger allergies => show(calls_for[allergen])
  anything ready in under 30 minutes => show(thing[cook_minutes < 30])
  when did small plates come out => show(thing_2[label == "Small Plates"], published)
  how many places does luc perrin run => show(thing_3[label == "Luc Perrin"], restaurants)
  how many things go into kedgeree => show(calls_for.of("kedgeree"), count(calls_for))
  who did marta oyelaran mentor => show(thing_3[trained_by("Marta Oyelaran")])
  books newest first => show(thing_2, desc(published))
  who wrote the book with the slowest recipe => show(written_by.of(appears_in.of(top(thing, cook_minutes))))
  quickest dish in the longest book => show(bottom(thing[appears_in(top(thing_2, pages))], cook_minutes))
  what ingredients does dina haddad use in her books => show(calls_for.of(thing[appears_in(thing_2[written_by("Dina Haddad")])]))
  what else is in the book that has congee => show(thing[same(appears_in, "congee")])
  how long do the dishes that share an ingredient with pilaf take => show(thing[same(calls_for, "pilaf")], cook_minutes)
  what recipes are in the other books by the author of the green table => show(thing[appears_in(thing_2[same(written_by, "The Green Table")])])
  total sales of books by the chef with the most restaurants => show(thing_2[written_by(top(thing_3, restaurants))], sum(copies_sold))
  dishes without eggs => show(thing[not calls_for("eggs")])
  mains with no allergens in them => show(thing[course == "main", not calls_for(calls_for[allergen])])
  which ingredient turns up in the most recipes => show(top(calls_for, count(~calls_for)))
  what do i have to buy for the dishes that go with paella => show(calls_for.of(goes_with.of("paella")))
  which books have a recipe using saffron => show(appears_in.of(thing[calls_for("saffron")]))
  most fattening ingredient in the quickest dish => show(top(calls_for.of(bottom(thing, cook_minutes)), kcal))
  how many recipes use the most calorific ingredient => show(thing[calls_for(top(calls_for, kcal))], count(thing))
  who trained the author of the top selling book => show(trained_by.of(written_by.of(top(thing_2, copies_sold))))
  what have the proteges of luc perrin written => show(thing_2[written_by(thing_3[trained_by("Luc Perrin")])])
  chefs who havent published a book => show(thing_3[not ~written_by])
  swaps for the ingredients of frittata => show(substitute.of(calls_for.of("frittata")))
  i have rice and ginger what uses both => show(thing[calls_for("rice"), calls_for("ginger")])
  how many pages is the book with the most recipes => show(top(thing_2, count(~appears_in)), pages)
  average cooking time in the oldest book => show(thing[appears_in(bottom(thing_2, published))], mean(cook_minutes))
  who had the same mentor as tom gallo => show(thing_3[same(trained_by, "Tom Gallo")])
  which books have dishes with an ingredient in common with bisque => show(appears_in.of(thing[same(calls_for, "bisque")]))
  ingredients that have no replacement => show(calls_for[not substitute])
  what is faster to cook than laksa => show(thing[cook_minutes < of(cook_minutes, "laksa")])
  recipe with the fewest ingredients => show(bottom(thing, count(calls_for)))
  prawn dishes for at least 4 people from books published since 2010 => show(thing[calls_for("prawns"), servings >= 4, appears_in(thing_2[published >= 2010])])
  how many recipes per course => show(thing, count(thing), by(course))
  whose recipe is the baba ganoush => show(written_by.of(appears_in.of("baba ganoush")))
  how many different ingredients does coastal suppers call for => show(calls_for.of(thing[appears_in("Coastal Suppers")]), count(calls_for))
  what oven temperature for moussaka => lacks("oven temperature")
  recipes with chorizo => lacks("chorizo")
  publisher of the longest book => lacks("publisher")
  how much protein is in lentils => lacks("protein")
  which mains in feast days can be frozen => lacks("frozen")
  where was the author of small plates born => lacks("born")
