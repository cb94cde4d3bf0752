tables:
  deterg:
    X: id
    stain: [red_wine, grass, coffee, motor_oil, ketchup]
    fab: [cotton, wool, poly, linen]
    brand: [Brite, Sudso, Lavo, generic]
    form: [liq, powd, pod]
    temp: 20..90
    dose: 20..120
    mins: 15..150
    rpm: 600..1600
    pre: 10..45
    post: 46..98
    shrink: 0.0..8.0 ?
    soak: [1, 0]
    fade: [Y, N]
headings:
  stain: [soil, stn]
  fab: [fabric, cloth]
  brand: [detergent, det]
  mins: [cycle.min, time]
  rpm: [spin, spd]
  pre: [white.before, refl.pre]
  post: [white.after, refl.post]
questions: |
  how many washes were done => show(deterg, count(deterg))
  which detergent gets things whitest on average => show(top(brand, mean(post)))
  what stains did they try => show(stain)
  how many wine stains => show(deterg[stain == "red_wine"], count(deterg))
  how much does wool shrink on average => show(deterg[fab == "wool"], mean(shrink))
  how many samples faded => show(deterg[fade], count(deterg))
  hottest wash => show(deterg, max(temp))
  average cycle length => show(deterg, mean(mins))
  how many swatches of each material => show(deterg, count(deterg), by(fab))
  tests that used powder => show(deterg[form == "powd"])
  average improvement in whiteness from before to after => show(deterg, mean(post - pre))
  is liquid better than pods for average whiteness afterwards => whether(deterg, mean(post, form == "liq") > mean(post, form == "pod"))
  what share were soaked first => show(deterg, share(count(deterg), soak))
  fastest spin used => show(deterg, max(rpm))
  which load shrank the most => show(top(deterg, shrink))
  how many loads at over 60 degrees => show(deterg[temp > 60], count(deterg))
  mean after score per stain => show(deterg, mean(post), by(stain))
  how much Sudso was used in total => show(deterg[brand == "Sudso"], sum(dose))
  polyester with oil on it => show(deterg[fab == "poly", stain == "motor_oil"])
  which fabric fades most often, as a rate => show(top(fab, share(count(deterg), fade)))
  how many brands were compared => show(deterg, count(brand))
  count of tests by brand and form => show(deterg, count(deterg), by(brand), by(form))
  did any linen shrink more than 7 => whether(deterg[fab == "linen", shrink > 7])
  the five cleanest results after washing => show(top(deterg, post, 5))
  dirtiest sample before the wash => show(bottom(deterg, pre))
  soaked vs unsoaked average final whiteness => show(deterg, mean(post), by(soak))
  cotton, coffee, under 40 degrees, no soak => show(deterg[fab == "cotton", stain == "coffee", temp < 40, not soak])
  what brand was used in test 21 => show(deterg[x == 21], brand)
  how many times was the generic one used => show(deterg[brand == "generic"], count(deterg))
  median amount of soap => show(deterg, median(dose))
  quickest cycle for grass stains => show(deterg[stain == "grass"], min(mins))
  which stain was tested most => show(top(stain, count(deterg)))
  rows with no shrinkage figure => show(deterg[missing(shrink)])
  which stain ends up least white on average => show(bottom(stain, mean(post)))
  how many came out above 90 afterwards => show(deterg[post > 90], count(deterg))
  Lavo's best after reading => show(deterg[brand == "Lavo"], max(post))
  washes lasting 30 to 60 minutes => show(deterg[between(mins, 30, 60)])
  rank the cloths by average shrinkage => show(deterg, mean(shrink), by(fab), desc(mean(shrink)))
  average before and after for ketchup => show(deterg[stain == "ketchup"], mean(pre), mean(post))
  what percent of Brite washes lost their colour => show(deterg[brand == "Brite"], share(count(deterg), fade))
  best brand for each stain by average whiteness after => show(top(brand, mean(post)), by(stain))
  how many pieces weren't cotton => show(deterg[fab != "cotton"], count(deterg))
  how warm was the water for woollens on average => show(deterg[fab == "wool"], mean(temp))
  which wash made the biggest difference, after minus before => show(top(deterg, post - pre))
  fabric and temperature of the 3 that shrank most => show(top(deterg, shrink, 3), fab, temp)
  what forms does Sudso come in => show(form[brand == "Sudso"])
  experiments spun at 1200 or faster that didn't fade => show(deterg[rpm >= 1200, not fade])
  std dev of the post wash score => show(deterg, stdev(post))
  number of coffee or wine samples => show(deterg[stain in ["coffee", "red_wine"]], count(deterg))
  total machine time => show(deterg, sum(mins))
  first ten tests please => show(first(deterg, 10))
  average dose per form, just roughly => show(deterg, mean(dose), by(form))
  which detergent is cheapest => lacks("cheapest")
  how many blood stains were tested => lacks("blood")
  average shrinkage of silk => lacks("silk")
  how many litres of water per wash => lacks("litres of water")
  which brand smells best => lacks("smells")
  cotton samples that were tumble dried => lacks("tumble dried")
  electricity used by temperature => lacks("electricity")
  who ran test 4 => lacks("who ran")
