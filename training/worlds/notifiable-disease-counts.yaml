tables:
  surveillance:
    disease: {each: [Measles, Mumps, Pertussis, Salmonella, Lyme disease]}
    year: {each: [2021, 2022, 2023, 2024]}
    age_grp: {each: [children, teens, adults, seniors]}
    sex: {each: [M, F]}
    transmission: {by: disease, keys: [Measles, Mumps, Pertussis, Salmonella, Lyme disease], values: [airborne, airborne, airborne, foodborne, tick-borne]}
    cases: 40..900
    hosp: 0..40
    deaths: 0..5
headings:
  age_grp: [age band, agecat]
  sex: [gender, sx]
  transmission: [route of spread, route]
  cases: [reported cases, n]
  hosp: [hospital admissions, n_hosp]
  deaths: [fatalities, n_dead]
questions: |
  How many people caught measles in 2024? => show(surveillance[disease == "Measles", year == 2024], sum(cases))
  how many infections in all => show(surveillance, sum(cases))
  how many kids got mumps => show(surveillance[age_grp == "children", disease == "Mumps"], sum(cases))
  how many women had Lyme in 2022 => show(surveillance[sex == "F", disease == "Lyme disease", year == 2022], sum(cases))
  how many died of salmonella => show(surveillance[disease == "Salmonella"], sum(deaths))
  how many ended up in hospital with pertussis in 2023 => show(surveillance[disease == "Pertussis", year == 2023], sum(hosp))
  what illnesses are monitored => show(disease)
  how many different diseases => show(surveillance, count(disease))
  how does Lyme disease spread => show(transmission[disease == "Lyme disease"])
  which ones are airborne => show(disease[transmission == "airborne"])
  most widespread illness => show(top(disease, sum(cases)))
  which disease killed the most people in 2021 => show(top(disease[year == 2021], sum(deaths)))
  what age group gets measles most often => show(top(age_grp[disease == "Measles"], sum(cases)))
  worst year for mumps => show(top(year[disease == "Mumps"], sum(cases)))
  least common infection among seniors => show(bottom(disease[age_grp == "seniors"], sum(cases)))
  cases by sex => show(surveillance, sum(cases), by(sex))
  number of patients per disease per year => show(surveillance, sum(cases), by(disease), by(year))
  admissions by age band, high to low => show(surveillance, sum(hosp), by(age_grp), desc(sum(hosp)))
  fatalities each year => show(surveillance, sum(deaths), by(year))
  what percent of measles patients were hospitalised => show(surveillance[disease == "Measles"], percent(sum(hosp), sum(cases)))
  case fatality rate for each illness => show(surveillance, percent(sum(deaths), sum(cases)), by(disease))
  which disease is deadliest relative to its number of cases => show(top(disease, sum(deaths) / sum(cases)))
  what share of the sick were male => show(surveillance, share(sum(cases), sex == "M"))
  of those who died, what percentage were seniors => show(surveillance, share(sum(deaths), age_grp == "seniors"))
  age distribution of salmonella cases in percent => show(surveillance[disease == "Salmonella"], part(sum(cases)), by(age_grp))
  do men get Lyme disease more than women => whether(surveillance[disease == "Lyme disease"], sum(cases, sex == "M") > sum(cases, sex == "F"))
  female to male ratio for pertussis => show(surveillance[disease == "Pertussis"], ratio(sum(cases), sex == "F", sex == "M"))
  how many more teenagers than adults fell ill in 2023 => show(surveillance[year == 2023], excess(sum(cases), age_grp == "teens", age_grp == "adults"))
  measles up by what % from 2023 to 2024 => show(surveillance[disease == "Measles"], growth(sum(cases), year == 2023, year == 2024))
  change in the number of hospital admissions between 2021 and 2024 => show(surveillance, rise(sum(hosp), year == 2021, year == 2024))
  which infection is growing quickest, 2022 to 2024 => show(top(disease, growth(sum(cases), year == 2022, year == 2024)))
  diseases with fewer cases in 2024 than 2021 => show(disease[sum(cases, year == 2024) < sum(cases, year == 2021)])
  in which age group did mumps cases increase the most from 2021 to 2023 => show(top(age_grp[disease == "Mumps"], rise(sum(cases), year == 2021, year == 2023)))
  were there more measles or mumps cases in 2022? which one => show(top(disease[disease in ["Measles", "Mumps"], year == 2022], sum(cases)))
  did any children die of pertussis in 2024 => whether(surveillance[age_grp == "children", deaths > 0, disease == "Pertussis", year == 2024])
  illnesses with 80 or more deaths => show(disease[sum(deaths) >= 80])
  yearly average of salmonella infections => show(surveillance[disease == "Salmonella"], per(mean(sum(cases)), year))
  commonest disease for each age group => show(top(disease, sum(cases)), by(age_grp))
  foodborne illness count last year => show(surveillance[transmission == "foodborne", year == "last year"], sum(cases))
  cases, admissions and deaths for measles => show(surveillance[disease == "Measles"], sum(cases), sum(hosp), sum(deaths))
  how many patients did not need hospital in 2022 => show(surveillance[year == 2022], sum(cases - hosp))
  children and teens with airborne infections since 2023, how many => show(surveillance[age_grp in ["children", "teens"], transmission == "airborne", year >= 2023], sum(cases))
  two diseases that put the most adults in hospital => show(top(disease[age_grp == "adults"], sum(hosp), 2))
  number of records in the dataset => show(surveillance, count(surveillance))
  rows with zero deaths and over 800 cases => show(surveillance[deaths == 0, cases > 800])
  largest case count in a single row => show(surveillance, max(cases))
  which disease skews most female => show(top(disease, share(sum(cases), sex == "F")))
  everything except salmonella, total cases 2021 => show(surveillance[disease != "Salmonella", year == 2021], sum(cases))
  years with more than 3500 Lyme cases => show(year[disease == "Lyme disease", sum(cases) > 3500])
  hospitalisation rate among male seniors by year => show(surveillance[sex == "M", age_grp == "seniors"], percent(sum(hosp), sum(cases)), by(year))
  did deaths exceed 100 in 2023 => whether(surveillance[year == 2023], sum(deaths) > 100)
  infections per route of spread => show(surveillance, sum(cases), by(transmission))
  which sex is admitted more => show(top(sex, sum(hosp)))
  peak year of each disease => show(top(year, sum(cases)), by(disease))
  how many people caught flu in 2024 => lacks("flu")
  measles cases among the unvaccinated => lacks("unvaccinated")
  which county had the most mumps => lacks("county")
  average length of stay for salmonella => lacks("length of stay")
  pregnant women with Lyme disease in 2023 => lacks("pregnant")
  what are the symptoms of pertussis => lacks("symptoms")
