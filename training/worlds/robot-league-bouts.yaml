tables:
  TEAM:
    TEAM_ID: id
    NAME: {each: [Gear Heads, Volt Vandals, Scrap Kings, Torque Club, Iron Owls, Servo Squad, Spark Club, Rust Belt]}
    CITY: [Austin, Detroit, Seattle, Tulsa]
    YEAR: 2005..2022
    SPONSOR: [Boltline, Maxcell, Fabrico, ""]
    BUDGET: 2000..90000
  ROBOT:
    ROBOT_ID: id R
    NAME: {each: [Mauler, Tin Terror, Buzzkill, Anvil, Whiplash Jr, Crab Cake, Doomba, Night Terror, Sawtooth, Pancake, Grinder, Hornet, Big Wedge, Rattle]}
    TEAM_ID: -> TEAM
    TYPE: [spinner, flipper, crusher, rammer]
    WEIGHT_LB: 30..250
    TOP_SPEED: 5..30
    WHEELS: 2..8
    ARMOR: [steel, titanium, aluminum]
    BUILD_COST: 500..30000
    YEAR: 2012..2025
    RETIRED: [Y, N]
  ARENA:
    ARENA_ID: id
    NAME: {each: [The Pit, Foundry Hall, Thunder Box, Steel Garden, Hangar Nine, Dock Hall]}
    CITY: [Austin, Reno, Detroit, Omaha]
    CAPACITY: 300..9000
  BOUT:
    rows: 36
    BOUT_ID: id
    ARENA_ID: -> ARENA
    WON_BY: -> ROBOT
    LOST_BY: -> ROBOT
    BOUT_DATE: 2021-01-01..2025-06-01
    SECONDS: 10..180
    ATTENDANCE: 100..8000
    KNOCKOUT: [1, 0]
headings:
  BUDGET: [Funding, BDGT]
  ARMOR: [Armor Material, MAT]
  CAPACITY: [Seats, CAP]
  ATTENDANCE: [Crowd, ATT]
  SECONDS: [Duration (s), SECS]
