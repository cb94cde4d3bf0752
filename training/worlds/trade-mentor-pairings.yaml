tables:
  firms:
    firm_no: id F-
    name: {each: [Oakum Joinery, Brightarc, Tern Plumbing, Holt Masonry, Vane Roofing]}
    city: [Leeds, Cardiff, Dundee]
    n_emp: 4..220
  members:
    mem_no: id CS-
    name: {each: [Alun Tasker, Bea Okoro, Cyrus Wend, Dilys Marr, Eamon Roake, Farah Lisle, Gus Penhale, Hana Voss, Ivo Strand, Jo Kettle, Kit Amadi, Lena Frome]}
    firm_no: -> firms
    city: [Leeds, Cardiff, Dundee, Bath]
    age: 18..66
    yrs_exp: 0..40
  pairings:
    rows: 30
    pair_no: id P-
    mentor: -> members
    mentee: -> members
    start_dt: 2021-01-01..2025-05-01
    goal: [estimating, site safety, bookkeeping, leadership]
    hrs: 2..80
    stat: [active, paused, finished]
headings:
  n_emp: [employees, hc]
  yrs_exp: [years of experience, exp]
  goal: [focus, obj]
  hrs: [hours, h]
  stat: [status, st]
questions: |
  Who mentors Bea Okoro? => show(mentor.of(pairing[mentee("Bea Okoro")]))
  Give the names of the mentors of Bea Okoro. => show(mentor.of(pairing[mentee("Bea Okoro")]))
  Whom does Alun Tasker mentor? => show(mentee.of(pairing[mentor("Alun Tasker")]))
  List the mentees of Alun Tasker. => show(mentee.of(pairing[mentor("Alun Tasker")]))
  Show the mentor and mentee of each active pairing. => show(pairing[stat == "active"], mentor, mentee)
  For pairings with status active, who is mentoring and who is being mentored? => show(pairing[stat == "active"], mentor, mentee)
  What are the name and age of the member who is mentor in the most pairings? => show(top(member, count(~mentor)), member.name, age)
  Who has mentored most often, and how old are they? => show(top(member, count(~mentor)), member.name, age)
  Which member has been a mentee the most times? => show(top(member, count(~mentee)))
  Find the most frequently mentored member. => show(top(member, count(~mentee)))
  List the members who have never been a mentor. => show(member[not ~mentor])
  Which members do not mentor anybody? => show(member[not ~mentor])
  How many members have no mentor? => show(member[not ~mentee], count(member))
  Count the members that were never a mentee. => show(member[not ~mentee], count(member))
  Find the members who are both a mentor and a mentee. => show(member[~mentor, ~mentee])
  Who mentors someone and is also mentored by someone? => show(member[~mentor, ~mentee])
  What are the total hours for each mentor? => show(pairing, sum(hrs), by(mentor))
  Add up the pairing hours by mentor. => show(pairing, sum(hrs), by(mentor))
  Show each member's name and the name of their firm. => show(member, member.name, firm.name)
  List member names together with firm names. => show(member, member.name, firm.name)
  Which members live in the city where their firm is? => show(member[member.city == firm.city])
  Find members whose city equals their firm's city. => show(member[member.city == firm.city])
  What is the average age of the mentees? => show(member[~mentee], mean(age))
  On average how old are members who are being mentored? => show(member[~mentee], mean(age))
  Which firm has the most employees? => show(top(firm, n_emp))
  Return the firm with the largest headcount. => show(top(firm, n_emp))
  Which firm has the most members? Show its name and city. => show(top(firm, count(member)), firm.name, firm.city)
  Give name and city of the firm that the greatest number of members belong to. => show(top(firm, count(member)), firm.name, firm.city)
  How many pairings have a mentor from Brightarc? => show(pairing[mentor(member[firm.name == "Brightarc"])], count(pairing))
  Count the pairings in which the mentor works for the firm "brightarc". => show(pairing[mentor(member[firm.name == "Brightarc"])], count(pairing))
  List the goals of pairings whose mentee is under 25. => show(pairing[mentee(member[age < 25])], goal)
  What do mentees younger than 25 work on in their pairings? => show(pairing[mentee(member[age < 25])], goal)
  Which goals occur in more than 6 pairings? => show(goal[count(pairing) > 6])
  Show goals having over 6 pairings. => show(goal[count(pairing) > 6])
  How many different mentees has Gus Penhale had? => show(pairing[mentor("Gus Penhale")], count(mentee))
  Count the distinct members mentored by Gus Penhale. => show(pairing[mentor("Gus Penhale")], count(mentee))
  List member names from old to young. => show(member, member.name, desc(age))
  Sort the names of the members by age descending. => show(member, member.name, desc(age))
  Which mentee has received the most hours in total? => show(top(mentee, sum(hrs)))
  Who got the greatest sum of hours as a mentee? => show(top(mentee, sum(hrs)))
  Give the years of experience of the mentors of Hana Voss. => show(mentor.of(pairing[mentee("Hana Voss")]), yrs_exp)
  Count the distinct mentors and the distinct mentees. => show(pairing, count(mentor), count(mentee))
  Show the names of members who mentor in exactly 2 pairings. => show(member[count(~mentor) == 2], member.name)
  When did Ivo Strand start mentoring Jo Kettle? => show(pairing[mentor("Ivo Strand"), mentee("Jo Kettle")], start_dt)
  Who is the youngest mentor? => show(bottom(member[~mentor], age))
  What are the firm names of the mentors in site safety pairings? => show(mentor.of(pairing[goal == "site safety"]), firm.name)
  Return the mentee, goal and start date of the 3 most recent pairings. => show(top(pairing, start_dt, 3), mentee, goal, start_dt)
  How many members work for firms located in Leeds? => show(member[firm.city == "Leeds"], count(member))
  How many members live in Leeds? => show(member[member.city == "Leeds"], count(member))
  For each status give the average and maximum hours. => show(pairing, mean(hrs), max(hrs), by(stat))
  Which members have more experience than Dilys Marr? => show(member[yrs_exp > of(yrs_exp, "Dilys Marr")])
  List the pairing numbers of pairings with between 10 and 30 hours that are not finished. => show(pairing[between(hrs, 10, 30), stat != "finished"], pair_no)
  Which firms do not have any member? => show(firm[not member])
  Find those who were mentored in bookkeeping but not in leadership. => show(member[mentee.of(pairing[goal == "bookkeeping"]), not mentee.of(pairing[goal == "leadership"])])
  Count pairings with a mentor over 50 and a mentee under 30. => show(pairing[mentor(member[age > 50]), mentee(member[age < 30])], count(pairing))
  What different goals did Lena Frome have as mentee? => show(pairing[mentee("Lena Frome")], distinct, goal)
  How many pairings started in each year? => show(pairing, count(pairing), by(year(start_dt)))
  Who was the mentee in the pairing with the fewest hours? => show(mentee.of(bottom(pairing, hrs)))
  What hourly rate does each mentor charge? => lacks("hourly rate")
  List the female mentees of Kit Amadi. => lacks("female")
