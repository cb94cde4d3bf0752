tables:
  burned_area:
    rows: 60
    FIRE_NAME: {each: [Antler Ridge, Bitter Creek, Cinder Gulch, Dry Fork, Elk Hollow, Flint Mesa, Goshawk, Hatchet Peak, Iron Spring, Jackpine, Kettle Butte, Lost Mule, Magpie Flat, Nugget, Owl Canyon, Powder Horn, Quartz Hill, Rattler, Sawtooth Gap, Tin Cup, Upper Basin, Vulture Rock, Whisky Draw, Yarrow]}
    COUNTY: [Alder, Brisco, Carver, Dunlap]
    ALARM_DATE: 2019-04-01..2025-04-30
    CONT_DATE: ALARM_DATE + 1..40
    CAUSE: [Lightning, Debris_Burning, Campfire, Arson, Powerline, Equipment_Use]
    FUEL_MODEL: [grass, shrub, timber]
    OWNERSHIP: [FED, STATE, PVT]
    GIS_ACRES: 10..48000
    STRUCT_DESTROYED: 0..120
    STRUCT_DAMAGED: 0..60
    INJURIES: 0..14
    FATALITIES: 0..3
    EVACUEES: 0..6000
    PERSONNEL: 12..1800
    ENGINES: 1..90
    HELICOPTERS: 0..12
    SUPP_COST: $20000..9000000
    MAX_TEMP_F: 68..112
    WIND_MPH: 3..60
    RED_FLAG: [Y, N]
headings:
  COUNTY: [County Name, CNTY]
  ALARM_DATE: [Start Date, IGN_DT]
  CONT_DATE: [Containment Date, CONTAIN_DT]
  CAUSE: [Ignition Source, GEN_CAUSE]
  FUEL_MODEL: [Vegetation, VEG]
  GIS_ACRES: [Acres Burned, SIZE_AC]
  FATALITIES: [Deaths, N_FATAL]
  PERSONNEL: [Firefighters, PERS]
  SUPP_COST: [Suppression Cost, EST_COST]
questions: |
  how many wildfires => show(burned_area, count(burned_area))
  biggest blaze => show(top(burned_area, gis_acres))
  how big was the largest one => show(burned_area, max(gis_acres))
  how much land burned in 2023 => show(burned_area[alarm_date == 2023], sum(gis_acres))
  what started Bitter Creek => show(burned_area[fire_name == "Bitter Creek"], cause)
  total buildings lost => show(burned_area, sum(struct_destroyed))
  how many people were killed in Carver => show(burned_area[county == "Carver"], sum(fatalities))
  how many fires killed someone => show(burned_area[fatalities > 0], count(burned_area))
  deliberately set fires => show(burned_area[cause == "Arson"])
  five most expensive to fight, with the bill => show(top(burned_area, supp_cost, 5), label, supp_cost)
  average days to contain => show(burned_area, mean(days(alarm_date, cont_date)))
  which burned longest before containment => show(top(burned_area, days(alarm_date, cont_date)))
  incidents per county and cause => show(burned_area, count(burned_area), by(county), by(cause))
  how many had to flee Goshawk => show(burned_area[fire_name == "Goshawk"], evacuees)
  strongest wind recorded => show(burned_area, max(wind_mph))
  lightning, federal land, timber, over 5000 acres => show(burned_area[cause == "Lightning", ownership == "FED", fuel_model == "timber", gis_acres > 5000])
  which one needed the most firefighters => show(top(burned_area, personnel))
  choppers and trucks on Tin Cup => show(burned_area[fire_name == "Tin Cup"], helicopters, engines)
  how many broke out under a red flag warning => show(burned_area[red_flag], count(burned_area))
  acreage per year => show(burned_area, sum(gis_acres), by(year(alarm_date)))
  leading cause => show(top(cause, count(burned_area)))
  people hurt, by vegetation => show(burned_area, sum(injuries), by(fuel_model))
  when was Rattler brought under control => show(burned_area[fire_name == "Rattler"], cont_date)
  when did Owl Canyon ignite => show(burned_area[fire_name == "Owl Canyon"], alarm_date)
  fires where it got hotter than 100 => show(burned_area[max_temp_f > 100])
  typical size of a grass fire => show(burned_area[fuel_model == "grass"], mean(gis_acres))
  which county lost the most structures => show(top(county, sum(struct_destroyed)))
  what percent were on private land => show(burned_area, share(count(burned_area), ownership == "PVT"))
  did anybody die in Jackpine => whether(burned_area[fire_name == "Jackpine", fatalities > 0])
  was Nugget bigger than Yarrow => whether(burned_area[fire_name == "Nugget", gis_acres > of(gis_acres, "Yarrow")])
  cost per acre of each => show(burned_area, label, supp_cost / gis_acres)
  worst month of the year for ignitions => show(top(month(alarm_date), count(burned_area)))
  deadliest => show(top(burned_area, fatalities))
  what did power line fires cost to put out => show(burned_area[cause == "Powerline"], sum(supp_cost))
  burns with no helicopter support => show(burned_area[helicopters == 0])
  more buildings damaged than destroyed => show(burned_area[struct_damaged > struct_destroyed])
  Dunlap fires in date order => show(burned_area[county == "Dunlap"], asc(alarm_date))
  largest per county => show(top(burned_area, gis_acres), by(county))
  number not due to lightning => show(burned_area[cause != "Lightning"], count(burned_area))
  median crew size => show(burned_area, median(personnel))
  tell me all about Powder Horn => show(burned_area[fire_name == "Powder Horn"], everything)
  campfire or debris fires since 2022 => show(burned_area[cause in ["Campfire", "Debris_Burning"], alarm_date >= 2022])
  each cause's share of the acreage => show(burned_area, part(sum(gis_acres)), by(cause))
  smallest fire on state land => show(bottom(burned_area[ownership == "STATE"], gis_acres))
  which year displaced the most residents => show(top(year(alarm_date), sum(evacuees)))
  casualties in all, injured plus dead => show(burned_area, sum(injuries + fatalities))
  are red flag fires larger on average than the rest => whether(burned_area, mean(gis_acres, red_flag) > mean(gis_acres, not red_flag))
  how many events topped $5 million => show(burned_area[supp_cost > 5000000], count(burned_area))
  others with the same cause as Elk Hollow => show(burned_area[same(cause, "Elk Hollow")])
  counties with over 6 fires => show(county[count(burned_area) > 6])
  avg high temp for shrub fires => show(burned_area[fuel_model == "shrub"], mean(max_temp_f))
  most recent fire in Brisco => show(top(burned_area[county == "Brisco"], alarm_date))
  humidity during Flint Mesa => lacks("humidity")
  how many bulldozers were on Goshawk => lacks("bulldozers")
  insured losses by county => lacks("insured losses")
  fires started by fireworks => lacks("fireworks")
  wind direction at Dry Fork => lacks("direction")
  livestock killed in 2021 => lacks("livestock")
  who commanded the largest fire => lacks("commanded")
  arson fires that led to a conviction => lacks("conviction")
