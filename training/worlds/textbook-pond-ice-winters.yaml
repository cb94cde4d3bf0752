tables:
  iceout:
    lake: {each: [Aster Pond, Birch Tarn, Crane Lake, Dunlin Mere, Elk Water, Fallow Pool]}
    yr: {each: [2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021]}
    reg: {by: lake, values: [upland, coast, valley]}
    ice.days: 10..140
    thick: 4..70
    t.min: -32..-5
    t.max: 1..12
    t.avg: -9.0..1.0
    snow: 10..260 ?
    wind: 2.0..11.0
    skate: 0..4000
    resc: 0..6
    safe: [1, 0]
headings:
  yr: [year, winter]
  ice.days: [frozen.days, dur]
  thick: [thickness, ice.cm]
  t.min: [low, tmin]
  t.max: [high, tmax]
  skate: [skaters, n.sk]
  resc: [rescues, n.res]
questions: |
  how many lakes are covered => show(iceout, count(lake))
  thickest ice ever measured => show(iceout, max(thick))
  which lake stays frozen longest on average => show(top(lake, mean(ice_days)))
  how cold did it get at Birch Tarn in 2015 => show(iceout[lake == "Birch Tarn", yr == 2015], t_min)
  what's the record low => show(iceout, min(t_min))
  which lake had the thickest ice in 2018 => show(top(iceout[yr == 2018], thick))
  total skaters per year => show(iceout, sum(skate), by(yr))
  how many people had to be rescued in all => show(iceout, sum(resc))
  snowiest winter on average => show(top(yr, mean(snow)))
  average highs and lows by region => show(iceout, mean(t_max), mean(t_min), by(reg))
  how many days was Elk frozen in 2020 => show(iceout[lake == "Elk Water", yr == 2020], ice_days)
  which ponds were safe in 2021 => show(iceout[safe, yr == 2021])
  most popular place for skating overall => show(top(lake, sum(skate)))
  how windy is Crane Lake on average => show(iceout[lake == "Crane Lake"], mean(wind))
  list the lakes => show(lake)
  which lakes are on the coast => show(lake[reg == "coast"])
  how many winters was Aster unsafe => show(iceout[lake == "Aster Pond", not safe], count(iceout))
  average ice thickness year by year => show(iceout, mean(thick), by(yr))
  most snow in a single winter => show(iceout, max(snow))
  was the ice ever thinner than 5 => whether(iceout[thick < 5])
  when was Dunlin Mere frozen the longest => show(top(iceout[lake == "Dunlin Mere"], ice_days), yr)
  mean temperature across everything => show(iceout, mean(t_avg))
  how far back do the records go => show(iceout, min(yr))
  top 3 lakes by total rescues => show(top(lake, sum(resc), 3))
  how many snow readings are missing => show(iceout[missing(snow)], count(iceout))
  how many went skating on Fallow Pool since 2017 => show(iceout[lake == "Fallow Pool", yr >= 2017], sum(skate))
  change in average frozen days from 2012 to 2021 => show(iceout, rise(mean(ice_days), yr == 2012, yr == 2021))
  records with over 100 days of ice => show(iceout[ice_days > 100])
  what percent of the time was the ice safe => show(iceout, share(count(iceout), safe))
  warmest high in 2016 => show(iceout[yr == 2016], max(t_max))
  where was it coldest in 2013, going by the low => show(bottom(iceout[yr == 2013], t_min))
  is upland ice thicker than valley ice on average => whether(iceout, mean(thick, reg == "upland") > mean(thick, reg == "valley"))
  how many winters of data => show(iceout, count(yr))
  unsafe, over 2000 skaters, after 2015 => show(iceout[not safe, skate > 2000, yr > 2015])
  median length of the freeze => show(iceout, median(ice_days))
  the 2019 figures for Crane => show(iceout[yr == 2019, lake == "Crane Lake"], everything)
  which year had the fewest rescues => show(bottom(yr, sum(resc)))
  number of lakes in each region => show(iceout, count(lake), by(reg))
  in 2014 which ones had no rescues => show(iceout[yr == 2014, resc == 0])
  each lake's thinnest ice => show(iceout, min(thick), by(lake))
  how often did the low drop below -25 => show(iceout[t_min < -25], count(iceout))
  windiest lake on average => show(top(lake, mean(wind)))
  snowfall at each lake in the most recent year => show(iceout[latest(yr)], label, snow)
  average spread between the high and the low => show(iceout, mean(t_max - t_min))
  who drew the biggest skating crowd in 2017 => show(top(iceout[yr == 2017], skate))
  lakes averaging over 70 frozen days => show(lake[mean(ice_days) > 70])
  total snow between 2014 and 2016 => show(iceout[between(yr, 2014, 2016)], sum(snow))
  was Elk Water safe in 2012 => whether(iceout[lake == "Elk Water", safe, yr == 2012])
  order the lakes by average thickness, thickest first => show(iceout, mean(thick), by(lake), desc(mean(thick)))
  how many observations are there => show(iceout, count(iceout))
  Birch Tarn's share of all skaters => show(iceout, share(sum(skate), lake == "Birch Tarn"))
  longest frozen lake each year => show(top(iceout, ice_days), by(yr))
  how deep is Crane Lake => lacks("deep")
  average rainfall in 2016 => lacks("rainfall")
  how many people drowned => lacks("drowned")
  humidity by region => lacks("humidity")
  which lake is largest by area => lacks("area")
  how many swimmers used Aster Pond => lacks("swimmers")
  hours of sunshine in 2019 => lacks("sunshine")
  ice thickness in February => lacks("February")
