tables:
  operators:
    op: {each: [VLB, GRN, CTL, MRD]}
    operator_name: {by: op, keys: [VLB, GRN, CTL, MRD], values: [Valley Buses, Greenway Coaches, Citylink, Meridian Travel]}
  stops:
    stop_code: id S
    stop_name: {each: [Market Cross, Infirmary, Quay Street, Northgate, Mill Lane, Retail Park, Old Barracks]}
    zone: [Inner, Outer, Rural]
    shelter: [Y, N]
  runs:
    run_id: id
    op: -> operators
    stop_code: -> stops
    route: [X4, 12A, N7, 33C]
    sched_dep: 2023-01-01..2025-06-17 time
    dep_delay: 0..45 ?
    arr_delay: 0..60 ?
    pax: 0..80
    dist_km: 2.0..48.0
    cancelled: [yes, no]
headings:
  dep_delay: [Departure Delay (min), dly_d]
  arr_delay: [minutes late on arrival, dly_a]
  pax: [passengers, n_board]
  dist_km: [Distance (km), km]
  sched_dep: [timetabled departure, std]
  route: [service, rte]
  zone: [fare area, zn]
questions: |
  how many buses got cancelled => show(run[cancelled], count(run))
  cancellations by route => show(run[cancelled], count(run), by(route))
  avg arrival delay X4 => show(run[route == "X4"], mean(arr_delay))
  how late does the N7 leave on average => show(run[route == "N7"], mean(dep_delay))
  worst arrival delay ever => show(run, max(arr_delay))
  stops w/o shelter => show(stop[not shelter])
  rural stops => show(stop[zone == "Rural"])
  what zone is Quay Street => show(stop[stop_name == "Quay Street"], zone)
  shelter at Northgate? => whether(stop[stop_name == "Northgate", shelter])
  who runs the 12A => show(operator[route == "12A"])
  routes serving Infirmary => show(route[stop_name == "Infirmary"])
  ppl carried last month => show(run[sched_dep == "last month"], sum(pax))
  ridership per company 2024 => show(run[sched_dep == 2024], sum(pax), by(operator))
  line with most riders => show(top(route, sum(pax)))
  total km Citylink => show(run[operator_name == "Citylink"], sum(dist_km))
  longest run => show(top(run, dist_km))
  any buses yesterday => whether(run[sched_dep == "yesterday"])
  no. of routes => show(run, count(route))
  list bus companies => show(operator)
  departures by hour => show(run, count(run), by(hour(sched_dep)))
  empty buses count => show(run[pax == 0], count(run))
  runs arriving 30+ min late => show(run[arr_delay >= 30])
  5 fullest buses => show(top(run, pax, 5))
  stop with most departures => show(top(stop, count(run)))
  cancellation rate per operator => show(run, share(count(run), cancelled), by(operator))
  pct arriving over 10 mins late => show(run, share(count(run), arr_delay > 10))
  operator w lowest avg arrival delay => show(bottom(operator, mean(arr_delay)))
  weekend passengers by zone => show(run[sched_dep == "weekend"], sum(pax), by(zone))
  which weekday has most cancellations => show(top(weekday(sched_dep)[cancelled], count(run)))
  monthly avg departure delay this year => show(run[sched_dep == "this year"], mean(dep_delay), by(year_month(sched_dep)))
  how many arrived later than they left, delay wise => show(run[arr_delay > dep_delay], count(run))
  arrival delay blank, how many => show(run[missing(arr_delay)], count(run))
  Greenway cancellations Q1 2025 => show(run[operator_name == "Greenway Coaches", cancelled, sched_dep == "Q1 2025"], count(run))
  min max passengers on 33C => show(run[route == "33C"], min(pax), max(pax))
  routes ranked by avg arrival delay worst first => show(run, mean(arr_delay), by(route), desc(mean(arr_delay)))
  stops Meridian never serves => show(stop[not run[operator_name == "Meridian Travel"]])
  last cancelled bus when => show(run[cancelled], max(sched_dep))
  median trip length in miles => show(run, convert(median(dist_km), "miles"))
  X4 or N7 runs under 10 km => show(run[route in ["X4", "N7"], dist_km < "10 km"])
  routes w/ over 1000 passengers total => show(route[sum(pax) > 1000])
  each operators share of mileage => show(run, part(sum(dist_km)), by(operator))
  riders 2023 to 2024 % change => show(run, growth(sum(pax), sched_dep == 2023, sched_dep == 2024))
  stops in same zone as Mill Lane => show(stop[same(zone, "Mill Lane")])
  more passengers, Valley or Citylink => show(top(operator[operator_name in ["Valley Buses", "Citylink"]], sum(pax)))
  buses leaving before 7am, count => show(run[hour(sched_dep) < 7], count(run))
  runs by route and year => show(run, count(run), by(route), by(year(sched_dep)))
  busiest stop per route by passengers => show(top(stop, sum(pax)), by(route))
  avg daily passengers March 2025 => show(run[sched_dep == "March 2025"], per(mean(sum(pax)), date(sched_dep)))
  stops on both X4 and 12A => show(stop[route == "X4", also(route == "12A")])
  operators that cover every stop => show(operator[every(stop)])
  runs busier than their route avg => show(run[pax > peers(mean(pax), route)])
  top 2 unsheltered stops by passengers in 2024 => show(top(stop[not shelter], sum(pax, sched_dep == 2024), 2))
  avg arrival delay rural minus inner => show(run, excess(mean(arr_delay), zone == "Rural", zone == "Inner"))
  3 latest departures, route + operator + pax => show(top(run, sched_dep, 3), route, operator, pax)
  who drove the N7 yesterday => lacks("drove")
  fare revenue by route => lacks("fare revenue")
  avg delay on arrival when raining => lacks("raining")
  double deckers count => lacks("double deckers")
  rural stops with a bench => lacks("bench")
  Arrowline cancellations 2024 => lacks("Arrowline")
  diesel used per operator => lacks("diesel used")
