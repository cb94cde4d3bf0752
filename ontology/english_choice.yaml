# How multiple-choice questions are worded in English. Patterns ignore case.

# Sought in the last sentence of the question: it asks for the option that does not hold. What matches is left out.
negative:
  - '\bexcept(?: for)?\W*$'
  - '\b(?:is|are|was|were) (?:false|incorrect|untrue|wrong)\b(?! with)'
  - '\b(?:false|incorrect|untrue|wrong)(?= (?:statement|claim|option|answer|choice))'
  - '\b(?:least likely|unlikely)\b(?!.*\b(?:because|when|if)\b)'
  - '(?-i:\b(?:NOT|NEVER|EXCEPT|FALSE)\b)'
# These do the same, but only if what comes before them matches `asking`.
negation: '\b(?:not|never|cannot)\b|n[''’]t\b'
asking: '(?:^|, )\W*(?:(?:in|on|at|of|to|for|from|with|by) )?(?:which|what|who|whom|where)\b(?:(?!\b(?:if|when|because|since|that|who|which|but|why)\b)[^,])*$'

# Words of the exam, not of its subject. The stem starts after the first kind.
preamble: '\b(?:choose|select|pick) the (?:best|correct|right) (?:answer|option)\W*'
boilerplate:
  - '\b(?:one )?of (?:the following|these|those)(?: (?:statements?|claims?|options?|answers?|choices?))?\b'
  - '\b(?:statements?|claims?)\b'
  - '\b(?:is|are) (?:true|correct)\b'
  - '\baccording to (?:the|my|our) \w+'
  - '_{2,}'

# Whole options that speak of the other options.
all: '(?:all|both|each)(?: of)?(?: (?:the above|above|these|those|them|the others))?(?: (?:answers|options|choices))?(?: are (?:true|correct))?'
none: '(?:none|neither)(?: of)? (?:the above|above|these|those|them|the others)(?: (?:answers|options|choices))?(?: (?:is|are) (?:true|correct))?|neither'

# Ways to number statements in the question, and what else an option that names some of them may hold.
labels:
  - '[①-⑳]'
  - '\b(?-i:VI{0,3}|IV|I{1,3})\b'
  - '\b\d\b'
  - '\b[a-h]\b'
after_label: '[.):]'
joints: '\b(?:and|only|both|statements?)\b'

# An option is a sentence, not a noun phrase, if this is found in it or it has more words than `longest_phrase`.
predicate: '\b(?:is|are|was|were|has|have|had|do|does|did|will|would|can|could|may|must|should|it|they|he|she|we|you)\b'
longest_phrase: 5

clause_end: ';|,(?= (?:and|not|so)\s)|\s(?=(?:but|while|whereas)\s)'
denial: '\b(?:not|no|never|neither|nor|cannot|without|instead of|rather than)\b|n[''’]t\b'
absolute: '\b(?:only|always|never|all|every|completely|entirely|nothing|forever)\b'

function_words: >
  a an the this that these those some any each such it its they them their he him his she her we us our you your i my
  me who whom whose what which when where why how there here is are was were be been being am do does did has have had
  will would can could may might shall should must of in on at by for from to with into onto as about and or but if then
  so than because also too very s t not no most likely following example one something someone many much

# How many of the sentences found are compared by their embeddings, and how many characters of the question.
embedded: 24
longest_embedded: 220
