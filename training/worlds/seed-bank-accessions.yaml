tables:
  Ref_Threat_Levels:
    threat_code: {each: [LC, VU, EN, CR]}
    threat_description: {by: threat_code, keys: [LC, VU, EN, CR], values: [Least Concern, Vulnerable, Endangered, Critical]}
  Plants:
    plant_id: id
    plant_name: {each: [Marsh Vetch, Wild Barley, Sea Kale, Dune Gentian, Bog Orchid, Hill Clover, Red Millet, Wood Sage, Blue Flax, Marsh Pea]}
    family: [Fabaceae, Poaceae, Lamiaceae, Rosaceae]
    threat_code: -> Ref_Threat_Levels
    height_cm: 5..180
  Collectors:
    collector_id: id
    collector_name: {each: [Rosa Imbert, Tom Achebe, Lin Sorel, Yara Quist, Per Holm, Anil Bose, Eva Marsh]}
    nationality: [Chilean, Kenyan, Swedish]
    year_joined: 1995..2022
  Vaults:
    vault_id: id
    vault_name: {each: [Aurora, Boreal, Cairn, Drift, Esker]}
    capacity: 200..5000
    humidity: 10..30
  Accessions:
    rows: 36
    accession_id: id
    plant_id: -> Plants
    collector_id: -> Collectors
    vault_id: -> Vaults
    date_collected: 2018-01-01..2025-05-01
    country: [Peru, Turkey, Nepal, Spain]
    seed_count: 50..9000
    germination_rate: 20..99
headings:
  height_cm: [plant height (cm), ht_cm]
  capacity: [storage capacity, cap]
  seed_count: [number of seeds, n_seeds]
  germination_rate: [viability, germ_pct]
  country: [country of origin, ctry]
