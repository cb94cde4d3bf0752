tables:
  pricelist:
    rows: 180
    ct: 0.30..6.00
    variety: [sapph, ruby, emerald, spinel]
    shape: [oval, cushion, Round_Brilliant, pear]
    clarity: [IF, VVS, VS, SI]
    origin: [Sri Lanka, Myanmar, Madagascar, Colombia]
    cut_grade: [Excellent, Very_Good, Fair]
    len_mm: 3.0..14.0
    wid_mm: 3.0..11.0
    dep_mm: 2.0..7.0
    table_pct: 50..70
    heated: [Y, N]
    certified: [1, 0]
    cost: 100..9000
    ask: 200..18000
headings:
  ct: [carat, wt_ct]
  ask: [asking price, px]
  cost: [purchase cost, cst]
  origin: [source country, orig]
  variety: [gem type, var]
questions: |
  how many stones do we hold => show(pricelist, count(pricelist))
  how many sapphires => show(pricelist[variety == "sapph"], count(pricelist))
  how many gems are over 2 carats => show(pricelist[ct > 2], count(pricelist))
  top price for a ruby => show(pricelist[variety == "ruby"], max(ask))
  which emerald is the heaviest => show(top(pricelist[variety == "emerald"], ct))
  what did we pay for the whole lot => show(pricelist, sum(cost))
  average asking by shape => show(pricelist, mean(ask), by(shape))
  unheated Burmese rubies with a certificate => show(pricelist[not heated, origin == "Myanmar", variety == "ruby", certified])
  how many are priced below what we paid => show(pricelist[ask < cost], count(pricelist))
  number of treated and untreated pieces from each country => show(pricelist, count(pricelist), by(origin), by(heated))
  total weight of the spinels => show(pricelist[variety == "spinel"], sum(ct))
  which rock has the biggest markup over cost => show(top(pricelist, ask - cost))
  mean price per carat for each type of gem => show(pricelist, mean(ask / ct), by(variety))
  five cheapest rounds => show(bottom(pricelist[shape == "Round_Brilliant"], ask, 5))
  where do most of our jewels come from => show(top(origin, count(pricelist)))
  what percent are certified => show(pricelist, share(count(pricelist), certified))
  widest oval => show(top(pricelist[shape == "oval"], wid_mm))
  how deep is the deepest one => show(pricelist, max(dep_mm))
  got any Sri Lankan pears under 1000? => whether(pricelist[origin == "Sri Lanka", shape == "pear", ask < 1000])
  very good cuts, count => show(pricelist[cut_grade == "Very_Good"], count(pricelist))
  clarity grades with the counts => show(pricelist, count(pricelist), by(clarity))
  median size in carats => show(pricelist, median(ct))
  do heated stones go for less on average => whether(pricelist, mean(ask, heated) < mean(ask, not heated))
  dimensions of the most expensive piece => show(top(pricelist, ask), len_mm, wid_mm, dep_mm)
  stock value at asking, per source country, biggest first => show(pricelist, sum(ask), by(origin), desc(sum(ask)))
  VVS cushions between 1 and 3 ct => show(pricelist[clarity == "VVS", shape == "cushion", between(ct, 1, 3)])
  average table of excellent cuts => show(pricelist[cut_grade == "Excellent"], mean(table_pct))
  what shapes do the emeralds come in => show(shape[variety == "emerald"])
  least we paid for a Colombian => show(pricelist[origin == "Colombia"], min(cost))
  how many have no papers => show(pricelist[not certified], count(pricelist))
  largest of each variety => show(top(pricelist, ct), by(variety))
  which kind is dearest on average => show(top(variety, mean(ask)))
  longer than 1 cm => show(pricelist[len_mm > "1 cm"])
  gem type by cut quality, counts => show(pricelist, count(pricelist), by(variety), by(cut_grade))
  how many more ovals than pears => show(pricelist, excess(count(pricelist), shape == "oval", shape == "pear"))
  my budget is 5k. what's the biggest sapphire I can get => show(top(pricelist[ask <= 5000, variety == "sapph"], ct))
  rubies' share of total asking value => show(pricelist, share(sum(ask), variety == "ruby"))
  spread of prices, std dev => show(pricelist, stdev(ask))
  internally flawless ones by price ascending => show(pricelist[clarity == "IF"], asc(ask))
  how many countries do we source from => show(pricelist, count(origin))
  items above the average carat => show(pricelist[ct > mean(ct)])
  rarest shape in the inventory => show(bottom(shape, count(pricelist)))
  avg cost and avg ask for Madagascar goods => show(pricelist[origin == "Madagascar"], mean(cost), mean(ask))
  heat treatment rate by variety => show(pricelist, share(count(pricelist), heated), by(variety))
  smallest carat weight => show(pricelist, min(ct))
  where's the priciest spinel from => show(top(pricelist[variety == "spinel"], ask), origin)
  count fair cut SI heated => show(pricelist[cut_grade == "Fair", clarity == "SI", heated], count(pricelist))
  origins with more than 40 stones => show(origin[count(pricelist) > 40])
  everything except rubies, how many is that => show(pricelist[variety != "ruby"], count(pricelist))
  show the first ten lines => show(first(pricelist, 10))
  typical price of a stone under 1 carat => show(pricelist[ct < 1], mean(ask))
  how much have we sunk into uncertified emeralds => show(pricelist[not certified, variety == "emerald"], sum(cost))
  how many diamonds are there => lacks("diamonds")
  average price by colour => lacks("colour")
  how many rubies sold last month => lacks("sold last month")
  heart shaped sapphires => lacks("heart shaped")
  which supplier is cheapest => lacks("supplier")
  which lab certified the most stones => lacks("lab")
  who bought the biggest emerald => lacks("bought")
  unheated ovals with strong fluorescence => lacks("strong fluorescence")
