tables:
  person:
    person_id: id PN
    name: {each: [Olga Brisk, Ned Farrow, Uma Patel, Cyril Nash, Wanda Lis, Theo Marsh, Yara Said, Gus Lund, Ines Roca, Abe Stern]}
    sex: [M, F]
    age: 19..84
    smoker: [1, 0]
  agent:
    agent_id: id
    name: {each: [Dot Keane, Raj Bhatt, Eli Voss, Mara Finch, Sol Adler]}
    office: [Toronto, Ottawa, Calgary]
    commission_pct: 2..12
  policy:
    rows: 22
    policy_id: id
    holder: -> person
    beneficiary: -> person
    agent_id: -> agent
    plan: [term, whole life, endowment]
    sum_assured: 20000..500000
    premium: 10..300
    start_date: 2012-01-01..2025-01-01
headings:
  sum_assured: [cover amount, sa_amt]
  premium: [monthly payment, prem]
  plan: [product, pln_cd]
  office: [branch city, ofc]
questions: |
  How many endowment policies are there? => show(policy[plan == "endowment"], count(policy))
  Count policies on the plan "Endowment". => show(policy[plan == "endowment"], count(policy))
  Show the holder and the beneficiary of every policy. => show(policy, holder, beneficiary)
  For each policy, who holds it and who benefits from it? => show(policy, holder, beneficiary)
  Who holds the most policies? Give name and age. => show(top(person, count(~holder)), person.name, age)
  Return the name and age of the person that is holder of the largest number of policies. => show(top(person, count(~holder)), person.name, age)
  Who is named as beneficiary most often? => show(top(person, count(~beneficiary)))
  List the names of people who hold no policy. => show(person[not ~holder], person.name)
  Which persons are not the holder of any policy? Give their names. => show(person[not ~holder], person.name)
  Find people who are beneficiaries but not holders. => show(person[~beneficiary, not ~holder])
  Who are the beneficiaries of Ned Farrow's policies? => show(beneficiary.of(policy[holder("Ned Farrow")]))
  Show the beneficiary of each policy held by Ned Farrow. => show(beneficiary.of(policy[holder("Ned Farrow")]))
  What is the total sum assured of policies with Uma Patel as beneficiary? => show(policy[beneficiary("Uma Patel")], sum(sum_assured))
  What is the average premium of policies held by smokers? => show(policy[holder(person[smoker])], mean(premium))
  How much do holders who smoke pay on average per policy? => show(policy[holder(person[smoker])], mean(premium))
  Count the policies whose beneficiary is under 30. => show(policy[beneficiary(person[age < 30])], count(policy))
  Give the ids of the policies with a female holder and a male beneficiary. => show(policy[holder(person[sex == "F"]), beneficiary(person[sex == "M"])], policy_id)
  Which agent sold the most policies? Show the name and office. => show(top(agent, count(policy)), agent.name, office)
  Name and office of the agent with the highest policy count. => show(top(agent, count(policy)), agent.name, office)
  Find the agents who have sold term and also whole life policies. => show(agent[plan == "term", also(plan == "whole life")])
  Which agents have both a term policy and a whole life policy? => show(agent[plan == "term", also(plan == "whole life")])
  Which agents never sold an endowment? => show(agent[not policy[plan == "endowment"]])
  For each plan, show the total sum assured and the average premium. => show(policy, sum(sum_assured), mean(premium), by(plan))
  What are the overall cover and the mean premium of every plan? => show(policy, sum(sum_assured), mean(premium), by(plan))
  How many policies were sold by each office? => show(policy, count(policy), by(office))
  How many agents work in each office? => show(agent, count(agent), by(office))
  List policy ids and agent names in order of start date. => show(policy, policy_id, agent.name, asc(start_date))
  How old is the holder of the policy with the highest premium? => show(holder.of(top(policy, premium)), age)
  Give the age of the person holding the most expensive policy by premium. => show(holder.of(top(policy, premium)), age)
  Which people hold at least 3 policies? => show(person[count(~holder) >= 3])
  Show the number of people and their average age for each sex. => show(person, count(person), mean(age), by(sex))
  How many men and women are there, and what is the mean age of each? => show(person, count(person), mean(age), by(sex))
  Find the names of women older than the oldest man. => show(person[sex == "F", age > max(age, sex == "M")], person.name)
  How many distinct beneficiaries are there? => show(policy, count(beneficiary))
  Count the different people named as a beneficiary. => show(policy, count(beneficiary))
  What are the different plans sold by Raj Bhatt? => show(policy[agent.name == "Raj Bhatt"], plan, distinct)
  Which agents have dealt with the holder Wanda Lis? => show(agent[policy[holder("Wanda Lis")]])
  List the ids and premiums of policies started before 2016 or with a sum assured above 400000. => show(policy[start_date < 2016 or sum_assured > 400000], policy_id, premium)
  Which plan is least popular? => show(bottom(plan, count(policy)))
  Return the plan with the fewest policies. => show(bottom(plan, count(policy)))
  Show the agents with a commission higher than the average. => show(agent[commission_pct > mean(commission_pct)])
  Which agents take above-average commission? => show(agent[commission_pct > mean(commission_pct)])
  What policies were sold by the agent with the lowest commission? Give id and plan. => show(policy[bottom(agent, commission_pct)], policy_id, plan)
  List names of non-smokers from youngest to oldest. => show(person[not smoker], person.name, asc(age))
  Who does not smoke? Give the names by increasing age. => show(person[not smoker], person.name, asc(age))
  Which offices have sold more than 6 policies? => show(office[count(policy) > 6])
  Give the plan and start date of the 2 policies with the largest cover. => show(top(policy, sum_assured, 2), plan, start_date)
  When does Gus Lund's policy expire? => lacks("expire")
  How many married people are over 50? => lacks("married")
  Show each person's name and how many policies they hold. => show(person, person.name, count(~holder))
  List the names of all persons with the count of policies where they are holder. => show(person, person.name, count(~holder))
  Which agents are not in Toronto? => show(agent[office != "Toronto"])
  Find the agents whose office isn't Toronto. => show(agent[office != "Toronto"])
  Find the agents whose total premium is over 700. => show(agent[sum(premium) > 700])
  How many people are aged between 30 and 55? => show(person[between(age, 30, 55)], count(person))
  Count persons from 30 to 55 years old. => show(person[between(age, 30, 55)], count(person))
  Who works in the same office as Eli Voss? => show(agent[same(office, "Eli Voss")])
  What is the earliest start date of a term policy? => show(policy[plan == "term"], min(start_date))
  When did the first term plan begin? => show(policy[plan == "term"], min(start_date))
  Is Theo Marsh a smoker? => whether(person[person.name == "Theo Marsh", smoker])
