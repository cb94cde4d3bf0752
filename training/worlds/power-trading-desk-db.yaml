tables:
  firms:
    firm_id: id
    name: {each: [Voltara, Nordwatt, Helio Trade, Baltic Grid, Ampere Bros, Kestrel Energy]}
    country: [Denmark, Germany, Poland]
    credit_rating: [AAA, AA, BBB]
    num_employees: 10..900
  brokers:
    broker_id: id
    name: {each: [Freya Dahl, Jan Kolar, Milo Renz, Sofie Aas, Artur Wenk]}
    country: [Denmark, Germany, Poland]
    commission_pct: 0.1..2.5
  ref_load_types:
    load_code: {each: [BS, PK, OP]}
    load_description: {by: load_code, keys: [BS, PK, OP], values: [Baseload, Peak, Overnight]}
  trades:
    rows: 40
    trade_id: id
    buyer_firm_id: -> firms
    seller_firm_id: -> firms
    broker_id: -> brokers
    load_code: -> ref_load_types
    trade_date: 2023-01-01..2025-06-10
    volume_mwh: 10..900
    price: 20.00..240.00
headings:
  volume_mwh: [quantity (MWh), vol]
  price: [strike price, px]
  credit_rating: [credit grade, rtg]
questions: |
  What total volume did Voltara buy? => show(trade[buyer_firm("Voltara")], sum(volume_mwh))
  Sum the MWh of trades in which the buyer is Voltara. => show(trade[buyer_firm("Voltara")], sum(volume_mwh))
  At what average price did Nordwatt sell? => show(trade[seller_firm("Nordwatt")], mean(price))
  Give the mean price of trades with seller 'nordwatt'. => show(trade[seller_firm("Nordwatt")], mean(price))
  Which firm was the seller in the most trades? Give its name and credit rating. => show(top(firm, count(~seller_firm)), firm.name, credit_rating)
  Show name and rating of the company that sold most often. => show(top(firm, count(~seller_firm)), firm.name, credit_rating)
  Which firms have never bought? => show(firm[not ~buyer_firm])
  List the firms that are not the buyer on any trade. => show(firm[not ~buyer_firm])
  Find the firms that have both bought and sold. => show(firm[~buyer_firm, ~seller_firm])
  From whom has Baltic Grid bought power? => show(seller_firm.of(trade[buyer_firm("Baltic Grid")]))
  Who are the sellers on trades where Baltic Grid was the buyer? => show(seller_firm.of(trade[buyer_firm("Baltic Grid")]))
  Show id, date and price of the trades sold by Helio Trade to Ampere Bros. => show(trade[seller_firm("Helio Trade"), buyer_firm("Ampere Bros")], trade_id, trade_date, price)
  How many trades had a buyer rated BBB? => show(trade[buyer_firm(firm[credit_rating == "BBB"])], count(trade))
  Count the deals bought by firms with credit rating BBB. => show(trade[buyer_firm(firm[credit_rating == "BBB"])], count(trade))
  For each buyer, give the number of trades and the highest price. => show(trade, count(trade), max(price), by(buyer_firm))
  Who were the buyer and the seller in the largest trade by volume? => show(top(trade, volume_mwh), buyer_firm, seller_firm)
  Return buyer and seller of the deal with the most MWh. => show(top(trade, volume_mwh), buyer_firm, seller_firm)
  Count the distinct buyers and the distinct sellers. => show(trade, count(buyer_firm), count(seller_firm))
  Which firms were the buyer more than 7 times? => show(firm[count(~buyer_firm) > 7])
  List the names of the Danish brokers. => show(broker[broker.country == "Denmark"], broker.name)
  What are the names of brokers whose country is Denmark? => show(broker[broker.country == "Denmark"], broker.name)
  List names of German firms with over 200 employees. => show(firm[firm.country == "Germany", num_employees > 200], firm.name)
  Which firms in Germany employ more than 200 people? Give names. => show(firm[firm.country == "Germany", num_employees > 200], firm.name)
  How many firms and how many employees in total are there per country? => show(firm, count(firm), sum(num_employees), by(firm.country))
  Which broker arranged the fewest trades? Show name and commission. => show(bottom(broker, count(trade)), broker.name, commission_pct)
  Give the name and commission percentage of the least active broker. => show(bottom(broker, count(trade)), broker.name, commission_pct)
  How many Baseload trades did Freya Dahl broker? => show(trade[load_description == "Baseload", broker.name == "Freya Dahl"], count(trade))
  Count trades with load description Baseload handled by the broker Freya Dahl. => show(trade[load_description == "Baseload", broker.name == "Freya Dahl"], count(trade))
  Give the code and description of the most traded load type by number of trades. => show(top(load_type, count(trade)), load_code, load_description)
  Which load type appears in the most trades? Show code and description. => show(top(load_type, count(trade)), load_code, load_description)
  Show the average price for every load description. => show(trade, mean(price), by(load_description))
  Which brokers handled both Peak and Overnight trades? => show(broker[load_description == "Peak", also(load_description == "Overnight")])
  Find brokers with a Peak deal and an Overnight deal too. => show(broker[load_description == "Peak", also(load_description == "Overnight")])
  Which brokers did no trades in 2025? => show(broker[not trade[trade_date == 2025]])
  List the brokers without a deal dated 2025. => show(broker[not trade[trade_date == 2025]])
  Return ids and volumes of trades priced above the average, newest first. => show(trade[price > mean(price)], trade_id, volume_mwh, desc(trade_date))
  Who charges less commission than Jan Kolar? => show(broker[commission_pct < of(commission_pct, "Jan Kolar")])
  Find the brokers whose commission is lower than Jan Kolar's. => show(broker[commission_pct < of(commission_pct, "Jan Kolar")])
  What is the total of volume times price for trades in Q1 2024? => show(trade[trade_date == "Q1 2024"], sum(volume_mwh * price))
  Which credit rating is shared by the most firms? => show(top(credit_rating, count(firm)))
  What is the most usual rating among the companies? => show(top(credit_rating, count(firm)))
  Which brokers have a total volume above 3000? => show(broker[sum(volume_mwh) > 3000])
  What are the name and country of the broker on the cheapest trade? => show(bottom(trade, price), broker.name, broker.country)
  Show the firm names ordered from most employees to fewest. => show(firm, firm.name, desc(num_employees))
  Rank names of firms by headcount, descending. => show(firm, firm.name, desc(num_employees))
  Count the trades arranged by brokers from Poland. => show(trade[broker.country == "Poland"], count(trade))
  What different credit ratings do Polish firms hold? => show(firm[firm.country == "Poland"], credit_rating, distinct)
  Give the monthly traded volume in 2024. => show(trade[trade_date == 2024], sum(volume_mwh), by(year_month(trade_date)))
  How many trades have a price below 50 or a volume above 800? => show(trade[price < 50 or volume_mwh > 800], count(trade))
  Show the settlement currency of each Peak trade. => lacks("settlement currency")
  How many trades did Zenith Power buy? => lacks("Zenith Power")
  Give total volume by seller. => show(trade, sum(volume_mwh), by(seller_firm))
  How many MWh has each seller sold? => show(trade, sum(volume_mwh), by(seller_firm))
  What is the credit rating of Kestrel Energy? => show(firm[firm.name == "Kestrel Energy"], credit_rating)
  How is the firm named Kestrel Energy rated? => show(firm[firm.name == "Kestrel Energy"], credit_rating)
  List the trade id and broker name for the five highest priced trades. => show(top(trade, price, 5), trade_id, broker.name)
  For the top 5 deals by price, show the id and the name of the broker. => show(top(trade, price, 5), trade_id, broker.name)
  When did Voltara first sell? => show(trade[seller_firm("Voltara")], min(trade_date))
  Return the earliest date of a trade with Voltara as seller. => show(trade[seller_firm("Voltara")], min(trade_date))
  What is the average commission of the brokers? => show(broker, mean(commission_pct))
