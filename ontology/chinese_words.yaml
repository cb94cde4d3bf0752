# The function words of Chinese questions, in simplified characters.
#
# Each entry is a regular expression. If it has a group, only that is the word, and the rest is where it must stand.
# Of two words, one inside the other, only the longer counts.

# The terminals of grammars/chinese.lark, grouped by meaning where one has several.
terminals:
  HOW_MANY: [多少, 几]
  NUMBER_OF: ['总?数[量目]?', '总?[人个条次]数量?', '总?[人个]数目']
  FOLD:
    sum: ['总[和计额量]?', 合计, 之和, 累计, 加起来]
    mean: ['平均[值数]?', 均值]
    median: [中位数]
    max: ['最[大高]值']
    min: ['最[小低]值']
    stdev: [标准差]
  SHARE: [百分比, 比例, 占比, 百分之几, 百分之多少]
  EXTREME:
    most: ['最[大高多]']
    least: ['最[小低少]']
  MOST:
    most: [最多]
    least: [最少]
  COMMON:
    most: [最常见, 最普遍, 最常用, '出现(?:次数)?最多']
    least: [最不常见, 最少见, 最罕见, '出现(?:次数)?最少']
  FIRST:
    most: ['((?:排名|排在|排)?前)[\d一二两三四五六七八九十]']
  THAN: [比]
  MORE:
    ">": ['比.+?(更?[多大高])']
    "<": ['比.+?(更?[少小低])']
  OPERATOR:
    ">": ['[大高多晚长]于', '超[过出]']
    "<": ['[小低少早短]于', '不[到足满]', 未满]
    "≥": [至少, '不[低少小早]于', '大于或?等于', 达到]
    "≤": [至多, '[不未]超过', '不[高多大晚]于', '小于或?等于']
    "=": [等于, 正好, 恰好]
    "≠": [不等于]
  OR_MORE:
    "≥": ['[及或]?以上', 以来, '[及或][以之]后', 或更多]
    "≤": ['[及或]以下', 以内, '[及或][以之]前', 或更少]
    ">": ['[以之]后', '[年月日](后)']
    "<": [以下, '[以之]前', '[年月日](前)']
  UP_TO: [到, 至, '[~—-]', '([和与]).+之间']
  MATCH:
    contains: ['包含有?', 含有, 带有]
  MATCH_LAST:
    starts-with: ['开[头始]']
    ends-with: ['结[尾束]']
  NOT: [不, '没有?', 未, 无, 非, '从[未没不]', '除了?']
  MISSING: [为空, 缺失, 未知]
  AND: [和, 与, '以?及', 跟, 、]
  OR: ['或[者是]?']
  EACH: ['每一?', 各, '按照?', 根据, 不同]
  DISTINCT: [不同, 不重复, '(?:多少|几)(种)']
  SORT: ['排[序列]', 顺序]
  DIRECTION:
    ascending: [升序, '[从由][小低少早]到[大高多晚]', 递增, '字母顺?序']
    descending: [降序, '[从由][大高多晚]到[小低少早]', 递减, 倒序]
  ASKS:
    person: [谁, 何人]
    time: ['[什啥]么?时[候间]', 何时, '哪一?[年天]', '几月几[日号]']
    place: ['哪[里儿]', '(哪)[吗呢啊呀\W]*$', '(?:什么|哪个|哪些)地方', '何[处地]']
  WHICH: ['哪一?些?', '什么样?', 啥, '怎么样?|怎样', 如何]
  HOW_MUCH: ['多[大长高重久远宽深厚快贵](?:时间)?']
  WHETHER: [吗, 是否, 是不是, 有没有]
  EVERYTHING: ['(?:详细|所有|全部)?(?:信息|资料)', 详情]
  # No rule takes these, so a question that has one is declined: causes, forecasts, edits and advice.
  REFUSED: ['(?<![称作名成])为什么', 为何, 为啥, '预[测计]', 将会, 删除, 修改, 添加, 应该]

# These say only that two things are related; the schema says how.
connectors:
  is: [是, 为, '叫[做作]?', '名[叫为]', 作为]
  with: ['[拥具]?有']
  of: [在, 于, 位于, 属于, '来自于?', 住在, '居住在?', 所在, 所属]

# These add nothing.
fillers: [的, 了, 过, 着, 之, 呢, 啊, 呀, 吧, 嘛, 来着, 都, 也, 还, 又, '并且?', '而且?', 且, '但是?', 同时, 所, 被, 由, 从, 把, 将, 对, 给, 以,
  中, '里面?', '其中?', 当中, '之[间中]', 期间, '它们?', '[他她]们?', '我们?', '你们?', 您, 大家, '[这那]些?', 该, 一下, 一些, 任何, 所有, 全部, 一共, 总共, 共,
  分别, 各自, 到底, 究竟, '大[概约]', 一般, 通常, 主要, 具体, 目前, 现在, 当前, '已经?', '曾经?', 可以, '能够?', 会, 要, 需要, 进行, 相应, 对应, 存在,
  '请问?', 麻烦, 帮我, 告诉, '想?知道', 记得, 了解, 回答, 清楚, '很?好奇', '想?问', 说, '列[出举]', 显示, 展示, 给出, '找[出到]', '查[找询看]?', 返回, 统计, 计算, 求,
  分组, '(下)[过了]', '是多少', '[^\w~、-]']

# These add nothing where they stand, whatever they mean elsewhere.
idle:
  - '((?:谁|有人|有谁)(?:能|可以)?(?:知道|告诉|了解|清楚|记得|回答))'
  - '(?:知道|记得|了解|清楚|告诉|好奇|什么|多少|哪|谁).*(吗)'
  - '(?:[\d一二两三四五六七八九十百千万几哪每各这那]|多少)\s*([个名位家条本部种类款项件只台辆座所首张次笔场支门份间架艘篇])'
  - '((?:哪一?[些个位种]|什么|啥)[个位种]?)[\W呢啊呀吗]*$'
  - '[价额费资薪入本格].{0,2}(多少钱)'
  - '(多少)钱'
  - '^(?:请问)?(什么是)'
  - '除了?.+?([以之]?外)'
  - '(?:数量?|数目)(有多少)\W*$'

# These may be passed over, or not, as the rest of the question has it.
optional: ['哪一?些?', '什么样?', 啥, '怎么样?|怎样', 如何, '(一)[个名位家条本部种]', '([与和跟]).+(?:接壤|相邻|相连|结婚|有关)', '(排[序列]|顺序)']

# In a question about one named thing: words that add nothing unless the data has a use for them, words that only
# repeat what the thing is, and those after which a noun says what kind of answer is wanted.
light_words: ['[使采]?用', 做, '[称叫][为作之]?', 参加, 负责, 担任, 开始, '[享含带]有', '包[括含]', '表[达示]', 介绍, 解释, '[状情]况', 内容, 方面, 怎么,
  '[上下来去到得写算]', 通过, '姓?名字?', '(?:多少|几)(人)', 正式, 最终, 其他, 别的, 东西]
appositions: ['[这那]一?[个名位家条本部种类款项件只台辆座所首张支门篇][^\W的是有在]{1,3}?(?=[的是有在属由于叫\W])']
before_kinds: ['(?:什么样?的?|哪一?[些个名位家条本部种类款项所首座]?|多少个?|几个?)$']

# The terminals that are conditions of a question, besides values, numbers and dates.
conditions: [NOT, OPERATOR, OR_MORE, THAN, EXTREME, EACH, FOLD, WHETHER, REFUSED, AND, OR, SHARE]
