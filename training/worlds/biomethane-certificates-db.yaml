tables:
  producer:
    producer.id: id PR-
    producer.name: {each: [Greenmoor, Agrigas, Tilth Power, Verdana, Hollin Farms]}
    founded: 1985..2020
    province: [Utrecht, Drenthe, Limburg]
  digester:
    digester.id: id DG-
    digester.name: {each: [Long Acre, Mill Dyke, Polder One, Polder Two, Heath End, Beck Side, Rook Farm, Sluice]}
    producer.id: -> producer
    feedstock: [manure, maize, sewage, food waste]
    capacity.mw: 0.5..12.0
  purchaser:
    purchaser.id: id PU-
    purchaser.name: {each: [Delta Glass, Brixa Bricks, CityBus, Malt House, Papyra, Koel Dairy]}
    sector: [industry, transport, food]
    province: [Utrecht, Drenthe, Limburg]
  certificate:
    rows: 36
    certificate.id: id GO-
    digester.id: -> digester
    purchaser.id: -> purchaser
    vintage: 2020..2025
    value.eur: 200..9000
    redeemed: [yes, no]
headings:
  feedstock: [input.material, feed]
  value.eur: [price.eur, val]
  sector: [line.of.business, sect]
questions: |
  How many digesters run on manure? => show(digester[feedstock == "manure"], count(digester))
  Count digesters whose feedstock is 'Manure'. => show(digester[feedstock == "manure"], count(digester))
  Show each digester's name, its capacity and the name of its producer. => show(digester, digester_name, capacity_mw, producer_name)
  List digester name, capacity and producer name for all digesters. => show(digester, digester_name, capacity_mw, producer_name)
  Which producers own no digester? => show(producer[not digester])
  Find the producers that do not have any digesters. => show(producer[not digester])
  Give the name and founding year of the producer with the most digesters. => show(top(producer, count(digester)), producer_name, founded)
  Which producer operates the largest number of digesters? State its name and when it was founded. => show(top(producer, count(digester)), producer_name, founded)
  Which producer has the greatest total capacity? => show(top(producer, sum(capacity_mw)))
  What is the total value of certificates bought by CityBus? => show(certificate[purchaser_name == "CityBus"], sum(value_eur))
  How much has the purchaser CityBus spent on certificates? => show(certificate[purchaser_name == "CityBus"], sum(value_eur))
  List the different names of purchasers holding certificates from Agrigas. => show(purchaser[producer_name == "Agrigas"], purchaser_name, distinct)
  Who buys from the producer Agrigas? Give distinct purchaser names. => show(purchaser[producer_name == "Agrigas"], purchaser_name, distinct)
  Count the certificates whose producer is in Drenthe. => show(certificate[producer.province == "Drenthe"], count(certificate))
  How many certificates originate with Drenthe producers? => show(certificate[producer.province == "Drenthe"], count(certificate))
  Count the certificates whose purchaser is in Drenthe. => show(certificate[purchaser.province == "Drenthe"], count(certificate))
  For each certificate show its id, the producer's province and the purchaser's province. => show(certificate, certificate_id, producer.province, purchaser.province)
  Which certificates have the producer and the purchaser in the same province? => show(certificate[producer.province == purchaser.province])
  Return the ids and values of unredeemed certificates, most valuable first. => show(certificate[not redeemed], certificate_id, value_eur, desc(value_eur))
  Which certificates are not redeemed yet? List id and value by descending value. => show(certificate[not redeemed], certificate_id, value_eur, desc(value_eur))
  Find purchasers with certificates of both vintage 2021 and vintage 2023. => show(purchaser[vintage == 2021, also(vintage == 2023)])
  Who bought a 2021 vintage certificate and also a 2023 one? => show(purchaser[vintage == 2021, also(vintage == 2023)])
  Which purchasers have never bought from a sewage digester? => show(purchaser[not digester[feedstock == "sewage"]])
  How many certificates are there of each vintage? => show(certificate, count(certificate), by(vintage))
  Give the certificate count by vintage year. => show(certificate, count(certificate), by(vintage))
  Show name and feedstock of digesters with at least 5 certificates. => show(digester[count(certificate) >= 5], digester_name, feedstock)
  Which digesters have issued five or more certificates? Give their names and what they are fed with. => show(digester[count(certificate) >= 5], digester_name, feedstock)
  Which sector holds the most certificates? => show(top(sector, count(certificate)))
  Give the sum and the average of certificate value per sector. => show(certificate, sum(value_eur), mean(value_eur), by(sector))
  For each sector, what are the total and mean values of its certificates? => show(certificate, sum(value_eur), mean(value_eur), by(sector))
  Which digesters are bigger than the biggest maize digester? => show(digester[capacity_mw > max(capacity_mw, feedstock == "maize")])
  List digesters with capacity above that of all maize ones. => show(digester[capacity_mw > max(capacity_mw, feedstock == "maize")])
  What are the name and province of the oldest producer? => show(bottom(producer, founded), producer_name, producer.province)
  Give name and province for the producer founded earliest. => show(bottom(producer, founded), producer_name, producer.province)
  Which producers were founded between 1995 and 2010? => show(producer[between(founded, 1995, 2010)])
  Show the capacities of digesters whose name begins with Polder. => show(digester[starts_with(digester_name, "Polder")], capacity_mw)
  How many different feedstocks are used? => show(digester, count(feedstock))
  Count the unique kinds of feedstock. => show(digester, count(feedstock))
  How many distinct digesters has Papyra bought from? => show(certificate[purchaser_name == "Papyra"], count(digester))
  Which feedstocks are used by exactly one digester? => show(feedstock[count(digester) == 1])
  Find the feedstocks that just a single digester takes. => show(feedstock[count(digester) == 1])
  Give the purchaser name and the digester name for the most valuable certificate. => show(top(certificate, value_eur), purchaser_name, digester_name)
  List purchasers in the food or transport sector. => show(purchaser[sector in ["food", "transport"]])
  Which buyers belong to either the food sector or the transport sector? => show(purchaser[sector in ["food", "transport"]])
  What share of Delta Glass certificates is redeemed? => show(certificate[purchaser_name == "Delta Glass"], share(count(certificate), redeemed))
  Who are the top two purchasers by total value? => show(top(purchaser, sum(value_eur), 2))
  Name the 2 buyers that spent the most. => show(top(purchaser, sum(value_eur), 2))
  Which provinces have more than one purchaser? => show(purchaser.province[count(purchaser) > 1])
  For every producer, show id, name and how many certificates it has. => show(producer, producer_id, producer_name, count(certificate))
  Which producer runs Rook Farm? => show(producer[digester_name == "Rook Farm"])
  What is the mean capacity of digesters of producers founded after 2000? => show(digester[founded > 2000], mean(capacity_mw))
  Who audited the Long Acre digester? => lacks("audited")
  Give the name and subsidy of each producer in Limburg. => lacks("subsidy")
  List the digester names by capacity, largest first. => show(digester, digester_name, desc(capacity_mw))
  From biggest to smallest capacity, what are the digesters called? => show(digester, digester_name, desc(capacity_mw))
  How many purchasers hold no certificate? => show(purchaser[not certificate], count(purchaser))
  Count the buyers that have not bought any certificates. => show(purchaser[not certificate], count(purchaser))
  Give the sector and province of Malt House. => show(purchaser[purchaser_name == "Malt House"], sector, purchaser.province)
  What sector is Malt House in, and in which province? => show(purchaser[purchaser_name == "Malt House"], sector, purchaser.province)
  Count redeemed certificates worth over 5000 euros. => show(certificate[redeemed, value_eur > 5000], count(certificate))
