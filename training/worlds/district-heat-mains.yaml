tables:
  nodes:
    node_cd: id N-
    nname: {each: [Ash Lane, Boiler Yard, Canal Side, Dye Works, East Market, Foundry, Glebe, Hop Store, Infirmary, Jute Mill]}
    typ: [plant, substation, valve pit]
    elev_m: 3..120
    n_homes: 0..900
  pipes:
    rows: 24
    pipe_no: id P-
    inlet: -> nodes
    outlet: -> nodes
    matl: [steel, copper, polymer]
    dia_mm: 50..600
    len_m: 40..2500
    yr_inst: 1975..2023
  leaks:
    rows: 30
    leak_no: id L-
    pipe_no: -> pipes
    dt: 2021-01-01..2025-06-01
    cause: [corrosion, frost, digger strike, bad weld]
    cost: $300..20000
headings:
  typ: [kind, cls]
  elev_m: [elevation (m), alt]
  matl: [material, mat]
  dia_mm: [diameter (mm), bore]
  cost: [repair cost, amt]
questions: |
  How many pipes have their inlet at Boiler Yard? => show(pipe[inlet("Boiler Yard")], count(pipe))
  Count the pipes running out of Boiler Yard. => show(pipe[inlet("Boiler Yard")], count(pipe))
  Which pipes flow into Glebe? => show(pipe[outlet("Glebe")])
  List the pipes whose outlet node is Glebe. => show(pipe[outlet("Glebe")])
  Show the inlet, outlet and diameter of steel pipes. => show(pipe[matl == "steel"], inlet, outlet, dia_mm)
  For pipes made of steel, give the start node, end node and bore. => show(pipe[matl == "steel"], inlet, outlet, dia_mm)
  Which node is the inlet of the most pipes? Give its name and type. => show(top(node, count(~inlet)), nname, typ)
  Return the name and type of the node with most outgoing pipes. => show(top(node, count(~inlet)), nname, typ)
  Which node is fed by the most pipes? => show(top(node, count(~outlet)))
  Find the most frequent outlet. => show(top(node, count(~outlet)))
  Which nodes are not the outlet of any pipe? => show(node[not ~outlet])
  List the nodes that no pipe flows into. => show(node[not ~outlet])
  Which nodes does Foundry supply? => show(outlet.of(pipe[inlet("Foundry")]))
  Give the outlets of pipes with inlet Foundry. => show(outlet.of(pipe[inlet("Foundry")]))
  Where does the Infirmary get its heat from? => show(inlet.of(pipe[outlet("Infirmary")]))
  Show the inlet nodes of the pipes ending at Infirmary. => show(inlet.of(pipe[outlet("Infirmary")]))
  What is the total pipe length for each inlet? => show(pipe, sum(len_m), by(inlet))
  Sum the length of the pipes leaving each inlet node. => show(pipe, sum(len_m), by(inlet))
  How many leaks occurred on pipes leading to Canal Side? => show(leak[pipe[outlet("Canal Side")]], count(leak))
  Count leaks whose pipe has the outlet "Canal Side". => show(leak[pipe[outlet("Canal Side")]], count(leak))
  Show the inlet and outlet of the pipe with most leaks. => show(top(pipe, count(leak)), inlet, outlet)
  The leakiest pipe runs from which node to which? => show(top(pipe, count(leak)), inlet, outlet)
  List the numbers and materials of pipes that never leaked. => show(pipe[not leak], pipe.pipe_no, matl)
  For pipes without leaks, what are the pipe number and material? => show(pipe[not leak], pipe.pipe_no, matl)
  Count pipes going from a plant to a substation. => show(pipe[inlet(node[typ == "plant"]), outlet(node[typ == "substation"])], count(pipe))
  How many pipes have an inlet of type plant and an outlet of type substation? => show(pipe[inlet(node[typ == "plant"]), outlet(node[typ == "substation"])], count(pipe))
  What is the total leak cost by material? => show(leak, sum(cost), by(matl))
  For each pipe material, how much did the leaks cost? => show(leak, sum(cost), by(matl))
  Which pipes had both a frost leak and a corrosion leak? => show(pipe[cause == "frost", also(cause == "corrosion")])
  Find pipes that leaked from frost and also from corrosion. => show(pipe[cause == "frost", also(cause == "corrosion")])
  Which nodes are the outlet of more than two pipes? => show(node[count(~outlet) > 2])
  Show nodes with over 2 incoming pipes. => show(node[count(~outlet) > 2])
  What is the most common cause of leaks? => show(top(cause, count(leak)))
  Why do pipes leak most often? => show(top(cause, count(leak)))
  List node names from highest to lowest elevation. => show(node, nname, desc(elev_m))
  Order the names of nodes by elevation descending. => show(node, nname, desc(elev_m))
  How many different pipes have leaked? => show(leak, count(pipe))
  Count the distinct pipes in the leak records. => show(leak, count(pipe))
  How many homes are served by the outlet of the widest pipe? => show(outlet.of(top(pipe, dia_mm)), n_homes)
  Give the number of homes at the outlet node of the pipe with the largest diameter. => show(outlet.of(top(pipe, dia_mm)), n_homes)
  Give the date, cause and pipe material of the costliest leak. => show(top(leak, cost), dt, cause, matl)
  What is the length of the pipe from Ash Lane to Dye Works? => show(pipe[inlet("Ash Lane"), outlet("Dye Works")], len_m)
  Find nodes that are an inlet but never an outlet. => show(node[~inlet, not ~outlet])
  For each node type show the number of nodes and the total homes. => show(node, count(node), sum(n_homes), by(typ))
  What are the elevations of the inlets of copper pipes? => show(inlet.of(pipe[matl == "copper"]), elev_m)
  Which outlet has the largest average diameter? => show(top(outlet, mean(dia_mm)))
  List pipes installed before 1990 with at least 2 leaks. => show(pipe[yr_inst < 1990, count(leak) >= 2])
  What did leaks on pipes out of Jute Mill cost in total? => show(leak[pipe[inlet("Jute Mill")]], sum(cost))
  Which pipes are longer than the average pipe? => show(pipe[len_m > mean(len_m)])
  Show the distinct materials of pipes that start or end at Hop Store. => show(pipe[inlet("Hop Store") or outlet("Hop Store")], distinct, matl)
  How many leaks were there per year? => show(leak, count(leak), by(year(dt)))
  Which nodes lie higher than East Market? => show(node[elev_m > of(elev_m, "East Market")])
  Count the pipes whose inlet is above 60 m elevation. => show(pipe[inlet(node[elev_m > "60 m"])], count(pipe))
  Show the outlets of pipes that had a digger strike. => show(outlet.of(pipe[cause == "digger strike"]))
  Give the three oldest pipes with their inlet and year installed. => show(bottom(pipe, yr_inst, 3), label, inlet, yr_inst)
  What are the smallest and largest diameters of pipes that are not polymer? => show(pipe[matl != "polymer"], min(dia_mm), max(dia_mm))
  List node codes for names ending with "Mill". => show(node[ends_with(nname, "Mill")], node_cd)
  Which causes have an average cost above 10000? => show(cause[mean(cost) > 10000])
  What is the water temperature at each outlet? => lacks("water temperature")
  Which contractor repaired the most leaks? => lacks("contractor")
