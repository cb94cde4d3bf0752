tables:
  deli_wk:
    descr: {each: [Cave Aged Cheddar Truckle, Creamy Valley Brie, Smoked Farmhouse Gouda, Barrel Cured Feta, Old Abbey Stilton, Mountain Reserve Gruyere, Buffalo Mozzarella Ball, Rosemary Manchego Wedge]}
    wk: {each: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    milk: {by: descr, values: [cow, goat, ewe]}
    texture: {by: descr, values: [Hard_Cheese, semi_soft, blue_vein]}
    supplier: [Dunlop Dairies Ltd, Maison Perrault, Alpenhof Import]
    shelf_price: 2.50..14.00
    unit_cost: 1.00..8.00
    qty_in: 20..200
    qty_out: 5..180
    qty_waste: 0..25
    takings: 30.00..1900.00
    gp: -80.00..700.00
    on_promo: [1, 0]
    organic: [Y, N]
headings:
  descr: [product, item_desc]
  wk: [week, wk_no]
  qty_out: [units sold, sold]
  qty_in: [units delivered, rcvd]
  gp: [gross profit, margin_amt]
  takings: [sales value, rev]
questions: |
  best selling cheese overall => show(top(descr, sum(qty_out)))
  what sold most in week 4 => show(top(deli_wk[wk == 4], qty_out))
  most we shifted of one product in a single week => show(deli_wk, max(qty_out))
  how many units of brie did we sell => show(deli_wk[descr == "Creamy Valley Brie"], sum(qty_out))
  how many cheeses do we stock => show(deli_wk, count(descr))
  how much got thrown away => show(deli_wk, sum(qty_waste))
  top 3 products by total revenue => show(top(descr, sum(takings), 3))
  how many times did we lose money on the feta => show(deli_wk[gp < 0, descr == "Barrel Cured Feta"], count(deli_wk))
  worst loss => show(deli_wk, min(gp))
  weekly sales value => show(deli_wk, sum(takings), by(wk))
  what did we charge for stilton in week 2 => show(deli_wk[descr == "Old Abbey Stilton", wk == 2], shelf_price)
  what do we pay for gouda on average => show(deli_wk[descr == "Smoked Farmhouse Gouda"], mean(unit_cost))
  how many pieces came in from Perrault => show(deli_wk[supplier == "Maison Perrault"], sum(qty_in))
  profit by type of milk => show(deli_wk, sum(gp), by(milk))
  which cheeses are made from sheep's milk => show(descr[milk == "ewe"])
  do we sell more on average when it's on offer => whether(deli_wk, mean(qty_out, on_promo) > mean(qty_out, not on_promo))
  organic goat on special in week 6 => show(deli_wk[organic, milk == "goat", on_promo, wk == 6])
  which week was the most profitable => show(top(wk, sum(gp)))
  which one do we bin the most of, all weeks together => show(top(descr, sum(qty_waste)))
  highest shelf price for cheddar => show(deli_wk[descr == "Cave Aged Cheddar Truckle"], max(shelf_price))
  lines in the red => show(deli_wk[gp < 0])
  promo and non promo rows per vendor => show(deli_wk, count(deli_wk), by(supplier), by(on_promo))
  blue cheese takings => show(deli_wk[texture == "blue_vein"], sum(takings))
  waste as a percent of deliveries => show(deli_wk, percent(sum(qty_waste), sum(qty_in)))
  how many weeks of data are there => show(deli_wk, count(wk))
  slowest mover across the whole period => show(bottom(descr, sum(qty_out)))
  each wholesaler's share of our profit => show(deli_wk, part(sum(gp)), by(supplier))
  what was discounted in week 9 => show(deli_wk[on_promo, wk == 9])
  was the manchego ever on promotion => whether(deli_wk[descr == "Rosemary Manchego Wedge", on_promo])
  top earner each week by takings => show(top(deli_wk, takings), by(wk))
  delivered, sold and wasted totals for mozzarella => show(deli_wk[descr == "Buffalo Mozzarella Ball"], sum(qty_in), sum(qty_out), sum(qty_waste))
  records where we priced below cost => show(deli_wk[shelf_price < unit_cost])
  change in revenue from week 1 to week 10 => show(deli_wk, rise(sum(takings), wk == 1, wk == 10))
  average weekly profit for the counter as a whole => show(deli_wk, per(mean(sum(gp)), wk))
  who supplies the gruyere => show(supplier[descr == "Mountain Reserve Gruyere"])
  products that moved over 900 units in total => show(descr[sum(qty_out) > 900])
  how much did the hard ones bring in after week 5 => show(deli_wk[texture == "Hard_Cheese", wk > 5], sum(takings))
  dearest item in week 3 => show(top(deli_wk[wk == 3], shelf_price))
  what percent of money taken is organic => show(deli_wk, share(sum(takings), organic))
  volume sold by texture and milk => show(deli_wk, sum(qty_out), by(texture), by(milk))
  mean price of each cheese, cheapest first => show(deli_wk, mean(shelf_price), by(descr), asc(mean(shelf_price)))
  how often was nothing wasted => show(deli_wk[qty_waste == 0], count(deli_wk))
  largest single delivery from Dunlop, quantity only => show(deli_wk[supplier == "Dunlop Dairies Ltd"], max(qty_in))
  in which week did brie sell best => show(top(deli_wk[descr == "Creamy Valley Brie"], qty_out), wk)
  cheddar or stilton, which made more profit in all => show(top(descr[descr in ["Cave Aged Cheddar Truckle", "Old Abbey Stilton"]], sum(gp)))
  value of spoiled stock at cost => show(deli_wk, sum(qty_waste * unit_cost))
  median margin amount => show(deli_wk, median(gp))
  semi soft, full price, over 100 sold => show(deli_wk[texture == "semi_soft", not on_promo, qty_out > 100])
  spoilage for weeks 3 to 6 => show(deli_wk[between(wk, 3, 6)], sum(qty_waste))
  who do we buy from => show(supplier)
  takings in the latest week => show(deli_wk[latest(wk)], sum(takings))
  number of Alpenhof entries => show(deli_wk[supplier == "Alpenhof Import"], count(deli_wk))
  how many customers bought brie => lacks("customers")
  units of camembert sold => lacks("camembert")
  takings by store => lacks("store")
  which has the highest fat content => lacks("fat content")
  how many were returned in week 5 => lacks("returned")
  what sells best on Saturdays => lacks("Saturdays")
  unpasteurised goat cheeses on promo => lacks("unpasteurised")
  when does the feta expire => lacks("expire")
