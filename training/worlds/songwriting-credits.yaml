graph: untyped
tables:
  Person:
    name: {each: [Lena Marsh, Cal Whitlock, Dara Nwosu, Remy Fontaine, Joss Tiller, Anouk Reyes, Billy Stroud, Mira Castell, Theo Banda, Sunny Vale, Ike Lorimer, Pia Rosen]}
  Genre:
    name: {each: [soul, country, disco, reggae, blues]}
  Language:
    name: {each: [English, Spanish, Portuguese, Italian]}
  Song:
    name: {each: [Midnight Laundry, Call Me Sunday, Honey on the Wire, Slow Train South, Neon Rosary, Two Left Shoes, Cold Coffee, Stay for the Rain, Paper Crown, Gasoline Heart, All My Maybes, Porch Light, Velvet Alibi, Not Tonight Marie]}
    composedBy: -> Person 1..2
    lyricsBy: -> Person 1..2
    sungBy: -> Person 1..3
    arrangedBy: -> Person 1..2
    hasGenre: -> Genre 1..2
    sungIn: -> Language
    releaseYear: 1962..2023
headings:
  composedBy: [composer, music_by]
  lyricsBy: [lyricist, words]
  sungBy: [singer, vocals]
  arrangedBy: [arranger, arr]
  hasGenre: [style, genre]
  sungIn: [language, lang]
  releaseYear: [came out, yr]
