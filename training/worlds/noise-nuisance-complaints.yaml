tables:
  envhealth:
    rows: 220
    CaseRef: id NZ-
    Received: 2022-01-01..2025-06-15 time
    Closed: Received + 1..60 ?
    NoiseSrc: [Loud_Music, Dog_Barking, Construction_Works, Car_Alarm, House_Party, DIY]
    PremType: [RESID, COMM, INDUST]
    Ward: [Abbey Fields, Kiln Lane, Northgate, St Osyth, Tanners Green]
    Channel: [web_form, phone, e_mail]
    dB_peak: 55..110 ?
    dB_avg: 35..80 ?
    PriorComplaints: 0..9
    NVisits: 0..4
    Outcome: [No_Action, Warning_Letter, Abatement_Notice, Prosecution]
    FineAmt: 0..900
    Anon: [Y, N]
    Officer: [P. Adeyo, R. Maund, L. Cheung, T. Borowy]
headings:
  NoiseSrc: [Noise Type, src]
  PremType: [Premises, bldg_use]
  Ward: [Neighbourhood, wd_nm]
  Channel: [Contact Method, via]
  dB_peak: [Max Decibels, lmax]
  dB_avg: [Mean Decibels, db_mean]
  NVisits: [Site Visits, vis_cnt]
  Outcome: [Result, disp]
  FineAmt: [Penalty, fine]
  Anon: [Anonymous, is_anon]
questions: |
  How many complaints have we had? => show(envhealth, count(envhealth))
  how many were about dogs => show(envhealth[noise_src == "Dog_Barking"], count(envhealth))
  What do people moan about most? => show(top(noise_src, count(envhealth)))
  loudest reading on record => show(envhealth, max(d_b_peak))
  which case had the highest peak => show(top(envhealth, d_b_peak))
  how many parties got reported in 2024 => show(envhealth[noise_src == "House_Party", received == 2024], count(envhealth))
  reports per neighbourhood, highest first => show(envhealth, count(envhealth), by(ward), desc(count(envhealth)))
  how long does it take us to close a case on average => show(envhealth, mean(days(received, closed)))
  cases with no closing date => show(envhealth[missing(closed)])
  total fines handed out last year => show(envhealth[received == "last year"], sum(fine_amt))
  how many complaints about fireworks => lacks("fireworks")
  anonymous music complaints in Northgate that got a warning => show(envhealth[anon, noise_src == "Loud_Music", ward == "Northgate", outcome == "Warning_Letter"])
  Who has the heaviest caseload? => show(top(officer, count(envhealth)))
  how many times did we prosecute => show(envhealth[outcome == "Prosecution"], count(envhealth))
  stiffest penalty for construction noise => show(envhealth[noise_src == "Construction_Works"], max(fine_amt))
  who made complaint NZ-1020 => lacks("who made")
  who is dealing with NZ-1020 => show(envhealth[case_ref == "NZ-1020"], officer)
  count by ward and outcome => show(envhealth, count(envhealth), by(ward), by(outcome))
  what proportion end with no action => show(envhealth, share(count(envhealth), outcome == "No_Action"))
  At what hour do most grievances come in? => show(top(hour(received), count(envhealth)))
  how many visits did Cheung make in all => show(envhealth[officer == "L. Cheung"], sum(n_visits))
  cases nobody went out to, zero visits => show(envhealth[n_visits == 0])
  which street gets the most complaints => lacks("street")
  how many came through the web => show(envhealth[channel == "web_form"], count(envhealth))
  industrial premises peaking above 100 => show(envhealth[prem_type == "INDUST", d_b_peak > 100])
  mean peak level for each kind of noise, skip the blanks => show(envhealth, mean(d_b_peak), by(noise_src))
  yearly trend in barking reports => show(envhealth[noise_src == "Dog_Barking"], count(envhealth), by(year(received)))
  how many cases had at least 5 earlier complaints => show(envhealth[prior_complaints >= 5], count(envhealth))
  how long did the noise last in NZ-1007 => lacks("how long did the noise last")
  what happened in the end with NZ-1101 => show(envhealth[case_ref == "NZ-1101"], outcome)
  the 10 newest reports => show(top(envhealth, received, 10))
  Which area complains least? => show(bottom(ward, count(envhealth)))
  Top gripe in each ward => show(top(noise_src, count(envhealth)), by(ward))
  any prosecutions in St Osyth this year => whether(envhealth[outcome == "Prosecution", ward == "St Osyth", received == "this year"])
  which officer closes cases fastest on average => show(bottom(officer, mean(days(received, closed))))
  how many fines are still unpaid => lacks("unpaid")
  weekend DIY, residential, phoned in: how many => show(envhealth[received == "weekend", noise_src == "DIY", prem_type == "RESID", channel == "phone"], count(envhealth))
  how many notices were served in Kiln Lane => show(envhealth[outcome == "Abatement_Notice", ward == "Kiln Lane"], count(envhealth))
  cases that dragged on more than 45 days => show(envhealth[days(received, closed) > 45])
  peak and average decibels for NZ-1033 => show(envhealth[case_ref == "NZ-1033"], d_b_peak, d_b_avg)
  by how much did the number of reports go up from 2023 to 2024 => show(envhealth, rise(count(envhealth), received == 2023, received == 2024))
  complaints per 1000 residents by ward => lacks("per 1000 residents")
  how many did we wrap up in May 2025 => show(envhealth[closed == "May 2025"], count(envhealth))
  what outcomes are possible => show(outcome)
  percentage anonymous by contact method => show(envhealth, share(count(envhealth), anon), by(channel))
  wards with more than 45 incidents => show(ward[count(envhealth) > 45])
  median fine for commercial places => show(envhealth[prem_type == "COMM"], median(fine_amt))
  oldest case Maund has that isn't closed => show(bottom(envhealth[officer == "R. Maund", missing(closed)], received))
  how many car alarm cases were appealed => lacks("appealed")
  how many more music reports than construction ones => show(envhealth, excess(count(envhealth), noise_src == "Loud_Music", noise_src == "Construction_Works"))
  full details on NZ-1150 => show(envhealth[case_ref == "NZ-1150"], everything)
  how many officers are there => show(envhealth, count(officer))
  alarms or DIY in Tanners Green, newest first => show(envhealth[noise_src in ["Car_Alarm", "DIY"], ward == "Tanners Green"], desc(received))
  3 biggest fines, say which ward too => show(top(envhealth, fine_amt, 3), ward)
  which month of the year gets the most party complaints => show(top(month(received)[noise_src == "House_Party"], count(envhealth)))
  smell complaints in Abbey Fields => lacks("smell")
  how many people gave their name, i.e. not anonymous => show(envhealth[not anon], count(envhealth))
  avg visits by outcome => show(envhealth, mean(n_visits), by(outcome))
  issues logged year to date => show(envhealth[received == "year to date"], count(envhealth))
  fines between 200 and 400 issued by Borowy => show(envhealth[between(fine_amt, 200, 400), officer == "T. Borowy"])
