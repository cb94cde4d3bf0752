tables:
  Surgeon:
    Surgeon_Code: id SG-
    Name: {each: [Amir Holt, Bea Lacey, Con Duffy, Dina Park, Eli Soto, Fern Adjei, Guy Marek, Hema Nair]}
    Specialty: [Vascular, Urology, Thoracic]
    Salary: 70000..190000
  Theatre:
    Theatre_ID: id
    Name: {each: [Lister, Fleming, Barry, Hunter, Simpson]}
    Block: [East, West]
  Operation:
    rows: 34
    Operation_ID: id
    Lead_Surgeon: -> Surgeon
    Assistant: -> Surgeon
    Theatre_ID: -> Theatre
    Performed_On: 2023-01-01..2025-06-10
    Minutes: 20..420
    Anaesthetic: [general, spinal, local]
headings:
  Salary: [Earnings, Sal]
  Minutes: [Duration, Mins]
  Anaesthetic: [Anaesthesia_Type, Anaes]
questions: |
  How many operations did Con Duffy lead? => show(operation[lead_surgeon("Con Duffy")], count(operation))
  Count operations with lead surgeon Con Duffy. => show(operation[lead_surgeon("Con Duffy")], count(operation))
  On what dates did Eli Soto assist? => show(operation[assistant("Eli Soto")], performed_on)
  Give the dates of operations whose assistant was Eli Soto. => show(operation[assistant("Eli Soto")], performed_on)
  Who led the most operations? Give name and specialty. => show(top(surgeon, count(~lead_surgeon)), surgeon.name, specialty)
  Show the name and specialty of the most frequent lead surgeon. => show(top(surgeon, count(~lead_surgeon)), surgeon.name, specialty)
  Which surgeons have never assisted? => show(surgeon[not ~assistant])
  List surgeons who are not the assistant in any operation. => show(surgeon[not ~assistant])
  Who has assisted Dina Park? => show(assistant.of(operation[lead_surgeon("Dina Park")]))
  Find the assistants in operations led by Dina Park. => show(assistant.of(operation[lead_surgeon("Dina Park")]))
  Which theatre is busiest? Give its name and block. => show(top(theatre, count(operation)), theatre.name, block)
  Return name and block of the theatre with most operations. => show(top(theatre, count(operation)), theatre.name, block)
  Show the average minutes for each anaesthetic. => show(operation, mean(minutes), by(anaesthetic))
  How long do operations take on average, by anaesthetic? => show(operation, mean(minutes), by(anaesthetic))
  Give the id and theatre name of the longest operation. => show(top(operation, minutes), operation_id, theatre.name)
  For the operation with the most minutes, show its id and the theatre's name. => show(top(operation, minutes), operation_id, theatre.name)
  Which surgeons earn less than average? => show(surgeon[salary < mean(salary)])
  Find surgeons with a salary under the mean. => show(surgeon[salary < mean(salary)])
  Count operations led by Vascular surgeons. => show(operation[lead_surgeon(surgeon[specialty == "Vascular"])], count(operation))
  How many operations had a lead surgeon whose specialty is vascular? => show(operation[lead_surgeon(surgeon[specialty == "Vascular"])], count(operation))
  Which theatres saw both spinal and local anaesthetic? => show(theatre[anaesthetic == "spinal", also(anaesthetic == "local")])
  List theatres with a spinal operation and also a local one. => show(theatre[anaesthetic == "spinal", also(anaesthetic == "local")])
  List surgeon names and salaries, lowest paid first. => show(surgeon, surgeon.name, salary, asc(salary))
  Show name and salary of surgeons in ascending salary order. => show(surgeon, surgeon.name, salary, asc(salary))
  Who assisted more than 4 times? => show(surgeon[count(~assistant) > 4])
  Which surgeons were the assistant in over four operations? => show(surgeon[count(~assistant) > 4])
  What different anaesthetics were used in Lister? => show(operation[theatre.name == "Lister"], anaesthetic, distinct)
  Give the distinct anaesthetics for theatre 'Lister'. => show(operation[theatre.name == "Lister"], anaesthetic, distinct)
  What is the total of minutes in the East block? => show(operation[block == "East"], sum(minutes))
  Sum the minutes of operations in theatres of block East. => show(operation[block == "East"], sum(minutes))
  Which theatres had no operation in 2025? => show(theatre[not operation[performed_on == 2025]])
  Find theatres not used for any operation in 2025. => show(theatre[not operation[performed_on == 2025]])
  Which specialty has the fewest surgeons? => show(bottom(specialty, count(surgeon)))
  Return the rarest specialty among surgeons. => show(bottom(specialty, count(surgeon)))
  Show lead surgeon and assistant for operations over 300 minutes. => show(operation[minutes > 300], lead_surgeon, assistant)
  Who led and who assisted each operation lasting more than 300 minutes? => show(operation[minutes > 300], lead_surgeon, assistant)
  Give the top and bottom salary per specialty. => show(surgeon, max(salary), min(salary), by(specialty))
  For each specialty, what are the maximum and minimum salary? => show(surgeon, max(salary), min(salary), by(specialty))
  In how many different theatres has Hema Nair led an operation? => show(operation[lead_surgeon("Hema Nair")], count(theatre))
  Count distinct theatres of operations with lead surgeon Hema Nair. => show(operation[lead_surgeon("Hema Nair")], count(theatre))
  Who earns more than Guy Marek? => show(surgeon[salary > of(salary, "Guy Marek")])
  Show each surgeon's name and number of operations led. => show(surgeon, surgeon.name, count(~lead_surgeon))
  Give the codes of Urology or Thoracic surgeons. => show(surgeon[specialty in ["Urology", "Thoracic"]], surgeon_code)
  List ids of operations taking between 60 and 90 minutes. => show(operation[between(minutes, 60, 90)], operation_id)
  Count the theatres in each block. => show(theatre, count(theatre), by(block))
  Who led the shortest operation? => show(lead_surgeon.of(bottom(operation, minutes)))
  Which theatres hosted at least 7 operations? => show(theatre[count(operation) >= 7])
  How many operations in 2024 were not under general anaesthetic? => show(operation[performed_on == 2024, anaesthetic != "general"], count(operation))
  Name the two best paid surgeons. => show(top(surgeon, salary, 2), surgeon.name)
  Who shares a specialty with Bea Lacey? => show(surgeon[same(specialty, "Bea Lacey")])
  Count operations led by Amir Holt with Fern Adjei assisting. => show(operation[lead_surgeon("Amir Holt"), assistant("Fern Adjei")], count(operation))
  When was Hunter last used? => show(operation[theatre.name == "Hunter"], max(performed_on))
  List West block theatre names alphabetically. => show(theatre[block == "West"], theatre.name, asc(theatre.name))
  Which anaesthetics were used fewer than 10 times? => show(anaesthetic[count(operation) < 10])
  How many surgeons never led an operation? => show(surgeon[not ~lead_surgeon], count(surgeon))
  Give date and minutes of the 5 latest operations. => show(top(operation, performed_on, 5), performed_on, minutes)
  Which surgeons have "ar" in their name? => show(surgeon[contains(surgeon.name, "ar")])
  Which block is Barry in? => show(theatre[theatre.name == "Barry"], block)
  How many operations in Fleming had complications? => lacks("complications")
  What is the average blood loss per theatre? => lacks("blood loss")
