tables:
  volunteers:
    Vol ID: id
    Name: {each: [Pat Ngata, Lucy Ferro, Abdi Warsame, Joan Tully, Mateo Cruz, Bev Harker, Sunil Rao, Kit Lowell, Erin Shaw]}
    Age: 16..82
    Signed Up: 2018-01-01..2025-03-01
    Has Car: [Y, N]
    Email: [pat@mail.example, lf@post.example, help@aid.example, ""]
  sites:
    Site Code: id S
    Site Name: {each: [Methodist Hall, Depot, Youth Centre, Parkside Pantry]}
    Area: [North, South]
  shifts:
    Shift No: id
    Vol ID: -> volunteers
    Site Code: -> sites
    Clock In: 2023-01-01..2025-06-18 time
    Task: [Sorting, Delivery, Front desk, Cooking]
    Hrs: 1.0..8.0
    Parcels: 0..70
    Expenses: $0.00..35.00 ?
    No Show: [yes, no]
headings:
  Task: [Role, job]
  Hrs: [Hours Worked, dur_h]
  Parcels: [Boxes Packed, n_pcl]
  Expenses: [Amount Claimed, exp_amt]
  Signed Up: [Join Date, reg_dt]
  Clock In: [Shift Start, ts]
  Area: [Side of Town, ar]
questions: |
  how many helpers signed up => show(volunteer, count(volunteer))
  who's got a car => show(volunteer[has_car])
  Joan's email => show(volunteer[name == "Joan Tully"], email)
  hrs last month total => show(shift[clock_in == "last month"], sum(hrs))
  who put in most hours => show(top(volunteer, sum(hrs)))
  boxes packed per site => show(shift, sum(parcels), by(site))
  no shows count => show(shift[no_show], count(shift))
  how old is Kit => show(volunteer[name == "Kit Lowell"], age)
  newest recruit => show(top(volunteer, signed_up))
  Abdi claimed how much => show(shift[name == "Abdi Warsame"], sum(expenses))
  jobs we have => show(task)
  north sites => show(site[area == "North"])
  avg shift length cooking => show(shift[task == "Cooking"], mean(hrs))
  over 70s => show(volunteer[age > 70])
  who does deliveries => show(volunteer[task == "Delivery"])
  shifts by role => show(shift, count(shift), by(task))
  depot shifts this week => show(shift[site_name == "Depot", clock_in == "this week"])
  joined in 2021 => show(volunteer[signed_up == 2021])
  vols a-z => show(volunteer, asc(label))
  has Bev done front desk => whether(shift[name == "Bev Harker", task == "Front desk"])
  largest claim => show(shift, max(expenses))
  quietest site by shifts => show(bottom(site, count(shift)))
  no email on file => show(volunteer[missing(email)])
  who hasnt done a shift since March 2025 => show(volunteer[not shift[clock_in >= "March 2025"]])
  no show rate by weekday => show(shift, share(count(shift), no_show), by(weekday(clock_in)))
  50+ hrs total, name + email => show(volunteer[sum(hrs) >= 50], label, email)
  delivery ppl without a car => show(volunteer[task == "Delivery", not has_car])
  parcels month by month 2024 => show(shift[clock_in == 2024], sum(parcels), by(year_month(clock_in)))
  top 5 packers by parcels => show(top(volunteer, sum(parcels), 5))
  unique vols at Youth Centre, number => show(shift[site_name == "Youth Centre"], count(volunteer))
  when did Sunil last work => show(shift[name == "Sunil Rao"], max(clock_in))
  parcels per hour each sorting shift => show(shift[task == "Sorting"], parcels / hrs)
  been here longer than Erin => show(volunteer[signed_up < of(signed_up, "Erin Shaw")])
  hours + expenses by area => show(shift, sum(hrs), sum(expenses), by(area))
  weekend shifts over 6 hrs who and where => show(shift[clock_in == "weekend", hrs > 6], volunteer, site)
  younger than avg => show(volunteer[age < mean(age)])
  Lucy or Mateo shifts newest first => show(shift[name in ["Lucy Ferro", "Mateo Cruz"]], desc(clock_in))
  % of vols with car => show(volunteer, share(count(volunteer), has_car))
  who flakes most, no shows => show(top(volunteer, count(shift[no_show])))
  tasks avg under 4.5 hrs => show(task[mean(hrs) < 4.5])
  shifts starting before 9am count => show(shift[hour(clock_in) < 9], count(shift))
  everyone w shift count and total hrs => show(volunteer, label, count(shift), sum(hrs))
  first 4 names on the list => show(first(volunteer, 4))
  aged 25-60 w own car => show(volunteer[between(age, 25, 60), has_car])
  most hours at each site, who => show(top(volunteer, sum(hrs)), by(site))
  done both cooking and sorting => show(volunteer[task == "Cooking", also(task == "Sorting")])
  worked all sites => show(volunteer[every(site)])
  avg hrs per volunteer 2024 => show(shift[clock_in == 2024], per(mean(sum(hrs)), volunteer))
  hours up or down % 2023 to 2024 Parkside => show(shift[site_name == "Parkside Pantry"], growth(sum(hrs), clock_in == 2023, clock_in == 2024))
  10+ shifts and zero no shows => show(volunteer[count(shift) >= 10, not shift[no_show]])
  north pack more parcels than south? => whether(shift, sum(parcels, area == "North") > sum(parcels, area == "South"))
  2nd oldest helper => show(bottom(top(volunteer, age, 2), age))
  site share of delivery expenses this year => show(shift[task == "Delivery", clock_in == "this year"], part(sum(expenses)), by(site))
  Pat mobile number => lacks("mobile number")
  who has first aid training => lacks("first aid training")
  donations last month => lacks("donations")
  gardening shifts count => lacks("gardening")
  car owners who speak Polish => lacks("speak Polish")
  miles driven per vol => lacks("miles driven")
  hrs for Norma Pike => lacks("Norma Pike")
  depot opening times => lacks("opening times")
