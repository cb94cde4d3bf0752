graph: untyped
tables:
  Person:
    name: {each: [Ada Pemberly, Luc Thibault, Mei Sandoval, Oskar Wren, Fatima Rudd, Gil Navarro, Tess Holloway, Bram Keller, Imogen Achebe, Noel Sato, Vera Quill, Kit Dunmore]}
  Topic:
    name: {each: [friendship, dinosaurs, bedtime, the sea, siblings, gardening]}
  Language:
    name: {each: [French, Dutch, Swedish, Korean]}
  Book:
    name: {each: [Badger Bakes, The Moon in a Jar, Ten Wet Socks, Otto Goes North, Hush Now Heron, My Loud Aunt, A Hat for Tuesday, Puddle King, Where Is Wilma, The Smallest Whale, Fox and Fiddle, Up the Stairs, Grandpa Cloud, Red Wellies]}
    author: -> Person 1..2
    illustrator: -> Person 1..2
    translator: -> Person 1..2
    editor: -> Person 1..2
    about: -> Topic 1..3
    original language: -> Language
    published: 1968..2024
headings:
  author: [written by, writer]
  illustrator: [illustrated by, pictures_by]
  translator: [translated by, transl]
  editor: [edited by, ed]
  about: [subject, has_tags]
  original language: [language, orig_lang]
  published: [publication year, pub_yr]
questions: |
  Up the Stairs was edited by someone who also edited books from which years => show(thing[same(editor, "Up the Stairs")], published)
  who did the pictures for Badger Bakes => show(illustrator.of("Badger Bakes"))
  Puddle King was written by who => show(author.of("Puddle King"))
  Mei Sandoval illustrated books => show(thing[illustrator("Mei Sandoval")])
  Luc Thibault is the translator of what => show(thing[translator("Luc Thibault")])
  who edited Ten Wet Socks => show(editor.of("Ten Wet Socks"))
  Red Wellies came out in what year => show(thing[label == "Red Wellies"], published)
  got any dinosaur stories? show me => show(thing[about("dinosaurs")])
  My Loud Aunt was first written in which language => show(original_language.of("My Loud Aunt"))
  Grandpa Cloud, what's it about => show(about.of("Grandpa Cloud"))
  titles authored by Vera Quill => show(thing[author("Vera Quill")])
  the Hush Now Heron translator => show(translator.of("Hush Now Heron"))
  what has Kit Dunmore drawn => show(thing[illustrator("Kit Dunmore")])
  Bram Keller edited which ones => show(thing[editor("Bram Keller")])
  number of books translated by Noel Sato => show(thing[translator("Noel Sato")], count(thing))
  who is the artist behind Fox and Fiddle => show(illustrator.of("Fox and Fiddle"))
  topics Otto Goes North can be described by => show(about.of("Otto Goes North"))
  who has drawn the most books => show(top(illustrator, count(~illustrator)))
  bedtime books Ada Pemberly wrote => show(thing[about("bedtime"), author("Ada Pemberly")])
  was Up the Stairs translated by Gil Navarro => whether(thing[label == "Up the Stairs", translator("Gil Navarro")])
  who illustrates Oskar Wren's stories, the ones he wrote => show(illustrator.of(thing[author("Oskar Wren")]))
  books drawn by Fatima Rudd were translated by whom => show(translator.of(thing[illustrator("Fatima Rudd")]))
  Tess Holloway edited books are about what => show(about.of(thing[editor("Tess Holloway")]))
  who has written a book together with Imogen Achebe => show(author[same(~author, "Imogen Achebe")])
  Gil Navarro's fellow translators on the same book => show(translator[same(~translator, "Gil Navarro")])
  Mei Sandoval shared the illustrating with who => show(illustrator[same(~illustrator, "Mei Sandoval")])
  more books by the illustrator of Puddle King => show(thing[same(illustrator, "Puddle King")])
  Badger Bakes has the same editor as which titles => show(thing[same(editor, "Badger Bakes")])
  the translator of Red Wellies also translated what => show(thing[same(translator, "Red Wellies")])
  which books have their writer in common with Where Is Wilma => show(thing[same(author, "Where Is Wilma")])
  when were the books written by Vera Quill published => show(thing[author("Vera Quill")], published)
  which languages does Luc Thibault translate from => show(original_language.of(thing[translator("Luc Thibault")]))
  editors for the Swedish books => show(editor.of(thing[original_language("Swedish")]))
  whose writing has Kit Dunmore illustrated => show(author.of(thing[illustrator("Kit Dunmore")]))
  what did the Ten Wet Socks author illustrate => show(thing[illustrator(author.of("Ten Wet Socks"))])
  who draws the books on gardening => show(illustrator.of(thing[about("gardening")]))
  Noel Sato translated books appeared when => show(thing[translator("Noel Sato")], published)
  books on the same subject as The Smallest Whale => show(thing[same(about, "The Smallest Whale")])
  who edits jointly with Bram Keller => show(editor[same(~editor, "Bram Keller")])
  who wrote the books that have the same illustrator as Grandpa Cloud => show(author.of(thing[same(illustrator, "Grandpa Cloud")]))
  the other books by the My Loud Aunt author were published when => show(thing[same(author, "My Loud Aunt")], published)
  what are the books sharing a translator with Otto Goes North about => show(about.of(thing[same(translator, "Otto Goes North")]))
  books whose editor also edited Fox and Fiddle were illustrated by whom => show(illustrator.of(thing[same(editor, "Fox and Fiddle")]))
  original languages of the other titles the Hush Now Heron artist drew => show(original_language.of(thing[same(illustrator, "Hush Now Heron")]))
  A Hat for Tuesday, who translated its writer's other books => show(translator.of(thing[same(author, "A Hat for Tuesday")]))
  what years did books translated by the Puddle King translator come out => show(thing[same(translator, "Puddle King")], published)
  who was editor on the books with an author in common with Up the Stairs => show(editor.of(thing[same(author, "Up the Stairs")]))
  the person who drew Red Wellies also drew books on which topics => show(about.of(thing[same(illustrator, "Red Wellies")]))
  authors of whatever else the Badger Bakes editor edited => show(author.of(thing[same(editor, "Badger Bakes")]))
  The Moon in a Jar translator translated books are from which languages => show(original_language.of(thing[same(translator, "The Moon in a Jar")]))
  who did the artwork in other stories by the writer of Ten Wet Socks => show(illustrator.of(thing[same(author, "Ten Wet Socks")]))
  publication dates for books sharing illustrators with Where Is Wilma => show(thing[same(illustrator, "Where Is Wilma")], published)
  what did the co-authors of Ada Pemberly translate => show(thing[translator(author[same(~author, "Ada Pemberly")])])
  who edited the books written by the illustrator of The Smallest Whale => show(editor.of(thing[author(illustrator.of("The Smallest Whale"))]))
  books edited by the same person as Grandpa Cloud cover what => show(about.of(thing[same(editor, "Grandpa Cloud")]))
  the translators of books that share an artist with My Loud Aunt are who => show(translator.of(thing[same(illustrator, "My Loud Aunt")]))
  which books were written by people who illustrated Oskar Wren edited books => show(thing[author(illustrator.of(thing[editor("Oskar Wren")]))])
  who narrated Puddle King => lacks("narrated")
  page counts of the books sharing an author with Red Wellies => lacks("page counts")
  which prizes did Vera Quill illustrated books win => lacks("prizes")
