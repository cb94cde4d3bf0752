tables:
  confidence:
    rows: 60
    resp_id: id
    sic_grp: [Retail_Trade, Accom_Food, Construction, Prof_Services, Manufacturing]
    legal: [sole_trader, partnership, ltd_co]
    nation: [England, Scotland, Wales]
    yr_est: 1970..2023
    emp_ft: 0..45
    emp_pt: 0..20
    vacs: 0..6
    turnover: $30000..4000000 ?
    sales_chg: -40..55
    wage_chg: 0.0..11.0
    cash_mths: 0..18
    outlook: [very_pessimistic, neutral, optimistic]
    top_worry: [energy_costs, staffing, late_payment, red_tape]
    exports: [Y, N]
    owner_sex: [F, M]
headings:
  sic_grp: [industry, sector]
  legal: [legal form, lstat]
  yr_est: [year founded, est]
  emp_ft: [full-time staff, ft]
  emp_pt: [part-time staff, pt]
  vacs: [vacancies, n_vac]
  turnover: [annual revenue, rev]
  sales_chg: [sales change %, d_sales]
  wage_chg: [pay rise %, d_wage]
  cash_mths: [months of cash, reserves]
  top_worry: [main concern, concern]
questions: |
  how many firms answered => show(confidence, count(confidence))
  how many builders => show(confidence[sic_grp == "Construction"], count(confidence))
  average raise by industry => show(confidence, mean(wage_chg), by(sic_grp))
  what keeps most owners up at night => show(top(top_worry, count(confidence)))
  which company brings in the most => show(top(confidence, turnover))
  highest revenue for a shop => show(confidence[sic_grp == "Retail_Trade"], max(turnover))
  how many saw sales shrink => show(confidence[sales_chg < 0], count(confidence))
  welsh female sole traders who export => show(confidence[nation == "Wales", owner_sex == "F", legal == "sole_trader", exports])
  male and female owners in each sector => show(confidence, count(confidence), by(owner_sex), by(sic_grp))
  total job openings => show(confidence, sum(vacs))
  how many businesses are hiring => show(confidence[vacs > 0], count(confidence))
  longest established => show(bottom(confidence, yr_est))
  percent feeling upbeat => show(confidence, share(count(confidence), outlook == "optimistic"))
  less than 3 months of cash left => show(confidence[cash_mths < 3])
  full timers employed in Scotland altogether => show(confidence[nation == "Scotland"], sum(emp_ft))
  more part-timers than full-timers => show(confidence[emp_pt > emp_ft])
  median takings for limited companies => show(confidence[legal == "ltd_co"], median(turnover))
  who wouldn't disclose revenue => show(confidence[missing(turnover)])
  steepest sales drop, the figure => show(confidence, min(sales_chg))
  five fastest growing => show(top(confidence, sales_chg, 5))
  what line of work is respondent 14 in => show(confidence[resp_id == 14], sic_grp)
  main worry for each industry, the commonest one => show(top(top_worry, count(confidence)), by(sic_grp))
  do any partnerships sell abroad => whether(confidence[legal == "partnership", exports])
  started since 2015, count => show(confidence[yr_est >= 2015], count(confidence))
  mean headcount, full plus part time => show(confidence, mean(emp_ft + emp_pt))
  hotels and food places worried about energy => show(confidence[sic_grp == "Accom_Food", top_worry == "energy_costs"])
  mood by country with numbers => show(confidence, count(confidence), by(outlook), by(nation))
  which sector has the thinnest cash cushion on average => show(bottom(sic_grp, mean(cash_mths)))
  exporter rate by legal form => show(confidence, share(count(confidence), exports), by(legal))
  manufacturers by revenue, largest first => show(confidence[sic_grp == "Manufacturing"], desc(turnover))
  most generous pay rise => show(confidence, max(wage_chg))
  do women-run firms grow sales more than men's on average => whether(confidence, mean(sales_chg, owner_sex == "F") > mean(sales_chg, owner_sex == "M"))
  over 1 million turnover and pessimistic => show(confidence[turnover > 1000000, outlook == "very_pessimistic"])
  what concerns came up => show(top_worry)
  when was number 28 set up => show(confidence[resp_id == 28], yr_est)
  how many complain about bureaucracy => show(confidence[top_worry == "red_tape"], count(confidence))
  biggest full-time employer in each nation => show(top(confidence, emp_ft), by(nation))
  industries' shares of total revenue => show(confidence, part(sum(turnover)), by(sic_grp))
  10 to 20 full time staff => show(confidence[between(emp_ft, 10, 20)])
  sectors averaging a raise above 5% => show(sic_grp[mean(wage_chg) > 5])
  professional services outside England => show(confidence[sic_grp == "Prof_Services", nation != "England"])
  all answers from respondent 3 => show(confidence[resp_id == 3], everything)
  avg vacancies among those worried about staffing => show(confidence[top_worry == "staffing"], mean(vacs))
  above average turnover, how many => show(confidence[turnover > mean(turnover)], count(confidence))
  how does the top earner feel about the future => show(top(confidence, turnover), outlook)
  how many more English than Scottish replies => show(confidence, excess(count(confidence), nation == "England", nation == "Scotland"))
  zero reserves and falling sales => show(confidence[cash_mths == 0, sales_chg < 0])
  least represented industry => show(bottom(sic_grp, count(confidence)))
  does 45 export => whether(confidence[resp_id == 45, exports])
  combined revenue of exporters => show(confidence[exports], sum(turnover))
  3 newest firms and their industry => show(top(confidence, yr_est, 3), label, sic_grp)
  mean sales change by outlook => show(confidence, mean(sales_chg), by(outlook))
  average profit by industry => lacks("profit")
  how many farms replied => lacks("farms")
  age of the oldest owner => lacks("age of the oldest owner")
  welsh firms that import => lacks("import")
  total redundancies => lacks("redundancies")
  average salary in construction => lacks("salary")
  exporters in Northern Ireland => lacks("Northern Ireland")
  how much tax do sole traders pay => lacks("tax")
