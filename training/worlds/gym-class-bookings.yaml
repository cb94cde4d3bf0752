tables:
  plans:
    plan_code: id PL
    plan_name: {each: [Off-Peak, Standard, Platinum, Student]}
    monthly_fee: $15.00..90.00
  members:
    member_no: id
    name: {each: [Jade Whitlock, Arun Pell, Sofia Brandao, Kit Lowry, Emeka Dray, Holly Strand, Max Ferreby, Lena Oduya, Ian Croft, Bibi Rahal, Noel Tarrant, Uma Castell]}
    plan_code: -> plans
    age: 16..74
    sex: [F, M]
    joined: 2019-01-01..2025-06-01
    frozen: [true, false]
    phone: 5550100..5559999 ?
  trainers:
    trainer_id: id
    trainer_name: {each: [Gus Merrill, Tara Singe, Pablo Ekker, Nina Roake]}
    yrs_exp: 1..20
  workouts:
    workout_id: id
    title: {each: [Spin, Hot Yoga, Boxfit, Pilates, Circuits, Aqua Fit, Kettlebells]}
    trainer_id: -> trainers
    duration_min: 30..90
    max_cap: 8..30
    level: [beginner, intermediate, advanced]
  bookings:
    rows: 250
    booking_id: id
    member_no: -> members
    workout_id: -> workouts
    starts: 2024-01-01..2025-06-17 time
    attended: [true, false]
    kcal: 120..800 ?
    rating: 1..5 ?
headings:
  monthly_fee: [subscription, fee_pm]
  sex: [gender, sx]
  joined: [member since, join_dt]
  frozen: [paused, frz]
  yrs_exp: [years of experience, exp]
  duration_min: [length (min), mins]
  max_cap: [places, cap]
  level: [difficulty, lvl]
  attended: [showed up, att]
  kcal: [calories burned, cal]
  rating: [stars, fb_score]
questions: |
  hey how many members do we have => show(member, count(member))
  how much is Platinum a month => show(plan[plan_name == "Platinum"], monthly_fee)
  Who teaches Boxfit? => show(trainer[title == "Boxfit"])
  classes for beginners => show(workout[level == "beginner"])
  how long is spin => show(workout[title == "Spin"], duration_min)
  oldest member => show(top(member, age))
  which membership is Kit Lowry on => show(plan[name == "Kit Lowry"])
  whose membership is on pause => show(member[frozen])
  most experienced instructor => show(top(trainer, yrs_exp))
  avg age of the women => show(member[sex == "F"], mean(age))
  members by plan => show(member, count(member), by(plan))
  how many fit in Pilates => show(workout[title == "Pilates"], max_cap)
  anybody under 18? => whether(member[age < 18])
  no-shows last month, how many => show(booking[not attended, starts == "last month"], count(booking))
  who don't we have a phone number for => show(member[missing(phone)])
  newest 3 sign-ups => show(top(member, joined, 3))
  sessions that last an hour or more => show(workout[duration_min >= "1 hour"])
  what does Tara Singe teach => show(workout[trainer_name == "Tara Singe"])
  When did Ian Croft join and how old is he? => show(member[name == "Ian Croft"], joined, age)
  cheapest package => show(bottom(plan, monthly_fee))
  most calories burnt in one go => show(booking, max(kcal))
  most popular class => show(top(workout, count(booking)))
  which coach gets the best feedback on average => show(top(trainer, mean(rating)))
  members who have never booked a thing => show(member[not booking])
  who does both hot yoga and circuits => show(member[title == "Hot Yoga", also(title == "Circuits")])
  attendance rate per class => show(booking, share(count(booking), attended), by(workout))
  what time of day is busiest => show(top(hour(starts), count(booking)))
  total calories Emeka Dray burned this year => show(booking[name == "Emeka Dray", starts == "this year"], sum(kcal))
  how many bookings does each trainer get => show(booking, count(booking), by(trainer))
  trainers with no classes => show(trainer[not workout])
  people who failed to turn up more than 10 times => show(member[count(booking[not attended]) > 10])
  Has Holly Strand ever trained with Gus Merrill? => whether(booking[name == "Holly Strand", trainer_name == "Gus Merrill"])
  which classes hasn't Max Ferreby tried => show(workout[not booking[name == "Max Ferreby"]])
  men aged 30 to 45 on Standard => show(member[sex == "M", between(age, 30, 45), plan_name == "Standard"])
  bookings by students, per weekday => show(booking[plan_name == "Student"], count(booking), by(weekday(starts)))
  how many distinct members has Nina Roake taught => show(member[trainer_name == "Nina Roake"], count(member))
  Lena Oduya's favourite class => show(top(workout, count(booking[name == "Lena Oduya"])))
  who's on the same plan as Arun Pell => show(member[same(plan, "Arun Pell")])
  which burns more on average, Spin or Kettlebells => show(top(workout[title in ["Spin", "Kettlebells"]], mean(kcal)))
  how many classes does a member book on average => show(member, per(mean(count(booking)), member))
  what % of members are over 60 => show(member, share(count(member), age > 60))
  who gave a 1 star rating => show(member[rating == 1])
  last time Bibi Rahal actually showed up => show(booking[name == "Bibi Rahal", attended], max(starts))
  classes averaging under 3 stars => show(workout[mean(rating) < 3])
  Among members who aren't frozen, who hasn't booked since April 2025? => show(member[not frozen, not booking[starts >= "April 2025"]])
  top class for each sex by bookings => show(top(workout, count(booking)), by(sex))
  which plan has the worst no-show rate => show(top(plan, share(count(booking), not attended)))
  are advanced classes rated higher than beginner ones on average => whether(booking, mean(rating, level == "advanced") > mean(rating, level == "beginner"))
  who has booked all of the classes => show(member[every(workout)])
  growth in bookings, January 2024 to January 2025, in percent => show(booking, growth(count(booking), starts == "January 2024", starts == "January 2025"))
  for weekend sessions give me the number of bookings and mean rating per instructor => show(booking[starts == "weekend"], count(booking), mean(rating), by(trainer))
  members older than average who joined before 2022 => show(member[age > mean(age), joined < 2022])
  sign ups per year => show(member, count(member), by(year(joined)))
  bookings with no rating left => show(booking[missing(rating)])
  how much does Noel Tarrant weigh => lacks("weigh")
  who teaches zumba => lacks("zumba")
  which studio is Pilates in => lacks("studio")
  Platinum members with a locker => lacks("with a locker")
  how much do we pay Pablo Ekker => lacks("pay")
  average heart rate in spin => lacks("heart rate")
