graph: typed
tables:
  Country:
    name: {each: [France, Denmark, Ireland, Germany, New Zealand]}
  Nursery:
    name: {each: [Thornfield Roses, Maison Verel, Holm Planteskole, Briar Lane, Rosenhof Adler, Kowhai Growers]}
    country: -> Country
    established: 1880..2005
  Breeder:
    name: {each: [Elsa Norrby, Remy Caudron, Una Feeney, Karl Dressel, Mae Whitlow, Tom Rangi, Iris Pell]}
    employer: -> Nursery
    apprenticed to: -> Breeder ?
  Rose:
    name: {each: [Morning Vow, Amber Quay, Lady Corvin, Winter Silk, Red Abbot, Pale Sister, Summer Ledger, Dusky Belle, Little Finch, Coral Gate, Old Parson, Moon Ladder]}
    bred by: -> Breeder
    seed parent: -> Rose ?
    stocked by: -> Nursery 1..3
    introduced: 1950..2023
    colour: [pink, white, yellow, crimson]
    habit: [climber, shrub, floribunda]
    petal count: 5..120
    height cm: 40..450
    spread cm: 40..250
    scented: [yes, no]
  Garden:
    name: {each: [Abbey Walk, Castle Terrace, Mill Park, Queens Acre, Harbour Green]}
    grows: -> Rose 1..4
    hectares: 0.5..14.0
headings:
  employer: [works for, firm]
  apprenticed to: [trained under, mentor]
  bred by: [raised by, hybridiser]
  seed parent: [mother plant, parent]
  stocked by: [available from, stockist]
  introduced: [launch year, intro_yr]
  scented: [fragrant, frag]
  grows: [has planted, displays]
questions: |
  who raised Amber Quay => show(bred_by.of("Amber Quay"))
  where can I buy Winter Silk => show(stocked_by.of("Winter Silk"))
  where can I see Red Abbot growing => show(garden[grows("Red Abbot")])
  how many varieties do we know of => show(rose, count(rose))
  offspring of Lady Corvin => show(rose[seed_parent("Lady Corvin")])
  Coral Gate's grandparent on the seed side => show(seed_parent.of(seed_parent.of("Coral Gate")))
  pollen parent of Coral Gate => lacks("pollen parent")
  who bred the parent of Little Finch => show(bred_by.of(seed_parent.of("Little Finch")))
  which firm employs the breeder of Old Parson => show(employer.of(bred_by.of("Old Parson")))
  fragrant pink climbers => show(rose[scented, colour == "pink", habit == "climber"])
  how wide does Dusky Belle get => show(rose[label == "Dusky Belle"], spread_cm)
  which cultivar grows tallest => show(top(rose, height_cm))
  the most petals on any white => show(rose[colour == "white"], max(petal_count))
  whose roses are planted at Mill Park => show(bred_by.of(grows.of("Mill Park")))
  gardens with something by Una Feeney => show(garden[grows(rose[bred_by("Una Feeney")])])
  how much is Moon Ladder at Briar Lane => lacks("how much")
  what do French nurseries carry => show(rose[stocked_by(nursery[country("France")])])
  siblings of Pale Sister, same seed parent => show(rose[same(seed_parent, "Pale Sister")])
  who has the most roses to their name => show(top(breeder, count(~bred_by)))
  what country does Karl Dressel work in => show(country.of(employer.of("Karl Dressel")))
  varieties from the 80s => show(rose[introduced == "80s"])
  thornless shrubs => lacks("thornless")
  tally by colour and habit => show(rose, count(rose), by(colour), by(habit))
  does Morning Vow smell => whether(rose[label == "Morning Vow", scented])
  what isn't planted in any garden => show(rose[not ~grows])
  most widely stocked variety => show(top(rose, count(stocked_by)))
  who learnt the trade from Elsa Norrby => show(breeder[apprenticed_to("Elsa Norrby")])
  roses from Remy Caudron's teacher => show(rose[bred_by(apprenticed_to.of("Remy Caudron"))])
  when does Summer Ledger flower => lacks("flower")
  when did Summer Ledger come out => show(rose[label == "Summer Ledger"], introduced)
  what colours are the roses in Abbey Walk => show(grows.of("Abbey Walk"), colour)
  biggest garden => show(top(garden, hectares))
  oldest rose at Queens Acre => show(bottom(grows.of("Queens Acre"), introduced))
  how many plants were bred by Thornfield staff => show(rose[bred_by(breeder[employer("Thornfield Roses")])], count(rose))
  who sells the roses grown at Castle Terrace => show(stocked_by.of(grows.of("Castle Terrace")))
  who designed Harbour Green => lacks("designed")
  does Maison Verel carry Amber Quay => whether(rose[label == "Amber Quay", stocked_by("Maison Verel")])
  mean height of floribundas => show(rose[habit == "floribunda"], mean(height_cm))
  which roses have been used as a parent => show(seed_parent)
  nurseries going since before 1950 => show(nursery[established < 1950])
  yellow, scented, under 100 cm tall, from Briar Lane's stock => show(rose[colour == "yellow", scented, height_cm < 100, stocked_by("Briar Lane")])
  which gardens grow tulips => lacks("tulips")
  Mae Whitlow's roses, newest first => show(rose[bred_by("Mae Whitlow")], desc(introduced))
  who works alongside Tom Rangi => show(breeder[same(employer, "Tom Rangi")])
  garden with the widest selection => show(top(garden, count(grows)))
  wider than they are tall => show(rose[spread_cm > height_cm])
  in which countries is Red Abbot on sale => show(country.of(stocked_by.of("Red Abbot")))
  medals won by Iris Pell => lacks("medals")
  what percentage have a scent => show(rose, share(count(rose), scented))
  breeders employed in Denmark => show(breeder[employer(nursery[country("Denmark")])])
  when was Iris Pell's firm set up => show(employer.of("Iris Pell"), established)
  who has bred a crimson climber => show(bred_by.of(rose[colour == "crimson", habit == "climber"]))
  number of outlets for Old Parson => show(rose[label == "Old Parson"], count(stocked_by))
  any garden with both Little Finch and Dusky Belle => whether(garden[grows("Little Finch"), grows("Dusky Belle")])
  yearly visitors to Mill Park => lacks("visitors")
  other roses by whoever bred Moon Ladder => show(rose[same(bred_by, "Moon Ladder")])
  four fullest blooms by petals => show(top(rose, petal_count, 4))
  roses with no known parent => show(rose[not seed_parent])
  where are the children of Morning Vow planted => show(garden[grows(rose[seed_parent("Morning Vow")])])
  is Lady Corvin taller than Winter Silk => whether(rose[label == "Lady Corvin", height_cm > of(height_cm, "Winter Silk")])
