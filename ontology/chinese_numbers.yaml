# Numerals, dates and units in Chinese questions.

digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
# One of these multiplies all before it, back to a greater one.
powers: {十: 10, 百: 100, 千: 1000, 万: 10000, 亿: 100000000}

# Each pattern, in which N is a numeral, with the same in English. Of two that overlap, the earlier counts.
literals:
  '(N)年(N)月(N)[日号]': '{0}-{1}-{2}'
  '(\d{4})[-/](\d\d?)[-/](\d\d?)': '{0}-{1}-{2}'
  '(N)年(N)月份?': '{0}-{1}'
  '(N)年第?(N)季度': 'q{1} {0}'
  '(N)年上半年': 'h1 {0}'
  '(N)年下半年': 'h2 {0}'
  '(?:最近|过去|近)(N)年': 'last {0} years'
  '(?:最近|过去|近)(N)个月': 'last {0} months'
  '(?:最近|过去|近)(N)天': 'last {0} days'
  '(\d{4})年代': '{0}s'
  '(\d{4}|[一二][零〇一二三四五六七八九]{3})年度?': '{0}'
  '(?P<month>N)月(N)[日号]': '{0} {1}'
  '(?P<month>N)月份?': '{0}'
  '第(N)季度': 'q{0}'
  去年: last year
  今年: this year
  明年: next year
  上个?月: last month
  (?:这个|本)月: this month
  上个?季度: last quarter
  (?:这个|本)季度: this quarter
  上周: last week
  '[本这]周': this week
  今天: today
  昨天: yesterday
  周末: weekend
  '(N)(?:元|块钱?)': '¥{0}'
  '百分之(N)': '{0}%'
  '(N)%': '{0}%'
  '第(N)': '{0}th'
  '(N)': '{0}'

# As ontology/units.yaml spells them.
units: {毫米: mm, 厘米: cm, 米: m, 公里: km, 千米: km, 英里: mile, 平方米: m2, 平米: m2, 平方公里: km2, 公顷: hectare, 克: g, 公斤: kg,
  千克: kg, 吨: tonne, 磅: lb, 毫升: ml, 升: litre, 秒: second, 分钟: minute, 小时: hour, 天: day, 岁: year, 美元: usd, 欧元: eur}
