tables:
  Offices:
    OfficeID: id
    City: {each: [Lisbon, Toronto, Nairobi, Osaka, Glasgow]}
    Desks: 10..120
  Departments:
    DeptID: id
    DeptName: {each: [Engineering, Finance, Marketing, Legal, Support, Sales]}
    AnnualBudget: 100000..2000000
  Employees:
    EmpNo: id
    Name: {each: [Hana Voigt, Omar Tesfay, Lucy Pardoe, Ravi Menck, Ingrid Saul, Ben Achebe, Carla Dunmore, Yusuf Oran, Elin Marsh, Theo Baptiste, Mei Corrigan, Jon Ulvik, Rosa Kemble, Dev Askari, Faye Norcott, Piet Lauder]}
    JobTitle: [Analyst, Developer, Director, Assistant, Team Lead]
    DeptID: -> Departments
    OfficeID: -> Offices
    ManagerID: -> Employees ?
    HireDate: 2008-01-01..2025-05-30
    DOB: 1962-01-01..2002-12-31
    Gender: [M, F]
    BaseSalary: 28000..160000
    Bonus: 0..20000 ?
    Remote: [Y, N]
  Absences:
    AbsenceID: id
    EmpNo: -> Employees
    StartDate: 2023-01-01..2025-06-15
    DaysOff: 1..15
    LeaveType: [Holiday, Sick, Parental, Unpaid]
    Approved: [yes, no]
headings:
  City: [Location, Loc]
  Desks: [Seats, NDesks]
  AnnualBudget: [Funding, Bdgt]
  JobTitle: [Position, Pos]
  HireDate: [Joined, DOJ]
  DOB: [BirthDate, Bday]
  Gender: [Sex, Gndr]
  BaseSalary: [AnnualPay, Sal]
  Remote: [WorksFromHome, WFH]
  DaysOff: [Duration, NDays]
  LeaveType: [Reason, AbsCd]
questions: |
  what's our headcount => show(employee, count(employee))
  Who does Lucy Pardoe report to? => show(manager.of("Lucy Pardoe"))
  who reports to Elin Marsh => show(employee[manager("Elin Marsh")])
  who works in Finance => show(employee[dept_name == "Finance"])
  How much does Ravi Menck make? => show(employee[name == "Ravi Menck"], base_salary)
  best paid person in the company => show(top(employee, base_salary))
  who has been here longest => show(bottom(employee, hire_date))
  youngest member of staff => show(top(employee, dob))
  women vs men headcount => show(employee, count(employee), by(gender))
  total wage bill => show(employee, sum(base_salary))
  what does Jon Ulvik do => show(employee[name == "Jon Ulvik"], job_title)
  which office is Mei Corrigan based at => show(office[name == "Mei Corrigan"])
  how many of us work from home => show(employee[remote], count(employee))
  list all the managers => show(manager)
  anyone hired since 2023 => whether(employee[hire_date >= 2023])
  budget for Legal => show(department[dept_name == "Legal"], annual_budget)
  median pay for developers => show(employee[job_title == "Developer"], median(base_salary))
  people on more than 100k => show(employee[base_salary > 100000])
  Which site has the most desks? => show(top(office, desks))
  who has a birthday in June => show(employee[dob == "June"])
  days lost to sickness last year => show(absence[leave_type == "Sick", start_date == "last year"], sum(days_off))
  who has no boss => show(employee[not manager])
  who has the most direct reports => show(top(employee, count(~manager)))
  how many people does Ben Achebe manage => show(employee[manager("Ben Achebe")], count(employee))
  who is Hana Voigt's boss's boss => show(manager.of(manager.of("Hana Voigt")))
  staff who don't manage anybody => show(employee[not ~manager])
  team size per manager => show(employee, count(employee), by(manager))
  What does Carla Dunmore's supervisor earn? => show(manager.of("Carla Dunmore"), base_salary)
  who has the same line manager as Dev Askari => show(employee[same(manager, "Dev Askari")])
  everyone's name and who they report to => show(employee, label, manager)
  avg salary by dept, high to low => show(employee, mean(base_salary), by(department), desc(mean(base_salary)))
  who has never been off sick => show(employee[not absence[leave_type == "Sick"]])
  departments with nobody in them => show(department[not employee])
  How many holiday days did the Toronto office take in 2024? => show(absence[leave_type == "Holiday", city == "Toronto", start_date == 2024], sum(days_off))
  which department takes the most time off => show(top(department, sum(days_off)))
  Rosa Kemble's pay including bonus => show(employee[name == "Rosa Kemble"], base_salary + bonus)
  what proportion of directors are female => show(employee[job_title == "Director"], share(count(employee), gender == "F"))
  does Omar Tesfay report to Ingrid Saul => whether(employee[name == "Omar Tesfay", manager("Ingrid Saul")])
  who joined before Theo Baptiste did => show(employee[hire_date < of(hire_date, "Theo Baptiste")])
  new starters each year => show(employee, count(employee), by(year(hire_date)))
  leave requests that weren't signed off => show(absence[not approved])
  who gets no bonus => show(employee[missing(bonus)])
  top earner in each office => show(top(employee, base_salary), by(office))
  people whose manager works remotely => show(employee[manager(employee[remote])])
  who took both parental and unpaid leave => show(employee[leave_type == "Parental", also(leave_type == "Unpaid")])
  how much more do men earn than women on average => show(employee, excess(mean(base_salary), gender == "M", gender == "F"))
  managers with at least 2 people under them => show(employee[count(~manager) >= 2])
  Analysts born in the 80s who earn less than 60000 => show(employee[job_title == "Analyst", dob == "80s", base_salary < 60000])
  who is paid below the norm for their job title => show(employee[base_salary < peers(mean(base_salary), job_title)])
  who reports to someone who reports to Lucy Pardoe => show(employee[manager(employee[manager("Lucy Pardoe")])])
  who manages the people in Engineering => show(manager.of(employee[dept_name == "Engineering"]))
  which teams have staff in both Lisbon and Osaka => show(department[city == "Lisbon", also(city == "Osaka")])
  second highest earner => show(bottom(top(employee, base_salary, 2), base_salary))
  the 3 people with most sick days in 2024 => show(top(employee, sum(days_off, leave_type == "Sick", start_date == 2024), 3))
  who resigned last year => lacks("resigned")
  average appraisal score in Sales => lacks("appraisal score")
  how many staff in the Berlin office => lacks("Berlin")
  who does Martin Hobbs report to => lacks("Martin Hobbs")
  remote developers who speak French => lacks("speak French")
  overtime hours by department => lacks("overtime hours")
