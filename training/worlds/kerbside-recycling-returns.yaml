tables:
  wasteflow:
    authority: {each: [Aldmoor Borough Council, Brackenfield City Council, Culver Vale District, Dunhallow County, East Marram District, Fenwick Bay Council, Garsby Metropolitan, Holt Valley District, Irlow City Council, Kelder Forest District]}
    yr: {each: [2018, 2019, 2020, 2021, 2022, 2023]}
    rgn: {by: authority, values: [North_East, South_West, Midlands]}
    coll_freq: [WEEKLY, FORTNIGHTLY]
    hholds: 20000..240000
    t_landfill: 500..40000
    t_incin: 1000..60000
    t_recyc: 4000..70000
    t_compost: 800..25000 ?
    contam_pct: 2.0..24.0
    cost_coll: $900000..9000000
    cost_disp: $400000..7000000
    missed_bins: 50..9000
    food_caddy: [Y, N]
    natl_rank: 1..300
headings:
  rgn: [region, gor]
  coll_freq: [collection frequency, freq]
  hholds: [households, n_hh]
  t_landfill: [Landfilled (tonnes), lf_t]
  t_incin: [Incinerated (tonnes), incin]
  t_recyc: [Recycled (tonnes), rec_t]
  t_compost: [Composted (tonnes), comp_t]
  contam_pct: [contamination rate, contam]
  cost_coll: [collection cost, collcost]
  cost_disp: [disposal cost, dispcost]
  missed_bins: [missed collections, n_missed]
  natl_rank: [league position, rk]
questions: |
  how many councils are covered => show(wasteflow, count(authority))
  who recycled the most in 2022 => show(top(wasteflow[yr == 2022], t_recyc))
  top 3 councils by total tonnage recycled => show(top(authority, sum(t_recyc), 3))
  how much did Garsby burn in 2020 => show(wasteflow[authority == "Garsby Metropolitan", yr == 2020], t_incin)
  most rubbish buried by one council in a single year => show(wasteflow, max(t_landfill))
  total sent to landfill each year => show(wasteflow, sum(t_landfill), by(yr))
  who came top of the table in 2021 => show(bottom(wasteflow[yr == 2021], natl_rank))
  best position Irlow ever reached => show(wasteflow[authority == "Irlow City Council"], min(natl_rank))
  homes served by Dunhallow in 2023 => show(wasteflow[authority == "Dunhallow County", yr == 2023], hholds)
  which councils emptied bins every two weeks in 2019 => show(wasteflow[coll_freq == "FORTNIGHTLY", yr == 2019])
  avg contamination weekly vs fortnightly => show(wasteflow, mean(contam_pct), by(coll_freq))
  what did the Midlands spend on collecting in 2021 => show(wasteflow[rgn == "Midlands", yr == 2021], sum(cost_coll))
  total spent getting rid of the stuff, by region => show(wasteflow, sum(cost_disp), by(rgn))
  who skipped the most bins over all the years => show(top(authority, sum(missed_bins)))
  worst year for missed bins overall => show(top(yr, sum(missed_bins)))
  did Fenwick Bay give out food caddies in 2020 => whether(wasteflow[authority == "Fenwick Bay Council", yr == 2020, food_caddy])
  north east weekly no caddy 2022 => show(wasteflow[rgn == "North_East", coll_freq == "WEEKLY", not food_caddy, yr == 2022])
  how many returns have no composting figure => show(wasteflow[missing(t_compost)], count(wasteflow))
  average composted, ignore blanks => show(wasteflow, mean(t_compost))
  who buried more than they recycled in 2018 => show(wasteflow[t_landfill > t_recyc, yr == 2018])
  Kelder's recycling year by year => show(wasteflow[authority == "Kelder Forest District"], yr, t_recyc)
  where is Culver Vale => show(wasteflow[authority == "Culver Vale District"], rgn, distinct)
  number of councils in each region => show(wasteflow, count(authority), by(rgn))
  percent change in total burned from 2018 to 2023 => show(wasteflow, growth(sum(t_incin), yr == 2018, yr == 2023))
  least contaminated recycling in 2023, who had it => show(bottom(wasteflow[yr == 2023], contam_pct))
  lowest contamination on record => show(wasteflow, min(contam_pct))
  collection cost per home for each council in 2022 => show(wasteflow[yr == 2022], label, cost_coll / hholds)
  in which year did Aldmoor compost the most => show(top(wasteflow[authority == "Aldmoor Borough Council"], t_compost), yr)
  councils ranked in the top 50 in 2020 => show(wasteflow[natl_rank <= 50, yr == 2020])
  2023 councils with over 100k homes, biggest first => show(wasteflow[yr == 2023, hholds > 100000], desc(hholds))
  what share of the returns are weekly pickups => show(wasteflow, share(count(wasteflow), coll_freq == "WEEKLY"))
  count of returns by region and pickup schedule => show(wasteflow, count(wasteflow), by(rgn), by(coll_freq))
  which part of the country incinerates the most => show(top(rgn, sum(t_incin)))
  biggest recycler each year => show(top(wasteflow, t_recyc), by(yr))
  how far back do the figures go => show(wasteflow, min(yr))
  full record for Holt Valley 2021 => show(wasteflow[authority == "Holt Valley District", yr == 2021], everything)
  has anyone ever missed more than 8000 bins in a year => whether(wasteflow[missed_bins > 8000])
  collection plus disposal bill for Brackenfield in 2019 => show(wasteflow[authority == "Brackenfield City Council", yr == 2019], cost_coll + cost_disp)
  south west landfill since 2021, all added up => show(wasteflow[rgn == "South_West", yr >= 2021], sum(t_landfill))
  who recycled more overall, Irlow or Garsby => show(top(authority[authority in ["Irlow City Council", "Garsby Metropolitan"]], sum(t_recyc)))
  councils whose contamination averages above 14% => show(authority[mean(contam_pct) > 14])
  median disposal bill => show(wasteflow, median(cost_disp))
  each region's slice of all the composting => show(wasteflow, part(sum(t_compost)), by(rgn))
  how many times was East Marram placed outside the top 100 => show(wasteflow[authority == "East Marram District", natl_rank > 100], count(wasteflow))
  five cheapest collection services of 2020 with what they cost => show(bottom(wasteflow[yr == 2020], cost_coll, 5), label, cost_coll)
  name the regions => show(rgn)
  tonnes burned and tonnes buried in total for 2022 => show(wasteflow[yr == 2022], sum(t_incin), sum(t_landfill))
  in the latest year, who had a food caddy scheme => show(wasteflow[latest(yr), food_caddy])
  worst ranked council in 2019 => show(top(wasteflow[yr == 2019], natl_rank))
  do weekly rounds miss more bins on average than fortnightly ones => whether(wasteflow, mean(missed_bins, coll_freq == "WEEKLY") > mean(missed_bins, coll_freq == "FORTNIGHTLY"))
  how many households altogether in 2018 => show(wasteflow[yr == 2018], sum(hholds))
  mean recycled tonnage with and without caddies => show(wasteflow, mean(t_recyc), by(food_caddy))
  how much glass did Irlow recycle => lacks("glass")
  fly-tipping incidents by region => lacks("fly-tipping incidents")
  how many bin lorries does Garsby run => lacks("bin lorries")
  total landfill in Scotland in 2021 => lacks("Scotland")
  income from recycling per council => lacks("income")
  Labour councils with weekly pickups => lacks("Labour")
  who got the most complaints in 2022 => lacks("complaints")
  tonnes exported each year => lacks("exported")
