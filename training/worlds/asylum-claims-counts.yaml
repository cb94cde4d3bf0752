tables:
  decisions_by_year:
    origin: {each: [Syria, Afghanistan, Eritrea, Venezuela, Sudan, Iraq]}
    destination: {each: [Austria, Belgium, Netherlands, Switzerland]}
    year: {each: [2015, 2018, 2021, 2022, 2023, 2024]}
    applications: 1000..26000
    granted: 10..990
    rejected: 10..990
    minors: 0..600 ?
    avg_wait_days: 40..700
headings:
  origin: [nationality, citizenship]
  destination: [host country, dest]
  applications: [claims lodged, n]
  granted: [approved, n_pos]
  rejected: [refused, n_neg]
  minors: [unaccompanied children, n_minors]
  avg_wait_days: [processing time (days), wait_d]
questions: |
  How many Syrians applied for asylum in 2015? => show(decisions_by_year[origin == "Syria", year == 2015], sum(applications))
  how many people sought refuge in Belgium in 2023 => show(decisions_by_year[destination == "Belgium", year == 2023], sum(applications))
  Afghan claims in Austria 2022 => show(decisions_by_year[origin == "Afghanistan", destination == "Austria", year == 2022], sum(applications))
  how many were turned down last year => show(decisions_by_year[year == "last year"], sum(rejected))
  how many Eritreans did Switzerland accept => show(decisions_by_year[origin == "Eritrea", destination == "Switzerland"], sum(granted))
  number of minors arriving from Sudan => show(decisions_by_year[origin == "Sudan"], sum(minors))
  how long did Iraqis wait in the Netherlands in 2021 => show(decisions_by_year[origin == "Iraq", destination == "Netherlands", year == 2021], avg_wait_days)
  which nationalities appear => show(origin)
  how many host countries => show(decisions_by_year, count(destination))
  where do most asylum seekers come from => show(top(origin, sum(applications)))
  where do Venezuelans mostly go => show(top(destination[origin == "Venezuela"], sum(applications)))
  which country said no most often in 2022 => show(top(destination[year == 2022], sum(rejected)))
  who's slowest at processing => show(top(destination, mean(avg_wait_days)))
  peak year for claims => show(top(year, sum(applications)))
  top three source countries for Belgium in 2024 => show(top(origin[destination == "Belgium", year == 2024], sum(applications), 3))
  requests per year => show(decisions_by_year, sum(applications), by(year))
  approvals and refusals by receiving country => show(decisions_by_year, sum(granted), sum(rejected), by(destination))
  applicants by nationality in 2021, largest group first => show(decisions_by_year[year == 2021], sum(applications), by(origin), desc(sum(applications)))
  what percentage of Syrian applications were approved => show(decisions_by_year[origin == "Syria"], percent(sum(granted), sum(applications)))
  which host grants the highest proportion of claims => show(top(destination, percent(sum(granted), sum(applications))))
  refusals as a % of applications for each origin => show(decisions_by_year, percent(sum(rejected), sum(applications)), by(origin))
  total decisions, granted plus rejected, in Austria => show(decisions_by_year[destination == "Austria"], sum(granted + rejected))
  what share of applicants in 2023 were Afghan => show(decisions_by_year[year == 2023], share(sum(applications), origin == "Afghanistan"))
  how were the 2015 claims shared out among destinations, in percent => show(decisions_by_year[year == 2015], part(sum(applications)), by(destination))
  how much did claims rise from 2021 to 2022 => show(decisions_by_year, rise(sum(applications), year == 2021, year == 2022))
  percent change in Sudanese applicants between 2018 and 2024 => show(decisions_by_year[origin == "Sudan"], growth(sum(applications), year == 2018, year == 2024))
  which nationality grew fastest in the Netherlands from 2022 to 2023 => show(top(origin[destination == "Netherlands"], growth(sum(applications), year == 2022, year == 2023)))
  where did waiting times lengthen most between 2018 and 2023 => show(top(destination, rise(mean(avg_wait_days), year == 2018, year == 2023)))
  were numbers in 2024 lower than in 2015 => whether(decisions_by_year, sum(applications, year == 2024) < sum(applications, year == 2015))
  does Austria get more applicants than Switzerland => whether(decisions_by_year, sum(applications, destination == "Austria") > sum(applications, destination == "Switzerland"))
  how many more Syrians than Iraqis were granted protection => show(decisions_by_year, excess(sum(granted), origin == "Syria", origin == "Iraq"))
  Belgium or the Netherlands, who took in more minors => show(top(destination[destination in ["Belgium", "Netherlands"]], sum(minors)))
  nationalities with more rejections than approvals => show(origin[sum(rejected) > sum(granted)])
  countries that received over 80,000 claims in 2022 => show(destination[year == 2022, sum(applications) > 80000])
  largest nationality in each host country => show(top(origin, sum(applications)), by(destination))
  on average how many apply to Switzerland a year => show(decisions_by_year[destination == "Switzerland"], per(mean(sum(applications)), year))
  longest wait anywhere => show(decisions_by_year, max(avg_wait_days))
  who faced the longest wait, where, and in what year => show(top(decisions_by_year, avg_wait_days), origin, destination, year)
  entries with waits beyond 600 days => show(decisions_by_year[avg_wait_days > 600])
  did Eritreans ever wait under 100 days in Belgium => whether(decisions_by_year[origin == "Eritrea", avg_wait_days < 100, destination == "Belgium"])
  how many rows are missing the minors figure => show(decisions_by_year[missing(minors)], count(decisions_by_year))
  minors as a share of all applicants by year => show(decisions_by_year, percent(sum(minors), sum(applications)), by(year))
  claims since 2021 from Sudan and Eritrea => show(decisions_by_year[year >= 2021, origin in ["Sudan", "Eritrea"]], sum(applications))
  non-Syrian applications in 2015 => show(decisions_by_year[origin != "Syria", year == 2015], sum(applications))
  crosstab of claims, origin by destination => show(decisions_by_year, sum(applications), by(origin), by(destination))
  in which year did Austria approve the fewest => show(bottom(year[destination == "Austria"], sum(granted)))
  second most popular destination => show(bottom(top(destination, sum(applications), 2), sum(applications)))
  mean processing time per nationality, quickest first => show(decisions_by_year, mean(avg_wait_days), by(origin), asc(mean(avg_wait_days)))
  grand total of applications => show(decisions_by_year, sum(applications))
  rejections per approval in Switzerland in 2023 => show(decisions_by_year[destination == "Switzerland", year == 2023], sum(rejected) / sum(granted))
  origins whose claims went up by more than 25% from 2021 to 2024 => show(origin[growth(sum(applications), year == 2021, year == 2024) > 25])
  Dutch approvals in the newest year => show(decisions_by_year[destination == "Netherlands", latest(year)], sum(granted))
  show the Venezuela rows for 2018 => show(decisions_by_year[origin == "Venezuela", year == 2018])
  least common nationality among child applicants => show(bottom(origin, sum(minors)))
  how many Ukrainians applied in 2022 => lacks("Ukrainians")
  how many were deported from Austria => lacks("deported")
  Syrian women granted asylum in 2021 => lacks("women")
  claims in Sweden 2015 => lacks("Sweden")
  how many Afghans were granted on appeal in Belgium => lacks("on appeal")
  what does housing applicants cost => lacks("cost")
