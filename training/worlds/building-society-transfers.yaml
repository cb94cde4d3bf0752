tables:
  branches:
    branch_id: id
    name: {each: [Market Cross, Quayside, Old Mill, Northgate, Abbey Row, Canal Street]}
    city: [Leeds, York, Hull]
    num_staff: 3..30
  customers:
    customer_id: id
    first_name: {each: [Ada, Bram, Cleo, Dev, Elin, Farid, Greta, Hamish, Ivy, Jonas, Kira, Lev]}
    last_name: [Thorne, Okoro, Vance, Mistry, Pryor]
    city: [Leeds, York, Hull, Derby]
    age: 18..85
    branch_id: -> branches
  transfers:
    rows: 40
    transfer_id: id
    sender_customer_id: -> customers
    recipient_customer_id: -> customers
    amount: 5.00..3000.00
    date: 2022-01-01..2025-06-10
    channel: [online, counter, telephone]
headings:
  num_staff: [number of employees, n_emp]
  amount: [value, amt]
  channel: [method, chnl]
questions: |
  How many customers are there? => show(customer, count(customer))
  Count the account holders. => show(customer, count(customer))
  List the name and city of every branch, ordered by number of staff from high to low. => show(branch, name, branch.city, desc(num_staff))
  What are the names and cities of the branches, best staffed first? => show(branch, name, branch.city, desc(num_staff))
  Show the first name, last name and age of customers from old to young. => show(customer, first_name, last_name, age, desc(age))
  What are the different cities in which customers live? => show(customer, customer.city, distinct)
  Return the distinct customer cities. => show(customer, customer.city, distinct)
  Find the last names of customers whose branch is in York. => show(customer[branch.city == "York"], last_name)
  Who banks at a branch located in york? Give surnames only. => show(customer[branch.city == "York"], last_name)
  Give the ages of the customers who live in Hull. => show(customer[customer.city == "Hull"], age)
  How many staff does the Quayside branch have? => show(branch[name == "Quayside"], num_staff)
  How many customers does the Quayside branch have? => show(customer[name == "Quayside"], count(customer))
  Which customer has sent the most transfers? Give the first name and age. => show(top(customer, count(~sender_customer)), first_name, age)
  Return the first name and age of the most frequent sender. => show(top(customer, count(~sender_customer)), first_name, age)
  Which customer received the greatest number of transfers? => show(top(customer, count(~recipient_customer)))
  List the ids of customers who have never sent a transfer. => show(customer[not ~sender_customer], customer_id)
  What are the customer ids of people that did not send any money? => show(customer[not ~sender_customer], customer_id)
  Count the customers who have not received any transfer. => show(customer[not ~recipient_customer], count(customer))
  Show the amount and date of transfers sent by Cleo. => show(transfer[sender_customer(customer[first_name == "Cleo"])], amount, date)
  When did Cleo send money, and how much? Amount first, then date. => show(transfer[sender_customer(customer[first_name == "Cleo"])], amount, date)
  What is the total amount received by customers living in Derby? => show(transfer[recipient_customer(customer[customer.city == "Derby"])], sum(amount))
  How many transfers were sent by customers older than 60? => show(transfer[sender_customer(customer[age > 60])], count(transfer))
  For each channel, give the minimum, maximum and average amount. => show(transfer, min(amount), max(amount), mean(amount), by(channel))
  What are the smallest, largest and mean transfer amounts per channel? => show(transfer, min(amount), max(amount), mean(amount), by(channel))
  What is the most common channel? => show(top(channel, count(transfer)))
  Which channel is used for transfers most often? => show(top(channel, count(transfer)))
  Show the names of branches with at least 2 customers. => show(branch[count(customer) >= 2], name)
  Which branches serve two or more customers? List their names. => show(branch[count(customer) >= 2], name)
  Find the name and city of the branch with the fewest customers. => show(bottom(branch, count(customer)), name, branch.city)
  Find the name and city of the branch with the fewest employees. => show(bottom(branch, num_staff), name, branch.city)
  Which branches do not have any customer? => show(branch[not customer])
  Show branches where nobody banks. => show(branch[not customer])
  Give the ids of transfers whose amount is above the average. => show(transfer[amount > mean(amount)], transfer_id)
  Which transfers are larger than the average one? Return the ids. => show(transfer[amount > mean(amount)], transfer_id)
  Show the first name of each customer and the name of their branch. => show(customer, first_name, name)
  What is the last name of the recipient of the largest transfer? => show(recipient_customer.of(top(transfer, amount)), last_name)
  List the sender, recipient and amount of all online transfers. => show(transfer[channel == "online"], sender_customer, recipient_customer, amount)
  Which customers have both sent and received a transfer? => show(customer[~sender_customer, ~recipient_customer])
  Find the branch names that have both a customer under 30 and a customer over 65. => show(branch[age < 30, also(age > 65)], name)
  What are the names of branches with customers younger than 30 and also customers older than 65? => show(branch[age < 30, also(age > 65)], name)
  How many different senders are there? => show(transfer, count(sender_customer))
  Return the dates of the 3 biggest transfers. => show(top(transfer, amount, 3), date)
  On what dates were the top three transfers by amount made? => show(top(transfer, amount, 3), date)
  Count the transfers between 100 and 500 that were not made by telephone. => show(transfer[between(amount, 100, 500), channel != "telephone"], count(transfer))
  What is the total number of staff in each city? => show(branch, sum(num_staff), by(branch.city))
  Show first names of customers older than every customer with last name 'Vance'. => show(customer[age > max(age, last_name == "Vance")], first_name)
  Which branch has the word Mill in its name? Give the id and the city. => show(branch[contains(name, "Mill")], branch.branch_id, branch.city)
  What are the first names of customers who received more than 3 transfers? => show(customer[count(~recipient_customer) > 3], first_name)
  Give first names of those who were the recipient over three times. => show(customer[count(~recipient_customer) > 3], first_name)
  List the channels in descending order of frequency. => show(channel, desc(count(transfer)))
  Give the average age of customers of each branch. => show(customer, mean(age), by(branch))
  How many transfers in 2024 were made either online or at the counter? => show(transfer[date == 2024, channel in ["online", "counter"]], count(transfer))
  What is the name of the branch of the youngest customer? => show(bottom(customer, age), name)
  Show the name and sort code of every branch. => lacks("sort code")
  How many online transfers were reversed? => lacks("reversed")
  Sort the last names of customers in reverse alphabetical order. => show(customer, last_name, desc(last_name))
  Which customers are aged 40 or under? => show(customer[age <= 40])
  Find everyone not older than 40. => show(customer[age <= 40])
  Give the oldest age among Abbey Row customers. => show(customer[name == "Abbey Row"], max(age))
  What is the maximum age of the customers of branch Abbey Row? => show(customer[name == "Abbey Row"], max(age))
