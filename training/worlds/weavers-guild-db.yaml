tables:
  weaver:
    weaver_id: id
    first_name: {each: [Agnes, Bram, Celia, Dara, Eino, Freya, Goran, Hana, Isak, Jutta]}
    last_name: [Holt, Marsh, Quill, Ostby, Renn, Vale]
    city: [Leeds, Ghent, Bergen, Galway]
    age: 19..80
  mill:
    mill_id: id
    name: {each: [Beckfoot, Old Carding, Tarn Spinners, Greyfell, Linden Works]}
    city: [Leeds, Ghent, Bradford]
    number_of_spindles: 200..5000
  yarn:
    yarn_id: id
    yarn_name: {each: [Moorland, Gossamer, Heather Twist, Flaxen, Storm Grey, Ember Loop, Sea Mist, Barley]}
    mill_id: -> mill
    fibre: [wool, silk, linen, alpaca]
    price: 4.00..38.00
  piece:
    piece_id: id
    title: {each: [Winter Field, Red Ladder, Tide Lines, Winter Sun, Orchard, Night Ferry, Small Rain, Lichen, Harvest Band, Two Rivers, Ash Grove, Kestrel]}
    weaver_id: -> weaver
    type: [rug, scarf, tapestry, blanket]
    width_cm: 20..240
    year_made: 2015..2025
  made_from:
    rows: 28
    piece_id: -> piece
    yarn_id: -> yarn
    grams: 50..2000
headings:
  fibre: [material, fbr]
  price: [cost per skein, unit_prc]
  width_cm: [Width (cm), w_cm]
  year_made: [year woven, yr]
