tables:
  departments:
    dept_id: id DP-
    dept_name: {each: [Perfumery, Menswear, Toys, Kitchenware, Luggage, Bedding]}
    floor: 1..5
    number_of_tills: 1..9
  vendors:
    vendor_id: id VE-
    vendor_name: {each: [Arden Goods, Bell and Roe, Cosmo Imports, Dacre, Eiger Supply]}
    vendor_country: [France, China, Canada]
    rating: 1..10
  articles:
    article_id: id AR-
    article_name: {each: [Wool Scarf, Copper Pan, Toy Train, Cabin Case, Silk Tie, Wool Blanket, Rose Water, Kite, Teapot, Duvet]}
    dept_id: -> departments
    list_price: 5.00..220.00
    on_sale: [1, 0]
  delivers:
    rows: 28
    vendor_id: -> vendors
    article_id: -> articles
    cost_price: 2.00..120.00
    lead_days: 1..45
headings:
  list_price: [shelf price, lp]
  cost_price: [wholesale price, cp]
  lead_days: [lead time (days), lt_d]
questions: |
  Which departments are on floor 2? => show(department[floor == 2])
  List the departments located on the second floor. => show(department[floor == 2])
  Show each article's name and list price with its department name. => show(article, article_name, list_price, dept_name)
  For all articles give article name, list price and the name of the department selling it. => show(article, article_name, list_price, dept_name)
  Which department has the most tills? => show(top(department, number_of_tills))
  Find the department with the highest number of checkouts. => show(top(department, number_of_tills))
  Which department has the most articles? Give its name and floor. => show(top(department, count(article)), dept_name, floor)
  Return the name and floor of the department carrying the widest range of articles. => show(top(department, count(article)), dept_name, floor)
  How many tills are there on each floor? => show(department, sum(number_of_tills), by(floor))
  How many departments are there on each floor? => show(department, count(department), by(floor))
  Which vendors deliver the Copper Pan? => show(vendor[article_name == "Copper Pan"])
  Who supplies us with the article 'copper pan'? => show(vendor[article_name == "Copper Pan"])
  Find the articles that no vendor delivers. => show(article[not delivers])
  Which goods are without any supplier? => show(article[not delivers])
  Give the id and name of the vendor that delivers the most different articles. => show(top(vendor, count(article)), vendor_id, vendor_name)
  Which articles are delivered by at least two vendors? Show name and list price. => show(article[count(vendor) >= 2], article_name, list_price)
  List name and list price of goods having 2 or more suppliers. => show(article[count(vendor) >= 2], article_name, list_price)
  Which vendors deliver to both Toys and Bedding? => show(vendor[dept_name == "Toys", also(dept_name == "Bedding")])
  Find the suppliers with articles in the Toys department and also in the Bedding department. => show(vendor[dept_name == "Toys", also(dept_name == "Bedding")])
  Which vendors deliver the Teapot but not the Duvet? => show(vendor[article_name == "Teapot", not article[article_name == "Duvet"]])
  What are the distinct names of articles from French vendors? => show(article[vendor_country == "France"], article_name, distinct)
  Give the different article names delivered by a vendor whose country is France. => show(article[vendor_country == "France"], article_name, distinct)
  What is the lowest cost price for the Silk Tie? => show(delivers[article_name == "Silk Tie"], min(cost_price))
  How little can we buy the Silk Tie for, at cost price? => show(delivers[article_name == "Silk Tie"], min(cost_price))
  Show vendor name, article name and lead days where the lead time is over 30 days. => show(delivers[lead_days > 30], vendor_name, article_name, lead_days)
  For deliveries needing more than 30 days, list the vendor's name, the article's name and the lead days. => show(delivers[lead_days > 30], vendor_name, article_name, lead_days)
  Give the mean lead days and the mean cost price of each vendor. => show(delivers, mean(lead_days), mean(cost_price), by(vendor))
  Which vendor is the fastest on average? => show(bottom(vendor, mean(lead_days)))
  Find the vendor with the lowest average lead days. => show(bottom(vendor, mean(lead_days)))
  List vendor names from best rated to worst. => show(vendor, vendor_name, desc(rating))
  Order the names of suppliers by rating, highest first. => show(vendor, vendor_name, desc(rating))
  How many articles on sale cost under 50 at list price? => show(article[on_sale, list_price < 50], count(article))
  Which departments have nothing on sale? => show(department[not article[on_sale]])
  List departments without an article that is on sale. => show(department[not article[on_sale]])
  What is the dearest article in each department by list price? => show(top(article, list_price), by(department))
  On which floor is the Kite sold? => show(department[article_name == "Kite"], floor)
  Give the floor of the department that has the article Kite. => show(department[article_name == "Kite"], floor)
  Show ids and list prices of articles whose name starts with Wool. => show(article[starts_with(article_name, "Wool")], article_id, list_price)
  Which vendors are rated below the average? Give name and country. => show(vendor[rating < mean(rating)], vendor_name, vendor_country)
  Return the name and country of suppliers with a lower than average rating. => show(vendor[rating < mean(rating)], vendor_name, vendor_country)
  How many different countries do the vendors come from? => show(vendor, count(vendor_country))
  Count the distinct vendor countries. => show(vendor, count(vendor_country))
  Give article name and vendor name where the cost price is higher than the list price. => show(delivers[cost_price > list_price], article_name, vendor_name)
  Which departments have an average list price of more than 100? => show(department[mean(list_price) > 100])
  Which other articles are in the same department as Rose Water? => show(article[same(department, "Rose Water")])
  Count the vendors from China or with a rating of at least 8. => show(vendor[vendor_country == "China" or rating >= 8], count(vendor))
  How many suppliers are either Chinese or rated 8 or higher? => show(vendor[vendor_country == "China" or rating >= 8], count(vendor))
  What are the names of the articles delivered by the best rated vendor? => show(article[top(vendor, rating)], article_name)
  How many distinct vendors deliver for Menswear? => show(delivers[dept_name == "Menswear"], count(vendor))
  Give the maximum and minimum list price in Luggage. => show(article[dept_name == "Luggage"], max(list_price), min(list_price))
  What is the barcode of the Toy Train? => lacks("barcode")
  How many Teapots were refunded last month? => lacks("refunded last month")
  Show each department's name and floor area. => lacks("floor area")
  Which country has the most vendors? => show(top(vendor_country, count(vendor)))
  Where do most of our suppliers come from? => show(top(vendor_country, count(vendor)))
  Give the names of the three cheapest articles by list price. => show(bottom(article, list_price, 3), article_name)
  What are the names of the bottom 3 articles on list price? => show(bottom(article, list_price, 3), article_name)
  Which vendors deliver nothing to Perfumery? => show(vendor[not department[dept_name == "Perfumery"]])
  List the suppliers with no article in the Perfumery department. => show(vendor[not department[dept_name == "Perfumery"]])
  What rating does Eiger Supply have? => show(vendor[vendor_name == "Eiger Supply"], rating)
