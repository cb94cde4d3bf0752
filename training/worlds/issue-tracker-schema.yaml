tables:
  Teams:
    team_id: id
    name: {each: [Platform, Mobile, Payments, Growth, Tooling]}
    office: [Berlin, Austin, Pune]
    budget: 50000..900000
  Developers:
    developer_id: id
    name: {each: [Ira Solen, Tom Adeyi, Mei Korr, Pavel Dunn, Lena Fitch, Omar Reyl, Sara Voigt, Kit Amano, Dev Rao, Ulla Penn]}
    team_id: -> Teams
    age: 21..62
    salary: 40000..150000
  Ref_Severity:
    severity_code: id SV-
    severity_description: {each: [Blocker, Major, Minor, Cosmetic]}
  Components:
    component_id: id
    name: {each: [Login, Checkout, Scheduler, Exporter, Dashboard, Mailer, Indexer]}
    language: [Rust, Python, Kotlin]
    lines_of_code: 800..90000
  Bugs:
    rows: 36
    bug_id: id
    component_id: -> Components
    severity_code: -> Ref_Severity
    reporter_developer_id: -> Developers
    assignee_developer_id: -> Developers
    date_opened: 2023-01-01..2025-05-01
    status: [open, fixed, duplicate]
    hours_spent: 1..60
headings:
  salary: [annual pay, sal]
  lines_of_code: [code size, loc]
  hours_spent: [effort hours, hrs]
  status: [state, stat]
questions: |
  Find the number of open bugs. => show(bug[status == "open"], count(bug))
  How many bugs have the status "Open"? => show(bug[status == "open"], count(bug))
  Show the name of each developer and the name of his or her team. => show(developer, developer.name, team.name)
  For all developers, what are their names and their teams' names? => show(developer, developer.name, team.name)
  List developer names from old to young. => show(developer, developer.name, desc(age))
  Give the names of the engineers sorted by decreasing age. => show(developer, developer.name, desc(age))
  Which developer has reported the most bugs? Give the id and name. => show(top(developer, count(~reporter_developer)), developer_id, developer.name)
  Return the id and name of the developer who filed the largest number of tickets. => show(top(developer, count(~reporter_developer)), developer_id, developer.name)
  What is the salary of the developer with the most bugs assigned? => show(top(developer, count(~assignee_developer)), salary)
  Which developers have no bug assigned to them? => show(developer[not ~assignee_developer])
  Find the developers who have never been an assignee. => show(developer[not ~assignee_developer])
  Count the bugs reported by Mei Korr. => show(bug[reporter_developer("Mei Korr")], count(bug))
  What are the ids and statuses of the bugs assigned to Omar Reyl? => show(bug[assignee_developer("Omar Reyl")], bug_id, status)
  For assignee omar reyl, list each bug's id and status. => show(bug[assignee_developer("Omar Reyl")], bug_id, status)
  Who reported the bug that took the most hours? => show(reporter_developer.of(top(bug, hours_spent)))
  How many bugs are assigned to developers of the Payments team? => show(bug[assignee_developer(developer[team.name == "Payments"])], count(bug))
  Show the code and description of the most common severity. => show(top(severity, count(bug)), severity_code, severity_description)
  Which severity has the most bugs? Give its code and its description. => show(top(severity, count(bug)), severity_code, severity_description)
  What is the description of severity code SV-1002? => show(severity[severity_code == "SV-1002"], severity_description)
  Which components have both a Blocker bug and a Cosmetic bug? => show(component[severity_description == "Blocker", also(severity_description == "Cosmetic")])
  Find components affected by blocker bugs as well as by cosmetic ones. => show(component[severity_description == "Blocker", also(severity_description == "Cosmetic")])
  List the name and language of components without any open bug. => show(component[not bug[status == "open"]], component.name, language)
  For each team, what are the average and the highest salary? => show(developer, mean(salary), max(salary), by(team))
  Report mean and maximum pay per team. => show(developer, mean(salary), max(salary), by(team))
  Which teams have exactly 2 developers? => show(team[count(developer) == 2])
  Show the teams that consist of exactly two programmers. => show(team[count(developer) == 2])
  Find the developers who earn more than every developer in the Mobile team. => show(developer[salary > max(salary, team.name == "Mobile")])
  How many developers are younger than the average age? => show(developer[age < mean(age)], count(developer))
  Give the names and lines of code of the three largest components. => show(top(component, lines_of_code, 3), component.name, lines_of_code)
  What are the top 3 components by lines of code? Show name and lines of code. => show(top(component, lines_of_code, 3), component.name, lines_of_code)
  How many different components have had a bug? => show(bug, count(component_id))
  What are the total hours spent on bugs in Rust components? => show(bug[language == "Rust"], sum(hours_spent))
  How many hours in all went into defects of components written in rust? => show(bug[language == "Rust"], sum(hours_spent))
  Return the names and ages of the developers working in the Berlin office. => show(developer[office == "Berlin"], developer.name, age)
  List the distinct offices of teams with a budget above 300000. => show(team[budget > 300000], office, distinct)
  Show the bug id, component name and severity description for bugs opened in 2024. => show(bug[date_opened == 2024], bug_id, component.name, severity_description)
  Which status is the least common? => show(bottom(status, count(bug)))
  Find the status shared by the fewest bugs. => show(bottom(status, count(bug)))
  For components with more than 4 bugs, show the name and the number of bugs. => show(component[count(bug) > 4], component.name, count(bug))
  Which developers belong to the team with the biggest budget? => show(developer[top(team, budget)])
  Who is on the best funded team? => show(developer[top(team, budget)])
  Count the bugs that are not duplicates and took between 10 and 30 hours. => show(bug[status != "duplicate", between(hours_spent, 10, 30)], count(bug))
  What are the names of developers who are older than 50 or earn under 60000? => show(developer[age > 50 or salary < 60000], developer.name)
  Which offices have a developer under 30 and also a developer over 45? => show(office[age < 30, also(age > 45)])
  Give the number of bugs and the total hours spent for each status. => show(bug, count(bug), sum(hours_spent), by(status))
  Which developers have reported a bug but were never assigned one? => show(developer[~reporter_developer, not ~assignee_developer])
  Show the total hours spent by each assignee. => show(bug, sum(hours_spent), by(assignee_developer))
  List the components whose name ends with 'er'. => show(component[ends_with(component.name, "er")])
  When was the most recent bug of the Checkout component opened? => show(bug[component.name == "Checkout"], max(date_opened))
  How many teams and how many different offices are there? => show(team, count(team), count(office))
  Display all information about the team named Tooling. => show(team[team.name == "Tooling"], everything)
  Show the name and email address of each developer in Growth. => lacks("email address")
  How many open bugs were reproduced on Windows? => lacks("reproduced on Windows")
  Which teams have no developers? => show(team[not developer])
  Find teams that nobody belongs to. => show(team[not developer])
  Count the components for each language. => show(component, count(component), by(language))
  How many modules are written in each language? => show(component, count(component), by(language))
  Which component has the fewest bugs? Show its id and language. => show(bottom(component, count(bug)), component_id, language)
  Return the name and age of the oldest developer. => show(top(developer, age), developer.name, age)
  List the teams whose budget is below average. => show(team[budget < mean(budget)])
