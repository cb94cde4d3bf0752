# The morphology of English, and its numbers and dates.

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

# Numbers and dates.
cardinals: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, dozen: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
  eighty: 80, ninety: 90, once: 1, twice: 2}
repetitions: [once, twice]
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}
ordinal_endings: [st, nd, rd, th]
scales: {hundred: 100, k: 1000, thousand: 1000, million: 1000000, mn: 1000000, billion: 1000000000, bn: 1000000000,
  trillion: 1000000000000}
fractions: {half: 2, a quarter: 4, quarter: 4}  # of a scale: "half a million"
attached_scales: {m: 1000000, b: 1000000000}
months: {january: 1, jan: 1, february: 2, feb: 2, march: 3, mar: 3, april: 4, apr: 4, may: 5, june: 6, jun: 6,
  july: 7, jul: 7, august: 8, aug: 8, september: 9, sep: 9, sept: 9, october: 10, oct: 10, november: 11, nov: 11,
  december: 12, dec: 12}
weekdays: {monday: [Monday], tuesday: [Tuesday], wednesday: [Wednesday], thursday: [Thursday], friday: [Friday],
  saturday: [Saturday], sunday: [Sunday], weekend: [Saturday, Sunday],
  weekday: [Monday, Tuesday, Wednesday, Thursday, Friday]}
relative_days: {yesterday: -1, today: 0, tomorrow: 1}
time_shifts: {last: -1, past: -1, previous: -1, this: 0, next: 1}
time_units: {day: [days, 1], week: [days, 7], month: [months, 1], quarter: [months, 3], year: [months, 12]}
# "The last quarter of 2020", with the months that each has.
finals: [last, final]
parts_of_a_year: {month: 1, quarter: 3, half: 6}
rate_word: per
also_extremes: [min]  # as well as units
# From the start of the present period, which is so many months long, until today.
so_far: {year to date: 12, year-to-date: 12, ytd: 12, quarter to date: 3, qtd: 3, month to date: 1, month-to-date: 1, mtd: 1}
