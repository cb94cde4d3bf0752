tables:
  footfall:
    rows: 270
    day: 2022-05-01..2025-06-17
    pool: [Brockley Road Lido, Jubilee Baths, Tinside Sea Pool]
    adult_adm: 20..900
    child_adm: 0..700
    senior_adm: 0..140
    total_adm: 100..1700
    turned_away: 0..120
    water_c: 9.0..26.0
    air_c: 4.0..35.0
    guards_n: 2..9
    rescues: 0..3
    gate_income: $100..7000
    cafe_income: $20..2500 ?
    programme: [Lane_Swimming, Family_Splash, Gala_Day]
    heated: [yes, no]
headings:
  pool: [venue, site]
  total_adm: [admissions, visits]
  guards_n: [lifeguards, lg]
  programme: [session type, prog]
  gate_income: [ticket sales, gate_rev]
questions: |
  how many swimmers came in 2024 => show(footfall[day == 2024], sum(total_adm))
  busiest pool overall => show(top(pool, sum(total_adm)))
  record attendance for one day => show(footfall, max(total_adm))
  what date was Jubilee fullest => show(top(footfall[pool == "Jubilee Baths"], total_adm), day)
  kids through the gate last month => show(footfall[day == "last month"], sum(child_adm))
  pensioners per venue => show(footfall, sum(senior_adm), by(pool))
  average grown-ups on a weekend => show(footfall[day == "weekend"], mean(adult_adm))
  how many people couldn't get in at Brockley => show(footfall[pool == "Brockley Road Lido"], sum(turned_away))
  how many daily returns are there => show(footfall, count(footfall))
  coldest water anyone's had to swim in => show(footfall, min(water_c))
  how warm is Tinside's water in August on average => show(footfall[pool == "Tinside Sea Pool", day == "August"], mean(water_c))
  average turnout when it's over 28 degrees outside => show(footfall[air_c > 28], mean(total_adm))
  days the water was warmer than the air => show(footfall[water_c > air_c])
  how many people had to be pulled out in 2023 => show(footfall[day == 2023], sum(rescues))
  which site has the most rescues => show(top(pool, sum(rescues)))
  entry money by year => show(footfall, sum(gate_income), by(year(day)))
  what did the cafe make year to date => show(footfall[day == "year to date"], sum(cafe_income))
  gate plus cafe per pool => show(footfall, sum(gate_income + cafe_income), by(pool))
  how many galas have we held => show(footfall[programme == "Gala_Day"], count(footfall))
  which type of session pulls the biggest average crowd => show(top(programme, mean(total_adm)))
  unheated family days over 1000 visitors with under 4 lifeguards => show(footfall[not heated, programme == "Family_Splash", total_adm > 1000, guards_n < 4])
  days with more children than adults, how many => show(footfall[child_adm > adult_adm], count(footfall))
  number of sessions of each type at each pool => show(footfall, count(footfall), by(programme), by(pool))
  visits per month in 2023 => show(footfall[day == 2023], sum(total_adm), by(year_month(day)))
  quietest weekday on average => show(bottom(weekday(day), mean(total_adm)))
  where is the cafe figure missing => show(footfall[missing(cafe_income)])
  usual number of guards on duty => show(footfall, mean(guards_n))
  does heating bring more people on average => whether(footfall, mean(total_adm, heated) > mean(total_adm, not heated))
  percentage change in admissions 2023 to 2024 => show(footfall, growth(sum(total_adm), day == 2023, day == 2024))
  3 hottest days => show(top(footfall, air_c, 3))
  which baths do we cover => show(pool)
  was anyone turned away in May 2024 => whether(footfall[turned_away > 0, day == "May 2024"])
  highest cafe take for a lane swimming day => show(footfall[programme == "Lane_Swimming"], max(cafe_income))
  adult, child and senior totals => show(footfall, sum(adult_adm), sum(child_adm), sum(senior_adm))
  how many more visits did Brockley get than Jubilee => show(footfall, excess(sum(total_adm), pool == "Brockley Road Lido", pool == "Jubilee Baths"))
  when was the most recent rescue => show(footfall[rescues > 0], max(day))
  pools that took over $300k at the gate => show(pool[sum(gate_income) > 300000])
  what percent of days were heated => show(footfall, share(count(footfall), heated))
  each venue's share of child visits => show(footfall, part(sum(child_adm)), by(pool))
  emptiest day at each pool => show(bottom(footfall, total_adm), by(pool))
  average visitors a month => show(footfall, per(mean(sum(total_adm)), year_month(day)))
  Tinside galas, earliest first => show(footfall[pool == "Tinside Sea Pool", programme == "Gala_Day"], asc(day))
  swimmers per lifeguard, worst case => show(footfall, max(total_adm / guards_n))
  best year for bathers => show(top(year(day), sum(total_adm)))
  how often was the water under 12 => show(footfall[water_c < 12], count(footfall))
  median daily ticket takings => show(footfall, median(gate_income))
  OAPs admitted, all time => show(footfall, sum(senior_adm))
  air and water temps on the busiest day => show(top(footfall, total_adm), air_c, water_c)
  how many days did Jubilee open in 2022 => show(footfall[pool == "Jubilee Baths", day == 2022], count(footfall))
  which pool is chilliest on average => show(bottom(pool, mean(water_c)))
  most people refused in a day => show(footfall, max(turned_away))
  Sunday headcount by pool => show(footfall[day == "Sunday"], sum(total_adm), by(pool))
  how many students came in 2024 => lacks("students")
  chlorine level at Brockley => lacks("chlorine level")
  heating costs per pool => lacks("heating costs")
  which lifeguard made the most rescues => lacks("which lifeguard")
  attendance on rainy days => lacks("rainy")
  how many women swam last month => lacks("women")
  how deep is Jubilee => lacks("deep")
  average turnout for aqua aerobics => lacks("aqua aerobics")
