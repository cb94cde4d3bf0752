tables:
  hr_extract:
    EmpNo: id E
    Dept: [Billing, Tech Support, Retention, Outbound Sales]
    Shift: [day, evening, night]
    Band: [1, 2, 3]
    Age: 18..63
    TenureMonths: 1..140
    HourlyPay: $11.50..29.00
    SickDays: 0..24
    EngageScore: 1..10 ?
    PartTime: ["Yes", "No"]
    Promoted: [0, 1]
    Left: [1, 0]
    HireSource: [agency, referral, job board, ""]
headings:
  Dept: [department, dpt]
  Shift: [shift pattern, shft]
  Band: [pay grade, lvl]
  Age: [employee age, age_yrs]
  TenureMonths: [Length of Service (months), svc_months]
  HourlyPay: [wage, hr_rate]
  SickDays: [days off sick, n_sick]
  EngageScore: [engagement, eng]
  PartTime: [works part time, pt_flag]
  Promoted: [had promotion, promo]
  Left: [attrition, quit]
  HireSource: [recruited via, src]
questions: |
  total headcount in the extract => show(hr_extract, count(hr_extract))
  how many employees have quit => show(hr_extract[left], count(hr_extract))
  What's our attrition rate? => show(hr_extract, share(count(hr_extract), left))
  how many are still with us => show(hr_extract[not left], count(hr_extract))
  average wage => show(hr_extract, mean(hourly_pay))
  who earns the most => show(top(hr_extract, hourly_pay))
  staff per team => show(hr_extract, count(hr_extract), by(dept))
  how long has E1033 worked here => show(hr_extract[emp_no == "E1033"], tenure_months)
  median length of service => show(hr_extract, median(tenure_months))
  list the night workers in Billing => show(hr_extract[shift == "night", dept == "Billing"])
  how many part-timers => show(hr_extract[part_time], count(hr_extract))
  total days lost to illness => show(hr_extract, sum(sick_days))
  who skipped the engagement score => show(hr_extract[missing(engage_score)])
  agents that were never off sick => show(hr_extract[sick_days == 0])
  where do most of our hires come from => show(top(hire_source, count(hr_extract)))
  mean pay at each grade => show(hr_extract, mean(hourly_pay), by(band))
  how young is the youngest agent => show(hr_extract, min(age))
  band 2 count => show(hr_extract[band == 2], count(hr_extract))
  has E1071 resigned => whether(hr_extract[emp_no == "E1071", left])
  anyone on less than $12 an hour? => whether(hr_extract[hourly_pay < 12])
  turnover rate by department => show(hr_extract, share(count(hr_extract), left), by(dept))
  which shift keeps the highest proportion of its people => show(top(shift, share(count(hr_extract), not left)))
  what share of leavers worked nights => show(hr_extract[left], share(count(hr_extract), shift == "night"))
  what share of night staff left => show(hr_extract[shift == "night"], share(count(hr_extract), left))
  among full-time staff, how many got a promotion => show(hr_extract[not part_time, promoted], count(hr_extract))
  average engagement of leavers versus stayers => show(hr_extract, mean(engage_score), by(left))
  how much more does band 3 make per hour than band 1 on average => show(hr_extract, excess(mean(hourly_pay), band == 3, band == 1))
  Were the people who quit younger on average than the ones who stayed? => whether(hr_extract, mean(age, left) < mean(age, not left))
  how many left within their first 12 months => show(hr_extract[left, tenure_months <= 12], count(hr_extract))
  attrition among under 25s => show(hr_extract[age < 25], share(count(hr_extract), left))
  for what percent of staff is the recruitment source unknown => show(hr_extract, share(count(hr_extract), missing(hire_source)))
  each department's share of total sick days => show(hr_extract, part(sum(sick_days)), by(dept))
  3 longest serving people who are still employed => show(top(hr_extract[not left], tenure_months, 3))
  promotion rate for referrals => show(hr_extract[hire_source == "referral"], share(count(hr_extract), promoted))
  which team lost the most people => show(top(dept, count(hr_extract[left])))
  least engaged department on average => show(bottom(dept, mean(engage_score)))
  median pay outside tech support => show(hr_extract[dept != "Tech Support"], median(hourly_pay))
  how many take more sick leave than the average employee => show(hr_extract[sick_days > mean(sick_days)], count(hr_extract))
  age and wage of the agency hires who quit => show(hr_extract[hire_source == "agency", left], age, hourly_pay)
  quit rate by shift and band => show(hr_extract, share(count(hr_extract), left), by(shift), by(band))
  lowest paid person in every department => show(bottom(hr_extract, hourly_pay), by(dept))
  avg sick days, evening shift, part time => show(hr_extract[shift == "evening", part_time], mean(sick_days))
  how many times higher is attrition for part-timers than for full-timers => show(hr_extract, ratio(share(count(hr_extract), left), part_time, not part_time))
  current employees with engagement of 3 or less who haven't been promoted, longest tenure first => show(hr_extract[not left, engage_score <= 3, not promoted], desc(tenure_months))
  departments with turnover above 45 percent => show(dept[share(count(hr_extract), left) > 45])
  what percentage of people paid below their band's average have left => show(hr_extract[hourly_pay < peers(mean(hourly_pay), band)], share(count(hr_extract), left))
  In outbound sales, what's the difference in quit rate between day and night shift? => show(hr_extract[dept == "Outbound Sales"], gap(share(count(hr_extract), left), shift == "day", shift == "night"))
  top two hiring sources by retention rate => show(top(hire_source, share(count(hr_extract), not left), 2))
  number of staff and % who left per pay grade => show(hr_extract, count(hr_extract), share(count(hr_extract), left), by(band))
  are promoted people less likely to leave than those not promoted => whether(hr_extract, share(count(hr_extract[promoted]), left) < share(count(hr_extract[not promoted]), left))
  which department is the oldest employee in => show(top(hr_extract, age), dept)
  what shifts do we run => show(shift)
  variation in hourly pay (sd) within Billing => show(hr_extract[dept == "Billing"], stdev(hourly_pay))
  full record for E1005 => show(hr_extract[emp_no == "E1005"], everything)
  attrition rate for women => lacks("women")
  how many quit in 2024 => lacks("2024")
  average bonus of band 3 => lacks("bonus")
  which manager has the most leavers => lacks("manager")
  how many part-timers in Marketing left => lacks("Marketing")
  mean overtime hours on nights => lacks("overtime hours")
