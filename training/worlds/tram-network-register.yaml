tables:
  Districts:
    DistrictName: {each: [Altmarkt, Weststadt, Hafen, Lindenau, Neufeld, Rosental, Sudpark]}
    Inhabitants: 9000..120000
    AreaHa: 150..2600
  Depots:
    DepotName: {each: [Gasworks, North Yard, Millbrook, Ostbahn, Brickfield]}
    District: -> Districts
    Mechanics: 6..70
  Routes:
    RouteName: {each: [Ring, Castle Line, Hill Climber, Quayside, University Link, Market Shuttle, Forest Line, Stadium Express]}
    HomeDepot: -> Depots
    LengthKm: 3.0..26.0
    DailyRiders: 1500..60000
    NumStops: 6..42
    NightService: [Y, N]
  Makers:
    MakerName: {each: [Wagner Werke, Tatrex, Elmot, Carrosa]}
    Country: [Austria, Czechia, Spain]
  Trams:
    TramName: {each: [Berta, Old Faithful, Comet, Dora, Firefly, Gustav, Heron, Ida, Jubilee, Konrad, Lotte, Meteor, Nixe, Otto, Pioneer, Rosi, Swift, Trude]}
    AssignedRoute: -> Routes
    BuiltBy: -> Makers
    YearBuilt: 1962..2023
    Seats: 24..110
    StandingRoom: 40..220
    WeightT: 16.0..58.0
    OdometerKm: 20000..2400000
    LastOverhaul: 2019-01-01..2025-05-30
    LowFloor: [1, 0]
    Livery: [cream, red, green]
headings:
  Inhabitants: [Population, pop]
  Mechanics: [Workshop Staff, n_mech]
  LengthKm: [Track Length (km), len_km]
  DailyRiders: [Passengers Per Day, pax]
  YearBuilt: [Build Year, yob]
  OdometerKm: [Mileage (km), odo_km]
  LastOverhaul: [Last Serviced, ovh_dt]
  Livery: [Colour, paint]
questions: |
  which line does berta work => show(assigned_route.of("Berta"))
  who made the comet => show(built_by.of("Comet"))
  cars on the castle line => show(tram[assigned_route == "Castle Line"])
  how long is the quayside route => show(route[route_name == "Quayside"], length_km)
  how many people use the ring each day => show(route[route_name == "Ring"], daily_riders)
  what colour is gustav => show(tram[tram_name == "Gustav"], livery)
  how far has old faithful travelled => show(tram[tram_name == "Old Faithful"], odometer_km)
  when was heron last serviced => show(tram[tram_name == "Heron"], last_overhaul)
  which shed is the hill climber run from => show(home_depot.of("Hill Climber"))
  what runs after midnight => show(route[night_service])
  oldest vehicle in the fleet => show(bottom(tram, year_built))
  how many red ones do we have => show(tram[livery == "red"], count(tram))
  where is tatrex from => show(maker[maker_name == "Tatrex"], country)
  how many fitters work at millbrook => show(depot[depot_name == "Millbrook"], mechanics)
  what neighbourhood is the gasworks in => show(district[depot_name == "Gasworks"])
  is lotte low floor => whether(tram[tram_name == "Lotte", low_floor])
  Busiest line? => show(top(route, daily_riders))
  trams overhauled in 2024 => show(tram[last_overhaul == 2024])
  how many people can sit down in the meteor => show(tram[tram_name == "Meteor"], seats)
  how many people live in hafen => show(district[district_name == "Hafen"], inhabitants)
  what did elmot supply => show(tram[built_by == "Elmot"])
  five heaviest cars => show(top(tram, weight_t, 5))
  fleet size by manufacturer => show(tram, count(tram), by(maker))
  lines with more than 20 stops => show(route[num_stops > 20])
  oldest tram on the longest route => show(bottom(tram[top(route, length_km)], year_built))
  who built the cars on the busiest line => show(built_by.of(tram[top(route, daily_riders)]))
  how long is the line that the heaviest tram works => show(assigned_route.of(top(tram, weight_t)), length_km)
  which trams share a route with dora => show(tram[same(assigned_route, "Dora")])
  what lines do the other trams from the same maker as firefly run on => show(assigned_route.of(tram[same(built_by, "Firefly")]))
  total riders on the routes that share a depot with the forest line => show(route[same(home_depot, "Forest Line")], sum(daily_riders))
  mileage of the cars painted like jubilee => show(tram[same(livery, "Jubilee")], odometer_km)
  how many trams are kept at the depot with the most mechanics => show(tram[top(depot, mechanics)], count(tram))
  routes with no trams => show(route[not tram])
  which districts dont have a depot => show(district[not depot])
  how many people live in the district of the depot serving the shortest line => show(district[bottom(route, length_km)], inhabitants)
  lines run from depots in the biggest district => show(route[depot[top(district, area_ha)]])
  what country does the newest tram come from => show(built_by.of(top(tram, year_built)), country)
  total seats on the line with the most stops => show(tram[top(route, num_stops)], sum(seats))
  which lines have no low floor cars => show(route[not tram[low_floor]])
  how many austrian trams work night routes => show(tram[country == "Austria", night_service], count(tram))
  how many mechanics does the depot of the quietest line have => show(home_depot.of(bottom(route, daily_riders)), mechanics)
  which depot looks after the most routes => show(top(depot, count(route)))
  which tram carries the most people seated plus standing => show(top(tram, seats + standing_room))
  trams older than konrad => show(tram[year_built < of(year_built, "Konrad")])
  other depots in the same district as north yard => show(depot[same(district, "North Yard")])
  longest route that uses carrosa cars => show(top(route[tram[built_by == "Carrosa"]], length_km))
  green cars not on the university link => show(tram[livery == "green", assigned_route != "University Link"])
  average mileage of trams from the maker with the most trams => show(tram[top(maker, count(tram))], mean(odometer_km))
  where is the line that nixe works based => show(home_depot.of(assigned_route.of("Nixe")))
  newest car on each line => show(top(tram, year_built), by(route))
  how many trams on the same line as otto were last overhauled in 2021 or earlier => show(tram[same(assigned_route, "Otto"), last_overhaul <= 2021], count(tram))
  combined length of the lines out of ostbahn => show(route[home_depot == "Ostbahn"], sum(length_km))
  manufacturers with nothing on the ring => show(maker[not tram[assigned_route == "Ring"]])
  how busy is the route with the most trams => show(top(route, count(tram)), daily_riders)
  who drives berta => lacks("drives")
  what did the newest tram cost => lacks("cost")
  yellow trams on the ring => lacks("yellow")
  how punctual is the busiest line => lacks("punctual")
  which cars on the longest route have air conditioning => lacks("air conditioning")
  how many buses are kept at gasworks => lacks("buses")
