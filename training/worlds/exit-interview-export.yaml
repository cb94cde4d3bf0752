tables:
  attrition:
    rows: 60
    EmpNo: id E-
    Age: 19..64
    Sex: [M, F]
    Marital: [Single, Married, Divorced]
    Unit: [Client_Services, Data_Engineering, Retail_Ops, Legal_Compliance]
    ExitType: [resigned, dismissed, retired, redundancy]
    LastDay: 2022-01-01..2025-06-01
    WorkMode: [Fully_Remote, Hybrid_3d, On_Site]
    YrsService: 0..25
    YrsInRole: 0..10
    HomeDistKm: 1..70
    FinalSalary: 22000..110000
    Severance: 0..30000 ?
    MgrRating: 1..5
    PayRating: 1..5
    Rehire: [Y, N]
headings:
  Unit: [Department, bu]
  ExitType: [Leaving Reason, term_cd]
  LastDay: [Termination Date, term_dt]
  YrsService: [Tenure, los_yrs]
  HomeDistKm: [Distance From Home (km), dist_km]
  FinalSalary: [Annual Pay, sal]
  Severance: [Exit Payment, sev_amt]
  MgrRating: [Manager Score, mgr_sat]
  Rehire: [Eligible For Rehire, rehire_ok]
questions: |
  how many leavers in total => show(attrition, count(attrition))
  how many quit => show(attrition[exit_type == "resigned"], count(attrition))
  who got fired in 2024 => show(attrition[exit_type == "dismissed", last_day == 2024])
  single men under 35 who quit => show(attrition[marital == "Single", sex == "M", age < 35, exit_type == "resigned"])
  which team lost the most people => show(top(unit, count(attrition)))
  how long did people stay with us on average => show(attrition, mean(yrs_service))
  longest commute => show(attrition, max(home_dist_km))
  who lived furthest away => show(top(attrition, home_dist_km))
  what did layoffs cost us in payoffs => show(attrition[exit_type == "redundancy"], sum(severance))
  departures per year => show(attrition, count(attrition), by(year(last_day)))
  men and women by reason for leaving => show(attrition, count(attrition), by(sex), by(exit_type))
  youngest person to retire => show(bottom(attrition[exit_type == "retired"], age))
  how old was E-1018 => show(attrition[emp_no == "E-1018"], age)
  when did E-1042 leave => show(attrition[emp_no == "E-1042"], last_day)
  ex staff we'd take back => show(attrition[rehire])
  how did people rate their boss in each department, on average => show(attrition, mean(mgr_rating), by(unit))
  how many gave their pay 2 or less => show(attrition[pay_rating <= 2], count(attrition))
  top wage in legal => show(attrition[unit == "Legal_Compliance"], max(final_salary))
  3 best paid people who resigned => show(top(attrition[exit_type == "resigned"], final_salary, 3))
  how many worked from home full time => show(attrition[work_mode == "Fully_Remote"], count(attrition))
  most common way of leaving => show(top(exit_type, count(attrition)))
  what percent of exits were women => show(attrition, share(count(attrition), sex == "F"))
  folks with no severance recorded => show(attrition[missing(severance)])
  who got the biggest golden handshake => show(top(attrition, severance))
  average time in their last position for retail => show(attrition[unit == "Retail_Ops"], mean(yrs_in_role))
  married hybrid workers over 40 earning above 60k => show(attrition[marital == "Married", work_mode == "Hybrid_3d", age > 40, final_salary > 60000])
  did anyone from data leave last month => whether(attrition[unit == "Data_Engineering", last_day == "last month"])
  most recent departure => show(top(attrition, last_day))
  median age by exit type => show(attrition, median(age), by(exit_type))
  were men paid more than women on average => whether(attrition, mean(final_salary, sex == "M") > mean(final_salary, sex == "F"))
  longest serving leaver from each team => show(top(attrition, yrs_service), by(unit))
  how many went with under 2 years at the company => show(attrition[yrs_service < 2], count(attrition))
  people who scored their manager higher than their pay => show(attrition[mgr_rating > pay_rating])
  which division was unhappiest with pay on average => show(bottom(unit, mean(pay_rating)))
  average commute in miles for on site staff => show(attrition[work_mode == "On_Site"], convert(mean(home_dist_km), "miles"))
  why did E-1005 go => show(attrition[emp_no == "E-1005"], exit_type)
  departments with more than 4 resignations => show(unit[count(attrition[exit_type == "resigned"]) > 4])
  worst quarter for departures => show(top(year_quarter(last_day), count(attrition)))
  rehire eligibility rate per working arrangement => show(attrition, share(count(attrition), rehire), by(work_mode))
  divorced employees with age and salary => show(attrition[marital == "Divorced"], age, final_salary)
  how many were sacked or laid off => show(attrition[exit_type in ["dismissed", "redundancy"]], count(attrition))
  yearly severance bill => show(attrition, sum(severance), by(year(last_day)))
  client services leavers, oldest first => show(attrition[unit == "Client_Services"], desc(age))
  who earned above the average for their department => show(attrition[final_salary > peers(mean(final_salary), unit)])
  how many more left in 2024 than 2023 => show(attrition, excess(count(attrition), last_day == 2024, last_day == 2023))
  workers aged 25 to 34, how many => show(attrition[between(age, 25, 34)], count(attrition))
  would we have E-1029 back => whether(attrition[emp_no == "E-1029", rehire])
  lowest salary of any woman => show(attrition[sex == "F"], min(final_salary))
  what work modes are there => show(work_mode)
  combined years of service we lost to retirement => show(attrition[exit_type == "retired"], sum(yrs_service))
  remote women not eligible for rehire who left in 2023 => show(attrition[work_mode == "Fully_Remote", sex == "F", not rehire, last_day == 2023])
  distribution of boss scores => show(attrition, count(attrition), by(mgr_rating))
  which manager lost the most people => lacks("manager")
  name of the oldest retiree => lacks("name")
  what company did they move to => lacks("company did they move to")
  average commute time in minutes => lacks("time in minutes")
  single women with kids who quit => lacks("with kids")
  leavers from accounting => lacks("accounting")
  average work life balance rating => lacks("work life balance")
  how many vacancies are open in retail => lacks("vacancies")
