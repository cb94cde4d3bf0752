tables:
  suppliers:
    supplier_id: id
    supplier_name: {each: [Brightline, Ember Co, Pylon Direct, Tidewell, Hearth, Sunmark]}
    ownership: [private, municipal, cooperative]
    num_complaints: 0..900
    green_pct: 5..100
  consumers:
    consumer_id: id
    consumer_name: {each: [Alma Reyes, Ben Foley, Chi Nwosu, Dora Katz, Emil Sand, Faye Lomax, Gil Amar, Hana Sato]}
    town: [Nelson, Napier, Timaru]
    annual_kwh: 1200..14000
    smart_meter: [Y, N]
  switches:
    rows: 30
    switch_id: id
    consumer_id: -> consumers
    old_supplier_id: -> suppliers
    new_supplier_id: -> suppliers
    switch_date: 2022-01-01..2025-06-01
    channel: [website, phone, doorstep]
    saving: 10..450
headings:
  annual_kwh: [yearly consumption (kWh), eac]
  saving: [amount saved, sav_amt]
  channel: [sales route, chnl]
questions: |
  How many switches were to Brightline? => show(switch[new_supplier("Brightline")], count(switch))
  Count the switches where the new supplier is Brightline. => show(switch[new_supplier("Brightline")], count(switch))
  How many switches were away from Tidewell? => show(switch[old_supplier("Tidewell")], count(switch))
  Give the number of switches with old supplier "tidewell". => show(switch[old_supplier("Tidewell")], count(switch))
  Which supplier was left most often? Show its name and number of complaints. => show(top(supplier, count(~old_supplier)), supplier_name, num_complaints)
  Give the name and complaint count of the most frequent old supplier. => show(top(supplier, count(~old_supplier)), supplier_name, num_complaints)
  Which supplier gained the most switches? => show(top(supplier, count(~new_supplier)))
  Find the supplier that people switched to the most times. => show(top(supplier, count(~new_supplier)))
  Which suppliers has nobody switched to? => show(supplier[not ~new_supplier])
  List suppliers that never appear as the new supplier. => show(supplier[not ~new_supplier])
  Show dates and savings of the switches from Hearth to Sunmark. => show(switch[old_supplier("Hearth"), new_supplier("Sunmark")], switch_date, saving)
  When the old supplier was Hearth and the new one Sunmark, what were the switch date and the saving? => show(switch[old_supplier("Hearth"), new_supplier("Sunmark")], switch_date, saving)
  Which suppliers did Dora Katz switch to? => show(new_supplier.of(switch[consumer_name == "Dora Katz"]))
  Who were the new suppliers of the consumer Dora Katz? => show(new_supplier.of(switch[consumer_name == "Dora Katz"]))
  Which suppliers has Ben Foley left? => show(old_supplier.of(switch[consumer_name == "Ben Foley"]))
  Give the average saving for each new supplier. => show(switch, mean(saving), by(new_supplier))
  By the supplier switched to, how much was saved on average? => show(switch, mean(saving), by(new_supplier))
  Count the switches to cooperative suppliers in 2024. => show(switch[new_supplier(supplier[ownership == "cooperative"]), switch_date == 2024], count(switch))
  List consumer name, old supplier and new supplier for doorstep switches. => show(switch[channel == "doorstep"], consumer_name, old_supplier, new_supplier)
  Which consumers have switched to Pylon Direct? => show(consumer[switch[new_supplier("Pylon Direct")]])
  Which suppliers were the old supplier at least 5 times? => show(supplier[count(~old_supplier) >= 5])
  Which supplier has the fewest complaints? => show(bottom(supplier, num_complaints))
  Who is the least complained-about energy company? => show(bottom(supplier, num_complaints))
  Show the names and green percentages of suppliers, greenest first. => show(supplier, supplier_name, green_pct, desc(green_pct))
  List supplier name and green pct in descending order of the latter. => show(supplier, supplier_name, green_pct, desc(green_pct))
  What are the total complaints and the number of suppliers for each ownership type? => show(supplier, sum(num_complaints), count(supplier), by(ownership))
  Find names and towns of consumers who never switched. => show(consumer[not switch], consumer_name, town)
  Who has not changed supplier at all? Give the name and town. => show(consumer[not switch], consumer_name, town)
  Which consumers switched more than twice? Give id and name. => show(consumer[count(switch) > 2], consumer_id, consumer_name)
  Return the ids and names of customers with over 2 switches. => show(consumer[count(switch) > 2], consumer_id, consumer_name)
  Who has switched both by phone and through the website? => show(consumer[channel == "phone", also(channel == "website")])
  Find consumers that used the phone channel and also the website channel. => show(consumer[channel == "phone", also(channel == "website")])
  Which channel is used least? => show(bottom(channel, count(switch)))
  What is the rarest channel among the switches? => show(bottom(channel, count(switch)))
  Which consumers use more electricity than the average? => show(consumer[annual_kwh > mean(annual_kwh)])
  List the consumers whose annual kWh is above the mean. => show(consumer[annual_kwh > mean(annual_kwh)])
  How many consumers in Napier have no smart meter? => show(consumer[town == "Napier", not smart_meter], count(consumer))
  Count Napier customers lacking a smart meter. => show(consumer[town == "Napier", not smart_meter], count(consumer))
  What are the name and town of the consumer who made the biggest single saving? => show(top(switch, saving), consumer_name, town)
  How many distinct consumers switched last year? => show(switch[switch_date == "last year"], count(consumer))
  Give the different channels used by consumers from Nelson. => show(switch[town == "Nelson"], channel, distinct)
  Which towns have a total annual consumption above 20000 kWh? => show(town[sum(annual_kwh) > 20000])
  When did Hana Sato last switch? => show(switch[consumer_name == "Hana Sato"], max(switch_date))
  Give the latest switch date for Hana Sato. => show(switch[consumer_name == "Hana Sato"], max(switch_date))
  Which suppliers have more complaints than all municipal suppliers? => show(supplier[num_complaints > max(num_complaints, ownership == "municipal")])
  Show the names of suppliers that are not private and are over 50 percent green. => show(supplier[ownership != "private", green_pct > 50], supplier_name)
  Return the smallest, largest and total saving. => show(switch, min(saving), max(saving), sum(saving))
  In which year were there the most switches? => show(top(year(switch_date), count(switch)))
  For each consumer give the name and the total saving. => show(consumer, consumer_name, sum(saving))
  What exit fee did Emil Sand pay? => lacks("exit fee")
  Count the consumers in Timaru with solar panels. => lacks("solar panels")
  List consumer names alphabetically. => show(consumer, consumer_name, asc(consumer_name))
  Show the names of all customers from A to Z. => show(consumer, consumer_name, asc(consumer_name))
  Which old supplier and new supplier are on the latest switch? => show(top(switch, switch_date), old_supplier, new_supplier)
  For the most recent switch, give the old and the new supplier. => show(top(switch, switch_date), old_supplier, new_supplier)
  Show average annual kWh by town. => show(consumer, mean(annual_kwh), by(town))
  How much does a consumer use per year on average in each town? => show(consumer, mean(annual_kwh), by(town))
  How many complaints does Ember Co have? => show(supplier[supplier_name == "Ember Co"], num_complaints)
  Return the number of complaints for the supplier 'Ember Co'. => show(supplier[supplier_name == "Ember Co"], num_complaints)
  Which consumers never switched by phone? => show(consumer[not switch[channel == "phone"]])
