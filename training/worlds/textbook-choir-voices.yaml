tables:
  vox:
    rownames: {each: [Alma Reyes, Bert Kolb, Cleo Marsh, Dov Perrin, Edda Voll, Finn Oakes, Gita Rao, Hal Brody, Iris Nyman, Joss Keane, Kira Dunn, Lev Sorin, Mona Tell, Ned Ash, Orla Finch, Piet Roos]}
    voice: [sop, alto, ten, bass]
    sect: [chamber, gospel, youth]
    age: 15..78
    ht: 150..198
    yrs: 0..40
    f.lo: 70..260
    f.hi: 330..1100
    breath: 10..45
    prac: 0.0..9.0
    abs: 0..14
    solos: 0..9
    aud: 40..100 ?
    reads: [1, 0]
headings:
  voice: [voice.part, vpart]
  sect: [choir, grp]
  ht: [height, hgt]
  yrs: [tenure, yrs.in]
  prac: [practice, prac.hr]
  abs: [absences, n.miss]
  aud: [audition, aud.sc]
questions: |
  how many singers are there => show(vox, count(vox))
  who are the sopranos => show(vox[voice == "sop"])
  how many tenors => show(vox[voice == "ten"], count(vox))
  who can sing the highest => show(top(vox, f_hi))
  who goes lowest => show(bottom(vox, f_lo))
  how tall is Dov Perrin => show(vox[rownames == "Dov Perrin"], ht)
  average height by voice part => show(vox, mean(ht), by(voice))
  who's been in the choir longest => show(top(vox, yrs))
  oldest member => show(top(vox, age))
  what part does Gita sing => show(vox[rownames == "Gita Rao"], voice)
  who missed the most rehearsals => show(top(vox, abs))
  how many can read music => show(vox[reads], count(vox))
  who has never had a solo => show(vox[solos == 0])
  how much do the basses practise on average => show(vox[voice == "bass"], mean(prac))
  longest breath hold => show(vox, max(breath))
  who did best at audition => show(top(vox, aud))
  list the gospel group => show(vox[sect == "gospel"])
  headcount for each voice in each choir => show(vox, count(vox), by(voice), by(sect))
  average age of the choristers => show(vox, mean(age))
  anyone under 18? => whether(vox[age < 18])
  who has the widest range, top note minus bottom note => show(top(vox, f_hi - f_lo))
  are basses taller than tenors on average => whether(vox, mean(ht, voice == "bass") > mean(ht, voice == "ten"))
  altos over 40 who read music => show(vox[voice == "alto", age > 40, reads])
  total solos sung => show(vox, sum(solos))
  who has no audition mark => show(vox[missing(aud)])
  tell me all about Ned Ash => show(vox[rownames == "Ned Ash"], everything)
  people with perfect attendance => show(vox[abs == 0])
  three shortest, first name is fine => show(bottom(vox, ht, 3))
  which voice has the fewest people => show(bottom(voice, count(vox)))
  who is older, Cleo or Mona => show(top(vox[rownames in ["Cleo Marsh", "Mona Tell"]], age))
  who sings the same part as Hal Brody => show(vox[same(voice, "Hal Brody")])
  what percent can't read music => show(vox, share(count(vox), not reads))
  everyone by years of membership, longest first => show(vox, desc(yrs))
  how many solos has Iris had => show(vox[rownames == "Iris Nyman"], solos)
  tallest soprano => show(top(vox[voice == "sop"], ht))
  median audition score => show(vox, median(aud))
  who practises more than 5 hours => show(vox[prac > 5])
  absences per ensemble => show(vox, sum(abs), by(sect))
  is Lev Sorin a bass => whether(vox[rownames == "Lev Sorin", voice == "bass"])
  vocalists taller than Kira Dunn => show(vox[ht > of(ht, "Kira Dunn")])
  highest note any alto reaches => show(vox[voice == "alto"], max(f_hi))
  names and ages in the chamber choir => show(vox[sect == "chamber"], label, age)
  who can hold their breath longest in each voice part => show(top(vox, breath), by(voice))
  how many have been members for 10 years or more => show(vox[yrs >= 10], count(vox))
  which group is youngest on average => show(bottom(sect, mean(age)))
  who practices less than average => show(vox[prac < mean(prac)])
  top 4 soloists with their counts => show(top(vox, solos, 4), label, solos)
  tenors and basses between 30 and 60 years old => show(vox[voice in ["ten", "bass"], between(age, 30, 60)])
  what's Piet's lowest note => show(vox[rownames == "Piet Roos"], f_lo)
  how many voices in the youth choir => show(vox[sect == "youth"], count(vox))
  who's first on the list => show(first(vox))
  mean audition mark for readers and non-readers => show(vox, mean(aud), by(reads))
  how much does Bert Kolb weigh => lacks("weigh")
  who plays piano => lacks("plays piano")
  how many baritones => lacks("baritones")
  who sings loudest => lacks("loudest")
  sopranos who smoke => lacks("smoke")
  where does Orla Finch live => lacks("live")
  who hasn't paid their subs => lacks("paid their subs")
  who conducts the gospel choir => lacks("conducts")
