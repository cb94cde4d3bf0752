graph: typed
tables:
  Country:
    name: {each: [Portugal, Ghana, Sweden, Uruguay, Croatia]}
  Stadium:
    name: {each: [Mill Lane, Harbour Park, Estadio Sol, The Foundry, Kings Meadow, North Bank Arena]}
    capacity: 4000..70000
  Coach:
    name: {each: [Rui Salgado, Erik Nyman, Kojo Appel, Dario Benic, Walter Sosa, Tom Garrick, Nils Ohlin]}
    bornIn: -> Country
  Club:
    name: {each: [Redcliff United, Atletico Marena, Norrby Rovers, Dynamo Kresk, Port Vale Athletic, Sporting Lusa, Ashford Town]}
    homeGround: -> Stadium
    managedBy: -> Coach
    rivalOf: -> Club 1..2
    founded: 1870..1990
    trophies: 0..40
  Player:
    name: {each: [Nuno Teles, Yaw Boadu, Linus Berg, Mateo Ruiz, Ivan Peric, Kofi Danso, Oskar Lind, Bruno Faria, Diego Lemos, Luka Saric, Sam Tetteh, Joel Ekman, Tiago Mota, Ante Vuk]}
    playsFor: -> Club
    formerClub: -> Club 0..3
    represents: -> Country
    position: [goalkeeper, defender, midfielder, striker]
    goals: 0..150
    marketValue: 100000..60000000
    dateOfBirth: 1988-01-01..2006-12-31
headings:
  homeGround: [playsAt, venue]
  managedBy: [headCoach, mgr]
  rivalOf: [rival, derbyWith]
  trophies: [titles, honours]
  playsFor: [currentTeam, signedTo]
  formerClub: [previouslyPlayedFor, ex_team]
  represents: [nationalTeam, nat]
  position: [role, pos]
  marketValue: [worth, mv]
  dateOfBirth: [born, dob]
questions: |
  who does nuno teles play for => show(plays_for.of("Nuno Teles"))
  redcliff united squad => show(player[plays_for("Redcliff United")])
  where did yaw boadu play before => show(former_club.of("Yaw Boadu"))
  ex norrby rovers players => show(player[former_club("Norrby Rovers")])
  who's the gaffer at dynamo kresk => show(managed_by.of("Dynamo Kresk"))
  rui salgado coaches which team => show(club[managed_by("Rui Salgado")])
  sporting lusa play their home games where => show(home_ground.of("Sporting Lusa"))
  whose ground is mill lane => show(club[home_ground("Mill Lane")])
  Ashford Town's rivals? => show(rival_of.of("Ashford Town"))
  ghana internationals => show(player[represents("Ghana")])
  which national side is ivan peric in => show(represents.of("Ivan Peric"))
  managers born in sweden => show(coach[born_in("Sweden")])
  how many has linus berg scored => show(player[label == "Linus Berg"], goals)
  how many fit in harbour park => show(stadium[label == "Harbour Park"], capacity)
  did mateo ruiz use to be at atletico marena => whether(player[label == "Mateo Ruiz", former_club("Atletico Marena")])
  what position is kofi danso => show(player[label == "Kofi Danso"], position)
  oskar lind's club teammates => show(player[same(plays_for, "Oskar Lind")])
  who is on the same national team as bruno faria => show(player[same(represents, "Bruno Faria")])
  diego lemos's manager => show(managed_by.of(plays_for.of("Diego Lemos")))
  players coached by erik nyman => show(player[plays_for(club[managed_by("Erik Nyman")])])
  capacity of the stadium where luka saric's team plays => show(home_ground.of(plays_for.of("Luka Saric")), capacity)
  who manages redcliff united's rivals => show(managed_by.of(rival_of.of("Redcliff United")))
  which countries do dynamo kresk players represent => show(represents.of(player[plays_for("Dynamo Kresk")]))
  where are former sporting lusa players now => show(plays_for.of(player[former_club("Sporting Lusa")]))
  sides with a portuguese born coach => show(club[managed_by(coach[born_in("Portugal")])])
  the coach of sam tetteh's club was born where => show(born_in.of(managed_by.of(plays_for.of("Sam Tetteh"))))
  teams that share a ground with ashford town => show(club[same(home_ground, "Ashford Town")])
  strikers at clubs based at the foundry => show(player[position == "striker", plays_for(club[home_ground("The Foundry")])])
  home grounds of joel ekman's old clubs => show(home_ground.of(former_club.of("Joel Ekman")))
  anyone at norrby rovers who used to play for ashford town => whether(player[plays_for("Norrby Rovers"), former_club("Ashford Town")])
  who has an old club in common with tiago mota => show(player[same(former_club, "Tiago Mota")])
  clubs with a croatian keeper => show(plays_for.of(player[represents("Croatia"), position == "goalkeeper"]))
  when was ante vuk's team founded => show(plays_for.of("Ante Vuk"), founded)
  players of a rival of atletico marena => show(player[plays_for(rival_of.of("Atletico Marena"))])
  how many defenders have port vale athletic got => show(player[position == "defender", plays_for("Port Vale Athletic")], count(player))
  how many previous clubs has ivan peric had => show(former_club.of("Ivan Peric"), count(club))
  top scorer's club => show(plays_for.of(top(player, goals)))
  who has had the most former clubs => show(top(player, count(former_club)))
  largest squad => show(top(club, count(~plays_for)))
  who manages the most decorated side => show(managed_by.of(top(club, trophies)))
  most valuable player at the oldest club => show(top(player[plays_for(bottom(club, founded))], market_value))
  who plays home matches in the biggest stadium => show(club[home_ground(top(stadium, capacity))])
  3 youngest uruguayans => show(top(player[represents("Uruguay")], date_of_birth, 3))
  coaches without a club => show(coach[not ~managed_by])
  players with no previous team => show(player[not former_club])
  midfielders not at redcliff united => show(player[position == "midfielder", not plays_for("Redcliff United")])
  grounds no club uses => show(stadium[not ~home_ground])
  who has scored more than nuno teles => show(player[goals > of(goals, "Nuno Teles")])
  have norrby rovers won more than sporting lusa => whether(club[label == "Norrby Rovers", trophies > of(trophies, "Sporting Lusa")])
  what's the dynamo kresk squad worth => show(player[plays_for("Dynamo Kresk")], sum(market_value))
  goals by current club => show(player, sum(goals), by(plays_for))
  teams with fewer than 2 players => show(club[count(~plays_for) < 2])
  best scorer for each national team => show(top(player, goals), by(represents))
  swedes born after 2000 worth over 5 million => show(player[represents("Sweden"), date_of_birth > 2000, market_value > 5000000])
  who captains ashford town => lacks("captains")
  how many assists has yaw boadu got => lacks("assists")
  left footed strikers at redcliff united => lacks("left footed")
  which league is linus berg's club in => lacks("league")
  who plays for real madrid => lacks("real madrid")
  when does kofi danso's contract end => lacks("contract end")
