tables:
  Station:
    Station_ID: id
    Station_Name: {each: [Quayside, Mill Lane, Northgate, Heath End, Old Forge, Riverside, Beacon Hill, Westfield]}
    City: [Harlow, Derby, Exeter]
    Number_of_Engines: 1..7
    Year_Opened: 1920..2018
  Firefighter:
    Firefighter_ID: id
    Full_Name: {each: [Gwen Tolley, Amir Sadek, Rory Finch, Lena Kovac, Owen Marsh, Tia Bello, Carl Ness, Priya Rao, Dean Yates, Nora Quill, Ian Cobb, Faye Lunt]}
    Station_ID: -> Station
    Grade: [Captain, Lieutenant, Driver, Probationer]
    Age: 19..58
    Salary: 26000..68000
    City: [Harlow, Derby, Exeter, Luton]
  Aid_Request:
    rows: 32
    Request_ID: id AR-
    Requesting_Station_ID: -> Station
    Responding_Station_ID: -> Station
    Request_Date: 2022-01-01..2025-06-10
    Reason: [wildfire, flood, chemical spill, warehouse fire]
    Response_Minutes: 5..55
headings:
  Number_of_Engines: [Engine_Count, N_Eng]
  Grade: [Job_Title, Grd]
  Salary: [Annual_Pay, Sal]
  Reason: [Emergency_Type, Rsn]
  Response_Minutes: [Minutes_To_Arrive, Resp_Min]
