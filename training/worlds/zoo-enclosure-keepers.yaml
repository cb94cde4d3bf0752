tables:
  ref_diets:
    diet_code: {each: [HRB, CRN, OMN, INS, FRG]}
    diet_description: {by: diet_code, keys: [HRB, CRN, OMN, INS, FRG], values: [Herbivore, Carnivore, Omnivore, Insectivore, Frugivore]}
  enclosures:
    enclosure_id: id
    name: {each: [Savanna Plain, Monkey Island, Night House, Reptile Hall, Bear Ridge, Otter Creek, Cloud Forest, Desert Dome, Small Paddock]}
    type: [indoor, outdoor, mixed]
    area_sqm: 40..5000
    year_built: 1960..2022
  keepers:
    keeper_id: id
    name: {each: [Dana Whitlock, Femi Oduya, Carl Renner, Lucia Bravo, Anya Strand, Pete Hollis, Mei Lorne, Sam Dacre]}
    age: 20..64
    city: [Chester, Wrexham, Liverpool]
    salary: 19000..48000
  animals:
    animal_id: id
    name: {each: [Kibo, Mango, Sable, Tiko, Luna, Bongo, Hazel, Rafi, Nutmeg, Zuri, Pip, Koda, Juno, Basil, Momo, Indy, Suki, Thor, Willow, Echo]}
    species: [zebra, lemur, otter, gecko, sloth bear, meerkat]
    sex: [M, F]
    age: 1..30
    weight_kg: 0.2..380.0
    origin_country: [Kenya, Madagascar, India, Brazil]
    arrival_date: 2008-01-01..2025-05-01
    endangered: [Y, N]
    diet_code: -> ref_diets
    enclosure_id: -> enclosures
    keeper_id: -> keepers
headings:
  area_sqm: [Size (m2), sqm]
  salary: [annual pay, sal]
  weight_kg: [body mass (kg), wt]
  origin_country: [country of origin, orig]
  arrival_date: [date acquired, arr_dt]
