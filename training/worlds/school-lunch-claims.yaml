tables:
  nutrition_program:
    rows: 60
    SiteName: {each: [Amberly Elementary, Birch Run Middle, Calloway High, Deer Park Elementary, Eastlake Academy, Fenwick High, Granite Falls Middle, Hollis Charter, Ironwood Elementary, Jessop Prep, Kenmore Middle, Linden Heights High]}
    ProgramYear: {each: [2020, 2021, 2022, 2023, 2024]}
    Sponsor: {by: SiteName, values: [Tolland Unified District, Redfern County Schools, Bayview Trust]}
    Kitchen: [onsite_cook, central_kitchen, vended]
    Enrollment: 180..2100
    FreeEligPct: 8..92%
    LunchFree: 4000..120000
    LunchReduced: 500..20000
    LunchPaid: 2000..90000
    BrkfstServed: 1000..70000
    SnacksServed: 0..15000
    OperDays: 150..185
    LunchPrice: $2.00..4.50
    BrkfstPrice: $1.00..2.50
    Reimbursement: $30000..600000
    FoodCost: $25000..400000
    MealDebt: $0..14000
    NetBalance: -60000..80000
    WastePct: 5..35% ?
    SaladBar: [Y, N]
headings:
  Sponsor: [District, sfa_name]
  Kitchen: [Kitchen Type, prep_typ]
  Enrollment: [Students, enr]
  FreeEligPct: [Eligible for Free Meals (%), frl_pct]
  BrkfstServed: [Breakfasts, bkf_cnt]
  OperDays: [Serving Days, op_days]
  Reimbursement: [Amount Reimbursed, reimb_amt]
  MealDebt: [Unpaid Meal Debt, debt_amt]
  NetBalance: [Surplus, net_bal]
