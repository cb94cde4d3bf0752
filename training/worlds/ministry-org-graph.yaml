graph: typed
tables:
  Building:
    name: {each: [Marlow House, The Annex, Quay Tower, Birch Court, Old Treasury]}
    floors: 2..28
    floorSpace: 900..30000
  Directorate:
    name: {each: [Digital, Procurement, Legal, Rural Affairs, Communications, Audit, Strategy]}
    housedIn: -> Building
    budget: 400000..9000000
  Official:
    name: {each: [Nora Quill, Tariq Benn, Elsa Varga, Jon Okoye, Priya Lal, Marc Duval, Hana Sato, Owen Pryce, Lucia Ferro, Dev Anand, Greta Holm, Sam Ibe, Ada Wren, Colm Tighe]}
    memberOf: -> Directorate
    reportsTo: -> Official ?
    salary: 28000..140000
    yearsOfService: 1..35
    age: 23..66
    grade: [junior, senior, principal]
    partTime: [yes, no]
  Committee:
    name: {each: [Ethics Panel, Risk Board, Pay Review, Safety Forum, Green Taskforce, Data Council]}
    chairedBy: -> Official
    attendee: -> Official 2..5
    meetingsPerYear: 2..24
  Programme:
    name: {each: [Beacon, Clean Rivers, Open Records, Fast Track, Keystone, Lantern, Homeward, Signal]}
    ledBy: -> Official
    overseenBy: -> Committee
    cost: 50000..4000000
headings:
  housedIn: [based at, site]
  budget: [annual funding, bdgt]
  memberOf: [works in, unit]
  reportsTo: [line manager, mgr]
  salary: [pay, sal]
  yearsOfService: [tenure, yos]
  chairedBy: [chair, head]
  attendee: [member, participant]
  ledBy: [lead, sro]
  overseenBy: [monitored by, gov]
questions: |
  who is tariq benns boss => show(reports_to.of("Tariq Benn"))
  who works under nora quill => show(official[reports_to("Nora Quill")])
  what team is priya lal on => show(member_of.of("Priya Lal"))
  what does marc duval make => show(official[label == "Marc Duval"], salary)
  who heads the risk board => show(chaired_by.of("Risk Board"))
  who sits on the ethics panel => show(attendee.of("Ethics Panel"))
  where is legal based => show(housed_in.of("Legal"))
  who is in charge of keystone => show(led_by.of("Keystone"))
  how long has hana sato been with us => show(official[label == "Hana Sato"], years_of_service)
  how often does the safety forum meet => show(committee[label == "Safety Forum"], meetings_per_year)
  which body keeps an eye on clean rivers => show(overseen_by.of("Clean Rivers"))
  headcount in procurement => show(official[member_of("Procurement")], count(official))
  which departments occupy quay tower => show(directorate[housed_in("Quay Tower")])
  best paid person => show(top(official, salary))
  list all the chairs => show(chaired_by)
  Who works part time? => show(official[part_time])
  priciest project => show(top(programme, cost))
  what is owen pryce running => show(programme[led_by("Owen Pryce")])
  whats our total wage bill => show(official, sum(salary))
  how many storeys has birch court => show(building[label == "Birch Court"], floors)
  does elsa varga answer to jon okoye => whether(official[label == "Elsa Varga", reports_to("Jon Okoye")])
  which committees does dev anand go to => show(committee[attendee("Dev Anand")])
  staff over 60 => show(official[age > 60])
  avg pay by grade => show(official, mean(salary), by(grade))
  who does the boss of greta holm report to => show(reports_to.of(reports_to.of("Greta Holm")))
  how much does the leader of the most expensive programme earn => show(led_by.of(top(programme, cost)), salary)
  who has the same manager as lucia ferro => show(official[same(reports_to, "Lucia Ferro")])
  how old are the people in the same directorate as sam ibe => show(official[same(member_of, "Sam Ibe")], age)
  how many people work in the tallest building => show(official[member_of(directorate[housed_in(top(building, floors))])], count(official))
  longest serving person in the best funded directorate => show(top(official[member_of(top(directorate, budget))], years_of_service))
  which building does the chair of the data council work in => show(housed_in.of(member_of.of(chaired_by.of("Data Council"))))
  who reports to someone who reports to nora quill => show(official[reports_to(official[reports_to("Nora Quill")])])
  who has no manager => show(official[not reports_to])
  people who dont manage anyone => show(official[not ~reports_to])
  who has the most direct reports => show(top(official, count(~reports_to)))
  total cost of projects led by people in digital => show(programme[led_by(official[member_of("Digital")])], sum(cost))
  who chairs the committee overseeing the cheapest programme => show(chaired_by.of(overseen_by.of(bottom(programme, cost))))
  which departments are represented on the pay review => show(member_of.of(attendee.of("Pay Review")))
  who leads the other projects overseen by the same committee as beacon => show(led_by.of(programme[same(overseen_by, "Beacon")]))
  combined budget of the directorates sharing a building with audit => show(directorate[same(housed_in, "Audit")], sum(budget))
  youngest member of the committee that meets most often => show(bottom(attendee.of(top(committee, meetings_per_year)), age))
  how many senior staff sit on no committee => show(official[grade == "senior", not ~attendee], count(official))
  average salary of those reporting to the oldest official => show(official[reports_to(top(official, age))], mean(salary))
  how big is the building that strategy is in => show(housed_in.of("Strategy"), floor_space)
  who earns more than ada wren => show(official[salary > of(salary, "Ada Wren")])
  which committee has the most members => show(top(committee, count(attendee)))
  what is the budget of the department with the most staff => show(top(directorate, count(official)), budget)
  committees that oversee nothing => show(committee[not ~overseen_by])
  which panels have a member in common with the green taskforce => show(committee[same(attendee, "Green Taskforce")])
  members of the risk board who are not in legal => show(attendee.of("Risk Board")[not member_of("Legal")])
  top earner in each department => show(top(official, salary), by(directorate))
  what programmes does the manager of colm tighe lead => show(programme[led_by(reports_to.of("Colm Tighe"))])
  how many committees are chaired by part timers => show(committee[chaired_by(official[part_time])], count(committee))
  grade of the lowest paid project lead => show(bottom(led_by, salary), grade)
  whats the phone number of priya lals boss => lacks("phone number")
  when is lantern due to finish => lacks("due to finish")
  who works in marketing => lacks("marketing")
  how many women sit on the ethics panel => lacks("women")
  rent on the tallest building => lacks("rent")
  who got the biggest bonus in digital => lacks("bonus")
