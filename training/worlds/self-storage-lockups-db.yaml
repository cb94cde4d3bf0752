tables:
  Facilities:
    Facility_ID: id
    Facility_Name: {each: [SafeNest, BoxBarn, Dockside Vault, The Attic, KeepWell]}
    State: [OH, TX, OR]
    Num_Cameras: 4..60
  Units:
    rows: 24
    Unit_ID: id
    Facility_ID: -> Facilities
    Floor: 1..4
    Area_Sqft: 25..300
    Monthly_Rent: $40..380
    Climate_Controlled: [Y, N]
  Renters:
    Renter_ID: id
    First_Name: {each: [Dana, Earl, Mei, Tyrone, Ruth, Pablo, Inga]}
    Last_Name: {by: First_Name, keys: [Dana, Earl, Mei, Tyrone, Ruth, Pablo, Inga], values: [Whitt, Boone, Liang, Gaines, Adler, Cruz, Holm]}
    Sex: [M, F]
    Birth_Date: 1950-01-01..2003-12-31
  Leases:
    rows: 28
    Lease_ID: id
    Unit_ID: -> Units
    Renter_ID: -> Renters
    Date_Signed: 2021-01-01..2025-06-01
    Payment_Method: [Card, Cash, Check]
    Arrears: 0..600
headings:
  Area_Sqft: [Size_Sqft, sqft]
  Monthly_Rent: [Rent_Per_Month, mth_rent]
  Arrears: [Amount_Overdue, arrs]
questions: |
  How many units are climate controlled? => show(unit[climate_controlled], count(unit))
  Count the lockers having climate control. => show(unit[climate_controlled], count(unit))
  Give the names of the facilities in Texas. => show(facility[state == "TX"], facility_name)
  What are the facility names for state TX? => show(facility[state == "TX"], facility_name)
  For each facility, show its name and the number of units. => show(facility, facility_name, count(unit))
  List facility names along with how many units each contains. => show(facility, facility_name, count(unit))
  Which facility has the most cameras? Give its name and state. => show(top(facility, num_cameras), facility_name, state)
  Name and state of the site with the highest camera count? => show(top(facility, num_cameras), facility_name, state)
  Which facility has the fewest units? Give its id and name. => show(bottom(facility, count(unit)), facility_id, facility_name)
  Find the ids and rents of units that have never been leased. => show(unit[not lease], unit_id, monthly_rent)
  For units without any lease, return unit id and monthly rent. => show(unit[not lease], unit_id, monthly_rent)
  Show first and last names of female renters from oldest to youngest. => show(renter[sex == "F"], first_name, last_name, asc(birth_date))
  List the women's first names and last names by ascending birth date. => show(renter[sex == "F"], first_name, last_name, asc(birth_date))
  How much does Earl Boone owe in total? => show(lease[full_name == "Earl Boone"], sum(arrears))
  Sum the arrears over the leases of Earl Boone. => show(lease[full_name == "Earl Boone"], sum(arrears))
  When was Mei Liang born? => show(renter[full_name == "Mei Liang"], birth_date)
  Return the birth date of the renter Mei Liang. => show(renter[full_name == "Mei Liang"], birth_date)
  At which facilities has Ruth Adler rented? => show(facility[full_name == "Ruth Adler"])
  What are the distinct last names of renters with a unit at BoxBarn? => show(renter[facility_name == "BoxBarn"], last_name, distinct)
  Give the different surnames of people who lease at the facility 'boxbarn'. => show(renter[facility_name == "BoxBarn"], last_name, distinct)
  Which renters have paid by cash and by card as well? => show(renter[payment_method == "Cash", also(payment_method == "Card")])
  Find renters having both a Cash lease and a Card lease. => show(renter[payment_method == "Cash", also(payment_method == "Card")])
  Which renters have paid by card but never by check? => show(renter[payment_method == "Card", not lease[payment_method == "Check"]])
  Return the most popular payment method and its number of leases. => show(top(payment_method, count(lease)))
  What are the average area and average rent on each floor? => show(unit, mean(area_sqft), mean(monthly_rent), by(floor))
  Floor by floor, give mean size and mean monthly rent of the units. => show(unit, mean(area_sqft), mean(monthly_rent), by(floor))
  Give the facility name and the area of the most expensive unit. => show(top(unit, monthly_rent), facility_name, area_sqft)
  For the unit with the top monthly rent, what is its facility's name and how big is it? => show(top(unit, monthly_rent), facility_name, area_sqft)
  List ids of units larger than the average. => show(unit[area_sqft > mean(area_sqft)], unit_id)
  Which unit ids have an above-average area? => show(unit[area_sqft > mean(area_sqft)], unit_id)
  Show the first names of renters holding more than three leases. => show(renter[count(lease) > 3], first_name)
  Who signed over 3 leases? First names only. => show(renter[count(lease) > 3], first_name)
  How many different renters signed a lease after 2022? => show(lease[date_signed > 2022], count(renter))
  Count the leases signed in each year. => show(lease, count(lease), by(year(date_signed)))
  How many leases were signed per year? => show(lease, count(lease), by(year(date_signed)))
  Which states have at least 2 facilities? => show(state[count(facility) >= 2])
  Find the states where we run two or more sites. => show(state[count(facility) >= 2])
  Which facilities have no unit on floor 4? => show(facility[not unit[floor == 4]])
  Show lease id, renter's last name and facility name where arrears exceed 400. => show(lease[arrears > 400], lease_id, last_name, facility_name)
  For leases more than 400 in arrears, give the lease id, the last name and the facility name. => show(lease[arrears > 400], lease_id, last_name, facility_name)
  How many male renters were born before 1980? => show(renter[sex == "M", birth_date < 1980], count(renter))
  What is the lowest rent for a unit of at least 100 square feet in Ohio? => show(unit[area_sqft >= 100, state == "OH"], min(monthly_rent))
  List id, floor and rent for the 4 smallest units. => show(bottom(unit, area_sqft, 4), unit_id, floor, monthly_rent)
  Which four units have the least area? Show their ids, floors and monthly rents. => show(bottom(unit, area_sqft, 4), unit_id, floor, monthly_rent)
  Which renter owes the most overall? => show(top(renter, sum(arrears)))
  Show all information about the KeepWell facility. => show(facility[facility_name == "KeepWell"], everything)
  How many cameras are there in total in Oregon facilities? => show(facility[state == "OR"], sum(num_cameras))
  Find the facilities whose average monthly rent is below $200. => show(facility[mean(monthly_rent) < 200])
  Where do units rent for under 200 on average? List the facilities. => show(facility[mean(monthly_rent) < 200])
  Give the number of renters of each sex. => show(renter, count(renter), by(sex))
  Count the units on floor 1 or floor 2. => show(unit[floor == 1 or floor == 2], count(unit))
  Has Pablo Cruz ever leased a climate controlled unit? => whether(lease[full_name == "Pablo Cruz", climate_controlled])
  Return the email address of Inga Holm. => lacks("email address")
  Which units at BoxBarn have drive-up access? => lacks("drive-up access")
  List each renter's last name and occupation. => lacks("occupation")
  What is the total area of the units at The Attic? => show(unit[facility_name == "The Attic"], sum(area_sqft))
  Add up the square footage of all units in the facility The Attic. => show(unit[facility_name == "The Attic"], sum(area_sqft))
  Give the first and last name of the youngest renter. => show(top(renter, birth_date), first_name, last_name)
  Which renter was born most recently? Show first name and last name. => show(top(renter, birth_date), first_name, last_name)
  How many leases were not paid by cash? => show(lease[payment_method != "Cash"], count(lease))
