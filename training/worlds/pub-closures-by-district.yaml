tables:
  local areas:
    District: {each: [Aldermoor, Brackenshaw, Cleeve Valley, Denholt, East Marden, Fenwick Vale, Great Orley, Haddon Moor, Kelbrook, Lydgate, Merriton, North Tarn, Oxcombe, Penhallow, West Marden]}
    County: [Wexshire, Norland, Tarnshire, Southmark]
    Type: [Rural, Urban, Seaside]
    Pubs 2014: 60..320
    Pubs 2019: 50..300
    Pubs 2024: 40..280
    Change 2014-2024: -70..15
    Pct Change: -38.0..9.0
    Bar Staff: 300..4200
    Avg Pint Price: 3.40..6.90
    Breweries: 0..14
    Population: 45000..380000
headings:
  Bar Staff: [Pub Employees, emp]
  Avg Pint Price: [Cost of a Pint, pint_gbp]
  Population: [Residents, pop]
  Type: [Area Class, cls]
  Change 2014-2024: [Net Change, chg]
  Pct Change: [Percent Change, chg_pct]
questions: |
  how many pubs did Lydgate have in 2014 => show(local_area[district == "Lydgate"], pubs_2014)
  how many pubs were there in total in 2024 => show(local_area, sum(pubs_2024))
  which area lost the most pubs => show(bottom(local_area, change_2014_2024))
  where did pub numbers fall fastest in percentage terms => show(bottom(local_area, pct_change))
  anywhere that actually gained pubs? => whether(local_area[change_2014_2024 > 0])
  how many pubs does Oxcombe have now => show(yearly_figure[district == "Oxcombe", latest(year)], pubs)
  how many boozers are left currently => show(yearly_figure[latest(year)], sum(pubs))
  where's the cheapest pint => show(bottom(local_area, avg_pint_price))
  how much is a beer in Penhallow => show(local_area[district == "Penhallow"], avg_pint_price)
  pub numbers by year => show(yearly_figure, sum(pubs), by(year))
  which place had the most pubs in 2019 => show(top(local_area, pubs_2019))
  net change by county => show(local_area, sum(change_2014_2024), by(county))
  how many districts have seen a decline => show(local_area[change_2014_2024 < 0], count(local_area))
  how many people work behind the bar in Kelbrook => show(local_area[district == "Kelbrook"], bar_staff)
  list the seaside areas => show(local_area[type == "Seaside"])
  Merriton pubs, 2014 and 2024 => show(local_area[district == "Merriton"], pubs_2014, pubs_2024)
  what was the percentage change in Cleeve => show(local_area[district == "Cleeve Valley"], pct_change)
  places with fewer pubs in 2024 than in 2019 => show(local_area[pubs_2024 < pubs_2019])
  most pubs per head in 2024 => show(top(local_area, pubs_2024 / population))
  five hardest hit districts by percent => show(bottom(local_area, pct_change, 5))
  country pubs: how many did rural areas have in 2019 => show(local_area[type == "Rural"], sum(pubs_2019))
  average pint by county => show(local_area, mean(avg_pint_price), by(county))
  which districts have no brewery => show(local_area[breweries == 0])
  how many fewer pubs did Denholt have in 2019 than in 2014 => show(local_area[district == "Denholt"], pubs_2014 - pubs_2019)
  Overall, what's the net change? => show(local_area, sum(change_2014_2024))
  areas with over 200 pubs in 2014 => show(local_area[pubs_2014 > 200])
  how has Haddon Moor's pub count moved over the years => show(yearly_figure[district == "Haddon Moor"], sum(pubs), by(year))
  which county had most pubs in 2024 => show(top(county, sum(pubs_2024)))
  how many people live in Tarnshire => show(local_area[county == "Tarnshire"], sum(population))
  is a pint dearer in East Marden than West Marden => whether(local_area[district == "East Marden", avg_pint_price > of(avg_pint_price, "West Marden")])
  where can you still get a pint for less than 4.50 => show(local_area[avg_pint_price < 4.5])
  Norland districts ordered by percent change, worst first => show(local_area[county == "Norland"], asc(pct_change))
  mean percentage change for each kind of area => show(local_area, mean(pct_change), by(type))
  biggest gainer => show(top(local_area, change_2014_2024))
  what county's Fenwick in => show(local_area[district == "Fenwick Vale"], county)
  total bar jobs => show(local_area, sum(bar_staff))
  what share of 2024's pubs were in urban areas => show(local_area, share(sum(pubs_2024), type == "Urban"))
  biggest drop between 2019 and 2024 => show(top(local_area, pubs_2019 - pubs_2024))
  the Great Orley line, all of it => show(local_area[district == "Great Orley"], everything)
  fewest pubs in 2024 in each county => show(bottom(local_area, pubs_2024), by(county))
  did Aldermoor lose pubs => whether(local_area[district == "Aldermoor", change_2014_2024 < 0])
  who fared worse than Brackenshaw in percent terms => show(local_area[pct_change < of(pct_change, "Brackenshaw")])
  brewing capital - which district has most => show(top(local_area, breweries))
  how many pubs did the average district have in 2014 => show(local_area, mean(pubs_2014))
  what's the pint price in the place with the most residents => show(top(local_area, population), avg_pint_price)
  2014 and 2024 totals per county => show(local_area, sum(pubs_2014), sum(pubs_2024), by(county))
  how many council areas are in Wexshire => show(local_area[county == "Wexshire"], count(local_area))
  residents per pub in North Tarn in 2024 => show(local_area[district == "North Tarn"], population / pubs_2024)
  what percent of areas lost pubs => show(local_area, share(count(local_area), change_2014_2024 < 0))
  rural districts with more than 5 breweries and under 150 pubs in 2024 => show(local_area[type == "Rural", breweries > 5, pubs_2024 < 150])
  which year had the most pubs => show(top(year, sum(pubs)))
  most recent pub total for Southmark => show(yearly_figure[latest(year), county == "Southmark"], sum(pubs))
  three priciest places for a drink => show(top(local_area, avg_pint_price, 3))
  who had more in 2019, Lydgate or Kelbrook => show(top(local_area[district in ["Lydgate", "Kelbrook"]], pubs_2019))
  how many nightclubs closed in Oxcombe => lacks("nightclubs")
  what's the oldest pub in Merriton => lacks("oldest")
  how many pubs served food in 2019 => lacks("served food")
  price of a glass of wine by county => lacks("glass of wine")
  which chain owns the most pubs => lacks("chain")
  pubs in Little Wending in 2024 => lacks("Little Wending")
