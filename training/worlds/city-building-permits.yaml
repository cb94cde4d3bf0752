tables:
  contractors:
    LICENSE_NO: id GC
    COMPANY_NAME: {each: [Ridgeline Builders, Oakes and Daughter, Petrel Construction, Summit Roofing, Halden Works, Blue Plumb, Corvid Homes]}
    HOME_STATE: [OR, WA, CA, NV]
    EMPLOYEES: 2..240
    BONDED: [Y, N]
  neighborhoods:
    NBHD_CODE: id N
    NBHD_NAME: {each: [Alder Flats, Brickyard, Cannery Row, Dover Heights, Elm Park]}
    POPULATION: 2000..40000
  permits:
    PERMIT_NO: id BP-
    LICENSE_NO: -> contractors
    NBHD_CODE: -> neighborhoods
    WORK_TYPE: [New build, Demolition, Extension, Electrical, Roofing]
    USE: [Residential, Commercial, Industrial]
    APPLIED_DATE: 2020-01-01..2025-04-30
    ISSUED_DATE: APPLIED_DATE + 3..160 ?
    STATUS: [Active, Completed, Expired, Revoked]
    EST_COST: $2000..2500000
    PERMIT_FEE: $80..9000
    AREA_SQFT: 100..30000
    STORIES: 1..12
headings:
  WORK_TYPE: [Job Category, wrk]
  EST_COST: [Project Valuation, val]
  PERMIT_FEE: [Fee Charged, fee_amt]
  AREA_SQFT: [Floor Area (sq ft), sqft]
  STORIES: [Floors, n_flr]
  EMPLOYEES: [Staff, n_emp]
  USE: [Occupancy, occ]
