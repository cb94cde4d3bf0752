tables:
  stash:
    rows: 14
    stash_id: id
    colourway: {each: [Peat Smoke, Sea Glass, Marmalade, Slate Roof, Foxglove, Oatcake, Midnight Ink, Lichen, Rhubarb, Barley Field, Storm Petrel, Plum Jam, First Frost, Bracken]}
    mill: [Tarn Fibre Co, Ullman Spinners, Woolly Acre]
    fibre: [merino_sw, alpaca, cotton, mohair_silk]
    gauge: [lace, 4ply, DK, aran]
    skeins: 1..12
    m_per_skein: 80..800
    price_each: $4.00..32.00
    bought: 2019-01-01..2025-05-01
    hand_dyed: [Y, N]
  projects:
    rows: 60
    project_id: id P-
    stash_id: -> stash
    item: [socks, hat, sweater, shawl, mittens]
    made_for: [self, Mum, Jonah, Tilly]
    cast_on: 2022-01-01..2025-03-01
    cast_off: cast_on + 4..100
    needle_mm: 2.0..7.0
    hrs: 4..90
    grams_used: 30..700
    happy: 1..5 ?
headings:
  mill: [brand, mfr]
  fibre: [material, fbr]
  gauge: [thickness, wt_class]
  skeins: [balls, qty]
  bought: [purchase date, acq_dt]
  made_for: [recipient, for]
  cast_on: [started, start_dt]
  cast_off: [finished, end_dt]
  hrs: [hours spent, time_h]
  happy: [satisfaction, rtg]
questions: |
  how many different yarns do I own => show(stash, count(stash))
  how many balls have I got altogether => show(stash, sum(skeins))
  what's my hoard worth => show(stash, sum(skeins * price_each))
  what is Sea Glass made of => show(stash[colourway == "Sea Glass"], fibre)
  which wool was dearest per skein => show(top(stash, price_each))
  most I've paid for a skein of alpaca => show(stash[fibre == "alpaca"], max(price_each))
  hand dyed merino DK with at least 3 skeins => show(stash[hand_dyed, fibre == "merino_sw", gauge == "DK", skeins >= 3])
  what dye lot is Foxglove => lacks("dye lot")
  how many pairs of socks have I knitted => show(project[item == "socks"], count(project))
  who do I knit for most => show(top(made_for, count(project)))
  how many hours does a jumper take me on average => show(project[item == "sweater"], mean(hrs))
  things I finished in 2024 => show(project[cast_off == 2024])
  how many did I start in 2023 => show(project[cast_on == 2023], count(project))
  yarns I've never knitted with => show(stash[not project])
  how many blankets have I made => lacks("blankets")
  which shade have I used in the most projects => show(top(stash, count(project)))
  what's been sitting in the cupboard longest => show(bottom(stash, bought))
  count of makes by item and recipient => show(project, count(project), by(item), by(made_for))
  total metres of Lichen => show(stash[colourway == "Lichen"], skeins * m_per_skein)
  time spent on things for Mum => show(project[made_for == "Mum"], sum(hrs))
  which pattern did I use for P-1008 => lacks("pattern")
  what yarn went into P-1008 => show(stash[project_id == "P-1008"])
  average days from start to finish by item => show(project, mean(days(cast_on, cast_off)), by(item))
  have I ever made Jonah a hat => whether(project[made_for == "Jonah", item == "hat"])
  skeins per fibre => show(stash, sum(skeins), by(fibre))
  when did I get the Marmalade => show(stash[colourway == "Marmalade"], bought)
  which shop did I get the Marmalade from => lacks("shop")
  fattest needles I've used => show(project, max(needle_mm))
  which piece ate the most yarn => show(top(project, grams_used))
  down to the last skein, which ones => show(stash[skeins == 1])
  which brand am I happiest with on average => show(top(mill, mean(happy)))
  shawls in mohair => show(project[item == "shawl", fibre == "mohair_silk"])
  any cashmere in there => lacks("cashmere")
  unrated makes => show(project[missing(happy)])
  what proportion do I keep for myself => show(project, share(count(project), made_for == "self"))
  Tarn yarns, cheapest first => show(stash[mill == "Tarn Fibre Co"], asc(price_each))
  finishes per year => show(project, count(project), by(year(cast_off)))
  how many grams of Oatcake have I knitted up => show(project[colourway == "Oatcake"], sum(grams_used))
  how much did I sell the mittens for => lacks("sell")
  is Rhubarb hand dyed => whether(stash[colourway == "Rhubarb", hand_dyed])
  my 3 most time consuming knits, with hours => show(top(project, hrs, 3), label, hrs)
  purchases from last year => show(stash[bought == "last year"])
  who has had both socks and a hat from me => show(made_for[item == "socks", also(item == "hat")])
  which thickness do I have the most skeins of => show(top(gauge, sum(skeins)))
  what size was Tilly's sweater => lacks("size")
  when did I last finish something for Tilly => show(project[made_for == "Tilly"], max(cast_off))
  over 400 m a skein and under $15 => show(stash[m_per_skein > 400, price_each < 15])
  same fibre as Bracken => show(stash[same(fibre, "Bracken")])
  quickest hat in hours, just the number => show(project[item == "hat"], min(hrs))
  which kind of garment do I make least => show(bottom(item, count(project)))
  yarns used in more than 5 makes => show(stash[count(project) > 5])
  machine washable aran => lacks("machine washable")
  who spins Plum Jam => show(stash[colourway == "Plum Jam"], mill)
  mittens for Mum that I rated 4 or more => show(project[item == "mittens", made_for == "Mum", happy >= 4])
  average skein price, hand dyed vs not => show(stash, mean(price_each), by(hand_dyed))
  anything that dragged on over 60 days => show(project[days(cast_on, cast_off) > 60])
  do I have more Slate Roof than Peat Smoke => whether(stash[colourway == "Slate Roof", skeins > of(skeins, "Peat Smoke")])
  details of First Frost => show(stash[colourway == "First Frost"], everything)
  hours knitted per recipient, most first => show(project, sum(hrs), by(made_for), desc(sum(hrs)))
  how many brands have I bought from => show(stash, count(mill))
