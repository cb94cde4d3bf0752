tables:
  t41:
    Station: {each: [Minato Central, Kawabe, Higashi-Oda, Sakuradai, Tsurumi Park, Nishihara, Okuyama, Shin-Midori, Takase, Fujimoto, Aoba Junction, Yunokawa, Kitazawa, Misaki Port, Hoshino]}
    Distance (km): 0.0..58.0
    Opened: 1912..1999
    Platforms: 1..6
    Daily passengers: 120..42000
    Transfers: [Coast Line, Metro Line A, Valley Line, "", ""]
    Location: [Minato, Oda, Midori, Misaki]
    Express stop: [Y, N]
    Structure: [Elevated, Underground, At-grade]
headings:
  Station: [Station name, Stop]
  Distance (km): [From terminus (km), Dist (km)]
  Opened: [Year opened, Since]
  Platforms: [No. of platforms, Plat.]
  Daily passengers: [Ridership, Pax/day]
  Transfers: [Connections, Interchange]
  Location: [Municipality, Ward]
  Structure: [Layout, Grade]
questions: |
  what is the next stop after kawabe? => show(after("Kawabe"))
  which station comes before takase? => show(before("Takase"))
  what's the first station on the line? => show(first(t41))
  what is the final stop? => show(last(t41))
  how many stations does the line have? => show(t41, count(t41))
  how many stops are there between sakuradai and fujimoto? => show(t41[below("Sakuradai"), above("Fujimoto")], count(t41))
  how far is it from okuyama to kitazawa? => show(t41, gap(sum(distance_km), station == "Okuyama", station == "Kitazawa"))
  which station is the busiest? => show(top(t41, daily_passengers))
  which is used by fewer people, nishihara or hoshino? => show(bottom(t41[station in ["Nishihara", "Hoshino"]], daily_passengers))
  how many stations are underground? => show(t41[structure == "Underground"], count(t41))
  where can you change to the coast line? => show(t41[transfers == "Coast Line"])
  how many stops have no connections? => show(t41[missing(transfers)], count(t41))
  which station opened the same year as yunokawa? => show(t41[same(opened, "Yunokawa")])
  what is the only station with 6 platforms? => show(t41[platforms == 6])
  other than tsurumi park, which stations are elevated? => show(t41[station != "Tsurumi Park", structure == "Elevated"])
  what is the first express stop after higashi-oda? => show(first(t41[express_stop, below("Higashi-Oda")]))
  how many stations does the express skip? => show(t41[not express_stop], count(t41))
  which location has the most stations? => show(top(location, count(t41)))
  how many more riders a day does minato central get than misaki port? => show(t41, excess(sum(daily_passengers), station == "Minato Central", station == "Misaki Port"))
  when did shin-midori open? => show(t41[station == "Shin-Midori"], opened)
  what's the newest station? => show(top(t41, opened))
  which station is the farthest out? => show(top(t41, distance_km))
  how many stations are within 20 km of the start? => show(t41[distance_km <= "20 km"], count(t41))
  total daily ridership of the line? => show(t41, sum(daily_passengers))
  what is the last station located in oda? => show(last(t41[location == "Oda"]))
  how many platforms are at aoba junction? => show(t41[station == "Aoba Junction"], platforms)
  does the express stop at takase? => whether(t41[express_stop, station == "Takase"])
  name a station with as many platforms as kawabe => show(t41[same(platforms, "Kawabe")])
  how many stops remain after fujimoto? => show(t41[below("Fujimoto")], count(t41))
  which stations opened before sakuradai did? => show(t41[opened < of(opened, "Sakuradai")])
  what line can you transfer to at okuyama? => show(t41[station == "Okuyama"], transfers)
  are there more elevated or at-grade stations? => show(top(structure[structure in ["Elevated", "At-grade"]], count(t41)))
  how many serve at least 10,000 passengers a day? => show(t41[daily_passengers >= 10000], count(t41))
  list the first 4 stops => show(first(t41, 4))
  when was the station before hoshino opened? => show(before("Hoshino"), opened)
  which is the least used station in midori? => show(bottom(t41[location == "Midori"], daily_passengers))
  how many opened in 1960 or later? => show(t41[opened >= 1960], count(t41))
  what is the distance to the last station? => show(last(t41), distance_km)
  which opened first, kitazawa or nishihara? => show(bottom(t41[station in ["Kitazawa", "Nishihara"]], opened))
  how many stations offer a transfer? => show(t41[not missing(transfers)], count(t41))
  how many more stations are in minato than in misaki? => show(t41, excess(count(t41), location == "Minato", location == "Misaki"))
  what's the most frequent number of platforms? => show(top(platforms, count(t41)))
  in what municipality is yunokawa? => show(t41[station == "Yunokawa"], location)
  what are the 3 busiest stops? => show(top(t41, daily_passengers, 3))
  what is the fare to hoshino? => lacks("fare")
  how many stations have parking? => lacks("parking")
