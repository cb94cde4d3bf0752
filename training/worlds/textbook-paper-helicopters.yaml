tables:
  lab3:
    rows: 60
    run: id
    team: [Kestrel, Osprey, Merlin, Harrier]
    paper: [copy_80gsm, card_stock, newsprint, tracing]
    wing.len: 5.0..14.0
    wing.wid: 2.0..5.0
    body.len: 4.0..10.0
    clips: 0..3
    mass.g: 0.8..6.0
    drop.ht: [2, 3, 5]
    t.fall: 0.90..5.50
    t.pred: 1.00..5.00
    n.spins: 0..40 ?
    dist.target: 0..120
    dir: [cw, ccw]
    taped: [1, 0]
    loc: [stairwell, gym, atrium]
headings:
  paper: [material, stock]
  wing.len: [wing length, wlen]
  wing.wid: [wing width, wwid]
  body.len: [body length, blen]
  clips: [paper clips, nclip]
  mass.g: [weight (g), wt]
  drop.ht: [drop height, ht]
  t.fall: [flight time, secs]
  t.pred: [predicted time, pred]
  n.spins: [rotations, revs]
  dist.target: [distance from target, miss_cm]
  loc: [venue, site]
questions: |
  how many drops did the class do => show(lab_3, count(lab_3))
  longest time in the air => show(lab_3, max(t_fall))
  which helicopter stayed up longest => show(top(lab_3, t_fall))
  which one landed closest to the target => show(bottom(lab_3, dist_target))
  avg hang time by material => show(lab_3, mean(t_fall), by(paper))
  how heavy was number 14 => show(lab_3[run == 14], mass_g)
  trials per group => show(lab_3, count(lab_3), by(team))
  how many went clockwise => show(lab_3[dir == "cw"], count(lab_3))
  taped card ones with 2 clips in the gym => show(lab_3[taped, paper == "card_stock", clips == 2, loc == "gym"])
  Osprey's worst miss => show(lab_3[team == "Osprey"], max(dist_target))
  which team is most accurate on average => show(bottom(team, mean(dist_target)))
  how many paperclips got used in all => show(lab_3, sum(clips))
  attempts with no clips => show(lab_3[clips == 0])
  how many lasted longer than predicted => show(lab_3[t_fall > t_pred], count(lab_3))
  mean number of turns, leave out the empties => show(lab_3, mean(n_spins))
  where nobody counted the spins => show(lab_3[missing(n_spins)])
  widest wings on a newsprint model, what width => show(lab_3[paper == "newsprint"], max(wing_wid))
  the 4 lightest copters => show(bottom(lab_3, mass_g, 4))
  count of drops for each team in each place => show(lab_3, count(lab_3), by(team), by(loc))
  what heights did we drop from => show(drop_ht)
  average fall time for each release height => show(lab_3, mean(t_fall), by(drop_ht))
  did Merlin ever try tracing paper => whether(lab_3[team == "Merlin", paper == "tracing"])
  what was the one that spun most made of => show(top(lab_3, n_spins), paper)
  sd of flight times => show(lab_3, stdev(t_fall))
  wings longer than 10 and body shorter than 6 => show(lab_3[wing_len > 10, body_len < 6])
  what proportion had tape on => show(lab_3, share(count(lab_3), taped))
  fastest fall in the stairwell, in seconds => show(lab_3[loc == "stairwell"], min(t_fall))
  Harrier's goes from longest flight to shortest => show(lab_3[team == "Harrier"], desc(t_fall))
  most popular material => show(top(paper, count(lab_3)))
  best flight time for every team => show(lab_3, max(t_fall), by(team))
  forecast and actual time for run 8 => show(lab_3[run == 8], t_pred, t_fall)
  does card weigh more than newsprint on average => whether(lab_3, mean(mass_g, paper == "card_stock") > mean(mass_g, paper == "newsprint"))
  who made run 31 => show(lab_3[run == 31], team)
  anticlockwise untaped Kestrel drops, how many => show(lab_3[dir == "ccw", not taped, team == "Kestrel"], count(lab_3))
  median wing length => show(lab_3, median(wing_len))
  teams averaging more than 3 seconds aloft => show(team[mean(t_fall) > 3])
  first five rows please => show(first(lab_3, 5))
  wing length times width for each run => show(lab_3, label, wing_len * wing_wid)
  flights lasting 2 to 3 seconds => show(lab_3[between(t_fall, 2, 3)])
  total airtime in the atrium => show(lab_3[loc == "atrium"], sum(t_fall))
  heavier than average copy paper models => show(lab_3[mass_g > mean(mass_g), paper == "copy_80gsm"])
  how many different materials did Osprey test => show(lab_3[team == "Osprey"], count(paper))
  which runs flew longer than run 20 => show(lab_3[t_fall > of(t_fall, lab_3[run == 20])])
  mean time by paper and number of clips => show(lab_3, mean(t_fall), by(paper), by(clips))
  how many landed within 20 of the mark => show(lab_3[dist_target <= 20], count(lab_3))
  any that didn't rotate at all? => whether(lab_3[n_spins == 0])
  where did we do the fewest tests => show(bottom(loc, count(lab_3)))
  the longest flyer of each material => show(top(lab_3, t_fall), by(paper))
  difference in mean flight time between gym and atrium => show(lab_3, gap(mean(t_fall), loc == "gym", loc == "atrium"))
  shortest body anybody cut => show(lab_3, min(body_len))
  everything not dropped in the gym, run number is fine => show(lab_3[loc != "gym"])
  top 3 by spins along with their team => show(top(lab_3, n_spins, 3), label, team)
  how many were made of foil => lacks("foil")
  average body width => lacks("body width")
  what colour was run 12 => lacks("colour")
  drops done outdoors by Merlin => lacks("outdoors")
  what mark did Kestrel get => lacks("mark")
  stapled card models with 2 clips => lacks("stapled")
  how long did run 5 take to build => lacks("build")
  room temperature in the gym => lacks("room temperature")
