tables:
  gigs:
    rows: 320
    gig_no: id
    tasker: [Bram Oduya, Lena Fisk, Carlos Wyn, Priya Holt, Tomek Rau, Ada Niles, Moe Karim, Jill Stroud]
    cat: [cleaning, moving, gardening, assembly, painting, dog walking]
    zone: [Centre, Eastside, Westside, Suburbs]
    dt: 2023-01-01..2025-06-15
    est_hrs: 1.0..8.0
    act_hrs: 0.5..11.0 ?
    pay: $15.00..380.00
    tip: $0.00..45.00
    bids: 1..18
    rating: 1..5 ?
    urgent: [0, 1]
    late: [0, 1]
    repeat_cl: [1, 0]
headings:
  tasker: [worker, wkr]
  cat: [job type, svc]
  zone: [district, zn]
  dt: [date, job_dt]
  est_hrs: [quoted hours, hrs_plan]
  act_hrs: [hours taken, hrs_real]
  pay: [fee, amt]
  tip: [gratuity, tip_amt]
  bids: [offers, n_bid]
  rating: [stars, rtg]
  urgent: [rush job, asap]
  late: [arrived late, was_late]
  repeat_cl: [returning client, rpt]
questions: |
  how many jobs got done => show(gig, count(gig))
  what does a job pay on average => show(gig, mean(pay))
  who's been the busiest => show(top(tasker, count(gig)))
  how much did people tip in total => show(gig, sum(tip))
  how many times did someone turn up late => show(gig[late], count(gig))
  what sorts of work are there => show(cat)
  how long does a job really take on average => show(gig, mean(act_hrs))
  how many rush jobs => show(gig[urgent], count(gig))
  best paying task => show(top(gig, pay))
  how many weren't rated => show(gig[missing(rating)], count(gig))
  how many jobs last year => show(gig[dt == "last year"], count(gig))
  how much has Lena Fisk earned => show(gig[tasker == "Lena Fisk"], sum(pay))
  jobs by part of town => show(gig, count(gig), by(zone))
  how many got 5 stars => show(gig[rating == 5], count(gig))
  how many dog walks => show(gig[cat == "dog walking"], count(gig))
  the 5 jobs with the most offers => show(top(gig, bids, 5))
  how many different people do the work => show(gig, count(tasker))
  biggest tip ever => show(gig, max(tip))
  how many were for returning customers => show(gig[repeat_cl], count(gig))
  least common kind of job => show(bottom(cat, count(gig)))
  when was Moe's most recent job => show(gig[tasker == "Moe Karim"], max(dt))
  list the jobs that paid over $350 => show(gig[pay > 350])
  how many hours were quoted in all => show(gig, sum(est_hrs))
  what kind of work pays best on average => show(top(cat, mean(pay)))
  what percent of the time is Tomek late => show(gig[tasker == "Tomek Rau"], share(count(gig), late))
  do urgent jobs pay more than normal ones on average => whether(gig, mean(pay, urgent) > mean(pay, not urgent))
  who gets the best reviews on average => show(top(tasker, mean(rating)))
  how many took longer than estimated => show(gig[act_hrs > est_hrs], count(gig))
  top 3 workers by money earned => show(top(tasker, sum(pay), 3))
  where do people tip best on average => show(top(zone, mean(tip)))
  how many painting jobs in the suburbs => show(gig[cat == "painting", zone == "Suburbs"], count(gig))
  what share of jobs are cleaning => show(gig, share(count(gig), cat == "cleaning"))
  what day of the week has the most work => show(top(weekday(dt), count(gig)))
  average stars when late vs on time => show(gig, mean(rating), by(late))
  who did more jobs, Ada or Jill => show(top(tasker[tasker in ["Ada Niles", "Jill Stroud"]], count(gig)))
  how much did gardening bring in during 2024 => show(gig[cat == "gardening", dt == 2024], sum(pay))
  has Carlos ever done a moving job => whether(gig[tasker == "Carlos Wyn", cat == "moving"])
  how many hours did Priya actually put in => show(gig[tasker == "Priya Holt"], sum(act_hrs))
  what do weekend jobs pay on average => show(gig[dt == "weekend"], mean(pay))
  who did the job that took longest => show(top(gig, act_hrs), tasker)
  how many bids does each type of job attract on average => show(gig, mean(bids), by(cat))
  percent of jobs rated 2 or lower => show(gig, share(count(gig), rating <= 2))
  monthly earnings this year => show(gig[dt == "this year"], sum(pay), by(year_month(dt)))
  median tip from repeat clients => show(gig[repeat_cl], median(tip))
  how many eastside jobs were on time => show(gig[zone == "Eastside", not late], count(gig))
  who is late the highest percentage of the time => show(top(tasker, share(count(gig), late)))
  how much did Bram make including tips => show(gig[tasker == "Bram Oduya"], sum(pay + tip))
  by what percent did the number of jobs change from 2023 to 2024 => show(gig, growth(count(gig), dt == 2023, dt == 2024))
  each worker's most frequent kind of job => show(top(cat, count(gig)), by(tasker))
  who did the most urgent assembly jobs in the centre => show(top(tasker[urgent, cat == "assembly", zone == "Centre"], count(gig)))
  workers averaging under 3 stars => show(tasker[mean(rating) < 3])
  how much more does moving pay than cleaning on average => show(gig, excess(mean(pay), cat == "moving", cat == "cleaning"))
  rank everybody by total tips in 2024 => show(gig[dt == 2024], sum(tip), by(tasker), desc(sum(tip)))
  how many jobs under $50 took more than 4 hours => show(gig[pay < 50, act_hrs > 4], count(gig))
  how many jobs were cancelled => lacks("cancelled")
  what does babysitting pay => lacks("babysitting")
  who is the youngest worker => lacks("youngest")
  how far did Lena travel in total => lacks("travel")
  how many cleaning jobs were paid in cash => lacks("in cash")
  how much commission did the site take => lacks("commission")
