tables:
  Cardholders:
    cardholder_id: id
    cardholder_name: {each: [Erin Dace, Luc Morel, Priya Nair, Otis Bell, Freya Holm, Jin Seo, Mark Udo]}
    country: [Canada, France, Ireland]
    credit_score: 450..850
  Cards:
    rows: 14
    card_id: id
    cardholder_id: -> Cardholders
    card_type: [gold, classic, platinum]
    credit_limit: 500..15000
  Merchants:
    merchant_id: id
    merchant_name: {each: [Fuel Stop, Page One, Green Grocer, City Cabs, Green Rail, Night Market]}
    country: [Canada, France, Spain]
    sector: [food, transport, retail]
  Purchases:
    rows: 40
    purchase_id: id
    card_id: -> Cards
    merchant_id: -> Merchants
    purchase_date: 2024-01-01..2025-06-10
    purchase_amount: 2.00..900.00
headings:
  card_type: [tier, crd_typ]
  sector: [line of business, mcc_grp]
  purchase_amount: [spend, txn_amt]
questions: |
  Show card ids, types and limits for all cards. => show(card, card.card_id, card_type, credit_limit)
  What is the id, the type and the credit limit of each card? => show(card, card.card_id, card_type, credit_limit)
  How many cards does Otis Bell have? => show(card[cardholder_name == "Otis Bell"], count(card))
  Count the cards belonging to the cardholder named Otis Bell. => show(card[cardholder_name == "Otis Bell"], count(card))
  Which cardholder owns the most cards? Give the id and name. => show(top(cardholder, count(card)), cardholder.cardholder_id, cardholder_name)
  Return the id and name of the customer with the greatest number of cards. => show(top(cardholder, count(card)), cardholder.cardholder_id, cardholder_name)
  How many purchases were made at merchants in France? => show(purchase[merchant.country == "France"], count(purchase))
  How many purchases were made by cardholders from France? => show(purchase[cardholder.country == "France"], count(purchase))
  Find the names of cardholders who bought something at Page One. => show(cardholder[merchant_name == "Page One"], cardholder_name)
  Who has shopped at the merchant "page one"? Give their names. => show(cardholder[merchant_name == "Page One"], cardholder_name)
  List the merchants where a platinum card was used. => show(merchant[card_type == "platinum"])
  Which shops have taken payment from cards of type platinum? => show(merchant[card_type == "platinum"])
  What are the ids of cards with no purchases? => show(card[not purchase], card.card_id)
  Show the card id of every card that was never used. => show(card[not purchase], card.card_id)
  Which cardholders have a gold card and a classic card? => show(cardholder[card_type == "gold", also(card_type == "classic")])
  Find the people holding both classic and gold cards. => show(cardholder[card_type == "gold", also(card_type == "classic")])
  Count the cardholders that do not have a gold card. => show(cardholder[not card[card_type == "gold"]], count(cardholder))
  For each sector, show the total and the average purchase amount. => show(purchase, sum(purchase_amount), mean(purchase_amount), by(sector))
  What is the sum and mean of spending by merchant sector? => show(purchase, sum(purchase_amount), mean(purchase_amount), by(sector))
  Which card type is the rarest? => show(bottom(card_type, count(card)))
  Give the card type with the fewest cards. => show(bottom(card_type, count(card)))
  Show the card types held by at least 3 different cardholders. => show(card_type[count(cardholder) >= 3])
  Give the cardholder name, merchant name and date of the largest purchase. => show(top(purchase, purchase_amount), cardholder_name, merchant_name, purchase_date)
  Who spent the most in total? Show name and credit score. => show(top(cardholder, sum(purchase_amount)), cardholder_name, credit_score)
  Name and credit score of the cardholder with the highest sum of purchase amounts. => show(top(cardholder, sum(purchase_amount)), cardholder_name, credit_score)
  List cardholder names by credit score, worst first. => show(cardholder, cardholder_name, asc(credit_score))
  Order the names of cardholders by ascending credit score. => show(cardholder, cardholder_name, asc(credit_score))
  What are the types of the cards of the person with the best credit score? => show(card[top(cardholder, credit_score)], card_type)
  Find the ids of classic cards with a higher limit than the average gold card. => show(card[card_type == "classic", credit_limit > mean(credit_limit, card_type == "gold")], card.card_id)
  Which merchants have more than 6 purchases? Show name and sector. => show(merchant[count(purchase) > 6], merchant_name, sector)
  Give names and sectors of the merchants paid over six times. => show(merchant[count(purchase) > 6], merchant_name, sector)
  In how many different merchants has Jin Seo shopped? => show(purchase[cardholder_name == "Jin Seo"], count(merchant))
  List the distinct countries of merchants. => show(merchant, merchant.country, distinct)
  In which different countries are the merchants? => show(merchant, merchant.country, distinct)
  How many cardholders live in each country? => show(cardholder, count(cardholder), by(cardholder.country))
  Count customers per country. => show(cardholder, count(cardholder), by(cardholder.country))
  Which merchant names begin with Green? => show(merchant[starts_with(merchant_name, "Green")], merchant_name)
  Return names of the merchants starting with 'Green'. => show(merchant[starts_with(merchant_name, "Green")], merchant_name)
  Find merchants at which Luc Morel never bought anything. => show(merchant[not cardholder[cardholder_name == "Luc Morel"]])
  Show date and amount of the food sector purchases above 500, biggest first. => show(purchase[sector == "food", purchase_amount > 500], purchase_date, purchase_amount, desc(purchase_amount))
  What are the minimum and maximum limits of cards that are not classic? => show(card[card_type != "classic"], min(credit_limit), max(credit_limit))
  Excluding classic cards, give the lowest and highest credit limit. => show(card[card_type != "classic"], min(credit_limit), max(credit_limit))
  Which cards have an interest rate above 20? => lacks("interest rate")
  Count the contactless purchases at City Cabs. => lacks("contactless")
  Show each cardholder's name and total credit limit. => show(cardholder, cardholder_name, sum(credit_limit))
  For all holders give the name and the sum of their card limits. => show(cardholder, cardholder_name, sum(credit_limit))
  Which sectors had purchases in both January 2025 and February 2025? => show(sector[purchase_date == "January 2025", also(purchase_date == "February 2025")])
  Who has a credit score between 600 and 700? => show(cardholder[between(credit_score, 600, 700)])
  List cardholders scoring from 600 to 700. => show(cardholder[between(credit_score, 600, 700)])
  What are the ids of the 5 most recent purchases? => show(top(purchase, purchase_date, 5), purchase_id)
  Give the purchase ids for the latest five transactions. => show(top(purchase, purchase_date, 5), purchase_id)
  What sector is Fuel Stop in? => show(merchant[merchant_name == "Fuel Stop"], sector)
  Return the sector of merchant Fuel Stop. => show(merchant[merchant_name == "Fuel Stop"], sector)
  Which cardholders from Ireland have just one card? => show(cardholder[cardholder.country == "Ireland", count(card) == 1])
  How much was spent last month? => show(purchase[purchase_date == "last month"], sum(purchase_amount))
  Total the purchase amounts for last month. => show(purchase[purchase_date == "last month"], sum(purchase_amount))
  Which merchant was used by the fewest cards? => show(bottom(merchant, count(card)))
  What is the average number of cards per cardholder? => show(cardholder, per(mean(count(card)), cardholder))
  Which merchants are in Spain? => show(merchant[merchant.country == "Spain"])
  List the Spanish merchants. => show(merchant[merchant.country == "Spain"])
