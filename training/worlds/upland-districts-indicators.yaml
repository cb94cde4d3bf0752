tables:
  deprivation:
    area: {each: [Harrowdale, Kelmouth, Upper Tarn, Brackwater, Selby Moor, Ostwick, Fenlow, Carrick Vale, Dunholt, Marlpit, Ravensby, Thornlea, Wexcombe, Ashgill, Pellham, Yarrow Bridge]}
    province: [Northmark, Lakeland District, Southfold, Eastern Shore]
    urb_class: [Mostly_Rural, urban_core, suburb]
    poptotal: 8000..420000
    popdensity: 10..4200
    popchange: -9.0..14.0
    pct65plus: 9.0..31.0
    pctunder18: 14.0..29.0
    pctdegree: 12.0..55.0
    pctpoverty: 4.0..30.0
    pctchildpov: 6.0..42.0
    unemp: 2.0..13.0
    medhhinc: 24000..78000
    lifeexp_m: 73.0..83.0
    lifeexp_f: 78.0..87.0
    homeown: 40..85 ?
    coastal: [1, 0]
headings:
  poptotal: [population, pop]
  unemp: [unemployment rate, ue_rt]
  medhhinc: [household income, hh_inc]
  pctdegree: [graduates pct, pct_ba]
  homeown: [owner occupied pct, own_occ]
questions: |
  how many districts are there => show(deprivation, count(deprivation))
  how many councils are by the sea => show(deprivation[coastal], count(deprivation))
  poorest place by poverty rate => show(top(deprivation, pctpoverty))
  where do women live longest => show(top(deprivation, lifeexp_f))
  lowest life expectancy for men => show(deprivation, min(lifeexp_m))
  how many people live in Northmark => show(deprivation[province == "Northmark"], sum(poptotal))
  how many people live in Kelmouth => show(deprivation[area == "Kelmouth"], poptotal)
  which counties are shrinking => show(deprivation[popchange < 0])
  most crowded => show(top(deprivation, popdensity))
  three richest localities => show(top(deprivation, medhhinc, 3))
  average joblessness by province => show(deprivation, mean(unemp), by(province))
  what share of Fenlow are pensioners => show(deprivation[area == "Fenlow"], pct_65plus)
  best educated suburb => show(top(deprivation[urb_class == "suburb"], pctdegree))
  rural coastal under 100k people with unemployment above 6 => show(deprivation[urb_class == "Mostly_Rural", coastal, poptotal < 100000, unemp > 6])
  number of rural, urban and suburban districts in each province => show(deprivation, count(deprivation), by(province), by(urb_class))
  where are kids worst off for poverty => show(top(deprivation, pctchildpov))
  more seniors than children => show(deprivation[pct_65plus > pctunder_18])
  by how many years do women outlive men on average => show(deprivation, mean(lifeexp_f - lifeexp_m))
  fastest growing municipality => show(top(deprivation, popchange))
  what's the steepest population drop => show(deprivation, min(popchange))
  what does a family earn in Ostwick => show(deprivation[area == "Ostwick"], medhhinc)
  list the Lakeland ones => show(deprivation[province == "Lakeland District"])
  home ownership not recorded => show(deprivation[missing(homeown)])
  where do fewest own their homes => show(bottom(deprivation, homeown))
  is Dunholt on the coast => whether(deprivation[area == "Dunholt", coastal])
  are inland places better off than seaside ones, by average income => whether(deprivation, mean(medhhinc, not coastal) > mean(medhhinc, coastal))
  most populous province => show(top(province, sum(poptotal)))
  biggest district in each province by residents => show(top(deprivation, poptotal), by(province))
  out of work rate higher than Marlpit's => show(deprivation[unemp > of(unemp, "Marlpit")])
  what percent of the population lives in urban cores => show(deprivation, share(sum(poptotal), urb_class == "urban_core"))
  male and female life expectancy in Carrick => show(deprivation[area == "Carrick Vale"], lifeexp_m, lifeexp_f)
  rank Southfold's boroughs by income => show(deprivation[province == "Southfold"], desc(medhhinc))
  how many have below average income => show(deprivation[medhhinc < mean(medhhinc)], count(deprivation))
  highest jobless rate in the Eastern Shore => show(deprivation[province == "Eastern Shore"], max(unemp))
  median number of inhabitants => show(deprivation, median(poptotal))
  youngest 4 by share of minors => show(top(deprivation, pctunder_18, 4))
  which province is Yarrow in => show(deprivation[area == "Yarrow Bridge"], province)
  anywhere with child poverty over 40%? => whether(deprivation[pctchildpov > 40])
  mean graduate share, town vs country vs suburb => show(deprivation, mean(pctdegree), by(urb_class))
  communities earning 40000 to 55000 => show(deprivation[between(medhhinc, 40000, 55000)])
  how many regions grew more than 5 percent => show(deprivation[popchange > 5], count(deprivation))
  sparsest rural one, with its density => show(bottom(deprivation[urb_class == "Mostly_Rural"], popdensity), label, popdensity)
  provinces with at least 5 districts => show(province[count(deprivation) >= 5])
  Ashgill vs Pellham, who has less poverty => show(bottom(deprivation[area in ["Ashgill", "Pellham"]], pctpoverty))
  total population => show(deprivation, sum(poptotal))
  where is the gap between women's and men's lifespans widest => show(top(deprivation, lifeexp_f - lifeexp_m))
  profile of Ravensby => show(deprivation[area == "Ravensby"], everything)
  coastal and inland counts by settlement type => show(deprivation, count(deprivation), by(coastal), by(urb_class))
  men reach 80 or more and poverty is under 15 => show(deprivation[lifeexp_m >= 80, pctpoverty < 15])
  avg ownership in the suburbs, leave out blanks => show(deprivation[urb_class == "suburb"], mean(homeown))
  each province's share of residents => show(deprivation, part(sum(poptotal)), by(province))
  greyest seaside district => show(top(deprivation[coastal], pct_65plus))
  crime rate in Kelmouth => lacks("crime rate")
  median age by province => lacks("age")
  highest youth unemployment => lacks("youth")
  how many women live in Fenlow => lacks("women")
  average rent in coastal districts => lacks("rent")
  lowest infant mortality => lacks("infant mortality")
  rural districts that voted Green => lacks("voted Green")
  how many households in Ostwick => lacks("households")