questions: |
  What are the first and last names of the weavers who live in Ghent? => show(weaver[weaver.city == "Ghent"], first_name, last_name)
  Give first name and last name for each weaver from the city ghent. => show(weaver[weaver.city == "Ghent"], first_name, last_name)
  How many mills are located in Leeds? => show(mill[mill.city == "Leeds"], count(mill))
  Count the mills whose city is "Leeds". => show(mill[mill.city == "Leeds"], count(mill))
  List the title of each piece with the last name of its weaver. => show(piece, title, last_name)
  Show yarn names and prices from cheapest to most expensive. => show(yarn, yarn_name, price, asc(price))
  Return the name and price of every yarn in ascending order of price. => show(yarn, yarn_name, price, asc(price))
  Which weaver has made the most pieces? Give the first name, last name and age. => show(top(weaver, count(piece)), first_name, last_name, age)
  Find the first name, surname and age of the most prolific weaver. => show(top(weaver, count(piece)), first_name, last_name, age)
  Which yarns are not used in any piece? => show(yarn[not made_from])
  List the yarns that nothing has been made from. => show(yarn[not made_from])
  How many weavers have not made a piece? => show(weaver[not piece], count(weaver))
  What are the titles of the pieces made from silk? => show(piece[fibre == "silk"], title)
  Give the titles of works that use a yarn with the fibre Silk. => show(piece[fibre == "silk"], title)
  Which pieces contain both wool and linen? => show(piece[fibre == "wool", also(fibre == "linen")])
  Find the pieces made from a wool yarn and from a linen yarn too. => show(piece[fibre == "wool", also(fibre == "linen")])
  Which weavers have made a rug but never a scarf? => show(weaver[type == "rug", not piece[type == "scarf"]])
  For each fibre, find the total grams used. => show(made_from, sum(grams), by(fibre))
  How many grams of each material have been used? => show(made_from, sum(grams), by(fibre))
  What is the name and city of the mill with the largest number of spindles? => show(top(mill, number_of_spindles), mill.name, mill.city)
  Show the name and the number of spindles of mills that produce at least two yarns. => show(mill[count(yarn) >= 2], mill.name, number_of_spindles)
  Which mills spin 2 or more yarns? List name and spindle count. => show(mill[count(yarn) >= 2], mill.name, number_of_spindles)
  What is the total number of spindles over all mills? => show(mill, sum(number_of_spindles))
  Find the last names of weavers who used a yarn from the Greyfell mill. => show(weaver[mill.name == "Greyfell"], last_name)
  Return the average and maximum width of tapestries. => show(piece[type == "tapestry"], mean(width_cm), max(width_cm))
  For pieces of type tapestry, what are the mean width and the greatest width? => show(piece[type == "tapestry"], mean(width_cm), max(width_cm))
  Which pieces are wider than the narrowest blanket? => show(piece[width_cm > min(width_cm, type == "blanket")])
  List the titles that start with 'Winter'. => show(piece[starts_with(title, "Winter")], title)
  How many distinct types of piece were made after 2020? => show(piece[year_made > 2020], count(type))
  In which city do most weavers live? => show(top(weaver.city, count(weaver)))
  What is the most common city among the weavers? => show(top(weaver.city, count(weaver)))
  Give the titles of the pieces woven by the youngest weaver. => show(piece[bottom(weaver, age)], title)
  What is the name of the mill that makes the dearest yarn? => show(top(yarn, price), mill.name)
  For the yarn with the highest price, return its mill's name. => show(top(yarn, price), mill.name)
  Show each piece type and how many pieces there are of it. => show(piece, count(piece), by(type))
  Which yarn is used in the most pieces? Show its name and fibre. => show(top(yarn, count(piece)), yarn_name, fibre)
  Find the names of yarns that cost less than average and are not wool. => show(yarn[price < mean(price), fibre != "wool"], yarn_name)
  List the different fibres that the Beckfoot mill spins. => show(yarn[mill.name == "Beckfoot"], fibre, distinct)
  What distinct fibres come from the mill named beckfoot? => show(yarn[mill.name == "Beckfoot"], fibre, distinct)
  How many grams of Gossamer went into Tide Lines? => show(made_from[yarn_name == "Gossamer", title == "Tide Lines"], sum(grams))
  Show the piece title, yarn name and grams wherever more than 1000 grams were used. => show(made_from[grams > 1000], title, yarn_name, grams)
  What is the mean age of the weavers in each city? => show(weaver, mean(age), by(weaver.city))
  Which last names are shared by more than one weaver? => show(last_name[count(weaver) > 1])
  Count the pieces by weavers from Bergen or Galway. => show(piece[weaver.city in ["Bergen", "Galway"]], count(piece))
  How many items were woven by someone living in either Bergen or Galway? => show(piece[weaver.city in ["Bergen", "Galway"]], count(piece))
  List the ids and titles of pieces, newest first. => show(piece, piece_id, title, desc(year_made))
  Which mills make no alpaca yarn? => show(mill[not yarn[fibre == "alpaca"]])
  What are the first names of weavers aged between 30 and 50, in alphabetical order? => show(weaver[between(age, 30, 50)], first_name, asc(first_name))
  Which fibre has the highest average price? => show(top(fibre, mean(price)))
  Who wove Night Ferry? => show(weaver[title == "Night Ferry"])
  Which pieces use more than 3000 grams of yarn in total? => show(piece[sum(grams) > 3000])
  On which loom was Orchard woven? => lacks("loom")
  Give the names of the cotton yarns under 10. => lacks("cotton")
  How many different yarns have been used in pieces? => show(made_from, count(yarn_id))
  Count the distinct yarns that some piece is made from. => show(made_from, count(yarn_id))
  For each mill, what is the lowest yarn price? => show(yarn, min(price), by(mill))
  Show how much the cheapest yarn of every mill costs. => show(yarn, min(price), by(mill))
  Which years saw exactly two pieces made? => show(year_made[count(piece) == 2])
  How old is Celia? => show(weaver[first_name == "Celia"], age)
  Return the age of the weaver with first name "Celia". => show(weaver[first_name == "Celia"], age)
