tables:
  results:
    cand_no: id C
    programme: [Biology, Economics, Psychology, Nursing]
    tutor_grp: [A, B, C, D]
    gender: [F, M]
    attempt: [1, 2, 3]
    attend_pct: 30..100
    hrs_study: 0..60 ?
    cw_mark: 20..98
    exam_mark: 10..97 ?
    passed: [Y, N]
    intl: [1, 0]
    first_gen: [yes, no]
headings:
  programme: [degree course, prog]
  tutor_grp: [Tutorial Group, tg]
  gender: [sex, gen]
  attempt: [sitting, att_no]
  attend_pct: [Attendance (%), attd]
  hrs_study: [hours studied, rev_h]
  cw_mark: [Coursework Score, cwk]
  exam_mark: [Final Exam Score, exm]
  passed: [pass, pass_flag]
  intl: [international, overseas]
  first_gen: [first generation student, fgen]
questions: |
  how many students are there => show(result, count(result))
  how many failed => show(result[not passed], count(result))
  what's the pass rate => show(result, share(count(result), passed))
  class average on the exam => show(result, mean(exam_mark))
  median coursework mark => show(result, median(cw_mark))
  who came top in the exam => show(top(result, exam_mark))
  what did C1045 get in the final => show(result[cand_no == "C1045"], exam_mark)
  did C1012 pass? => whether(result[cand_no == "C1012", passed])
  candidates with a blank exam mark => show(result[missing(exam_mark)])
  how many nursing students => show(result[programme == "Nursing"], count(result))
  headcount per course => show(result, count(result), by(programme))
  lowest attendance => show(result, min(attend_pct))
  who is on their third attempt => show(result[attempt == 3])
  how long did people revise on average => show(result, mean(hrs_study))
  number of overseas students => show(result[intl], count(result))
  mean exam score for girls and for boys => show(result, mean(exam_mark), by(gender))
  everyone in group B, best coursework first => show(result[tutor_grp == "B"], desc(cw_mark))
  how many scored 70 or more in the exam => show(result[exam_mark >= 70], count(result))
  how spread out are the exam marks (std dev) => show(result, stdev(exam_mark))
  how many different degree programmes => show(result, count(programme))
  what percent of economists failed => show(result[programme == "Economics"], share(count(result), not passed))
  Of the students who failed, what percent study Economics? => show(result[not passed], share(count(result), programme == "Economics"))
  pass rate by attempt number => show(result, share(count(result), passed), by(attempt))
  which tutorial group did worst on the exam on average => show(bottom(tutor_grp, mean(exam_mark)))
  first-time pass rate => show(result[attempt == 1], share(count(result), passed))
  how many did better in coursework than in the exam => show(result[cw_mark > exam_mark], count(result))
  gender gap in mean exam marks => show(result, gap(mean(exam_mark), gender == "F", gender == "M"))
  do international students study more hours than home students, on average? => whether(result, mean(hrs_study, intl) > mean(hrs_study, not intl))
  people who showed up less than 50% of the time but still passed => show(result[attend_pct < 50, passed])
  average attendance of those who passed vs those who didn't => show(result, mean(attend_pct), by(passed))
  top 5 by coursework and exam combined => show(top(result, cw_mark + exam_mark, 5))
  what share of the class scored between 40 and 59 in the exam => show(result, share(count(result), between(exam_mark, 40, 59)))
  how many are below the mean exam mark => show(result[exam_mark < mean(exam_mark)], count(result))
  best exam performer on each programme => show(top(result, exam_mark), by(programme))
  proportion of first generation students in each degree => show(result, share(count(result), first_gen), by(programme))
  did anybody pass with zero hours of revision => whether(result[passed, hrs_study == 0])
  range of the coursework marks, i.e. highest minus lowest => show(result, max(cw_mark) - min(cw_mark))
  how many left study hours empty in each tutor group => show(result[missing(hrs_study)], count(result), by(tutor_grp))
  which subject has the most failures => show(top(programme, count(result[not passed])))
  which subject has the highest failure rate => show(top(programme, share(count(result), not passed)))
  who beat C1020 in the exam => show(result[exam_mark > of(exam_mark, "C1020")])
  median exam mark for biology and psychology, separately => show(result[programme in ["Biology", "Psychology"]], median(exam_mark), by(programme))
  second highest coursework score - who got it => show(bottom(top(result, cw_mark, 2), cw_mark))
  Take female students on a second attempt with attendance over 75. What share passed? => show(result[gender == "F", attempt == 2, attend_pct > 75], share(count(result), passed))
  how much lower is the pass rate for first-gen students than for the rest => show(result, excess(share(count(result), passed), not first_gen, first_gen))
  tutor groups whose average exam mark is under 55 and that have more than 25 students => show(tutor_grp[mean(exam_mark) < 55, count(result) > 25])
  mean exam mark of the 10 hardest revisers => show(top(result, hrs_study, 10), mean(exam_mark))
  league table of programmes by pass rate, home students only => show(result[not intl], share(count(result), passed), by(programme), desc(share(count(result), passed)))
  nursing students whose exam was more than 20 marks below their coursework => show(result[programme == "Nursing", cw_mark - exam_mark > 20])
  count, mean and median exam mark by programme and sex => show(result, count(result), mean(exam_mark), median(exam_mark), by(programme), by(gender))
  average tutor group size => show(result, per(mean(count(result)), tutor_grp))
  what course is C1100 on and which group => show(result[cand_no == "C1100"], programme, tutor_grp)
  print the first 10 rows => show(first(result, 10), everything)
  what percentage of all candidates are international men => show(result, share(count(result), intl and gender == "M"))
  average midterm score => lacks("midterm")
  pass rate for Chemistry => lacks("Chemistry")
  how old is the oldest student who failed => lacks("how old")
  how many psychology students with a scholarship passed => lacks("scholarship")
  who marked C1003's paper => lacks("who marked")
  mean exam mark by parental income => lacks("parental income")
