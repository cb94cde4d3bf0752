tables:
  dispositions:
    docket: id CR-
    def_age: 18..72
    def_sex: [M, F]
    offense: [Theft_Retail, Assault_Simple, Drug_Possession, Drunk_Driving, Fraud_Benefit]
    counsel: [public_def, private, self_rep]
    plea: [guilty, not_guilty, no_contest]
    outcome: [Convicted, Acquitted, Dismissed]
    court: [Harwick Central, Dunmere County, Saltby District]
    filed: 2021-01-01..2024-12-31
    closed: filed + 10..160
    priors: 0..11
    n_charges: 1..6
    bail_amt: 0..20000 ?
    fine_amt: 0..3000
    jail_days: 0..365
    prob_months: 0..36
    detained: [1, 0]
    appealed: [Y, N]
headings:
  offense: [crime, off_cat]
  counsel: [lawyer type, atty]
  outcome: [verdict, disp]
  priors: [previous convictions, pri_ct]
  bail_amt: [bond, bl_amt]
  fine_amt: [penalty, fn_amt]
  jail_days: [custodial sentence (days), cust_d]
  prob_months: [probation length, prob_m]
  detained: [held on remand, pretrial_det]
questions: |
  How many defendants are there? => show(disposition, count(disposition))
  how many cases were thrown out => show(disposition[outcome == "Dismissed"], count(disposition))
  conviction rate by type of lawyer => show(disposition, share(count(disposition), outcome == "Convicted"), by(counsel))
  What's the longest jail sentence? => show(disposition, max(jail_days))
  Who got the longest jail sentence? => show(top(disposition, jail_days))
  average fine for drunk driving => show(disposition[offense == "Drunk_Driving"], mean(fine_amt))
  how many people represented themselves => show(disposition[counsel == "self_rep"], count(disposition))
  women under 25 with no priors who were detained => show(disposition[def_sex == "F", def_age < 25, priors == 0, detained])
  most common crime => show(top(offense, count(disposition)))
  how long does a case take from filing to closing, on average => show(disposition, mean(days(filed, closed)))
  which court is slowest on average from filing to close => show(top(court, mean(days(filed, closed))))
  prosecutions filed each year => show(disposition, count(disposition), by(year(filed)))
  how many wrapped up in 2023 => show(disposition[closed == 2023], count(disposition))
  total fines at Harwick => show(disposition[court == "Harwick Central"], sum(fine_amt))
  highest bond for an assault => show(disposition[offense == "Assault_Simple"], max(bail_amt))
  matters with bail left blank => show(disposition[missing(bail_amt)])
  pleas by offence, with the counts => show(disposition, count(disposition), by(plea), by(offense))
  how many pleaded not guilty and were acquitted => show(disposition[plea == "not_guilty", outcome == "Acquitted"], count(disposition))
  what happened in CR-1058 => show(disposition[docket == "CR-1058"], outcome)
  what was CR-1003 charged with => show(disposition[docket == "CR-1003"], offense)
  Was CR-1071 appealed? => whether(disposition[docket == "CR-1071", appealed])
  how many charges were brought altogether => show(disposition, sum(n_charges))
  accused facing more than 4 counts => show(disposition[n_charges > 4])
  percentage held on remand => show(disposition, share(count(disposition), detained))
  Do men get more jail time than women on average? => whether(disposition, mean(jail_days, def_sex == "M") > mean(jail_days, def_sex == "F"))
  median probation for drugs => show(disposition[offense == "Drug_Possession"], median(prob_months))
  how many first offenders => show(disposition[priors == 0], count(disposition))
  person with the longest record of previous convictions => show(top(disposition, priors))
  average age of people up for theft => show(disposition[offense == "Theft_Retail"], mean(def_age))
  five heaviest fines, with the offence => show(top(disposition, fine_amt, 5), label, offense)
  appeals per courthouse => show(disposition[appealed], count(disposition), by(court))
  busiest court for filings in 2022 => show(top(court[filed == 2022], count(disposition)))
  convicted of fraud, public defender, over 100 days inside => show(disposition[outcome == "Convicted", offense == "Fraud_Benefit", counsel == "public_def", jail_days > 100])
  any pensioners over 65 convicted at Saltby? => whether(disposition[def_age > 65, outcome == "Convicted", court == "Saltby District"])
  list the offences => show(offense)
  how many times did someone plead no contest => show(disposition[plea == "no_contest"], count(disposition))
  mean bail by sex => show(disposition, mean(bail_amt), by(def_sex))
  most recently filed case => show(top(disposition, filed))
  offences ranked by average days in prison => show(disposition, mean(jail_days), by(offense), desc(mean(jail_days)))
  how many got no probation => show(disposition[prob_months == 0], count(disposition))
  change in the number filed from 2021 to 2024 => show(disposition, rise(count(disposition), filed == 2021, filed == 2024))
  what share hired a private attorney at Dunmere => show(disposition[court == "Dunmere County"], share(count(disposition), counsel == "private"))
  cases where the fine was bigger than the bail => show(disposition[fine_amt > bail_amt])
  commonest offence for each sex => show(top(offense, count(disposition)), by(def_sex))
  how many were locked up before trial then acquitted => show(disposition[detained, outcome == "Acquitted"], count(disposition))
  full record for CR-1110 => show(disposition[docket == "CR-1110"], everything)
  when was CR-1029 closed => show(disposition[docket == "CR-1029"], closed)
  verdicts by court => show(disposition, count(disposition), by(outcome), by(court))
  offenders with 5+ priors fined under 500 => show(disposition[priors >= 5, fine_amt < 500])
  courts with over 40 cases => show(court[count(disposition) > 40])
  each offence's share of the fine money => show(disposition, part(sum(fine_amt)), by(offense))
  how old is the youngest accused => show(disposition, min(def_age))
  Which judge is harshest? => lacks("judge")
  how many murder cases => lacks("murder")
  average bail by race => lacks("race")
  how many fines are unpaid => lacks("unpaid")
  average hours of community service => lacks("community service")
  age of the victim in CR-1015 => lacks("victim")
  total legal fees for private counsel => lacks("legal fees")
  homeless men convicted of theft => lacks("homeless")
