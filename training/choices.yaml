# Made-up notes with easy questions, model-written and model-labelled. Exams are hard by design, and fitted on them
# alone the chooser would doubt even an answer that a sentence states outright.
#
# Each question is `question => right | wrong | wrong …`. Under `unanswered` the notes favour no option.

- notes: |
    The bakery opens at six in the morning and closes at three. Marta Ruiz bakes the rye bread. Owen Pike makes the
    pastries. Flour is delivered on Tuesdays by Holt Mills. Butter comes from Greenacre Dairy on Fridays.

    The big oven was installed in 2014. The mixer was bought in 2019. The bakery sells bagels, scones and muffins. It
    does not sell doughnuts. Leftover bread goes to the night shelter.
  questions:
    - Who bakes the rye bread? => Marta Ruiz | Owen Pike | Holt Mills | Tina Marsh
    - Who makes the pastries? => Owen Pike | Marta Ruiz | Sam Keel
    - On which day is flour delivered? => Tuesday | Friday | Monday | Sunday
    - Where does the butter come from? => Greenacre Dairy | Holt Mills | the market | a farm in France
    - When was the big oven installed? => 2014 | 2019 | 2009 | 2021
    - The mixer was bought in => 2019 | 2014
    - What happens to leftover bread? => It goes to the night shelter | It is thrown away | It is sold at half price | It is fed to pigs
    - Which of these does the bakery not sell? => doughnuts | bagels | scones | muffins
    - What does the bakery sell? => all of the above | bagels | scones | muffins
    - Which statement is false? => Owen Pike bakes the rye bread | The mixer was bought in 2019 | Flour is delivered on Tuesdays | The bakery sells scones
    - Who delivers the flour? => none of the above | Crane Foods | Abbot and Sons | Westway
  unanswered:
    - Who owns the bakery? => Ida Bloom | Carl Voss | Nina Roth | Paul Dent
    - What colour is the big oven? => red | black | silver | green
    - What is the capital of Peru? => Lima | Quito | Bogota | La Paz

- notes: |
    # Biology
    Mitochondria produce energy for the cell. Ribosomes build proteins. The nucleus stores the genetic material.
    Chloroplasts capture sunlight. Plants absorb carbon dioxide and release oxygen.

    # Blood
    Red blood cells carry oxygen, while white blood cells fight infection. Platelets help the blood to clot. Insulin is
    made in the pancreas. Bile is made in the liver. The heart has four chambers.
  questions:
    - Which organelle builds proteins? => ribosomes | mitochondria | the nucleus | chloroplasts
    - Where is genetic material stored? => in the nucleus | in the ribosomes | in the membrane | in the liver
    - Which gas do plants absorb? => carbon dioxide | nitrogen | helium | argon
    - What do white blood cells do? => fight infection | carry oxygen | help the blood to clot | build proteins
    - Which organ makes insulin? => pancreas | liver | heart | kidney
    - Bile is produced by the => liver | pancreas | stomach
    - How many chambers does the heart have? => four | two | three | six
    - Which of the following is true? => Platelets help blood clot | Ribosomes capture sunlight | Bile is made in the pancreas | The heart has two chambers
    - Which of the following is incorrect? => The nucleus captures sunlight | Ribosomes build proteins | Insulin is made in the pancreas | Red blood cells carry oxygen
    - "Which are true? I. Ribosomes build proteins II. The liver stores sunlight III. Insulin is made in the pancreas => I and III | I and II | II only | II and III"
    - Which organ makes insulin? => none of these | the lung | the spleen | the brain
  unanswered:
    - Which scientist named the cell? => Hooke | Darwin | Mendel | Pasteur
    - How long do red blood cells live? => 120 days | 30 days | 10 days | 300 days

- notes: |
    # Leave
    Employees receive 25 days of paid holiday each year. Parental leave lasts 16 weeks. Requests for leave must be
    approved by the line manager.

    # Expenses
    Expense claims are submitted through the Ledger portal within 30 days. The company pays for trains, hotels and
    meals. Claims above 500 euros are approved by the finance director.

    # Equipment
    Laptops are replaced every three years. Phones are replaced every two years. A lost badge should be reported to
    reception. Passwords must have at least 14 characters.
  questions:
    - How many days of paid holiday do employees get? => 25 | 30 | 16 | 20
    - How long is parental leave? => 16 weeks | 25 days | 30 days | 12 weeks
    - Who approves requests for leave? => the line manager | the finance director | reception | the chief executive
    - Who must approve a claim above 500 euros? => the finance director | the line manager | the auditor
    - How often are laptops replaced? => every three years | every two years | every five years | every year
    - If you lose your badge, you should => report it to reception | call the police | buy another | tell the finance director
    - What is the minimum length of passwords? => 14 characters | 8 characters | 10 characters | 25 characters
    - The company pays for all of these except => parking fines | trains | hotels | meals
    - What does the company pay for? => all of these | trains | hotels | meals
    - What does the company pay for? => hotels | all of these | haircuts | gym fees
  unanswered:
    - Which brand of laptops do employees receive? => Dell | Apple | Lenovo | Asus
    - When was the company founded? => 1990 | 1985 | 2002 | 2011

