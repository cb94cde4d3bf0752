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
  - [loss, lose, defeat]
  - [win, victory]
  - [house, home, dwelling]
  - [bedroom, bed]
  - [bathroom, bath]
  - [reason, purpose, cause]
  - [song, track, tune]
  - [plane, aircraft, airplane, aeroplane]
  - [car, vehicle, automobile]
  - [airline, carrier]
  - [shipper, carrier, courier]
  - [merchant, payee, vendor, seller]
  - [agent, assignee, rep, representative]
  - [symbol, ticker]
  - [loan, borrow, checkout, lend]
  - [rental, rent]
  - [course, class, subject]
  - [show, series]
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
  - [tag, keyword, word, topic, subject, theme, term]
  - [mode, method, option]
  - [revenue, sale, turnover, income, earnings, takings]
  - [price, cost, fare, fee, charge]
  - [salary, wage, pay, earn, earnings]
  - [quantity, unit, volume]
  - [rain, rainfall, precipitation]
  - [department, division, dept]
  - [hire, join, recruit, start]
  - [vacation, holiday, pto]
  - [studio, distributor]
  - [stadium, park, arena, venue]
  - [worldwide, global, globally]
  - [domestic, domestically]
  - [economy, efficiency]
  - [order, purchase, invoice, transaction]
  - [ship, deliver, dispatch]
  - [found, establish]
  - [team, club]
  - [school, college, university]
  - [description, describe]
  - [tip, gratuity]
  - [stock, inventory]
  - [color, colour]
  - [expense, expenditure, spending, spend]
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

# So may these phrases, within a name.
phrases:
  - [last name, surname, family name]
  - [first name, forename, given name]
  - [running time, runtime, run time]
  - [miles per gallon, mpg, mileage, gas mileage, fuel economy, fuel efficiency]
  - [gdp, gross domestic product]
  - [zip code, postal code, postcode, post code]
  - [gross, box office]
  - [day, day of the week]
  - [life expectancy, lifespan]
  - [body mass index, bmi]
  - [email, e mail, email address]

# What people call a property for short.
short_names: {high temperature: high, maximum temperature: high, low temperature: low, minimum temperature: low}

# A relation named by one side of a pair is read backwards by the other.
converses:
  - [[manager, supervisor, boss], [report, direct report, subordinate]]
  - [[parent], [child]]
  - [[predecessor], [successor]]
  - [[owner], [belongs]]

# Nouns for people of some age.
ages:
  - [[child, kid, minor], <, 18]
  - [[adult], ≥, 18]

# The word may stand for these, but not they for it.
hints:
  people: [population, individual]
  inhabitant: [population]
  resident: [population]
  citizen: [population]
  kid: [student, pupil]
  child: [student, pupil]
  enrollment: [student, pupil]
  size: [area, population, capacity]
  revenue: [total, amount]
  sale: [total, amount]
  spend: [total, amount, sale, cost]
  amount: [total]
  money: [revenue, sale, total, amount]
  sell: [sale, quantity, revenue]
  pay: [amount, price, fare, cost, payment]
  earn: [revenue, gross, income]
  gross: [revenue, sale]
  cost: [budget]
  worth: [value, price]
  describe: [tag]
  job: [title, position, role]
  role: [title, position]
  position: [title, role]
  late: [delay]
  length: [page]
  rate: [price]
  charge: [amount, price]
  purchase: [amount]
  high: [maximum]
  low: [minimum]
  leave: [termination, term, exit, departure, end]
  quit: [termination, term, exit]
  fire: [termination, term]
  season: [year, series]
  born: [birthplace, hometown]
  industry: [sector, category]
  sector: [industry, category]
  payroll: [salary]
  earner: [salary, income]
  bill: [total, amount]
  value: [amount, total, sale]
  depart: [origin, source]
  arrive: [destination]
  land: [destination, arrival]
  into: [destination, arrival]
  from: [origin, source, departure]
  to: [destination, target, arrival]

