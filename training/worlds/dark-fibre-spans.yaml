tables:
  carriers:
    carr_cd: id C-
    name: {each: [Lumora, Northlight, Glassline, Kestrel Net, Ombra]}
    hq: [Oslo, Dublin, Vienna]
    n_cust: 200..9000
  sites:
    site_cd: id POP-
    name: {each: [Alder Hub, Brook End, Cinder Hill, Dock Gate, Elm Cross, Fen Mast, Gull Point, High Moor, Iron Quay, Jetty Row]}
    rgn: [north, south, east, west]
    n_racks: 2..90
    gen: [Y, N]
  spans:
    rows: 36
    span_cd: id L-
    src: -> sites
    dst: -> sites
    carr_cd: -> carriers
    len_km: 2..180
    gbps: 10..800
    yr_laid: 2001..2024
    rte: [buried, aerial, duct]
headings:
  hq: [head office, base]
  rgn: [region, reg]
  n_racks: [racks, rk]
  gen: [generator, genset]
  len_km: [distance (km), km]
  gbps: [capacity, cap]
  rte: [route type, typ]
questions: |
  How many spans start at Alder Hub? => show(span[src("Alder Hub")], count(span))
  Count the spans whose source site is Alder Hub. => show(span[src("Alder Hub")], count(span))
  How many spans end at Dock Gate? => show(span[dst("Dock Gate")], count(span))
  What is the number of links with destination "dock gate"? => show(span[dst("Dock Gate")], count(span))
  Show source, destination and length of all aerial spans. => show(span[rte == "aerial"], src, dst, len_km)
  For the aerial links, where do they start, where do they end and how long are they? => show(span[rte == "aerial"], src, dst, len_km)
  Which site has the most outgoing spans? Give its name and region. => show(top(site, count(~src)), site.name, rgn)
  Return name and region of the site that is most often the source. => show(top(site, count(~src)), site.name, rgn)
  Which site has the most incoming spans? => show(top(site, count(~dst)))
  Find the most common destination site. => show(top(site, count(~dst)))
  List sites with no incoming span. => show(site[not ~dst])
  Which sites are never a destination? => show(site[not ~dst])
  Which sites can be reached directly from Fen Mast? => show(dst.of(span[src("Fen Mast")]))
  Give the destinations of spans leaving Fen Mast. => show(dst.of(span[src("Fen Mast")]))
  Which sites feed into High Moor? => show(src.of(span[dst("High Moor")]))
  List the source sites of spans that arrive at High Moor. => show(src.of(span[dst("High Moor")]))
  What is the total capacity in Gbps for each destination? => show(span, sum(gbps), by(dst))
  Sum the gbps arriving at each destination site. => show(span, sum(gbps), by(dst))
  Which carriers have a span from Brook End? => show(carrier[span[src("Brook End")]])
  Find the carriers running fibre out of Brook End. => show(carrier[span[src("Brook End")]])
  Count spans from the north region to the south region. => show(span[src(site[rgn == "north"]), dst(site[rgn == "south"])], count(span))
  How many links begin at a northern site and terminate at a southern site? => show(span[src(site[rgn == "north"]), dst(site[rgn == "south"])], count(span))
  Show the name and headquarters of the carrier with most spans. => show(top(carrier, count(span)), carrier.name, hq)
  Which carrier owns the largest number of spans, and where is its HQ? => show(top(carrier, count(span)), carrier.name, hq)
  Which carrier has the most customers? => show(top(carrier, n_cust))
  Name the carrier with the biggest customer base. => show(top(carrier, n_cust))
  What are the source and destination of the longest span? => show(top(span, len_km), src, dst)
  The longest link runs from where to where? => show(top(span, len_km), src, dst)
  Find the sites that are the source of at least 4 spans. => show(site[count(~src) >= 4])
  From which sites do 4 or more spans leave? => show(site[count(~src) >= 4])
  Which carriers have both buried and aerial spans? => show(carrier[rte == "buried", also(rte == "aerial")])
  List carriers owning a buried span as well as an aerial one. => show(carrier[rte == "buried", also(rte == "aerial")])
  What is the average length of spans ending at a site with a generator? => show(span[dst(site[gen])], mean(len_km))
  Give the mean length in km for links whose destination has a generator. => show(span[dst(site[gen])], mean(len_km))
  List span codes and carrier names, ordered by year laid. => show(span, span_cd, carrier.name, asc(yr_laid))
  Show the code of every span and the name of its carrier, from earliest laid to latest. => show(span, span_cd, carrier.name, asc(yr_laid))
  How many different destinations does Lumora serve? => show(span[carrier.name == "Lumora"], count(dst))
  Count distinct destination sites among spans of carrier Lumora. => show(span[carrier.name == "Lumora"], count(dst))
  How many racks are there in each region? => show(site, sum(n_racks), by(rgn))
  Total the number of racks by region. => show(site, sum(n_racks), by(rgn))
  How many sites are there in each region? => show(site, count(site), by(rgn))
  What is the capacity of the spans from Elm Cross to Iron Quay? => show(span[src("Elm Cross"), dst("Iron Quay")], gbps)
  Which source site has the greatest total span length? => show(top(src, sum(len_km)))
  Show the codes of spans that start or end at Gull Point. => show(span[src("Gull Point") or dst("Gull Point")], span_cd)
  Which sites have more incoming than outgoing spans? => show(site[count(~dst) > count(~src)])
  Give the rack counts of the sites where Ombra spans originate. => show(src.of(span[carrier.name == "Ombra"]), n_racks)
  List carriers without any duct span. => show(carrier[not span[rte == "duct"]])
  For each route type, find the shortest, longest and average length. => show(span, min(len_km), max(len_km), mean(len_km), by(rte))
  Which spans are longer than every Glassline span? => show(span[len_km > max(len_km, carrier.name == "Glassline")])
  Count the spans laid between 2010 and 2015. => show(span[between(yr_laid, 2010, 2015)], count(span))
  Show the 3 sites with fewest racks, giving name and code. => show(bottom(site, n_racks, 3), site.name, site_cd)
  Which spans leave the site with the most racks? => show(span[src(top(site, n_racks))])
  What are the distinct route types of spans into Jetty Row? => show(span[dst("Jetty Row")], distinct, rte)
  How many spans belong to carriers headquartered in Oslo? => show(span[hq == "Oslo"], count(span))
  Which sites have 'Hill' in the name? => show(site[contains(site.name, "Hill")])
  List each source with its number of spans, from most to fewest. => show(span, count(span), by(src), desc(count(span)))
  Is there a span from Cinder Hill to Alder Hub? => whether(span[src("Cinder Hill"), dst("Alder Hub")])
  Which carriers have more than 500 km of spans in total? => show(carrier[sum(len_km) > 500])
  What is the latency of spans into Dock Gate? => lacks("latency")
  Which source site had the most outages? => lacks("outages")
