tables:
  inventory:
    ITEM: {each: [Brake Pads, Inner Tube, Gravel Tyre, Road Tyre, Chain Lube, Carbon Fork, Bar Tape, Gel Saddle, Floor Pump, Rear Light, Front Light, Cable Lock, Kids Helmet, Bottle Cage, Cassette, Brake Rotor, Mudguard Set, Pannier Rack, Multi Tool, Clip Pedals]}
    SKU: id BK-
    DEPT: [Components, Accessories, Workshop, Safety]
    SUPPLIER: [Velotrade, Spoke Bros, Hanwick, Ridgeline]
    LOCATION: [Shop floor, Back room, Basement]
    QTY_ON_HAND: 0..90
    REORDER_LVL: 5..30
    QTY_ON_ORDER: 0..40
    UNIT_COST: 1.50..140.00
    RETAIL_PRICE: 4.00..260.00
    LEAD_DAYS: 2..45
    WEIGHT_G: 20..2500 ?
    LAST_SOLD: 2024-01-01..2025-06-17
    DISCONTINUED: [Y, N]
headings:
  DEPT: [CATEGORY, GRP]
  SUPPLIER: [VENDOR, SUPP]
  LOCATION: [STORED IN, LOC]
  QTY_ON_HAND: [IN STOCK, QOH]
  REORDER_LVL: [MINIMUM STOCK, ROP]
  QTY_ON_ORDER: [INCOMING, QOO]
  UNIT_COST: [BUY PRICE, CST]
  RETAIL_PRICE: [SELL PRICE, RRP]
  LEAD_DAYS: [LEAD TIME (days), LT_DAYS]
  LAST_SOLD: [LATEST SALE, LST_SLD]
questions: |
  how many different products do we carry => show(inventory, count(inventory))
  how many inner tubes have we got => show(inventory[item == "Inner Tube"], qty_on_hand)
  total units in stock => show(inventory, sum(qty_on_hand))
  what's sold out => show(inventory[qty_on_hand == 0])
  what's below its reorder level => show(inventory[qty_on_hand < reorder_lvl])
  items under the reorder point with nothing on order => show(inventory[qty_on_hand < reorder_lvl, qty_on_order == 0])
  what's the stock worth at cost => show(inventory, sum(qty_on_hand * unit_cost))
  retail value of stock by department => show(inventory, sum(qty_on_hand * retail_price), by(dept))
  which item has the most money tied up in it at cost => show(top(inventory, qty_on_hand * unit_cost))
  what do we charge for a floor pump => show(inventory[item == "Floor Pump"], retail_price)
  what do we pay for bar tape => show(inventory[item == "Bar Tape"], unit_cost)
  where do we keep the kids helmets => show(inventory[item == "Kids Helmet"], location)
  who do we get chain lube from => show(inventory[item == "Chain Lube"], supplier)
  how long does a cassette take to arrive => show(inventory[item == "Cassette"], lead_days)
  code for the gel saddle => show(inventory[item == "Gel Saddle"], sku)
  what is BK-1007 => show(inventory[sku == "BK-1007"])
  most expensive thing we sell => show(top(inventory, retail_price))
  3 cheapest accessories => show(bottom(inventory[dept == "Accessories"], retail_price, 3))
  how much do we make on each carbon fork => show(inventory[item == "Carbon Fork"], retail_price - unit_cost)
  five products with the biggest gap of price over cost => show(top(inventory, retail_price - unit_cost, 5))
  are we selling anything below cost => whether(inventory[retail_price < unit_cost])
  what's down in the basement => show(inventory[location == "Basement"])
  Hanwick items and how many of each we hold => show(inventory[supplier == "Hanwick"], label, qty_on_hand)
  number of SKUs per vendor => show(inventory, count(inventory), by(supplier))
  which supplier is quickest on average => show(bottom(supplier, mean(lead_days)))
  parts with lead time over 30 days => show(inventory[lead_days > 30])
  discontinued lines we still have stock of => show(inventory[discontinued, qty_on_hand > 0])
  what hasn't sold since before 2025 => show(inventory[last_sold < 2025])
  when did we last sell a cable lock => show(inventory[item == "Cable Lock"], last_sold)
  which product has gone longest without a sale => show(bottom(inventory, last_sold))
  how many units are on their way from Velotrade => show(inventory[supplier == "Velotrade"], sum(qty_on_order))
  cost of everything on order => show(inventory, sum(qty_on_order * unit_cost))
  heaviest item => show(top(inventory, weight_g))
  anything over 2 kg => show(inventory[weight_g > "2 kg"])
  pannier rack weight in pounds => show(inventory[item == "Pannier Rack"], convert(weight_g, "pounds"))
  products missing a weight => show(inventory[missing(weight_g)])
  everything with Brake in its name, with prices => show(inventory[contains(item, "Brake")], label, retail_price)
  do we have more road tyres than gravel tyres => whether(inventory[item == "Road Tyre", qty_on_hand > of(qty_on_hand, "Gravel Tyre")])
  which sells for less, front light or rear light => show(bottom(inventory[item in ["Front Light", "Rear Light"]], retail_price))
  what else comes from the same supplier as the multi tool => show(inventory[same(supplier, "Multi Tool")])
  percent of units sitting in the back room => show(inventory, share(sum(qty_on_hand), location == "Back room"))
  each supplier's share of stock value at cost => show(inventory, part(sum(qty_on_hand * unit_cost)), by(supplier))
  average selling price per category => show(inventory, mean(retail_price), by(dept))
  priciest item in each dept => show(top(inventory, retail_price), by(dept))
  stuff priced from 20 to 60 => show(inventory[between(retail_price, 20, 60)])
  fewer than 10 left, lowest first => show(inventory[qty_on_hand < 10], asc(qty_on_hand))
  on hand plus on order for bottle cages => show(inventory[item == "Bottle Cage"], qty_on_hand + qty_on_order)
  suppliers we buy more than 4 products from => show(supplier[count(inventory) > 4])
  are clip pedals discontinued => whether(inventory[item == "Clip Pedals", discontinued])
  what do we have most of => show(top(inventory, qty_on_hand))
  how many Ridgeline or Spoke Bros products aren't discontinued => show(inventory[supplier in ["Ridgeline", "Spoke Bros"], not discontinued], count(inventory))
  which item comes after Floor Pump on the sheet => show(after("Floor Pump"))
  items that sell for more than their department's average => show(inventory[retail_price > peers(mean(retail_price), dept)])
  minimum stock level for brake pads => show(inventory[item == "Brake Pads"], reorder_lvl)
  what colour is the kids helmet => lacks("colour")
  how many kickstands are in stock => lacks("kickstands")
  Hanwick's phone number => lacks("phone number")
  how many inner tubes did we sell last month => lacks("sell last month")
  components in the basement still under warranty => lacks("under warranty")
  best reviewed product => lacks("best reviewed")
