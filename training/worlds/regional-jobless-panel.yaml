tables:
  labour market:
    Region: {each: [Andalusia, Aragon, Asturias, Catalonia, Galicia, Madrid, Murcia, Navarre, Valencia]}
    Year: {each: [2008, 2010, 2013, 2016, 2019, 2020, 2022, 2024]}
    Unemployment rate (%): 5.0..35.0
    Youth unemployment rate (%): 14.0..65.0 ?
    Unemployed persons: 20000..1400000
    Labour force: 1500000..4000000
    Vacancies: 500..40000
    Median wage (EUR): 15000..30000
    Coastal: {by: Region, keys: [Andalusia, Aragon, Asturias, Catalonia, Galicia, Madrid, Murcia, Navarre, Valencia], values: ["yes", "no", "yes", "yes", "yes", "no", "yes", "no", "yes"]}
headings:
  Unemployment rate (%): [Jobless rate, unemp_rt]
  Youth unemployment rate (%): [Under-25 jobless rate, yth_unemp_pct]
  Unemployed persons: [Number of jobseekers, n_unemp]
  Labour force: [Active population, lab_force]
  Vacancies: [Job openings, vac]
  Median wage (EUR): [Annual pay, med_wage]
questions: |
  What was the jobless rate in Murcia in 2013? => show(labour_market[region == "Murcia", year == 2013], unemployment_rate)
  how many people were out of work in Madrid in 2020 => show(labour_market[region == "Madrid", year == 2020], unemployed_persons)
  youth unemployment galicia 2016 => show(labour_market[region == "Galicia", year == 2016], youth_unemployment_rate)
  what did a worker in Navarre earn in 2022 => show(labour_market[region == "Navarre", year == 2022], median_wage_eur)
  how many jobs were on offer in Aragon in 2024 => show(labour_market[region == "Aragon", year == 2024], vacancies)
  size of the Catalan workforce in 2019 => show(labour_market[region == "Catalonia", year == 2019], labour_force)
  altogether how many were unemployed in 2010 => show(labour_market[year == 2010], sum(unemployed_persons))
  where was the unemployment rate worst in 2024 => show(top(region[year == 2024], mean(unemployment_rate)))
  which region had the most jobless people in 2013 => show(top(region[year == 2013], sum(unemployed_persons)))
  best paying region 2022 => show(top(region[year == 2022], mean(median_wage_eur)))
  bottom 3 for pay in 2019 => show(bottom(region[year == 2019], mean(median_wage_eur), 3))
  when did joblessness among young people peak in Andalusia => show(top(year[region == "Andalusia"], mean(youth_unemployment_rate)))
  year with the fewest openings => show(bottom(year, sum(vacancies)))
  what's the lowest rate of unemployment Asturias has had => show(labour_market[region == "Asturias"], min(unemployment_rate))
  Valencia's jobless rate through the years => show(labour_market[region == "Valencia"], mean(unemployment_rate), by(year))
  number of jobseekers each year => show(labour_market, sum(unemployed_persons), by(year))
  which regions are by the sea => show(region[coastal])
  how many inland regions => show(labour_market[not coastal], count(region))
  do coastal regions have a higher unemployment rate than inland ones => whether(labour_market, mean(unemployment_rate, coastal) > mean(unemployment_rate, not coastal))
  regions over 20% unemployment in 2016 => show(region[unemployment_rate > 20, year == 2016])
  in 2022 how many regions had youth unemployment of at least 40 percent => show(labour_market[year == 2022, youth_unemployment_rate >= 40], count(region))
  by how many points did Madrid's unemployment rate change from 2008 to 2013 => show(labour_market[region == "Madrid"], rise(mean(unemployment_rate), year == 2008, year == 2013))
  wage growth in Galicia between 2010 and 2024 => show(labour_market[region == "Galicia"], growth(mean(median_wage_eur), year == 2010, year == 2024))
  where did pay grow fastest from 2016 to 2022 => show(top(region, growth(mean(median_wage_eur), year == 2016, year == 2022)))
  Which region saw the biggest drop in its jobless rate between 2013 and 2019? => show(bottom(region, rise(mean(unemployment_rate), year == 2013, year == 2019)))
  how many more people were jobless in 2020 than in 2019 => show(labour_market, excess(sum(unemployed_persons), year == 2020, year == 2019))
  where did the workforce shrink from 2019 to 2024 => show(region[sum(labour_force, year == 2024) < sum(labour_force, year == 2019)])
  jobseekers per vacancy in Murcia in 2024 => show(labour_market[region == "Murcia", year == 2024], unemployed_persons / vacancies)
  which region had the most unemployed per opening in 2022 => show(top(region[year == 2022], sum(unemployed_persons) / sum(vacancies)))
  unemployed as a percentage of the labour force, by year => show(labour_market, percent(sum(unemployed_persons), sum(labour_force)), by(year))
  how far above the overall rate was the youth rate in Valencia in 2010 => show(labour_market[region == "Valencia", year == 2010], youth_unemployment_rate - unemployment_rate)
  were wages higher in Madrid than Catalonia in 2024 => whether(labour_market[year == 2024], mean(median_wage_eur, region == "Madrid") > mean(median_wage_eur, region == "Catalonia"))
  Aragon vs Navarre jobless rate 2020 => show(labour_market[region in ["Aragon", "Navarre"], year == 2020], mean(unemployment_rate), by(region))
  pay gap between Navarre and Andalusia in 2019 => show(labour_market[year == 2019], gap(mean(median_wage_eur), region == "Navarre", region == "Andalusia"))
  what fraction of the unemployed lived in Andalusia in 2016 => show(labour_market[year == 2016], share(sum(unemployed_persons), region == "Andalusia"))
  how were 2024 vacancies split across regions in % => show(labour_market[year == 2024], part(sum(vacancies)), by(region))
  sort the regions from lowest to highest average unemployment rate => show(labour_market, mean(unemployment_rate), by(region), asc(mean(unemployment_rate)))
  what's Catalonia's current jobless rate, as of the latest data => show(labour_market[region == "Catalonia", latest(year)], unemployment_rate)
  when was the last year Murcia was under 15% unemployment => show(labour_market[region == "Murcia", unemployment_rate < 15], max(year))
  has any region ever had more than a million unemployed => whether(labour_market[unemployed_persons > 1000000])
  regions that never went above 30% unemployment => show(region[max(unemployment_rate) <= 30])
  where and when is the youth figure missing => show(labour_market[missing(youth_unemployment_rate)], region, year)
  hardest hit region each year by unemployment rate => show(top(region, mean(unemployment_rate)), by(year))
  regions with a jobless rate above 18 in both 2010 and 2020 => show(region[unemployment_rate > 18, year == 2010, also(unemployment_rate > 18 and year == 2020)])
  average youth rate in 2013 => show(labour_market[year == 2013], mean(youth_unemployment_rate))
  which coastal region had the largest labour force in 2008 => show(top(region[coastal, year == 2008], sum(labour_force)))
  places paying over 25k with unemployment below 12% in 2024 => show(region[median_wage_eur > 25000, unemployment_rate < 12, year == 2024])
  pull up the Asturias rows, newest first => show(labour_market[region == "Asturias"], desc(year))
  in how many years was Galicia's unemployment rate in excess of 15 => show(labour_market[region == "Galicia", unemployment_rate > 15], count(year))
  % change in job openings 2020 to 2022 for all regions individually => show(labour_market, growth(sum(vacancies), year == 2020, year == 2022), by(region))
  workforce and number out of work, Madrid 2008 => show(labour_market[region == "Madrid", year == 2008], labour_force, unemployed_persons)
  highest wage in the table => show(labour_market, max(median_wage_eur))
  is Aragon on the coast => whether(labour_market[region == "Aragon", coastal])
  list the regions alphabetically => show(region, asc(region))
  unemployment rate for women in Madrid 2020 => lacks("women")
  how many long-term unemployed in Murcia => lacks("long-term")
  Bavaria jobless rate 2019 => lacks("Bavaria")
  what was inflation in 2022 => lacks("inflation")
  vacancies in construction in Catalonia in 2024 => lacks("construction")
  which region pays the highest benefits => lacks("benefits")
