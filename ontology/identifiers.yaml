# How people name tables and columns.

# A column whose name ends in one of these holds an identifier, not a quantity.
key_words: [id, ids, key, code, uuid, guid, fk, pk, ref]
# These too, where the column is a key or refers to one.
weak_key_words: ["no", nr, num, number, name]

# These identify something too, though no other table need hold it.
code_words: [zip, zipcode, postcode, phone, telephone, fax, isbn, ean, upc, barcode, sku, ssn]
# Patterns for the name of a column that only numbers the rows, if no number in it recurs.
row_numbers: [row ?(names?|num|number|no|index)?, idx, unnamed 0, column 1, (s|sr|sl|serial) ?no]
# A column with one of these names identifies something that may take several lines of a table.
things: [order, invoice, receipt, transaction, booking, reservation, shipment, customer, client, employee, patient,
  student]

label_words: [name, title, label, full name, display name]
asides: [comment, comments, remark, remarks]  # these may differ in every row, but name none
given_names: [first name, firstname, fname, given name, forename, name first, first]
family_names: [last name, lastname, lname, family name, surname, name last, last]

# Words in a table's name that say nothing of what its rows are.
table_fillers: [tbl, table, ref, dim, fact, lookup, info, data, list, link, map, xref, has, in, to, of]

# What may stand before the year in a heading: "Sales in 2021", "FY2021", "X1990".
before_years: [year, yr, fy, cy, in, for, x, y]
date_parts: {day: [day of month, day, dd], month: [month, mon, mm], year: [year, yr, yyyy]}
default_sheet_names: [sheet, tabelle, feuil, feuille, hoja, foglio, blad, planilha, 工作表]

# Nouns for the same rows: a `buyer_id` may well refer to a customer.
kindred_nouns:
  - [customer, client, buyer, purchaser, shopper, guest]
  - [employee, staff, worker, rep, salesperson, salesman, agent, clerk, cashier, assignee]
  - [product, item, article, sku]
  - [supplier, vendor, seller]
  - [store, shop, branch, outlet]
  - [user, member, author, owner, creator]
  - [teacher, instructor, tutor]
  - [student, pupil]
  - [doctor, physician]
  - [movie, film]

# Columns that point at another row of their own table.
hierarchy_words: [parent, manager, supervisor, boss, reports to, mother, father, mentor]
