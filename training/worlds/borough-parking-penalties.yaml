tables:
  wardens:
    Warden No: id W
    Warden Name: {each: [Hilda Marsh, Tobias Renn, Amara Quill, Stefan Boyle, Nuria Kemp, Colin Ashe]}
    Shift: [Early, Late, Night]
    Years of Service: 1..28
  offences:
    Offence Code: id
    Offence Description: {each: [Expired meter, Double parking, Blocking a hydrant, Loading bay, No permit, Bus lane]}
    Severity: [Higher, Lower]
  tickets:
    Ticket Number: id PCN
    Warden No: -> wardens
    Offence Code: -> offences
    Issued At: 2022-01-01..2025-06-10 time
    Paid On: Issued At + 1..90 ?
    Street: [Albion Road, Castle Street, Ferry Lane, King's Parade, Orchard Way]
    Vehicle Make: [Ford, Toyota, Skoda, Renault, Kia]
    Plate State: [OH, PA, MI, IN]
    Fine Amount: $25..180
    Late Fee: $0..60
    Appealed: [Y, N]
headings:
  Fine Amount: [Penalty Charge, amt]
  Late Fee: [Surcharge, late_amt]
  Street: [Location, loc]
  Vehicle Make: [Car Brand, mk]
  Appealed: [Contested, apl]
  Severity: [Band, sev]
  Years of Service: [Tenure (years), yos]
questions: |
  tickets this year how many => show(ticket[issued_at == "this year"], count(ticket))
  total fines Castle St => show(ticket[street == "Castle Street"], sum(fine_amount))
  worst street for tickets => show(top(street, count(ticket)))
  night wardens => show(warden[shift == "Night"])
  longest serving warden => show(top(warden, years_of_service))
  how long has Hilda worked here => show(warden[warden_name == "Hilda Marsh"], years_of_service)
  avg penalty bus lane => show(ticket[offence_description == "Bus lane"], mean(fine_amount))
  PCNs by car brand => show(ticket, count(ticket), by(vehicle_make))
  contested tickets => show(ticket[appealed])
  ohio plates count => show(ticket[plate_state == "OH"], count(ticket))
  code for double parking => show(offence[offence_description == "Double parking"], offence.offence_code)
  higher band offences => show(offence[severity == "Higher"])
  steepest fine amount => show(ticket, max(fine_amount))
  who wrote PCN1017 => show(warden[ticket_number == "PCN1017"])
  surcharges total 2023 => show(ticket[issued_at == 2023], sum(late_fee))
  any Kias ticketed on Ferry Lane => whether(ticket[vehicle_make == "Kia", street == "Ferry Lane"])
  what shift is Colin on => show(warden[warden_name == "Colin Ashe"], shift)
  fines over 150 => show(ticket[fine_amount > 150])
  citations per year => show(ticket, count(ticket), by(year(issued_at)))
  most common violation => show(top(offence, count(ticket)))
  streets covered => show(street)
  10 newest tickets => show(top(ticket, issued_at, 10))
  wardens per shift => show(warden, count(warden), by(shift))
  unpaid tickets count => show(ticket[missing(paid_on)], count(ticket))
  avg days to pay => show(ticket, mean(days(issued_at, paid_on)))
  fines paid in Jan 2025 total => show(ticket[paid_on == "Jan 2025"], sum(fine_amount))
  appeal rate by warden => show(ticket, share(count(ticket), appealed), by(warden))
  who issued fewest in 2024 => show(bottom(warden, count(ticket[issued_at == 2024])))
  took more than 60 days to pay => show(ticket[days(issued_at, paid_on) > 60])
  michigan or indiana toyotas => show(ticket[plate_state in ["MI", "IN"], vehicle_make == "Toyota"])
  fine + late fee total by street => show(ticket, sum(fine_amount + late_fee), by(street))
  wardens never appealed against => show(warden[not ticket[appealed]])
  offences avg fine above 100 => show(offence[mean(fine_amount) > 100])
  late fee exceeds fine, count => show(ticket[late_fee > fine_amount], count(ticket))
  sunday meter tickets how many => show(ticket[issued_at == "Sunday", offence_description == "Expired meter"], count(ticket))
  league table wardens by fines total => show(ticket, sum(fine_amount), by(warden), desc(sum(fine_amount)))
  hydrant tickets: street, make, amount => show(ticket[offence_description == "Blocking a hydrant"], street, vehicle_make, fine_amount)
  tickets by day of week excl Albion Road => show(ticket[street != "Albion Road"], count(ticket), by(weekday(issued_at)))
  % breakdown of tickets by state => show(ticket, part(count(ticket)), by(plate_state))
  same shift as Amara => show(warden[same(shift, "Amara Quill")])
  slowest to be paid ticket => show(top(ticket, days(issued_at, paid_on)))
  month w highest fines total => show(top(year_month(issued_at), sum(fine_amount)))
  distinct makes Tobias ticketed, count => show(ticket[warden_name == "Tobias Renn"], count(vehicle_make))
  above avg fines not appealed => show(ticket[fine_amount > mean(fine_amount), not appealed])
  top offence each street => show(top(offence, count(ticket)), by(street))
  how many more Fords than Skodas ticketed 2023 => show(ticket[issued_at == 2023], excess(count(ticket), vehicle_make == "Ford", vehicle_make == "Skoda"))
  ticket growth % 2022 to 2024 Orchard Way => show(ticket[street == "Orchard Way"], growth(count(ticket), issued_at == 2022, issued_at == 2024))
  avg tickets a month since 2024 => show(ticket[issued_at >= 2024], per(mean(count(ticket)), year_month(issued_at)))
  wardens 10+ yrs service with over 15 tickets => show(warden[years_of_service >= 10, count(ticket) > 15])
  street w highest appeal rate => show(top(street, share(count(ticket), appealed)))
  who ticketed on both Ferry Lane and King's Parade => show(warden[street == "Ferry Lane", also(street == "King's Parade")])
  3 biggest unpaid fines w street and date issued => show(top(ticket[missing(paid_on)], fine_amount, 3), label, street, issued_at)
  Nuria's first ticket date => show(ticket[warden_name == "Nuria Kemp"], min(issued_at))
  cars towed last month => lacks("towed")
  red Fords ticketed => lacks("red")
  appeals won % => lacks("won")
  warden salaries by shift => lacks("salaries")
  tickets on Poplar Avenue => lacks("Poplar Avenue")
  owner of the car on PCN1020 => lacks("owner")
  avg fine for Volvos => lacks("Volvos")
