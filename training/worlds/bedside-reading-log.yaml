tables:
  library_export:
    Title: {each: [The Salt Orchard, Winter Arithmetic, A Map of Small Rivers, Night Ferry, The Glass Beekeeper, Hollow Crown Road, Ninety Lanterns, The Last Cartographer, Moth Season, Iron Lullaby, Letters to a Heron, Dry Thunder, The Winter Tenant, Copper Sky]}
    Author: [Maren Oakes, Tobias Quill, Priya Venn, Lucan Ferro, Adaeze Holt]
    Genre: [Fantasy, Mystery, Memoir, Science Fiction, History]
    My Rating: 1..5 ?
    Average Rating: 2.80..4.80
    Number of Pages: 110..900
    Year Published: 1955..2022
    Date Started: 2022-01-01..2025-05-01
    Date Finished: Date Started + 2..45
    Binding: [Paperback, Hardcover, Ebook, Audiobook]
    Owned: [1, 0]
headings:
  Author: [Written By, auth]
  Genre: [Shelf, cat]
  My Rating: [My Stars, my_rtg]
  Average Rating: [Community Score, avg_rtg]
  Number of Pages: [Page Count, pp]
  Year Published: [Publication Year, pub_yr]
  Binding: [Format, fmt]
questions: |
  how many books have i read => show(library_export, count(library_export))
  who wrote Night Ferry => show(library_export[title == "Night Ferry"], author)
  how long is the salt orchard => show(library_export[title == "The Salt Orchard"], number_of_pages)
  what did I give Moth Season => show(library_export[title == "Moth Season"], my_rating)
  when did i finish the beekeeper one => show(library_export[title == "The Glass Beekeeper"], date_finished)
  thickest book? => show(top(library_export, number_of_pages))
  whats the oldest book on here => show(bottom(library_export, year_published))
  anything by Priya Venn => show(library_export[author == "Priya Venn"])
  my 5 star reads => show(library_export[my_rating == 5])
  list the mysteries => show(library_export[genre == "Mystery"])
  pages read in 2024 => show(library_export[date_finished == 2024], sum(number_of_pages))
  books per genre => show(library_export, count(library_export), by(genre))
  which writer do I read most => show(top(author, count(library_export)))
  do i own Dry Thunder => whether(library_export[title == "Dry Thunder", owned])
  is Copper Sky sci-fi => whether(library_export[title == "Copper Sky", genre == "Science Fiction"])
  titles with winter in them => show(library_export[contains(title, "winter")])
  how many start with "The" => show(library_export[starts_with(title, "The")], count(library_export))
  which ones did I forget to rate => show(library_export[missing(my_rating)])
  what was the last thing I finished => show(top(library_export, date_finished))
  3 shortest paperbacks => show(bottom(library_export[binding == "Paperback"], number_of_pages, 3))
  fantasy under 400 pages that I own => show(library_export[genre == "Fantasy", number_of_pages < 400, owned])
  how many days did Iron Lullaby take me => show(library_export[title == "Iron Lullaby"], days(date_started, date_finished))
  which book did i get through quickest => show(bottom(library_export, days(date_started, date_finished)))
  on average how long does it take me to finish an audiobook => show(library_export[binding == "Audiobook"], mean(days(date_started, date_finished)))
  books I liked more than the average reader did => show(library_export[my_rating > average_rating])
  which is longer, Night Ferry or Dry Thunder => show(top(library_export[title in ["Night Ferry", "Dry Thunder"]], number_of_pages))
  did Ninety Lanterns come out before Moth Season => whether(library_export[title == "Ninety Lanterns", year_published < of(year_published, "Moth Season")])
  title, author and page count, longest first => show(library_export, label, author, number_of_pages, desc(number_of_pages))
  Quill's books in order of publication => show(library_export[author == "Tobias Quill"], asc(year_published))
  stuff published in the 80s => show(library_export[year_published == "80s"])
  how many did I finish each year => show(library_export, count(library_export), by(year(date_finished)))
  what percent of my reading is ebooks => show(library_export, share(count(library_export), binding == "Ebook"))
  what else did the author of Copper Sky write => show(library_export[same(author, "Copper Sky")])
  my favourite in each genre => show(top(library_export, my_rating), by(genre))
  authors i've read at least 3 times => show(author[count(library_export) >= 3])
  did I read more books in 2024 than 2023 => whether(library_export, count(library_export[date_finished == 2024]) > count(library_export[date_finished == 2023]))
  how many more pages does Hollow Crown Road have than Night Ferry => show(library_export, excess(sum(number_of_pages), title == "Hollow Crown Road", title == "Night Ferry"))
  avg stars I give by format => show(library_export, mean(my_rating), by(binding))
  what did i pick up last year and give 2 stars or less => show(library_export[date_started == "last year", my_rating <= 2])
  have I read any memoirs by Adaeze Holt => whether(library_export[genre == "Memoir", author == "Adaeze Holt"])
  how many different authors is that altogether => show(library_export, count(author))
  tell me all about Letters to a Heron => show(library_export[title == "Letters to a Heron"], everything)
  hardbacks I don't own => show(library_export[binding == "Hardcover", not owned])
  which has the best community rating => show(top(library_export, average_rating))
  who has written both fantasy and history => show(author[genre == "Fantasy", also(genre == "History")])
  pages per day for each book => show(library_export, label, number_of_pages / days(date_started, date_finished))
  second longest book i read => show(bottom(top(library_export, number_of_pages, 2), number_of_pages))
  genre and year for last cartographer => show(library_export[title == "The Last Cartographer"], genre, year_published)
  everything except fantasy, A to Z => show(library_export[genre != "Fantasy"], asc(title))
  rank genres by how highly I rate them on average => show(library_export, mean(my_rating), by(genre), desc(mean(my_rating)))
  between 200 and 350 pages, published after 2000, with the author please => show(library_export[between(number_of_pages, 200, 350), year_published > 2000], label, author)
  median book length => show(library_export, median(number_of_pages))
  which year did I get through the most pages => show(top(year(date_finished), sum(number_of_pages)))
  first 5 books in the list => show(first(library_export, 5))
  which publisher put out Night Ferry => lacks("publisher")
  isbn of Moth Season => lacks("isbn")
  how many mysteries by women did I finish in 2024 => lacks("by women")
  how much did I spend on hardcovers => lacks("spend")
  have i read any poetry => lacks("poetry")
  longest book translated from French => lacks("translated from French")
