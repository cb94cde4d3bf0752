tables:
  laureates:
    AwardYear: {each: [2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024]}
    Category: {each: [Best Collection, Debut, Translation]}
    Poet: [Imogen Sarr, Tadeusz Wren, Amara Oyelaran, Colm Devaney, Ruth Kessler, Farid Anwari, Mei Lockhart, Bastian Roe, Nuala Keane, Joss Whitaker]
    Gender: {by: Poet, keys: [Imogen Sarr, Tadeusz Wren, Amara Oyelaran, Colm Devaney, Ruth Kessler, Farid Anwari, Mei Lockhart, Bastian Roe, Nuala Keane, Joss Whitaker], values: [female, male, female, male, female, male, female, male, female, male]}
    BirthCountry: {by: Poet, values: [Ireland, Nigeria, Scotland, Poland, Jamaica]}
    AgeAtWin: 23..84
    Publisher: [Heron Press, Saltmarsh Books, Little Anvil, Corvid Editions]
    Pages: 48..220
    PrizeGBP: 2000..25000
    Submissions: 60..410
    CopiesSold: 400..31000 ?
    JuryChair: [Helen Strake, Omar Bellamy, Vic Tennant, Priya Madden]
    Unanimous: [yes, no]
headings:
  Poet: [Winner, recip]
  Publisher: [Imprint, pub]
  PrizeGBP: [Award Amount, amt]
  Submissions: [Entries Received, n_sub]
  CopiesSold: [Sales, units]
  JuryChair: [Head Judge, chair]
  Pages: [Length (pages), pp]
questions: |
  who won best collection in 2019 => show(laureate[category == "Best Collection", award_year == 2019], poet)
  who are the most recent winners => show(laureate[latest(award_year)], poet)
  who currently holds the debut prize => show(laureate[latest(award_year), category == "Debut"], poet)
  how many times has Devaney won => show(laureate[poet == "Colm Devaney"], count(laureate))
  most decorated writer => show(top(poet, count(laureate)))
  what percentage of the awards went to women => show(laureate, share(count(laureate), gender == "female"))
  which press has the best track record => show(top(publisher, count(laureate)))
  how old was the youngest winner => show(laureate, min(age_at_win))
  Who was the oldest person to win? => show(top(laureate, age_at_win), poet)
  how much money was handed out in 2022 => show(laureate[award_year == 2022], sum(prize_gbp))
  Irish-born winners => show(poet[birth_country == "Ireland"])
  who published the 2015 translation winner => show(laureate[award_year == 2015, category == "Translation"], publisher)
  whose winning book sold best => show(top(laureate, copies_sold), poet)
  how many books were entered in 2020 => show(laureate[award_year == 2020], sum(submissions))
  how often did the judges all agree => show(laureate[unanimous], count(laureate))
  when did Ruth Kessler win, and for what category => show(laureate[poet == "Ruth Kessler"], award_year, category)
  awards by gender => show(laureate, count(laureate), by(gender))
  what categories are there => show(category)
  who chaired the judges for the 2011 debut award => show(laureate[award_year == 2011, category == "Debut"], jury_chair)
  average length of a winning book => show(laureate, mean(pages))
  has Little Anvil ever won for translation => whether(laureate[publisher == "Little Anvil", category == "Translation"])
  when did a woman last take Best Collection => show(laureate[gender == "female", category == "Best Collection"], max(award_year))
  poets with more than five wins => show(poet[count(laureate) > 5])
  how many different authors has Heron had win => show(laureate[publisher == "Heron Press"], count(poet))
  entries over the years => show(laureate, sum(submissions), by(award_year))
  what's the translation prize worth now => show(laureate[category == "Translation", latest(award_year)], prize_gbp)
  where was Anwari born => show(birth_country[poet == "Farid Anwari"])
  who won while under 30 => show(poet[age_at_win < 30])
  who's won both the debut and the translation prize => show(poet[category == "Debut", also(category == "Translation")])
  top 3 earners in prize money => show(top(poet, sum(prize_gbp), 3))
  do winning books by men sell better than those by women => whether(laureate, mean(copies_sold, gender == "male") > mean(copies_sold, gender == "female"))
  slimmest volume to win => show(bottom(laureate, pages))
  split decisions since 2020 => show(laureate[not unanimous, award_year >= 2020])
  how many prizes did Bellamy give out as head judge => show(laureate[jury_chair == "Omar Bellamy"], count(laureate))
  mean age per category => show(laureate, mean(age_at_win), by(category))
  leading publisher in each category => show(top(publisher, count(laureate)), by(category))
  what year did the prize begin => show(laureate, min(award_year))
  total sales of Saltmarsh winners => show(laureate[publisher == "Saltmarsh Books"], sum(copies_sold))
  most competitive year, by entries => show(top(award_year, sum(submissions)))
  share of female winners under each chair => show(laureate, share(count(laureate), gender == "female"), by(jury_chair))
  did Nuala win anything in 2021 => whether(laureate[poet == "Nuala Keane", award_year == 2021])
  all debut winners in order, oldest award first => show(laureate[category == "Debut"], poet, asc(award_year))
  how many individuals have been honoured => show(laureate, count(poet))
  which country do most winning entries come from => show(top(birth_country, count(laureate)))
  percent growth in submissions 2008 to 2024 => show(laureate, growth(sum(submissions), award_year == 2008, award_year == 2024))
  winners that shifted over 20,000 copies => show(laureate[copies_sold > 20000])
  how many have no sales figure => show(laureate[missing(copies_sold)], count(laureate))
  who's put out Mei Lockhart's winning books => show(publisher[poet == "Mei Lockhart"])
  inaugural winners and their categories => show(laureate[earliest(award_year)], poet, category)
  how many Corvid books by men won between 2012 and 2018 => show(laureate[publisher == "Corvid Editions", gender == "male", between(award_year, 2012, 2018)], count(laureate))
  largest cheque ever => show(laureate, max(prize_gbp))
  Wren's first win was when => show(laureate[poet == "Tadeusz Wren"], min(award_year))
  publishers ranked by copies sold => show(laureate, sum(copies_sold), by(publisher), desc(sum(copies_sold)))
  how many more prizes have men had than women => show(laureate, excess(count(laureate), gender == "male", gender == "female"))
  what was the title of the 2019 debut winner => lacks("title")
  who was shortlisted in 2021 => lacks("shortlisted")
  who won the children's category in 2020 => lacks("children's")
  which winners have since died => lacks("died")
  where was the 2018 ceremony held => lacks("ceremony held")
  what language was the 2016 translation from => lacks("language")
