tables:
  institutes:
    institute_id: id
    name: {each: [Halden Institute, Marlowe Centre, Polar Lab, Tamsin Institute, Delta Water Centre, Orion Lab, Greyling Foundation, Cobalt Works]}
    city: [Oslo, Utrecht, Lyon, Basel]
    type: [public, private, charity]
    year: 1900..2015
  researchers:
    researcher_id: id
    name: {each: [Astrid Noor, Bram Veldt, Celine Roux, Davit Aram, Elin Sand, Faisal Omar, Gerda Lutz, Hiro Endo, Ilse Maas, Jules Rouxel, Kemi Ajayi, Lars Wiik, Mona Stahl, Nico Bassi]}
    institute_id: -> institutes
    field: [biology, physics, chemistry, geology]
    position: [professor, postdoc, technician]
    age: 26..70
    gender: [F, M]
    country: [Norway, France, Nigeria, Japan]
    n_papers: 0..180
    citations: 0..12000
    salary: 36000..140000
    tenured: [1, 0]
  ref_grant_status:
    status_code: {each: [AP, RJ, PN, WD]}
    status_description: {by: status_code, keys: [AP, RJ, PN, WD], values: [Approved, Rejected, Pending, Withdrawn]}
  grants:
    rows: 30
    grant_id: id
    researcher_id: -> researchers
    status_code: -> ref_grant_status
    type: [travel, equipment, fellowship]
    year: 2017..2025
    amount: 2000..900000
    duration_months: 3..60
headings:
  field: [discipline, disc]
  position: [job title, pos]
  n_papers: [publications, pubs]
  amount: [value, amt]
  duration_months: [Length (months), dur_m]
