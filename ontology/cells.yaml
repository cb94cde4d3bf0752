# What people write in the cells of a table. All in lower case.

# These stand for a missing value in any column.
blanks: ["", "n/a", "n.a.", "#n/a", "#na", "null", "(null)", "<null>", "<na>", "nan", "\\n", "(blank)", "-", "--", "---", "–", "—", "?", "#value!", "#div/0!", "#ref!", "#num!", "#name?", "#null!"]
