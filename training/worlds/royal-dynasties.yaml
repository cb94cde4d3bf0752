graph: typed
tables:
  Realm:
    name: {each: [Ostmark, Valdoria, Lorne, Carrow, Estival]}
    area: 9000..300000
  Dynasty:
    name: {each: [Harwick, Belmonte, Drakenfeld, Sauvin, Tarn]}
    originatedIn: -> Realm
  Castle:
    name: {each: [Greyhold, Montclair, Ravensburg Keep, Highmere, Stonewick, Aldgarth]}
    standsIn: -> Realm
    built: 900..1400
  Royal:
    name: {each: [Aldric the Bold, Queen Maren, Osric, Isolde, Berengar, Matilda the Wise, Conrad, Elspeth, Leofric, Yolande, Sigmund, Adela, Rainer, Giselle]}
    parent: -> Royal 0..2
    marriedTo: -> Royal ?
    successor: -> Royal ?
    house: -> Dynasty
    ruled: -> Realm 0..2
    bornAt: -> Castle
    buriedAt: -> Castle ?
    sex: [M, F]
    birthYear: 1400..1650
    reignYears: 1..55
headings:
  parent: [childOf, hasParent]
  marriedTo: [spouse, consort]
  successor: [succeededBy, heir]
  house: [memberOf, lineage]
  ruled: [reignedOver, monarchOf]
  bornAt: [birthplace, pob]
  buriedAt: [restingPlace, tomb]
  sex: [gender, sx]
  reignYears: [yearsOnThrone, reign_len]
questions: |
  who were osric's parents => show(parent.of("Osric"))
  children of isolde => show(royal[parent("Isolde")])
  berengar married whom => show(married_to.of("Berengar"))
  who succeeded conrad => show(successor.of("Conrad"))
  who did conrad succeed => show(royal[successor("Conrad")])
  elspeth's predecessor => show(royal[successor("Elspeth")])
  rulers of valdoria => show(royal[ruled("Valdoria")])
  what lands did leofric reign over => show(ruled.of("Leofric"))
  members of the house of harwick => show(royal[house("Harwick")])
  yolande belongs to which family => show(house.of("Yolande"))
  where is sigmund's tomb => show(buried_at.of("Sigmund"))
  who lies buried at greyhold => show(royal[buried_at("Greyhold")])
  Who was born at Montclair? => show(royal[born_at("Montclair")])
  where did the belmontes come from => show(originated_in.of("Belmonte"))
  how long was adela on the throne => show(royal[label == "Adela"], reign_years)
  castles of lorne => show(castle[stands_in("Lorne")])
  was rainer a child of giselle => whether(royal[label == "Rainer", parent("Giselle")])
  osric's mother => show(parent.of("Osric")[sex == "F"])
  sons of queen maren => show(royal[sex == "M", parent("Queen Maren")])
  grandparents of yolande => show(parent.of(parent.of("Yolande")))
  aldric the bold's grandchildren => show(royal[parent(royal[parent("Aldric the Bold")])])
  brothers and sisters of leofric => show(royal[same(parent, "Leofric")])
  who are adela's parents in law => show(parent.of(married_to.of("Adela")))
  which house did isolde's husband belong to => show(house.of(married_to.of("Isolde")))
  the successor of the successor of sigmund => show(successor.of(successor.of("Sigmund")))
  realms ruled by the drakenfelds => show(ruled.of(royal[house("Drakenfeld")]))
  which dynasties have ruled carrow => show(house.of(royal[ruled("Carrow")]))
  matilda the wise was born in which realm => show(stands_in.of(born_at.of("Matilda the Wise")))
  who is buried in the same place as berengar => show(royal[same(buried_at, "Berengar")])
  who was buried where conrad was born => show(royal[buried_at(born_at.of("Conrad"))])
  sauvin burial places => show(buried_at.of(royal[house("Sauvin")]))
  who married into the tarn family => show(royal[married_to(royal[house("Tarn")])])
  when was the castle elspeth was born in built => show(born_at.of("Elspeth"), built)
  where were the spouses of ostmark's rulers born => show(born_at.of(married_to.of(royal[ruled("Ostmark")])))
  others of giselle's dynasty => show(royal[same(house, "Giselle")])
  women who ruled estival => show(royal[sex == "F", ruled("Estival")])
  how many kids did berengar have => show(royal[parent("Berengar")], count(royal))
  who had the most children => show(top(royal, count(~parent)))
  longest reigning harwick => show(top(royal[house("Harwick")], reign_years))
  eldest child of isolde => show(bottom(royal[parent("Isolde")], birth_year))
  who ruled the largest realm => show(royal[ruled(top(realm, area))])
  who came after the monarch with the shortest reign => show(successor.of(bottom(royal, reign_years)))
  royals born in the oldest castle => show(royal[born_at(bottom(castle, built))])
  which realm has had the most rulers => show(top(realm, count(~ruled)))
  who died childless => show(royal[not ~parent])
  men who never married => show(royal[sex == "M", not married_to])
  castles where nobody is buried => show(castle[not ~buried_at])
  how many never ruled anywhere => show(royal[not ruled], count(royal))
  who reigned longer than osric => show(royal[reign_years > of(reign_years, "Osric")])
  who was born first, rainer or adela => show(bottom(royal[label in ["Rainer", "Adela"]], birth_year))
  mean reign by dynasty => show(royal, mean(reign_years), by(house))
  monarchs of both lorne and carrow => show(royal[ruled("Lorne"), ruled("Carrow")])
  who held two realms => show(royal[count(ruled) == 2])
  valdoria's rulers in order of birth => show(royal[ruled("Valdoria")], asc(birth_year))
  how did osric die => lacks("die")
  who crowned queen maren => lacks("crowned")
  illegitimate children of conrad => lacks("illegitimate")
  which wars did the harwicks fight => lacks("wars")
  population of the realm leofric ruled => lacks("population")
  who ruled burgundy => lacks("burgundy")
