# What Chinese words have to do with the names that people give their data, in Chinese or in English.

# Within a group, any word may stand for any other.
synonyms:
  - [名字, 名称, 姓名, 名, name, title, label]
  - [编号, 号码, 序号, id]
  - [代码, 编码, code]
  - [年份, 年, 年度, year]
  - [月份, 月, month]
  - [季度, quarter]
  - [日期, 天, 日, 时间, date, day]
  - [价格, 价钱, 售价, 定价, 单价, 钱, 均价, price, unit price]
  - [工资, 薪水, 薪资, 月薪, 薪酬, salary, wage]
  - [销售额, 营业额, 营收, 收入, sales, revenue]
  - [金额, 钱, amount]
  - [数量, 销量, quantity]
  - [年龄, 岁数, 年纪, 岁, age]
  - [人口, 居民, 人, population]
  - [员工, 职工, 雇员, 职员, employee, staff]
  - [客户, 顾客, customer, client]
  - [产品, 商品, product]
  - [订单, order]
  - [老师, 教师, teacher]
  - [类型, 类别, 种类, 分类, 类, 品类, 性质, type, category, kind, genre]
  - [国家, 国籍, 国, country, nationality]
  - [省份, 省, province]
  - [州, state]
  - [首都, 首府, 省会, capital]
  - [接壤, 相邻, 邻, border]
  - [作者, 作家, 写, 著, 编著, author, writer]
  - [配偶, 妻子, 丈夫, 老婆, 老公, 夫人, spouse]
  - [父亲, 父, 爸爸, father]
  - [母亲, 母, 妈妈, mother]
  - [别名, 别称, 又名, 又称, 俗称, 其他名称, 昵称, 外号, 绰号, alias]
  - [外文名, 英文名, 英文, 英语, 外文]
  - [成立, 创建, 创立, 创办, 建立, 始建, 建造, 修建, 建成, founded]
  - [出生, 生日, 生于, 诞生, birth, born]
  - [去世, 逝世, 死亡, 死, 卒, death]
  - [用途, 作用, 功能, 功效, 用处, 用来, purpose]
  - [含义, 意思, 释义, 解释, 定义, meaning]
  - [特点, 特征, 特色, 特性]
  - [材料, 材质, 原料, 食材, 主料, material]
  - [职业, 工作, 职务, 职位, occupation, job]
  - [电话, 联系方式, phone]
  - [网址, 网站, 官网, website]
  - [语言, 语种, language]
  - [重量, 体重, 质量, weight]
  - [分数, 成绩, 得分, score]
  - [评分, rating]
  - [利润, 盈利, profit]
  - [成本, cost]
  - [姓, 姓氏, last name, surname]
  - [名, first name]
  - [性别, sex, gender]
  - [状态, status]
  - [描述, 说明, description]
  - [方式, 方法, mode, method]
  - [配送, 运输, 发货, ship, shipping, delivery]
  - [城市, 市, city]
  - [地区, 区域, region, district]
  - [部门, department]
  - [邮箱, 电子邮件, 邮件, email]
  - [排名, 名次, rank]
  - [等级, 级别, level, grade]
  - [容量, capacity]
  - [高度, 身高, height]
  - [地址, 位置, 地点, 所在地, 坐落, address, location]
  - [运费, 邮费, freight]
  - [出版社, 出版商, publisher]
  - [宽度, width]
  - [长度, 全长, length]
  - [面积, 占地, area]
  - [页数, 页, pages]
  - [籍贯, 祖籍, 老家, 家乡, 出生地, hometown]

# So may these stored values.
values:
  - [男, 男性, 男生, 男士, 男人, male, m, man]
  - [女, 女性, 女生, 女士, 女人, female, f, woman]
# A name is the same with one of these as without it.
name_endings: [省, 市, 县, 区, 州, 部, 部门, 系, 类, 公司, 有限公司, 大学]

# Nouns for the rows of a table, whatever they are, and for those of a table of people.
row_nouns: [记录, 数据, 条目]
person_nouns: [人]

# A word with one of these is never taken for a name without it.
telling: 男女副前非未无不均最父母
# A word may have these beyond a name, and still mean just that.
slight: 亲名称数量值额度率性者员人于为地总全所的

# Adjectives of degree. `more` and `less` grow and shrink with the properties in `of`, best first, and the other way
# round with those in `against`. "when" is any date or year.
degree_patterns: {SUPERLATIVE: 最A, COMPARATIVE: '比.+?(更?A)', FIELD: 多A}
degrees:
  - {more: [大], less: [小], of: [面积, 年龄, 大小, 尺寸, 规模, 容量, 人口]}
  - {more: [长, 久], less: [短], of: [长度, 时长, 全长]}
  - {more: [高], less: [矮, 低], of: [高度, 身高, 海拔]}
  - {more: [年长, 老], less: [年轻], of: [年龄], against: [出生, when]}
  - {more: [新, 晚, 近], less: [早, 旧], of: [when]}
  - {more: [重], less: [轻], of: [重量]}
  - {more: [深], less: [浅], of: [深度]}
  - {more: [宽], less: [窄], of: [宽度]}
  - {more: [厚], less: [薄], of: [厚度]}
  - {more: [贵], less: [便宜], of: [价格, 费用]}
  - {more: [快], less: [慢], of: [速度]}
  - {more: [远], less: [近], of: [距离]}
  - {more: [热], less: [冷], of: [温度]}
  - {more: [好], less: [差], of: [评分, 分数]}

# What a property is, from its name: the kinds of ontology/english_senses.yaml.
kinds:
  time: '(?:日期|时间|年份|年度|年代|生日|^年)$'
  month: '^月份?$'
  place: '地[点址区方]|[产生在源驻布]地|位置|所在|分布|城市|国家|省份?$|区域|籍|总部'
  person: '(?:人|者|师|员|手|长|演|主席|经理|姓名|作家|配偶|亲)$'
  age: '年龄|岁数'
  life: '出生|生日|逝世|去世'
  sex: '性别'
  personal: '性别|工资|月薪|姓名|生日'
  money: '价|费|金额|销售额|营业额|收入|工资|薪|利润|成本|预算|支出|票房'
  takings: '销售额|营业额|收入|金额|票房'
  flow: '销售额|营业额|销量|金额|数量|收入|利润|支出'
  stock: '人口|库存|余额'
  level: '价|率|均|密度|指数'
  calendar: '^(?:月份?|日|排名)$'

# What a stored answer looks like, for each kind of question.
answers: {time: '\d{4}|[年月朝代纪]', amount: '\d'}
