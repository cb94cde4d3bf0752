tables:
  drt0201:
    TestCentre: {each: [Ashcombe, Bexwell, Carrow Bridge, Dalby Road, Elmstead, Farley Cross, Grangeton, Holloway Park]}
    Year: {each: [2019, 2020, 2021, 2022, 2023, 2024]}
    Gender: {each: [Male, Female]}
    AreaType: {by: TestCentre, values: [Urban, Rural, Suburban]}
    TestsConducted: 2000..6000
    Passes: 800..2000
    PassRatePct: 31.0..72.0
    FirstTimePasses: 300..800
    ZeroFaultPasses: 5..120
    Cancellations: 20..500
    AvgWaitWeeks: 2.0..24.0 ?
headings:
  TestsConducted: [Attempts, n_cond]
  Passes: [Successful Candidates, n_pass]
  PassRatePct: [Success Rate (%), pass_pct]
  Cancellations: [Tests Called Off, canc]
  AvgWaitWeeks: [Waiting Time (weeks), wait_wks]
  Gender: [Sex, gndr]
  AreaType: [Setting, area_typ]
questions: |
  how many people took their driving test in 2023 => show(drt_0201[year == 2023], sum(tests_conducted))
  where is it easiest to pass => show(top(test_centre, mean(pass_rate_pct)))
  hardest place to pass at the moment => show(bottom(test_centre[latest(year)], mean(pass_rate_pct)))
  how many women passed at Bexwell in 2022 => show(drt_0201[gender == "Female", test_centre == "Bexwell", year == 2022], passes)
  do men have a better pass rate than women on average => whether(drt_0201, mean(pass_rate_pct, gender == "Male") > mean(pass_rate_pct, gender == "Female"))
  how long do you currently have to wait at Elmstead => show(drt_0201[latest(year), test_centre == "Elmstead"], mean(avg_wait_weeks))
  busiest centre => show(top(test_centre, sum(tests_conducted)))
  how many learners got through first go in 2021 => show(drt_0201[year == 2021], sum(first_time_passes))
  tests called off each year => show(drt_0201, sum(cancellations), by(year))
  How many test centres are there? => show(drt_0201, count(test_centre))
  which sites are out in the countryside => show(test_centre[area_type == "Rural"])
  perfect drives with no faults, by sex => show(drt_0201, sum(zero_fault_passes), by(gender))
  how many men failed at Dalby in 2020 => show(drt_0201[gender == "Male", test_centre == "Dalby Road", year == 2020], tests_conducted - passes)
  total number of fails in 2024 => show(drt_0201[year == 2024], sum(tests_conducted - passes))
  what percentage of tests were taken by women => show(drt_0201, share(sum(tests_conducted), gender == "Female"))
  which year had the longest queues => show(top(year, mean(avg_wait_weeks)))
  how far did test numbers move from 2019 to 2020, in percent => show(drt_0201, growth(sum(tests_conducted), year == 2019, year == 2020))
  average success rate by type of area => show(drt_0201, mean(pass_rate_pct), by(area_type))
  league table of centres by average pass rate, best first => show(drt_0201, mean(pass_rate_pct), by(test_centre), desc(mean(pass_rate_pct)))
  3 places with the shortest wait in 2024 => show(bottom(test_centre[year == 2024], mean(avg_wait_weeks), 3))
  female pass rate Ashcombe 2019 => show(drt_0201[gender == "Female", test_centre == "Ashcombe", year == 2019], pass_rate_pct)
  how many people have passed at Carrow Bridge since 2021 => show(drt_0201[test_centre == "Carrow Bridge", year >= 2021], sum(passes))
  who cancels the most tests => show(top(test_centre, sum(cancellations)))
  in the most recent year, how many candidates were successful => show(drt_0201[latest(year)], sum(passes))
  gap between the men's and women's average pass rates => show(drt_0201, gap(mean(pass_rate_pct), gender == "Male", gender == "Female"))
  centres where under 40% of men passed in 2023 => show(test_centre[pass_rate_pct < 40, gender == "Male", year == 2023])
  highest pass rate ever recorded => show(drt_0201, max(pass_rate_pct))
  my daughter's booked at Farley. what's the latest pass rate for women there? => show(drt_0201[test_centre == "Farley Cross", latest(year), gender == "Female"], pass_rate_pct)
  is Grangeton an urban centre => whether(drt_0201[test_centre == "Grangeton", area_type == "Urban"])
  waiting times at Holloway over the years => show(drt_0201[test_centre == "Holloway Park"], mean(avg_wait_weeks), by(year))
  attempts and passes per centre for 2022 => show(drt_0201[year == 2022], sum(tests_conducted), sum(passes), by(test_centre))
  where did the average wait grow the most between 2019 and 2024 => show(top(test_centre, rise(mean(avg_wait_weeks), year == 2019, year == 2024)))
  quietest year at Bexwell => show(bottom(year[test_centre == "Bexwell"], sum(tests_conducted)))
  how many more men than women sat the test in 2021 => show(drt_0201[year == 2021], excess(sum(tests_conducted), gender == "Male", gender == "Female"))
  what share of passes were at the first attempt => show(drt_0201, percent(sum(first_time_passes), sum(passes)))
  best centre by pass rate in each year => show(top(test_centre, mean(pass_rate_pct)), by(year))
  Am I likelier to pass at Elmstead or at Ashcombe? => show(top(test_centre[test_centre in ["Elmstead", "Ashcombe"]], mean(pass_rate_pct)))
  was the wait ever longer than 20 weeks at Dalby Road => whether(drt_0201[avg_wait_weeks > 20, test_centre == "Dalby Road"])
  centres that have run more than 50,000 tests in all => show(test_centre[sum(tests_conducted) > 50000])
  how many flawless passes did suburban centres have in 2020 => show(drt_0201[area_type == "Suburban", year == 2020], sum(zero_fault_passes))
  all tests ever, total => show(drt_0201, sum(tests_conducted))
  names of the centres => show(test_centre)
  pull up the 2023 rows for Grangeton => show(drt_0201[year == 2023, test_centre == "Grangeton"])
  median wait => show(drt_0201, median(avg_wait_weeks))
  where do women do best => show(top(test_centre[gender == "Female"], mean(pass_rate_pct)))
  passes by year and gender => show(drt_0201, sum(passes), by(year), by(gender))
  how many bookings got scrapped at Ashcombe from 2020 to 2022 => show(drt_0201[test_centre == "Ashcombe", between(year, 2020, 2022)], sum(cancellations))
  which centres have gaps in their waiting time data => show(test_centre[missing(avg_wait_weeks)])
  how up to date is this, what's the last year => show(drt_0201, max(year))
  how many rural centres do we have => show(drt_0201[area_type == "Rural"], count(test_centre))
  among urban centres, which tests the most men now => show(top(test_centre[area_type == "Urban", gender == "Male", latest(year)], sum(tests_conducted)))
  split of 2024 cancellations across centres as percentages => show(drt_0201[year == 2024], part(sum(cancellations)), by(test_centre))
  year with the most first timers passing => show(top(year, sum(first_time_passes)))
  lowest and highest pass rate at Carrow => show(drt_0201[test_centre == "Carrow Bridge"], min(pass_rate_pct), max(pass_rate_pct))
  pass rate for teenagers => lacks("teenagers")
  which examiner is the strictest => lacks("examiner")
  how much does a test cost at Bexwell => lacks("cost")
  how many women passed in an automatic in 2023 => lacks("in an automatic")
  most common reason for failing => lacks("reason for failing")
  what's the wait at Pinner now => lacks("Pinner")
