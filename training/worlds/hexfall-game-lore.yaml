graph: untyped
tables:
  Expansion:
    name: {each: [Base Box, Frozen Crown, Tides of Ruin, Underdeep, Sky Citadels]}
    price: 15..70
    released: 2012..2024
  Territory:
    name: {each: [Ashen Moor, Goldfields, Ironwood, Mirefen, Dragonspine, Sunken Coast, Whisper Vale, Barrowlands, Crystal Waste]}
    connectsTo: -> Territory 1..3
    hexes: 3..24
    victoryPoints: 1..9
  Clan:
    name: {each: [Wolfkin, Emberguard, Tidecallers, Stoneborn, Nightweavers, Skyriders]}
    occupies: -> Territory 1..3
    enemyOf: -> Clan 1..2
    startingGold: 3..20
  Hero:
    name: {each: [Brakka, Sylwen, Old Tom, Vex, Morgath, Lira, Thane, Pip, Ondine, Korr, Zephyr, Hilde]}
    fightsFor: -> Clan
    introducedIn: -> Expansion
    attack: 1..12
    health: 4..30
    movement: 1..6
    role: [mage, warrior, scout, healer]
  Relic:
    name: {each: [Sun Blade, Bone Flute, Storm Cloak, Iron Crown, Moon Lantern, Ember Ring, Oak Staff, Void Mirror]}
    wieldedBy: -> Hero
    hiddenIn: -> Territory
    manaCost: 1..10
headings:
  connectsTo: [adjacent, link]
  hexes: [size, tiles]
  victoryPoints: [score value, vp]
  occupies: [controls, holds]
  enemyOf: [rival, atWarWith]
  fightsFor: [allegiance, side]
  attack: [strength, atk]
  health: [hit points, hp]
  wieldedBy: [owner, carrier]
questions: |
  whose side is brakka on => show(fights_for.of("Brakka"))
  who plays for the wolfkin => show(thing[fights_for("Wolfkin")])
  how hard does vex hit => show(thing[label == "Vex"], attack)
  how much hp has old tom => show(thing[label == "Old Tom"], health)
  which box does lira come in => show(introduced_in.of("Lira"))
  who carries the sun blade => show(wielded_by.of("Sun Blade"))
  where do i find the bone flute => show(hidden_in.of("Bone Flute"))
  where can i move from ironwood => show(connects_to.of("Ironwood"))
  who holds mirefen => show(thing_4[occupies("Mirefen")])
  who do the stoneborn hate => show(enemy_of.of("Stoneborn"))
  how much is frozen crown => show(thing_5[label == "Frozen Crown"], price)
  how big is dragonspine => show(thing_2[label == "Dragonspine"], hexes)
  what is goldfields worth at scoring => show(thing_2[label == "Goldfields"], victory_points)
  list the mages => show(thing[role == "mage"])
  fastest character => show(top(thing, movement))
  which clan starts richest => show(top(thing_4, starting_gold))
  what items does morgath have => show(thing_3[wielded_by("Morgath")])
  How many heroes does Underdeep add? => show(thing[introduced_in("Underdeep")], count(thing))
  artifacts costing 3 mana or less => show(thing_3[mana_cost <= 3])
  is pip a scout => whether(thing[label == "Pip", role == "scout"])
  what would all the expansions cost together => show(thing_5, sum(price))
  when did tides of ruin come out => show(thing_5[label == "Tides of Ruin"], released)
  what land do the emberguard control => show(occupies.of("Emberguard"))
  average attack for each class => show(thing, mean(attack), by(role))
  which lands does the clan of the strongest hero hold => show(occupies.of(fights_for.of(top(thing, attack))))
  who fights for the enemies of the tidecallers => show(thing[fights_for(enemy_of.of("Tidecallers"))])
  who are the enemies of the enemies of the wolfkin => show(enemy_of.of(enemy_of.of("Wolfkin")))
  who else is in the same clan as sylwen => show(thing[same(fights_for, "Sylwen")])
  what relics do the clanmates of thane carry => show(thing_3[wielded_by(thing[same(fights_for, "Thane")])])
  health of the characters from the same box as ondine => show(thing[same(introduced_in, "Ondine")], health)
  who wields the other relics hidden in the same place as the oak staff => show(wielded_by.of(thing_3[same(hidden_in, "Oak Staff")]))
  what is hidden in the biggest territory => show(thing_3[hidden_in(top(thing_2, hexes))])
  how tough is the owner of the costliest relic => show(wielded_by.of(top(thing_3, mana_cost)), health)
  total points of the regions the nightweavers occupy => show(occupies.of("Nightweavers"), sum(victory_points))
  heroes with no relic => show(thing[not ~wielded_by])
  which areas are unoccupied => show(thing_2[not ~occupies])
  strongest hero in the newest expansion => show(top(thing[introduced_in(top(thing_5, released))], attack))
  how many relics lie in regions adjacent to ashen moor => show(thing_3[hidden_in(connects_to.of("Ashen Moor"))], count(thing_3))
  which clan has the most heroes => show(top(thing_4, count(~fights_for)))
  how much gold do the clans holding the most valuable territory begin with => show(thing_4[occupies(top(thing_2, victory_points))], starting_gold)
  warriors that arent in the base box => show(thing[role == "warrior", not introduced_in("Base Box")])
  price of the set with the fastest hero => show(introduced_in.of(top(thing, movement)), price)
  which clans contest a territory with the skyriders => show(thing_4[same(occupies, "Skyriders")])
  who controls the place where the storm cloak is => show(thing_4[occupies(hidden_in.of("Storm Cloak"))])
  best connected space on the board => show(top(thing_2, count(connects_to)))
  combined attack of the poorest clans heroes => show(thing[fights_for(bottom(thing_4, starting_gold))], sum(attack))
  characters that hit harder than korr => show(thing[attack > of(attack, "Korr")])
  which boxes contain emberguard heroes => show(introduced_in.of(thing[fights_for("Emberguard")]))
  smallest region next to a region the stoneborn hold => show(bottom(connects_to.of(occupies.of("Stoneborn")), hexes))
  clans without a healer => show(thing_4[not fights_for.of(thing[role == "healer"])])
  does any mage carry a relic costing over 7 mana => whether(thing_3[wielded_by(thing[role == "mage"]), mana_cost > 7])
  what side is the bearer of the moon lantern on => show(fights_for.of(wielded_by.of("Moon Lantern")))
  how many clans hold at least 2 territories => show(thing_4[count(occupies) >= 2], count(thing_4))
  the 2 frailest heroes from expansions released after 2015 => show(bottom(thing[introduced_in(thing_5[released > 2015])], health, 2))
  what is the armour value of brakka => lacks("armour value")
  who illustrated the newest expansion => lacks("illustrated")
  monsters in the biggest territory => lacks("monsters")
  which wolfkin heroes can fly => lacks("fly")
  list the necromancers => lacks("necromancers")
  how many players does the base box support => lacks("players")
