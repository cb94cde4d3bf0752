tables:
  speakers:
    speaker_id: id
    speaker_name: {each: [Alma Reinholt, Chidi Eze, Marta Kowal, Hiro Senda, Lena Dufort, Owen Pike, Farah Idris, Gus Navarro]}
    employer: [Norvane, Quillsoft, Helix Labs, Tessera]
    country: [Canada, Nigeria, Poland, Japan, Brazil]
    years_experience: 1..35
    first_timer: [yes, no]
  rooms:
    room_code: id R
    room_name: {each: [Auditorium, Cedar Suite, Atrium, Studio B, Terrace Room]}
    building: [Main, Annex]
    seats: 30..900
  sessions:
    rows: 90
    session_code: id S-
    speaker_id: -> speakers
    room_code: -> rooms
    starts_at: 2022-03-01..2025-06-12 time
    track: [Security, Robotics, Energy, Ethics]
    format: [keynote, workshop, panel, lightning talk]
    length_min: 10..180
    n_registered: 10..800
    n_attended: 5..700
    avg_feedback: 1.0..5.0 ?
    recorded: [Y, N]
headings:
  employer: [affiliation, org]
  track: [theme, trk]
  format: [session type, fmt]
  length_min: [Duration (minutes), dur]
  n_registered: [Sign-ups, reg]
  n_attended: [Audience, att]
  avg_feedback: [Rating, fb]
  seats: [capacity, cap]
questions: |
  How many workshops appear in the programme? => show(session[format == "workshop"], count(session))
  For which organisation does Chidi Eze work? => show(speaker[speaker_name == "Chidi Eze"], employer)
  Please provide the names of the Canadian presenters. => show(speaker[country == "Canada"])
  How many delegates can the Cedar Suite accommodate? => show(room[room_name == "Cedar Suite"], seats)
  Who is the most experienced of the speakers? => show(top(speaker, years_experience))
  What is the mean duration of a keynote? => show(session[format == "keynote"], mean(length_min))
  List the distinct themes that the conference covers. => show(track)
  For each theme, report the total number of people who turned up. => show(session, sum(n_attended), by(track))
  In which room is session S-1015 held? => show(room[session_code == "S-1015"])
  Which session received the poorest feedback? => show(bottom(session, avg_feedback))
  Who is presenting for the first time? => show(speaker[first_timer])
  Show the name, affiliation and country of each speaker, sorted by affiliation. => show(speaker, label, employer, country, asc(employer))
  How many people signed up for the robotics sessions in total? => show(session[track == "Robotics"], sum(n_registered))
  Was session S-1030 recorded? => whether(session[session_code == "S-1030", recorded])
  What is the combined seating of the rooms in the Annex? => show(room[building == "Annex"], sum(seats))
  Which room is used most frequently? => show(top(room, count(session)))
  Give the number of speakers employed by each company. => show(speaker, count(speaker), by(employer))
  List all of the talks given by Marta Kowal. => show(session[speaker_name == "Marta Kowal"])
  At what time does S-1008 begin? => show(session[session_code == "S-1008"], starts_at)
  How many sessions took place in the second quarter of 2024? => show(session[starts_at == "second quarter of 2024"], count(session))
  Which presenters have fewer than 10 years of experience? => show(speaker[years_experience < 10])
  What is the highest rating that any panel has obtained? => show(session[format == "panel"], max(avg_feedback))
  Find the speakers who do not have any keynote sessions. => show(speaker[not session[format == "keynote"]])
  For which sessions did the number of registrations exceed the number of seats in the room? => show(session[n_registered > seats])
  List the code, the speaker and the rating of the five best-attended sessions. => show(top(session, n_attended, 5), label, speaker, avg_feedback)
  Show the names and employers of those who have presented on at least 12 occasions. => show(speaker[count(session) >= 12], label, employer)
  Who are the colleagues of Owen Pike, meaning those with the same employer? => show(speaker[same(employer, "Owen Pike")])
  For each format, what proportion of the sessions was recorded? => show(session, share(count(session), recorded), by(format))
  Which tracks have a mean feedback score of less than 3? => show(track[mean(avg_feedback) < 3])
  Return the sessions that belong to either the Security or the Ethics track and last at least 90 minutes. => show(session[track in ["Security", "Ethics"], length_min >= 90])
  For each workshop, show the code and the difference between those registered and those who attended. => show(session[format == "workshop"], label, n_registered - n_attended)
  Which rooms have an above-average number of seats? => show(room[seats > mean(seats)])
  Give each speaker's average rating, and order the result from the best to the worst. => show(session, mean(avg_feedback), by(speaker), desc(mean(avg_feedback)))
  How many of the lightning talks have no feedback score? => show(session[format == "lightning talk", missing(avg_feedback)], count(session))
  How many hours of recorded sessions are there in total? => show(session[recorded], convert(sum(length_min), "hours"))
  What are the distinct employers of the people who have spoken in the Auditorium? => show(employer[room_name == "Auditorium"])
  Which country supplies the largest number of speakers? => show(top(country, count(speaker)))
  List the speakers who either work for Norvane or have more than 25 years of experience. => show(speaker[employer == "Norvane" or years_experience > 25])
  For each year, give the number of sessions and the number of different speakers. => show(session, count(session), count(speaker), by(year(starts_at)))
  Who has less experience than Lena Dufort? => show(speaker[years_experience < of(years_experience, "Lena Dufort")])
  What were the track and the format of Hiro Senda's earliest session? => show(bottom(session[speaker_name == "Hiro Senda"], starts_at), track, format)
  Show the rooms outside the Main building in decreasing order of size. => show(room[building != "Main"], desc(seats))
  What is the average audience of the sessions led by first-time speakers from Poland? => show(session[first_timer, country == "Poland"], mean(n_attended))
  Which speakers have delivered both a workshop and a keynote? => show(speaker[format == "workshop", also(format == "keynote")])
  Find the sessions that were rated more highly than every session given by Farah Idris. => show(session[avg_feedback > max(avg_feedback, speaker_name == "Farah Idris")])
  Which speakers are more experienced than at least one speaker from Helix Labs? => show(speaker[years_experience > min(years_experience, employer == "Helix Labs")])
  For each track, name the speaker who attracted the largest total audience. => show(top(speaker, sum(n_attended)), by(track))
  Who has spoken in all of the tracks? => show(speaker[every(track)])
  List the sessions whose attendance fell below the average for their format. => show(session[n_attended < peers(mean(n_attended), format)])
  Which rooms with over 200 seats did not host any Energy session in 2024? => show(room[seats > 200, not session[track == "Energy", starts_at == 2024]])
  What is the ratio of the average keynote audience to the average panel audience? => show(session, ratio(mean(n_attended), format == "keynote", format == "panel"))
  Among the speakers with more than 8 sessions, who has the best average rating? => show(top(speaker[count(session) > 8], mean(avg_feedback)))
  How many employers have more than one speaker on the programme? => show(employer[count(speaker) > 1], count(employer))
  What honorarium was paid to Alma Reinholt? => lacks("honorarium")
  Which rooms in the Annex are equipped with a projector? => lacks("projector")
  How many sessions were delivered in Spanish? => lacks("delivered in Spanish")
  Please list the name, employer and job title of every speaker. => lacks("job title")
  What was the average attendance in the Aerospace track? => lacks("Aerospace")
  At which hotel is Gus Navarro staying? => lacks("hotel")
  What is the average age of the speakers from each country? => lacks("age")