# In identifiers.
abbreviations: {abbr: abbreviation, acc: account, acct: account, addr: address, alt: altitude, amt: amount,
  apt: apartment, avg: average, bal: balance, cat: category, cnt: count, cust: customer, dept: department,
  desc: description, dest: destination, dob: birth date, dt: date, emp: employee, ep: episode, fname: first name, hi: high,
  hr: hour, hrs: hours, ht: height, lat: latitude, lname: last name, l name: last name, f name: first name, lng: longitude, lo: low, loc: location,
  lon: longitude, max: maximum, mfr: manufacturer, mgr: manager, min: minimum, nbr: number, "no": number, nr: number,
  num: number, org: organization, pct: percent, pop: population, pos: position, prod: product, qty: quantity,
  src: source, stu: student, tel: telephone, temp: temperature, tz: time zone, wt: weight, hp: horsepower, csat: customer satisfaction, pub: publication, perf: performance, cyl: cylinder, precip: precipitation,
  est: estimate, perc: percent, mo: month, wk: week, qtr: quarter, qual: quality, cond: condition, freq: frequency,
  tot: total, pts: points, mins: minutes, yrs: years, ttl: total, txn: transaction, inv: invoice, yr: year}

# Words of an identifier that people leave out when they speak of it, with how much each still matters, out of 1.
slight_words: {name: 0.25, id: 0.35, code: 0.3, number: 0.3, count: 0.3, total: 0.5, amount: 0.4, value: 0.3,
  type: 0.6, date: 0.6, year: 0.6, detail: 0.3, details: 0.3, description: 0.4, info: 0.2, flag: 0.1, status: 0.7,
  average: 0.6, daily: 0.5, annual: 0.5, unit: 0.5, percent: 0.4}

# Adjectives of degree. `more` and `less` grow and shrink with the properties in `of`, best first, and the other way
# round with those in `against`. "when" is any date or year. `own` is the cost of taking the
# adjective for a bare direction, as in "the oldest price". WordNet's attributes serve for other adjectives.
degrees:
  - {more: [big, large, great, huge], less: [small, little, tiny], of: [size, area, population, capacity, length, height, altitude, amount, total]}
  - {more: [long], less: [short, brief], of: [length, duration, distance, runtime, running, tenure, page, minute, second, millisecond]}
  - {more: [tall], less: [short], of: [height, altitude, elevation]}
  - {more: [high], less: [low], of: [height, altitude, elevation], against: [rank, ranking]}
  - {more: [old], less: [young], of: [age], against: [birth, when], own: 0.5}
  - {more: [new, recent, late, last], less: [early, first], of: [when], own: 0.5}
  - {more: [heavy], less: [light], of: [weight, mass, carat], own: 0.5}
  - {more: [deep], less: [shallow], of: [depth], own: 0.5}
  - {more: [wide, broad], less: [narrow], of: [width, diameter], own: 0.3}
  - {more: [expensive, costly, pricey, dear], less: [cheap, inexpensive], of: [price, cost, fare, fee, budget], own: 0.3}
  - {more: [fast, quick], less: [slow], of: [speed], against: [duration, time, hour, minute, second], own: 0.2}
  - {more: [far, distant], less: [near, close], of: [distance]}
  - {more: [hot, warm], less: [cold, cool], of: [temperature], own: 0.2}
  - {more: [wet, rainy], less: [dry], of: [precipitation, rain, rainfall], own: 0.4}
  - {more: [powerful, strong], less: [weak], of: [power, horsepower, strength, magnitude]}
  - {more: [efficient, economical], less: [], of: [efficiency, mpg], own: 0.4}
  - {more: [populous, populated], less: [], of: [population], own: 0.6}
  - {more: [dense], less: [sparse], of: [density], own: 0.4}
  - {more: [rich, wealthy], less: [poor], of: [wealth, income, worth, gdp], own: 0.2}
  - {more: [good], less: [bad], of: [rating, score], against: [rank, ranking], own: 0.15}
  - {more: [deadly, lethal], less: [], of: [death, fatality, casualty, kill], own: 0.4}
  - {more: [busy, popular], less: [quiet], of: [popularity, traffic]}
