tables:
  pupils:
    rows: 240
    id: id
    sex: [girl, boy]
    age: 6..13
    school: [Elm Park, St Brannock, Quayside, Highfold]
    travel: [walk, bus, car, bike]
    sibs: 0..5
    screen.hrs: 0.0..7.0 ?
    fruit: 0..6
    sprint.s: 7.5..14.0 ?
    jump.cm: 80..200
    days.abs: 0..25
    bfast: [1, 0]
    swim: [1, 0]
    glasses: [0, 1]
headings:
  sex: [gender, sx]
  age: [age.years, yrs]
  school: [primary, sch]
  travel: [transport, mode]
  sibs: [siblings, n.sib]
  screen.hrs: [screen time, tv.hrs]
  fruit: [fruit portions, frt]
  sprint.s: [sprint time, run50]
  jump.cm: [long jump (cm), slj.cm]
  days.abs: [absences, abs]
  bfast: [eats breakfast, brkfst]
  swim: [can swim, swimmer]
  glasses: [wears glasses, specs]
questions: |
  how many kids were tested => show(pupil, count(pupil))
  how many girls => show(pupil[sex == "girl"], count(pupil))
  how many children can swim => show(pupil[swim], count(pupil))
  how old are the kids on average => show(pupil, mean(age))
  who ran fastest => show(bottom(pupil, sprint_s))
  what's the furthest any child jumped => show(pupil, max(jump_cm))
  how do most kids get to school => show(top(travel, count(pupil)))
  how many cycle in => show(pupil[travel == "bike"], count(pupil))
  how many skip breakfast => show(pupil[not bfast], count(pupil))
  how many are only children => show(pupil[sibs == 0], count(pupil))
  which schools took part => show(school)
  how long do they spend on screens, on average => show(pupil, mean(screen_hrs))
  kids per school => show(pupil, count(pupil), by(school))
  how many need specs => show(pupil[glasses], count(pupil))
  which child missed the most days => show(top(pupil, days_abs))
  how many 8 year olds are there => show(pupil[age == 8], count(pupil))
  total days off => show(pupil, sum(days_abs))
  how much fruit does a kid eat on average => show(pupil, mean(fruit))
  how many have no running time written down => show(pupil[missing(sprint_s)], count(pupil))
  best 5 jumpers => show(top(pupil, jump_cm, 5))
  list the Quayside children => show(pupil[school == "Quayside"])
  what's the most brothers and sisters anyone has => show(pupil, max(sibs))
  how many youngsters go to Elm Park => show(pupil[school == "Elm Park"], count(pupil))
  what percent of the boys can't swim => show(pupil[sex == "boy"], share(count(pupil), not swim))
  do boys jump further than girls on average => whether(pupil, mean(jump_cm, sex == "boy") > mean(jump_cm, sex == "girl"))
  which school has the quickest runners on average => show(bottom(school, mean(sprint_s)))
  what share of kids walk => show(pupil, share(count(pupil), travel == "walk"))
  how many girls wear glasses => show(pupil[sex == "girl", glasses], count(pupil))
  average screen time for each age => show(pupil, mean(screen_hrs), by(age))
  how many under 10s are driven in by car => show(pupil[age < 10, travel == "car"], count(pupil))
  where do kids eat the least fruit on average => show(bottom(school, mean(fruit)))
  how many were never absent at Highfold => show(pupil[days_abs == 0, school == "Highfold"], count(pupil))
  the 3 slowest boys => show(top(pupil[sex == "boy"], sprint_s, 3))
  how old is the best jumper => show(top(pupil, jump_cm), age)
  percent who have breakfast, school by school => show(pupil, share(count(pupil), bfast), by(school))
  who watches more screens on average, girls or boys => show(top(sex[sex in ["girl", "boy"]], mean(screen_hrs)))
  how many kids stare at a screen more than 4 hours => show(pupil[screen_hrs > 4], count(pupil))
  which school has the most non swimmers => show(top(school[not swim], count(pupil)))
  did any 6 year old jump over 180 cm => whether(pupil[age == 6, jump_cm > "180 cm"])
  how many days do the bus kids miss on average => show(pupil[travel == "bus"], mean(days_abs))
  mean jump at St Brannock vs Quayside => show(pupil[school in ["St Brannock", "Quayside"]], mean(jump_cm), by(school))
  what proportion have more than 2 siblings => show(pupil, share(count(pupil), sibs > 2))
  how many don't come by car => show(pupil[travel != "car"], count(pupil))
  median run time for girls => show(pupil[sex == "girl"], median(sprint_s))
  which age has the most children => show(top(age, count(pupil)))
  on average are kids who skip breakfast off school more than kids who eat it => whether(pupil, mean(days_abs, not bfast) > mean(days_abs, bfast))
  quickest girl in each school => show(bottom(pupil[sex == "girl"], sprint_s), by(school))
  what percent of boys aged 9 to 11 walk or bike => show(pupil[sex == "boy", between(age, 9, 11)], share(count(pupil), travel in ["walk", "bike"]))
  what's the gap between boys and girls in average sprint time => show(pupil, gap(mean(sprint_s), sex == "boy", sex == "girl"))
  schools where the average kid misses more than 12 days => show(school[mean(days_abs) > 12])
  how many swimmers at Elm Park jump further than average => show(pupil[swim, school == "Elm Park", jump_cm > mean(jump_cm)], count(pupil))
  which school has the biggest percentage of girls => show(top(school, share(count(pupil), sex == "girl")))
  give me a percentage breakdown of how they travel => show(pupil, part(count(pupil)), by(travel))
  how many boys and girls at each school => show(pupil, count(pupil), by(sex), by(school))
  how tall are the girls on average => lacks("tall")
  how many kids are left handed => lacks("left handed")
  how many come by train => lacks("train")
  which school has the best maths marks => lacks("maths marks")
  what percent of boys get free lunches => lacks("free lunches")
  how many veg portions do they eat => lacks("veg")
