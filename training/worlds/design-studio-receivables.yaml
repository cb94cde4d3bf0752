tables:
  invoices:
    invoice_no: id INV-
    client: [Harlow Foods, Brightwell Dental, Oakum Press, Nimbus Cycles, Tern Hotels, Kiln Coffee]
    service: [Branding, Web design, Packaging, Photography, Retainer]
    issued: 2022-06-01..2025-06-10
    due: issued + 14..45
    paid_on: issued + 3..90 ?
    hours: 2.0..80.0
    subtotal: 200.00..9000.00
    vat: 0.00..1800.00
    status: [Paid, Overdue, Sent, Void]
    reminders_sent: 0..4
headings:
  client: [billed to, cust_nm]
  service: [type of work, svc]
  issued: [invoice date, inv_dt]
  due: [payment deadline, due_dt]
  paid_on: [date settled, pd_dt]
  hours: [time billed (h), hrs]
  subtotal: [net amount, amt_ex_vat]
  vat: [tax, tax_amt]
  reminders_sent: [chasers, n_rem]
questions: |
  how many invoices are overdue => show(invoice[status == "Overdue"], count(invoice))
  which invoices have we voided => show(invoice[status == "Void"])
  total billed before tax in 2024 => show(invoice[issued == 2024], sum(subtotal))
  how much have we invoiced including VAT => show(invoice, sum(subtotal + vat))
  tax charged in Q1 2025 => show(invoice[issued == "Q1 2025"], sum(vat))
  who is INV-1012 for => show(invoice[invoice_no == "INV-1012"], client)
  when does INV-1090 have to be paid by => show(invoice[invoice_no == "INV-1090"], due)
  is INV-1044 paid => whether(invoice[invoice_no == "INV-1044", status == "Paid"])
  who's our biggest client by billings => show(top(client, sum(subtotal)))
  how long do clients take to pay us, on average => show(invoice, mean(days(issued, paid_on)))
  which client is the slowest payer => show(top(client, mean(days(issued, paid_on))))
  invoices settled after the deadline => show(invoice[paid_on > due])
  what percentage were paid on or before the due date => show(invoice, share(count(invoice), paid_on <= due))
  invoices with no payment date => show(invoice[missing(paid_on)])
  overdue net amount per client, biggest first => show(invoice[status == "Overdue"], sum(subtotal), by(client), desc(sum(subtotal)))
  what falls due this month => show(invoice[due == "this month"])
  net value of invoices paid in May 2025 => show(invoice[paid_on == "May 2025"], sum(subtotal))
  how many did we raise last quarter => show(invoice[issued == "last quarter"], count(invoice))
  oldest overdue invoice => show(bottom(invoice[status == "Overdue"], issued))
  how much time have we put in for Tern Hotels => show(invoice[client == "Tern Hotels"], sum(hours))
  what do we earn per hour on each kind of work => show(invoice, sum(subtotal) / sum(hours), by(service))
  which job took the longest => show(top(invoice, hours))
  what's a typical branding job worth => show(invoice[service == "Branding"], mean(subtotal))
  who have we had to chase the most => show(top(client, sum(reminders_sent)))
  bills chased 3 times or more that are still overdue => show(invoice[reminders_sent >= 3, status == "Overdue"])
  count by status => show(invoice, count(invoice), by(status))
  list the Kiln Coffee invoices, newest first => show(invoice[client == "Kiln Coffee"], desc(issued))
  what services do we offer => show(service)
  which clients are on a retainer => show(client[service == "Retainer"])
  smallest 3 invoices => show(bottom(invoice, subtotal, 3))
  annual billings leaving out the void ones => show(invoice[status != "Void"], sum(subtotal), by(year(issued)))
  what proportion of our billing is Harlow Foods => show(invoice, share(sum(subtotal), client == "Harlow Foods"))
  did we bill more in 2024 than in 2023 => whether(invoice, sum(subtotal, issued == 2024) > sum(subtotal, issued == 2023))
  change in web design income from 2023 to 2024 => show(invoice[service == "Web design"], rise(sum(subtotal), issued == 2023, issued == 2024))
  packaging vs photography, total hours => show(invoice[service in ["Packaging", "Photography"]], sum(hours), by(service))
  anything overdue from Oakum Press? => whether(invoice[status == "Overdue", client == "Oakum Press"])
  clients with more than 5 overdue invoices => show(client[count(invoice[status == "Overdue"]) > 5])
  each client's largest invoice => show(top(invoice, subtotal), by(client))
  which ones took over 60 days to get paid => show(invoice[days(issued, paid_on) > 60])
  when did we first invoice Nimbus => show(invoice[client == "Nimbus Cycles"], min(issued))
  invoices bigger than INV-1020 => show(invoice[subtotal > of(subtotal, "INV-1020")])
  how many invoices do we send out in an average month => show(invoice, per(mean(count(invoice)), year_month(issued)))
  I need the client, due date and net amount for everything overdue => show(invoice[status == "Overdue"], client, due, subtotal)
  jobs under 10 hours that we charged more than 5000 for => show(invoice[hours < 10, subtotal > 5000])
  gross total of INV-1007 with tax => show(invoice[invoice_no == "INV-1007"], subtotal + vat)
  last 5 rows => show(last(invoice, 5))
  average number of days from issue to due date by client => show(invoice, mean(days(issued, due)), by(client))
  clients who've used every service => show(client[every(service)])
  how many clients did we bill in March 2024 => show(invoice[issued == "March 2024"], count(client))
  which client pays late most often => show(top(client[paid_on > due], count(invoice)))
  other invoices to the same client as INV-1003 => show(invoice[same(client, "INV-1003")])
  lowest and highest we've charged for photography => show(invoice[service == "Photography"], min(subtotal), max(subtotal))
  how many never needed a reminder => show(invoice[reminders_sent == 0], count(invoice))
  of the invoices issued in 2024 for over 2000, what percent are overdue, per client => show(invoice[issued == 2024, subtotal > 2000], share(count(invoice), status == "Overdue"), by(client))
  which designer logged the most hours => lacks("designer")
  late fees charged to Brightwell Dental => lacks("late fees")
  what's the PO number on INV-1015 => lacks("PO number")
  total billed for video editing => lacks("video editing")
  overdue invoices for clients in London => lacks("in London")
  how much does Foxglove Bakery owe => lacks("Foxglove Bakery")
