tables:
  parks:
    ParkName: {each: [Thrill Harbor, Wonder Pines, Adventure Cove, Funhaven, Starlight Gardens]}
    Country: [Germany, Canada, Spain]
    TicketPrice: $30..110
  coasters:
    CoasterName: {each: [Iron Viper, Timber Howl, Skyfall, Black Comet, Little Dipper, Dragon Fury, Vortex Nine, Thunder Mine, Sea Serpent, Night Hawk, Red Comet, Avalanche Run, Gravity Well, Wild Otter]}
    ParkName: -> parks
    Material: [Steel, Wood, Hybrid]
    Builder: [Rotham, Vekta, Gerlach Rides]
    HeightFt: 25..400
    DropFt: 20..380 ?
    TopSpeedMph: 22..125
    TrackLengthFt: 700..7500
    Inversions: 0..9
    DurationSec: 40..240
    YearOpened: 1965..2024
    Status: [Operating, Closed, Under Repair]
    Ridden: [yes, no]
headings:
  Material: [Construction, matl]
  Builder: [Manufacturer, mfr]
  HeightFt: [Height (ft), ht_ft]
  TopSpeedMph: [Speed (mph), vmax_mph]
  Inversions: [Loops, n_inv]
  DurationSec: [Ride Time (s), dur_sec]
  YearOpened: [Opening Year, open_yr]
  TicketPrice: [Admission, entry_fee]
questions: |
  fastest coaster => show(top(coaster, top_speed_mph))
  how tall is Skyfall => show(coaster[coaster_name == "Skyfall"], height_ft)
  how fast does iron viper go => show(coaster[coaster_name == "Iron Viper"], top_speed_mph)
  how many times does Dragon Fury go upside down => show(coaster[coaster_name == "Dragon Fury"], inversions)
  which park has Timber Howl => show(park[coaster_name == "Timber Howl"])
  woodies => show(coaster[material == "Wood"])
  how many have I been on => show(coaster[ridden], count(coaster))
  have i done Night Hawk => whether(coaster[coaster_name == "Night Hawk", ridden])
  is sea serpent still operating => whether(coaster[coaster_name == "Sea Serpent", status == "Operating"])
  biggest drop => show(top(coaster, drop_ft))
  oldest wooden ride => show(bottom(coaster[material == "Wood"], year_opened))
  which ride lasts the longest => show(top(coaster, duration_sec))
  longest track in Canada => show(top(coaster[country == "Canada"], track_length_ft))
  what's at Funhaven => show(coaster[park_name == "Funhaven"])
  how much to get into wonder pines => show(park[park_name == "Wonder Pines"], ticket_price)
  cheapest park => show(bottom(park, ticket_price))
  rides over 60 metres high => show(coaster[height_ft > "60 metres"])
  no loops and under 50 mph, for my kid => show(coaster[inversions == 0, top_speed_mph < 50])
  operating steel coasters in Germany that I haven't ridden => show(coaster[status == "Operating", material == "Steel", country == "Germany", not ridden])
  the comet ones => show(coaster[contains(coaster_name, "comet")])
  who built gravity well => show(coaster[coaster_name == "Gravity Well"], builder)
  when did Thunder Mine open => show(coaster[coaster_name == "Thunder Mine"], year_opened)
  Black Comet vs Red Comet which is quicker => show(top(coaster[coaster_name in ["Black Comet", "Red Comet"]], top_speed_mph))
  is Vortex Nine older than Wild Otter => whether(coaster[coaster_name == "Vortex Nine", year_opened < of(year_opened, "Wild Otter")])
  height speed and inversions for avalanche run => show(coaster[coaster_name == "Avalanche Run"], height_ft, top_speed_mph, inversions)
  top 5 by height with park => show(top(coaster, height_ft, 5), label, park)
  coasters per country => show(coaster, count(coaster), by(country))
  which park has the most rides i still need to do => show(top(park, count(coaster[not ridden])))
  parks with no wooden coaster => show(park[not coaster[material == "Wood"]])
  parks having both steel and wood => show(park[material == "Steel", also(material == "Wood")])
  fastest at each park => show(top(coaster, top_speed_mph), by(park))
  what % have I ridden => show(coaster, share(count(coaster), ridden))
  openings by decade => show(coaster, count(coaster), by(decade(year_opened)))
  Vekta rides newest to oldest => show(coaster[builder == "Vekta"], desc(year_opened))
  total track I've ridden in miles => show(coaster[ridden], convert(sum(track_length_ft), "miles"))
  longer than 2 minutes => show(coaster[duration_sec > "2 minutes"])
  whats shut or being repaired => show(coaster[status in ["Closed", "Under Repair"]])
  average speed steel vs wood => show(coaster[material in ["Steel", "Wood"]], mean(top_speed_mph), by(material))
  which manufacturer builds the tallest on average => show(top(builder, mean(height_ft)))
  where is the drop bigger than the height => show(coaster[drop_ft > height_ft])
  drop unknown => show(coaster[missing(drop_ft)])
  spanish parks => show(park[country == "Spain"])
  how many parks charge under $60 => show(park[ticket_price < 60], count(park))
  how much taller is Skyfall than Little Dipper => show(coaster, excess(sum(height_ft), coaster_name == "Skyfall", coaster_name == "Little Dipper"))
  what country is the slowest coaster in => show(bottom(coaster, top_speed_mph), country)
  does thrill harbor have anything over 100 mph => whether(coaster[park_name == "Thrill Harbor", top_speed_mph > 100])
  90s coasters with 3+ inversions => show(coaster[year_opened == "90s", inversions >= 3])
  each park with ticket price and number of coasters => show(park, label, ticket_price, count(coaster))
  avg coasters per park => show(park, per(mean(count(coaster)), park))
  faster than average but opened before 2000 => show(coaster[top_speed_mph > mean(top_speed_mph), year_opened < 2000])
  total inversions at Adventure Cove => show(coaster[park_name == "Adventure Cove"], sum(inversions))
  same builder as Night Hawk => show(coaster[same(builder, "Night Hawk")])
  stats for little dipper => show(coaster[coaster_name == "Little Dipper"], everything)
  who are the manufacturers => show(builder)
  how tall do you have to be to ride Skyfall => lacks("have to be to ride")
  longest queue at Funhaven => lacks("queue")
  max g force on Iron Viper => lacks("g force")
  steel coasters in Japan => lacks("Japan")
  what did Dragon Fury cost to build => lacks("cost to build")
  how many times have I ridden Wild Otter => lacks("how many times")
