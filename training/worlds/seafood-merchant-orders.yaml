tables:
  Suppliers:
    SupplierID: id
    SupplierName: {each: [Skerry Boats, Fjordline Catch, Galicia Mar, Westray Creels]}
    Origin: [Scotland, Norway, Spain]
  Families:
    FamilyID: id
    FamilyName: {each: [Shellfish, White Fish, Oily Fish, Smoked]}
  Products:
    ProductID: id
    ProductName: {each: [Lobster, Cod Loin, Mackerel, Oysters, Kippers, Turbot, Scallops, Salmon, Haddock]}
    FamilyID: -> Families
    SupplierID: -> Suppliers
    PricePerKg: 4.00..60.00
    Farmed: [1, 0]
  Buyers:
    BuyerID: id
    TradingName: {each: [Chez Margot, The Salty Dog, Hotel Belvedere, Sushi Kiyo, Brine, Captain Fry, Grand Pavilion, Osteria Nino]}
    Sector: [Restaurant, Hotel, Takeaway]
    Town: [Brighton, Oxford, Bath, London]
    TermsDays: 7..60
  Orders:
    rows: 170
    OrderID: id
    BuyerID: -> Buyers
    OrderDate: 2023-01-01..2025-06-17 time
    TakenBy: [Morag, Vince, Lidia]
    Channel: [Phone, Email, App]
  OrderDetails:
    rows: 340
    OrderDetailID: id
    OrderID: -> Orders
    ProductID: -> Products
    WeightKg: 0.5..60.0
    Amount: 10.00..1800.00
    Margin: -90.00..400.00
headings:
  Origin: [Country, Ctry]
  PricePerKg: [KiloPrice, PPK]
  Sector: [BusinessType, Seg]
  Town: [City, Loc]
  TermsDays: [CreditDays, Terms]
  OrderDate: [PlacedAt, OrdTs]
  WeightKg: [QuantityKg, Kg]
  Amount: [SalesValue, Amt]
  Margin: [Profit, GP]
questions: |
  how much lobster did we sell last month, in kilos => show(order_detail[product_name == "Lobster", order_date == "last month"], sum(weight_kg))
  what did we turn over in 2024 => show(order_detail[order_date == 2024], sum(amount))
  which fish do we make the most profit on => show(top(product, sum(margin)))
  biggest customer this year => show(top(buyer, sum(amount, order_date == "this year")))
  are we losing money on any customer overall => whether(buyer[sum(margin) < 0])
  how many lines did we sell at a loss => show(order_detail[margin < 0], count(order_detail))
  orders that lost us money overall => show(order[sum(margin) < 0])
  who do we get our oysters from => show(supplier[product_name == "Oysters"])
  what do we buy from Skerry Boats => show(product[supplier_name == "Skerry Boats"])
  sales of Norwegian fish by year => show(order_detail[origin == "Norway"], sum(amount), by(year(order_date)))
  what's turbot a kilo => show(product[product_name == "Turbot"], price_per_kg)
  dearest shellfish => show(top(product[family_name == "Shellfish"], price_per_kg))
  what time of day do most orders come in => show(top(hour(order_date), count(order)))
  orders by day of week => show(order, count(order), by(weekday(order_date)))
  how many orders did Morag take in May 2025 => show(order[taken_by == "Morag", order_date == "May 2025"], count(order))
  any orders yesterday? => whether(order[order_date == "yesterday"])
  what proportion of orders come through the app, year by year => show(order, share(count(order), channel == "App"), by(year(order_date)))
  what do hotels spend with us => show(order_detail[sector == "Hotel"], sum(amount))
  London restaurants on our books => show(buyer[town == "London", sector == "Restaurant"])
  who gets more than 30 days to pay => show(buyer[terms_days > 30])
  what does Sushi Kiyo spend most on => show(top(product[trading_name == "Sushi Kiyo"], sum(amount)))
  who's buying our scallops => show(buyer[product_name == "Scallops"])
  total weight sold in tonnes => show(order_detail, convert(sum(weight_kg), "tonnes"))
  margin as a percentage of sales for each family => show(order_detail, percent(sum(margin), sum(amount)), by(family))
  monthly profit, last 12 months => show(order_detail[order_date == "last 12 months"], sum(margin), by(year_month(order_date)))
  best day's trading ever => show(top(date(order_date), sum(amount)))
  salmon sales Q1 2025 compared with Q1 2024, % change => show(order_detail[product_name == "Salmon"], growth(sum(amount), order_date == "Q1 2024", order_date == "Q1 2025"))
  how much of our revenue is farmed fish, percent => show(order_detail, share(sum(amount), farmed))
  what isn't farmed => show(product[not farmed])
  when did we last hear from Captain Fry with an order => show(order[trading_name == "Captain Fry"], max(order_date))
  accounts with nothing ordered in the past 30 days => show(buyer[not order[order_date == "past 30 days"]])
  top 4 sellers by weight in 2023 => show(top(product, sum(weight_kg, order_date == 2023), 4))
  which supplier's products earn us the least profit => show(bottom(supplier, sum(margin)))
  sales and profit per town => show(order_detail, sum(amount), sum(margin), by(town))
  what's a typical order worth for Chez Margot => show(order_detail[trading_name == "Chez Margot"], per(mean(sum(amount)), order))
  who in the office sold most last quarter => show(top(taken_by[order_date == "last quarter"], sum(amount)))
  did cod outsell haddock by weight => whether(order_detail, sum(weight_kg, product_name == "Cod Loin") > sum(weight_kg, product_name == "Haddock"))
  phone to email order ratio => show(order, ratio(count(order), channel == "Phone", channel == "Email"))
  customers who take lobster as well as kippers => show(buyer[product_name == "Lobster", also(product_name == "Kippers")])
  how many suppliers do we use => show(supplier, count(supplier))
  where is Westray Creels from => show(supplier[supplier_name == "Westray Creels"], origin)
  fish between 10 and 25 a kilo => show(product[between(price_per_kg, 10, 25)])
  how much did the loss-making lines cost us in 2024 => show(order_detail[margin < 0, order_date == 2024], sum(margin))
  most profitable customer in each sector => show(top(buyer, sum(margin)), by(sector))
  Brine's last 3 orders => show(top(order[trading_name == "Brine"], order_date, 3))
  who orders most often => show(top(buyer, count(order)))
  customers worth over 20k to us in sales in 2024 => show(buyer[sum(amount, order_date == 2024) > 20000])
  what terms is Hotel Belvedere on => show(buyer[trading_name == "Hotel Belvedere"], terms_days)
  how many orders had mackerel on them => show(order[product_name == "Mackerel"], count(order))
  smoked sales to Bath since October 2024 => show(order_detail[family_name == "Smoked", town == "Bath", order_date >= "October 2024"], sum(amount))
  who placed order 88 => show(buyer[order.order_id == 88])
  lines over 50 kg => show(order_detail[weight_kg > "50 kg"])
  which year was most profitable => show(top(year(order_date), sum(margin)))
  avg number of lines on an order => show(order, per(mean(count(order_detail)), order))
  how much crab did we sell => lacks("crab")
  how much did we throw away last week => lacks("throw away")
  which orders were delivered late => lacks("delivered late")
  who's the head chef at Osteria Nino => lacks("head chef")
  frozen salmon sales in Oxford => lacks("frozen")
  what did we sell to schools in 2024 => lacks("schools")
