tables:
  closet:
    Item: {each: [Denim Jacket, Striped Tee, Wrap Dress, Chelsea Boots, Trench Coat, Cable Jumper, Wide Leg Trousers, Pleated Skirt, Canvas Trainers, Rain Jacket, Oxford Shirt, Slip Dress, Tartan Scarf, Skinny Jeans]}
    Category: [Tops, Bottoms, Outerwear, Shoes, Accessories]
    Color: [black, navy, white, green, beige]
    Fabric: [cotton, wool, linen, leather, silk]
    Size: [XS, S, M, L]
    Label Name: [Marlo, Finch & Rowe, Urbane, Tessel]
    Season: [summer, winter, all year]
    Paid: $8.00..320.00
    Resale Value: $2.00..150.00 ?
    Times Worn: 0..140
    Bought On: 2019-01-01..2024-10-01
    Last Worn: 2024-10-02..2025-06-17
    Secondhand: [yes, no]
headings:
  Category: [Type, cat]
  Color: [Colour, clr]
  Fabric: [Material, matl]
  Label Name: [Brand, brnd]
  Paid: [Purchase Price, cost]
  Resale Value: [Worth Now, est_val]
  Times Worn: [Wears, n_wears]
  Bought On: [Purchase Date, purch_dt]
questions: |
  what do i wear the most => show(top(closet, times_worn))
  how many pieces do I own => show(closet, count(closet))
  all my black stuff => show(closet[color == "black"])
  what size is the trench => show(closet[item == "Trench Coat"], size)
  what's the cable jumper made of => show(closet[item == "Cable Jumper"], fabric)
  how much were the chelsea boots => show(closet[item == "Chelsea Boots"], paid)
  what could I get for the Slip Dress if i sold it => show(closet[item == "Slip Dress"], resale_value)
  when did I last have the wrap dress on => show(closet[item == "Wrap Dress"], last_worn)
  when did i get the skinny jeans => show(closet[item == "Skinny Jeans"], bought_on)
  jackets => show(closet[contains(item, "jacket")])
  never worn => show(closet[times_worn == 0])
  biggest splurge => show(top(closet, paid))
  cost per wear of the denim jacket => show(closet[item == "Denim Jacket"], paid / times_worn)
  worst 3 for cost per wear => show(top(closet, paid / times_worn, 3))
  thrifted things => show(closet[secondhand])
  did i buy the scarf new => whether(closet[item == "Tartan Scarf", not secondhand])
  do I have any green tops => whether(closet[color == "green", category == "Tops"])
  summer clothes in linen or cotton, size small => show(closet[season == "summer", fabric in ["linen", "cotton"], size == "S"])
  declutter time. what haven't I worn since before 2025 => show(closet[last_worn < 2025])
  how much did i spend on clothes in 2022 => show(closet[bought_on == 2022], sum(paid))
  whats my whole wardrobe worth now => show(closet, sum(resale_value))
  worth more now than I paid => show(closet[resale_value > paid])
  which item lost the most value => show(top(closet, paid - resale_value))
  colour breakdown => show(closet, count(closet), by(color))
  brand i've given the most money to => show(top(label_name, sum(paid)))
  anything from Marlo => show(closet[label_name == "Marlo"])
  what brand is the oxford shirt => show(closet[item == "Oxford Shirt"], label_name)
  shoes by number of wears, most to least => show(closet[category == "Shoes"], desc(times_worn))
  which do i wear more, rain jacket or trench coat => show(top(closet[item in ["Rain Jacket", "Trench Coat"]], times_worn))
  was the pleated skirt dearer than the wide leg trousers => whether(closet[item == "Pleated Skirt", paid > of(paid, "Wide Leg Trousers")])
  color, fabric and size of all outerwear => show(closet[category == "Outerwear"], color, fabric, size)
  over $100 and worn under 10 times => show(closet[paid > 100, times_worn < 10])
  oldest thing in my closet => show(bottom(closet, bought_on))
  what did I wear this month => show(closet[last_worn == "this month"])
  how much of it is preloved, percentage wise => show(closet, share(count(closet), secondhand))
  avg price new vs secondhand => show(closet, mean(paid), by(secondhand))
  go-to piece in each category => show(top(closet, times_worn), by(category))
  what's the same colour as my striped tee => show(closet[same(color, "Striped Tee")])
  no resale estimate yet => show(closet[missing(resale_value)])
  how many woollen items => show(closet[fabric == "wool"], count(closet))
  what sizes do i own from Urbane => show(size[label_name == "Urbane"])
  share of spend by category => show(closet, part(sum(paid)), by(category))
  did I spend less in 2023 than in 2022 => whether(closet, sum(paid, bought_on == 2023) < sum(paid, bought_on == 2022))
  last 4 purchases with prices => show(top(closet, bought_on, 4), label, paid)
  extra smalls that aren't beige => show(closet[size == "XS", color != "beige"])
  colours I have only one thing in => show(color[count(closet) == 1])
  most valuable winter piece that I've worn fewer than 20 times => show(top(closet[season == "winter", times_worn < 20], resale_value))
  details for the trainers => show(closet[item == "Canvas Trainers"], everything)
  worn less than the average item => show(closet[times_worn < mean(times_worn)])
  year I bought the most things => show(top(year(bought_on), count(closet)))
  total wears across my dresses => show(closet[contains(item, "dress")], sum(times_worn))
  have I worn the boots at least 30 times => whether(closet[item == "Chelsea Boots", times_worn >= 30])
  days between buying and last wearing the denim jacket => show(closet[item == "Denim Jacket"], days(bought_on, last_worn))
  which fabrics do I own => show(fabric)
  whats dry clean only => lacks("dry clean only")
  which shop did I get the trench coat from => lacks("shop")
  purple tops => lacks("purple")
  navy things that are in the wash => lacks("in the wash")
  comfiest shoes => lacks("comfiest")
  how much was my bikini => lacks("bikini")
