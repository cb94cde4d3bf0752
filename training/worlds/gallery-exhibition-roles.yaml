graph: typed
tables:
  Person:
    name: {each: [Agnes Toller, Bashir Lowe, Carmen Eckert, Dmitri Vane, Esme Okoye, Florian Hart, Gwen Matsuda, Henrik Paz, Isla Moreno, Jonah Birk, Keiko Randall, Lazlo Finn]}
  Subject:
    name: {each: [landscape, migration, portraiture, industry, childhood]}
  Medium:
    name: {each: [photography, ceramics, sculpture, watercolour, video]}
  Exhibition:
    name: {each: [Soft Borders, After the Flood, Faces of Work, Clay Bodies, Northern Light, Things Left Behind, Slow Looking, Raw Edges, Home and Away, The Blue Room, Common Ground, Fault Lines, Night Shift, Small Worlds]}
    curator: -> Person 1..2
    featured_artist: -> Person 2..4
    designed_by: -> Person 1..2
    sponsored_by: -> Person 1..2
    explores: -> Subject 1..2
    art_form: -> Medium 1..2
    opened: 1990..2025
headings:
  curator: [curated by, organiser]
  featured_artist: [shows work by, exhibitor]
  designed_by: [designer, design]
  sponsored_by: [patron, funder]
  explores: [theme, topic]
  art_form: [media, medium_used]
  opened: [year held, yr]
