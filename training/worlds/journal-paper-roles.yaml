graph: untyped
tables:
  Person:
    name: {each: [Amara Voss, Jin Halloran, Pavel Mbeki, Ruth Lindgren, Omar Teague, Sofia Kranz, Niall Bose, Yara Okonkwo, Felix Arden, Greta Sun, Hamid Rowe, Lucia Penn]}
  Keyword:
    name: {each: [soil carbon, sleep, coral reefs, antibiotics, glaciers, pollination]}
  Method:
    name: {each: [simulation, field trial, meta-analysis, survey]}
  Paper:
    name: {each: [Roots at Depth, Naps and Recall, Bleaching Revisited, Resistance in Wards, Ice Loss Budgets, Bees in Transit, A Note on Drift, Counting the Unseen, Signals in Silt, Limits of Recovery, Warm Nights, The Cost of Delay, Patchy Refuges, Tracing Meltwater]}
    authored_by: -> Person 1..4
    reviewed_by: -> Person 2..3
    handling_editor: -> Person 1..2
    keyword: -> Keyword 1..2
    uses_method: -> Method 1..2
    pub_year: 1998..2025
headings:
  authored_by: [author, creator]
  reviewed_by: [referee, reviewer]
  handling_editor: [edited by, editor]
  keyword: [topic, kw]
  uses_method: [approach, method]
  pub_year: [published, yr]
