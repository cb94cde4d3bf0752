tables:
  authors:
    author_id: id
    author_name: {each: [Lydia Fenn, Marc Oduya, Petra Salo, Ravi Lund, Ines Carro, Walt Brisk, Noemi Katz, Hal Yoon]}
    author_country: [Ireland, Brazil, Japan]
    author_age: 28..82
  series:
    series_id: id
    series_name: {each: [Border Studies, Short Lives, Field Notes, Early Science]}
    founded: 1960..2015
  books:
    book_id: id
    book_title: {each: [Salt Roads, The Idle Clock, Maps of Grain, On Rivers, Iron Psalms, Small Empires, The Tin Age, Paper Cities, Cold Harbours, Wool and War]}
    series_id: -> series
    list_price: 12.00..95.00
    page_count: 90..700
    binding: [hardback, paperback]
    pub_date: 2015-01-01..2025-05-01
  authorship:
    rows: 16
    author_id: -> authors
    book_id: -> books
    royalty_pct: 4..15
  print_runs:
    rows: 22
    run_id: id
    book_id: -> books
    printer: [Calder, Inkwell, Norprint]
    copies: 200..5000
    run_cost: 500..9000
headings:
  list_price: [cover price, rrp]
  page_count: [extent, pp]
  binding: [format, bnd]
  copies: [quantity, qty]
questions: |
  What is the number of books in paperback binding? => show(book[binding == "paperback"], count(book))
  How many paperbacks do we publish? => show(book[binding == "paperback"], count(book))
  Return every book's title along with its series name. => show(book, book_title, series_name)
  Which series is each book in? Print the book title and series name. => show(book, book_title, series_name)
  Who wrote Salt Roads? => show(author[book_title == "Salt Roads"])
  Find the authors of the book titled 'salt roads'. => show(author[book_title == "Salt Roads"])
  I need the titles and list prices of Petra Salo's books. => show(book[author_name == "Petra Salo"], book_title, list_price)
  Which author has written the largest number of books? Include name and country. => show(top(author, count(book)), author_name, author_country)
  Name and country of the writer with most books, please. => show(top(author, count(book)), author_name, author_country)
  Which books have two or more authors? => show(book[count(author) >= 2])
  List the books written by at least 2 people. => show(book[count(author) >= 2])
  Find authors with no book. => show(author[not book])
  Who among the authors has not published anything? => show(author[not book])
  Compute the total copies printed of each book. => show(print_run, sum(copies), by(book))
  For each book, how many copies were printed altogether? => show(print_run, sum(copies), by(book))
  How many print runs has The Tin Age had? => show(print_run[book_title == "The Tin Age"], count(print_run))
  How many copies of The Tin Age have been printed? => show(print_run[book_title == "The Tin Age"], sum(copies))
  Which books were printed by both Calder and Norprint? => show(book[printer == "Calder", also(printer == "Norprint")])
  Show books having a run at printer Calder and one at printer Norprint. => show(book[printer == "Calder", also(printer == "Norprint")])
  Give the titles of books never printed by Inkwell. => show(book[not print_run[printer == "Inkwell"]], book_title)
  Which printer handled the most runs? => show(top(printer, count(print_run)))
  Who is our most used printer? => show(top(printer, count(print_run)))
  State the mean list price and mean page count by binding. => show(book, mean(list_price), mean(page_count), by(binding))
  What is the title of the thickest book, and what does it cost? => show(top(book, page_count), book_title, list_price)
  List the titles in the oldest series. => show(book[bottom(series, founded)], book_title)
  Which books cost more than all of the paperbacks? => show(book[list_price > max(list_price, binding == "paperback")])
  Order the book titles by publication date, most recent first. => show(book, book_title, desc(pub_date))
  Show titles from the newest publication to the oldest. => show(book, book_title, desc(pub_date))
  What are the different countries of the authors in the Short Lives series? => show(author[series_name == "Short Lives"], author_country, distinct)
  How many distinct books have a print run? => show(print_run, count(book_id))
  Show author name, book title and royalty percentage where the royalty is above 10. => show(authorship[royalty_pct > 10], author_name, book_title, royalty_pct)
  Which series contain fewer than 3 books? Give name and year founded. => show(series[count(book) < 3], series_name, founded)
  For series with under three titles, list the series name and founding year. => show(series[count(book) < 3], series_name, founded)
  Find the total run cost for hardbacks published after 2020. => show(print_run[binding == "hardback", pub_date > 2020], sum(run_cost))
  Count the authors from each country. => show(author, count(author), by(author_country))
  How many writers does each country have? => show(author, count(author), by(author_country))
  Which countries have authors both over 60 and under 40? => show(author_country[author_age > 60, also(author_age < 40)])
  What are the ids and copies of the 4 cheapest print runs? => show(bottom(print_run, run_cost, 4), run_id, copies)
  Which titles begin with "The"? => show(book[starts_with(book_title, "The")], book_title)
  How many books have between 200 and 400 pages? => show(book[between(page_count, 200, 400)], count(book))
  Count titles whose page count lies in the range 200 to 400. => show(book[between(page_count, 200, 400)], count(book))
  Name the authors older than average who are not from Japan. => show(author[author_age > mean(author_age), author_country != "Japan"], author_name)
  What is the highest royalty that Hal Yoon gets? => show(authorship[author_name == "Hal Yoon"], max(royalty_pct))
  Which series has the highest average list price? => show(top(series, mean(list_price)))
  List the printers that printed over 15000 copies in total. => show(printer[sum(copies) > 15000])
  Give the largest, smallest and average number of copies in a run. => show(print_run, max(copies), min(copies), mean(copies))
  Find the books by Brazilian or Irish authors. => show(book[author_country in ["Brazil", "Ireland"]])
  Which books have an author whose country is Brazil or Ireland? => show(book[author_country in ["Brazil", "Ireland"]])
  How many books were published in each year? Sort by year. => show(book, count(book), by(year(pub_date)), asc(year(pub_date)))
  What other books are in the same series as On Rivers? => show(book[same(series, "On Rivers")])
  Show the cost per copy of each print run, with its id. => show(print_run, run_cost / copies, run_id)
  How old is the author of Iron Psalms? => show(author[book_title == "Iron Psalms"], author_age)
  Which is the dearest book of each series? => show(top(book, list_price), by(series))
  List all details of the books priced under 30. => show(book[list_price < 30], everything)
  How many books have not gone to print? => show(book[not print_run], count(book))
  Count the books without a print run. => show(book[not print_run], count(book))
  Which books have a single author? => show(book[count(author) == 1])
  When was Paper Cities published? => show(book[book_title == "Paper Cities"], pub_date)
  Rank the printers by their total run cost, highest first, and show that total. => show(print_run, sum(run_cost), by(printer), desc(sum(run_cost)))
  Give the ISBN and title of every hardback. => lacks("ISBN")
  Which books by Marc Oduya won a prize? => lacks("won a prize")
