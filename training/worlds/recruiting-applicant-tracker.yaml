tables:
  ats_2025:
    rows: 60
    app_no: id AP-
    req_title: [Senior Backend Engineer, Payroll Clerk, Account Executive, Graphic Designer]
    src: [Employee_Referral, Job_Board, Agency, Careers_Page]
    stage: [phone_screen, onsite, offer_made, hired, rejected, withdrew]
    recruiter: [Nia Colby, Sven Arlo, Ruth Imbert]
    applied_dt: 2024-06-01..2025-04-30
    last_contact_dt: applied_dt + 1..45
    gender: [M, F]
    edu: [HS, Bachelors, Masters, PhD]
    yrs_exp: 0..22
    sal_current: 25000..90000 ?
    sal_expected: 30000..120000
    notice_wks: 0..12
    test_score: 20..100 ?
    relocate: [Y, N]
headings:
  req_title: [Job Title, posn]
  src: [Source, chnl]
  stage: [Status, stg]
  edu: [Highest Degree, edu_lvl]
  yrs_exp: [Experience (years), yoe]
  sal_current: [Current Salary, cur_sal]
  sal_expected: [Desired Salary, exp_sal]
  notice_wks: [Notice Period (weeks), ntc_wk]
  test_score: [Assessment, tst]
questions: |
  how many candidates applied => show(ats_2025, count(ats_2025))
  how many people did we take on => show(ats_2025[stage == "hired"], count(ats_2025))
  applicants per vacancy => show(ats_2025, count(ats_2025), by(req_title))
  where do most of our hires come from => show(top(src[stage == "hired"], count(ats_2025)))
  what do engineers ask for on average => show(ats_2025[req_title == "Senior Backend Engineer"], mean(sal_expected))
  highest asking salary => show(ats_2025, max(sal_expected))
  who wants the most money => show(top(ats_2025, sal_expected))
  what does AP-1020 earn now => show(ats_2025[app_no == "AP-1020"], sal_current)
  most seasoned designer => show(top(ats_2025[req_title == "Graphic Designer"], yrs_exp))
  how many dropped out => show(ats_2025[stage == "withdrew"], count(ats_2025))
  number of men and women for each role => show(ats_2025, count(ats_2025), by(gender), by(req_title))
  referred women with a masters willing to move => show(ats_2025[src == "Employee_Referral", gender == "F", edu == "Masters", relocate])
  who could start within 2 weeks => show(ats_2025[notice_wks <= 2])
  best mark on the test => show(ats_2025, max(test_score))
  top 5 by assessment, id is fine => show(top(ats_2025, test_score, 5))
  who hasn't sat the test => show(ats_2025[missing(test_score)])
  how many did Nia turn down => show(ats_2025[recruiter == "Nia Colby", stage == "rejected"], count(ats_2025))
  which recruiter has the biggest caseload => show(top(recruiter, count(ats_2025)))
  hire rate by channel => show(ats_2025, share(count(ats_2025), stage == "hired"), by(src))
  applications each month => show(ats_2025, count(ats_2025), by(year_month(applied_dt)))
  when did we last speak to AP-1007 => show(ats_2025[app_no == "AP-1007"], last_contact_dt)
  average days from applying to last contact => show(ats_2025, mean(days(applied_dt, last_contact_dt)))
  people with a doctorate => show(ats_2025[edu == "PhD"])
  how many only finished high school => show(ats_2025[edu == "HS"], count(ats_2025))
  anyone asking for less than they make today => whether(ats_2025[sal_expected < sal_current])
  funnel breakdown with the counts => show(ats_2025, count(ats_2025), by(stage))
  which jobs are we recruiting for => show(req_title)
  agency candidates with 10+ years behind them => show(ats_2025[src == "Agency", yrs_exp >= 10])
  cheapest clerk applicant => show(bottom(ats_2025[req_title == "Payroll Clerk"], sal_expected))
  what fraction are female => show(ats_2025, share(count(ats_2025), gender == "F"))
  do men ask for more than women on average => whether(ats_2025, mean(sal_expected, gender == "M") > mean(sal_expected, gender == "F"))
  who has an offer out, and what are they asking => show(ats_2025[stage == "offer_made"], sal_expected)
  avg score by qualification => show(ats_2025, mean(test_score), by(edu))
  longest notice among hires, in weeks => show(ats_2025[stage == "hired"], max(notice_wks))
  how many CVs came in during Q1 2025 => show(ats_2025[applied_dt == "Q1 2025"], count(ats_2025))
  top scorer for each opening => show(top(ats_2025, test_score), by(req_title))
  rejected men who scored over 80 => show(ats_2025[stage == "rejected", gender == "M", test_score > 80])
  how many won't move => show(ats_2025[not relocate], count(ats_2025))
  who applied first => show(bottom(ats_2025, applied_dt))
  which position draws the fewest applicants => show(bottom(req_title, count(ats_2025)))
  median present pay of account execs => show(ats_2025[req_title == "Account Executive"], median(sal_current))
  Sven's candidates still at the phone stage => show(ats_2025[recruiter == "Sven Arlo", stage == "phone_screen"])
  who's after the biggest jump over their current pay => show(top(ats_2025, sal_expected - sal_current))
  sources with at least 3 hires => show(src[count(ats_2025[stage == "hired"]) >= 3])
  people we haven't contacted since before October 2024 => show(ats_2025[last_contact_dt < "October 2024"])
  job board applicants from most to least experienced => show(ats_2025[src == "Job_Board"], desc(yrs_exp))
  how did AP-1033 find us => show(ats_2025[app_no == "AP-1033"], src)
  jobseekers wanting 50k to 70k, count => show(ats_2025[between(sal_expected, 50000, 70000)], count(ats_2025))
  how experienced are Ruth's hires on average => show(ats_2025[recruiter == "Ruth Imbert", stage == "hired"], mean(yrs_exp))
  how many more came via the careers page than agencies => show(ats_2025, excess(count(ats_2025), src == "Careers_Page", src == "Agency"))
  onsite or offer stage engineers => show(ats_2025[stage in ["onsite", "offer_made"], req_title == "Senior Backend Engineer"])
  candidates more experienced than the average for their role => show(ats_2025[yrs_exp > peers(mean(yrs_exp), req_title)])
  what's the name of the top scorer => lacks("name")
  applicants under 30 years old => lacks("under 30 years old")
  how many nurses applied => lacks("nurses")
  total agency fees => lacks("fees")
  why was AP-1011 rejected => lacks("why")
  women with a PhD who need a visa => lacks("need a visa")
  which university did most hires attend => lacks("university")
  average signing bonus for engineers => lacks("signing bonus")
