tables:
  podcasts:
    showName: {each: [Deep Time, Cold Trail, Penny Wise, Two Left Feet, Lab Notes, The Long Table]}
    host: [Ada Finch, Rory Blake, Imran Sole, Bea Novak]
    topic: [history, true crime, finance, comedy, science]
    subscribers: 2000..900000
  episodes:
    episodeTitle: {each: [The Bronze Collapse, Vanished at Sea, Index Funds Explained, Live from Leeds, Why We Sleep Badly, Listener Mailbag, The Salt Roads, Interview with a Forger, Octopus Minds, Christmas Special, Budget Basics, The Lighthouse Case, Volcano Winter, Interview with a Spy, Bread and Empire, Season Finale]}
    showName: -> podcasts
    pubDate: 2023-01-01..2025-06-15
    durationMin: 12..160
    pctPlayed: 0..100%
    fileSizeMB: 10.0..150.0
    guest: [Nora Vale, Sam Ito, Greg Pallas, ""]
    explicit: [yes, no]
    starred: [1, 0]
headings:
  host: [presenter, hst]
  topic: [genre, cat]
  subscribers: [followers, subs]
  pubDate: [Release Date, rel_dt]
  durationMin: [Length (min), len_min]
  pctPlayed: [Progress, pct_done]
  starred: [favourite, fav]
questions: |
  how many eps are in my queue => show(episode, count(episode))
  who hosts Cold Trail => show(podcasts[show_name == "Cold Trail"], host)
  what's penny wise about => show(podcasts[show_name == "Penny Wise"], topic)
  longest episode => show(top(episode, duration_min))
  how long is the octopus one => show(episode[episode_title == "Octopus Minds"], duration_min)
  which show is Volcano Winter from => show(podcasts[episode_title == "Volcano Winter"])
  when did The Salt Roads drop => show(episode[episode_title == "The Salt Roads"], pub_date)
  latest Lab Notes episode => show(top(episode[show_name == "Lab Notes"], pub_date))
  show with the biggest following => show(top(podcasts, subscribers))
  my favourites => show(episode[starred])
  interview episodes => show(episode[contains(episode_title, "interview")])
  what haven't I started => show(episode[pct_played == 0])
  how far through Budget Basics am i => show(episode[episode_title == "Budget Basics"], pct_played)
  eps i'm more than 50% through => show(episode[pct_played > 50])
  something clean under 40 mins for the school run => show(episode[not explicit, duration_min < 40])
  over an hour long => show(episode[duration_min > "1 hour"])
  total hours of audio => show(episode, convert(sum(duration_min), "hours"))
  how much space is all this taking up => show(episode, sum(file_size_mb))
  5 largest downloads => show(top(episode, file_size_mb, 5))
  is Live from Leeds explicit => whether(episode[episode_title == "Live from Leeds", explicit])
  who was the guest on bread and empire => show(episode[episode_title == "Bread and Empire"], guest)
  episodes featuring Nora Vale => show(episode[guest == "Nora Vale"])
  how many have no guest => show(episode[missing(guest)], count(episode))
  has Sam Ito been on Deep Time => whether(episode[guest == "Sam Ito", show_name == "Deep Time"])
  most frequent guest => show(top(guest, count(episode)))
  episode count per show => show(episode, count(episode), by(podcasts))
  avg length by topic => show(episode, mean(duration_min), by(topic))
  true crime episodes, newest first => show(episode[topic == "true crime"], desc(pub_date))
  history pods => show(podcasts[topic == "history"])
  which show runs longest on average => show(top(podcasts, mean(duration_min)))
  shows that put out nothing in 2025 => show(podcasts[not episode[pub_date == 2025]])
  does Deep Time have more listeners than Two Left Feet => whether(podcasts[show_name == "Deep Time", subscribers > of(subscribers, "Two Left Feet")])
  shorter one: Christmas Special or Season Finale => show(bottom(episode[episode_title in ["Christmas Special", "Season Finale"]], duration_min))
  title date and length of everything from last year => show(episode[pub_date == "last year"], label, pub_date, duration_min)
  starred comedy from 2024 under 90 minutes => show(episode[starred, topic == "comedy", pub_date == 2024, duration_min < 90])
  what share is explicit => show(episode, share(count(episode), explicit))
  oldest ep of each podcast => show(bottom(episode, pub_date), by(podcasts))
  what does Rory Blake present => show(podcasts[host == "Rory Blake"])
  podcasts with over 100k subs => show(podcasts[subscribers > 100000])
  which pod have i starred the most episodes of => show(top(podcasts, count(episode[starred])))
  came out between March 2024 and August 2024 => show(episode[between(pub_date, "March 2024", "August 2024")])
  what weekday do most episodes come out => show(top(weekday(pub_date), count(episode)))
  how many shows do i follow => show(podcasts, count(podcasts))
  whats after Listener Mailbag in the queue => show(after("Listener Mailbag"))
  first thing in the queue => show(first(episode))
  did i finish vanished at sea => whether(episode[episode_title == "Vanished at Sea", pct_played == 100])
  shows with at least 3 episodes => show(podcasts[count(episode) >= 3])
  mean completion per podcast, highest first => show(episode, mean(pct_played), by(podcasts), desc(mean(pct_played)))
  hosts and follower counts for all shows => show(podcasts, host, subscribers)
  each topic's share of total minutes => show(episode, part(sum(duration_min)), by(topic))
  released after The Lighthouse Case => show(episode[pub_date > of(pub_date, "The Lighthouse Case")])
  which shows had both Nora Vale and Greg Pallas on => show(podcasts[guest == "Nora Vale", also(guest == "Greg Pallas")])
  MB per minute for Index Funds Explained => show(episode[episode_title == "Index Funds Explained"], file_size_mb / duration_min)
  titles starting with the, bigger than 50 MB => show(episode[starts_with(episode_title, "the"), file_size_mb > 50])
  who sponsors Penny Wise => lacks("sponsors")
  transcript of Octopus Minds => lacks("transcript")
  when did i listen to Volcano Winter => lacks("when did i listen")
  sports podcasts with over 5000 subscribers => lacks("sports")
  episodes in Spanish => lacks("in Spanish")
  how many comments did Season Finale get => lacks("comments")
