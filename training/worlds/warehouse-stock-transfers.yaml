tables:
  Warehouses:
    WhsCode: id W
    WhsName: {each: [Northgate, Riverside, Dockland, Hilltop, Eastfield]}
    Province: [ON, QC, BC, AB]
    FloorArea_sqft: 8000..120000
    Leased: [Y, N]
  Items:
    ItemCode: id IT
    ItemName: {each: [Camp Stove, Dome Tent, Head Torch, Trail Boots, Rain Shell, Sleeping Bag, Dry Sack, Ice Axe]}
    Brand: [Tarn, Polaris Peak, Wildway]
    CostPrice: 4.00..160.00
    SellPrice: 20.00..320.00
    Weight_g: 80..4200
    Discontinued: [true, false]
  Inventory:
    rows: 32
    RowId: id
    WhsCode: -> Warehouses
    ItemCode: -> Items
    OnHand: 0..600
    Reserved: 0..60
    MinQty: 10..100
    LastCounted: 2024-06-01..2025-06-10 ?
  Transfers:
    TransferNo: id TR
    ItemCode: -> Items
    FromWhs: -> Warehouses
    ToWhs: -> Warehouses
    MovedOn: 2024-01-01..2025-06-16
    Units: 5..300
    Urgent: [Y, N]
headings:
  FloorArea_sqft: [Size (sq ft), SqFt]
  Leased: [Rented, Lsd]
  Brand: [Maker, Mfr]
  CostPrice: [PurchaseCost, CP]
  SellPrice: [RetailPrice, SP]
  OnHand: [StockLevel, QOH]
  Reserved: [Allocated, Rsv]
  MinQty: [SafetyStock, MinLvl]
  LastCounted: [StocktakeDate, CntDt]
  MovedOn: [TransferDate, TrfDt]
  Units: [QuantityMoved, Qty]
questions: |
  what do we sell the Dome Tent for => show(item[item_name == "Dome Tent"], sell_price)
  how big is Riverside => show(warehouse[whs_name == "Riverside"], floor_area_sqft)
  lightest product => show(bottom(item, weight_g))
  lines we no longer carry => show(item[discontinued])
  total units in stock => show(inventory, sum(on_hand))
  sites in Ontario => show(warehouse[province == "ON"])
  Who makes the Ice Axe? => show(item[item_name == "Ice Axe"], brand)
  how many rush transfers have there been => show(transfer[urgent], count(transfer))
  do we rent Hilltop => whether(warehouse[whs_name == "Hilltop", leased])
  biggest transfer => show(top(transfer, units))
  SKUs per brand => show(item, count(item), by(brand))
  gear over 2 kg => show(item[weight_g > "2 kg"])
  when did TR1066 happen => show(transfer[transfer_no == "TR1066"], moved_on)
  all Wildway products with cost and retail price => show(item[brand == "Wildway"], label, cost_price, sell_price)
  moves last week => show(transfer[moved_on == "last week"])
  combined floor space => show(warehouse, sum(floor_area_sqft))
  What does a Head Torch cost us? => show(item[item_name == "Head Torch"], cost_price)
  stock records that have never been counted => show(inventory[missing(last_counted)])
  first 5 transfers in the file => show(first(transfer, 5))
  how many sleeping bags have we got => show(inventory[item_name == "Sleeping Bag"], sum(on_hand))
  where do we keep trail boots => show(warehouse[inventory[item_name == "Trail Boots"]])
  stock on hand by warehouse => show(inventory, sum(on_hand), by(warehouse))
  what's below its minimum level => show(inventory[on_hand < min_qty])
  value of inventory at cost => show(inventory, sum(on_hand * cost_price))
  how many camp stoves are free once you take off the reserved ones => show(inventory[item_name == "Camp Stove"], sum(on_hand - reserved))
  which item has the fattest markup, sell minus cost => show(top(item, sell_price - cost_price))
  units sent out of Northgate this year => show(transfer[from_whs("Northgate"), moved_on == "this year"], sum(units))
  transfers into Dockland => show(transfer[to_whs("Dockland")])
  how many moves from Riverside to Hilltop => show(transfer[from_whs("Riverside"), to_whs("Hilltop")], count(transfer))
  Where did TR1010 go? => show(to_whs.of("TR1010"))
  which warehouse ships out the most transfers => show(top(warehouse, count(~from_whs)))
  warehouses that have never received a transfer => show(warehouse[not ~to_whs])
  products that have never been moved => show(item[not transfer])
  items not stocked anywhere => show(item[not inventory])
  what gets shuffled around most, by units => show(top(item, sum(units)))
  units received per destination => show(transfer, sum(units), by(to_whs))
  how much discontinued stock are we sitting on => show(inventory[discontinued], sum(on_hand))
  are we selling anything below cost => whether(item[sell_price < cost_price])
  most recent stocktake at Eastfield => show(inventory[whs_name == "Eastfield"], max(last_counted))
  products with fewer than 800 in stock overall => show(item[sum(on_hand) < 800])
  what proportion of transfers in 2024 were urgent => show(transfer[moved_on == 2024], share(count(transfer), urgent))
  which sites have sent out rain shells => show(from_whs.of(transfer[item_name == "Rain Shell"]))
  anything heavier than the Dry Sack? list them => show(item[weight_g > of(weight_g, "Dry Sack")])
  Tarn units transferred each quarter => show(transfer[brand == "Tarn"], sum(units), by(year_quarter(moved_on)))
  items stocked in both Northgate and Dockland => show(item[inventory[whs_name == "Northgate"], also(inventory[whs_name == "Dockland"])])
  retail value of stock per province, highest first => show(inventory, sum(on_hand * sell_price), by(province), desc(sum(on_hand * sell_price)))
  urgent transfers of more than 100 units out of leased buildings => show(transfer[urgent, units > 100, from_whs(warehouse[leased])])
  most expensive product from each brand, by retail price => show(top(item, sell_price), by(brand))
  which products have never been sent to Hilltop => show(item[not transfer[to_whs("Hilltop")]])
  units moved for each from/to combination in 2025 => show(transfer[moved_on == 2025], sum(units), by(from_whs), by(to_whs))
  how many more units did we move in 2025 than in 2024 => show(transfer, excess(sum(units), moved_on == 2025, moved_on == 2024))
  each brand's share of the units on hand => show(inventory, part(sum(on_hand)), by(brand))
  warehouses larger than average that we own rather than lease => show(warehouse[floor_area_sqft > mean(floor_area_sqft), not leased])
  which warehouse holds no dome tents => show(warehouse[not inventory[item_name == "Dome Tent"]])
  which aisle are the head torches in => lacks("aisle")
  how many kayaks do we have => lacks("kayaks")
  how many Ice Axes did we sell last month => lacks("did we sell")
  what's the rent on Dockland => lacks("rent")
  urgent transfers from Northgate that arrived damaged => lacks("arrived damaged")
  staff per warehouse => lacks("staff")
