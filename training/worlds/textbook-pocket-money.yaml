tables:
  allow:
    rownames: id
    sex: [boy, girl]
    age: 6..16
    sch: [state, priv, home]
    area: [urb, suburb, rural]
    sibs: 0..5
    amt: 0.0..25.0
    save: 0.0..10.0
    sweets: 0.0..6.0
    chores: 0..9
    tv.hr: 0..30
    m.edu: 8..20 ?
    f.edu: 8..20 ?
    phone: [1, 0]
    bank: [yes, no]
headings:
  sex: [gender, sx]
  sch: [school, sch.type]
  sibs: [siblings, nsib]
  amt: [allowance, pm.wk]
  save: [saved, sav]
  sweets: [candy, swt]
  phone: [mobile, has.ph]
questions: |
  how many children were asked => show(allow, count(allow))
  how much pocket money does the average kid get => show(allow, mean(amt))
  do boys get more than girls on average => whether(allow, mean(amt, sex == "boy") > mean(amt, sex == "girl"))
  average allowance at each age => show(allow, mean(amt), by(age))
  how many girls => show(allow[sex == "girl"], count(allow))
  what's the most anybody gets => show(allow, max(amt))
  which child saves the most => show(top(allow, save))
  how many go to private school => show(allow[sch == "priv"], count(allow))
  how many have no brothers or sisters => show(allow[sibs == 0], count(allow))
  what percent own a mobile => show(allow, share(count(allow), phone))
  average spent on candy => show(allow, mean(sweets))
  how much telly do they watch on average => show(allow, mean(tv_hr))
  pupils with a bank account => show(allow[bank])
  number of boys and girls in each type of school => show(allow, count(allow), by(sex), by(sch))
  how many youngsters live in the countryside => show(allow[area == "rural"], count(allow))
  median pocket money for urban kids => show(allow[area == "urb"], median(amt))
  how many do no jobs around the house => show(allow[chores == 0], count(allow))
  mothers' average years of schooling => show(allow, mean(m_edu))
  for how many is the dad's education unknown => show(allow[missing(f_edu)], count(allow))
  kids whose mum is more educated than their dad => show(allow[m_edu > f_edu])
  girls under 10 with a phone => show(allow[sex == "girl", age < 10, phone])
  which type of school has the highest average allowance => show(top(sch, mean(amt)))
  how old are they on average => show(allow, mean(age))
  ten best paid children => show(top(allow, amt, 10))
  does anyone get more than 24 => whether(allow[amt > 24])
  total put aside by all of them => show(allow, sum(save))
  how many 12 year olds => show(allow[age == 12], count(allow))
  phone ownership rate by area => show(allow, share(count(allow), phone), by(area))
  who has the sweetest tooth => show(top(allow, sweets))
  average chores, boys vs girls => show(allow, mean(chores), by(sex))
  home schooled kids' average TV hours => show(allow[sch == "home"], mean(tv_hr))
  largest number of siblings => show(allow, max(sibs))
  how many spend more on sweets than they save => show(allow[sweets > save], count(allow))
  suburban state school boys over 12, how many => show(allow[area == "suburb", sch == "state", sex == "boy", age > 12], count(allow))
  what does child 55 receive => show(allow[rownames == 55], amt)
  where do most of them live => show(top(area, count(allow)))
  age range, youngest and oldest => show(allow, min(age), max(age))
  average savings with and without a bank account => show(allow, mean(save), by(bank))
  respondents getting between 5 and 10 => show(allow[between(amt, 5, 10)])
  what percentage of the pocket money is saved overall => show(allow, percent(sum(save), sum(amt)))
  most common age => show(top(age, count(allow)))
  how many have both a phone and an account => show(allow[phone, bank], count(allow))
  the boy who watches most television => show(top(allow[sex == "boy"], tv_hr))
  mean allowance by number of siblings => show(allow, mean(amt), by(sibs))
  how many students get less than average => show(allow[amt < mean(amt)], count(allow))
  show age and allowance for those doing 8 or more chores => show(allow[chores >= 8], age, amt)
  what kinds of school are included => show(sch)
  how much more do private pupils get than state pupils on average => show(allow, excess(mean(amt), sch == "priv", sch == "state"))
  smallest amount given to a 16 year old => show(allow[age == 16], min(amt))
  sd of pocket money => show(allow, stdev(amt))
  list the rural girls, youngest first => show(allow[area == "rural", sex == "girl"], asc(age))
  what share of the sample are boys => show(allow, share(count(allow), sex == "boy"))
  average parental income => lacks("parental income")
  how much do they spend on toys => lacks("toys")
  how many have a pet => lacks("pet")
  hours of homework by age => lacks("homework")
  what is the mother's average age => lacks("mother's average age")
  girls with a laptop => lacks("laptop")
  how many are at boarding school => lacks("boarding")
  which child has the best grades => lacks("grades")
