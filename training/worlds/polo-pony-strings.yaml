tables:
  yard:
    yard_id: id
    name: {each: [Ash Farm, Cowden Stud, La Loma, Westmead]}
    county: [Sussex, Berkshire, Cheshire]
    number_of_stalls: 8..60
  rider:
    rider_id: id R-
    name: {each: [Nico Arce, Harriet Vane, Tomas Rey, Jai Rathi, Polly Crewe, Seb Lyle, Inez Mora]}
    handicap: 0..9
    nationality: [Argentina, England, India]
  pony:
    pony_id: id
    name: {each: [Chispa, Dolly, Tango, Luna, Biscay, Rumba, Flint, Paloma, Jet, Canela]}
    breed: [Criollo, Thoroughbred, Manipuri]
    age: 4..17
    price: 4000..60000
    yard_id: -> yard
    owner_id: -> rider
    trainer_id: -> rider
  injury:
    rows: 16
    injury_id: id
    pony_id: -> pony
    body_part: [tendon, hoof, back, knee]
    days_off: 3..120
    vet_bill: 80..3000
headings:
  price: [purchase cost, amt]
  days_off: [rest days, d_off]
  handicap: [goal rating, hcp]
questions: |
  Which ponies does Nico Arce own? => show(pony[owner("Nico Arce")])
  List ponies whose owner is Nico Arce. => show(pony[owner("Nico Arce")])
  Give the names and ages of ponies trained by Polly Crewe. => show(pony[trainer("Polly Crewe")], pony.name, age)
  Polly Crewe is trainer of which ponies? Show name and age. => show(pony[trainer("Polly Crewe")], pony.name, age)
  Who trains Tango? => show(trainer.of("Tango"))
  Find the trainer of the pony named 'tango'. => show(trainer.of("Tango"))
  What is the handicap of Luna's owner? => show(owner.of("Luna"), handicap)
  Who owns the most ponies? Give name and nationality. => show(top(rider, count(~owner)), rider.name, nationality)
  Return the name and nationality of the rider owning the largest number of ponies. => show(top(rider, count(~owner)), rider.name, nationality)
  Which riders train more than one pony? => show(rider[count(~trainer) > 1])
  Which riders own no pony? => show(rider[not ~owner])
  Show the riders who are not the owner of any pony. => show(rider[not ~owner])
  Find riders who train ponies but own none. => show(rider[~trainer, not ~owner])
  How many ponies have an Argentine owner? => show(pony[owner(rider[nationality == "Argentina"])], count(pony))
  Count the ponies owned by riders from Argentina. => show(pony[owner(rider[nationality == "Argentina"])], count(pony))
  Show the breeds of ponies whose trainer has a handicap above 5. => show(pony[trainer(rider[handicap > 5])], breed)
  List every pony's name, owner and trainer. => show(pony, pony.name, owner, trainer)
  Who owns the most expensive pony? => show(owner.of(top(pony, price)))
  Which rider is the owner of the pony with the top price? => show(owner.of(top(pony, price)))
  Show the name of each pony and the name of its yard. => show(pony, pony.name, yard.name)
  What are the pony names, with the yard name for each? => show(pony, pony.name, yard.name)
  Which yards have more than 30 stalls? => show(yard[number_of_stalls > 30])
  Which yards keep more than 2 ponies? Show name and county. => show(yard[count(pony) > 2], yard.name, county)
  Give name and county of yards with over two ponies. => show(yard[count(pony) > 2], yard.name, county)
  How many stalls are there at Westmead? => show(yard[yard.name == "Westmead"], number_of_stalls)
  How many ponies are stabled at Westmead? => show(pony[yard.name == "Westmead"], count(pony))
  Which ponies have never been injured? => show(pony[not injury])
  Name the ponies with no injury on record. => show(pony[not injury])
  Which ponies have had both a tendon and a hoof injury? => show(pony[body_part == "tendon", also(body_part == "hoof")])
  Find ponies injured in the tendon and also in the hoof. => show(pony[body_part == "tendon", also(body_part == "hoof")])
  Which ponies hurt their back but never a knee? => show(pony[body_part == "back", not injury[body_part == "knee"]])
  What is the total vet bill for each yard? => show(injury, sum(vet_bill), by(yard))
  Sum the vet bills by yard. => show(injury, sum(vet_bill), by(yard))
  Which body part is injured most often? => show(top(body_part, count(injury)))
  Give the name and breed of the pony with the most days off in total. => show(top(pony, sum(days_off)), pony.name, breed)
  Which pony has rested longest overall? Show its name and breed. => show(top(pony, sum(days_off)), pony.name, breed)
  List pony name, body part and vet bill of all injuries, highest bill first. => show(injury, pony.name, body_part, vet_bill, desc(vet_bill))
  What are the different body parts injured among ponies kept in Sussex? => show(injury[county == "Sussex"], body_part, distinct)
  Show the average price and average age per breed. => show(pony, mean(price), mean(age), by(breed))
  For each breed, what do ponies cost on average and what is their mean age? => show(pony, mean(price), mean(age), by(breed))
  Which ponies are older than the youngest Criollo? => show(pony[age > min(age, breed == "Criollo")])
  Find the ponies that cost more than all Thoroughbreds. => show(pony[price > max(price, breed == "Thoroughbred")])
  Which ponies are dearer than the dearest thoroughbred? => show(pony[price > max(price, breed == "Thoroughbred")])
  In which county is the yard of the oldest pony? => show(yard[top(pony, age)], county)
  List the riders by handicap, low to high. => show(rider, asc(handicap))
  Order rider names by ascending handicap. => show(rider, asc(handicap))
  How many different ponies have been injured? => show(injury, count(pony))
  Show each nationality and its number of riders. => show(rider, count(rider), by(nationality))
  How many riders are of each nationality? => show(rider, count(rider), by(nationality))
  Which yards do not have a Manipuri? => show(yard[not pony[breed == "Manipuri"]])
  Return ids of injuries with between 10 and 40 days off. => show(injury[between(days_off, 10, 40)], injury_id)
  Who is the sire of Paloma? => lacks("sire")
  Show name and price of the grey ponies under 10. => lacks("grey")
  Which ponies share a trainer with Flint? => show(pony[same(trainer, "Flint")])
  What is the total price of the ponies Seb Lyle owns? => show(pony[owner("Seb Lyle")], sum(price))
  Give names and prices of the four cheapest ponies. => show(bottom(pony, price, 4), pony.name, price)
  Which 4 ponies have the lowest price? List name and price. => show(bottom(pony, price, 4), pony.name, price)
  How many yards are in Berkshire or Cheshire? => show(yard[county in ["Berkshire", "Cheshire"]], count(yard))
  Which ponies' names end with the letter a? => show(pony[ends_with(pony.name, "a")])
  What are the largest and the mean vet bill? => show(injury, max(vet_bill), mean(vet_bill))
