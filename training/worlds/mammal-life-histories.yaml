tables:
  lifehistory:
    common_name: {each: [Red fox, Grey seal, Pygmy shrew, Giant anteater, Snow leopard, Alpine marmot, Fruit bat, Plains zebra, Sea otter, Howler monkey, Brown hare, Moose, Honey badger, Spotted hyena, Wombat, Bactrian camel]}
    feeding: [carn, herb, omni, insect]
    habitat: [Trop_Forest, grassland, Coastal_Marine, desert, montane]
    iucn: [least_concern, vulnerable, endangered, ""]
    activity: [noct, diurnal]
    adultmass_kg: 0.1..600.0
    birthmass_g: 1..30000
    bodylen_cm: 6..300
    taillen_cm: 1..95
    gest_d: 20..400
    wean_d: 15..500 ?
    littersize: 1..9
    litters_yr: 1..4
    maxlongev: 2..50
    topspeed_kmh: 5..90
    hibernates: [1, 0]
headings:
  feeding: [diet, troph]
  gest_d: [gestation days, gest]
  maxlongev: [lifespan, longev_y]
  iucn: [conservation status, redlist]
  littersize: [young per litter, lit_sz]
questions: |
  how many species are covered => show(lifehistory, count(lifehistory))
  heaviest animal => show(top(lifehistory, adultmass_kg))
  how long is a moose pregnant => show(lifehistory[common_name == "Moose"], gest_d)
  which creature lives longest => show(top(lifehistory, maxlongev))
  what's the longest lifespan of any meat eater => show(lifehistory[feeding == "carn"], max(maxlongev))
  list the plant eaters => show(lifehistory[feeding == "herb"])
  how fast can a zebra run in mph => show(lifehistory[common_name == "Plains zebra"], convert(topspeed_kmh, "mph"))
  who has the most babies at a time => show(top(lifehistory, littersize))
  how many mammals sleep through the winter => show(lifehistory[hibernates], count(lifehistory))
  nocturnal endangered carnivores over 10 kg => show(lifehistory[activity == "noct", iucn == "endangered", feeding == "carn", adultmass_kg > "10 kg"])
  average weight by diet => show(lifehistory, mean(adultmass_kg), by(feeding))
  what does a newborn otter weigh => show(lifehistory[common_name == "Sea otter"], birthmass_g)
  tails longer than their bodies => show(lifehistory[taillen_cm > bodylen_cm])
  count of day and night animals in each habitat => show(lifehistory, count(lifehistory), by(habitat), by(activity))
  where does the wombat live => show(lifehistory[common_name == "Wombat"], habitat)
  3 slowest => show(bottom(lifehistory, topspeed_kmh, 3))
  shortest pregnancy, in days => show(lifehistory, min(gest_d))
  which nurses its young the longest before weaning => show(top(lifehistory, wean_d))
  is the leopard endangered => whether(lifehistory[common_name == "Snow leopard", iucn == "endangered"])
  no conservation status listed => show(lifehistory[missing(iucn)])
  what fraction of the beasts are omnivores => show(lifehistory, share(count(lifehistory), feeding == "omni"))
  who breeds more than twice a year => show(lifehistory[litters_yr > 2])
  offspring per year for each species => show(lifehistory, label, littersize * litters_yr)
  anything faster than the hyena => whether(lifehistory[topspeed_kmh > of(topspeed_kmh, "Spotted hyena")])
  desert dwellers from lightest to heaviest => show(lifehistory[habitat == "desert"], asc(adultmass_kg))
  habitat with the most kinds of animal => show(top(habitat, count(lifehistory)))
  do hibernators live longer on average => whether(lifehistory, mean(maxlongev, hibernates) > mean(maxlongev, not hibernates))
  what does the anteater eat => show(lifehistory[common_name == "Giant anteater"], feeding)
  median body length => show(lifehistory, median(bodylen_cm))
  smallest babies => show(bottom(lifehistory, birthmass_g))
  camel weight in pounds => show(lifehistory[common_name == "Bactrian camel"], convert(adultmass_kg, "pounds"))
  how many are vulnerable or endangered => show(lifehistory[iucn in ["vulnerable", "endangered"]], count(lifehistory))
  quickest in each diet group => show(top(lifehistory, topspeed_kmh), by(feeding))
  tropical forest critters that come out at night => show(lifehistory[habitat == "Trop_Forest", activity == "noct"])
  mean weaning age, ignoring gaps => show(lifehistory, mean(wean_d))
  same diet as the badger => show(lifehistory[same(feeding, "Honey badger")])
  how many can reach 20 years or more => show(lifehistory[maxlongev >= 20], count(lifehistory))
  fox or hare, which is quicker => show(top(lifehistory[common_name in ["Red fox", "Brown hare"]], topspeed_kmh))
  tail and body length of the howler => show(lifehistory[common_name == "Howler monkey"], taillen_cm, bodylen_cm)
  largest litter among grassland species, number please => show(lifehistory[habitat == "grassland"], max(littersize))
  animals that have a single young => show(lifehistory[littersize == 1])
  gestation between 100 and 250 days => show(lifehistory[between(gest_d, 100, 250)])
  tally by threat level => show(lifehistory, count(lifehistory), by(iucn))
  heavier than is usual for their habitat => show(lifehistory[adultmass_kg > peers(mean(adultmass_kg), habitat)])
  does the marmot hibernate => whether(lifehistory[common_name == "Alpine marmot", hibernates])
  marine animals with their lifespans => show(lifehistory[habitat == "Coastal_Marine"], label, maxlongev)
  second longest tail => show(bottom(top(lifehistory, taillen_cm, 2), taillen_cm))
  which diet has the longest pregnancies on average => show(top(feeding, mean(gest_d)))
  insect eaters under 50 kg that don't hibernate, how many => show(lifehistory[feeding == "insect", adultmass_kg < "50 kg", not hibernates], count(lifehistory))
  tell me about the shrew => show(lifehistory[common_name == "Pygmy shrew"], everything)
  what environments are represented => show(habitat)
  diet vs status counts => show(lifehistory, count(lifehistory), by(feeding), by(iucn))
  which has the heaviest brain => lacks("brain")
  how many hours does the bat sleep => lacks("hours does the bat sleep")
  how many snow leopards are left in the wild => lacks("left in the wild")
  how tall is a moose => lacks("tall")
  fastest reptile => lacks("reptile")
  African herbivores over 100 kg => lacks("African")
  latin name of the wombat => lacks("latin name")
  how heavy is a giraffe => lacks("giraffe")
