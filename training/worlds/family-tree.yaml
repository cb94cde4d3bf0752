graph: untyped
tables:
  Place:
    name: {each: [Galway, Naples, Gdansk, Boston, Leith, Bergen]}
    country: {by: name, keys: [Galway, Naples, Gdansk, Boston, Leith, Bergen], values: [Ireland, Italy, Poland, USA, Scotland, Norway]}
  Trade:
    name: {each: [blacksmith, teacher, nurse, farmer, tailor, sailor]}
  Person:
    name: {each: [Agnes Tully, Bram Tully, Cora Vitale, Dario Vitale, Edna Rusk, Finn Rusk, Greta Nowak, Hal Nowak, Iris Moen, Jonas Moen, Kitty Doran, Luca Doran, Mabel Frye, Ned Frye]}
    father: -> Person ?
    mother: -> Person ?
    sibling: -> Person 0..2
    godparent: -> Person 0..1
    born_in: -> Place
    died_in: -> Place ?
    occupation: -> Trade 0..2
    gender: [female, male]
    dob: 1850-01-01..1950-12-31
    age_at_death: 20..99 ?
headings:
  father: [has_father, dad]
  mother: [has_mother, mum]
  sibling: [sibling_of, sib]
  born_in: [birthplace, pob]
  died_in: [place_of_death, pod]
  occupation: [worked_as, occ]
  dob: [birth_date, b_dt]
  age_at_death: [lifespan, aad]
questions: |
  who is cora vitale's dad => show(father.of("Cora Vitale"))
  finn rusk's mum => show(mother.of("Finn Rusk"))
  whose mother is edna rusk => show(thing[mother("Edna Rusk")])
  bram tully fathered who => show(thing[father("Bram Tully")])
  siblings of iris moen => show(sibling.of("Iris Moen"))
  hal nowak's godchildren => show(thing[godparent("Hal Nowak")])
  Who stood as godparent to Kitty Doran? => show(godparent.of("Kitty Doran"))
  what did ned frye do for a living => show(occupation.of("Ned Frye"))
  which of my ancestors were blacksmiths => show(thing[occupation("blacksmith")])
  agnes tully died where => show(died_in.of("Agnes Tully"))
  relatives born in galway => show(thing[born_in("Galway")])
  who passed away in boston => show(thing[died_in("Boston")])
  when was luca doran born => show(thing[label == "Luca Doran"], dob)
  where was luca doran born => show(born_in.of("Luca Doran"))
  how old did mabel frye get => show(thing[label == "Mabel Frye"], age_at_death)
  was jonas moen a sailor => whether(thing[label == "Jonas Moen", occupation("sailor")])
  greta nowak's mother's father => show(father.of(mother.of("Greta Nowak")))
  paternal grandmother of dario vitale => show(mother.of(father.of("Dario Vitale")))
  sisters of finn rusk => show(sibling.of("Finn Rusk")[gender == "female"])
  the brothers of iris moen's mother => show(sibling.of(mother.of("Iris Moen"))[gender == "male"])
  who has the same father as kitty doran => show(thing[same(father, "Kitty Doran")])
  what was hal nowak's father's trade => show(occupation.of(father.of("Hal Nowak")))
  people whose father was a farmer => show(thing[father(thing[occupation("farmer")])])
  who was born in italy => show(thing[born_in(thing_2[country == "Italy"])])
  in which country did bram tully die => show(died_in.of("Bram Tully"), country)
  edna rusk's daughters => show(thing[mother("Edna Rusk"), gender == "female"])
  birthplaces of the tailors => show(born_in.of(thing[occupation("tailor")]))
  who worked in the same job as cora vitale => show(thing[same(occupation, "Cora Vitale")])
  who died in the town where ned frye was born => show(thing[died_in(born_in.of("Ned Frye"))])
  ned frye's father's mother was born where => show(born_in.of(mother.of(father.of("Ned Frye"))))
  mothers of the people born in bergen => show(mother.of(thing[born_in("Bergen")]))
  date of birth of mabel frye's godparent => show(godparent.of("Mabel Frye"), dob)
  born in naples died in leith => show(thing[born_in("Naples"), died_in("Leith")])
  what jobs did the women do => show(occupation.of(thing[gender == "female"]))
  anyone with a gdansk born mother? => whether(thing[mother(thing[born_in("Gdansk")])])
  how many people are in the tree => show(thing, count(thing))
  how many siblings did agnes tully have => show(sibling.of("Agnes Tully"), count(thing))
  number of nurses born before 1900 => show(thing[occupation("nurse"), dob < 1900], count(thing))
  who lived longest => show(top(thing, age_at_death))
  father of the person who died youngest => show(father.of(bottom(thing, age_at_death)))
  commonest occupation => show(top(occupation, count(~occupation)))
  where were most people born => show(top(thing_2, count(~born_in)))
  who fathered the most children => show(top(thing, count(~father)))
  greta nowak's youngest sibling => show(top(sibling.of("Greta Nowak"), dob))
  whose father is unknown => show(thing[not father])
  only children => show(thing[not sibling])
  places where nobody died => show(thing_2[not ~died_in])
  teachers not born in ireland => show(thing[occupation("teacher"), not born_in(thing_2[country == "Ireland"])])
  everyone born after dario vitale => show(thing[dob > of(dob, "Dario Vitale")])
  did iris moen reach a greater age than jonas moen => whether(thing[label == "Iris Moen", age_at_death > of(age_at_death, "Jonas Moen")])
  average lifespan of the farmers => show(thing[occupation("farmer")], mean(age_at_death))
  head count by birthplace => show(thing, count(thing), by(born_in))
  who had more than one trade => show(thing[count(occupation) > 1])
  list all the godparents => show(godparent)
  who did edna rusk marry => lacks("marry")
  where is bram tully buried => lacks("buried")
  cause of death of finn rusk's father => lacks("cause of death")
  were there any miners in the family => lacks("miners")
  catholic relatives born in galway => lacks("catholic")
  when did kitty doran emigrate => lacks("emigrate")
