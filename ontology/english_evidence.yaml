# What it takes to weigh data and documents together.

# Words in the names of columns.
beginnings: [birth, born, dob, founded, established, incorporated]
ends: [death, died, dod, dissolved]
latitudes: [latitude, lat]
longitudes: [longitude, lon, lng, long]

# Words of questions.
nearness: [near, nearest, nearby, close, closest, beside, outside, neighbouring, neighboring]
inexact_times: [before, after, since, until, by]  # a year after one of these is not that of the event
within: [in, within, inside]

# A description within a question, with the question that asks what it describes.
descriptions:
  - ['\bthe ([\w-]+(?: [\w-]+)?) (?:that|who|which) (.+)', 'Which \1 \2?']
  - ['\bthe ([\w-]+(?: [\w-]+)?) (?:where|in which) (.+?) (was|were|is|are) (.+)', 'In which \1 \3 \2 \4?']
  - ['\bthe ([\w-]+(?: [\w-]+)?) (?:where|in which) (.+)', 'In which \1 \2?']
  - ['\bthe ([\w-]+) (\w+(?:ed|en|t) (?:by|in) .+)', 'Which \1 was \2?']
  - ['\bthe ([\w-]+(?: [\w-]+)?) of ((?:the )?[A-Z].*)', 'What is the \1 of \2?']
  - ['\b((?:[A-Z][\w.-]* )*[A-Z][\w.-]*)[''’]s ([a-z-]+)', 'What is the \2 of \1?']
