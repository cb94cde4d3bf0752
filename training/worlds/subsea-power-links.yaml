tables:
  terminals:
    term_cd: id HV-
    tname: {each: [Aldersund, Black Ness, Cap Gris, Dunhavn, Eider Bay, Fossvik, Grey Strand, Holmsey, Inch Head]}
    ctry: [Denmark, Ireland, France, Sweden]
    kv: 150..600
  makers:
    mkr_cd: id M-
    mname: {each: [Cuprex, Voltane, Seacord, Tessel, Norwire]}
    ctry: [Italy, France, Sweden, Japan]
    n_ships: 0..7
  cables:
    cab_no: id C-
    cname: {each: [Aurora, Borealis, Cormorant, Dogger, Eddy, Fulmar, Gannet, Halyard, Isobar, Jib, Kelp, Lodestar, Mistral, Narwhal, Orca, Petrel]}
    src: -> terminals
    dst: -> terminals
    mkr_cd: -> makers
    mw: 200..2000
    len_km: 30..750
    stat: [live, planned, retired]
headings:
  kv: [voltage, volt]
  mw: [capacity, cap]
  len_km: [length (km), km]
  stat: [status, st]
questions: |
  Which cables start at Aldersund? => show(cable[src("Aldersund")])
  List the cables with source terminal Aldersund. => show(cable[src("Aldersund")])
  How many cables land at Dunhavn as their destination? => show(cable[dst("Dunhavn")], count(cable))
  Count cables running to Dunhavn. => show(cable[dst("Dunhavn")], count(cable))
  Show each cable's name, source and destination. => show(cable, cname, src, dst)
  What are the names of the cables, and from where to where do they run? => show(cable, cname, src, dst)
  Which terminal is the source of the most cables? Give name and voltage. => show(top(terminal, count(~src)), tname, kv)
  Return the name and kV of the terminal with most outgoing cables. => show(top(terminal, count(~src)), tname, kv)
  Which terminal receives the most capacity in total? => show(top(dst, sum(mw)))
  Find the destination with the largest sum of MW. => show(top(dst, sum(mw)))
  Which terminals are not a destination of any cable? => show(terminal[not ~dst])
  Show terminals without incoming cables. => show(terminal[not ~dst])
  Where does the Fulmar cable end? => show(dst.of(cable[cname == "Fulmar"]))
  Give the destination terminal of cable "fulmar". => show(dst.of(cable[cname == "Fulmar"]))
  In which country does Kelp start? => show(src.of(cable[cname == "Kelp"]), terminal.ctry)
  What is the country of the source terminal of the cable Kelp? => show(src.of(cable[cname == "Kelp"]), terminal.ctry)
  List cables from Denmark to Sweden. => show(cable[src(terminal[terminal.ctry == "Denmark"]), dst(terminal[terminal.ctry == "Sweden"])])
  Which links have a Danish source and a Swedish destination? => show(cable[src(terminal[terminal.ctry == "Denmark"]), dst(terminal[terminal.ctry == "Sweden"])])
  How many cables were made by French makers? => show(cable[maker.ctry == "France"], count(cable))
  Count the cables whose manufacturer's country is France. => show(cable[maker.ctry == "France"], count(cable))
  How many cables end in France? => show(cable[dst(terminal[terminal.ctry == "France"])], count(cable))
  Count the cables whose destination terminal is in France. => show(cable[dst(terminal[terminal.ctry == "France"])], count(cable))
  What is the total capacity leaving each source terminal? => show(cable, sum(mw), by(src))
  Sum the megawatts by source. => show(cable, sum(mw), by(src))
  Which maker has the most ships? => show(top(maker, n_ships))
  Name the manufacturer with the biggest fleet. => show(top(maker, n_ships))
  Which maker built the most cables? Show its name and country. => show(top(maker, count(cable)), mname, maker.ctry)
  Give name and country of the maker with the highest number of cables. => show(top(maker, count(cable)), mname, maker.ctry)
  Which makers built a cable into Fossvik? => show(maker[cable[dst("Fossvik")]])
  Find the manufacturers of cables with destination Fossvik. => show(maker[cable[dst("Fossvik")]])
  Show terminals with two or more incoming cables. => show(terminal[count(~dst) >= 2])
  Which terminals are the destination of at least 2 cables? => show(terminal[count(~dst) >= 2])
  List cable names and maker names from longest to shortest. => show(cable, cname, mname, desc(len_km))
  By descending length, give the name of each cable and of its maker. => show(cable, cname, mname, desc(len_km))
  Which makers have both live and planned cables? => show(maker[stat == "live", also(stat == "planned")])
  Find makers with a live cable and also a planned one. => show(maker[stat == "live", also(stat == "planned")])
  Which terminals send power to Holmsey? => show(src.of(cable[dst("Holmsey")]))
  Show the sources of cables ending at Holmsey. => show(src.of(cable[dst("Holmsey")]))
  For each status, how many cables are there and what is their average length? => show(cable, count(cable), mean(len_km), by(stat))
  Give cable count and mean length by status. => show(cable, count(cable), mean(len_km), by(stat))
  What is the voltage at the destination of the highest capacity cable? => show(dst.of(top(cable, mw)), kv)
  Give the names and capacities of live cables out of Black Ness. => show(cable[stat == "live", src("Black Ness")], cname, mw)
  Count the terminals in each country. => show(terminal, count(terminal), by(terminal.ctry))
  Which cables have the same source as Orca? => show(cable[same(src, "Orca")])
  Which makers have no retired cable? => show(maker[not cable[stat == "retired"]])
  How many different sources do Cuprex cables have? => show(cable[mname == "Cuprex"], count(src))
  List cables longer than Gannet. => show(cable[len_km > of(len_km, "Gannet")])
  Find the terminals that are both a source and a destination. => show(terminal[~src, ~dst])
  What is the total length of cables starting at terminals above 400 kV? => show(cable[src(terminal[kv > 400])], sum(len_km))
  Show the name and status of cables from or to Eider Bay. => show(cable[src("Eider Bay") or dst("Eider Bay")], cname, stat)
  Which cables have more capacity than the weakest Voltane cable? => show(cable[mw > min(mw, mname == "Voltane")])
  List the distinct countries of the makers. => show(maker, distinct, maker.ctry)
  Is there a planned cable from Cap Gris to Inch Head? => whether(cable[stat == "planned", src("Cap Gris"), dst("Inch Head")])
  Show the two shortest cables with their destinations. => show(bottom(cable, len_km, 2), label, dst)
  Which Irish terminals have no outgoing cable? => show(terminal[terminal.ctry == "Ireland", not ~src])
  Give the cable numbers of cables between 500 and 1000 MW. => show(cable[between(mw, 500, 1000)], cab_no)
  List terminal names with their number of outgoing cables. => show(terminal, tname, count(~src))
  What is the longest cable into Grey Strand? => show(top(cable[dst("Grey Strand")], len_km))
  How deep is the cable from Aldersund to Holmsey? => lacks("deep")
  What is the construction cost for each maker? => lacks("construction cost")
