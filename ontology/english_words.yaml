# The function words of English questions. An apostrophe splits a word: "isn t".

# The terminals of grammars/english.lark, each with its phrases, grouped by meaning where it has several.
terminals:
  HOW_MANY: [how many, number of, numbers of, total number of, count, counts, count of, total count, total count of,
    count the number of, count the total number of, count how many, no of, num of, num, "# of", "#", headcount]
  HOW_OFTEN: [how many times, how often, number of times]
  SPREAD: [distribution, breakdown, split, frequency, mix]
  NUMBER_OF: [number, number of, no of, count of, total number, amount of, total amount of, quantity of]
  FOLD:
    sum: [total, totals, sum, summed, combined, add up, sum up, overall, cumulative, aggregate, total amount, sum total,
      in total, altogether, all together, added up, totalled, totaled]
    mean: [average, averages, mean, avg, on average, typical, typically]
    median: [median]
    max: [max, maximum, maximal, peak]
    min: [min, minimum, minimal]
    stdev: [standard deviation, std dev, stdev, stddev]
  RATE: [rate, rates]
  PER: [per, in one, in a single, in any one, in any single, on one, on a single]
  ARITHMETIC:
    /: [per, divided by]
    "-": [minus]
    "+": [plus]
    "*": [times, multiplied by]
    "%": [as a percentage of, as a percent of, as a share of, as percent of, as percentage of, "as a % of", "as % of"]
  CHANGE:
    rise: [increase, increased, increases, grow, grew, grown, grows, rise, rose, risen, gain, gained, gains, go up, went up,
      gone up, improve, improved, improvement, jump, jumped, climb, climbed]
    fall: [decrease, decreased, decreases, decline, declined, drop, dropped, fall, fell, fallen, lose, lost, shrink, shrank,
      shrunk, go down, went down, gone down, reduction]
    change: [change, changed, changes]
    growth: [growth, growth rate]
    gap: [difference, gap, differ, differs]
    ratio: [ratio, how many times, times as, times more]
  POINTS: [percentage points, percentage point, in absolute terms]
  VERSUS: [vs, versus, compared to, compared with, against, relative to]
  COMPARE: [compare, comparison, compares]
  AGES:
    {20: [twenties, their 20s], 30: [thirties, their 30s], 40: [forties, their 40s], 50: [fifties, their 50s],
     60: [sixties, their 60s], 70: [seventies, their 70s]}
  SIGN:
    "<": [negative]
    ">": [positive]
  SHARE: [percentage, percentages, per cent, percent, share, proportion, fraction, "%", pct, portion]
  EXTREME:
    most: [most, greatest, top, maximum, max, maximal, leading]
    least: [least, fewest, bottom, minimum, min, minimal]
  MOST:
    most: [most]
    least: [least, fewest]
  COMMON:
    most: [most common, most commonly, most frequent, most frequently, most popular, most often, commonest, most used,
      most times, most number of times, busiest]
    least: [least common, least commonly, least frequent, least frequently, least popular, least often, rarest,
      fewest times, least number of times]
  MORE:
    ">": [more, greater]
    "<": [less, fewer]
  THAN: [than]
  OPERATOR:
    ">": [more than, greater than, over, above, exceeding, exceeds, exceed, exceeded, after, ">", beyond, in excess of,
      topped, beat, beats, surpass, surpassed, surpasses, later than, north of]
    "<": [less than, fewer than, under, below, before, prior to, "<", earlier than]
    "≥": [reach, reached, at least, no less than, not less than, no fewer than, since, ">=", greater than or equal to,
      more than or equal to, higher than or equal to, larger than or equal to, on or after, in or after]
    "≤": [at most, no more than, not more than, up to, until, "<=", less than or equal to, lower than or equal to, smaller than or equal to, on or before, in or before]
    "=": [equal to, equals, equal, exactly, "="]
    "≠": ["!=", not equal to]
  OR_MORE:
    "≥": ["+", plus, or more, or above, or higher, or greater, or later, or after, or over, or older, or longer, and above, and over,
      and up, and later, onwards, onward]
    "≤": [or less, or fewer, or below, or lower, or earlier, or before, or under, or younger, and below, and under]
  BETWEEN: [between, from, range, ranging from]
  UP_TO: [and, to, through, until]
  THROUGH: [to, through, until]
  MATCH:
    contains: [contain, contains, containing, contained, include, includes, including, like, substring, the substring,
      the word, the letter, the letters, the string, the phrase, mention, mentions, mentioning, matching]
    starts-with: [start with, starts with, starting with, begin with, begins with, beginning with]
    ends-with: [end with, ends with, ending with, end in, ends in, ending in]
  CALLED: [named, called, titled, entitled, known as, by the name of]
  NOT: [not, "no", never, without, except, excluding, skip, skipping, other than, outside, non, nobody, no one, none, nothing, neither, besides, apart from, lack, lacks, lacking,
    leaving out, not counting, not including, ignoring, exclude, zero, don t, doesn t, didn t, isn t, aren t, wasn t, weren t, haven t, hasn t, dont, doesnt, didnt]
  MISSING: [missing, unknown, "null", blank, empty, not known, not recorded, not given, not specified, unspecified,
    not listed, not set, not filled in, n a]
  AND:
    and: [and, "&", as well as, along with, together with, plus, ", and", but]
    comma: [","]
  OR: [or, ", or"]
  ALL: [all, every]
  EACH: [each, per, every, for all different, for different, for the different, in different, of different,
    from different, with different, grouped by, group by, broken down by, split by, breakdown by]
  BY: [by, measured by, in terms of, according to, based on]
  DISTINCT: [distinct, different, unique, distinctive, kinds of, types of, different kinds of, different types of, various]
  SORT:
    ascending: [sort, sorted, sorting, order, ordered, ordering, arrange, arranged, in order, in the order]
    descending: [rank, ranked, ranking]
  FIGURES: [with the amounts, with amounts, with their totals, with the totals, with totals, with their counts, with counts,
    with the counts, with the numbers, with numbers, with the figures, with the values, and their totals, and the totals,
    and show the totals, and show the amounts, with the amount, with the total, with the count, and their counts, and the count, and the amounts, and by how much, and how many, and how much]
  NAME: [name, names]
  SAME: [same]
  SHARING: [share, shares, sharing]
  OUT_OF: [out of]
  DIRECTION:
    ascending: [ascending, ascending order, asc, increasing, increasing order, ascendingly, low to high,
      lowest to highest, smallest to largest, least to most, least to greatest, lowest first, smallest first,
      chronological order, chronologically, cheapest first]
    descending: [descending, descending order, desc, decreasing, decreasing order, descendingly, reverse order,
      high to low, highest to lowest, largest to smallest, most to least, greatest to least, highest first, largest first,
      biggest first, most first, best first, most common first, biggest to smallest]
  ALPHABETICAL:
    ascending: [alphabetical, alphabetically, alphabetical order, alphabetic order, lexicographic order,
      lexicographical order, ascending alphabetical order, ascending alphabetic order, a to z, a z]
    descending: [reverse alphabetical order, descending alphabetical order, descending alphabetic order,
      reversed alphabetical order, reverse lexicographical order, reversed lexicographical order, z to a]
  ASKS:
    person: [who, whom]
    time: [when]
    place: [where]
    amount: [how much]
  WHICH: [which, what]
  POSSESSIVE: [s]
  EVERYTHING: [information, info, details, everything, all data, all columns]
  TIMES: [times, time]

