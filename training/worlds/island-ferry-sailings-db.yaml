tables:
  Port:
    PortCode: id PT-
    Name: {each: [Skerry Bay, Ardmuir, Kilvaig, Port Ennis, Holmsund, Tarvik, Lunna]}
    Region: [Mainland, Inner Isles, Outer Isles]
    NumberOfBerths: 1..8
  Operator:
    OperatorId: id
    Name: {each: [Westline, Puffin Ferries, NorSound, Tidelink]}
    Founded: 1920..2015
  Vessel:
    VesselId: id
    Name: {each: [Sea Pink, Lady Morag, Fulmar, Isle Venture, Petrel, Lady Isla, Kittiwake, Selkie]}
    OperatorId: -> Operator
    Capacity: 80..900
    YearBuilt: 1980..2023
  Sailing:
    rows: 40
    SailingNo: id S
    VesselId: -> Vessel
    DeparturePort: -> Port
    ArrivalPort: -> Port
    Minutes: 20..300
    Fare: 4.00..60.00
headings:
  Capacity: [MaxPassengers, Cap]
  Minutes: [Duration (min), DurMin]
  Fare: [TicketPrice, Prc]
  Region: [Area, Rgn]
  YearBuilt: [BuildYear, YrBlt]
questions: |
  Show the name of each vessel and the name of its operator. => show(vessel, vessel.name, operator.name)
  List vessel names together with the names of the companies that run them. => show(vessel, vessel.name, operator.name)
  How many sailings depart from Ardmuir? => show(sailing[departure_port("Ardmuir")], count(sailing))
  Count the crossings leaving Ardmuir. => show(sailing[departure_port("Ardmuir")], count(sailing))
  How many sailings arrive at Ardmuir? => show(sailing[arrival_port("Ardmuir")], count(sailing))
  Give the number of sailings whose arrival port is 'ardmuir'. => show(sailing[arrival_port("Ardmuir")], count(sailing))
  What are the fares of sailings from Kilvaig to Lunna? => show(sailing[departure_port("Kilvaig"), arrival_port("Lunna")], fare)
  How much does it cost to go from Kilvaig to Lunna? => show(sailing[departure_port("Kilvaig"), arrival_port("Lunna")], fare)
  Which port has the most departing sailings? Give its name and region. => show(top(port, count(~departure_port)), port.name, region)
  Return the name and region of the most frequent departure port. => show(top(port, count(~departure_port)), port.name, region)
  Find the code of the port with the fewest arrivals. => show(bottom(port, count(~arrival_port)), port_code)
  Which port has the most berths? => show(top(port, number_of_berths))
  List the names of ports at which no sailing arrives. => show(port[not ~arrival_port], port.name)
  What are the names of the ports that are never a destination? => show(port[not ~arrival_port], port.name)
  Give the sailing numbers of the sailings that arrive in the Outer Isles region. => show(sailing[arrival_port(port[region == "Outer Isles"])], sailing_no)
  What is the average fare of sailings leaving from mainland ports? => show(sailing[departure_port(port[region == "Mainland"])], mean(fare))
  How many Westline sailings go to Tarvik? => show(sailing[operator.name == "Westline", arrival_port("Tarvik")], count(sailing))
  Count sailings of the operator Westline that arrive at Tarvik. => show(sailing[operator.name == "Westline", arrival_port("Tarvik")], count(sailing))
  List vessel names from the newest to the oldest. => show(vessel, vessel.name, desc(year_built))
  Order the names of the ships by year built, descending. => show(vessel, vessel.name, desc(year_built))
  What are the name and capacity of the vessel with the most sailings? => show(top(vessel, count(sailing)), vessel.name, capacity)
  Which boat sails most often? Show its name and how many people it can carry. => show(top(vessel, count(sailing)), vessel.name, capacity)
  Find operators that own exactly 2 vessels. => show(operator[count(vessel) == 2])
  Which companies have a fleet of exactly two ships? => show(operator[count(vessel) == 2])
  For each operator, show its name and number of sailings. => show(operator, operator.name, count(sailing))
  Show the total and average number of berths for each region. => show(port, sum(number_of_berths), mean(number_of_berths), by(region))
  How many ports are in each region? => show(port, count(port), by(region))
  Which vessels have no sailings? => show(vessel[not sailing])
  Find the ferries which are not used on any crossing. => show(vessel[not sailing])
  Return names of vessels with a capacity greater than that of all vessels built before 1995. => show(vessel[capacity > max(capacity, year_built < 1995)], vessel.name)
  What are the departure port and arrival port of the longest sailing? => show(top(sailing, minutes), departure_port, arrival_port)
  Where does the crossing that takes most minutes start and end? => show(top(sailing, minutes), departure_port, arrival_port)
  Find the names of operators with both a vessel built before 1990 and one built after 2010. => show(operator[year_built < 1990, also(year_built > 2010)], operator.name)
  Give the ids of vessels whose name contains "Lady". => show(vessel[contains(vessel.name, "Lady")], vessel.vessel_id)
  Which vessel ids belong to ships with Lady in the name? => show(vessel[contains(vessel.name, "Lady")], vessel.vessel_id)
  How many different vessels depart from Holmsund? => show(sailing[departure_port("Holmsund")], count(vessel))
  In what year was the operator of Fulmar founded? => show(operator[vessel.name == "Fulmar"], founded)
  Show number, minutes and fare of the five cheapest sailings. => show(bottom(sailing, fare, 5), sailing_no, minutes, fare)
  Which ports have at least 6 departures? => show(port[count(~departure_port) >= 6])
  List the harbours that six or more sailings leave from. => show(port[count(~departure_port) >= 6])
  Show each port name with its number of arriving sailings. => show(port, port.name, count(~arrival_port))
  What are the largest and smallest capacities of vessels not run by NorSound? => show(vessel[operator.name != "NorSound"], max(capacity), min(capacity))
  Count the sailings that either depart from or arrive at Skerry Bay. => show(sailing[departure_port("Skerry Bay") or arrival_port("Skerry Bay")], count(sailing))
  List the distinct names of vessels having a sailing between 60 and 120 minutes. => show(vessel[between(minutes, 60, 120)], vessel.name, distinct)
  Which ports can be reached from Port Ennis? => show(arrival_port.of(sailing[departure_port("Port Ennis")]))
  Show the arrival ports of sailings departing Port Ennis. => show(arrival_port.of(sailing[departure_port("Port Ennis")]))
  What are the names of the vessels of the oldest operator? => show(vessel[bottom(operator, founded)], vessel.name)
  Which vessels sail from Lunna but never from Tarvik? => show(vessel[sailing[departure_port("Lunna")], not sailing[departure_port("Tarvik")]])
  Which operator has the greatest total capacity? => show(top(operator, sum(capacity)))
  Who is the captain of the Petrel? => lacks("captain")
  Show the name, capacity and tonnage of each Tidelink vessel. => lacks("tonnage")
  Give all information about the ports having more than 4 berths. => show(port[number_of_berths > 4], everything)
  How many different regions are there? => show(port, count(region))
  Count the unique regions of the ports. => show(port, count(region))
  Which vessel is the biggest by capacity? => show(top(vessel, capacity))
  Find the ferry that holds the most people. => show(top(vessel, capacity))
  What is the mean duration of Selkie's sailings? => show(sailing[vessel.name == "Selkie"], mean(minutes))
  On average, how many minutes does the vessel Selkie take? => show(sailing[vessel.name == "Selkie"], mean(minutes))
  Which operators were founded after 1970? => show(operator[founded > 1970])
  List companies established later than 1970. => show(operator[founded > 1970])
