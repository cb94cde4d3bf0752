tables:
  forest_extent:
    province: {each: [Alto Verde, Baixa Serra, Campo Largo, Dois Rios, Encosta, Fronteira Norte, Ilha Grande, Lagoa Funda, Monte Claro, Pedra Branca, Rio Manso, Santa Ilda, Vale Escuro]}
    biome: [rainforest, savanna, mangrove, cloud forest]
    land_area_ha: 900000..4000000
    forest_2000: 200000..880000
    forest_2020: 120000..850000
    net_change: -190000..40000
    change_pct: -42.0..12.0
    protected_pct: 2.0..58.0 ?
    main_driver: [cattle ranching, logging, mining, soy farming, wildfire]
    logging_ban: [yes, no]
    rangers: 5..340
headings:
  biome: [ecosystem, veg_type]
  main_driver: [leading cause of loss, drv]
  protected_pct: [in reserves (%), prot_pct]
  rangers: [wardens, n_rgr]
  net_change: [difference, delta]
  change_pct: [percent change, delta_pct]
questions: |
  how much forest did Encosta have in 2000 => show(forest_extent[province == "Encosta"], forest_2000)
  where has the most forest been lost => show(bottom(forest_extent, net_change))
  total tree cover in 2020 => show(forest_extent, sum(forest_2020))
  how much woodland is left in Dois Rios now => show(yearly_figure[province == "Dois Rios", latest(year)], forest)
  which provinces have grown their forests => show(forest_extent[net_change > 0])
  what's behind the clearing in Rio Manso => show(forest_extent[province == "Rio Manso"], main_driver)
  worst deforestation in percent => show(bottom(forest_extent, change_pct))
  Where is logging outlawed? => show(forest_extent[logging_ban])
  how many wardens patrol Pedra Branca => show(forest_extent[province == "Pedra Branca"], rangers)
  most common cause of forest loss => show(top(main_driver, count(forest_extent)))
  how many provinces are rainforest => show(forest_extent[biome == "rainforest"], count(forest_extent))
  net gain or loss by ecosystem => show(forest_extent, sum(net_change), by(biome))
  biggest province => show(top(forest_extent, land_area_ha))
  what percentage of Monte Claro was forested in 2020 => show(forest_extent[province == "Monte Claro"], percent(forest_2020, land_area_ha))
  best protected region => show(top(forest_extent, protected_pct))
  places where cattle are the main problem => show(forest_extent[main_driver == "cattle ranching"])
  before and after for Lagoa Funda, 2000 vs 2020 => show(forest_extent[province == "Lagoa Funda"], forest_2000, forest_2020)
  how much forest is there at present => show(yearly_figure[latest(year)], sum(forest))
  did provinces with a ban do better on average percent change than those without => whether(forest_extent, mean(change_pct, logging_ban) > mean(change_pct, not logging_ban))
  3 most wooded provinces in 2000 => show(top(forest_extent, forest_2000, 3))
  how many rangers are there altogether => show(forest_extent, sum(rangers))
  who had under 300,000 hectares of forest in 2020 => show(forest_extent[forest_2020 < 300000])
  by what percent did Vale Escuro's forest change => show(forest_extent[province == "Vale Escuro"], change_pct)
  has Santa Ilda banned logging => whether(forest_extent[province == "Santa Ilda", logging_ban])
  overall change across the country => show(forest_extent, sum(net_change))
  mangrove area 2020 => show(forest_extent[biome == "mangrove"], sum(forest_2020))
  order provinces by percent change, biggest losers at the top => show(forest_extent, asc(change_pct))
  forest total for each year => show(yearly_figure, sum(forest), by(year))
  how many are still losing trees despite a ban => show(forest_extent[net_change < 0, logging_ban], count(forest_extent))
  which cause accounts for the greatest total loss => show(bottom(main_driver, sum(net_change)))
  average share in reserves => show(forest_extent, mean(protected_pct))
  provinces with more forest in 2020 than Alto Verde => show(forest_extent[forest_2020 > of(forest_2020, "Alto Verde")])
  what kind of habitat is Ilha Grande => show(forest_extent[province == "Ilha Grande"], biome)
  mining or soy provinces with less than 20% protected => show(forest_extent[main_driver in ["mining", "soy farming"], protected_pct < 20])
  each biome's share of the 2020 forest => show(forest_extent, part(sum(forest_2020)), by(biome))
  hardest hit province in each biome, in hectares => show(bottom(forest_extent, net_change), by(biome))
  how thinly staffed is it - who has the fewest rangers => show(bottom(forest_extent, rangers))
  hectares of 2020 forest per ranger in Campo Largo => show(forest_extent[province == "Campo Largo"], forest_2020 / rangers)
  no protection figure for which ones => show(forest_extent[missing(protected_pct)])
  what are the different drivers => show(main_driver)
  dump everything on Fronteira => show(forest_extent[province == "Fronteira Norte"], everything)
  how large is Baixa Serra => show(forest_extent[province == "Baixa Serra"], land_area_ha)
  what's to blame in the province with the steepest percentage fall => show(bottom(forest_extent, change_pct), main_driver)
  what proportion of provinces still allow logging => show(forest_extent, share(count(forest_extent), not logging_ban))
  are fires the main cause anywhere => whether(forest_extent[main_driver == "wildfire"])
  provinces with the same culprit as Encosta => show(forest_extent[same(main_driver, "Encosta")])
  count of provinces by cause => show(forest_extent, count(forest_extent), by(main_driver))
  2020 forest as a percentage of 2000 forest, overall => show(forest_extent, percent(sum(forest_2020), sum(forest_2000)))
  strongest regrowth => show(top(forest_extent, net_change))
  Among savanna provinces with no ban, which had the least forest in 2020? => show(bottom(forest_extent[biome == "savanna", not logging_ban], forest_2020))
  median percent change => show(forest_extent, median(change_pct))
  show each province with its change and cause => show(forest_extent, label, net_change, main_driver)
  was Rio Manso more forested than Dois Rios in 2000 => whether(forest_extent[province == "Rio Manso", forest_2000 > of(forest_2000, "Dois Rios")])
  how many provinces have 100+ rangers => show(forest_extent[rangers >= 100], count(forest_extent))
  how much carbon was released in Encosta => lacks("carbon")
  which province has the most jaguars => lacks("jaguars")
  fines for illegal logging => lacks("fines")
  forest on indigenous land in 2020 => lacks("on indigenous land")
  population of Monte Claro => lacks("population")
  when did Santa Ilda bring in its ban => lacks("when")
