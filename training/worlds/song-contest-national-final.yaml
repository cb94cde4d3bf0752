tables:
  t0:
    Draw: id
    Artist: {each: [Lena Sorvik, The Marlowes, Duo Aster, Niko Valen, Ragna, Tomas Eide, Silver Lane, Mira Kallas, Oskar Bloom, Frida Moen, Polar Kids]}
    Song: {by: Artist, keys: [Lena Sorvik, The Marlowes, Duo Aster, Niko Valen, Ragna, Tomas Eide, Silver Lane, Mira Kallas, Oskar Bloom, Frida Moen, Polar Kids], values: [Hold the Sky, Carousel, Two Rivers, Electric, Lullaby, Far From Here, Shine On, Echoes, My Parade, Snowbird, Jump]}
    Language: [English, Norwegian, Swedish, French]
    Jury: 0..60
    Televote: 0..72
    Points: 4..130
    Place: 1..11
    Qualified: [Yes, No]
headings:
  Draw: [Running order, R/O]
  Artist: [Performer, Singer]
  Song: [Entry, Title]
  Language: [Sung in, Lang.]
  Jury: [Jury points, Jury vote]
  Televote: [Public vote, Tele]
  Points: [Total, Pts]
  Place: [Rank, Pl.]
questions: |
  who performed first? => show(first(t0))
  who sang after ragna? => show(after("Ragna"))
  which act went on just before silver lane? => show(before("Silver Lane"))
  what was the last song performed? => show(last(t0), song)
  what song came after carousel? => show(after("Carousel"), song)
  who won the contest? => show(t0[place == 1])
  which song got the most points? => show(top(t0, points), song)
  who sang two rivers? => show(t0[song == "Two Rivers"])
  what did niko valen sing? => show(t0[artist == "Niko Valen"], song)
  how many entries were in english? => show(t0[language == "English"], count(t0))
  what's the only song in french? => show(t0[language == "French"], song)
  how many more points did lena sorvik get than tomas eide? => show(t0, excess(sum(points), artist == "Lena Sorvik", artist == "Tomas Eide"))
  who scored higher with the jury, mira kallas or oskar bloom? => show(top(t0[artist in ["Mira Kallas", "Oskar Bloom"]], jury))
  which artist got the same number of points as frida moen? => show(t0[same(points, "Frida Moen")])
  how many acts qualified? => show(t0[qualified], count(t0))
  other than polar kids, who sang in swedish? => show(t0[artist != "Polar Kids", language == "Swedish"])
  which contestant did the public vote for least? => show(bottom(t0, televote))
  what place did the marlowes come in? => show(t0[artist == "The Marlowes"], place)
  how many songs scored more than 60 points? => show(t0[points > 60], count(t0))
  what language was used the most? => show(top(language, count(t0)))
  what is the difference between duo aster's jury and televote scores? => show(t0[artist == "Duo Aster"], jury - televote)
  who got more from the televote than from the jury? => show(t0[televote > jury])
  how many performers took part? => show(t0, count(t0))
  who was the first singer to perform in norwegian? => show(first(t0[language == "Norwegian"]))
  which song placed 3rd? => show(t0[place == 3], song)
  who had draw number 7? => show(t0[draw == 7])
  how many points did echoes receive? => show(t0[song == "Echoes"], points)
  what's the sum of all the jury points? => show(t0, sum(jury))
  did ragna qualify? => whether(t0[artist == "Ragna", qualified])
  who got zero from the jury? => show(t0[jury == 0])
  how many acts performed before oskar bloom? => show(t0[above("Oskar Bloom")], count(t0))
  which placed higher, lullaby or snowbird? => show(bottom(t0[song in ["Lullaby", "Snowbird"]], place), song)
  who had the most points without qualifying? => show(top(t0[not qualified], points))
  how many points separated shine on and my parade? => show(t0, gap(sum(points), song == "Shine On", song == "My Parade"))
  which songs weren't in english? => show(t0[language != "English"], song)
  what was the lowest score? => show(t0, min(points))
  who finished in last place? => show(top(t0, place))
  who sang in the same language as tomas eide? => show(t0[same(language, "Tomas Eide")])
  how many competitors scored fewer points than niko valen? => show(t0[points < of(points, "Niko Valen")], count(t0))
  how did the opening act place? => show(first(t0), place)
  combined points of ragna and silver lane? => show(t0[artist in ["Ragna", "Silver Lane"]], sum(points))
  who was the last qualifier to perform? => show(last(t0[qualified]))
  were there more songs in norwegian or swedish? => show(top(language[language in ["Norwegian", "Swedish"]], count(t0)))
  list the artists who placed in the top 4 => show(t0[place <= 4])
  who composed hold the sky? => lacks("composed")
  how many songs were in spanish? => lacks("spanish")
