tables:
  t18:
    No.: id
    Title: {each: [Pilot, The New Lodger, Burnt Toast, A Quiet Weekend, The Inspector Calls Back, Double Booked, Snowed In, The Wrong Suitcase, Family Dinner, Power Cut, The Raffle, Old Flames, Moving Day]}
    Directed by: [Gail Prentiss, Omar Lisle, Ted Novak, Rina Castell]
    Written by: [Joan Mercer, Phil Adeyemi, Kit Larsen, Dana Whitby, Sol Brenner]
    Original air date: 2009-09-14..2010-04-26
    Prod. code: 101..126
    Viewers (millions): 2.10..9.80
headings:
  Title: [Episode title, Name]
  Directed by: [Director, Dir.]
  Written by: [Writer, Teleplay]
  Original air date: [First broadcast, Airdate]
  Prod. code: [Production code, PC]
  Viewers (millions): [Audience (millions), Viewers]
questions: |
  what episode came after burnt toast? => show(after("Burnt Toast"))
  which one aired right before snowed in? => show(before("Snowed In"))
  what is the name of the first episode? => show(first(t18))
  what was the season finale called? => show(last(t18))
  how many episodes are there this season? => show(t18, count(t18))
  how many did gail prentiss direct? => show(t18[directed_by == "Gail Prentiss"], count(t18))
  who wrote the raffle? => show(t18[title == "The Raffle"], written_by)
  who directed the most episodes? => show(top(directed_by, count(t18)))
  which episode was the most watched? => show(top(t18, viewers_millions))
  when did power cut first air? => show(t18[title == "Power Cut"], original_air_date)
  how many episodes aired in 2010? => show(t18[original_air_date == 2010], count(t18))
  which had more viewers, old flames or double booked? => show(top(t18[title in ["Old Flames", "Double Booked"]], viewers_millions))
  how many more people watched the pilot than moving day? => show(t18, excess(sum(viewers_millions), title == "Pilot", title == "Moving Day"))
  which episodes had the same director as family dinner? => show(t18[same(directed_by, "Family Dinner")])
  besides the new lodger, what did kit larsen write? => show(t18[title != "The New Lodger", written_by == "Kit Larsen"])
  what's the only episode sol brenner wrote? => show(t18[written_by == "Sol Brenner"])
  what was the first episode directed by omar lisle? => show(first(t18[directed_by == "Omar Lisle"]))
  what is the title of episode 7? => show(t18[no == 7])
  which show has production code 112? => show(t18[prod_code == 112])
  how many episodes drew over 6 million viewers? => show(t18[viewers_millions > 6], count(t18))
  what aired on october 12, 2009? => show(t18[original_air_date == "october 12, 2009"])
  who directed the last episode? => show(last(t18), directed_by)
  who wrote the episode after a quiet weekend? => show(after("A Quiet Weekend"), written_by)
  how many different writers worked on the season? => show(t18, count(written_by))
  which writer is credited only once? => show(written_by[count(t18) == 1])
  did ted novak or rina castell direct more episodes? => show(top(directed_by[directed_by in ["Ted Novak", "Rina Castell"]], count(t18)))
  which installment got the smallest audience? => show(bottom(t18, viewers_millions))
  what was the average viewership? => show(t18, mean(viewers_millions))
  how many episodes came before the wrong suitcase? => show(t18[above("The Wrong Suitcase")], count(t18))
  which aired first, the raffle or snowed in? => show(bottom(t18[title in ["The Raffle", "Snowed In"]], original_air_date))
  list the episodes shown in november => show(t18[original_air_date == "november"])
  what number episode is double booked? => show(t18[title == "Double Booked"], no)
  what is the difference in viewers between burnt toast and power cut? => show(t18, gap(sum(viewers_millions), title == "Burnt Toast", title == "Power Cut"))
  last episode penned by joan mercer? => show(last(t18[written_by == "Joan Mercer"]))
  how many were not directed by ted novak? => show(t18[directed_by != "Ted Novak"], count(t18))
  did dana whitby write old flames? => whether(t18[written_by == "Dana Whitby", title == "Old Flames"])
  which episodes were written by phil adeyemi and directed by gail prentiss? => show(t18[written_by == "Phil Adeyemi", directed_by == "Gail Prentiss"])
  how many episodes beat the pilot in viewers? => show(t18[viewers_millions > of(viewers_millions, "Pilot")], count(t18))
  total viewers for the first 3 episodes? => show(first(t18, 3), sum(viewers_millions))
  how many titles begin with "the"? => show(t18[starts_with(title, "the")], count(t18))
  on what date did the final episode air? => show(last(t18), original_air_date)
  how many more episodes did joan mercer write than kit larsen? => show(t18, excess(count(t18), written_by == "Joan Mercer", written_by == "Kit Larsen"))
  which was the first to fall under 4 million viewers? => show(first(t18[viewers_millions < 4]))
  in which month did the most episodes air? => show(top(month(original_air_date), count(t18)))
  who guest starred in the raffle? => lacks("guest starred")
  how many minutes long is the pilot? => lacks("minutes long")
