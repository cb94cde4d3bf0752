tables:
  cathedral:
    Cathedral ID: id
    Name: {each: [St Aldric, Holy Cross, St Brenna, All Souls, Our Lady of Vale, St Corwin, Trinity Minster, St Odile]}
    City: [Ghent, Porto, Cologne, York]
    Style: [Gothic, Baroque, Romanesque]
    Seating Capacity: 400..5000
    Year Consecrated: 1100..1750
  workshop:
    Workshop ID: id
    Name: {each: [Arnholt Brothers, Maison Clavel, Pell and Sons, Orgelbau Reiss, Casa Duarte, Wyvern Organs, Lindt Brothers]}
    City: [Cologne, Lyon, York]
    Num Craftsmen: 4..70
  organ:
    Organ ID: id
    Name: {each: [Great West Organ, Lady Chapel Organ, Jubilee Organ, Swallow Nest, Emperor Organ, Crypt Positive, Angel Organ, Peace Organ, North Chapel Organ, Old Thunder, Bishop Organ, Marian Organ, Golden Voice]}
    Cathedral ID: -> cathedral
    Builder Workshop ID: -> workshop
    Restorer Workshop ID: -> workshop
    Year Installed: 1760..1990
    Pipes: 600..12000
    Stops: 10..140
    Action: [Mechanical, Pneumatic, Electric]
headings:
  Style: [Architecture, sty]
  Seating Capacity: [Seats, cap]
  Pipes: [Number of Pipes, n_pipes]
  Action: [Mechanism, actn]