# As the first word of a question, these ask for a yes or a no.
auxiliaries: [is, are, was, were, do, does, did, has, have, had]

# These open a sentence and add nothing.
openers: [enumerate, determine, indicate,
  what, whats, what s, which, show, list, give, find, tell, return, get, display, report, provide, print, compute,
  calculate, identify, retrieve, select, output, fetch, name the, name all, name a, name some, state the, can you, could you,
  would you, can i see, i want, i need, i would like, i d like, to know, to see, do you know, me, us, out, about, all,
  a list of, list of, also, then, break down, breakdown of, let s see, look up, pull up]

# These add nothing anywhere.
fillers: [the, a, an, there, please, some, any, our, my, your, their, its, his, her, we, i, you, it, they, them, he, she,
  this, these, those, ever, also, both, either, currently, now, just, really, actually, very, in total, altogether,
  in all, listed, recorded, registered, available, exist, exists, existing, given, corresponding, respective,
  respectively, of all, for all, among all, across all, over all, from all, data, dataset, data set, database, table,
  file, on file, on record, result, results, value, values, full, whole, entire, overall, inclusive, so far, ones,
  specific, particular, individual, involved, thanks, a single, at all, overall, of all time, all time, still,
  only, exactly, roughly, approximately, usually, together, breakdown, break down, covered, catalog, catalogue,
  spreadsheet, sheet, in the list, on the list, something, anything, someone, anyone, somebody, anybody, else,
  directly, other, current, ever, here, us, so,
  main, primary, in the world, yet, anywhere, the whole period, separate, known, approx, around, nearly, across all the years, across all years, in any year, of any kind, ".", "?", "!", ":", ";"]

