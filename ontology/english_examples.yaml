# Example questions. Of several wordings, the first that is answered as meant is shown.
templates:
  sum by group: ["Total {amount} by {group}"]
  mean by group: ["Average {amount} by {group}"]
  sum by month: ["Total {amount} per month"]
  mean by month: ["Average {amount} per month", "Average {amount} by month"]
  sum by year: ["Total {amount} per year"]
  mean by year: ["Average {amount} by year"]
  highest sum: ["Which {group} has the highest total {amount}?"]
  highest mean: ["Which {group} has the highest average {amount}?"]
  top things: ["What are the top {count} {things} by {amount}?", "The {count} {things} with the highest {amount}"]
  top by sum: ["What are the top {count} {groups} by total {amount}?"]
  top by mean: ["What are the top {count} {groups} by average {amount}?"]
  count by group: ["How many {things} are there for each {group}?", "Number of {things} by {group}"]
  most things: ["Which {group} has the most {things}?"]
  related by verb: ["Which {things} {verb} {name}?"]
  fact: ["What is the {member} of {name}?"]
  person: ["Who is the {member} of {name}?"]
  sum for value: ["Total {amount} for {name}"]
  mean for value: ["Average {amount} for {name}"]
  count above: ["How many {things} have {amount} above {number}?"]
  count: ["How many {things} are there?"]

# A last word of a column's name that is left out, and the names that are not said alone.
unspoken: [name, title]
instead: {total: "{thing} amount", name: "{thing}", type: "{thing} type"}

# Nobody wants a total, an average or a breakdown of a column with one of these at the end of its name.
dull: [latitude, longitude, lat, lon, lng, zone, tz, tzone, time, hour, minute, day, week, month, quarter, rank, number, index,
  bin, address, email, url, description, desc, note, notes, comment, comments]
