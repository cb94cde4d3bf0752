tables:
  animal:
    animal_code: id A-
    common_name: {each: [Red Fox, Tawny Owl, Field Vole, Stoat, Red Squirrel, Adder, Wood Mouse, Buzzard, Wren, Slow Worm]}
    animal_group: [mammal, bird, reptile]
    mass: 10..7000
    lifespan: 1..20
  forest:
    forest_id: id
    forest_name: {each: [Blackmoor, Ashgrove, Kelder, Thornwick, Dunmere, Oakhanger]}
    province: [Northern, Central, Coastal]
    area: 50..9000
    number_of_rangers: 1..20
  lives_in:
    rows: 24
    animal_code: -> animal
    forest_id: -> forest
    population: 5..900
  kill:
    rows: 26
    kill_id: id
    predator: -> animal
    prey: -> animal
    seen_date: 2022-01-01..2025-06-01
    evidence: [camera, pellet, remains]
headings:
  animal_group: [class of animal, grp]
  mass: [body weight, wt]
  area: [size, area_ha]
  population: [individuals, pop]
questions: |
  Which animals live in Kelder? => show(animal[forest_name == "Kelder"])
  List the species found in the forest named Kelder. => show(animal[forest_name == "Kelder"])
  Which animals live more than 10 years? => show(animal[lifespan > 10])
  Find the animals with a lifespan above 10. => show(animal[lifespan > 10])
  What does the Stoat prey on? => show(prey.of(kill[predator("Stoat")]))
  List the prey of kills where the predator is the Stoat. => show(prey.of(kill[predator("Stoat")]))
  Which animals have killed a Field Vole? => show(predator.of(kill[prey("Field Vole")]))
  Show the predators in kills whose prey is Field Vole. => show(predator.of(kill[prey("Field Vole")]))
  Give the name and mass of the most frequent predator. => show(top(animal, count(~predator)), common_name, mass)
  Which animal made the most kills? Show its common name and mass. => show(top(animal, count(~predator)), common_name, mass)
  Which animal is most often the prey? => show(top(animal, count(~prey)))
  Find the most common prey. => show(top(animal, count(~prey)))
  Which animals were never prey? => show(animal[not ~prey])
  List the animals that are not the prey in any kill. => show(animal[not ~prey])
  How many kills had a bird as predator? => show(kill[predator(animal[animal_group == "bird"])], count(kill))
  Count the kills made by animals of the bird group. => show(kill[predator(animal[animal_group == "bird"])], count(kill))
  How many rangers work in Dunmere? => show(forest[forest_name == "Dunmere"], number_of_rangers)
  Return the number of rangers for Dunmere forest. => show(forest[forest_name == "Dunmere"], number_of_rangers)
  Show the name and province of the forest with the most animals. => show(top(forest, count(animal)), forest_name, province)
  Which forest is home to the largest number of species? Give forest name and province. => show(top(forest, count(animal)), forest_name, province)
  Which animals live in both Blackmoor and Ashgrove? => show(animal[forest_name == "Blackmoor", also(forest_name == "Ashgrove")])
  Find species present in Blackmoor as well as in Ashgrove. => show(animal[forest_name == "Blackmoor", also(forest_name == "Ashgrove")])
  What is the total population of the Tawny Owl? => show(life[common_name == "Tawny Owl"], sum(population))
  Add up the populations of Tawny Owl over all forests. => show(life[common_name == "Tawny Owl"], sum(population))
  Give the mean mass and maximum lifespan of each animal group. => show(animal, mean(mass), max(lifespan), by(animal_group))
  Per group of animal, what is the average mass and the longest lifespan? => show(animal, mean(mass), max(lifespan), by(animal_group))
  List forest names and areas, largest first. => show(forest, forest_name, area, desc(area))
  Show the name and area of forests in decreasing order of area. => show(forest, forest_name, area, desc(area))
  Which forests have no reptiles? => show(forest[not animal[animal_group == "reptile"]])
  Find forests in which no animal of the reptile group lives. => show(forest[not animal[animal_group == "reptile"]])
  Name the animals living in at least 3 forests. => show(animal[count(forest) >= 3], common_name)
  What are the common names of species that occur in three or more forests? => show(animal[count(forest) >= 3], common_name)
  What is the most usual kind of evidence? => show(top(evidence, count(kill)))
  Which evidence is recorded for the most kills? => show(top(evidence, count(kill)))
  Which animals are heavier than the Buzzard? => show(animal[mass > of(mass, "Buzzard")])
  Show the animals whose mass exceeds that of the Buzzard. => show(animal[mass > of(mass, "Buzzard")])
  List the different provinces where the Adder lives. => show(forest[common_name == "Adder"], province, distinct)
  What distinct provinces have a forest with adders? => show(forest[common_name == "Adder"], province, distinct)
  Show the common name, forest name and population for populations under 100. => show(life[population < 100], common_name, forest_name, population)
  Where the population is below 100, give the animal's common name, the forest name and the population. => show(life[population < 100], common_name, forest_name, population)
  How many mammals are listed? => show(animal[animal_group == "mammal"], count(animal))
  Give the codes of animals whose name begins with Red. => show(animal[starts_with(common_name, "Red")], animal.animal_code)
  Show the predator and prey of kills caught on camera. => show(kill[evidence == "camera"], predator, prey)
  What are the name and group of the lightest animal? => show(bottom(animal, mass), common_name, animal_group)
  Count the kills seen before 2024. => show(kill[seen_date < 2024], count(kill))
  Which forests have more rangers than average? => show(forest[number_of_rangers > mean(number_of_rangers)])
  Which provinces have at least two forests? => show(province[count(forest) >= 2])
  List each animal's name and how many times it was the predator. => show(animal, common_name, count(~predator))
  Which animals live in the smallest forest? => show(animal[bottom(forest, area)])
  Find the animals that live in no forest. => show(animal[not forest])
  Give the dates on which a Red Fox killed a Wren. => show(kill[predator("Red Fox"), prey("Wren")], seen_date)
  Which forests are Coastal or larger than 5000? => show(forest[province == "Coastal" or area > 5000])
  How many different animal groups are in Thornwick? => show(animal[forest_name == "Thornwick"], count(animal_group))
  Which animals were prey more than twice? => show(animal[count(~prey) > 2])
  Show the names of the 3 longest-lived animals. => show(top(animal, lifespan, 3), common_name)
  What is the total area of forests outside the Central province? => show(forest[province != "Central"], sum(area))
  Which species live in Oakhanger but not in Kelder? => show(animal[forest_name == "Oakhanger", not forest[forest_name == "Kelder"]])
  Which nocturnal animals live in Blackmoor? => lacks("nocturnal")
  Give the Latin name of the Slow Worm. => lacks("Latin name")
  What is the wingspan of each bird? => lacks("wingspan")
