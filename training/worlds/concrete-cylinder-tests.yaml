tables:
  specimens:
    Spec No.: id CY-
    Mix: [plain, fly ash, slag, recycled]
    Lab: [Delft, Aachen, Lyon]
    Cast Date: 2023-01-10..2025-03-01
    Curing: [water, air, steam]
    Age (days): [7, 28, 90]
    w/c: 0.32..0.68
    Cement (kg): 240..520
    Slump (mm): 20..210 ?
    Target MPa: [25, 35, 45]
    Strength MPa: 14.0..68.0
    Fibres: [Y, N]
    Cracked: [1, 0]
headings:
  Mix: [mix design, mx]
  Lab: [laboratory, site]
  Cast Date: [poured on, cast_dt]
  Curing: [curing method, cure]
  Age (days): [days cured, age_d]
  w/c: [water cement ratio, wc_ratio]
  Cement (kg): [cement content (kg), cem_kg]
  Slump (mm): [workability (mm), slmp_mm]
  Target MPa: [design strength, f_req]
  Strength MPa: [measured strength, fc]
  Fibres: [fibre reinforced, fib]
  Cracked: [visible cracks, crk]
questions: |
  how many cylinders were crushed => show(specimen, count(specimen))
  mean compressive strength => show(specimen, mean(strength_mpa))
  strongest specimen => show(top(specimen, strength_mpa))
  how strong was CY-1018 => show(specimen[spec_no == "CY-1018"], strength_mpa)
  what was CY-1018 designed to reach => show(specimen[spec_no == "CY-1018"], target_mpa)
  tests done by each laboratory => show(specimen, count(specimen), by(lab))
  how many showed cracks => show(specimen[cracked], count(specimen))
  which mixes did we try => show(mix)
  median slump => show(specimen, median(slump_mm))
  samples where slump wasn't measured => show(specimen[missing(slump_mm)])
  average water-cement ratio => show(specimen, mean(w_c))
  how many were tested at 28 days => show(specimen[age_days == 28], count(specimen))
  list the steam cured slag cylinders => show(specimen[curing == "steam", mix == "slag"])
  when was CY-1101 poured => show(specimen[spec_no == "CY-1101"], cast_date)
  least cement used in any batch => show(specimen, min(cement_kg))
  number cast in 2024 => show(specimen[cast_date == 2024], count(specimen))
  how many contain fibres => show(specimen[fibres], count(specimen))
  avg strength by curing method => show(specimen, mean(strength_mpa), by(curing))
  anything weaker than 15 MPa? => whether(specimen[strength_mpa < 15])
  scatter of the Delft strengths as a standard deviation => show(specimen[lab == "Delft"], stdev(strength_mpa))
  how many fell short of their target => show(specimen[strength_mpa < target_mpa], count(specimen))
  what percentage reached the design strength => show(specimen, share(count(specimen), strength_mpa >= target_mpa))
  cracking rate with and without fibres => show(specimen, share(count(specimen), cracked), by(fibres))
  what share of the cracked ones were air cured => show(specimen[cracked], share(count(specimen), curing == "air"))
  what share of air cured ones cracked => show(specimen[curing == "air"], share(count(specimen), cracked))
  which recipe is weakest on average => show(bottom(mix, mean(strength_mpa)))
  how much stronger is plain than recycled concrete on average => show(specimen, excess(mean(strength_mpa), mix == "plain", mix == "recycled"))
  does Aachen report higher mean strengths than Lyon => whether(specimen, mean(strength_mpa, lab == "Aachen") > mean(strength_mpa, lab == "Lyon"))
  mean strength by mix and age => show(specimen, mean(strength_mpa), by(mix), by(age_days))
  average margin over target => show(specimen, mean(strength_mpa - target_mpa))
  median strength where w/c is below 0.45 => show(specimen[w_c < 0.45], median(strength_mpa))
  coefficient of variation of strength, sd over mean => show(specimen, stdev(strength_mpa) / mean(strength_mpa))
  proportion with slump between 50 and 150 mm => show(specimen, share(count(specimen), between(slump_mm, 50, 150)))
  which lab skips the slump test most often, as a percentage => show(top(lab, share(count(specimen), missing(slump_mm))))
  three weakest fly ash cylinders => show(bottom(specimen[mix == "fly ash"], strength_mpa, 3))
  monthly count of pours in 2023 => show(specimen[cast_date == 2023], count(specimen), by(year_month(cast_date)))
  mix and curing of the strongest one => show(top(specimen, strength_mpa), mix, curing)
  cylinders with more cement than CY-1002 => show(specimen[cement_kg > of(cement_kg, "CY-1002")])
  min and max strength for each target class => show(specimen, min(strength_mpa), max(strength_mpa), by(target_mpa))
  uncracked specimens above 60 MPa, strongest first => show(specimen[not cracked, strength_mpa > 60], desc(strength_mpa))
  mean slump in inches => show(specimen, convert(mean(slump_mm), "inches"))
  how are the specimens divided between curing methods, in percent => show(specimen, part(count(specimen)), by(curing))
  For slag, what's the percent gain in mean strength from 7 to 28 days? => show(specimen[mix == "slag"], growth(mean(strength_mpa), age_days == 7, age_days == 28))
  at 28 days, percent below target for each lab, worst first => show(specimen[age_days == 28], share(count(specimen), strength_mpa < target_mpa), by(lab), desc(share(count(specimen), strength_mpa < target_mpa)))
  best curing method per mix on median strength => show(top(curing, median(strength_mpa)), by(mix))
  mixes averaging over 40 MPa with under 50% cracked => show(mix[mean(strength_mpa) > 40, share(count(specimen), cracked) < 50])
  water cured cylinders weaker than the mean for their age => show(specimen[curing == "water", strength_mpa < peers(mean(strength_mpa), age_days)])
  ratio of 90-day to 7-day mean strength for fibre-free specimens => show(specimen[not fibres], ratio(mean(strength_mpa), age_days == 90, age_days == 7))
  which one missed its target by the most => show(top(specimen, target_mpa - strength_mpa))
  which mix gives the most strength per kg of cement on average => show(top(mix, mean(strength_mpa / cement_kg)))
  did CY-1055 crack => whether(specimen[spec_no == "CY-1055", cracked])
  who tested CY-1070, which lab => show(specimen[spec_no == "CY-1070"], lab)
  test ages used => show(age_days)
  how much cement goes into the recycled mix on average => show(specimen[mix == "recycled"], mean(cement_kg))
  mean density by mix => lacks("density")
  strength of the silica fume specimens => lacks("silica fume")
  how wide were the cracks => lacks("how wide")
  cost per cubic metre of the slag mix => lacks("cost per cubic metre")
  how many cracked cylinders in Lyon were exposed to frost => lacks("exposed to frost")
  which technician cast the most => lacks("technician")
