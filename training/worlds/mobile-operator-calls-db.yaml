tables:
  plans:
    plan_id: id
    plan_name: {each: [Starter, Talk More, Family Max, Data Max, Roamer]}
    monthly_fee: 5..60
    data_gb: 1..100
  subscribers:
    subscriber_id: id
    full_name: {each: [Aino Laine, Marek Zielny, Tess Okoro, Ivan Brod, Lucia Ferro, Hamid Rahi, Noa Berg, Piet Claes]}
    plan_id: -> plans
    city: [Tallinn, Tartu, Narva]
    age: 16..80
    prepaid: [1, 0]
  masts:
    mast_id: id
    mast_name: {each: [Pine Hill, Water Tower, Stadium, Old Mill, Ring Road]}
    city: [Tallinn, Tartu, Narva]
    height_m: 15..90
  calls:
    rows: 40
    call_id: id
    caller_subscriber_id: -> subscribers
    receiver_subscriber_id: -> subscribers
    mast_id: -> masts
    call_date: 2024-01-01..2025-06-15
    duration_sec: 5..3000
    dropped: [yes, no]
headings:
  monthly_fee: [price per month, mrc]
  data_gb: [data allowance (GB), gb]
  duration_sec: [call length (s), dur_s]
questions: |
  How many calls did Tess Okoro make? => show(call[caller_subscriber("Tess Okoro")], count(call))
  Count the calls where the caller is Tess Okoro. => show(call[caller_subscriber("Tess Okoro")], count(call))
  How many calls did Ivan Brod receive? => show(call[receiver_subscriber("Ivan Brod")], count(call))
  Give the number of incoming calls for Ivan Brod. => show(call[receiver_subscriber("Ivan Brod")], count(call))
  Whom has Noa Berg called? => show(receiver_subscriber.of(call[caller_subscriber("Noa Berg")]))
  List the receivers of calls placed by Noa Berg. => show(receiver_subscriber.of(call[caller_subscriber("Noa Berg")]))
  Who has phoned Hamid Rahi? Show their names and ages. => show(caller_subscriber.of(call[receiver_subscriber("Hamid Rahi")]), full_name, age)
  Give full name and age of the callers of calls received by Hamid Rahi. => show(caller_subscriber.of(call[receiver_subscriber("Hamid Rahi")]), full_name, age)
  Which subscriber made the most calls? Give the id and full name. => show(top(subscriber, count(~caller_subscriber)), subscriber_id, full_name)
  Return id and name of the most frequent caller. => show(top(subscriber, count(~caller_subscriber)), subscriber_id, full_name)
  Find the subscribers who never received a call. => show(subscriber[not ~receiver_subscriber])
  Which customers has nobody ever rung? => show(subscriber[not ~receiver_subscriber])
  Which subscribers received at least 6 calls? => show(subscriber[count(~receiver_subscriber) >= 6])
  Who has made calls but not received any? => show(subscriber[~caller_subscriber, not ~receiver_subscriber])
  For each caller, give the total duration. => show(call, sum(duration_sec), by(caller_subscriber))
  How long has each caller talked in total? => show(call, sum(duration_sec), by(caller_subscriber))
  Show the caller, the receiver and the date of the longest call. => show(top(call, duration_sec), caller_subscriber, receiver_subscriber, call_date)
  For the call with the greatest duration, who called, who received it and on what date? => show(top(call, duration_sec), caller_subscriber, receiver_subscriber, call_date)
  What is the average duration of calls made by subscribers under 30? => show(call[caller_subscriber(subscriber[age < 30])], mean(duration_sec))
  Did Aino Laine ever call Piet Claes? => whether(call[caller_subscriber("Aino Laine"), receiver_subscriber("Piet Claes")])
  How many different callers were there in 2025? => show(call[call_date == 2025], count(caller_subscriber))
  List each subscriber's name with the plan name and monthly fee. => show(subscriber, full_name, plan_name, monthly_fee)
  Show full names of subscribers, the name of their plan and what it costs a month. => show(subscriber, full_name, plan_name, monthly_fee)
  Which plans have no subscribers? => show(plan[not subscriber])
  Find the tariffs nobody is on. => show(plan[not subscriber])
  What are the name and data allowance of the most popular plan? => show(top(plan, count(subscriber)), plan_name, data_gb)
  For the plan with the most subscribers, give the plan name and data GB. => show(top(plan, count(subscriber)), plan_name, data_gb)
  How many masts stand in Tartu? => show(mast[mast.city == "Tartu"], count(mast))
  Count the masts with city 'Tartu'. => show(mast[mast.city == "Tartu"], count(mast))
  How many subscribers live in Tartu? => show(subscriber[subscriber.city == "Tartu"], count(subscriber))
  Give names and heights of masts, tallest first. => show(mast, mast_name, height_m, desc(height_m))
  Sort masts by decreasing height, showing mast name and height. => show(mast, mast_name, height_m, desc(height_m))
  Which mast has the most dropped calls? => show(top(mast[dropped], count(call)))
  At which mast were calls dropped the greatest number of times? => show(top(mast[dropped], count(call)))
  Which masts never had a dropped call? => show(mast[not call[dropped]])
  Show the number of calls and the mean duration for each mast. => show(call, count(call), mean(duration_sec), by(mast))
  What are the mean and the highest age of prepaid subscribers? => show(subscriber[prepaid], mean(age), max(age))
  Give average and maximum age for customers who are on prepaid. => show(subscriber[prepaid], mean(age), max(age))
  Which plans have subscribers in both Tallinn and Narva? => show(plan[subscriber.city == "Tallinn", also(subscriber.city == "Narva")])
  Find the plans with Max in the name that cost under 40 a month. => show(plan[contains(plan_name, "Max"), monthly_fee < 40])
  Who is on the same plan as Lucia Ferro? => show(subscriber[same(plan, "Lucia Ferro")])
  List other subscribers sharing Lucia Ferro's plan. => show(subscriber[same(plan, "Lucia Ferro")])
  Which plans give more data than Roamer? => show(plan[data_gb > of(data_gb, "Roamer")])
  What is the plan name of the oldest subscriber? => show(top(subscriber, age), plan_name)
  Give the name of the plan that our eldest customer uses. => show(top(subscriber, age), plan_name)
  List ids of the calls lasting between 60 and 300 seconds through the Stadium mast. => show(call[between(duration_sec, 60, 300), mast_name == "Stadium"], call_id)
  In what different cities do the Starter subscribers live? => show(subscriber[plan_name == "Starter"], subscriber.city, distinct)
  Count calls received by subscribers living in Narva. => show(call[receiver_subscriber(subscriber[subscriber.city == "Narva"])], count(call))
  How many calls went to customers from Narva? => show(call[receiver_subscriber(subscriber[subscriber.city == "Narva"])], count(call))
  Which masts are lower than the average height? => show(mast[height_m < mean(height_m)])
  How many text messages did Noa Berg send? => lacks("text messages")
  Show the handset model of each prepaid subscriber. => lacks("handset model")
  Give the name and fee of the cheapest plan. => show(bottom(plan, monthly_fee), plan_name, monthly_fee)
  Which tariff has the lowest monthly fee? Show plan name and fee. => show(bottom(plan, monthly_fee), plan_name, monthly_fee)
  For each receiver, count the dropped calls. => show(call[dropped], count(call), by(receiver_subscriber))
  How many dropped calls does each receiving subscriber have? => show(call[dropped], count(call), by(receiver_subscriber))
  List plans with exactly two subscribers. => show(plan[count(subscriber) == 2])
  Which plans are used by precisely 2 customers? => show(plan[count(subscriber) == 2])
  What is the total monthly fee over the plans? => show(plan, sum(monthly_fee))
  How tall is the Water Tower mast, and which city is it in? => show(mast[mast_name == "Water Tower"], height_m, mast.city)
