tables:
  producers:
    producer_id: id
    name: {each: [Calora, Nordvarm, Isbjorn, Thermik, Aerion]}
    city: [Malmo, Graz, Brno]
    number_of_factories: 1..9
  families:
    family_id: id
    name: {each: [EcoStream, Polar, QuietLine, Terra, EcoMax, Urban, Zephyr]}
    producer_id: -> producers
    heat_source: [air, ground, water]
  products:
    product_id: id HP-
    name: {each: [Aspen, Birch, Cedar, Elm, Fir, Hazel, Larch, Maple, Oak, Pine, Rowan, Spruce]}
    family_id: -> families
    parent_product_id: -> products ?
    output_kw: 4..24
    price: 2500..15000
    release_year: 2014..2025
  lab_tests:
    rows: 28
    test_id: id
    product_id: -> products
    test_date: 2021-01-01..2025-05-30
    efficiency: 2.2..5.4
    noise_db: 35..68
    passed: [yes, no]
headings:
  heat_source: [energy source, src]
  output_kw: [capacity (kW), kw]
  price: [list price, prc]
  efficiency: [performance coefficient, cop]
  noise_db: [sound level (dB), snd]
questions: |
  How many products does Calora offer? => show(product[producer.name == "Calora"], count(product))
  Count the heat pumps from producer Calora. => show(product[producer.name == "Calora"], count(product))
  Give the product name, family name and producer name of everything released in 2022. => show(product[release_year == 2022], product.name, family.name, producer.name)
  For products with release year 2022, list their names and those of their family and producer. => show(product[release_year == 2022], product.name, family.name, producer.name)
  What is the parent product of the Maple? => show(parent_product.of("Maple"))
  Which product was Maple derived from? => show(parent_product.of("Maple"))
  Which products are based on the Birch? => show(product[parent_product("Birch")])
  List products whose parent product is Birch. => show(product[parent_product("Birch")])
  Which products have no derivative? => show(product[not ~parent_product])
  Find products that are not the parent product of any other. => show(product[not ~parent_product])
  Which product has the most derivatives? => show(top(product, count(~parent_product)))
  What did the parent product of Rowan cost? => show(parent_product.of("Rowan"), price)
  Which products descend directly from one released before 2018? => show(product[parent_product(product[release_year < 2018])])
  Which producer has the most factories? => show(top(producer, number_of_factories))
  Find the firm running the largest number of factories. => show(top(producer, number_of_factories))
  Which producer has the most families? Give its name and city. => show(top(producer, count(family)), producer.name, city)
  Return name and city of the producer with the greatest number of product families. => show(top(producer, count(family)), producer.name, city)
  What is the average efficiency for each family? => show(lab_test, mean(efficiency), by(family))
  Per product family, show the mean tested efficiency. => show(lab_test, mean(efficiency), by(family))
  Which products have never been tested? => show(product[not lab_test])
  List the products without any lab test. => show(product[not lab_test])
  Which producers have a product that failed a test? => show(producer[lab_test[not passed]])
  Show producers whose products have a lab test that was not passed. => show(producer[lab_test[not passed]])
  Give the name and price of products tested more than twice. => show(product[count(lab_test) > 2], product.name, price)
  Which products have over 2 lab tests? Show name and price. => show(product[count(lab_test) > 2], product.name, price)
  Which producers have both air and ground families? => show(producer[heat_source == "air", also(heat_source == "ground")])
  Find producers with an air source family as well as a ground source one. => show(producer[heat_source == "air", also(heat_source == "ground")])
  What is the name of the product with the quietest test? => show(product[bottom(lab_test, noise_db)], product.name)
  Name the product whose lab test recorded the lowest noise. => show(product[bottom(lab_test, noise_db)], product.name)
  List names and outputs of the Polar family's products by increasing price. => show(product[family.name == "Polar"], product.name, output_kw, asc(price))
  For family 'Polar', show product name and output, cheapest first. => show(product[family.name == "Polar"], product.name, output_kw, asc(price))
  What are the lowest and highest price for each heat source? => show(product, min(price), max(price), by(heat_source))
  By heat source, give minimum and maximum product price. => show(product, min(price), max(price), by(heat_source))
  Which products are more powerful than the Oak? => show(product[output_kw > of(output_kw, "Oak")])
  Find products with a higher output than Oak. => show(product[output_kw > of(output_kw, "Oak")])
  How many tests were run on products from producers in Graz? => show(lab_test[city == "Graz"], count(lab_test))
  Count lab tests for which the producer's city is Graz. => show(lab_test[city == "Graz"], count(lab_test))
  Which families have a name starting with Eco? => show(family[starts_with(family.name, "Eco")])
  List the distinct heat sources of Thermik. => show(family[producer.name == "Thermik"], heat_source, distinct)
  What different heat sources do Thermik families use? => show(family[producer.name == "Thermik"], heat_source, distinct)
  Show the date, efficiency and noise of the tests of Spruce. => show(lab_test[product.name == "Spruce"], test_date, efficiency, noise_db)
  Which heat source is used by the fewest families? => show(bottom(heat_source, count(family)))
  Find the ids of products priced between 5000 and 8000. => show(product[between(price, 5000, 8000)], product.product_id)
  What are the product ids for prices from 5000 to 8000? => show(product[between(price, 5000, 8000)], product.product_id)
  Which families have no product over 15 kW? => show(family[not product[output_kw > 15]])
  How many different products were tested in 2024? => show(lab_test[test_date == 2024], count(lab_test.product_id))
  Show the newest product of each producer. => show(top(product, release_year), by(producer))
  For every producer, which product has the latest release year? => show(top(product, release_year), by(producer))
  Which products cost less than average? => show(product[price < mean(price)])
  List heat pumps with a price under the mean price. => show(product[price < mean(price)])
  What is the total number of factories of producers in Malmo or Brno? => show(producer[city in ["Malmo", "Brno"]], sum(number_of_factories))
  Which 2 producers have the best average efficiency? => show(top(producer, mean(efficiency), 2))
  In which city is the producer of the Hazel? => show(producer[product.name == "Hazel"], city)
  Give the city of the firm that makes Hazel. => show(producer[product.name == "Hazel"], city)
  Which refrigerant does the Cedar use? => lacks("refrigerant")
  How many installers work with Aerion? => lacks("installers")
  How many tests were passed? => show(lab_test[passed], count(lab_test))
  Give the number of successful lab tests. => show(lab_test[passed], count(lab_test))
  Which other products are in the family of the Larch? => show(product[same(family, "Larch")])
  List products sharing a family with Larch. => show(product[same(family, "Larch")])