- notes: |
    Velmora is an island in the Sarn Sea. Its capital is Port Ansel. The largest city is Drayford. The highest mountain
    is Mount Kesh, at 2,140 metres. The river Ombre flows through Drayford. Velmora exports wool, copper and cider.

    Queen Isolde founded the university in 1642. The lighthouse was designed by Tomas Brandt. He later moved to Lisbon.
    The great fire of 1788 destroyed the harbour. The island became independent in 1921.
  questions:
    - What is the capital of Velmora? => Port Ansel | Drayford | Kesh | Lisbon
    - Which is the largest city? => Drayford | Port Ansel | Lisbon | Ombre
    - Which river runs through Drayford? => the Ombre | the Sarn | the Thames | the Kesh
    - Who founded the university? => Queen Isolde | Tomas Brandt | King Harald | Bishop Odo
    - Where did Tomas Brandt move? => Lisbon | Madrid | Drayford | Oslo
    - In what year did the island become independent? => 1921 | 1788 | 1642 | 1945
    - What destroyed the harbour? => a fire | a flood | an earthquake | a war
    - Which is NOT exported by Velmora? => coffee | wool | copper | cider
    - Which of these is an export of Velmora? => copper | silver | rice | timber
    - Velmora exports => all of the above | wool | cider
    - Who designed the lighthouse? => Tomas Brandt | Queen Isolde | Anna Weiss | none of the above
    - Which statement about Velmora is correct? => It exports wool | Its capital is Drayford | It became independent in 1642 | It has no mountains
  unanswered:
    - What is the currency of Velmora? => the crown | the mark | the florin | the pound
    - Which metal melts first? => tin | iron | gold | nickel

- notes: |
    The billing service is written in Go. The search service is written in Rust. Backups run every night and are kept
    in Frankfurt. The outage in March was caused by an expired certificate. Priya leads the platform team, and Jonas
    leads the mobile team. The app supports German, Polish and Czech.
  questions:
    - Which language is the billing service written in? => Go | Rust | Java | Python
    - The search service is written in => Rust | Go | C | Kotlin
    - Where are the backups kept? => Frankfurt | Dublin | Paris | Virginia
    - Why was there an outage in March? => A certificate had expired | A disk was full | The backups failed | A cable was cut
    - Who leads the mobile team? => Jonas | Priya | Elena | Marco
    - Which team does Priya lead? => platform | mobile | search | billing
    - Which language doesn't the app support? => Spanish | German | Polish | Czech
    - Where are backups kept? => none of the above | Dublin | Tokyo | Ohio
  unanswered:
    - Which database does the billing service use? => Postgres | MySQL | Oracle | Redis
    - Who leads the sales team? => Elena | Marco | Hugo | Wen

- notes: Tomatoes need full sun. Ferns grow best in shade. Garlic is planted in October.
  questions:
    - What do tomatoes need? => full sun | shade | frost | sandy soil
    - Which plants grow best in shade? => ferns | tomatoes | garlic | roses
    - When should I plant garlic? => October | March | June | January
    - Garlic is planted in => October | April
  unanswered:
    - When are tomatoes harvested? => July | August | September | May

- notes: |
    面包店每天早上六点开门。王芳负责烤黑麦面包。李强负责做蛋糕。面粉每周二由恒丰面粉厂送来。黄油来自青山牧场。

    大烤箱是2014年安装的。搅拌机是2019年购买的。面包店出售月饼、蛋挞和饼干。剩下的面包捐给敬老院。
  questions:
    - 谁负责烤黑麦面包？ => 王芳 | 李强 | 张伟 | 赵敏
    - 负责做蛋糕的是 => 李强 | 王芳 | 陈明
    - 黄油来自哪里？ => 青山牧场 | 恒丰面粉厂 | 超市 | 法国
    - 大烤箱是哪一年安装的？ => 2014年 | 2019年 | 2009年 | 2021年
    - 搅拌机购买于 => 2019年 | 2014年
    - 剩下的面包怎样处理？ => 捐给敬老院 | 直接扔掉 | 半价出售 | 拿去喂猪
    - 下列不属于面包店出售的食品的是 => 油条 | 月饼 | 蛋挞 | 饼干
    - 面包店出售什么？ => 以上都是 | 月饼 | 蛋挞 | 饼干
    - 下列说法错误的是 => 黄油来自法国超市 | 王芳负责烤黑麦面包 | 李强负责做蛋糕 | 面包店出售月饼
    - 谁负责做蛋糕？ => 以上都不是 | 张伟 | 赵敏 | 陈明
  unanswered:
    - 面包店的老板是谁？ => 刘洋 | 周杰 | 孙丽 | 吴刚
    - 大烤箱是什么颜色的？ => 红色 | 白色 | 银色 | 绿色

