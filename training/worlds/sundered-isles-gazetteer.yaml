graph: typed
tables:
  Sea:
    name: {each: [Glass Sea, Gulf of Moru, Pale Sound, Coral Deep, Whaleroad]}
    maxDepth: 90..6000
    surface: 4000..300000
  Island:
    name: {each: [Tavu, Keleni, Orua, Great Skerry, Little Skerry, Mahoa, Pindar, Senna, Lomai, Rua Nui, Vesk]}
    washedBy: -> Sea 1..2
    landArea: 12..9000
    residents: 200..240000
    coastlineKm: 15..1200
    bridgedTo: -> Island 0..2
    mainExport: [copra, pearls, vanilla, salt]
  Port:
    name: {each: [Anchor Bay, Tolo, Port Merrin, Halu, Gullhaven, Nakiri, Sable Quay, Westwatch, Ebbing, Maroa, Cinder Cove, Ulu]}
    onIsland: -> Island
    residents: 100..60000
    berths: 2..60
  Volcano:
    name: {each: [Kora, Smoking Sister, Ahi, Mount Tembe, Redcone, Puna, Old Grumbler]}
    risesOn: -> Island
    elevation: 300..3400
    lastEruption: 1700..2023
    active: [yes, no]
  Ferry:
    name: {each: [Petrel, Morning Star, Albatross, Lady Ione, Kittiwake, Trade Wind, Dolphin]}
    callsAt: -> Port 2..4
    passengerCapacity: 40..900
    speedKnots: 9..32
headings:
  maxDepth: [deepest point, depth_m]
  washedBy: [lies in, sea_ref]
  landArea: [area, km2]
  residents: [population, pop]
  bridgedTo: [linked by bridge, bridge]
  onIsland: [located on, isl]
  elevation: [height, elev_m]
  callsAt: [serves, stops]
  passengerCapacity: [seats, pax]
questions: |
  what island is tolo on => show(on_island.of("Tolo"))
  which waters surround keleni => show(washed_by.of("Keleni"))
  how deep does the coral deep get => show(sea[label == "Coral Deep"], max_depth)
  how large is mahoa => show(island[label == "Mahoa"], land_area)
  population of gullhaven => show(port[label == "Gullhaven"], residents)
  where does the petrel stop => show(calls_at.of("Petrel"))
  what boats go to nakiri => show(ferry[calls_at("Nakiri")])
  how fast is the kittiwake => show(ferry[label == "Kittiwake"], speed_knots)
  how many people fit on the lady ione => show(ferry[label == "Lady Ione"], passenger_capacity)
  when did ahi last blow => show(volcano[label == "Ahi"], last_eruption)
  harbours on great skerry => show(port[on_island("Great Skerry")])
  what does pindar sell abroad => show(island[label == "Pindar"], main_export)
  isles in the glass sea => show(island[washed_by("Glass Sea")])
  where would i find redcone => show(rises_on.of("Redcone"))
  count the islands => show(island, count(island))
  Which volcanoes are extinct? => show(volcano[not active])
  which island has the longest shore => show(top(island, coastline_km))
  shallowest sea => show(bottom(sea, max_depth))
  is there a volcano on orua => whether(volcano[rises_on("Orua")])
  where can you drive to by bridge from senna => show(bridged_to.of("Senna"))
  who exports pearls => show(island[main_export == "pearls"])
  how many people live on all the islands put together => show(island, sum(residents))
  ferries from slowest to fastest => show(ferry, asc(speed_knots))
  how high is the smoking sister => show(volcano[label == "Smoking Sister"], elevation)
  how big is the island with the tallest volcano => show(rises_on.of(top(volcano, elevation)), land_area)
  what is the most populous port on the biggest island => show(top(port[on_island(top(island, land_area))], residents))
  which islands does the fastest ferry visit => show(on_island.of(calls_at.of(top(ferry, speed_knots))))
  how many people live on islands in the deepest sea => show(island[washed_by(top(sea, max_depth))], sum(residents))
  what ferries serve ports on tavu => show(ferry[calls_at(port[on_island("Tavu")])])
  which volcanoes are on islands in the pale sound => show(volcano[rises_on(island[washed_by("Pale Sound")])])
  what other harbours are on the same island as halu => show(port[same(on_island, "Halu")])
  how fast are the ferries that share a port with the albatross => show(ferry[same(calls_at, "Albatross")], speed_knots)
  what do the islands in the same sea as lomai export => show(island[same(washed_by, "Lomai")], main_export)
  ports that no ferry visits => show(port[not ~calls_at])
  how many islands have no volcano => show(island[not volcano], count(island))
  which seas wash the least populous island => show(washed_by.of(bottom(island, residents)))
  how deep are the seas around the island that sable quay is on => show(washed_by.of(on_island.of("Sable Quay")), max_depth)
  total moorings at the stops of the morning star => show(calls_at.of("Morning Star"), sum(berths))
  which harbour gets the most ferries => show(top(port, count(ferry)))
  smallest island in the largest sea => show(bottom(island[washed_by(top(sea, surface))], land_area))
  what ports are on islands bridged to keleni => show(port[on_island(island[bridged_to("Keleni")])])
  how many inhabitants does the island with the most ports have => show(top(island, count(port)), residents)
  boats that dont stop at anchor bay => show(ferry[not calls_at("Anchor Bay")])
  which towns share an island with an active volcano => show(port[on_island(rises_on.of(volcano[active]))])
  islands bigger than senna with fewer than 50000 people => show(island[land_area > of(land_area, "Senna"), residents < 50000])
  how many islands in each sea => show(island, count(island), by(sea))
  average height of volcanoes on vanilla islands => show(volcano[rises_on(island[main_export == "vanilla"])], mean(elevation))
  whats the biggest boat calling at the most populous port => show(top(ferry[calls_at(top(port, residents))], passenger_capacity))
  which island had the most recent eruption => show(rises_on.of(top(volcano, last_eruption)))
  how many other volcanoes stand on the island that kora is on => show(volcano[same(rises_on, "Kora")], count(volcano))
  where do the ferries that have a stop in common with the dolphin call => show(calls_at.of(ferry[same(calls_at, "Dolphin")]))
  is there a ferry linking tolo and maroa => whether(ferry[calls_at("Tolo"), calls_at("Maroa")])
  second largest island => show(bottom(top(island, land_area, 2), land_area))
  islands outside the gulf of moru that export salt => show(island[not washed_by("Gulf of Moru"), main_export == "salt"])
  how much is a ticket on the petrel => lacks("ticket")
  who is the captain of the fastest ferry => lacks("captain")
  how salty is the glass sea => lacks("salty")
  lighthouses on the biggest island => lacks("lighthouses")
  which ferries call at tolo on sundays => lacks("on sundays")
  how big is barataria => lacks("barataria")
