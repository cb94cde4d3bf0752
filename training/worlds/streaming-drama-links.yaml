graph: typed
tables:
  Network:
    name: {each: [Northlight, Channel Nine, Vista, Peakplay, Orbit TV]}
    subscribers: 400000..30000000
  Actor:
    name: {each: [Tess Marlin, Idris Cole, Bo Lindgren, Carmen Ruiz, Felix Oduya, June Hart, Ravi Menon, Nell Foster, Hal Brody, Yumi Oda, Gus Parry]}
    age: 19..78
    awardsWon: 0..12
    marriedTo: -> Actor 0..1
  Writer:
    name: {each: [Abi Stroud, Leo Kamara, Mae Dunne, Piet Roos, Sol Vega, Una Birch]}
    nationality: [Irish, Dutch, Canadian]
  Show:
    name: {each: [Cold Harbour, The Night Desk, Allotment, Blue Lights Out, Saltmarsh, Second Helpings, Deep Orbit, The Heirs, Ward Six, Low Country, Flatmates, Paper Trail]}
    airsOn: -> Network
    createdBy: -> Writer
    stars: -> Actor 2..4
    spinOffOf: -> Show 0..1
    episodes: 6..180
    seasons: 1..11
    avgViewers: 200000..9000000
    rating: 4.5..9.6
    firstAired: 1995..2024
    genre: [crime, comedy, sci-fi, medical]
    cancelled: [yes, no]
headings:
  airsOn: [broadcaster, channel]
  createdBy: [showrunner, creator]
  stars: [cast member, features]
  episodes: [episode count, n_eps]
  avgViewers: [audience, aud]
  rating: [score, stars10]
  firstAired: [debut year, yr]
  awardsWon: [prizes, n_awards]
  marriedTo: [spouse, partner]
questions: |
  who is in cold harbour => show(stars.of("Cold Harbour"))
  what channel is allotment on => show(airs_on.of("Allotment"))
  who came up with the night desk => show(created_by.of("The Night Desk"))
  what has idris cole been in => show(show[stars("Idris Cole")])
  whats on vista => show(show[airs_on("Vista")])
  how many episodes of ward six are there => show(show[label == "Ward Six"], episodes)
  how many people watch saltmarsh => show(show[label == "Saltmarsh"], avg_viewers)
  is deep orbit still running => whether(show[label == "Deep Orbit", not cancelled])
  who is june harts spouse => show(married_to.of("June Hart"))
  when did flatmates start => show(show[label == "Flatmates"], first_aired)
  how good is the heirs => show(show[label == "The Heirs"], rating)
  series by mae dunne => show(show[created_by("Mae Dunne")])
  list the comedies => show(show[genre == "comedy"])
  how many programmes got axed => show(show[cancelled], count(show))
  most decorated performer => show(top(actor, awards_won))
  Top 5 shows by audience => show(top(show, avg_viewers, 5))
  what was spun off from cold harbour => show(show[spin_off_of("Cold Harbour")])
  where is piet roos from => show(writer[label == "Piet Roos"], nationality)
  does carmen ruiz appear in low country => whether(show[label == "Low Country", stars("Carmen Ruiz")])
  actors under 30 => show(actor[age < 30])
  how many customers does peakplay have => show(network[label == "Peakplay"], subscribers)
  worst reviewed series => show(bottom(show, rating))
  shows from the 2010s => show(show[first_aired == "2010s"])
  number of series per genre => show(show, count(show), by(genre))
  who created the most watched show on the biggest network => show(created_by.of(top(show[airs_on(top(network, subscribers))], avg_viewers)))
  how old are the stars of the best rated series => show(stars.of(top(show, rating)), age)
  which networks has tess marlin worked for => show(airs_on.of(show[stars("Tess Marlin")]))
  what other shows did the creator of paper trail make => show(show[same(created_by, "Paper Trail")])
  ratings of the shows that share a cast member with saltmarsh => show(show[same(stars, "Saltmarsh")], rating)
  who acts in the other series on the same channel as the heirs => show(stars.of(show[same(airs_on, "The Heirs")]))
  what is the spouse of felix oduya in => show(show[stars(married_to.of("Felix Oduya"))])
  how many episodes altogether have irish writers shows had => show(show[created_by(writer[nationality == "Irish"])], sum(episodes))
  youngest cast member of the show with the most seasons => show(bottom(stars.of(top(show, seasons)), age))
  actors who have never been in a crime show => show(actor[not stars.of(show[genre == "crime"])])
  which series are not spin offs => show(show[not spin_off_of])
  who is in the most shows => show(top(actor, count(show)))
  how many subscribers does the channel with the lowest rated show have => show(airs_on.of(bottom(show, rating)), subscribers)
  total awards won by the cast of second helpings => show(stars.of("Second Helpings"), sum(awards_won))
  who created the show that ward six spun off from => show(created_by.of(spin_off_of.of("Ward Six")))
  where do the spin offs of the oldest show air => show(airs_on.of(show[spin_off_of(bottom(show, first_aired))]))
  how many actors have worked on abi stroud shows => show(stars.of(show[created_by("Abi Stroud")]), count(actor))
  best show featuring the oldest actor => show(top(show[stars(top(actor, age))], rating))
  which network cancelled the most series => show(top(network, count(show[cancelled])))
  anything with both ravi menon and nell foster => show(show[stars("Ravi Menon"), stars("Nell Foster")])
  average audience of the shows in the same genre as allotment => show(show[same(genre, "Allotment")], mean(avg_viewers))
  unmarried actors in northlight shows => show(stars.of(show[airs_on("Northlight")])[not married_to])
  shows with more episodes than flatmates => show(show[episodes > of(episodes, "Flatmates")])
  writers with nothing on channel nine => show(writer[not created_by.of(show[airs_on("Channel Nine")])])
  highest rated show on each network => show(top(show, rating), by(network))
  nationality of the writer behind the series with the largest cast => show(created_by.of(top(show, count(stars))), nationality)
  how many sci fi series star someone with more than 5 awards => show(show[genre == "sci-fi", stars(actor[awards_won > 5])], count(show))
  who are the stars of deep orbit married to => show(married_to.of(stars.of("Deep Orbit")))
  how many other shows does the network behind low country carry => show(show[same(airs_on, "Low Country")], count(show))
  which writers has hal brody worked with => show(created_by.of(show[stars("Hal Brody")]))
  where was saltmarsh filmed => lacks("filmed")
  what character does yumi oda play in ward six => lacks("character")
  budget of the most watched show => lacks("budget")
  westerns on vista => lacks("westerns")
  who directed the other shows by leo kamara => lacks("directed")
  how tall is the youngest actor => lacks("tall")
