tables:
  table 23:
    rows: 14
    Stage: id
    Date: 2011-05-07..2011-05-22
    Start: [Porto, Braga, Viseu, Coimbra, Leiria, Evora, Faro]
    Finish: [Guarda, Aveiro, Lisbon, Setubal, Beja, Tavira]
    Distance (km): 12.0..238.0
    Terrain: [Flat, Hilly, Mountain, Time trial]
    Winner: [Joao Teles, Bram Kuiper, Enzo Ravelli, Mats Lunde, Iker Zabala, Yann Morvan, Karl Deiss]
    Race leader: [Bram Kuiper, Iker Zabala, Tomas Rehak]
headings:
  Start: [From, Depart]
  Finish: [To, Arrival]
  Distance (km): [Length (km), Dist (km)]
  Terrain: [Stage type, Profile]
  Winner: [Stage winner, Won by]
  Race leader: [General classification, GC leader]
questions: |
  who won the first stage? => show(first(_23), winner)
  who took stage 8? => show(_23[stage == 8], winner)
  which stage was the longest? => show(top(_23, distance_km), stage)
  how long was the shortest stage? => show(_23, min(distance_km))
  how many stages did bram kuiper win? => show(_23[winner == "Bram Kuiper"], count(_23))
  which rider won the most stages? => show(top(winner, count(_23)))
  how many mountain stages were there? => show(_23[terrain == "Mountain"], count(_23))
  what was the total distance of the race? => show(_23, sum(distance_km))
  who won the stage after mats lunde? => show(after("Mats Lunde"), winner)
  who was the winner previous to enzo ravelli? => show(before("Enzo Ravelli"), winner)
  where did the last stage end? => show(last(_23), finish)
  how much longer was stage 3 than stage 4? => show(_23, excess(sum(distance_km), stage == 3, stage == 4))
  which was shorter, stage 2 or stage 11? => show(bottom(_23[stage in [2, 11]], distance_km), stage)
  which stage was the only time trial? => show(_23[terrain == "Time trial"], stage)
  how many legs were over 200 km? => show(_23[distance_km > "200 km"], count(_23))
  other than stage 1, which stages started in porto? => show(_23[stage != 1, start == "Porto"], stage)
  which stages had the same winner as stage 5? => show(_23[same(winner, _23[stage == 5])], stage)
  who led the race for the most stages? => show(top(race_leader, count(_23)))
  who was leading overall after the final stage? => show(last(_23), race_leader)
  on what date was the first mountain stage? => show(first(_23[terrain == "Mountain"]), date)
  how many more flat stages than hilly ones were there? => show(_23, excess(count(_23), terrain == "Flat", terrain == "Hilly"))
  who won on may 14? => show(_23[date == "may 14"], winner)
  how many times did a stage finish in lisbon? => show(_23[finish == "Lisbon"], count(_23))
  what was the last stage joao teles won? => show(last(_23[winner == "Joao Teles"]), stage)
  how many different riders won a stage? => show(_23, count(winner))
  who won more stages, yann morvan or karl deiss? => show(top(winner[winner in ["Yann Morvan", "Karl Deiss"]], count(_23)))
  how many stages made up the tour? => show(_23, count(_23))
  what type of stage was stage 9? => show(_23[stage == 9], terrain)
  how far was the ride from braga to guarda? => show(_23[start == "Braga", finish == "Guarda"], distance_km)
  for how many stages was iker zabala the race leader? => show(_23[race_leader == "Iker Zabala"], count(_23))
  which cyclists won at least 2 stages? => show(winner[count(_23) >= 2])
  what is the difference between the longest and shortest stage? => show(_23, max(distance_km) - min(distance_km))
  how many kilometers were covered in the first 5 stages? => show(first(_23, 5), sum(distance_km))
  did karl deiss win a mountain stage? => whether(_23[winner == "Karl Deiss", terrain == "Mountain"])
  who won the longest flat stage? => show(top(_23[terrain == "Flat"], distance_km), winner)
  which town hosted the most starts? => show(top(start, count(_23)))
  how many stages were shorter than stage 6? => show(_23[distance_km < of(distance_km, _23[stage == 6])], count(_23))
  at which stage did tomas rehak first take the lead? => show(first(_23[race_leader == "Tomas Rehak"]), stage)
  where did the race begin? => show(first(_23), start)
  what's the average stage length? => show(_23, mean(distance_km))
  which terrain is most common? => show(top(terrain, count(_23)))
  how many stages took place after may 15, 2011? => show(_23[date > "may 15, 2011"], count(_23))
  which stage was the second longest? => show(bottom(top(_23, distance_km, 2), distance_km), stage)
  who won the stage just before stage 12? => show(before(_23[stage == 12]), winner)
  what team does mats lunde ride for? => lacks("team")
  what was the winning time on stage 4? => lacks("winning time")
