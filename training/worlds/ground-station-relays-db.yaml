tables:
  GroundSites:
    GroundSiteId: id
    SiteName: {each: [Kiruna, Hobart, Malindi, Punta Arenas, Inuvik, Tromso, Awarua]}
    Hemisphere: {by: SiteName, keys: [Kiruna, Hobart, Malindi, Punta Arenas, Inuvik, Tromso, Awarua], values: [northern, southern, southern, southern, northern, northern, southern]}
    NumAntennas: 1..12
  Controllers:
    ControllerId: id
    FullName: {each: [Aki Sorsa, Bela Toth, Cass Irwin, Dina Haddad, Enzo Riva, Freya Moss, Goran Ilic, Hope Ndlovu, Ines Prado]}
    GroundSiteId: -> GroundSites
    JobTitle: [flight director, analyst, operator]
    Salary: 42000..130000
  Orbiters:
    OrbiterId: id
    OrbiterName: {each: [Skylark, Nimbus Two, Argus, Beacon, Merlin, Tycho]}
    Purpose: [weather, navigation, imaging]
    AltitudeKm: 400..36000
  Handovers:
    rows: 34
    HandoverId: id HO-
    OrbiterId: -> Orbiters
    OutgoingControllerId: -> Controllers
    IncomingControllerId: -> Controllers
    HandoverDate: 2024-01-01..2025-06-15
    OpenIssues: 0..9
    Minutes: 5..50
headings:
  NumAntennas: [DishCount, NAnt]
  JobTitle: [Position, Ttl]
  Salary: [AnnualPay, Sal]
  Purpose: [MissionType, Purp]
  Minutes: [DurationMin, Dur]
