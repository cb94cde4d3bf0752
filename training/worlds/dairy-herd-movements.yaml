tables:
  Farm:
    FarmCode: id F-
    FarmName: {each: [High Ridge, Mill End, Long Acre, Brookfoot, Cold Harbour, Yew Tree, Westering]}
    County: [Devon, Cheshire, Cumbria]
    Hectares: 30..420
    NumWorkers: 1..15
  Breed:
    BreedCode: id B-
    BreedName: {each: [Holstein, Jersey, Ayrshire, Guernsey, Shorthorn]}
    Lifespan: 10..22
  Cow:
    CowID: id
    CowName: {each: [Bella, Daisy, Maple, Nutmeg, Poppy, Willow, Hazel, Marigold, Dot, Bramble, Ivy, Tansy, Sorrel, Wren]}
    BreedCode: -> Breed
    Age: 2..12
    Weight: 380..760
    MilkYield: 12..45
  Movement:
    rows: 28
    MovementID: id
    CowID: -> Cow
    FromFarm: -> Farm
    ToFarm: -> Farm
    MoveDate: 2021-01-01..2025-06-01
    Price: 700..2800
    Haulier: [Dunn Transport, Moovers, Pike Bros]
headings:
  Hectares: [Area, Ha]
  NumWorkers: [Employees, NWork]
  MilkYield: [DailyMilk, Yld]
  Price: [SalePrice, Amt]
  Haulier: [Carrier, Haul]
questions: |
  Count the cows heavier than 600. => show(cow[weight > 600], count(cow))
  How many cows have a weight above 600? => show(cow[weight > 600], count(cow))
  Show each cow's name and its breed name. => show(cow, cow_name, breed_name)
  What are the cow names together with the names of their breeds? => show(cow, cow_name, breed_name)
  Which farm has the most outgoing movements? Give its name and county. => show(top(farm, count(~from_farm)), farm_name, county)
  Return the name and county of the farm that cows were moved from most often. => show(top(farm, count(~from_farm)), farm_name, county)
  Which farm is the most frequent destination? => show(top(farm, count(~to_farm)))
  Find the farm with the highest number of movements to it. => show(top(farm, count(~to_farm)))
  How many movements went to Mill End? => show(movement[to_farm("Mill End")], count(movement))
  Give the number of moves arriving at the farm Mill End. => show(movement[to_farm("Mill End")], count(movement))
  What is the average price of movements from Long Acre? => show(movement[from_farm("Long Acre")], mean(price))
  For moves leaving Long Acre, find the mean price. => show(movement[from_farm("Long Acre")], mean(price))
  How many movements started from farms in Devon? => show(movement[from_farm(farm[county == "Devon"])], count(movement))
  Count moves out of a farm whose county is Devon. => show(movement[from_farm(farm[county == "Devon"])], count(movement))
  List names of cows that have never been moved. => show(cow[not movement], cow_name)
  What are the names of the cows without any movement? => show(cow[not movement], cow_name)
  Which cow gives the most milk, and how old is she? => show(top(cow, milk_yield), cow_name, age)
  Return the name and age of the cow with the top milk yield. => show(top(cow, milk_yield), cow_name, age)
  Find the breed names with at least 3 cows. => show(breed[count(cow) >= 3], breed_name)
  Name the breeds of which we have three or more cows. => show(breed[count(cow) >= 3], breed_name)
  For each county show the total hectares and total number of workers. => show(farm, sum(hectares), sum(num_workers), by(county))
  What are the sums of hectares and of workers by county? => show(farm, sum(hectares), sum(num_workers), by(county))
  Which haulier is used least? => show(bottom(haulier, count(movement)))
  Give the haulier with the fewest movements. => show(bottom(haulier, count(movement)))
  List farm names from biggest to smallest area. => show(farm, farm_name, desc(hectares))
  Show the names of farms sorted by hectares descending. => show(farm, farm_name, desc(hectares))
  What are the different hauliers that carried Jersey cows? => show(movement[breed_name == "Jersey"], haulier, distinct)
  Find the distinct hauliers for movements of cows of the jersey breed. => show(movement[breed_name == "Jersey"], haulier, distinct)
  Which cows were carried by both Moovers and Pike Bros? => show(cow[haulier == "Moovers", also(haulier == "Pike Bros")])
  Show cows having a movement with haulier Moovers and another with Pike Bros. => show(cow[haulier == "Moovers", also(haulier == "Pike Bros")])
  Give the name and weight of cows lighter than average. => show(cow[weight < mean(weight)], cow_name, weight)
  For cows whose weight is under the mean weight, list name and weight. => show(cow[weight < mean(weight)], cow_name, weight)
  Which farms never sent a cow away? => show(farm[not ~from_farm])
  List farms that are not the from farm of any movement. => show(farm[not ~from_farm])
  How many people work at Yew Tree? => show(farm[farm_name == "Yew Tree"], num_workers)
  Return the number of workers of farm "Yew Tree". => show(farm[farm_name == "Yew Tree"], num_workers)
  What are the mean and highest milk yield of Holstein cows? => show(cow[breed_name == "Holstein"], mean(milk_yield), max(milk_yield))
  For the Holsteins, give average and maximum milk yield. => show(cow[breed_name == "Holstein"], mean(milk_yield), max(milk_yield))
  Show the date, from farm and to farm of each movement. => show(movement, move_date, from_farm, to_farm)
  For all movements list the move date, the origin farm and the destination farm. => show(movement, move_date, from_farm, to_farm)
  To which farms was Poppy moved? => show(to_farm.of(movement[cow_name == "Poppy"]))
  Give the codes and names of farms in Cheshire or Cumbria. => show(farm[county in ["Cheshire", "Cumbria"]], farm_code, farm_name)
  Which cows yield more milk than all Ayrshire cows? => show(cow[milk_yield > max(milk_yield, breed_name == "Ayrshire")])
  Show the cow name and price of the 3 most expensive movements. => show(top(movement, price, 3), cow_name, price)
  How many movements took place in each year? => show(movement, count(movement), by(year(move_date)))
  Name the cows of the breed with the longest lifespan. => show(cow[top(breed, lifespan)], cow_name)
  How many distinct cows were moved in 2023? => show(movement[move_date == 2023], count(cow))
  Find the id and name of cows moved exactly twice. => show(cow[count(movement) == 2], cow.cow_id, cow_name)
  List each farm name with its number of incoming movements. => show(farm, farm_name, count(~to_farm))
  Which breeds have no cow older than 8? => show(breed[not cow[age > 8]])
  What is the total price of moves from High Ridge to Brookfoot? => show(movement[from_farm("High Ridge"), to_farm("Brookfoot")], sum(price))
  Which cow names end with "y"? => show(cow[ends_with(cow_name, "y")], cow_name)
  Which counties have more than 2 farms? => show(county[count(farm) > 2])
  Show the average weight per breed, heaviest first. => show(cow, mean(weight), by(breed), desc(mean(weight)))
  List the farms not in Devon with under 5 workers. => show(farm[county != "Devon", num_workers < 5])
  When was Maple last moved? => show(movement[cow_name == "Maple"], max(move_date))
  What breed is Nutmeg? => show(breed[cow_name == "Nutmeg"])
  Which farms received fewer than 3 movements? Show the name and hectares. => show(farm[count(~to_farm) < 3], farm_name, hectares)
  List the names of pregnant cows older than 5. => lacks("pregnant")
  Who is the owner of Cold Harbour? => lacks("owner")
