tables:
  farms:
    farm_ref: id F
    farm_name: {each: [Hollow Oak, Larkrise, Two Bridges, Stony Acre, Marsh End, Windle Top, Cold Ash]}
    county: [Devon, Norfolk, Kent]
    organic: [Y, N]
  crops:
    crop_id: id
    crop_name: {each: [wheat, barley, potatoes, beans, oats, carrots]}
    price_per_t: $90..420
  harvests:
    lot: id H
    farm_ref: -> farms
    crop_id: -> crops
    sown: 2021-03-01..2024-11-01
    cut: sown + 90..220
    area_ha: 1.0..60.0
    tonnes: 4.0..500.0
    moisture_pct: 9.0..24.0 ?
    rain_mm: 120..700
    grade: [premium, standard, feed]
    irrigated: [yes, no]
headings:
  sown: [planting date, dt_sow]
  cut: [harvest date, dt_harv]
  area_ha: [Field Size (ha), ha]
  tonnes: [Output (tonnes), qty_t]
  moisture_pct: [Water Content (%), mc]
  rain_mm: [Rainfall (mm), precip]
  grade: [quality, grd]
questions: |
  total wheat tonnage => show(harvest[crop_name == "wheat"], sum(tonnes))
  organic farms => show(farm[organic])
  wheres Larkrise => show(farm[farm_name == "Larkrise"], county)
  what does barley fetch => show(crop[crop_name == "barley"], price_per_t)
  dearest crop => show(top(crop, price_per_t))
  output by farm => show(harvest, sum(tonnes), by(farm))
  lots cut in 2023, how many => show(harvest[cut == 2023], count(harvest))
  who grows carrots => show(farm[crop_name == "carrots"])
  what does Marsh End grow => show(crop[farm_name == "Marsh End"])
  avg field size => show(harvest, mean(area_ha))
  heaviest harvest => show(top(harvest, tonnes))
  Kent growers count => show(farm[county == "Kent"], count(farm))
  H1033 planted when => show(harvest[lot == "H1033"], sown)
  premium lots => show(harvest[grade == "premium"])
  Cold Ash organic? => whether(farm[farm_name == "Cold Ash", organic])
  lots per quality grade => show(harvest, count(harvest), by(grade))
  moisture over 20% => show(harvest[moisture_pct > 20])
  hectares of potatoes planted 2024 => show(harvest[crop_name == "potatoes", sown == 2024], sum(area_ha))
  crops cheapest first w prices => show(crop, label, price_per_t, asc(price_per_t))
  least rain any lot got => show(harvest, min(rain_mm))
  counties => show(county)
  first oats harvest date => show(harvest[crop_name == "oats"], min(cut))
  tonnes per ha each bean lot => show(harvest[crop_name == "beans"], tonnes / area_ha)
  avg days planting to harvest by crop => show(harvest, mean(days(sown, cut)), by(crop))
  biggest producer 2022 harvest => show(top(farm, sum(tonnes, cut == 2022)))
  farms no feed grade lots => show(farm[not harvest[grade == "feed"]])
  % irrigated by county => show(harvest, share(count(harvest), irrigated), by(county))
  crop value, tonnes x price, per farm => show(harvest, sum(tonnes * price_per_t), by(farm))
  unirrigated lots under 200mm rain => show(harvest[not irrigated, rain_mm < 200])
  farms over 4000 t total => show(farm[sum(tonnes) > 4000])
  moisture not measured count => show(harvest[missing(moisture_pct)], count(harvest))
  total area Stony Acre => show(harvest[farm_name == "Stony Acre"], sum(area_ha))
  yearly harvested tonnage Devon => show(harvest[county == "Devon"], sum(tonnes), by(year(cut)))
  pricier than oats => show(crop[price_per_t > of(price_per_t, "oats")])
  same county as Two Bridges => show(farm[same(county, "Two Bridges")])
  no of diff crops per farm => show(harvest, count(crop), by(farm))
  3 smallest fields: farm crop ha => show(bottom(harvest, area_ha, 3), farm, crop, area_ha)
  wheat or barley sown in October => show(harvest[crop_name in ["wheat", "barley"], sown == "October"])
  each crop's % of tonnage => show(harvest, part(sum(tonnes)), by(crop))
  ready in under 100 days => show(harvest[days(sown, cut) < 100])
  crop w lowest avg moisture => show(bottom(crop, mean(moisture_pct)))
  non organic Norfolk farms => show(farm[not organic, county == "Norfolk"])
  lots 10 to 20 ha by output desc => show(harvest[between(area_ha, 10, 20)], desc(tonnes))
  above median tonnage lots => show(harvest[tonnes > median(tonnes)])
  main crop per county by area => show(top(crop, sum(area_ha)), by(county))
  farms growing both beans + potatoes => show(farm[crop_name == "beans", also(crop_name == "potatoes")])
  anyone growing every crop => whether(farm[every(crop)])
  irrigated vs not, avg tonnes ratio => show(harvest, ratio(mean(tonnes), irrigated, not irrigated))
  Hollow Oak tonnage change harvest 2022 to 2024 => show(harvest[farm_name == "Hollow Oak"], rise(sum(tonnes), cut == 2022, cut == 2024))
  organic farm w most premium lots => show(top(farm[organic], count(harvest[grade == "premium"])))
  lots wetter than avg moisture for that crop => show(harvest[moisture_pct > peers(mean(moisture_pct), crop)])
  avg total output per farm => show(farm, per(mean(sum(tonnes)), farm))
  best tonnes per hectare lot among irrigated wheat => show(top(harvest[irrigated, crop_name == "wheat"], tonnes / area_ha))
  fertiliser used by farm => lacks("fertiliser used")
  sheep at Windle Top => lacks("sheep")
  maize tonnage 2023 => lacks("maize")
  barley lots on clay soil => lacks("clay soil")
  who bought H1010 => lacks("bought")
  avg sunshine hrs per lot => lacks("sunshine hrs")
  Somerset farms => lacks("Somerset")