questions: |
  Find the number of accessions collected in Peru. => show(accession[country == "Peru"], count(accession))
  How many accessions have country "peru"? => show(accession[country == "Peru"], count(accession))
  List each plant name with its threat description. => show(plant, plant_name, threat_description)
  What are the names of the plants and the descriptions of their threat levels? => show(plant, plant_name, threat_description)
  Which vault holds the most accessions? Show its id, name and capacity. => show(top(vault, count(accession)), vault.vault_id, vault_name, capacity)
  Give the id, name and capacity of the vault with the greatest number of accessions. => show(top(vault, count(accession)), vault.vault_id, vault_name, capacity)
  Return the names of plants that have no accession. => show(plant[not accession], plant_name)
  For which plants do we not hold any accessions? Give their names. => show(plant[not accession], plant_name)
  How many seeds are stored in the Cairn vault altogether? => show(accession[vault_name == "Cairn"], sum(seed_count))
  What is the total seed count for vault name Cairn? => show(accession[vault_name == "Cairn"], sum(seed_count))
  Who collected in both Nepal and Turkey? => show(collector[country == "Nepal", also(country == "Turkey")])
  Find collectors with an accession from Nepal as well as one from Turkey. => show(collector[country == "Nepal", also(country == "Turkey")])
  Show the families that have more than two plants. => show(family[count(plant) > 2])
  Which plant families contain over 2 plants? => show(family[count(plant) > 2])
  What are the name and family of the tallest plant? => show(top(plant, height_cm), plant_name, family)
  Give the plant name and family for the plant of maximum height. => show(top(plant, height_cm), plant_name, family)
  List vault names from the driest to the most humid. => show(vault, vault_name, asc(humidity))
  Sort the names of the vaults by ascending humidity. => show(vault, vault_name, asc(humidity))
  How many different countries did Lin Sorel collect in? => show(accession[collector_name == "Lin Sorel"], count(country))
  Count the distinct countries of accessions by collector Lin Sorel. => show(accession[collector_name == "Lin Sorel"], count(country))
  For each country, give the number of accessions and the average germination rate. => show(accession, count(accession), mean(germination_rate), by(country))
  Show accession count and mean germination rate per country. => show(accession, count(accession), mean(germination_rate), by(country))
  Which plants have the word 'Marsh' in their name? => show(plant[contains(plant_name, "Marsh")])
  Find plants whose name contains Marsh. => show(plant[contains(plant_name, "Marsh")])
  What are the names of collectors who have gathered Endangered plants? => show(collector[threat_description == "Endangered"], collector_name)
  Name the collectors of any plant whose threat description is Endangered. => show(collector[threat_description == "Endangered"], collector_name)
  Show the ids of accessions whose germination rate is below average. => show(accession[germination_rate < mean(germination_rate)], accession_id)
  Which accessions germinate worse than the average? List the ids. => show(accession[germination_rate < mean(germination_rate)], accession_id)
  What is the most common nationality of collectors? => show(top(nationality, count(collector)))
  Return the nationality shared by the largest number of collectors. => show(top(nationality, count(collector)))
  Give the distinct families of plants kept in Aurora. => show(plant[vault_name == "Aurora"], family, distinct)
  What different families are represented in the vault Aurora? => show(plant[vault_name == "Aurora"], family, distinct)
  List collectors who are either Kenyan or joined before 2005. => show(collector[nationality == "Kenyan" or year_joined < 2005])
  Which collectors have Kenyan nationality or a joining year earlier than 2005? => show(collector[nationality == "Kenyan" or year_joined < 2005])
  What are the largest and smallest vault capacity? => show(vault, max(capacity), min(capacity))
  Return the maximum and minimum capacity over all vaults. => show(vault, max(capacity), min(capacity))
  For every accession show the plant name, the collector name and the date collected. => show(accession, plant_name, collector_name, date_collected)
  List plant names, collector names and collection dates of all accessions. => show(accession, plant_name, collector_name, date_collected)
  How many collectors have never been to Spain for an accession? => show(collector[not accession[country == "Spain"]], count(collector))
  Count the collectors with no accessions from Spain. => show(collector[not accession[country == "Spain"]], count(collector))
  What is the description of threat code VU? => show(threat_level[threat_level.threat_code == "VU"], threat_description)
  Show the threat description that has the fewest plants. => show(bottom(threat_description, count(plant)))
  Give the seed count and country of the 5 most recently collected accessions. => show(top(accession, date_collected, 5), seed_count, country)
  Which plants are taller than Sea Kale? => show(plant[height_cm > of(height_cm, "Sea Kale")])
  Find the name and nationality of collectors having at least 5 accessions. => show(collector[count(accession) >= 5], collector_name, nationality)
  Which countries supplied more than 30000 seeds in total? => show(country[sum(seed_count) > 30000])
  Count the accessions collected between 2019 and 2021. => show(accession[between(date_collected, 2019, 2021)], count(accession))
  List plant names and heights in reverse alphabetical order of name. => show(plant, plant_name, height_cm, desc(plant_name))
  What is the average height of plants outside the Poaceae family? => show(plant[family != "Poaceae"], mean(height_cm))
  Which vaults store Wild Barley but not Blue Flax? => show(vault[plant_name == "Wild Barley", not plant[plant_name == "Blue Flax"]])
  How many different plants and how many different collectors appear in the accessions? => show(accession, count(plant), count(collector))
  Name the plants stored in the vault with the lowest humidity. => show(plant[bottom(vault, humidity)], plant_name)
  When did Per Holm join? => show(collector[collector_name == "Per Holm"], year_joined)
  Show the number of plants in each family. => show(plant, count(plant), by(family))
  Which vaults contain accessions by Swedish collectors? Give name and humidity. => show(vault[nationality == "Swedish"], vault_name, humidity)
  Which collector has brought in the most seeds overall? => show(top(collector, sum(seed_count)))
  Which threat codes are not used by any plant? => show(threat_level[not plant])
  What is the flower colour of Bog Orchid? => lacks("flower colour")
  Show the vault names ordered by temperature. => lacks("temperature")
  List the accessions collected in Morocco. => lacks("Morocco")