questions: |
  What is the total number of animals in the zoo? => show(animal, count(animal))
  What are the names and weights of the otters? => show(animal[species == "otter"], name, weight_kg)
  What are all the diet codes and their descriptions? => show(diet, diet_code, diet_description)
  What does the diet code OMN stand for? => show(diet[diet_code == "OMN"], diet_description)
  What is the code for the Carnivore diet? => show(diet[diet_description == "Carnivore"], diet_code)
  What are the code and description of the diet followed by the most animals? => show(top(diet, count(animal)), diet_code, diet_description)
  What are the descriptions of diets that no animal is on? => show(diet[not animal], diet_description)
  How many herbivores are there? => show(animal[diet_description == "Herbivore"], count(animal))
  For each diet code, what is the number of animals? => show(animal, count(animal), by(diet_code))
  What are the name, species and diet description of each animal? => show(animal, name, species, diet_description)
  What are the names of the carers, sorted by age from youngest? => show(keeper, name, asc(age))
  What is the average age of the keepers? => show(keeper, mean(age))
  What are the average and maximum age of the animals of each species? => show(animal, mean(age), max(age), by(species))
  Who looks after the largest number of animals? Give the keeper's name and home city. => show(top(keeper, count(animal)), name, city)
  What are the names of staff who care for no animals? => show(keeper[not animal], name)
  What are the ids and names of keepers responsible for two or more animals? => show(keeper[count(animal) >= 2], keeper_id, name)
  Which keepers tend both a zebra and a gecko? Give their names. => show(keeper[species == "zebra", also(species == "gecko")], name)
  What are the names and ages of keepers who have a lemur but not an otter? => show(keeper[species == "lemur", not animal[species == "otter"]], name, age)
  What are the names of the habitats that house either meerkats or geckos? => show(enclosure[species in ["meerkat", "gecko"]], name)
  What is the name of each pen and the number of creatures living in it? => show(enclosure, name, count(animal))
  Which exhibits are empty? Give the name and size. => show(enclosure[not animal], name, area_sqm)
  What are the name and type of the biggest enclosure? => show(top(enclosure, area_sqm), name, type)
  What is the combined area of the outdoor enclosures? => show(enclosure[type == "outdoor"], sum(area_sqm))
  How many different species live in Cloud Forest? => show(animal[enclosure.name == "Cloud Forest"], count(species))
  What are the id, name and sex of the lightest animal? => show(bottom(animal, weight_kg), animal_id, name, sex)
  What is the name of the keeper of the heaviest animal? => show(top(animal, weight_kg), keeper.name)
  What are the names of animals older than the average animal? => show(animal[age > mean(age)], name)
  What are the names and pay of keepers who earn more than the lowest salary? => show(keeper[salary > min(salary)], name, salary)
  What are the distinct countries that endangered animals come from? => show(origin_country[endangered])
  Which species has the fewest individuals? => show(bottom(species, count(animal)))
  Which countries of origin account for at least 5 animals? Show the country and the count. => show(origin_country[count(animal) >= 5], label, count(animal))
  What are the names of animals whose name starts with the letter K? => show(animal[starts_with(name, "K")], name)
  Which enclosures have the word "House" in their name, and when were they built? => show(enclosure[contains(name, "House")], name, year_built)
  What are the names of females from Kenya? => show(animal[sex == "F", origin_country == "Kenya"], name)
  What are the name and arrival date of the 3 most recently acquired animals? => show(top(animal, arrival_date, 3), name, arrival_date)
  How many animals are looked after by keepers older than 50? => show(animal[keeper.age > 50], count(animal))
  What are the names of keepers who have an animal more than 20 years old? => show(keeper[animal.age > 20], name)
  What are the animal name, keeper name and enclosure name for all sloth bears? => show(animal[species == "sloth bear"], name, keeper.name, enclosure.name)
  Where does Femi Oduya live and how much does Femi earn? => show(keeper[name == "Femi Oduya"], city, salary)
  What is the number of keepers living in each city, listed from most to fewest? => show(keeper, count(keeper), by(city), desc(count(keeper)))
  What are the species and weight of every animal, in increasing order of weight? => show(animal, species, weight_kg, asc(weight_kg))
  Which species come from both India and Brazil? => show(species[origin_country == "India", also(origin_country == "Brazil")])
  Which species are not kept in any indoor enclosure? => show(species[not animal[type == "indoor"]])
  How many enclosures hold no endangered animal? => show(enclosure[not animal[endangered]], count(enclosure))
  What is the mean weight of animals for each type of enclosure? => show(animal, mean(weight_kg), by(type))
  What are the name and construction year of the enclosure with the most residents, and how many does it have? => show(top(enclosure, count(animal)), name, year_built, count(animal))
  What are the lowest, highest and total wages of keepers from Chester? => show(keeper[city == "Chester"], min(salary), max(salary), sum(salary))
  What are the names of the animals in Mei Lorne's care, alphabetically? => show(animal[keeper.name == "Mei Lorne"], name, asc(name))
  How many animals arrived before 2015? => show(animal[arrival_date < 2015], count(animal))
  What are the names of the pens built before 1980 or after 2010? => show(enclosure[year_built < 1980 or year_built > 2010], name)
  What is the diet description for Kibo? => show(animal[name == "Kibo"], diet_description)
  Which diets have more than 3 animals? Give the description. => show(diet[count(animal) > 3], diet_description)
  What are the names of animals that weigh more than Luna? => show(animal[weight_kg > of(weight_kg, "Luna")], name)
  How many males and how many females are there? Show the sex and the number. => show(animal, count(animal), by(sex))
  What are the names of keepers with at least 2 female animals? => show(keeper[count(animal[sex == "F"]) >= 2], name)
  What are the names and species of the animals in the smallest enclosure? => show(animal[bottom(enclosure, area_sqm)], name, species)
  What is the average age of keepers who do not look after any zebra? => show(keeper[not animal[species == "zebra"]], mean(age))
  What are the names and ages of the giraffes? => lacks("giraffes")
  Which enclosure gets the most visitors? Give its name and type. => lacks("visitors")
  What are the names and phone numbers of the keepers from Wrexham? => lacks("phone numbers")
