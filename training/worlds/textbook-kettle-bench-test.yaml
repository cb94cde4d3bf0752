tables:
  boil90:
    rownames: {each: [Aldo Rapide, Aldo Mini, Brenn K2, Brenn K7, Corvo Classic, Corvo Whisper, Dunmore Jug, Elka Dome, Elka Voyager, Fenn Pro, Galt Eco, Hesper One, Ivo Retro, Jarl Titan]}
    mat: [steel, plastic, glass]
    orig: [China, Germany, UK]
    cap.l: 0.5..2.0
    watt: 900..3000
    t.boil: 110..340
    t.cool: 20..90
    db: 55..88
    wt: 0.6..1.9
    cord.cm: 50..110
    price: 12..140
    warr: 1..5
    filt: [1, 0]
    rank: 1..14
headings:
  mat: [material, body]
  orig: [made.in, ctry]
  watt: [power, pwr]
  db: [noise, dba]
  wt: [weight, mass]
  price: [cost, rrp]
  warr: [warranty, guar]
questions: |
  how many kettles did they test => show(boil_90, count(boil_90))
  which one boils fastest => show(bottom(boil_90, t_boil))
  quietest kettle => show(bottom(boil_90, db))
  what does the Fenn Pro cost => show(boil_90[rownames == "Fenn Pro"], price)
  which came out best in the ranking => show(bottom(boil_90, rank))
  which model holds the most water => show(top(boil_90, cap_l))
  list the glass ones => show(boil_90[mat == "glass"])
  average price by what they're made of => show(boil_90, mean(price), by(mat))
  how many are German => show(boil_90[orig == "Germany"], count(boil_90))
  what's the highest wattage => show(boil_90, max(watt))
  most powerful model? => show(top(boil_90, watt))
  anything under 30 quid? => whether(boil_90[price < 30])
  cheapest steel kettle => show(bottom(boil_90[mat == "steel"], price))
  how loud is the Whisper => show(boil_90[rownames == "Corvo Whisper"], db)
  how long does the Titan take to boil => show(boil_90[rownames == "Jarl Titan"], t_boil)
  which have a filter => show(boil_90[filt])
  how many come without a filter => show(boil_90[not filt], count(boil_90))
  where is the Ivo Retro made => show(boil_90[rownames == "Ivo Retro"], orig)
  models guaranteed for at least 3 years => show(boil_90[warr >= 3])
  which has the longest lead => show(top(boil_90, cord_cm))
  three lightest, with their weights => show(bottom(boil_90, wt, 3), label, wt)
  sort them from cheap to dear => show(boil_90, asc(price))
  average boiling time => show(boil_90, mean(t_boil))
  which takes longest to cool down => show(top(boil_90, t_cool))
  is the Brenn K2 cheaper than the Brenn K7 => whether(boil_90[rownames == "Brenn K2", price < of(price, "Brenn K7")])
  which is noisier, Galt Eco or Elka Dome => show(top(boil_90[rownames in ["Galt Eco", "Elka Dome"]], db))
  plastic, under 60, with a filter => show(boil_90[mat == "plastic", price < 60, filt])
  how many products from each country => show(boil_90, count(boil_90), by(orig))
  what are they made from => show(mat)
  all the specs for Hesper One => show(boil_90[rownames == "Hesper One"], everything)
  lowest price for a Chinese one => show(boil_90[orig == "China"], min(price))
  kettles over 2000 watts => show(boil_90[watt > 2000])
  the worst ranked kettle => show(top(boil_90, rank))
  where did the Voyager place => show(boil_90[rownames == "Elka Voyager"], rank)
  are steel kettles heavier than plastic on average => whether(boil_90, mean(wt, mat == "steel") > mean(wt, mat == "plastic"))
  which are pricier than average => show(boil_90[price > mean(price)])
  typical capacity => show(boil_90, mean(cap_l))
  most common material => show(top(mat, count(boil_90)))
  which ones are bigger than the Dunmore Jug in capacity => show(boil_90[cap_l > of(cap_l, "Dunmore Jug")])
  price and noise level of the British ones => show(boil_90[orig == "UK"], price, db)
  how many appliances hold more than 1.5 litres => show(boil_90[cap_l > 1.5], count(boil_90))
  dearest from each country => show(top(boil_90, price), by(orig))
  gap between the highest and lowest price => show(boil_90, max(price) - min(price))
  models with Aldo in the name => show(boil_90[contains(rownames, "Aldo")])
  what fraction are glass => show(boil_90, share(count(boil_90), mat == "glass"))
  count by material and origin => show(boil_90, count(boil_90), by(mat), by(orig))
  shortest guarantee offered => show(boil_90, min(warr))
  price per litre for each kettle => show(boil_90, label, price / cap_l)
  which material is quietest on average => show(bottom(mat, mean(db)))
  what else is made of the same stuff as the Aldo Mini => show(boil_90[same(mat, "Aldo Mini")])
  between 40 and 80 in price, fastest boil first => show(boil_90[between(price, 40, 80)], asc(t_boil))
  median decibels => show(boil_90, median(db))
  which kettle sold the most => lacks("sold")
  what colour is the Elka Dome => lacks("colour")
  how many are copper => lacks("copper")
  how tall is the Jarl Titan => lacks("tall")
  steel kettles with a keep warm button => lacks("keep warm button")
  cheapest toaster => lacks("toaster")
  which is the newest model => lacks("newest")
  average price of the ones from Italy => lacks("Italy")
