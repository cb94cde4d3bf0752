tables:
  early_years:
    rows: 60
    Operation Name: {each: [Acorn Corner Preschool, Bumblebee House, Curious Cubs Academy, Dandelion Days, Early Larks, Firefly Montessori, Giggle Garden, Honeypot Lodge, Inchworm Learning, Jellybean Junction, Kite Hill Kids, Ladybird Loft, Maple Sprouts, Nutkin Playhouse, Otter Pond School, Puddle Jumpers, Quince Tree Tots, Robin Nest, Sunbeam Cottage, Tadpole Club]}
    Operation Type: [Center_Based, Family_Home, After_School]
    Auspice: [for_profit, non_profit, municipal]
    City: [Fairmont, Glenrock, Oakhaven, Westbury]
    First Licensed: 2001-01-01..2021-12-31
    Last Inspected: 2023-01-01..2025-06-10
    Capacity: 60..160
    Enrolled: 8..60
    Waitlist: 0..75
    Staff Count: 2..30
    Min Age Months: 2..36
    Wkly Fee Infant: $220..520 ?
    Wkly Fee Toddler: $160..420
    Hours Per Day: 5..13
    Star Level: 1..5
    Violations: 0..16
    Violations Critical: 0..4
    Accepts Subsidy: [Y, N]
    Meals: [Y, N]
    Open Weekends: [Y, N]
    License Status: [Active, Probation, Suspended]
headings:
  Operation Type: [Kind of Care, op_typ]
  Auspice: [Ownership, own_cd]
  City: [Town, muni]
  Capacity: [Licensed Places, lic_cap]
  Enrolled: [Children Enrolled, n_enr]
  Waitlist: [Waiting List, wl_cnt]
  Staff Count: [Employees, n_staff]
  Star Level: [Quality Rating, qris_stars]
  Violations: [Deficiencies, n_viol]
questions: |
  how many daycares are there => show(early_year, count(early_year))
  nurseries in Glenrock => show(early_year[city == "Glenrock"])
  cheapest for a toddler => show(bottom(early_year, wkly_fee_toddler))
  lowest weekly price for a baby => show(early_year, min(wkly_fee_infant))
  how many kids attend in total => show(early_year, sum(enrolled))
  who has the longest queue for a place => show(top(early_year, waitlist))
  five star providers => show(early_year[star_level == 5])
  how many children can Firefly take => show(early_year[operation_name == "Firefly Montessori"], capacity)
  non profits in Oakhaven that feed the kids and take subsidy => show(early_year[auspice == "non_profit", city == "Oakhaven", meals, accepts_subsidy])
  number of each type in each town => show(early_year, count(early_year), by(operation_type), by(city))
  which place has been going longest => show(bottom(early_year, first_licensed))
  when did the inspector last visit Honeypot => show(early_year[operation_name == "Honeypot Lodge"], last_inspected)
  not inspected since before 2024 => show(early_year[last_inspected < 2024])
  children per staff member at each => show(early_year, label, enrolled / staff_count)
  spare places overall => show(early_year, sum(capacity - enrolled))
  three worst for rule breaches => show(top(early_year, violations, 3))
  how many have zero critical violations => show(early_year[violations_critical == 0], count(early_year))
  anyone in Westbury open at weekends? => whether(early_year[city == "Westbury", open_weekends])
  what do home daycares charge for toddlers on average => show(early_year[operation_type == "Family_Home"], mean(wkly_fee_toddler))
  who's on probation or suspended => show(early_year[license_status in ["Probation", "Suspended"]])
  average rating by ownership => show(early_year, mean(star_level), by(auspice))
  which ones take babies of 6 months or younger => show(early_year[min_age_months <= 6])
  longest opening day in hours => show(early_year, max(hours_per_day))
  size of the workforce per city => show(early_year, sum(staff_count), by(city))
  which town has the most places => show(top(city, sum(capacity)))
  what share are run for profit => show(early_year, share(count(early_year), auspice == "for_profit"))
  no infant price listed => show(early_year[missing(wkly_fee_infant)])
  does Giggle Garden serve food => whether(early_year[operation_name == "Giggle Garden", meals])
  4+ stars, toddler fee under 300, active => show(early_year[star_level >= 4, wkly_fee_toddler < 300, license_status == "Active"])
  both fees at Robin Nest => show(early_year[operation_name == "Robin Nest"], wkly_fee_infant, wkly_fee_toddler)
  more waiting than enrolled => show(early_year[waitlist > enrolled])
  how many after school clubs => show(early_year[operation_type == "After_School"], count(early_year))
  best rated in each city => show(top(early_year, star_level), by(city))
  is Nutkin bigger than Tadpole by capacity => whether(early_year[operation_name == "Nutkin Playhouse", capacity > of(capacity, "Tadpole Club")])
  new licences per decade => show(early_year, count(early_year), by(decade(first_licensed)))
  Fairmont options from cheapest to dearest for infants => show(early_year[city == "Fairmont"], asc(wkly_fee_infant))
  serious violations in total => show(early_year, sum(violations_critical))
  who employs the most people => show(top(early_year, staff_count))
  median waiting list => show(early_year, median(waitlist))
  all details for Sunbeam => show(early_year[operation_name == "Sunbeam Cottage"], everything)
  creches open 10 hours or longer => show(early_year[hours_per_day >= 10])
  same town as Early Larks => show(early_year[same(city, "Early Larks")])
  how many refuse subsidy => show(early_year[not accepts_subsidy], count(early_year))
  fullest relative to capacity => show(top(early_year, enrolled / capacity))
  priciest city for toddlers on average => show(top(city, mean(wkly_fee_toddler)))
  municipal ones with their ratings => show(early_year[auspice == "municipal"], label, star_level)
  more violations than average => show(early_year[violations > mean(violations)])
  how many were inspected this year => show(early_year[last_inspected == "this year"], count(early_year))
  who runs on weekends, name is fine => show(early_year[open_weekends])
  youngest age Maple Sprouts accepts => show(early_year[operation_name == "Maple Sprouts"], min_age_months)
  children waiting by kind of care => show(early_year, sum(waitlist), by(operation_type))
  businesses licensed after 2015 with under 10 staff => show(early_year[first_licensed > 2015, staff_count < 10])
  phone number for Dandelion Days => lacks("phone number")
  which have a garden or outdoor play area => lacks("garden or outdoor play area")
  maximum age at Kite Hill => lacks("maximum age")
  average staff wage by city => lacks("wage")
  bilingual non profits in Glenrock => lacks("bilingual")
  registration fee at Inchworm => lacks("registration fee")
  how many boys are enrolled => lacks("boys")
  when is Otter Pond's next inspection => lacks("next inspection")
