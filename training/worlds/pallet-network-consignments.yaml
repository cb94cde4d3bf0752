tables:
  firms:
    firm_id: id
    firm_name: {each: [Abbot Tiles, Birch Paper, Corvo Foods, Denby Glass, Elm Timber, Fenwick Foods, Gale Plastics, Hart Tools, Isle Ceramics, Juno Paints]}
    city: [Bristol, Derby, Glasgow, Hull]
    credit_limit: 1000..50000
  service_types:
    service_code: id S-
    service_description: {each: [Economy, Next Day, Timed, Hazardous]}
    surcharge: 0..75
  hauliers:
    haulier_id: id
    haulier_name: {each: [Redline, Moss Transport, Pennant, Tay Carriers, Kingsway, Ludlow Freight]}
    city: [Bristol, Derby, Glasgow, Hull]
    number_of_lorries: 3..90
  consignments:
    rows: 38
    consignment_id: id
    sender_firm_id: -> firms
    recipient_firm_id: -> firms
    haulier_id: -> hauliers
    service_code: -> service_types
    date_collected: 2024-01-01..2025-06-05
    date_delivered: date_collected + 1..7
    pallets: 1..14
    charge: $45.00..950.00
headings:
  credit_limit: [credit allowed, cr_lim]
  charge: [price, chg]
  pallets: [pallet count, plts]
  surcharge: [extra fee, schg]
  number_of_lorries: [fleet size, n_hgv]
