graph: untyped
tables:
  Town:
    name: {each: [Dublin, Lagos, Krakow, Lima, Osaka, Trieste]}
    inhabitants: 200000..9000000
  Writer:
    name: {each: [Maud Ferris, Emeka Stroud, Ilse Navarro, Jun Calder, Petra Oyel, Silas Wren, Noemi Tark, Anders Pike, Rosa Quill]}
    birthplace: -> Town
    lives_in: -> Town
    influenced_by: -> Writer 0..2
    year_of_birth: 1920..1990
  Publisher:
    name: {each: [Heron Press, Blackthorn Books, Lantern House, Vellum and Co, Tidewater]}
    founded: 1880..2005
  Novel:
    name: {each: [The Salt Orchard, Winter Ledger, A Borrowed Coat, Night Ferry, The Glass Aunt, Small Mercies, Harbour Lights, The Ninth Guest, Dry Season, Letters to Oda, Ash Garden, The Long Stair, Foxglove]}
    author: -> Writer
    translated_by: -> Writer ?
    publisher: -> Publisher
    set_in: -> Town 1..2
    sequel_to: -> Novel ?
    genre: [crime, romance, historical, satire]
    pages: 120..900
    first_published: 1960..2024
headings:
  birthplace: [born_in, pob]
  lives_in: [residence, res]
  influenced_by: [inspired_by, infl]
  author: [written_by, auth]
  translated_by: [translator, transl]
  set_in: [setting, narrative_location]
  genre: [category, cat]
  pages: [page_count, pp]
  first_published: [publication_year, pub_yr]
questions: |
  night ferry was written by who => show(author.of("Night Ferry"))
  what has maud ferris written => show(thing[author("Maud Ferris")])
  who translated the glass aunt => show(translated_by.of("The Glass Aunt"))
  Jun Calder's translations => show(thing[translated_by("Jun Calder")])
  where does dry season take place => show(set_in.of("Dry Season"))
  books set in lagos => show(thing[set_in("Lagos")])
  who put out foxglove => show(publisher.of("Foxglove"))
  heron press titles => show(thing[publisher("Heron Press")])
  what is the sequel to winter ledger => show(thing[sequel_to("Winter Ledger")])
  ash garden is the follow-up to what => show(sequel_to.of("Ash Garden"))
  who influenced silas wren => show(influenced_by.of("Silas Wren"))
  who did silas wren influence => show(thing_2[influenced_by("Silas Wren")])
  petra oyel was born where => show(birthplace.of("Petra Oyel"))
  writers living in krakow => show(thing_2[lives_in("Krakow")])
  when did small mercies come out => show(thing[label == "Small Mercies"], first_published)
  list the crime novels => show(thing[genre == "crime"])
  is harbour lights set in dublin => whether(thing[label == "Harbour Lights", set_in("Dublin")])
  where does the author of the salt orchard live => show(lives_in.of(author.of("The Salt Orchard")))
  other books by the person who wrote night ferry => show(thing[same(author, "Night Ferry")])
  novels by lima born writers => show(thing[author(thing_2[birthplace("Lima")])])
  who publishes rosa quill => show(publisher.of(thing[author("Rosa Quill")]))
  who has translated anders pike's books => show(translated_by.of(thing[author("Anders Pike")]))
  Which cities are Emeka Stroud's novels set in? => show(set_in.of(thing[author("Emeka Stroud")]))
  lantern house authors => show(author.of(thing[publisher("Lantern House")]))
  stories set in ilse navarro's birthplace => show(thing[set_in(birthplace.of("Ilse Navarro"))])
  books written by someone influenced by noemi tark => show(thing[author(thing_2[influenced_by("Noemi Tark")])])
  what shares a setting with the long stair => show(thing[same(set_in, "The Long Stair")])
  who comes from the same town as jun calder => show(thing_2[same(birthplace, "Jun Calder")])
  the ninth guest's author's influences => show(influenced_by.of(author.of("The Ninth Guest")))
  when was the publisher of letters to oda founded => show(publisher.of("Letters to Oda"), founded)
  how big is the city where maud ferris lives => show(lives_in.of("Maud Ferris"), inhabitants)
  translators of romances set in osaka => show(translated_by.of(thing[genre == "romance", set_in("Osaka")]))
  the writers of books from foxglove's publisher were born where => show(birthplace.of(author.of(thing[publisher(publisher.of("Foxglove"))])))
  born in dublin but living in trieste => show(thing_2[birthplace("Dublin"), lives_in("Trieste")])
  what genres does petra oyel write in => show(thing[author("Petra Oyel")], genre, distinct)
  how many novels are there => show(thing, count(thing))
  how many books did rosa quill translate => show(thing[translated_by("Rosa Quill")], count(thing))
  thickest book => show(top(thing, pages))
  who wrote the shortest historical novel => show(author.of(bottom(thing[genre == "historical"], pages)))
  most influential writer => show(top(thing_2, count(~influenced_by)))
  which city is the setting of the most novels => show(top(set_in, count(~set_in)))
  books from the oldest publishing house => show(thing[publisher(bottom(thing_3, founded))])
  what did the youngest writer write => show(thing[author(top(thing_2, year_of_birth))])
  novels without a translator => show(thing[not translated_by])
  which books have a sequel => show(thing[~sequel_to])
  towns where no writer lives => show(set_in[not ~lives_in])
  who has both written and translated books => show(thing_2[~author, ~translated_by])
  anything longer than a borrowed coat => show(thing[pages > of(pages, "A Borrowed Coat")])
  is anders pike older than silas wren => whether(thing_2[label == "Anders Pike", year_of_birth < of(year_of_birth, "Silas Wren")])
  maud ferris debut novel => show(bottom(thing[author("Maud Ferris")], first_published))
  number of titles per publisher => show(thing, count(thing), by(publisher))
  average length of tidewater books from the 90s => show(thing[publisher("Tidewater"), first_published == "90s"], mean(pages))
  authors with at least 2 novels => show(thing_2[count(~author) >= 2])
  satires that aren't set in lima, newest first => show(thing[genre == "satire", not set_in("Lima")], desc(first_published))
  who illustrated night ferry => lacks("illustrated")
  which prizes has rosa quill won => lacks("prizes")
  novels set in cairo => lacks("cairo")
  when did the author of foxglove die => lacks("die")
  best selling crime novel => lacks("best selling")
  heron press books available as audiobooks => lacks("audiobooks")
