tables:
  cruise:
    rows: 60
    tag: id T-
    plot: [Ridge, Hollow, Streamside, Old Burn]
    spp: [red_oak, sugar_maple, wht_pine, hemlock, paper_birch]
    dbh_cm: 8.0..110.0
    ht_m: 4.0..38.0
    crown_w: 1.0..16.0
    bark_mm: 2..45
    age_yrs: 12..260 ?
    vol_cum: 0.05..9.00
    lean_deg: 0..25
    n_cavities: 0..5
    cond: [live, dead_standing, fallen]
    fungus: [Y, N]
    crew: [Amara, Joss, Piet]
headings:
  spp: [species, sp]
  dbh_cm: [trunk diameter (cm), diam]
  ht_m: [Height (m), hgt]
  crown_w: [crown width, crwn]
  bark_mm: [bark thickness, bark]
  vol_cum: [timber volume, vol]
  cond: [condition, stat]
  crew: [surveyor, obs]
questions: |
  how many trees were measured => show(cruise, count(cruise))
  tallest oak => show(top(cruise[spp == "red_oak"], ht_m))
  how tall is the tallest pine => show(cruise[spp == "wht_pine"], max(ht_m))
  which has the fattest trunk => show(top(cruise, dbh_cm))
  total timber in each stand => show(cruise, sum(vol_cum), by(plot))
  how old are the hemlocks on average => show(cruise[spp == "hemlock"], mean(age_yrs))
  live ridge maples with fungus => show(cruise[cond == "live", plot == "Ridge", spp == "sugar_maple", fungus])
  stems by species and condition => show(cruise, count(cruise), by(spp), by(cond))
  who measured the most => show(top(crew, count(cruise)))
  how many have come down => show(cruise[cond == "fallen"], count(cruise))
  the one that tilts the most => show(top(cruise, lean_deg))
  how many holes are there in the birches in total => show(cruise[spp == "paper_birch"], sum(n_cavities))
  how many trees have cavities => show(cruise[n_cavities > 0], count(cruise))
  what kind of tree is T-1018 => show(cruise[tag == "T-1018"], spp)
  which species has the thickest bark on average => show(top(spp, mean(bark_mm)))
  widest canopy spread, just the number => show(cruise, max(crown_w))
  percent infected with fungus per plot => show(cruise, share(count(cruise), fungus), by(plot))
  anything older than 250 years => whether(cruise[age_yrs > 250])
  ones we have no age for => show(cruise[missing(age_yrs)])
  five shortest by the stream => show(bottom(cruise[plot == "Streamside"], ht_m, 5))
  mean height in feet => show(cruise, convert(mean(ht_m), "feet"))
  what grows in the Hollow => show(spp[plot == "Hollow"])
  dominant species in each plot by number of trees => show(top(spp, count(cruise)), by(plot))
  standing dead over 20 m tall => show(cruise[cond == "dead_standing", ht_m > "20 m"])
  median trunk size => show(cruise, median(dbh_cm))
  who recorded T-1044 => show(cruise[tag == "T-1044"], crew)
  Joss's trees, tallest first => show(cruise[crew == "Joss"], desc(ht_m))
  are oaks taller than maples on average => whether(cruise, mean(ht_m, spp == "red_oak") > mean(ht_m, spp == "sugar_maple"))
  where is the oldest tree => show(top(cruise, age_yrs), plot)
  number of species on the Old Burn => show(cruise[plot == "Old Burn"], count(spp))
  perfectly upright ones => show(cruise[lean_deg == 0])
  what share of the wood volume is pine => show(cruise, share(sum(vol_cum), spp == "wht_pine"))
  trunks 30 to 60 cm across, count them => show(cruise[between(dbh_cm, 30, 60)], count(cruise))
  avg height and diameter per species => show(cruise, mean(ht_m), mean(dbh_cm), by(spp))
  taller than T-1005 => show(cruise[ht_m > of(ht_m, "T-1005")])
  which stand has the most fallen logs => show(top(plot[cond == "fallen"], count(cruise)))
  is T-1009 alive => whether(cruise[tag == "T-1009", cond == "live"])
  youngest tree of each kind => show(bottom(cruise, age_yrs), by(spp))
  thinnest bark on a hemlock => show(cruise[spp == "hemlock"], min(bark_mm))
  plots with over 15 trees => show(plot[count(cruise) > 15])
  how many aren't living => show(cruise[cond != "live"], count(cruise))
  birch or maple leaning more than 15 degrees => show(cruise[spp in ["paper_birch", "sugar_maple"], lean_deg > 15])
  rarest kind => show(bottom(spp, count(cruise)))
  how many more did Amara do than Piet => show(cruise, excess(count(cruise), crew == "Amara", crew == "Piet"))
  details for T-1027 => show(cruise[tag == "T-1027"], everything)
  trees that are tall for their plot => show(cruise[ht_m > peers(mean(ht_m), plot)])
  std dev of diameter on the ridge => show(cruise[plot == "Ridge"], stdev(dbh_cm))
  top 3 for timber, with species => show(top(cruise, vol_cum, 3), label, spp)
  fungus-free oaks older than 100 => show(cruise[not fungus, spp == "red_oak", age_yrs > 100])
  average trees per plot => show(cruise, per(mean(count(cruise)), plot))
  who was on the crew => show(crew)
  typical crown size of living trees => show(cruise[cond == "live"], mean(crown_w))
  how many willows => lacks("willows")
  what is the timber worth => lacks("worth")
  deepest roots => lacks("roots")
  oaks with beetle damage => lacks("beetle damage")
  when was T-1018 measured => lacks("when")
  soil type in the Hollow => lacks("soil type")
  average leaf length for maples => lacks("leaf length")
  live pines with nests on the ridge => lacks("nests")
