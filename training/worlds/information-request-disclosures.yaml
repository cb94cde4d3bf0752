tables:
  foi:
    rows: 60
    Case Ref: id RQ-
    Dept: [Highways and Transport, Adult Social Care, Planning Services, Corporate Finance, Education]
    Applicant Type: [MEDIA, PUBLIC, BUSINESS, ACADEMIC]
    Channel: [email, web_form, post]
    Received: 2022-01-01..2025-05-01
    Closed: Received + 1..70
    Outcome: [Granted_Full, Granted_Part, Refused, Not_Held, Withdrawn]
    Pages Found: 20..900
    Pages Released: 0..20
    Staff Hrs: 0.5..40.0
    Fee Quoted: $0..450
    Fee Paid: $0..300 ?
    Late: [Y, N]
    Appealed: [Y, N]
    Officer: [Nia Corbett, Tomas Weld, Ruth Adeyemi]
headings:
  Dept: [department, svc_area]
  Applicant Type: [requester category, req_typ]
  Received: [date received, dt_in]
  Closed: [date closed, dt_out]
  Outcome: [decision, result]
  Staff Hrs: [hours spent, hrs]
  Officer: [handled by, case_off]
questions: |
  how many requests came in last year => show(foi[received == "last year"], count(foi))
  how many got turned down => show(foi[outcome == "Refused"], count(foi))
  which department is asked the most => show(top(dept, count(foi)))
  how long do we take to answer on average => show(foi, mean(days(received, closed)))
  enquiries from journalists => show(foi[applicant_type == "MEDIA"])
  who dealt with RQ-1021 => show(foi[case_ref == "RQ-1021"], officer)
  what percent missed the deadline => show(foi, share(count(foi), late))
  late refused planning appealed => show(foi[late, outcome == "Refused", dept == "Planning Services", appealed])
  total money actually collected => show(foi, sum(fee_paid))
  highest fee we asked for => show(foi, max(fee_quoted))
  which case ate the most staff time => show(top(foi, staff_hrs))
  decisions by department, with counts => show(foi, count(foi), by(outcome), by(dept))
  pages handed over in total => show(foi, sum(pages_released))
  Nia's caseload, how many => show(foi[officer == "Nia Corbett"], count(foi))
  how do people usually get in touch => show(top(channel, count(foi)))
  cases wrapped up in 2024 => show(foi[closed == 2024])
  slowest three => show(top(foi, days(received, closed), 3))
  hours put in by each officer => show(foi, sum(staff_hrs), by(officer))
  did any academic appeal => whether(foi[applicant_type == "ACADEMIC", appealed])
  applications per quarter in 2023 => show(foi[received == 2023], count(foi), by(year_quarter(received)))
  where nothing was released => show(foi[pages_released == 0])
  refusal rate by kind of requester => show(foi, share(count(foi), outcome == "Refused"), by(applicant_type))
  what happened with RQ-1008 => show(foi[case_ref == "RQ-1008"], outcome)
  newest highways request => show(top(foi[dept == "Highways and Transport"], received))
  who is late most often => show(top(officer[late], count(foi)))
  how many arrived by letter => show(foi[channel == "post"], count(foi))
  paid less than quoted => show(foi[fee_paid < fee_quoted])
  median pages located for social care => show(foi[dept == "Adult Social Care"], median(pages_found))
  number granted, fully or partly => show(foi[outcome in ["Granted_Full", "Granted_Part"]], count(foi))
  took longer than 30 days => show(foi[days(received, closed) > 30])
  when did RQ-1050 come in => show(foi[case_ref == "RQ-1050"], received)
  average effort in hours on a company's request => show(foi[applicant_type == "BUSINESS"], mean(staff_hrs))
  busiest year => show(top(year(received), count(foi)))
  blank fee paid, count => show(foi[missing(fee_paid)], count(foi))
  finance requests oldest first => show(foi[dept == "Corporate Finance"], asc(received))
  departments with more than 5 appeals => show(dept[appealed, count(foi) > 5])
  fastest officer on average => show(bottom(officer, mean(days(received, closed))))
  emailed by the public and answered on time => show(foi[channel == "email", applicant_type == "PUBLIC", not late])
  possible outcomes => show(outcome)
  most pages dug up for a single request => show(foi, max(pages_found))
  how many fewer or more requests from 2022 to 2024 => show(foi, rise(count(foi), received == 2022, received == 2024))
  was RQ-1013 overdue => whether(foi[case_ref == "RQ-1013", late])
  pages found but not released, total => show(foi, sum(pages_found - pages_released))
  withdrawn ones and who handled them => show(foi[outcome == "Withdrawn"], label, officer)
  average quote per department, highest first => show(foi, mean(fee_quoted), by(dept), desc(mean(fee_quoted)))
  online submissions since January 2024 => show(foi[channel == "web_form", received >= "January 2024"])
  how many times did we not hold the info => show(foi[outcome == "Not_Held"], count(foi))
  does Ruth have more cases than Tomas => whether(foi, excess(count(foi), officer == "Ruth Adeyemi", officer == "Tomas Weld") > 0)
  each channel's share of requests => show(foi, part(count(foi)), by(channel))
  education cases needing over 20 hours => show(foi[dept == "Education", staff_hrs > 20])
  which weekday do most land on => show(top(weekday(received), count(foi)))
  quickest turnaround in days => show(foi, min(days(received, closed)))
  name of the applicant on RQ-1021 => lacks("name of the applicant")
  how many appeals succeeded => lacks("succeeded")
  requests made by phone => lacks("phone")
  most common reason for refusal => lacks("reason for refusal")
  late requests to housing => lacks("housing")
  which newspaper asks the most => lacks("newspaper")
  total postage costs => lacks("postage costs")
  urgent requests Nia handled => lacks("urgent")
