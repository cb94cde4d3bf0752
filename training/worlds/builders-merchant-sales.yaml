tables:
  export 2025:
    rows: 240
    TxnID: id T
    SaleDate: 2022-01-03..2025-06-16
    Branch: [Leeds, York, Hull, Bradford]
    SalesRep: [Carl Dunne, Priya Nath, Moira Kemp, Tom Adeyemi, Lou Farrow]
    AccountType: [Trade, Retail]
    ProductGroup: [Timber, Plumbing, Roofing, Paint, Cement, Tools]
    Units: 1..120
    NetSales: 15.00..4200.00
    DiscountPct: 0..30%
    Profit: -150.00..900.00
    Delivered: [Y, N]
headings:
  SaleDate: [TransactionDate, dt]
  Branch: [Depot, br]
  SalesRep: [Salesperson, rep]
  AccountType: [CustomerSegment, acct_typ]
  ProductGroup: [Department, prod_grp]
  Units: [QuantitySold, qty]
  NetSales: [Revenue, net_amt]
  DiscountPct: [Markdown, disc]
  Profit: [Earnings, gp]
questions: |
  total turnover => show(export_2025, sum(net_sales))
  How much profit did we make in 2024? => show(export_2025[sale_date == 2024], sum(profit))
  how many transactions at Hull => show(export_2025[branch == "Hull"], count(export_2025))
  revenue and profit per depot => show(export_2025, sum(net_sales), sum(profit), by(branch))
  who sells the most in money terms => show(top(sales_rep, sum(net_sales)))
  most profitable product group => show(top(product_group, sum(profit)))
  which sales lost money => show(export_2025[profit < 0])
  how many deals did we make a loss on last year => show(export_2025[profit < 0, sale_date == "last year"], count(export_2025))
  overall profit margin => show(export_2025, percent(sum(profit), sum(net_sales)))
  margin % by product group => show(export_2025, percent(sum(profit), sum(net_sales)), by(product_group))
  which branch has the thinnest margin => show(bottom(branch, percent(sum(profit), sum(net_sales))))
  who gives away the biggest discounts on average => show(top(sales_rep, mean(discount_pct)))
  average discount trade vs retail => show(export_2025[account_type in ["Trade", "Retail"]], mean(discount_pct), by(account_type))
  sales with more than 25% off => show(export_2025[discount_pct > 25])
  how many went through at full price => show(export_2025[discount_pct == 0], count(export_2025))
  biggest single sale => show(top(export_2025, net_sales))
  show me the 10 most profitable transactions with the rep and date => show(top(export_2025, profit, 10), label, sales_rep, sale_date)
  who handled T1033 => show(export_2025[txn_id == "T1033"], sales_rep)
  pull up all the details for T1100 => show(export_2025[txn_id == "T1100"], everything)
  timber revenue by quarter => show(export_2025[product_group == "Timber"], sum(net_sales), by(year_quarter(sale_date)))
  year by year profit for York => show(export_2025[branch == "York"], sum(profit), by(year(sale_date)))
  what was our best year for sales => show(top(year(sale_date), sum(net_sales)))
  Priya's sales so far this year => show(export_2025[sales_rep == "Priya Nath", sale_date == "this year"], sum(net_sales))
  Did Leeds outsell Bradford in 2023? => whether(export_2025[sale_date == 2023], sum(net_sales, branch == "Leeds") > sum(net_sales, branch == "Bradford"))
  who made more profit, Carl Dunne or Moira Kemp => show(top(sales_rep[sales_rep in ["Carl Dunne", "Moira Kemp"]], sum(profit)))
  by what percent did profit change from 2022 to 2024 => show(export_2025, growth(sum(profit), sale_date == 2022, sale_date == 2024))
  fastest growing branch by revenue, 2023 to 2024 => show(top(branch, growth(sum(net_sales), sale_date == 2023, sale_date == 2024)))
  how much of our turnover comes from trade customers, as a percentage => show(export_2025, share(sum(net_sales), account_type == "Trade"))
  each rep's slice of total profit => show(export_2025, part(sum(profit)), by(sales_rep))
  ratio of trade to retail revenue => show(export_2025, ratio(sum(net_sales), account_type == "Trade", account_type == "Retail"))
  how many units of cement have we moved => show(export_2025[product_group == "Cement"], sum(units))
  median sale value => show(export_2025, median(net_sales))
  list our salespeople => show(sales_rep)
  how many branches are there => show(export_2025, count(branch))
  roofing orders that haven't been delivered => show(export_2025[product_group == "Roofing", not delivered])
  top rep by revenue in every branch => show(top(sales_rep, sum(net_sales)), by(branch))
  reps who brought in more than 100k => show(sales_rep[sum(net_sales) > 100000])
  sales by branch and account type => show(export_2025, sum(net_sales), by(branch), by(account_type))
  what do we make per month on average in profit => show(export_2025, per(mean(sum(profit)), year_month(sale_date)))
  paint or tools sales over 3000, largest first => show(export_2025[product_group in ["Paint", "Tools"], net_sales > 3000], desc(net_sales))
  worst loss we took on one sale - how much was it => show(export_2025, min(profit))
  revenue per unit for plumbing => show(export_2025[product_group == "Plumbing"], sum(net_sales) / sum(units))
  how many sales were above the average value => show(export_2025[net_sales > mean(net_sales)], count(export_2025))
  saturday takings => show(export_2025[sale_date == "Saturday"], sum(net_sales))
  Has Lou Farrow ever sold roofing in Hull? => whether(export_2025[sales_rep == "Lou Farrow", product_group == "Roofing", branch == "Hull"])
  runner-up branch on revenue => show(bottom(top(branch, sum(net_sales), 2), sum(net_sales)))
  Looking only at retail in 2024, which 3 product groups earned the most profit? => show(top(product_group[account_type == "Retail", sale_date == 2024], sum(profit), 3))
  total profit where the discount was between 10 and 20 percent => show(export_2025[between(discount_pct, 10, 20)], sum(profit))
  league table of reps by number of sales => show(export_2025, count(export_2025), by(sales_rep), desc(count(export_2025)))
  latest sale in Bradford => show(top(export_2025[branch == "Bradford"], sale_date))
  share of loss making sales for each rep => show(export_2025, share(count(export_2025), profit < 0), by(sales_rep))
  how far apart are York and Hull on total profit => show(export_2025, gap(sum(profit), branch == "York", branch == "Hull"))
  turnover before March 2023 => show(export_2025[sale_date < "March 2023"], sum(net_sales))
  which product groups saw sales fall from 2023 to 2024 => show(product_group[rise(sum(net_sales), sale_date == 2023, sale_date == 2024) < 0])
  how much commission did Tom Adeyemi earn => lacks("commission")
  Sheffield revenue 2024 => lacks("Sheffield")
  which supplier is the most profitable for us => lacks("supplier")
  did York hit its target last year => lacks("target")
  timber sales to trade accounts bought on credit => lacks("on credit")
  how much paint is left in stock => lacks("left in stock")
