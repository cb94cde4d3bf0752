tables:
  tabletime:
    rows: 60
    title: {each: [Harbour at Dusk, Sweet Shop, Alpine Meadow, Old Bookcase, Koi Pond, Winter Market, Steam Yard, Tulip Rows, Night Sky, Fox Den, Spice Stall, Rainy Arcade]}
    publisher: [Larkin Puzzles, Holzwerk, Blue Heron Games]
    subject: [land_scape, animals, fine_art, food_drink]
    matl: [card, wood]
    pcs: 300..3000
    pcs_missing: 0..3
    est_hrs: 4..40
    act_hrs: 3..55
    sittings: 1..20
    paid: $2.00..45.00
    source: [charity_shop, gift, online]
    done_on: 2022-01-01..2025-06-10
    enjoy: 1..5 ?
    kept: [Y, N]
headings:
  publisher: [brand, mkr]
  subject: [theme, pic]
  matl: [material, mat]
  pcs: [Piece Count, n_pieces]
  pcs_missing: [Missing Pieces, n_lost]
  est_hrs: [Expected Hours, hrs_plan]
  act_hrs: [Hours Taken, hrs_real]
  paid: [price, amt]
  done_on: [Completed, fin_dt]
  enjoy: [rating, rtg]
questions: |
  how many puzzles have I done => show(tabletime, count(tabletime))
  which took me longest => show(top(tabletime, act_hrs))
  most pieces in a single jigsaw => show(tabletime, max(pcs))
  how long did Koi Pond take => show(tabletime[title == "Koi Pond"], act_hrs)
  how long did I expect Fox Den to take => show(tabletime[title == "Fox Den"], est_hrs)
  which boxes are short of pieces => show(tabletime[pcs_missing > 0])
  who painted Tulip Rows => lacks("painted")
  wooden animal ones I still have => show(tabletime[matl == "wood", subject == "animals", kept])
  pieces placed in 2024 => show(tabletime[done_on == 2024], sum(pcs))
  what have I spent online => show(tabletime[source == "online"], sum(paid))
  how many were presents => show(tabletime[source == "gift"], count(tabletime))
  who gave me Night Sky => lacks("who gave")
  count by brand and material => show(tabletime, count(tabletime), by(publisher), by(matl))
  which maker do I like best on average => show(top(publisher, mean(enjoy)))
  ones that overran my estimate => show(tabletime[act_hrs > est_hrs])
  pieces per hour for each => show(tabletime, label, pcs / act_hrs)
  when did I finish Steam Yard => show(tabletime[title == "Steam Yard"], done_on)
  when did I buy Steam Yard => lacks("buy")
  did I hang on to Sweet Shop => whether(tabletime[title == "Sweet Shop", kept])
  best bargain from a charity shop, price only => show(tabletime[source == "charity_shop"], min(paid))
  completions per year => show(tabletime, count(tabletime), by(year(done_on)))
  done in one sitting => show(tabletime[sittings == 1])
  the last 3 I completed by date => show(top(tabletime, done_on, 3))
  what kind of picture do I do most => show(top(subject, count(tabletime)))
  how many map puzzles => lacks("map")
  what percent did I get rid of => show(tabletime, share(count(tabletime), not kept))
  Larkin landscapes over 1000 pieces with none missing => show(tabletime[publisher == "Larkin Puzzles", subject == "land_scape", pcs > 1000, pcs_missing == 0])
  average price, wood against card => show(tabletime, mean(paid), by(matl))
  which haven't I rated => show(tabletime[missing(enjoy)])
  finished dimensions of Alpine Meadow => lacks("dimensions")
  art ones from smallest to biggest => show(tabletime[subject == "fine_art"], asc(pcs))
  hours at the table on things finished last year => show(tabletime[done_on == "last year"], sum(act_hrs))
  who makes Old Bookcase => show(tabletime[title == "Old Bookcase"], publisher)
  biggest one from each brand => show(top(tabletime, pcs), by(publisher))
  which was quicker, Spice Stall or Rainy Arcade => show(bottom(tabletime[title in ["Spice Stall", "Rainy Arcade"]], act_hrs))
  resale value of the Holzwerk ones => lacks("resale value")
  how many sessions does one usually need => show(tabletime, mean(sittings))
  have I done any with 2000 pieces or more => whether(tabletime[pcs >= 2000])
  where do I get them from => show(source)
  total lost pieces by source => show(tabletime, sum(pcs_missing), by(source))
  least enjoyable => show(bottom(tabletime, enjoy))
  five dearest and what they cost => show(top(tabletime, paid, 5), label, paid)
  round puzzles I kept => lacks("round")
  between 500 and 1000 pieces => show(tabletime[between(pcs, 500, 1000)])
  my quickest time for a Blue Heron => show(tabletime[publisher == "Blue Heron Games"], min(act_hrs))
  which did I underestimate the most => show(top(tabletime, act_hrs - est_hrs))
  how many brands have I tried => show(tabletime, count(publisher))
  Winter Market, all details => show(tabletime[title == "Winter Market"], everything)
  bigger than Harbour at Dusk => show(tabletime[pcs > of(pcs, "Harbour at Dusk")])
  how many did I do with my sister => lacks("with my sister")
  rated 5 but not kept => show(tabletime[enjoy == 5, not kept])
  median piece count => show(tabletime, median(pcs))
  themes I've done at least 3 times => show(subject[count(tabletime) >= 3])
  which year did I finish fewest => show(bottom(year(done_on), count(tabletime)))
  anything completed this month? => whether(tabletime[done_on == "this month"])
  slower than my average => show(tabletime[act_hrs > mean(act_hrs)])
  food pictures under $10 => show(tabletime[subject == "food_drink", paid < 10])
  which company has had most of my money => show(top(publisher, sum(paid)))
  is Fox Den made of wood => whether(tabletime[title == "Fox Den", matl == "wood"])
  number of complete sets, nothing missing => show(tabletime[pcs_missing == 0], count(tabletime))
