tables:
  switchboard:
    rows: 280
    Id: id
    CallStart: 2024-01-01..2025-06-17 time
    Topic: [Rent_Arrears, Eviction_Notice, Damp_Mould, Deposit_Dispute, Benefits]
    Adviser: [Noreen, Kwame, Sofia, Dylan, Mei]
    Lang: [English, Polish, Urdu, Somali]
    CallerSex: [F, M]
    CallerAge: 18..88 ?
    Tenure: [Private_Rented, Council, Housing_Assoc]
    QueueSecs: 0..900
    TalkMins: 1..55
    WrapMins: 0..15
    CallsBefore: 0..6
    Resolved: [1, 0]
    Referred: [1, 0]
    csat_1day: 1..10 ?
    csat_30day: 1..10 ?
headings:
  Topic: [Enquiry Type, subj]
  Adviser: [Handled By, agent]
  Lang: [Language, lng]
  CallerSex: [Gender, sex]
  CallerAge: [Age, age_yrs]
  QueueSecs: [Wait (seconds), wait_s]
  TalkMins: [Call Length (min), talk_min]
  CallsBefore: [Previous Calls, n_prev]
questions: |
  how many calls did we take => show(switchboard, count(switchboard))
  what do people ring about most => show(top(topic, count(switchboard)))
  how long are people kept on hold on average => show(switchboard, mean(queue_secs))
  longest anyone had to wait => show(switchboard, max(queue_secs))
  who's the chattiest adviser by average time talking => show(top(adviser, mean(talk_mins)))
  how many enquiries about mould => show(switchboard[topic == "Damp_Mould"], count(switchboard))
  men and women for each topic, counts => show(switchboard, count(switchboard), by(caller_sex), by(topic))
  council women over 60 facing eviction => show(switchboard[tenure == "Council", caller_sex == "F", caller_age > 60, topic == "Eviction_Notice"])
  how much rent do callers owe on average => lacks("rent do callers owe")
  what percent get sorted out => show(switchboard, share(count(switchboard), resolved))
  peak hour on the phones => show(top(hour(call_start), count(switchboard)))
  Kwame's conversations last month => show(switchboard[adviser == "Kwame", call_start == "last month"])
  how many were in Polish => show(switchboard[lang == "Polish"], count(switchboard))
  how many were in Arabic => lacks("Arabic")
  next-day satisfaction by adviser, ignore blanks => show(switchboard, mean(csat_1day), by(adviser))
  average score after 30 days for deposit cases => show(switchboard[topic == "Deposit_Dispute"], mean(csat_30day))
  calls where the 30 day score was lower than the 1 day => show(switchboard[csat_30day < csat_1day])
  7 day satisfaction for Mei => lacks("7 day satisfaction")
  how many had never rung before => show(switchboard[calls_before == 0], count(switchboard))
  total hours spent talking => show(switchboard, convert(sum(talk_mins), "hours"))
  youngest caller's age => show(switchboard, min(caller_age))
  which call went on longest => show(top(switchboard, talk_mins))
  contacts per month => show(switchboard, count(switchboard), by(year_month(call_start)))
  who refers the most cases on => show(top(adviser[referred], count(switchboard)))
  which agency did we refer people to most => lacks("agency")
  unresolved arrears calls from private renters => show(switchboard[not resolved, topic == "Rent_Arrears", tenure == "Private_Rented"])
  how many waited more than 10 minutes => show(switchboard[queue_secs > "10 minutes"], count(switchboard))
  who answered call 88 => show(switchboard[id == 88], adviser)
  phone number for call 88 => lacks("phone number")
  what languages come up => show(lang)
  after-call admin time, average for each adviser => show(switchboard, mean(wrap_mins), by(adviser))
  Has Dylan taken any in Somali? => whether(switchboard[adviser == "Dylan", lang == "Somali"])
  how many calls a day do we average => show(switchboard, per(mean(count(switchboard)), date(call_start)))
  resolution rate by housing type => show(switchboard, share(count(switchboard), resolved), by(tenure))
  how many callers hung up before we answered => lacks("hung up")
  records with no age given => show(switchboard[missing(caller_age)])
  queries year to date => show(switchboard[call_start == "year to date"], count(switchboard))
  the two commonest problems for housing association tenants, with numbers => show(top(topic[tenure == "Housing_Assoc"], count(switchboard), 2), count(switchboard))
  talk plus wrap minutes in total for Sofia => show(switchboard[adviser == "Sofia"], sum(talk_mins + wrap_mins))
  do women wait longer than men on average => whether(switchboard, mean(queue_secs, caller_sex == "F") > mean(queue_secs, caller_sex == "M"))
  benefit calls from disabled tenants => lacks("disabled")
  how many weren't in English => show(switchboard[lang != "English"], count(switchboard))
  which day has the worst average queue, Monday to Sunday => show(top(weekday(call_start), mean(queue_secs)))
  men under 30, Urdu, referred => show(switchboard[caller_sex == "M", caller_age < 30, lang == "Urdu", referred])
  how many staff answer the line => show(switchboard, count(adviser))
  median call length => show(switchboard, median(talk_mins))
  Noreen's 3 shortest chats with the subject => show(bottom(switchboard[adviser == "Noreen"], talk_mins, 3), topic)
  which landlord gets the most complaints => lacks("landlord")
  when did the latest eviction call come in => show(switchboard[topic == "Eviction_Notice"], max(call_start))
  advisers with over 55 calls => show(adviser[count(switchboard) > 55])
  how many people had phoned at least 3 times previously => show(switchboard[calls_before >= 3], count(switchboard))
  change in damp calls from Q1 2024 to Q1 2025 => show(switchboard[topic == "Damp_Mould"], rise(count(switchboard), call_start == "Q1 2024", call_start == "Q1 2025"))
  percentage breakdown of calls by language => show(switchboard, part(count(switchboard)), by(lang))
  what was number 140 about and how long did it last => show(switchboard[id == 140], topic, talk_mins)
  lowest day-after rating Kwame got => show(switchboard[adviser == "Kwame"], min(csat_1day))
  how old is the typical person calling about benefits => show(switchboard[topic == "Benefits"], mean(caller_age))
  each adviser's most frequent subject => show(top(topic, count(switchboard)), by(adviser))
  neither resolved nor referred - how many => show(switchboard[not resolved, not referred], count(switchboard))
  weekend sessions between 20 and 40 mins of talk => show(switchboard[call_start == "weekend", between(talk_mins, 20, 40)])
  rank the subjects by total talk time => show(switchboard, sum(talk_mins), by(topic), desc(sum(talk_mins)))
