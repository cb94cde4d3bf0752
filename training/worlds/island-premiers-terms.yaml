tables:
  cabinet_history:
    rows: 45
    holder: [Edda Corvane, Milo Tarrant, Joao Brisk, Helen Quarrie, Anselm Roke, Tilda Marr, Osei Lanyon, Petra Voyle, Ivo Castell]
    office: [Premier, Treasurer, Attorney_General, Foreign_Secretary]
    party: {by: holder, values: [Liberal Union, Farmers and Fishers League, Social Democratic Front]}
    sex: {by: holder, keys: [Edda Corvane, Milo Tarrant, Joao Brisk, Helen Quarrie, Anselm Roke, Tilda Marr, Osei Lanyon, Petra Voyle, Ivo Castell], values: [F, M, M, F, M, F, M, F, M]}
    took_office: 1970-01-01..2020-01-01
    left_office: took_office + 60..1800
    age_at_start: 34..76
    exit_reason: [Lost_Election, Resigned, Term_Limit, No_Confidence]
    coalition: [Y, N]
    approval_start: 30..80%
    approval_end: 12..70%
    budgetbalance: -400..300
headings:
  holder: [name, incumbent]
  office: [post, role]
  took_office: [sworn in, start]
  left_office: [term end, end]
  exit_reason: [how it ended, why_left]
  party: [affiliation, pty]
questions: |
  how many terms are listed => show(cabinet_history, count(cabinet_history))
  how many different people have been premier => show(cabinet_history[office == "Premier"], count(holder))
  who has served the most terms => show(top(holder, count(cabinet_history)))
  who had the longest single stint => show(top(cabinet_history, days(took_office, left_office)))
  who spent the most days in office altogether => show(top(holder, sum(days(took_office, left_office))))
  shortest term, in days => show(cabinet_history, min(days(took_office, left_office)))
  when did Tarrant first come to power => show(cabinet_history[holder == "Milo Tarrant"], min(took_office))
  who was the first woman to be treasurer => show(bottom(cabinet_history[sex == "F", office == "Treasurer"], took_office))
  appointments per party => show(cabinet_history, count(cabinet_history), by(party))
  how many times did someone quit => show(cabinet_history[exit_reason == "Resigned"], count(cabinet_history))
  who got voted out at an election => show(cabinet_history[exit_reason == "Lost_Election"])
  youngest person to become premier => show(bottom(cabinet_history[office == "Premier"], age_at_start))
  oldest age anyone was sworn in at => show(cabinet_history, max(age_at_start))
  what party is Quarrie from => show(party[holder == "Helen Quarrie"])
  which posts has Roke held => show(office[holder == "Anselm Roke"])
  terms by men and women in each post => show(cabinet_history, count(cabinet_history), by(sex), by(office))
  who was most popular on leaving => show(top(cabinet_history, approval_end))
  best opening approval rating => show(cabinet_history, max(approval_start))
  who left more popular than they arrived => show(cabinet_history[approval_end > approval_start])
  which treasurers ran a deficit => show(cabinet_history[office == "Treasurer", budgetbalance < 0])
  biggest deficit => show(cabinet_history, min(budgetbalance))
  who ran the largest surplus => show(top(cabinet_history, budgetbalance))
  liberal women under 50 who resigned => show(cabinet_history[party == "Liberal Union", sex == "F", age_at_start < 50, exit_reason == "Resigned"])
  appointments made in the 90s => show(cabinet_history[took_office == "90s"])
  how long does a foreign secretary last on average => show(cabinet_history[office == "Foreign_Secretary"], mean(days(took_office, left_office)))
  most common way for a term to end => show(top(exit_reason, count(cabinet_history)))
  what fraction of stints were in coalition => show(cabinet_history, share(count(cabinet_history), coalition))
  most recently appointed attorney general => show(top(cabinet_history[office == "Attorney_General"], took_office))
  premiers in chronological order => show(cabinet_history[office == "Premier"], asc(took_office))
  has Marr ever been premier => whether(cabinet_history[holder == "Tilda Marr", office == "Premier"])
  politicians with more than 4 terms => show(holder[count(cabinet_history) > 4])
  average starting age by party => show(cabinet_history, mean(age_at_start), by(party))
  who stepped down after 2010 => show(cabinet_history[left_office > 2010])
  how many stints did the Farmers have => show(cabinet_history[party == "Farmers and Fishers League"], count(cabinet_history))
  appointments per decade => show(cabinet_history, count(cabinet_history), by(decade(took_office)))
  why did Voyle's terms end => show(cabinet_history[holder == "Petra Voyle"], exit_reason)
  which party lost the most no confidence votes => show(top(party[exit_reason == "No_Confidence"], count(cabinet_history)))
  start and end dates for Lanyon => show(cabinet_history[holder == "Osei Lanyon"], took_office, left_office)
  who has been both premier and treasurer => show(holder[office == "Premier", also(office == "Treasurer")])
  whose approval fell the furthest in a term => show(top(cabinet_history, approval_start - approval_end))
  terms lasting under 365 days => show(cabinet_history[days(took_office, left_office) < 365])
  how many women have held office => show(cabinet_history[sex == "F"], count(holder))
  social democrat premiers without a coalition => show(cabinet_history[party == "Social Democratic Front", office == "Premier", not coalition])
  mean final approval, coalition vs not => show(cabinet_history, mean(approval_end), by(coalition))
  what parties are there => show(party)
  top 3 people by number of terms, with counts => show(top(holder, count(cabinet_history), 3), count(cabinet_history))
  when did Castell last leave office => show(cabinet_history[holder == "Ivo Castell"], max(left_office))
  did anyone over 70 take office => whether(cabinet_history[age_at_start > 70])
  resignation rate by post => show(cabinet_history, share(count(cabinet_history), exit_reason == "Resigned"), by(office))
  total days in power for each party => show(cabinet_history, sum(days(took_office, left_office)), by(party))
  how many left with approval below 25% => show(cabinet_history[approval_end < 25], count(cabinet_history))
  oldest appointee to each job => show(top(cabinet_history, age_at_start), by(office))
  where was Corvane born => lacks("born")
  who died in office => lacks("died")
  list the defence ministers => lacks("defence ministers")
  how many votes did Brisk get => lacks("votes")
  Green party premiers => lacks("Green party")
  average salary of treasurers => lacks("salary")
  who was Tarrant's deputy => lacks("deputy")
  married women who resigned => lacks("married")