questions: |
  What's the number of scientists in the database? => show(researcher, count(researcher))
  Give the name, discipline and job title of each scientist. => show(researcher, name, field, position)
  List the organisations by name and founding year, oldest first. => show(institute, name, year, asc(year))
  What are the distinct kinds of grant? => show(grant.type)
  How many institutes are there of each type? => show(institute, count(institute), by(type))
  List all status codes along with their descriptions. => show(grant_status, status_code, status_description)
  What is the description for status code PN? => show(grant_status[status_code == "PN"], status_description)
  Which status do most applications have? Give its code and description. => show(top(grant_status, count(grant)), status_code, status_description)
  What is the overall value of the approved grants? => show(grant[status_description == "Approved"], sum(amount))
  For each status description, give the number of grants and their mean amount. => show(grant, count(grant), mean(amount), by(status_description))
  Which organisation employs the most researchers? Give its id, name and city. => show(top(institute, count(researcher)), institute_id, name, city)
  Which organisations have no staff? Give their names. => show(institute[not researcher], name)
  Which scientist has the most grants? Give the name, the field and the number of grants. => show(top(researcher, count(grant)), name, field, count(grant))
  Which academics never applied for a grant? Give their names and positions. => show(researcher[not grant], name, position)
  Which researchers have at least three grants? Give their ids and names. => show(researcher[count(grant) >= 3], researcher_id, name)
  Which people hold both a travel grant and a fellowship? Give their names. => show(researcher[grant.type == "travel", also(grant.type == "fellowship")], name)
  Which researchers have had an application rejected but none approved? Give their names. => show(researcher[status_description == "Rejected", not grant[status_description == "Approved"]], name)
  Which scientists work in physics or chemistry? Give name and age. => show(researcher[field in ["physics", "chemistry"]], name, age)
  Which researchers are cited more than average? Give their names and citation counts. => show(researcher[citations > mean(citations)], name, citations)
  Which postdocs earn more than the worst paid professor? Give their names. => show(researcher[position == "postdoc", salary > min(salary, position == "professor")], name)
  Which organisations have 'Centre' as part of the name? Give name and type. => show(institute[contains(name, "Centre")], name, type)
  For every grant, give its id, the applicant's name, the amount and the status description. => show(grant, grant_id, researcher.name, amount, status_description)
  Who has published the most? Give the name and the name of the institute. => show(top(researcher, n_papers), name, institute.name)
  Who received the largest single grant? Give the name and country. => show(top(grant, amount), researcher.name, country)
  Which institute has the greatest total grant amount? Give its name and that total. => show(top(institute, sum(amount)), name, sum(amount))
  How many grants date from 2021? => show(grant[year == 2021], count(grant))
  How many researchers work at institutes established before 1950? => show(researcher[institute.year < 1950], count(researcher))
  In which year were the most grants made? => show(top(grant.year, count(grant)))
  What are the smallest and largest amounts for each type of grant? => show(grant, min(amount), max(amount), by(type))
  How many equipment grants went to private institutes? => show(grant[type == "equipment", institute.type == "private"], count(grant))
  What are the average pay and the average age in each position? => show(researcher, mean(salary), mean(age), by(position))
  Which disciplines have more than 3 researchers? => show(field[count(researcher) > 3])
  Which nationality is least represented? Give the country and the head count. => show(bottom(country, count(researcher)), label, count(researcher))
  How many women have tenure? => show(researcher[gender == "F", tenured], count(researcher))
  Give the names of the staff of Polar Lab, ordered by salary from high to low. => show(researcher[institute.name == "Polar Lab"], name, desc(salary))
  Which institutes employ both biologists and geologists? Give names and cities. => show(institute[field == "biology", also(field == "geology")], name, city)
  Which institutes have no professor? Give their ids and names. => show(institute[not researcher[position == "professor"]], institute_id, name)
  Give each institute's name, its number of researchers and their total publications. => show(institute, name, count(researcher), sum(n_papers))
  Give the ids and amounts of the three longest grants. => show(top(grant, duration_months, 3), grant_id, amount)
  How many different countries are represented among researchers in Oslo? => show(researcher[city == "Oslo"], count(country))
  Give the year, type and amount of Kemi Ajayi's grants. => show(grant[researcher.name == "Kemi Ajayi"], year, type, amount)
  Whose grants add up to more than 1000000? Give the researchers' names. => show(researcher[sum(amount) > 1000000], name)
  Give the ids of grants that are pending or worth less than 50000. => show(grant[status_description == "Pending" or amount < 50000], grant_id)
  Which cities have two or more institutes? Give the city and the number. => show(city[count(institute) >= 2], label, count(institute))
  What is the mean age of scientists with no grant? => show(researcher[not grant], mean(age))
  Give the name and citations of the most cited person in each field. => show(top(researcher, citations), name, citations, by(field))
  What distinct positions do the Japanese researchers hold? => show(position[country == "Japan"])
  Who works at the same institute as Hiro Endo? Give the names. => show(researcher[same(institute, "Hiro Endo")], name)
  Which fields have tenured researchers but no technicians? => show(field[tenured, not researcher[position == "technician"]])
  Give the status codes that apply to fewer than 7 grants. => show(grant_status[count(grant) < 7], status_code)
  Give the grant amounts in ascending order. => show(grant, amount, asc(amount))
  Which researchers got grants in 2019 and again in 2023? Give their names. => show(researcher[grant.year == 2019, also(grant.year == 2023)], name)
  What is the city and type of the institute where Elin Sand works? => show(institute[researcher.name == "Elin Sand"], city, type)
  How many researchers have more than one grant? => show(researcher[count(grant) > 1], count(researcher))
  Give the name and gender of the youngest professor. => show(bottom(researcher[position == "professor"], age), name, gender)
  Give the total grant money per discipline, largest total first. => show(grant, sum(amount), by(field), desc(sum(amount)))
  Give the names of institutes that are not charities. => show(institute[type != "charity"], name)
  Which reviewer assessed the most grants? => lacks("reviewer")
  Give the name and h-index of each professor. => lacks("h-index")
  How many married researchers are over 50? => lacks("married")