questions: |
  Please state the number of permits that have been revoked. => show(permit[status == "Revoked"], count(permit))
  Which building firms are based in Oregon? => show(contractor[home_state == "OR"])
  How many people does Petrel Construction employ? => show(contractor[company_name == "Petrel Construction"], employees)
  What is the combined estimated value of all commercial projects? => show(permit[use == "Commercial"], sum(est_cost))
  For each category of work, what is the mean fee that the city charged? => show(permit, mean(permit_fee), by(work_type))
  Which permit concerns the building with the most floors? => show(top(permit, stories))
  List the names and populations of the neighborhoods in ascending order of population. => show(neighborhood, label, population, asc(population))
  On what date was permit BP-1012 granted? => show(permit[permit_no == "BP-1012"], issued_date)
  Could you verify whether Summit Roofing is bonded? => whether(contractor[company_name == "Summit Roofing", bonded])
  What are the different statuses that a permit may have? => show(status)
  How many applications were submitted in 2022? => show(permit[applied_date == 2022], count(permit))
  Show all the demolitions in Cannery Row. => show(permit[work_type == "Demolition", nbhd_name == "Cannery Row"])
  Which neighborhood has the fewest inhabitants? => show(bottom(neighborhood, population))
  What is the typical floor area of a residential job? => show(permit[use == "Residential"], mean(area_sqft))
  Which company holds the largest number of permits? => show(top(contractor, count(permit)))
  Return the number of contractors from each state. => show(contractor, count(contractor), by(home_state))
  Who is the builder named on BP-1040? => show(contractor[permit_no == "BP-1040"])
  Find the projects that are valued at more than $2 million. => show(permit[est_cost > 2000000])
  What are the smallest and the largest fees that have been levied? => show(permit, min(permit_fee), max(permit_fee))
  List the firms that have fewer than 50 members of staff. => show(contractor[employees < 50])
  How much fee income came from permits issued last year? => show(permit[issued_date == "last year"], sum(permit_fee))
  In which neighborhoods has Halden Works obtained permits? => show(neighborhood[company_name == "Halden Works"])
  How many days does it take, on average, for an application to be granted? => show(permit, mean(days(applied_date, issued_date)))
  List the number, the contractor and the application date of every permit that has no issue date. => show(permit[missing(issued_date)], label, contractor, applied_date)
  Which contractors do not have any expired permits? => show(contractor[not permit[status == "Expired"]])
  For each neighborhood, give the count of permits and their total valuation, sorted by the total valuation in descending order. => show(permit, count(permit), sum(est_cost), by(neighborhood), desc(sum(est_cost)))
  Show the types of work for which more than 25 permits exist. => show(work_type[count(permit) > 25])
  Give the permit number and the cost per square foot of each new build. => show(permit[work_type == "New build"], label, est_cost / area_sqft)
  Find the firms that are registered in either Washington or California and that are not bonded. => show(contractor[home_state in ["WA", "CA"], not bonded])
  Which permits carry a fee greater than the average fee? => show(permit[permit_fee > mean(permit_fee)])
  What are the kind of work, the status and the value of the 4 largest projects by floor area? => show(top(permit, area_sqft, 4), work_type, status, est_cost)
  What percentage of the industrial permits have been completed? => show(permit[use == "Industrial"], share(count(permit), status == "Completed"))
  Report the number of permits issued in each year from 2021 onwards. => show(permit[issued_date >= 2021], count(permit), by(year(issued_date)))
  How many distinct companies have carried out electrical work? => show(permit[work_type == "Electrical"], count(contractor))
  Which applications took more than 120 days to be approved? => show(permit[days(applied_date, issued_date) > 120])
  Name the contractors whose home state is the same as that of Corvid Homes. => show(contractor[same(home_state, "Corvid Homes")])
  List the distinct uses of the buildings that have at least 10 storeys. => show(use[stories >= 10])
  Which neighborhood has the lowest average project value? => show(bottom(neighborhood, mean(est_cost)))
  Show the active permits that either cover more than 25,000 square feet or cost under $100,000. => show(permit[status == "Active", area_sqft > 25000 or est_cost < 100000])
  What fraction of all fees, in percent, does each type of use contribute? => show(permit, part(sum(permit_fee)), by(use))
  What is the status of the most recent application from Blue Plumb? => show(top(permit[company_name == "Blue Plumb"], applied_date), status)
  Which company names end in "Builders"? => show(contractor[ends_with(company_name, "Builders")])
  Give the names and staff numbers of the firms whose projects total more than $20 million. => show(contractor[sum(est_cost) > 20000000], label, employees)
  Which contractors have worked in both Brickyard and Elm Park? => show(contractor[nbhd_name == "Brickyard", also(nbhd_name == "Elm Park")])
  Find the extensions whose estimated cost is higher than that of all roofing jobs. => show(permit[work_type == "Extension", est_cost > max(est_cost, work_type == "Roofing")])
  Which firms have more employees than at least one of the Nevada firms? => show(contractor[employees > min(employees, home_state == "NV")])
  For each type of work, identify the permit with the highest valuation. => show(top(permit, est_cost), by(work_type))
  Among neighborhoods with more than 10,000 residents, which has the most active permits? => show(top(neighborhood[population > 10000], count(permit[status == "Active"])))
  What is the average processing time in days for each use, considering only applications made in 2023, longest first? => show(permit[applied_date == 2023], mean(days(applied_date, issued_date)), by(use), desc(mean(days(applied_date, issued_date))))
  How many more applications were filed in 2024 than in 2020? => show(permit, excess(count(permit), applied_date == 2024, applied_date == 2020))
  List the bonded contractors that have demolition permits but no revoked permits. => show(contractor[bonded, permit[work_type == "Demolition"], not permit[status == "Revoked"]])
  Which companies have held a permit in every neighborhood? => show(contractor[every(neighborhood)])
  What is the mean of the total fees paid per contractor? => show(contractor, per(mean(sum(permit_fee)), contractor))
  Who was the architect of the project under BP-1005? => lacks("architect")
  Please list the permit number, street address and status of every demolition. => lacks("street address")
  How many permits were issued for swimming pools in 2023? => lacks("swimming pools")
  What is the median household income in Dover Heights? => lacks("household income")
  Which residential projects failed their final inspection? => lacks("failed their final inspection")
  Show the contractors that are headquartered in Texas. => lacks("Texas")
  For each firm, what was the annual turnover? => lacks("annual turnover")
