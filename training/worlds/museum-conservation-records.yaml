tables:
  galleries:
    gallery_code: id G
    gallery_name: {each: [East Wing, Long Room, Rotunda, Print Room, Lower Vault]}
    floor: 0..4
    climate_controlled: [yes, no]
  objects:
    accession_no: id A
    title: {each: [Heron Vase, Portrait of a Miller, Bronze Mirror, River Tapestry, Jade Comb, Storm at Dusk, Ivory Chessman, Sun Mask, Wedding Chest, Blue Ewer]}
    gallery_code: -> galleries
    material: [ceramic, bronze, wood, textile, canvas]
    origin: [China, Italy, Peru, Egypt, Japan]
    year_made: 1200..1950
    acquired: 1960-01-01..2024-12-31
    insured_value: $1000..900000
    height_cm: 4..260
    on_display: [Y, N]
  treatments:
    treatment_id: id
    accession_no: -> objects
    conservator: [Ilse Maurer, Tom Achebe, Rosa Pineda, Kenji Arai]
    procedure: [Cleaning, Repair, X-ray, Reframing]
    started: 2019-01-01..2025-05-30
    finished: started + 1..120 ?
    labour_hours: 1..200
    cost: $50..12000
headings:
  material: [medium, mat]
  origin: [country of origin, prov]
  insured_value: [Valuation, ins_val]
  height_cm: [Height (cm), h_cm]
  conservator: [restorer, staff]
  procedure: [type of work, proc]
  labour_hours: [Time Spent (hours), hrs]
  acquired: [date of acquisition, acq_dt]
questions: |
  How many pieces does the collection comprise? => show(object, count(object))
  What is the Heron Vase made of? => show(object[title == "Heron Vase"], material)
  In which gallery may the Sun Mask be found? => show(gallery[title == "Sun Mask"])
  Please list the titles of all the Japanese works. => show(object[origin == "Japan"])
  Which artefact is insured for the greatest sum? => show(top(object, insured_value))
  What is the combined worth of the items that are currently being exhibited? => show(object[on_display], sum(insured_value))
  When did the museum obtain the River Tapestry? => show(object[title == "River Tapestry"], acquired)
  Show the title, the year of creation and the origin of every work, from the earliest to the latest. => show(object, label, year_made, origin, asc(year_made))
  How many hours of work has Ilse Maurer put in altogether? => show(treatment[conservator == "Ilse Maurer"], sum(labour_hours))
  For each procedure, what is the average expense? => show(treatment, mean(cost), by(procedure))
  What are the names of the different restorers? => show(conservator)
  Is the Long Room climate controlled? => whether(gallery[gallery_name == "Long Room", climate_controlled])
  Which is the most ancient piece that we own? => show(bottom(object, year_made))
  How many repairs were begun in 2022? => show(treatment[procedure == "Repair", started == 2022], count(treatment))
  Name the rooms that are on floor 2. => show(gallery[floor == 2])
  Give the number of objects housed in each gallery. => show(object, count(object), by(gallery))
  How tall is the Blue Ewer? => show(object[title == "Blue Ewer"], height_cm)
  Who has worked on Storm at Dusk? => show(conservator[title == "Storm at Dusk"])
  From how many distinct countries do the objects originate? => show(object, count(origin))
  Which wooden items were made before 1700? => show(object[material == "wood", year_made < 1700])
  Which conservator has carried out the fewest treatments? => show(bottom(conservator, count(treatment)))
  Kindly display the complete record for the Jade Comb. => show(object[title == "Jade Comb"], everything)
  Which galleries do not contain any objects? => show(gallery[not object])
  Find the titles of the pieces that have never been X-rayed. => show(object[not treatment[procedure == "X-ray"]])
  For each unfinished treatment, show the object, the conservator and the start date. => show(treatment[missing(finished)], object, conservator, started)
  What is the median number of days that a cleaning takes from start to finish? => show(treatment[procedure == "Cleaning"], median(days(started, finished)))
  List the title and material of each work on which more than $70,000 has been spent in total. => show(object[sum(cost) > 70000], label, material)
  Show the objects that are either Chinese or made of bronze. => show(object[origin == "China" or material == "bronze"])
  Which pieces are valued below the average for the collection? => show(object[insured_value < mean(insured_value)])
  For each material, give the lowest, the highest and the average valuation. => show(object, min(insured_value), max(insured_value), mean(insured_value), by(material))
  What are the titles and heights of the three tallest objects that are not on display? => show(top(object[not on_display], height_cm, 3), label, height_cm)
  Which countries of origin are represented by at least two objects? => show(origin[count(object) >= 2])
  How many acquisitions were made in each decade? => show(object, count(object), by(decade(acquired)))
  What else is kept in the same gallery as the Wedding Chest? => show(object[same(gallery, "Wedding Chest")])
  Which works predate the Ivory Chessman? => show(object[year_made < of(year_made, "Ivory Chessman")])
  Rank the conservators by their total hours, from most to least. => show(treatment, sum(labour_hours), by(conservator), desc(sum(labour_hours)))
  What percentage of the total insured value is on show? => show(object, share(sum(insured_value), on_display))
  Find the works whose title includes the word "Portrait". => show(object[contains(title, "Portrait")])
  List the objects over 1 metre tall that are held in galleries without climate control. => show(object[height_cm > "1 metre", not climate_controlled])
  What was the cost per hour of each treatment performed by Kenji Arai? => show(treatment[conservator == "Kenji Arai"], cost / labour_hours)
  Please give the annual spending on treatments according to the year of completion. => show(treatment, sum(cost), by(year(finished)))
  What are the title and the origin of the object that has been treated most often? => show(top(object, count(treatment)), label, origin)
  Show the distinct procedures that have been applied to textiles. => show(procedure[material == "textile"])
  Which objects have undergone both cleaning and reframing? => show(object[procedure == "Cleaning", also(procedure == "Reframing")])
  Find the pieces that are worth more than all of the Egyptian pieces. => show(object[insured_value > max(insured_value, origin == "Egypt")])
  List the objects that are taller than at least one ceramic object, in descending order of height. => show(object[height_cm > min(height_cm, material == "ceramic")], desc(height_cm))
  For each gallery, which is its most valuable item? => show(top(object, insured_value), by(gallery))
  Which objects have been treated by Rosa Pineda but never by Tom Achebe? => show(object[treatment[conservator == "Rosa Pineda"], not treatment[conservator == "Tom Achebe"]])
  Which works have passed through the hands of every conservator? => show(object[every(conservator)])
  Show the conservators who have done more than 25 treatments at an average cost below $6,500. => show(conservator[count(treatment) > 25, mean(cost) < 6500])
  How much more was spent on repairs than on cleaning in treatments started since 2021? => show(treatment[started >= 2021], excess(sum(cost), procedure == "Repair", procedure == "Cleaning"))
  Which treatments required more hours than is usual for that procedure? => show(treatment[labour_hours > peers(mean(labour_hours), procedure)])
  On which floor is the gallery with the highest total insured value? => show(top(gallery, sum(insured_value)), floor)
  Who painted the Portrait of a Miller? => lacks("painted")
  How many visitors did the Rotunda receive last year? => lacks("visitors")
  Please give the title, height and weight of each bronze object. => lacks("weight")
  Which Italian pieces were donated to the museum? => lacks("donated")
  What is the total value of the marble objects? => lacks("marble")
  For each gallery, state the name of its curator. => lacks("curator")
  How wide is the River Tapestry? => lacks("wide")
