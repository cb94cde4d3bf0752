tables:
  sheet 5:
    Season: {each: [2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014]}
    Division: [Premier, National League, Regional League]
    Finish: 1..16
    Wins: 3..24
    Losses: 2..20
    Playoffs: [Did not qualify, Quarterfinals, Semifinals, Champions]
    Head coach: [Vic Danner, Rolf Amsel, Nico Pardo, Stan Ibbot]
    Top scorer: [Eli Navarro, Josh Okoro, Milan Tesar, Kai Brennan, Dario Funes]
    Avg. attendance: 600..7400
headings:
  Season: [Year, Yr]
  Division: [League, Div.]
  Finish: [Position, Pos.]
  Wins: [Won, W]
  Losses: [Lost, L]
  Playoffs: [Postseason, Play-off result]
  Head coach: [Manager, Coach]
  Top scorer: [Leading scorer, Top goalscorer]
  Avg. attendance: [Average crowd, Avg att]
questions: |
  which season had the most wins? => show(top(sheet_5, wins), season)
  who coached the team in 2007? => show(sheet_5[season == 2007], head_coach)
  how many seasons did they miss the playoffs? => show(sheet_5[playoffs == "Did not qualify"], count(sheet_5))
  how many times were they champions? => show(sheet_5[playoffs == "Champions"], count(sheet_5))
  what was the first season they reached the semifinals? => show(first(sheet_5[playoffs == "Semifinals"]), season)
  what was their last year in the regional league? => show(last(sheet_5[division == "Regional League"]), season)
  who was the coach after rolf amsel? => show(after("Rolf Amsel"), head_coach)
  who was top scorer before milan tesar? => show(before("Milan Tesar"), top_scorer)
  how many more games did they win in 2005 than in 2006? => show(sheet_5, excess(sum(wins), season == 2005, season == 2006))
  did they lose more in 2002 or 2012? => show(top(sheet_5[season in [2002, 2012]], losses), season)
  which year had the same number of wins as 2009? => show(sheet_5[same(wins, sheet_5[season == 2009])], season)
  who led the team in scoring most often? => show(top(top_scorer, count(sheet_5)))
  how many years was vic danner in charge? => show(sheet_5[head_coach == "Vic Danner"], count(sheet_5))
  what's the total number of wins under nico pardo? => show(sheet_5[head_coach == "Nico Pardo"], sum(wins))
  what was their highest finish? => show(sheet_5, min(finish))
  which season drew the smallest crowds? => show(bottom(sheet_5, avg_attendance), season)
  in what position did they finish in 2010? => show(sheet_5[season == 2010], finish)
  other than 2003, when did they go out in the quarterfinals? => show(sheet_5[season != 2003, playoffs == "Quarterfinals"], season)
  what is the only season they finished 1st? => show(sheet_5[finish == 1], season)
  how many winning seasons did they have, with more wins than losses? => show(sheet_5[wins > losses], count(sheet_5))
  how many seasons are covered? => show(sheet_5, count(sheet_5))
  which division did they spend the most time in? => show(top(division, count(sheet_5)))
  what is the difference in average attendance between 2001 and 2014? => show(sheet_5, gap(sum(avg_attendance), season == 2001, season == 2014))
  how many campaigns had 15 or more victories? => show(sheet_5[wins >= 15], count(sheet_5))
  who was the first manager listed? => show(first(sheet_5), head_coach)
  what league were they in for the last season on the chart? => show(last(sheet_5), division)
  how many different coaches has the club had? => show(sheet_5, count(head_coach))
  which coach won the most games overall? => show(top(head_coach, sum(wins)))
  what's the fewest defeats they suffered in a season? => show(sheet_5, min(losses))
  did they win the title in 2008? => whether(sheet_5[playoffs == "Champions", season == 2008])
  how many games did they lose from 2004 through 2008? => show(sheet_5[between(season, 2004, 2008)], sum(losses))
  which seasons had better attendance than 2011? => show(sheet_5[avg_attendance > of(avg_attendance, sheet_5[season == 2011])], season)
  how many more wins than losses did they have in 2013? => show(sheet_5[season == 2013], wins - losses)
  who coached more seasons, stan ibbot or vic danner? => show(top(head_coach[head_coach in ["Stan Ibbot", "Vic Danner"]], count(sheet_5)))
  in which years was kai brennan the leading scorer? => show(sheet_5[top_scorer == "Kai Brennan"], season)
  how far did they get in the postseason in 2004? => show(sheet_5[season == 2004], playoffs)
  how many times did they finish in the top 5? => show(sheet_5[finish <= 5], count(sheet_5))
  when did attendance first go above 5,000? => show(first(sheet_5[avg_attendance > 5000]), season)
  what year did they have their worst finish? => show(top(sheet_5, finish), season)
  how many games did they win the season after 2006? => show(after(sheet_5[season == 2006]), wins)
  how many wins in the last 3 seasons listed? => show(last(sheet_5, 3), sum(wins))
  who was top scorer only once? => show(top_scorer[count(sheet_5) == 1])
  how many years did they make the playoffs? => show(sheet_5[playoffs != "Did not qualify"], count(sheet_5))
  what was the average number of wins in the premier division? => show(sheet_5[division == "Premier"], mean(wins))
  who was captain in 2009? => lacks("captain")
  how many draws did they have in 2003? => lacks("draws")
