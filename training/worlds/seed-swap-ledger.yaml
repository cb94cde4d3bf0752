tables:
  growers:
    gr_no: id AL-
    name: {each: [Maud Ferris, Olek Brann, Priya Sand, Quentin Ash, Rosa Tiller, Sven Moor, Tilda Crewe, Umar Bell, Vi Larkin, Wim Oster]}
    town: [Ludlow, Frome, Hexham, Totnes]
    plot_m2: 20..400
    yr_joined: 2010..2024
  seeds:
    seed_no: id S-
    name: {each: [Black Krim, Painted Lady, Red Orach, Blue Hubbard, Early Nantes, Golden Sweet, Musselburgh, Tigerella]}
    fam: [nightshade, legume, gourd, root]
    germ_pct: 40..98
  swaps:
    rows: 40
    swap_no: id X-
    giver: -> growers
    taker: -> growers
    seed_no: -> seeds
    pkts: 1..12
    dt: 2022-01-01..2025-06-01
    via: [post, fair, doorstep]
headings:
  town: [village, loc]
  plot_m2: [plot size, sqm]
  fam: [family, grp]
  germ_pct: [germination rate, germ]
  pkts: [packets, qty]
  via: [method, mthd]
questions: |
  How many packets has Maud Ferris given away? => show(swap[giver("Maud Ferris")], sum(pkts))
  Find the total packets of swaps where the giver is Maud Ferris. => show(swap[giver("Maud Ferris")], sum(pkts))
  How many packets has Olek Brann received? => show(swap[taker("Olek Brann")], sum(pkts))
  Sum the packets taken by Olek Brann. => show(swap[taker("Olek Brann")], sum(pkts))
  Show the giver, the taker and the seed name for all swaps. => show(swap, giver, taker, seed.name)
  For each swap, who gave, who took, and what is the name of the seed? => show(swap, giver, taker, seed.name)
  Which grower was the giver in most swaps? Give name and town. => show(top(grower, count(~giver)), grower.name, town)
  Return the name and town of the grower who gave most often. => show(top(grower, count(~giver)), grower.name, town)
  Who took the most packets overall? => show(top(taker, sum(pkts)))
  Which taker has the highest total of packets? => show(top(taker, sum(pkts)))
  Which growers take seeds but never give? => show(grower[~taker, not ~giver])
  List growers that appear as taker and not as giver. => show(grower[~taker, not ~giver])
  Find the seeds that have never been swapped. => show(seed[not swap])
  Which varieties are not in any swap? => show(seed[not swap])
  What are the name and family of the most swapped seed? => show(top(seed, count(swap)), seed.name, fam)
  Which seed is in the greatest number of swaps? Show its name and family. => show(top(seed, count(swap)), seed.name, fam)
  Who gave Black Krim? => show(giver.of(swap[seed.name == "Black Krim"]))
  List the givers in swaps of the seed 'black krim'. => show(giver.of(swap[seed.name == "Black Krim"]))
  In which towns do the takers of Tigerella live? => show(taker.of(swap[seed.name == "Tigerella"]), town)
  Show the town of each grower who received Tigerella. => show(taker.of(swap[seed.name == "Tigerella"]), town)
  Count the swaps going from Ludlow growers to Hexham growers. => show(swap[giver(grower[town == "Ludlow"]), taker(grower[town == "Hexham"])], count(swap))
  How many swaps have a giver in Ludlow and a taker in Hexham? => show(swap[giver(grower[town == "Ludlow"]), taker(grower[town == "Hexham"])], count(swap))
  How many swaps are there for each giver? => show(swap, count(swap), by(giver))
  Tell me each giver and how many times they gave. => show(swap, count(swap), by(giver))
  Which growers were the taker in more than 4 swaps? => show(grower[count(~taker) > 4])
  Find the growers who received seed over 4 times. => show(grower[count(~taker) > 4])
  How many different seeds did Rosa Tiller give? => show(swap[giver("Rosa Tiller")], count(seed))
  Count the distinct varieties handed out by Rosa Tiller. => show(swap[giver("Rosa Tiller")], count(seed))
  List seed names and germination percentages from best to worst germination. => show(seed, seed.name, germ_pct, desc(germ_pct))
  Order the seeds by germination rate descending, showing name and rate. => show(seed, seed.name, germ_pct, desc(germ_pct))
  Which growers have a plot larger than average? => show(grower[plot_m2 > mean(plot_m2)])
  Find growers whose plot size is above the mean. => show(grower[plot_m2 > mean(plot_m2)])
  Which seeds were swapped both by post and at the fair? => show(seed[via == "post", also(via == "fair")])
  Name seeds having a post swap and also a fair swap. => show(seed[via == "post", also(via == "fair")])
  To whom did Sven Moor give seeds in 2024? => show(taker.of(swap[giver("Sven Moor"), dt == 2024]))
  List the takers of Sven Moor's 2024 swaps as giver. => show(taker.of(swap[giver("Sven Moor"), dt == 2024]))
  Which swap method is least common? => show(bottom(via, count(swap)))
  What is the rarest way of swapping? => show(bottom(via, count(swap)))
  From whom did Vi Larkin get seeds? => show(giver.of(swap[taker("Vi Larkin")]))
  Show the growers who gave to Vi Larkin. => show(giver.of(swap[taker("Vi Larkin")]))
  For each seed family, show the number of swaps and total packets. => show(swap, count(swap), sum(pkts), by(fam))
  Give each grower's name with the number of swaps as giver and as taker. => show(grower, grower.name, count(~giver), count(~taker))
  What is the date and taker of the latest swap given by Umar Bell? => show(top(swap[giver("Umar Bell")], dt), dt, taker)
  Which towns have at least 3 growers? => show(town[count(grower) >= 3])
  How many growers joined before 2018? => show(grower[yr_joined < 2018], count(grower))
  Show the swap numbers and packets for swaps taken by the grower with the biggest plot. => show(swap[taker(top(grower, plot_m2))], swap_no, pkts)
  List the growers who never received a legume. => show(grower[not taker.of(swap[fam == "legume"])])
  What is the average plot size of growers who gave a gourd? => show(giver.of(swap[fam == "gourd"]), mean(plot_m2))
  Which seed names contain the word "Red"? => show(seed[contains(seed.name, "Red")], seed.name)
  Top 3 givers by packets. => show(top(giver, sum(pkts), 3))
  List the distinct seed families received by Tilda Crewe. => show(swap[taker("Tilda Crewe")], distinct, fam)
  Give the names of growers from Frome or Totnes in reverse alphabetical order. => show(grower[town in ["Frome", "Totnes"]], grower.name, desc(grower.name))
  Has Wim Oster given anything to Priya Sand? => whether(swap[giver("Wim Oster"), taker("Priya Sand")])
  What are the lowest and highest germination rates in each family? => show(seed, min(germ_pct), max(germ_pct), by(fam))
  Who gave the most packets by post? => show(top(giver[via == "post"], sum(pkts)))
  Who else lives in the same town as Quentin Ash? => show(grower[same(town, "Quentin Ash")])
  Show the average packets per swap for each taker. => show(swap, mean(pkts), by(taker))
  How many doorstep swaps were of more than 5 packets? => show(swap[via == "doorstep", pkts > 5], count(swap))
  What postage did each giver pay? => lacks("postage")
  Which organic seeds did Maud Ferris take? => lacks("organic")
