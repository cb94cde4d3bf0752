tables:
  departments:
    DeptCode: id DP
    DepartmentName: {each: [Cardiology, Orthopaedics, Neurosurgery, Urology, Ophthalmology]}
    AnnualBudget: $900000..12000000
    Beds: 8..90
  surgeons:
    SurgeonID: id
    SurgeonName: {each: [Irene Falk, Samir Doss, Beatriz Leal, Anders Moe, Grace Obi, Viktor Hain, Mei Sorrel]}
    DeptCode: -> departments
    Rank: [Consultant, Registrar, Fellow]
    Salary: $70000..320000
    HireDate: 1998-01-01..2022-12-31
  operations:
    CaseNo: id OP
    SurgeonID: -> surgeons
    ReferralDate: 2022-01-01..2024-12-15
    SurgeryDate: ReferralDate + 0..180
    Urgency: [Elective, Emergency]
    Anaesthetic: [General, Local, Spinal]
    PatientAge: 2..95
    TheatreMinutes: 15..480
    BloodLossMl: 0..1800 ?
    NightsInHospital: 0..21
    Complication: [Y, N]
headings:
  TheatreMinutes: [Duration (min), op_min]
  BloodLossMl: [Blood Loss (ml), ebl]
  NightsInHospital: [Length of Stay, los]
  Urgency: [Admission Type, adm_typ]
  Rank: [Grade, lvl]
  Salary: [Annual Pay, sal]
  HireDate: [Start Date, doh]
  Anaesthetic: [Anesthesia Type, anes]
