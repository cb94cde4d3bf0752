tables:
  road survey:
    rows: 400
    CountTime: 2023-01-01..2025-06-17 time
    Location: [Mill Bridge, Canal Street, Ring Road, Station Tunnel, Abbey Lane]
    Direction: [Inbound, Outbound]
    Cars: 20..2400
    Bikes: 0..600
    Trucks: 0..250
    Pedestrians: 0..900 ?
    AvgSpeedMph: 8.0..52.0
    Roadworks: [Y, N]
headings:
  Location: [Counter site, loc]
  Direction: [Flow, dir]
  Cars: [Car count, n_cars]
  Bikes: [Cyclists, pedal_cycles]
  Trucks: [Lorries, hgv]
  Pedestrians: [People on foot, peds]
  AvgSpeedMph: [Speed (mph), spd_mph]
questions: |
  how many cars crossed Mill Bridge in 2024 => show(road_survey[location == "Mill Bridge", count_time == 2024], sum(cars))
  How many people cycled down Canal Street last month? => show(road_survey[location == "Canal Street", count_time == "last month"], sum(bikes))
  lorries on abbey lane => show(road_survey[location == "Abbey Lane"], sum(trucks))
  how many people walked past this year => show(road_survey[count_time == "this year"], sum(pedestrians))
  how fast does traffic move on the ring road => show(road_survey[location == "Ring Road"], mean(avg_speed_mph))
  where are the counters => show(location)
  how many counts were taken => show(road_survey, count(road_survey))
  which road carries the most cars => show(top(location, sum(cars)))
  slowest street => show(bottom(location, mean(avg_speed_mph)))
  favourite spot for cyclists => show(top(location, sum(bikes)))
  what hour of the day is busiest for cars => show(top(hour(count_time), sum(cars)))
  quietest day of the week for HGVs => show(bottom(weekday(count_time), sum(trucks)))
  record number of bikes in one count => show(road_survey, max(bikes))
  when and where was the lowest speed measured => show(bottom(road_survey, avg_speed_mph), count_time, location)
  cycling per year => show(road_survey, sum(bikes), by(year(count_time)))
  cars by direction in the tunnel => show(road_survey[location == "Station Tunnel"], sum(cars), by(direction))
  speed profile by hour, inbound only => show(road_survey[direction == "Inbound"], mean(avg_speed_mph), by(hour(count_time)))
  did cycling increase from 2023 to 2024 => whether(road_survey, sum(bikes, count_time == 2024) > sum(bikes, count_time == 2023))
  growth in truck traffic on Abbey Lane, 2023 to 2024 => show(road_survey[location == "Abbey Lane"], growth(sum(trucks), count_time == 2023, count_time == 2024))
  where did foot traffic grow fastest between 2023 and 2024 => show(top(location, growth(sum(pedestrians), count_time == 2023, count_time == 2024)))
  how much faster is traffic without roadworks than with => show(road_survey, excess(mean(avg_speed_mph), not roadworks, roadworks))
  how many counts happened during roadworks => show(road_survey[roadworks], count(road_survey))
  which street is dug up most often, going by roadworks => show(top(location[roadworks], count(road_survey)))
  were there roadworks on Mill Bridge in May 2024 => whether(road_survey[roadworks, location == "Mill Bridge", count_time == "May 2024"])
  cars per bike at each site => show(road_survey, sum(cars) / sum(bikes), by(location))
  all motor vehicles, cars plus trucks, in 2023 => show(road_survey[count_time == 2023], sum(cars + trucks))
  times bikes outnumbered cars => show(road_survey[bikes > cars])
  what percent of cyclists ride at the weekend => show(road_survey, share(sum(bikes), count_time == "weekend"))
  how are lorries distributed across the roads, percentage wise => show(road_survey, part(sum(trucks)), by(location))
  do more cars go inbound than outbound => whether(road_survey, sum(cars, direction == "Inbound") > sum(cars, direction == "Outbound"))
  Canal Street or Mill Bridge, which has more walkers => show(top(location[location in ["Canal Street", "Mill Bridge"]], sum(pedestrians)))
  how often was the speed over 30 mph on Abbey Lane => show(road_survey[avg_speed_mph > 30, location == "Abbey Lane"], count(road_survey))
  share of counts slower than 15 mph, per location => show(road_survey, share(count(road_survey), avg_speed_mph < 15), by(location))
  average cars per count between 7 and 9 o'clock => show(road_survey[between(hour(count_time), 7, 9)], mean(cars))
  top 3 months for cycling => show(top(year_month(count_time), sum(bikes), 3))
  peak hour for pedestrians at each location => show(top(hour(count_time), sum(pedestrians)), by(location))
  which date had the most cars => show(top(date(count_time), sum(cars)))
  average cyclists per month => show(road_survey, per(mean(sum(bikes)), year_month(count_time)))
  roads with upwards of 10,000 trucks in total => show(location[sum(trucks) > 10000])
  in how many counts were pedestrians not recorded => show(road_survey[missing(pedestrians)], count(road_survey))
  most recent count on the Ring Road => show(top(road_survey[location == "Ring Road"], count_time))
  order the sites by speed, fastest at the top => show(road_survey, mean(avg_speed_mph), by(location), desc(mean(avg_speed_mph)))
  jams: over 2000 cars and under 12 mph => show(road_survey[cars > 2000, avg_speed_mph < 12])
  cars, bikes and trucks for Q1 2025 => show(road_survey[count_time == "Q1 2025"], sum(cars), sum(bikes), sum(trucks))
  on Fridays how many outbound cars is there on average => show(road_survey[count_time == "Friday", direction == "Outbound"], mean(cars))
  difference between Saturday and Monday car totals => show(road_survey, gap(sum(cars), count_time == "Saturday", count_time == "Monday"))
  streets with fewer cars in 2024 than in 2023 => show(location[sum(cars, count_time == 2024) < sum(cars, count_time == 2023)])
  not counting the ring road, where do most trucks go => show(top(location[location != "Ring Road"], sum(trucks)))
  December counts with more cyclists than the overall average => show(road_survey[count_time == "December", bikes > mean(bikes)])
  top speed in the tunnel => show(road_survey[location == "Station Tunnel"], max(avg_speed_mph))
  bike totals by site and direction since June 2024 => show(road_survey[count_time >= "June 2024"], sum(bikes), by(location), by(direction))
  first five lines => show(first(road_survey, 5))
  median speed with no roadworks => show(road_survey[not roadworks], median(avg_speed_mph))
  how many sites had roadworks in April 2025 => show(road_survey[roadworks, count_time == "April 2025"], count(location))
  how many buses crossed Mill Bridge in 2024 => lacks("buses")
  accidents on the Ring Road => lacks("accidents")
  how many cyclists when it's raining => lacks("raining")
  what's the speed limit on Abbey Lane => lacks("speed limit")
  electric cars on Canal Street last year => lacks("electric")
  trucks on Victoria Avenue => lacks("Victoria Avenue")
