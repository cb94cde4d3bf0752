tables:
  feedback:
    rows: 60
    resp_id: id R-
    submitted: 2024-01-01..2025-06-15
    plan: [free_tier, Starter, Pro_Annual, Ent]
    industry: [Law firms, Retail chains, Health care, Construction]
    bucket: [promoter, passive, detractor]
    recommend: 0..10
    q_ease: 1..5
    q_support: 1..5 ?
    q_value: 1..5
    seats: 1..300
    mrr: $0.00..5000.00
    tenure_mo: 1..84
    contact_ok: [Y, N]
headings:
  submitted: [Response Date, resp_dt]
  industry: [Sector, vert]
  recommend: [Likelihood to Recommend, ltr]
  q_ease: [Ease of Use, ease_sc]
  q_support: [Support Rating, supp_sc]
  q_value: [Value for Money, vfm]
  seats: [Licences, n_users]
  mrr: [Monthly Revenue, mth_rev]
questions: |
  how many people answered => show(feedback, count(feedback))
  how many firms responded in 2025 => show(feedback[submitted == 2025], count(feedback))
  how many law firms => show(feedback[industry == "Law firms"], count(feedback))
  how likely are they to recommend us on average => show(feedback, mean(recommend))
  list the detractors => show(feedback[bucket == "detractor"])
  who pays us the most => show(top(feedback, mrr))
  most any retailer pays a month => show(feedback[industry == "Retail chains"], max(mrr))
  how easy do free users find it on average => show(feedback[plan == "free_tier"], mean(q_ease))
  who skipped the support question => show(feedback[missing(q_support)])
  which sector rates our helpdesk best on average => show(top(industry, mean(q_support)))
  replies by plan and bucket => show(feedback, count(feedback), by(plan), by(bucket))
  what percent are promoters => show(feedback, share(count(feedback), bucket == "promoter"))
  enterprise detractors with 100+ licences we can call => show(feedback[plan == "Ent", bucket == "detractor", seats >= 100, contact_ok])
  who's been with us longest => show(top(feedback, tenure_mo))
  monthly income tied up in detractors => show(feedback[bucket == "detractor"], sum(mrr))
  responses each quarter => show(feedback, count(feedback), by(year_quarter(submitted)))
  what did R-1013 give for value for money => show(feedback[resp_id == "R-1013"], q_value)
  any perfect 10s last month => whether(feedback[recommend == 10, submitted == "last month"])
  the 5 biggest accounts by users => show(top(feedback, seats, 5))
  which tier thinks we're worst value on average => show(bottom(plan, mean(q_value)))
  how many don't want to be contacted => show(feedback[not contact_ok], count(feedback))
  when did the latest reply come in => show(feedback, max(submitted))
  what lines of business are represented => show(industry)
  median seats for builders in construction => show(feedback[industry == "Construction"], median(seats))
  clients of under 12 months who are passive => show(feedback[tenure_mo < 12, bucket == "passive"])
  do promoters pay more than detractors on average => whether(feedback, mean(mrr, bucket == "promoter") > mean(mrr, bucket == "detractor"))
  lowest ease mark from a pro customer => show(feedback[plan == "Pro_Annual"], min(q_ease))
  respondents who scored support above ease => show(feedback[q_support > q_ease])
  most common plan in healthcare => show(top(plan[industry == "Health care"], count(feedback)))
  average ease, support and value scores => show(feedback, mean(q_ease), mean(q_support), mean(q_value))
  biggest payer in each sector => show(top(feedback, mrr), by(industry))
  how many more promoters than detractors => show(feedback, excess(count(feedback), bucket == "promoter", bucket == "detractor"))
  starter answers, newest first => show(feedback[plan == "Starter"], desc(submitted))
  show R-1047's whole response => show(feedback[resp_id == "R-1047"], everything)
  total licences outside the free plan => show(feedback[plan != "free_tier"], sum(seats))
  tally of each recommend score => show(feedback, count(feedback), by(recommend))
  sectors averaging below 5 on recommending us => show(industry[mean(recommend) < 5])
  can we follow up with R-1022 => whether(feedback[resp_id == "R-1022", contact_ok])
  who pays most per seat => show(top(feedback, mrr / seats))
  how many months have promoters been customers, typically => show(feedback[bucket == "promoter"], mean(tenure_mo))
  companies paying 1000 to 2000 a month => show(feedback[between(mrr, 1000, 2000)])
  revenue split by tier in percent => show(feedback, part(sum(mrr)), by(plan))
  how many gave support just 1 => show(feedback[q_support == 1], count(feedback))
  smallest account by seats and its plan => show(bottom(feedback, seats), plan)
  which month brought the most replies => show(top(year_month(submitted), count(feedback)))
  retail promoters from 2024 paying over $3k => show(feedback[industry == "Retail chains", bucket == "promoter", submitted == 2024, mrr > 3000])
  how did the mean recommend score move from 2024 to 2025 => show(feedback, rise(mean(recommend), submitted == 2024, submitted == 2025))
  accounts paying more than average => show(feedback[mrr > mean(mrr)])
  detractor rate by sector => show(feedback, share(count(feedback), bucket == "detractor"), by(industry))
  what business is R-1003 in => show(feedback[resp_id == "R-1003"], industry)
  who marked ease or value 2 or lower => show(feedback[q_ease <= 2 or q_value <= 2])
  how many different plans do law firms use => show(feedback[industry == "Law firms"], count(plan))
  average rating for reliability => lacks("reliability")
  how many banks replied => lacks("banks")
  detractors who cancelled => lacks("cancelled")
  email addresses of promoters => lacks("email addresses")
  scores by country => lacks("country")
  what comments did R-1009 leave => lacks("comments")
  how many surveys did we send out => lacks("send out")
  profit on enterprise accounts => lacks("profit")
