tables:
  lambs:
    EarTag: id UK
    Breed: [Texel, Suffolk, Cheviot, Romney]
    Sire: [Angus, Baron, Major, Duke, Rufus]
    Sex: [ram, ewe]
    DOB: 2022-02-01..2025-04-30
    Litter: [1, 2, 3]
    DamAge: 2..9
    BirthWt_kg: 2.2..6.8
    WeanWt_kg: 18.0..42.0 ?
    Diet: [grass, creep feed, clover]
    Assisted: [Y, N]
    Vacc: [1, 0]
    Lame: [yes, no]
headings:
  Breed: [sheep breed, brd]
  Sire: [father, sire_nm]
  Sex: [gender, sx]
  DOB: [born, birth_dt]
  Litter: [litter size, lit_sz]
  DamAge: [age of mother, dam_yrs]
  BirthWt_kg: [Birth Weight (kg), bwt_kg]
  WeanWt_kg: [Weaning Weight (kg), wwt_kg]
  Diet: [ration, feed]
  Assisted: [assisted birth, asst]
  Vacc: [vaccinated, vax]
  Lame: [lameness, lm]
questions: |
  how many lambs are on record => show(lamb, count(lamb))
  how heavy are they at birth on average => show(lamb, mean(birth_wt_kg))
  median weaning weight => show(lamb, median(wean_wt_kg))
  smallest newborn => show(bottom(lamb, birth_wt_kg))
  numbers by breed => show(lamb, count(lamb), by(breed))
  who fathered UK1027 => show(lamb[ear_tag == "UK1027"], sire)
  when was UK1090 born => show(lamb[ear_tag == "UK1090"], dob)
  how many are twins (litter of 2) => show(lamb[litter == 2], count(lamb))
  how many needed help being born => show(lamb[assisted], count(lamb))
  which ones haven't had their jab => show(lamb[not vacc])
  animals with no weight at weaning => show(lamb[missing(wean_wt_kg)])
  how many offspring does Baron have => show(lamb[sire == "Baron"], count(lamb))
  what diets were compared => show(diet)
  how old are the mothers on average => show(lamb, mean(dam_age))
  Texel ewe lambs => show(lamb[breed == "Texel", sex == "ewe"])
  births in 2024 => show(lamb[dob == 2024], count(lamb))
  top weaning weight among Suffolks => show(lamb[breed == "Suffolk"], max(wean_wt_kg))
  is UK1005 lame => whether(lamb[ear_tag == "UK1005", lame])
  mean birthweight by litter size => show(lamb, mean(birth_wt_kg), by(litter))
  most prolific sire => show(top(sire, count(lamb)))
  incidence of lameness in percent => show(lamb, share(count(lamb), lame))
  what share of Cheviot births were assisted => show(lamb[breed == "Cheviot"], share(count(lamb), assisted))
  Cheviots make up what share of the assisted births? => show(lamb[assisted], share(count(lamb), breed == "Cheviot"))
  average weight put on between birth and weaning, per diet => show(lamb, mean(wean_wt_kg - birth_wt_kg), by(diet))
  how much heavier are ram lambs than ewe lambs at weaning on average => show(lamb, excess(mean(wean_wt_kg), sex == "ram", sex == "ewe"))
  do clover lambs wean heavier than grass-fed ones on average => whether(lamb, mean(wean_wt_kg, diet == "clover") > mean(wean_wt_kg, diet == "grass"))
  whose progeny have the best mean weaning weight => show(top(sire, mean(wean_wt_kg)))
  vaccination coverage by year of birth => show(lamb, share(count(lamb), vacc), by(year(dob)))
  percent born under 3 kg => show(lamb, share(count(lamb), birth_wt_kg < "3 kg"))
  lameness rate vaccinated vs unvaccinated => show(lamb, share(count(lamb), lame), by(vacc))
  how many came from dams aged 7 or older => show(lamb[dam_age >= 7], count(lamb))
  mean birth weight in lbs => show(lamb, convert(mean(birth_wt_kg), "lbs"))
  heaviest weaner of every breed => show(top(lamb, wean_wt_kg), by(breed))
  sd of birth weight by sex => show(lamb, stdev(birth_wt_kg), by(sex))
  which lambs have the same father as UK1011 => show(lamb[same(sire, "UK1011")])
  which breed has the most missing weaning weights => show(top(breed, count(lamb[missing(wean_wt_kg)])))
  any lamb from a litter of three that was over 6 kg at birth? => whether(lamb[litter == 3, birth_wt_kg > "6 kg"])
  total kilos weaned on creep feed => show(lamb[diet == "creep feed"], sum(wean_wt_kg))
  5 that gained the most => show(top(lamb, wean_wt_kg - birth_wt_kg, 5))
  litter size percentages for Romneys => show(lamb[breed == "Romney"], part(count(lamb)), by(litter))
  Duke's lambs, youngest first => show(lamb[sire == "Duke"], desc(dob))
  males per female => show(lamb, ratio(count(lamb), sex == "ram", sex == "ewe"))
  For singles born without assistance, median birth weight by breed and sex => show(lamb[litter == 1, not assisted], median(birth_wt_kg), by(breed), by(sex))
  sires with over 20 lambs and an assisted birth rate under 50% => show(sire[count(lamb) > 20, share(count(lamb), assisted) < 50])
  change in Texel mean weaning weight from the 2022 crop to the 2024 crop => show(lamb[breed == "Texel"], rise(mean(wean_wt_kg), dob == 2022, dob == 2024))
  best diet for each breed by average weaning weight => show(top(diet, mean(wean_wt_kg)), by(breed))
  lambs born lighter than average but weaned heavier than average => show(lamb[birth_wt_kg < mean(birth_wt_kg), wean_wt_kg > mean(wean_wt_kg)])
  gap in assistance rate between litters of 1 and litters of 3 => show(lamb, gap(share(count(lamb), assisted), litter == 1, litter == 3))
  mean number of lambs per sire => show(lamb, per(mean(count(lamb)), sire))
  what % of the whole flock is lame and unvaccinated => show(lamb, share(count(lamb), lame and not vacc))
  both weights for UK1066 => show(lamb[ear_tag == "UK1066"], birth_wt_kg, wean_wt_kg)
  how many different sires were used => show(lamb, count(sire))
  busiest calendar month for lambing => show(top(month(dob), count(lamb)))
  how many are limping => show(lamb[lame], count(lamb))
  average fleece weight => lacks("fleece weight")
  what did the Suffolks sell for => lacks("sell for")
  mean birth weight of Merinos => lacks("Merinos")
  how many were stillborn => lacks("stillborn")
  unvaccinated ram lambs in the top field => lacks("top field")
  how heavy are the mothers => lacks("how heavy are the mothers")