questions: |
  How many controllers are analysts? => show(controller[job_title == "analyst"], count(controller))
  Return the number of controllers with job title Analyst. => show(controller[job_title == "analyst"], count(controller))
  How many times did Bela Toth hand over to someone? => show(handover[outgoing_controller("Bela Toth")], count(handover))
  Count handovers with Bela Toth as outgoing controller. => show(handover[outgoing_controller("Bela Toth")], count(handover))
  On which dates did Freya Moss take over? => show(handover[incoming_controller("Freya Moss")], handover_date)
  List the dates of handovers where the incoming controller is Freya Moss. => show(handover[incoming_controller("Freya Moss")], handover_date)
  Who took over from Enzo Riva? => show(incoming_controller.of(handover[outgoing_controller("Enzo Riva")]))
  Show the incoming controllers of handovers given by Enzo Riva. => show(incoming_controller.of(handover[outgoing_controller("Enzo Riva")]))
  Who received the most handovers? Give the name and job title. => show(top(controller, count(~incoming_controller)), full_name, job_title)
  What are the full name and title of the most frequent incoming controller? => show(top(controller, count(~incoming_controller)), full_name, job_title)
  Which controllers have never handed over? => show(controller[not ~outgoing_controller])
  Find controllers who were not the outgoing controller in any handover. => show(controller[not ~outgoing_controller])
  Who was the outgoing controller at least 5 times? => show(controller[count(~outgoing_controller) >= 5])
  What is the average number of open issues for each outgoing controller? => show(handover, mean(open_issues), by(outgoing_controller))
  For handovers of Argus, show the outgoing controller, the incoming controller and the minutes. => show(handover[orbiter_name == "Argus"], outgoing_controller, incoming_controller, minutes)
  How many handovers were received by controllers at Hobart? => show(handover[incoming_controller(controller[site_name == "Hobart"])], count(handover))
  Count handovers whose incoming controller is based at the Hobart site. => show(handover[incoming_controller(controller[site_name == "Hobart"])], count(handover))
  How long did handovers from Aki Sorsa to Ines Prado take in total? => show(handover[outgoing_controller("Aki Sorsa"), incoming_controller("Ines Prado")], sum(minutes))
  Which site has the most antennas? => show(top(ground_site, num_antennas))
  Find the ground site with the highest antenna count. => show(top(ground_site, num_antennas))
  Which site has the most controllers? => show(top(ground_site, count(controller)))
  At which ground site do most controllers work? => show(top(ground_site, count(controller)))
  Which ground sites have no controllers? => show(ground_site[not controller])
  List the sites where nobody works. => show(ground_site[not controller])
  Show controllers' names and site names, highest paid first. => show(controller, full_name, site_name, desc(salary))
  By descending salary, list each controller's full name and the name of their site. => show(controller, full_name, site_name, desc(salary))
  What is the average salary in each hemisphere? => show(controller, mean(salary), by(hemisphere))
  Per hemisphere, what do controllers earn on average? => show(controller, mean(salary), by(hemisphere))
  Who earns more than Dina Haddad? => show(controller[salary > of(salary, "Dina Haddad")])
  Find controllers whose salary is greater than Dina Haddad's. => show(controller[salary > of(salary, "Dina Haddad")])
  Which sites have both an analyst and an operator? => show(ground_site[job_title == "analyst", also(job_title == "operator")])
  Show ground sites employing an analyst and also an operator. => show(ground_site[job_title == "analyst", also(job_title == "operator")])
  Give the name and purpose of the orbiter with the fewest handovers. => show(bottom(orbiter, count(handover)), orbiter_name, purpose)
  Which orbiter was handed over least often? Show name and purpose. => show(bottom(orbiter, count(handover)), orbiter_name, purpose)
  Which orbiters have more than 5 handovers, and how many? => show(orbiter[count(handover) > 5], label, count(handover))
  What is the altitude of the orbiter with the longest handover? => show(orbiter[top(handover, minutes)], altitude_km)
  How many antennas are in the southern hemisphere? => show(ground_site[hemisphere == "southern"], sum(num_antennas))
  Total the antennas of southern sites. => show(ground_site[hemisphere == "southern"], sum(num_antennas))
  List the different job titles at Kiruna. => show(controller[site_name == "Kiruna"], job_title, distinct)
  What unique titles do Kiruna's controllers hold? => show(controller[site_name == "Kiruna"], job_title, distinct)
  What are the mean and max minutes of handovers for weather orbiters? => show(handover[purpose == "weather"], mean(minutes), max(minutes))
  Give the names of the two highest orbiters. => show(top(orbiter, altitude_km, 2), orbiter_name)
  Name the 2 orbiters with the greatest altitude. => show(top(orbiter, altitude_km, 2), orbiter_name)
  Which orbiters had no handover in March 2025? => show(orbiter[not handover[handover_date == "March 2025"]])
  Show the ids of handovers with more than 6 open issues or longer than 45 minutes. => show(handover[open_issues > 6 or minutes > 45], handover_id)
  How many orbiters are there for each purpose? => show(orbiter, count(orbiter), by(purpose))
  Show each purpose with its count of orbiters. => show(orbiter, count(orbiter), by(purpose))
  Where does Goran Ilic work? => show(ground_site[full_name == "Goran Ilic"])
  Find the ground site of Goran Ilic. => show(ground_site[full_name == "Goran Ilic"])
  Which job titles are held by fewer than 3 controllers? => show(job_title[count(controller) < 3])
  Who is the lowest paid flight director? => show(bottom(controller[job_title == "flight director"], salary))
  Find the flight director with the smallest salary. => show(bottom(controller[job_title == "flight director"], salary))
  Which orbiters are not used for imaging? => show(orbiter[purpose != "imaging"])
  List orbiters whose purpose is not 'imaging'. => show(orbiter[purpose != "imaging"])
  How much fuel is left on Merlin? => lacks("fuel")
  Which operators speak French? => lacks("speak French")
  Who handed over to Cass Irwin? => show(outgoing_controller.of(handover[incoming_controller("Cass Irwin")]))
  List the outgoing controllers of handovers received by Cass Irwin. => show(outgoing_controller.of(handover[incoming_controller("Cass Irwin")]))
  Show the names of sites with over 4 antennas in alphabetical order. => show(ground_site[num_antennas > 4], site_name, asc(site_name))
  From A to Z, name the ground sites having more than four antennas. => show(ground_site[num_antennas > 4], site_name, asc(site_name))
