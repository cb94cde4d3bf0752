tables:
  harvests:
    Province: {each: [Alberta, Manitoba, Ontario, Quebec, Saskatchewan]}
    Crop: {each: [Wheat, Barley, Oats, Canola, Soybeans]}
    HarvestYear: {each: [2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023]}
    CropClass: {by: Crop, keys: [Wheat, Barley, Oats, Canola, Soybeans], values: [cereal, cereal, cereal, oilseed, oilseed]}
    SeededHa: 5000..900000
    HarvestedHa: 4000..850000
    ProductionTonnes: 10000..4000000
    YieldTPerHa: 1.0..7.5
    FarmPrice: $150..900 ?
    Drought: [Y, N]
headings:
  CropClass: [Crop category, cls]
  SeededHa: [Area planted (ha), sown_ha]
  HarvestedHa: [Area harvested (ha), harv_ha]
  ProductionTonnes: [Output (tonnes), prod_t]
  YieldTPerHa: [Yield, yld]
  FarmPrice: [Price per tonne, px]
questions: |
  how much wheat did Alberta grow in 2021 => show(harvest[crop == "Wheat", province == "Alberta", harvest_year == 2021], sum(production_tonnes))
  canola tonnage 2023 => show(harvest[crop == "Canola", harvest_year == 2023], sum(production_tonnes))
  How many hectares were planted with oats in 2019? => show(harvest[crop == "Oats", harvest_year == 2019], sum(seeded_ha))
  barley yield in Manitoba, 2018 => show(harvest[crop == "Barley", province == "Manitoba", harvest_year == 2018], yield_t_per_ha)
  what did Ontario farmers get for a tonne of soybeans in 2022 => show(harvest[province == "Ontario", crop == "Soybeans", harvest_year == 2022], farm_price)
  what's grown according to this => show(crop)
  which crops count as oilseeds => show(crop[crop_class == "oilseed"])
  who grows the most barley => show(top(province[crop == "Barley"], sum(production_tonnes)))
  Quebec's biggest crop by output => show(top(crop[province == "Quebec"], sum(production_tonnes)))
  what year had the record wheat harvest in tonnes => show(top(harvest_year[crop == "Wheat"], sum(production_tonnes)))
  which crop took up the most sown land in 2020 => show(top(crop[harvest_year == 2020], sum(seeded_ha)))
  which crop fetches the best price on average => show(top(crop, mean(farm_price)))
  when were oats cheapest => show(bottom(harvest_year[crop == "Oats"], mean(farm_price)))
  mean yield for each crop => show(harvest, mean(yield_t_per_ha), by(crop))
  annual cereal production => show(harvest[crop_class == "cereal"], sum(production_tonnes), by(harvest_year))
  for 2023, list harvested area by province from largest to smallest => show(harvest[harvest_year == 2023], sum(harvested_ha), by(province), desc(sum(harvested_ha)))
  in which years did drought hit Saskatchewan wheat => show(harvest_year[drought, province == "Saskatchewan", crop == "Wheat"])
  how many harvests were affected by drought => show(harvest[drought], count(harvest))
  average yield with and without drought => show(harvest, mean(yield_t_per_ha), by(drought))
  are prices higher in drought conditions than otherwise => whether(harvest, mean(farm_price, drought) > mean(farm_price, not drought))
  how much did soybean output grow from 2016 to 2023, as a percentage => show(harvest[crop == "Soybeans"], growth(sum(production_tonnes), harvest_year == 2016, harvest_year == 2023))
  change in the average canola price between 2019 and 2022 => show(harvest[crop == "Canola"], rise(mean(farm_price), harvest_year == 2019, harvest_year == 2022))
  which crop added the most planted hectares from 2017 to 2022 => show(top(crop, rise(sum(seeded_ha), harvest_year == 2017, harvest_year == 2022)))
  province with the steepest percentage fall in wheat production 2020-2021 => show(bottom(province[crop == "Wheat"], growth(sum(production_tonnes), harvest_year == 2020, harvest_year == 2021)))
  how much land was sown but not harvested in 2021 => show(harvest[harvest_year == 2021], sum(seeded_ha - harvested_ha))
  harvested area as a percent of seeded area, per province => show(harvest, percent(sum(harvested_ha), sum(seeded_ha)), by(province))
  what was the 2022 barley crop worth, tonnes times price => show(harvest[harvest_year == 2022, crop == "Barley"], sum(production_tonnes * farm_price))
  How much of the canola comes from Saskatchewan, in percent? => show(harvest[crop == "Canola"], share(sum(production_tonnes), province == "Saskatchewan"))
  crop shares of planted area in Manitoba => show(harvest[province == "Manitoba"], part(sum(seeded_ha)), by(crop))
  does Ontario produce more soybeans than Quebec => whether(harvest[crop == "Soybeans"], sum(production_tonnes, province == "Ontario") > sum(production_tonnes, province == "Quebec"))
  how many more tonnes of wheat than barley in 2018 => show(harvest[harvest_year == 2018], excess(sum(production_tonnes), crop == "Wheat", crop == "Barley"))
  oats or barley: which gives more per hectare => show(top(crop[crop in ["Oats", "Barley"]], mean(yield_t_per_ha)))
  best yield ever => show(harvest, max(yield_t_per_ha))
  5 largest harvests by tonnage with province, crop and year => show(top(harvest, production_tonnes, 5), province, crop, harvest_year)
  harvests under 2 t/ha yield in Alberta => show(harvest[yield_t_per_ha < 2, province == "Alberta"])
  any canola priced over $850? => whether(harvest[crop == "Canola", farm_price > 850])
  how many records lack a price => show(harvest[missing(farm_price)], count(harvest))
  leading producer of each crop in 2023 => show(top(province[harvest_year == 2023], sum(production_tonnes)), by(crop))
  in an average year how many tonnes of oats are produced => show(harvest[crop == "Oats"], per(mean(sum(production_tonnes)), harvest_year))
  provinces that produced over 10 million tonnes in 2020 => show(province[harvest_year == 2020, sum(production_tonnes) > 10000000])
  which crop has the most erratic yields => show(top(crop, stdev(yield_t_per_ha)))
  who had a drought in 2017 and again in 2021 => show(province[drought, harvest_year == 2017, also(drought and harvest_year == 2021)])
  drought frequency by province as a % of harvests => show(harvest, share(count(harvest), drought), by(province))
  wheat price range => show(harvest[crop == "Wheat"], min(farm_price), max(farm_price))
  total output before 2019 outside Ontario => show(harvest[harvest_year < 2019, province != "Ontario"], sum(production_tonnes))
  cereals vs oilseeds, hectares reaped => show(harvest, sum(harvested_ha), by(crop_class))
  which harvests beat the all-time average yield in 2016 => show(harvest[yield_t_per_ha > mean(yield_t_per_ha), harvest_year == 2016])
  give me planted area and production for Quebec oats year by year => show(harvest[province == "Quebec", crop == "Oats"], sum(seeded_ha), sum(production_tonnes), by(harvest_year))
  number of provinces => show(harvest, count(province))
  the three leanest years for production => show(bottom(harvest_year, sum(production_tonnes), 3))
  median soybean price since 2020 => show(harvest[crop == "Soybeans", harvest_year >= 2020], median(farm_price))
  crops whose average price went up more than 10% from 2021 to 2023 => show(crop[growth(mean(farm_price), harvest_year == 2021, harvest_year == 2023) > 10])
  most recent year's barley output => show(harvest[latest(harvest_year), crop == "Barley"], sum(production_tonnes))
  Alberta 2023 full details => show(harvest[province == "Alberta", harvest_year == 2023], everything)
  how much corn did Ontario grow in 2021 => lacks("corn")
  wheat exports in 2022 => lacks("exports")
  organic oats production in Quebec => lacks("organic")
  which province uses the most fertiliser => lacks("fertiliser")
  how many farms are there in Manitoba => lacks("farms")
  barley yield in Nova Scotia 2019 => lacks("Nova Scotia")
