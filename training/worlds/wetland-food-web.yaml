graph: typed
tables:
  Habitat:
    name: {each: [reedbed, open water, mudflat, wet meadow, alder wood]}
    hectares: 4..600
  Plant:
    name: {each: [duckweed, sedge, watercress, bulrush, willow, pondweed]}
    growsIn: -> Habitat 1..2
  Parasite:
    name: {each: [liver fluke, tapeworm, leech, feather louse, tick]}
  Animal:
    name: {each: [otter, heron, pike, frog, vole, dragonfly, newt, mink, snail, perch, harrier, moorhen, grass snake]}
    preysOn: -> Animal 0..3
    competesWith: -> Animal 0..1
    grazesOn: -> Plant 0..2
    livesIn: -> Habitat 1..3
    breedsIn: -> Habitat
    hostOf: -> Parasite 0..2
    status: [common, vulnerable, endangered]
    mass_g: 1..9000
    lifespan_yrs: 1..20
headings:
  preysOn: [hunts, prey]
  competesWith: [competitor, rival]
  grazesOn: [browses, foodPlant]
  livesIn: [inhabits, foundIn]
  breedsIn: [nestsIn, breedingGround]
  hostOf: [carries, infectedBy]
  status: [conservation status, cons]
  mass_g: [weight (g), wt_g]
  lifespan_yrs: [longevity, max_age]
  hectares: [area, ha]
questions: |
  what do otters prey on => show(preys_on.of("otter"))
  what eats frogs => show(animal[preys_on("frog")])
  predators of the vole => show(animal[preys_on("vole")])
  the heron hunts what => show(preys_on.of("heron"))
  newts are eaten by what => show(animal[preys_on("newt")])
  which plants does the snail feed on => show(grazes_on.of("snail"))
  who nibbles duckweed => show(animal[grazes_on("duckweed")])
  where do mink live => show(lives_in.of("mink"))
  where does the moorhen nest => show(breeds_in.of("moorhen"))
  mudflat wildlife => show(animal[lives_in("mudflat")])
  Which species spawn in open water? => show(animal[breeds_in("open water")])
  what grows in the wet meadow => show(plant[grows_in("wet meadow")])
  tapeworm hosts => show(animal[host_of("tapeworm")])
  what parasites does the perch carry => show(host_of.of("perch"))
  the pike's competitors => show(competes_with.of("pike"))
  how heavy is a harrier => show(animal[label == "harrier"], mass_g)
  do pike eat perch => whether(animal[label == "pike", preys_on("perch")])
  what does the otter's prey hunt => show(preys_on.of(preys_on.of("otter")))
  what eats the things that eat snails => show(animal[preys_on(animal[preys_on("snail")])])
  predators of sedge eaters => show(animal[preys_on(animal[grazes_on("sedge")])])
  animals that go after the same prey as the mink => show(animal[same(preys_on, "mink")])
  who shares a habitat with the grass snake => show(animal[same(lives_in, "grass snake")])
  where do dragonfly predators live => show(lives_in.of(animal[preys_on("dragonfly")]))
  plants eaten by the heron's prey => show(grazes_on.of(preys_on.of("heron")))
  what hunts endangered species => show(animal[preys_on(animal[status == "endangered"])])
  parasites of reedbed animals => show(host_of.of(animal[lives_in("reedbed")]))
  plants growing where the newt breeds => show(plant[grows_in(breeds_in.of("newt"))])
  creatures feeding on alder wood plants => show(animal[grazes_on(plant[grows_in("alder wood")])])
  conservation status of whatever the harrier hunts => show(preys_on.of("harrier"), status)
  which animals have a predator in common with the frog => show(animal[same(~preys_on, "frog")])
  the vole's food plants grow where => show(grows_in.of(grazes_on.of("vole")))
  tick carriers living in the wet meadow => show(animal[host_of("tick"), lives_in("wet meadow")])
  how big is the otter's breeding habitat => show(breeds_in.of("otter"), hectares)
  how many predators does the moorhen have => show(animal[preys_on("moorhen")], count(animal))
  how many kinds of prey does the mink take => show(preys_on.of("mink"), count(animal))
  which animal has the most predators => show(top(animal, count(~preys_on)))
  which animal has the widest range of prey => show(top(animal, count(preys_on)))
  what does the heaviest animal hunt => show(preys_on.of(top(animal, mass_g)))
  smallest thing the pike preys on => show(bottom(preys_on.of("pike"), mass_g))
  habitat with the most animal species living in it => show(top(habitat, count(~lives_in)))
  longest lived resident of the largest habitat => show(top(animal[lives_in(top(habitat, hectares))], lifespan_yrs))
  most widespread parasite => show(top(parasite, count(~host_of)))
  animals nothing preys on => show(animal[not ~preys_on])
  which ones graze but don't hunt => show(animal[grazes_on, not preys_on])
  plants that nobody eats => show(plant[not ~grazes_on])
  species that are both predator and prey => show(animal[preys_on, ~preys_on])
  lives in the reedbed but doesn't breed in the reedbed => show(animal[lives_in("reedbed"), not breeds_in("reedbed")])
  how many are parasite free => show(animal[not host_of], count(animal))
  what outlives the heron => show(animal[lifespan_yrs > of(lifespan_yrs, "heron")])
  frog eaters over 2 kg => show(animal[preys_on("frog"), mass_g > "2 kg"])
  avg weight of leech hosts => show(animal[host_of("leech")], mean(mass_g))
  how many species breed in each habitat => show(animal, count(animal), by(breeds_in))
  vulnerable animals found in at least 2 habitats => show(animal[status == "vulnerable", count(lives_in) >= 2])
  which eats more kinds of prey, otter or heron => show(top(animal[label in ["otter", "heron"]], count(preys_on)))
  what do badgers eat => lacks("badgers")
  nocturnal predators of the vole => lacks("nocturnal")
  what pollinates watercress => lacks("pollinates")
  latin name of the moorhen => lacks("latin name")
  how many eggs does the grass snake lay => lacks("eggs")
  how fast is the otter's prey => lacks("fast")
