# What WordNet does not say, or says too loosely, about the words that people use for data.

# Within a group, any word may stand for any other.
synonyms:
  - [customer, client, buyer, shopper, purchaser]
  - [employee, staff, worker, personnel]
  - [supplier, vendor, provider]
  - [manufacturer, maker, make, brand, builder, build]
  - [product, item, article, goods]
  - [company, firm, business, employer]
  - [manager, boss, supervisor]
  - [teacher, instructor, professor, lecturer]
  - [student, pupil]
  - [doctor, physician]
  - [author, writer, write, composer]
  - [actor, actress, cast, act, star]
  - [film, movie]
  - [song, track, tune]
  - [plane, aircraft, airplane, aeroplane]
  - [car, vehicle, automobile]
  - [airline, carrier]
  - [city, town]
  - [country, nation, nationality, citizenship]
  - [location, place, site, venue]
  - [border, neighbor, neighbour, adjacent, adjoin, surround, bordering, neighboring]
  - [sex, gender]
  - [spouse, wife, husband, marry, partner]
  - [child, kid, offspring]
  - [profession, occupation, job]
  - [name, title]
  - [type, kind, category, sort, genre, class, format]
  - [tag, keyword, topic, subject, theme, term]
  - [mode, method, option]
  - [revenue, sale, turnover, income, earnings, takings]
  - [price, cost, fare, fee, charge, rate]
  - [salary, wage, pay, earn, earnings]
  - [quantity, unit, volume]
  - [weight, mass, weigh]
  - [height, elevation, altitude]
  - [duration, length, runtime]
  - [rating, score]
  - [phone, telephone, mobile]
  - [email, mail]
  - [zip, postal, postcode]
  - [birth, born, birthday]
  - [death, die]
  - [release, publish, publication, launch]
  - [start, begin]
  - [end, finish]
  - [id, identifier, code, number]
  - [date, year]
  - [person, capita]

# The word may stand for these, but not they for it.
hints:
  people: [population]
  inhabitant: [population]
  resident: [population]
  citizen: [population]
  size: [area, population, capacity]
  revenue: [total, amount]
  sale: [total, amount]
  spend: [total, amount, sale, cost]
  amount: [total]
  money: [revenue, sale, total, amount]
  from: [origin, source, departure]
  to: [destination, target, arrival]

# In identifiers.
abbreviations: {abbr: abbreviation, acc: account, acct: account, addr: address, alt: altitude, amt: amount,
  apt: apartment, avg: average, bal: balance, cat: category, cnt: count, cust: customer, dept: department,
  desc: description, dest: destination, dob: birth date, dt: date, emp: employee, fname: first name, hi: high,
  hr: hour, hrs: hours, ht: height, lat: latitude, lname: last name, lng: longitude, lo: low, loc: location,
  lon: longitude, max: maximum, mfr: manufacturer, mgr: manager, min: minimum, nbr: number, "no": number, nr: number,
  num: number, org: organization, pct: percent, pop: population, pos: position, prod: product, qty: quantity,
  src: source, stu: student, tel: telephone, temp: temperature, tz: time zone, wt: weight, yr: year}

# Words of an identifier that people leave out when they speak of it, with how much each still matters, out of 1.
slight_words: {name: 0.25, id: 0.35, code: 0.3, number: 0.3, count: 0.3, total: 0.5, amount: 0.4, value: 0.3,
  type: 0.6, date: 0.6, year: 0.6, detail: 0.3, details: 0.3, description: 0.4, info: 0.2, flag: 0.1, status: 0.7,
  average: 0.6, daily: 0.5, annual: 0.5, unit: 0.5, percent: 0.4}

# Adjectives of degree. `more` and `less` grow and shrink with the properties in `of`, best first, and the other way
# round with those in `against`. "time" is any date or year. WordNet's attributes serve for other adjectives.
degrees:
  - {more: [big, large, great, huge], less: [small, little, tiny], of: [size, area, population, capacity, length, height, altitude, amount, total]}
  - {more: [long], less: [short, brief], of: [length, duration, distance, runtime, minute, second, millisecond]}
  - {more: [tall], less: [short], of: [height, altitude, elevation]}
  - {more: [high], less: [low], of: [height, altitude, elevation]}
  - {more: [old], less: [young], of: [age], against: [birth, time]}
  - {more: [new, recent, late, last], less: [early, first], of: [time]}
  - {more: [heavy], less: [light], of: [weight, mass]}
  - {more: [deep], less: [shallow], of: [depth]}
  - {more: [wide, broad], less: [narrow], of: [width, diameter]}
  - {more: [expensive, costly, pricey, dear], less: [cheap, inexpensive], of: [price, cost, fare, fee, rate]}
  - {more: [fast, quick], less: [slow], of: [speed]}
  - {more: [far, distant], less: [near, close], of: [distance]}
  - {more: [hot, warm], less: [cold, cool], of: [temperature]}
  - {more: [populous, populated], less: [], of: [population]}
  - {more: [dense], less: [sparse], of: [density]}
  - {more: [rich, wealthy], less: [poor], of: [wealth, income, worth, gdp]}
  - {more: [good], less: [bad], of: [rating, score]}
  - {more: [bad], less: [good], of: [delay, error, loss]}
# Superlatives that do not look it.
plain_superlatives: [first, last]
degree_question: how

# What a property or a class is, from a word of its name.
kinds:
  person: [person, people, name, user, member, contact, rep, by]
  place: [place, location, country, state, city, town, region, address, continent, province, county, district, island,
    birthplace, hometown, venue, site, origin]
  time: [year, date]
  month: [month]
  age: [age]
  money: [price, cost, amount, total, sale, revenue, salary, wage, fee, fare, budget, income, profit, balance, payment]
  # Amounts that add up over rows, so that naming one asks for its total.
  flow: [sale, revenue, profit, amount, total, quantity, spend, expense, income, unit, sold, turnover, payment]
  # Unless one of these is in the name too.
  level: [price, rate, ratio, percent, average, per, margin]
# WordNet's words for the first two.
ancestors: {person: [person], place: [location]}

# Stored values that go by several names.
value_synonyms:
  - [female, woman, f, girl, lady]
  - [male, man, m, boy]
  - [united states, usa, us, united states of america, america, american]
  - [united kingdom, uk, britain, great britain, british]