# These may be said of any amount, so "the biggest customers" need not say which.
general_adjectives: [big, large, great, huge, small, little, high, low, good, bad, busy]
# These mean more or less, as the amount is welcome or not.
verdicts: [good, bad]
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
  trait: [weight, mass, height, age, temperature, speed]
  number: [number]
  length: [length, distance, height, depth, width, altitude, elevation, diameter]
  mass: [weight, mass]
  duration: [duration, time, runtime, delay]
  pieces: [quantity, unit, stock]
  temperature: [temperature]
  minimum: [minimum, low, lowest]
  maximum: [maximum, high, highest]
  deal: [order, sale, invoice, receipt, transaction, booking, bill, shipment, purchase, claim]
  evil: [delay, error, loss, churn, cancel, cancellation, death, crime, default, attrition, pollution, unemployment, wait]
  sex: [sex, gender]
  size: [size]
  calendar: [day, month, week, hour, minute, latitude, longitude, rank, number, zip]
  mean: [average, mean]
  life: [birth, death, born, died]
  takings: [sale, revenue, total, amount, gross]
  personal: [gender, female, marital, ethnicity, senior, salary, wage, surname, birthday]
  age: [age]
  money: [price, cost, amount, total, sale, revenue, salary, wage, fee, fare, budget, income, profit, balance, payment,
    gross, bill, spend, expense, pay, earnings, tip, bonus, donation]
  # Amounts that add up over rows, so that naming one asks for its total.
  flow: [sale, revenue, profit, amount, total, quantity, spend, expense, income, unit, sold, turnover, payment, gross, donation,
    earnings, precipitation, rainfall, tip, payroll]
  # Amounts that add up over things, but not over time.
  stock: [population, circulation, balance, headcount, inventory, stock, enrollment, subscriber, capacity]
  # Unless one of these is in the name too.
  level: [price, rate, ratio, percent, average, per, margin, density, mean, median, index, share]
# WordNet's words for the first two.
ancestors: {person: [person, organization], place: [location]}

# A table named for a kind of these is named for its rows.
tangible: [person, organism, artifact, location, organization, group, event, substance]

# What a flag's name says, and what says the opposite.
opposites:
  - [[survive, survivor, survival, alive], [die, death, dead, perish, kill, victim]]
  - [[active, current], [inactive, former]]
  - [[churn, churner, leave, quit, attrition], [stay, retain, remain]]
  - [[win, winner], [lose, loser]]
  - [[pass], [fail]]
  - [[open], [closed]]
  - [[private], [public]]
  - [[urban], [rural]]
  - [[foreign], [domestic]]
  - [[automatic], [manual]]
  - [[indoor], [outdoor]]
  - [[paid], [outstanding]]
  - [[smoke, smoker], [nonsmoker]]
  - [[male, man], [female, woman]]
answers: [["yes", "no"], [t, f]]
# Values that say that a row has nothing of the kind.
denials: ["no", none]
# Words for lacking a value of some kind.
lacking:
  - [[death, died], [alive, living]]
  - [[assignee, assigned], [unassigned]]
negative_prefixes: [non, un]
negative_suffix: less

# The parts of a date: the nouns for each, and the words that group by it.
date_parts:
  year: {nouns: [year, season], keys: [yearly, annual, annually, over time, over the years, year by year, trend]}
  year-month: {nouns: [month], keys: [monthly, month by month]}
  month: {nouns: [month, calendar month, month of the year], cost: 0.25}
  year-quarter: {nouns: [quarter], keys: [quarterly]}
  date: {nouns: [day, night], keys: [daily]}
  weekday: {nouns: [weekday, day of the week]}
  hour: {nouns: [hour, hour of the day], keys: [hourly], cost: 0.2}
  decade: {nouns: [decade]}

# Amounts that follow from two others, each named by any of its nouns, the likeliest first. A later formula may use an
# earlier one. None applies to a class with a column for its first name, or for one of `unless`.
formulas:
  - {names: [revenue, sale, spend, amount, value, money], unless: [sale, total, amount, subtotal], left: [quantity, unit],
    operator: "*", right: [price]}
  - {names: [profit], left: [revenue, sale, gross, income], operator: "-", right: [expense, budget]}
  - {names: [profit margin, margin], left: [profit], operator: "%", right: [revenue, sale]}
  - {names: [population density, density], left: [population], operator: /, right: [area]}

# A column whose values are mostly kinds of one of these may be called by it.
value_kinds: [country, state, city, continent, color, language, month, sport]

# The letters for some values, in properties of each kind.
codes:
  sex: {f: [female, woman, girl, lady], m: [male, man, boy, guy], w: [female, woman]}
  size: {s: [small], m: [medium], l: [large], xl: [extra large], xs: [extra small]}

# Stored values that go by several names.
value_synonyms:
  - [female, woman, girl, lady]
  - [male, man, boy, guy]
  - [united states, usa, us, united states of america, america, american]
  - [united kingdom, uk, britain, great britain, british]
