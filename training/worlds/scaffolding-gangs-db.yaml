tables:
  scaffolders:
    scaffolder_id: id SC-
    name: {each: [Gary Tull, Ade Bello, Rhys Owen, Kasia Mroz, Dean Platt, Vik Rana, Shona Reid, Col Hardy]}
    grade: [Trainee, Basic, Advanced]
    hourly_wage: 12.00..34.00
    home_town: [Derby, Stoke, Crewe]
    supervisor: -> scaffolders ?
  builders:
    builder_id: id BU-
    name: {each: [Harlan Homes, Stonegate, Pike and Sons, Meridian Build]}
    phone: {by: name, values: 5550100..5559999}
  sites:
    site_id: id ST-
    name: {each: [Corn Exchange, Mercy Chapel, Tannery Flats, Bridge Street, Albion Mill, Park Lodge, Union Mill]}
    builder_id: -> builders
    town: [Derby, Stoke, Crewe]
    height_m: 4..45
    num_storeys: 1..14
  works_at:
    rows: 26
    scaffolder_id: -> scaffolders
    site_id: -> sites
    hours: 4..160
    role: [erector, labourer, inspector]
headings:
  hourly_wage: [pay per hour, hr_rate]
  grade: [skill level, grd]
  num_storeys: [number of floors, n_fl]
questions: |
  List the names and wages of Advanced scaffolders. => show(scaffolders[grade == "Advanced"], scaffolders.name, hourly_wage)
  For workers of grade "advanced", show name and hourly pay. => show(scaffolders[grade == "Advanced"], scaffolders.name, hourly_wage)
  Who is the supervisor of Rhys Owen? => show(supervisor.of("Rhys Owen"))
  Whom does Rhys Owen report to? => show(supervisor.of("Rhys Owen"))
  Which scaffolders are supervised by Gary Tull? => show(scaffolders[supervisor("Gary Tull")])
  List everybody whose supervisor is Gary Tull. => show(scaffolders[supervisor("Gary Tull")])
  Who supervises the most people? Give name and grade. => show(top(scaffolders, count(~supervisor)), scaffolders.name, grade)
  Return the name and grade of the scaffolder with the most subordinates. => show(top(scaffolders, count(~supervisor)), scaffolders.name, grade)
  How many scaffolders have no supervisor? => show(scaffolders[not supervisor], count(scaffolders))
  Count the workers who report to nobody. => show(scaffolders[not supervisor], count(scaffolders))
  Which scaffolders supervise no one? => show(scaffolders[not ~supervisor])
  What does Kasia Mroz's supervisor earn per hour? => show(supervisor.of("Kasia Mroz"), hourly_wage)
  Show the name of each site and the name of its builder. => show(site, site.name, builder.name)
  Give site names together with builder names. => show(site, site.name, builder.name)
  What is the phone number of the builder of Albion Mill? => show(builder[site.name == "Albion Mill"], phone)
  Give the phone of the builder responsible for the site named Albion Mill. => show(builder[site.name == "Albion Mill"], phone)
  Which builders have at least two sites? Show name and phone. => show(builder[count(site) >= 2], builder.name, phone)
  Find the name and phone of builders running 2 or more sites. => show(builder[count(site) >= 2], builder.name, phone)
  Which scaffolders live in Stoke? => show(scaffolders[home_town == "Stoke"])
  List the scaffolders with home town Stoke. => show(scaffolders[home_town == "Stoke"])
  Which scaffolders work at a site in Stoke? => show(scaffolders[town == "Stoke"])
  How many hours has Ade Bello worked in total? => show(works_at[scaffolders.name == "Ade Bello"], sum(hours))
  Add up the hours of Ade Bello over all sites. => show(works_at[scaffolders.name == "Ade Bello"], sum(hours))
  Which site has the most scaffolders working at it? Give name and town. => show(top(site, count(scaffolders)), site.name, town)
  Which site has the most storeys? => show(top(site, num_storeys))
  Find the building with the greatest number of floors. => show(top(site, num_storeys))
  Find the sites where nobody works. => show(site[not works_at])
  Which sites have no scaffolder assigned? => show(site[not works_at])
  Who has worked at both Corn Exchange and Park Lodge? => show(scaffolders[site.name == "Corn Exchange", also(site.name == "Park Lodge")])
  Find scaffolders assigned to Corn Exchange who were also on Park Lodge. => show(scaffolders[site.name == "Corn Exchange", also(site.name == "Park Lodge")])
  Who has been an erector but never an inspector? => show(scaffolders[role == "erector", not works_at[role == "inspector"]])
  Show scaffolder name, site name and role for assignments of over 100 hours. => show(works_at[hours > 100], scaffolders.name, site.name, role)
  Where hours exceed 100, list the worker's name, the site's name and the role. => show(works_at[hours > 100], scaffolders.name, site.name, role)
  What are the lowest and highest wages in each grade? => show(scaffolders, min(hourly_wage), max(hourly_wage), by(grade))
  Per grade, give minimum and maximum hourly wage. => show(scaffolders, min(hourly_wage), max(hourly_wage), by(grade))
  Who earns more than the average? Give their names and home towns. => show(scaffolders[hourly_wage > mean(hourly_wage)], scaffolders.name, home_town)
  Show name and home town of scaffolders with above-average hourly wage. => show(scaffolders[hourly_wage > mean(hourly_wage)], scaffolders.name, home_town)
  Give the distinct names of scaffolders who worked on Stonegate sites. => show(scaffolders[builder.name == "Stonegate"], scaffolders.name, distinct)
  How many different scaffolders have worked as labourer? => show(works_at[role == "labourer"], count(scaffolders))
  List site names from lowest to tallest. => show(site, site.name, asc(height_m))
  Sort the names of the sites by height ascending. => show(site, site.name, asc(height_m))
  What is the builder's name for the tallest site? => show(top(site, height_m), builder.name)
  Count the sites having Mill in their name. => show(site[contains(site.name, "Mill")], count(site))
  Which role accounts for the most hours? => show(top(role, sum(hours)))
  Which builders have no site in Derby? => show(builder[not site[town == "Derby"]])
  List builders that are not building anything in Derby. => show(builder[not site[town == "Derby"]])
  For each town, give the number of sites and the average number of storeys. => show(site, count(site), mean(num_storeys), by(town))
  Which trainees earn more than the worst paid Basic scaffolder? => show(scaffolders[grade == "Trainee", hourly_wage > min(hourly_wage, grade == "Basic")])
  Which home towns have three or more scaffolders? => show(home_town[count(scaffolders) >= 3])
  Show every scaffolder's name and supervisor. => show(scaffolders, scaffolders.name, supervisor)
  Give total hours per builder. => show(works_at, sum(hours), by(builder))
  When does Dean Platt's safety card expire? => lacks("safety card expire")
  How many accidents happened at Union Mill? => lacks("accidents")
  List the female scaffolders from Crewe. => lacks("female")
  Which grade is the most common? => show(top(grade, count(scaffolders)))
  Return the grade held by the largest number of scaffolders. => show(top(grade, count(scaffolders)))
  Show the height and storeys of Mercy Chapel. => show(site[site.name == "Mercy Chapel"], height_m, num_storeys)
  How high is the Mercy Chapel site and how many floors has it? => show(site[site.name == "Mercy Chapel"], height_m, num_storeys)
  Who has a supervisor of grade Advanced? => show(scaffolders[supervisor(scaffolders[grade == "Advanced"])])
  Find the workers that report to an Advanced scaffolder. => show(scaffolders[supervisor(scaffolders[grade == "Advanced"])])
