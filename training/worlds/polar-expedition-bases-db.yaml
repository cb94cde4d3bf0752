tables:
  institute:
    Institute.ID: id
    Name: {each: [Boreal Society, Ice Survey Office, Austral Foundation, Royal Polar Club, Glacier Trust, Meridian Society]}
    Country: [Norway, Argentina, Japan]
    Founded: 1860..1950
  station:
    Station.ID: id
    Name: {each: [Camp Aurora, Port Halvard, Dome Seven, Cape Solace, Little Bergen, Camp Petrel, Frost Haven, Skua Point]}
    Country: [Norway, Chile, Japan, Italy]
    Elevation: 5..3800
    Num.Beds: 6..180
  expedition:
    Expedition.ID: id
    Name: {each: [White Horizon, Southern Traverse, Deep Core, Long Night, Blue Ice, Plateau Traverse, Far Ridge, Snow Petrel, Midnight Sun, Ice Bridge, Silent Shelf, Polar Arc, Windward, Last Degree]}
    Institute.ID: -> institute
    Departure.Station.ID: -> station
    Arrival.Station.ID: -> station
    Year: 1955..2024
    Transport: [Dog Sled, Ski, Tractor]
    Distance.km: 90..3500
    Team.Size: 2..30
    Successful: [yes, no]
headings:
  Transport: [Travel.Mode, trans]
  Team.Size: [Participants, n.team]
  Elevation: [Altitude, elev]
  Num.Beds: [Bed.Count, n.beds]
questions: |
  Which expeditions departed from Camp Aurora? => show(expedition[departure_station("Camp Aurora")])
  List expeditions whose departure station is Camp Aurora. => show(expedition[departure_station("Camp Aurora")])
  How many expeditions arrived at Dome Seven? => show(expedition[arrival_station("Dome Seven")], count(expedition))
  Count the expeditions with arrival station 'Dome Seven'. => show(expedition[arrival_station("Dome Seven")], count(expedition))
  Show the name, departure station and arrival station of all expeditions. => show(expedition, name, departure_station, arrival_station)
  For each expedition give its name, where it set out and where it arrived. => show(expedition, name, departure_station, arrival_station)
  Which station has the most departures? Give its name and country. => show(top(station, count(~departure_station)), name, station.country)
  Return name and country of the station from which most expeditions left. => show(top(station, count(~departure_station)), name, station.country)
  At which stations has no expedition arrived? => show(station[not ~arrival_station])
  Find stations that were never an arrival station. => show(station[not ~arrival_station])
  How many expeditions succeeded? => show(expedition[successful], count(expedition))
  What is the number of successful expeditions? => show(expedition[successful], count(expedition))
  Which expedition travelled the farthest? => show(top(expedition, distance_km))
  Give the expedition with the greatest distance. => show(top(expedition, distance_km))
  List the expeditions organised by Norwegian institutes. => show(expedition[institute.country == "Norway"])
  Which expeditions have an institute whose country is Norway? => show(expedition[institute.country == "Norway"])
  Which expeditions left from a Japanese station? => show(expedition[departure_station(station[station.country == "Japan"])])
  Show expeditions whose departure station has the country Japan. => show(expedition[departure_station(station[station.country == "Japan"])])
  Show the institutes with more than 2 expeditions. => show(institute[count(expedition) > 2])
  Which institutes sent out over two expeditions? => show(institute[count(expedition) > 2])
  What is the average team size for each transport? => show(expedition, mean(team_size), by(transport))
  By means of transport, how many people go on an expedition on average? => show(expedition, mean(team_size), by(transport))
  Give expedition names and institute names, latest year first. => show(expedition, name, institute.name, desc(year))
  List the name of each expedition and of its institute in descending order of year. => show(expedition, name, institute.name, desc(year))
  Which institutes used both skis and tractors? => show(institute[transport == "Ski", also(transport == "Tractor")])
  Find institutes with a Ski expedition and also a Tractor expedition. => show(institute[transport == "Ski", also(transport == "Tractor")])
  Which institutes have had no successful expedition? => show(institute[not expedition[successful]])
  Name the institutes that never ran an expedition that succeeded. => show(institute[not expedition[successful]])
  How many beds does Frost Haven have? => show(station[name == "Frost Haven"], num_beds)
  How many people can sleep at station Frost Haven? => show(station[name == "Frost Haven"], num_beds)
  Which stations lie higher than Skua Point? => show(station[elevation > of(elevation, "Skua Point")])
  Return stations with an elevation above Skua Point's. => show(station[elevation > of(elevation, "Skua Point")])
  What is the most used transport? => show(top(transport, count(expedition)))
  Which way of travelling appears in the most expeditions? => show(top(transport, count(expedition)))
  What are the name and country of the oldest institute? => show(bottom(institute, founded), name, institute.country)
  Which institute was founded first? Show its name and country. => show(bottom(institute, founded), name, institute.country)
  Where did Deep Core set out from? => show(departure_station.of("Deep Core"))
  What is the elevation of the arrival station of Blue Ice? => show(arrival_station.of("Blue Ice"), elevation)
  Count the expeditions from Port Halvard to Cape Solace. => show(expedition[departure_station("Port Halvard"), arrival_station("Cape Solace")], count(expedition))
  List each station's name with its number of arrivals. => show(station, name, count(~arrival_station))
  Which stations had at least two arrivals? => show(station[count(~arrival_station) >= 2])
  Which expeditions have Traverse in their name? => show(expedition[contains(name, "Traverse")])
  Show the name and year of failed dog sled expeditions. => show(expedition[not successful, transport == "Dog Sled"], name, year)
  What total distance did the Glacier Trust cover? => show(expedition[institute.name == "Glacier Trust"], sum(distance_km))
  Give the total number of beds by station country. => show(station, sum(num_beds), by(station.country))
  Which expeditions had a larger team than average? => show(expedition[team_size > mean(team_size)])
  List the distinct transports used between 1970 and 2000. => show(expedition[between(year, 1970, 2000)], transport, distinct)
  What is the success rate of each institute? => show(expedition, share(count(expedition), successful), by(institute))
  Which institutes sent an expedition to Little Bergen? => show(institute[expedition[arrival_station("Little Bergen")]])
  How many different departure stations were used? => show(expedition, count(departure_station))
  Show the ids of the three expeditions with the smallest teams. => show(bottom(expedition, team_size, 3), expedition_id)
  Which stations belong to Chile or Italy? => show(station[station.country in ["Chile", "Italy"]])
  What are the minimum, maximum and average distance of ski expeditions? => show(expedition[transport == "Ski"], min(distance_km), max(distance_km), mean(distance_km))
  Which stations saw departures but no arrivals? => show(station[~departure_station, not ~arrival_station])
  Give the institute name for the most recent expedition. => show(top(expedition, year), institute.name)
  Was Long Night a success? => whether(expedition[name == "Long Night", successful])
  List station names and elevations from lowest to highest. => show(station, name, elevation, asc(elevation))
  Who led the White Horizon expedition? => lacks("Who led")
  How many expeditions travelled by helicopter? => lacks("helicopter")
  Which institutes were founded after 1900 and are not from Argentina? => show(institute[founded > 1900, institute.country != "Argentina"])
