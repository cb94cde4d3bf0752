tables:
  table 1:
    rows: 15
    Year: 1998..2009
    Competition: [World Championships, Olympic Games, European Championships, World Junior Championships, Universiade, Mediterranean Games]
    Venue: [Seville, Sydney, Munich, Athens, Helsinki, Osaka, Tunis, Beijing]
    Position: 1..12
    Event: [400 m hurdles, 400 m, Relay]
    Time (s): 47.80..52.90
    Notes: [PB, SB, NR, "", ""]
headings:
  Year: [Season, Yr]
  Competition: [Meet, Tournament]
  Venue: [Host city, Location]
  Position: [Place, Pos.]
  Event: [Discipline, Evt]
  Time (s): [Result (s), Mark]
  Notes: [Record, Rem.]
questions: |
  how many times did he finish first? => show(_1[position == 1], count(_1))
  what was his best finish? => show(_1, min(position))
  what is the first competition listed? => show(first(_1), competition)
  where was his last competition held? => show(last(_1), venue)
  which venue comes after munich? => show(after("Munich"), venue)
  what competition is listed before the universiade? => show(before("Universiade"), competition)
  how many olympic games did he compete in? => show(_1[competition == "Olympic Games"], count(_1))
  what was his fastest time? => show(_1, min(time_s))
  in which city did he run his slowest time? => show(top(_1, time_s), venue)
  what place did he get in osaka? => show(_1[venue == "Osaka"], position)
  how many top 3 finishes does he have? => show(_1[position <= 3], count(_1))
  which competition did he enter most often? => show(top(competition, count(_1)))
  in what year did he first place 2nd? => show(_1[position == 2], min(year))
  how many meets did he take part in during 2004? => show(_1[year == 2004], count(_1))
  where were the 2003 world championships held? => show(_1[year == 2003, competition == "World Championships"], venue)
  did he place better in athens or in helsinki? => show(bottom(_1[venue in ["Athens", "Helsinki"]], position), venue)
  what is the only competition where he set a national record? => show(_1[notes == "NR"], competition)
  other than sydney, where did he run the relay? => show(_1[venue != "Sydney", event == "Relay"], venue)
  how many more times did he run the 400 m hurdles than the relay? => show(_1, excess(count(_1), event == "400 m hurdles", event == "Relay"))
  how many races were under 49 seconds? => show(_1[time_s < 49], count(_1))
  which year did he have his worst placing? => show(top(_1, position), year)
  which year had the most competitions? => show(top(year, count(_1)))
  where did he finish in the same position as in seville? => show(_1[same(position, "Seville")], venue)
  what's the difference between his fastest and slowest times? => show(_1, max(time_s) - min(time_s))
  how many different cities has he competed in? => show(_1, count(venue))
  what event did he run in tunis? => show(_1[venue == "Tunis"], event)
  did he ever win at the european championships? => whether(_1[position == 1, competition == "European Championships"])
  when did he last compete at the mediterranean games? => show(_1[competition == "Mediterranean Games"], max(year))
  how many personal bests are noted? => show(_1[notes == "PB"], count(_1))
  which venues appear more than once? => show(venue[count(_1) > 1])
  how many appearances did he make after 2005? => show(_1[year > 2005], count(_1))
  what was his time in beijing? => show(_1[venue == "Beijing"], time_s)
  which is the first listed meet where he came 4th? => show(first(_1[position == 4]), competition)
  how many years did his career span from first to last competition? => show(_1, max(year) - min(year))
  how often did he finish outside the top 8? => show(_1[position > 8], count(_1))
  what competitions did he run in 2001? => show(_1[year == 2001], competition)
  total number of results on this chart? => show(_1, count(_1))
  what's his average time in the hurdles? => show(_1[event == "400 m hurdles"], mean(time_s))
  did he go to more world championships or olympic games? => show(top(competition[competition in ["World Championships", "Olympic Games"]], count(_1)))
  how did he place in the competition after helsinki? => show(after("Helsinki"), position)
  what year is at the top of the table? => show(first(_1), year)
  in which years did he take 3rd place? => show(_1[position == 3], year)
  what was his best placing at the olympics? => show(_1[competition == "Olympic Games"], min(position))
  which event did he contest the least? => show(bottom(event, count(_1)))
  what lane was he in at athens? => lacks("lane")
  how many times did he compete in the long jump? => lacks("long jump")