questions: |
  What is the total number of consignments? => show(consignment, count(consignment))
  How many consignments did Birch Paper send? => show(consignment[sender_firm("Birch Paper")], count(consignment))
  Count the shipments whose sender is 'birch paper'. => show(consignment[sender_firm("Birch Paper")], count(consignment))
  How many consignments did Hart Tools receive? => show(consignment[recipient_firm("Hart Tools")], count(consignment))
  How many pallets were delivered to Denby Glass? => show(consignment[recipient_firm("Denby Glass")], sum(pallets))
  Give the total pallets on consignments with recipient Denby Glass. => show(consignment[recipient_firm("Denby Glass")], sum(pallets))
  Which firm has sent the most consignments? Return its name and city. => show(top(firm, count(~sender_firm)), firm_name, firm.city)
  What are the name and city of the most frequent sender? => show(top(firm, count(~sender_firm)), firm_name, firm.city)
  Which firm received the fewest consignments? => show(bottom(firm, count(~recipient_firm)))
  List the firms that have never sent anything. => show(firm[not ~sender_firm])
  Which firms have received a consignment but not sent one? => show(firm[~recipient_firm, not ~sender_firm])
  Find the firms that are both senders and recipients. => show(firm[~sender_firm, ~recipient_firm])
  Show the id and name of firms that received more than 4 consignments. => show(firm[count(~recipient_firm) > 4], firm_id, firm_name)
  For each firm, list the name and how many consignments it sent. => show(firm, firm_name, count(~sender_firm))
  To which firms has Elm Timber shipped? => show(recipient_firm.of(consignment[sender_firm("Elm Timber")]))
  Who sent the consignment with the highest charge? => show(sender_firm.of(top(consignment, charge)))
  Show the id, sender and recipient of consignments with at least 12 pallets. => show(consignment[pallets >= 12], consignment_id, sender_firm, recipient_firm)
  What is the average charge for consignments sent by firms in Derby? => show(consignment[sender_firm(firm[firm.city == "Derby"])], mean(charge))
  Count consignments addressed to Glasgow firms. => show(consignment[recipient_firm(firm[firm.city == "Glasgow"])], count(consignment))
  Count consignments carried by Glasgow hauliers. => show(consignment[haulier.city == "Glasgow"], count(consignment))
  List the collection dates of consignments from Abbot Tiles to Juno Paints. => show(consignment[sender_firm("Abbot Tiles"), recipient_firm("Juno Paints")], date_collected)
  How many lorries does Pennant have? => show(haulier[haulier_name == "Pennant"], number_of_lorries)
  Find the carrier with the biggest fleet. => show(top(haulier, number_of_lorries))
  Which haulier handled the most consignments, and how many were there? => show(top(haulier, count(consignment)), label, count(consignment))
  Show the haulier names and their number of lorries, in increasing order of lorries. => show(haulier, haulier_name, number_of_lorries, asc(number_of_lorries))
  What are the total lorries of the hauliers in each city? => show(haulier, sum(number_of_lorries), by(haulier.city))
  Which hauliers have not carried any Hazardous consignment? => show(haulier[not consignment[service_description == "Hazardous"]])
  Name the carriers that never took a hazardous load. => show(haulier[not consignment[service_description == "Hazardous"]])
  Which hauliers have done both Economy and Next Day services? => show(haulier[service_description == "Economy", also(service_description == "Next Day")])
  Give the description of the most used service type. => show(top(service_type, count(consignment)), service_description)
  For each service description, count the consignments. => show(consignment, count(consignment), by(service_description))
  Show the code and surcharge of services used in fewer than 10 consignments. => show(service_type[count(consignment) < 10], service_type.service_code, surcharge)
  What is the surcharge for the Timed service? => show(service_type[service_description == "Timed"], surcharge)
  List each consignment id with its haulier name and service description. => show(consignment, consignment_id, haulier_name, service_description)
  How many consignments were collected in February 2025? => show(consignment[date_collected == "February 2025"], count(consignment))
  What are the ids and charges of consignments delivered before June 2024? => show(consignment[date_delivered < "June 2024"], consignment_id, charge)
  On average, how many days pass between collection and delivery for each haulier? => show(consignment, mean(days(date_collected, date_delivered)), by(haulier))
  Return the highest, lowest and total charge of Redline's consignments. => show(consignment[haulier_name == "Redline"], max(charge), min(charge), sum(charge))
  Which consignments have more pallets than average? => show(consignment[pallets > mean(pallets)])
  Find firms with a higher credit limit than every firm in Hull. => show(firm[credit_limit > max(credit_limit, firm.city == "Hull")])
  Which hauliers own fewer lorries than Kingsway? => show(haulier[number_of_lorries < of(number_of_lorries, "Kingsway")])
  What is the name of the haulier of the most recently delivered consignment? => show(haulier[top(consignment, date_delivered)], haulier_name)
  Give the credit limits of firms whose name includes Foods. => show(firm[contains(firm_name, "Foods")], credit_limit)
  List the names of firms that are not in Bristol, from Z to A. => show(firm[firm.city != "Bristol"], firm_name, desc(firm_name))
  What are the distinct cities of the firms? => show(firm, firm.city, distinct)
  In how many different cities are hauliers based? => show(haulier, count(haulier.city))
  Which cities have three or more firms? => show(firm.city[count(firm) >= 3])
  Show the ids of consignments charged between 200 and 500. => show(consignment[between(charge, 200, 500)], consignment_id)
  Who are the top 2 hauliers by total charge? => show(top(haulier, sum(charge), 2))
  Which two carriers have billed the most overall? => show(top(haulier, sum(charge), 2))
  Find hauliers that moved over 50 pallets in total. => show(haulier[sum(pallets) > 50])
  Give the name and credit limit of the four firms with the largest credit limits. => show(top(firm, credit_limit, 4), firm_name, credit_limit)
  List the different service descriptions that Tay Carriers has provided. => show(consignment[haulier_name == "Tay Carriers"], service_description, distinct)
  Which hauliers are in Hull or have more than 60 lorries? => show(haulier[haulier.city == "Hull" or number_of_lorries > 60])
  Which hauliers have delivered to Gale Plastics? => show(haulier[consignment[recipient_firm("Gale Plastics")]])
  Show the charge and delivery date of Corvo Foods' outgoing consignments, dearest first. => show(consignment[sender_firm("Corvo Foods")], charge, date_delivered, desc(charge))
  What is the mean credit limit of firms by city? => show(firm, mean(credit_limit), by(firm.city))
  Give all the details of the haulier Moss Transport. => show(haulier[haulier_name == "Moss Transport"], everything)
  How many Next Day consignments arrived damaged? => lacks("damaged")
  List the name and postcode of every firm in Derby. => lacks("postcode")
