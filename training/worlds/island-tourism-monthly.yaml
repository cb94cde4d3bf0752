tables:
  tourism_stats:
    island: {each: [Crete, Rhodes, Corfu, Naxos]}
    year: {each: [2019, 2022, 2023, 2024]}
    month: {each: [January, February, March, April, May, June, July, August, September, October, November, December]}
    arrivals.foreign: 500..600000
    arrivals.domestic: 900..90000
    overnight.stays: 4000..2500000
    occupancy.rate: 8..98%
    receipts.eur: 100000..90000000
    cruise.calls: 0..70
headings:
  arrivals.foreign: [International visitors, arr_intl]
  arrivals.domestic: [Domestic visitors, arr_dom]
  overnight.stays: [Nights spent, nights]
  occupancy.rate: [Hotel occupancy (%), occ]
  receipts.eur: [Tourist spending, rev_eur]
  cruise.calls: [Cruise ships, n_cruise]
questions: |
  How many foreign tourists went to Crete in 2023? => show(tourism_stats[island == "Crete", year == 2023], sum(arrivals_foreign))
  how full were hotels on Rhodes in August 2024 => show(tourism_stats[island == "Rhodes", month == "August", year == 2024], occupancy_rate)
  corfu cruise ships july 2022 => show(tourism_stats[island == "Corfu", month == "July", year == 2022], cruise_calls)
  how much money did tourism bring in last year => show(tourism_stats[year == "last year"], sum(receipts_eur))
  nights spent on Naxos in 2019 => show(tourism_stats[island == "Naxos", year == 2019], sum(overnight_stays))
  which destinations are included => show(island)
  which years can I look at => show(year)
  most popular island with visitors from abroad => show(top(island, sum(arrivals_foreign)))
  where do domestic travellers go most => show(top(island, sum(arrivals_domestic)))
  I hate crowds - in which month are Corfu hotels emptiest? => show(bottom(month[island == "Corfu"], mean(occupancy_rate)))
  peak month for cruises => show(top(month, sum(cruise_calls)))
  which island earned the least in 2022 => show(bottom(island[year == 2022], sum(receipts_eur)))
  best year for Crete by takings => show(top(year[island == "Crete"], sum(receipts_eur)))
  monthly overnight stays for Rhodes in 2024 => show(tourism_stats[island == "Rhodes", year == 2024], sum(overnight_stays), by(month))
  yearly international arrivals => show(tourism_stats, sum(arrivals_foreign), by(year))
  avg occupancy by island => show(tourism_stats, mean(occupancy_rate), by(island))
  total visitors, foreign plus domestic, in 2023 => show(tourism_stats[year == 2023], sum(arrivals_foreign + arrivals_domestic))
  were there more foreign arrivals in 2024 than in 2019? => whether(tourism_stats, sum(arrivals_foreign, year == 2024) > sum(arrivals_foreign, year == 2019))
  revenue growth 2022 to 2023 => show(tourism_stats, growth(sum(receipts_eur), year == 2022, year == 2023))
  which island's overseas visitor numbers grew fastest between 2019 and 2024 => show(top(island, growth(sum(arrivals_foreign), year == 2019, year == 2024)))
  how many extra cruise ships did Naxos get in 2024 compared with 2023 => show(tourism_stats[island == "Naxos"], excess(sum(cruise_calls), year == 2024, year == 2023))
  islands with fewer nights in 2023 than in 2019 => show(island[sum(overnight_stays, year == 2023) < sum(overnight_stays, year == 2019)])
  spending per night, by island => show(tourism_stats, sum(receipts_eur) / sum(overnight_stays), by(island))
  receipts per foreign arrival in Crete in 2024 => show(tourism_stats[island == "Crete", year == 2024], sum(receipts_eur) / sum(arrivals_foreign))
  what part of the income is made in July and August => show(tourism_stats, share(sum(receipts_eur), month in ["July", "August"]))
  market share of each island in 2024 by nights => show(tourism_stats[year == 2024], part(sum(overnight_stays)), by(island))
  Rhodes or Corfu, which gets more cruise liners? => show(top(island[island in ["Rhodes", "Corfu"]], sum(cruise_calls)))
  how many times more foreigners come in August than in January => show(tourism_stats, ratio(sum(arrivals_foreign), month == "August", month == "January"))
  difference in earnings between Crete and Rhodes 2023 => show(tourism_stats[year == 2023], gap(sum(receipts_eur), island == "Crete", island == "Rhodes"))
  in which months of 2023 was Naxos more than 80% full => show(month[year == 2023, island == "Naxos", occupancy_rate > 80])
  did occupancy ever dip below 10% on Crete => whether(tourism_stats[occupancy_rate < 10, island == "Crete"])
  record occupancy => show(tourism_stats, max(occupancy_rate))
  single most lucrative month on record: give island, month and year => show(top(tourism_stats, receipts_eur), island, month, year)
  each island's top month for international visitors => show(top(month, sum(arrivals_foreign)), by(island))
  top three months by nights in 2022 => show(top(month[year == 2022], sum(overnight_stays), 3))
  how many times did domestic arrivals outnumber foreign ones => show(tourism_stats[arrivals_domestic > arrivals_foreign], count(tourism_stats))
  December domestic arrivals by year => show(tourism_stats[month == "December"], sum(arrivals_domestic), by(year))
  what does Corfu make in a typical year => show(tourism_stats[island == "Corfu"], per(mean(sum(receipts_eur)), year))
  league table of islands by 2024 revenue => show(tourism_stats[year == 2024], sum(receipts_eur), by(island), desc(sum(receipts_eur)))
  islands with more than 400 cruise calls in 2023 => show(island[year == 2023, sum(cruise_calls) > 400])
  show entries with no cruise ships at all => show(tourism_stats[cruise_calls == 0])
  everything on Rhodes for May 2019 => show(tourism_stats[island == "Rhodes", month == "May", year == 2019], everything)
  foreign and domestic arrivals side by side for each island => show(tourism_stats, sum(arrivals_foreign), sum(arrivals_domestic), by(island))
  apart from Crete, who took the most money in 2019 => show(top(island[island != "Crete", year == 2019], sum(receipts_eur)))
  is June busier than September for hotel occupancy => whether(tourism_stats, mean(occupancy_rate, month == "June") > mean(occupancy_rate, month == "September"))
  how many points did average occupancy move from 2022 to 2024 on each island => show(tourism_stats, rise(mean(occupancy_rate), year == 2022, year == 2024), by(island))
  nights since 2022 => show(tourism_stats[year >= 2022], sum(overnight_stays))
  Did Naxos pass 3 million foreign arrivals in 2024? => whether(tourism_stats[island == "Naxos", year == 2024], sum(arrivals_foreign) > 3000000)
  runner-up island for overnight stays => show(bottom(top(island, sum(overnight_stays), 2), sum(overnight_stays)))
  how much did tourists spend in Corfu in April 2023 => show(tourism_stats[island == "Corfu", month == "April", year == 2023], receipts_eur)
  median occupancy in October => show(tourism_stats[month == "October"], median(occupancy_rate))
  which month saw the biggest jump in number of cruise calls from 2023 to 2024 in Rhodes => show(top(month[island == "Rhodes"], rise(sum(cruise_calls), year == 2023, year == 2024)))
  fewest foreigners Crete ever had in a month => show(tourism_stats[island == "Crete"], min(arrivals_foreign))
  rows where occupancy is between 40 and 60 percent in February => show(tourism_stats[between(occupancy_rate, 40, 60), month == "February"])
  how many German tourists went to Crete in 2023 => lacks("German")
  Santorini arrivals 2024 => lacks("Santorini")
  average room price on Rhodes in August => lacks("room price")
  how many ferries called at Naxos in 2022 => lacks("ferries")
  which island has the best beaches => lacks("beaches")
  nights spent in campsites on Corfu => lacks("campsites")
