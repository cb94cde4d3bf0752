tables:
  athletes:
    name: {each: [Edda Voll, Marek Soto, Nia Brook, Owen Tarr, Ilse Kamp, Teo Baran, Ruth Okoro, Finn Maddox, Sana Iqbal, Piet Loon, Greta Sand, Yuri Belan, Cleo Marsh, Anders Hoy, Mila Roth, Jude Ferris, Kaia Lund, Omar Teal, Vera Pohl, Ben Ashu, Lotte Wijn, Rafa Cruz, Hana Mori, Colm Deane]}
    sex: [F, M]
    nat: [GBR, NED, GER, NZL, ITA]
    club: [Tideway, Lakeside, Ironbridge, Meridian]
    age: 17..36
    ht: 160..204
    wt: 55.0..104.0
    erg_sec: 350..460 ?
    vo2: 48.0..76.0 ?
    trn_hrs: 8..30
    yrs_exp: 1..18
    medals: 0..12
    side: [port, starboard, both]
    inj: [0, 1]
    sel: [1, 0]
headings:
  sex: [gender, mf]
  nat: [country, noc]
  club: [team, clb]
  age: [age_yrs, ag]
  ht: [height, hgt]
  wt: [weight, bw]
  erg_sec: [test time, t_2k]
  vo2: [VO2 max, aerobic]
  trn_hrs: [weekly training, hrs_wk]
  yrs_exp: [experience, exper]
  medals: [podiums, n_med]
  side: [rowing side, sd]
  inj: [injured, hurt]
  sel: [selected, picked]
questions: |
  how many rowers tried out => show(athlete, count(athlete))
  who's the tallest => show(top(athlete, ht))
  how many are hurt => show(athlete[inj], count(athlete))
  who made the team => show(athlete[sel])
  how old is Nia Brook => show(athlete[name == "Nia Brook"], age)
  how many Dutch rowers => show(athlete[nat == "NED"], count(athlete))
  who was quickest on the rowing machine => show(bottom(athlete, erg_sec))
  what do they weigh on average => show(athlete, mean(wt))
  who trains hardest => show(top(athlete, trn_hrs))
  where is Teo Baran from => show(athlete[name == "Teo Baran"], nat)
  how many medals have they won between them => show(athlete, sum(medals))
  youngest three => show(bottom(athlete, age, 3))
  how many people from each country => show(athlete, count(athlete), by(nat))
  who has been rowing longest => show(top(athlete, yrs_exp))
  name the women => show(athlete[sex == "F"])
  did Finn Maddox get picked => whether(athlete[name == "Finn Maddox", sel])
  who does Greta Sand row for => show(athlete[name == "Greta Sand"], club)
  who has never won a medal => show(athlete[medals == 0])
  who has no test time => show(athlete[missing(erg_sec)])
  biggest club => show(top(club, count(athlete)))
  how many row on the port side => show(athlete[side == "port"], count(athlete))
  highest vo2 => show(athlete, max(vo_2))
  how many are under 21 => show(athlete[age < 21], count(athlete))
  how tall are the men on average => show(athlete[sex == "M"], mean(ht))
  what percent got chosen => show(athlete, share(count(athlete), sel))
  which country has won the most medals => show(top(nat, sum(medals)))
  fastest woman => show(bottom(athlete[sex == "F"], erg_sec))
  do the men train more than the women on average => whether(athlete, mean(trn_hrs, sex == "M") > mean(trn_hrs, sex == "F"))
  how many Germans are injured => show(athlete[nat == "GER", inj], count(athlete))
  which club has the oldest crew on average => show(top(club, mean(age)))
  what share of the Brits are female => show(athlete[nat == "GBR"], share(count(athlete), sex == "F"))
  who's heavier, Owen Tarr or Piet Loon => show(top(athlete[name in ["Owen Tarr", "Piet Loon"]], wt))
  average height of those picked vs those not => show(athlete, mean(ht), by(sel))
  any Italians over 30? => whether(athlete[nat == "ITA", age > 30])
  how much does the shortest one weigh => show(bottom(athlete, ht), wt)
  Tideway rowers, tallest first => show(athlete[club == "Tideway"], desc(ht))
  injury rate by club => show(athlete, share(count(athlete), inj), by(club))
  how many women are taller than 180 => show(athlete[sex == "F", ht > 180], count(athlete))
  how experienced are the New Zealanders on average => show(athlete[nat == "NZL"], mean(yrs_exp))
  5 most decorated men => show(top(athlete[sex == "M"], medals, 5))
  who got selected despite being injured => show(athlete[sel, inj])
  which team had most people picked => show(top(club[sel], count(athlete)))
  percentage who train 20 hours or more => show(athlete, share(count(athlete), trn_hrs >= 20))
  median weight for each sex => show(athlete, median(wt), by(sex))
  age and height of everyone at Lakeside => show(athlete[club == "Lakeside"], age, ht)
  how much heavier are the guys than the girls on average => show(athlete, excess(mean(wt), sex == "M", sex == "F"))
  who is taller than Cleo Marsh => show(athlete[ht > of(ht, "Cleo Marsh")])
  quickest person from each country => show(bottom(athlete, erg_sec), by(nat))
  who was faster than average but wasn't picked => show(athlete[erg_sec < mean(erg_sec), not sel])
  who are Mila Roth's clubmates => show(athlete[same(club, "Mila Roth")])
  of the uninjured men under 28, what percent were selected => show(athlete[not inj, sex == "M", age < 28], share(count(athlete), sel))
  which nation has the best selection rate => show(top(nat, share(count(athlete), sel)))
  clubs with more than 30 medals in total => show(club[sum(medals) > 30])
  how many starboard rowers are at Meridian or Ironbridge => show(athlete[side == "starboard", club in ["Meridian", "Ironbridge"]], count(athlete))
  who coaches Edda Voll => lacks("coaches")
  how many French rowers are there => lacks("French")
  who can bench press the most => lacks("bench press")
  how many of the women are students => lacks("students")
  average arm span of the men => lacks("arm span")
  who earns the most => lacks("earns")
