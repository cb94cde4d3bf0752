tables:
  table 88:
    Ship: {each: [Valorous, Tempest, Harrier, Resolve, Sabre, Nimrod, Petrel, Dauntless, Wyvern, Lancer, Tenby, Osprey]}
    Pennant: id D
    Builder: [Garrow Yard, Hale & Sons, Clyde Ironworks, Thornbury Dock]
    Laid down: 1934-01-10..1940-11-20
    Launched: Laid down + 200..600
    Commissioned: Launched + 120..400
    Displacement (tons): 1300..1950
    Fate: [Sunk, Scrapped, Sold, Museum ship]
headings:
  Ship: [Name, Vessel]
  Builder: [Shipyard, Built by]
  Laid down: [Keel laid, Begun]
  Launched: [Launch date, Lnchd]
  Commissioned: [Entered service, Comm.]
  Displacement (tons): [Tonnage, Displ.]
  Fate: [Status, Disposition]
questions: |
  how many ships were in the class? => show(_88, count(_88))
  which vessel is listed after harrier? => show(after("Harrier"))
  what ship comes before wyvern? => show(before("Wyvern"))
  what's the first destroyer on the list? => show(first(_88))
  which ship was launched first? => show(bottom(_88, launched))
  which was the last to be commissioned? => show(top(_88, commissioned))
  how many were sunk? => show(_88[fate == "Sunk"], count(_88))
  who built the petrel? => show(_88[ship == "Petrel"], builder)
  which yard built the most ships? => show(top(builder, count(_88)))
  what happened to dauntless? => show(_88[ship == "Dauntless"], fate)
  which is the only one preserved as a museum ship? => show(_88[fate == "Museum ship"])
  what boats had the same builder as sabre? => show(_88[same(builder, "Sabre")])
  other than tempest, which ships were scrapped? => show(_88[ship != "Tempest", fate == "Scrapped"])
  how many were laid down in 1936? => show(_88[laid_down == 1936], count(_88))
  when did nimrod enter service? => show(_88[ship == "Nimrod"], commissioned)
  which was laid down earlier, lancer or resolve? => show(bottom(_88[ship in ["Lancer", "Resolve"]], laid_down))
  how many more ships were scrapped than sold? => show(_88, excess(count(_88), fate == "Scrapped", fate == "Sold"))
  what's the heaviest ship? => show(top(_88, displacement_tons))
  how many more tons does osprey displace than tenby? => show(_88, excess(sum(displacement_tons), ship == "Osprey", ship == "Tenby"))
  how many days passed between valorous being laid down and launched? => show(_88[ship == "Valorous"], days(laid_down, launched))
  what is harrier's pennant number? => show(_88[ship == "Harrier"], pennant)
  how many warships did garrow yard build? => show(_88[builder == "Garrow Yard"], count(_88))
  which ships were launched after 1939? => show(_88[launched > 1939])
  what is the last ship listed that was sunk? => show(last(_88[fate == "Sunk"]))
  what was the most common fate? => show(top(fate, count(_88)))
  which ship took the longest from launch to commissioning? => show(top(_88, days(launched, commissioned)))
  did clyde ironworks or thornbury dock build more? => show(top(builder[builder in ["Clyde Ironworks", "Thornbury Dock"]], count(_88)))
  how many were commissioned before petrel? => show(_88[commissioned < of(commissioned, "Petrel")], count(_88))
  was wyvern sold? => whether(_88[ship == "Wyvern", fate == "Sold"])
  in which year were the most ships launched? => show(top(year(launched), count(_88)))
  what is the total tonnage of the class? => show(_88, sum(displacement_tons))
  how many different shipyards were used? => show(_88, count(builder))
  who built the last ship in the table? => show(last(_88), builder)
  which ships met the same end as lancer? => show(_88[same(fate, "Lancer")])
  how many vessels were not sunk? => show(_88[fate != "Sunk"], count(_88))
  what was the first ship launched by hale & sons? => show(bottom(_88[builder == "Hale & Sons"], launched))
  name a ship launched in march 1938 => show(_88[launched == "march 1938"])
  how many displace under 1,500 tons? => show(_88[displacement_tons < 1500], count(_88))
  which builder made only one ship? => show(builder[count(_88) == 1])
  what was the fate of the ship listed below resolve? => show(after("Resolve"), fate)
  was sabre launched before nimrod? => whether(_88[ship == "Sabre", launched < of(launched, "Nimrod")])
  which ships' names start with t? => show(_88[starts_with(ship, "t")])
  what was the second ship to be commissioned? => show(top(bottom(_88, commissioned, 2), commissioned))
  when was tenby's keel laid? => show(_88[ship == "Tenby"], laid_down)
  how many guns did tempest carry? => lacks("guns")
  which ship was the fastest? => lacks("fastest")
