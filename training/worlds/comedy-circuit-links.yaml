graph: typed
tables:
  City:
    name: {each: [Cardiff, Dublin, Melbourne, Toronto, Bristol, Dundee]}
  Agency:
    name: {each: [Stage Left Talent, Mercer Artists, Big Mouth Management, Okoro Partners]}
    office in: -> City
    commission pct: 8..20
  Club:
    name: {each: [The Giggle Vault, Punchline Cellar, The Rubber Duck, Attic Laughs, The Green Stool, Heckle House]}
    city: -> City
    capacity: 60..900
  Comedian:
    name: {each: [Dot Farrelly, Milo Anand, Bex Tolland, Kwame Reece, Sian Pugh, Lenny Vasko, Priya Holt, Gus Marlow, Joy Okada]}
    signed to: -> Agency ?
    grew up in: -> City
    influenced by: -> Comedian 1..2
    style: [deadpan, improv, political, musical]
    followers: 2000..900000
  Special:
    name: {each: [Small Talk, Damp Towel, No Refunds, Second Helpings, Bad Lodger, Mild Peril, Indoor Voice, Last Orders, Soft Launch, Spare Room, Loose Change]}
    performed by: -> Comedian
    opening act: -> Comedian ?
    directed by: -> Comedian
    taped at: -> Club
    year: 2012..2025
    runtime min: 35..95
    critic score: 30..99
    audience score: 30..99
headings:
  signed to: [represented by, agent]
  grew up in: [hometown, raisedIn]
  influenced by: [inspired by, infl]
  performed by: [headliner, star]
  opening act: [support, warmUp]
  taped at: [venue, recordedAt]
  runtime min: [length in minutes, dur]
  capacity: [seats, cap]
questions: |
  whose show is Damp Towel => show(performed_by.of("Damp Towel"))
  who warmed up the crowd for No Refunds => show(opening_act.of("No Refunds"))
  who has opened for Milo Anand => show(opening_act.of(special[performed_by("Milo Anand")]))
  who has Sian Pugh opened for => show(performed_by.of(special[opening_act("Sian Pugh")]))
  what town was Mild Peril filmed in => show(city.of(taped_at.of("Mild Peril")))
  who represents the star of Bad Lodger => show(signed_to.of(performed_by.of("Bad Lodger")))
  how many comics are there => show(comedian, count(comedian))
  longest show => show(top(special, runtime_min))
  what's the best mark critics gave Dot Farrelly's own shows => show(special[performed_by("Dot Farrelly")], max(critic_score))
  who wrote Small Talk => lacks("wrote")
  shows the public liked more than the reviewers did => show(special[audience_score > critic_score])
  Mercer's clients => show(comedian[signed_to("Mercer Artists")])
  specials starring Big Mouth acts => show(special[performed_by(comedian[signed_to("Big Mouth Management")])])
  who hasn't got an agent => show(comedian[not signed_to])
  who inspired Gus Marlow => show(influenced_by.of("Gus Marlow"))
  who did Gus Marlow inspire => show(comedian[influenced_by("Gus Marlow")])
  most influential stand-up => show(top(comedian, count(~influenced_by)))
  how many tickets did Last Orders sell => lacks("tickets")
  how big is the room where Spare Room was recorded => show(taped_at.of("Spare Room"), capacity)
  sets recorded in Dublin since 2020 => show(special[taped_at(club[city("Dublin")]), year >= 2020])
  what cut does Joy Okada's agency take => show(signed_to.of("Joy Okada"), commission_pct)
  deadpan acts from Cardiff with over 50k followers => show(comedian[style == "deadpan", grew_up_in("Cardiff"), followers > 50000])
  who has the biggest following => show(top(comedian, followers))
  where does Bex Tolland live now => lacks("live now")
  where's the director of Soft Launch from => show(grew_up_in.of(directed_by.of("Soft Launch")))
  which venue has hosted the most tapings => show(top(club, count(~taped_at)))
  releases by year => show(special, count(special), by(year))
  what else was shot at the same place as Indoor Voice => show(special[same(taped_at, "Indoor Voice")])
  did Kwame Reece direct Loose Change => whether(special[label == "Loose Change", directed_by("Kwame Reece")])
  everyone who has directed => show(directed_by)
  which streaming service has Second Helpings => lacks("streaming service")
  how long is Second Helpings => show(special[label == "Second Helpings"], runtime_min)
  Priya Holt's most recent headline show => show(top(special[performed_by("Priya Holt")], year))
  agency with the longest roster => show(top(agency, count(~signed_to)))
  who has headlined a taping at the Rubber Duck => show(performed_by.of(special[taped_at("The Rubber Duck")]))
  performers who never headlined a special => show(comedian[not ~performed_by])
  total minutes of Lenny Vasko as headliner => show(special[performed_by("Lenny Vasko")], sum(runtime_min))
  ventriloquists signed to Okoro => lacks("ventriloquists")
  where is the office of Milo Anand's agent => show(office_in.of(signed_to.of("Milo Anand")))
  3 biggest flops with viewers and their scores => show(bottom(special, audience_score, 3), label, audience_score)
  smallest room in Bristol => show(bottom(club[city("Bristol")], capacity))
  how many acts of each style => show(comedian, count(comedian), by(style))
  who shares an agent with Dot Farrelly => show(comedian[same(signed_to, "Dot Farrelly")])
  who manages Heckle House => lacks("manages")
  the influences of Sian Pugh's influences => show(influenced_by.of(influenced_by.of("Sian Pugh")))
  average critic rating of shows by political comics => show(special[performed_by(comedian[style == "political"])], mean(critic_score))
  clubs where nothing was ever filmed => show(club[not ~taped_at])
  under 60 minutes and above 80 with critics => show(special[runtime_min < 60, critic_score > 80])
  is Bex Tolland with Stage Left => whether(comedian[label == "Bex Tolland", signed_to("Stage Left Talent")])
  what was Kwame Reece paid for No Refunds => lacks("paid")
  who directed the longest special => show(directed_by.of(top(special, runtime_min)))
  acts represented out of Toronto => show(comedian[signed_to(agency[office_in("Toronto")])])
  when did the Attic Laughs recordings come out => show(special[taped_at("Attic Laughs")], year)
  who has done two or more specials as the star => show(comedian[count(~performed_by) >= 2])
  venues from biggest to smallest => show(club, desc(capacity))
  what kind of comedy does the Small Talk opener do => show(opening_act.of("Small Talk"), style)
  who's married to Joy Okada => lacks("married")
  more followers, Priya Holt or Lenny Vasko => show(top(comedian[label in ["Priya Holt", "Lenny Vasko"]], followers))
  how many shows came out in 2019 => show(special[year == 2019], count(special))
  hometowns of the Okoro clients => show(grew_up_in.of(comedian[signed_to("Okoro Partners")]))