questions: |
  How many procedures were performed as emergencies? => show(operation[urgency == "Emergency"], count(operation))
  To which department does Samir Doss belong? => show(department[surgeon_name == "Samir Doss"])
  Please list the names of all the consultants. => show(surgeon[rank == "Consultant"])
  Who is the best-paid surgeon at the hospital? => show(top(surgeon, salary))
  How much does Grace Obi earn? => show(surgeon[surgeon_name == "Grace Obi"], salary)
  How long does an operation under spinal anaesthetic last on average? => show(operation[anaesthetic == "Spinal"], mean(theatre_minutes))
  Show the name, the budget and the number of beds of each department, in descending order of budget. => show(department, label, annual_budget, beds, desc(annual_budget))
  For each grade of surgeon, what is the average pay? => show(surgeon, mean(salary), by(rank))
  What is the age of the youngest person to have been operated on? => show(operation, min(patient_age))
  Which doctors were appointed before 2010? => show(surgeon[hire_date < 2010])
  How many patients were referred in November 2023? => show(operation[referral_date == "November 2023"], count(operation))
  Did case OP1044 involve a complication? => whether(operation[case_no == "OP1044", complication])
  What kinds of anaesthesia are in use? => show(anaesthetic)
  Which surgeon has operated the greatest number of times? => show(top(surgeon, count(operation)))
  What is the total number of nights that patients have spent on the wards? => show(operation, sum(nights_in_hospital))
  Which unit has the fewest beds? => show(bottom(department, beds))
  State the number of surgeons in each department. => show(surgeon, count(surgeon), by(department))
  Who performed operation OP1019? => show(surgeon[case_no == "OP1019"])
  List the cases in which the patient lost more than 1500 ml of blood. => show(operation[blood_loss_ml > 1500])
  What is the combined wage bill of Cardiology? => show(surgeon[department_name == "Cardiology"], sum(salary))
  Who is the longest-serving member of the surgical staff? => show(bottom(surgeon, hire_date))
  How many operations were carried out in 2024? => show(operation[surgery_date == 2024], count(operation))
  Which departments do not have any surgeons? => show(department[not surgeon])
  For each department, how many days do patients wait on average between referral and surgery? => show(operation, mean(days(referral_date, surgery_date)), by(department))
  What is the complication rate for each type of anaesthetic? => show(operation, share(count(operation), complication), by(anaesthetic))
  Find the names and salaries of the surgeons who earn more than the average salary. => show(surgeon[salary > mean(salary)], label, salary)
  List the surgeons who are either registrars or fellows, ordered by the date on which they were hired. => show(surgeon[rank in ["Registrar", "Fellow"]], asc(hire_date))
  Show the case number, surgeon and duration of the 3 longest elective operations. => show(top(operation[urgency == "Elective"], theatre_minutes, 3), label, surgeon, theatre_minutes)
  Which departments employ two or more surgeons? => show(department[count(surgeon) >= 2])
  How many patients aged over 80 stayed for at least 10 nights? => show(operation[patient_age > 80, nights_in_hospital >= 10], count(operation))
  Give the names of the surgeons whose mean blood loss is under 850 ml. => show(surgeon[mean(blood_loss_ml) < 850])
  Which surgeons hold the same rank as Anders Moe? => show(surgeon[same(rank, "Anders Moe")])
  What is the budget per bed in every department? => show(department, label, annual_budget / beds)
  List the operations that lasted more than 6 hours and for which no blood loss was recorded. => show(operation[theatre_minutes > "6 hours", missing(blood_loss_ml)])
  Please report the number of operations performed in each month of 2023. => show(operation[surgery_date == 2023], count(operation), by(year_month(surgery_date)))
  Is Beatriz Leal paid more than Viktor Hain? => whether(surgeon[surgeon_name == "Beatriz Leal", salary > of(salary, "Viktor Hain")])
  Which surgeons have not operated at the weekend? => show(surgeon[not operation[surgery_date == "weekend"]])
  For each urgency category, give the median length of stay and the mean age of the patients. => show(operation, median(nights_in_hospital), mean(patient_age), by(urgency))
  Which case had the longest wait from referral to operation? => show(top(operation, days(referral_date, surgery_date)))
  Show each surgeon's name, rank and total time in theatre, in ascending order of that time. => show(surgeon, label, rank, sum(theatre_minutes), asc(sum(theatre_minutes)))
  What are the distinct ranks of the surgeons who work in Urology? => show(rank[department_name == "Urology"])
  What percentage of the overall budget is allotted to each department? => show(department, part(sum(annual_budget)), by(department))
  Find the cases that either had a complication or required a stay of more than 18 nights. => show(operation[complication or nights_in_hospital > 18])
  Which surgeons earn more than all of the fellows? => show(surgeon[salary > max(salary, rank == "Fellow")])
  Which departments have both a consultant and a registrar on their staff? => show(department[rank == "Consultant", also(rank == "Registrar")])
  List the surgeons who are paid less than the average of their own department. => show(surgeon[salary < peers(mean(salary), department)])
  For each department, who is the most recently hired surgeon? => show(top(surgeon, hire_date), by(department))
  Among the surgeons with at least 15 operations, who has the lowest complication rate? => show(bottom(surgeon[count(operation) >= 15], share(count(operation), complication)))
  Do emergency patients stay longer on average than elective patients? => whether(operation, mean(nights_in_hospital, urgency == "Emergency") > mean(nights_in_hospital, urgency == "Elective"))
  What are the names of the surgeons who work in the department with the largest budget? => show(surgeon[top(department, annual_budget)])
  What is the average number of operations performed per month by Mei Sorrel? => show(operation[surgeon_name == "Mei Sorrel"], per(mean(count(operation)), year_month(surgery_date)))
  Show the name and salary of each surgeon hired after 2005 who has performed more than 5 emergency operations. => show(surgeon[hire_date > 2005, count(operation[urgency == "Emergency"]) > 5], label, salary)
  What is the third highest salary among the surgeons? => show(bottom(top(surgeon, salary, 3), salary), salary)
  Which anaesthetist attended the most operations? => lacks("anaesthetist")
  How many patients were readmitted within 30 days? => lacks("readmitted within 30 days")
  What is the average cost of an elective operation? => lacks("cost")
  List the consultants who work part-time, in order of salary. => lacks("part-time")
  How many beds does the Dermatology department have? => lacks("Dermatology")
  Please give the case number, age and blood group of each emergency patient. => lacks("blood group")
  In which country was Irene Falk trained? => lacks("country")
