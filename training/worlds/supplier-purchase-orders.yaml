tables:
  vendors:
    VENDOR_ID: id
    VENDOR_NAME: {each: [Brakel Metals, Tanjong Polymers, Ferris Bolt, Aldana Packaging, Novik Supply, Greyline Industrial, Huan Components]}
    COUNTRY: [China, Mexico, Germany, India]
    TERMS_DAYS: 14..90
    ISO_CERT: [Y, N]
    RISK: [Low, Medium, High]
  materials:
    MAT_ID: id M
    MAT_NAME: {each: [Steel Sheet, Copper Wire, Nylon Pellets, Hex Bolts, Cartons, Epoxy Resin, Bearings]}
    MAT_GROUP: [Raw, Consumable, Hardware]
    HAZARDOUS: [Y, N]
  buyers:
    BUYER_ID: id
    BUYER_NAME: {each: [Joan Tully, Vik Saran, Ola Bremer, Chris Mbeki]}
    PLANT: [Dayton, Reno, Tulsa]
    SPEND_LIMIT: 10000..90000
  purchase_orders:
    rows: 200
    PO_NUM: id PO
    VENDOR_ID: -> vendors
    MAT_ID: -> materials
    BUYER_ID: -> buyers
    PO_DATE: 2022-01-01..2025-06-01
    PROMISED: PO_DATE + 10..30
    DELIVERED: PO_DATE + 5..45 ?
    QTY_ORDERED: 100..5000
    QTY_REJECTED: 0..90
    UNIT_PRICE: 0.20..18.00
    NET_VALUE: 200.00..60000.00
headings:
  COUNTRY: [BASED_IN, CTRY]
  TERMS_DAYS: [CREDIT_DAYS, PMT_TRM]
  RISK: [RISK_RATING, RSK]
  MAT_GROUP: [COMMODITY, GRP]
  HAZARDOUS: [DANGEROUS_GOODS, HAZMAT]
  PLANT: [FACTORY, SITE]
  PO_DATE: [RAISED_ON, DOC_DT]
  PROMISED: [DUE_DATE, ETA]
  DELIVERED: [RECEIVED_ON, GR_DT]
  QTY_REJECTED: [DEFECTIVE_UNITS, REJ]
  NET_VALUE: [ORDER_AMOUNT, NET_AMT]
