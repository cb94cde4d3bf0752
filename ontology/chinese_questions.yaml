# What it takes to read Chinese questions about documents. `english_questions.yaml` explains the lists.

models: []
rankers: {phrases: chinese_phrases, spans: chinese_spans}

asking: [什么, 什麼, 啥, 谁, 誰, 哪, 哪里, 哪儿, 哪个, 哪些, 哪位, 哪种, 哪家, 哪年, 哪一年, 哪天, 哪国, 哪几个, 何时, 何处, 何, 为何, 为什么, 如何,
  怎样, 怎么, 怎么样, 什么样, 多少, 几, 几个, 几种, 几年, 几次, 第几, 多久, 多大, 多长, 多高, 多远]
with_noun: [什么, 什麼, 哪, 哪个, 哪些, 哪位, 哪种, 哪家, 多少, 几]
be: [是, 为, 即, 叫, 叫做, 称为]
negations: [不, 没有, 未, 不是]
pronouns: [他, 她, 它, 他们, 她们, 它们, 其, 该]
conjunctions: [和, 与, 及, 以及, 或]
minor: [的, 了, 着, 过, 在, 于, 由, 被, 把, 将, 对, 从, 到, 以, 有, 吗, 呢, 请问, 一, 个, 这, 那, 所, 也, 都, 又, 而, 等, 之, 中]

# In place of a classifier: the first pattern that a question matches gives its answer type.
types:
  NUM:date: 何时|什么时[候间]|哪一?[年天月日]|几[月号]
  NUM:count: 多少|几|多[大长高远久]
  HUM:ind: 谁|誰|哪一?位
  LOC:other: 哪[里儿国]|何处|什么地方
  DESC:reason: 为什么|为何|原因
  DESC:manner: 如何|怎[样么]
  ENTY:other: ''
