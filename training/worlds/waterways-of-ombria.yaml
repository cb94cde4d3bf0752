graph: untyped
tables:
  Canton:
    name: {each: [Upper Varn, Selwick, Ardmoor, Pellam, Norrland Vale, Ketter, Isenmark]}
    neighbour: -> Canton 1..3
    area: 800..40000
  Peak:
    name: {each: [Mount Hask, Grey Tooth, Mount Ilda, The Anvil, Snowcap, Widow Pike]}
    stands_in: -> Canton
    height: 900..4800
  River:
    name: {each: [Aune, Brede, Corve, Dulas, Ember, Fallow, Glaven, Hodder, Irth, Jessop]}
    flows_into: -> River ?
    flows_through: -> Canton 1..3
    rises_on: -> Peak
    length: 20..1200
    discharge: 2..3000
  Town:
    name: {each: [Millbrook, Ostby, Caddon, Fernhithe, Lowick, Redwharf, Stavely, Wyndham, Harnby, Quarle, Tollen]}
    on_river: -> River ?
    in_canton: -> Canton
    twinned_with: -> Town 0..2
    pop: 800..400000
headings:
  neighbour: [adjoins, shares_border_with]
  stands_in: [located_in, loc]
  height: [elevation, alt]
  flows_into: [tributary_of, mouth]
  flows_through: [traverses, waters]
  rises_on: [source, springs_from]
  on_river: [lies_on, banks_of]
  in_canton: [part_of, belongs_to]
  twinned_with: [sister_town, twin]
  pop: [population, residents]
questions: |
  what does the aune flow into => show(flows_into.of("Aune"))
  what flows into the aune => show(thing_2[flows_into("Aune")])
  tributaries of the brede => show(thing_2[flows_into("Brede")])
  the corve empties into which river => show(flows_into.of("Corve"))
  where does the dulas rise => show(rises_on.of("Dulas"))
  streams that spring from mount hask => show(thing_2[rises_on("Mount Hask")])
  rivers in selwick => show(thing_2[flows_through("Selwick")])
  which cantons does the glaven run through => show(flows_through.of("Glaven"))
  towns on the hodder => show(thing[on_river("Hodder")])
  ostby sits on what river => show(on_river.of("Ostby"))
  Which canton is Caddon part of? => show(in_canton.of("Caddon"))
  mountains of ardmoor => show(thing_3[stands_in("Ardmoor")])
  lowick's twin towns => show(twinned_with.of("Lowick"))
  what does pellam border => show(neighbour.of("Pellam"))
  how tall is grey tooth => show(thing_3[label == "Grey Tooth"], height)
  how long is the irth => show(thing_2[label == "Irth"], length)
  is the fallow a tributary of the jessop => whether(thing_2[label == "Fallow", flows_into("Jessop")])
  towns on tributaries of the ember => show(thing[on_river(thing_2[flows_into("Ember")])])
  in which canton is the source of the brede => show(stands_in.of(rises_on.of("Brede")))
  the river through millbrook flows into what => show(flows_into.of(on_river.of("Millbrook")))
  rivers rising in ketter => show(thing_2[rises_on(thing_3[stands_in("Ketter")])])
  what other towns are on the same river as stavely => show(thing[same(on_river, "Stavely")])
  rivers with the same source as the corve => show(thing_2[same(rises_on, "Corve")])
  peaks in isenmark's neighbouring cantons => show(thing_3[stands_in(neighbour.of("Isenmark"))])
  tributaries of the tributaries of the glaven => show(thing_2[flows_into(thing_2[flows_into("Glaven")])])
  which cantons are wyndham's sister towns in => show(in_canton.of(twinned_with.of("Wyndham")))
  height of the mountain where the hodder starts => show(rises_on.of("Hodder"), height)
  rivers crossing redwharf's canton => show(thing_2[flows_through(in_canton.of("Redwharf"))])
  places twinned with an upper varn town => show(thing[twinned_with(thing[in_canton("Upper Varn")])])
  harnby's river rises in which canton => show(stands_in.of(rises_on.of(on_river.of("Harnby"))))
  settlements along rivers coming off snowcap => show(thing[on_river(thing_2[rises_on("Snowcap")])])
  selwick towns on the aune => show(thing[in_canton("Selwick"), on_river("Aune")])
  rivers that water both ardmoor and pellam => show(thing_2[flows_through("Ardmoor"), flows_through("Pellam")])
  how big is the canton the anvil stands in => show(stands_in.of("The Anvil"), area)
  how many rivers are there => show(thing_2, count(thing_2))
  the dulas has how many tributaries => show(thing_2[flows_into("Dulas")], count(thing_2))
  number of towns in norrland vale => show(thing[in_canton("Norrland Vale")], count(thing))
  highest summit => show(top(thing_3, height))
  river with the most tributaries => show(top(thing_2, count(~flows_into)))
  which river passes through the most cantons => show(top(thing_2, count(flows_through)))
  largest town on the longest river => show(top(thing[on_river(top(thing_2, length))], pop))
  what rises on the highest peak => show(thing_2[rises_on(top(thing_3, height))])
  shortest tributary of the irth => show(bottom(thing_2[flows_into("Irth")], length))
  neighbours of the canton with the most towns => show(neighbour.of(top(flows_through, count(~in_canton))))
  which river carries the most water => show(top(thing_2, discharge))
  rivers with no towns on them => show(thing_2[not ~on_river])
  towns not on any river => show(thing[not on_river])
  cantons that have no mountains => show(flows_through[not ~stands_in])
  tributaries of the brede that don't pass through ketter => show(thing_2[flows_into("Brede"), not flows_through("Ketter")])
  rivers longer than the fallow => show(thing_2[length > of(length, "Fallow")])
  is quarle bigger than tollen => whether(thing[label == "Quarle", pop > of(pop, "Tollen")])
  how many people live in towns along the corve => show(thing[on_river("Corve")], sum(pop))
  count of peaks for each canton => show(thing_3, count(thing_3), by(stands_in))
  mountains where 2 or more rivers start => show(thing_3[count(~rises_on) >= 2])
  how deep is the aune => lacks("deep")
  bridges over the hodder => lacks("bridges")
  navigable rivers in selwick => lacks("navigable")
  who first climbed mount ilda => lacks("first climbed")
  mayor of the largest town => lacks("mayor")
  what flows into the danube => lacks("danube")
