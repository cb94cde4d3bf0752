tables:
  museums:
    museum: {each: [Harlow Gallery, Maritime Hall, Toy Museum, Museum of Glass, Fenwick House, Science Dome, Railway Works, Printers Yard]}
    city: [Leeds, Bristol, Glasgow]
    theme: [art, history, science, transport]
    free_entry: [yes, no]
    opened: 1850..2005
  attendance:
    museum: {each: [Harlow Gallery, Maritime Hall, Toy Museum, Museum of Glass, Fenwick House, Science Dome, Railway Works, Printers Yard]}
    yr: {each: [2018, 2019, 2020, 2021, 2022, 2023, 2024]}
    visits: 8000..900000
    child_visits: 500..7900
    overseas_pct: 1..55%
    grant_gbp: 40000..3000000
    shop_income: 5000..600000 ?
    days_open: 90..363
headings:
  theme: [collection type, cat]
  free_entry: [free admission, free]
  opened: [year founded, est]
  visits: [visitor numbers, footfall]
  child_visits: [under 16s, n_kids]
  overseas_pct: [foreign visitors (%), pct_intl]
  grant_gbp: [public funding, subsidy]
  shop_income: [retail sales, shop_rev]
questions: |
  how many people visited the Toy Museum in 2023 => show(attendance[museum == "Toy Museum", yr == 2023], sum(visits))
  total footfall 2019 => show(attendance[yr == 2019], sum(visits))
  how many museums are there in Leeds => show(museum[city == "Leeds"], count(museum))
  which ones can I get into for nothing => show(museum[free_entry])
  where is Maritime Hall => show(museum[museum == "Maritime Hall"], city)
  when did Fenwick House first open its doors => show(museum[museum == "Fenwick House"], opened)
  oldest museum => show(bottom(museum, opened))
  What was the most visited attraction in 2024? => show(top(museum, sum(visits, yr == 2024)))
  least popular museum overall => show(bottom(museum, sum(visits)))
  top 3 with kids => show(top(museum, sum(child_visits), 3))
  Science Dome's busiest year => show(top(yr[museum == "Science Dome"], sum(visits)))
  which city draws the biggest crowds => show(top(city, sum(visits)))
  visitor numbers year on year => show(attendance, sum(visits), by(yr))
  admissions by theme in 2022 => show(attendance[yr == 2022], sum(visits), by(theme))
  how much taxpayer money has Harlow Gallery received => show(attendance[museum == "Harlow Gallery"], sum(grant_gbp))
  who got the biggest subsidy in 2021 => show(top(museum, sum(grant_gbp, yr == 2021)))
  subsidy per visitor for each museum => show(attendance, sum(grant_gbp) / sum(visits), by(museum))
  which museum's gift shop takes the most per visit => show(top(museum, sum(shop_income) / sum(visits)))
  how many days was Railway Works open in 2020 => show(attendance[museum == "Railway Works", yr == 2020], sum(days_open))
  visitors per opening day at Printers Yard in 2024 => show(attendance[museum == "Printers Yard", yr == 2024], sum(visits) / sum(days_open))
  by what percent did attendance change from 2019 to 2020 => show(attendance, growth(sum(visits), yr == 2019, yr == 2020))
  which museum gained the most visitors between 2021 and 2024 => show(top(museum, rise(sum(visits), yr == 2021, yr == 2024)))
  whose funding was cut hardest in percentage terms from 2018 to 2023 => show(bottom(museum, growth(sum(grant_gbp), yr == 2018, yr == 2023)))
  museums that had more visitors in 2024 than in 2019 => show(museum[sum(visits, yr == 2024) > sum(visits, yr == 2019)])
  Is the Museum of Glass more visited than Maritime Hall? => whether(attendance, sum(visits, museum == "Museum of Glass") > sum(visits, museum == "Maritime Hall"))
  how many more visits did Glasgow get than Bristol in 2023 => show(attendance[yr == 2023], excess(sum(visits), city == "Glasgow", city == "Bristol"))
  what share of all visits go to free museums => show(attendance, share(sum(visits), free_entry))
  children as a percentage of visitors in 2022 => show(attendance[yr == 2022], percent(sum(child_visits), sum(visits)))
  how is the grant money divided between cities, in percent => show(attendance, part(sum(grant_gbp)), by(city))
  what percent of Harlow Gallery's visitors came from abroad in 2018 => show(attendance[museum == "Harlow Gallery", yr == 2018], overseas_pct)
  which venue is most dependent on foreign tourists on average => show(top(museum, mean(overseas_pct)))
  museums with over half a million visits in 2023 => show(museum[sum(visits, yr == 2023) > 500000])
  history museums that charge => show(museum[theme == "history", not free_entry])
  anything founded before 1900 in Bristol? => whether(museum[opened < 1900, city == "Bristol"])
  average annual attendance at Fenwick House => show(attendance[museum == "Fenwick House"], mean(visits))
  shop sales since 2022 by museum, highest first => show(attendance[yr >= 2022], sum(shop_income), by(museum), desc(sum(shop_income)))
  the most visited museum in each city => show(top(museum, sum(visits)), by(city))
  who came top for visitors each year => show(top(museum, sum(visits)), by(yr))
  which museums have gaps in their shop figures => show(museum[missing(shop_income)])
  what else is in the same city as the Toy Museum => show(museum[same(city, "Toy Museum")])
  museums older than Science Dome => show(museum[opened < of(opened, "Science Dome")])
  record number of visitors for one museum in one year => show(attendance, max(visits))
  in which years was Maritime Hall open fewer than 200 days => show(yr[museum == "Maritime Hall", days_open < 200])
  how many youngsters went to science museums last year => show(attendance[theme == "science", yr == "last year"], sum(child_visits))
  number of museums per theme => show(museum, count(museum), by(theme))
  list every museum with its city and founding year => show(museum, label, city, opened)
  did the shop ever bring in more than the grant at Railway Works => whether(attendance[shop_income > grant_gbp, museum == "Railway Works"])
  grant plus shop income in 2024 => show(attendance[yr == 2024], sum(grant_gbp + shop_income))
  Printers Yard or Fenwick House, which gets more public money => show(top(museum[museum in ["Printers Yard", "Fenwick House"]], sum(grant_gbp)))
  growth in child visits by city, 2022 to 2024 => show(attendance, growth(sum(child_visits), yr == 2022, yr == 2024), by(city))
  which year was funding lowest => show(bottom(yr, sum(grant_gbp)))
  what percentage of the museums are free => show(museum, share(count(museum), free_entry))
  tell me all about the Museum of Glass => show(museum[museum == "Museum of Glass"], everything)
  free art museums in Glasgow and their total visits => show(museum[free_entry, theme == "art", city == "Glasgow"], label, sum(visits))
  how much is a ticket to the Science Dome => lacks("ticket")
  who runs Harlow Gallery => lacks("runs")
  how many pensioners visited in 2023 => lacks("pensioners")
  most visited museum in Cardiff => lacks("Cardiff")
  cafe income at Maritime Hall 2022 => lacks("cafe")
  free museums with wheelchair access => lacks("wheelchair access")
