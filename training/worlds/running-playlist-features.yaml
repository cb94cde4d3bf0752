tables:
  audio_features:
    title: {each: [Neon Rain, Hold the Line Tonight, Paper Crown, Gasoline Heart, Slow Orbit, Love on Mute, Kerosene Summer, Midnight Tram, Glass Jaw, Sugar Static, Wild Acre, Run Back Home, Echo Park Love, Cold Coffee, Fever Map, Tin Halo, Undertow, Bright Side Down]}
    artist: [Mara Quill, The Lantern Boys, DJ Okoro, Velvet Antler, Sol Ibarra]
    top genre: [dance_pop, hiphop, indie_rock, edm, rnb]
    yr: 1985..2024
    bpm: 70..180
    nrgy: 10..99
    dnce: 10..99
    loud_db: -18..-2
    valence: 5..98
    acous: 0..95
    dur_sec: 120..420
    streams: 20000..9000000
    peak_pos: 1..100 ?
    wks_chart: 0..52
    explicit: [1, 0]
    mode: [maj, min]
headings:
  bpm: [tempo, tmp]
  nrgy: [energy, enrg]
  dnce: [danceability, dance]
  valence: [positivity, val]
  streams: [plays, n_plays]
  top genre: [style, gnr]
questions: |
  how many songs have I got => show(audio_feature, count(audio_feature))
  fastest track => show(top(audio_feature, bpm))
  what's the highest tempo => show(audio_feature, max(bpm))
  who sings Paper Crown => show(audio_feature[title == "Paper Crown"], artist)
  happiest 5 tunes => show(top(audio_feature, valence, 5))
  which is the saddest => show(bottom(audio_feature, valence))
  best one to dance to => show(top(audio_feature, dnce))
  how long is Undertow in minutes => show(audio_feature[title == "Undertow"], convert(dur_sec, "minutes"))
  most played act overall => show(top(artist, sum(streams)))
  most listened to song by Quill => show(top(audio_feature[artist == "Mara Quill"], streams))
  which single charted highest => show(bottom(audio_feature, peak_pos))
  best chart position the Lantern Boys managed => show(audio_feature[artist == "The Lantern Boys"], min(peak_pos))
  any number 1 hits? => whether(audio_feature[peak_pos == 1])
  clean hip hop over 120 bpm since 2010 => show(audio_feature[not explicit, top_genre == "hiphop", bpm > 120, yr >= 2010])
  how many tracks are in a minor key => show(audio_feature[mode == "min"], count(audio_feature))
  average energy per genre => show(audio_feature, mean(nrgy), by(top_genre))
  stuff from the 90s => show(audio_feature[yr == "90s"])
  how many explicit and clean songs does each artist have => show(audio_feature, count(audio_feature), by(artist), by(explicit))
  total running time => show(audio_feature, sum(dur_sec))
  quietest recording => show(bottom(audio_feature, loud_db))
  what stayed in the charts longest => show(top(audio_feature, wks_chart))
  how many times has Neon Rain been played => show(audio_feature[title == "Neon Rain"], streams)
  titles with love in them => show(audio_feature[contains(title, "love")])
  when did Glass Jaw come out => show(audio_feature[title == "Glass Jaw"], yr)
  top genre by number of songs => show(top(top_genre, count(audio_feature)))
  songs per decade => show(audio_feature, count(audio_feature), by(decade(yr)))
  longer than 5 minutes => show(audio_feature[dur_sec > "5 minutes"])
  R&B numbers, slowest to fastest => show(audio_feature[top_genre == "rnb"], asc(bpm))
  what percentage has swearing => show(audio_feature, share(count(audio_feature), explicit))
  how many different musicians => show(audio_feature, count(artist))
  oldest indie record => show(bottom(audio_feature[top_genre == "indie_rock"], yr))
  is EDM louder than dance pop on average => whether(audio_feature, mean(loud_db, top_genre == "edm") > mean(loud_db, top_genre == "dance_pop"))
  over a million listens => show(audio_feature[streams > 1000000])
  each band's biggest hit by plays => show(top(audio_feature, streams), by(artist))
  most acoustic thing Ibarra did => show(top(audio_feature[artist == "Sol Ibarra"], acous))
  songs lacking a chart peak => show(audio_feature[missing(peak_pos)])
  how many peaked at 10 or better => show(audio_feature[peak_pos <= 10], count(audio_feature))
  I run at 150 to 170 beats a minute, what fits => show(audio_feature[between(bpm, 150, 170)])
  performers with at least 4 cuts => show(artist[count(audio_feature) >= 4])
  median song length => show(audio_feature, median(dur_sec))
  more energetic than Fever Map => show(audio_feature[nrgy > of(nrgy, "Fever Map")])
  Okoro's total weeks on the chart => show(audio_feature[artist == "DJ Okoro"], sum(wks_chart))
  tempo and energy of Tin Halo => show(audio_feature[title == "Tin Halo"], bpm, nrgy)
  which styles does Velvet Antler play => show(top_genre[artist == "Velvet Antler"])
  share of plays by genre => show(audio_feature, part(sum(streams)), by(top_genre))
  major key, danceability above 70, before 2005 => show(audio_feature[mode == "maj", dnce > 70, yr < 2005])
  most streams for a single song => show(audio_feature, max(streams))
  whose music is the most upbeat in mood on average => show(top(artist, mean(valence)))
  newest three, title and singer => show(top(audio_feature, yr, 3), label, artist)
  is Cold Coffee explicit => whether(audio_feature[title == "Cold Coffee", explicit])
  first 5 on the playlist => show(first(audio_feature, 5))
  who has no explicit tracks => show(artist[not audio_feature[explicit]])
  which album is Undertow on => lacks("album")
  how many country songs => lacks("country")
  who wrote Neon Rain => lacks("wrote")
  most downloaded track => lacks("downloaded")
  royalties by artist => lacks("royalties")
  songs by female singers over 140 bpm => lacks("female")
  which one do I skip most => lacks("skip")
  average speechiness of hip hop => lacks("speechiness")
