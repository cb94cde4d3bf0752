tables:
  labtest:
    Product: {each: [Zephyr V8 Animal, Dustwolf Pro, Nimbus Lite, Orbi Robot 500, Tornado Flex, Whisper S2, Crumbhound Mini, Halo Max, Glide 360, Turbo Terrier, Aerolux Prime, Sweepa One, Cyclonix Duo, Pico Go]}
    Brand: [Velda, Hartmann, Kiyo, Brisko]
    Form: [stick_vac, robot, handheld, Upright_Bagged]
    Price (GBP): 49..799
    Weight (kg): 0.9..7.5
    Runtime Eco (min): 25..120
    Runtime Boost (min): 5..22
    Charge (h): 1.5..6.0
    Bin (L): 0.2..2.5
    Noise dB: 55..88
    Suction AW: 20..280
    Carpet Score: 1..10
    Hardfloor Score: 1..10
    Pethair Score: 1..10
    Warranty Yrs: 1..5
    HEPA: [yes, no]
    Reviews: 3..4200
headings:
  Form: [Type, form_fct]
  Noise dB: [Sound Level, dba]
  Suction AW: [Air Watts, suct]
  Warranty Yrs: [Guarantee, wrnty]
  Brand: [Maker, mfr]
questions: |
  how many hoovers did they try => show(labtest, count(labtest))
  quietest one => show(bottom(labtest, noise_d_b))
  what's best for dog hair => show(top(labtest, pethair_score))
  longest battery life on eco => show(labtest, max(runtime_eco_min))
  which lasts longest at full power => show(top(labtest, runtime_boost_min))
  how long does the Dustwolf take to recharge => show(labtest[product == "Dustwolf Pro"], charge_h)
  sticks under £300 lighter than 3 kg with hepa => show(labtest[form == "stick_vac", price_gbp < 300, weight_kg < "3 kg", hepa])
  how many vacs does Kiyo make => show(labtest[brand == "Kiyo"], count(labtest))
  how many robots => show(labtest[form == "robot"], count(labtest))
  avg cost per manufacturer => show(labtest, mean(price_gbp), by(brand))
  which sucks hardest => show(top(labtest, suction_aw))
  least I can spend on a handheld => show(labtest[form == "handheld"], min(price_gbp))
  top 3 on rugs => show(top(labtest, carpet_score, 3))
  better on wood floors than on carpet => show(labtest[hardfloor_score > carpet_score])
  how much dirt does the Halo hold => show(labtest[product == "Halo Max"], bin_l)
  cleaners guaranteed for at least 3 years => show(labtest[warranty_yrs >= 3])
  how many reviews in total => show(labtest, sum(reviews))
  most reviewed gadget => show(top(labtest, reviews))
  number of each type per brand => show(labtest, count(labtest), by(brand), by(form))
  does the Nimbus have a HEPA filter => whether(labtest[product == "Nimbus Lite", hepa])
  who makes the Terrier => show(labtest[product == "Turbo Terrier"], brand)
  Zephyr weight in lbs => show(labtest[product == "Zephyr V8 Animal"], convert(weight_kg, "pounds"))
  uprights by price low to high => show(labtest[form == "Upright_Bagged"], asc(price_gbp))
  which company's machines are loudest on average => show(top(brand, mean(noise_d_b)))
  how loud does it get at worst => show(labtest, max(noise_d_b))
  cheaper than the Aerolux => show(labtest[price_gbp < of(price_gbp, "Aerolux Prime")])
  best suction for the money => show(top(labtest, suction_aw / price_gbp))
  proportion with hepa => show(labtest, share(count(labtest), hepa))
  any that charge in under 2 hours => whether(labtest[charge_h < 2])
  lightest of each style => show(bottom(labtest, weight_kg), by(form))
  both run times for the Glide => show(labtest[product == "Glide 360"], runtime_eco_min, runtime_boost_min)
  median price => show(labtest, median(price_gbp))
  are robots dearer than sticks on average => whether(labtest, mean(price_gbp, form == "robot") > mean(price_gbp, form == "stick_vac"))
  scored a perfect 10 on carpets => show(labtest[carpet_score == 10])
  devices between 100 and 250 quid, with prices => show(labtest[between(price_gbp, 100, 250)], label, price_gbp)
  worst Velda on hard floors => show(bottom(labtest[brand == "Velda"], hardfloor_score))
  what makers are included => show(brand)
  how many models are below 70 decibels => show(labtest[noise_d_b < 70], count(labtest))
  mean dust capacity by type => show(labtest, mean(bin_l), by(form))
  Whisper or Cyclonix, which is quieter => show(bottom(labtest[product in ["Whisper S2", "Cyclonix Duo"]], noise_d_b))
  highest carpet plus hard floor score, which model => show(top(labtest, carpet_score + hardfloor_score))
  full spec for Pico => show(labtest[product == "Pico Go"], everything)
  appliances with no hepa => show(labtest[not hepa])
  guarantee lengths with counts => show(labtest, count(labtest), by(warranty_yrs))
  I have a cat. pet hair 7 or more, under 400, not a robot => show(labtest[pethair_score >= 7, price_gbp < 400, form != "robot"])
  brand offering the most models => show(top(brand, count(labtest)))
  how heavy is the strongest one => show(top(labtest, suction_aw), weight_kg)
  pricier than average => show(labtest[price_gbp > mean(price_gbp)])
  what else is from the same maker as the Orbi => show(labtest[same(brand, "Orbi Robot 500")])
  slowest charge time among Hartmanns => show(labtest[brand == "Hartmann"], max(charge_h))
  second cheapest => show(top(bottom(labtest, price_gbp, 2), price_gbp))
  Brisko average boost runtime => show(labtest[brand == "Brisko"], mean(runtime_boost_min))
  how many units has the Dustwolf sold => lacks("sold")
  highest customer star rating => lacks("customer star rating")
  longest cord => lacks("cord")
  cheapest steam mop => lacks("steam mop")
  which is best on stairs => lacks("stairs")
  robots with wifi under 400 => lacks("wifi")
  replacement battery cost for the Halo => lacks("replacement battery")
  models released in 2024 => lacks("released in 2024")