questions: |
  Gasoline Heart was arranged by who => show(arranged_by.of("Gasoline Heart"))
  who wrote the words to Cold Coffee => show(lyrics_by.of("Cold Coffee"))
  who wrote the tune for Porch Light => show(composed_by.of("Porch Light"))
  the Neon Rosary vocalist => show(sung_by.of("Neon Rosary"))
  Lena Marsh sings what => show(thing[sung_by("Lena Marsh")])
  Cal Whitlock composed tracks => show(thing[composed_by("Cal Whitlock")])
  Paper Crown is what kind of music => show(genre.of("Paper Crown"))
  Velvet Alibi dropped in which year => show(thing[label == "Velvet Alibi"], release_year)
  what is Dara Nwosu the lyricist of => show(thing[lyrics_by("Dara Nwosu")])
  Two Left Shoes, whose arrangement is that => show(arranged_by.of("Two Left Shoes"))
  numbers arranged by Ike Lorimer => show(thing[arranged_by("Ike Lorimer")])
  play list of all the reggae please => show(thing[genre("reggae")])
  what language is All My Maybes in => show(sung_in.of("All My Maybes"))
  whose voice is on Gasoline Heart => show(sung_by.of("Gasoline Heart"))
  Pia Rosen set which songs to music => show(thing[composed_by("Pia Rosen")])
  how many tunes did Sunny Vale sing on => show(thing[sung_by("Sunny Vale")], count(thing))
  Call Me Sunday was composed by whom => show(composed_by.of("Call Me Sunday"))
  disco tracks from the 70s => show(thing[genre("disco"), release_year == "70s"])
  which song has the most vocalists => show(top(thing, count(sung_by)))
  songs with music by Theo Banda and words by Mira Castell => show(thing[composed_by("Theo Banda"), lyrics_by("Mira Castell")])
  who has duetted with Billy Stroud => show(singer[same(~sung_by, "Billy Stroud")])
  Anouk Reyes co-composed with who => show(composer[same(~composed_by, "Anouk Reyes")])
  who did Joss Tiller write lyrics together with => show(lyrics_by[same(~lyrics_by, "Joss Tiller")])
  who sings the songs Remy Fontaine composed => show(sung_by.of(thing[composed_by("Remy Fontaine")]))
  Lena Marsh sung songs fall under which genres => show(genre.of(thing[sung_by("Lena Marsh")]))
  lyricists of the tracks arranged by Theo Banda => show(lyrics_by.of(thing[arranged_by("Theo Banda")]))
  the Cold Coffee composer also composed what => show(thing[same(composed_by, "Cold Coffee")])
  what other songs does the singer of Porch Light sing => show(thing[same(sung_by, "Porch Light")])
  Midnight Laundry shares its lyricist with which songs => show(thing[same(lyrics_by, "Midnight Laundry")])
  tracks with an arranger in common with Paper Crown => show(thing[same(arranged_by, "Paper Crown")])
  release years of songs with words by Pia Rosen => show(thing[lyrics_by("Pia Rosen")], release_year)
  Mira Castell sings in which languages => show(sung_in.of(thing[sung_by("Mira Castell")]))
  who composes blues => show(composed_by.of(thing[genre("blues")]))
  what does the Neon Rosary lyricist sing => show(thing[sung_by(lyrics_by.of("Neon Rosary"))])
  songs voiced by Sunny Vale were arranged by who => show(arranged_by.of(thing[sung_by("Sunny Vale")]))
  Dara Nwosu's lyrics were set to music by whom => show(composed_by.of(thing[lyrics_by("Dara Nwosu")]))
  when did Ike Lorimer arranged songs come out => show(thing[arranged_by("Ike Lorimer")], release_year)
  people on vocals in the same song as Cal Whitlock => show(singer[same(~sung_by, "Cal Whitlock")])
  anything else from the tunesmith behind Slow Train South, list it => show(thing[same(composed_by, "Slow Train South")])
  what genres are the songs that share a composer with Velvet Alibi => show(genre.of(thing[same(composed_by, "Velvet Alibi")]))
  the songs whose singers also sang Two Left Shoes were released when => show(thing[same(sung_by, "Two Left Shoes")], release_year)
  who sang the other songs by the Gasoline Heart lyricist => show(sung_by.of(thing[same(lyrics_by, "Gasoline Heart")]))
  songs arranged by the arranger of Call Me Sunday were composed by who => show(composed_by.of(thing[same(arranged_by, "Call Me Sunday")]))
  Stay for the Rain, what languages are its singer's other songs in => show(sung_in.of(thing[same(sung_by, "Stay for the Rain")]))
  who wrote the words for tracks having the same composer as Not Tonight Marie => show(lyrics_by.of(thing[same(composed_by, "Not Tonight Marie")]))
  years of the other songs from the pen of the All My Maybes lyricist => show(thing[same(lyrics_by, "All My Maybes")], release_year)
  the Honey on the Wire vocalists also sing songs in what styles => show(genre.of(thing[same(sung_by, "Honey on the Wire")]))
  who is the arranger for songs with a singer in common with Cold Coffee => show(arranged_by.of(thing[same(sung_by, "Cold Coffee")]))
  Porch Light composer composed songs are sung by whom => show(sung_by.of(thing[same(composed_by, "Porch Light")]))
  what kind of music are the other things the Paper Crown arranger arranged => show(genre.of(thing[same(arranged_by, "Paper Crown")]))
  composers of songs whose lyricist also did Neon Rosary => show(composed_by.of(thing[same(lyrics_by, "Neon Rosary")]))
  when were the rest of the Midnight Laundry composer's tunes put out => show(thing[same(composed_by, "Midnight Laundry")], release_year)
  what have the duet partners of Anouk Reyes composed => show(thing[composed_by(singer[same(~sung_by, "Anouk Reyes")])])
  who arranged the songs sung by the composer of Slow Train South => show(arranged_by.of(thing[sung_by(composed_by.of("Slow Train South"))]))
  songs that share a lyricist with Velvet Alibi are sung in what => show(sung_in.of(thing[same(lyrics_by, "Velvet Alibi")]))
  who has sung with the singer of Call Me Sunday => show(singer[same(~sung_by, sung_by.of("Call Me Sunday"))])
  tracks by the same arranger as Two Left Shoes have which lyricists => show(lyrics_by.of(thing[same(arranged_by, "Two Left Shoes")]))
  who played drums on Cold Coffee => lacks("played drums")
  chart positions of Lena Marsh sung songs => lacks("chart positions")
  which albums are the songs sharing a composer with Paper Crown on => lacks("albums")
