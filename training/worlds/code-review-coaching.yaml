tables:
  teams:
    team_no: id T-
    name: {each: [Payments, Search, Mobile, Platform]}
    loc: [Berlin, Austin, Pune]
    bdgt: 100000..900000
  engineers:
    eng_no: id E-
    name: {each: [Asha Brill, Bo Lindgren, Cam Ortega, Dee Walsh, Enzo Pratt, Fen Zhou, Gil Amari, Hedy Kroll, Idris Nye, Jun Sato, Kaz Wolny, Lia Moss]}
    team_no: -> teams
    lvl: [junior, mid, senior]
    sal: 45000..170000
  skills:
    skill_cd: id K-
    descr: {each: [testing, profiling, SQL tuning, API design, threat modelling, debugging]}
    diff: 1..5
  sessions:
    rows: 40
    sess_no: id S-
    coach: -> engineers
    learner: -> engineers
    skill_cd: -> skills
    dt: 2023-06-01..2025-06-10
    mins: 15..120
    rtg: 1..5
headings:
  loc: [office, site]
  bdgt: [budget, bud]
  lvl: [level, grd]
  sal: [salary, comp]
  mins: [duration, dur]
  rtg: [rating, stars]
questions: |
  How many sessions did Asha Brill coach? => show(session[coach("Asha Brill")], count(session))
  Count the sessions led by Asha Brill. => show(session[coach("Asha Brill")], count(session))
  How many sessions did Bo Lindgren attend as learner? => show(session[learner("Bo Lindgren")], count(session))
  How many times was Bo Lindgren coached? => show(session[learner("Bo Lindgren")], count(session))
  List the coach, learner and skill description of each session. => show(session, coach, learner, descr)
  For all sessions show who taught, who learned and the description of the skill. => show(session, coach, learner, descr)
  Which engineer coached the most sessions? Give name and level. => show(top(engineer, count(~coach)), engineer.name, lvl)
  Return the name and level of the most active coach. => show(top(engineer, count(~coach)), engineer.name, lvl)
  Which learner spent the most minutes in sessions? => show(top(learner, sum(mins)))
  Who has been coached for the longest total time? => show(top(learner, sum(mins)))
  Which senior engineers have never coached? => show(engineer[lvl == "senior", not ~coach])
  Find engineers of level senior who are not the coach of any session. => show(engineer[lvl == "senior", not ~coach])
  Who coached Cam Ortega? => show(coach.of(session[learner("Cam Ortega")]))
  From whom did Cam Ortega learn? => show(coach.of(session[learner("Cam Ortega")]))
  Who was coached by Dee Walsh? => show(learner.of(session[coach("Dee Walsh")]))
  List the learners in sessions with coach Dee Walsh. => show(learner.of(session[coach("Dee Walsh")]))
  What is the average rating of each coach? => show(session, mean(rtg), by(coach))
  Show the mean session rating by coach. => show(session, mean(rtg), by(coach))
  How many sessions had a junior coach and a senior learner? => show(session[coach(engineer[lvl == "junior"]), learner(engineer[lvl == "senior"])], count(session))
  Count the times a junior engineer coached a senior. => show(session[coach(engineer[lvl == "junior"]), learner(engineer[lvl == "senior"])], count(session))
  Show engineer names with their team names. => show(engineer, engineer.name, team.name)
  What is each engineer's name and the name of his or her team? => show(engineer, engineer.name, team.name)
  Describe the skill with most sessions. => show(top(skill, count(session)), descr)
  What is the description of the most frequently coached skill? => show(top(skill, count(session)), descr)
  Who has learned both testing and debugging? => show(engineer[learner.of(session[descr == "testing"]), also(learner.of(session[descr == "debugging"]))])
  Find engineers who were the learner in a testing session and in a debugging session. => show(engineer[learner.of(session[descr == "testing"]), also(learner.of(session[descr == "debugging"]))])
  Give names and salaries of engineers who were the learner more than 3 times. => show(engineer[count(~learner) > 3], engineer.name, sal)
  Who received over three sessions? Show name and salary. => show(engineer[count(~learner) > 3], engineer.name, sal)
  What are the total minutes coached by the Platform team? => show(session[coach(engineer[team.name == "Platform"])], sum(mins))
  Sum the minutes of sessions whose coach is in team "platform". => show(session[coach(engineer[team.name == "Platform"])], sum(mins))
  How many different skills has Enzo Pratt taught? => show(session[coach("Enzo Pratt")], count(skill))
  Count the distinct skills in sessions coached by Enzo Pratt. => show(session[coach("Enzo Pratt")], count(skill))
  Which team has the fewest engineers? Give its name and location. => show(bottom(team, count(engineer)), team.name, loc)
  Show name and location of the smallest team by number of engineers. => show(bottom(team, count(engineer)), team.name, loc)
  Which teams are the SQL tuning coaches in? => show(coach.of(session[descr == "SQL tuning"]), team.name)
  List the team names of engineers who coached SQL tuning. => show(coach.of(session[descr == "SQL tuning"]), team.name)
  Which coaches have an average rating of at least 4? => show(coach[mean(rtg) >= 4])
  Find coaches rated 4 or better on average. => show(coach[mean(rtg) >= 4])
  List skill descriptions from hardest to easiest. => show(skill, descr, desc(diff))
  Sort the descriptions of skills by difficulty, descending. => show(skill, descr, desc(diff))
  Give the dates and ratings of sessions in which Fen Zhou coached Gil Amari. => show(session[coach("Fen Zhou"), learner("Gil Amari")], dt, rtg)
  For each engineer show the name, sessions coached and sessions as learner. => show(engineer, engineer.name, count(~coach), count(~learner))
  How many sessions had a learner based in Berlin? => show(session[learner(engineer[loc == "Berlin"])], count(session))
  Which engineers were never coached in profiling? => show(engineer[not learner.of(session[descr == "profiling"])])
  Show the descriptions of skills that Hedy Kroll never taught. => show(skill[not session[coach("Hedy Kroll")]], descr)
  Who coached the lowest paid engineer? => show(coach.of(session[learner(bottom(engineer, sal))]))
  What are the minimum and maximum salary at each level? => show(engineer, min(sal), max(sal), by(lvl))
  Which teams have a budget above the average? => show(team[bdgt > mean(bdgt)])
  Show coach and learner of the longest session. => show(top(session, mins), coach, learner)
  Who coached most often in 2025? => show(top(coach[dt == 2025], count(session)))
  List the engineers that have been learners but not coaches. => show(engineer[~learner, not ~coach])
  Which teams have both junior and senior engineers? => show(team[lvl == "junior", also(lvl == "senior")])
  How many sessions on skills with difficulty over 3 were rated 5? => show(session[diff > 3, rtg == 5], count(session))
  Who earns more than Idris Nye? => show(engineer[sal > of(sal, "Idris Nye")])
  When was Jun Sato last coached? => show(session[learner("Jun Sato")], max(dt))
  Count distinct learners for each coach. => show(session, count(learner), by(coach))
  What is the average salary of those who coach? => show(engineer[~coach], mean(sal))
  Show session numbers and minutes for sessions coached by Kaz Wolny, shortest first. => show(session[coach("Kaz Wolny")], sess_no, mins, asc(mins))
  In which meeting room did Lia Moss coach? => lacks("meeting room")
  How many learners were promoted? => lacks("promoted")
