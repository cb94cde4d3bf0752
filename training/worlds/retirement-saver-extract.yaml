tables:
  Q1 extract:
    MemberNo: id
    DOB: 1955-01-01..2002-12-31
    Joined: 2005-01-01..2025-03-31
    Sex: [M, F]
    Status: [Active, Deferred, Retired]
    Employer: [Brackwell Logistics Ltd, Oakhaven Schools Trust, Pendle Water plc, Tarn Foods Group]
    Fund: [Cautious_Bond, Balanced_Mix, Global_Equity, Ethical_Green]
    Salary: 17000..120000
    EE_Pct: 2..15
    ER_Pct: 3..12
    PotValue: 500..480000
    GainLoss: -18000..40000
    FeesPaid: 10..1800
    TargetRetAge: 55..70
    Logins12m: 0..40
    Beneficiary: [Y, N]
headings:
  DOB: [date of birth, birth_dt]
  Joined: [enrolled on, start_dt]
  Employer: [company, emplr]
  Fund: [investment option, fnd]
  Salary: [annual pay, sal]
  EE_Pct: [member contribution %, ee_rate]
  ER_Pct: [employer contribution %, er_rate]
  PotValue: [balance, fundvalue]
  GainLoss: [investment return, pnl]
questions: |
  how many members are in the scheme => show(q1_extract, count(q1_extract))
  how many savers are still active => show(q1_extract[status == "Active"], count(q1_extract))
  average pot => show(q1_extract, mean(pot_value))
  who has saved the most => show(top(q1_extract, pot_value))
  largest balance in the ethical fund => show(q1_extract[fund == "Ethical_Green"], max(pot_value))
  total assets by fund => show(q1_extract, sum(pot_value), by(fund))
  how many people lost money => show(q1_extract[gain_loss < 0], count(q1_extract))
  worst loss => show(q1_extract, min(gain_loss))
  which member took the biggest hit on their investments => show(bottom(q1_extract, gain_loss))
  which fund did best on average => show(top(fund, mean(gain_loss)))
  how many work for Brackwell => show(q1_extract[employer == "Brackwell Logistics Ltd"], count(q1_extract))
  men and women at each company => show(q1_extract, count(q1_extract), by(sex), by(employer))
  what percent of pay do employees put in on average => show(q1_extract, mean(ee_pct))
  most generous firm by average employer contribution => show(top(employer, mean(er_pct)))
  who contributes more than their employer does => show(q1_extract[ee_pct > er_pct])
  active women born before 1970 with under 50k saved => show(q1_extract[status == "Active", sex == "F", dob < 1970, pot_value < 50000])
  how many signed up in 2020 => show(q1_extract[joined == 2020], count(q1_extract))
  new joiners per year => show(q1_extract, count(q1_extract), by(year(joined)))
  oldest member => show(bottom(q1_extract, dob))
  youngest person at Pendle => show(top(q1_extract[employer == "Pendle Water plc"], dob))
  how many were born in the 80s => show(q1_extract[dob == "80s"], count(q1_extract))
  how much did we collect in charges => show(q1_extract, sum(fees_paid))
  how many haven't named a beneficiary => show(q1_extract[not beneficiary], count(q1_extract))
  who never logs in => show(q1_extract[logins_12m == 0])
  at what age do people plan to stop work, on average => show(q1_extract, mean(target_ret_age))
  how many want to retire before 60 => show(q1_extract[target_ret_age < 60], count(q1_extract))
  what does member 58 earn => show(q1_extract[member_no == 58], salary)
  when did member 12 enrol => show(q1_extract[member_no == 12], joined)
  median pay at Oakhaven => show(q1_extract[employer == "Oakhaven Schools Trust"], median(salary))
  are men's pots bigger than women's on average => whether(q1_extract, mean(pot_value, sex == "M") > mean(pot_value, sex == "F"))
  most popular investment choice => show(top(fund, count(q1_extract)))
  top ten earners with their pot => show(top(q1_extract, salary, 10), label, pot_value)
  share of accounts that are deferred => show(q1_extract, share(count(q1_extract), status == "Deferred"))
  any pensioners (retired) still in equities => whether(q1_extract[status == "Retired", fund == "Global_Equity"])
  which employers take part => show(employer)
  avg balance by decade of birth => show(q1_extract, mean(pot_value), by(decade(dob)))
  pots worth more than 250k, how many => show(q1_extract[pot_value > 250000], count(q1_extract))
  Tarn staff in bonds who are down on their investments => show(q1_extract[employer == "Tarn Foods Group", fund == "Cautious_Bond", gain_loss < 0])
  average combined employee and employer rate => show(q1_extract, mean(ee_pct + er_pct))
  each employer's slice of total savings => show(q1_extract, part(sum(pot_value)), by(employer))
  highest fee anybody paid => show(q1_extract, max(fees_paid))
  how many pensions per status and fund => show(q1_extract, count(q1_extract), by(status), by(fund))
  people whose savings are smaller than their salary => show(q1_extract[pot_value < salary])
  net gain for balanced investors => show(q1_extract[fund == "Balanced_Mix"], sum(gain_loss))
  longest standing member => show(bottom(q1_extract, joined))
  total website logins by status => show(q1_extract, sum(logins_12m), by(status))
  biggest saver at every employer => show(top(q1_extract, pot_value), by(employer))
  has member 40 nominated a beneficiary => whether(q1_extract[member_no == 40, beneficiary])
  joined since 2022, earning over 60000, paying in under 5%: count => show(q1_extract[joined >= 2022, salary > 60000, ee_pct < 5], count(q1_extract))
  funds holding more than 7 million => show(fund[sum(pot_value) > 7000000])
  percentage who made a loss, per fund => show(q1_extract, share(count(q1_extract), gain_loss < 0), by(fund))
  deferred members from smallest pot up => show(q1_extract[status == "Deferred"], asc(pot_value))
  total withdrawals by retired members => lacks("withdrawals")
  how many are in the property fund => lacks("property")
  average pot by job title => lacks("job title")
  married members with no beneficiary => lacks("married")
  postcode of member 58 => lacks("postcode")
  average bonus at Pendle => lacks("bonus")
  how many part-time women => lacks("part-time")
  which adviser has the most savers => lacks("adviser")