questions: |
  the writers of Warm Nights wrote other papers that were refereed by whom => show(reviewed_by.of(thing[same(authored_by, "Warm Nights")]))
  who wrote Roots at Depth => show(authored_by.of("Roots at Depth"))
  Warm Nights was refereed by whom => show(reviewed_by.of("Warm Nights"))
  Amara Voss authored articles => show(thing[authored_by("Amara Voss")])
  what has Jin Halloran been a referee for => show(thing[reviewed_by("Jin Halloran")])
  who handled Bees in Transit => show(handling_editor.of("Bees in Transit"))
  Patchy Refuges appeared when => show(thing[label == "Patchy Refuges"], pub_year)
  literature on coral reefs => show(thing[keyword("coral reefs")])
  Naps and Recall takes which approach => show(uses_method.of("Naps and Recall"))
  terms that describe Signals in Silt => show(keyword.of("Signals in Silt"))
  Greta Sun edited what => show(thing[handling_editor("Greta Sun")])
  the Ice Loss Budgets reviewers => show(reviewed_by.of("Ice Loss Budgets"))
  studies done by simulation => show(thing[uses_method("simulation")])
  Omar Teague, what has he published => show(thing[authored_by("Omar Teague")])
  count the manuscripts reviewed by Lucia Penn => show(thing[reviewed_by("Lucia Penn")], count(thing))
  whose names are on the byline of A Note on Drift => show(authored_by.of("A Note on Drift"))
  which submissions had Felix Arden as their editor => show(thing[handling_editor("Felix Arden")])
  who referees the most => show(top(reviewer, count(~reviewed_by)))
  sleep papers since 2015 => show(thing[keyword("sleep"), pub_year >= 2015])
  is Niall Bose an author of The Cost of Delay => whether(thing[label == "The Cost of Delay", authored_by("Niall Bose")])
  coauthors of Ruth Lindgren => show(authored_by[same(~authored_by, "Ruth Lindgren")])
  Pavel Mbeki has published with whom => show(authored_by[same(~authored_by, "Pavel Mbeki")])
  who refereed the same papers as Sofia Kranz => show(reviewer[same(~reviewed_by, "Sofia Kranz")])
  Hamid Rowe co-edited with which people => show(handling_editor[same(~handling_editor, "Hamid Rowe")])
  who reviewed the papers written by Yara Okonkwo => show(reviewed_by.of(thing[authored_by("Yara Okonkwo")]))
  Greta Sun handled papers were written by who => show(authored_by.of(thing[handling_editor("Greta Sun")]))
  what topics does Amara Voss write on => show(keyword.of(thing[authored_by("Amara Voss")]))
  methods in the studies Omar Teague refereed => show(uses_method.of(thing[reviewed_by("Omar Teague")]))
  papers with an author in common with Warm Nights => show(thing[same(authored_by, "Warm Nights")])
  the Roots at Depth referees also refereed what => show(thing[same(reviewed_by, "Roots at Depth")])
  what else went through the editor of Tracing Meltwater => show(thing[same(handling_editor, "Tracing Meltwater")])
  in which years did Jin Halloran publish => show(thing[authored_by("Jin Halloran")], pub_year)
  who writes on glaciers => show(authored_by.of(thing[keyword("glaciers")]))
  what have the authors of Patchy Refuges reviewed => show(thing[reviewed_by(authored_by.of("Patchy Refuges"))])
  Lucia Penn reviewed articles had who as editor => show(handling_editor.of(thing[reviewed_by("Lucia Penn")]))
  Limits of Recovery, further work by its writers => show(thing[same(authored_by, "Limits of Recovery")])
  referees of field trials => show(reviewed_by.of(thing[uses_method("field trial")]))
  papers edited by Niall Bose date from when => show(thing[handling_editor("Niall Bose")], pub_year)
  articles sharing a keyword with Bees in Transit => show(thing[same(keyword, "Bees in Transit")])
  when were the other papers by the authors of Bleaching Revisited published => show(thing[same(authored_by, "Bleaching Revisited")], pub_year)
  who wrote the papers that share a referee with Naps and Recall => show(authored_by.of(thing[same(reviewed_by, "Naps and Recall")]))
  papers handled by the Signals in Silt editor are on which topics => show(keyword.of(thing[same(handling_editor, "Signals in Silt")]))
  the people who wrote Counting the Unseen also wrote papers using what methods => show(uses_method.of(thing[same(authored_by, "Counting the Unseen")]))
  reviewers of articles whose authors also wrote Resistance in Wards => show(reviewed_by.of(thing[same(authored_by, "Resistance in Wards")]))
  Ice Loss Budgets has reviewers in common with papers edited by whom => show(handling_editor.of(thing[same(reviewed_by, "Ice Loss Budgets")]))
  keywords for the other studies from the Warm Nights authors => show(keyword.of(thing[same(authored_by, "Warm Nights")]))
  the articles with the same editor as A Note on Drift came out in what years => show(thing[same(handling_editor, "A Note on Drift")], pub_year)
  who refereed the other manuscripts that the editor of Roots at Depth handled => show(reviewed_by.of(thing[same(handling_editor, "Roots at Depth")]))
  The Cost of Delay referees refereed papers are about what => show(keyword.of(thing[same(reviewed_by, "The Cost of Delay")]))
  who edited the work sharing authors with Tracing Meltwater => show(handling_editor.of(thing[same(authored_by, "Tracing Meltwater")]))
  what did Ruth Lindgren's coauthors review => show(thing[reviewed_by(authored_by[same(~authored_by, "Ruth Lindgren")])])
  papers written by the co-authors of Felix Arden => show(thing[authored_by(authored_by[same(~authored_by, "Felix Arden")])])
  publication years of papers vetted by the same reviewers as Limits of Recovery => show(thing[same(reviewed_by, "Limits of Recovery")], pub_year)
  topics of papers written by the referees of Bees in Transit => show(keyword.of(thing[authored_by(reviewed_by.of("Bees in Transit"))]))
  approaches used in studies having an editor in common with Patchy Refuges => show(uses_method.of(thing[same(handling_editor, "Patchy Refuges")]))
  who has coauthored with the editor of Naps and Recall => show(authored_by[same(~authored_by, handling_editor.of("Naps and Recall"))])
  Signals in Silt, its editor also edited papers by which authors => show(authored_by.of(thing[same(handling_editor, "Signals in Silt")]))
  which papers cite Warm Nights => lacks("cite")
  universities of Amara Voss's coauthors => lacks("universities")
  who funded the papers reviewed by Greta Sun => lacks("funded")
