tables:
  cast:
    celebrity: {each: [Rhea Dalton, Moses Quill, Tamsin Vey, Jonty Blake, Priya Sandell, Carl Ossory, Nell Fairbank, Ugo Ferrar, Wendy Lusk, Zane Holt]}
    known_for: [Soap_Actor, Olympic_Athlete, Pop_Singer, News_Presenter]
    pro_partner: [Katya Lorne, Marco Bellin, Oti Graves, Anton Reiss]
    series: 1..4
    age: 20..72
    sex: [F, M]
    placing: 1..14
    withdrew: [0, 0, 1]
  scores:
    rows: 180
    celebrity: -> cast
    week: 1..12
    dance: [Viennese Waltz, Argentine Tango, Cha Cha Cha, Jive, Quickstep, Paso Doble]
    running_order: 1..14
    technique: 2..20
    artistry: 2..20
    total_score: 12..40
    votepct: 2.0..38.0 ?
    danceoff: [Y, N, N]
headings:
  known_for: [profession, fame]
  pro_partner: [professional, pro]
  placing: [final position, rank]
  dance: [style, dnc]
  total_score: [marks, tot]
  votepct: [public vote share, vote_pc]
questions: |
  how many stars have taken part => show(cast, count(cast))
  how many routines were danced => show(score, count(score))
  who won series 2 => show(cast[placing == 1, series == 2])
  who was Rhea paired with => show(cast[celebrity == "Rhea Dalton"], pro_partner)
  what is Jonty famous for => show(cast[celebrity == "Jonty Blake"], known_for)
  highest mark for a tango => show(score[dance == "Argentine Tango"], max(total_score))
  who did the best jive => show(top(score[dance == "Jive"], total_score), celebrity)
  which celeb has the best average marks => show(top(cast, mean(total_score)))
  how many perfect 40s => show(score[total_score == 40], count(score))
  which style is performed most => show(top(dance, count(score)))
  average marks week by week => show(score, mean(total_score), by(week))
  how many times was Moses in the dance off => show(score[celebrity == "Moses Quill", danceoff], count(score))
  who survived without ever being in a dance-off => show(cast[not score[danceoff]])
  who pulled out => show(cast[withdrew])
  female singers under 35 who quit => show(cast[sex == "F", known_for == "Pop_Singer", age < 35, withdrew])
  oldest contestant in series 3 => show(top(cast[series == 3], age))
  men and women in each series => show(cast, count(cast), by(sex), by(series))
  which pro has had the most partners => show(top(pro_partner, count(cast)))
  Katya's best finish => show(cast[pro_partner == "Katya Lorne"], min(placing))
  who has Marco danced with => show(cast[pro_partner == "Marco Bellin"])
  do athletes get better marks than soap stars on average => whether(score, mean(total_score, known_for == "Olympic_Athlete") > mean(total_score, known_for == "Soap_Actor"))
  biggest slice of the public vote anyone got => show(score, max(votepct))
  viewers' favourite by average vote => show(top(cast, mean(votepct)))
  Tamsin's lowest total => show(score[celebrity == "Tamsin Vey"], min(total_score))
  what did Priya dance in week 4 => show(score[celebrity == "Priya Sandell", week == 4], dance)
  average total for couples who open the show => show(score[running_order == 1], mean(total_score))
  hardest dance going by mean technical mark => show(bottom(dance, mean(technique)))
  performances with better artistry than technique => show(score[artistry > technique])
  dance-off rate by style => show(score, share(count(score), danceoff), by(dance))
  waltzes over 30 before week 5 => show(score[dance == "Viennese Waltz", total_score > 30, week < 5])
  newsreaders on the show => show(cast[known_for == "News_Presenter"])
  series 1 in finishing order => show(cast[series == 1], asc(placing))
  how far did Carl get => show(cast[celebrity == "Carl Ossory"], placing)
  top 3 by cumulative marks => show(top(cast, sum(total_score), 3))
  did Nell ever do a paso => whether(score[celebrity == "Nell Fairbank", dance == "Paso Doble"])
  how many different dances has Ugo done => show(score[celebrity == "Ugo Ferrar"], count(dance))
  average age of those who placed in the top 3 => show(cast[placing <= 3], mean(age))
  routines with no vote figure => show(score[missing(votepct)])
  best mark in each style => show(score, max(total_score), by(dance))
  who's done every dance => show(cast[every(dance)])
  how many seasons have there been => show(series, count(series))
  who had the same pro as Wendy Lusk => show(cast[same(pro_partner, "Wendy Lusk")])
  ten worst performances => show(bottom(score, total_score, 10))
  average finishing position by profession => show(cast, mean(placing), by(known_for))
  celebs with over 20 routines => show(cast[count(score) > 20])
  cha chas by men over 50, how many => show(score[dance == "Cha Cha Cha", sex == "M", age > 50], count(score))
  how much did Zane's average improve from week 1 to week 8 => show(score[celebrity == "Zane Holt"], rise(mean(total_score), week == 1, week == 8))
  which week scored highest on average => show(top(week, mean(total_score)))
  list the professionals => show(pro_partner)
  worst placed woman => show(top(cast[sex == "F"], placing))
  technical and artistic averages for quicksteps => show(score[dance == "Quickstep"], mean(technique), mean(artistry))
  has anyone scored above 35 and still landed in the dance off => whether(score[total_score > 35, danceoff])
  what song did Rhea jive to => lacks("song")
  best score for a rumba => lacks("rumba")
  which judge is harshest => lacks("judge")
  how many comedians took part => lacks("comedians")
  viewing figures for week 6 => lacks("viewing figures")
  how old is each pro => lacks("old is each pro")
  tallest contestant in series 2 => lacks("tallest")
  average fee for soap actors => lacks("fee")