- notes: |
    # 细胞
    线粒体为细胞提供能量。核糖体合成蛋白质。细胞核储存遗传物质。植物吸收二氧化碳，释放氧气。

    # 人体
    红细胞运输氧气，白细胞抵抗感染。血小板帮助止血。胰岛素由胰腺分泌。胆汁由肝脏分泌。心脏有四个腔。
  questions:
    - 合成蛋白质的结构是 => 核糖体 | 线粒体 | 细胞核 | 叶绿体
    - 遗传物质储存在哪里？ => 细胞核 | 核糖体 | 细胞膜 | 肝脏
    - 植物吸收哪种气体？ => 二氧化碳 | 氮气 | 氦气 | 氢气
    - 白细胞的作用是 => 抵抗感染 | 运输氧气 | 帮助止血 | 合成蛋白质
    - 哪个器官分泌胰岛素？ => 胰腺 | 肝脏 | 心脏 | 肾脏
    - 分泌胆汁的器官是（ ） => 肝脏 | 胰腺 | 胃
    - 下列说法正确的是 => 血小板帮助止血 | 核糖体储存能量 | 胆汁由胰腺分泌 | 心脏合成氧气
    - 下列叙述不正确的是 => 血小板合成胆汁 | 核糖体合成蛋白质 | 胰岛素由胰腺分泌 | 红细胞运输氧气
    - 下列说法正确的有 ①核糖体合成蛋白质 ②肝脏储存阳光 ③胰岛素由胰腺分泌 ④心脏抵抗重力 => ①③ | ①② | ②④ | ③④
  unanswered:
    - 最早发现细胞的科学家是 => 胡克 | 达尔文 | 孟德尔 | 巴斯德
    - 红细胞的寿命是多久？ => 120天 | 30天 | 10天 | 300天

- notes: |
    # 休假
    员工每年有15天带薪年假。产假为98天。请假须由部门经理批准。

    # 报销
    公司报销火车票、住宿费和餐费。超过5000元的报销由财务总监审批。

    # 设备
    笔记本电脑每三年更换一次。手机每两年更换一次。工牌丢失应当向前台报告。
  questions:
    - 员工每年有多少天带薪年假？ => 15天 | 98天 | 10天 | 20天
    - 产假有多少天？ => 98天 | 15天 | 60天 | 128天
    - 请假由谁批准？ => 部门经理 | 财务总监 | 前台 | 董事长
    - 超过5000元的报销由谁审批？ => 财务总监 | 部门经理 | 审计员
    - 笔记本电脑多久更换一次？ => 三年 | 两年 | 五年 | 半年
    - 工牌丢失后应当 => 向前台报告 | 立即报警 | 自己购买 | 通知财务总监
    - 公司报销的费用不包括 => 停车罚款 | 火车票 | 住宿费 | 餐费
    - 公司报销哪些费用？ => 以上都对 | 火车票 | 住宿费 | 餐费
    - 公司报销哪项费用？ => 住宿费 | 以上都是 | 理发 | 健身卡
  unanswered:
    - 员工的笔记本电脑是什么品牌？ => 联想 | 苹果 | 戴尔 | 华硕
    - 公司成立于哪一年？ => 1990年 | 1985年 | 2002年 | 2011年

- notes: |
    云岚岛位于苍海南部。云岚岛的首府是安平港。岛上最大的城市是临江。最高的山峰是青龙山。白沙河流经临江。云岚岛出口茶叶、铜矿和羊毛。

    林文远在1642年创办了书院。灯塔由陈启明设计。1788年的大火烧毁了码头。铁路于1921年通车。
  questions:
    - 云岚岛的首府是哪里？ => 安平港 | 临江 | 青龙山 | 苍海
    - 岛上最大的城市是 => 临江 | 安平港 | 厦门 | 白沙
    - 哪条河流经临江？ => 白沙河 | 黄河 | 青龙河 | 淮河
    - 书院是谁创办的？ => 林文远 | 陈启明 | 王守仁 | 朱熹
    - 铁路是哪一年通车的？ => 1921年 | 1788年 | 1642年 | 1945年
    - 码头毁于 => 大火 | 洪水 | 地震 | 战争
    - 下列哪一项不是云岚岛出口的产品？ => 咖啡 | 茶叶 | 铜矿 | 羊毛
    - 云岚岛出口的产品有 ①茶叶 ②石油 ③羊毛 ④小麦 => ①③ | ①② | ②④ | ③④
    - 灯塔的设计者是 => 陈启明 | 林文远 | 李春 | 以上都不是
    - 灯塔由谁设计？ => 以上都不对 | 李春 | 鲁班 | 梁思成
    - 关于云岚岛的说法，正确的是 => 出口茶叶 | 首府是临江 | 位于苍海北部 | 没有山峰
  unanswered:
    - 云岚岛的人口是多少？ => 十万 | 二十万 | 五十万 | 八十万

- notes: 番茄需要充足的阳光。蕨类适合在阴凉处生长。大蒜在十月播种。
  questions:
    - 番茄需要什么？ => 充足的阳光 | 阴凉 | 霜冻 | 沙土
    - 哪种植物适合在阴凉处生长？ => 蕨类 | 番茄 | 大蒜 | 玫瑰
    - 大蒜什么时候播种？ => 十月 | 三月 | 六月 | 一月
  unanswered:
    - 番茄什么时候收获？ => 七月 | 八月 | 九月 | 五月
