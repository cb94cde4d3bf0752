graph: typed
tables:
  Institute:
    name: {each: [Halden Institute, Corvo Labs, Meridian Centre, Tessel Research, Brightwater Trust]}
    country: [Norway, Canada, India, Brazil]
  Researcher:
    name: {each: [Ida Morrow, Chen Baptiste, Farah Lindo, Oleg Varga, Priya Holt, Tomas Eke, Lucia Renn, Kwame Doyle, Hana Sorel, Ivo Marsh]}
    affiliatedWith: -> Institute
    supervisedBy: -> Researcher ?
    hIndex: 2..70
  Topic:
    name: {each: [robotics, cryptography, genomics, optics, databases, game theory]}
  Journal:
    name: {each: [Acta Nova, Frontier Letters, Methods Quarterly, Open Inquiry, Northern Review]}
    editor: -> Researcher
    impactFactor: 0.5..14.0
  Paper:
    name: {each: [Sparse Lattices, Learning to Grasp, On Noisy Channels, Folding at Scale, Cheap Consensus, Bent Light, Hidden Auctions, Fast Joins Revisited, Soft Actuators, A Theory of Drift, Silent Genes, Keys Without Trust, Thin Lenses, Lazy Indexes]}
    writtenBy: -> Researcher 1..3
    reviewedBy: -> Researcher 1..2
    has_topic: -> Topic 1..2
    publishedIn: -> Journal
    cites: -> Paper 0..4
    pubYear: 2008..2024
    n_pages: 4..40
headings:
  affiliatedWith: [worksAt, affil]
  supervisedBy: [advisor, supv]
  writtenBy: [author, creator]
  reviewedBy: [referee, rev_by]
  has_topic: [subject, about]
  publishedIn: [venue, pub_in]
  cites: [references, refs]
  pubYear: [year of publication, yr]
  n_pages: [length in pages, pp]
  impactFactor: [impact, jif]
questions: |
  who wrote bent light => show(written_by.of("Bent Light"))
  papers by ida morrow => show(paper[written_by("Ida Morrow")])
  Who refereed Cheap Consensus? => show(reviewed_by.of("Cheap Consensus"))
  oleg varga reviewed what => show(paper[reviewed_by("Oleg Varga")])
  what does lazy indexes cite => show(cites.of("Lazy Indexes"))
  what cites lazy indexes => show(paper[cites("Lazy Indexes")])
  Silent Genes is cited by which articles? => show(paper[cites("Silent Genes")])
  thin lenses appeared where => show(published_in.of("Thin Lenses"))
  what is soft actuators about => show(topic.of("Soft Actuators"))
  anything on cryptography => show(paper[topic("cryptography")])
  priya holt's phd advisor => show(supervised_by.of("Priya Holt"))
  students of tomas eke => show(researcher[supervised_by("Tomas Eke")])
  who edits acta nova => show(editor.of("Acta Nova"))
  where does hana sorel work => show(affiliated_with.of("Hana Sorel"))
  people at corvo labs => show(researcher[affiliated_with("Corvo Labs")])
  how long is folding at scale => show(paper[label == "Folding at Scale"], n_pages)
  did kwame doyle write hidden auctions => whether(paper[label == "Hidden Auctions", written_by("Kwame Doyle")])
  where do the authors of sparse lattices work => show(affiliated_with.of(written_by.of("Sparse Lattices")))
  ida morrow's coauthors => show(researcher[same(~written_by, "Ida Morrow")])
  who has written a paper together with chen baptiste => show(researcher[same(~written_by, "Chen Baptiste")])
  colleagues of lucia renn => show(researcher[same(affiliated_with, "Lucia Renn")])
  genomics paper authors => show(written_by.of(paper[topic("genomics")]))
  which journals has farah lindo published in => show(published_in.of(paper[written_by("Farah Lindo")]))
  who wrote the papers citing on noisy channels => show(written_by.of(paper[cites("On Noisy Channels")]))
  who wrote the papers cited by on noisy channels => show(written_by.of(cites.of("On Noisy Channels")))
  papers citing work by ivo marsh => show(paper[cites(paper[written_by("Ivo Marsh")])])
  the editor of the journal that printed bent light works where => show(affiliated_with.of(editor.of(published_in.of("Bent Light"))))
  articles on the same subject as learning to grasp => show(paper[same(topic, "Learning to Grasp")])
  What topics do Halden Institute researchers write about? => show(topic.of(paper[written_by(researcher[affiliated_with("Halden Institute")])]))
  publications of oleg varga's students => show(paper[written_by(researcher[supervised_by("Oleg Varga")])])
  who supervised the supervisor of hana sorel => show(supervised_by.of(supervised_by.of("Hana Sorel")))
  who has the same advisor as kwame doyle => show(researcher[same(supervised_by, "Kwame Doyle")])
  robotics papers in methods quarterly => show(paper[topic("robotics"), published_in("Methods Quarterly")])
  joint papers by ida morrow and ivo marsh => show(paper[written_by("Ida Morrow"), written_by("Ivo Marsh")])
  h index of the reviewers of thin lenses => show(reviewed_by.of("Thin Lenses"), h_index)
  priya holt's papers came out when => show(paper[written_by("Priya Holt")], pub_year)
  most cited paper => show(top(paper, count(~cites)))
  which paper has the longest reference list => show(top(paper, count(cites)))
  who wrote the most cited paper => show(written_by.of(top(paper, count(~cites))))
  how many citations does keys without trust have => show(paper[cites("Keys Without Trust")], count(paper))
  how many papers does keys without trust cite => show(cites.of("Keys Without Trust"), count(paper))
  our 3 most prolific authors => show(top(researcher, count(~written_by), 3))
  who does the most reviewing => show(top(researcher, count(~reviewed_by)))
  papers nobody cites => show(paper[not ~cites])
  researchers who have never reviewed anything => show(researcher[not ~reviewed_by])
  single author papers => show(paper[count(written_by) == 1])
  optics papers not written by tomas eke => show(paper[topic("optics"), not written_by("Tomas Eke")])
  what came out in the highest impact journal after 2018 => show(paper[published_in(top(journal, impact_factor)), pub_year > 2018])
  which papers are newer than cheap consensus => show(paper[pub_year > of(pub_year, "Cheap Consensus")])
  paper count by journal => show(paper, count(paper), by(published_in))
  average number of authors on a paper => show(paper, per(mean(count(written_by)), paper))
  which has more citations, bent light or thin lenses => show(top(paper[label in ["Bent Light", "Thin Lenses"]], count(~cites)))
  the newest databases paper was written by whom => show(written_by.of(top(paper[topic("databases")], pub_year)))
  who supervises more than one person => show(researcher[count(~supervised_by) > 1])
  who funded sparse lattices => lacks("funded")
  doi of the most cited paper => lacks("doi")
  retracted papers by ida morrow => lacks("retracted")
  who has written about volcanoes => lacks("volcanoes")
  which conferences did hana sorel speak at => lacks("conferences")
  how many downloads did bent light get => lacks("downloads")
