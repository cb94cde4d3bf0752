tables:
  fy25_schedule:
    rows: 60
    Tag: id FA-
    Category: [IT_Equipment, Motor_Vehicles, Office_Furniture, Plant_Machinery]
    Site: [Leeds, Bristol, Glasgow, Cardiff]
    Supplier: [Norvale Trading Ltd, Brixley Systems Inc, Aldous Industrial Supply, Kestrow Direct]
    Acquired: 2015-01-01..2025-03-31
    OrigCost: 5000..60000
    AccumDepr: 100..5000
    BookValue: 0..40000
    Salvage: 0..3000
    LifeYrs: 3..15
    RevalGain: -4000..3000
    Insured: [Y, N]
    Status: [in_use, in_storage, disposed]
headings:
  Category: [Asset Class, cls]
  Site: [Location, loc]
  Supplier: [Vendor, vend]
  Acquired: [Purchase Date, acq_dt]
  OrigCost: [Purchase Price, cost_amt]
  AccumDepr: [Depreciation to Date, acc_dep]
  BookValue: [Carrying Value, nbv]
  Salvage: [Residual Value, resid]
  LifeYrs: [Useful Life (years), ul_yrs]
  RevalGain: [Revaluation Gain/Loss, reval_gl]
questions: |
  how many assets are on the register => show(fy_25_schedule, count(fy_25_schedule))
  what's it all worth now => show(fy_25_schedule, sum(book_value))
  how much did we pay for everything => show(fy_25_schedule, sum(orig_cost))
  most expensive thing we bought => show(top(fy_25_schedule, orig_cost))
  most we ever paid for a vehicle => show(fy_25_schedule[category == "Motor_Vehicles"], max(orig_cost))
  how many machines in Leeds => show(fy_25_schedule[category == "Plant_Machinery", site == "Leeds"], count(fy_25_schedule))
  oldest item => show(bottom(fy_25_schedule, acquired))
  when did we buy FA-1014 => show(fy_25_schedule[tag == "FA-1014"], acquired)
  where is FA-1040 kept => show(fy_25_schedule[tag == "FA-1040"], site)
  capex by year => show(fy_25_schedule, sum(orig_cost), by(year(acquired)))
  total written off so far per class => show(fy_25_schedule, sum(accum_depr), by(category))
  what isn't covered by insurance => show(fy_25_schedule[not insured])
  items we got rid of => show(fy_25_schedule[status == "disposed"])
  who have we spent the most with => show(top(supplier, sum(orig_cost)))
  how many things came from Brixley => show(fy_25_schedule[supplier == "Brixley Systems Inc"], count(fy_25_schedule))
  which assets lost value on revaluation => show(fy_25_schedule[reval_gain < 0])
  which one took the biggest revaluation loss => show(bottom(fy_25_schedule, reval_gain))
  largest revaluation gain, amount only => show(fy_25_schedule, max(reval_gain))
  how long is furniture expected to last on average => show(fy_25_schedule[category == "Office_Furniture"], mean(life_yrs))
  scrap value of the stuff in storage => show(fy_25_schedule[status == "in_storage"], sum(salvage))
  uninsured IT kit in Bristol worth over 10k today => show(fy_25_schedule[not insured, category == "IT_Equipment", site == "Bristol", book_value > 10000])
  item counts by office and type => show(fy_25_schedule, count(fy_25_schedule), by(site), by(category))
  which branch holds the most value on the books => show(top(site, sum(book_value)))
  who do we buy from => show(supplier)
  purchases last year, dearest first => show(fy_25_schedule[acquired == "last year"], desc(orig_cost))
  what percent of assets are insured => show(fy_25_schedule, share(count(fy_25_schedule), insured))
  newest vehicle at each site => show(top(fy_25_schedule[category == "Motor_Vehicles"], acquired), by(site))
  things bought before 2018 that we still use => show(fy_25_schedule[acquired < 2018, status == "in_use"])
  is FA-1003 insured => whether(fy_25_schedule[tag == "FA-1003", insured])
  typical price of a Norvale purchase => show(fy_25_schedule[supplier == "Norvale Trading Ltd"], mean(orig_cost))
  assets with nbv below residual => show(fy_25_schedule[book_value < salvage])
  10 most valuable items today with location => show(top(fy_25_schedule, book_value, 10), site)
  how many vendors supply Glasgow => show(fy_25_schedule[site == "Glasgow"], count(supplier))
  each category's share of total cost => show(fy_25_schedule, part(sum(orig_cost)), by(category))
  anything with a life over 12 years in Cardiff? => whether(fy_25_schedule[life_yrs > 12, site == "Cardiff"])
  net revaluation result by site => show(fy_25_schedule, sum(reval_gain), by(site))
  sites with an overall loss on revaluation => show(site[sum(reval_gain) < 0])
  which year did we buy the most items => show(top(year(acquired), count(fy_25_schedule)))
  cheapest piece of furniture => show(bottom(fy_25_schedule[category == "Office_Furniture"], orig_cost))
  how much more did we spend in 2023 than 2022 => show(fy_25_schedule, excess(sum(orig_cost), acquired == 2023, acquired == 2022))
  full record for FA-1027 => show(fy_25_schedule[tag == "FA-1027"], everything)
  what cost more than FA-1009 => show(fy_25_schedule[orig_cost > of(orig_cost, "FA-1009")])
  price paid and current worth of the Kestrow items => show(fy_25_schedule[supplier == "Kestrow Direct"], orig_cost, book_value)
  when did we last buy from Aldous => show(fy_25_schedule[supplier == "Aldous Industrial Supply"], max(acquired))
  how many cost between 20000 and 30000 => show(fy_25_schedule[between(orig_cost, 20000, 30000)], count(fy_25_schedule))
  most depreciated asset => show(top(fy_25_schedule, accum_depr))
  firms that sold us more than 15 items => show(supplier[count(fy_25_schedule) > 15])
  shortest lifespan for computers and IT => show(fy_25_schedule[category == "IT_Equipment"], min(life_yrs))
  how many in use, stored, disposed => show(fy_25_schedule, count(fy_25_schedule), by(status))
  median carrying amount outside Leeds => show(fy_25_schedule[site != "Leeds"], median(book_value))
  main vendor for each asset type by number of items => show(top(supplier, count(fy_25_schedule)), by(category))
  stored insured machinery bought since 2020 => show(fy_25_schedule[status == "in_storage", insured, category == "Plant_Machinery", acquired >= 2020])
  what did we sell the disposed assets for => lacks("sell")
  total insurance premium for vehicles => lacks("premium")
  book value of our buildings => lacks("buildings")
  repair costs by site => lacks("repair costs")
  which vehicle has the highest mileage => lacks("mileage")
  leased machines in Cardiff => lacks("leased")
  when does the warranty on FA-1002 run out => lacks("warranty")
  how many assets in Manchester => lacks("Manchester")
