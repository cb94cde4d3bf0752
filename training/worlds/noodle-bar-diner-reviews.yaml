tables:
  reviews:
    rows: 340
    rid: id
    rest: [Golden Ladle, Slurp House, Mama Linh, Red Lantern, Udon Yard, Little Seoul, Basil Boat, Wok Lane]
    cuisine: {by: rest, keys: [Golden Ladle, Slurp House, Mama Linh, Red Lantern, Udon Yard, Little Seoul, Basil Boat, Wok Lane], values: [Chinese, Japanese, Vietnamese, Chinese, Japanese, Korean, Thai, Thai]}
    visited: 2023-01-01..2025-06-12
    meal: [lunch, dinner]
    grp: [solo, couple, family, friends, ""]
    stars: 1..5
    food: 1..10
    svc: 1..10 ?
    bill: 9.00..160.00 ?
    wait_min: 0..70
    likes: 0..85
    booked: [1, 0]
    photo: [0, 1]
    recommend: [1, 0]
headings:
  rest: [restaurant, venue]
  cuisine: [food style, cuis]
  visited: [date, vis_dt]
  meal: [sitting, daypart]
  grp: [party type, company]
  stars: [overall rating, ovr]
  food: [food score, taste]
  svc: [service score, staff]
  bill: [amount spent, chk]
  wait_min: [waiting time, queue]
  likes: [helpful votes, upv]
  booked: [had reservation, resv]
  photo: [has picture, pic]
  recommend: [would recommend, rec]
questions: |
  how many write-ups are there => show(review, count(review))
  how many places got reviewed => show(review, count(rest))
  how many stars do people give on average => show(review, mean(stars))
  which place gets talked about most => show(top(rest, count(review)))
  how many one star reviews => show(review[stars == 1], count(review))
  how long do people wait on average => show(review, mean(wait_min))
  what's the most anybody paid => show(review, max(bill))
  how many diners had a reservation => show(review[booked], count(review))
  how many came with a picture => show(review[photo], count(review))
  how many ate alone => show(review[grp == "solo"], count(review))
  what kinds of food are covered => show(cuisine)
  how many reviews for Slurp House => show(review[rest == "Slurp House"], count(review))
  the 5 reviews people found most helpful => show(top(review, likes, 5))
  how many skipped rating the service => show(review[missing(svc)], count(review))
  count of reviews for each star rating => show(review, count(review), by(stars))
  how many wouldn't recommend => show(review[not recommend], count(review))
  which are the Thai places => show(rest[cuisine == "Thai"])
  how many people went for lunch => show(review[meal == "lunch"], count(review))
  what does a meal cost on average => show(review, mean(bill))
  how many visits in 2024 => show(review[visited == 2024], count(review))
  how many queued for more than 45 minutes => show(review[wait_min > 45], count(review))
  how's the food rated at Mama Linh on average => show(review[rest == "Mama Linh"], mean(food))
  shortest wait anyone had => show(review, min(wait_min))
  which restaurant is best rated => show(top(rest, mean(stars)))
  where's the cheapest place to eat on average => show(bottom(rest, mean(bill)))
  what percent would recommend Udon Yard => show(review[rest == "Udon Yard"], share(count(review), recommend))
  is dinner dearer than lunch on average => whether(review, mean(bill, meal == "dinner") > mean(bill, meal == "lunch"))
  which joint has the worst staff on average => show(bottom(rest, mean(svc)))
  top 3 spots for tasty food, by average => show(top(rest, mean(food), 3))
  how much do families spend on average => show(review[grp == "family"], mean(bill))
  what share of reviews give 4 stars or more => show(review, share(count(review), stars >= 4))
  average wait, booked vs walk-in => show(review, mean(wait_min), by(booked))
  do people rate Japanese or Chinese higher on average => show(top(cuisine[cuisine in ["Japanese", "Chinese"]], mean(stars)))
  how many couples went to Red Lantern for dinner => show(review[grp == "couple", rest == "Red Lantern", meal == "dinner"], count(review))
  which shop has the most 5 star reviews => show(top(rest[stars == 5], count(review)))
  has anyone spent over 150 at Wok Lane => whether(review[bill > 150, rest == "Wok Lane"])
  where was the biggest bill run up => show(top(review, bill), rest)
  how many liked the food more than the service => show(review[food > svc], count(review))
  avg stars for each cuisine => show(review, mean(stars), by(cuisine))
  what percentage of people who went with friends posted a photo => show(review[grp == "friends"], share(count(review), photo))
  median wait at weekends => show(review[visited == "weekend"], median(wait_min))
  which cuisine keeps you waiting longest on average => show(top(cuisine, mean(wait_min)))
  how did Basil Boat's average rating go year by year => show(review[rest == "Basil Boat"], mean(stars), by(year(visited)))
  how many korean meals came to less than 30 => show(review[cuisine == "Korean", bill < 30], count(review))
  which eatery is recommended by the highest percentage of diners => show(top(rest, share(count(review), recommend)))
  places averaging over 3 stars with at least 40 reviews => show(rest[mean(stars) > 3, count(review) >= 40])
  how much longer do people without a booking wait than people with one, on average => show(review, excess(mean(wait_min), not booked, booked))
  rank the restaurants by average lunch bill => show(review[meal == "lunch"], mean(bill), by(rest), desc(mean(bill)))
  where did couples give the best average service marks last year => show(top(rest[grp == "couple", visited == "last year"], mean(svc)))
  of those who waited over 30 min and gave under 3 stars, how many still recommend it => show(review[wait_min > 30, stars < 3, recommend], count(review))
  is Golden Ladle rated better than Little Seoul on average => whether(review, mean(stars, rest == "Golden Ladle") > mean(stars, rest == "Little Seoul"))
  most reviewed place for each cuisine => show(top(rest, count(review)), by(cuisine))
  total helpful votes on reviews with photos => show(review[photo], sum(likes))
  which place is the cleanest => lacks("cleanest")
  how many italian restaurants are there => lacks("italian")
  what's the most ordered dish => lacks("dish")
  how many women gave 5 stars => lacks("women")
  average bill at breakfast => lacks("breakfast")
  does Slurp House deliver => lacks("deliver")
  how many lunch guests gave the food a 10 => show(review[meal == "lunch", food == 10], count(review))
