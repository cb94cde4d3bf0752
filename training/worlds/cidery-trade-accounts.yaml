tables:
  AccountManagers:
    AccountManagerID: id
    Forename: {each: [Rhys, Maud, Keiran, Tilly]}
    Surname: {by: Forename, keys: [Rhys, Maud, Keiran, Tilly], values: [Bevan, Ashcroft, Doyle, Venn]}
    Joined: 2015-01-01..2022-01-01
  Outlets:
    OutletID: id
    OutletName: {each: [The Red Kite, The Plough, Corks and Kegs, Bistro Verde, The Drovers, Hilltop Stores, The Anchor, Mill Kitchen, The Otter]}
    OutletType: [Pub, Restaurant, Shop]
    County: [Devon, Somerset, Dorset, Cornwall]
    OnStop: [Y, N]
    AccountManagerID: -> AccountManagers
  Styles:
    StyleID: id
    StyleName: {each: [Dry, Sweet, Perry, Fruit]}
  Ciders:
    CiderID: id
    CiderName: {each: [Old Windfall, Foxwhelp Gold, Wasp Sting, Orchard Mist, Black Barrel, Pear Drop, Hedgerow Blush]}
    StyleID: -> Styles
    ABV: 3.5..8.4
    CasePrice: 18.00..48.00
    Organic: [1, 0]
  Deliveries:
    rows: 170
    DeliveryID: id
    OutletID: -> Outlets
    DeliveryDate: 2022-01-01..2025-06-16
    Driver: [Stan, Bev, Marek]
    Settled: [yes, no]
  DeliveryLines:
    rows: 340
    DeliveryLineID: id
    DeliveryID: -> Deliveries
    CiderID: -> Ciders
    Cases: 1..40
    NetValue: 20.00..1500.00
    Duty: 2.00..200.00
headings:
  OutletType: [TradeChannel, OType]
  County: [Area, Cnty]
  ABV: [Strength, AlcPct]
  CasePrice: [TradePrice, PxCase]
  DeliveryDate: [DroppedOn, DelDt]
  Settled: [Paid, Pd]
  Cases: [Quantity, QtyCs]
  NetValue: [LineAmount, NetAmt]
  Duty: [ExciseTax, Exc]