questions: |
  How many Gothic cathedrals are there? => show(cathedral[style == "Gothic"], count(cathedral))
  Count the cathedrals in the gothic style. => show(cathedral[style == "Gothic"], count(cathedral))
  Which organs were built by Maison Clavel? => show(organ[builder_workshop("Maison Clavel")])
  List organs whose builder workshop is Maison Clavel. => show(organ[builder_workshop("Maison Clavel")])
  How many organs did Casa Duarte restore? => show(organ[restorer_workshop("Casa Duarte")], count(organ))
  Give the number of organs with Casa Duarte as restorer. => show(organ[restorer_workshop("Casa Duarte")], count(organ))
  Show each organ's name, builder and restorer. => show(organ, name, builder_workshop, restorer_workshop)
  For all organs list the name, the workshop that built it and the workshop that restored it. => show(organ, name, builder_workshop, restorer_workshop)
  Which workshop built the most organs? Give its name and city. => show(top(workshop, count(~builder_workshop)), name, workshop.city)
  Return the name and city of the most prolific builder. => show(top(workshop, count(~builder_workshop)), name, workshop.city)
  Which workshops have never restored an organ? => show(workshop[not ~restorer_workshop])
  Find the workshops that are not the restorer of any organ. => show(workshop[not ~restorer_workshop])
  Which organ has the most pipes? => show(top(organ, pipes))
  Name the instrument with the largest number of pipes. => show(top(organ, pipes))
  List the organs in cathedrals in York. => show(organ[cathedral.city == "York"])
  Which organs stand in a cathedral whose city is York? => show(organ[cathedral.city == "York"])
  Which organs were built by a workshop in Cologne? => show(organ[builder_workshop(workshop[workshop.city == "Cologne"])])
  Show the organs whose builder is based in the city Cologne. => show(organ[builder_workshop(workshop[workshop.city == "Cologne"])])
  Which cathedrals have more than one organ? => show(cathedral[count(organ) > 1])
  Show the cathedrals that house multiple organs. => show(cathedral[count(organ) > 1])
  What are the cathedrals without an organ? => show(cathedral[not organ])
  List cathedrals in which no organ is installed. => show(cathedral[not organ])
  Give the average number of stops for each action. => show(organ, mean(stops), by(action))
  For each kind of action, how many stops do organs have on average? => show(organ, mean(stops), by(action))
  Show the organ name and cathedral name, ordered by year installed. => show(organ, name, cathedral.name, asc(year_installed))
  List names of organs and of their cathedrals from the earliest installation to the latest. => show(organ, name, cathedral.name, asc(year_installed))
  How many people can Holy Cross seat? => show(cathedral[name == "Holy Cross"], seating_capacity)
  What is the seating capacity of the cathedral "Holy Cross"? => show(cathedral[name == "Holy Cross"], seating_capacity)
  Which cathedrals have both a mechanical and an electric organ? => show(cathedral[action == "Mechanical", also(action == "Electric")])
  Find cathedrals with an organ of Mechanical action as well as one of Electric action. => show(cathedral[action == "Mechanical", also(action == "Electric")])
  Which workshop employs the fewest craftsmen? => show(bottom(workshop, num_craftsmen))
  Return the workshop with the lowest number of craftsmen. => show(bottom(workshop, num_craftsmen))
  Which organs have more stops than Old Thunder? => show(organ[stops > of(stops, "Old Thunder")])
  List the organs exceeding Old Thunder in stops. => show(organ[stops > of(stops, "Old Thunder")])
  Which style is most frequent among the cathedrals? => show(top(style, count(cathedral)))
  What architecture do the most cathedrals have? => show(top(style, count(cathedral)))
  Who restored the Jubilee Organ? => show(restorer_workshop.of("Jubilee Organ"))
  How many craftsmen work for the builder of Golden Voice? => show(builder_workshop.of("Golden Voice"), num_craftsmen)
  Which workshops have Brothers in the name? => show(workshop[contains(name, "Brothers")])
  Show the total number of pipes in each cathedral. => show(organ, sum(pipes), by(cathedral))
  Which workshops restored organs but never built one? => show(workshop[~restorer_workshop, not ~builder_workshop])
  What are the name and style of the three oldest cathedrals? => show(bottom(cathedral, year_consecrated, 3), name, style)
  List the different actions of organs installed between 1850 and 1950. => show(organ[between(year_installed, 1850, 1950)], action, distinct)
  In which cathedral is the organ with the fewest stops? Give the cathedral's name and city. => show(bottom(organ, stops), cathedral.name, cathedral.city)
  How many cathedrals does each city have? => show(cathedral, count(cathedral), by(cathedral.city))
  Find cathedrals with above-average seating capacity. => show(cathedral[seating_capacity > mean(seating_capacity)])
  Which workshops restored at least 3 organs? => show(workshop[count(~restorer_workshop) >= 3])
  Give the largest and smallest number of pipes among organs in Baroque cathedrals. => show(organ[style == "Baroque"], max(pipes), min(pipes))
  Which cathedrals have an organ built by Wyvern Organs? => show(cathedral[organ[builder_workshop("Wyvern Organs")]])
  Show the ids of organs whose action is not pneumatic. => show(organ[action != "Pneumatic"], organ_id)
  How many different workshops have built an organ? => show(organ, count(builder_workshop))
  List workshops in Lyon with over 20 craftsmen. => show(workshop[workshop.city == "Lyon", num_craftsmen > 20])
  Which styles have cathedrals consecrated before 1300 and also after 1500? => show(style[year_consecrated < 1300, also(year_consecrated > 1500)])
  Which workshops built pneumatic organs? => show(builder_workshop.of(organ[action == "Pneumatic"]))
  Show cathedral names and seating capacities in reverse alphabetical order of name. => show(cathedral, name, seating_capacity, desc(name))
  What is the newest organ in St Aldric? => show(top(organ[cathedral.name == "St Aldric"], year_installed))
  Count the organs having over 5000 pipes or over 100 stops. => show(organ[pipes > 5000 or stops > 100], count(organ))
  Who is the organist at All Souls? => lacks("organist")
  How tall is the spire of Trinity Minster? => lacks("spire")
  Which organs have the same builder as Swallow Nest? => show(organ[same(builder_workshop, "Swallow Nest")])
