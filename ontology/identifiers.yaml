# How people name tables and columns.

# A column whose name ends in one of these holds an identifier, not a quantity.
key_words: [id, ids, key, code, uuid, guid, fk, pk, ref]
# These too, where the column is a key or refers to one.
weak_key_words: ["no", nr, num, number, name]

label_words: [name, title, label, full name, display name]
given_names: [first name, firstname, fname, given name, forename, name first, first]
family_names: [last name, lastname, lname, family name, surname, name last, last]

# Words in a table's name that say nothing of what its rows are.
table_fillers: [tbl, table, ref, dim, fact, lookup, info, data, list, link, map, xref, has, in, to, of]

# Columns that point at another row of their own table.
hierarchy_words: [parent, manager, supervisor, boss, reports to, mother, father, mentor]
