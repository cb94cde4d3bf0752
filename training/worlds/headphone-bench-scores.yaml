tables:
  audio:
    rows: 60
    model: {each: [Hush 700, Pebble Go, Studio K2, Aria Max, Loop Mini, Drift Pro, Canyon X, Tempo Fit, Velvet One, Orbit Air, Monitor 88, Sprint Lite, Nimbus Q, Echo Nine]}
    brand: [Sonvik Audio, Kessler Labs, Miyabe Headphones, Oxlow]
    form: [over_ear, on_ear, in_ear]
    conn: [wired, bt]
    anc: [1, 0]
    msrp: $40..600
    streetprice: $25..520
    wt_g: 8..390
    batt_hrs: 4..70 ?
    charge_min: 30..180 ?
    imp_ohm: 16..300
    score_bass: 3.0..9.8
    score_mic: 2.0..9.0
    score_comfort: 4.0..9.9
    score_overall: 4.0..9.5
    rel_yr: 2018..2025
headings:
  brand: [Manufacturer, mfr]
  form: [Fit Type, ff]
  conn: [Connection, cnx]
  anc: [Noise Cancelling, has_anc]
  msrp: [List Price, rrp]
  streetprice: [Current Price, price_now]
  wt_g: [Weight (g), mass]
  batt_hrs: [Battery Life (h), batt]
  charge_min: [Charging Time (min), chg]
  imp_ohm: [Impedance, ohms]
  rel_yr: [Release Year, yr]
questions: |
  how many headphones were tested => show(audio, count(audio))
  comfiest pair => show(top(audio, score_comfort))
  best battery life you can get => show(audio, max(batt_hrs))
  which lasts longest between charges => show(top(audio, batt_hrs))
  how long does the Hush 700 take to top up => show(audio[model == "Hush 700"], charge_min)
  bluetooth over-ears with noise cancelling, street price under 200 => show(audio[conn == "bt", form == "over_ear", anc, streetprice < 200])
  lightest earbuds => show(bottom(audio[form == "in_ear"], wt_g))
  what does the Aria Max go for now => show(audio[model == "Aria Max"], streetprice)
  and the list price of Drift Pro? => show(audio[model == "Drift Pro"], msrp)
  which has the biggest markdown from list => show(top(audio, msrp - streetprice))
  how many pairs has Oxlow sold => lacks("sold")
  wired vs bluetooth counts for each maker => show(audio, count(audio), by(conn), by(brand))
  I take a lot of calls, which 3 have the best microphone => show(top(audio, score_mic, 3))
  what came out in 2023 => show(audio[rel_yr == 2023])
  Kessler's newest => show(top(audio[brand == "Kessler Labs"], rel_yr))
  how heavy are on-ears typically => show(audio[form == "on_ear"], mean(wt_g))
  treble score for Studio K2 => lacks("treble score")
  does the Loop Mini cancel noise => whether(audio[model == "Loop Mini", anc])
  which company scores best overall on average => show(top(brand, mean(score_overall)))
  bass and comfort marks for Canyon X => show(audio[model == "Canyon X"], score_bass, score_comfort)
  cans over 250 ohms => show(audio[imp_ohm > 250])
  how many have a cable => show(audio[conn == "wired"], count(audio))
  waterproof in-ears with anc => lacks("waterproof")
  highest list price for a Sonvik => show(audio[brand == "Sonvik Audio"], max(msrp))
  launches per year => show(audio, count(audio), by(rel_yr))
  overall winner in each fit => show(top(audio, score_overall), by(form))
  where's the battery figure blank => show(audio[missing(batt_hrs)])
  Miyabe lineup from light to heavy => show(audio[brand == "Miyabe Headphones"], asc(wt_g))
  what fraction of bluetooth sets have ANC => show(audio[conn == "bt"], share(count(audio), anc))
  is Velvet One heavier than Orbit Air => whether(audio[model == "Velvet One", wt_g > of(wt_g, "Orbit Air")])
  how many soundbars are listed => lacks("soundbars")
  anything selling above its list price => show(audio[streetprice > msrp])
  who's behind the Nimbus Q => show(audio[model == "Nimbus Q"], brand)
  quickest to recharge => show(bottom(audio, charge_min))
  avg playtime with and without anc => show(audio, mean(batt_hrs), by(anc))
  weakest bass score in the file => show(audio, min(score_bass))
  2022 or newer, under 250 g, comfort at least 8 => show(audio[rel_yr >= 2022, wt_g < 250, score_comfort >= 8])
  which manufacturers do wired in-ears => show(brand[conn == "wired", form == "in_ear"])
  cable length on the Monitor 88 => lacks("cable length")
  Tempo Fit spec sheet please => show(audio[model == "Tempo Fit"], everything)
  count of products that run 30 hours or more => show(audio[batt_hrs >= 30], count(audio))
  four worst overall and what they scored => show(bottom(audio, score_overall, 4), label, score_overall)
  commonest style => show(top(form, count(audio)))
  weight of Echo Nine in ounces => show(audio[model == "Echo Nine"], convert(wt_g, "ounces"))
  better mic, Pebble Go or Sprint Lite? => show(top(audio[model in ["Pebble Go", "Sprint Lite"]], score_mic))
  bluetooth range by brand => lacks("range")
  median msrp by maker => show(audio, median(msrp), by(brand))
  any Oxlow from before 2020 => whether(audio[brand == "Oxlow", rel_yr < 2020])
  brands averaging over 7 for comfort => show(brand[mean(score_comfort) > 7])
  heavy for their type => show(audio[wt_g > peers(mean(wt_g), form)])
  when did the Studio K2 hit the shops => show(audio[model == "Studio K2"], rel_yr)
  cheapest noise canceller at today's street price, model name is fine => show(bottom(audio[anc], streetprice))
  black over-ears from Kessler => lacks("black")
  how many makers are compared => show(audio, count(brand))
  rrp from 100 to 300 and no anc => show(audio[between(msrp, 100, 300), not anc])
  runner-up on overall score => show(bottom(top(audio, score_overall, 2), score_overall))
  impedence range, lowest and highest => show(audio, min(imp_ohm), max(imp_ohm))
  everything except Sonvik with bass above 8 => show(audio[brand != "Sonvik Audio", score_bass > 8])
  how long is the warranty on Aria Max => lacks("warranty")
  how much heavier are over-ears than on-ears on average => show(audio, excess(mean(wt_g), form == "over_ear", form == "on_ear"))
