tables:
  sitr:
    X: id
    sitter: [Maya, Jonas, Priya, Callum, Odile, Tess]
    fam: [Okoro, Lindgren, Batista, Whitlock, Haddad]
    day: [Mon, Wed, Thur, Fri, Sat]
    kids: 1..4
    age.min: 1..5
    age.max: 6..12
    hrs: 1.0..7.0
    rate: 8..18
    pay: 12..120
    tip: 0..15
    late: [1, 0]
    meal: [Y, N]
headings:
  fam: [family, hh]
  kids: [children, n.ch]
  hrs: [hours, dur]
  rate: [hourly, rate.hr]
  pay: [earned, tot.pay]
  tip: [gratuity, tp]
questions: |
  how many babysitting jobs are listed => show(sitr, count(sitr))
  who earned the most overall => show(top(sitter, sum(pay)))
  how many times did Maya babysit => show(sitr[sitter == "Maya"], count(sitr))
  what's the going hourly rate, on average => show(sitr, mean(rate))
  how long does an evening usually last => show(sitr, mean(hrs))
  which family tips best on average => show(top(fam, mean(tip)))
  biggest tip anyone got => show(sitr, max(tip))
  who got the biggest single tip => show(top(sitr, tip), sitter)
  total hours worked by each babysitter => show(sitr, sum(hrs), by(sitter))
  how many gigs were on a Saturday => show(sitr[day == "Sat"], count(sitr))
  busiest night of the week => show(top(day, count(sitr)))
  how much have the Okoros paid in all => show(sitr[fam == "Okoro"], sum(pay))
  how often were the parents late => show(sitr[late], count(sitr))
  what share of sits came with a meal => show(sitr, share(count(sitr), meal))
  who are the babysitters => show(sitter)
  how many households use us => show(sitr, count(fam))
  bookings with 3 or more children => show(sitr[kids >= 3])
  how many sits had no tip => show(sitr[tip == 0], count(sitr))
  how much did Jonas make including tips => show(sitr[sitter == "Jonas"], sum(pay + tip))
  number of jobs per sitter per day => show(sitr, count(sitr), by(sitter), by(day))
  which family is late most often => show(top(fam, count(sitr[late])))
  has Tess ever sat for the Haddads => whether(sitr[sitter == "Tess", fam == "Haddad"])
  what's the longest anyone had to stay => show(sitr, max(hrs))
  avg pay thursdays => show(sitr[day == "Thur"], mean(pay))
  who charges least per hour on average => show(bottom(sitter, mean(rate)))
  jobs where the youngest child was under 2 => show(sitr[age_min < 2])
  average age of the eldest kid => show(sitr, mean(age_max))
  average tip by number of children => show(sitr, mean(tip), by(kids))
  do Fridays pay better than Mondays on average => whether(sitr, mean(pay, day == "Fri") > mean(pay, day == "Mon"))
  which families has Priya worked for => show(fam[sitter == "Priya"])
  the 3 best paid evenings => show(top(sitr, pay, 3))
  Callum, friday, over 4 hours, dinner included => show(sitr[sitter == "Callum", day == "Fri", hrs > 4, meal])
  all the tips added up => show(sitr, sum(tip))
  sitters with more than 20 jobs => show(sitter[count(sitr) > 20])
  who does the Whitlock family book most => show(top(sitter[fam == "Whitlock"], count(sitr)))
  lowest hourly rate Odile accepted => show(sitr[sitter == "Odile"], min(rate))
  how many shifts paid over 100 => show(sitr[pay > 100], count(sitr))
  list families by what they spent, highest first => show(sitr, sum(pay), by(fam), desc(sum(pay)))
  is the average tip different when they come home late? show both => show(sitr, mean(tip), by(late))
  median earnings for one job => show(sitr, median(pay))
  who did job 42 => show(sitr[x == 42], sitter)
  how many nights with just one child => show(sitr[kids == 1], count(sitr))
  each sitter's share of the total hours => show(sitr, part(sum(hrs)), by(sitter))
  tips as a percentage of pay => show(sitr, percent(sum(tip), sum(pay)))
  how many jobs on Monday or Wednesday => show(sitr[day in ["Mon", "Wed"]], count(sitr))
  who has had the fewest bookings => show(bottom(sitter, count(sitr)))
  how many kids do the Batistas leave on average => show(sitr[fam == "Batista"], mean(kids))
  sits lasting 2 to 3 hours with no meal => show(sitr[between(hrs, 2, 3), not meal])
  how much more did Maya earn than Tess => show(sitr, excess(sum(pay), sitter == "Maya", sitter == "Tess"))
  were there any jobs longer than 6 hours => whether(sitr[hrs > 6])
  top two sitters by tips, with the totals => show(top(sitter, sum(tip), 2))
  hours and pay for Priya's saturday jobs => show(sitr[sitter == "Priya", day == "Sat"], hrs, pay)
  how old is Maya => lacks("old")
  how many jobs were in December => lacks("December")
  which family lives furthest away => lacks("lives furthest away")
  how many of the kids were girls => lacks("girls")
  total paid in cash => lacks("in cash")
  how many saturday bookings got cancelled => lacks("cancelled")
  which sitter has the best reviews => lacks("reviews")
  what time did the parents get home on average => lacks("time did the parents get home")