questions: |
  how many pubs take our cider => show(outlet[outlet_type == "Pub"], count(outlet))
  what's our best seller => show(top(cider, sum(cases)))
  which cider makes us the most money => show(top(cider, sum(net_value)))
  how much Wasp Sting did we shift in 2024 => show(delivery_line[cider_name == "Wasp Sting", delivery_date == 2024], sum(cases))
  strongest one we make => show(top(cider, abv))
  how strong is Black Barrel => show(cider[cider_name == "Black Barrel"], abv)
  who's on stop => show(outlet[on_stop])
  how much are we still owed => show(delivery_line[not settled], sum(net_value))
  who owes us the most => show(top(outlet[not settled], sum(net_value)))
  tax bill for last quarter => show(delivery_line[delivery_date == "last quarter"], sum(duty))
  sales by county last year => show(delivery_line[delivery_date == "last year"], sum(net_value), by(county))
  how many drops did Bev do in April 2025 => show(delivery[driver == "Bev", delivery_date == "April 2025"], count(delivery))
  who does the most runs => show(top(driver, count(delivery)))
  which accounts does Maud Ashcroft run => show(outlet[full_name == "Maud Ashcroft"])
  whose account is The Otter => show(account_manager[outlet_name == "The Otter"])
  league table of account managers by sales => show(delivery_line, sum(net_value), by(account_manager), desc(sum(net_value)))
  show me volume month by month since Jan 2024 => show(delivery_line[delivery_date >= "Jan 2024"], sum(cases), by(year_month(delivery_date)))
  which quarter is usually our strongest, all years together, by value => show(top(quarter(delivery_date), sum(net_value)))
  what did The Plough spend with us in 2023 => show(delivery_line[outlet_name == "The Plough", delivery_date == 2023], sum(net_value))
  when were we last at The Drovers => show(delivery[outlet_name == "The Drovers"], max(delivery_date))
  cheapest organic => show(bottom(cider[organic], case_price))
  anything under 5%? list them => show(cider[abv < 5])
  do we sell more dry than sweet by volume => whether(delivery_line, sum(cases, style_name == "Dry") > sum(cases, style_name == "Sweet"))
  what percentage of our income comes from restaurants => show(delivery_line, share(sum(net_value), outlet_type == "Restaurant"))
  where have we sold Pear Drop this year, which outlets => show(outlet[cider_name == "Pear Drop", delivery_date == "this year"])
  stockists that have never tried Orchard Mist => show(outlet[not cider[cider_name == "Orchard Mist"]])
  who has taken every one of our ciders => show(outlet[every(cider)])
  3 smallest customers by spend => show(bottom(outlet, sum(net_value), 3))
  best customer in Devon => show(top(outlet[county == "Devon"], sum(net_value)))
  favourite cider in each county by cases => show(top(cider, sum(cases)), by(county))
  yearly totals, cases and value => show(delivery_line, sum(cases), sum(net_value), by(year(delivery_date)))
  by how many cases did we go up between 2022 and 2024 => show(delivery_line, rise(sum(cases), delivery_date == 2022, delivery_date == 2024))
  which cider grew fastest in sales value from 2023 to 2024 => show(top(cider, growth(sum(net_value), delivery_date == 2023, delivery_date == 2024)))
  how many cases go out on an average drop => show(delivery_line, per(mean(sum(cases)), delivery))
  unpaid deliveries from before 2024 => show(delivery[not settled, delivery_date < 2024])
  did we deliver anything last week => whether(delivery[delivery_date == "last week"])
  what did we make after duty in 2024 => show(delivery_line[delivery_date == 2024], sum(net_value - duty))
  December sales, each year => show(delivery_line[delivery_date == "December"], sum(net_value), by(year(delivery_date)))
  customer count by type => show(outlet, count(outlet), by(outlet_type))
  when did Rhys start with us => show(account_manager[forename == "Rhys"], joined)
  is Foxwhelp Gold organic => whether(cider[cider_name == "Foxwhelp Gold", organic])
  what's a case of Old Windfall go for => show(cider[cider_name == "Old Windfall"], case_price)
  which ones cost more than Hedgerow Blush => show(cider[case_price > of(case_price, "Hedgerow Blush")])
  places we've been to more than 20 times => show(outlet[count(delivery) > 20])
  who else is in the same county as The Anchor => show(outlet[same(county, "The Anchor")])
  shops in Somerset or Dorset => show(outlet[outlet_type == "Shop", county in ["Somerset", "Dorset"]])
  income per style for this year => show(delivery_line[delivery_date == "this year"], sum(net_value), by(style))
  what styles do we do => show(style)
  months where we topped 400 cases => show(year_month(delivery_date)[sum(cases) > 400])
  how many venues bought from us last month => show(delivery[delivery_date == "last month"], count(outlet))
  For Tilly's pubs, what were sales each quarter of 2024? => show(delivery_line[forename == "Tilly", outlet_type == "Pub", delivery_date == 2024], sum(net_value), by(year_quarter(delivery_date)))
  weekend drops per driver => show(delivery[delivery_date == "weekend"], count(delivery), by(driver))
  avg strength of the range => show(cider, mean(abv))
  what % of deliveries have been paid for => show(delivery, share(count(delivery), settled))
  what apples go into Black Barrel => lacks("apples")
  how much lager did we sell in 2024 => lacks("lager")
  how many miles did Stan drive last month => lacks("miles")
  who's the landlord at The Red Kite => lacks("landlord")
  Devon pubs with a beer garden => lacks("beer garden")
  what did we spend on advertising => lacks("advertising")
