graph: typed
tables:
  Town:
    name: {each: [Aomori, Kumamoto, Sapporo, Nagoya, Kochi, Niigata]}
    population: 200000..2300000
  Coach:
    name: {each: [Genzo Harada, Isamu Kuroi, Tetsu Wakai, Noboru Senda, Jiro Amano, Kenta Hoshi]}
    studied under: -> Coach ?
    hometown: -> Town
  Stable:
    name: {each: [Takanami, Shirogane, Minatoyama, Kazeura, Oshiodani]}
    run by: -> Coach
    based in: -> Town
    founded: 1920..2010
  Wrestler:
    name: {each: [Kotoarashi, Wakashio, Tochikumo, Harunoumi, Daigetsu, Asakiri, Terunami, Chiyomine, Hokuzan, Tamaiwa, Kairyu, Aonishi]}
    member of: -> Stable
    born in: -> Town
    defeated: -> Wrestler 1..3
    division: [top, second, third]
    weight kg: 110..210
    height cm: 168..200
    wins: 40..700
    losses: 40..500
    debut: 2005..2022
  Tournament:
    name: {each: [Plum Cup, Harbour Basho, Snow Shield, Lantern Open, Maple Basho, Crane Trophy, Cedar Cup, River Bowl]}
    won by: -> Wrestler
    runner up: -> Wrestler
    held in: -> Town
    attendance: 2000..14000
headings:
  studied under: [mentor, pupilOf]
  run by: [stablemaster, head]
  member of: [trains at, heya]
  born in: [birthplace, pob]
  defeated: [has beaten, beat]
  won by: [champion, winner]
  held in: [host, loc]
  attendance: [spectators, att]
questions: |
  who took the Plum Cup => show(won_by.of("Plum Cup"))
  which stable does the Snow Shield champion belong to => show(member_of.of(won_by.of("Snow Shield")))
  who's in charge of Wakashio's stable => show(run_by.of(member_of.of("Wakashio")))
  Kazeura's fighters => show(wrestler[member_of("Kazeura")])
  biggest man by weight => show(top(wrestler, weight_kg))
  top weight at Takanami => show(wrestler[member_of("Takanami")], max(weight_kg))
  who has Daigetsu beaten => show(defeated.of("Daigetsu"))
  who has beaten Daigetsu => show(wrestler[defeated("Daigetsu")])
  who did Asakiri lose to => show(wrestler[defeated("Asakiri")])
  stablemates of Hokuzan => show(wrestler[same(member_of, "Hokuzan")])
  who refereed the Cedar Cup => lacks("refereed")
  which event drew the biggest crowd => show(top(tournament, attendance))
  where was the Maple Basho runner-up born => show(born_in.of(runner_up.of("Maple Basho")))
  competitions won by Shirogane men => show(tournament[won_by(wrestler[member_of("Shirogane")])])
  how many rikishi are there => show(wrestler, count(wrestler))
  who taught the master of Minatoyama => show(studied_under.of(run_by.of("Minatoyama")))
  how tall is Kairyu => show(wrestler[label == "Kairyu"], height_cm)
  prize money at the River Bowl => lacks("prize money")
  who has lifted the most trophies => show(top(wrestler, count(~won_by)))
  wrestlers yet to win a tournament => show(wrestler[not ~won_by])
  top division, over 150 kg, born in Aomori => show(wrestler[division == "top", weight_kg > 150, born_in("Aomori")])
  anyone with a losing record? name them => show(wrestler[losses > wins])
  largest stable by head count => show(top(stable, count(~member_of)))
  what city does Tamaiwa's stable train in => show(based_in.of(member_of.of("Tamaiwa")))
  when did Terunami retire => lacks("retire")
  when did Terunami start out => show(wrestler[label == "Terunami"], debut)
  who trains in a stable run by Isamu Kuroi => show(wrestler[member_of(stable[run_by("Isamu Kuroi")])])
  winners of events staged in Nagoya => show(won_by.of(tournament[held_in("Nagoya")]))
  did Chiyomine ever beat Aonishi => whether(wrestler[label == "Chiyomine", defeated("Aonishi")])
  average weight in each division => show(wrestler, mean(weight_kg), by(division))
  which stables do the men Tochikumo defeated come from => show(member_of.of(defeated.of("Tochikumo")))
  Harunoumi's brother => lacks("brother")
  longest established stable => show(bottom(stable, founded))
  combined victories for Oshiodani => show(wrestler[member_of("Oshiodani")], sum(wins))
  how many people live where the Lantern Open was held => show(held_in.of("Lantern Open"), population)
  pupils of Genzo Harada => show(coach[studied_under("Genzo Harada")])
  list the past champions => show(won_by)
  who came second in the Crane Trophy => show(runner_up.of("Crane Trophy"))
  who came third in the Crane Trophy => lacks("came third")
  shortest three, with heights => show(bottom(wrestler, height_cm, 3), label, height_cm)
  who has beaten the Harbour Basho winner => show(wrestler[defeated(won_by.of("Harbour Basho"))])
  how many turned out in total for the Sapporo events => show(tournament[held_in("Sapporo")], sum(attendance))
  hometown of the boss of Takanami => show(hometown.of(run_by.of("Takanami")))
  who's heavier, Kotoarashi or Kairyu => show(top(wrestler[label in ["Kotoarashi", "Kairyu"]], weight_kg))
  injured wrestlers at Kazeura => lacks("injured")
  which town has produced the most wrestlers => show(top(town, count(~born_in)))
  coaches not running any stable => show(coach[not ~run_by])
  number who debuted after 2015 => show(wrestler[debut > 2015], count(wrestler))
  weights of everyone Hokuzan has beaten => show(defeated.of("Hokuzan"), weight_kg)
  Wakashio's win-loss record => show(wrestler[label == "Wakashio"], wins, losses)
  champions born in Kochi => show(won_by[born_in("Kochi")])
  who else is from Asakiri's birthplace => show(wrestler[same(born_in, "Asakiri")])
  who sponsors Shirogane => lacks("sponsors")
  how many athletes train at stables in Niigata => show(wrestler[member_of(stable[based_in("Niigata")])], count(wrestler))
  who beat both Tamaiwa and Aonishi => show(wrestler[defeated("Tamaiwa"), defeated("Aonishi")])
  tournaments by crowd, largest first => show(tournament, desc(attendance))
  which master's stable produced the Cedar Cup winner => show(run_by.of(member_of.of(won_by.of("Cedar Cup"))))
  where did Chiyomine win his titles => show(held_in.of(tournament[won_by("Chiyomine")]))
  ticket price for the Plum Cup => lacks("ticket price")
  is any stable based in Kumamoto => whether(stable[based_in("Kumamoto")])
