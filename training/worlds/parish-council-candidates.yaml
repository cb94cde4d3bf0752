tables:
  candidates:
    cand: {each: [Alma Reeve, Basil Okon, Cora Whitlow, Dinesh Pal, Elsa Thorn, Frank Adeyo, Gwen Sayer, Hal Brody, Isla Munn, Jack Orrin, Kemi Vale, Leo Strand, Mae Corbin, Ned Foyle, Opal Rami, Pete Garrow, Rita Sol, Sean Birk, Tara Wynn, Umar Dell, Vic Hallam, Wanda Crewe, Yves Paget, Zara Noon, Arlo Finch, Beth Kane]}
    party: [Green, Ratepayers, Progress, Heritage, Ind]
    ward: [Abbey, Brookfield, Castle, Downs, Market]
    gender: [F, M]
    age: 21..82 ?
    occ: [teacher, farmer, lawyer, retired, shopkeeper, nurse]
    votes: 40..2600
    postal: 0..40
    spent: 0..4800 ?
    raised: 0..6000
    doors: 0..3500 ?
    vols: 0..40
    incumb: [0, 1]
    local: [1, 0]
    won: [0, 1]
headings:
  party: [affiliation, pty]
  ward: [district, wd]
  gender: [sex, gen]
  age: [age at election, age_yr]
  occ: [occupation, job]
  votes: [votes received, tot_v]
  postal: [mail ballots, pv]
  spent: [campaign spending, expend]
  raised: [donations, funds]
  doors: [homes canvassed, canv]
  vols: [volunteers, n_vol]
  incumb: [incumbent, sitting]
  local: [lives in ward, resident]
  won: [elected, win]
questions: |
  how many people stood => show(candidate, count(candidate))
  who got in => show(candidate[won])
  who polled highest => show(top(candidate, votes))
  how many women ran => show(candidate[gender == "F"], count(candidate))
  how many lost => show(candidate[not won], count(candidate))
  what does Hal Brody do for a living => show(candidate[cand == "Hal Brody"], occ)
  how many people voted for Isla Munn => show(candidate[cand == "Isla Munn"], votes)
  how old are the people running, on average => show(candidate, mean(age))
  who splashed out the most => show(top(candidate, spent))
  how many independents => show(candidate[party == "Ind"], count(candidate))
  who's running in Castle => show(candidate[ward == "Castle"])
  how many were already on the council => show(candidate[incumb], count(candidate))
  total votes cast => show(candidate, sum(votes))
  which party put up the most people => show(top(party, count(candidate)))
  did Kemi Vale win => whether(candidate[cand == "Kemi Vale", won])
  who knocked on the most doors => show(top(candidate, doors))
  the three least popular with voters => show(bottom(candidate, votes, 3))
  who hasn't declared their spending => show(candidate[missing(spent)])
  how many helpers did Ned Foyle have => show(candidate[cand == "Ned Foyle"], vols)
  how much was donated overall => show(candidate, sum(raised))
  what's the most common job => show(top(occ, count(candidate)))
  youngest person on the ballot => show(bottom(candidate, age))
  how many votes came by post => show(candidate, sum(postal))
  which party won the most seats => show(top(party[won], count(candidate)))
  what percent of the winners are women => show(candidate[won], share(count(candidate), gender == "F"))
  did winners spend more than losers on average => whether(candidate, mean(spent, won) > mean(spent, not won))
  how many votes did the Greens get => show(candidate[party == "Green"], sum(votes))
  how many sitting councillors lost => show(candidate[incumb, not won], count(candidate))
  which area had the most votes => show(top(ward, sum(votes)))
  what share actually live in the ward => show(candidate, share(count(candidate), local))
  oldest winner => show(top(candidate[won], age))
  who got more votes, Rita Sol or Sean Birk => show(top(candidate[cand in ["Rita Sol", "Sean Birk"]], votes))
  average money raised per party => show(candidate, mean(raised), by(party))
  were any farmers elected => whether(candidate[occ == "farmer", won])
  who spent more than they raised => show(candidate[spent > raised])
  how many men over 60 stood => show(candidate[gender == "M", age > 60], count(candidate))
  what party is the top fundraiser in => show(top(candidate, raised), party)
  results for Abbey, most votes first => show(candidate[ward == "Abbey"], votes, desc(votes))
  success rate for men and women => show(candidate, share(count(candidate), won), by(gender))
  which party has the youngest people on average => show(bottom(party, mean(age)))
  how many teachers or nurses ran for Progress => show(candidate[occ in ["teacher", "nurse"], party == "Progress"], count(candidate))
  median votes for non-incumbents => show(candidate[not incumb], median(votes))
  top 5 women by votes => show(top(candidate[gender == "F"], votes, 5))
  how many got fewer than 500 votes => show(candidate[votes < 500], count(candidate))
  each party's share of the vote => show(candidate, part(sum(votes)), by(party))
  who came top in each ward => show(top(candidate, votes), by(ward))
  who paid the most per vote => show(top(candidate, spent / votes))
  how many more votes did Heritage get than the Ratepayers => show(candidate, excess(sum(votes), party == "Heritage", party == "Ratepayers"))
  who won while spending less than average => show(candidate[won, spent < mean(spent)])
  who else stood in the same ward as Tara Wynn => show(candidate[same(ward, "Tara Wynn")])
  which party had the best win rate => show(top(party, share(count(candidate), won)))
  how many local women with over 20 volunteers got elected => show(candidate[local, gender == "F", vols > 20, won], count(candidate))
  what percent of the Downs vote went Green => show(candidate[ward == "Downs"], share(sum(votes), party == "Green"))
  how many lawyers were on the ballot => show(candidate[occ == "lawyer"], count(candidate))
  how many spoiled ballots were there => lacks("spoiled ballots")
  how many seats did Labour win => lacks("Labour")
  who has the most twitter followers => lacks("twitter followers")
  how many of the winners are married => lacks("married")
  did any dentists stand => lacks("dentists")
  how many people are registered in Brookfield => lacks("registered")
