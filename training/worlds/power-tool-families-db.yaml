tables:
  Makers:
    MakerId: id
    Name: {each: [Torvik, Brandel, Okuda Works, Ferrant, Halcy, Moxon]}
    Country: [Germany, Japan, Sweden]
    Founded: 1900..2005
    NumEmployees: 80..9000
  Lines:
    LineId: id
    Name: {each: [ProForce, HomeMate, SiteKing, Compact Go, IronCore, Featherline, TradeMax, Volt One]}
    MakerId: -> Makers
    Segment: [professional, hobby, industrial]
  Models:
    ModelId: id
    Name: {each: [Badger, Hornet, Mule, Otter, Rhino, Stoat, Viper, Wasp, Bison, Gecko, Marten, Osprey]}
    LineId: -> Lines
    ToolType: [drill, sander, jigsaw, grinder]
    LaunchYear: 2012..2025
    ListPrice: $40..600
  Specs:
    rows: 28
    SpecId: id
    ModelId: -> Models
    Voltage: 12..54
    WeightKg: 0.8..5.5
    MaxRpm: 1200..12000
    NoiseDb: 65..105
    Brushless: [yes, no]
headings:
  Country: [HomeCountry, Ctry]
  NumEmployees: [Headcount, NEmp]
  Segment: [TargetMarket, Seg]
  ToolType: [Category, Typ]
  ListPrice: [Price, RRP]
  NoiseDb: [SoundLevel, dBA]
questions: |
  Return the number of product lines. => show(line, count(line))
  How many lines exist in the catalogue? => show(line, count(line))
  List each model's name along with the name of its line and the name of its maker. => show(model, model.name, line.name, maker.name)
  I need three columns: model name, line name, maker name. => show(model, model.name, line.name, maker.name)
  Which models are made by Torvik? => show(model[maker.name == "Torvik"])
  Show all the models that torvik manufactures. => show(model[maker.name == "Torvik"])
  Who makes the Hornet? => show(maker[model.name == "Hornet"])
  Find the maker of the model named "Hornet". => show(maker[model.name == "Hornet"])
  What is the average list price of models from Japanese makers? => show(model[country == "Japan"], mean(list_price))
  On average, what does a model cost when its maker is based in Japan? => show(model[country == "Japan"], mean(list_price))
  Give the name and country of the maker with the most models. => show(top(maker, count(model)), maker.name, country)
  Which manufacturer offers the largest number of models? Give its name and country. => show(top(maker, count(model)), maker.name, country)
  Which maker employs the most people? => show(top(maker, num_employees))
  Find makers that do not have any line. => show(maker[not line])
  Which manufacturers are without a product line? => show(maker[not line])
  Show the name and segment of lines with exactly 2 models. => show(line[count(model) == 2], line.name, segment)
  For the lines that consist of just two models, what are their names and segments? => show(line[count(model) == 2], line.name, segment)
  What are the voltage, weight and max rpm in the specs of the Rhino model? => show(spec[model.name == "Rhino"], voltage, weight_kg, max_rpm)
  Which maker is behind the noisiest specification? => show(maker[top(spec, noise_db)])
  Find the maker whose model has the spec with the highest noise level. => show(maker[top(spec, noise_db)])
  Which makers produce both drills and sanders? => show(maker[tool_type == "drill", also(tool_type == "sander")])
  List manufacturers that have a drill model and also a sander model. => show(maker[tool_type == "drill", also(tool_type == "sander")])
  Which lines include a grinder but no jigsaw? => show(line[tool_type == "grinder", not model[tool_type == "jigsaw"]])
  Show lines that have grinders and do not have any jigsaws. => show(line[tool_type == "grinder", not model[tool_type == "jigsaw"]])
  For each tool type, give the lowest and the highest list price. => show(model, min(list_price), max(list_price), by(tool_type))
  What are the minimum and maximum prices per kind of tool? => show(model, min(list_price), max(list_price), by(tool_type))
  List model names from newest to oldest. => show(model, model.name, desc(launch_year))
  Sort the names of the models by launch year, descending. => show(model, model.name, desc(launch_year))
  How many different countries do the makers come from? => show(maker, count(country))
  Count the distinct maker countries. => show(maker, count(country))
  How many brushless specs belong to the ProForce line? => show(spec[brushless, line.name == "ProForce"], count(spec))
  Give the names and prices of the three cheapest models. => show(bottom(model, list_price, 3), model.name, list_price)
  Which models cost more than every drill? => show(model[list_price > max(list_price, tool_type == "drill")])
  Find models with a list price above that of the most expensive drill. => show(model[list_price > max(list_price, tool_type == "drill")])
  Show the ids and names of makers founded before 1950 or having over 5000 employees. => show(maker[founded < 1950 or num_employees > 5000], maker.maker_id, maker.name)
  What is the mean weight across the specs of each maker? => show(spec, mean(weight_kg), by(maker))
  Which segments have more than two lines, and how many does each have? => show(segment[count(line) > 2], count(line))
  List the distinct tool types sold in the hobby segment. => show(model[segment == "hobby"], tool_type, distinct)
  Which models have no specification? => show(model[not spec])
  Return the models for which no spec was entered. => show(model[not spec])
  Count the makers and the different countries they are from. => show(maker, count(maker), count(country))
  In which year was the maker of the SiteKing line founded? => show(maker[line.name == "SiteKing"], founded)
  Which lines have a name that ends with Max? => show(line[ends_with(line.name, "Max")])
  Give the names of makers that are not from Germany. => show(maker[country != "Germany"], maker.name)
  In what year were the most models launched? => show(top(launch_year, count(model)))
  What other models are in the same line as the Otter? => show(model[same(line, "Otter")])
  Show tool types with their number of models, most frequent first. => show(model, count(model), by(tool_type), desc(count(model)))
  Which German makers have a spec lighter than 2 kg? => show(maker[country == "Germany", weight_kg < "2 kg"])
  How many models came out between 2018 and 2022? => show(model[between(launch_year, 2018, 2022)], count(model))
  What is the top speed in rpm reached by any Brandel tool? => show(spec[maker.name == "Brandel"], max(max_rpm))
  What is the warranty period of the Viper? => lacks("warranty period")
  Which Moxon models are waterproof? => lacks("waterproof")
  What is the name of the line that the most expensive model belongs to? => show(line[top(model, list_price)], line.name)
  Name the product line with the priciest model. => show(line[top(model, list_price)], line.name)
  How many lines does each maker have? => show(line, count(line), by(maker))
  Show the number of lines per manufacturer. => show(line, count(line), by(maker))
  Give the model name and voltage for specs above 9000 rpm. => show(spec[max_rpm > 9000], model.name, voltage)
  For specifications whose max rpm is over 9000, list the model's name and the voltage. => show(spec[max_rpm > 9000], model.name, voltage)
  Which makers are older than Halcy? => show(maker[founded < of(founded, "Halcy")])
  Find firms founded earlier than the maker Halcy. => show(maker[founded < of(founded, "Halcy")])
