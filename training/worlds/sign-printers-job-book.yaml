tables:
  Employee:
    EmployeeId: id
    FirstName: {each: [Dario, Wendy, Kamal, Roisin, Pete]}
    LastName: {by: FirstName, keys: [Dario, Wendy, Kamal, Roisin, Pete], values: [Conti, Albright, Joshi, Keane, Lomax]}
    Role: [Estimator, Designer, Owner]
    BirthDate: 1962-01-01..2000-12-31
    HireDate: 2010-01-01..2023-12-31
  Client:
    ClientId: id
    ClientName: {each: [Maple Realty, Zest Juice Bar, Ironside Gym, Polar Plumbing, Aster Florals, Cobalt Motors, Union Theatre, Sprout Daycare]}
    City: [Toronto, Ottawa, Calgary, Halifax]
    Province: {by: City, keys: [Toronto, Ottawa, Calgary, Halifax], values: [Ontario, Ontario, Alberta, Nova Scotia]}
    TaxExempt: [1, 0]
    EmployeeId: -> Employee
  JobType:
    JobTypeId: id
    Name: {each: [Banner, Vehicle Wrap, Poster, Shopfront, Flyer]}
  Job:
    rows: 140
    JobId: id J-
    ClientId: -> Client
    JobTypeId: -> JobType
    ReceivedDate: 2022-01-01..2025-06-01
    FinishedDate: ReceivedDate + 1..16
    Copies: 1..2000
    QuotedPrice: 60.00..5000.00
    BilledAmount: 60.00..5500.00
    MaterialCost: 20.00..1800.00
    LabourHours: 0.5..40.0
    Rush: [1, 0]
    Reprint: [Y, N]
  Finish:
    FinishId: id
    FinishName: {each: [Lamination, Eyelets, Foil, Embossing]}
  JobFinish:
    rows: 260
    JobId: -> Job
    FinishId: -> Finish
headings:
  Role: [Title, Pos]
  BirthDate: [Born, DOB]
  HireDate: [Started, HireDt]
  Copies: [PrintRun, Qty]
  QuotedPrice: [Estimate, QuoteAmt]
  BilledAmount: [InvoiceTotal, InvAmt]
  MaterialCost: [StockCost, MatCst]
  LabourHours: [TimeSpentHours, Hrs]
  Rush: [Urgent, IsRush]
questions: |
  how many jobs came in last month => show(job[received_date == "last month"], count(job))
  how many did we complete in 2024 => show(job[finished_date == 2024], count(job))
  who's our best customer => show(top(client, sum(billed_amount)))
  what has Ironside Gym spent with us => show(job[client_name == "Ironside Gym"], sum(billed_amount))
  what have we made from vehicle wraps => show(job[name == "Vehicle Wrap"], sum(billed_amount))
  what kind of work do we get most => show(top(job_type, count(job)))
  what's our usual turnaround => show(job, mean(days(received_date, finished_date)))
  turnaround on urgent work by type => show(job[rush], mean(days(received_date, finished_date)), by(job_type))
  which jobs went over the quote => show(job[billed_amount > quoted_price])
  how many times did we charge less than we estimated => show(job[billed_amount < quoted_price], count(job))
  jobs where materials cost us more than we billed => show(job[material_cost > billed_amount])
  what did we spend on materials for jobs received in 2023 => show(job[received_date == 2023], sum(material_cost))
  billings less materials for each client => show(job, sum(billed_amount - material_cost), by(client))
  how many posters have we printed in all => show(job[name == "Poster"], sum(copies))
  longest print run => show(top(job, copies))
  which job ate the most hours => show(top(job, labour_hours))
  how often do we have to reprint, in percent => show(job, share(count(job), reprint))
  who sends us the most rush work => show(top(client, count(job[rush])))
  billings per year => show(job, sum(billed_amount), by(year(finished_date)))
  incoming work by month for 2024 => show(job[received_date == 2024], count(job), by(year_month(received_date)))
  who deals with Aster Florals => show(employee[client_name == "Aster Florals"])
  which clients belong to Wendy => show(client[first_name == "Wendy"])
  whose accounts bill the most => show(top(employee, sum(billed_amount)))
  oldest person on the team => show(bottom(employee, birth_date))
  who did we take on most recently => show(top(employee, hire_date))
  what does Kamal Joshi do => show(employee[full_name == "Kamal Joshi"], role)
  how many designers do we employ => show(employee[role == "Designer"], count(employee))
  staff born in the 80s => show(employee[birth_date == "80s"])
  customers that don't pay tax => show(client[tax_exempt])
  Ontario sales => show(job[province == "Ontario"], sum(billed_amount))
  how many jobs had foil => show(job[finish_name == "Foil"], count(job))
  most requested finish => show(top(finish, count(job)))
  what finishing was done on J-1020 => show(finish[job.job_id == "J-1020"])
  jobs with both lamination and eyelets => show(job[finish_name == "Lamination", also(finish_name == "Eyelets")])
  what did we quote for J-1007 => show(job[job.job_id == "J-1007"], quoted_price)
  who has never ordered a banner => show(client[not job_type[name == "Banner"]])
  do rush jobs pay more on average than the rest => whether(job, mean(billed_amount, rush) > mean(billed_amount, not rush))
  our three biggest jobs finished this year => show(top(job[finished_date == "this year"], billed_amount, 3))
  growth in billings on work finished, 2022 to 2024 => show(job, growth(sum(billed_amount), finished_date == 2022, finished_date == 2024))
  which type of job pays best per hour => show(top(job_type, sum(billed_amount) / sum(labour_hours)))
  quoted vs billed totals by job type => show(job, sum(quoted_price), sum(billed_amount), by(job_type))
  when did Cobalt Motors last send us something => show(job[client_name == "Cobalt Motors"], max(received_date))
  clients who've sent nothing in this year => show(client[not job[received_date == "this year"]])
  each city's slice of our billings => show(job, part(sum(billed_amount)), by(city))
  any job that took more than 14 days? => whether(job[days(received_date, finished_date) > 14])
  flyers over 1000 copies for Union Theatre => show(job[name == "Flyer", copies > 1000, client_name == "Union Theatre"])
  biggest client in each province => show(top(client, sum(billed_amount)), by(province))
  average jobs per customer => show(job, per(mean(count(job)), client))
  which quarter did we finish the most work => show(top(year_quarter(finished_date), count(job)))
  hours lost on reprints => show(job[reprint], sum(labour_hours))
  clients billed at least $50k => show(client[sum(billed_amount) >= 50000])
  who do we have in Halifax => show(client[city == "Halifax"])
  full details for J-1033 => show(job[job.job_id == "J-1033"], everything)
  median bill for a shopfront => show(job[name == "Shopfront"], median(billed_amount))
  which press do we use most => lacks("press")
  what do we pay Pete Lomax => lacks("pay")
  how many business cards did we print => lacks("business cards")
  which banner jobs are still unpaid => lacks("unpaid")
  how wide was the poster for Maple Realty => lacks("wide")
  Vancouver billings by year => lacks("Vancouver")
