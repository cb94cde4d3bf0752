graph: typed
tables:
  publisher:
    name: {each: [Hoshino Press, Kumo Books, Red Crane, Aoba House]}
    staff: 15..900
  magazine:
    name: {each: [Weekly Blaze, Monthly Petal, Comic Orbit, Young Thunder, Garden Beat, Night Ink]}
    issued-by: -> publisher
    circulation: 20000..1800000
  artist:
    name: {each: [Aki Morino, Ren Shibata, Yui Kanda, Sho Takeda, Mio Harada, Kenji Oda, Nana Fuse, Taro Imai, Emi Sato]}
    assistant-to: -> artist 0..2
    debut: 1975..2020
  award:
    name: {each: [Golden Nib, Readers Prize, Sakura Medal, New Voice Award]}
  serial:
    name: {each: [Blade Garden, Moon Diner, Steel Sparrow, Tea and Ghosts, Rally Girls, Deep Blue Zero, Paper Samurai, Cat Detective, Last Train Home, Star Farm, Hollow Crown, Ramen Knight]}
    story-by: -> artist
    art-by: -> artist 1..2
    runs-in: -> magazine
    spin-off-of: -> serial ?
    won: -> award 0..2
    nominated-for: -> award 0..2
    volumes: 1..70
    rating: 4.0..9.8
    state: [ongoing, finished, cancelled]
headings:
  issued-by: [published-by, pub]
  circulation: [readership, circ]
  assistant-to: [assisted, apprentice-of]
  story-by: [writer, scenario]
  art-by: [illustrator, drawn-by]
  runs-in: [serialized-in, appears-in]
  spin-off-of: [derived-from, based-on]
  won: [award-received, winner-of]
  volumes: [number of books, vols]
  rating: [score, avg_rt]
questions: |
  who writes blade garden => show(story_by.of("Blade Garden"))
  moon diner is drawn by who => show(art_by.of("Moon Diner"))
  manga illustrated by aki morino => show(serial[art_by("Aki Morino")])
  ren shibata wrote what => show(serial[story_by("Ren Shibata")])
  where is steel sparrow serialized => show(runs_in.of("Steel Sparrow"))
  weekly blaze lineup => show(serial[runs_in("Weekly Blaze")])
  who publishes monthly petal => show(issued_by.of("Monthly Petal"))
  kumo books magazines => show(magazine[issued_by("Kumo Books")])
  rally girls spinoffs => show(serial[spin_off_of("Rally Girls")])
  star farm spun off from what => show(spin_off_of.of("Star Farm"))
  golden nib winners => show(serial[won("Golden Nib")])
  golden nib nominees => show(serial[nominated_for("Golden Nib")])
  What prizes did Cat Detective pick up? => show(won.of("Cat Detective"))
  yui kanda's assistants => show(artist[assistant_to("Yui Kanda")])
  who did sho takeda assist => show(assistant_to.of("Sho Takeda"))
  how many volumes is paper samurai => show(serial[label == "Paper Samurai"], volumes)
  is hollow crown finished => whether(serial[label == "Hollow Crown", state == "finished"])
  which publisher is behind ramen knight => show(issued_by.of(runs_in.of("Ramen Knight")))
  red crane series => show(serial[runs_in(magazine[issued_by("Red Crane")])])
  who draws for comic orbit => show(art_by.of(serial[runs_in("Comic Orbit")]))
  writers whose stories mio harada has drawn => show(story_by.of(serial[art_by("Mio Harada")]))
  series written by former assistants of kenji oda => show(serial[story_by(artist[assistant_to("Kenji Oda")])])
  what runs in the same magazine as deep blue zero => show(serial[same(runs_in, "Deep Blue Zero")])
  titles with the same illustrator as tea and ghosts => show(serial[same(art_by, "Tea and Ghosts")])
  nana fuse's fellow assistants => show(artist[same(assistant_to, "Nana Fuse")])
  sakura medal winning writers => show(story_by.of(serial[won("Sakura Medal")]))
  awards won by young thunder titles => show(won.of(serial[runs_in("Young Thunder")]))
  the author of last train home debuted when => show(story_by.of("Last Train Home"), debut)
  which mags carry stories by taro imai => show(runs_in.of(serial[story_by("Taro Imai")]))
  publishers of the magazines running emi sato's artwork => show(issued_by.of(runs_in.of(serial[art_by("Emi Sato")])))
  who did the art for the spin-offs of moon diner => show(art_by.of(serial[spin_off_of("Moon Diner")]))
  circulation of blade garden's magazine => show(runs_in.of("Blade Garden"), circulation)
  written and drawn by yui kanda => show(serial[story_by("Yui Kanda"), art_by("Yui Kanda")])
  who has shared art duties with aki morino => show(artist[same(~art_by, "Aki Morino")])
  how many ongoing series does night ink have => show(serial[state == "ongoing", runs_in("Night Ink")], count(serial))
  number of nominations for steel sparrow => show(nominated_for.of("Steel Sparrow"), count(award))
  most awarded manga => show(top(serial, count(won)))
  who wrote the best rated series => show(story_by.of(top(serial, rating)))
  longest series in the most read magazine => show(top(serial[runs_in(top(magazine, circulation))], volumes))
  who has had the most assistants => show(top(artist, count(~assistant_to)))
  what has the latest artist to debut drawn => show(serial[art_by(top(artist, debut))])
  publisher with the most magazines => show(top(publisher, count(~issued_by)))
  worst 2 titles written by ren shibata => show(bottom(serial[story_by("Ren Shibata")], rating, 2))
  nominated but never won => show(serial[nominated_for, not won])
  up for the readers prize but didn't win the readers prize => show(serial[nominated_for("Readers Prize"), not won("Readers Prize")])
  writers who don't draw => show(story_by[not ~art_by])
  magazines with no cancelled series => show(magazine[not serial[state == "cancelled"]])
  how many series aren't spin-offs => show(serial[not spin_off_of], count(serial))
  rated higher than cat detective => show(serial[rating > of(rating, "Cat Detective")])
  does garden beat sell more than comic orbit => whether(magazine[label == "Garden Beat", circulation > of(circulation, "Comic Orbit")])
  avg score by magazine => show(serial, mean(rating), by(runs_in))
  total volumes kenji oda has illustrated => show(serial[art_by("Kenji Oda")], sum(volumes))
  series with more nominations than wins => show(serial[count(nominated_for) > count(won)])
  award winners with over 20 volumes, best first => show(serial[won, volumes > 20], desc(rating))
  which series got an anime => lacks("anime")
  main character of star farm => lacks("main character")
  who edits weekly blaze => lacks("edits")
  horror manga drawn by mio harada => lacks("horror")
  where was the writer of moon diner born => lacks("born")
  cover price of night ink => lacks("cover price")
