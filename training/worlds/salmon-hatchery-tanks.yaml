tables:
  hatchery:
    hatchery_id: id
    name: {each: [Glen Orrin, Loch Tarn, Kinvale, Ardmuir, Strathlea]}
    district: [Argyll, Moray, Orkney]
    num_employees: 3..45
  tank:
    rows: 22
    tank_id: id
    hatchery_id: -> hatchery
    species: [salmon, trout, char]
    volume: 10..400
    fish_count: 200..9000
  feed:
    feed_id: id
    name: {each: [Aqua Start, Aqua Max, Krill Mix, Smolt One, Finegrain, Omega Gold]}
    price: 20..140
  ration:
    rows: 32
    tank_id: -> tank
    feed_id: -> feed
    kilos: 1..60
headings:
  num_employees: [workforce, n_emp]
  volume: [tank size, vol_m3]
  fish_count: [stock, n_fish]
  price: [cost per sack, prc]
questions: |
  How many tanks does Kinvale have? => show(tank[hatchery.name == "Kinvale"], count(tank))
  Count the tanks of the hatchery named kinvale. => show(tank[hatchery.name == "Kinvale"], count(tank))
  How many fish does Kinvale have in all? => show(tank[hatchery.name == "Kinvale"], sum(fish_count))
  Sum the fish count over the tanks at Kinvale. => show(tank[hatchery.name == "Kinvale"], sum(fish_count))
  How many people does Ardmuir employ? => show(hatchery[hatchery.name == "Ardmuir"], num_employees)
  Give the number of employees of Ardmuir. => show(hatchery[hatchery.name == "Ardmuir"], num_employees)
  Give the id and species of the tank with the most fish. => show(top(tank, fish_count), tank.tank_id, species)
  Which tank has the highest fish count? Show id and species. => show(top(tank, fish_count), tank.tank_id, species)
  Name the feeds given to trout. => show(feed[species == "trout"], feed.name)
  What are the names of feeds used in trout tanks? => show(feed[species == "trout"], feed.name)
  Which feeds are not used in any tank? => show(feed[not tank])
  List feeds that no tank gets. => show(feed[not tank])
  Which hatcheries rear both salmon and char? => show(hatchery[species == "salmon", also(species == "char")])
  Find hatcheries with a salmon tank and also a char tank. => show(hatchery[species == "salmon", also(species == "char")])
  Show each tank's id and hatchery name. => show(tank, tank.tank_id, hatchery.name)
  For all tanks, list the id and the name of the hatchery. => show(tank, tank.tank_id, hatchery.name)
  Give the name and district of the hatchery with the fewest tanks. => show(bottom(hatchery, count(tank)), hatchery.name, district)
  Which hatchery has the least tanks? Return its name and district. => show(bottom(hatchery, count(tank)), hatchery.name, district)
  What are the mean and maximum volume per species? => show(tank, mean(volume), max(volume), by(species))
  For each species show the average and largest tank volume. => show(tank, mean(volume), max(volume), by(species))
  List feed names, dearest first. => show(feed, feed.name, desc(price))
  Sort the names of feeds by descending price. => show(feed, feed.name, desc(price))
  Which tanks get at least 2 feeds? => show(tank[count(feed) >= 2])
  Find tanks fed on two or more feeds. => show(tank[count(feed) >= 2])
  What distinct species are raised in Moray? => show(tank[district == "Moray"], species, distinct)
  List the different species in hatcheries of the Moray district. => show(tank[district == "Moray"], species, distinct)
  Which feeds cost more than Krill Mix? => show(feed[price > of(price, "Krill Mix")])
  Show feeds with a price above that of Krill Mix. => show(feed[price > of(price, "Krill Mix")])
  How many kilos of Aqua Max are given in total? => show(ration[feed.name == "Aqua Max"], sum(kilos))
  Add up the kilos for the feed "Aqua Max". => show(ration[feed.name == "Aqua Max"], sum(kilos))
  Which species is in the most tanks? => show(top(species, count(tank)))
  Return the most common species across tanks. => show(top(species, count(tank)))
  Which hatcheries have no trout? => show(hatchery[not tank[species == "trout"]])
  Find the hatcheries without a trout tank. => show(hatchery[not tank[species == "trout"]])
  Name the hatcheries that use Omega Gold. => show(hatchery[feed.name == "Omega Gold"], hatchery.name)
  What are the names of hatcheries with tanks fed Omega Gold? => show(hatchery[feed.name == "Omega Gold"], hatchery.name)
  Which tanks are smaller than average? => show(tank[volume < mean(volume)])
  List tanks whose volume is below the mean. => show(tank[volume < mean(volume)])
  How many different feeds does Loch Tarn use? => show(ration[hatchery.name == "Loch Tarn"], count(feed))
  Count the distinct feeds in rations at Loch Tarn. => show(ration[hatchery.name == "Loch Tarn"], count(feed))
  How many fish are in tank 9? => show(tank[tank.tank_id == 9], fish_count)
  Give prices of feeds starting with Aqua. => show(feed[starts_with(feed.name, "Aqua")], price)
  Count the tanks with volume from 100 to 250. => show(tank[between(volume, 100, 250)], count(tank))
  Which tanks get Finegrain but not Smolt One? => show(tank[feed.name == "Finegrain", not feed[feed.name == "Smolt One"]])
  Which hatcheries hold over 20000 fish in total? => show(hatchery[sum(fish_count) > 20000])
  Show total employees by district. => show(hatchery, sum(num_employees), by(district))
  Which tanks get the cheapest feed? => show(tank[bottom(feed, price)])
  List hatcheries outside Orkney with more than 10 employees. => show(hatchery[district != "Orkney", num_employees > 10])
  Give the species and volume of the 3 biggest tanks. => show(top(tank, volume, 3), species, volume)
  Show the name and price of the feed used in most tanks. => show(top(feed, count(tank)), feed.name, price)
  Count the tanks with no ration. => show(tank[not ration], count(tank))
  Which districts have just one hatchery? => show(district[count(hatchery) == 1])
  List feed name and kilos for rations above 40 kilos. => show(ration[kilos > 40], feed.name, kilos)
  Where is Strathlea? => show(hatchery[hatchery.name == "Strathlea"], district)
  What is the average fish count of char or trout tanks? => show(tank[species in ["char", "trout"]], mean(fish_count))
  How many feeds are there, and what is the lowest price? => show(feed, count(feed), min(price))
  Show each hatchery's name with its number of tanks. => show(hatchery, hatchery.name, count(tank))
  Which tanks hold more fish than every salmon tank? => show(tank[fish_count > max(fish_count, species == "salmon")])
  What is the oxygen level in tank 4? => lacks("oxygen level")
  Which hatcheries in Argyll rear carp? => lacks("carp")
