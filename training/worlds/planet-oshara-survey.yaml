graph: typed
tables:
  Faction:
    name: {each: [Helix Combine, Free Settlers, Terran Mandate, Dust Guild, Meridian Pact]}
    members: 2000..90000
    allied_with: -> Faction 1..2
  Sector:
    name: {each: [Tharn, Cobalt Flats, Ixion, Red Waste, Nerida, Umbra, Polar Shelf, Zephyria, Kessel Rise]}
    controlled_by: -> Faction
    area_km2: 20000..900000
    mean_temp_c: -80..35
    touches: -> Sector 1..3
    terrain: [desert, ice, basalt, marsh]
  Mineral:
    name: {each: [iridium, lithium, sulphur, nickel, thorium, quartz]}
    price_per_tonne: 40..9000
  Colony:
    name: {each: [First Landing, New Accra, Dome Seven, Hesper, Tycho Gate, Brightwell, Farside, Kepler Town, Ares Hold, Solace, Longview, Outlook]}
    situated_in: -> Sector
    colonists: 80..52000
    year_settled: 1990..2024
    mines: -> Mineral 0..3
    power_mw: 5..400
  Crater:
    name: {each: [Galle, Big Dish, Okoro, Lassiter, Maw, Hollin, Vey, Nadir]}
    found_in: -> Sector
    diameter_km: 3..420
    depth_m: 100..5000
headings:
  allied_with: [ally, alliance]
  controlled_by: [governed by, owner]
  area_km2: [surface area, sqkm]
  touches: [adjacent to, nbr]
  colonists: [population, pop]
  mines: [extracts, yields]
  situated_in: [lies in, loc]
  diameter_km: [width (km), diam]
  power_mw: [reactor output, mw]
questions: |
  who runs tharn => show(controlled_by.of("Tharn"))
  what do they dig up at hesper => show(mines.of("Hesper"))
  how wide is the maw => show(crater[label == "Maw"], diameter_km)
  how cold is umbra => show(sector[label == "Umbra"], mean_temp_c)
  how many people are at dome seven => show(colony[label == "Dome Seven"], colonists)
  settlements in the red waste => show(colony[situated_in("Red Waste")])
  which outposts produce lithium => show(colony[mines("lithium")])
  whats next to ixion => show(touches.of("Ixion"))
  who is the dust guild friendly with => show(allied_with.of("Dust Guild"))
  what territory belongs to the helix combine => show(sector[controlled_by("Helix Combine")])
  what is thorium worth => show(mineral[label == "thorium"], price_per_tonne)
  whereabouts is new accra => show(situated_in.of("New Accra"))
  what is the ground like in nerida => show(sector[label == "Nerida"], terrain)
  deepest crater on the planet => show(top(crater, depth_m))
  newest colony => show(top(colony, year_settled))
  how many icy regions are there => show(sector[terrain == "ice"], count(sector))
  What's the total population of the planet? => show(colony, sum(colonists))
  which region is warmest => show(top(sector, mean_temp_c))
  colonies founded after 2010 => show(colony[year_settled > 2010])
  does solace mine nickel => whether(colony[label == "Solace", mines("nickel")])
  how big is zephyria => show(sector[label == "Zephyria"], area_km_2)
  how much electricity does farside generate => show(colony[label == "Farside"], power_mw)
  list the factions by size biggest first => show(faction, desc(members))
  which region has the okoro crater => show(found_in.of("Okoro"))
  who controls the sector with the widest crater => show(controlled_by.of(found_in.of(top(crater, diameter_km))))
  how many people live in sectors held by the free settlers => show(colony[situated_in(sector[controlled_by("Free Settlers")])], sum(colonists))
  what is mined in the largest sector => show(mines.of(colony[situated_in(top(sector, area_km_2))]))
  how cold is the region where the most populous colony is => show(situated_in.of(top(colony, colonists)), mean_temp_c)
  which colonies extract the most valuable mineral => show(colony[mines(top(mineral, price_per_tonne))])
  craters in sectors bordering tharn => show(crater[found_in(touches.of("Tharn"))])
  what land do the allies of the terran mandate hold => show(sector[controlled_by(allied_with.of("Terran Mandate"))])
  who are the allies of the allies of the meridian pact => show(allied_with.of(allied_with.of("Meridian Pact")))
  which sectors have the same ruler as cobalt flats => show(sector[same(controlled_by, "Cobalt Flats")])
  where are the colonies that mine something brightwell also mines => show(situated_in.of(colony[same(mines, "Brightwell")]))
  how many people live in the other colonies of the sector that tycho gate is in => show(colony[same(situated_in, "Tycho Gate")], sum(colonists))
  which regions have no settlements => show(sector[not colony])
  colonies that dont mine anything => show(colony[not mines])
  total area under the biggest faction => show(sector[controlled_by(top(faction, members))], sum(area_km_2))
  the largest settlement in a desert sector => show(top(colony[situated_in(sector[terrain == "desert"])], colonists))
  how deep is the widest crater in the coldest region => show(top(crater[found_in(bottom(sector, mean_temp_c))], diameter_km), depth_m)
  which faction holds the most sectors => show(top(faction, count(sector)))
  what mineral is extracted by the fewest colonies => show(bottom(mineral, count(colony)))
  how many sectors touch the sector containing the oldest colony => show(touches.of(situated_in.of(bottom(colony, year_settled))), count(sector))
  neighbours of umbra not controlled by the dust guild => show(touches.of("Umbra")[not controlled_by("Dust Guild")])
  how many members does the faction ruling the smallest sector have => show(controlled_by.of(bottom(sector, area_km_2)), members)
  colonists per sector => show(colony, sum(colonists), by(sector))
  which places mine both iridium and quartz => show(colony[mines("iridium"), mines("quartz")])
  is galle deeper than nadir => whether(crater[label == "Galle", depth_m > of(depth_m, "Nadir")])
  biggest of the sectors with the same terrain as ixion => show(top(sector[same(terrain, "Ixion")], area_km_2))
  average reactor output of colonies in regions adjoining nerida => show(colony[situated_in(touches.of("Nerida"))], mean(power_mw))
  who governs the regions where sulphur is mined => show(controlled_by.of(situated_in.of(colony[mines("sulphur")])))
  cheapest thing mined by the biggest colony => show(bottom(mines.of(top(colony, colonists)), price_per_tonne))
  how many craters over 100 km across lie outside tharn => show(crater[diameter_km > "100 km", not found_in("Tharn")], count(crater))
  what are the two smallest colonies in the same sector as longview => show(bottom(colony[same(situated_in, "Longview")], colonists, 2))
  who leads the helix combine => lacks("leads")
  how old is the widest crater => lacks("old")
  which colonies mine gold => lacks("gold")
  oxygen level in the largest sector => lacks("oxygen level")
  what canyons are in sectors next to umbra => lacks("canyons")
  how many children live in hesper => lacks("children")
