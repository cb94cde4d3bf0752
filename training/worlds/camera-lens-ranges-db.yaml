tables:
  brand:
    brand_id: id
    brand_name: {each: [Lumeris, Kasuga, Optar, Veldt, Zenko]}
    headquarters: [Osaka, Jena, Seoul]
  series:
    series_id: id
    series_name: {each: [Artisan, Cine Prime, Everyday, Nocturne, Safari, Studio Pro, Voyager]}
    brand_id: -> brand
    year_introduced: 1995..2022
  lens:
    lens_id: id
    lens_name: {each: [Alba, Brio, Corvo, Duna, Eclat, Faro, Giro, Helio, Isola, Juno, Kestrel, Lumo]}
    series_id: -> series
    focal_length_mm: 12..600
    weight_g: 120..3200
    price: 150..7000
    stabilised: [Y, N]
  mount:
    mount_id: id
    mount_name: {each: [QX, RL, Micro V, TZ]}
    diameter_mm: 38..62
  fits:
    rows: 22
    lens_id: -> lens
    mount_id: -> mount
    units_in_stock: 0..60
headings:
  headquarters: [head_office, hq]
  year_introduced: [first_year, yr_intro]
  weight_g: [mass (g), wt]
  price: [retail_price, msrp]
  units_in_stock: [quantity_on_hand, qty]
questions: |
  Tell me the number of stabilised lenses. => show(lens[stabilised], count(lens))
  How many lenses come with stabilisation? => show(lens[stabilised], count(lens))
  Show lens names and prices from cheapest to dearest. => show(lens, lens_name, price, asc(price))
  Ordered by ascending price, what are the name and price of every lens? => show(lens, lens_name, price, asc(price))
  What brand is the Faro lens? => show(brand[lens_name == "Faro"])
  Find the brand that sells the lens called Faro. => show(brand[lens_name == "Faro"])
  List brand name, series name and lens name for lenses over 1000 g. => show(lens[weight_g > "1000 g"], brand_name, series_name, lens_name)
  For lenses heavier than 1000 g, give the names of the brand, the series and the lens. => show(lens[weight_g > "1000 g"], brand_name, series_name, lens_name)
  Which lenses fit the QX mount? => show(lens[mount_name == "QX"])
  Return all lenses available for mount "qx". => show(lens[mount_name == "QX"])
  Which lenses fit both RL and TZ? => show(lens[mount_name == "RL", also(mount_name == "TZ")])
  Find the lenses compatible with the RL mount and with the TZ mount too. => show(lens[mount_name == "RL", also(mount_name == "TZ")])
  Which lenses fit QX but not Micro V? => show(lens[mount_name == "QX", not mount[mount_name == "Micro V"]])
  Show lenses offered in QX mount, except those offered in Micro V. => show(lens[mount_name == "QX", not mount[mount_name == "Micro V"]])
  Which lenses do not fit any mount? => show(lens[not fit])
  List lenses with no mount on record. => show(lens[not fit])
  What are the name and diameter of the mount with the most lenses? => show(top(mount, count(lens)), mount_name, diameter_mm)
  Which mount is supported by the greatest number of lenses? Give its name and diameter. => show(top(mount, count(lens)), mount_name, diameter_mm)
  Give the name and focal length of lenses that fit at least 3 mounts. => show(lens[count(mount) >= 3], lens_name, focal_length_mm)
  Which lenses have three or more mounts? Show name and focal length. => show(lens[count(mount) >= 3], lens_name, focal_length_mm)
  How many units of the Juno are in stock? => show(fit[lens_name == "Juno"], sum(units_in_stock))
  What is the total stock of lens Juno? => show(fit[lens_name == "Juno"], sum(units_in_stock))
  How many lenses does Kasuga have? => show(lens[brand_name == "Kasuga"], count(lens))
  Count the lenses of the Kasuga brand. => show(lens[brand_name == "Kasuga"], count(lens))
  For each brand, what are the average price and average weight of its lenses? => show(lens, mean(price), mean(weight_g), by(brand))
  Report mean lens price and mean lens weight by brand. => show(lens, mean(price), mean(weight_g), by(brand))
  Which brand holds the most units in stock? => show(top(brand, sum(units_in_stock)))
  Which mounts can take a lens from a brand headquartered in Jena? => show(mount[headquarters == "Jena"])
  List the lenses of the oldest series. => show(lens[bottom(series, year_introduced)])
  Which lenses belong to the series introduced first? => show(lens[bottom(series, year_introduced)])
  Find the brands with more than one series. => show(brand[count(series) > 1])
  Which brands run over 1 series? => show(brand[count(series) > 1])
  Which series contain no stabilised lens? => show(series[not lens[stabilised]])
  Which lenses are lighter than the Corvo? => show(lens[weight_g < of(weight_g, "Corvo")])
  Give the lenses weighing less than 'Corvo' does. => show(lens[weight_g < of(weight_g, "Corvo")])
  What is the most expensive lens in each series? => show(top(lens, price), by(series))
  For every series, find its top-priced lens. => show(top(lens, price), by(series))
  List the different cities where brands have their headquarters. => show(brand, headquarters, distinct)
  What are the unique headquarters locations? => show(brand, headquarters, distinct)
  Which headquarters city is shared by the most brands? => show(top(headquarters, count(brand)))
  Give the ids of lenses with a focal length between 35 and 135. => show(lens[between(focal_length_mm, 35, 135)], lens.lens_id)
  What lens ids have focal lengths in the range 35 to 135? => show(lens[between(focal_length_mm, 35, 135)], lens.lens_id)
  Show the name and year of introduction of Optar's series. => show(series[brand_name == "Optar"], series_name, year_introduced)
  Which lenses are cheaper than all Nocturne lenses? => show(lens[price < min(price, series_name == "Nocturne")])
  Which series have an average price above 3000? => show(series[mean(price) > 3000])
  Find series whose lenses cost more than 3000 on average. => show(series[mean(price) > 3000])
  How many different mounts does Veldt support? => show(mount[brand_name == "Veldt"], count(mount))
  List the lens name and mount name wherever the stock is 0. => show(fit[units_in_stock == 0], lens_name, mount_name)
  Where is the brand of the heaviest lens based? => show(brand[top(lens, weight_g)], headquarters)
  Give the headquarters of the brand whose lens weighs the most. => show(brand[top(lens, weight_g)], headquarters)
  Write out the series names from Z to A. => show(series, series_name, desc(series_name))
  Which series names include the word Prime? => show(series[contains(series_name, "Prime")], series_name)
  What are the maximum and minimum focal length outside the Safari series? => show(lens[series_name != "Safari"], max(focal_length_mm), min(focal_length_mm))
  Which lenses fit every mount? => show(lens[every(mount)])
  Give the name of the lightest stabilised lens. => show(bottom(lens[stabilised], weight_g), lens_name)
  Among lenses with stabilisation, what is the name of the one that weighs least? => show(bottom(lens[stabilised], weight_g), lens_name)
  What is the maximum aperture of the Helio? => lacks("maximum aperture")
  Show discontinued lenses by Zenko. => lacks("discontinued")
  What do the Alba and the Duna cost? => show(lens[lens_name in ["Alba", "Duna"]], price)
  Give the prices of lenses Alba and Duna. => show(lens[lens_name in ["Alba", "Duna"]], price)
