tables:
  tbl9:
    Candidate: {each: [Moira Gault, Denis Lacroix, Harjit Bains, Tom Ellery, Sylvie Renaud, Ken Oduya, Paula Strand, Ivan Melnyk, Beth Corrigan, Ray Thibault]}
    Party: [Liberal, Conservative, Green, New Democratic, Independent, Libertarian]
    Votes: 90..21000
    Vote %: 0.2..44.0
    Swing: -9.0..9.0 ?
    Expenditures: $400..78000
    Residence: [Millbrook, Port Ansel, Grafton]
    Incumbent: [yes, no]
headings:
  Candidate: [Name, Nominee]
  Party: [Affiliation, Pty]
  Votes: [Votes received, No. of votes]
  Vote %: [Percentage, Pct]
  Swing: [Change, Chg]
  Expenditures: [Campaign spending, Exp.]
  Residence: [Home town, Res.]
questions: |
  who got the most votes? => show(top(_9, votes))
  which candidate came last in votes? => show(bottom(_9, votes))
  how many people voted for harjit bains? => show(_9[candidate == "Harjit Bains"], votes)
  how many more votes did moira gault get than denis lacroix? => show(_9, excess(sum(votes), candidate == "Moira Gault", candidate == "Denis Lacroix"))
  what party is tom ellery from? => show(_9[candidate == "Tom Ellery"], party)
  who is listed below sylvie renaud? => show(after("Sylvie Renaud"))
  which name appears just above ivan melnyk? => show(before("Ivan Melnyk"))
  who's at the top of the list? => show(first(_9))
  how many candidates ran? => show(_9, count(_9))
  how many ran as independents? => show(_9[party == "Independent"], count(_9))
  what was the total number of votes cast? => show(_9, sum(votes))
  who received more votes, ken oduya or paula strand? => show(top(_9[candidate in ["Ken Oduya", "Paula Strand"]], votes))
  who was the only green candidate? => show(_9[party == "Green"])
  who spent the most on their campaign? => show(top(_9, expenditures))
  what percentage of the vote did beth corrigan take? => show(_9[candidate == "Beth Corrigan"], vote)
  how many contenders got less than 1,000 votes? => show(_9[votes < 1000], count(_9))
  which candidates won over 20% of the vote? => show(_9[vote > 20])
  who is from the same town as ray thibault? => show(_9[same(residence, "Ray Thibault")])
  aside from moira gault, who lives in millbrook? => show(_9[candidate != "Moira Gault", residence == "Millbrook"])
  who was the incumbent? => show(_9[incumbent])
  what is the difference in spending between tom ellery and ken oduya? => show(_9, gap(sum(expenditures), candidate == "Tom Ellery", candidate == "Ken Oduya"))
  who finished second in votes? => show(bottom(top(_9, votes, 2), votes))
  which party fielded the most candidates? => show(top(party, count(_9)))
  how many votes did the liberals and conservatives get together? => show(_9[party in ["Liberal", "Conservative"]], sum(votes))
  who had the biggest swing? => show(top(_9, swing))
  how many had a negative swing? => show(_9[swing < 0], count(_9))
  did paula strand outpoll ivan melnyk? => whether(_9[candidate == "Paula Strand", votes > of(votes, "Ivan Melnyk")])
  who polled fewer votes than sylvie renaud? => show(_9[votes < of(votes, "Sylvie Renaud")])
  which party does the last candidate listed belong to? => show(last(_9), party)
  who is the first conservative on the chart? => show(first(_9[party == "Conservative"]))
  how many votes separate the highest and lowest vote getters? => show(_9, max(votes) - min(votes))
  how much did denis lacroix spend? => show(_9[candidate == "Denis Lacroix"], expenditures)
  how many people spent more than $10,000? => show(_9[expenditures > 10000], count(_9))
  how many different parties took part? => show(_9, count(party))
  which non-incumbent got the most votes? => show(top(_9[not incumbent], votes))
  combined votes of the top 3 vote getters? => show(top(_9, votes, 3), sum(votes))
  who got exactly 4,512 votes? => show(_9[votes == 4512])
  who else ran for harjit bains's party? => show(_9[same(party, "Harjit Bains")])
  how many more votes did the new democrats get than the greens? => show(_9, excess(sum(votes), party == "New Democratic", party == "Green"))
  which candidate has no swing listed? => show(_9[missing(swing)])
  who spent less, beth corrigan or ray thibault? => show(bottom(_9[candidate in ["Beth Corrigan", "Ray Thibault"]], expenditures))
  which party won the most votes overall? => show(top(party, sum(votes)))
  was there a libertarian in the race? => whether(_9[party == "Libertarian"])
  how many votes did the person after tom ellery receive? => show(after("Tom Ellery"), votes)
  how many ballots were spoiled? => lacks("spoiled")
  who was the youngest candidate? => lacks("youngest")
