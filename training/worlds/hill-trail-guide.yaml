tables:
  trails:
    trail.name: {each: [Raven Ridge, Mirror Lake Loop, Devils Staircase, Fern Hollow, Old Mill Path, Eagle Crest, Cedar Falls, Lost Lake Trail, Windy Gap, Miners Track, Bluebell Walk, Granite Dome, Otter Creek]}
    park: [Stonefell, Alder Valley, High Marrow, Greywater]
    length.km: 1.5..32.0
    elev.gain.m: 20..1700
    max.elev.m: 1700..3200
    est.hours: 0.5..11.0
    grade: [Easy, Moderate, Strenuous]
    route.type: [loop, out and back, point to point]
    dogs.allowed: [yes, no]
    permit.req: [1, 0]
    user.score: 2.5..5.0
    n.reviews: 3..2400
headings:
  park: [reserve, area]
  length.km: [Distance (km), dist_km]
  elev.gain.m: [Ascent (m), gain_m]
  max.elev.m: [Highest Point (m), max_alt_m]
  est.hours: [Walking Time (h), dur_hrs]
  grade: [difficulty, diff]
  user.score: [rating, avg_stars]
questions: |
  how far is Raven Ridge => show(trail[trail_name == "Raven Ridge"], length_km)
  how long does fern hollow take => show(trail[trail_name == "Fern Hollow"], est_hours)
  how much climbing on the devil's staircase => show(trail[trail_name == "Devils Staircase"], elev_gain_m)
  how high does Eagle Crest get => show(trail[trail_name == "Eagle Crest"], max_elev_m)
  where's Windy Gap => show(trail[trail_name == "Windy Gap"], park)
  can I bring my dog to Cedar Falls => whether(trail[trail_name == "Cedar Falls", dogs_allowed])
  do i need a permit for granite dome => whether(trail[trail_name == "Granite Dome", permit_req])
  shortest walk => show(bottom(trail, length_km))
  best rated hike in Stonefell => show(top(trail[park == "Stonefell"], user_score))
  most reviewed route => show(top(trail, n_reviews))
  easy loops => show(trail[grade == "Easy", route_type == "loop"])
  dog friendly, under 10 km, no permit => show(trail[dogs_allowed, length_km < "10 km", not permit_req])
  hikes over 8 miles => show(trail[length_km > "8 miles"])
  Miners Track in miles => show(trail[trail_name == "Miners Track"], convert(length_km, "miles"))
  whats the ascent of otter creek in feet => show(trail[trail_name == "Otter Creek"], convert(elev_gain_m, "feet"))
  which ones top out above 9000 ft => show(trail[max_elev_m > "9000 ft"])
  something I can do in 90 minutes or less => show(trail[est_hours <= "90 minutes"])
  trails with lake in the name => show(trail[contains(trail_name, "lake")])
  steepest, as in most gain per km => show(top(trail, elev_gain_m / length_km))
  how many strenuous ones are there => show(trail[grade == "Strenuous"], count(trail))
  total km of trail in each park => show(trail, sum(length_km), by(park))
  which park has the most hikes => show(top(park, count(trail)))
  if I walked them all how far would that be => show(trail, sum(length_km))
  Greywater walks from shortest to longest => show(trail[park == "Greywater"], asc(length_km))
  distance, climb and time for the moderate ones => show(trail[grade == "Moderate"], length_km, elev_gain_m, est_hours)
  is Bluebell Walk shorter than Old Mill Path => whether(trail[trail_name == "Bluebell Walk", length_km < of(length_km, "Old Mill Path")])
  which goes higher raven ridge or eagle crest => show(top(trail[trail_name in ["Raven Ridge", "Eagle Crest"]], max_elev_m))
  how much further is Lost Lake than Mirror Lake => show(trail, excess(sum(length_km), trail_name == "Lost Lake Trail", trail_name == "Mirror Lake Loop"))
  flattest 3 => show(bottom(trail, elev_gain_m, 3))
  avg hours by difficulty => show(trail, mean(est_hours), by(grade))
  what else is in the same park as Cedar Falls => show(trail[same(park, "Cedar Falls")])
  rated 4.5+ with at least 100 reviews => show(trail[user_score >= 4.5, n_reviews >= 100])
  where are dogs banned => show(trail[not dogs_allowed])
  longest hike per park => show(top(trail, length_km), by(park))
  any easy out and backs in Alder Valley? => whether(trail[grade == "Easy", route_type == "out and back", park == "Alder Valley"])
  what percentage need a permit => show(trail, share(count(trail), permit_req))
  how tough is Windy Gap => show(trail[trail_name == "Windy Gap"], grade)
  is otter creek circular => whether(trail[trail_name == "Otter Creek", route_type == "loop"])
  half day options, 3 to 5 hours, highest score first => show(trail[between(est_hours, 3, 5)], desc(user_score))
  parks with over 50 km of trails => show(park[sum(length_km) > "50 km"])
  how many reviews in total for High Marrow => show(trail[park == "High Marrow"], sum(n_reviews))
  hikes with more uphill than Granite Dome => show(trail[elev_gain_m > of(elev_gain_m, "Granite Dome")])
  list the parks => show(park)
  worst rated trail and its score => show(bottom(trail, user_score), label, user_score)
  in Stonefell or Greywater, whats the longest non-strenuous hike that allows dogs => show(top(trail[park in ["Stonefell", "Greywater"], grade != "Strenuous", dogs_allowed], length_km))
  do loops score better than point to points on average => whether(trail, mean(user_score, route_type == "loop") > mean(user_score, route_type == "point to point"))
  km per hour on each trail => show(trail, label, length_km / est_hours)
  how many of each route type => show(trail, count(trail), by(route_type))
  info on bluebell => show(trail[trail_name == "Bluebell Walk"], everything)
  longer than average but graded easy => show(trail[length_km > mean(length_km), grade == "Easy"])
  whats the highest altitude reached on any of them => show(trail, max(max_elev_m))
  which trail comes after Fern Hollow in the guide => show(after("Fern Hollow"))
  combined ascent of Raven Ridge and Windy Gap => show(trail[trail_name in ["Raven Ridge", "Windy Gap"]], sum(elev_gain_m))
  most time-consuming hike => show(top(trail, est_hours))
  is there parking at Cedar Falls => lacks("parking")
  easy loops that are wheelchair accessible => lacks("wheelchair accessible")
  how much is the permit for Granite Dome => lacks("how much is the permit")
  muddiest trail => lacks("muddiest")
  which have I already hiked => lacks("already hiked")
  campsites in Greywater => lacks("campsites")
