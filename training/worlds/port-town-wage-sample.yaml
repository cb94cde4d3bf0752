tables:
  wages:
    rows: 350
    obs: id
    hrwage: 9.00..68.00 ?
    hrs: 8..62
    yrsed: 8..21
    yrsjob: 0..35
    age: 17..68
    female: [1, 0]
    married: [1, 0]
    union: [0, 1]
    nights: [0, 1]
    ind: [fishing, retail, construction, health, finance, shipping]
    contract: [perm, temp, casual]
    ndep: 0..5
    commute: 3..95 ?
headings:
  hrwage: [hourly pay, wage]
  hrs: [weekly hours, hpw]
  yrsed: [schooling, educ]
  yrsjob: [tenure, ten]
  age: [age in years, ageyr]
  female: [woman, fem]
  married: [is_married, marr]
  union: [union member, unn]
  nights: [night shift, nshift]
  ind: [industry, sector]
  contract: [job type, ctr]
  ndep: [dependants, kids]
  commute: [travel time, trav]
questions: |
  how many workers were surveyed => show(wage, count(wage))
  how many women are there => show(wage[female], count(wage))
  and the number of men? => show(wage[not female], count(wage))
  what do people make an hour on average => show(wage, mean(hrwage))
  who is paid best => show(top(wage, hrwage))
  how many belong to a union => show(wage[union], count(wage))
  how long is the average working week => show(wage, mean(hrs))
  how many people work in shipping => show(wage[ind == "shipping"], count(wage))
  which line of work employs the most people => show(top(ind, count(wage)))
  how many temps => show(wage[contract == "temp"], count(wage))
  how long did people stay in school on average => show(wage, mean(yrsed))
  what's the longest anyone has been in their job => show(wage, max(yrsjob))
  how many work nights => show(wage[nights], count(wage))
  how long does it take people to get to work, on average => show(wage, mean(commute))
  how many wouldn't say what they earn => show(wage[missing(hrwage)], count(wage))
  how many aren't married => show(wage[not married], count(wage))
  lowest pay in the file => show(wage, min(hrwage))
  headcount by type of contract => show(wage, count(wage), by(contract))
  top ten earners => show(top(wage, hrwage, 10))
  how many put in over 50 hours => show(wage[hrs > 50], count(wage))
  what sectors are covered => show(ind)
  how old is the oldest employee => show(wage, max(age))
  median pay => show(wage, median(hrwage))
  what do women earn on average => show(wage[female], mean(hrwage))
  do men get paid more than women on average => whether(wage, mean(hrwage, not female) > mean(hrwage, female))
  which industry pays worst on average => show(bottom(ind, mean(hrwage)))
  what percent are women => show(wage, share(count(wage), female))
  what percentage of construction workers are unionised => show(wage[ind == "construction"], share(count(wage), union))
  how many married men do night shifts => show(wage[married, not female, nights], count(wage))
  average pay union vs non union => show(wage, mean(hrwage), by(union))
  how many permanent staff are under 25 => show(wage[contract == "perm", age < 25], count(wage))
  what do people with 16+ years of education earn on average => show(wage[yrsed >= 16], mean(hrwage))
  in which sector do people work the longest hours on average => show(top(ind, mean(hrs)))
  how many women have kids to support => show(wage[female, ndep > 0], count(wage))
  5 best paid women => show(top(wage[female], hrwage, 5))
  what industry is the highest earner in => show(top(wage, hrwage), ind)
  which pays better on average, fishing or retail => show(top(ind[ind in ["fishing", "retail"]], mean(hrwage)))
  what share earn less than 15 an hour => show(wage, share(count(wage), hrwage < 15))
  average age of the casuals => show(wage[contract == "casual"], mean(age))
  does anyone in finance work nights => whether(wage[ind == "finance", nights])
  how educated are people in each industry on average => show(wage, mean(yrsed), by(ind))
  which sector has the most men => show(top(ind[not female], count(wage)))
  how many have been with their employer for at least 20 years => show(wage[yrsjob >= 20], count(wage))
  how many hours do unmarried people work on average => show(wage[not married], mean(hrs))
  percent of men who are married => show(wage[not female], share(count(wage), married))
  how big is the gap in average pay between men and women => show(wage, gap(mean(hrwage), not female, female))
  which industry has the highest proportion of women => show(top(ind, share(count(wage), female)))
  rank the sectors by what permanent workers get on average => show(wage[contract == "perm"], mean(hrwage), by(ind), desc(mean(hrwage)))
  how many women in health earn above the average => show(wage[female, ind == "health", hrwage > mean(hrwage)], count(wage))
  for union men over 40, whats the typical hourly rate and weekly hours => show(wage[union, not female, age > 40], mean(hrwage), mean(hrs))
  how many times more do finance people make than retail people on average => show(wage, ratio(mean(hrwage), ind == "finance", ind == "retail"))
  the 2 industries where night workers are paid best on average => show(top(ind[nights], mean(hrwage), 2))
  average pay by gender in each sector => show(wage, mean(hrwage), by(female), by(ind))
  how many men outside fishing are not in a union => show(wage[not female, ind != "fishing", not union], count(wage))
  how many people work from home => lacks("work from home")
  what do miners earn on average => lacks("miners")
  average pay by ethnicity => lacks("ethnicity")
  what bonus do the women get on average => lacks("bonus")
  how many union members are immigrants => lacks("immigrants")
  which sector gives the most holiday => lacks("holiday")
