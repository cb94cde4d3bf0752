tables:
  snore:
    rownames: id
    sex: [M, F]
    age: 19..80
    mar: [single, married, div, widow]
    pos: [back, side, front]
    bmi: 18.0..39.0
    neck: 30..48
    alc: 0..28
    smk: [1, 0]
    slp.wd: 4.0..9.0
    slp.we: 5.0..11.0
    wake: 0..7
    db.max: 30..90 ?
    nap: [yes, no]
headings:
  sex: [gender, sx]
  mar: [marital, mstat]
  pos: [posture, slp.pos]
  alc: [drinks, alc.wk]
  smk: [smoker, smoke]
  wake: [awakenings, n.wake]
  db.max: [loudness, peak.db]
questions: |
  how many people took part => show(snore, count(snore))
  how many snorers are in this => show(snore, count(snore))
  men vs women, how many of each => show(snore, count(snore), by(sex))
  average age => show(snore, mean(age))
  how many sleep on their back => show(snore[pos == "back"], count(snore))
  how loud does the loudest snore get => show(snore, max(db_max))
  who snores loudest => show(top(snore, db_max))
  how much sleep do people get on weekdays => show(snore, mean(slp_wd))
  and average hours of sleep at the weekend for women => show(snore[sex == "F"], mean(slp_we))
  what proportion smoke => show(snore, share(count(snore), smk))
  how many are divorced => show(snore[mar == "div"], count(snore))
  do men snore louder than women on average => whether(snore, mean(db_max, sex == "M") > mean(db_max, sex == "F"))
  most popular sleeping position => show(top(pos, count(snore)))
  how often do people wake in the night, on average => show(snore, mean(wake))
  how many never wake up at night => show(snore[wake == 0], count(snore))
  married men over 50 who smoke => show(snore[mar == "married", sex == "M", age > 50, smk])
  average collar size by gender => show(snore, mean(neck), by(sex))
  number of teetotallers => show(snore[alc == 0], count(snore))
  how many take naps => show(snore[nap], count(snore))
  mean volume for smokers and non smokers => show(snore, mean(db_max), by(smk))
  how many volunteers have a BMI above 30 => show(snore[bmi > 30], count(snore))
  youngest participant's age => show(snore, min(age))
  the five heaviest drinkers => show(top(snore, alc, 5))
  how many sleep longer at weekends than on weekdays => show(snore[slp_we > slp_wd], count(snore))
  number of men and women in each sleeping position => show(snore, count(snore), by(sex), by(pos))
  which position is quietest on average => show(bottom(pos, mean(db_max)))
  is anyone older than 75 => whether(snore[age > 75])
  median body mass index => show(snore, median(bmi))
  how many loudness readings are blank => show(snore[missing(db_max)], count(snore))
  how much do single people drink on average => show(snore[mar == "single"], mean(alc))
  break it down by marital status => show(snore, count(snore), by(mar))
  side sleepers who nap => show(snore[pos == "side", nap])
  how old is person 12 => show(snore[rownames == 12], age)
  how many get under 6 hours on work nights => show(snore[slp_wd < 6], count(snore))
  what percent of the widowed take a nap => show(snore[mar == "widow"], share(count(snore), nap))
  oldest woman => show(top(snore[sex == "F"], age))
  average extra sleep at the weekend compared with weekdays => show(snore, mean(slp_we - slp_wd))
  adults aged 30 to 45, how many => show(snore[between(age, 30, 45)], count(snore))
  smoking rate by sex => show(snore, share(count(snore), smk), by(sex))
  thickest neck measurement => show(snore, max(neck))
  who gets the least sleep during the week => show(bottom(snore, slp_wd))
  nonsmoking females with bmi under 25, count => show(snore[not smk, sex == "F", bmi < 25], count(snore))
  what marital statuses appear => show(mar)
  age and sex of the 3 noisiest sleepers => show(top(snore, db_max, 3), age, sex)
  how spread out are the ages (sd) => show(snore, stdev(age))
  how many guys lie on their front => show(snore[sex == "M", pos == "front"], count(snore))
  which marital group drinks most on average => show(top(mar, mean(alc)))
  patients who wake up 5 times or more => show(snore[wake >= 5])
  how many are louder than the average => show(snore[db_max > mean(db_max)], count(snore))
  are there more men than women => whether(snore, count(snore[sex == "M"]) > count(snore[sex == "F"]))
  average bmi and age of back sleepers => show(snore[pos == "back"], mean(bmi), mean(age))
  list the smokers, oldest first => show(snore[smk], desc(age))
  how tall are the men on average => lacks("tall")
  how much coffee do they drink => lacks("coffee")
  what time do people go to bed => lacks("time do people go to bed")
  how many have sleep apnoea => lacks("sleep apnoea")
  average waist size of smokers => lacks("waist size")
  married women with children => lacks("with children")
  what's the surname of the loudest snorer => lacks("surname")
  blood pressure by age => lacks("blood pressure")