questions: |
  What is the count of robots? => show(robot, count(robot))
  Write down the name, weight and type of each bot. => show(robot, name, weight_lb, type)
  Name the teams from Detroit. => show(team[city == "Detroit"], name)
  List venue names and seating, from the largest capacity down. => show(arena, name, capacity, desc(capacity))
  What armour materials are in use? List each once. => show(armor)
  Get the average and the highest construction cost of spinners. => show(robot[type == "spinner"], mean(build_cost), max(build_cost))
  Get the number of machines of every type. => show(robot, count(robot), by(type))
  Which squad owns the most robots? Get its name, city and sponsor. => show(top(team, count(robot)), name, city, sponsor)
  Get the names of teams that haven't built any robot. => show(team[not robot], name)
  Get the id and name of teams with 2 or more bots. => show(team[count(robot) >= 2], team_id, name)
  Which robot has the most victories? Get its name and the number of victories. => show(top(robot, count(~won_by)), name, count(~won_by))
  Which bot was defeated most often? Get its name and type. => show(top(robot, count(~lost_by)), name, type)
  Get the names of the undefeated robots, the ones with no lost bout. => show(robot[not ~lost_by], name)
  Get the names of robots that have lost a fight but never won one. => show(robot[~lost_by, not ~won_by], name)
  How many fights has Mauler won? => show(bout[won_by("Mauler")], count(bout))
  Get the dates and lengths of the fights Pancake lost. => show(bout[lost_by("Pancake")], bout_date, seconds)
  Get the names and weights of robots that beat Hornet. => show(won_by.of(bout[lost_by("Hornet")]), name, weight_lb)
  Get the date, winner and loser of the shortest match. => show(bottom(bout, seconds), bout_date, won_by, lost_by)
  How many matches were won by flippers? => show(bout[won_by(robot[type == "flipper"])], count(bout))
  Get each robot's name and its number of defeats. => show(robot, name, count(~lost_by))
  Get the names of robots with more than 3 wins. => show(robot[count(~won_by) > 3], name)
  How many distinct robots have won by knockout? => show(bout[knockout], count(won_by))
  Which venue hosted the most fights? Get its id and name. => show(top(arena, count(bout)), arena_id, name)
  Get the names of arenas that hosted no fight in 2024. => show(arena[not bout[bout_date == 2024]], name)
  For each venue get the name, the number of bouts and the average crowd. => show(arena, name, count(bout), mean(attendance))
  Get the names of teams having both a spinner and a crusher. => show(team[type == "spinner", also(type == "crusher")], name)
  Get the names of teams with a steel robot but without a titanium one. => show(team[armor == "steel", not robot[armor == "titanium"]], name)
  Get the names of bots that have 4 wheels or weigh under 100. => show(robot[wheels == 4 or weight_lb < 100], name)
  Get the name and speed of robots faster than the average. => show(robot[top_speed > mean(top_speed)], name, top_speed)
  Get the names of robots heavier than the heaviest rammer. => show(robot[weight_lb > max(weight_lb, type == "rammer")], name)
  Get ids and names of the robots with Terror in the name. => show(robot[contains(name, "Terror")], robot_id, name)
  Get the robot names together with their team names, ordered by robot name. => show(robot, name, team.name, asc(name))
  Get the names of robots whose team was founded after 2015. => show(robot[team.year > 2015], name)
  Get the names of robots built in 2020 or later. => show(robot[year >= 2020], name)
  What team does the fastest robot belong to? Get the team's name and city. => show(top(robot, top_speed), team.name, team.city)
  Get the name and funding of the poorest team. => show(bottom(team, budget), name, budget)
  Which city has the most teams? Get the city and the number. => show(top(team.city, count(team)), label, count(team))
  Get the cities with more than one arena. => show(arena.city[count(arena) > 1])
  How many fights were staged in Reno? => show(bout[arena.city == "Reno"], count(bout))
  Get the names of teams with no sponsor. => show(team[missing(sponsor)], name)
  Get the total budget per sponsor. => show(team, sum(budget), by(sponsor))
  How many robots are retired? => show(robot[retired], count(robot))
  Get the ids and crowds of the 3 best attended bouts. => show(top(bout, attendance, 3), bout_id, attendance)
  Get the most widely used armor. => show(top(armor, count(robot)))
  Which types of robot have a mean weight over 120? => show(type[mean(weight_lb) > 120])
  Get the minimum, maximum and average duration of knockouts. => show(bout[knockout], min(seconds), max(seconds), mean(seconds))
  Get the armor and wheel count of Sawtooth. => show(robot[name == "Sawtooth"], armor, wheels)
  Get the names of venues that held fights in both 2021 and 2023. => show(arena[bout_date == 2021, also(bout_date == 2023)], name)
  Get each team's name and how much its robots cost in total. => show(team, name, sum(build_cost))
  Get the distinct types of robots fielded by Iron Owls. => show(type[team.name == "Iron Owls"])
  What's the average weight of the robots that have won a bout? => show(won_by, mean(weight_lb))
  Get the names of arenas seating between 1000 and 5000. => show(arena[between(capacity, 1000, 5000)], name)
  Get the bout id and arena name for fights longer than 120 seconds. => show(bout[seconds > 120], bout_id, arena.name)
  How many different sponsors are there? => show(team, count(sponsor))
  Get the name and cost of the priciest robot that isn't retired. => show(top(robot[not retired], build_cost), name, build_cost)
  Get the names of robots that won at The Pit. => show(won_by.of(bout[arena.name == "The Pit"]), name)
  Get all data on teams from Austin or Tulsa. => show(team[city in ["Austin", "Tulsa"]], everything)
  Get the name and driver of each flipper. => lacks("driver")
  Which robot has the biggest battery? Get its name. => lacks("battery")
  How many televised bouts were held at Dock Hall? => lacks("televised")
