tables:
  intake results:
    Cand No: id
    Gender: [F, M]
    Age at Entry: 17..48
    Route: [School_Leaver, Access_Course, Career_Change]
    Branch: [Adult Nursing, Mental Health Nursing, Child Nursing, Midwifery]
    Campus: [Northgate, Riverside, Eastfield]
    Numeracy: 20..100
    Literacy: 20..100
    Interview: 10..50 ?
    Entry Rank: 1..400
    Study Hrs/Wk: 2..40
    Job Hrs/Wk: 0..30
    Absences: 0..25
    Bursary Amt: 0..6000
    First Gen: [Y, N]
    Withdrew: [Y, N]
headings:
  Route: [entry path, rte]
  Branch: [specialism, prog]
  Campus: [site, cmp]
  Numeracy: [maths score, num_sc]
  Literacy: [english score, lit_sc]
  Entry Rank: [merit position, rnk]
  Absences: [days missed, n_abs]
  Bursary Amt: [grant, burs]
  Withdrew: [dropped out, wd]
questions: |
  how many students started => show(intake_result, count(intake_result))
  how many trainees dropped out => show(intake_result[withdrew], count(intake_result))
  who ranked best => show(bottom(intake_result, entry_rank))
  top 5 candidates by rank => show(bottom(intake_result, entry_rank, 5))
  worst ranked midwifery student => show(top(intake_result[branch == "Midwifery"], entry_rank))
  best maths mark => show(intake_result, max(numeracy))
  who got the best maths mark => show(top(intake_result, numeracy))
  average english score by campus => show(intake_result, mean(literacy), by(campus))
  males and females on each branch => show(intake_result, count(intake_result), by(gender), by(branch))
  dropout rate for career changers => show(intake_result[route == "Career_Change"], share(count(intake_result), withdrew))
  first gen women over 30 at Riverside => show(intake_result[first_gen, gender == "F", age_at_entry > 30, campus == "Riverside"])
  how much did we hand out in bursaries => show(intake_result, sum(bursary_amt))
  how many came straight from school => show(intake_result[route == "School_Leaver"], count(intake_result))
  how long do they revise each week on average => show(intake_result, mean(study_hrs_wk))
  learners who spend more time on their job than studying => show(intake_result[job_hrs_wk > study_hrs_wk])
  who missed the most classes => show(top(intake_result, absences))
  how many have perfect attendance => show(intake_result[absences == 0], count(intake_result))
  which site is biggest by student numbers => show(top(campus, count(intake_result)))
  what did candidate 64 get for numeracy and literacy => show(intake_result[cand_no == 64], numeracy, literacy)
  where did candidate 9 rank => show(intake_result[cand_no == 9], entry_rank)
  entrants without an interview mark => show(intake_result[missing(interview)])
  mean interview score for mental health, leave out blanks => show(intake_result[branch == "Mental Health Nursing"], mean(interview))
  how many scored under 40 in both numeracy and literacy => show(intake_result[numeracy < 40, literacy < 40], count(intake_result))
  anyone below 25 in maths or english? => whether(intake_result[numeracy < 25 or literacy < 25])
  are girls better at literacy than boys on average => whether(intake_result, mean(literacy, gender == "F") > mean(literacy, gender == "M"))
  age of the oldest entrant => show(intake_result, max(age_at_entry))
  which branch loses the highest share of its students => show(top(branch, share(count(intake_result), withdrew)))
  students ranked 50 or better who withdrew => show(intake_result[entry_rank <= 50, withdrew])
  largest grant anyone got => show(intake_result, max(bursary_amt))
  what specialisms are on offer => show(branch)
  median age by entry route => show(intake_result, median(age_at_entry), by(route))
  percent who are first in their family to go to uni => show(intake_result, share(count(intake_result), first_gen))
  Northgate list in rank order, best first => show(intake_result[campus == "Northgate"], asc(entry_rank))
  highest combined numeracy and literacy, who is it => show(top(intake_result, numeracy + literacy))
  how many men are doing child nursing => show(intake_result[gender == "M", branch == "Child Nursing"], count(intake_result))
  strongest interviewee at each campus => show(top(intake_result, interview), by(campus))
  avg absences, dropouts vs the others => show(intake_result, mean(absences), by(withdrew))
  how many hold down a job of 20 hours or more => show(intake_result[job_hrs_wk >= 20], count(intake_result))
  access students with above average numeracy => show(intake_result[route == "Access_Course", numeracy > mean(numeracy)])
  bursary spend per campus, largest first => show(intake_result, sum(bursary_amt), by(campus), desc(sum(bursary_amt)))
  is candidate 23 first gen => whether(intake_result[cand_no == 23, first_gen])
  count of 18 year olds => show(intake_result[age_at_entry == 18], count(intake_result))
  how many did better in maths than english => show(intake_result[numeracy > literacy], count(intake_result))
  withdrawals by campus and route => show(intake_result[withdrew], count(intake_result), by(campus), by(route))
  branches with fewer than 30 people => show(branch[count(intake_result) < 30])
  whats the best rank at eastfield => show(intake_result[campus == "Eastfield"], min(entry_rank))
  three hardest studying people, with their hours => show(top(intake_result, study_hrs_wk, 3), label, study_hrs_wk)
  adult branch, male, under 21, not withdrawn: count => show(intake_result[branch == "Adult Nursing", gender == "M", age_at_entry < 21, not withdrew], count(intake_result))
  range of literacy marks, min and max => show(intake_result, min(literacy), max(literacy))
  how many aren't at Riverside => show(intake_result[campus != "Riverside"], count(intake_result))
  most popular branch among the men => show(top(branch[gender == "M"], count(intake_result)))
  bursaries over 5k, who has them => show(intake_result[bursary_amt > 5000])
  average biology score => lacks("biology")
  how many are studying dentistry => lacks("dentistry")
  which tutor has most dropouts => lacks("tutor")
  total tuition fees by campus => lacks("tuition fees")
  international students at Northgate => lacks("international")
  surname of the top ranked candidate => lacks("surname")
  when did candidate 14 withdraw => lacks("when")
  hourly wage of those with jobs => lacks("hourly wage")
