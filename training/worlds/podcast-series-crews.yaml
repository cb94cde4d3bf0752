graph: untyped
tables:
  Person:
    name: {each: [Maya Dunphy, Rob Eze, Callie Stern, Anil Foster, Jo Whitaker, Marcus Bell, Tilda Roe, Ben Szabo, Priya Lowell, Gus Amato, Wendy Oduya, Leo Hartnett]}
  Topic:
    name: {each: [true crime, money, parenting, history, football, astronomy]}
  Language:
    name: {each: [English, Hindi, German, Spanish]}
  Podcast:
    name: {each: [Cold Trail, Loose Change, Nap Time, Dead Kings, Extra Time, Look Up, Second Helpings, The Night Desk, Hard to Say, Off the Ledger, Small Hours, Back Row, Dust and Bones, Open Tabs]}
    hosted_by: -> Person 1..2
    producer: -> Person 1..2
    guest: -> Person 2..4
    created_by: -> Person 1..2
    covers: -> Topic 1..2
    spoken_language: -> Language
    launch_year: 2008..2025
headings:
  hosted_by: [presenter, host]
  producer: [produced_by, prod]
  guest: [features guest, interviewee]
  created_by: [creator, devised by]
  covers: [subject, has_tags]
  spoken_language: [in_language, lang]
  launch_year: [started, since]
questions: |
  Dead Kings was created by who => show(created_by.of("Dead Kings"))
  who presents Cold Trail => show(hosted_by.of("Cold Trail"))
  Loose Change is produced by whom => show(producer.of("Loose Change"))
  Maya Dunphy hosted shows => show(thing[hosted_by("Maya Dunphy")])
  Rob Eze guested on what => show(thing[guest("Rob Eze")])
  who came up with Nap Time => show(created_by.of("Nap Time"))
  who's been interviewed on Dead Kings => show(guest.of("Dead Kings"))
  what do they talk about on Open Tabs => show(covers.of("Open Tabs"))
  Small Hours started in which year => show(thing[label == "Small Hours"], launch_year)
  true crime pods => show(thing[covers("true crime")])
  Back Row is in what language => show(spoken_language.of("Back Row"))
  what is Callie Stern the creator of => show(thing[created_by("Callie Stern")])
  series produced by Gus Amato => show(thing[producer("Gus Amato")])
  the Extra Time anchor => show(hosted_by.of("Extra Time"))
  Tilda Roe, what does she front => show(thing[hosted_by("Tilda Roe")])
  on how many shows was Ben Szabo a guest => show(thing[guest("Ben Szabo")], count(thing))
  something to listen to in Hindi => show(thing[spoken_language("Hindi")])
  who has guested on the most podcasts => show(top(guest, count(~guest)))
  history shows that began after 2018 => show(thing[covers("history"), launch_year > 2018])
  does Leo Hartnett present Look Up => whether(thing[label == "Look Up", hosted_by("Leo Hartnett")])
  Anil Foster's co-hosts => show(hosted_by[same(~hosted_by, "Anil Foster")])
  who was a guest on the same show as Jo Whitaker => show(guest[same(~guest, "Jo Whitaker")])
  Marcus Bell produces alongside who => show(producer[same(~producer, "Marcus Bell")])
  who co-created a series with Priya Lowell => show(creator[same(~created_by, "Priya Lowell")])
  who has been a guest on Wendy Oduya presented shows => show(guest.of(thing[hosted_by("Wendy Oduya")]))
  podcasts created by Gus Amato are hosted by who => show(hosted_by.of(thing[created_by("Gus Amato")]))
  what subjects do Tilda Roe produced shows cover => show(covers.of(thing[producer("Tilda Roe")]))
  which hosts have had Rob Eze on as a guest => show(hosted_by.of(thing[guest("Rob Eze")]))
  what else does the Cold Trail presenter present => show(thing[same(hosted_by, "Cold Trail")])
  Hard to Say has guests in common with what => show(thing[same(guest, "Hard to Say")])
  shows from the producer of Off the Ledger => show(thing[same(producer, "Off the Ledger")])
  the creator of Dust and Bones also created which pods => show(thing[same(created_by, "Dust and Bones")])
  when did the shows fronted by Ben Szabo start => show(thing[hosted_by("Ben Szabo")], launch_year)
  Callie Stern hosts in which languages => show(spoken_language.of(thing[hosted_by("Callie Stern")]))
  producers of football podcasts => show(producer.of(thing[covers("football")]))
  where has the Nap Time host been a guest => show(thing[guest(hosted_by.of("Nap Time"))])
  Leo Hartnett devised series have which producers => show(producer.of(thing[created_by("Leo Hartnett")]))
  who presents the German ones => show(hosted_by.of(thing[spoken_language("German")]))
  programmes sharing a host with Second Helpings => show(thing[same(hosted_by, "Second Helpings")])
  what are the other shows by the Loose Change host about => show(covers.of(thing[same(hosted_by, "Loose Change")]))
  podcasts that share a guest with Dead Kings are presented by whom => show(hosted_by.of(thing[same(guest, "Dead Kings")]))
  when did shows from the same producer as The Night Desk launch => show(thing[same(producer, "The Night Desk")], launch_year)
  who guested on the other series the creator of Look Up created => show(guest.of(thing[same(created_by, "Look Up")]))
  Extra Time, its presenters also present shows in what languages => show(spoken_language.of(thing[same(hosted_by, "Extra Time")]))
  who produces pods whose guests were also on Small Hours => show(producer.of(thing[same(guest, "Small Hours")]))
  Back Row producer produced shows were created by who => show(created_by.of(thing[same(producer, "Back Row")]))
  start years for anything with a presenter in common with Open Tabs => show(thing[same(hosted_by, "Open Tabs")], launch_year)
  topics of the podcasts that the Cold Trail interviewees also went on => show(covers.of(thing[same(guest, "Cold Trail")]))
  hosts of the other things dreamt up by the Hard to Say creator => show(hosted_by.of(thing[same(created_by, "Hard to Say")]))
  the shows hosted by the host of Nap Time have had which guests => show(guest.of(thing[same(hosted_by, "Nap Time")]))
  series having the same creator as Off the Ledger began when => show(thing[same(created_by, "Off the Ledger")], launch_year)
  what do Maya Dunphy's co-presenters produce => show(thing[producer(hosted_by[same(~hosted_by, "Maya Dunphy")])])
  who hosts the shows on which the Dust and Bones producer was a guest => show(hosted_by.of(thing[guest(producer.of("Dust and Bones"))]))
  whoever produces Second Helpings also produces shows on what => show(covers.of(thing[same(producer, "Second Helpings")]))
  languages of podcasts sharing guests with The Night Desk => show(spoken_language.of(thing[same(guest, "The Night Desk")]))
  what is hosted by the guests of Jo Whitaker produced shows => show(thing[hosted_by(guest.of(thing[producer("Jo Whitaker")]))])
  who devised the shows that have the same host as Look Up => show(created_by.of(thing[same(hosted_by, "Look Up")]))
  who sponsors Cold Trail => lacks("sponsors")
  download figures for Rob Eze hosted shows => lacks("download figures")
  who wrote the jingle for shows sharing a producer with Back Row => lacks("wrote the jingle")
