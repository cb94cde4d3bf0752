tables:
  donor:
    donor_id: id
    name: {each: [Maud Ellery, Ravi Pinto, Joan Strake, Ugo Benn, Thea Lomax, Karl Wynn, Sade Oke, Piers Holt, Lina Roos]}
    town: [Ludlow, Hereford, Malvern]
    age: 20..90
  appeal:
    id: id A
    name: {each: [Winter Lights, New Wing, Garden Fund, Night Nurses, Minibus Fund, Family Rooms]}
    target: 5000..90000
    launch_year: 2019..2024
  gift:
    rows: 36
    id: id G
    donor_id: -> donor
    appeal_id: -> appeal
    amount: 5..2500
    method: [cheque, card, cash, standing order]
    gift_aid: [Y, N]
headings:
  target: [fundraising goal, tgt]
  amount: [sum given, amt]
  method: [payment type, pay_mth]
  town: [place of residence, loc]
questions: |
  How many gifts have we received? => show(gift, count(gift))
  Count all donations. => show(gift, count(gift))
  Show the donor name, the appeal name and the amount for each gift. => show(gift, donor.name, appeal.name, amount)
  For every donation list the name of who gave it, the name of the appeal and how much. => show(gift, donor.name, appeal.name, amount)
  Which appeal raised the most money? Give its name and target. => show(top(appeal, sum(amount)), appeal.name, target)
  Return name and target of the appeal with the largest total amount. => show(top(appeal, sum(amount)), appeal.name, target)
  Which appeal has the highest target? => show(top(appeal, target))
  Which appeal got the most gifts? => show(top(appeal, count(gift)))
  Find the donors who gave to both New Wing and Garden Fund. => show(donor[appeal.name == "New Wing", also(appeal.name == "Garden Fund")])
  Who supported the New Wing appeal and also the Garden Fund appeal? => show(donor[appeal.name == "New Wing", also(appeal.name == "Garden Fund")])
  List the names and towns of donors who have made no gift. => show(donor[not gift], donor.name, town)
  Which supporters never donated? Show name and town. => show(donor[not gift], donor.name, town)
  For each method, show the number of gifts and their total amount. => show(gift, count(gift), sum(amount), by(method))
  How many donations came by each payment method, and what did they add up to? => show(gift, count(gift), sum(amount), by(method))
  What is the average age of donors who have paid by cheque? => show(donor[method == "cheque"], mean(age))
  Show the ids of appeals with fewer than 5 gifts. => show(appeal[count(gift) < 5], appeal.id)
  What are the appeal ids that attracted less than five donations? => show(appeal[count(gift) < 5], appeal.id)
  Which appeals have raised more than their target? => show(appeal[sum(amount) > target])
  List appeal names by launch year, the latest first. => show(appeal, appeal.name, desc(launch_year))
  Give the names of the campaigns from most recently launched to earliest. => show(appeal, appeal.name, desc(launch_year))
  How many different donors gave to Night Nurses? => show(gift[appeal.name == "Night Nurses"], count(donor))
  Count the distinct supporters of the appeal "night nurses". => show(gift[appeal.name == "Night Nurses"], count(donor))
  What is the name of the donor of the largest single gift? => show(top(gift, amount), donor.name)
  Find the total of gift aided donations from Malvern. => show(gift[gift_aid, town == "Malvern"], sum(amount))
  Count the gifts without gift aid. => show(gift[not gift_aid], count(gift))
  Show towns having both a donor above 70 and a donor below 40. => show(town[age > 70, also(age < 40)])
  In which towns is there a donor older than 70 and also one younger than 40? => show(town[age > 70, also(age < 40)])
  Return the distinct methods used by Karl Wynn. => show(gift[donor.name == "Karl Wynn"], method, distinct)
  Which appeals have "Fund" in their name, and what are their targets? => show(appeal[contains(appeal.name, "Fund")], label, target)
  Who are the three most generous donors in total? => show(top(donor, sum(amount), 3))
  Find the top 3 donors by sum of amounts. => show(top(donor, sum(amount), 3))
  List the donors who gave by card but never in cash. => show(donor[method == "card", not gift[method == "cash"]])
  What are the amounts of the gifts made by the oldest donor? => show(gift[top(donor, age)], amount)
  Which donors are younger than Ugo Benn? Give names and ages. => show(donor[age < of(age, "Ugo Benn")], donor.name, age)
  What are the biggest and the average gift to appeals launched after 2021? => show(gift[launch_year > 2021], max(amount), mean(amount))
  Which town has the fewest donors? => show(bottom(town, count(donor)))
  Show the least common town among the donors. => show(bottom(town, count(donor)))
  Name the appeals to which nobody from Ludlow gave. => show(appeal[not donor[town == "Ludlow"]])
  Give the id and amount of gifts not paid by standing order, smallest first. => show(gift[method != "standing order"], gift.id, amount, asc(amount))
  How much has each donor given? => show(gift, sum(amount), by(donor))
  Show the total amount per donor. => show(gift, sum(amount), by(donor))
  How many appeals have a target above the average target? => show(appeal[target > mean(target)], count(appeal))
  List donors from Hereford or Malvern with at least 4 gifts. => show(donor[town in ["Hereford", "Malvern"], count(gift) >= 4])
  In which year was Winter Lights launched? => show(appeal[appeal.name == "Winter Lights"], launch_year)
  What is the launch year of the appeal named Winter Lights? => show(appeal[appeal.name == "Winter Lights"], launch_year)
  Show the occupation of each donor over 60. => lacks("occupation")
  How many card gifts were anonymous? => lacks("anonymous")
  What is the most popular way of paying among donors under 50? => show(top(method[age < 50], count(gift)))
  Show each town with its youngest and oldest donor age. => show(donor, min(age), max(age), by(town))
  What are the minimum and maximum ages by town? => show(donor, min(age), max(age), by(town))
  List all details of the appeals launched in 2022. => show(appeal[launch_year == 2022], everything)
  Which donors have given to exactly 2 different appeals? => show(donor[count(appeal) == 2])
  Who backed precisely two appeals? => show(donor[count(appeal) == 2])
  What is the total target of all appeals? => show(appeal, sum(target))
  Add up the goals of our campaigns. => show(appeal, sum(target))
  Is there any gift over 2000 from Sade Oke? => whether(gift[amount > 2000, donor.name == "Sade Oke"])
  Where does Thea Lomax live? => show(donor[donor.name == "Thea Lomax"], town)
  Give the town of the donor Thea Lomax. => show(donor[donor.name == "Thea Lomax"], town)
  How many gifts did Ravi Pinto make? => show(gift[donor.name == "Ravi Pinto"], count(gift))
  Count Ravi Pinto's donations. => show(gift[donor.name == "Ravi Pinto"], count(gift))