questions: |
  Slow Looking was designed by who => show(designed_by.of("Slow Looking"))
  who curated Soft Borders => show(curator.of("Soft Borders"))
  Clay Bodies showed work by whom => show(featured_artist.of("Clay Bodies"))
  the Raw Edges designer => show(designed_by.of("Raw Edges"))
  who paid for Northern Light => show(sponsored_by.of("Northern Light"))
  Agnes Toller curated shows => show(exhibition[curator("Agnes Toller")])
  Bashir Lowe exhibited in what => show(exhibition[featured_artist("Bashir Lowe")])
  what was Carmen Eckert a patron of => show(exhibition[sponsored_by("Carmen Eckert")])
  displays designed by Dmitri Vane => show(exhibition[designed_by("Dmitri Vane")])
  Fault Lines was held when => show(exhibition[label == "Fault Lines"], opened)
  Night Shift, what was it about => show(explores.of("Night Shift"))
  which media were in Small Worlds => show(art_form.of("Small Worlds"))
  sculpture shows => show(exhibition[art_form("sculpture")])
  who organised After the Flood => show(curator.of("After the Flood"))
  how many exhibitions did Lazlo Finn back => show(exhibition[sponsored_by("Lazlo Finn")], count(exhibition))
  whose art hung in The Blue Room => show(featured_artist.of("The Blue Room"))
  which ones deal with migration => show(exhibition[explores("migration")])
  most exhibited artist => show(top(person, count(~featured_artist)))
  ceramics exhibitions between 2000 and 2015 => show(exhibition[art_form("ceramics"), between(opened, 2000, 2015)])
  was Common Ground funded by Isla Moreno => whether(exhibition[label == "Common Ground", sponsored_by("Isla Moreno")])
  who has exhibited alongside Esme Okoye => show(person[same(~featured_artist, "Esme Okoye")])
  Florian Hart co-curated with who => show(person[same(~curator, "Florian Hart")])
  co-sponsors of Gwen Matsuda => show(person[same(~sponsored_by, "Gwen Matsuda")])
  Henrik Paz, who did he design a show with => show(person[same(~designed_by, "Henrik Paz")])
  which artists were in Jonah Birk curated shows => show(featured_artist.of(exhibition[curator("Jonah Birk")]))
  exhibitions featuring Keiko Randall were organised by whom => show(curator.of(exhibition[featured_artist("Keiko Randall")]))
  themes of the shows bankrolled by Lazlo Finn => show(explores.of(exhibition[sponsored_by("Lazlo Finn")]))
  Dmitri Vane designed exhibitions had which backers => show(sponsored_by.of(exhibition[designed_by("Dmitri Vane")]))
  the Slow Looking curator also curated what => show(exhibition[same(curator, "Slow Looking")])
  shows with artists in common with Faces of Work => show(exhibition[same(featured_artist, "Faces of Work")])
  what else did the sponsor of Home and Away sponsor => show(exhibition[same(sponsored_by, "Home and Away")])
  Things Left Behind shares its designer with which exhibitions => show(exhibition[same(designed_by, "Things Left Behind")])
  in what years was Bashir Lowe's work shown => show(exhibition[featured_artist("Bashir Lowe")], opened)
  art forms in the shows Agnes Toller put together => show(art_form.of(exhibition[curator("Agnes Toller")]))
  who funds photography exhibitions => show(sponsored_by.of(exhibition[art_form("photography")]))
  what have the Clay Bodies artists curated => show(exhibition[curator(featured_artist.of("Clay Bodies"))])
  designers of the shows sponsored by Carmen Eckert => show(designed_by.of(exhibition[sponsored_by("Carmen Eckert")]))
  Isla Moreno was in a group show with which artists => show(person[same(~featured_artist, "Isla Moreno")])
  curators who have tackled childhood => show(curator.of(exhibition[explores("childhood")]))
  when did the other shows by the Soft Borders curator open => show(exhibition[same(curator, "Soft Borders")], opened)
  who curated the exhibitions that share an artist with Raw Edges => show(curator.of(exhibition[same(featured_artist, "Raw Edges")]))
  shows funded by the Northern Light funder explored what => show(explores.of(exhibition[same(sponsored_by, "Northern Light")]))
  the designer of Fault Lines also designed shows featuring whom => show(featured_artist.of(exhibition[same(designed_by, "Fault Lines")]))
  media of exhibitions having a curator in common with Night Shift => show(art_form.of(exhibition[same(curator, "Night Shift")]))
  Small Worlds, who sponsored the other shows its artists were in => show(sponsored_by.of(exhibition[same(featured_artist, "Small Worlds")]))
  After the Flood sponsor sponsored exhibitions took place in which years => show(exhibition[same(sponsored_by, "After the Flood")], opened)
  who designed the shows whose organiser also organised The Blue Room => show(designed_by.of(exhibition[same(curator, "The Blue Room")]))
  subjects of the other exhibitions that the Common Ground artists took part in => show(explores.of(exhibition[same(featured_artist, "Common Ground")]))
  exhibitors in shows from the same curator as Slow Looking => show(featured_artist.of(exhibition[same(curator, "Slow Looking")]))
  the exhibitions sharing a patron with Faces of Work were curated by who => show(curator.of(exhibition[same(sponsored_by, "Faces of Work")]))
  opening years of whatever else the Home and Away designer designed => show(exhibition[same(designed_by, "Home and Away")], opened)
  what did Esme Okoye's co-exhibitors curate => show(exhibition[curator(person[same(~featured_artist, "Esme Okoye")])])
  who was shown in exhibitions sponsored by the curator of Things Left Behind => show(featured_artist.of(exhibition[sponsored_by(curator.of("Things Left Behind"))]))
  shows with the same designer as Clay Bodies were in what art forms => show(art_form.of(exhibition[same(designed_by, "Clay Bodies")]))
  who has co-curated with the Northern Light curator => show(person[same(~curator, curator.of("Northern Light"))])
  the Soft Borders exhibitors also exhibited in what years => show(exhibition[same(featured_artist, "Soft Borders")], opened)
  what was designed by the backers of Jonah Birk organised shows => show(exhibition[designed_by(sponsored_by.of(exhibition[curator("Jonah Birk")]))])
  who reviewed Soft Borders => lacks("reviewed")
  visitor numbers for Agnes Toller curated shows => lacks("visitor numbers")
  which museums hosted the shows sharing a sponsor with Raw Edges => lacks("museums")
