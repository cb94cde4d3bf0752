# What people write in the cells of a table.

# These stand for a missing value in any column. In lower case; they match in any case.
blanks: ["", "n/a", "n.a.", "#n/a", "#na", "null", "(null)", "<null>", "<na>", "nan", "\\n", "(blank)", "-", "--", "---",
  "–", "—", "?", "#value!", "#div/0!", "#ref!", "#num!", "#name?", "#null!"]

# These do so among numbers, dates and flags, but may be meant among words.
weak_blanks: [na, nat, none, nil, missing, unknown, tbd, tba, ".", "..", "...", "…", "0000-00-00",
  "0000-00-00 00:00:00"]

# Of those, the ones that do so among words too, in a file that has them among its numbers, dates or flags.
file_wide_blanks: [NA]

# A marker is a real value of a text column in which some other value matches its pattern.
lookalikes:
  NA: "[A-Z]{2}|EMEA|APAC|LATAM"
  Nan: "[A-Z][a-z]+"
  "Null": "[A-Z][a-z]+"
  "-": "[+*/]"
  "?": "[!.]"

# The words for true and for false. In lower case; they match in any case.
flags: [["true", "false"], ["yes", "no"], ["y", "n"]]
# These too, in a column that is declared to hold flags.
weak_flags: [["1", "0"], ["1.0", "0.0"], [t, f], ["on", "off"]]

# Before or after a number, on some or all of a column's values.
currencies: [$, US$, A$, C$, R$, HK$, NZ$, €, £, ¥, ￥, ₹, ₩, ₽, ₺, ₪, ₫, ₱, ฿, 元, zł, Kč, kr, USD, EUR, GBP, CHF, JPY,
  CNY, INR, CAD, AUD]

# After an amount of money, by their powers of ten. In lower case; they match in any case.
scales: {3: [k, thousand, thousands], 6: [m, mn, million, millions], 9: [b, bn, billion, billions]}

# After a number, on all of a column's values; or at the end of a heading. Each unit has its other spellings.
units: {"%": [percent, pct], kg: [kgs, Kg, KG, kilograms], g: [gram, grams], mg: [], lb: [lbs], oz: [], tonnes: [tonne],
  km: [kms, Km, KM], m: [metres, meters], cm: [], mm: [], mi: [mile, miles], ft: [feet], inches: [inch], ml: [mL],
  litres: [liters], km/h: [kmh, kph], mph: [], km²: [km2, sq km], m²: [m2, sqm, sq m], sq ft: [sqft], sq mi: [], °C: [],
  °F: [], kW: [], kWh: [], hp: [], cc: [], kcal: [], KB: [kB], MB: [], GB: [], bytes: [], pcs: [], ms: [milliseconds],
  sec: [secs, seconds], min: [mins, minute, minutes], hours: [h, hr, hrs, hour], days: [day], weeks: [week],
  months: [month], years: [year, yr, yrs]}

# In a heading, these spellings are units only beside one of their words: "duration_min" but not "temp_min".
shy_units:
  m: &lengths [height, length, width, depth, distance, elevation, altitude, diameter]
  mi: *lengths
  g: [weight, mass, fat, protein, sugar, sugars, fiber, fibre, carbs, salt]
  min: &durations [duration, runtime, length, delay, wait]
  minute: *durations
  sec: [time, duration, runtime, length, delay, wait]
  h: *durations
  hr: *durations
  hour: *durations
  day: *durations
  week: *durations
  month: *durations
  year: []
  yr: []
  hp: [power]
  cc: [engine, displacement, capacity]
  GB: [size, storage, memory, ram, capacity]
  kr: [price, cost, amount]

# The words before a unit that are no part of a measure's name, and those that make it a rate's.
before_units: [in]
rate_words: [per, by]

# In strptime's notation. ISO 8601 needs no entry.
dates:
  plain: ["%Y/%m/%d", "%Y.%m.%d", "%Y-%m-%d", "%Y年%m月%d日", "%d.%m.%Y", "%d.%m.%y",
    "%d %b %Y", "%d %B %Y", "%d %B, %Y", "%d-%b-%Y", "%d-%B-%Y", "%d-%b-%y", "%d %b %y", "%d/%b/%Y", "%d%b%Y",
    "%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y", "%b. %d, %Y", "%A, %B %d, %Y", "%A, %d %B %Y", "%a, %d %b %Y"]
  day first: ["%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y", "%d-%m-%y"]
  month first: ["%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y", "%m-%d-%y"]
  month first if declared: ["%m.%d.%Y", "%m.%d.%y"]

# Under a heading with one of the first words and none of the second, 20210304 and a spreadsheet's 44259 are dates.
date_headings: [[date, dob, datum, fecha, 日期], [to, since, per, id, key]]

# What may follow a date.
times: [" %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p", " %I:%M%p", ", %H:%M", ", %H:%M:%S",
  ", %I:%M %p", ", %I:%M:%S %p"]

# What opens a closing row of totals, and a note above or under the table. In lower case.
totals: [total, totals, grand total, sum, overall, all, gesamt, summe, totale, totaal, 合计, 总计, 合計, 總計, итого]
notes: ["source:", "sources:", "note:", "notes:", "* ", "# ", "©", "```", "注：", "来源："]
# What opens or ends the label of a total among the rows.
subtotals: [total, totals, subtotal, sub-total, sub total, summe, zwischensumme, 小计, 合计, 总计]
