tables:
  depts:
    dept_no: id D-
    dname: {each: [Radiology, Pharmacy, Portering, Theatres, Estates]}
    bldg: [North Wing, Old Block, Annexe]
    n_beds: 0..60
  users:
    usr_no: id U-
    fname: {each: [Imre, Salma, Teodor, Bronwen, Kwame, Lotte, Ravi, Odile, Hamish, Yara, Piet, Nkechi]}
    lname: {by: fname, keys: [Imre, Salma, Teodor, Bronwen, Kwame, Lotte, Ravi, Odile, Hamish, Yara, Piet, Nkechi], values: [Bakos, Darwish, Lunde, Pryce, Ansah, Verhey, Menon, Caron, Geddes, Nassar, Kloet, Obi]}
    dept_no: -> depts
    grade: 2..9
    oncall: [Y, N]
  msgs:
    rows: 40
    msg_no: id M-
    sndr: -> users
    rcpt: -> users
    dt: 2023-01-01..2025-06-10
    subj: [Bed request, Shift swap, Lab result, Fire drill, Stock query]
    prio: [low, normal, urgent]
    n_chars: 10..480
headings:
  bldg: [building, blk]
  grade: [pay band, grd]
  subj: [subject, re]
  prio: [priority, pri]
  n_chars: [length, len]
  dt: [sent on, ts]
questions: |
  How many messages did Imre Bakos send? => show(msg[sndr("Imre Bakos")], count(msg))
  Count the messages whose sender is Imre Bakos. => show(msg[sndr("Imre Bakos")], count(msg))
  How many messages did Imre Bakos receive? => show(msg[rcpt("Imre Bakos")], count(msg))
  Give the number of pages addressed to Imre Bakos. => show(msg[rcpt("Imre Bakos")], count(msg))
  Which user sent the most messages? Give the first and last name. => show(top(user, count(~sndr)), fname, lname)
  Return the first name and surname of the most frequent sender. => show(top(user, count(~sndr)), fname, lname)
  Who gets paged the most? => show(top(user, count(~rcpt)))
  Find the user that received the largest number of messages. => show(top(user, count(~rcpt)))
  List the sender, recipient and subject of every urgent message. => show(msg[prio == "urgent"], sndr, rcpt, subj)
  For urgent messages, show who wrote them, who got them and the subject. => show(msg[prio == "urgent"], sndr, rcpt, subj)
  Find the last names of users who have never sent a message. => show(user[not ~sndr], lname)
  What are the surnames of the users without any sent message? => show(user[not ~sndr], lname)
  Which users have received messages but not sent any? => show(user[~rcpt, not ~sndr])
  List users who are a recipient and never a sender. => show(user[~rcpt, not ~sndr])
  For each recipient, how many messages are there? => show(msg, count(msg), by(rcpt))
  Show the number of messages received by each recipient. => show(msg, count(msg), by(rcpt))
  What is the average number of characters for each sender? => show(msg, mean(n_chars), by(sndr))
  Per sender, how long is a message on average? => show(msg, mean(n_chars), by(sndr))
  Show the first names and grades of users who sent at least 4 messages. => show(user[count(~sndr) >= 4], fname, grade)
  Which users wrote 4 or more messages? Give first name and grade. => show(user[count(~sndr) >= 4], fname, grade)
  How many different users have sent a message? => show(msg, count(sndr))
  Count the distinct senders. => show(msg, count(sndr))
  Who did Salma Darwish write to? => show(rcpt.of(msg[sndr("Salma Darwish")]))
  List the recipients of the messages sent by Salma Darwish. => show(rcpt.of(msg[sndr("Salma Darwish")]))
  Who has paged Ravi Menon? => show(sndr.of(msg[rcpt("Ravi Menon")]))
  Name the senders of messages to Ravi Menon. => show(sndr.of(msg[rcpt("Ravi Menon")]))
  Count the messages sent from Pharmacy to Radiology. => show(msg[sndr(user[dname == "Pharmacy"]), rcpt(user[dname == "Radiology"])], count(msg))
  How many messages have a sender in the pharmacy department and a recipient in the radiology department? => show(msg[sndr(user[dname == "Pharmacy"]), rcpt(user[dname == "Radiology"])], count(msg))
  What is the most common subject? => show(top(subj, count(msg)))
  Which subject appears on the most messages? => show(top(subj, count(msg)))
  Show the name and building of the department with the most users. => show(top(depts, count(user)), dname, bldg)
  Which department has most users, what is its name and building? => show(top(depts, count(user)), dname, bldg)
  Which department has the most beds? => show(top(depts, n_beds))
  Name the department whose number of beds is highest. => show(top(depts, n_beds))
  List the subjects and dates of messages received by Yara Nassar, newest first. => show(msg[rcpt("Yara Nassar")], subj, dt, desc(dt))
  What did Yara Nassar receive? Give subject and date in descending order of date. => show(msg[rcpt("Yara Nassar")], subj, dt, desc(dt))
  Which users sent more messages than they received? => show(user[count(~sndr) > count(~rcpt)])
  Find people whose sent count exceeds their received count. => show(user[count(~sndr) > count(~rcpt)])
  Who sent the longest message? => show(sndr.of(top(msg, n_chars)))
  Return the sender of the message with the most characters. => show(sndr.of(top(msg, n_chars)))
  For every user show the last name, the number of messages sent and the number received. => show(user, lname, count(~sndr), count(~rcpt))
  List the first and last names of on-call users in alphabetical order of last name. => show(user[oncall], fname, lname, asc(lname))
  What are the minimum, maximum and average grade of users? => show(user, min(grade), max(grade), mean(grade))
  Which department does Lotte Verhey work in? => show(user[full_name == "Lotte Verhey"], dname)
  Give the distinct subjects of messages sent by Kwame Ansah. => show(msg[sndr("Kwame Ansah")], distinct, subj)
  Who received the most urgent messages? => show(top(rcpt[prio == "urgent"], count(msg)))
  Find the users who sent both an urgent and a low priority message. => show(user[sndr.of(msg[prio == "urgent"]), also(sndr.of(msg[prio == "low"]))])
  Which users never received a 'Fire drill' message? => show(user[not rcpt.of(msg[subj == "Fire drill"])])
  Show message numbers of messages longer than the average. => show(msg[n_chars > mean(n_chars)], msg_no)
  How many messages went to on-call users in 2024? => show(msg[rcpt(user[oncall]), dt == 2024], count(msg))
  Show each priority and its number of messages, most frequent first. => show(msg, count(msg), by(prio), desc(count(msg)))
  Did Piet Kloet ever send a message to Odile Caron? => whether(msg[sndr("Piet Kloet"), rcpt("Odile Caron")])
  What are the first names of users in the Annexe building with grade above 5? => show(user[bldg == "Annexe", grade > 5], fname)
  List departments with fewer than 3 users. => show(depts[count(user) < 3])
  What are the department names of the users who received a lab result? => show(rcpt.of(msg[subj == "Lab result"]), dname)
  Count messages that Nkechi Obi either sent or received. => show(msg[sndr("Nkechi Obi") or rcpt("Nkechi Obi")], count(msg))
  Users whose last name starts with G, with their user number please => show(user[starts_with(lname, "G")], label, usr_no)
  Give the total number of beds in each building. => show(depts, sum(n_beds), by(bldg))
  Which messages sent by Hamish Geddes have an attachment? => lacks("attachment")
  What is the phone number of the user who received most messages? => lacks("phone number")
