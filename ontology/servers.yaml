# How the columns of large tables are named.

# A column whose name ends in one of these holds running text. It is too costly to search it for each unknown word.
prose_words: [comment, comments, description, note, notes, remark, remarks, body, content, message, summary, text]
