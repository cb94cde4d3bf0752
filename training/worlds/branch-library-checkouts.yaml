tables:
  members:
    card_no: id L
    full_name: {each: [Edith Crowe, Jamal Pryce, Sofia Lenz, Arun Dale, Maeve Torr, Felix Oduya, Greta Holm, Ivo Banks]}
    age: 6..88
    joined: 2012-01-01..2024-12-31
  books:
    book_id: id
    title: {each: [The Salt Path Home, Winter Orchard, A Map of Bees, Iron Harbour, Small Hours, The Glass Fox, Night Ferry, Bread and Stone, Comet Summer]}
    author: [R. Ellery, Nina Castell, Paul Okoro, Hana Weiss]
    genre: [crime, romance, history, fantasy]
    n_pages: 60..900
    pub_year: 1960..2024
  checkouts:
    checkout_id: id
    card_no: -> members
    book_id: -> books
    date_out: 2023-01-01..2025-06-15
    date_back: date_out + 1..60 ?
    branch: [Central, Eastfield, Riverside]
    renewals: 0..4
    fine: $0.00..12.00
headings:
  genre: [category, cat]
  n_pages: [length (pages), pp]
  date_out: [borrowed on, dt_out]
  date_back: [returned on, dt_in]
  renewals: [times extended, n_ren]
  fine: [overdue charge, chg]
  author: [written by, auth]
questions: |
  How many people currently hold a library card? => show(member, count(member))
  Who is the writer of "Iron Harbour"? => show(book[title == "Iron Harbour"], author)
  Please give me the titles of all the books written by Nina Castell. => show(book[author == "Nina Castell"])
  List the title and year of publication of every book, from the oldest to the most recent. => show(book, label, pub_year, asc(pub_year))
  What is the mean age of our readers? => show(member, mean(age))
  Which is the longest book in the collection? => show(top(book, n_pages))
  For each genre, how many titles does the library own? => show(book, count(book), by(genre))
  What is the combined value of the overdue charges incurred at Riverside? => show(checkout[branch == "Riverside"], sum(fine))
  Would you kindly tell me when Maeve Torr became a member? => show(member[full_name == "Maeve Torr"], joined)
  Show the names and ages of all patrons who are younger than 18. => show(member[age < 18], label, age)
  How many distinct authors are represented in the catalogue? => show(book, count(author))
  Which branch has lent out the largest number of items? => show(top(branch, count(checkout)))
  Does the catalogue contain any fantasy novels? => whether(book[genre == "fantasy"])
  Find the books that came out in the 1980s. => show(book[pub_year == "1980s"])
  State the number of items that were borrowed during February 2024. => show(checkout[date_out == "February 2024"], count(checkout))
  What are the names of the people who have taken out "Night Ferry"? => show(member[title == "Night Ferry"])
  Who is the youngest of our members, and how old is that person? => show(bottom(member, age), label, age)
  Display all available information about the book called Comet Summer. => show(book[title == "Comet Summer"], everything)
  List all titles that begin with the word "The". => show(book[starts_with(title, "The")])
  Provide the members' names in reverse alphabetical order. => show(member, desc(label))
  What is the greatest number of times that any checkout has been extended? => show(checkout, max(renewals))
  Which books has Felix Oduya borrowed? => show(book[full_name == "Felix Oduya"])
  What are the titles of the books that do not have any checkouts? => show(book[not checkout])
  For each checkout that has not yet been returned, show the borrower, the book and the date on which it went out. => show(checkout[missing(date_back)], member, book, date_out)
  For how many days, on average, do readers keep a crime novel? => show(checkout[genre == "crime"], mean(days(date_out, date_back)))
  Which authors have written at least 3 of the books that we hold? => show(author[count(book) >= 3])
  List each member's name together with the total of his or her fines, with the largest total first. => show(member, label, sum(fine), desc(sum(fine)))
  Find the titles and authors of the books that either exceed 700 pages or were published before 1975. => show(book[n_pages > 700 or pub_year < 1975], label, author)
  Which members are older than the average member? => show(member[age > mean(age)])
  What are the five most frequently borrowed titles? => show(top(book, count(checkout), 5))
  How many books were brought back to Eastfield in the last 90 days? => show(checkout[branch == "Eastfield", date_back == "last 90 days"], count(checkout))
  What percentage of all checkouts were renewed at least once? => show(checkout, share(count(checkout), renewals >= 1))
  For each branch, give the number of different people who have borrowed there. => show(checkout, count(member), by(branch))
  Which other books are by the same author as Winter Orchard? => show(book[same(author, "Winter Orchard")])
  Show the genres whose average length is below 400 pages. => show(genre[mean(n_pages) < 400])
  Name the members who have never borrowed a romance. => show(member[not checkout[genre == "romance"]])
  Report the number of checkouts for each combination of branch and genre. => show(checkout, count(checkout), by(branch), by(genre))
  Who enrolled earlier than Arun Dale did? => show(member[joined < of(joined, "Arun Dale")])
  List the distinct genres read by members aged 65 or over. => show(genre[age >= 65])
  How many members joined in each year, in chronological order? => show(member, count(member), by(year(joined)), asc(year(joined)))
  Give the author and the page count of the most recently published history book. => show(top(book[genre == "history"], pub_year), author, n_pages)
  Has Greta Holm ever borrowed anything by Paul Okoro? => whether(checkout[full_name == "Greta Holm", author == "Paul Okoro"])
  How many checkouts lasted longer than 28 days and yet incurred a fine of less than $2? => show(checkout[days(date_out, date_back) > 28, fine < 2], count(checkout))
  What are the names and ages of the members who have borrowed from both the Central and the Riverside branch? => show(member[branch == "Central", also(branch == "Riverside")], label, age)
  Which books have more pages than all of the books by Hana Weiss? => show(book[n_pages > max(n_pages, author == "Hana Weiss")])
  For each branch, which author was borrowed most often in 2024? => show(top(author[date_out == 2024], count(checkout)), by(branch))
  Find the members who have borrowed history books but have never borrowed any fantasy. => show(member[checkout[genre == "history"], not checkout[genre == "fantasy"]])
  Which books are longer than the average for their own genre? => show(book[n_pages > peers(mean(n_pages), genre)])
  List the names of the members who joined after 2018 and have more than 10 checkouts, ordered by age. => show(member[joined > 2018, count(checkout) > 10], asc(age))
  Which readers have used every one of the branches? => show(member[every(branch)])
  How many members have accumulated fines totalling more than $80? => show(member[sum(fine) > 80], count(member))
  On average, how many times has each book been taken out? => show(book, per(mean(count(checkout)), book))
  By what percentage did borrowing at Central change from 2023 to 2024? => show(checkout[branch == "Central"], growth(count(checkout), date_out == 2023, date_out == 2024))
  Please list the title, author and publisher of each crime novel. => lacks("publisher")
  What is the home address of Jamal Pryce? => lacks("home address")
  How many audiobooks were borrowed in 2024? => lacks("audiobooks")
  Which female members have borrowed more than 5 books? => lacks("female")
  For each branch, show the number of reservations placed. => lacks("reservations")
  Find the books that have been translated from French. => lacks("translated from French")
  What is the average page count of the poetry books? => lacks("poetry")
