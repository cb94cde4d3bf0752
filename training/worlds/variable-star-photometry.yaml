tables:
  catalog:
    rows: 60
    desig: id VS-
    const: [Orion, Cygnus, Lyra, Draco, Carina]
    vartype: [cepheid, rr_lyr, mira, eclipsing_binary]
    colour: [blue, white, yellow, red]
    dist_ly: 40..9000
    teff: 2600..24000
    lum_sol: 0.5..9000.0
    mass_sol: 0.4..18.0
    rad_sol: 0.4..320.0
    per_d: 0.20..420.00 ?
    rv_kms: -120..120
    nobs: 5..2400
    disc_yr: 1780..2020
    nakedeye: [Y, N]
headings:
  const: [constellation, con]
  vartype: [variable type, vtyp]
  dist_ly: [distance, dist]
  teff: [temperature, temp_k]
  lum_sol: [luminosity, lum]
  mass_sol: [mass, msun]
  rad_sol: [radius, rsun]
  per_d: [period, p_days]
  rv_kms: [radial velocity, radvel]
  nobs: [observations, n_obs]
  disc_yr: [year discovered, found]
questions: |
  how many stars are in this => show(catalog, count(catalog))
  nearest star => show(bottom(catalog, dist_ly))
  how hot is the hottest => show(catalog, max(teff))
  which gives off the most light => show(top(catalog, lum_sol))
  how far away is VS-1011 => show(catalog[desig == "VS-1011"], dist_ly)
  objects per constellation => show(catalog, count(catalog), by(const))
  what can I see without a telescope in Orion => show(catalog[nakedeye, const == "Orion"])
  average cycle length of the cepheids => show(catalog[vartype == "cepheid"], mean(per_d))
  total observations => show(catalog, sum(nobs))
  most watched star => show(top(catalog, nobs))
  red miras in Cygnus closer than 3000 => show(catalog[colour == "red", vartype == "mira", const == "Cygnus", dist_ly < 3000])
  how many are moving towards us => show(catalog[rv_kms < 0], count(catalog))
  five heaviest => show(top(catalog, mass_sol, 5))
  when was VS-1036 first spotted => show(catalog[desig == "VS-1036"], disc_yr)
  mean temperature for each colour => show(catalog, mean(teff), by(colour))
  tally by type and colour => show(catalog, count(catalog), by(vartype), by(colour))
  biggest radius among binaries => show(catalog[vartype == "eclipsing_binary"], max(rad_sol))
  period unknown => show(catalog[missing(per_d)])
  known before 1900, how many => show(catalog[disc_yr < 1900], count(catalog))
  commonest kind of variable => show(top(vartype, count(catalog)))
  coolest star in Draco => show(bottom(catalog[const == "Draco"], teff))
  what percent are visible by eye => show(catalog, share(count(catalog), nakedeye))
  any blue ones in Lyra => whether(catalog[colour == "blue", const == "Lyra"])
  lighter than the sun => show(catalog[mass_sol < 1])
  median distance => show(catalog, median(dist_ly))
  Carina stars nearest first => show(catalog[const == "Carina"], asc(dist_ly))
  where in the sky is the most distant one => show(top(catalog, dist_ly), const)
  latest discovery => show(top(catalog, disc_yr))
  shortest period for an RR Lyr => show(catalog[vartype == "rr_lyr"], min(per_d))
  most luminous in each constellation => show(top(catalog, lum_sol), by(const))
  hotter than VS-1004 => show(catalog[teff > of(teff, "VS-1004")])
  are blue stars more massive than red on average => whether(catalog, mean(mass_sol, colour == "blue") > mean(mass_sol, colour == "red"))
  observed fewer than 100 times => show(catalog[nobs < 100])
  mass and size of VS-1050 => show(catalog[desig == "VS-1050"], mass_sol, rad_sol)
  which constellations have cepheids => show(const[vartype == "cepheid"])
  receding fastest => show(top(catalog, rv_kms))
  white or yellow, count => show(catalog[colour in ["white", "yellow"]], count(catalog))
  which type is furthest away on average => show(top(vartype, mean(dist_ly)))
  between 5000 and 7000 kelvin => show(catalog[between(teff, 5000, 7000)])
  constellations with under 10 entries => show(const[count(catalog) < 10])
  is VS-1023 a mira => whether(catalog[desig == "VS-1023", vartype == "mira"])
  spread of radial velocities as std dev => show(catalog, stdev(rv_kms))
  the 3 smallest with their colours => show(bottom(catalog, rad_sol, 3), label, colour)
  observation totals by type, largest first => show(catalog, sum(nobs), by(vartype), desc(sum(nobs)))
  more luminous than average but not naked eye => show(catalog[lum_sol > mean(lum_sol), not nakedeye])
  how many constellations => show(catalog, count(const))
  second closest => show(top(bottom(catalog, dist_ly, 2), dist_ly))
  full entry for VS-1002 => show(catalog[desig == "VS-1002"], everything)
  outside Orion with a period over 300 days => show(catalog[const != "Orion", per_d > 300])
  year of the earliest find in Cygnus => show(catalog[const == "Cygnus"], min(disc_yr))
  same type as VS-1019 => show(catalog[same(vartype, "VS-1019")])
  faintest output, lowest luminosity value => show(catalog, min(lum_sol))
  who discovered VS-1036 => lacks("who discovered")
  how many have planets => lacks("planets")
  pulsars in Cygnus => lacks("pulsars")
  stars in Andromeda => lacks("Andromeda")
  average metallicity by colour => lacks("metallicity")
  which telescope observed the most => lacks("telescope")
  when was VS-1011 last observed => lacks("last observed")
  red miras that emit x-rays => lacks("emit x-rays")
