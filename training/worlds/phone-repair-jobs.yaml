tables:
  Technicians:
    TechId: id
    TechName: {each: [Milo Grant, Sana Iqbal, Rory Tench, Dana Kovar, Eli Brook]}
    Certified: [Y, N]
    HourlyWage: 12.00..30.00
  Spares:
    PartNo: id PT
    PartName: {each: [OLED Screen, Battery Pack, Charging Port, Rear Camera, Speaker, Logic Board, Hinge]}
    UnitCost: 2.00..140.00
    OnHand: 0..40
    ReorderLevel: 3..15
  Jobs:
    JobNo: id J
    Customer: [Pat Ellery, Gwen Sato, Abe Lorne, Mira Fenn, Cal Ozturk, Ruth Amadi]
    Device: [Phone, Tablet, Laptop, Smartwatch]
    Fault: [Cracked glass, Water damage, No power, Overheating]
    TechId: -> Technicians
    Received: 2024-01-02..2025-06-15
    Finished: Received + 0..18 ?
    Quote: $20.00..350.00
    FinalBill: $20.00..420.00
    LabourMins: 10..240
    Warranty: [true, false]
  Fittings:
    rows: 160
    FittingId: id
    JobNo: -> Jobs
    PartNo: -> Spares
    Qty: 1..3
headings:
  HourlyWage: [PayRate, WageHr]
  UnitCost: [BuyPrice, Cst]
  OnHand: [InStock, QOH]
  ReorderLevel: [MinStock, ROL]
  Device: [ItemType, Dev]
  Fault: [Problem, Flt]
  Received: [BookedIn, DtIn]
  Finished: [Completed, DtOut]
  Quote: [Estimate, EstAmt]
  FinalBill: [Charged, InvAmt]
  LabourMins: [BenchTime (min), LabMin]
questions: |
  how many repairs are still on the bench => show(job[missing(finished)], count(job))
  what was wrong with J1015 => show(job[job_no == "J1015"], fault)
  Who fixed J1031? => show(technician[job_no == "J1031"])
  batteries left in stock => show(spare[part_name == "Battery Pack"], on_hand)
  most common problem => show(top(fault, count(job)))
  what do we pay Rory Tench => show(technician[tech_name == "Rory Tench"], hourly_wage)
  laptop jobs => show(job[device == "Laptop"])
  priciest part => show(top(spare, unit_cost))
  techs without certification => show(technician[not certified])
  average bill for water damage => show(job[fault == "Water damage"], mean(final_bill))
  what came in yesterday => show(job[received == "yesterday"])
  how many were under warranty => show(job[warranty], count(job))
  repairs per device type => show(job, count(job), by(device))
  What did we quote for J1060, and what did it end up costing? => show(job[job_no == "J1060"], quote, final_bill)
  are we out of any spares => whether(spare[on_hand == 0])
  everything Gwen Sato has brought in => show(job[customer == "Gwen Sato"])
  total labour in hours => show(job, convert(sum(labour_mins), "hours"))
  parts under $20 => show(spare[unit_cost < 20])
  the ten largest bills => show(top(job, final_bill, 10))
  how many different customers have we had => show(job, count(customer))
  what needs reordering => show(spare[on_hand < reorder_level])
  jobs where we charged more than we estimated => show(job[final_bill > quote])
  average turnaround in days for each tech => show(job, mean(days(received, finished)), by(technician))
  which parts went into J1022 => show(spare[job_no == "J1022"])
  repairs that needed no parts => show(job[not fitting])
  components we've never fitted => show(spare[not fitting])
  How many screens has Sana Iqbal fitted? => show(fitting[part_name == "OLED Screen", tech_name == "Sana Iqbal"], sum(qty))
  jobs that needed both a speaker and a charging port => show(job[part_name == "Speaker", also(part_name == "Charging Port")])
  who has done the most repairs => show(top(technician, count(job)))
  what part do we get through the most of => show(top(spare, sum(qty)))
  who's never touched a smartwatch => show(technician[not job[device == "Smartwatch"]])
  value of the spares on the shelf => show(spare, sum(unit_cost * on_hand))
  customers who have been in more than 20 times => show(customer[count(job) > 20])
  takings for work finished in Q1 2025 => show(job[finished == "Q1 2025"], sum(final_bill))
  who is quickest on average, in bench minutes => show(bottom(technician, mean(labour_mins)))
  tablets that wouldn't power on, newest first => show(job[device == "Tablet", fault == "No power"], desc(received))
  what percentage of phone repairs are cracked glass => show(job[device == "Phone"], share(count(job), fault == "Cracked glass"))
  units of each part used on laptops => show(fitting[device == "Laptop"], sum(qty), by(spare))
  oldest job not finished yet => show(bottom(job[missing(finished)], received))
  did Eli Brook do any warranty work last month => whether(job[tech_name == "Eli Brook", warranty, received == "last month"])
  intake per month => show(job, count(job), by(year_month(received)))
  who's paid more than Dana Kovar => show(technician[hourly_wage > of(hourly_wage, "Dana Kovar")])
  which job overshot its quote by the most => show(top(job, final_bill - quote))
  repairs taking over 2 hours of labour => show(job[labour_mins > "2 hours"])
  what have the parts used on warranty jobs cost us => show(fitting[warranty], sum(qty * unit_cost))
  per technician, how often is the bill above the quote as a % => show(job, share(count(job), final_bill > quote), by(technician))
  commonest fault on each kind of gadget => show(top(fault, count(job)), by(device))
  Overheating jobs done by uncertified staff that took more than 7 days => show(job[fault == "Overheating", not certified, days(received, finished) > 7])
  engineers who've handled every type of fault => show(technician[every(fault)])
  customers who brought in a phone and a laptop as well => show(customer[device == "Phone", also(device == "Laptop")])
  For 2024 intake, jobs and revenue per tech, best revenue first => show(job[received == 2024], count(job), sum(final_bill), by(technician), desc(sum(final_bill)))
  bills higher than usual for that fault => show(job[final_bill > peers(mean(final_bill), fault)])
  how many parts does a repair use on average => show(job, per(mean(sum(qty)), job))
  spares with camera in the name => show(spare[contains(part_name, "camera")])
  how many Samsung phones did we fix => lacks("Samsung")
  who supplies the logic board => lacks("supplies")
  serial number for J1009 => lacks("serial number")
  finished jobs that the customer complained about => lacks("complained about")
  average bill for games consoles => lacks("games consoles")
  when did Milo Grant start working here => lacks("start working here")
