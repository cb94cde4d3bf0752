graph: untyped
tables:
  Person:
    name: {each: [Orla Finch, Dev Marwick, Hanne Solberg, Tobias Okoro, Cleo Varga, Miles Ashdown, Rina Kaplow, Jude Ferreira, Petra Lund, Sam Oyelaran, Ivo Brandl, Nell Carraway]}
  Theme:
    name: {each: [revenge, exile, marriage, grief, class war]}
  Language:
    name: {each: [English, Welsh, Polish, Catalan]}
  Play:
    name: {each: [The Salt Wife, Dry Harbour, A Room for Crows, Winter Tenants, Kettle Black, Last Bus Home, The Glass Uncle, Small Mercies, Nine Lanterns, Under the Pier, Borrowed Coats, Mother Tongue, The Long Supper, Tin Saints]}
    written_by: -> Person 1..2
    staged_by: -> Person 1..2
    cast_member: -> Person 2..4
    has_theme: -> Theme 1..2
    in_language: -> Language
    premiere_year: 1975..2024
headings:
  written_by: [playwright, author]
  staged_by: [director, directed_by]
  cast_member: [performed by, actors]
  has_theme: [subject, tags]
  in_language: [performed in, lang]
  premiere_year: [first performed, yr]
questions: |
  who penned Dry Harbour => show(written_by.of("Dry Harbour"))
  Kettle Black was directed by whom => show(staged_by.of("Kettle Black"))
  Orla Finch written plays => show(thing[written_by("Orla Finch")])
  Dev Marwick acted in what => show(thing[cast_member("Dev Marwick")])
  the Tin Saints playwright => show(written_by.of("Tin Saints"))
  Small Mercies, who is in it => show(cast_member.of("Small Mercies"))
  what is Nine Lanterns about => show(theme.of("Nine Lanterns"))
  Winter Tenants opened when => show(thing[label == "Winter Tenants"], premiere_year)
  which dramas deal with exile => show(thing[theme("exile")])
  Mother Tongue is spoken in which language => show(in_language.of("Mother Tongue"))
  what was Cleo Varga the director of => show(thing[staged_by("Cleo Varga")])
  list everything in Welsh => show(thing[in_language("Welsh")])
  how many plays has Ivo Brandl appeared in => show(thing[cast_member("Ivo Brandl")], count(thing))
  who treads the boards in Under the Pier => show(cast_member.of("Under the Pier"))
  productions put on stage by Petra Lund => show(thing[staged_by("Petra Lund")])
  what words describe Borrowed Coats => show(theme.of("Borrowed Coats"))
  did Rina Kaplow direct Last Bus Home => whether(thing[label == "Last Bus Home", staged_by("Rina Kaplow")])
  who is the most prolific dramatist => show(top(writer, count(~written_by)))
  revenge plays from before 2000 => show(thing[theme("revenge"), premiere_year < 2000])
  who directed the plays written by Hanne Solberg => show(staged_by.of(thing[written_by("Hanne Solberg")]))
  Tobias Okoro directed plays starred who => show(cast_member.of(thing[staged_by("Tobias Okoro")]))
  who has shared a stage with Jude Ferreira as a fellow actor => show(cast_member[same(~cast_member, "Jude Ferreira")])
  Orla Finch co-wrote with whom => show(writer[same(~written_by, "Orla Finch")])
  co-directors of Sam Oyelaran => show(stager[same(~staged_by, "Sam Oyelaran")])
  what else did the Dry Harbour playwright write => show(thing[same(written_by, "Dry Harbour")])
  which plays have a director in common with Tin Saints => show(thing[same(staged_by, "Tin Saints")])
  the actors in Kettle Black also appear in which plays => show(thing[same(cast_member, "Kettle Black")])
  plays acted by Nell Carraway premiered in which years => show(thing[cast_member("Nell Carraway")], premiere_year)
  what are Miles Ashdown's scripts about => show(theme.of(thing[written_by("Miles Ashdown")]))
  languages of the pieces staged by Ivo Brandl => show(in_language.of(thing[staged_by("Ivo Brandl")]))
  who writes about grief => show(written_by.of(thing[theme("grief")]))
  Petra Lund starred plays were written by who => show(written_by.of(thing[cast_member("Petra Lund")]))
  by the author of Small Mercies, what others are there => show(thing[same(written_by, "Small Mercies")])
  what did the director of Nine Lanterns act in => show(thing[cast_member(staged_by.of("Nine Lanterns"))])
  who is listed as director on Cleo Varga acted plays => show(staged_by.of(thing[cast_member("Cleo Varga")]))
  the person who staged The Salt Wife also staged what => show(thing[same(staged_by, "The Salt Wife")])
  casts of the Polish plays => show(cast_member.of(thing[in_language("Polish")]))
  Rina Kaplow appears alongside which actors => show(cast_member[same(~cast_member, "Rina Kaplow")])
  when did the plays that share a writer with Winter Tenants premiere => show(thing[same(written_by, "Winter Tenants")], premiere_year)
  who acted in the other plays by the director of Dry Harbour => show(cast_member.of(thing[same(staged_by, "Dry Harbour")]))
  the plays that share actors with Mother Tongue are in which languages => show(in_language.of(thing[same(cast_member, "Mother Tongue")]))
  what themes do the other works of the Tin Saints playwright have => show(theme.of(thing[same(written_by, "Tin Saints")]))
  The Glass Uncle's actors also appear in plays directed by who => show(staged_by.of(thing[same(cast_member, "The Glass Uncle")]))
  who wrote plays whose director also directed Last Bus Home => show(written_by.of(thing[same(staged_by, "Last Bus Home")]))
  plays written by the Kettle Black writer starred whom => show(cast_member.of(thing[same(written_by, "Kettle Black")]))
  opening years of plays having cast in common with Under the Pier => show(thing[same(cast_member, "Under the Pier")], premiere_year)
  Borrowed Coats: its director's other productions are about what => show(theme.of(thing[same(staged_by, "Borrowed Coats")]))
  who is the director of the plays sharing an author with The Long Supper => show(staged_by.of(thing[same(written_by, "The Long Supper")]))
  in what language are the other plays by whoever wrote Nine Lanterns => show(in_language.of(thing[same(written_by, "Nine Lanterns")]))
  the Small Mercies director directed other plays in which years => show(thing[same(staged_by, "Small Mercies")], premiere_year)
  name the playwrights of pieces whose performers were also in The Salt Wife => show(written_by.of(thing[same(cast_member, "The Salt Wife")]))
  what have Dev Marwick's co-stars directed => show(thing[staged_by(cast_member[same(~cast_member, "Dev Marwick")])])
  who starred in plays directed by the author of A Room for Crows => show(cast_member.of(thing[staged_by(written_by.of("A Room for Crows"))]))
  subjects of the plays that the Winter Tenants cast also acted in => show(theme.of(thing[same(cast_member, "Winter Tenants")]))
  who co-directed with the director of Mother Tongue => show(stager[same(~staged_by, staged_by.of("Mother Tongue"))])
  plays staged by the same person as The Long Supper were spoken in what => show(in_language.of(thing[same(staged_by, "The Long Supper")]))
  what did the directors of Hanne Solberg written plays act in => show(thing[cast_member(staged_by.of(thing[written_by("Hanne Solberg")]))])
  who did the lighting for Dry Harbour => lacks("lighting")
  at which theatres did plays by the Tin Saints writer open => lacks("theatres")
  who understudied in Orla Finch directed plays => lacks("understudied")
