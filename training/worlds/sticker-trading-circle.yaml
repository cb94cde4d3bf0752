tables:
  collectors:
    col_no: id C-
    cname: {each: [foilfox, mintmoth, gluegun, oddpage, swapzilla, tinbox, lastone, redcorner, dupeking, albumann]}
    city: [Lima, Naples, Porto, Izmir]
    age: 12..70
    rep: 0..100
  albums:
    alb_no: id A-
    title: {each: [Deep Sea, Steam Giants, Night Sky, Jungle Life]}
    yr: 1995..2024
    n_stk: 120..640
  stickers:
    stk_no: id K-
    title: {each: [Anglerfish, Blue Comet, Coal Tender, Dwarf Star, Emerald Boa, Fire Box, Giant Squid, Howler, Ion Tail, Jaguar, Krill, Lunar Rim]}
    alb_no: -> albums
    rar: [common, rare, foil]
  trades:
    rows: 40
    trd_no: id T-
    seller: -> collectors
    buyer: -> collectors
    stk_no: -> stickers
    amt: $1..90
    dt: 2023-01-01..2025-06-10
headings:
  rep: [reputation, karma]
  rar: [rarity, tier]
  amt: [price, px]
questions: |
  How much did foilfox spend? => show(trade[buyer("foilfox")], sum(amt))
  Find the total amount of trades where the buyer is foilfox. => show(trade[buyer("foilfox")], sum(amt))
  How much did mintmoth earn from selling? => show(trade[seller("mintmoth")], sum(amt))
  Sum the amounts of the trades with seller 'mintmoth'. => show(trade[seller("mintmoth")], sum(amt))
  Show the seller, buyer and sticker title of each trade. => show(trade, seller, buyer, sticker.title)
  For every trade tell me who sold, who bought and the title of the sticker. => show(trade, seller, buyer, sticker.title)
  Which collector made the most sales? Give name and reputation. => show(top(collector, count(~seller)), cname, rep)
  Return the name and rep of the collector who is most often the seller. => show(top(collector, count(~seller)), cname, rep)
  Who is the biggest spender? => show(top(buyer, sum(amt)))
  Which buyer has the highest total amount? => show(top(buyer, sum(amt)))
  Which collectors have bought but never sold? => show(collector[~buyer, not ~seller])
  List collectors that are buyers and not sellers. => show(collector[~buyer, not ~seller])
  Who bought Giant Squid? => show(buyer.of(trade[sticker.title == "Giant Squid"]))
  Name the buyers of the sticker titled "giant squid". => show(buyer.of(trade[sticker.title == "Giant Squid"]))
  Who sold stickers from the Night Sky album? => show(seller.of(trade[album.title == "Night Sky"]))
  List sellers in trades of stickers whose album title is Night Sky. => show(seller.of(trade[album.title == "Night Sky"]))
  List sticker titles with their album titles. => show(sticker, sticker.title, album.title)
  What is the title of each sticker and the title of the album it belongs to? => show(sticker, sticker.title, album.title)
  Which stickers were never traded? => show(sticker[not trade])
  Find stickers without a trade. => show(sticker[not trade])
  Count trades from a seller in Lima to a buyer in Porto. => show(trade[seller(collector[city == "Lima"]), buyer(collector[city == "Porto"])], count(trade))
  How many times did a Lima collector sell to a Porto collector? => show(trade[seller(collector[city == "Lima"]), buyer(collector[city == "Porto"])], count(trade))
  Give the number of trades and the average amount for each seller. => show(trade, count(trade), mean(amt), by(seller))
  Per seller, how many sales and what mean price? => show(trade, count(trade), mean(amt), by(seller))
  Which collectors bought more than 4 times? Show name and city. => show(collector[count(~buyer) > 4], cname, city)
  Give the names and cities of collectors with over four purchases. => show(collector[count(~buyer) > 4], cname, city)
  From whom has gluegun bought? => show(seller.of(trade[buyer("gluegun")]))
  Show the collectors who sold to gluegun. => show(seller.of(trade[buyer("gluegun")]))
  What are the title and rarity of the most traded sticker? => show(top(sticker, count(trade)), sticker.title, rar)
  Which sticker changed hands most often? Give title and rarity. => show(top(sticker, count(trade)), sticker.title, rar)
  Which albums have both rare and common stickers? => show(album[rar == "rare", also(rar == "common")])
  Find albums containing a rare sticker and a common sticker. => show(album[rar == "rare", also(rar == "common")])
  How many different buyers has oddpage sold to? => show(trade[seller("oddpage")], count(buyer))
  Count distinct buyers in trades where oddpage is seller. => show(trade[seller("oddpage")], count(buyer))
  How old is the buyer in the most expensive trade? => show(buyer.of(top(trade, amt)), age)
  Give the age of the collector who bought at the highest amount. => show(buyer.of(top(trade, amt)), age)
  List collector names and ages from young to old. => show(collector, cname, age, asc(age))
  Sort collectors by increasing age and show name and age. => show(collector, cname, age, asc(age))
  What is the average amount for each rarity? => show(trade, mean(amt), by(rar))
  How much do stickers of each rarity fetch on average? => show(trade, mean(amt), by(rar))
  What is the stated number of stickers in the Deep Sea album? => show(album[album.title == "Deep Sea"], n_stk)
  Which album has the most trades? => show(top(album, count(trade)))
  List the distinct titles of stickers that tinbox sold. => show(trade[seller("tinbox")], distinct, sticker.title)
  Which collectors never bought a rare sticker? => show(collector[not buyer.of(trade[rar == "rare"])])
  Show dates and amounts of what swapzilla sold to lastone. => show(trade[seller("swapzilla"), buyer("lastone")], dt, amt)
  How many trades had a buyer younger than 18? => show(trade[buyer(collector[age < 18])], count(trade))
  Find the top 2 sellers by total amount in 2024. => show(top(seller[dt == 2024], sum(amt), 2))
  Who sells more often than they buy? => show(collector[count(~seller) > count(~buyer)])
  Which city has the most collectors? => show(top(city, count(collector)))
  Show trade numbers and buyers for amounts below the average. => show(trade[amt < mean(amt)], trd_no, buyer)
  Which stickers were sold by the collector with the best reputation? => show(sticker[trade[seller(top(collector, rep))]])
  List titles of albums published between 2000 and 2015. => show(album[between(yr, 2000, 2015)], album.title)
  Who both bought and sold a Jaguar? => show(collector[buyer.of(trade[sticker.title == "Jaguar"]), seller.of(trade[sticker.title == "Jaguar"])])
  What is the mean reputation of collectors who have sold something? => show(collector[~seller], mean(rep))
  Which collectors are from Naples or older than 50? => show(collector[city == "Naples" or age > 50])
  Give the lowest and highest price redcorner paid as buyer. => show(trade[buyer("redcorner")], min(amt), max(amt))
  Show the stickers traded at least 4 times and their number of trades. => show(sticker[count(trade) >= 4], label, count(trade))
  Which buyers spent more than $200 in total? => show(buyer[sum(amt) > 200])
  In what condition were the stickers that dupeking sold? => lacks("condition")
  Show the email of each buyer. => lacks("email")
