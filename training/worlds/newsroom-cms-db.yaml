tables:
  desks:
    desk_id: id
    name: {each: [Politics, Business, Culture, Science, Sport]}
    floor: 1..4
    annual_budget: 80000..700000
  journalists:
    journalist_id: id
    name: {each: [Anya Roth, Ben Okoro, Cleo Marsh, Dan Ferro, Eva Lindt, Finn Daly, Gita Nair, Hugh Bell, Iris Wolde]}
    desk_id: -> desks
    hired: 2005-01-01..2024-12-01
    contract: [staff, freelance]
    years_experience: 1..35
  articles:
    article_id: id
    headline: {each: [Budget row deepens, Bridge reopens, Comet returns, Budget passes, Mill to close, Derby drama, Gallery gift, Rates held, Flood warning, New mayor sworn in, Bees in decline, Strike ends, Port expands, Poet honoured]}
    writer_journalist_id: -> journalists
    editor_journalist_id: -> journalists
    published: 2023-01-01..2025-06-10
    words: 200..3000
    num_comments: 0..400
    paywalled: [yes, no]
  corrections:
    rows: 14
    correction_id: id
    article_id: -> articles
    error_type: [spelling, figure, misquote]
    issued: 2023-02-01..2025-06-15
headings:
  words: [word count, wc]
  num_comments: [reader comments, n_cmts]
  contract: [employment type, emp_type]
  hired: [start date, hire_dt]
questions: |
  Please list the headlines of all paywalled articles. => show(article[paywalled], headline)
  What are the headlines of the stories behind the paywall? => show(article[paywalled], headline)
  Which articles did Cleo Marsh write? => show(article[writer_journalist("Cleo Marsh")])
  Show the articles whose writer is cleo marsh. => show(article[writer_journalist("Cleo Marsh")])
  How many articles did Cleo Marsh edit? => show(article[editor_journalist("Cleo Marsh")], count(article))
  Count the stories with Cleo Marsh as editor. => show(article[editor_journalist("Cleo Marsh")], count(article))
  Who edited "Comet returns"? => show(editor_journalist.of("Comet returns"))
  Who is the writer of the article with the most comments? => show(writer_journalist.of(top(article, num_comments)))
  Find who wrote the most commented story. => show(writer_journalist.of(top(article, num_comments)))
  Which journalist has edited the most articles? Return name and contract. => show(top(journalist, count(~editor_journalist)), journalist.name, contract)
  Give the name and contract type of the busiest editor. => show(top(journalist, count(~editor_journalist)), journalist.name, contract)
  Find journalists who wrote at least two articles. => show(journalist[count(~writer_journalist) >= 2])
  Who has 2 or more articles as a writer? => show(journalist[count(~writer_journalist) >= 2])
  Which journalists have never edited anything? => show(journalist[not ~editor_journalist])
  Which journalists have written an article and also edited one? => show(journalist[~writer_journalist, ~editor_journalist])
  For each writer, what is the total number of words? => show(article, sum(words), by(writer_journalist))
  Give headline and words of the articles written by freelancers. => show(article[writer_journalist(journalist[contract == "freelance"])], headline, words)
  How many different editors do the articles have? => show(article, count(editor_journalist))
  List each journalist's name, desk name and floor. => show(journalist, journalist.name, desk.name, floor)
  Show the names of the reporters with the name and the floor of their desk. => show(journalist, journalist.name, desk.name, floor)
  Which desk has the most journalists? Show its name and annual budget. => show(top(desk, count(journalist)), desk.name, annual_budget)
  Are there desks with no journalist? => whether(desk[not journalist])
  Which desks have both staff and freelance journalists? => show(desk[contract == "staff", also(contract == "freelance")])
  Find the desks employing someone on a staff contract and someone on a freelance one. => show(desk[contract == "staff", also(contract == "freelance")])
  What is the average experience of journalists on the Science desk? => show(journalist[desk.name == "Science"], mean(years_experience))
  For desk 'science', give the mean years of experience. => show(journalist[desk.name == "Science"], mean(years_experience))
  Which articles needed no correction? => show(article[not correction])
  List the articles that were never corrected. => show(article[not correction])
  Show the headline and number of corrections for articles corrected more than once. => show(article[count(correction) > 1], headline, count(correction))
  How many comments did Rates held get? => show(article[headline == "Rates held"], num_comments)
  How many corrections did Rates held get? => show(correction[headline == "Rates held"], count(correction))
  What is the most frequent error type? => show(top(error_type, count(correction)))
  Which kind of mistake do we correct most often? => show(top(error_type, count(correction)))
  For each correction, give the date issued, the error type and the headline. => show(correction, issued, error_type, headline)
  Which articles had a spelling correction but no misquote? => show(article[error_type == "spelling", not correction[error_type == "misquote"]])
  Count the distinct articles with a correction issued in 2024. => show(correction[issued == 2024], count(article_id))
  Which headlines mention Budget? => show(article[contains(headline, "Budget")], headline)
  Find headlines with the substring 'Budget'. => show(article[contains(headline, "Budget")], headline)
  Return the headlines and publication dates in order of length, shortest article first. => show(article, headline, published, asc(words))
  Who was hired earliest? Give name and hiring date. => show(bottom(journalist, hired), journalist.name, hired)
  What are the name and hire date of the longest-serving journalist? => show(bottom(journalist, hired), journalist.name, hired)
  Find journalists with more experience than Ben Okoro. => show(journalist[years_experience > of(years_experience, "Ben Okoro")])
  How many articles have fewer comments than average? => show(article[num_comments < mean(num_comments)], count(article))
  What are the total and the maximum comments on articles published in 2024? => show(article[published == 2024], sum(num_comments), max(num_comments))
  Show the number of journalists for each contract type. => show(journalist, count(journalist), by(contract))
  How many people work under each kind of contract? => show(journalist, count(journalist), by(contract))
  Which floors house more than one desk? => show(floor[count(desk) > 1])
  Name the journalists of the desk with the smallest budget. => show(journalist[bottom(desk, annual_budget)], journalist.name)
  List the ids of articles over 2000 words or with over 300 comments. => show(article[words > 2000 or num_comments > 300], article_id)
  What distinct error types occur in paywalled articles? => show(correction[paywalled], error_type, distinct)
  Give the total annual budget of the desks other than Sport. => show(desk[desk.name != "Sport"], sum(annual_budget))
  Which articles were written by Dan Ferro and edited by Eva Lindt? => show(article[writer_journalist("Dan Ferro"), editor_journalist("Eva Lindt")])
  Show the headlines of the three longest free-to-read articles. => show(top(article[not paywalled], words, 3), headline)
  Count journalists hired between 2010 and 2018. => show(journalist[between(hired, 2010, 2018)], count(journalist))
  Which desks have an average experience above 15 years? => show(desk[mean(years_experience) > 15])
  List desk names alphabetically. => show(desk, desk.name, asc(desk.name))
  Give the desks' names in ascending lexicographic order. => show(desk, desk.name, asc(desk.name))
  How many articles were edited by someone from the Culture desk? => show(article[editor_journalist(journalist[desk.name == "Culture"])], count(article))
  Who took the photographs for Bridge reopens? => lacks("took the photographs")
  What is the average salary on each desk? => lacks("salary")
