tables:
  artisans:
    artisan_id: id
    first_name: {each: [Anton, Birgit, Cosmo, Delia, Ewan, Flora, Gustav, Hilde]}
    last_name: [Sand, Moretti, Krall, Lowe, Ferrin]
    level: [master, journeyman, apprentice]
    day_rate: 80..400
  furnaces:
    furnace_id: id
    name: {each: [Big Bertha, Dragon, Old Red, Phoenix]}
    fuel: [gas, electric]
    max_temp_c: 1000..1400
  designs:
    design_id: id
    name: {each: [Tulip Vase, Ripple Bowl, Frost Goblet, Onion Lamp, Reed Vase, Pebble Weight, Comet Bowl, Swan Jug]}
    colour: [amber, cobalt, clear]
    retail_price: 20..380
    height_cm: 5..55
  batches:
    rows: 32
    batch_id: id
    artisan_id: -> artisans
    furnace_id: -> furnaces
    design_id: -> designs
    date_blown: 2024-01-01..2025-06-12
    qty_made: 10..60
    qty_broken: 0..9
headings:
  qty_made: [pieces produced, n_made]
  qty_broken: [breakages, n_brk]
  retail_price: [selling price, rrp]
  level: [skill grade, lvl]
questions: |
  Give the first name, last name and day rate of all masters. => show(artisan[level == "master"], first_name, last_name, day_rate)
  For artisans at level Master, what are the first name, the last name and the day rate? => show(artisan[level == "master"], first_name, last_name, day_rate)
  How many batches of the Tulip Vase were blown? => show(batch[design.name == "Tulip Vase"], count(batch))
  Count the batches with design 'tulip vase'. => show(batch[design.name == "Tulip Vase"], count(batch))
  How many Tulip Vase pieces were made in total? => show(batch[design.name == "Tulip Vase"], sum(qty_made))
  Which furnace was used for the most batches? Give name and fuel. => show(top(furnace, count(batch)), furnace.name, fuel)
  Return the name and the fuel of the most frequently used furnace. => show(top(furnace, count(batch)), furnace.name, fuel)
  Which furnace gets the hottest? => show(top(furnace, max_temp_c))
  What is the max temperature of Dragon? => show(furnace[furnace.name == "Dragon"], max_temp_c)
  Show the batch id, design name and furnace name for all batches. => show(batch, batch_id, design.name, furnace.name)
  Which artisans have never used Phoenix? => show(artisan[not batch[furnace.name == "Phoenix"]])
  Find the glassblowers with no batch in the furnace named Phoenix. => show(artisan[not batch[furnace.name == "Phoenix"]])
  Who has worked with both gas and electric furnaces? => show(artisan[fuel == "gas", also(fuel == "electric")])
  List artisans who used a gas furnace and an electric one as well. => show(artisan[fuel == "gas", also(fuel == "electric")])
  Which designs were made by a master but never by an apprentice? => show(design[level == "master", not batch[level == "apprentice"]])
  How many designs have no batch? => show(design[not batch], count(design))
  Who broke the most pieces overall? Give first and last name. => show(top(artisan, sum(qty_broken)), first_name, last_name)
  For each design, find the total quantity made and the total quantity broken. => show(batch, sum(qty_made), sum(qty_broken), by(design))
  Per design, how many pieces were produced and how many broke? => show(batch, sum(qty_made), sum(qty_broken), by(design))
  List design names and retail prices, dearest first. => show(design, design.name, retail_price, desc(retail_price))
  What are the names and prices of the designs in descending order of price? => show(design, design.name, retail_price, desc(retail_price))
  Sort the design names by height. => show(design, design.name, asc(height_cm))
  Which designs are taller than 30 cm and not clear? => show(design[height_cm > "30 cm", colour != "clear"])
  Find the designs priced above the average. => show(design[retail_price > mean(retail_price)])
  Which designs sell for more than the mean retail price? => show(design[retail_price > mean(retail_price)])
  Which artisans earn less than the best paid apprentice? => show(artisan[day_rate < max(day_rate, level == "apprentice")])
  What is the mean day rate at each level? => show(artisan, mean(day_rate), by(level))
  Show average daily pay by level. => show(artisan, mean(day_rate), by(level))
  Which levels have more than two artisans? => show(level[count(artisan) > 2])
  Give the id and last name of artisans with at least 5 batches. => show(artisan[count(batch) >= 5], artisan_id, last_name)
  Who blew five or more batches? Return their id and surname. => show(artisan[count(batch) >= 5], artisan_id, last_name)
  How many different designs has Flora made? => show(batch[first_name == "Flora"], count(design_id))
  What distinct colours have come out of Old Red? => show(design[furnace.name == "Old Red"], colour, distinct)
  Which colour is the most common among designs? => show(top(colour, count(design)))
  Tell me the colour that most designs have. => show(top(colour, count(design)))
  List the designs with Bowl in their name. => show(design[contains(design.name, "Bowl")])
  On what date and by which artisan (first name) was the largest batch blown? => show(top(batch, qty_made), date_blown, first_name)
  Who has made the most expensive design? => show(artisan[top(design, retail_price)])
  Count batches with nothing broken. => show(batch[qty_broken == 0], count(batch))
  In how many batches is the quantity broken 0? => show(batch[qty_broken == 0], count(batch))
  What are the dates of the batches of amber or cobalt designs? => show(batch[colour in ["amber", "cobalt"]], date_blown)
  How many batches were blown in March 2025? => show(batch[date_blown == "March 2025"], count(batch))
  Show names of designs costing between 50 and 150. => show(design[between(retail_price, 50, 150)], design.name)
  Give the smallest, largest and mean quantity made in electric furnaces. => show(batch[fuel == "electric"], min(qty_made), max(qty_made), mean(qty_made))
  Which designs have had more than 150 pieces made altogether? => show(design[sum(qty_made) > 150])
  Who has used every furnace? => show(artisan[every(furnace)])
  What are the name and colour of the two shortest designs? => show(bottom(design, height_cm, 2), design.name, colour)
  Show the number of batches per fuel, larger number first. => show(batch, count(batch), by(fuel), desc(count(batch)))
  Which artisan has made the fewest batches? => show(bottom(artisan, count(batch)))
  Find the least active blower by number of batches. => show(bottom(artisan, count(batch)))
  How many batches and how many distinct artisans did Big Bertha have? => show(batch[furnace.name == "Big Bertha"], count(batch), count(artisan_id))
  What is the cheapest design in each colour? => show(bottom(design, retail_price), by(colour))
  Which designs share a colour with the Swan Jug? => show(design[same(colour, "Swan Jug")])
  When did Ewan last blow a batch? => show(batch[first_name == "Ewan"], max(date_blown))
  Which designs were blown in 2024 and again in 2025? => show(design[date_blown == 2024, also(date_blown == 2025)])
  How many furnaces run on gas? => show(furnace[fuel == "gas"], count(furnace))
  List the first names of artisans whose last name starts with M. => show(artisan[starts_with(last_name, "M")], first_name)
  What is the weight of the Onion Lamp? => lacks("weight")
  Which gas furnaces were serviced this year? => lacks("serviced this year")
  Which furnaces were idle in May 2025? => show(furnace[not batch[date_blown == "May 2025"]])
