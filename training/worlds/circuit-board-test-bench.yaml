tables:
  customer:
    cust_id: id CU-
    cust_name: {each: [Ampero, Brightlink, Cordis Audio, Dynavolt, Elara Medical, Fluxon]}
    state: [CA, TX, OH, NY]
  board:
    board_id: id
    board_name: {each: [Motor Driver, Sensor Hub, Power Stage, LED Driver, Audio Mixer, Radio Module, Charger, Relay Card, Keypad]}
    num_layers: 1..12
    finish: [gold, tin, silver]
    unit_price: 2.00..140.00
    cust_id: -> customer
  tester:
    tester_id: id
    fname: {each: [Amy, Boris, Carmen, Darnell, Elif, Felix, Grace]}
    lname: [Huang, Ortega, Novak, Reed, Sandhu]
    salary: 34000..82000
  test_run:
    rows: 34
    run_id: id
    board_id: -> board
    tester_id: -> tester
    run_date: 2024-01-01..2025-06-12
    test_type: [optical, thermal, vibration]
    duration_min: 5..180
    units_failed: 0..25
headings:
  finish: [plating, fin]
  unit_price: [price each, u_prc]
  test_type: [kind of test, typ]
  salary: [annual pay, sal]
questions: |
  How many customers are in Texas? => show(customer[state == "TX"], count(customer))
  Count the clients from the state TX. => show(customer[state == "TX"], count(customer))
  List the id and name of customers in California or Ohio. => show(customer[state in ["CA", "OH"]], customer.cust_id, cust_name)
  For each board, give its name, its unit price and the customer's name. => show(board, board_name, unit_price, cust_name)
  Which customer is the Sensor Hub made for? => show(customer[board_name == "Sensor Hub"])
  How many layers does the Keypad board have? => show(board[board_name == "Keypad"], num_layers)
  Find the number of boards with more than 6 layers. => show(board[num_layers > 6], count(board))
  What is the average number of layers for each finish? => show(board, mean(num_layers), by(finish))
  Which board has the most layers? Give the name and finish. => show(top(board, num_layers), board_name, finish)
  Which board has the most test runs? Give the name and finish. => show(top(board, count(test_run)), board_name, finish)
  Return name and finish of the most frequently tested board. => show(top(board, count(test_run)), board_name, finish)
  Show the boards that have not been tested. => show(board[not test_run])
  What are the names of boards with no thermal test? => show(board[not test_run[test_type == "thermal"]], board_name)
  Which boards went through both optical and vibration tests? => show(board[test_type == "optical", also(test_type == "vibration")])
  Find every board that has an optical run and a vibration run too. => show(board[test_type == "optical", also(test_type == "vibration")])
  List the customers with a gold finish board but no tin finish board. => show(customer[finish == "gold", not board[finish == "tin"]])
  How many customers have no boards? => show(customer[not board], count(customer))
  Show the name and state of customers having at least 2 boards. => show(customer[count(board) >= 2], cust_name, state)
  What are the first and last names of all testers, ordered by last name? => show(tester, fname, lname, asc(lname))
  Give testers' first names and surnames, sorted alphabetically by surname. => show(tester, fname, lname, asc(lname))
  What is the last name of the lowest paid tester? => show(bottom(tester, salary), lname)
  How much does Carmen earn? => show(tester[fname == "Carmen"], salary)
  Find the first name and salary of testers who earn above the mean salary. => show(tester[salary > mean(salary)], fname, salary)
  Which tester ran the fewest tests? Show the id and first name. => show(bottom(tester, count(test_run)), tester.tester_id, fname)
  For each tester, list the first name and the count of test runs. => show(tester, fname, count(test_run))
  Who has tested the Charger? => show(tester[board_name == "Charger"])
  Give the distinct first names of testers who tested a board for Ampero. => show(tester[cust_name == "Ampero"], fname, distinct)
  How many runs were on boards of New York customers? => show(test_run[state == "NY"], count(test_run))
  Which testers have never run a vibration test? => show(tester[not test_run[test_type == "vibration"]])
  What is the total number of units failed? => show(test_run, sum(units_failed))
  How many test runs had more than 10 failed units? => show(test_run[units_failed > 10], count(test_run))
  Show for each test type the shortest, average and longest duration. => show(test_run, min(duration_min), mean(duration_min), max(duration_min), by(test_type))
  Which type of test takes the longest on average? => show(top(test_type, mean(duration_min)))
  Which test type is performed most? => show(top(test_type, count(test_run)))
  List the test types with fewer than 12 runs. => show(test_type[count(test_run) < 12])
  Which customer has the most failed units in total? => show(top(customer, sum(units_failed)))
  Return the run id, board name and tester's last name for runs longer than 120 minutes. => show(test_run[duration_min > "120 minutes"], run_id, board_name, lname)
  What is the first name of the tester who did the longest run? => show(tester[top(test_run, duration_min)], fname)
  Show the run dates for the most expensive board. => show(test_run[top(board, unit_price)], run_date)
  Which state is the customer of the cheapest board in? => show(customer[bottom(board, unit_price)], state)
  Find boards that cost less than the Relay Card. => show(board[unit_price < of(unit_price, "Relay Card")])
  Which boards have more layers than every silver board? => show(board[num_layers > max(num_layers, finish == "silver")])
  What are the unit prices of boards that have the word Driver in their name? => show(board[contains(board_name, "Driver")], unit_price)
  List the surnames of testers earning from 40000 to 60000. => show(tester[between(salary, 40000, 60000)], lname)
  Show the board names whose finish is not gold. => show(board[finish != "gold"], board_name)
  How many different finishes are there? => show(board, count(finish))
  Count the distinct boards that Felix has tested. => show(test_run[fname == "Felix"], count(board))
  What are the unique states of customers with a board priced over 80? => show(customer[unit_price > 80], state, distinct)
  List board names and layer counts, from highest unit price to lowest. => show(board, board_name, num_layers, desc(unit_price))
  Give the ids and dates of the 3 runs with the most units failed. => show(top(test_run, units_failed, 3), run_id, run_date)
  Show the states and their number of customers in descending order of the number. => show(customer, count(customer), by(state), desc(count(customer)))
  Which states have only one customer? => show(state[count(customer) == 1])
  Which boards were tested in 2024 but not in 2025? => show(board[run_date == 2024, not test_run[run_date == 2025]])
  What are the sum and average of the testers' salaries? => show(tester, sum(salary), mean(salary))
  Find the names of boards with over 50 units failed altogether. => show(board[sum(units_failed) > 50], board_name)
  Which testers have performed every test type? => show(tester[every(test_type)])
  What was the type and duration of the earliest test run? => show(bottom(test_run, run_date), test_type, duration_min)
  Return the highest unit price among Dynavolt's boards. => show(board[cust_name == "Dynavolt"], max(unit_price))
  Who designed the Audio Mixer? => lacks("designed")
  Show the name and thickness of the gold boards. => lacks("thickness")
