tables:
  comp:
    rows: 60
    employee: {each: [Ada Korvin, Ben Oyelaran, Cleo Marsh, Dev Raman, Elke Storr, Finn Mabey, Gita Lowe, Hal Prewitt, Ivy Tamura, Joel Nkemi, Kaya Dunn, Lars Pell, Mona Reyes, Ned Foyle, Orla Quist]}
    taxyear: {each: [2021, 2022, 2023, 2024]}
    dept: {by: employee, values: [Field_Sales, Cust_Support, Finance_Admin, Warehouse_Ops]}
    sex: {by: employee, values: [M, F]}
    basepay: 24000..98000
    otpay: 0..9000
    bonus: 0..12000 ?
    taxwithheld: 3000..22000
    pension_ee: 500..5000
    pension_er: 700..8000
    hike_pct: 0.0..12.0
    sickdays: 0..20
    ptodays: 10..30
    union: [Y, N]
headings:
  dept: [Department, org_unit]
  sex: [Gender, gndr]
  basepay: [Base Salary, base_amt]
  otpay: [Overtime Pay, ot_amt]
  bonus: [Incentive Pay, bns]
  taxwithheld: [Income Tax, paye]
  pension_ee: [Employee Pension, ee_pens]
  pension_er: [Employer Pension, er_pens]
  hike_pct: [Salary Increase %, incr_pct]
  sickdays: [Sick Leave Days, sick_d]
  ptodays: [Vacation Days, pto]
questions: |
  how many different people are on the payroll => show(comp, count(employee))
  who had the highest salary in 2024 => show(top(comp[taxyear == 2024], basepay))
  highest salary in the warehouse => show(comp[dept == "Warehouse_Ops"], max(basepay))
  what did Cleo Marsh earn in base pay in 2022 => show(comp[employee == "Cleo Marsh", taxyear == 2022], basepay)
  average raise by year => show(comp, mean(hike_pct), by(taxyear))
  biggest raise anyone got => show(comp, max(hike_pct))
  who got the biggest raise in 2023 => show(top(comp[taxyear == 2023], hike_pct))
  top 5 staff by total overtime => show(top(employee, sum(otpay), 5))
  who's been off ill the most over all the years => show(top(employee, sum(sickdays)))
  men and women in each team in 2024, with the counts => show(comp[taxyear == 2024], count(comp), by(sex), by(dept))
  what do women make on average => show(comp[sex == "F"], mean(basepay))
  how much more do men earn than women on average => show(comp, excess(mean(basepay), sex == "M", sex == "F"))
  total tax deducted 2023 => show(comp[taxyear == 2023], sum(taxwithheld))
  how much did the company put into pensions in 2022 => show(comp[taxyear == 2022], sum(pension_er))
  how much has Dev Raman paid into his pension himself => show(comp[employee == "Dev Raman"], sum(pension_ee))
  unionised workers in 2021 => show(comp[union, taxyear == 2021])
  salary bill per year => show(comp, sum(basepay), by(taxyear))
  which division pays best on average => show(top(dept, mean(basepay)))
  Ivy Tamura's salary year by year => show(comp[employee == "Ivy Tamura"], taxyear, basepay)
  holiday days taken by support in 2024 => show(comp[dept == "Cust_Support", taxyear == 2024], sum(ptodays))
  women in sales on over 50k in 2023 => show(comp[sex == "F", dept == "Field_Sales", basepay > 50000, taxyear == 2023])
  who had no sick days in 2022 => show(comp[sickdays == 0, taxyear == 2022])
  how many workers made under 40000 in 2021 => show(comp[basepay < 40000, taxyear == 2021], count(comp))
  which years are covered => show(taxyear)
  median wage in finance => show(comp[dept == "Finance_Admin"], median(basepay))
  which year did we pay out most in bonuses => show(top(taxyear, sum(bonus)))
  3 lowest paid in 2024 and what they get => show(bottom(comp[taxyear == 2024], basepay, 3), employee, basepay)
  records where the bonus is blank => show(comp[missing(bonus)])
  was Hal Prewitt in the union in 2023 => whether(comp[employee == "Hal Prewitt", union, taxyear == 2023])
  by what percent did overtime spend change from 2021 to 2024 => show(comp, growth(sum(otpay), taxyear == 2021, taxyear == 2024))
  best paid person in each department for 2024 => show(top(comp[taxyear == 2024], basepay), by(dept))
  total of salary plus overtime for 2022 => show(comp[taxyear == 2022], sum(basepay + otpay))
  what percent of 2024 staff are female => show(comp[taxyear == 2024], share(count(comp), sex == "F"))
  people whose bonuses add up to more than 25k => show(employee[sum(bonus) > 25000])
  in 2023, who got more overtime than bonus => show(comp[taxyear == 2023, otpay > bonus])
  smallest pay rise in the warehouse => show(comp[dept == "Warehouse_Ops"], min(hike_pct))
  avg sick leave union vs non union => show(comp, mean(sickdays), by(union))
  headcount by dept, 2022 => show(comp[taxyear == 2022], count(comp), by(dept))
  who paid the most tax in 2021 => show(top(comp[taxyear == 2021], taxwithheld))
  show me everything on Orla Quist for 2024 => show(comp[employee == "Orla Quist", taxyear == 2024], everything)
  non-union men with a raise above 5% in 2022 => show(comp[not union, sex == "M", hike_pct > 5, taxyear == 2022])
  which year was Ned Foyle's bonus biggest => show(top(comp[employee == "Ned Foyle"], bonus), taxyear)
  rank teams by total days off sick => show(comp, sum(sickdays), by(dept), desc(sum(sickdays)))
  most vacation anybody took in one year => show(comp, max(ptodays))
  each department's share of the 2024 salary bill => show(comp[taxyear == 2024], part(sum(basepay)), by(dept))
  who earned between 60k and 80k in 2023 => show(comp[between(basepay, 60000, 80000), taxyear == 2023])
  total bonus for each person => show(comp, sum(bonus), by(employee))
  did anyone get a raise of more than 11% => whether(comp[hike_pct > 11])
  who's had more in overtime overall, Ada Korvin or Lars Pell => show(top(employee[employee in ["Ada Korvin", "Lars Pell"]], sum(otpay)))
  total salaries in the latest year => show(comp[latest(taxyear)], sum(basepay))
  how many times did Mona Reyes get a rise over 3% => show(comp[employee == "Mona Reyes", hike_pct > 3], count(comp))
  list our departments => show(dept)
  how many overtime hours did Finn Mabey work => lacks("hours")
  average salary in marketing => lacks("marketing")
  who is the oldest employee => lacks("oldest")
  commission paid to sales in 2023 => lacks("commission")
  days of maternity leave in 2022 => lacks("maternity leave")
  part-time women earning over 30k => lacks("part-time")
  who got promoted in 2024 => lacks("promoted")
  health insurance deductions by year => lacks("health insurance")
