tables:
  languages:
    language_id: id
    name: {each: [German, Japanese, Polish, Arabic, Spanish, Finnish, Korean, Dutch, Turkish]}
    script: [Latin, Abjad, Syllabic]
    speakers_millions: 5..500
  clients:
    client_id: id
    name: {each: [Orvex Labs, Pinecrest Legal, Talbot Media, Nuvio Games, Kestrel Bank, Arden Legal, Bluefin Travel, Corda Pharma, Helix Media, Mossberg Tools]}
    city: [Vienna, Lisbon, Dublin, Prague]
    type: [corporate, government, nonprofit]
    credit_limit: 1000..50000
  translators:
    translator_id: id
    name: {each: [Eva Rask, Kenji Mori, Salma Idris, Piotr Wren, Lotte Baan, Diego Arce, Min Seo, Aylin Demir, Karl Unger, Rosa Vidal]}
    city: [Vienna, Lisbon, Berlin, Madrid]
    age: 24..68
    rate_per_word: 0.06..0.25
    certified: [yes, no]
  jobs:
    rows: 36
    job_id: id
    client_id: -> clients
    translator_id: -> translators
    source_language: -> languages
    target_language: -> languages
    subject: [medical, patent, marketing, technical]
    word_count: 200..40000
    fee: 50..6000
    received: 2023-01-01..2025-05-20
    delivered: received + 1..25
    rush: [1, 0]
headings:
  credit_limit: [Max Credit, cr_lim]
  subject: [field, subj]
  word_count: [length in words, n_words]
  fee: [amount billed, amt]
  certified: [sworn, cert]
questions: |
  I need the number of translators we work with. => show(translator, count(translator))
  Please list the names and cities of all customers. => show(client, name, city)
  Could you give me the names of the linguists, oldest to youngest? => show(translator, name, desc(age))
  Please return the distinct subject areas of the assignments. => show(subject)
  I want the id, word count and fee of every rush job. => show(job[rush], job_id, word_count, fee)
  Please compute the total and the mean amount billed for patent work. => show(job[subject == "patent"], sum(fee), mean(fee))
  How many orders were translated from German? => show(job[source_language("German")], count(job))
  How many orders were translated into Japanese? => show(job[target_language("Japanese")], count(job))
  Please give the ids and fees of jobs going from Polish into Dutch. => show(job[source_language("Polish"), target_language("Dutch")], job_id, fee)
  Which language is the most frequent target? Please give its name and script. => show(top(language, count(~target_language)), name, script)
  Which language is translated from most often? I need its name and the number of jobs. => show(top(language, count(~source_language)), name, count(~source_language))
  Please name the languages that have never been a source language. => show(language[not ~source_language], name)
  Which languages serve both as a source and as a target? Give names. => show(language[~source_language, ~target_language], name)
  For each job, I want the id, the original language and the language it was put into. => show(job, job_id, source_language, target_language)
  Please total the words for each source language. => show(job, sum(word_count), by(source_language))
  Which customer placed the most orders? I need the id, name and type. => show(top(client, count(job)), client_id, name, type)
  Please list customers who have not ordered anything, by name. => show(client[not job], name)
  I would like each translator's name together with the number of assignments handled. => show(translator, name, count(job))
  Which freelancers have done more than 4 jobs? Give their names and ages. => show(translator[count(job) > 4], name, age)
  Which translators have handled both medical and technical texts? Give the names. => show(translator[subject == "medical", also(subject == "technical")], name)
  Please find the names of clients who ordered marketing work but no patent work. => show(client[subject == "marketing", not job[subject == "patent"]], name)
  I need the names of translators based in either Berlin or Madrid. => show(translator[city in ["Berlin", "Madrid"]], name)
  Which clients have "Legal" in their name? Give the name and credit limit. => show(client[contains(name, "Legal")], name, credit_limit)
  Please give the name and per-word rate of the least expensive translator. => show(bottom(translator, rate_per_word), name, rate_per_word)
  Return the ids of the jobs that are longer in words than the average job. => show(job[word_count > mean(word_count)], job_id)
  Which customers have a credit limit above that of all the nonprofits? Names please. => show(client[credit_limit > max(credit_limit, type == "nonprofit")], name)
  For each kind of client, give the count and the average credit limit. => show(client, count(client), mean(credit_limit), by(type))
  In which city do most of the translators live? => show(top(translator.city, count(translator)))
  Which cities have at least three clients? => show(client.city[count(client) >= 3])
  Please show the client name, the translator name and the fee for each job received in 2024. => show(job[received == 2024], client.name, translator.name, fee)
  How many certified translators are younger than 40? => show(translator[certified, age < 40], count(translator))
  I want the names of translators who have worked for Kestrel Bank. => show(translator[client.name == "Kestrel Bank"], name)
  Count the different customers Eva Rask has worked for. => show(job[translator.name == "Eva Rask"], count(client))
  Who earned the most in fees? Give the translator's name, city and the total. => show(top(translator, sum(fee)), name, city, sum(fee))
  Which customers have been billed more than 10000 overall? Give ids and names. => show(client[sum(fee) > 10000], client_id, name)
  Please list each subject with its largest and smallest word count. => show(job, max(word_count), min(word_count), by(subject))
  What is the subject and delivery date of the highest-paying job? => show(top(job, fee), subject, delivered)
  Please list the three most widely spoken languages with their speaker numbers. => show(top(language, speakers_millions, 3), name, speakers_millions)
  I need the names of languages not written in Latin script. => show(language[script != "Latin"], name)
  How many translators have never taken a rush job? => show(translator[not job[rush]], count(translator))
  Please name the translators who have translated into Arabic. => show(translator[job[target_language("Arabic")]], name)
  Which languages has Spanish been translated into? Give their names. => show(target_language.of(job[source_language("Spanish")]), name)
  What is the mean number of days from receipt to delivery for each subject? => show(job, mean(days(received, delivered)), by(subject))
  Please sort the job ids by fee, highest first. => show(job, job_id, desc(fee))
  How many jobs came from government clients in Vienna? => show(job[type == "government", client.city == "Vienna"], count(job))
  Which subject is the rarest? Also give the number of its jobs. => show(bottom(subject, count(job)), label, count(job))
  Give me the youngest and oldest age among the uncertified translators. => show(translator[not certified], min(age), max(age))
  I need the name of the client behind the longest text. => show(top(job, word_count), client.name)
  Please list the distinct types of the clients in Dublin. => show(type[client.city == "Dublin"])
  Which translators have exactly 2 jobs? Give ids and names. => show(translator[count(job) == 2], translator_id, name)
  Please give the number of jobs per client city. => show(job, count(job), by(client.city))
  Which subjects have a mean fee of at least 3000? => show(subject[mean(fee) >= 3000])
  Please tell me the age, city and rate of Kenji Mori. => show(translator[name == "Kenji Mori"], age, city, rate_per_word)
  Give the ids of jobs that are urgent or have more than 30000 words. => show(job[rush or word_count > 30000], job_id)
  Which clients ordered in 2023 and also in 2025? Give names and cities. => show(client[received == 2023, also(received == 2025)], name, city)
  How many different target languages occur in medical jobs? => show(job[subject == "medical"], count(target_language))
  Please list customer names with their total spend, sorted by that total in descending order. => show(client, name, sum(fee), desc(sum(fee)))
  Please give the id and the proofreader of each patent job. => lacks("proofreader")
  How many jobs were translated into Swahili? => lacks("Swahili")
  Which clients have unpaid invoices? Give their names. => lacks("unpaid invoices")
