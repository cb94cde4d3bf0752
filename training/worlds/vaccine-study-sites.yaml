tables:
  Site:
    SiteID: id
    SiteName: {each: [Harbour Clinic, Uptown Centre, Valley Practice, Campus Unit, Riverside, Garrison]}
    City: [Accra, Kumasi, Tamale]
    NumNurses: 2..25
  Volunteer:
    VolunteerID: id
    FirstName: {each: [Abena, Kojo, Efua, Yaw, Esi, Kwame, Akos, Fiifi, Adwoa, Nii, Mansa, Ato]}
    LastName: [Mensah, Owusu, Darko, Tetteh, Asare]
    City: [Accra, Kumasi, Tema, Obuasi]
    Age: 18..75
    Smoker: [Y, N]
  Vaccine:
    VaccineID: id
    VaccineName: {each: [Malarix, Fluvanta, Typhora, Denguard, Rotaxa]}
    Maker: [Biovell, Nordimmune, Axogenix]
    Efficacy: 45..97
  Injection:
    rows: 30
    InjectionID: id
    VolunteerID: -> Volunteer
    VaccineID: -> Vaccine
    SiteID: -> Site
    DateGiven: 2023-01-01..2025-06-01
    Reaction: [fever, rash, headache, soreness]
headings:
  NumNurses: [NursingStaff, NNurse]
  Maker: [Manufacturer, Mfr]
  Efficacy: [Effectiveness, EffPct]
  Reaction: [SideEffect, Rxn]
questions: |
  How many volunteers live in Accra? => show(volunteer[volunteer.city == "Accra"], count(volunteer))
  Count the volunteers whose city is Accra. => show(volunteer[volunteer.city == "Accra"], count(volunteer))
  How many injections were given at sites in Accra? => show(injection[site.city == "Accra"], count(injection))
  Count the injections whose site is located in Accra. => show(injection[site.city == "Accra"], count(injection))
  Give the first and last names of volunteers who received Malarix. => show(volunteer[vaccine_name == "Malarix"], first_name, last_name)
  Who was injected with the Malarix vaccine? Show first name and last name. => show(volunteer[vaccine_name == "Malarix"], first_name, last_name)
  Which volunteers have had no injection? => show(volunteer[not injection])
  List the participants who were never injected. => show(volunteer[not injection])
  Show the name and maker of the most effective vaccine. => show(top(vaccine, efficacy), vaccine_name, maker)
  Which vaccine has the highest efficacy? Give its name and who makes it. => show(top(vaccine, efficacy), vaccine_name, maker)
  Which site has the most nurses? => show(top(site, num_nurses))
  Find the site with the largest number of nurses. => show(top(site, num_nurses))
  Which site gave the most injections? Return its name and city. => show(top(site, count(injection)), site_name, site.city)
  Show site name and city for the busiest site by injections. => show(top(site, count(injection)), site_name, site.city)
  What is the most common reaction to Fluvanta? => show(top(reaction[vaccine_name == "Fluvanta"], count(injection)))
  Among Fluvanta injections, which reaction occurs most often? => show(top(reaction[vaccine_name == "Fluvanta"], count(injection)))
  Who had both fever and rash? => show(volunteer[reaction == "fever", also(reaction == "rash")])
  Find volunteers with a fever reaction and also a rash reaction. => show(volunteer[reaction == "fever", also(reaction == "rash")])
  What is the average age of smokers? => show(volunteer[smoker], mean(age))
  Give the mean age of volunteers who smoke. => show(volunteer[smoker], mean(age))
  List the ids and last names of volunteers with at least two injections. => show(volunteer[count(injection) >= 2], volunteer.volunteer_id, last_name)
  Which volunteers got 2 or more shots? Give id and surname. => show(volunteer[count(injection) >= 2], volunteer.volunteer_id, last_name)
  Show date given, vaccine name and site name for all injections. => show(injection, date_given, vaccine_name, site_name)
  For every injection, list its date, the name of the vaccine and the name of the site. => show(injection, date_given, vaccine_name, site_name)
  How many vaccines does each maker produce? => show(vaccine, count(vaccine), by(maker))
  Show makers with their number of vaccines. => show(vaccine, count(vaccine), by(maker))
  Which vaccines never caused a headache? => show(vaccine[not injection[reaction == "headache"]])
  Find vaccines with no injection whose reaction is headache. => show(vaccine[not injection[reaction == "headache"]])
  How many different volunteers were seen at Riverside? => show(injection[site_name == "Riverside"], count(volunteer))
  Count the distinct volunteers injected at site "Riverside". => show(injection[site_name == "Riverside"], count(volunteer))
  List first names of non-smokers, youngest first. => show(volunteer[not smoker], first_name, asc(age))
  Give the first names of volunteers who do not smoke in order of increasing age. => show(volunteer[not smoker], first_name, asc(age))
  What are the distinct reactions of volunteers over 60? => show(injection[age > 60], reaction, distinct)
  List the different side effects seen in participants older than 60. => show(injection[age > 60], reaction, distinct)
  Which vaccines are less effective than Typhora? => show(vaccine[efficacy < of(efficacy, "Typhora")])
  Find vaccines with efficacy lower than Typhora's. => show(vaccine[efficacy < of(efficacy, "Typhora")])
  Name the sites that used a Biovell vaccine. => show(site[maker == "Biovell"], site_name)
  What are the names of sites where vaccines by maker Biovell were given? => show(site[maker == "Biovell"], site_name)
  Which city do most volunteers come from? => show(top(volunteer.city, count(volunteer)))
  Return the most frequent home city among volunteers. => show(top(volunteer.city, count(volunteer)))
  How many nurses does Garrison have? => show(site[site_name == "Garrison"], num_nurses)
  Give the ages of volunteers with last name Owusu. => show(volunteer[last_name == "Owusu"], age)
  Who received Rotaxa but not Denguard? => show(volunteer[vaccine_name == "Rotaxa", not vaccine[vaccine_name == "Denguard"]])
  Show each reaction with its count, rarest first. => show(injection, count(injection), by(reaction), asc(count(injection)))
  Which vaccines were given fewer than 5 times? => show(vaccine[count(injection) < 5])
  Find the first name and city of the oldest volunteer. => show(top(volunteer, age), first_name, volunteer.city)
  Which vaccines did the youngest volunteer get? => show(vaccine[bottom(volunteer, age)])
  Count the injections given since January 2025. => show(injection[date_given >= "January 2025"], count(injection))
  List volunteers whose first name starts with A. => show(volunteer[starts_with(first_name, "A")])
  Give the best and worst efficacy for each maker. => show(vaccine, max(efficacy), min(efficacy), by(maker))
  Which sites have fewer nurses than the average site? => show(site[num_nurses < mean(num_nurses)])
  Show last names of volunteers from Tema or Obuasi. => show(volunteer[volunteer.city in ["Tema", "Obuasi"]], last_name)
  What share of volunteers smoke? => show(volunteer, share(count(volunteer), smoker))
  Return the names of the vaccines with efficacy between 60 and 80. => show(vaccine[between(efficacy, 60, 80)], vaccine_name)
  What is the total number of nurses at sites outside Kumasi? => show(site[site.city != "Kumasi"], sum(num_nurses))
  Which volunteers are older than all the smokers? => show(volunteer[age > max(age, smoker)])
  Give the reactions of the first 3 injections by date. => show(bottom(injection, date_given, 3), reaction)
  List each vaccine's name, efficacy and number of injections. => show(vaccine, vaccine_name, efficacy, count(injection))
  What is the batch number of injection 12? => lacks("batch number")
  Show the first name and occupation of each smoker. => lacks("occupation")
