tables:
  stations:
    station_code: id FS
    station_name: {each: [Canal Street, Highmoor, Dockside, Larch Hill, Southgate, Ninefields]}
    staffing: [full-time, on-call, volunteer]
    engines: 1..6
    year_opened: 1920..2018
  call_types:
    type_code: id T
    type_name: {each: [Structure fire, Road collision, False alarm, Gas leak, Flooding, Animal rescue]}
    priority: [High, Medium, Low]
  calls:
    call_number: id
    station_code: -> stations
    type_code: -> call_types
    received_at: 2022-01-01..2025-06-18 time
    ward: [Abbey, Bankside, Crofton, Deanery]
    source: [mobile, landline, automatic]
    response_seconds: 90..1200 ?
    minutes_on_scene: 5..400
    crew_size: 2..24
    casualties: 0..5
    damage_usd: 0..250000
headings:
  response_seconds: [Response Time (s), rt_sec]
  minutes_on_scene: [Time at Scene (min), scene_min]
  crew_size: [firefighters sent, n_ff]
  casualties: [people injured, inj]
  damage_usd: [Property Loss ($), loss]
  ward: [district, wd]
  engines: [appliances, n_eng]
questions: |
  false alarms this yr count => show(call[type_name == "False alarm", received_at == "this year"], count(call))
  avg response Dockside => show(call[station_name == "Dockside"], mean(response_seconds))
  callouts per ward => show(call, count(call), by(ward))
  busiest firehouse => show(top(station, count(call)))
  how many trucks at Highmoor => show(station[station_name == "Highmoor"], engines)
  volunteer stations => show(station[staffing == "volunteer"])
  total injured 2023 => show(call[received_at == 2023], sum(casualties))
  most destructive incident => show(top(call, damage_usd))
  oldest station => show(bottom(station, year_opened))
  gas leak priority? => show(call_type[type_name == "Gas leak"], priority)
  floods in Bankside => show(call[type_name == "Flooding", ward == "Bankside"])
  losses by incident type => show(call, sum(damage_usd), by(call_type))
  when did Southgate open => show(station[station_name == "Southgate"], year_opened)
  biggest crew sent => show(call, max(crew_size))
  calls from mobiles how many => show(call[source == "mobile"], count(call))
  anything come in today => whether(call[received_at == "today"])
  who attended call 88 => show(station[call_number == 88])
  latest 5 calls => show(top(call, received_at, 5))
  low priority call types => show(call_type[priority == "Low"])
  how long on scene for animal rescues avg => show(call[type_name == "Animal rescue"], mean(minutes_on_scene))
  stations by engine count, fewest first => show(station, asc(engines))
  damage over 200k => show(call[damage_usd > 200000])
  % reached within 8 minutes => show(call, share(count(call), response_seconds <= "8 minutes"))
  fastest station on avg => show(bottom(station, mean(response_seconds)))
  median response by priority => show(call, median(response_seconds), by(priority))
  road collisions w casualties count => show(call[type_name == "Road collision", casualties > 0], count(call))
  calls by month of year => show(call, count(call), by(month(received_at)))
  what hour do most false alarms come in => show(top(hour(received_at)[type_name == "False alarm"], count(call)))
  stations no structure fires => show(station[not call[type_name == "Structure fire"]])
  wards w 30+ calls => show(ward[count(call) >= 30])
  response time missing, count by station => show(call[missing(response_seconds)], count(call), by(station))
  crew x mins on scene total => show(call, sum(crew_size * minutes_on_scene))
  high priority over 600 sec response, slowest first => show(call[priority == "High", response_seconds > 600], desc(response_seconds))
  Abbey or Crofton damage Q4 2024 => show(call[ward in ["Abbey", "Crofton"], received_at == "Q4 2024"], sum(damage_usd))
  opened after Larch Hill => show(station[year_opened > of(year_opened, "Larch Hill")])
  avg response in minutes on-call stations => show(call[staffing == "on-call"], convert(mean(response_seconds), "minutes"))
  false alarm share per source => show(call, share(count(call), type_name == "False alarm"), by(source))
  jobs over 5 hours: ward, type, crew => show(call[minutes_on_scene > "5 hours"], ward, call_type, crew_size)
  which wards has Ninefields been to => show(ward[station_name == "Ninefields"])
  worst year for injuries => show(top(year(received_at), sum(casualties)))
  slower than avg responses count => show(call[response_seconds > mean(response_seconds)], count(call))
  stations built in the 70s or with 5+ engines => show(station[year_opened == "70s" or engines >= 5])
  calls excl false alarms per year => show(call[type_name != "False alarm"], count(call), by(year(received_at)))
  calls after 10pm => show(call[hour(received_at) >= 22])
  costliest incident each ward => show(top(call, damage_usd), by(ward))
  full-time vs volunteer avg response gap => show(call, gap(mean(response_seconds), staffing == "full-time", staffing == "volunteer"))
  damage 2022 to 2023 pct change per ward => show(call, growth(sum(damage_usd), received_at == 2022, received_at == 2023), by(ward))
  stations that did gas leaks and floods both => show(station[type_name == "Gas leak", also(type_name == "Flooding")])
  avg callouts per station 2024 => show(call[received_at == 2024], per(mean(count(call)), station))
  top 2 wards for weekend high priority calls => show(top(ward[received_at == "weekend", priority == "High"], count(call), 2))
  did Canal Street get over 20 calls => whether(call[station_name == "Canal Street"], count(call) > 20)
  responses slower than own station's avg => show(call[response_seconds > peers(mean(response_seconds), station)])
  stations under 3 engines with total damage above 2m => show(station[engines < 3, sum(damage_usd) > 2000000])
  water used per fire => lacks("water used")
  arson cases Crofton => lacks("arson")
  caller name call 12 => lacks("caller name")
  chief at Dockside => lacks("chief")
  avg distance travelled by station => lacks("distance travelled")
  structure fires where smoke detector worked => lacks("smoke detector worked")
  Westbury station calls 2024 => lacks("Westbury")
