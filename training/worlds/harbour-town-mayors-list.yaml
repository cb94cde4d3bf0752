tables:
  table 31:
    No.: id
    Name: {each: [Josiah Crane, Edmund Pell, Walter Ames, Horace Tibbet, Clara Voss, Arthur Lindley, Samuel Orr, Mabel Hurst, Frank Delacy, Irene Stroud, George Whitlam, Peter Nyland, Ruth Calloway, Leon Marsh]}
    Took office: 1901-01-01..1998-12-31
    Left office: Took office + 300..2900
    Party: [Liberal, Conservative, Labour, Independent]
    Terms: 1..4
    Occupation: [Lawyer, Merchant, Teacher, Farmer, Doctor]
    Notes: [Died in office, Resigned, Acting, "", "", ""]
headings:
  Name: [Mayor, Incumbent]
  Took office: [Term start, From]
  Left office: [Term end, Until]
  Party: [Political party, Affiliation]
  Terms: [Terms served, No. of terms]
  Occupation: [Profession, Occ.]
  Notes: [Remarks, Comments]
questions: |
  who was the first mayor? => show(first(_31))
  who succeeded walter ames? => show(after("Walter Ames"))
  who was clara voss's predecessor? => show(before("Clara Voss"))
  who held the office before frank delacy? => show(before("Frank Delacy"))
  who is the last person on the list? => show(last(_31))
  how many mayors were liberals? => show(_31[party == "Liberal"], count(_31))
  which party has had the most office holders? => show(top(party, count(_31)))
  who served the most terms? => show(top(_31, terms))
  who was in office the longest? => show(top(_31, days(took_office, left_office)))
  when did mabel hurst take office? => show(_31[name == "Mabel Hurst"], took_office)
  when did samuel orr's time as mayor end? => show(_31[name == "Samuel Orr"], left_office)
  who was the first labour mayor? => show(first(_31[party == "Labour"]))
  who was the last conservative to hold the post? => show(last(_31[party == "Conservative"]))
  who is the only one who died in office? => show(_31[notes == "Died in office"])
  how many people resigned? => show(_31[notes == "Resigned"], count(_31))
  other than edmund pell, who was a lawyer? => show(_31[name != "Edmund Pell", occupation == "Lawyer"])
  who belonged to the same party as irene stroud? => show(_31[same(party, "Irene Stroud")])
  how many more liberals than independents have served? => show(_31, excess(count(_31), party == "Liberal", party == "Independent"))
  who served more terms, leon marsh or peter nyland? => show(top(_31[name in ["Leon Marsh", "Peter Nyland"]], terms))
  how many took office before 1950? => show(_31[took_office < 1950], count(_31))
  who was the 5th mayor? => show(_31[no == 5])
  how many mayors have there been since horace tibbet? => show(_31[below("Horace Tibbet")], count(_31))
  what did arthur lindley do for a living? => show(_31[name == "Arthur Lindley"], occupation)
  what's the most common profession? => show(top(occupation, count(_31)))
  how many days did josiah crane serve? => show(_31[name == "Josiah Crane"], days(took_office, left_office))
  who had the shortest tenure? => show(bottom(_31, days(took_office, left_office)))
  how many served just one term? => show(_31[terms == 1], count(_31))
  which party did the mayor after george whitlam represent? => show(after("George Whitlam"), party)
  who came to power in 1936? => show(_31[took_office == 1936])
  who became mayor first, ruth calloway or samuel orr? => show(bottom(_31[name in ["Ruth Calloway", "Samuel Orr"]], took_office))
  total number of people who have held the position? => show(_31, count(_31))
  was edmund pell an independent? => whether(_31[name == "Edmund Pell", party == "Independent"])
  who served between clara voss and samuel orr? => show(_31[below("Clara Voss"), above("Samuel Orr")])
  who was the next liberal after walter ames? => show(first(_31[party == "Liberal", below("Walter Ames")]))
  how many leaders stepped down in the 1970s? => show(_31[left_office == "1970s"], count(_31))
  name someone with the same occupation as mabel hurst => show(_31[same(occupation, "Mabel Hurst")])
  how many terms did labour mayors serve altogether? => show(_31[party == "Labour"], sum(terms))
  how many were neither liberal nor conservative? => show(_31[party != "Liberal", party != "Conservative"], count(_31))
  who served at least 3 terms? => show(_31[terms >= 3])
  how many parties are represented? => show(_31, count(party))
  who took office most recently? => show(top(_31, took_office))
  who were the first two mayors? => show(first(_31, 2))
  how many acting mayors were there? => show(_31[notes == "Acting"], count(_31))
  has a farmer ever been mayor? => whether(_31[occupation == "Farmer"])
  who was irene stroud's deputy? => lacks("deputy")
  where was leon marsh born? => lacks("born")
