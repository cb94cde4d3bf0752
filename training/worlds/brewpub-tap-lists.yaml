tables:
  breweries:
    brewery_id: id
    name: {each: [Iron Kettle, Foxglove Ales, Three Herons, Old Anvil, Saltmarsh Brewing, Copper Hill, Northgate Brewing, Wild Acre]}
    city: [Ghent, Munich, Denver, Leeds]
    year: 1870..2020
    employees: 3..400
  beers:
    beer_id: id
    name: {each: [Night Shift, Golden Hour, Red Barn, Hop Harbor, Winter Coat, Pale Rider, Black Sail, Orchard Gold, Lazy Monk, Foghorn, Red Kite, First Light, Tin Roof, Dry Dock, Big Thaw, Moth]}
    brewery_id: -> breweries
    type: [stout, lager, IPA, porter, wheat]
    abv: 3.0..11.0
    ibu: 8..95
    calories: 90..330
    year: 1995..2024
    colour: [pale, amber, dark]
    avg_rating: 2.0..5.0
    organic: [Y, N]
  pubs:
    pub_id: id
    name: {each: [The Plough, The Lantern, Crown and Goose, The Drover, Corner Tap, The Mariner, Bell Inn, Station Arms, The Thistle]}
    city: [Leeds, York, Sheffield]
    seats: 20..220
    has_garden: [1, 0]
  taps:
    rows: 32
    pub_id: -> pubs
    beer_id: -> beers
    price: 3.50..8.50
    pints_sold: 20..3000
headings:
  employees: [staff count, n_emp]
  abv: [alcohol content, alc_pct]
  ibu: [bitterness, bitt]
  seats: [capacity, cap]
  avg_rating: [review score, stars]
questions: |
  Count the beers. => show(beer, count(beer))
  Return the name, city and founding year of each brewer. => show(brewery, name, city, year)
  Return the names of the stouts, strongest first. => show(beer[type == "stout"], name, desc(abv))
  Return the different styles of beer. => show(type)
  Count the bars that have a garden. => show(pub[has_garden], count(pub))
  Return the maximum, minimum and mean alcohol content across all brews. => show(beer, max(abv), min(abv), mean(abv))
  Return each style together with its number of beers. => show(beer, count(beer), by(type))
  Return the colour that is most common among the beers. => show(top(colour, count(beer)))
  Return the name and city of the producer that makes the most beers. => show(top(brewery, count(beer)), name, city)
  Return the names of breweries that make no beer at all. => show(brewery[not beer], name)
  Return the names of the beers not served in any pub. => show(beer[not tap], name)
  Which beer is on the most taps? Return its name, its style and the number of taps. => show(top(beer, count(tap)), name, type, count(tap))
  Return the names of pubs that serve more than 3 beers. => show(pub[count(beer) > 3], name)
  Return the names of brewers that produce both a lager and a porter. => show(brewery[type == "lager", also(type == "porter")], name)
  Return the names and cities of bars that pour an IPA but no stout. => show(pub[type == "IPA", not beer[type == "stout"]], name, city)
  Return the ids and names of beers that are dark or have a bitterness over 70. => show(beer[colour == "dark" or ibu > 70], beer_id, name)
  Return the name of each beer and the name of its maker. => show(beer, name, brewery.name)
  Return the pub name, beer name and price for every tap, cheapest first. => show(tap, pub.name, beer.name, price, asc(price))
  Return the names and calories of beers with fewer calories than average. => show(beer[calories < mean(calories)], name, calories)
  Return the names of beers stronger than the strongest wheat beer. => show(beer[abv > max(abv, type == "wheat")], name)
  Return the names of all beers containing the word Red. => show(beer[contains(name, "Red")], name)
  Count the pubs whose names begin with "The". => show(pub[starts_with(name, "The")], count(pub))
  Return the name and review score of the three best rated beers. => show(top(beer, avg_rating, 3), name, avg_rating)
  Return the name and staff count of the oldest brewery. => show(bottom(brewery, year), name, employees)
  Return the names of beers launched after 2015. => show(beer[year > 2015], name)
  Return the names of beers from breweries founded before 1950. => show(beer[brewery.year < 1950], name)
  Count the beers brewed in Munich. => show(beer[brewery.city == "Munich"], count(beer))
  Return the distinct names of beers sold by pubs in York. => show(beer[pub.city == "York"], name)
  Return the total seating of the pubs in each city. => show(pub, sum(seats), by(city))
  Return the cities having at least 2 breweries. => show(brewery.city[count(brewery) >= 2])
  Return each pub's name, its average price and its total pints sold. => show(pub, name, mean(price), sum(pints_sold))
  Which beer sold the most pints overall? Return its id and name. => show(top(beer, sum(pints_sold)), beer_id, name)
  Return the lowest price at which Foghorn is sold. => show(tap[beer.name == "Foghorn"], min(price))
  Return the names of the pubs where Night Shift is available. => show(pub[beer.name == "Night Shift"], name)
  Count the different styles made by Iron Kettle. => show(beer[brewery.name == "Iron Kettle"], count(type))
  Return the styles whose mean rating exceeds 3.5. => show(type[mean(avg_rating) > 3.5])
  Return the number of organic beers for each colour. => show(beer[organic], count(beer), by(colour))
  Return the name of the brewery behind the most bitter beer. => show(top(beer, ibu), brewery.name)
  Return the names of beers served at both The Plough and The Lantern. => show(beer[pub.name == "The Plough", also(pub.name == "The Lantern")], name)
  Count the breweries that do not make any organic beer. => show(brewery[not beer[organic]], count(brewery))
  Return the id and name of the bar with the fewest taps. => show(bottom(pub, count(tap)), pub_id, name)
  Return the names of pubs in Leeds or Sheffield seating over 100. => show(pub[city in ["Leeds", "Sheffield"], seats > 100], name)
  Return every brewery's name and its highest ABV. => show(brewery, name, max(abv))
  Return the style, strength and colour of Lazy Monk. => show(beer[name == "Lazy Monk"], type, abv, colour)
  Return the brewery names in decreasing order of workforce. => show(brewery, name, desc(employees))
  Return the names of beers between 4 and 6 percent alcohol. => show(beer[between(abv, 4, 6)], name)
  Return the styles that come in pale but not in dark. => show(type[colour == "pale", not beer[colour == "dark"]])
  Return the name and calories of the least caloric beer of each style. => show(bottom(beer, calories), name, calories, by(type))
  Return the average number of workers at breweries outside Denver. => show(brewery[city != "Denver"], mean(employees))
  Return the ids, names and years of brewers with three or more beers. => show(brewery[count(beer) >= 3], brewery_id, name, year)
  Return all columns for the largest pub by seats. => show(top(pub, seats), everything)
  Return the styles and their counts, from the most numerous to the least. => show(beer, count(beer), by(type), desc(count(beer)))
  Count the distinct cities that have a pub. => show(pub, count(city))
  Return the names of pubs that charge more than 8 for some beer. => show(pub[price > 8], name)
  Return the launch year in which the most beers appeared. => show(top(beer.year, count(beer)))
  Return the names of the beers made by the brewery with the most employees. => show(beer[top(brewery, employees)], name)
  Return the names of pubs where the average price is below 6. => show(pub[mean(price) < 6], name)
  Return the name and landlord of each pub in York. => lacks("landlord")
  Count the gluten-free lagers. => lacks("gluten-free")
  Return the brewery that has won the most medals. => lacks("won the most medals")