questions: |
  how many schools take part => show(nutrition_program, count(site_name))
  free dinners handed out in 2023 => show(nutrition_program[program_year == 2023], sum(lunch_free))
  which cafeteria served the most breakfasts in 2024 => show(top(nutrition_program[program_year == 2024], brkfst_served))
  top 3 schools by total reimbursement => show(top(site_name, sum(reimbursement), 3))
  who ran at a loss in 2022 => show(nutrition_program[net_balance < 0, program_year == 2022])
  size of the biggest deficit => show(nutrition_program, min(net_balance))
  what did lunch cost a kid at Calloway in 2024 => show(nutrition_program[site_name == "Calloway High", program_year == 2024], lunch_price)
  priciest breakfast => show(nutrition_program, max(brkfst_price))
  how many pupils did Hollis have in 2021 => show(nutrition_program[site_name == "Hollis Charter", program_year == 2021], enrollment)
  grocery spend per year => show(nutrition_program, sum(food_cost), by(program_year))
  how much did families owe in 2024 => show(nutrition_program[program_year == 2024], sum(meal_debt))
  which school throws away the most on average => show(top(site_name, mean(waste_pct)))
  campuses with a salad bar in 2023 => show(nutrition_program[salad_bar, program_year == 2023])
  how many cooked on site in 2020 => show(nutrition_program[kitchen == "onsite_cook", program_year == 2020], count(nutrition_program))
  full price lunches sold by district => show(nutrition_program, sum(lunch_paid), by(sponsor))
  all lunches in 2022, free plus reduced plus paid => show(nutrition_program[program_year == 2022], sum(lunch_free + lunch_reduced + lunch_paid))
  Tolland, vended, over 1000 students, 2021 => show(nutrition_program[sponsor == "Tolland Unified District", kitchen == "vended", enrollment > 1000, program_year == 2021])
  highest share qualifying for free meals => show(nutrition_program, max(free_elig_pct))
  neediest school in 2024 by free meal eligibility => show(top(nutrition_program[program_year == 2024], free_elig_pct))
  average lunch price year on year => show(nutrition_program, mean(lunch_price), by(program_year))
  kitchen types counted per year => show(nutrition_program, count(nutrition_program), by(kitchen), by(program_year))
  how many days was Fenwick serving in 2020 => show(nutrition_program[site_name == "Fenwick High", program_year == 2020], oper_days)
  has Jessop ever lost money => whether(nutrition_program[site_name == "Jessop Prep", net_balance < 0])
  snacks at Deer Park over all years => show(nutrition_program[site_name == "Deer Park Elementary"], sum(snacks_served))
  percent rise in food spend from 2020 to 2024 => show(nutrition_program, growth(sum(food_cost), program_year == 2020, program_year == 2024))
  claims with waste left blank => show(nutrition_program[missing(waste_pct)])
  which district got the most money back => show(top(sponsor, sum(reimbursement)))
  food cost per student for each in 2023 => show(nutrition_program[program_year == 2023], label, food_cost / enrollment)
  where did food cost more than was reimbursed in 2024 => show(nutrition_program[food_cost > reimbursement, program_year == 2024])
  cheapest lunch in 2022, which school => show(bottom(nutrition_program[program_year == 2022], lunch_price))
  who are the sponsors => show(sponsor)
  Kenmore's debt by year => show(nutrition_program[site_name == "Kenmore Middle"], program_year, meal_debt)
  is waste lower with a salad bar than without, on average => whether(nutrition_program, mean(waste_pct, salad_bar) < mean(waste_pct, not salad_bar))
  how many schools under Redfern => show(nutrition_program[sponsor == "Redfern County Schools"], count(site_name))
  biggest school each year => show(top(nutrition_program, enrollment), by(program_year))
  which year had the most discounted lunches => show(top(program_year, sum(lunch_reduced)))
  schools in the red overall across the years => show(site_name[sum(net_balance) < 0])
  2024 canteens ordered by unpaid balances, highest first => show(nutrition_program[program_year == 2024], desc(meal_debt))
  median roll => show(nutrition_program, median(enrollment))
  lunch above $4 in the most recent year => show(nutrition_program[lunch_price > 4, latest(program_year)])
  Ironwood 2022, the lot => show(nutrition_program[site_name == "Ironwood Elementary", program_year == 2022], everything)
  morning meals at Bayview schools since 2022 => show(nutrition_program[sponsor == "Bayview Trust", program_year >= 2022], sum(brkfst_served))
  avg surplus by kitchen => show(nutrition_program, mean(net_balance), by(kitchen))
  how many had over 75% eligible in 2021 => show(nutrition_program[free_elig_pct > 75, program_year == 2021], count(nutrition_program))
  most snacks in a single year at one school => show(nutrition_program, max(snacks_served))
  Amberly or Eastlake: more students in 2023? => show(top(nutrition_program[site_name in ["Amberly Elementary", "Eastlake Academy"], program_year == 2023], enrollment))
  each sponsor's part of the food bill => show(nutrition_program, part(sum(food_cost)), by(sponsor))
  how many years did Linden Heights use the central kitchen => show(nutrition_program[site_name == "Linden Heights High", kitchen == "central_kitchen"], count(nutrition_program))
  who made the largest surplus in 2021 => show(top(nutrition_program[program_year == 2021], net_balance))
  open fewer than 160 days in 2020 => show(nutrition_program[oper_days < 160, program_year == 2020])
  children covered in 2024 by district => show(nutrition_program[program_year == 2024], sum(enrollment), by(sponsor))
  percent without a salad bar in 2022 => show(nutrition_program[program_year == 2022], share(count(nutrition_program), not salad_bar))
  price of a snack at Calloway => lacks("price of a snack")
  vegetarian lunches served in 2023 => lacks("vegetarian")
  labor cost by district => lacks("labor cost")
  average calories per breakfast => lacks("calories")
  most popular dish at Fenwick => lacks("dish")
  how many cooks does Hollis have => lacks("cooks")
  rural schools with a salad bar in 2024 => lacks("rural")
  cartons of milk per year => lacks("cartons of milk")
