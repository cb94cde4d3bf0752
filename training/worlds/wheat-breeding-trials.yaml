tables:
  breeder:
    breeder_id: id
    breeder_name: {each: [Agrigold, Fenland Seeds, Kornhaus, Semilla Sur, Prairie Line]}
    country: [Germany, Canada, Argentina]
    founded: 1900..2010
  variety:
    variety_code: id W-
    variety_name: {each: [Amber, Bastion, Cadence, Drover, Ensign, Flint, Granary, Herald, Icon, Jubilee]}
    breeder_id: -> breeder
    parent: -> variety ?
    release_year: 1990..2024
    protein: 9.0..16.0
  site:
    site_id: id
    site_name: {each: [Church Piece, Black Fen, Windmill, Stony Close, Home Park, Marsh Side]}
    soil: [clay, loam, peat]
    rainfall: 450..1100
  plot:
    rows: 34
    plot_id: id
    variety_code: -> variety
    site_id: -> site
    harvest_year: 2021..2024
    tonnes: 4.0..13.0
    irrigated: [yes, no]
headings:
  protein: [protein content, prot_pct]
  soil: [soil type, sl_typ]
  rainfall: [annual rain, rain_mm]
  tonnes: [grain yield, t_ha]
questions: |
  Which varieties were bred by Kornhaus? => show(variety[breeder_name == "Kornhaus"])
  List the wheat varieties of the breeder "Kornhaus". => show(variety[breeder_name == "Kornhaus"])
  What is the parent of Drover? => show(parent.of("Drover"))
  From which parent variety does Drover come? => show(parent.of("Drover"))
  Which varieties have Amber as their parent? => show(variety[parent("Amber")])
  List the offspring of Amber. => show(variety[parent("Amber")])
  Which variety is the parent of the most others? Give name and release year. => show(top(variety, count(~parent)), variety_name, release_year)
  Show the name and release year of the most used parent. => show(top(variety, count(~parent)), variety_name, release_year)
  Show variety names with their breeder's name and country. => show(variety, variety_name, breeder_name, country)
  For each variety give its name, the breeder name and the breeder's country. => show(variety, variety_name, breeder_name, country)
  What is the average yield in tonnes for each soil? => show(plot, mean(tonnes), by(soil))
  Give mean tonnes of plots by soil type. => show(plot, mean(tonnes), by(soil))
  Name the varieties not grown in any plot. => show(variety[not plot], variety_name)
  What are the names of varieties that have no plots? => show(variety[not plot], variety_name)
  Which varieties were grown on both clay and peat? => show(variety[soil == "clay", also(soil == "peat")])
  Find varieties tried on clay soil as well as peat soil. => show(variety[soil == "clay", also(soil == "peat")])
  How many irrigated plots were harvested in 2023? => show(plot[irrigated, harvest_year == 2023], count(plot))
  Count the plots with irrigation and harvest year 2023. => show(plot[irrigated, harvest_year == 2023], count(plot))
  Give the name and soil of the wettest site. => show(top(site, rainfall), site_name, soil)
  Which site has the most rainfall? Show site name and soil. => show(top(site, rainfall), site_name, soil)
  Show the name and founding year of breeders with at least 2 varieties. => show(breeder[count(variety) >= 2], breeder_name, founded)
  Which breeders released two or more varieties? Give name and year founded. => show(breeder[count(variety) >= 2], breeder_name, founded)
  What are the variety name and site name of the plot with the most tonnes? => show(top(plot, tonnes), variety_name, site_name)
  For the highest yielding plot, return the names of the variety and of the site. => show(top(plot, tonnes), variety_name, site_name)
  List variety names and protein, newest release first. => show(variety, variety_name, protein, desc(release_year))
  Give the name and protein of varieties in descending order of release year. => show(variety, variety_name, protein, desc(release_year))
  How many different varieties were tested at Black Fen? => show(plot[site_name == "Black Fen"], count(variety))
  Count the distinct varieties in plots of the Black Fen site. => show(plot[site_name == "Black Fen"], count(variety))
  Which varieties have more protein than average? => show(variety[protein > mean(protein)])
  Find the varieties whose protein is above the mean. => show(variety[protein > mean(protein)])
  Name the sites that grew a variety from Canada. => show(site[country == "Canada"], site_name)
  What are the names of sites with plots of Canadian breeders' varieties? => show(site[country == "Canada"], site_name)
  Which harvest year had the most plots? => show(top(harvest_year, count(plot)))
  Return the harvest year with the greatest plot count. => show(top(harvest_year, count(plot)))
  List the distinct soils on which Herald was grown. => show(site[variety_name == "Herald"], soil, distinct)
  What different soil types has the variety Herald been planted on? => show(site[variety_name == "Herald"], soil, distinct)
  Which sites have no irrigated plots? => show(site[not plot[irrigated]])
  Show the sites where no plot is irrigated. => show(site[not plot[irrigated]])
  Which variety has the best average tonnes? => show(top(variety, mean(tonnes)))
  Find the variety whose plots have the highest mean yield. => show(top(variety, mean(tonnes)))
  Which varieties have no parent recorded? => show(variety[not parent])
  What is the protein of the parent of Icon? => show(parent.of("Icon"), protein)
  Give the codes of varieties released between 2000 and 2015. => show(variety[between(release_year, 2000, 2015)], variety.variety_code)
  Which varieties came out earlier than Flint? => show(variety[release_year < of(release_year, "Flint")])
  List the varieties of the oldest breeder. => show(variety[bottom(breeder, founded)])
  Count the breeders per country. => show(breeder, count(breeder), by(country))
  Show the total, highest and lowest tonnes at Windmill. => show(plot[site_name == "Windmill"], sum(tonnes), max(tonnes), min(tonnes))
  Which sites have more than 6 plots? => show(site[count(plot) > 6])
  Which varieties were harvested in 2021 but not in 2024? => show(variety[harvest_year == 2021, not plot[harvest_year == 2024]])
  Give the ids of unirrigated plots below 6 tonnes. => show(plot[not irrigated, tonnes < 6], plot_id)
  Which sites have loam soil or rainfall over 900? => show(site[soil == "loam" or rainfall > 900])
  Name the three varieties richest in protein. => show(top(variety, protein, 3), variety_name)
  How many breeders have no variety? => show(breeder[not variety], count(breeder))
  Which varieties have the same breeder as Jubilee? => show(variety[same(breeder, "Jubilee")])
  Show each site's name, rainfall and number of plots. => show(site, site_name, rainfall, count(plot))
  List the names of breeders not from Germany in alphabetical order. => show(breeder[country != "Germany"], breeder_name, asc(breeder_name))
  Which varieties were grown at every site? => show(variety[every(site)])
  When was Ensign released? => show(variety[variety_name == "Ensign"], release_year)
  How much fertiliser did each plot get? => lacks("fertiliser")
  Which Agrigold varieties are rust resistant? => lacks("rust resistant")
