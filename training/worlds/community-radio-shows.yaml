tables:
  stations:
    stationId: id
    name: {each: [Coast FM, Radio Lark, Valley Voice, Metro Wave, Night Owl FM, Radio Tui, Harbour Sound]}
    city: [Auckland, Dunedin, Napier, Nelson]
    frequency: 88.0..107.9
    launchYear: 1970..2018
    owner: [Kereru Trust, Southern Media, Open Air Co-op]
  presenters:
    presenterId: id
    name: {each: [Tama Reid, Jess Alcott, Moana Pike, Rick Sellers, Anika Roy, Walt Dunne, Pania Grey, Lou Carver, Sione Vale, Bex Norton, Ari Stone]}
    city: [Auckland, Dunedin, Wellington]
    age: 19..72
    nationality: [New Zealand, Australia, Samoa, Ireland]
    volunteer: [1, 0]
  programmes:
    programmeId: id
    title: {each: [Morning Brew, Jazz Attic, Farm Hour, Late Lines, The Scrum, Morning Tide, Book Nook, Drive Home, Folk Roots, Science Hour, Open Mic, Sunday Papers, Bass Bins, Kids Corner, Garden Talk, Night Shift, Town Hall, Vinyl Hour]}
    stationId: -> stations
    presenterId: -> presenters
    genre: [music, news, sport, comedy]
    airDay: [Monday, Wednesday, Friday, Saturday]
    lengthMins: 15..180
    weeklyListeners: 300..90000
    episodes: 4..900
    launchYear: 1995..2025
    adRevenue: 0..50000
    isLive: [true, false]
headings:
  owner: [parent company, own]
  genre: [category, cat]
  lengthMins: [Running Time (min), dur]
  weeklyListeners: [audience, aud]
  adRevenue: [advertising income, ad_rev]
questions: |
  How many shows are broadcast? => show(programme, count(programme))
  Can you list every host's name and nationality? => show(presenter, name, nationality)
  Can you give the titles of the comedy shows, longest running time first? => show(programme[genre == "comedy"], title, desc(length_mins))
  Who are the distinct owners of the channels? => show(owner)
  Can you show the id, name and frequency of the stations in Dunedin? => show(station[city == "Dunedin"], station_id, name, frequency)
  What is the total audience and the average audience of news programmes? => show(programme[genre == "news"], sum(weekly_listeners), mean(weekly_listeners))
  How many shows fall into each category? => show(programme, count(programme), by(genre))
  Which channel airs the most shows? Can you give its name and owner? => show(top(station, count(programme)), name, owner)
  Which DJ hosts the most programmes? Can you give the name, the age and how many? => show(top(presenter, count(programme)), name, age, count(programme))
  Which hosts are without a show? List their names. => show(presenter[not programme], name)
  Which stations carry at least three shows? List ids and names. => show(station[count(programme) >= 3], station_id, name)
  Which broadcasters air music and also sport? List the station names. => show(station[genre == "music", also(genre == "sport")], name)
  Which hosts present news but don't present comedy? List their names. => show(presenter[genre == "news", not programme[genre == "comedy"]], name)
  Which shows go out on either Monday or Friday? List title and day. => show(programme[air_day in ["Monday", "Friday"]], title, air_day)
  Which shows draw more listeners than the average? List their titles. => show(programme[weekly_listeners > mean(weekly_listeners)], title)
  Which presenters are older than the oldest volunteer? List name and age. => show(presenter[age > max(age, volunteer)], name, age)
  Which titles include the word "Hour"? => show(programme[contains(title, "Hour")], title)
  Which station names end in FM? => show(station[ends_with(name, "FM")], name)
  Can you list each show's title, its host's name and its station's name? => show(programme, title, presenter.name, station.name)
  Which show has the most episodes? List its title and genre. => show(top(programme, episodes), title, genre)
  Who presents the least listened-to show? => show(bottom(programme, weekly_listeners), presenter.name)
  Which stations started broadcasting before 1990? List name and city. => show(station[launch_year < 1990], name, city)
  Which shows began after 2020? List their titles and launch years. => show(programme[launch_year > 2020], title, launch_year)
  How many shows are on stations based in Auckland? => show(programme[station.city == "Auckland"], count(programme))
  Which shows are hosted by someone living in Wellington? List the titles. => show(programme[presenter.city == "Wellington"], title)
  Which nationality is the most frequent among hosts? => show(top(nationality, count(presenter)))
  Which parent companies own more than 2 stations? => show(owner[count(station) > 2])
  Can you give each station's name with its total advertising income? => show(station, name, sum(ad_revenue))
  Which station has the highest combined audience? List its name and frequency. => show(top(station, sum(weekly_listeners)), name, frequency)
  What are the shortest, longest and mean running times for each broadcast day? => show(programme, min(length_mins), max(length_mins), mean(length_mins), by(air_day))
  How many live shows does Coast FM have? => show(programme[is_live, station.name == "Coast FM"], count(programme))
  How many different genres does Tama Reid present? => show(programme[presenter.name == "Tama Reid"], count(genre))
  Which day has the fewest shows, and how many is that? => show(bottom(air_day, count(programme)), label, count(programme))
  Can you sort the stations by frequency and list their names? => show(station, name, asc(frequency))
  Who are the three youngest hosts? List names and cities. => show(bottom(presenter, age, 3), name, city)
  Which nationalities have a host under 30 as well as one over 50? => show(nationality[age < 30, also(age > 50)])
  Which stations have no live show? List the names. => show(station[not programme[is_live]], name)
  Which hosts work for Radio Lark? List name and age. => show(presenter[station.name == "Radio Lark"], name, age)
  What is the genre, day and length of Book Nook? => show(programme[title == "Book Nook"], genre, air_day, length_mins)
  Which hosts appear on more than one station? List their names. => show(presenter[count(station) > 1], name)
  How many presenters are not Australian? => show(presenter[nationality != "Australia"], count(presenter))
  Which genres average over 40000 listeners? => show(genre[mean(weekly_listeners) > 40000])
  Can you give the number of shows for each owner? => show(programme, count(programme), by(owner))
  Which shows have between 100 and 500 episodes? List id and title. => show(programme[between(episodes, 100, 500)], programme_id, title)
  Which genres are not aired on Saturday? => show(genre[not programme[air_day == "Saturday"]])
  Which is the top earning show of each genre? List title and ad revenue. => show(top(programme, ad_revenue), title, ad_revenue, by(genre))
  What is the average age of hosts in each city? => show(presenter, mean(age), by(city))
  Which shows are on the same station as Jazz Attic? List their titles. => show(programme[same(station, "Jazz Attic")], title)
  Which hosts are volunteers or come from Samoa? List the names. => show(presenter[volunteer or nationality == "Samoa"], name)
  Which station has the most music shows? List its name. => show(top(station, count(programme[genre == "music"])), name)
  Can you list all show titles A to Z? => show(programme, title, asc(title))
  In how many cities are there stations? => show(station, count(city))
  Which hosts have exactly one show? List id and name. => show(presenter[count(programme) == 1], presenter_id, name)
  What are the different broadcast days of the sport shows? => show(air_day[genre == "sport"])
  Can you list the hosts' names with their number of shows, fewest first? => show(presenter, name, count(programme), asc(count(programme)))
  Which shows are on the newest station? List title and genre. => show(programme[top(station, launch_year)], title, genre)
  How many stations carry no news? => show(station[not programme[genre == "news"]], count(station))
  Which host has the highest salary? List name and age. => lacks("salary")
  Can you list the title and producer of each music show? => lacks("producer")
  How many stations are in Christchurch? => lacks("Christchurch")
