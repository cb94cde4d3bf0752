tables:
  lab:
    lab_id: id
    name: {each: [Optics, Plasma, Cryogenics, Acoustics, Magnetism, Photonics]}
    building: [Ashdown, Brook, Corley]
    num_staff: 3..40
  scientist:
    scientist_id: id S-
    name: {each: [Irene Falk, Jo Mbeki, Kai Lorenz, Lia Costa, Max Oduya, Nina Berg, Oli Strand, Priya Rao, Quin Adler, Rui Tan, Sara Lenz, Timo Aho]}
    rank: [Postdoc, Fellow, Professor]
    age: 26..70
    lab_id: -> lab
    mentor: -> scientist ?
  project:
    project_id: id
    title: {each: [Cold Mirror, Dark Pulse, Quiet Field, Thin Film, Slow Light, Deep Echo, Twin Beam, Cold Trap]}
    budget: 20000..900000
    start_year: 2016..2025
    sponsor: [Halden Trust, Norvik Fund, Ministry]
  works_on:
    rows: 26
    scientist_id: -> scientist
    project_id: -> project
    hours: 10..600
    role: [lead, analyst, adviser]
headings:
  num_staff: [headcount, n_staff]
  rank: [position, grade]
  budget: [funding, bdgt]
  sponsor: [funder, spons]
  hours: [hours worked, hrs]
questions: |
  What are the titles of projects with a budget over 300000? => show(project[budget > 300000], title)
  Give the title of every project that costs more than 300000. => show(project[budget > 300000], title)
  Find the names of scientists working on Slow Light. => show(scientist[title == "Slow Light"], scientist.name)
  Who is assigned to the project titled "Slow Light"? Give their names. => show(scientist[title == "Slow Light"], scientist.name)
  How many staff does the Plasma lab have? => show(lab[lab.name == "Plasma"], num_staff)
  What is the staff number for lab Plasma? => show(lab[lab.name == "Plasma"], num_staff)
  How many scientists are in the Plasma lab? => show(scientist[lab.name == "Plasma"], count(scientist))
  Count the scientists whose lab name is plasma. => show(scientist[lab.name == "Plasma"], count(scientist))
  Who mentors Kai Lorenz? => show(mentor.of("Kai Lorenz"))
  Find the mentor of Kai Lorenz. => show(mentor.of("Kai Lorenz"))
  Which scientists are mentored by Nina Berg? => show(scientist[mentor("Nina Berg")])
  List the mentees of Nina Berg. => show(scientist[mentor("Nina Berg")])
  Give the name and age of the scientist with the most mentees. => show(top(scientist, count(~mentor)), scientist.name, age)
  Who mentors the most people? Show name and age. => show(top(scientist, count(~mentor)), scientist.name, age)
  List the names of scientists who do not work on any project. => show(scientist[not project], scientist.name)
  What are the names of researchers with no project? => show(scientist[not project], scientist.name)
  Which project has the most scientists? Return its title and sponsor. => show(top(project, count(scientist)), title, sponsor)
  Show the title and sponsor of the project that the largest number of scientists work on. => show(top(project, count(scientist)), title, sponsor)
  For each sponsor, find the total budget and the number of projects. => show(project, sum(budget), count(project), by(sponsor))
  What is the summed budget and project count of each funder? => show(project, sum(budget), count(project), by(sponsor))
  Who works on both Dark Pulse and Thin Film? => show(scientist[title == "Dark Pulse", also(title == "Thin Film")])
  Find the scientists assigned to Dark Pulse and also to Thin Film. => show(scientist[title == "Dark Pulse", also(title == "Thin Film")])
  Show the scientist names and lab names, youngest scientist first. => show(scientist, scientist.name, lab.name, asc(age))
  In increasing order of age, list each scientist's name and the name of their lab. => show(scientist, scientist.name, lab.name, asc(age))
  What is the average age for each rank? => show(scientist, mean(age), by(rank))
  Tell me how old scientists of each rank are on average. => show(scientist, mean(age), by(rank))
  Find the scientists older than the youngest Professor. => show(scientist[age > min(age, rank == "Professor")])
  Which scientists have an age greater than the minimum age of professors? => show(scientist[age > min(age, rank == "Professor")])
  What are the distinct sponsors of projects started after 2020? => show(project[start_year > 2020], sponsor, distinct)
  List the different sponsors that fund a project with start year later than 2020. => show(project[start_year > 2020], sponsor, distinct)
  How many hours in total were put into Deep Echo? => show(works_on[title == "Deep Echo"], sum(hours))
  Sum the hours worked on project Deep Echo. => show(works_on[title == "Deep Echo"], sum(hours))
  Show ids and names of scientists on more than one project. => show(scientist[count(project) > 1], scientist.scientist_id, scientist.name)
  Which scientists work on over 1 project? Give id and name. => show(scientist[count(project) > 1], scientist.scientist_id, scientist.name)
  Which building houses the most labs? => show(top(building, count(lab)))
  Return the most common building among labs. => show(top(building, count(lab)))
  List titles of projects that involve someone from the Optics lab. => show(project[lab.name == "Optics"], title)
  What are the titles of the projects worked on by scientists of lab 'Optics'? => show(project[lab.name == "Optics"], title)
  Which scientists have no mentor? => show(scientist[not mentor])
  Show those scientists that nobody mentors. => show(scientist[not mentor])
  Count the labs in the Brook building. => show(lab[building == "Brook"], count(lab))
  Give the titles that start with "Cold". => show(project[starts_with(title, "Cold")], title)
  What are the title and start year of the cheapest project? => show(bottom(project, budget), title, start_year)
  Show the name and rank of scientists aged between 30 and 45. => show(scientist[between(age, 30, 45)], scientist.name, rank)
  How many Postdocs or Fellows are there? => show(scientist[rank in ["Postdoc", "Fellow"]], count(scientist))
  List the scientist name, project title and hours for all assignments with the lead role. => show(works_on[role == "lead"], scientist.name, title, hours)
  Which labs have no Professor? => show(lab[not scientist[rank == "Professor"]])
  Find the two labs with the largest number of staff and show their names and buildings. => show(top(lab, num_staff, 2), lab.name, building)
  Which ranks are held by fewer than 4 scientists? => show(rank[count(scientist) < 4])
  Who is in the same lab as Rui Tan? => show(scientist[same(lab, "Rui Tan")])
  How many different roles are there? => show(works_on, count(role))
  What are the ages of the people on the project with the highest budget? => show(scientist[top(project, budget)], age)
  Which scientists logged over 800 hours in total? => show(scientist[sum(hours) > 800])
  What rank does Lia Costa's mentor hold? => show(mentor.of("Lia Costa"), rank)
  Show the oldest scientist of each lab. => show(top(scientist, age), by(lab))
  Order the project titles and budgets from largest budget to smallest. => show(project, title, budget, desc(budget))
  Which sponsors had a project starting before 2019 and also one starting after 2022? => show(sponsor[start_year < 2019, also(start_year > 2022)])
  Is any project sponsored by the Ministry? => whether(project[sponsor == "Ministry"])
  What is the average salary of Fellows? => lacks("salary")
  Which scientist has published the most papers? => lacks("published the most papers")