# These add nothing beside a word of the data, as in "income bracket". By themselves they name something.
hedges: [grade, figure, level, member, bracket, option, volume, amount, lot, group]
# After these, it is a verb.
relatives: [that, who]
# After these, a word is a noun.
determiners: [the, a, an, my, our, their, its, his, her, which]

# These say only that two things are related; the schema says how. The first kind in a run of them decides.
connectors:
  by: [by]
  with: [with, has, have, had, having, whose, contain, contains, containing, include, includes, including, feature,
    features, featuring]
  of: [of, for, among, amongst]
  at: [in, "on", at, from, to, into, within, inside, through, across, over, under, about, during, via, onto, along,
    next to, where, when, out of, out, up]
  is: [is, are, was, were, be, been, being, am, do, does, did, that, which, who, whom, as, can, could, will, would, s,
    re, ve, whats, what, ","]

# So do these verbs, in any form, unless the schema has a use for them.
light_verbs: [live, stay, reside, locate, situate, find, lie, belong, come, go, run, flow, pass, cross, appear, occur,
  happen, work, make, get, take, hold, own, use, offer, provide, produce, place, put, cover, carry, serve, operate, play,
  attend, participate, study, speak, associate, relate, link, connect, assign, base, show, list, represent, give,
  receive, bring, generate, sell, buy, purchase, keep, store, observe, fall, perform, record, see, leave, account, reach, hit,
  log, collect, measure, handle, feature, count, consider, need, want, require, trade, rack, check, earn, spend, pay, charge, score, add, enter, submit, issue, classify, categorize, mark]

# Nouns for the rows of a table, whatever they are.
row_nouns: [row, record, entry, item, observation, instance, thing, line, case, result, one, data point]
person_nouns: [person, people, everyone, everybody, individual]

# Function words that are names when written in capitals.
also_acronyms: [us, it, who, in, or, me, "no", as, am, is, at, be, do]

# What no data can answer: the words that ask for it, anywhere or as the first of a sentence, and why it cannot.
refusals:
  - reason: the data says what happened, not why
    anywhere: [why, how come, what caused, what causes, what explains, the reason for, the reason why, what drove]
    first: [explain]
  - reason: kbqa reads what the data holds, and does not forecast
    anywhere: [will, going to, be likely to]
    first: [predict, forecast, project, estimate, extrapolate]
  - reason: kbqa only reads, and never changes the data
    any_verb: true
    first: [delete, remove, drop, erase, update, insert, set, change, rename, add a, add an, add new, create, replace, edit,
      modify, mark, fix, correct, give everyone, raise, increase, decrease, reduce, move, merge, overwrite, fill in, append]
  - reason: kbqa does not compute correlations
    anywhere: [correlation, correlations, correlate, correlates, correlated]
    first: []
  - reason: kbqa reports what the data holds, and gives no advice
    anywhere: [should i, should we, do you recommend, would you recommend]
    first: [recommend]

# A taught question with one of these is not the same question without it, nor the other way round.
directions: [to, into, onto, by, via, above, below, over, under]
# Nor is it with one of these, though a question may add one: "customers from" for "customers in".
origins: [from]

# Before a category, these add nothing.
kinds_of: [type of, kind of, sort of]

# After a superlative, these make it an order: "cheapest first".
leads: [first]

# These may come before a command, in this order.
courtesies: [can you, could you, would you, i want to, i need to, let s, please]
# These show that the word before them is a noun, and no command: "change in sales".
after_nouns: [in, of, between, from, by, per, rate]
# This says where to look for a text: "with Lake in the name".
within: in
# Before a period, this means "during", and not "after".
throughout: over
# After a verb that opens a question, these make it a command.
objects: [all, the, every]

definite_articles: [the]
