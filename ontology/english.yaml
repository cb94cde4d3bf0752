# The morphology of English.

# Ending and what replaces it in the lemma, by part of speech.
inflections:
  n: [[s, ""], [ies, y], [ses, s], [xes, x], [zes, z], [ches, ch], [shes, sh], [oes, o], [men, man]]
  v: [[s, ""], [ies, y], [es, ""], [ed, e], [ed, ""], [ied, y], [ing, e], [ing, ""]]
  a: [[er, ""], [est, ""], [er, e], [est, e], [ier, y], [iest, y]]

# Nouns that end so are left as they are when a class is named in the singular.
singular_endings: [ss, us, is, species, series, news, data, media, gas]

possessing_verbs: [has, have, had]
prepositions: [about, as, at, by, for, from, in, into, of, "on", through, to, under, with]

# Words that could be nouns, but are verbs when they name a relation.
relational_verbs: [border, borders, crosses, traverse, traverses, likes, loves, uses, supplies, covers, touches, leads,
  plays, visits, supports, causes, treats, produces, makes, hosts, holds, serves, joins]
