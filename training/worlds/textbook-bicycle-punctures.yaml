tables:
  tyrelife:
    unit: id
    make: [Veloce, Tarn, Gripwell, Ostra]
    whl: [front, rear]
    use: [commute, tour, race, deliv]
    surf: [tarmac, gravel, cobble]
    width: 23..50
    psi: 35..120
    rider.kg: 48..115
    km: 200..9000
    flats: 0..9
    tread0: 3.0..5.0
    tread1: 0.1..2.9
    cost: 12..75
    fail: [1, 0]
    tubeless: [yes, no]
headings:
  make: [brand, mfr]
  whl: [wheel, posn]
  surf: [surface, road]
  psi: [pressure, pres]
  flats: [punctures, n.punc]
  cost: [price, prc]
  fail: [failed, worn.out]
questions: |
  how many tyres were tracked => show(tyrelife, count(tyrelife))
  how far does a tyre go on average => show(tyrelife, mean(km))
  which brand lasts longest on average => show(top(make, mean(km)))
  total number of punctures => show(tyrelife, sum(flats))
  how many tires never had a flat => show(tyrelife[flats == 0], count(tyrelife))
  do back tyres puncture more than front ones on average => whether(tyrelife, mean(flats, whl == "rear") > mean(flats, whl == "front"))
  what's the average price => show(tyrelife, mean(cost))
  how many failed => show(tyrelife[fail], count(tyrelife))
  what percent are tubeless => show(tyrelife, share(count(tyrelife), tubeless))
  furthest distance on one tyre => show(tyrelife, max(km))
  which tyre got the most flats => show(top(tyrelife, flats))
  how many were on delivery bikes => show(tyrelife[use == "deliv"], count(tyrelife))
  average punctures by road surface => show(tyrelife, mean(flats), by(surf))
  how hard do racers pump them, on average => show(tyrelife[use == "race"], mean(psi))
  who makes them => show(make)
  cheapest Gripwell => show(bottom(tyrelife[make == "Gripwell"], cost))
  how heavy is the heaviest cyclist => show(tyrelife, max(rider_kg))
  how many units per manufacturer => show(tyrelife, count(tyrelife), by(make))
  tyres wider than 40 => show(tyrelife[width > 40])
  average tread when new => show(tyrelife, mean(tread_0))
  least tread left at the end => show(tyrelife, min(tread_1))
  mean tread worn away, start minus end => show(tyrelife, mean(tread_0 - tread_1))
  failure rate for each brand => show(tyrelife, share(count(tyrelife), fail), by(make))
  rear tubeless commuter tyres that failed => show(tyrelife[whl == "rear", tubeless, use == "commute", fail])
  how many were ridden on cobbles => show(tyrelife[surf == "cobble"], count(tyrelife))
  count by wheel and surface => show(tyrelife, count(tyrelife), by(whl), by(surf))
  did any Ostra get past 8000 km => whether(tyrelife[make == "Ostra", km > 8000])
  top 5 for mileage => show(top(tyrelife, km, 5))
  median tyre pressure => show(tyrelife, median(psi))
  what make is unit 14 => show(tyrelife[unit == 14], make)
  how much was spent on Veloce tyres altogether => show(tyrelife[make == "Veloce"], sum(cost))
  which kind of riding is most common => show(top(use, count(tyrelife)))
  average flats, tubeless or not => show(tyrelife, mean(flats), by(tubeless))
  best value: most km for the price => show(top(tyrelife, km / cost))
  how many riders weigh over 90 kg => show(tyrelife[rider_kg > 90], count(tyrelife))
  touring tyres costing under 30 => show(tyrelife[use == "tour", cost < 30])
  brands from dearest to cheapest on average => show(tyrelife, mean(cost), by(make), desc(mean(cost)))
  narrowest width used on gravel => show(tyrelife[surf == "gravel"], min(width))
  how many are still going, not failed => show(tyrelife[not fail], count(tyrelife))
  total distance ridden by commuters => show(tyrelife[use == "commute"], sum(km))
  which surface causes the fewest punctures on average => show(bottom(surf, mean(flats)))
  price and brand of the longest lasting one => show(top(tyrelife, km), cost, make)
  how many run between 60 and 80 psi => show(tyrelife[between(psi, 60, 80)], count(tyrelife))
  what share of the punctures were on the rear wheel => show(tyrelife, share(sum(flats), whl == "rear"))
  tyres that went further than average => show(tyrelife[km > mean(km)])
  how much further does Tarn go than Ostra on average => show(tyrelife, excess(mean(km), make == "Tarn", make == "Ostra"))
  most expensive tyre of each make => show(top(tyrelife, cost), by(make))
  front ones with 5+ flats => show(tyrelife[whl == "front", flats >= 5])
  what were the bikes used for => show(use)
  variation in distance, standard deviation => show(tyrelife, stdev(km))
  makes with more than 30 tyres in the test => show(make[count(tyrelife) > 30])
  avg width on tarmac => show(tyrelife[surf == "tarmac"], mean(width))
  how much does each tyre weigh => lacks("tyre weigh")
  average speed on gravel => lacks("speed")
  how many punctures were caused by glass => lacks("glass")
  how many were ridden on sand => lacks("sand")
  which brand sold most => lacks("sold")
  average rider age => lacks("age")
  rear tyres that failed in winter => lacks("in winter")
  how many female riders => lacks("female")
