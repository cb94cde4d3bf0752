tables:
  houses:
    house_id: id
    name: {each: [Aldwick Abbey, Brent Priory, Corve Abbey, Denny Priory, Elsham Minster]}
    rule: [Benedictine, Cistercian, Augustinian]
    number_of_monks: 8..90
  nobles:
    noble_id: id
    name: {each: [Odo of Wray, Maud Peverel, Ralph Tison, Alys Darcy, Hugh Malet, Isolde Brus, Simon Foliot, Joan Arsic]}
    rank: [earl, baron, knight]
    death_year: 1180..1300
  manors:
    manor_id: id
    name: {each: [Ashcombe, Birling, Cold Norton, Dunwell, East Norton, Farleigh, Garsdon]}
    shire: [Dorset, Essex, Suffolk]
    acres: 100..3000
  charters:
    rows: 26
    charter_id: id
    grantor_noble_id: -> nobles
    grantee_noble_id: -> nobles
    manor_id: -> manors
    house_id: -> houses
    year: 1120..1180
    rent_shillings: 1..80
    num_witnesses: 2..20
    forged: [1, 0]
headings:
  acres: [acreage, ac]
  rank: [dignity, rnk]
  rent_shillings: [annual render, rent_s]
  num_witnesses: [witness count, n_wit]
questions: |
  How many charters are forged? => show(charter[forged], count(charter))
  Count the forgeries. => show(charter[forged], count(charter))
  What are the name and rank of the noble who granted the most charters? => show(top(noble, count(~grantor_noble)), noble.name, rank)
  Find the most frequent grantor and return name and rank. => show(top(noble, count(~grantor_noble)), noble.name, rank)
  Which nobles were never a grantee? => show(noble[not ~grantee_noble])
  List the nobles who received no charter. => show(noble[not ~grantee_noble])
  Give the id and year of charters granted by Maud Peverel. => show(charter[grantor_noble("Maud Peverel")], charter_id, year)
  How many charters were granted to Hugh Malet? => show(charter[grantee_noble("Hugh Malet")], count(charter))
  Count the deeds with grantee 'Hugh Malet'. => show(charter[grantee_noble("Hugh Malet")], count(charter))
  Who was the grantor of the earliest charter? => show(grantor_noble.of(bottom(charter, year)))
  Who received charters from Alys Darcy? => show(grantee_noble.of(charter[grantor_noble("Alys Darcy")]))
  What is the average rent in charters granted by earls? => show(charter[grantor_noble(noble[rank == "earl"])], mean(rent_shillings))
  Show the total rent for each grantee. => show(charter, sum(rent_shillings), by(grantee_noble))
  Which nobles are grantee in exactly two charters? => show(noble[count(~grantee_noble) == 2])
  How many different grantors appear? => show(charter, count(grantor_noble))
  List the year, manor name and house name of each charter. => show(charter, year, manor.name, house.name)
  For every charter, what is its year, the name of its manor and the name of its house? => show(charter, year, manor.name, house.name)
  Which house has the most monks? => show(top(house, number_of_monks))
  Find the monastery with the largest number of monks. => show(top(house, number_of_monks))
  Which house has the most charters? Give its name and number of monks. => show(top(house, count(charter)), house.name, number_of_monks)
  How many monks are there in Cistercian houses? => show(house[rule == "Cistercian"], sum(number_of_monks))
  How many Cistercian houses are there? => show(house[rule == "Cistercian"], count(house))
  Which manors are mentioned in no charter? => show(manor[not charter])
  Show the estates that do not have any charters. => show(manor[not charter])
  Find the houses with charters for manors in both Dorset and Essex. => show(house[shire == "Dorset", also(shire == "Essex")])
  Which manors have a charter before 1140 and another after 1160? => show(manor[year < 1140, also(year > 1160)])
  Name the houses that hold no forged charter. => show(house[not charter[forged]], house.name)
  Return the manors' names and acres, largest first. => show(manor, manor.name, acres, desc(acres))
  List name and acreage of manors in descending order of acres. => show(manor, manor.name, acres, desc(acres))
  What are the total and mean acres in each shire? => show(manor, sum(acres), mean(acres), by(shire))
  Which shire has the most charters? => show(top(shire, count(charter)))
  What rank is most common among the nobles? => show(top(rank, count(noble)))
  Give the rank held by the most lords. => show(top(rank, count(noble)))
  How many witnesses does charter 7 have? => show(charter[charter_id == 7], num_witnesses)
  Give ids of charters having more witnesses than average. => show(charter[num_witnesses > mean(num_witnesses)], charter_id)
  Which charters are above the mean number of witnesses? Ids only. => show(charter[num_witnesses > mean(num_witnesses)], charter_id)
  Which manors are bigger than every manor in Suffolk? => show(manor[acres > max(acres, shire == "Suffolk")])
  Who died after Ralph Tison? => show(noble[death_year > of(death_year, "Ralph Tison")])
  Which nobles outlived Ralph Tison? => show(noble[death_year > of(death_year, "Ralph Tison")])
  List manors with Norton in the name. => show(manor[contains(manor.name, "Norton")])
  What distinct shires do the charters of Corve Abbey concern? => show(charter[house.name == "Corve Abbey"], shire, distinct)
  Show the name and shire of manors with 4 or more charters. => show(manor[count(charter) >= 4], manor.name, shire)
  Which manors occur in at least four charters, and in what shire are they? Give name and shire. => show(manor[count(charter) >= 4], manor.name, shire)
  Count the charters dated between 1130 and 1150. => show(charter[between(year, 1130, 1150)], count(charter))
  What are the names of barons and knights? => show(noble[rank in ["baron", "knight"]], noble.name)
  Name all nobles whose rank is either baron or knight. => show(noble[rank in ["baron", "knight"]], noble.name)
  For the charter with the highest rent, give the manor name and the year. => show(top(charter, rent_shillings), manor.name, year)
  What are the years of the charters about the smallest manor? => show(charter[bottom(manor, acres)], year)
  For each rule, how many houses follow it? => show(house, count(house), by(rule))
  Find the earliest and the latest year among the charters that are not forged. => show(charter[not forged], min(year), max(year))
  Which houses are not Benedictine and have over 30 monks? => show(house[rule != "Benedictine", number_of_monks > 30])
  List the nobles' names in order of death. => show(noble, noble.name, asc(death_year))
  How many distinct manors are in the charters of Brent Priory? => show(charter[house.name == "Brent Priory"], count(manor_id))
  Which three manors bring the highest total rent? => show(top(manor, sum(rent_shillings), 3))
  What percentage of charters are forged? => show(charter, share(count(charter), forged))
  Give the number of charters and the average number of witnesses per house. => show(charter, count(charter), mean(num_witnesses), by(house))
  Which nobles granted a charter but never received one? => show(noble[~grantor_noble, not ~grantee_noble])
  Show everything about the manor Dunwell. => show(manor[manor.name == "Dunwell"], everything)
  Which scribe wrote the most charters? => lacks("scribe")
  List the names and birth years of the knights. => lacks("birth years")
