graph: typed
tables:
  City:
    name: {each: [Lisbon, Havana, Osaka, Glasgow, Lima, Trieste]}
    country: {by: name, keys: [Lisbon, Havana, Osaka, Glasgow, Lima, Trieste], values: [Portugal, Cuba, Japan, Scotland, Peru, Italy]}
  Bar:
    name: {each: [The Brass Heron, Salon Nueve, Low Lantern, Cellar Door, The Tin Parrot, Kuro Room, Pier Six]}
    located in: -> City
    opened: 1920..2018
    seats: 12..140
  Bartender:
    name: {each: [Ines Valdo, Ren Okabe, Morag Tait, Luca Ferrin, Odile Marsh, Teo Quiroga, Sam Brindle, Nadia Roux]}
    works at: -> Bar
    trained by: -> Bartender ?
  Ingredient:
    name: {each: [Dry Gin, Dark Rum, Mezcal, Lime Juice, Honey Syrup, Sweet Vermouth, Egg White, Ginger Beer, Orange Bitters]}
    cost per litre: 2.00..45.00
  Cocktail:
    name: {each: [Harbour Fog, Paper Tiger, Last Tram, Copper Moon, Velvet Rope, Salt Widow, Green Signal, Night Porter, Slow Ferry, Gold Tooth, Blue Monday, Fig Leaf]}
    made with: -> Ingredient 1..4
    created by: -> Bartender
    served at: -> Bar 1..3
    variation of: -> Cocktail ?
    abv: 6..34
    year created: 1985..2024
    glass: [coupe, highball, rocks]
    method: [shaken, stirred, built]
headings:
  located in: [city, loc]
  works at: [employer, bar_ref]
  trained by: [mentor, learnedFrom]
  made with: [contains, hasIngredient]
  created by: [inventor, author]
  served at: [on menu of, soldAt]
  variation of: [riff on, basedOn]
  abv: [strength, alc_pct]
  seats: [capacity, n_seats]
questions: |
  what goes into a Paper Tiger => show(made_with.of("Paper Tiger"))
  who came up with the Last Tram => show(created_by.of("Last Tram"))
  drinks with mezcal in them => show(cocktail[made_with("Mezcal")])
  where can I order a Copper Moon => show(served_at.of("Copper Moon"))
  in which cities can I get a Salt Widow => show(located_in.of(served_at.of("Salt Widow")))
  where does the inventor of Harbour Fog work => show(works_at.of(created_by.of("Harbour Fog")))
  who taught the person who invented Gold Tooth => show(trained_by.of(created_by.of("Gold Tooth")))
  what have Morag Tait's trainees invented => show(cocktail[created_by(bartender[trained_by("Morag Tait")])])
  booziest drink => show(top(cocktail, abv))
  how strong is the strongest thing poured at Pier Six => show(cocktail[served_at("Pier Six")], max(abv))
  how many recipes are there => show(cocktail, count(cocktail))
  what's the garnish on a Fig Leaf => lacks("garnish")
  who's behind the counter at Low Lantern => show(bartender[works_at("Low Lantern")])
  mixologists working in Osaka => show(bartender[works_at(bar[located_in("Osaka")])])
  which ingredient gets used most => show(top(ingredient, count(~made_with)))
  which recipe needs the most ingredients => show(top(cocktail, count(made_with)))
  riffs on the Night Porter => show(cocktail[variation_of("Night Porter")])
  who made the drink that Slow Ferry is based on => show(created_by.of(variation_of.of("Slow Ferry")))
  who owns the Brass Heron => lacks("owns")
  anything with both gin and lime => show(cocktail[made_with("Dry Gin"), made_with("Lime Juice")])
  shaken, no egg white, under 20% => show(cocktail[method == "shaken", not made_with("Egg White"), abv < 20])
  is there rum in a Velvet Rope => whether(cocktail[label == "Velvet Rope", made_with("Dark Rum")])
  oldest watering hole => show(bottom(bar, opened))
  how many people fit in Kuro Room => show(bar[label == "Kuro Room"], seats)
  what ingredients does Ren Okabe use in his creations => show(made_with.of(cocktail[created_by("Ren Okabe")]))
  who has never invented a drink => show(bartender[not ~created_by])
  number of drinks by glass and method => show(cocktail, count(cocktail), by(glass), by(method))
  what does Cellar Door charge for a Green Signal => lacks("charge")
  Luca Ferrin's colleagues at the same bar => show(bartender[same(works_at, "Luca Ferrin")])
  which town is Odile Marsh's bar in => show(located_in.of(works_at.of("Odile Marsh")))
  venue with the longest drinks list => show(top(bar, count(~served_at)))
  what was dreamt up in the 90s => show(cocktail[year_created == "90s"])
  cocktails with tequila => lacks("tequila")
  average strength of stirred drinks => show(cocktail[method == "stirred"], mean(abv))
  how many drinks can be had in Havana bars => show(cocktail[served_at(bar[located_in("Havana")])], count(cocktail))
  priciest ingredient in a Blue Monday => show(top(made_with.of("Blue Monday"), cost_per_litre))
  who trained Sam Brindle's mentor => show(trained_by.of(trained_by.of("Sam Brindle")))
  list everyone who has trained somebody => show(trained_by)
  where was Nadia Roux born => lacks("born")
  which drinks share an ingredient with Last Tram => show(cocktail[same(made_with, "Last Tram")])
  when did the places serving Fig Leaf open => show(served_at.of("Fig Leaf"), opened)
  most prolific creator => show(top(bartender, count(~created_by)))
  what do I serve a Gold Tooth in => show(cocktail[label == "Gold Tooth"], glass)
  originals only, not variations of anything => show(cocktail[not variation_of])
  bars in Lisbon seating more than 50 => show(bar[located_in("Lisbon"), seats > 50])
  calories in a Harbour Fog => lacks("calories")
  who invented the highballs on the Salon Nueve menu => show(created_by.of(cocktail[glass == "highball", served_at("Salon Nueve")]))
  does Teo Quiroga work at the Tin Parrot => whether(bartender[label == "Teo Quiroga", works_at("The Tin Parrot")])
  three mildest drinks with their abv => show(bottom(cocktail, abv, 3), label, abv)
  what country is Pier Six in => show(located_in.of("Pier Six"), country)
  ingredients no recipe calls for => show(ingredient[not ~made_with])
  most ordered drink at Low Lantern => lacks("most ordered")
  Ines Valdo's latest creation => show(top(cocktail[created_by("Ines Valdo")], year_created))
  which bars pour something with honey => show(served_at.of(cocktail[made_with("Honey Syrup")]))
  drinks thought up by Kuro Room staff => show(cocktail[created_by(bartender[works_at("Kuro Room")])])
  stronger than a Paper Tiger => show(cocktail[abv > of(abv, "Paper Tiger")])
  total seating across Glasgow => show(bar[located_in("Glasgow")], sum(seats))
  who supplies the vermouth => lacks("supplies")
  drinks on the menu in more than 2 places => show(cocktail[count(served_at) > 2])
  how many things go in a Slow Ferry => show(cocktail[label == "Slow Ferry"], count(made_with))
