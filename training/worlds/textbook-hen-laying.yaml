tables:
  layr2:
    rownames: id
    breed: [RI_Red, Leghorn, Sussex, Orpington]
    diet: [mash, pellet, scraps]
    hous: [cage, barn, free.range]
    age.wk: 20..150
    bw: 1.2..4.1
    eggs: 0..30
    egg.wt: 45..75 ?
    crack: 0..6
    feed.g: 80..160
    light.h: 8..17
    molt: [1, 0]
    broody: [yes, no]
headings:
  breed: [strain, brd]
  diet: [ration, trt]
  hous: [housing, sys]
  bw: [body.wt, bwt]
  eggs: [laid, n.egg]
  crack: [cracked, n.crk]
  feed.g: [intake.g, fd.g]
questions: |
  how many hens are there => show(layr_2, count(layr_2))
  how many chickens were in the study altogether? => show(layr_2, count(layr_2))
  how many eggs did they lay in total => show(layr_2, sum(eggs))
  what does a typical egg weigh => show(layr_2, mean(egg_wt))
  how heavy are the birds on average => show(layr_2, mean(bw))
  which breed lays the most on average => show(top(breed, mean(eggs)))
  number of free range birds => show(layr_2[hous == "free.range"], count(layr_2))
  do caged hens lay more than barn hens on average => whether(layr_2, mean(eggs, hous == "cage") > mean(eggs, hous == "barn"))
  what kinds of chicken are in here => show(breed)
  how old is the oldest one => show(layr_2, max(age_wk))
  which hen is the fattest => show(top(layr_2, bw))
  biggest egg weight recorded => show(layr_2, max(egg_wt))
  how many are moulting => show(layr_2[molt], count(layr_2))
  what percent went broody => show(layr_2, share(count(layr_2), broody))
  count of each breed please => show(layr_2, count(layr_2), by(breed))
  how many birds on each diet in each type of housing => show(layr_2, count(layr_2), by(diet), by(hous))
  how much do Leghorns eat on average => show(layr_2[breed == "Leghorn"], mean(feed_g))
  total broken eggs by housing => show(layr_2, sum(crack), by(hous))
  any hens that didn't lay at all? => whether(layr_2[eggs == 0])
  list the Rhode Island Reds => show(layr_2[breed == "RI_Red"])
  five best layers => show(top(layr_2, eggs, 5))
  broody sussex hens under 60 weeks => show(layr_2[broody, breed == "Sussex", age_wk < 60])
  avg eggs for the ones fed pellets => show(layr_2[diet == "pellet"], mean(eggs))
  how many get more than 14 hours of light => show(layr_2[light_h > 14], count(layr_2))
  mean egg weight per breed, ignore blanks => show(layr_2, mean(egg_wt), by(breed))
  how many have no egg weight => show(layr_2[missing(egg_wt)], count(layr_2))
  what breed is hen 17 => show(layr_2[rownames == 17], breed)
  what were they fed => show(diet)
  which ration gives the heaviest eggs on average => show(top(diet, mean(egg_wt)))
  lightest and heaviest body weight => show(layr_2, min(bw), max(bw))
  median age of the flock => show(layr_2, median(age_wk))
  what percentage of all the eggs were cracked => show(layr_2, percent(sum(crack), sum(eggs)))
  most eggs from a single bird => show(layr_2, max(eggs))
  which chicken has the biggest appetite => show(top(layr_2, feed_g))
  how many orpingtons live in cages => show(layr_2[breed == "Orpington", hous == "cage"], count(layr_2))
  compare average laying for moulting and non-moulting birds => show(layr_2, mean(eggs), by(molt))
  how many layers produced at least 25 eggs => show(layr_2[eggs >= 25], count(layr_2))
  hens heavier than average => show(layr_2[bw > mean(bw)])
  what's the commonest way of housing them => show(top(hous, count(layr_2)))
  rank breeds by total eggs => show(layr_2, sum(eggs), by(breed), desc(sum(eggs)))
  how many different breeds => show(layr_2, count(breed))
  best layer in each breed => show(top(layr_2, eggs), by(breed))
  show me the first 5 rows => show(first(layr_2, 5))
  of the barn birds, what share are in moult => show(layr_2[hous == "barn"], share(count(layr_2), molt))
  standard deviation of the egg counts => show(layr_2, stdev(eggs))
  how many aren't on scraps => show(layr_2[diet != "scraps"], count(layr_2))
  age and weight of the three youngest => show(bottom(layr_2, age_wk, 3), age_wk, bw)
  how many more leghorns than sussex => show(layr_2, excess(count(layr_2), breed == "Leghorn", breed == "Sussex"))
  free range, on mash, not broody, over 15 eggs: how many => show(layr_2[hous == "free.range", diet == "mash", not broody, eggs > 15], count(layr_2))
  birds between 30 and 50 weeks old => show(layr_2[between(age_wk, 30, 50)])
  everything on number 8 => show(layr_2[rownames == 8], everything)
  which breed is least likely to go broody => show(bottom(breed, share(count(layr_2), broody)))
  how many eggs were sold => lacks("sold")
  how much water do they drink => lacks("water do they drink")
  how many roosters are there => lacks("roosters")
  average shell thickness by breed => lacks("shell thickness")
  which diet is cheapest => lacks("cheapest")
  how many brown eggs did the leghorns lay => lacks("brown")
  average weight of the silkies => lacks("silkies")
  how many caged hens died => lacks("died")
