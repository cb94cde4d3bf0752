# What it takes to read English questions about documents, and to find their answers.

models: [reader, reranker, parser]  # the pretrained ones that know the language
rankers: {phrases: phrases, spans: spans}  # in kbqa/models/

asking: [what, which, who, whom, whose, when, where, why, how]
commands: [name, list, define, describe, give, tell, identify, find, show]
adverbs: {when: earlier, where: elsewhere}  # what stands for the answer in a statement
with_noun: [what, which, whose, many, much, name, list, give, identify, find, show]  # a noun phrase may follow these
heading: [what, which, who, whose, name, list]  # after these, its headword heads the answer's column
be: [is, are, was, were, be, been, being, am, "'s"]
auxiliaries: [do, does, did, has, have, had, can, could, will, would, shall, should, may, might, must]
articles: [a, an, the]
negations: [not, "no", never, "n't", without, cannot, neither, nor]
pronouns: [he, she, it, they, him, her, them, his, its, their]
agents: [by]  # before the doer, in a passive
conjunctions: [and, or]
minor: [of, in, "on", at, to, for, from, by, with, as, about, into, than, that, this, these, those, there, but, if, so,
  i, me, my, we, us, our, you, your, some, any, all, also, then, such, upon, during, between, through, while, please]
hollow: [name, names, kind, kinds, type, types, sort, sorts, form, one, part, example, variety, breed, species, brand]

# The first pattern that a question matches gives its kind. Groups are what it is about.
kinds:
  relationship:
    - '(?:relationship|relation|connection|link) between (.+?) and (.+?)\W*$'
    - '^how (?:is|was|are|were) (.+?) (?:related|connected|linked) (?:to|with) (.+?)\W*$'
    - '^how (?:are|were) (.+?) and (.+?) (?:related|connected|linked)\W*$'
  definition:
    - '^(?:define|what is meant by|what is the (?:definition|meaning) of) (.+?)\W*$'
    - '^what (?:does|do) (.+?) mean\W*$'
    - '^(?:what|who)(?:''s| is| are| was| were) (?!the |my |our )((?:an? )?[\w-]+(?: [\w-]+){0,2}?)(?<!ed)\W*$'
  list:
    - '^(?:please )?(?:list|enumerate|name (?:all|every|the \w+s\b|two|three|four|five|some)|(?:what|who|which) are all)\b'
  arithmetic:
    - '^how (?:many|much) (?:\w+ ){0,2}(?:more|less|fewer|older|younger|longer|bigger|larger)\b'
    - '\b(?:sum|difference|average) (?:of|between)\b'

# A clue is a statement with a focus. Each form has a pattern, and what makes a question of it.
clues:
  unless: '\?|\b(?:what|how)\b|^(?:\w+ )?(?:who|which|where|when|show|list|give|count|find)\b|\b(?:this|these) (?:is|was|are|were|year|month|week|quarter|file|table|data|dataset|database|list|sheet|spreadsheet)\b'
  forms:
    - ['^(?:This|These) (.+?)\W*$', 'Which \1?']
    - ['^(?:He|She) (.+?)\W*$', 'Who \1?']
    - ['^(?:His|Her) (.+?)\W*$', 'Whose \1?']
    - ['^([A-Z].* (?:was|were|is|[a-z]+ed|wrote|won)(?: .*)?) (?:this|these) (.+?)\W*$', '\1 which \2?']
pointing: '(?<=[Ww]hich)(?: one)? of (?:these|the following)'

