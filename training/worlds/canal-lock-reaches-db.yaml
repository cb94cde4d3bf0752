tables:
  canals:
    canal_id: id
    name: {each: [Grand Weaver, Ashby Cut, Kennock, Old Union, Sorrel]}
    year_opened: 1760..1880
    authority: [National Trustees, County Board, Private]
  locks:
    lock_id: id
    name: {each: [Abbey, Boulter, Cowley, Denham Deep, Elder, Fobney, Gallows, Hatton Top, Iffley, Kings, Lady, Marsh Top]}
    canal_id: -> canals
    rise_m: 0.8..5.5
    num_gates: 2..4
    staffed: [Y, N]
  boats:
    boat_id: id
    name: {each: [Heron, Mallard, Tansy, Bramble, Dabchick, Rosie, Willow, Puffin]}
    boat_type: [narrowboat, barge, cruiser]
    length_m: 8..22
  trips:
    rows: 32
    trip_id: id T-
    boat_id: -> boats
    start_lock_id: -> locks
    end_lock_id: -> locks
    trip_date: 2023-03-01..2025-06-10
    toll: 5..90
headings:
  authority: [managed by, auth]
  rise_m: [lift (m), rs_m]
  boat_type: [craft class, b_typ]
  toll: [fee, amt]
questions: |
  How many locks are on the Kennock? => show(lock[canal.name == "Kennock"], count(lock))
  Count the locks of the canal named Kennock. => show(lock[canal.name == "Kennock"], count(lock))
  Show each lock's name with its canal's name. => show(lock, lock.name, canal.name)
  What are the names of the locks and of the canals they are on? => show(lock, lock.name, canal.name)
  How many trips began at Cowley? => show(trip[start_lock("Cowley")], count(trip))
  Find the number of trips whose start lock is Cowley. => show(trip[start_lock("Cowley")], count(trip))
  List the dates and tolls of trips ending at Iffley. => show(trip[end_lock("Iffley")], trip_date, toll)
  For trips that finished at Iffley lock, give date and toll. => show(trip[end_lock("Iffley")], trip_date, toll)
  At which lock do the most trips start? => show(top(lock, count(~start_lock)))
  What is the most popular starting lock? => show(top(lock, count(~start_lock)))
  Give the name and rise of the lock where the fewest trips end. => show(bottom(lock, count(~end_lock)), lock.name, rise_m)
  At which locks has no trip ended? => show(lock[not ~end_lock])
  List the locks never used as an end lock. => show(lock[not ~end_lock])
  Which locks were the start of exactly 2 trips? => show(lock[count(~start_lock) == 2])
  From which locks has the Heron set out? => show(start_lock.of(trip[boat.name == "Heron"]))
  Show the start locks of trips by the boat Heron. => show(start_lock.of(trip[boat.name == "Heron"]))
  What is the total toll of trips from Abbey to Lady? => show(trip[start_lock("Abbey"), end_lock("Lady")], sum(toll))
  How much was paid altogether for journeys starting at Abbey and ending at Lady? => show(trip[start_lock("Abbey"), end_lock("Lady")], sum(toll))
  How many trips ended at a staffed lock? => show(trip[end_lock(lock[staffed])], count(trip))
  Show the average toll for each end lock. => show(trip, mean(toll), by(end_lock))
  List boat name, start lock and end lock for trips in 2025. => show(trip[trip_date == 2025], boat.name, start_lock, end_lock)
  Which boat made the most trips? Give its name and type. => show(top(boat, count(trip)), boat.name, boat_type)
  Return name and type of the most travelled boat by number of trips. => show(top(boat, count(trip)), boat.name, boat_type)
  Which boats made no trip in 2024? => show(boat[not trip[trip_date == 2024]])
  Find the boats that did not travel during 2024. => show(boat[not trip[trip_date == 2024]])
  Which boats travelled in both 2023 and 2025? => show(boat[trip_date == 2023, also(trip_date == 2025)])
  Show boats with a trip in 2023 and another in 2025. => show(boat[trip_date == 2023, also(trip_date == 2025)])
  How many gates are there on the Old Union in total? => show(lock[canal.name == "Old Union"], sum(num_gates))
  Add up the number of gates of Old Union's locks. => show(lock[canal.name == "Old Union"], sum(num_gates))
  Which canal has the most locks? => show(top(canal, count(lock)))
  Which locks have the most gates? => show(top(lock, num_gates))
  What are the name and opening year of the canal with the highest-rising lock? => show(canal[top(lock, rise_m)], canal.name, year_opened)
  Which canal has the lock of greatest rise? Give its name and year opened. => show(canal[top(lock, rise_m)], canal.name, year_opened)
  List the boats' names from longest to shortest. => show(boat, boat.name, desc(length_m))
  Order the names of boats by length descending. => show(boat, boat.name, desc(length_m))
  Which boats are longer than some barge? => show(boat[length_m > min(length_m, boat_type == "barge")])
  Find boats longer than the shortest barge. => show(boat[length_m > min(length_m, boat_type == "barge")])
  For each boat type, what are the total and maximum toll? => show(trip, sum(toll), max(toll), by(boat_type))
  Give the sum of tolls and the highest toll per type of boat. => show(trip, sum(toll), max(toll), by(boat_type))
  What are the different authorities? => show(canal, authority, distinct)
  List the distinct canal authorities. => show(canal, authority, distinct)
  Which canals have no staffed lock? => show(canal[not lock[staffed]])
  Show canals on which no lock is staffed. => show(canal[not lock[staffed]])
  Name the locks on canals opened before 1800. => show(lock[year_opened < 1800], lock.name)
  Which boats paid more than 200 in tolls overall? => show(boat[sum(toll) > 200])
  Find boats whose total toll exceeds 200. => show(boat[sum(toll) > 200])
  How many different boats made a trip? => show(trip, count(trip.boat_id))
  Give the ids of locks whose name contains "Top". => show(lock[contains(lock.name, "Top")], lock.lock_id)
  Show the id and date of the 4 trips with the highest toll. => show(top(trip, toll, 4), trip_id, trip_date)
  Which canals are older than the Sorrel? => show(canal[year_opened < of(year_opened, "Sorrel")])
  List canals that opened earlier than Sorrel did. => show(canal[year_opened < of(year_opened, "Sorrel")])
  What is the average length of boats that are not cruisers? => show(boat[boat_type != "cruiser"], mean(length_m))
  Leaving out cruisers, how long is a boat on average? => show(boat[boat_type != "cruiser"], mean(length_m))
  Who owns the Tansy? => lacks("owns")
  How wide is Fobney lock? => lacks("wide")
  Which canal is Gallows lock on? => show(canal[lock.name == "Gallows"])
  Find the canal of the lock 'Gallows'. => show(canal[lock.name == "Gallows"])
  How many trips started on the Ashby Cut? => show(trip[start_lock(lock[canal.name == "Ashby Cut"])], count(trip))
  Count trips whose start lock belongs to the canal Ashby Cut. => show(trip[start_lock(lock[canal.name == "Ashby Cut"])], count(trip))
  Which boat type is the most common? => show(top(boat_type, count(boat)))
