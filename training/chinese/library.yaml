tables:
  authors:
    name: {each: [Ana Ruiz, Ben Okafor, Chloe Martin, Dev Patel, Eva Lind, Femi Ade, Gus Weber, Hana Sato]}
    country: [France, Japan, Brazil]
    age: 25..80
  books:
    title: {each: [Salt Roads, The Glass Hill, Low Tide, Winter Post, Red Orchard, A Small Map, Night Ferry, Iron Lark, Paper Moons, The Long Field, Cold Harbour, Blue Kiln, Far Lanterns, Dry Season]}
    author: -> authors
    genre: [poetry, history, fantasy]
    pages: 80..900
    price: 5.00..60.00
    rating: 1.0..5.0
    year: 1990..2024
questions: |
  有多少本书？ => show(book, count(book))
  一共有几位作者 => show(author, count(author))
  Low Tide的价格是多少 => show(book[title == "Low Tide"], price)
  《Night Ferry》有多少页 => show(book[title == "Night Ferry"], pages)
  Dev Patel来自哪个国家？ => show(author[name == "Dev Patel"], country)
  Iron Lark的作者是谁 => show(author[book[title == "Iron Lark"]])
  作者的平均年龄是多少 => show(author, mean(age))
  年龄最大的作者的名字 => show(top(author, age))
  评分最高的书是哪本 => show(top(book, rating))
  最贵的五本书 => show(top(book, price, 5))
  页数超过300的书有多少 => show(book[pages > 300], count(book))
  每种类型的平均价格 => show(book, mean(price), by(genre))
  每个国家有多少作者 => show(author, count(author), by(country))
  日本作者有哪些 => show(author[country == "Japan"])
  来自法国的作者的平均年龄 => show(author[country == "France"], mean(age))
  诗歌类的书有多少本 => show(book[genre == "poetry"], count(book))
  哪位作者的书最多 => show(top(author, count(book)))
  列出所有书的标题和价格 => show(book, title, price)
  显示作者的姓名和国家，按年龄降序排列 => show(author, name, country, desc(age))
  2005年之前的书有哪些 => show(book[year < 2005])
  没有书的作者 => show(author[not book])
  书的最高评分和平均价格 => show(book, max(rating), mean(price))
  最常见的类型是什么 => show(top(genre, count(book)))
  Low Tide的出版社是哪家 => lacks("出版社")
  德国作者有多少 => lacks("德国")
  每本书的销量 => lacks("销量")
  Eva Lind的性别 => lacks("性别")
  女作者有多少 => lacks("女")
  有多少本杂志 => lacks("杂志")
  书的平均重量 => lacks("重量")
  有多少位读者 => lacks("读者")
  Green Door的价格 => lacks("Green Door")
  Hana Sato住在哪个城市 => lacks("城市")
