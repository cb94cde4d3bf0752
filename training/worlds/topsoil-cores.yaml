tables:
  soil samples:
    Core: id SC-
    Land Use: [arable, pasture, woodland, urban]
    Texture: [clay, loam, sand, silt, peat]
    Depth (cm): [10, 30, 60]
    Elev (m): 5..640
    pH: 3.8..8.6
    OM (%): 0.5..28.0 ?
    Moist (%): 4.0..55.0
    Pb ppm: 4..480 ?
    Zn ppm: 15..390
    Worms: 0..30
    Limed: [Y, N]
    Drain Class: [1, 2, 3]
headings:
  Land Use: [land cover, lu]
  Texture: [soil type, tex]
  Depth (cm): [Sampling depth (cm), dep_cm]
  Elev (m): [Altitude (m), alt_m]
  pH: [soil pH, ph_h2o]
  OM (%): [organic matter, om_pct]
  Moist (%): [water content, moisture_pct]
  Pb ppm: [lead, pb]
  Zn ppm: [zinc, zn]
  Worms: [earthworm count, n_worms]
  Limed: [lime applied, lime]
  Drain Class: [drainage, drn]
questions: |
  how many cores did we take => show(soil_sample, count(soil_sample))
  mean pH => show(soil_sample, mean(p_h))
  most acidic sample => show(bottom(soil_sample, p_h))
  which core has the most lead => show(top(soil_sample, pb_ppm))
  median zinc concentration => show(soil_sample, median(zn_ppm))
  what soil types are there => show(texture)
  samples by land use => show(soil_sample, count(soil_sample), by(land_use))
  how deep was SC-1014 taken => show(soil_sample[core == "SC-1014"], depth_cm)
  pH and organic matter for SC-1077 => show(soil_sample[core == "SC-1077"], p_h, om)
  how many weren't analysed for lead => show(soil_sample[missing(pb_ppm)], count(soil_sample))
  how many earthworms did we find altogether => show(soil_sample, sum(worms))
  list the peaty ones => show(soil_sample[texture == "peat"])
  how wet is the clay on average => show(soil_sample[texture == "clay"], mean(moist))
  how high up is the highest sampling point => show(soil_sample, max(elev_m))
  count of limed plots => show(soil_sample[limed], count(soil_sample))
  cores in drainage class 3 => show(soil_sample[drain_class == 3])
  average organic content at each depth => show(soil_sample, mean(om), by(depth_cm))
  any sample with pH under 4? => whether(soil_sample[p_h < 4])
  five driest cores => show(bottom(soil_sample, moist, 5))
  how many had no worms at all => show(soil_sample[worms == 0], count(soil_sample))
  What percentage of urban soils exceed 200 ppm lead? => show(soil_sample[land_use == "urban"], share(count(soil_sample), pb_ppm > 200))
  of the samples with lead over 200, what percentage are urban => show(soil_sample[pb_ppm > 200], share(count(soil_sample), land_use == "urban"))
  how much higher is the mean pH where lime was applied than where it wasn't => show(soil_sample, excess(mean(p_h), limed, not limed))
  which land use has the most worms per core => show(top(land_use, mean(worms)))
  is woodland richer in organic matter than arable on average => whether(soil_sample, mean(om, land_use == "woodland") > mean(om, land_use == "arable"))
  proportion limed for each land cover => show(soil_sample, share(count(soil_sample), limed), by(land_use))
  median Pb and Zn by texture => show(soil_sample, median(pb_ppm), median(zn_ppm), by(texture))
  how many have a pH from 6 to 7.5 => show(soil_sample[between(p_h, 6, 7.5)], count(soil_sample))
  sandy samples from above 300 m altitude => show(soil_sample[texture == "sand", elev_m > "300 m"])
  percentage breakdown of textures => show(soil_sample, part(count(soil_sample)), by(texture))
  where lead is higher than zinc, how many cores is that => show(soil_sample[pb_ppm > zn_ppm], count(soil_sample))
  stdev of moisture in the 10 cm samples => show(soil_sample[depth_cm == 10], stdev(moist))
  what share of the OM column is blank => show(soil_sample, share(count(soil_sample), missing(om)))
  usual soil type under pasture => show(top(texture[land_use == "pasture"], count(soil_sample)))
  most alkaline core for each land use => show(top(soil_sample, p_h), by(land_use))
  order the soil types from wettest to driest by mean moisture => show(soil_sample, mean(moist), by(texture), desc(mean(moist)))
  mean worm count in drainage classes 1 and 2 together => show(soil_sample[drain_class in [1, 2]], mean(worms))
  what's the land used for where zinc is highest => show(top(soil_sample, zn_ppm), land_use)
  non-urban samples with lead above the median => show(soil_sample[land_use != "urban", pb_ppm > median(pb_ppm)])
  lowest and highest pH in silt => show(soil_sample[texture == "silt"], min(p_h), max(p_h))
  average elevation in feet => show(soil_sample, convert(mean(elev_m), "feet"))
  cores that are more acid than SC-1003 => show(soil_sample[p_h < of(p_h, "SC-1003")])
  In arable land, how does mean organic matter change from 10 cm to 60 cm depth? => show(soil_sample[land_use == "arable"], rise(mean(om), depth_cm == 10, depth_cm == 60))
  how many times more lead is in urban soil than woodland, using medians => show(soil_sample, ratio(median(pb_ppm), land_use == "urban", land_use == "woodland"))
  textures with more than 20 samples and mean pH below 6.5 => show(texture[count(soil_sample) > 20, mean(p_h) < 6.5])
  share of cores with Pb over 300 or Zn over 300, by land use => show(soil_sample, share(count(soil_sample), pb_ppm > 300 or zn_ppm > 300), by(land_use))
  unlimed clay or loam with pH under 5.5, most acidic first => show(soil_sample[not limed, texture in ["clay", "loam"], p_h < 5.5], asc(p_h))
  which drainage class has the largest proportion of peat => show(top(drain_class, share(count(soil_sample), texture == "peat")))
  average pH of the 20 highest-altitude cores => show(top(soil_sample, elev_m, 20), mean(p_h))
  what percent of all the worms came from pasture => show(soil_sample, share(sum(worms), land_use == "pasture"))
  was SC-1040 limed => whether(soil_sample[core == "SC-1040", limed])
  contingency table: texture by drainage => show(soil_sample, count(soil_sample), by(texture), by(drain_class))
  how many loam samples do I have => show(soil_sample[texture == "loam"], count(soil_sample))
  peak zinc reading in woods => show(soil_sample[land_use == "woodland"], max(zn_ppm))
  mean cadmium in urban soils => lacks("cadmium")
  how many samples were collected in March => lacks("March")
  bulk density by depth => lacks("bulk density")
  median pH of chalk soils => lacks("chalk")
  limed pasture cores on a north-facing slope => lacks("north-facing slope")
  which farm has the most lead => lacks("farm")
