tables:
  heating:
    rows: 60
    hhid: id
    dwell_typ: [det, semi_det, terr, flat_purpose_built, bungalow]
    tenure: [Own_Outright, Own_Mortgage, Rent_Private, Rent_Social]
    mainfuel: [mains_gas, elec, oil, wood_pellet]
    hrp_sex: [M, F]
    hrp_age: 19..92
    hhsize: 1..7
    nkids: 0..4
    nbeds: 1..5
    hhinc: $9000..95000 ?
    bill_wint: $60..480
    bill_summ: $20..160
    acct_bal: -900..600
    thermo_c: 15.0..24.0
    dblglaz: [yes, no]
    damp: [yes, no]
    urb: [urban, rural]
headings:
  dwell_typ: [dwelling type, accom]
  mainfuel: [heating fuel, fuel1]
  hrp_sex: [respondent sex, sex]
  hrp_age: [respondent age, age]
  hhsize: [people in household, npers]
  nkids: [children, n_child]
  nbeds: [bedrooms, beds]
  hhinc: [household income, inc]
  bill_wint: [winter bill, wintbill]
  bill_summ: [summer bill, summbill]
  acct_bal: [account balance, bal]
  thermo_c: [thermostat setting, setpt]
  dblglaz: [double glazing, dbl_glz]
questions: |
  how many families took part => show(heating, count(heating))
  how many homes burn oil => show(heating[mainfuel == "oil"], count(heating))
  what do people pay in winter on average => show(heating, mean(bill_wint))
  steepest winter bill for a bungalow => show(heating[dwell_typ == "bungalow"], max(bill_wint))
  which household earns the most => show(top(heating, hhinc))
  number of men and women in each type of home => show(heating, count(heating), by(hrp_sex), by(dwell_typ))
  rural women over 70 with damp => show(heating[urb == "rural", hrp_sex == "F", hrp_age > 70, damp])
  how many live alone => show(heating[hhsize == 1], count(heating))
  average earnings for a household of 4 => show(heating[hhsize == 4], mean(hhinc))
  how many accounts are in the red => show(heating[acct_bal < 0], count(heating))
  who is deepest in debt => show(bottom(heating, acct_bal))
  how warm do private renters keep it on average => show(heating[tenure == "Rent_Private"], mean(thermo_c))
  most common way of heating => show(top(mainfuel, count(heating)))
  what fraction of flats are damp => show(heating[dwell_typ == "flat_purpose_built"], share(count(heating), damp))
  total children across all homes => show(heating, sum(nkids))
  how many homes have children => show(heating[nkids > 0], count(heating))
  age of the oldest respondent => show(heating, max(hrp_age))
  youngest person with a mortgage => show(bottom(heating[tenure == "Own_Mortgage"], hrp_age))
  avg summer and winter bills by fuel => show(heating, mean(bill_summ), mean(bill_wint), by(mainfuel))
  3 bed semis on gas => show(heating[nbeds == 3, dwell_typ == "semi_det", mainfuel == "mains_gas"])
  who didn't give their income => show(heating[missing(hhinc)])
  median income town vs countryside => show(heating, median(hhinc), by(urb))
  terraces without double glazing, just the count => show(heating[dwell_typ == "terr", not dblglaz], count(heating))
  what does household 17 heat with => show(heating[hhid == 17], mainfuel)
  which sort of house is dearest to heat in winter on average => show(top(dwell_typ, mean(bill_wint)))
  does anybody set it above 23 degrees => whether(heating[thermo_c > 23])
  ten lowest summer bills, which homes => show(bottom(heating, bill_summ, 10))
  how many people live in the detached houses altogether => show(heating[dwell_typ == "det"], sum(hhsize))
  homes with more people than bedrooms => show(heating[hhsize > nbeds])
  damp rate by tenure => show(heating, share(count(heating), damp), by(tenure))
  how many rent, private or social => show(heating[tenure in ["Rent_Private", "Rent_Social"]], count(heating))
  how much more is winter than summer on average => show(heating, mean(bill_wint - bill_summ))
  electric homes making under 20k => show(heating[mainfuel == "elec", hhinc < 20000])
  do women have the thermostat higher than men on average => whether(heating, mean(thermo_c, hrp_sex == "F") > mean(thermo_c, hrp_sex == "M"))
  mean age of outright owners => show(heating[tenure == "Own_Outright"], mean(hrp_age))
  fuels from most to least used, with the counts => show(heating, count(heating), by(mainfuel), desc(count(heating)))
  tell me all about household 5 => show(heating[hhid == 5], everything)
  largest family size => show(heating, max(hhsize))
  childless men under 40 in urban flats => show(heating[nkids == 0, hrp_sex == "M", hrp_age < 40, urb == "urban", dwell_typ == "flat_purpose_built"])
  pellet users sorted by winter cost => show(heating[mainfuel == "wood_pellet"], asc(bill_wint))
  what tenures are there => show(tenure)
  best-off household in each tenure => show(top(heating, hhinc), by(tenure))
  how many pay above the average in winter => show(heating[bill_wint > mean(bill_wint)], count(heating))
  typical winter bill by number of bedrooms => show(heating, mean(bill_wint), by(nbeds))
  is household 22 double glazed => whether(heating[hhid == 22, dblglaz])
  interviewees aged 30 to 50 not on gas => show(heating[between(hrp_age, 30, 50), mainfuel != "mains_gas"])
  net balance of all the social renters => show(heating[tenure == "Rent_Social"], sum(acct_bal))
  lowest thermostat setting among over 65s => show(heating[hrp_age > 65], min(thermo_c))
  tally fuel against urban/rural => show(heating, count(heating), by(mainfuel), by(urb))
  how old is the respondent with the biggest winter bill => show(top(heating, bill_wint), hrp_age)
  percent of homes in credit => show(heating, share(count(heating), acct_bal > 0))
  rarest dwelling type in the countryside => show(bottom(dwell_typ[urb == "rural"], count(heating)))
  average rent for private tenants => lacks("rent")
  how many homes burn coal => lacks("coal")
  mean water bill by household size => lacks("water bill")
  widowed women over 70 with damp => lacks("widowed")
  name of the oldest respondent => lacks("name")
  which supplier is cheapest in winter => lacks("supplier")
  how old is the boiler in household 9 => lacks("boiler")
  bungalows with loft insulation => lacks("loft insulation")
