tables:
  "204-117":
    Pos: id
    Driver: {each: [Luca Ferrante, Nils Ostberg, Remy Vasseur, Colin Thackeray, Paulo Serrano, Jun Morita, Dieter Kranz, Alan Whitlock, Marco Bellandi, Teo Ruiz, Hugh Carmody, Piet Verhaag, Emile Roche, Sandy Muir]}
    Car No: 1..40
    Constructor: [Veltro, Marlin-Ford, Corsair, Tyndall, Aurelia]
    Laps: 58..64
    Status: [Finished, Engine, Gearbox, Accident, Finished]
    Grid: 1..20
    Points: 0..9 ?
headings:
  Driver: [Name, Pilot]
  Car No: [Number, No.]
  Constructor: [Team, Entrant]
  Laps: [Laps completed, Lps]
  Status: [Time/Retired, Reason out]
  Grid: [Starting position, Start]
  Points: [Points scored, Pts]
questions: |
  who won the race? => show(_204_117[pos == 1])
  who finished immediately behind remy vasseur? => show(after("Remy Vasseur"))
  which driver came in just ahead of teo ruiz? => show(before("Teo Ruiz"))
  who is the last driver listed? => show(last(_204_117))
  how many drivers drove a veltro? => show(_204_117[constructor == "Veltro"], count(_204_117))
  how many laps did jun morita complete? => show(_204_117[driver == "Jun Morita"], laps)
  who started on pole? => show(_204_117[grid == 1])
  how many cars retired with engine trouble? => show(_204_117[status == "Engine"], count(_204_117))
  which constructor had the most cars in the race? => show(top(constructor, count(_204_117)))
  who was dieter kranz's teammate? => show(_204_117[same(constructor, "Dieter Kranz")])
  how many more points did luca ferrante earn than nils ostberg? => show(_204_117, excess(sum(points), driver == "Luca Ferrante", driver == "Nils Ostberg"))
  who completed more laps, hugh carmody or sandy muir? => show(top(_204_117[driver in ["Hugh Carmody", "Sandy Muir"]], laps))
  which racer did the fewest laps? => show(bottom(_204_117, laps))
  who was the only one to go out with a gearbox problem? => show(_204_117[status == "Gearbox"])
  how many drivers did not finish? => show(_204_117[status != "Finished"], count(_204_117))
  what is the total of points scored by corsair? => show(_204_117[constructor == "Corsair"], sum(points))
  who drove car number 27? => show(_204_117[car_no == 27])
  what team did paulo serrano race for? => show(_204_117[driver == "Paulo Serrano"], constructor)
  who is the first tyndall driver on the list? => show(first(_204_117[constructor == "Tyndall"]))
  apart from emile roche, who had an accident? => show(_204_117[driver != "Emile Roche", status == "Accident"])
  how many competitors finished behind alan whitlock? => show(_204_117[below("Alan Whitlock")], count(_204_117))
  which drivers did the same number of laps as marco bellandi? => show(_204_117[same(laps, "Marco Bellandi")])
  what position did colin thackeray finish in? => show(_204_117[driver == "Colin Thackeray"], pos)
  where on the grid did the winner start? => show(_204_117[pos == 1], grid)
  how many racers took part? => show(_204_117, count(_204_117))
  number of drivers who completed at least 60 laps? => show(_204_117[laps >= 60], count(_204_117))
  who placed better, piet verhaag or jun morita? => show(bottom(_204_117[driver in ["Piet Verhaag", "Jun Morita"]], pos))
  how many drivers scored points? => show(_204_117[points > 0], count(_204_117))
  who started furthest back on the grid? => show(top(_204_117, grid))
  name the top 3 finishers => show(_204_117[pos <= 3])
  what is the difference in laps between teo ruiz and emile roche? => show(_204_117, gap(sum(laps), driver == "Teo Ruiz", driver == "Emile Roche"))
  which team scored the most points in total? => show(top(constructor, sum(points)))
  how many different constructors entered? => show(_204_117, count(constructor))
  why did sandy muir retire? => show(_204_117[driver == "Sandy Muir"], status)
  did nils ostberg finish the race? => whether(_204_117[driver == "Nils Ostberg", status == "Finished"])
  who finished in the same position they started in? => show(_204_117[pos == grid])
  what car did the driver after hugh carmody drive? => show(after("Hugh Carmody"), constructor)
  were there more aurelia or marlin-ford cars? => show(top(constructor[constructor in ["Aurelia", "Marlin-Ford"]], count(_204_117)))
  who was the last driver to score points? => show(last(_204_117[points > 0]))
  who came second? => show(_204_117[pos == 2])
  how many places did dieter kranz gain from his grid slot to the finish? => show(_204_117[driver == "Dieter Kranz"], grid - pos)
  which constructor had only one entry? => show(constructor[count(_204_117) == 1])
  what was the most common reason for not finishing? => show(top(status[status != "Finished"], count(_204_117)))
  list everyone who finished ahead of paulo serrano => show(_204_117[above("Paulo Serrano")])
  how many drivers were italian? => lacks("italian")
  who made the most pit stops? => lacks("pit stops")
