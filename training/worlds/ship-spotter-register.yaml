tables:
  vessels:
    Vessel Name: {each: [Northern Grace, Ocean Marigold, Stella Borealis, Kittiwake, Baltic Trader, Queen Isolde, Pacific Ember, Good Intent, Ocean Herald, Silver Tern, Cape Fortune, Lady Maren]}
    Type: [Tanker, Ferry, Container Ship, Cruise Ship, Tug]
    Flag: [Panama, Norway, Malta, Liberia, Greece]
    Operator: [Bluewake, Nordlinje, Castor Marine]
    Built: 1972..2023
    Length (m): 25..400
    Beam (m): 8.0..60.0
    Draught (m): 3.0..16.0
    Gross Tonnage: 300..220000
    Speed (kn): 10.0..28.0
    Crew: 5..900
  sightings:
    rows: 90
    Ref: id S
    Vessel Name: -> vessels
    Seen: 2023-01-01..2025-06-17
    Port: [Hamburg, Rotterdam, Felixstowe, Antwerp]
    Photos Taken: 0..25
headings:
  Type: [Class of Ship, typ]
  Flag: [Country of Registry, reg]
  Operator: [Shipping Line, opr]
  Built: [Year Launched, yob]
  Beam (m): [Width (m), bm_m]
  Gross Tonnage: [Tonnage, GT]
  Seen: [Date Spotted, dt]
  Port: [Harbour, loc]
questions: |
  longest ship => show(top(vessel, length_m))
  widest boat i've got listed => show(top(vessel, beam_m))
  which sits deepest in the water => show(top(vessel, draught_m))
  how fast is Kittiwake => show(vessel[vessel_name == "Kittiwake"], speed_kn)
  what flag does Baltic Trader sail under => show(vessel[vessel_name == "Baltic Trader"], flag)
  who runs the Isolde => show(vessel[vessel_name == "Queen Isolde"], operator)
  what kind of ship is Good Intent => show(vessel[vessel_name == "Good Intent"], type)
  when was stella borealis launched => show(vessel[vessel_name == "Stella Borealis"], built)
  how many people work on Lady Maren => show(vessel[vessel_name == "Lady Maren"], crew)
  length beam draft of Silver Tern => show(vessel[vessel_name == "Silver Tern"], length_m, beam_m, draught_m)
  Cape Fortune's length in ft => show(vessel[vessel_name == "Cape Fortune"], convert(length_m, "ft"))
  ferries => show(vessel[type == "Ferry"])
  how many norwegian ships => show(vessel[flag == "Norway"], count(vessel))
  names beginning Ocean => show(vessel[starts_with(vessel_name, "Ocean")])
  oldest tanker => show(bottom(vessel[type == "Tanker"], built))
  over 200 m, built after 2000, Panama or Liberia flagged => show(vessel[length_m > "200 m", built > 2000, flag in ["Panama", "Liberia"]])
  can do more than 20 knots => show(vessel[speed_kn > 20])
  what have I spotted most often => show(top(vessel, count(sighting)))
  when did I last see Northern Grace => show(sighting[vessel_name == "Northern Grace"], max(seen))
  first time i saw the marigold => show(sighting[vessel_name == "Ocean Marigold"], min(seen))
  where have I seen Pacific Ember => show(port[vessel_name == "Pacific Ember"])
  ships i saw in Hamburg in 2024 => show(vessel[port == "Hamburg", seen == 2024])
  which haven't turned up this year => show(vessel[not sighting[seen == "this year"]])
  have I ever seen a tug at Antwerp => whether(sighting[type == "Tug", port == "Antwerp"])
  how many pics do i have of Kittiwake => show(sighting[vessel_name == "Kittiwake"], sum(photos_taken))
  most photographed ship => show(top(vessel, sum(photos_taken)))
  spots per harbour => show(sighting, count(sighting), by(port))
  times I didn't get a single photo => show(sighting[photos_taken == 0])
  which is bigger by tonnage, Ocean Herald or Ocean Marigold => show(top(vessel[vessel_name in ["Ocean Herald", "Ocean Marigold"]], gross_tonnage))
  is Silver Tern faster than Lady Maren => whether(vessel[vessel_name == "Silver Tern", speed_kn > of(speed_kn, "Lady Maren")])
  Bluewake fleet, longest to shortest => show(vessel[operator == "Bluewake"], desc(length_m))
  total GT per operator => show(vessel, sum(gross_tonnage), by(operator))
  most common flag in the register => show(top(flag, count(vessel)))
  average crew on a cruise ship => show(vessel[type == "Cruise Ship"], mean(crew))
  seen at both Rotterdam and Felixstowe => show(vessel[port == "Rotterdam", also(port == "Felixstowe")])
  which ships have I caught in every port => show(vessel[every(port)])
  how many different vessels did I see in 2023 => show(vessel[seen == 2023], count(vessel))
  my 5 latest sightings with ship, date and port => show(top(sighting, seen, 5), vessel_name, seen, port)
  what would fit a lock 32 m wide => show(vessel[beam_m <= "32 m"])
  length to beam ratio of each ship => show(vessel, label, length_m / beam_m)
  is Good Intent maltese => whether(vessel[vessel_name == "Good Intent", flag == "Malta"])
  slowest of each type => show(bottom(vessel, speed_kn), by(type))
  logged more than 8 times => show(vessel[count(sighting) > 8])
  what % of my sightings were container ships => show(sighting, share(count(sighting), type == "Container Ship"))
  quarterly sightings in 2024 => show(sighting[seen == 2024], count(sighting), by(year_quarter(seen)))
  best port for ferries => show(top(port[type == "Ferry"], count(sighting)))
  ships run by the same company as Cape Fortune => show(vessel[same(operator, "Cape Fortune")])
  how many years newer is Kittiwake than Baltic Trader => show(vessel, excess(sum(built), vessel_name == "Kittiwake", vessel_name == "Baltic Trader"))
  particulars of Queen Isolde => show(vessel[vessel_name == "Queen Isolde"], everything)
  longest ship I saw last year at Rotterdam => show(top(vessel[seen == "last year", port == "Rotterdam"], length_m))
  avg photos per sighting => show(sighting, mean(photos_taken))
  80s built ships under 500 feet long => show(vessel[built == "80s", length_m < "500 feet"])
  did I log anything last week => whether(sighting[seen == "last week"])
  smallest crew => show(bottom(vessel, crew))
  who is the captain of Lady Maren => lacks("captain")
  how many passengers can Queen Isolde carry => lacks("passengers")
  which shipyard built Silver Tern => lacks("shipyard")
  submarines seen in Hamburg => lacks("submarines")
  tankers bound for Singapore => lacks("bound for Singapore")
  IMO number kittiwake => lacks("IMO number")
