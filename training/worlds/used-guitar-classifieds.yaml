tables:
  scrape_0612:
    rows: 170
    brand: [Fenwick, Gallardo, Ibara, Rickard & Sons, Yamato]
    kind: [Solid_Electric, acoustic_gtr, bass, Classical_Nylon]
    finish: [sunburst, blk, natural, Cherry_Red]
    yr_made: 1962..2024
    condition: [mint, Very_Good, worn, needs_repair]
    asking: 60..4800
    newprice: 150..5500
    postage: 0..60
    views: 5..3000
    watchers: 0..90
    n_photos: 1..16
    seller_type: [pvt, dealer]
    seller_fb: 0..2500 ?
    town: [Leeds, Bristol, Glasgow, Cardiff]
    lefty: [1, 0]
    case_incl: [Y, N]
    posted: 2024-09-01..2025-06-12
headings:
  asking: [price, ask_gbp]
  newprice: [retail price, rrp]
  yr_made: [year built, yom]
  finish: [colour, clr]
  views: [page views, hits]
  town: [location, loc]
questions: |
  how many ads are there => show(scrape_0612, count(scrape_0612))
  how many guitars are up in Leeds => show(scrape_0612[town == "Leeds"], count(scrape_0612))
  cheapest bass => show(bottom(scrape_0612[kind == "bass"], asking))
  most anyone wants for a Fenwick => show(scrape_0612[brand == "Fenwick"], max(asking))
  which advert has been looked at most => show(top(scrape_0612, views))
  black left handed electrics under 800 => show(scrape_0612[finish == "blk", lefty, kind == "Solid_Electric", asking < 800])
  going rate for an acoustic => show(scrape_0612[kind == "acoustic_gtr"], mean(asking))
  how many private and trade sellers in each city => show(scrape_0612, count(scrape_0612), by(town), by(seller_type))
  listings priced higher than new => show(scrape_0612[asking > newprice])
  how many ship free => show(scrape_0612[postage == 0], count(scrape_0612))
  oldest instrument => show(bottom(scrape_0612, yr_made))
  anything from the 70s in mint shape? => whether(scrape_0612[yr_made == "70s", condition == "mint"])
  what went up last week => show(scrape_0612[posted == "last week"])
  what percent come with a case => show(scrape_0612, share(count(scrape_0612), case_incl))
  average price by make, highest first => show(scrape_0612, mean(asking), by(brand), desc(mean(asking)))
  top five by people following => show(top(scrape_0612, watchers, 5))
  most popular colour => show(top(finish, count(scrape_0612)))
  biggest saving against retail, which one => show(top(scrape_0612, newprice - asking))
  how many need fixing => show(scrape_0612[condition == "needs_repair"], count(scrape_0612))
  do shops ask more than private sellers on average => whether(scrape_0612, mean(asking, seller_type == "dealer") > mean(asking, seller_type == "pvt"))
  new posts per month => show(scrape_0612, count(scrape_0612), by(year_month(posted)))
  posts with only one picture => show(scrape_0612[n_photos == 1])
  total clicks on Rickard ads => show(scrape_0612[brand == "Rickard & Sons"], sum(views))
  lowest price for a classical in Bristol => show(scrape_0612[kind == "Classical_Nylon", town == "Bristol"], min(asking))
  sellers with no feedback figure, how many => show(scrape_0612[missing(seller_fb)], count(scrape_0612))
  median asking per condition => show(scrape_0612, median(asking), by(condition))
  which town is cheapest on average => show(bottom(town, mean(asking)))
  cheapest once you add delivery => show(bottom(scrape_0612, asking + postage))
  how many southpaw axes => show(scrape_0612[lefty], count(scrape_0612))
  red Gallardos, newest ad first => show(scrape_0612[finish == "Cherry_Red", brand == "Gallardo"], desc(posted))
  what did the Yamatos cost new, on average => show(scrape_0612[brand == "Yamato"], mean(newprice))
  when was the latest one listed => show(scrape_0612, max(posted))
  brand by type counts => show(scrape_0612, count(scrape_0612), by(brand), by(kind))
  built before 1980 very good with case private seller => show(scrape_0612[yr_made < 1980, condition == "Very_Good", case_incl, seller_type == "pvt"])
  priciest offer in every location => show(top(scrape_0612, asking), by(town))
  how many were advertised in March 2025 => show(scrape_0612[posted == "March 2025"], count(scrape_0612))
  which makes can I find in Cardiff => show(brand[town == "Cardiff"])
  what's it all worth at asking => show(scrape_0612, sum(asking))
  nobody's watching these: list them => show(scrape_0612[watchers == 0])
  average hits for ads with more than 8 pics => show(scrape_0612[n_photos > 8], mean(views))
  sunbursts from 500 to 1500 => show(scrape_0612[finish == "sunburst", between(asking, 500, 1500)])
  steepest shipping => show(scrape_0612, max(postage))
  what year is the most expensive one from => show(top(scrape_0612, asking), yr_made)
  items per decade of manufacture => show(scrape_0612, count(scrape_0612), by(decade(yr_made)))
  how many more in Glasgow than Leeds => show(scrape_0612, excess(count(scrape_0612), town == "Glasgow", town == "Leeds"))
  dealers with feedback over 1000, count of ads => show(scrape_0612[seller_type == "dealer", seller_fb > 1000], count(scrape_0612))
  cheap for their brand => show(scrape_0612[asking < peers(mean(asking), brand)])
  brands with fewer than 30 listings => show(brand[count(scrape_0612) < 30])
  price and condition of natural finish Ibaras => show(scrape_0612[finish == "natural", brand == "Ibara"], asking, condition)
  is there a lefty bass => whether(scrape_0612[lefty, kind == "bass"])
  most watchers on one ad => show(scrape_0612, max(watchers))
  dealer share by town => show(scrape_0612, share(count(scrape_0612), seller_type == "dealer"), by(town))
  what did the Fenwicks actually sell for => lacks("actually sell for")
  how many ukuleles => lacks("ukuleles")
  which ad has the most bids => lacks("bids")
  seller's name for the cheapest bass => lacks("seller's name")
  blue electrics under 500 => lacks("blue")
  lightest acoustic => lacks("lightest")
  guitars in Manchester with a case => lacks("Manchester")
  average price by type of wood => lacks("type of wood")
