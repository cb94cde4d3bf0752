tables:
  sites:
    site.id: id
    name: {each: [Mill Field, Canal Side, Glebe Meadow, Hill Top, Brook Field, Railway End, Long Acre]}
    town: [Stroud, Frome, Ludlow]
    year.established: 1915..2012
    water.supply: [yes, no]
  members:
    member.id: id
    name: {each: [Agnes Pell, Bert Noakes, Carys Dunn, Dilip Shah, Enid Rowe, Frank Tully, Gosia Lis, Huw Parry, Iris Penn, Joel Amadi, Kath Rowe, Len Booth, Moira Gale, Ned Sykes]}
    town: [Stroud, Frome, Ludlow, Bath]
    age: 22..88
    occupation: [teacher, nurse, retired, engineer, chef]
    year.joined: 1985..2025
  plots:
    rows: 24
    plot.id: id
    site.id: -> sites
    member.id: -> members
    area.m2: 50..400
    annual.rent: 20..140
    soil: [clay, loam, sandy, chalk]
    main.crop: [potatoes, beans, leeks, raspberries, squash]
    yield.kg: 5..320
    inspection.score: 1..10 ?
    has.shed: [1, 0]
    last.inspected: 2023-03-01..2025-06-01
headings:
  occupation: [job, occ]
  annual.rent: [yearly fee, rent_pa]
  soil: [soil type, grnd]
  yield.kg: [Harvest (kg), yld]
  area.m2: [Size (m2), sqm]
questions: |
  How many gardeners does the society have? => show(member, count(member))
  Display the name, job and age of all members. => show(member, name, occupation, age)
  Display the site names in order of the year they were set up. => show(site, name, asc(year_established))
  Which different crops are grown? => show(main_crop)
  Display the id, size and rent of the plots on clay. => show(plot[soil == "clay"], plot_id, area_m2, annual_rent)
  Calculate the sum and the average of the yearly rents. => show(plot, sum(annual_rent), mean(annual_rent))
  For each soil type, calculate the number of plots and the mean harvest. => show(plot, count(plot), mean(yield_kg), by(soil))
  Which site contains the most plots? Display its name and its town. => show(top(site, count(plot)), name, town)
  Which tenant rents the greatest number of plots? Display the id, the name and that number. => show(top(member, count(plot)), member_id, name, count(plot))
  Display the names of members who do not rent a plot. => show(member[not plot], name)
  Display the names and ages of people holding more than one allotment. => show(member[count(plot) > 1], name, age)
  Who grows potatoes as well as beans? Display the names. => show(member[main_crop == "potatoes", also(main_crop == "beans")], name)
  Display the names of sites that have loam plots but no chalk plots. => show(site[soil == "loam", not plot[soil == "chalk"]], name)
  Display the names of members who are either nurses or chefs. => show(member[occupation in ["nurse", "chef"]], name)
  Display the ids and harvests of the plots that yielded above the average. => show(plot[yield_kg > mean(yield_kg)], plot_id, yield_kg)
  Display the names of members older than all the teachers. => show(member[age > max(age, occupation == "teacher")], name)
  Which sites have the string 'Field' in their names? Display name and founding year. => show(site[contains(name, "Field")], name, year_established)
  For every plot, display its id, the tenant's name and the site's name. => show(plot, plot_id, member.name, site.name)
  Calculate how many plots there are at Canal Side. => show(plot[site.name == "Canal Side"], count(plot))
  Calculate the total area rented by Enid Rowe. => show(plot[member.name == "Enid Rowe"], sum(area_m2))
  Display the names of the members who live in Bath. => show(member[town == "Bath"], name)
  Display the names of members with a plot at a site in Frome. => show(member[site.town == "Frome"], name)
  Which town do the fewest members come from? => show(bottom(member.town, count(member)))
  Display each town with its number of sites. => show(site, count(site), by(town))
  Which professions are shared by at least three members? => show(occupation[count(member) >= 3])
  What is the most popular crop, and on how many plots is it grown? => show(top(main_crop, count(plot)), label, count(plot))
  Display the crop and soil of the biggest plot. => show(top(plot, area_m2), main_crop, soil)
  Who holds the plot with the best inspection mark? Display the name and occupation. => show(top(plot, inspection_score), member.name, occupation)
  Display the name and town of the longest-standing member. => show(bottom(member, year_joined), name, town)
  How many plots come with a shed? => show(plot[has_shed], count(plot))
  Display the names of sites lacking a water supply. => show(site[not water_supply], name)
  Display the ids of plots without an inspection score. => show(plot[missing(inspection_score)], plot_id)
  For each site, display the name, the lowest rent and the highest rent. => show(site, name, min(annual_rent), max(annual_rent))
  Which members pay more than 150 in rent altogether? Display their names. => show(member[sum(annual_rent) > 150], name)
  Calculate the number of distinct crops at Mill Field. => show(plot[site.name == "Mill Field"], count(main_crop))
  Display the ids of the 3 least productive plots along with their crops. => show(bottom(plot, yield_kg, 3), plot_id, main_crop)
  Calculate the average age of members who have no plot. => show(member[not plot], mean(age))
  Which crops are grown on both sandy and clay ground? => show(main_crop[soil == "sandy", also(soil == "clay")])
  Which crops are never grown at Hill Top? => show(main_crop[not plot[site.name == "Hill Top"]])
  Display plot ids and inspection dates, latest inspection first. => show(plot, plot_id, last_inspected, desc(last_inspected))
  How many members joined after 2010 and are under 50? => show(member[year_joined > 2010, age < 50], count(member))
  Display the distinct jobs of those who grow leeks. => show(occupation[main_crop == "leeks"])
  Which site has the largest total harvest? Display its id and name. => show(top(site, sum(yield_kg)), site_id, name)
  Display the names of sites with fewer than 3 plots. => show(site[count(plot) < 3], name)
  Display the count of members followed by the occupation, for each occupation. => show(member, count(member), occupation, by(occupation))
  Display the ids of plots that have a shed or measure over 300. => show(plot[has_shed or area_m2 > 300], plot_id)
  When did Huw Parry join, and what is his job? => show(member[name == "Huw Parry"], year_joined, occupation)
  Which soils have an average plot size greater than 200? Display the soil and the average. => show(soil[mean(area_m2) > 200], label, mean(area_m2))
  Display the names of people with plots at both Mill Field and Long Acre. => show(member[site.name == "Mill Field", also(site.name == "Long Acre")], name)
  How many plots are held by retired people? => show(plot[occupation == "retired"], count(plot))
  Display the names of the members, sorted from Z to A. => show(member, name, desc(name))
  How many different tenants does each site have? Display the site name too. => show(site, count(member), name)
  Display the rent and crop of plots 4 and 9. => show(plot[plot_id in [4, 9]], annual_rent, main_crop)
  Calculate the mean rent of the plots at the oldest site. => show(plot[bottom(site, year_established)], mean(annual_rent))
  Display the names of members who are not engineers, youngest first. => show(member[occupation != "engineer"], name, asc(age))
  How many plots were last checked in 2024? => show(plot[last_inspected == 2024], count(plot))
  Count the members that rent at least 2 plots. => show(member[count(plot) >= 2], count(member))
  Which site has the longest waiting list? Display its name. => lacks("waiting list")
  Display the ids of plots with a greenhouse. => lacks("greenhouse")
  Display the name, age and postcode of every nurse. => lacks("postcode")
