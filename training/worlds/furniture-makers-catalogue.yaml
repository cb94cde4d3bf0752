tables:
  Manufacturers:
    Manufacturer_ID: id
    Name: {each: [Oakline, Nordhaus, Casa Verde, Bentwood Works, Lumo, Ashby Works, Studio Kiln, Tavola, Greyfell]}
    Headquarters: [Milan, Aarhus, Porto, Krakow]
    Founder: [Ana Leme, Jens Holt, Piero Galli, Ola Nowak, Ruth Sayer, Tomas Vik]
    Revenue: 100..9000
    Open_Year: 1920..2018
    Num_of_Factories: 1..14
  Products:
    Product_ID: id
    Name: {each: [Fjord Desk, Luna Lamp, Porto Chair, Nest Sofa, Ridge Desk, Halo Lamp, Dune Bench, Arc Chair, Loft Bed, Stack Shelf, Pebble Stool, Cove Sofa, Mesa Table, Twig Rack, Slate Table, Cloud Bed, Reed Screen, Ivy Stand, Box Trunk, Moon Mirror]}
    Manufacturer_ID: -> Manufacturers
    Room: [office, bedroom, kitchen, lounge]
    Material: [oak, pine, steel, rattan, glass]
    Color: [white, black, green, natural]
    Price: 25..2400
    Weight_kg: 1.0..90.0
    Num_of_Components: 1..60
    Warranty_Years: 1..10
    Flat_Pack: [1, 0]
headings:
  Headquarters: [City, HQ]
  Revenue: [Turnover, Rev]
  Num_of_Factories: [Plants, n_fact]
  Num_of_Components: [Parts, n_comp]
  Price: [List Price, RRP]
  Color: [Finish, Clr]
