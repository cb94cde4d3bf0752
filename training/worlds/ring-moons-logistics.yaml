tables:
  planets:
    planet: {each: [Gorran, Ilyx, Thessa, Brume, Kharon, Veil]}
    radius_km: 2400..71000
    star_dist_au: 0.4..30.0
    kind: [gas giant, rocky, ice giant]
    has_rings: [1, 0]
  moons:
    moon: {each: [Pell, Nyssa, Cinder, Oberyn, Tiku, Marrow, Halcyon, Dross, Selk, Yara, Quoin, Lumen]}
    orbits: -> planets
    diameter_km: 40..5200
    period_days: 0.5..80.0
    gravity: 0.02..1.90
    discovered: 1950..2022
  companies:
    company: {each: [Astraline, Deepcore, Novagen, Kite Freight, Solward]}
    market_cap_m: 90..42000
    hq_planet: -> planets
  bases:
    base: {each: [Port Anders, Icehouse, Camp Ride, Far Beacon, Shackle, Drill Nine, Eden Dome, Relay Two, Tranquil, Gagarin Yard, Blackrock, Waypoint, Kiln, Northlock, Haven, Spindle]}
    moon: -> moons
    run_by: -> companies
    crew: 4..2400
    max_crew: 2400..4000
    n_docks: 0..14
    built: 2001..2024
    ore_output_t: 0..90000
    upkeep_m: 2.0..340.0
    purpose: [mining, research, farming, military]
    shielded: [Y, N]
headings:
  radius_km: [planet radius (km), r_km]
  diameter_km: [width (km), diam_km]
  period_days: [orbital period (days), per_d]
  market_cap_m: [valuation, mcap]
  crew: [personnel, pop]
  ore_output_t: [ore mined (t), ore_t]
  upkeep_m: [running cost, opex]
  purpose: [function, use]
questions: |
  what does nyssa go round => show(orbits.of("Nyssa"))
  satellites of gorran => show(moon[orbits == "Gorran"])
  how big is tiku => show(moon[moon == "Tiku"], diameter_km)
  how many people are stationed at icehouse => show(base[base == "Icehouse"], crew)
  who owns drill nine => show(run_by.of("Drill Nine"))
  outposts on cinder => show(base[moon == "Cinder"])
  what is eden dome for => show(base[base == "Eden Dome"], purpose)
  how far out is thessa => show(planet[planet == "Thessa"], star_dist_au)
  how long does marrow take to complete an orbit => show(moon[moon == "Marrow"], period_days)
  ringed worlds => show(planet[has_rings])
  where is novagen headquartered => show(hq_planet.of("Novagen"))
  which moon is blackrock on => show(moon[base == "Blackrock"])
  how many stations does deepcore operate => show(base[run_by == "Deepcore"], count(base))
  most valuable corporation => show(top(company, market_cap_m))
  is far beacon protected by a shield => whether(base[base == "Far Beacon", shielded])
  how many people can haven hold at most => show(base[base == "Haven"], max_crew)
  Which base is the most expensive to run? => show(top(base, upkeep_m))
  moons found before 1980 => show(moon[discovered < 1980])
  total ore dug => show(base, sum(ore_output_t))
  list the gas giants => show(planet[kind == "gas giant"])
  which moon has the weakest pull => show(bottom(moon, gravity))
  how many ships can berth at waypoint => show(base[base == "Waypoint"], n_docks)
  staff by type of base => show(base, sum(crew), by(purpose))
  oldest research station => show(bottom(base[purpose == "research"], built))
  biggest moon of the biggest planet => show(top(moon[top(planet, radius_km)], diameter_km))
  how many people live on the largest moon => show(base[top(moon, diameter_km)], sum(crew))
  what is the gravity on the moon with the most populous base => show(moon[top(base, crew)], gravity)
  which other moons circle the same planet as halcyon => show(moon[same(orbits, "Halcyon")])
  who runs the other bases on the moon where kiln is => show(run_by.of(base[same(moon, "Kiln")]))
  total output of the bases with the same operator as shackle => show(base[same(run_by, "Shackle")], sum(ore_output_t))
  bases on the moons of ilyx => show(base[moon[orbits == "Ilyx"]])
  moons with no base => show(moon[not base])
  which planets are moonless => show(planet[not moon])
  how far from the star is the planet with the most moons => show(top(planet, count(moon)), star_dist_au)
  what is the company behind the most productive mine worth => show(run_by.of(top(base[purpose == "mining"], ore_output_t)), market_cap_m)
  where is the owner of the newest base headquartered => show(hq_planet.of(run_by.of(top(base, built))))
  on which moons does the richest company have bases => show(moon[base[run_by(top(company, market_cap_m))]])
  how many military bases are on moons of ringed planets => show(base[purpose == "military", moon[orbits(planet[has_rings])]], count(base))
  companies with no farming base => show(company[not base[purpose == "farming"]])
  what kind of planet does the smallest moon orbit => show(orbits.of(bottom(moon, diameter_km)), kind)
  moons of the planet where astraline has its head office => show(moon[orbits(hq_planet.of("Astraline"))])
  firms based on the same planet as kite freight => show(company[same(hq_planet, "Kite Freight")])
  how many moons does the farthest planet have => show(moon[top(planet, star_dist_au)], count(moon))
  moons larger than oberyn => show(moon[diameter_km > of(diameter_km, "Oberyn")])
  which company employs the most crew => show(top(company, sum(crew)))
  unshielded bases not run by solward => show(base[not shielded, run_by != "Solward"])
  largest moon of each planet => show(top(moon, diameter_km), by(planet))
  how wide are the sister moons of selk => show(moon[same(orbits, "Selk")], diameter_km)
  average running cost of the bases on the most recently discovered moon => show(base[top(moon, discovered)], mean(upkeep_m))
  which base has the most spare room for crew => show(top(base, max_crew - crew))
  radius of the planet that dross orbits => show(orbits.of("Dross"), radius_km)
  moons hosting more than 2 bases => show(moon[count(base) > 2])
  biggest crew among the bases on the same moon as relay two => show(base[same(moon, "Relay Two")], max(crew))
  does the closest planet to the star have any moons => whether(moon[bottom(planet, star_dist_au)])
  who discovered nyssa => lacks("who discovered")
  atmosphere of the biggest moon => lacks("atmosphere")
  who commands the largest base on pell => lacks("commands")
  how many asteroids are there => lacks("asteroids")
  mass of the planet with the most moons => lacks("mass")
  bases run by weyland => lacks("weyland")
