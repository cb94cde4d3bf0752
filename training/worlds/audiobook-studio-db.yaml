tables:
  narrators:
    narrator_id: id
    narrator_name: {each: [Opal Hayes, Rufus Dane, Sita Bloom, Teo Marlin, Wanda Cole, Yusuf Pike, Zara Flint]}
    accent: [Scottish, American, Australian]
    sex: [F, M]
    rate_per_hour: 60..300
  audiobook:
    audiobook_id: id
    title: {each: [The Long Thaw, Dead Letter Day, Orbit of Dust, My Father's Boat, The Ninth Key, Slow Money, Night Orchard, Dead Calm Bay, Little Engines]}
    genre: [crime, memoir, fantasy]
    length_hours: 3.0..24.0
    number_of_chapters: 8..60
  booths:
    booth_id: id
    booth_name: {each: [Attic, Basement, Garden Room, Annex]}
    building: [North, South]
    hire_charge: 20..90
  reads_for:
    rows: 15
    narrator_id: -> narrators
    audiobook_id: -> audiobook
    characters_voiced: 1..25
  reviews:
    rows: 30
    review_id: id
    audiobook_id: -> audiobook
    stars: 1..5
    review_date: 2023-01-01..2025-06-01
    source: [app, blog, newspaper]
headings:
  length_hours: [running time (h), len_h]
  stars: [rating, scr]
  rate_per_hour: [hourly fee, rate_ph]
  genre: [shelf, gnr]
questions: |
  Who narrates The Ninth Key? => show(narrator[title == "The Ninth Key"])
  List the narrators of the audiobook with title "the ninth key". => show(narrator[title == "The Ninth Key"])
  Give the titles and genres of the audiobooks read by Sita Bloom. => show(audiobook[narrator_name == "Sita Bloom"], title, genre)
  How many female narrators are there? => show(narrator[sex == "F"], count(narrator))
  Count narrators of sex F. => show(narrator[sex == "F"], count(narrator))
  Which narrator has read the most audiobooks? Show name and accent. => show(top(narrator, count(audiobook)), narrator_name, accent)
  Name and accent of the voice artist with the most titles? => show(top(narrator, count(audiobook)), narrator_name, accent)
  Which audiobooks have no narrator yet? => show(audiobook[not narrator])
  Find titles that nobody reads for. => show(audiobook[not narrator])
  How many audiobooks have not been reviewed? => show(audiobook[not review], count(audiobook))
  What is the average number of stars for each audiobook? => show(review, mean(stars), by(audiobook))
  Show the mean rating per audiobook. => show(review, mean(stars), by(audiobook))
  Which audiobook has the best average rating? Give its title and length. => show(top(audiobook, mean(stars)), title, length_hours)
  Which audiobooks received both a 5 star and a 1 star review? => show(audiobook[stars == 5, also(stars == 1)])
  Find audiobooks having one review with 5 stars and another with 1. => show(audiobook[stars == 5, also(stars == 1)])
  List audiobooks reviewed on a blog but not in a newspaper. => show(audiobook[source == "blog", not review[source == "newspaper"]])
  Which narrators have read both crime and fantasy? => show(narrator[genre == "crime", also(genre == "fantasy")])
  How many chapters does Slow Money have? => show(audiobook[title == "Slow Money"], number_of_chapters)
  How many reviews does Slow Money have? => show(review[title == "Slow Money"], count(review))
  Which audiobook has the most chapters? => show(top(audiobook, number_of_chapters))
  Return the audiobook with the highest number of chapters. => show(top(audiobook, number_of_chapters))
  Show title and number of reviews for audiobooks with at least 4 reviews. => show(audiobook[count(review) >= 4], title, count(review))
  List the narrator name, title and characters voiced, most characters first. => show(reads_for, narrator_name, title, characters_voiced, desc(characters_voiced))
  What are the distinct accents of the narrators of memoirs? => show(narrator[genre == "memoir"], accent, distinct)
  Which different accents are heard in the memoir genre? => show(narrator[genre == "memoir"], accent, distinct)
  Find narrators who charge more than every Scottish narrator. => show(narrator[rate_per_hour > max(rate_per_hour, accent == "Scottish")])
  Give the titles that are shorter than the average length. => show(audiobook[length_hours < mean(length_hours)], title)
  What are the average and minimum rate per hour for each sex? => show(narrator, mean(rate_per_hour), min(rate_per_hour), by(sex))
  Which source provides the most reviews? => show(top(source, count(review)))
  What is the commonest review source? => show(top(source, count(review)))
  Who reads the longest audiobook? => show(narrator[top(audiobook, length_hours)])
  Which titles start with Dead? => show(audiobook[starts_with(title, "Dead")], title)
  Show the review date, stars and title for reviews from 2024. => show(review[review_date == 2024], review_date, stars, title)
  How many different audiobooks have a review under 3 stars? => show(review[stars < 3], count(audiobook_id))
  List the names of narrators from cheapest to most expensive. => show(narrator, narrator_name, asc(rate_per_hour))
  Order narrator names by rate per hour, ascending. => show(narrator, narrator_name, asc(rate_per_hour))
  What is the total length of the crime audiobooks? => show(audiobook[genre == "crime"], sum(length_hours))
  How many hours of crime have we recorded in all? => show(audiobook[genre == "crime"], sum(length_hours))
  Which accents are shared by exactly two narrators? => show(accent[count(narrator) == 2])
  Name the narrators who are not American and charge under 200. => show(narrator[accent != "American", rate_per_hour < 200], narrator_name)
  Which audiobooks have more than one narrator? => show(audiobook[count(narrator) > 1])
  What are the names and hire charges of booths in the North building? => show(booth[building == "North"], booth_name, hire_charge)
  For building north, list booth name and hire charge. => show(booth[building == "North"], booth_name, hire_charge)
  Which booth is the cheapest to hire? => show(bottom(booth, hire_charge))
  Count the booths in each building. => show(booth, count(booth), by(building))
  How many characters has Teo Marlin voiced in total? => show(reads_for[narrator_name == "Teo Marlin"], sum(characters_voiced))
  Find audiobooks that are fantasy or have over 40 chapters. => show(audiobook[genre == "fantasy" or number_of_chapters > 40])
  Count the audiobooks between 5 and 12 hours long. => show(audiobook[between(length_hours, 5, 12)], count(audiobook))
  Which genres have an average rating of at least 3? => show(genre[mean(stars) >= 3])
  What is the mean rate of narrators who have read no memoir? => show(narrator[not audiobook[genre == "memoir"]], mean(rate_per_hour))
  Give the three most reviewed audiobooks. => show(top(audiobook, count(review), 3))
  Which 3 audiobooks got the largest number of reviews? => show(top(audiobook, count(review), 3))
  For each number of stars, how many reviews are there? => show(review, count(review), by(stars))
  Which audiobooks run longer than Night Orchard? => show(audiobook[length_hours > of(length_hours, "Night Orchard")])
  Which audiobooks are read by an Australian man? => show(audiobook[accent == "Australian", sex == "M"])
  When was Little Engines first reviewed? => show(review[title == "Little Engines"], min(review_date))
  What are the lowest and highest stars given in the app? => show(review[source == "app"], min(stars), max(stars))
  How many downloads does each audiobook have? => lacks("downloads")
  List the names and ages of Scottish narrators. => lacks("ages")
  How many different genres are there? => show(audiobook, count(genre))
