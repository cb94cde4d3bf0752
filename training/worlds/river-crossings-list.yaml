tables:
  table 56:
    Name: {each: [Kingsferry Bridge, Old Mill Bridge, Alder Viaduct, Jubilee Bridge, Tanners Crossing, St Brannock Bridge, Harbour Gate Bridge, Cobden Footbridge, Ravensford Bridge, Union Viaduct, Weir Lane Bridge, Northreach Bridge]}
    Type: [Arch, Suspension, Truss, Cable-stayed, Girder]
    Length (m): 40..1900
    Main span (m): 20..640
    Opened: 1840..2012
    Carries: [Road, Railway, Pedestrians]
    Crosses: [River Arle, River Teme, Sable Canal]
    Location: [Dunmere, Eastwick, Polgarth, Hexley]
    Listed: [Yes, No]
headings:
  Name: [Bridge, Structure]
  Type: [Design, Constr.]
  Length (m): [Total length (m), Len (m)]
  Main span (m): [Longest span (m), Span (m)]
  Opened: [Year built, Completed]
  Carries: [Traffic, Use]
  Crosses: [Waterway, Over]
  Location: [Town, Loc.]
questions: |
  what is the longest bridge? => show(top(_56, length_m))
  which crossing is the oldest? => show(bottom(_56, opened))
  which bridge is listed after alder viaduct? => show(after("Alder Viaduct"))
  what is above cobden footbridge on the list? => show(before("Cobden Footbridge"))
  name the first structure in the table => show(first(_56))
  how many suspension bridges are there? => show(_56[type == "Suspension"], count(_56))
  how many were built before 1900? => show(_56[opened < 1900], count(_56))
  how long is jubilee bridge? => show(_56[name == "Jubilee Bridge"], length_m)
  how much longer is kingsferry bridge than old mill bridge? => show(_56, excess(sum(length_m), name == "Kingsferry Bridge", name == "Old Mill Bridge"))
  which is older, union viaduct or tanners crossing? => show(bottom(_56[name in ["Union Viaduct", "Tanners Crossing"]], opened))
  which bridge is the same type as ravensford bridge? => show(_56[same(type, "Ravensford Bridge")])
  what is the only cable-stayed one? => show(_56[type == "Cable-stayed"])
  other than weir lane bridge, which ones are in dunmere? => show(_56[name != "Weir Lane Bridge", location == "Dunmere"])
  what is the most common design? => show(top(type, count(_56)))
  how many bridges go over the teme? => show(_56[crosses == "River Teme"], count(_56))
  what year did northreach bridge open? => show(_56[name == "Northreach Bridge"], opened)
  which town has the most bridges? => show(top(location, count(_56)))
  what is the combined length of the railway bridges? => show(_56[carries == "Railway"], sum(length_m))
  how many are over 1,000 meters long? => show(_56[length_m > "1000 meters"], count(_56))
  which has the shortest main span? => show(bottom(_56, main_span_m))
  how many years after old mill bridge was harbour gate bridge opened? => show(_56, excess(sum(opened), name == "Harbour Gate Bridge", name == "Old Mill Bridge"))
  what was the most recently built road bridge? => show(top(_56[carries == "Road"], opened))
  what is the last arch bridge on the list? => show(last(_56[type == "Arch"]))
  how many crossings are longer than st brannock bridge? => show(_56[length_m > of(length_m, "St Brannock Bridge")], count(_56))
  what does tanners crossing cross? => show(_56[name == "Tanners Crossing"], crosses)
  where is the last bridge in the table located? => show(last(_56), location)
  how many more truss bridges are there than girder bridges? => show(_56, excess(count(_56), type == "Truss", type == "Girder"))
  what's the second longest? => show(bottom(top(_56, length_m, 2), length_m))
  which bridge opened in the same year as jubilee bridge? => show(_56[same(opened, "Jubilee Bridge")])
  how many of them are listed structures? => show(_56[listed], count(_56))
  is alder viaduct longer than union viaduct? => whether(_56[name == "Alder Viaduct", length_m > of(length_m, "Union Viaduct")])
  which bridges are for pedestrians? => show(_56[carries == "Pedestrians"])
  what is the difference in span between kingsferry bridge and ravensford bridge? => show(_56, gap(sum(main_span_m), name == "Kingsferry Bridge", name == "Ravensford Bridge"))
  how many bridges are listed in total? => show(_56, count(_56))
  which were completed in the 1960s? => show(_56[opened == "1960s"])
  does eastwick or polgarth have more bridges? => show(top(location[location in ["Eastwick", "Polgarth"]], count(_56)))
  what kind of bridge is the longest one? => show(top(_56, length_m), type)
  how many have viaduct in their name? => show(_56[contains(name, "viaduct")], count(_56))
  what's the length of the oldest bridge? => show(bottom(_56, opened), length_m)
  which was the first bridge built after 1950? => show(bottom(_56[opened > 1950], opened))
  name a bridge in hexley with a span under 100 m => show(_56[location == "Hexley", main_span_m < "100 m"])
  how long is weir lane bridge in feet? => show(_56[name == "Weir Lane Bridge"], convert(length_m, "feet"))
  what is the average length of the bridges over the sable canal? => show(_56[crosses == "Sable Canal"], mean(length_m))
  what comes next after harbour gate bridge? => show(after("Harbour Gate Bridge"))
  who was the engineer of jubilee bridge? => lacks("engineer")
  which bridge has the highest toll? => lacks("toll")
