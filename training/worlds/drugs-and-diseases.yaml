graph: typed
tables:
  Organ:
    name: {each: [heart, lungs, liver, brain, skin, kidneys]}
  Symptom:
    name: {each: [nausea, fever, headache, rash, fatigue, dizziness, cough]}
  Protein:
    name: {each: [KRX1, ABT2, MOR7, PLD4, ZEN9]}
  Disease:
    name: {each: [asthma, migraine, eczema, hepatitis, angina, epilepsy, gout, pneumonia]}
    affects: -> Organ 1..2
    has_symptom: -> Symptom 1..3
    risk_factor_for: -> Disease 0..2
    cases_per_100k: 5..9000
  Manufacturer:
    name: {each: [Veridian Pharma, Solace Labs, Norchem, Aldous Bio, Medikon]}
    country: [Switzerland, India, Denmark]
  Drug:
    name: {each: [Alvexin, Borumab, Cetrazol, Dolorin, Epratide, Fenmax, Galotrin, Hydrexa, Ibrelin, Jantovir, Kelprazine, Lumastat]}
    treats: -> Disease 1..3
    contraindicated_in: -> Disease 0..1
    side_effect: -> Symptom 0..3
    interacts_with: -> Drug 0..3
    inhibits: -> Protein
    made_by: -> Manufacturer
    route: [oral, injection, topical]
    price_per_pack: 2.00..400.00
    approval_year: 1975..2024
headings:
  affects: [site, damages]
  has_symptom: [presents_with, sx]
  cases_per_100k: [prevalence, prev]
  treats: [indication, prescribed_for]
  side_effect: [causes, adverse_reaction]
  interacts_with: [interaction, ddi]
  inhibits: [target, blocks]
  made_by: [producer, mfr]
  price_per_pack: [cost, prc]
  approval_year: [licensed, appr_yr]
questions: |
  what is alvexin for => show(treats.of("Alvexin"))
  what can be taken for migraine => show(drug[treats("migraine")])
  asthma meds => show(drug[treats("asthma")])
  side effects of borumab => show(side_effect.of("Borumab"))
  which medicines cause dizziness => show(drug[side_effect("dizziness")])
  which illnesses come with a fever => show(disease[symptom("fever")])
  signs of hepatitis => show(symptom.of("hepatitis"))
  cetrazol interacts with what => show(interacts_with.of("Cetrazol"))
  Which drugs must be avoided in epilepsy? => show(drug[contraindicated_in("epilepsy")])
  who makes dolorin => show(made_by.of("Dolorin"))
  norchem products => show(drug[made_by("Norchem")])
  krx1 inhibitors => show(drug[inhibits("KRX1")])
  what does fenmax block => show(inhibits.of("Fenmax"))
  liver conditions => show(disease[affects("liver")])
  gout raises the risk of what => show(risk_factor_for.of("gout"))
  risk factors for angina => show(disease[risk_factor_for("angina")])
  does hydrexa help with eczema => whether(drug[label == "Hydrexa", treats("eczema")])
  how is ibrelin given => show(drug[label == "Ibrelin"], route)
  drugs for heart diseases => show(drug[treats(disease[affects("heart")])])
  pneumonia drug manufacturers => show(made_by.of(drug[treats("pneumonia")]))
  adverse effects of gout treatments => show(side_effect.of(drug[treats("gout")]))
  what else treats the same conditions as galotrin => show(drug[same(treats, "Galotrin")])
  medicines with the same target as jantovir => show(drug[same(inhibits, "Jantovir")])
  diseases sharing a symptom with asthma => show(disease[same(symptom, "asthma")])
  the illnesses lumastat treats affect which organs => show(affects.of(treats.of("Lumastat")))
  what do mor7 blockers treat => show(treats.of(drug[inhibits("MOR7")]))
  swiss made drugs => show(drug[made_by(manufacturer[country == "Switzerland"])])
  what interacts with a migraine medication => show(drug[interacts_with(drug[treats("migraine")])])
  kelprazine's maker is in which country => show(made_by.of("Kelprazine"), country)
  symptoms of the conditions treated by solace labs drugs => show(symptom.of(treats.of(drug[made_by("Solace Labs")])))
  proteins targeted by drugs for lung disorders => show(inhibits.of(drug[treats(disease[affects("lungs")])]))
  prices of the drugs epratide interacts with => show(interacts_with.of("Epratide"), price_per_pack)
  is there one medicine for both eczema and asthma => whether(drug[treats("eczema"), treats("asthma")])
  injections for hepatitis => show(drug[route == "injection", treats("hepatitis")])
  how many treatments exist for epilepsy => show(drug[treats("epilepsy")], count(drug))
  dolorin has how many side effects => show(side_effect.of("Dolorin"), count(symptom))
  cheapest angina drug => show(bottom(drug[treats("angina")], price_per_pack))
  most frequent side effect => show(top(symptom, count(~side_effect)))
  which drug has the most interactions => show(top(drug, count(interacts_with)))
  what treats the most prevalent disease => show(drug[treats(top(disease, cases_per_100k))])
  who produces the priciest medicine => show(made_by.of(top(drug, price_per_pack)))
  side effects of the newest oral drug => show(side_effect.of(top(drug[route == "oral"], approval_year)))
  condition with the fewest treatment options => show(bottom(disease, count(~treats)))
  diseases with no treatment => show(disease[not ~treats])
  migraine drugs that don't cause nausea => show(drug[treats("migraine"), not side_effect("nausea")])
  anything free of side effects? => whether(drug[not side_effect])
  treats gout and doesnt interact with alvexin => show(drug[treats("gout"), not interacts_with("Alvexin")])
  organs no disease affects => show(organ[not ~affects])
  pneumonia medicines cheaper than fenmax => show(drug[treats("pneumonia"), price_per_pack < of(price_per_pack, "Fenmax")])
  was borumab approved before cetrazol => whether(drug[label == "Borumab", approval_year < of(approval_year, "Cetrazol")])
  average pack price per maker => show(drug, mean(price_per_pack), by(made_by))
  drugs used for three or more conditions => show(drug[count(treats) >= 3])
  what share of medikon's drugs cause a rash => show(drug[made_by("Medikon")], share(count(drug), side_effect("rash")))
  drugs causing headache or fatigue => show(drug[side_effect("headache") or side_effect("fatigue")])
  usual dose of alvexin => lacks("dose")
  what treats malaria => lacks("malaria")
  asthma drugs safe in pregnancy => lacks("safe in pregnancy")
  who discovered dolorin => lacks("discovered")
  contagious diseases of the skin => lacks("contagious")
  half life of the cheapest drug => lacks("half life")