# The shapes of phrases. {name} stands for one of the parts.
parts:
  word: '(?i:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|a dozen|half)'
  figure: '(?:\d+(?:[,.]\d+)*(?: \d/\d)?|{word}(?:-{word})?)(?:[ -](?:hundred|thousand|million|billion|trillion))*'
  amount: '{figure}(?:(?:[-–]| to ){figure})?'
  month: '(?:Jan(?:uary|\.)?|Feb(?:ruary|\.)?|March|April|May|June|July|Aug(?:ust|\.)?|Sept?(?:ember|\.)?|Oct(?:ober|\.)?|Nov(?:ember|\.)?|Dec(?:ember|\.)?)'
  day: '\d\d?(?:st|nd|rd|th)?'
  length: '(?:(?:kilo|centi|milli)?met(?:er|re)s?|km|cm|mm|m|(?:nautical )?miles?|f(?:ee|oo)t|ft|inch(?:es)?|yards?|light[ -]years?)'
  capital: '(?:[A-ZÀ-Þ](?:\.[A-Z])*\.|(?:St|Mt|Jr|Ft)\.|[A-ZÀ-Þ]\w*(?:[-&]\w+|[''’](?!s\b)\w+)*)'
shapes:
  date: '{day} (?:of )?{month}(?:,? \d{4})?|{month}(?: {day}\b)?(?:,? \d{4})?|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?(?:st|nd|rd|th)[ -][Cc]entury|\d{3}0s|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|\d\d?(?::\d\d)? ?[ap]\.?m\b|\d\d?:\d\d'
  year: '(?:1\d|20)\d\d(?![,.]\d)|\d{1,4} (?:B\.?C\.?E?|A\.?D\.?|CE)'
  money: '(?:US)?[$€£¥] ?{amount}(?:k|m|bn)?|{amount} (?:dollars?|euros?|pounds?|cents?|yen|francs?|EUR|USD|GBP)'
  percent: '{amount} ?(?:%|per ?cent)'
  speed: '{amount}[ -]?(?:mph|km/h|kph|knots?|{length} (?:per|an?) (?:hour|second|minute))'
  size: '{amount}[ -]?(?:(?:square|cubic|sq)[ -]{length}|acres?|hectares?|lit(?:er|re)s?|ml|gallons?|[kKMGT]B)'
  length: '{amount}[ -]?{length}'
  mass: '{amount}[ -]?(?:(?:kilo|milli)?grams?|kg|g|pounds?|lbs?|ounces?|oz|tons?|tonnes?)'
  temperature: '(?:minus |-)?{amount} ?(?:° ?[CF]?|degrees?(?: (?:Celsius|Fahrenheit|[CF]))?)'
  duration: '{amount}[ -](?:(?:working |business )?days?|seconds?|minutes?|hours?|weeks?|months?|years?|decades?|centuries)'
  ordinal: '\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth'
  number: '{amount}'
  acronym: '[A-Z]{2,6}|(?:[A-Z]\.){2,}'
  name: '{capital}(?: (?:(?:of|the|de|da|van|von|der|bin|al|la|du|&) ){0,2}{capital})*'

# Verbs that tell one event from two sides. Each role of the first is the listed role of the second.
converses:
  - [sell, buy, {SUBJECT: from, to: SUBJECT}]
  - [sell, purchase, {SUBJECT: from, to: SUBJECT}]
  - [sell, acquire, {SUBJECT: from, to: SUBJECT}]
  - [lend, borrow, {SUBJECT: from, to: SUBJECT}]
  - [give, receive, {SUBJECT: from, to: SUBJECT}]
  - [send, receive, {SUBJECT: from, to: SUBJECT}]
  - [bequeath, inherit, {SUBJECT: from, to: SUBJECT}]
  - [teach, learn, {SUBJECT: from, to: SUBJECT}]
  - [own, belong, {SUBJECT: to, OBJECT: SUBJECT}]
  - [employ, work, {SUBJECT: for, OBJECT: SUBJECT}]
  - [beat, lose, {SUBJECT: to, OBJECT: SUBJECT}]
  - [defeat, lose, {SUBJECT: to, OBJECT: SUBJECT}]
  - [precede, succeed, {SUBJECT: OBJECT, OBJECT: SUBJECT}]
agent_endings: [er, or, ist]  # a killer is one who kills

# "In 1963, six years before X" dates X. The sign says on which side of the given year X lies.
shifts: {before: 1, after: -1}
year_units: {year: 1, years: 1, decade: 10, decades: 10}
