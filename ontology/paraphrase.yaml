# The words in which a logical form is said in English.

comparisons: {"=": "", "≠": other than, "<": less than, "≤": at most, ">": more than, "≥": at least}
comparisons_of_dates: {"=": "", "≠": other than, "<": before, "≤": on or before, ">": after, "≥": on or after}
comparisons_of_periods: {"=": in, "≠": outside, "<": before, "≤": in or before, ">": after, "≥": in or after}
text_tests: {contains: contains, starts-with: starts with, ends-with: ends with}
arithmetic: {"+": [+, plus], "-": [−, minus], "*": [×, times], "/": [/, divided by]}  # of cells, and of aggregates

aggregates: {count: number, sum: total, mean: average, median: median, stdev: standard deviation of, min: lowest,
  max: highest}
aggregates_of_dates: {min: earliest, max: latest}
functions: {year: year, quarter: quarter of the year, month: month of the year, day: day of the month, hour: hour,
  year-quarter: quarter, year-month: month, weekday: weekday, date: day, decade: decade, abs: absolute value, days: days}
months: [January, February, March, April, May, June, July, August, September, October, November, December]
ordinals: [first, second, third, fourth, fifth]

plurals: {person: people, people: people, child: children, man: men, woman: women, staff: staff, data: data,
  aircraft: aircraft, fish: fish, sheep: sheep, equipment: equipment, hero: heroes, shelf: shelves, analysis: analyses}
# Verbs that are the same for one subject and for several, though they do not end in "ed".
past_verbs: [wrote, won, made, built, sold, bought, drew, drove, flew, held, led, lost, met, paid, ran, sang, sent,
  spoke, taught, took]
# Before a preposition these are verbs, as is any word in "s". Other words need an "is": "is part of", "is born in".
phrasal_verbs: [appear, belong, depend, flow, lead, live, play, refer, report, run, star, work]
