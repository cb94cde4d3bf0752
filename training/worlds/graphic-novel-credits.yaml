graph: typed
tables:
  Creator:
    name: {each: [Zed Malloy, Kira Osei, Hal Brandvold, Nico Tran, Dot Ferris, Wes Calloway, Suri Mendel, Jax Oduya, Marta Crane, Eli Novak, Bo Lindqvist, Fern Ito]}
  Genre:
    name: {each: [horror, noir, western, memoir, space opera]}
  Language:
    name: {each: [English, French, Italian, Japanese]}
  Comic:
    name: {each: [Iron Moth, Gutter Saints, Dust Choir, Captain Nobody, Black Orchard, The Ninth Floor, Star Hobo, Wolf Street, Pale Signal, Rat Opera, Dead Letter Club, Copper Sky, Mud Angels, Half Life Motel]}
    script: -> Creator 1..2
    drawn_by: -> Creator 1..2
    inker: -> Creator 1..2
    colourist: -> Creator 1..2
    in_genre: -> Genre 1..2
    printed_in: -> Language 1..2
    first_issued: 1972..2024
headings:
  script: [writer, written_by]
  drawn_by: [penciller, artist]
  inker: [inked by, inks]
  colourist: [coloured by, colors]
  in_genre: [kind, has_genre]
  printed_in: [language, lang]
  first_issued: [year published, pub_yr]
questions: |
  the Black Orchard inker => show(inker.of("Black Orchard"))
  who wrote Iron Moth => show(script.of("Iron Moth"))
  Gutter Saints was pencilled by who => show(drawn_by.of("Gutter Saints"))
  who inked Dust Choir => show(inker.of("Dust Choir"))
  colours on Star Hobo are by whom => show(colourist.of("Star Hobo"))
  Zed Malloy scripted books => show(comic[script("Zed Malloy")])
  Kira Osei is the artist on what => show(comic[drawn_by("Kira Osei")])
  graphic novels coloured by Dot Ferris => show(comic[colourist("Dot Ferris")])
  Nico Tran did the inks for which titles => show(comic[inker("Nico Tran")])
  Wolf Street debuted when => show(comic[label == "Wolf Street"], first_issued)
  what kind of story is Pale Signal => show(in_genre.of("Pale Signal"))
  Rat Opera, which languages can i get it in => show(printed_in.of("Rat Opera"))
  show the westerns => show(comic[in_genre("western")])
  the Copper Sky writer => show(script.of("Copper Sky"))
  how many has Fern Ito drawn => show(comic[drawn_by("Fern Ito")], count(comic))
  whose artwork is in Mud Angels => show(drawn_by.of("Mud Angels"))
  Italian editions exist of what => show(comic[printed_in("Italian")])
  busiest colorist => show(top(creator, count(~colourist)))
  noir comics of the 80s => show(comic[in_genre("noir"), first_issued == "80s"])
  titles written by Eli Novak and inked by Marta Crane => show(comic[script("Eli Novak"), inker("Marta Crane")])
  who draws the comics Hal Brandvold writes => show(drawn_by.of(comic[script("Hal Brandvold")]))
  Wes Calloway drawn comics were inked by whom => show(inker.of(comic[drawn_by("Wes Calloway")]))
  genres Suri Mendel has coloured => show(in_genre.of(comic[colourist("Suri Mendel")]))
  writers of the books inked by Jax Oduya => show(script.of(comic[inker("Jax Oduya")]))
  who has Bo Lindqvist co-scripted with => show(creator[same(~script, "Bo Lindqvist")])
  Kira Osei split the drawing with who => show(creator[same(~drawn_by, "Kira Osei")])
  co-inkers of Marta Crane => show(creator[same(~inker, "Marta Crane")])
  who coloured a book together with Fern Ito => show(creator[same(~colourist, "Fern Ito")])
  the Captain Nobody artist also drew what => show(comic[same(drawn_by, "Captain Nobody")])
  what else is by the writer of Black Orchard => show(comic[same(script, "Black Orchard")])
  comics with a colourist in common with The Ninth Floor => show(comic[same(colourist, "The Ninth Floor")])
  Dead Letter Club's inker inked which other titles => show(comic[same(inker, "Dead Letter Club")])
  Zed Malloy written comics first came out when => show(comic[script("Zed Malloy")], first_issued)
  who colours horror => show(colourist.of(comic[in_genre("horror")]))
  what has the Half Life Motel penciller written => show(comic[script(drawn_by.of("Half Life Motel"))])
  books pencilled by Eli Novak are printed in which languages => show(printed_in.of(comic[drawn_by("Eli Novak")]))
  who is the colourist on Nico Tran inked books => show(colourist.of(comic[inker("Nico Tran")]))
  Iron Moth and which other comics have the same artist => show(comic[same(drawn_by, "Iron Moth")])
  years of the titles Dot Ferris coloured => show(comic[colourist("Dot Ferris")], first_issued)
  who drew the other comics by the Iron Moth writer => show(drawn_by.of(comic[same(script, "Iron Moth")]))
  comics sharing an artist with Gutter Saints are what genres => show(in_genre.of(comic[same(drawn_by, "Gutter Saints")]))
  when did the books whose inker also inked Star Hobo first appear => show(comic[same(inker, "Star Hobo")], first_issued)
  the Dust Choir colourist also coloured comics written by whom => show(script.of(comic[same(colourist, "Dust Choir")]))
  languages of titles having a scriptwriter in common with Wolf Street => show(printed_in.of(comic[same(script, "Wolf Street")]))
  Pale Signal, who inks its penciller's other work => show(inker.of(comic[same(drawn_by, "Pale Signal")]))
  Rat Opera writer written comics were issued in what years => show(comic[same(script, "Rat Opera")], first_issued)
  who did colours on comics with the same inker as Copper Sky => show(colourist.of(comic[same(inker, "Copper Sky")]))
  what sorts of story has the author of Mud Angels also scripted => show(in_genre.of(comic[same(script, "Mud Angels")]))
  the other books drawn by whoever drew Black Orchard have which writers => show(script.of(comic[same(drawn_by, "Black Orchard")]))
  artists for titles coloured by the same hand as Captain Nobody => show(drawn_by.of(comic[same(colourist, "Captain Nobody")]))
  debut years of comics that share pencillers with Half Life Motel => show(comic[same(drawn_by, "Half Life Motel")], first_issued)
  what did Suri Mendel's co-writers draw => show(comic[drawn_by(creator[same(~script, "Suri Mendel")])])
  genres of comics written by the inker of The Ninth Floor => show(in_genre.of(comic[script(inker.of("The Ninth Floor"))]))
  comics inked by the Dead Letter Club inker were scripted by who => show(script.of(comic[same(inker, "Dead Letter Club")]))
  what was coloured by the artists of Jax Oduya scripted comics => show(comic[colourist(drawn_by.of(comic[script("Jax Oduya")]))])
  books sharing a colorist with Wolf Street fall in which genre => show(in_genre.of(comic[same(colourist, "Wolf Street")]))
  who has drawn jointly with the Star Hobo artist => show(creator[same(~drawn_by, drawn_by.of("Star Hobo"))])
  who lettered Iron Moth => lacks("lettered")
  print runs of Kira Osei drawn comics => lacks("print runs")
  which villains appear in comics by the writer of Rat Opera => lacks("villains")
