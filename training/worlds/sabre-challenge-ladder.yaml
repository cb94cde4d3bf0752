tables:
  clubs:
    club_cd: id S-
    name: {each: [Red Plume, Old Guard, Riposte House, Silver Bell]}
    city: [Lyon, Turin, Ghent]
    est_yr: 1890..2015
  fencers:
    fnc_no: id F-
    name: {each: [Aude Merle, Bram Kole, Cosima Rey, Dario Fenn, Edda Lund, Felix Orban, Gala Petit, Hugo Stam, Ilse Brod, Janos Vig, Kira Dahl, Luc Amiel]}
    club_cd: -> clubs
    hand: [left, right]
    ht_cm: 155..198
    n_titles: 0..9
  duels:
    rows: 40
    duel_no: id D-
    winner: -> fencers
    loser: -> fencers
    wpn: [sabre, foil, epee]
    dt: 2022-01-01..2025-06-01
    mins: 2..18
    mrgn: 1..12
headings:
  est_yr: [founded, est]
  ht_cm: [height (cm), ht]
  wpn: [weapon, arm]
  mins: [duration, dur]
  mrgn: [margin, diff]
questions: |
  How many duels did Aude Merle win? => show(duel[winner("Aude Merle")], count(duel))
  Count the duels whose winner is Aude Merle. => show(duel[winner("Aude Merle")], count(duel))
  How many duels did Bram Kole lose? => show(duel[loser("Bram Kole")], count(duel))
  What is the number of defeats of Bram Kole? => show(duel[loser("Bram Kole")], count(duel))
  Who has the most wins? Give name and height. => show(top(fencer, count(~winner)), fencer.name, ht_cm)
  Show the name and height of the fencer who won the greatest number of duels. => show(top(fencer, count(~winner)), fencer.name, ht_cm)
  Which fencer was beaten most often? => show(top(fencer, count(~loser)))
  Find the fencer with the most losses. => show(top(fencer, count(~loser)))
  Which fencers are undefeated? => show(fencer[not ~loser])
  List the fencers who never lost a duel. => show(fencer[not ~loser])
  Whom did Cosima Rey beat? => show(loser.of(duel[winner("Cosima Rey")]))
  Name the losers of duels won by Cosima Rey. => show(loser.of(duel[winner("Cosima Rey")]))
  Who defeated Dario Fenn? => show(winner.of(duel[loser("Dario Fenn")]))
  To whom did Dario Fenn lose? => show(winner.of(duel[loser("Dario Fenn")]))
  List winner, loser and date of the foil duels. => show(duel[wpn == "foil"], winner, loser, dt)
  For bouts with the weapon foil, show who won, who lost and when. => show(duel[wpn == "foil"], winner, loser, dt)
  Which fencers have won more duels than they lost? => show(fencer[count(~winner) > count(~loser)])
  Find fencers with more victories than defeats. => show(fencer[count(~winner) > count(~loser)])
  What is the average margin for each winner? => show(duel, mean(mrgn), by(winner))
  By how much does each winner win on average? => show(duel, mean(mrgn), by(winner))
  How many duels did a left-handed fencer win against a right-handed one? => show(duel[winner(fencer[hand == "left"]), loser(fencer[hand == "right"])], count(duel))
  Count duels where the winner's hand is left and the loser's hand is right. => show(duel[winner(fencer[hand == "left"]), loser(fencer[hand == "right"])], count(duel))
  Show each fencer's name and the name of the club. => show(fencer, fencer.name, club.name)
  What are the names of the fencers and of their clubs? => show(fencer, fencer.name, club.name)
  Who holds the most titles? => show(top(fencer, n_titles))
  Return the fencer whose number of titles is the highest. => show(top(fencer, n_titles))
  Give the names of fencers with at least 3 losses. => show(fencer[count(~loser) >= 3], fencer.name)
  What are the names of those who lost three or more bouts? => show(fencer[count(~loser) >= 3], fencer.name)
  Who has won with both sabre and epee? => show(fencer[winner.of(duel[wpn == "sabre"]), also(winner.of(duel[wpn == "epee"]))])
  Find fencers that won a sabre duel and also won an epee duel. => show(fencer[winner.of(duel[wpn == "sabre"]), also(winner.of(duel[wpn == "epee"]))])
  How many duels were lost by fencers of Old Guard? => show(duel[loser(fencer[club.name == "Old Guard"])], count(duel))
  Count the defeats of the club 'old guard'. => show(duel[loser(fencer[club.name == "Old Guard"])], count(duel))
  Who lost the shortest duel? => show(loser.of(bottom(duel, mins)))
  Return the loser of the duel with the fewest minutes. => show(loser.of(bottom(duel, mins)))
  How many different fencers have won a duel? => show(duel, count(winner))
  Count the distinct winners. => show(duel, count(winner))
  Which weapon is used most? => show(top(wpn, count(duel)))
  Show the weapon with the highest number of duels. => show(top(wpn, count(duel)))
  Give the name and city of the oldest club. => show(bottom(club, est_yr), club.name, city)
  Which club was established first? Show name and city. => show(bottom(club, est_yr), club.name, city)
  Show every fencer's name with their wins and losses. => show(fencer, fencer.name, count(~winner), count(~loser))
  Has Edda Lund ever beaten Felix Orban? => whether(duel[winner("Edda Lund"), loser("Felix Orban")])
  What are the club names of the fencers who beat Gala Petit? => show(winner.of(duel[loser("Gala Petit")]), club.name)
  Who won the most duels in 2024? => show(top(winner[dt == 2024], count(duel)))
  List the weapons and margins of Hugo Stam's losses, largest margin first. => show(duel[loser("Hugo Stam")], wpn, mrgn, desc(mrgn))
  Count the fencers without any win. => show(fencer[not ~winner], count(fencer))
  Which clubs have more than 2 fencers, and how many do they have? => show(club[count(fencer) > 2], label, count(fencer))
  Find the average height and the total titles for each hand. => show(fencer, mean(ht_cm), sum(n_titles), by(hand))
  Who beat the tallest fencer? => show(winner.of(duel[loser(top(fencer, ht_cm))]))
  Which fencers in Turin clubs have no titles? => show(fencer[city == "Turin", n_titles == 0])
  Show the duel numbers of duels that lasted longer than average. => show(duel[mins > mean(mins)], duel_no)
  Who is in the same club as Ilse Brod? => show(fencer[same(club, "Ilse Brod")])
  What is the date of Janos Vig's first win? => show(duel[winner("Janos Vig")], min(dt))
  Which fencers never lost with the foil? => show(fencer[not loser.of(duel[wpn == "foil"])])
  List the 4 tallest fencers' names and hands. => show(top(fencer, ht_cm, 4), fencer.name, hand)
  Show the different weapons with which Kira Dahl has won. => show(duel[winner("Kira Dahl")], distinct, wpn)
  For each loser, count the duels lost by a margin over 5. => show(duel[mrgn > 5], count(duel), by(loser))
  Which clubs have both left and right handed fencers? => show(club[hand == "left", also(hand == "right")])
  Who refereed the duels that Luc Amiel won? => lacks("refereed")
  What is the weight of the fencer with most losses? => lacks("weight")
