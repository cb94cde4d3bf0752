tables:
  birthweight:
    rec: id
    mat_age: 16..46
    pat_age: 18..58 ?
    marital: [married, single, cohabiting]
    parity: 0..5
    gest_wks: 28..42
    antenatal_visits: 2..18
    wt_gain_kg: 3.0..24.0
    labour_hrs: 1.0..30.0
    mode: [Natural_Unassisted, Caesarean_Planned, Caesarean_Emergency, Forceps]
    analgesia: [epidural, gas_air, pethidine]
    baby_sex: [boy, girl]
    bwt_g: 1200..4900
    apgar1: 2..10
    apgar5: 5..10
    smoker: [1, 0]
    induced: [Y, N]
    nicu: [Y, N]
headings:
  mat_age: [mother age, mage]
  pat_age: [father age, fage]
  parity: [previous children, par]
  gest_wks: [weeks pregnant, ga]
  antenatal_visits: [checkups, anc_n]
  mode: [delivery method, del_typ]
  analgesia: [pain relief, anlg]
  bwt_g: [birth weight (g), bw]
  nicu: [intensive care, scbu]
questions: |
  how many births => show(birthweight, count(birthweight))
  how many babies were girls => show(birthweight[baby_sex == "girl"], count(birthweight))
  how many mums smoked => show(birthweight[smoker], count(birthweight))
  what does the average newborn weigh => show(birthweight, mean(bwt_g))
  heaviest baby => show(top(birthweight, bwt_g))
  what's the lowest birth weight => show(birthweight, min(bwt_g))
  mean birth weight in pounds => show(birthweight, convert(mean(bwt_g), "pounds"))
  are smokers' babies lighter than non smokers' on average => whether(birthweight, mean(bwt_g, smoker) < mean(bwt_g, not smoker))
  how many arrived before 37 weeks => show(birthweight[gest_wks < 37], count(birthweight))
  single mothers under 20 who smoke => show(birthweight[marital == "single", mat_age < 20, smoker])
  emergency c-section rate => show(birthweight, share(count(birthweight), mode == "Caesarean_Emergency"))
  boys and girls by type of delivery => show(birthweight, count(birthweight), by(baby_sex), by(mode))
  longest labour => show(birthweight, max(labour_hrs))
  which woman was in labour longest => show(top(birthweight, labour_hrs))
  average age of the dads, ignore blanks => show(birthweight, mean(pat_age))
  how old is the oldest mother => show(birthweight, max(mat_age))
  deliveries with no father's age => show(birthweight[missing(pat_age)])
  how many women are older than the father => show(birthweight[mat_age > pat_age], count(birthweight))
  how many first time mothers => show(birthweight[parity == 0], count(birthweight))
  most used pain relief => show(top(analgesia, count(birthweight)))
  how many times were forceps needed => show(birthweight[mode == "Forceps"], count(birthweight))
  percent of infants going to intensive care, by delivery method => show(birthweight, share(count(birthweight), nicu), by(mode))
  avg labour induced vs not => show(birthweight, mean(labour_hrs), by(induced))
  babies under 2.5 kg => show(birthweight[bwt_g < "2.5 kg"])
  how much weight do mothers put on, typically => show(birthweight, mean(wt_gain_kg))
  five minute apgar below 7, how many => show(birthweight[apgar_5 < 7], count(birthweight))
  average 1 minute apgar with an epidural => show(birthweight[analgesia == "epidural"], mean(apgar_1))
  any baby whose apgar was lower at five minutes than at one? => whether(birthweight[apgar_5 < apgar_1])
  pregnancies with fewer than 4 check-ups => show(birthweight[antenatal_visits < 4])
  total antenatal appointments => show(birthweight, sum(antenatal_visits))
  how was record 48 delivered => show(birthweight[rec == 48], mode)
  weight and sex of baby 101 => show(birthweight[rec == 101], bwt_g, baby_sex)
  median length of pregnancy => show(birthweight, median(gest_wks))
  married, over 35, induced, natural birth: how many => show(birthweight[marital == "married", mat_age > 35, induced, mode == "Natural_Unassisted"], count(birthweight))
  mean weight by week of gestation => show(birthweight, mean(bwt_g), by(gest_wks))
  the 5 smallest boys => show(bottom(birthweight[baby_sex == "boy"], bwt_g, 5))
  what share of cohabiting mums smoke => show(birthweight[marital == "cohabiting"], share(count(birthweight), smoker))
  which pain relief options show up => show(analgesia)
  how much heavier are boys than girls on average => show(birthweight, excess(mean(bwt_g), baby_sex == "boy", baby_sex == "girl"))
  planned or emergency caesareans, total number => show(birthweight[mode in ["Caesarean_Planned", "Caesarean_Emergency"]], count(birthweight))
  nicu babies lightest first => show(birthweight[nicu], asc(bwt_g))
  which delivery type has the oldest mothers on average => show(top(mode, mean(mat_age)))
  mothers by number of previous children => show(birthweight, count(birthweight), by(parity))
  biggest baby for each delivery method => show(top(birthweight, bwt_g), by(mode))
  how many had gas and air and laboured over 12 hours => show(birthweight[analgesia == "gas_air", labour_hrs > 12], count(birthweight))
  was 73 induced => whether(birthweight[rec == 73, induced])
  who gained more than 20 kg => show(birthweight[wt_gain_kg > "20 kg"])
  avg checkups by marital status => show(birthweight, mean(antenatal_visits), by(marital))
  how many went between 39 and 41 weeks => show(birthweight[between(gest_wks, 39, 41)], count(birthweight))
  newborns heavier than the average for their sex => show(birthweight[bwt_g > peers(mean(bwt_g), baby_sex)])
  shortest labour on pethidine, in hours => show(birthweight[analgesia == "pethidine"], min(labour_hrs))
  fathers over 50 - count => show(birthweight[pat_age > 50], count(birthweight))
  how many twins => lacks("twins")
  average head circumference for boys => lacks("head circumference")
  how many mothers drank alcohol => lacks("drank alcohol")
  births per month => lacks("month")
  how many water births => lacks("water")
  which midwife delivered most => lacks("midwife")
  how tall are the mothers on average => lacks("tall")
  percent of single mums who breastfeed => lacks("breastfeed")
