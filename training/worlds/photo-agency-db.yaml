tables:
  Photographer:
    PhotographerId: id
    Name: {each: [Aiko Brenn, Milo Sarr, Dana Roque, Emil Varga, Fay Osei, Gil Tamm, Hedy Lorne]}
    Country: [France, Ghana, Mexico]
    Age: 22..70
  Photo:
    PhotoId: id
    Caption: {each: [Harbour at dawn, Market crowd, Storm front, Old boxer, Salt flats, Night market, Heron fishing, Tram depot, First snow, The vote, Dune walker, Rooftop bees]}
    PhotographerId: -> Photographer
    Category: [news, nature, portrait, travel]
    Megapixels: 12..100
    DateTaken: 2018-01-01..2023-12-31
  Customer:
    CustomerId: id
    Name: {each: [Daily Beacon, Roam Monthly, Pine Ads, Scholar House, Vista Web, Evening Post]}
    Country: [France, Spain, Canada]
    Sector: [press, advertising, education]
  Licence:
    rows: 30
    LicenceId: id
    PhotoId: -> Photo
    CustomerId: -> Customer
    DateSold: 2024-01-01..2025-06-10
    Amount: 40..2500
    Exclusive: [Y, N]
headings:
  Amount: [Fee, Amt]
  Category: [Subject, Cat]
  Megapixels: [Resolution, MP]
  Sector: [Industry, Sec]
questions: |
  Show the caption of each photo and the name of its photographer. => show(photo, caption, photographer.name)
  Who took each picture? List caption and photographer name. => show(photo, caption, photographer.name)
  Which photographers are from France? => show(photographer[photographer.country == "France"])
  Find the French photographers. => show(photographer[photographer.country == "France"])
  Count the customers whose country is France. => show(customer[customer.country == "France"], count(customer))
  What is the total amount of licences bought by customers in Spain? => show(licence[customer.country == "Spain"], sum(amount))
  What is the total amount of licences for photos by photographers from Ghana? => show(licence[photographer.country == "Ghana"], sum(amount))
  Which photo was licensed the most times? Give caption and category. => show(top(photo, count(licence)), caption, category)
  Return the caption and the category of the image with most licences. => show(top(photo, count(licence)), caption, category)
  Which photos have never been licensed? => show(photo[not licence])
  List pictures without a licence. => show(photo[not licence])
  How many photographers have no nature photo? => show(photographer[not photo[category == "nature"]], count(photographer))
  Who has shot both news and travel photos? => show(photographer[category == "news", also(category == "travel")])
  Find photographers with a photo in category News and one in category Travel. => show(photographer[category == "news", also(category == "travel")])
  Which customers licensed a portrait but no news photo? => show(customer[category == "portrait", not photo[category == "news"]])
  Give the names of customers who licensed a photo by Milo Sarr. => show(customer[photographer.name == "Milo Sarr"], customer.name)
  Which customer spent the most? Show name and sector. => show(top(customer, sum(amount)), customer.name, sector)
  Name and sector of the buyer with the largest total amount? => show(top(customer, sum(amount)), customer.name, sector)
  For each sector, report the number of licences and the average amount. => show(licence, count(licence), mean(amount), by(sector))
  List the id and name of photographers with two or more photos. => show(photographer[count(photo) >= 2], photographer_id, photographer.name)
  Which photographers took at least 2 pictures? Give id and name. => show(photographer[count(photo) >= 2], photographer_id, photographer.name)
  How many different customers bought an exclusive licence? => show(licence[exclusive], count(customer_id))
  Give the captions in the order in which the photos were taken. => show(photo, caption, asc(date_taken))
  List captions by date taken, ascending. => show(photo, caption, asc(date_taken))
  How many photos were taken in 2021? => show(photo[date_taken == 2021], count(photo))
  How many licences were sold in 2025? => show(licence[date_sold == 2025], count(licence))
  Show caption, customer name and amount for the three most expensive licences. => show(top(licence, amount, 3), caption, customer.name, amount)
  What are the captions of the oldest photographer's photos? => show(photo[top(photographer, age)], caption)
  Which category has the fewest photos? => show(bottom(category, count(photo)))
  What is the rarest category of photo? => show(bottom(category, count(photo)))
  Find photos with more megapixels than Storm front. => show(photo[megapixels > of(megapixels, "Storm front")])
  Return ids and amounts of licences below the average amount. => show(licence[amount < mean(amount)], licence_id, amount)
  Which captions contain 'market'? => show(photo[contains(caption, "market")], caption)
  Show any caption with the word market in it. => show(photo[contains(caption, "market")], caption)
  What different categories has Pine Ads licensed? => show(photo[customer.name == "Pine Ads"], category, distinct)
  What are the youngest, oldest and average ages of the photographers? => show(photographer, min(age), max(age), mean(age))
  How many photographers come from each country? => show(photographer, count(photographer), by(photographer.country))
  Show the count of photographers by country. => show(photographer, count(photographer), by(photographer.country))
  Which customers have fewer than 4 licences? => show(customer[count(licence) < 4])
  List each photographer's total licence amount, highest first. => show(licence, sum(amount), by(photographer), desc(sum(amount)))
  Count non-exclusive licences between 100 and 1000. => show(licence[not exclusive, between(amount, 100, 1000)], count(licence))
  Name the customers outside the press sector. => show(customer[sector != "press"], customer.name)
  What are the names of customers whose sector is not press? => show(customer[sector != "press"], customer.name)
  Which photographers are Mexican or under 30? => show(photographer[photographer.country == "Mexico" or age < 30])
  When was "Old boxer" last sold? => show(licence[caption == "Old boxer"], max(date_sold))
  When was "Old boxer" shot? => show(photo[caption == "Old boxer"], date_taken)
  Which categories average more than 50 megapixels? => show(category[mean(megapixels) > 50])
  Which photos were licensed by both Daily Beacon and Vista Web? => show(photo[customer.name == "Daily Beacon", also(customer.name == "Vista Web")])
  What is the age of the photographer of the highest resolution photo? => show(top(photo, megapixels), age)
  Find the maximum amount paid for each photo. => show(licence, max(amount), by(photo))
  What was the best fee each picture fetched? => show(licence, max(amount), by(photo))
  Which customers bought nothing in 2025? => show(customer[not licence[date_sold == 2025]])
  How many distinct sectors do the customers belong to? => show(customer, count(sector))
  Which photo has been licensed by the most customers? => show(top(photo, count(customer)))
  Show the licence ids where the customer and the photographer are both from France. => show(licence[customer.country == "France", photographer.country == "France"], licence_id)
  Give photographer names and countries from young to old. => show(photographer, photographer.name, photographer.country, asc(age))
  What camera was used for Salt flats? => lacks("camera")
  Count the black and white portraits. => lacks("black and white")
  Which photos by Fay Osei were shot in Lisbon? => lacks("shot in Lisbon")
  Which customers hold an exclusive licence for a travel photo? => show(customer[exclusive, category == "travel"])
