graph: typed
tables:
  Duchy:
    name: {each: [Harrowmere, Ostwick, Calder, Brynmoor, Tessaly, Upper Varn, Lower Varn, Eskdale, Norhaven]}
    population: 40000..900000
    area: 800..22000
    adjoins: -> Duchy 1..3
  Town:
    name: {each: [Aldwater, Pellam, Stonegate, Wyvern Cross, Kettleby, Dunmarrow, Fenwick, Orrin, Saltby, Highcombe, Marl, Thornfield, Yarrow, Quill]}
    lies in: -> Duchy
    population: 900..90000
    founded: 1020..1680
    walled: [1, 0]
  River:
    name: {each: [Ister, Wend, Blackrill, Sarn, Amberflow, Lode, Tarrow, Mirk]}
    length: 30..900
    passes through: -> Duchy 1..4
    empties into: -> River ?
  Peak:
    name: {each: [Greyhorn, Old Tooth, Mount Ansel, Skarn, Widow Pike, Caradh, Ravencrag, The Anvil, Frostcap, Torr]}
    height: 600..4200
    stands in: -> Duchy
  Noble:
    name: {each: [Edric Vane, Maud Corley, Osbert Rook, Ysolde Marr, Piers Talbot, Alys Dray, Hamon Grey]}
    governs: -> Duchy 1..2
    resides at: -> Town
    age: 19..82
headings:
  population: [inhabitants, pop]
  area: [size, areaSqKm]
  adjoins: [borders, adjacentTo]
  lies in: [located in, partOf]
  length: [length km, len]
  passes through: [crosses, flowsThrough]
  empties into: [tributary of, mouth]
  height: [elevation, alt]
  governs: [rules, holds]
  resides at: [lives in, seat]
questions: |
  who rules calder => show(noble[governs("Calder")])
  where is pellam => show(lies_in.of("Pellam"))
  how big is ostwick => show(duchy[label == "Ostwick"], area)
  how many people live in stonegate => show(town[label == "Stonegate"], population)
  how tall is greyhorn => show(peak[label == "Greyhorn"], height)
  what borders tessaly => show(adjoins.of("Tessaly"))
  which duchies does the ister cross => show(passes_through.of("Ister"))
  name the rivers running through brynmoor => show(river[passes_through("Brynmoor")])
  what feeds the sarn => show(river[empties_into("Sarn")])
  where does the wend end up => show(empties_into.of("Wend"))
  where does maud corley live => show(resides_at.of("Maud Corley"))
  mountains of eskdale => show(peak[stands_in("Eskdale")])
  how long is the blackrill => show(river[label == "Blackrill"], length)
  give me the towns of upper varn => show(town[lies_in("Upper Varn")])
  what lands does osbert rook hold => show(governs.of("Osbert Rook"))
  How many rivers are there in the kingdom? => show(river, count(river))
  what is the most populous duchy => show(top(duchy, population))
  which town is the oldest => show(bottom(town, founded))
  the three highest summits => show(top(peak, height, 3))
  which towns have walls => show(town[walled])
  does the lode flow through calder => whether(river[label == "Lode", passes_through("Calder")])
  how many neighbours does harrowmere have => show(adjoins.of("Harrowmere"), count(duchy))
  what is the area of the whole realm => show(duchy, sum(area))
  when was kettleby established => show(town[label == "Kettleby"], founded)
  what is the biggest town in the largest duchy => show(top(town[lies_in(top(duchy, area))], population))
  how many people live in the duchy with the highest mountain => show(stands_in.of(top(peak, height)), population)
  who governs the duchies that the longest river passes through => show(noble[governs(passes_through.of(top(river, length)))])
  what rivers run through duchies bordering calder => show(river[passes_through(adjoins.of("Calder"))])
  which duchies border duchies that border ostwick => show(adjoins.of(adjoins.of("Ostwick")))
  what other towns are in the same duchy as orrin => show(town[same(lies_in, "Orrin")])
  how tall are the peaks that share a duchy with skarn => show(peak[same(stands_in, "Skarn")], height)
  combined population of the duchies the tarrow crosses => show(passes_through.of("Tarrow"), sum(population))
  how many towns lie in lands ruled by edric vane => show(town[lies_in(governs.of("Edric Vane"))], count(town))
  which duchies have no rivers => show(duchy[not river])
  rivers that do not pass through the most populous duchy => show(river[not passes_through(top(duchy, population))])
  how old is the ruler of the smallest duchy => show(noble[governs(bottom(duchy, area))], age)
  how high is the highest point in the duchies next to brynmoor => show(peak[stands_in(adjoins.of("Brynmoor"))], max(height))
  which river crosses the most duchies => show(top(river, count(passes_through)))
  how big is the duchy that has the most towns => show(top(duchy, count(town)), area)
  longest tributary of the longest river => show(top(river[empties_into(top(river, length))], length))
  in which duchy does the youngest noble live => show(lies_in.of(resides_at.of(bottom(noble, age))))
  where do the rivers with the same mouth as the mirk empty => show(empties_into.of(river[same(empties_into, "Mirk")]))
  what is the least populous neighbour of the duchy containing saltby => show(bottom(adjoins.of(lies_in.of("Saltby")), population))
  peaks taller than old tooth => show(peak[height > of(height, "Old Tooth")])
  how many unwalled towns are in duchies the wend runs through => show(town[not walled, lies_in(passes_through.of("Wend"))], count(town))
  which duchies does nobody rule => show(duchy[not ~governs])
  what is the most densely populated duchy => show(top(duchy, population / area))
  tallest mountain in each duchy => show(top(peak, height), by(duchy))
  rivers that cross both calder and ostwick => show(river[passes_through("Calder"), passes_through("Ostwick")])
  total length of the rivers flowing through the biggest duchy => show(river[passes_through(top(duchy, area))], sum(length))
  who else lives in the town where alys dray lives => show(noble[same(resides_at, "Alys Dray")])
  what do the nobles who share a duchy with piers talbot govern => show(governs.of(noble[same(governs, "Piers Talbot")]))
  towns of over 20000 people in duchies adjoining tessaly => show(town[population > 20000, lies_in(adjoins.of("Tessaly"))])
  which duchy has the fewest neighbours => show(bottom(duchy, count(adjoins)))
  how deep is the ister => lacks("deep")
  what is the capital of the largest duchy => lacks("capital")
  which lakes are in calder => lacks("lakes")
  who is married to the ruler of eskdale => lacks("married")
  how many people live in gondry => lacks("gondry")
  longest navigable river in brynmoor => lacks("navigable")
