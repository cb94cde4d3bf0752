# The words by which an English question leans on the one before. An apostrophe splits a word: "don t".

# At the start of a question or at its end, these say how it is to change the last one.
modes:
  instead:
    first: [what about, how about, what if, same for, same but, same thing for, same again for, the same for, the same but,
      do the same for, same question for, instead, rather, i meant, i mean, make that, make it, change it to,
      change that to, switch to, versus, vs, or]
    last: [instead]
  only:
    first: [only, just, but, but only, but just, keep only, only keep, only include, filter to, filter by, filter for,
      filter on, filter it to, filter that to, limit to, limit it to, limit that to, restrict to, restrict it to,
      restrict that to, narrow to, narrow it to, narrow it down to, narrow that down to, narrow down to]
    last: [only]
  also:
    first: [also, include, also include, including, add, also add, add in, plus, along with, together with, as well as,
      with their, with its]
    last: [too, as well, also]
  without:
    first: [exclude, excluding, leave out, filter out, take out, omit, ignore, skip, hide, do not show, don t show,
      do not list, don t list, do not include, don t include, not include, don t count, do not count]
  # These could be commands to change the data, unless what follows is a column or a pronoun.
  remove:
    first: [remove, drop, get rid of, take away]

# Before a phrase, these are like "what about". Before a whole sentence, they add nothing.
continuations: [and, now, then, next]
# These add nothing.
chatter: [ok, okay, alright, right, well, so, great, good, nice, cool, thanks, thank you, hmm, oh, "yes", "no ,", sorry,
  actually, please, can you, could you, would you, can, ",", ".", "!"]
commands: [show, show me, list, give, give me, tell me, find, get, get me, return, display, provide, print, i want,
  i need, i want to know, i want to see, i d like, i would like, i d like to see, let s see, let me see]
asking: [what, whats, which, who, whom, whose, when, where, why, how]

# A question that starts so has no subject of its own.
prepositions: [in, "on", at, for, from, by, per, with, without, except, not, since, until, before, after, during, between,
  over, under, above, below, outside, within, to, more than, less than, fewer than]
reshaping: [sort by, sort in, sort from, sorted, order by, ordered by, ordered from, rank by, ranked by, group by,
  grouped by, split by, break down by, broken down by, breakdown by]

# Pronouns
subjects: [they, he or she, he, she, it]
objects: [them, him, her, it]
possessives: [their, his or her, its, his, her, the corresponding, the respective]
demonstratives: [these, those, this, that, such]
articles: [the, a, an, this]
singular: [he, she, it, him, her, its, his, this, that, one]
personal: [he, she, him, her, his]
ones: [one, ones]
# After "the" or a demonstrative, these are whatever was answered.
results: [result, results, list, answer]
# So are these, after a demonstrative.
hollow: [one, ones, group, set, rows, records, values, things, items, guys, lot]
# Unless the question names a column so, these are whatever was measured.
figures: [number, numbers, count, counts, amount, amounts, figure, figures, value, total, totals, average]
# Here a pronoun stands for nothing, or for all the data.
idioms: [it take, it takes, it took, it rain, it rains, it rained, it snow, it snowed, it get, it got, it true, it cost to,
  it costs to, far is it, long is it from, far it is, it possible, it ever, make it, made it, this data, this dataset, this data set, this database, this file,
  this table, this sheet, this spreadsheet, this list, these data, such as, such that, the same year as,
  the same month as, the same day as, the same period as, this chart, "that is ,", add up]
places: [there]
times: [that year, that month, that day, that quarter, that week, that period, the same year, the same month,
  the same day, the same period, that time, back then]
comparisons: [than, above, below, over, under, after, before, exceed, exceeds, exceeding]

# A pronoun stands for a noun of its own question if one of these comes between them.
boundaries: [and, or, but, ",", ".", "?", "!", ";", ":", that, who, which, whose, where, when, if, how, what, with, without,
  than, except, excluding, have, has, had, having, while, because, before, after, since, as]
# A possessive cannot stand for the noun that it depends on by one of these: "the total of their orders".
dependents: [of, for]
# A phrase that starts so says what the rest is about: "of these, ..."
partitives: [of, among, amongst, out of, from, for, within]
each: [each, every]
# At the end, these join two earlier questions.
pairings: [both, either, neither]
universals: [all, both, each, every, none]
copulas: [is, are, was, were, s]
sentence_ends: [".", "?", "!", ";"]
# A question that ends so does not say what is ranked.
unranked: [has the most, have the most, had the most, has the least, have the least, has the fewest, have the fewest,
  had the fewest, has the highest, has the lowest, had the highest, had the lowest, has the most number,
  has the least number, was best, was worst, was the best, was the worst, did best, did worst]
# After one of these, the pronoun is left out with its "of": "which of them" is "which singers".
choosing: [which, many, each, every, one, ones, any]
exceptions: [except, excluding, than, besides, without, but]
# A question that starts so asks for something that no edit gives.
circumstances: [when, where, why, whose]
# Before a pronoun, these show that it does something to what is asked for: "what did she write".
supports: [do, does, did]
person: who
place: where
# What is said in the place of a word, when a follow-up is restated.
restated: {the: the, each: "for each {},", their: "{}'s", there: "in {}", then: "in {}", period: "{} to {}"}
# These may be part of a name in lower case.
particles: [of, de, van, von, der, la, the]

# More terminals for grammars/english_dialogue.lark, each phrase with its meaning.
terminals:
  FIRST: {top: "+", first: "+", bottom: "-", last: "-"}
  SHIFT: {year before: -1, month before: -1, quarter before: -1, week before: -1, day before: -1, one before: -1,
    previous year: -1, previous month: -1, previous quarter: -1, prior year: -1, prior month: -1,
    year after: 1, month after: 1, quarter after: 1, week after: 1, day after: 1, one after: 1,
    following year: 1, following month: 1, following quarter: 1, following day: 1}
  REVERSED: [reverse, reversed, flip, other way, other way round, other way around, in reverse, reverse the order,
    opposite order, flip the order]
  REPEATS: [duplicates, repeats, repetitions, duplicate values]
  OTHERS: [others, rest, other ones, everyone else, everything else, remaining ones, remainder, opposite]
  DENIAL: [do not, don t, does not, doesn t, did not, didn t, are not, aren t, is not, isn t, were not, have not]
  ANY: [all, any, every]
  OVERALL: [overall, all time, ever, in general]
# In a follow-up these add nothing.
fillers: [column, columns, again, down, break, broken, split, list, one, got]

# A reply that takes one of the readings on offer is a number, or the word for the last one, among these words.
replies: [the, one, option, number, reading, choice, "#", i, mean, meant, want, take, pick, choose, use, please, ok,
  okay, "yes", it, s, is, ",", ".", "!"]
final: last
