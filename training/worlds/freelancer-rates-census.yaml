tables:
  rates2024:
    response: id
    discipline: [Graphic_Design, Software_Dev, Copywriting, Photo_Video, Translation]
    clientsector: [Finance firms, Charities, Retail brands, Public sector]
    country: [UK, USA, Spain, Poland, India]
    gender: [f, m]
    yearsexp: 0..30
    dayrate: 90..1100
    grossincome: 6000..160000
    expenses: 500..30000
    ratechangepct: -20..35
    numclients: 1..25
    hoursweek: 10..65
    holidaydays: 0..45
    lateinvoices: 0..14
    workplace: [home, cowork, client_site]
    haspension: [yes, no]
    usesagent: [1, 0]
headings:
  discipline: [field, disc]
  clientsector: [industry, sect]
  yearsexp: [experience, yoe]
  dayrate: [daily fee, dr]
  grossincome: [annual earnings, gross]
  expenses: [business costs, exp_amt]
  numclients: [client count, n_cl]
  holidaydays: [days off, pto]
questions: |
  how many freelancers replied => show(rates_2024, count(rates_2024))
  how many designers => show(rates_2024[discipline == "Graphic_Design"], count(rates_2024))
  what do translators charge a day on average => show(rates_2024[discipline == "Translation"], mean(dayrate))
  top day rate for a developer => show(rates_2024[discipline == "Software_Dev"], max(dayrate))
  who earns the most => show(top(rates_2024, grossincome))
  which industry pays the best day rate on average => show(top(clientsector, mean(dayrate)))
  how many people cut their rates => show(rates_2024[ratechangepct < 0], count(rates_2024))
  biggest rate cut => show(rates_2024, min(ratechangepct))
  average raise by field => show(rates_2024, mean(ratechangepct), by(discipline))
  who put their prices up most => show(top(rates_2024, ratechangepct))
  men and women in each country => show(rates_2024, count(rates_2024), by(gender), by(country))
  british women copywriters with no pension => show(rates_2024[country == "UK", gender == "f", discipline == "Copywriting", not haspension])
  median earnings by country => show(rates_2024, median(grossincome), by(country))
  how many contractors work from home => show(rates_2024[workplace == "home"], count(rates_2024))
  what share get work through an agent => show(rates_2024, share(count(rates_2024), usesagent))
  anyone spending more than they earn? => whether(rates_2024[expenses > grossincome])
  average income after expenses => show(rates_2024, mean(grossincome - expenses))
  how much time off do Americans take on average => show(rates_2024[country == "USA"], mean(holidaydays))
  how many rely on just 1 client => show(rates_2024[numclients == 1], count(rates_2024))
  how many clients does the typical photographer have => show(rates_2024[discipline == "Photo_Video"], mean(numclients))
  total overdue invoices by sector => show(rates_2024, sum(lateinvoices), by(clientsector))
  who works over 55 hours a week => show(rates_2024[hoursweek > 55])
  most experienced respondent => show(top(rates_2024, yearsexp))
  do men charge more than women on average => whether(rates_2024, mean(dayrate, gender == "m") > mean(dayrate, gender == "f"))
  what does response 27 charge => show(rates_2024[response == 27], dayrate)
  how many responses came from Poland => show(rates_2024[country == "Poland"], count(rates_2024))
  how many work for charities => show(rates_2024[clientsector == "Charities"], count(rates_2024))
  beginners under 3 years in charging over 500 => show(rates_2024[yearsexp < 3, dayrate > 500])
  which professions are included => show(discipline)
  top 3 countries by total income => show(top(country, sum(grossincome), 3))
  10 cheapest people by daily fee, with their field => show(bottom(rates_2024, dayrate, 10), label, discipline)
  percent with a pension in each discipline => show(rates_2024, share(count(rates_2024), haspension), by(discipline))
  avg business costs for coworking folks => show(rates_2024[workplace == "cowork"], mean(expenses))
  how many made six figures, 100k or more => show(rates_2024[grossincome >= 100000], count(rates_2024))
  highest earner per country => show(top(rates_2024, grossincome), by(country))
  did anybody take no holiday at all => whether(rates_2024[holidaydays == 0])
  longest working week in India => show(rates_2024[country == "India"], max(hoursweek))
  spanish devs serving finance, dearest first => show(rates_2024[country == "Spain", discipline == "Software_Dev", clientsector == "Finance firms"], desc(dayrate))
  day rate with and without an agent, average => show(rates_2024, mean(dayrate), by(usesagent))
  how many never get paid late => show(rates_2024[lateinvoices == 0], count(rates_2024))
  fields where average income tops 80k => show(discipline[mean(grossincome) > 80000])
  where do most people work from => show(top(workplace, count(rates_2024)))
  who charges less than the average in their own field => show(rates_2024[dayrate < peers(mean(dayrate), discipline)])
  ratio of women's to men's median income => show(rates_2024, ratio(median(grossincome), gender == "f", gender == "m"))
  count of sole traders with 5 to 10 years experience => show(rates_2024[between(yearsexp, 5, 10)], count(rates_2024))
  min and max day rate for retail work => show(rates_2024[clientsector == "Retail brands"], min(dayrate), max(dayrate))
  discipline by workplace with the counts => show(rates_2024, count(rates_2024), by(discipline), by(workplace))
  public sector, on client site, over 40 hours, how many => show(rates_2024[clientsector == "Public sector", workplace == "client_site", hoursweek > 40], count(rates_2024))
  countries from most to least average days off => show(rates_2024, mean(holidaydays), by(country), desc(mean(holidaydays)))
  show me response 99 in full => show(rates_2024[response == 99], everything)
  how many different countries => show(rates_2024, count(country))
  how many left their rate unchanged => show(rates_2024[ratechangepct == 0], count(rates_2024))
  how much tax do designers pay => lacks("tax")
  average rate for accountants => lacks("accountants")
  median income in Canada => lacks("Canada")
  how many have health insurance => lacks("health insurance")
  sick days by discipline => lacks("sick days")
  women with a degree charging over 400 => lacks("degree")
  average job satisfaction for home workers => lacks("job satisfaction")
  size of the average pension pot => lacks("pension pot")
