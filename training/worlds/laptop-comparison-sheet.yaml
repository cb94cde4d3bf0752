tables:
  comparison:
    Laptop: {each: [Aerobook 13, Aerobook 15 Pro, Titan X17, Slate Go, Nimbus Air, Forge 16, Pebble Mini, Vantage Flip, Quasar Studio, Nimbus Pro, Scholar 14, Raptor G5]}
    Brand: [Kestrel, Novatek, Orbis, Zenda]
    Price (EUR): 299..3200
    Screen (in): 11.0..17.5
    RAM (GB): [4, 8, 16, 32, 64]
    SSD (GB): [128, 256, 512, 1024]
    Weight (kg): 0.85..3.40
    Battery Life (h): 4.0..21.0 ?
    Thickness (mm): 11.0..29.0
    OS: [Windows, Linux, ChromeOS]
    Touchscreen: [Yes, No]
    Benchmark: 2500..21000
    Released: 2021-01-01..2025-05-01
headings:
  Brand: [Maker, mfr]
  Price (EUR): [Cost (EUR), rrp_eur]
  Screen (in): [Display Size (in), disp_in]
  RAM (GB): [Memory (GB), mem_gb]
  SSD (GB): [Storage (GB), disk_gb]
  Weight (kg): [Mass (kg), wt_kg]
  Benchmark: [Speed Score, cpu_mark]
  Released: [Launch Date, rel_dt]
questions: |
  lightest laptop => show(bottom(comparison, weight_kg))
  how much is the Slate Go => show(comparison[laptop == "Slate Go"], price_eur)
  how much memory does the titan have => show(comparison[laptop == "Titan X17"], ram_gb)
  which lasts longest on a charge => show(top(comparison, battery_life_h))
  slimmest one => show(bottom(comparison, thickness_mm))
  fastest machine under 1500 euros => show(top(comparison[price_eur < 1500], benchmark))
  biggest display => show(top(comparison, screen_in))
  what runs linux => show(comparison[os == "Linux"])
  does the Vantage Flip have a touch screen => whether(comparison[laptop == "Vantage Flip", touchscreen])
  who makes Forge 16 => show(comparison[laptop == "Forge 16"], brand)
  all the Aerobook models => show(comparison[contains(laptop, "Aerobook")])
  names ending in Pro, with prices => show(comparison[ends_with(laptop, "Pro")], label, price_eur)
  16gb ram or more, under 1.5kg, windows => show(comparison[ram_gb >= 16, weight_kg < "1.5 kg", os == "Windows"])
  anything below 3 lbs => show(comparison[weight_kg < "3 lbs"])
  Raptor G5 weight in pounds => show(comparison[laptop == "Raptor G5"], convert(weight_kg, "pounds"))
  how big is the Pebble Mini's screen => show(comparison[laptop == "Pebble Mini"], screen_in)
  Nimbus Air or Nimbus Pro, which is cheaper => show(bottom(comparison[laptop in ["Nimbus Air", "Nimbus Pro"]], price_eur))
  is Scholar 14 heavier than Slate Go => whether(comparison[laptop == "Scholar 14", weight_kg > of(weight_kg, "Slate Go")])
  price difference between the Quasar and the Titan => show(comparison, gap(sum(price_eur), laptop == "Quasar Studio", laptop == "Titan X17"))
  compare Forge 16 and Raptor G5 on price, weight and battery => show(comparison[laptop in ["Forge 16", "Raptor G5"]], label, price_eur, weight_kg, battery_life_h)
  specs for nimbus air => show(comparison[laptop == "Nimbus Air"], everything)
  order them by price, high to low => show(comparison, desc(price_eur))
  how many am i comparing => show(comparison, count(comparison))
  how many Kestrels => show(comparison[brand == "Kestrel"], count(comparison))
  what came out in 2024 => show(comparison[released == 2024])
  most recent Orbis => show(top(comparison[brand == "Orbis"], released))
  when did the Scholar launch => show(comparison[laptop == "Scholar 14"], released)
  typical cost of a chromebook => show(comparison[os == "ChromeOS"], mean(price_eur))
  battery by brand, average => show(comparison, mean(battery_life_h), by(brand))
  which brand is priciest on average => show(top(brand, mean(price_eur)))
  best bang for buck, benchmark per euro => show(top(comparison, benchmark / price_eur))
  13 to 15 inch ones without touch => show(comparison[between(screen_in, 13, 15), not touchscreen])
  which have no battery figure => show(comparison[missing(battery_life_h)])
  is there anything with 64 gigs of ram for less than 2000 => whether(comparison[ram_gb == 64, price_eur < 2000])
  each maker's cheapest model => show(bottom(comparison, price_eur), by(brand))
  faster than the Forge 16 but also lighter than it => show(comparison[benchmark > of(benchmark, "Forge 16"), weight_kg < of(weight_kg, "Forge 16")])
  at least 512 storage, sorted by weight => show(comparison[ssd_gb >= 512], asc(weight_kg))
  ram and ssd of the 3 dearest => show(top(comparison, price_eur, 3), ram_gb, ssd_gb)
  what fraction are touchscreens => show(comparison, share(count(comparison), touchscreen))
  operating systems available from Zenda => show(os[brand == "Zenda"])
  thinner than 2 cm with over 10 hours battery => show(comparison[thickness_mm < "2 cm", battery_life_h > 10])
  slowest notebook here? => show(bottom(comparison, benchmark))
  brands that sell both a linux and a windows machine => show(brand[os == "Linux", also(os == "Windows")])
  laptops costing less than average => show(comparison[price_eur < mean(price_eur)])
  how many for each amount of RAM => show(comparison, count(comparison), by(ram_gb))
  whats the most storage i can get => show(comparison, max(ssd_gb))
  not Novatek, released since 2023, max 1200 eur => show(comparison[brand != "Novatek", released >= 2023, price_eur <= 1200])
  how many times more expensive is the Titan X17 than the Pebble Mini => show(comparison, ratio(sum(price_eur), laptop == "Titan X17", laptop == "Pebble Mini"))
  other laptops from the same company as Slate Go => show(comparison[same(brand, "Slate Go")])
  second cheapest => show(top(bottom(comparison, price_eur, 2), price_eur))
  how thick is the quasar => show(comparison[laptop == "Quasar Studio"], thickness_mm)
  does the Aerobook 13 last more than 12 hours => whether(comparison[laptop == "Aerobook 13", battery_life_h > 12])
  cost of buying Slate Go and Pebble Mini together => show(comparison[laptop in ["Slate Go", "Pebble Mini"]], sum(price_eur))
  either touchscreen or under 1 kg => show(comparison[touchscreen or weight_kg < "1 kg"])
  what graphics card is in the Raptor G5 => lacks("graphics card")
  screen resolution of Nimbus Pro => lacks("resolution")
  quietest laptop => lacks("quietest")
  under 900 euros with a backlit keyboard => lacks("backlit keyboard")
  how much is the Zephyr Ultra => lacks("Zephyr Ultra")
  warranty length by brand => lacks("warranty length")
