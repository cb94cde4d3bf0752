# The languages of questions. Each name is the prefix of that language's files here and in grammars/.
#
#   script      one word or, where words are not spaced, one character
#   signs       what tells a question in this language from one that only holds a name in its script
#   segmenter   `module:function`, from a text to its words; left out where spaces do that. A language with one
#               is linked by kbqa/linking/unspaced.py, from its files of `words`, `numbers` and `senses`
#   embeddings  a model of kbqa/language/hub.py
#   learned     whether the neural parser was trained on it
#   ranker      the model in kbqa/models/ that says how likely each reading is
#
# The first is taken when nothing tells them apart.

english:
  script: '[A-Za-z]+'
  signs:
    - '(?i)^\W*(who|whom|whose|what|which|when|where|why|how|is|are|was|were|do|does|did|has|have|list|show|give|find|count)\s'
    - '^\W*[A-Za-z][a-z]+ [a-z]+ '
    - '(?i)\s(of|in|by|for|from|to|with|at|on|per|the|is|are|was|were)\s'
  embeddings: Xenova/all-MiniLM-L6-v2
  learned: yes
  ranker: readings

chinese:
  script: '[\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f]'
  signs:
    - '[什啥谁誰哪几幾吗嗎呢怎何]|多[少大高长長重久远遠]|列出|显示|顯示|查找|找出'
    - '[的是有在]'
    - '[A-Za-z][\s"”》]*[的是有在]|[，。？、]'
  segmenter: rjieba:cut
  embeddings: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  learned: no
  ranker: chinese_readings
