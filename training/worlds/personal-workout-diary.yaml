tables:
  export 2025:
    rows: 220
    start_time: 2023-06-01..2025-06-17 time
    activity_type: [Run, Ride, Swim, Walk, Rowing]
    duration_min: 12..150
    distance_km: 0.8..60.0
    kcal: 80..1400
    avg_hr: 95..160 ?
    max_hr: 160..198
    effort: 1..10
    indoor: [1, 0]
    partner: [Jo, Marcus, Tess, ""]
    mood: [great, ok, tired]
    comment: [knee sore, new shoes, hill intervals, rainy and windy, sore back, ""]
headings:
  start_time: [Date, ts]
  activity_type: [Sport, act]
  duration_min: [Moving Time (min), dur_min]
  distance_km: [Distance (km), dist_km]
  kcal: [Calories Burned, cal]
  avg_hr: [Average Heart Rate, hr_mean]
  max_hr: [Peak Heart Rate, hr_max]
  effort: [Intensity, rpe]
  partner: [Trained With, buddy]
questions: |
  how many workouts have i logged => show(export_2025, count(export_2025))
  how far did I run last month => show(export_2025[activity_type == "Run", start_time == "last month"], sum(distance_km))
  total miles cycled in 2024 => show(export_2025[activity_type == "Ride", start_time == 2024], convert(sum(distance_km), "miles"))
  when did i last swim => show(export_2025[activity_type == "Swim"], max(start_time))
  furthest run => show(top(export_2025[activity_type == "Run"], distance_km))
  whats the highest my pulse has ever hit => show(export_2025, max(max_hr))
  calories burnt this year => show(export_2025[start_time == "this year"], sum(kcal))
  how long is my average walk => show(export_2025[activity_type == "Walk"], mean(duration_min))
  which sport do I do most => show(top(activity_type, count(export_2025)))
  did I train yesterday => whether(export_2025[start_time == "yesterday"])
  time spent exercising by activity => show(export_2025, sum(duration_min), by(activity_type))
  monthly running km 2025 => show(export_2025[activity_type == "Run", start_time == 2025], sum(distance_km), by(year_month(start_time)))
  runs over 10 km => show(export_2025[activity_type == "Run", distance_km > "10 km"])
  sessions longer than 2 hrs => show(export_2025[duration_min > "2 hours"])
  how many times did I go out with Marcus => show(export_2025[partner == "Marcus"], count(export_2025))
  who do i train with the most => show(top(partner, count(export_2025)))
  solo sessions count => show(export_2025[missing(partner)], count(export_2025))
  entries where I mention my knee => show(export_2025[contains(comment, "knee")])
  how often did i write sore in 2024 => show(export_2025[contains(comment, "sore"), start_time == 2024], count(export_2025))
  5 toughest sessions => show(top(export_2025, effort, 5))
  outdoor rides over 20 miles where I felt great => show(export_2025[not indoor, activity_type == "Ride", distance_km > "20 miles", mood == "great"])
  which day of the week am I most active, by minutes => show(top(weekday(start_time), sum(duration_min)))
  what hour do i usually start => show(top(hour(start_time), count(export_2025)))
  average pace on runs, min per km => show(export_2025[activity_type == "Run"], mean(duration_min / distance_km))
  fastest ride => show(top(export_2025[activity_type == "Ride"], distance_km / duration_min))
  do I burn more per session rowing or swimming => show(top(activity_type[activity_type in ["Rowing", "Swim"]], mean(kcal)))
  did I cover more distance in May 2025 than April 2025 => whether(export_2025, sum(distance_km, start_time == "May 2025") > sum(distance_km, start_time == "April 2025"))
  percent change in run distance from Q1 2024 to Q1 2025 => show(export_2025[activity_type == "Run"], growth(sum(distance_km), start_time == "Q1 2024", start_time == "Q1 2025"))
  how much of my training is indoors, % of sessions => show(export_2025, share(count(export_2025), indoor))
  avg heart rate by sport => show(export_2025, mean(avg_hr), by(activity_type))
  workouts with no average HR => show(export_2025[missing(avg_hr)])
  date, distance and time of my last 3 runs => show(top(export_2025[activity_type == "Run"], start_time, 3), start_time, distance_km, duration_min)
  what was my very first activity => show(bottom(export_2025, start_time), activity_type)
  best month for calories => show(top(year_month(start_time), sum(kcal)))
  workouts per month on average => show(export_2025, per(mean(count(export_2025)), year_month(start_time)))
  have I ever swum more than 3 km => whether(export_2025[activity_type == "Swim", distance_km > "3 km"])
  weekend walks with Tess => show(export_2025[start_time == "weekend", activity_type == "Walk", partner == "Tess"])
  how did I feel after the longest session by time => show(top(export_2025, duration_min), mood)
  effort vs mood, averages => show(export_2025, mean(effort), by(mood))
  peak hr above 190, most recent first => show(export_2025[max_hr > 190], desc(start_time))
  months where I did more than 10 workouts => show(year_month(start_time)[count(export_2025) > 10])
  distance PB for each sport => show(export_2025, max(distance_km), by(activity_type))
  what sports have I done with Jo => show(activity_type[partner == "Jo"])
  how many more rides than runs => show(export_2025, excess(count(export_2025), activity_type == "Ride", activity_type == "Run"))
  totals for last week: time, km, kcal => show(export_2025[start_time == "last week"], sum(duration_min), sum(distance_km), sum(kcal))
  tired after an effort of 3 or less, how many times => show(export_2025[mood == "tired", effort <= 3], count(export_2025))
  have i passed 500 km this year => whether(export_2025[start_time == "this year"], sum(distance_km) > 500)
  on how many different days did i exercise in 2024 => show(export_2025[start_time == 2024], count(date(start_time)))
  everything except walks since March 2025 => show(export_2025[activity_type != "Walk", start_time >= "March 2025"])
  biggest calorie burn in one go => show(export_2025, max(kcal))
  who have I both run and swum with => show(partner[activity_type == "Run", also(activity_type == "Swim")])
  sessions per year per sport => show(export_2025, count(export_2025), by(year(start_time)), by(activity_type))
  hill intervals, how far in total => show(export_2025[comment == "hill intervals"], sum(distance_km))
  shortest indoor row by duration => show(bottom(export_2025[indoor, activity_type == "Rowing"], duration_min))
  how many steps last week => lacks("steps")
  total elevation gain on rides in 2024 => lacks("elevation gain")
  yoga sessions this month => lacks("yoga")
  whats my resting heart rate => lacks("resting")
  how much weight have I lost => lacks("weight")
  runs with Priya => lacks("Priya")
