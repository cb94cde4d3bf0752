tables:
  cantons:
    Canton: {each: [Valdor, Haute Brenne, Sarnen, Lucerre, Montfaucon, Orbey, Tessine, Grisac, Uriel]}
    Population: 18000..640000
    Area (km2): 200..7000
    Language: [French, German, Romansh]
    Joined: 1291..1848
  lakes:
    Lake: {each: [Lac Bleu, Mirrorsee, Lac Noir, Eisensee, Lac Perdu, Silbersee, Tarnet]}
    Canton: -> cantons
    Surface (ha): 40..21000
    Max Depth (m): 8..370
  communes:
    Commune: {each: [Aubry, Belfaux, Chessel, Dornach, Evolle, Finhaut, Gimel, Hermance, Isone, Jussy, Kerns, Lavin, Morgex, Naters, Ollon, Prez, Riddes, Saxon]}
    Canton: -> cantons
    Nearest Lake: -> lakes
    Residents: 150..90000
    Households: 60..30000
    Altitude (m): 300..1900
    Tax Rate (%): 8.0..24.0
    Median Income: 38000..110000
    Hotel Beds: 0..6000
    Ski Resort: [Y, N]
    Rail Link: [1, 0]
  passes:
    Pass: {each: [Col du Loup, Furggen, Sankt Veit, Col des Moines, Windjoch, Col Rouge, Teufelstor, Maloz]}
    From Commune: -> communes
    To Commune: -> communes
    Summit (m): 1200..2800
    Road Length (km): 8..60
    Open In Winter: [yes, no]
headings:
  Population: [Inhabitants, pop]
  Area (km2): [Size (km2), area_km2]
  Max Depth (m): [Deepest Point (m), dmax_m]
  Residents: [Headcount, n_res]
  Altitude (m): [Elevation (m), alt_m]
  Tax Rate (%): [Local Tax (%), tax_pct]
  Median Income: [Typical Earnings, med_inc]
  Summit (m): [Top Height (m), top_m]
questions: |
  which canton is gimel in => show(canton[commune == "Gimel"])
  how many people live in naters => show(commune[commune == "Naters"], residents)
  how big is valdor => show(canton[canton == "Valdor"], area_km_2)
  how deep is lac noir => show(lake[lake == "Lac Noir"], max_depth_m)
  how high up is finhaut => show(commune[commune == "Finhaut"], altitude_m)
  villages in sarnen => show(commune[canton == "Sarnen"])
  what do they speak in orbey => show(canton[canton == "Orbey"], language)
  where can you ski => show(commune[ski_resort])
  can i get to kerns by train => whether(commune[commune == "Kerns", rail_link])
  which passes close for the winter => show(pass_[not open_in_winter])
  where does the windjoch start => show(from_commune.of("Windjoch"))
  where does the col du loup take you => show(to_commune.of("Col du Loup"))
  which towns are near the mirrorsee => show(commune[nearest_lake == "Mirrorsee"])
  lowest taxed municipality => show(bottom(commune, tax_rate))
  richest village => show(top(commune, median_income))
  How many lakes does Lucerre have? => show(lake[canton == "Lucerre"], count(lake))
  which canton was last to join => show(top(canton, joined))
  highest pass => show(top(pass_, summit_m))
  places above 1500 m => show(commune[altitude_m > "1500 m"])
  how many tourists can ollon sleep => show(commune[commune == "Ollon"], hotel_beds)
  closest lake to jussy => show(nearest_lake.of("Jussy"))
  population of the whole confederation => show(canton, sum(population))
  passes out of aubry => show(pass_[from_commune("Aubry")])
  number of communes in each canton => show(commune, count(commune), by(canton))
  most populous commune in the biggest canton => show(top(commune[top(canton, area_km_2)], residents))
  how many people live in the canton with the deepest lake => show(canton[top(lake, max_depth_m)], population)
  what other communes are in the same canton as lavin => show(commune[same(canton, "Lavin")])
  tax rates of the villages that have the same nearest lake as isone => show(commune[same(nearest_lake, "Isone")], tax_rate)
  how deep is the lake nearest the highest village => show(nearest_lake.of(top(commune, altitude_m)), max_depth_m)
  how many people live near the largest lake => show(commune[nearest_lake(top(lake, surface_ha))], sum(residents))
  cantons with no lake => show(canton[not lake])
  which cantons have no ski resort => show(canton[not commune[ski_resort]])
  how high is the village at the start of the longest pass => show(from_commune.of(top(pass_, road_length_km)), altitude_m)
  passes that end in a ski resort => show(pass_[to_commune(commune[ski_resort])])
  total area of the cantons that speak the same language as tessine => show(canton[same(language, "Tessine")], sum(area_km_2))
  biggest lake in a french speaking canton => show(top(lake[language == "French"], surface_ha))
  how many communes in the most populous canton lack a railway => show(commune[top(canton, population), not rail_link], count(commune))
  what language is spoken in the canton with the most communes => show(top(canton, count(commune)), language)
  lakes in the canton where riddes is => show(lake[canton[commune == "Riddes"]])
  communes that no pass leads to => show(commune[not ~to_commune])
  where do the passes with the same starting point as the furggen go => show(to_commune.of(pass_[same(from_commune, "Furggen")]))
  average income in the communes of the smallest canton => show(commune[bottom(canton, area_km_2)], mean(median_income))
  how deep are the other lakes in the same canton as the eisensee => show(lake[same(canton, "Eisensee")], max_depth_m)
  which canton is the most crowded => show(top(canton, population / area_km_2))
  villages higher than morgex outside valdor => show(commune[altitude_m > of(altitude_m, "Morgex"), canton != "Valdor"])
  highest pass starting in montfaucon => show(top(pass_[from_commune(commune[canton == "Montfaucon"])], summit_m))
  when did the canton with the richest commune join => show(canton[top(commune, median_income)], joined)
  which canton has the most hotel beds => show(top(canton, sum(hotel_beds)))
  people per household in dornach => show(commune[commune == "Dornach"], residents / households)
  how many passes leave from towns with over 10000 people => show(pass_[from_commune(commune[residents > 10000])], count(pass_))
  lowest village in every canton => show(bottom(commune, altitude_m), by(canton))
  total households in the rest of the canton that prez belongs to => show(commune[same(canton, "Prez")], sum(households))
  which lake is closest to the most communes => show(top(lake, count(commune)))
  size of the canton containing the least populous village => show(canton[bottom(commune, residents)], area_km_2)
  who is mayor of the biggest commune => lacks("mayor")
  how warm is lac bleu => lacks("warm")
  glaciers in the largest canton => lacks("glaciers")
  which cantons border sarnen => lacks("border")
  italian speaking cantons => lacks("italian")
  unemployment in the ski resorts of orbey => lacks("unemployment")
