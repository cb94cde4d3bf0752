# What people write in the cells of a table.

# These stand for a missing value in any column. In lower case; they match in any case.
blanks: ["", "n/a", "n.a.", "#n/a", "#na", "null", "(null)", "<null>", "<na>", "nan", "\\n", "(blank)", "-", "--", "---",
  "–", "—", "?", "#value!", "#div/0!", "#ref!", "#num!", "#name?", "#null!"]

# These do so among numbers, dates and flags, but may be meant among words.
weak_blanks: [na, nat, none, nil, missing, unknown, tbd, tba, ".", "..", "...", "…"]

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
flags: [["true", "false"]]
# These too, in a column that is declared to hold flags.
weak_flags: [["1", "0"], ["1.0", "0.0"], [t, f], ["on", "off"], ["yes", "no"], ["y", "n"]]

# Before or after a number, on some or all of a column's values.
currencies: [$, US$, A$, C$, R$, HK$, NZ$, €, £, ¥, ￥, ₹, ₩, ₽, ₺, ₪, ₫, ₱, ฿, 元, zł, Kč, kr, USD, EUR, GBP, CHF, JPY,
  CNY, INR, CAD, AUD]

# After a number, on all of a column's values.
units: ["%", kg, mg, lb, lbs, oz, km, cm, mm, mi, ft, ml, km/h, mph, km², m², °C, °F, kW, kWh, pcs]

# In strptime's notation. ISO 8601 needs no entry.
dates:
  plain: ["%Y/%m/%d", "%Y.%m.%d", "%Y-%m-%d", "%Y年%m月%d日", "%d.%m.%Y", "%d.%m.%y",
    "%d %b %Y", "%d %B %Y", "%d %B, %Y", "%d-%b-%Y", "%d-%B-%Y", "%d-%b-%y", "%d %b %y", "%d/%b/%Y", "%d%b%Y",
    "%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y", "%b. %d, %Y", "%A, %B %d, %Y", "%A, %d %B %Y", "%a, %d %b %Y"]
  day first: ["%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y", "%d-%m-%y"]
  month first: ["%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y", "%m-%d-%y"]
  month first if declared: ["%m.%d.%Y", "%m.%d.%y"]

# What may follow a date.
times: [" %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p", " %I:%M%p", ", %H:%M", ", %H:%M:%S",
  ", %I:%M %p", ", %I:%M:%S %p"]

# What opens a closing row of totals, and a note above or under the table. In lower case.
totals: [total, totals, grand total, sum, overall, all, gesamt, summe, totale, totaal, 合计, 总计, 合計, 總計, итого]
notes: ["source:", "sources:", "note:", "notes:", "* ", "# ", "©", "```", "注：", "来源："]
