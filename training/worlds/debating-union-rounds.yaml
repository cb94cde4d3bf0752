tables:
  clubs:
    club_cd: id C-
    cname: {each: [Agora, Soapbox, Lantern, Rostrum, Gadfly]}
    city: [Durban, Perth, Halifax]
    n_mem: 12..140
  speakers:
    spk_no: id S-
    sname: {each: [Abe Lorne, Bina Shah, Colm Reddy, Dot Farrow, Efe Bello, Flo Marsh, Gwen Tull, Hal Ostrow, Ines Vale, Jude Parr, Kemi Daw, Lars Holm]}
    club_cd: -> clubs
    age: 17..60
    elo: 1100..2100
  debates:
    rows: 40
    deb_no: id D-
    prop: -> speakers
    opp: -> speakers
    topic: [free transit, space mining, sugar tax, four-day week, nuclear power]
    dt: 2022-01-01..2025-06-01
    prop_pts: 55..95
    opp_pts: 55..95
    aud: 10..300
headings:
  n_mem: [members, mbrs]
  elo: [rating, rtg]
  topic: [motion, subj]
  aud: [audience, att]
questions: |
  How many debates did Abe Lorne propose in? => show(debate[prop("Abe Lorne")], count(debate))
  Count debates with Abe Lorne as the proposition speaker. => show(debate[prop("Abe Lorne")], count(debate))
  How many times did Bina Shah speak for the opposition? => show(debate[opp("Bina Shah")], count(debate))
  Give the number of debates where the opposer is Bina Shah. => show(debate[opp("Bina Shah")], count(debate))
  Show the topic, proposer and opposer of each debate in 2024. => show(debate[dt == 2024], topic, prop, opp)
  For 2024 debates, what was the topic, who spoke for and who spoke against? => show(debate[dt == 2024], topic, prop, opp)
  Which speaker opposed most often? Give name and rating. => show(top(speaker, count(~opp)), sname, elo)
  Return the name and Elo of the speaker with the most debates in opposition. => show(top(speaker, count(~opp)), sname, elo)
  Who has been the proposer the most? => show(top(speaker, count(~prop)))
  Find the speaker with the largest number of proposition appearances. => show(top(speaker, count(~prop)))
  Which speakers have never been in opposition? => show(speaker[not ~opp])
  List speakers who did not oppose in any debate. => show(speaker[not ~opp])
  Who argued against the sugar tax? => show(opp.of(debate[topic == "sugar tax"]))
  Name the opposition speakers on the topic "Sugar Tax". => show(opp.of(debate[topic == "sugar tax"]))
  Who argued in favour of space mining? => show(prop.of(debate[topic == "space mining"]))
  List proposers of debates about space mining. => show(prop.of(debate[topic == "space mining"]))
  In how many debates did the proposition score more than the opposition? => show(debate[prop_pts > opp_pts], count(debate))
  Count debates where prop points exceed opp points. => show(debate[prop_pts > opp_pts], count(debate))
  What are the average proposition points of each proposer? => show(debate, mean(prop_pts), by(prop))
  By proposition speaker, give the mean prop score. => show(debate, mean(prop_pts), by(prop))
  Who opposed Colm Reddy when he was proposing? => show(opp.of(debate[prop("Colm Reddy")]))
  Show opposers of the debates proposed by Colm Reddy. => show(opp.of(debate[prop("Colm Reddy")]))
  Count debates with a proposer from Agora and an opposer from Gadfly. => show(debate[prop(speaker[cname == "Agora"]), opp(speaker[cname == "Gadfly"])], count(debate))
  How many times did an Agora speaker propose against a Gadfly speaker? => show(debate[prop(speaker[cname == "Agora"]), opp(speaker[cname == "Gadfly"])], count(debate))
  Which club has the greatest number of members? => show(top(club, n_mem))
  What is the biggest club by membership? => show(top(club, n_mem))
  Which club has the most speakers? Give its name and city. => show(top(club, count(speaker)), cname, city)
  Show the name and city of the club fielding the highest number of speakers. => show(top(club, count(speaker)), cname, city)
  List speakers who proposed at least 4 times, with their ages. => show(speaker[count(~prop) >= 4], label, age)
  Which speakers were the proposer in 4 or more debates and how old are they? => show(speaker[count(~prop) >= 4], label, age)
  Which topic drew the largest total audience? => show(top(topic, sum(aud)))
  Find the motion with the highest summed attendance. => show(top(topic, sum(aud)))
  List speaker names with their club names, highest rating first. => show(speaker, sname, cname, desc(elo))
  Sorted by descending Elo, what are the names of speakers and of their clubs? => show(speaker, sname, cname, desc(elo))
  Which speakers have both proposed and opposed nuclear power? => show(speaker[prop.of(debate[topic == "nuclear power"]), opp.of(debate[topic == "nuclear power"])])
  Who has spoken for nuclear power and also against it? => show(speaker[prop.of(debate[topic == "nuclear power"]), opp.of(debate[topic == "nuclear power"])])
  How many different topics has Flo Marsh opposed? => show(debate[opp("Flo Marsh")], count(topic))
  Count the distinct motions that Flo Marsh spoke against. => show(debate[opp("Flo Marsh")], count(topic))
  What is the average age of speakers in each club? => show(speaker, mean(age), by(club))
  For every club, how old are its speakers on average? => show(speaker, mean(age), by(club))
  What are the date and audience of debates where Efe Bello proposed and Hal Ostrow opposed? => show(debate[prop("Efe Bello"), opp("Hal Ostrow")], dt, aud)
  Which opposer has the highest average opposition points? => show(top(opp, mean(opp_pts)))
  Show the club names of speakers who proposed free transit. => show(prop.of(debate[topic == "free transit"]), cname)
  How many debates has Gwen Tull been in, as proposer or opposer? => show(debate[prop("Gwen Tull") or opp("Gwen Tull")], count(debate))
  Give the highest proposition points and the highest opposition points. => show(debate, max(prop_pts), max(opp_pts))
  Who was the opposer in the best attended debate? => show(opp.of(top(debate, aud)))
  Which speakers from Perth clubs are rated over 1500? => show(speaker[city == "Perth", elo > 1500])
  Find topics that were debated fewer than 8 times. => show(topic[count(debate) < 8])
  List the topics of debates proposed by the youngest speaker. => show(debate[prop(bottom(speaker, age))], topic)
  Who opposes more often than they propose? => show(speaker[count(~opp) > count(~prop)])
  Which clubs have no speaker under 25? => show(club[not speaker[age < 25]])
  Show speakers rated higher than all speakers of Soapbox. => show(speaker[elo > max(elo, cname == "Soapbox")])
  For each opposer show how many debates, in ascending order of that count. => show(debate, count(debate), by(opp), asc(count(debate)))
  List debate numbers with an audience between 50 and 100. => show(debate[between(aud, 50, 100)], deb_no)
  How many clubs are not in Durban? => show(club[city != "Durban"], count(club))
  Which topics were debated in 2022 and also in 2024? => show(topic[dt == 2022, also(dt == 2024)])
  What is the total of opposition points Kemi Daw scored as opposer? => show(debate[opp("Kemi Daw")], sum(opp_pts))
  Show all details of the earliest debate. => show(bottom(debate, dt), everything)
  Who judged the debates proposed by Lars Holm? => lacks("judged")
  List the topic and venue of each debate. => lacks("venue")
