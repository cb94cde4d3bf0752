tables:
  scrape_june:
    title: {each: [Tile Tumble, Word Nook, Sudoku Garden, Pipe Panic, Mind Maze, Hexa Drop, Letter Loop, Jigsaw Bay, Quiz Owl, Gem Slide, Knotty, Brain Brew, Cross Clue, Block Party, Riddle Road, Sum Fun, Color Sort, Tiny Locks, Fact Dash, Zen Dots, Rune Swap, Paper Fold]}
    dev: [Moth Labs, Bluefig, Pocket Yak, Sunward, Nine Oaks]
    genre: [word, logic, trivia, jigsaw, matching]
    os: [iOS, Android]
    dl: 500..5000000
    score: 1.8..5.0 ?
    n_ratings: 3..90000
    size_mb: 8..650
    price_usd: 0.00..7.99
    lvls: 20..3000 ?
    langs: 1..24
    upd: 2021-01-01..2025-06-10
    ads: [1, 0]
    iap: [1, 0]
    offline: [1, 0]
headings:
  dev: [developer, publisher]
  genre: [category, cat]
  os: [platform, plat]
  dl: [downloads, installs]
  score: [rating, avg_stars]
  n_ratings: [review count, nrev]
  size_mb: [file size, mb]
  price_usd: [cost, prc]
  lvls: [levels, stages]
  langs: [languages, n_lang]
  upd: [last updated, upd_dt]
  ads: [contains ads, ad_supp]
  iap: [in-app purchases, inapp]
  offline: [works offline, no_wifi]
questions: |
  how many apps are there => show(scrape_june, count(scrape_june))
  most downloaded game => show(top(scrape_june, dl))
  how many work without internet => show(scrape_june[offline], count(scrape_june))
  who made Quiz Owl => show(scrape_june[title == "Quiz Owl"], dev)
  how are they rated on average => show(scrape_june, mean(score))
  which one takes up the most space => show(top(scrape_june, size_mb))
  which games have no adverts => show(scrape_june[not ads])
  how many are free => show(scrape_june[price_usd == 0], count(scrape_june))
  how many people installed Knotty => show(scrape_june[title == "Knotty"], dl)
  how many word games => show(scrape_june[genre == "word"], count(scrape_june))
  the 3 worst rated => show(bottom(scrape_june, score, 3))
  how many are on ios => show(scrape_june[os == "iOS"], count(scrape_june))
  which studio has put out the most => show(top(dev, count(scrape_june)))
  what does Zen Dots cost => show(scrape_june[title == "Zen Dots"], price_usd)
  which app has been reviewed by the most people => show(top(scrape_june, n_ratings))
  when did Gem Slide last get an update => show(scrape_june[title == "Gem Slide"], upd)
  apps per type => show(scrape_june, count(scrape_june), by(genre))
  installs, all added up => show(scrape_june, sum(dl))
  which game has the most stages => show(top(scrape_june, lvls))
  can I play Mind Maze offline => whether(scrape_june[title == "Mind Maze", offline])
  which have no star rating => show(scrape_june[missing(score)])
  games with over 1 million downloads => show(scrape_june[dl > 1000000])
  what's been translated into the most languages => show(top(scrape_june, langs))
  what percent try to sell you stuff in the app => show(scrape_june, share(count(scrape_june), iap))
  which kind of game is liked best on average => show(top(genre, mean(score)))
  are android apps bigger than ios ones on average => whether(scrape_june, mean(size_mb, os == "Android") > mean(size_mb, os == "iOS"))
  best rated logic game => show(top(scrape_june[genre == "logic"], score))
  how many Bluefig games show ads => show(scrape_june[dev == "Bluefig", ads], count(scrape_june))
  average rating with ads and without => show(scrape_june, mean(score), by(ads))
  which developer has the most installs overall => show(top(dev, sum(dl)))
  how many haven't been updated since before 2023 => show(scrape_june[upd < 2023], count(scrape_june))
  what share of android games get more than 4 stars => show(scrape_june[os == "Android"], share(count(scrape_june), score > 4))
  which is more popular, Tile Tumble or Hexa Drop => show(top(scrape_june[title in ["Tile Tumble", "Hexa Drop"]], dl))
  how much do the trivia apps cost on average => show(scrape_june[genre == "trivia"], mean(price_usd))
  offline games smaller than 100 mb => show(scrape_june[offline, size_mb < 100])
  how well rated is the most expensive app => show(top(scrape_june, price_usd), score)
  does Sunward have a jigsaw game => whether(scrape_june[dev == "Sunward", genre == "jigsaw"])
  median downloads per platform => show(scrape_june, median(dl), by(os))
  how many have both ads and in-app purchases => show(scrape_june[ads, iap], count(scrape_june))
  Moth Labs games from best rated to worst => show(scrape_june[dev == "Moth Labs"], desc(score))
  how many levels do matching games have on average => show(scrape_june[genre == "matching"], mean(lvls))
  5 smallest ios apps => show(bottom(scrape_june[os == "iOS"], size_mb, 5))
  what percentage got an update this year => show(scrape_june, share(count(scrape_june), upd == "this year"))
  any games with Word in the title => whether(scrape_june[contains(title, "Word")])
  how many cost more than 5 bucks => show(scrape_june[price_usd > 5], count(scrape_june))
  the most installed app of each genre => show(top(scrape_june, dl), by(genre))
  top 3 by stars among ad-free games with at least 1000 reviews => show(top(scrape_june[not ads, n_ratings >= 1000], score, 3))
  what cut of all downloads goes to Pocket Yak => show(scrape_june, share(sum(dl), dev == "Pocket Yak"))
  which publisher has the highest proportion of games with ads => show(top(dev, share(count(scrape_june), ads)))
  what's rated higher than Brain Brew => show(scrape_june[score > of(score, "Brain Brew")])
  studios whose average rating is below 3.5 => show(dev[mean(score) < 3.5])
  difference in average price between iOS and Android => show(scrape_june, gap(mean(price_usd), os == "iOS", os == "Android"))
  how many offline apps are downloaded more than average => show(scrape_june[offline, dl > mean(dl)], count(scrape_june))
  how many kinds of game does Nine Oaks make => show(scrape_june[dev == "Nine Oaks"], count(genre))
  which apps are multiplayer => lacks("multiplayer")
  how many racing games => lacks("racing")
  which game crashes the most => lacks("crashes")
  what percent of word games are suitable for kids => lacks("suitable for kids")
  how long do people play Knotty for => lacks("how long do people play")
  best rated game on windows => lacks("windows")
