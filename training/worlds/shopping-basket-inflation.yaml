tables:
  prices:
    Item: {each: [Whole milk, Cheddar cheese, Salted butter, Free-range eggs, White bread, Basmati rice, Dried pasta, Olive oil, Chicken breast, Minced beef, Bananas, Baking potatoes, Instant coffee, Orange juice, Toilet roll, Washing powder]}
    Aisle: {by: Item, keys: [Whole milk, Cheddar cheese, Salted butter, Free-range eggs, White bread, Basmati rice, Dried pasta, Olive oil, Chicken breast, Minced beef, Bananas, Baking potatoes, Instant coffee, Orange juice, Toilet roll, Washing powder], values: [Dairy, Dairy, Dairy, Dairy, Bakery, Pantry, Pantry, Pantry, Meat, Meat, Produce, Produce, Drinks, Drinks, Household, Household]}
    "2022": 0.60..6.00
    "2023": 0.70..7.50
    "2024": 0.70..9.00
    Change: -0.40..3.20
    Pct Change: -12.0..85.0
    Index Weight: 1..30
    Imported: [1, 0]
headings:
  Aisle: [Category, cat]
  Index Weight: [Basket Weighting, wgt]
  Imported: [From Abroad, imp]
  Change: [Price Change, chg]
questions: |
  what's gone up the most in percentage terms => show(top(price, pct_change))
  how much was butter in 2022 => show(price[item == "Salted butter"], _2022)
  what does milk cost now => show(yearly_figure[item == "Whole milk", latest(year)], prices)
  has anything got cheaper => whether(price[change < 0])
  what came down in price => show(price[change < 0])
  dearest thing in 2024 => show(top(price, _2024))
  what did the whole basket cost in 2023 => show(price, sum(_2023))
  by what percent have eggs gone up => show(price[item == "Free-range eggs"], pct_change)
  average percent rise by aisle => show(price, mean(pct_change), by(aisle))
  list the dairy products => show(price[aisle == "Dairy"])
  how many items rose by more than 25% => show(price[pct_change > 25], count(price))
  loo roll price 2023 => show(price[item == "Toilet roll"], _2023)
  olive oil in 2022 versus 2024 => show(price[item == "Olive oil"], _2022, _2024)
  biggest increase in cash terms => show(top(price, change))
  what could you get for under 2 pounds in 2022 => show(price[_2022 < 2])
  basket total year by year => show(yearly_figure, sum(prices), by(year))
  how much is the full shop currently => show(yearly_figure[latest(year)], sum(prices))
  Which goods come from abroad? => show(price[imported])
  did imports rise faster in percent than home-grown stuff => whether(price, mean(pct_change, imported) > mean(pct_change, not imported))
  top five percentage risers => show(top(price, pct_change, 5))
  how much more was cheddar in 2023 than 2022 => show(price[item == "Cheddar cheese"], _2023 - _2022)
  what was cheaper in 2024 than in 2023 => show(price[_2024 < _2023])
  cheapest pantry staple in 2023 => show(bottom(price[aisle == "Pantry"], _2023))
  how many products are tracked => show(price, count(price))
  what counts most in the index => show(top(price, index_weight))
  price history for coffee => show(yearly_figure[item == "Instant coffee"], year, prices)
  which section of the shop has had the worst inflation on average, in % => show(top(aisle, mean(pct_change)))
  was chicken dearer than mince in 2024 => whether(price[item == "Chicken breast", _2024 > of(_2024, "Minced beef")])
  bread, milk and eggs together in 2024 => show(price[item in ["White bread", "Whole milk", "Free-range eggs"]], sum(_2024))
  things that outpaced the average percentage rise => show(price[pct_change > mean(pct_change)])
  sort by 2024 price, cheapest first => show(price, asc(_2024))
  how much has pasta gone up by => show(price[item == "Dried pasta"], change)
  which aisle are spuds in => show(price[item == "Baking potatoes"], aisle)
  what percentage of the items are imported => show(price, share(count(price), imported))
  steepest percent riser in each category => show(top(price, pct_change), by(aisle))
  2022 meat prices => show(price[aisle == "Meat"], _2022)
  what jumped most from 2022 to 2023 => show(top(price, _2023 - _2022))
  average item price in 2024 => show(price, mean(_2024))
  all the numbers for bananas => show(price[item == "Bananas"], everything)
  is the rice imported => whether(price[item == "Basmati rice", imported])
  stuff that rose between 10 and 30 percent => show(price[between(pct_change, 10, 30)])
  how much extra does the basket cost in all => show(price, sum(change))
  most recent price of OJ => show(yearly_figure[latest(year), item == "Orange juice"], prices)
  items per aisle => show(price, count(price), by(aisle))
  what rose by a bigger percentage than butter => show(price[pct_change > of(pct_change, "Salted butter")])
  dairy's share of the 2024 bill => show(price, share(sum(_2024), aisle == "Dairy"))
  imported items over 3 pounds in 2023, priciest first => show(price[imported, _2023 > 3], desc(_2023))
  which went up by a higher percentage, rice or pasta => show(top(price[item in ["Basmati rice", "Dried pasta"]], pct_change))
  what did the top percentage riser cost back in 2022 => show(top(price, pct_change), _2022)
  median % increase => show(price, median(pct_change))
  apart from household goods, what was the most expensive in 2022 => show(top(price[aisle != "Household"], _2022))
  what weighting does washing powder get => show(price[item == "Washing powder"], index_weight)
  every item with its percent change => show(price, label, pct_change)
  cost per aisle in 2022 and in 2024 => show(price, sum(_2022), sum(_2024), by(aisle))
  how much was chocolate in 2023 => lacks("chocolate")
  which supermarket is cheapest => lacks("supermarket")
  organic items that rose over 20% => lacks("organic")
  how many calories in the cheddar => lacks("calories")
  how have wages changed since 2022 => lacks("wages")
  what brand of coffee is it => lacks("brand")
