tables:
  forests:
    id: id
    name: {each: [Birk Wood, Cannop Chase, Elder Moss, Raven Heath, Tarn Copse]}
    terrain: [hilly, flat, marshy]
    area_ha: 40..900
  courses:
    id: id
    name: {each: [Long Brown, Short Green, Night Blue, Novice White, Sprint Red, Score Hour, Family Yellow, Elite Black]}
    length_km: 1.5..12.0
    climb_m: 0..450
    number_of_controls: 6..30
    forest_id: -> forests
  runners:
    id: id
    name: {each: [Siri Holm, Jan Vesely, Aino Rask, Urs Keller, Meg Tolley, Per Sand, Eva Kral, Tim Orde]}
    age_class: [Junior, Senior, Veteran]
    ranking_points: 500..1400
  results:
    rows: 30
    runner_id: -> runners
    course_id: -> courses
    minutes: 15..140
    status: [finished, mispunched, retired]
headings:
  terrain: [ground type, terr]
  minutes: [time taken, mins]
  climb_m: [ascent (m), clb]
questions: |
  Give the name of each course and the name of its forest. => show(course, course.name, forest.name)
  Which forest is each course in? Show course name and forest name. => show(course, course.name, forest.name)
  What are the ids and lengths of courses in hilly forests? => show(course[terrain == "hilly"], course.id, length_km)
  For forests with terrain hilly, list their courses' ids and lengths. => show(course[terrain == "hilly"], course.id, length_km)
  How many controls does Night Blue have? => show(course[course.name == "Night Blue"], number_of_controls)
  Return the number of controls on the course named night blue. => show(course[course.name == "Night Blue"], number_of_controls)
  How many results does Night Blue have? => show(result[course.name == "Night Blue"], count(result))
  Which course has the most controls? => show(top(course, number_of_controls))
  Which forest has the most courses? Give id, name and area. => show(top(forest, count(course)), forest.id, forest.name, area_ha)
  Show the id, name and area of the forest containing the largest number of courses. => show(top(forest, count(course)), forest.id, forest.name, area_ha)
  Which forests have no course? => show(forest[not course])
  Find forests not used for any course. => show(forest[not course])
  Who has run in Birk Wood? => show(runner[forest.name == "Birk Wood"])
  List runners with a result on a course in the forest Birk Wood. => show(runner[forest.name == "Birk Wood"])
  In which forests has Siri Holm run? => show(forest[runner.name == "Siri Holm"])
  Which runners have never mispunched? => show(runner[not result[status == "mispunched"]])
  Name the runners having no result with status 'mispunched'. => show(runner[not result[status == "mispunched"]])
  Who has run both Long Brown and Sprint Red? => show(runner[course.name == "Long Brown", also(course.name == "Sprint Red")])
  Find the runners with results on the Long Brown course and on the Sprint Red course. => show(runner[course.name == "Long Brown", also(course.name == "Sprint Red")])
  Which runners have run in flat forests but not in marshy ones? => show(runner[terrain == "flat", not forest[terrain == "marshy"]])
  Show runner name, course name and minutes for finished results, fastest first. => show(result[status == "finished"], runner.name, course.name, minutes, asc(minutes))
  For results with status finished, list the runner's name, the course's name and the minutes in ascending order of minutes. => show(result[status == "finished"], runner.name, course.name, minutes, asc(minutes))
  What are the best and the average time on each course? => show(result, min(minutes), mean(minutes), by(course))
  Per course, give minimum and mean minutes. => show(result, min(minutes), mean(minutes), by(course))
  Which runners have more than 4 results? Give name and age class. => show(runner[count(result) > 4], runner.name, age_class)
  Show name and age class for runners who ran over four times. => show(runner[count(result) > 4], runner.name, age_class)
  How many results are there for each age class? => show(result, count(result), by(age_class))
  Which age class has the most runners? => show(top(age_class, count(runner)))
  What is the commonest age class? => show(top(age_class, count(runner)))
  Which courses are longer than average and have under 200 m of climb? => show(course[length_km > mean(length_km), climb_m < "200 m"])
  Which runners have more ranking points than every Veteran? => show(runner[ranking_points > max(ranking_points, age_class == "Veteran")])
  Who is above the highest ranking points of the Veteran age class? => show(runner[ranking_points > max(ranking_points, age_class == "Veteran")])
  Give names and lengths of the courses in the biggest forest. => show(course[top(forest, area_ha)], course.name, length_km)
  What courses lie in the forest with the largest area? Name and length, please. => show(course[top(forest, area_ha)], course.name, length_km)
  What is the terrain of the forest with the shortest course? => show(forest[bottom(course, length_km)], terrain)
  List the distinct age classes of runners who retired. => show(runner[status == "retired"], age_class, distinct)
  How many different runners and different courses appear in the results? => show(result, count(runner), count(course))
  List the courses by climb, greatest first. => show(course, desc(climb_m))
  Sort course names in descending order of climb. => show(course, desc(climb_m))
  Show the top 3 runners by ranking points, with name and points. => show(top(runner, ranking_points, 3), runner.name, ranking_points)
  Which courses has no Junior run? => show(course[not runner[age_class == "Junior"]])
  What is the total length of courses in each forest? => show(course, sum(length_km), by(forest))
  Which terrains have a total area over 500? => show(terrain[sum(area_ha) > 500])
  Count the courses with between 10 and 20 controls. => show(course[between(number_of_controls, 10, 20)], count(course))
  How many courses have from 10 to 20 controls? => show(course[between(number_of_controls, 10, 20)], count(course))
  Show every status with its number of results, rarest first. => show(result, count(result), by(status), asc(count(result)))
  What is the name of the runner with id 3? => show(runner[runner.id == 3])
  Which forests have a name that ends in "Heath"? => show(forest[ends_with(forest.name, "Heath")])
  What club does Jan Vesely run for? => lacks("club")
  Give the name and map scale of each marshy forest. => lacks("map scale")
  How many results were on Elite Black in the rain? => lacks("in the rain")
  How long did Meg Tolley take on Short Green? => show(result[runner.name == "Meg Tolley", course.name == "Short Green"], minutes)
  Find the minutes for runner Meg Tolley on course Short Green. => show(result[runner.name == "Meg Tolley", course.name == "Short Green"], minutes)
  Which courses are either shorter than 3 km or have fewer than 10 controls? => show(course[length_km < "3 km" or number_of_controls < 10])
  Who has spent the most minutes running in total? => show(top(runner, sum(minutes)))
  What is the average of ranking points for runners other than Seniors? => show(runner[age_class != "Senior"], mean(ranking_points))
  For each runner, show the id, name and number of results. => show(runner, runner.id, runner.name, count(result))
  Which course has the fewest results? => show(bottom(course, count(result)))
  How large is Elder Moss? => show(forest[forest.name == "Elder Moss"], area_ha)
  Count the forests of each terrain. => show(forest, count(forest), by(terrain))
