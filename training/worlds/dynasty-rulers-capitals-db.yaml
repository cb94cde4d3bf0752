tables:
  city:
    City_ID: id
    Name: {each: [Ashkar, Belun, Cyrath, Damor, Eshel, Faruz, Gomeh, Hatrin]}
    Region: [Highlands, Delta, Steppe]
    Num_Temples: 1..40
  dynasty:
    Dynasty_ID: id
    Name: {each: [Orvanid, Keshite, Lumari, Tarsid, Vanthar, Zorin]}
    Religion: [Sun Cult, Ancestor Worship, River Faith]
    Founded_Year: 1100..1500
    Territory_km2: 20000..900000
  ruler:
    Ruler_ID: id
    Name: {each: [Aram the Bold, Sira the Wise, Toman Hal, Belis Kor, Odo the Younger, Nahla Ren, Kavi the Great, Ulmar Dex, Ysolde Var, Pharen Tul, Mirza Oth, Daro the Pious, Elun Sar, Ketta Mor]}
    Dynasty_ID: -> dynasty
    Birth_City_ID: -> city
    Burial_City_ID: -> city
    Title: [King, Emperor, Regent, Khan]
    Accession_Year: 1500..1850
    Reign_Length: 1..55
headings:
  Religion: [State Faith, relig]
  Title: [Style, ttl]
  Reign_Length: [Years Reigned, reign_len]
  Num_Temples: [Temple Count, n_temples]
questions: |
  Count the number of dynasties. => show(dynasty, count(dynasty))
  How many ruling houses are there? => show(dynasty, count(dynasty))
  Which rulers were born in Ashkar? => show(ruler[birth_city("Ashkar")])
  List the rulers whose birth city is 'Ashkar'. => show(ruler[birth_city("Ashkar")])
  How many rulers are buried in Damor? => show(ruler[burial_city("Damor")], count(ruler))
  Give the count of rulers with Damor as burial city. => show(ruler[burial_city("Damor")], count(ruler))
  Show each ruler's name, birth city and burial city. => show(ruler, name, birth_city, burial_city)
  For all rulers, list the name, where they were born and where they were buried. => show(ruler, name, birth_city, burial_city)
  In which city are the most rulers buried? => show(top(city, count(~burial_city)))
  Find the most common burial city. => show(top(city, count(~burial_city)))
  Which cities are the birthplace of no ruler? => show(city[not ~birth_city])
  Return the cities where no ruler was born. => show(city[not ~birth_city])
  Who reigned the longest? => show(top(ruler, reign_length))
  Give the name of the ruler with the largest reign length. => show(top(ruler, reign_length))
  What are the name and religion of the dynasty with the most rulers? => show(top(dynasty, count(ruler)), name, religion)
  Which dynasty produced the most monarchs? List its name and religion. => show(top(dynasty, count(ruler)), name, religion)
  List the rulers of the Keshite dynasty in order of accession year. => show(ruler[dynasty.name == "Keshite"], asc(accession_year))
  Show Keshite rulers, earliest to take the throne first. => show(ruler[dynasty.name == "Keshite"], asc(accession_year))
  Which titles are held by at least three rulers? => show(title[count(ruler) >= 3])
  Show the titles that 3 or more rulers have. => show(title[count(ruler) >= 3])
  Find dynasties that had both a king and an emperor. => show(dynasty[title == "King", also(title == "Emperor")])
  Which dynasties have rulers titled King as well as rulers titled Emperor? => show(dynasty[title == "King", also(title == "Emperor")])
  Which dynasties never had a regent? => show(dynasty[not ruler[title == "Regent"]])
  List dynasties without any ruler of title "regent". => show(dynasty[not ruler[title == "Regent"]])
  What is the average reign length for each dynasty? => show(ruler, mean(reign_length), by(dynasty))
  Per dynasty, how long did rulers reign on average? => show(ruler, mean(reign_length), by(dynasty))
  How many temples does Belun have? => show(city[name == "Belun"], num_temples)
  Return the number of temples of the city Belun. => show(city[name == "Belun"], num_temples)
  Where was Sira the Wise born? => show(birth_city.of("Sira the Wise"))
  What is the birth city of the ruler named Sira the Wise? => show(birth_city.of("Sira the Wise"))
  Which rulers were born in a city of the Delta region? => show(ruler[birth_city(city[region == "Delta"])])
  Show rulers whose birthplace lies in the Delta. => show(ruler[birth_city(city[region == "Delta"])])
  Show the name of every ruler together with the name of the dynasty. => show(ruler, name, dynasty.name)
  What are the ruler names and their dynasty names? => show(ruler, name, dynasty.name)
  Which cities are both a birth city and a burial city? => show(city[~birth_city, ~burial_city])
  Find the cities where some ruler was born and some ruler was buried. => show(city[~birth_city, ~burial_city])
  Give the shortest, longest and average reign length of khans. => show(ruler[title == "Khan"], min(reign_length), max(reign_length), mean(reign_length))
  What is the territory of the oldest dynasty? => show(bottom(dynasty, founded_year), territory_km_2)
  List the different religions of dynasties founded after 1250. => show(dynasty[founded_year > 1250], religion, distinct)
  How many cities are in each region? => show(city, count(city), by(region))
  What is the total number of temples in each region? => show(city, sum(num_temples), by(region))
  Which rulers reigned longer than every regent? => show(ruler[reign_length > max(reign_length, title == "Regent")])
  Show the name and title of rulers who acceded between 1600 and 1700. => show(ruler[between(accession_year, 1600, 1700)], name, title)
  Find the rulers whose name contains "Great". => show(ruler[contains(name, "Great")])
  Which cities are the birth city of more than one ruler? Give name and region. => show(city[count(~birth_city) > 1], name, region)
  In how many different cities were rulers buried? => show(ruler, count(burial_city))
  What region is Toman Hal buried in? => show(burial_city.of("Toman Hal"), region)
  Count the rulers whose dynasty follows the Sun Cult. => show(ruler[religion == "Sun Cult"], count(ruler))
  List dynasty names and founded years, largest territory first. => show(dynasty, name, founded_year, desc(territory_km_2))
  Who belongs to the same dynasty as Nahla Ren? => show(ruler[same(dynasty, "Nahla Ren")])
  Which title is the least common? => show(bottom(title, count(ruler)))
  Show the ids of rulers of either the Lumari or the Zorin dynasty. => show(ruler[dynasty.name in ["Lumari", "Zorin"]], ruler_id)
  Which dynasties have a total reign length above 80? => show(dynasty[sum(reign_length) > 80])
  Did Belis Kor reign longer than Ulmar Dex? => whether(ruler[name == "Belis Kor", reign_length > of(reign_length, "Ulmar Dex")])
  Find emperors born in Eshel but not buried in Eshel. => show(ruler[title == "Emperor", birth_city("Eshel"), not burial_city("Eshel")])
  Give the two cities with the most temples. => show(top(city, num_temples, 2))
  Who was the spouse of Aram the Bold? => lacks("spouse")
  List the Tarsid rulers who were assassinated. => lacks("assassinated")
  What is the dynasty name and religion for the ruler who acceded most recently? => show(top(ruler, accession_year), dynasty.name, religion)
  How many rulers reigned under 5 years? => show(ruler[reign_length < 5], count(ruler))
