tables:
  bands:
    band_id: id
    band_name: {each: [Grimsworth Colliery, Aldercar Silver, Tredwyn Town, Foxhill Motor Works, Kirkmuir Temperance, Bexley Mills, Stannard Youth]}
    area: [Yorks, Wales, Scotland, Lancs]
    founded: 1850..1995
    n_players: 22..34
    sponsored: [Y, N]
  contests:
    contest_id: id
    title: {each: [Whitsun Shield, Pennine Open, Miners Gala Cup, Autumn Masters, Coastal Trophy]}
    city: [Blackpool, Durham, Cheltenham]
    entryfee: $40..300
    hall_seats: 500..3000
  placings:
    rows: 150
    band_id: -> bands
    contest_id: -> contests
    yr: 2014..2024
    conductor: [Huw Bevan, Marian Ashe, Colin Threlfall, Sunita Rao]
    draw_no: 1..18
    testpiece_pts: 70..99
    ownchoice_pts: 70..99
    penalty_pts: 0..4
    place: 1..8
    prizemoney: $0..3000
    best_soloist: [0, 1, 0]
headings:
  area: [region, rgn]
  founded: [year formed, est]
  conductor: [musical director, MD]
  place: [rank, pos]
  prizemoney: [winnings, prize]
questions: |
  how many bands compete => show(band, count(band))
  how many performances are on file => show(placings, count(placings))
  which band has the most wins => show(top(band, count(placings[place == 1])))
  who won the Whitsun in 2019 => show(band[place == 1, title == "Whitsun Shield", yr == 2019])
  Grimsworth's best result => show(placings[band_name == "Grimsworth Colliery"], min(place))
  how many top 3 finishes for Aldercar => show(placings[place <= 3, band_name == "Aldercar Silver"], count(placings))
  oldest band => show(bottom(band, founded))
  when was Tredwyn formed => show(band[band_name == "Tredwyn Town"], founded)
  how many musicians in Foxhill => show(band[band_name == "Foxhill Motor Works"], n_players)
  Yorkshire outfits without a sponsor => show(band[area == "Yorks", not sponsored])
  dearest competition to enter => show(top(contest, entryfee))
  what does it cost to enter the Pennine => show(contest[title == "Pennine Open"], entryfee)
  where's the Masters held => show(contest[title == "Autumn Masters"], city)
  largest hall capacity => show(contest, max(hall_seats))
  events in Blackpool => show(contest[city == "Blackpool"])
  top 3 bands by total winnings => show(top(band, sum(prizemoney), 3))
  prize money paid each year => show(placings, sum(prizemoney), by(yr))
  which conductor has the best average placing => show(bottom(conductor, mean(place)))
  how many times has Bevan held the baton => show(placings[conductor == "Huw Bevan"], count(placings))
  which bands has Rao led => show(band[conductor == "Sunita Rao"])
  best mark on the set test => show(placings, max(testpiece_pts))
  average own choice mark per band => show(placings, mean(ownchoice_pts), by(band))
  highest combined test and own choice score => show(placings, max(testpiece_pts + ownchoice_pts))
  who has been docked the most points => show(top(band, sum(penalty_pts)))
  has anyone won after being drawn first => whether(placings[place == 1, draw_no == 1])
  average finish when playing later than 12th in the draw => show(placings[draw_no > 12], mean(place))
  soloist awards by band => show(placings[best_soloist], count(placings), by(band))
  bands that have never won => show(band[not placings[place == 1]])
  Welsh sponsored bands formed before 1920 with 25+ players => show(band[area == "Wales", sponsored, founded < 1920, n_players >= 25])
  entries per competition per year => show(placings, count(placings), by(contest), by(yr))
  which event attracts the most entries => show(top(contest, count(placings)))
  who has played at every contest => show(band[every(contest)])
  runners up in 2022 => show(band[place == 2, yr == 2022])
  Kirkmuir's results since 2020 => show(placings[band_name == "Kirkmuir Temperance", yr >= 2020])
  what share of performances had penalties => show(placings, share(count(placings), penalty_pts > 0))
  winnings by region => show(placings, sum(prizemoney), by(area))
  do sponsored bands average higher test piece marks => whether(placings, mean(testpiece_pts, sponsored) > mean(testpiece_pts, not sponsored))
  when did Bexley last win => show(placings[band_name == "Bexley Mills", place == 1], max(yr))
  how many different MDs has Stannard had => show(placings[band_name == "Stannard Youth"], count(conductor))
  biggest single prize at the Miners Gala => show(placings[title == "Miners Gala Cup"], max(prizemoney))
  Lancashire bands, how many => show(band[area == "Lancs"], count(band))
  conductors with more than 35 outings => show(conductor[count(placings) > 35])
  bands by size, largest first => show(band, desc(n_players))
  who earned most in 2023 => show(top(band, sum(prizemoney, yr == 2023)))
  how did the prize pot change from 2014 to 2024 => show(placings, rise(sum(prizemoney), yr == 2014, yr == 2024))
  Ashe's wins in Durham => show(placings[conductor == "Marian Ashe", place == 1, city == "Durham"])
  worst placing for a Scottish band => show(placings[area == "Scotland"], max(place))
  busiest year => show(top(yr, count(placings)))
  total bandsmen across all bands => show(band, sum(n_players))
  who didn't compete in 2021 => show(band[not placings[yr == 2021]])
  competitions under $100 with over 1000 seats => show(contest[entryfee < 100, hall_seats > 1000])
  how often was the own choice marked above the test piece => show(placings[ownchoice_pts > testpiece_pts], count(placings))
  who adjudicated the Coastal Trophy => lacks("adjudicated")
  who composed the 2018 test piece => lacks("composed")
  tickets sold for the Pennine Open => lacks("tickets sold")
  how many cornets does Aldercar have => lacks("cornets")
  Cornish bands with a win => lacks("Cornish")
  how much is Foxhill's sponsorship worth => lacks("sponsorship worth")
  oldest conductor => lacks("oldest")
  average marching score per band => lacks("marching score")