questions: |
  Select the number of items in the catalogue. => show(product, count(product))
  Select the names and the prices of all the products. => show(product, name, price)
  Select the name of the items with a price less than or equal to 200. => show(product[price <= 200], name)
  Select all the information on pieces priced between 300 and 900. => show(product[between(price, 300, 900)], everything)
  Select the distinct places where the companies are headquartered. => show(headquarters)
  Compute the average price of the products of manufacturer 2. => show(product[manufacturer_id == 2], mean(price))
  Compute the number of products with a price of 1000 or more. => show(product[price >= 1000], count(product))
  Select the name and price of the cheapest piece of furniture. => show(bottom(product, price), name, price)
  Select the product name, price, and maker name of all the products. => show(product, name, price, manufacturer.name)
  Compute the average price of each company's products, showing the company's name first. => show(manufacturer, name, mean(price))
  Select the names of firms whose products have an average price of at least 1200. => show(manufacturer[mean(price) >= 1200], name)
  Select the name of each maker along with the price of its most expensive product. => show(manufacturer, name, max(price))
  Who founded Nordhaus? => show(manufacturer[name == "Nordhaus"], founder)
  Where is the company started by Jens Holt based? => show(manufacturer[founder == "Jens Holt"], headquarters)
  Select the name, base and turnover of all firms, sorted by turnover descending. => show(manufacturer, name, headquarters, revenue, desc(revenue))
  Compute the average, maximum and total revenue of all the companies. => show(manufacturer, mean(revenue), max(revenue), sum(revenue))
  Compute the total revenue of companies for each founder. => show(manufacturer, sum(revenue), by(founder))
  Select the name and revenue of the highest-earning company in each headquarters city. => show(top(manufacturer, revenue), name, revenue, by(headquarters))
  Which firm makes the most products? Select its id, name and number of products. => show(top(manufacturer, count(product)), manufacturer_id, name, count(product))
  Select the names of makers that have no product listed. => show(manufacturer[not product], name)
  Select names and founders of companies offering more than 2 items. => show(manufacturer[count(product) > 2], name, founder)
  Select the names of firms that make both oak and steel furniture. => show(manufacturer[material == "oak", also(material == "steel")], name)
  Select the names of firms that make office furniture but nothing for the bedroom. => show(manufacturer[room == "office", not product[room == "bedroom"]], name)
  How many companies are based in either Milan or Porto? => show(manufacturer[headquarters in ["Milan", "Porto"]], count(manufacturer))
  Select the names of companies whose revenue is above the average revenue. => show(manufacturer[revenue > mean(revenue)], name)
  Select the names of companies with less revenue than the smallest revenue of those in Aarhus. => show(manufacturer[revenue < min(revenue, headquarters == "Aarhus")], name)
  Select the id and name of products whose name includes 'Desk'. => show(product[contains(name, "Desk")], product_id, name)
  Select the names and bases of the firms whose founder's name begins with P. => show(manufacturer[starts_with(founder, "P")], name, headquarters)
  Compute the number of items not made by Lumo. => show(product[manufacturer.name != "Lumo"], count(product))
  Select the names of the products of Casa Verde, dearest first. => show(product[manufacturer.name == "Casa Verde"], name, desc(price))
  Which piece has the most parts? Select its name and id. => show(top(product, num_of_components), name, product_id)
  Select the name of the company that makes the heaviest item. => show(top(product, weight_kg), manufacturer.name)
  Compute the count of products and their mean weight per material. => show(product, count(product), mean(weight_kg), by(material))
  Select the most frequent colour. => show(top(color, count(product)))
  Select the rooms for which there are at least 5 products. => show(room[count(product) >= 5])
  Select the materials that come in both white and black. => show(material[color == "white", also(color == "black")])
  Select the materials not used for any kitchen product. => show(material[not product[room == "kitchen"]])
  Compute the number of different colours that Tavola offers. => show(product[manufacturer.name == "Tavola"], count(color))
  Select the name and opening year of the firm with the most plants. => show(top(manufacturer, num_of_factories), name, open_year)
  Select the names of makers with fewer than 4 factories or opened before 1950. => show(manufacturer[num_of_factories < 4 or open_year < 1950], name)
  Select the names and guarantee lengths of flat-pack items. => show(product[flat_pack], name, warranty_years)
  Compute the total number of factories in each headquarters location. => show(manufacturer, sum(num_of_factories), by(headquarters))
  Select the city that hosts the most companies, together with the number. => show(top(headquarters, count(manufacturer)), label, count(manufacturer))
  Select the names and materials of the 5 lightest products. => show(bottom(product, weight_kg, 5), name, material)
  Select the names of products made by firms from Krakow. => show(product[headquarters == "Krakow"], name)
  Select the names of products that cost more than the Arc Chair. => show(product[price > of(price, "Arc Chair")], name)
  Select the founders who started more than one company. => show(founder[count(manufacturer) > 1])
  Select the names of green rattan pieces. => show(product[color == "green", material == "rattan"], name)
  Compute the lowest and highest price for each room, ordered by room. => show(product, min(price), max(price), by(room), asc(room))
  Compute how many makers sell nothing above 2000. => show(manufacturer[not product[price > 2000]], count(manufacturer))
  Select the names of products priced above the average for their material. => show(product[price > peers(mean(price), material)], name)
  Select the name and founder of the most recently opened firm. => show(top(manufacturer, open_year), name, founder)
  Select the different colours of lounge furniture. => show(color[room == "lounge"])
  Select the material, colour and weight of the Nest Sofa. => show(product[name == "Nest Sofa"], material, color, weight_kg)
  Select the names of firms that use at least 2 different materials. => show(manufacturer[count(material) >= 2], name)
  Select the product names in lexicographic order. => show(product, name, asc(name))
  Select the material with the lowest average price. => show(bottom(material, mean(price)))
  Select the name and designer of every oak product. => lacks("designer")
  Which shop sold the most units? => lacks("shop sold the most units")
  Compute the number of discontinued glass items. => lacks("discontinued")
