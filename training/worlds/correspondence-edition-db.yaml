tables:
  places:
    place_id: id
    name: {each: [Bath, Leiden, Geneva, Edinburgh, Lisbon, Uppsala, Trieste]}
    population: 4000..190000
  persons:
    person_id: id
    name: {each: [Abigail Thorne, Pieter Maas, Lucien Varel, Hester Crome, Nils Ekdal, Rosa Tavares, Jonas Wick, Clara Benn, Edmund Sayer, Marta Oll]}
    occupation: [botanist, merchant, clergyman, printer]
    birth_year: 1720..1790
    gender: [M, F]
  repositories:
    repository_id: id
    name: {each: [Harlow Library, Veen Institute, Stroud House, Marren Archive]}
    city: [London, Utrecht, Boston]
    num_staff: 3..60
  letters:
    rows: 40
    letter_id: id
    sender_person_id: -> persons
    recipient_person_id: -> persons
    place_id: -> places
    repository_id: -> repositories
    year_written: 1790..1830
    language: [English, French, Latin, Dutch]
    pages: 1..16
    sealed: [Y, N]
headings:
  occupation: [profession, occ]
  pages: [page count, pp]
  language: [written in, lang]
  num_staff: [employees, n_staff]
questions: |
  How many letters does the edition contain? => show(letter, count(letter))
  Count all the letters. => show(letter, count(letter))
  List the name and occupation of every person, from the earliest birth year to the latest. => show(person, person.name, occupation, asc(birth_year))
  What are the names and occupations of the persons, oldest first? => show(person, person.name, occupation, asc(birth_year))
  Which person sent the most letters? Give the name and occupation. => show(top(person, count(~sender_person)), person.name, occupation)
  Return the name and profession of the most frequent sender. => show(top(person, count(~sender_person)), person.name, occupation)
  Who received the greatest number of letters? => show(top(person, count(~recipient_person)))
  Find the person to whom letters were most often addressed. => show(top(person, count(~recipient_person)))
  Which persons never sent a letter? => show(person[not ~sender_person])
  List the people who are not the sender of any letter. => show(person[not ~sender_person])
  How many letters did Hester Crome receive? => show(letter[recipient_person("Hester Crome")], count(letter))
  Count the letters whose recipient is 'hester crome'. => show(letter[recipient_person("Hester Crome")], count(letter))
  Show the id and language of letters sent by Pieter Maas. => show(letter[sender_person("Pieter Maas")], letter_id, language)
  To whom did Nils Ekdal write? => show(recipient_person.of(letter[sender_person("Nils Ekdal")]))
  Who are the recipients of the letters sent by Nils Ekdal? => show(recipient_person.of(letter[sender_person("Nils Ekdal")]))
  How many letters went from Clara Benn to Jonas Wick? => show(letter[sender_person("Clara Benn"), recipient_person("Jonas Wick")], count(letter))
  What is the average number of pages of letters sent by botanists? => show(letter[sender_person(person[occupation == "botanist"])], mean(pages))
  For each repository, how many letters does it hold? => show(letter, count(letter), by(repository))
  Show the repositories with the number of letters kept in each. => show(letter, count(letter), by(repository))
  What are the name and city of the repository with the most staff? => show(top(repository, num_staff), repository.name, city)
  Which archive employs the most people? Give its name and city. => show(top(repository, num_staff), repository.name, city)
  Give the name and number of staff of the repository holding the fewest letters. => show(bottom(repository, count(letter)), repository.name, num_staff)
  In how many different languages are the letters written? => show(letter, count(language))
  Count the distinct languages. => show(letter, count(language))
  What is the most common language of the letters? => show(top(language, count(letter)))
  Return the language that was used most often. => show(top(language, count(letter)))
  Which languages are used in at least 8 letters? => show(language[count(letter) >= 8])
  Find the places from which both French and Latin letters were written. => show(place[language == "French", also(language == "Latin")])
  Which places have a letter in French and also a letter in Latin? => show(place[language == "French", also(language == "Latin")])
  List the places with letters in Dutch but none in English. => show(place[language == "Dutch", not letter[language == "English"]])
  Show the ids of the letters that are longer than average. => show(letter[pages > mean(pages)], letter_id)
  Which letters have more pages than the mean? Give the ids. => show(letter[pages > mean(pages)], letter_id)
  Give the minimum, maximum and average pages for each language. => show(letter, min(pages), max(pages), mean(pages), by(language))
  For every letter, show its id, the name of its place and the name of its repository. => show(letter, letter_id, place.name, repository.name)
  What are the distinct occupations of the female persons? => show(person[gender == "F"], occupation, distinct)
  List the different trades that the women followed. => show(person[gender == "F"], occupation, distinct)
  How many sealed letters are kept in the city of Utrecht? => show(letter[sealed, city == "Utrecht"], count(letter))
  Find the names of persons born between 1740 and 1760. => show(person[between(birth_year, 1740, 1760)], person.name)
  Who was born before Rosa Tavares? => show(person[birth_year < of(birth_year, "Rosa Tavares")])
  List the persons older than Rosa Tavares. => show(person[birth_year < of(birth_year, "Rosa Tavares")])
  Show the name and population of places where no letter was written. => show(place[not letter], place.name, population)
  Which repositories have the word 'Library' in their name? => show(repository[contains(repository.name, "Library")])
  Count the persons who are either merchants or printers. => show(person[occupation in ["merchant", "printer"]], count(person))
  How many people have the occupation Merchant or Printer? => show(person[occupation in ["merchant", "printer"]], count(person))
  What is the name of the repository that keeps the longest letter? => show(top(letter, pages), repository.name)
  List the names of the places in reverse alphabetical order. => show(place, place.name, desc(place.name))
  Which people sent more than three letters? Show their names and birth years. => show(person[count(~sender_person) > 3], person.name, birth_year)
  What is the total number of pages written at Bath in a language other than English? => show(letter[place.name == "Bath", language != "English"], sum(pages))
  Show each occupation and the number of persons who have it, most frequent first. => show(person, count(person), by(occupation), desc(count(person)))
  For each sender, give the number of letters. => show(letter, count(letter), by(sender_person))
  How many different recipients are there among the letters? => show(letter, count(recipient_person))
  Which persons have both sent and received a letter? => show(person[~sender_person, ~recipient_person])
  What is the watermark of each letter in Latin? => lacks("watermark")
  List the names and death years of all clergymen. => lacks("death years")
  Which repositories hold no sealed letter? => show(repository[not letter[sealed]])
  Find the archives without any letters that bear a seal. => show(repository[not letter[sealed]])
  In what year were the most letters written? => show(top(year_written, count(letter)))
  Return the year written that is most frequent. => show(top(year_written, count(letter)))
  Give the ids of the 3 earliest letters. => show(bottom(letter, year_written, 3), letter_id)
  What are the ids of the three letters written first? => show(bottom(letter, year_written, 3), letter_id)
