tables:
  table_7:
    Title: {each: [Cold Coffee, Paper Crown, Run to June, Halfway Home, Neon Rain, Tell Me Twice, Wildfire Heart, Little Liar, Over the Wire, Sugar Town Blues, Stay Gone, Midnight Ferry, Golden Hour]}
    Year: 1994..2003
    UK: 1..75 ?
    US: 1..100 ?
    Weeks on chart: 1..30
    Album: [First Light, Driftwood, Velvet Static, Northbound]
    Certification: [Gold, Platinum, Silver, "", ""]
    Record company: [Kestrel, Bluebird Records, Monarch]
headings:
  Title: [Single, Song]
  Year: [Released, Yr]
  UK: [UK peak position, UK Chart]
  US: [US peak position, US Hot]
  Weeks on chart: [Chart run (weeks), Wks]
  Album: [From the album, LP]
  Certification: [Sales award, Cert.]
questions: |
  what was her first single? => show(first(_7))
  which song came after neon rain? => show(after("Neon Rain"))
  what single was released before little liar? => show(before("Little Liar"))
  what is the last track listed? => show(last(_7))
  how many singles came out in 1998? => show(_7[year == 1998], count(_7))
  how many songs are from driftwood? => show(_7[album == "Driftwood"], count(_7))
  which album produced the most singles? => show(top(album, count(_7)))
  what album is paper crown on? => show(_7[title == "Paper Crown"], album)
  which single charted highest in the uk? => show(bottom(_7, uk))
  how many singles made the us top 10? => show(_7[us <= 10], count(_7))
  which songs failed to chart in the us? => show(_7[missing(us)])
  what is the only single to go platinum? => show(_7[certification == "Platinum"])
  which song is on the same album as stay gone? => show(_7[same(album, "Stay Gone")])
  which stayed on the chart longer, cold coffee or golden hour? => show(top(_7[title in ["Cold Coffee", "Golden Hour"]], weeks_on_chart))
  how many more weeks did halfway home spend on the chart than run to june? => show(_7, excess(sum(weeks_on_chart), title == "Halfway Home", title == "Run to June"))
  other than tell me twice, name a single from velvet static => show(_7[title != "Tell Me Twice", album == "Velvet Static"])
  in what year did she release the most singles? => show(top(year, count(_7)))
  how many number 1 hits did she have in the uk? => show(_7[uk == 1], count(_7))
  where did midnight ferry peak in america? => show(_7[title == "Midnight Ferry"], us)
  when did wildfire heart come out? => show(_7[title == "Wildfire Heart"], year)
  what was the first single to be certified gold? => show(first(_7[certification == "Gold"]))
  total number of singles released? => show(_7, count(_7))
  how many releases were there before 2000? => show(_7[year < 2000], count(_7))
  which label put out over the wire? => show(_7[title == "Over the Wire"], record_company)
  which songs came out in the same year as sugar town blues? => show(_7[same(year, "Sugar Town Blues")])
  how many years are between cold coffee and stay gone? => show(_7, gap(sum(year), title == "Cold Coffee", title == "Stay Gone"))
  which hit had the longest chart run? => show(top(_7, weeks_on_chart))
  how many singles have no certification? => show(_7[missing(certification)], count(_7))
  what was the last single on kestrel? => show(last(_7[record_company == "Kestrel"]))
  how many albums are listed? => show(_7, count(album))
  which did better in the uk, neon rain or paper crown? => show(bottom(_7[title in ["Neon Rain", "Paper Crown"]], uk))
  how many weeks in total did the northbound singles chart? => show(_7[album == "Northbound"], sum(weeks_on_chart))
  what song reached number 14 in the uk? => show(_7[uk == 14])
  how many more singles were on first light than on northbound? => show(_7, excess(count(_7), album == "First Light", album == "Northbound"))
  did little liar go gold? => whether(_7[title == "Little Liar", certification == "Gold"])
  what was her best us chart position? => show(_7, min(us))
  how many songs went gold or platinum? => show(_7[certification in ["Gold", "Platinum"]], count(_7))
  name the 2 songs listed last => show(last(_7, 2))
  how many singles are listed after halfway home? => show(_7[below("Halfway Home")], count(_7))
  which titles have the word heart in them? => show(_7[contains(title, "heart")])
  did monarch or kestrel release more of her songs? => show(top(record_company[record_company in ["Monarch", "Kestrel"]], count(_7)))
  what singles did she put out between 1996 and 1999? => show(_7[between(year, 1996, 1999)])
  which tracks made the top 40 in both the uk and the us? => show(_7[uk <= 40, us <= 40])
  who directed the video for neon rain? => lacks("directed the video")
  what was the b-side of stay gone? => lacks("b-side")
  where did golden hour peak in germany? => lacks("germany")
