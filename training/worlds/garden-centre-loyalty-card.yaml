tables:
  mailing_data:
    rows: 260
    CardNo: id C
    Gender: [Female, Male]
    YrBirth: 1940..2003
    Marital: [Single, Married, Divorced, Widowed]
    Inc: 12000..130000 ?
    Kids: 0..4
    Tier: [Bronze, Silver, Gold]
    AmtPlants: 0..900
    AmtTools: 0..500
    AmtCafe: 0..300
    NVisits: 1..50
    DistKm: 0.5..45.0 ?
    OwnsHome: [1, 0]
    OptIn: [1, 0]
    Redeemed: [0, 1]
headings:
  Gender: [Sex, Gen]
  YrBirth: [Birth Year, YOB]
  Marital: [Marital Status, MarSt]
  Inc: [Income, HHInc]
  Kids: [Children, NChild]
  Tier: [Card Level, Lvl]
  AmtPlants: [Plant Spend, SpPlnt]
  AmtTools: [Tool Spend, SpTool]
  AmtCafe: [Cafe Spend, SpCafe]
  NVisits: [Trips, Freq]
  DistKm: [Distance (km), km_store]
  OwnsHome: [Homeowner, OwnHm]
  OptIn: [Newsletter, EmailOK]
  Redeemed: [Used Voucher, Resp]
questions: |
  how many shoppers have a card => show(mailing, count(mailing))
  how many are divorced => show(mailing[marital == "Divorced"], count(mailing))
  what do these people earn on average => show(mailing, mean(inc))
  who's the richest => show(top(mailing, inc))
  number of gold members => show(mailing[tier == "Gold"], count(mailing))
  how much went on plants in total => show(mailing, sum(amt_plants))
  how many own their house => show(mailing[owns_home], count(mailing))
  how far away do customers usually live => show(mailing, mean(dist_km))
  who comes in most often => show(top(mailing, n_visits))
  who is the oldest customer => show(bottom(mailing, yr_birth))
  how many have no children => show(mailing[kids == 0], count(mailing))
  break the members down by relationship status => show(mailing, count(mailing), by(marital))
  how many people cashed in the voucher => show(mailing[redeemed], count(mailing))
  what's the biggest anyone's spent on tools => show(mailing, max(amt_tools))
  how many left their earnings blank => show(mailing[missing(inc)], count(mailing))
  ladies on the list, how many => show(mailing[gender == "Female"], count(mailing))
  how many were born before 1960 => show(mailing[yr_birth < 1960], count(mailing))
  which card level is rarest => show(bottom(tier, count(mailing)))
  all you have on C1007 => show(mailing[card_no == "C1007"], everything)
  typical cafe spend => show(mailing, mean(amt_cafe))
  the 3 who live furthest from us => show(top(mailing, dist_km, 3))
  how many kids does C1020 have => show(mailing[card_no == "C1020"], kids)
  list everyone making over 120k => show(mailing[inc > 120000])
  what percent agreed to get our emails => show(mailing, share(count(mailing), opt_in))
  do men spend more on tools than women do, on average => whether(mailing, mean(amt_tools, gender == "Male") > mean(amt_tools, gender == "Female"))
  how many parents are single => show(mailing[kids > 0, marital == "Single"], count(mailing))
  what do homeowners spend on plants on average => show(mailing[owns_home], mean(amt_plants))
  which tier earns the most on average => show(top(tier, mean(inc)))
  what share of silver members used the voucher => show(mailing[tier == "Silver"], share(count(mailing), redeemed))
  how many widows are there, women only => show(mailing[marital == "Widowed", gender == "Female"], count(mailing))
  how often do people within 5 km drop by on average => show(mailing[dist_km <= "5 km"], mean(n_visits))
  average number of kids for married people => show(mailing[marital == "Married"], mean(kids))
  the five youngest gold card holders => show(top(mailing[tier == "Gold"], yr_birth, 5))
  voucher take-up rate for each sex => show(mailing, share(count(mailing), redeemed), by(gender))
  who spends more in the cafe on average, singles or married people? => show(top(marital[marital in ["Single", "Married"]], mean(amt_cafe)))
  how many spent more on tools than on plants => show(mailing[amt_tools > amt_plants], count(mailing))
  how many men don't own a home => show(mailing[gender == "Male", not owns_home], count(mailing))
  percentage of people with at least 3 children => show(mailing, share(count(mailing), kids >= 3))
  is there a bronze member who came over 45 times => whether(mailing[tier == "Bronze", n_visits > 45])
  middle income of the women => show(mailing[gender == "Female"], median(inc))
  plant and tool takings for each card level => show(mailing, sum(amt_plants), sum(amt_tools), by(tier))
  lowest and highest earnings => show(mailing, min(inc), max(inc))
  how many earn between 30000 and 50000 => show(mailing[between(inc, 30000, 50000)], count(mailing))
  what fraction of the customers are male => show(mailing, share(count(mailing), gender == "Male"))
  compare how often owners and non-owners visit on average => show(mailing, mean(n_visits), by(owns_home))
  among those who get the newsletter, which tier has the best voucher use rate => show(top(tier[opt_in], share(count(mailing), redeemed)))
  how much more does a gold member spend on plants than a bronze one on average => show(mailing, excess(mean(amt_plants), tier == "Gold", tier == "Bronze"))
  married women born after 1980 with 2 or more kids - what do they make on average => show(mailing[marital == "Married", gender == "Female", yr_birth > 1980, kids >= 2], mean(inc))
  who spent most on plants and tools put together => show(top(mailing, amt_plants + amt_tools))
  what percent of above-average earners are gold => show(mailing[inc > mean(inc)], share(count(mailing), tier == "Gold"))
  commonest tier for each gender => show(top(tier, count(mailing)), by(gender))
  divorced men who didn't opt in, richest first => show(mailing[marital == "Divorced", gender == "Male", not opt_in], desc(inc))
  how many people live more than 10 miles away => show(mailing[dist_km > "10 miles"], count(mailing))
  how many customers have a greenhouse => lacks("greenhouse")
  how much was spent on furniture => lacks("furniture")
  number of platinum members => lacks("platinum")
  do graduates earn more on average => lacks("graduates")
  what percent of homeowners complained => lacks("complained")
  whats the phone number for C1012 => lacks("phone number")
  how many men used the voucher => show(mailing[gender == "Male", redeemed], count(mailing))