questions: |
  Show the name, city and opening year of all stations. => show(station, station_name, station.city, year_opened)
  What is each station called, which city is it in, and when did it open? => show(station, station_name, station.city, year_opened)
  How many aid requests did Quayside make? => show(aid_request[requesting_station("Quayside")], count(aid_request))
  Count the requests in which Quayside was the requesting station. => show(aid_request[requesting_station("Quayside")], count(aid_request))
  How many aid requests did Northgate respond to? => show(aid_request[responding_station("Northgate")], count(aid_request))
  Give the number of requests answered by station NORTHGATE. => show(aid_request[responding_station("Northgate")], count(aid_request))
  Which station asked for help most often? Give its name and city. => show(top(station, count(~requesting_station)), station_name, station.city)
  Return the name and city of the station that made the most aid requests. => show(top(station, count(~requesting_station)), station_name, station.city)
  Which station has responded to the fewest requests? => show(bottom(station, count(~responding_station)))
  Find the stations that never requested aid. => show(station[not ~requesting_station])
  Which stations have not once asked for help? => show(station[not ~requesting_station])
  List stations that responded to more than 4 requests. => show(station[count(~responding_station) > 4])
  Which stations came to another's aid over four times? => show(station[count(~responding_station) > 4])
  For each flood request, show the date, the requesting station and the responding station. => show(aid_request[reason == "flood"], request_date, requesting_station, responding_station)
  When was each flood request made, who asked and who answered? => show(aid_request[reason == "flood"], request_date, requesting_station, responding_station)
  Which stations responded to requests from Mill Lane? => show(responding_station.of(aid_request[requesting_station("Mill Lane")]))
  Who came when Mill Lane called for aid? => show(responding_station.of(aid_request[requesting_station("Mill Lane")]))
  What is the average response time for each responding station? => show(aid_request, mean(response_minutes), by(responding_station))
  How many requests were made by stations in Derby? => show(aid_request[requesting_station(station[station.city == "Derby"])], count(aid_request))
  Which stations have both requested aid and responded to a request? => show(station[~requesting_station, ~responding_station])
  Which station has the most engines? => show(top(station, number_of_engines))
  Find the station whose number of engines is highest. => show(top(station, number_of_engines))
  Which station has the most firefighters? => show(top(station, count(firefighter)))
  Where does the largest number of firefighters serve? => show(top(station, count(firefighter)))
  How many fire engines are there in Exeter? => show(station[station.city == "Exeter"], sum(number_of_engines))
  List the names of firefighters who live in Harlow. => show(firefighter[firefighter.city == "Harlow"], full_name)
  List the names of firefighters whose station is in Harlow. => show(firefighter[station.city == "Harlow"], full_name)
  Who lives in the city where their station is? => show(firefighter[firefighter.city == station.city])
  Find firefighters whose city equals the city of their station. => show(firefighter[firefighter.city == station.city])
  What are the grade and salary of Priya Rao? => show(firefighter[full_name == "Priya Rao"], grade, salary)
  Tell me what rank Priya Rao holds and what she earns. => show(firefighter[full_name == "Priya Rao"], grade, salary)
  For each grade, give the average age and the total salary. => show(firefighter, mean(age), sum(salary), by(grade))
  Which stations do not have a captain? => show(station[not firefighter[grade == "Captain"]])
  Show the stations where no firefighter has the grade "Captain". => show(station[not firefighter[grade == "Captain"]])
  Find firefighters who earn more than the lowest paid lieutenant. => show(firefighter[salary > min(salary, grade == "Lieutenant")])
  Give the names and ages of firefighters at the oldest station. => show(firefighter[bottom(station, year_opened)], full_name, age)
  What was the most frequent reason for requests in 2024? => show(top(reason[request_date == 2024], count(aid_request)))
  In 2024, which kind of emergency led to the most aid requests? => show(top(reason[request_date == 2024], count(aid_request)))
  Show the id and reason of the 5 requests with the slowest response. => show(top(aid_request, response_minutes, 5), request_id, reason)
  How many different stations have responded to a wildfire? => show(responding_station.of(aid_request[reason == "wildfire"]), count(station))
  List firefighter names and station names, ordered by salary from low to high. => show(firefighter, full_name, station_name, asc(salary))
  Which grades are held by at least three firefighters? => show(grade[count(firefighter) >= 3])
  Which stations have a driver and also a probationer? => show(station[grade == "Driver", also(grade == "Probationer")])
  When did Riverside respond to Old Forge? => show(aid_request[responding_station("Riverside"), requesting_station("Old Forge")], request_date)
  Count the firefighters aged between 25 and 40. => show(firefighter[between(age, 25, 40)], count(firefighter))
  How many of the crew are 25 to 40 years old? => show(firefighter[between(age, 25, 40)], count(firefighter))
  In which year did the station of Owen Marsh open? => show(station[full_name == "Owen Marsh"], year_opened)
  Show the number of aid requests per year. => show(aid_request, count(aid_request), by(year(request_date)))
  How many casualties were there in warehouse fires? => lacks("casualties")
  Give the phone number of the Heath End station. => lacks("phone number")
  Who is the best paid firefighter at Westfield? => show(top(firefighter[station_name == "Westfield"], salary))
  Among the firefighters of station Westfield, find the one with the top salary. => show(top(firefighter[station_name == "Westfield"], salary))
  What distinct reasons has Beacon Hill given when requesting aid? => show(aid_request[requesting_station("Beacon Hill")], reason, distinct)
  List the different reasons of the requests sent by Beacon Hill. => show(aid_request[requesting_station("Beacon Hill")], reason, distinct)
  Which requests took longer to respond to than average? => show(aid_request[response_minutes > mean(response_minutes)])
  Show aid requests with above-average response minutes. => show(aid_request[response_minutes > mean(response_minutes)])
  Give the names of stations opened before 1960 with at least 3 engines. => show(station[year_opened < 1960, number_of_engines >= 3], station_name)
  What are the stations called that date from before 1960 and have three engines or more? => show(station[year_opened < 1960, number_of_engines >= 3], station_name)
  How many firefighters are not probationers? => show(firefighter[grade != "Probationer"], count(firefighter))
  Count everyone whose grade is other than Probationer. => show(firefighter[grade != "Probationer"], count(firefighter))
