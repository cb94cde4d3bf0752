tables:
  owners:
    owner_id: id
    name: {each: [Ines Abara, Otto Lindqvist, Wen Moreau, Zola Petrov, Hugo Tanaka, Mina Okafor, Raul Dietz, Suki Brandt]}
    town: [Ashby, Corfield, Lynmouth]
    newsletter: [Y, N]
  pets:
    pet_id: id
    pet_name: {each: [Biscuit, Nala, Pickle, Rocco, Juniper, Moss, Tofu, Ziggy, Clover, Bruno, Pepper, Olive, Fig, Waffles]}
    owner_id: -> owners
    species: [dog, cat, rabbit]
    weight_kg: 1.0..40.0 ?
    born: 2010-01-01..2022-12-31
    neutered: [1, 0]
  visits:
    rows: 200
    visit_id: id V-
    pet_id: -> pets
    booked_on: 2022-01-01..2025-06-10
    seen_on: booked_on + 0..14
    reason: [Vaccination, Check-up, Dental, Injury, Surgery]
    vet: [Dr Hale, Dr Imani, Dr Voss]
    fee: $20.00..400.00
    discount: 0..15
    paid: [yes, no]
headings:
  town: [city, loc]
  weight_kg: [body mass (kg), wt_kg]
  reason: [visit type, rsn]
  fee: [charge, amt]
  species: [animal, kind]
questions: |
  how many pets do we have on the books => show(pet, count(pet))
  list the cats => show(pet[species == "cat"])
  how heavy is Rocco => show(pet[pet_name == "Rocco"], weight_kg)
  dogs over 20 kg, heaviest first => show(pet[species == "dog", weight_kg > "20 kg"], desc(weight_kg))
  takings by vet 2024 => show(visit[seen_on == 2024], sum(fee), by(vet))
  what did we bill last month => show(visit[seen_on == "last month"], sum(fee))
  monthly visits since March 2024 => show(visit[seen_on >= "March 2024"], count(visit), by(year_month(seen_on)))
  which vet is busiest => show(top(vet, count(visit)))
  top 3 reasons by income in 2023 => show(top(reason[seen_on == 2023], sum(fee), 3))
  which owner spent the most in 2024? => show(top(owner, sum(fee, seen_on == 2024)))
  owners with more than one pet => show(owner[count(pet) > 1])
  which pets have never had surgery => show(pet[not visit[reason == "Surgery"]])
  anyone without a pet? => whether(owner[not pet])
  pets with no weight recorded => show(pet[missing(weight_kg)])
  how many bills are outstanding => show(visit[not paid], count(visit))
  what percent of dental visits got paid => show(visit[reason == "Dental"], share(count(visit), paid))
  non-payment rate for each vet => show(visit, share(count(visit), not paid), by(vet))
  each reason's share of income => show(visit, part(sum(fee)), by(reason))
  how much did income grow from 2022 to 2023, in % => show(visit, growth(sum(fee), seen_on == 2022, seen_on == 2023))
  how many more dogs than cats => show(pet, excess(count(pet), species == "dog", species == "cat"))
  do dogs cost more than cats on average => whether(visit, mean(fee, species == "dog") > mean(fee, species == "cat"))
  who is heavier, Nala or Moss => show(top(pet[pet_name in ["Nala", "Moss"]], weight_kg))
  is Nala older than Tofu => whether(pet[pet_name == "Nala", born < of(born, "Tofu")])
  pets heavier than average => show(pet[weight_kg > mean(weight_kg)])
  which pets are heavy for their species => show(pet[weight_kg > peers(mean(weight_kg), species)])
  average number of visits per pet => show(pet, per(mean(count(visit)), pet))
  avg monthly income in 2024 => show(visit[seen_on == 2024], per(mean(sum(fee)), year_month(seen_on)))
  typical wait between booking and being seen => show(visit, mean(days(booked_on, seen_on)))
  heaviest pet of each species => show(top(pet, weight_kg), by(species))
  most common reason for each vet => show(top(reason, count(visit)), by(vet))
  second heaviest dog => show(bottom(top(pet[species == "dog"], weight_kg, 2), weight_kg))
  which kinds of animal do we see => show(species)
  how many different vets has Pickle seen => show(visit[pet_name == "Pickle"], count(vet))
  owners who have both a dog and a cat => show(owner[species == "dog", also(species == "cat")])
  vets who did surgery in 2022 and also in 2024 => show(vet[reason == "Surgery", seen_on == 2022, also(reason == "Surgery" and seen_on == 2024)])
  who lives in the same town as Wen Moreau => show(owner[same(town, "Wen Moreau")])
  which pets have been seen by every vet => show(pet[every(vet)])
  whose pet is Ziggy => show(owner[pet_name == "Ziggy"])
  names starting with P => show(pet[starts_with(pet_name, "P")])
  average weight in pounds => show(pet, convert(mean(weight_kg), "pounds"))
  total after discounts => show(visit, sum(fee - discount))
  weekend visits costing between $100 and $200 => show(visit[seen_on == "weekend", between(fee, 100, 200)])
  which day of the week is quietest => show(bottom(weekday(seen_on), count(visit)))
  when was Fig last in => show(visit[pet_name == "Fig"], max(seen_on))
  who is listed after Nala => show(after("Nala"))
  the first 3 owners in the list => show(first(owner, 3))
  everything about Bruno => show(pet[pet_name == "Bruno"], everything)
  each pet with its owner and number of visits => show(pet, label, owner, count(visit))
  reasons that brought in over $5k => show(reason[sum(fee) > 5000])
  rank the vets by average fee => show(visit, mean(fee), by(vet), desc(mean(fee)))
  what breed is Biscuit => lacks("breed")
  how many visits by parrots => lacks("parrots")