questions: |
  list our suppliers in Mexico => show(vendor[country == "Mexico"])
  how many POs did we raise in 2023 => show(purchase_order[po_date == 2023], count(purchase_order))
  What payment terms does Ferris Bolt give us? => show(vendor[vendor_name == "Ferris Bolt"], terms_days)
  high risk vendors => show(vendor[risk == "High"])
  total spend => show(purchase_order, sum(net_value))
  largest PO => show(top(purchase_order, net_value))
  which materials count as dangerous => show(material[hazardous])
  is Novik Supply ISO certified => whether(vendor[vendor_name == "Novik Supply", iso_cert])
  what are we still waiting on => show(purchase_order[missing(delivered)])
  who raised PO1044 => show(buyer[po_num == "PO1044"])
  how much is Vik Saran allowed to spend => show(buyer[buyer_name == "Vik Saran"], spend_limit)
  supplier count per risk level => show(vendor, count(vendor), by(risk))
  who gives the longest credit => show(top(vendor, terms_days))
  What do we normally pay per unit for copper wire? => show(purchase_order[mat_name == "Copper Wire"], mean(unit_price))
  orders above 50k => show(purchase_order[net_value > 50000])
  purchasers at Reno => show(buyer[plant == "Reno"])
  when was PO1120 supposed to arrive => show(purchase_order[po_num == "PO1120"], promised)
  how many units have we rejected in all => show(purchase_order, sum(qty_rejected))
  spend by year => show(purchase_order, sum(net_value), by(year(po_date)))
  which countries do we source from => show(country)
  which deliveries were late => show(purchase_order[delivered > promised])
  who do we buy bearings from => show(vendor[mat_name == "Bearings"])
  What does Brakel Metals supply? => show(material[vendor_name == "Brakel Metals"])
  spend per supplier, descending => show(purchase_order, sum(net_value), by(vendor), desc(sum(net_value)))
  suppliers we've never ordered from => show(vendor[not purchase_order])
  who sells us both cartons and epoxy resin => show(vendor[mat_name == "Cartons", also(mat_name == "Epoxy Resin")])
  avg lead time by country => show(purchase_order, mean(days(po_date, delivered)), by(country))
  how much did the Tulsa plant spend with Chinese suppliers => show(purchase_order[plant == "Tulsa", country == "China"], sum(net_value))
  vendors that have never been late => show(vendor[not purchase_order[delivered > promised]])
  how many different suppliers does each material have => show(material, label, count(vendor))
  best price we ever got on hex bolts => show(purchase_order[mat_name == "Hex Bolts"], min(unit_price))
  which buyer places the fewest orders => show(bottom(buyer, count(purchase_order)))
  What share of spend goes to high-risk suppliers? => show(purchase_order, share(sum(net_value), risk == "High"))
  last time we ordered from Huan Components => show(purchase_order[vendor_name == "Huan Components"], max(po_date))
  did we buy anything hazardous from an uncertified vendor => whether(purchase_order[hazardous, not iso_cert])
  POs bigger than the buyer's limit => show(purchase_order[net_value > spend_limit])
  German or Indian firms with terms of at least 45 days => show(vendor[country in ["Germany", "India"], terms_days >= 45])
  quantity of nylon ordered each quarter => show(purchase_order[mat_name == "Nylon Pellets"], sum(qty_ordered), by(year_quarter(po_date)))
  top 2 materials by spend in 2024 => show(top(material, sum(net_value, po_date == 2024), 2))
  suppliers Joan Tully has dealt with => show(vendor[buyer_name == "Joan Tully"])
  orders with zero rejects, count => show(purchase_order[qty_rejected == 0], count(purchase_order))
  who delivers fastest on average => show(bottom(vendor, mean(days(po_date, delivered))))
  what arrived between January 2025 and March 2025 => show(purchase_order[between(delivered, "January 2025", "March 2025")])
  materials with only one source => show(material[count(vendor) == 1])
  on-time percentage for every supplier => show(purchase_order, share(count(purchase_order), delivered <= promised), by(vendor))
  rejected units as a percent of ordered units, by material => show(purchase_order, percent(sum(qty_rejected), sum(qty_ordered)), by(material))
  cheapest supplier for each material on average unit price => show(bottom(vendor, mean(unit_price)), by(material))
  by what percent did the average price of steel sheet go up from 2022 to 2024 => show(purchase_order[mat_name == "Steel Sheet"], growth(mean(unit_price), po_date == 2022, po_date == 2024))
  vendors we used in 2022 but not in 2025 => show(vendor[po_date == 2022, not purchase_order[po_date == 2025]])
  Which suppliers have had more than 20 orders and over 800,000 in total? => show(vendor[count(purchase_order) > 20, sum(net_value) > 800000])
  does any vendor supply all the materials => whether(vendor[every(material)])
  orders where the unit price was above the average for that material => show(purchase_order[unit_price > peers(mean(unit_price), material)])
  competitors based in the same country as Tanjong Polymers => show(vendor[same(country, "Tanjong Polymers")])
  how many days late was PO1077 => show(purchase_order[po_num == "PO1077"], days(promised, delivered))
  who is our contact at Aldana Packaging => lacks("contact")
  import duty paid on Chinese orders => lacks("import duty")
  how much aluminium did we buy => lacks("aluminium")
  which contracts expire this year => lacks("contracts expire")
  late orders that came by sea => lacks("came by sea")
  how many cartons do we have in stock => lacks("in stock")
