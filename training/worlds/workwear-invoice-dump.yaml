tables:
  data:
    rows: 280
    InvoiceNo: id W
    InvoiceDate: 2021-01-01..2025-04-30
    PaidDate: InvoiceDate + 3..48
    AccountName: [Borg Construction, Nordkai Port, Helix Hospitals, Tundra Mining, Saga Hotels, Elk Forestry, Metro Transit, Viking Roofing]
    Industry: {by: AccountName, values: [Building, Logistics, Public Sector, Hospitality]}
    ShipCity: [Oslo, Bergen, Malmo, Stockholm, Aarhus, Tampere]
    ShipCountry: {by: ShipCity, keys: [Oslo, Bergen, Malmo, Stockholm, Aarhus, Tampere], values: [Norway, Norway, Sweden, Sweden, Denmark, Finland]}
    Article: [Safety Boots, Clogs, Hard Hat, Goggles, Parka, Overalls, Hi-Vis Vest]
    ArticleGroup: {by: Article, keys: [Safety Boots, Clogs, Hard Hat, Goggles, Parka, Overalls, Hi-Vis Vest], values: [Footwear, Footwear, Protection, Protection, Clothing, Clothing, Clothing]}
    Size: [S, M, L, XL]
    Pieces: 5..500
    UnitPrice: 4.00..160.00
    NetAmount: 100.00..20000.00
    Contribution: -1500.00..6000.00
    Embroidered: [1, 0]
    PoNumber: [PO-771, PO-802, PO-913, ""]
headings:
  InvoiceDate: [BillingDate, InvDt]
  PaidDate: [SettledOn, PayDt]
  AccountName: [Customer, Acct]
  Industry: [Sector, Ind]
  Article: [Item, Art]
  ArticleGroup: [Category, ArtGrp]
  Pieces: [Quantity, Pcs]
  NetAmount: [Revenue, NetAmt]
  Contribution: [Profit, CM1]
questions: |
  how much did we bill in 2023 => show(data[invoice_date == 2023], sum(net_amount))
  how much cash came in during March 2025 => show(data[paid_date == "March 2025"], sum(net_amount))
  how long do customers take to pay us => show(data, mean(days(invoice_date, paid_date)))
  who's our slowest payer => show(top(account_name, mean(days(invoice_date, paid_date))))
  bills that took more than 45 days to get paid => show(data[days(invoice_date, paid_date) > 45])
  what percent get settled within 30 days => show(data, share(count(data), days(invoice_date, paid_date) <= 30))
  top three customers => show(top(account_name, sum(net_amount), 3))
  what's Tundra Mining worth to us in revenue => show(data[account_name == "Tundra Mining"], sum(net_amount))
  how many hard hats have we sold => show(data[article == "Hard Hat"], sum(pieces))
  what do we sell the most of => show(top(article, sum(pieces)))
  which size moves fastest in overalls, by pieces => show(top(size[article == "Overalls"], sum(pieces)))
  extra large parkas sold last year => show(data[size == "XL", article == "Parka", invoice_date == "last year"], sum(pieces))
  what do we typically charge for safety boots => show(data[article == "Safety Boots"], mean(unit_price))
  how has the price of goggles moved over the years => show(data[article == "Goggles"], mean(unit_price), by(year(invoice_date)))
  Swedish revenue by quarter => show(data[ship_country == "Sweden"], sum(net_amount), by(year_quarter(invoice_date)))
  our biggest market by country => show(top(ship_country, sum(net_amount)))
  profit by product category => show(data, sum(contribution), by(article_group))
  where did we lose money, list the invoices => show(data[contribution < 0])
  which customer has the most loss-making invoices => show(top(account_name[contribution < 0], count(data)))
  which sector spends the most on footwear => show(top(industry[article_group == "Footwear"], sum(net_amount)))
  how many invoices did we raise in Q3 2024 => show(data[invoice_date == "Q3 2024"], count(data))
  invoices with no PO => show(data[missing(po_number)])
  how much have we made on embroidered gear => show(data[embroidered], sum(net_amount))
  what did Saga Hotels buy in 2024 => show(article[account_name == "Saga Hotels", invoice_date == 2024])
  who do we ship to in Bergen => show(account_name[ship_city == "Bergen"])
  sales outside Norway => show(data[ship_country != "Norway"], sum(net_amount))
  Denmark and Finland together, what share of our sales => show(data, share(sum(net_amount), ship_country in ["Denmark", "Finland"]))
  year by year revenue and profit => show(data, sum(net_amount), sum(contribution), by(year(invoice_date)))
  was 2024 more profitable than 2023 => whether(data, sum(contribution, invoice_date == 2024) > sum(contribution, invoice_date == 2023))
  sales growth by country 2021 to 2024 => show(data, growth(sum(net_amount), invoice_date == 2021, invoice_date == 2024), by(ship_country))
  when in the year do parkas sell, pieces by calendar month => show(data[article == "Parka"], sum(pieces), by(month(invoice_date)))
  our largest invoice and who it went to => show(top(data, net_amount), label, account_name)
  how much was W1050 => show(data[invoice_no == "W1050"], net_amount)
  when was W1122 paid => show(data[invoice_no == "W1122"], paid_date)
  best customer each year => show(top(account_name, sum(net_amount)), by(year(invoice_date)))
  items that have brought in over 400k => show(article[sum(net_amount) > 400000])
  smallest account => show(bottom(account_name, sum(net_amount)))
  how many cities do we deliver to => show(data, count(ship_city))
  have we ever sold clogs to Elk Forestry => whether(data[article == "Clogs", account_name == "Elk Forestry"])
  billed in 2023 but paid in 2024, how many => show(data[invoice_date == 2023, paid_date == 2024], count(data))
  who ordered hi-vis in the last 12 months => show(account_name[article == "Hi-Vis Vest", invoice_date == "last 12 months"])
  avg quarterly sales => show(data, per(mean(sum(net_amount)), year_quarter(invoice_date)))
  which item has the best profit as a percent of sales => show(top(article, percent(sum(contribution), sum(net_amount))))
  invoices between 5000 and 10000 to Metro Transit => show(data[between(net_amount, 5000, 10000), account_name == "Metro Transit"])
  days to pay by country, quickest first => show(data, mean(days(invoice_date, paid_date)), by(ship_country), asc(mean(days(invoice_date, paid_date))))
  when did we last bill Viking Roofing => show(data[account_name == "Viking Roofing"], max(invoice_date))
  what industry is Nordkai Port => show(industry[account_name == "Nordkai Port"])
  gap between Oslo and Stockholm sales => show(data, gap(sum(net_amount), ship_city == "Oslo", ship_city == "Stockholm"))
  how many garments and other items did we move in total => show(data, sum(pieces))
  number of buying customers per year => show(data, count(account_name), by(year(invoice_date)))
  bigger than average invoices in 2025 => show(data[net_amount > mean(net_amount), invoice_date == 2025])
  highest price we've charged for a parka => show(data[article == "Parka"], max(unit_price))
  the runner-up country by revenue => show(bottom(top(ship_country, sum(net_amount), 2), sum(net_amount)))
  Helix Hospitals spend by category since 2023 => show(data[account_name == "Helix Hospitals", invoice_date >= 2023], sum(net_amount), by(article_group))
  how many gloves did we sell => lacks("gloves")
  what discount does Borg Construction get => lacks("discount")
  sales to Iceland last year => lacks("Iceland")
  most popular colour of overalls => lacks("colour")
  how much VAT did we collect in 2024 => lacks("VAT")
  disputed invoices over 5000 => lacks("disputed")
