tables:
  Ref_Claim_Types:
    type_code: {each: [FIR, FLD, THF, STM, GLS]}
    type_description: {by: type_code, keys: [FIR, FLD, THF, STM, GLS], values: [Fire, Flood, Theft, Storm, Broken glass]}
  Adjusters:
    adjuster_id: id
    adjuster_name: {each: [Nora Quill, Tomas Reyes, Ife Bello, Sven Aker, Mei Lau, Paul Dace, Rita Kos, Omar Zaki]}
    salary: 28000..70000
    supervisor_adjuster_id: -> Adjusters ?
  Claims:
    rows: 30
    claim_id: id
    type_code: -> Ref_Claim_Types
    amount_claimed: 200..20000
  works_on:
    rows: 35
    adjuster_id: -> Adjusters
    claim_id: -> Claims
    hours: 1..40
    role: [lead, assistant, reviewer]
headings:
  salary: [annual pay, sal]
  amount_claimed: [claim value, clm_amt]
  hours: [hours logged, hrs]
  role: [capacity, rl]
questions: |
  Count the number of claims. => show(claim, count(claim))
  How many claims have been filed in total? => show(claim, count(claim))
  List all type codes and their descriptions. => show(claim_type, claim_type.type_code, type_description)
  What is the code and the description of each claim type? => show(claim_type, claim_type.type_code, type_description)
  Show adjuster names and salaries sorted by salary ascending. => show(adjuster, adjuster_name, salary, asc(salary))
  From lowest paid to highest paid, give each adjuster's name and salary. => show(adjuster, adjuster_name, salary, asc(salary))
  What are the ids of the flood claims? => show(claim[type_description == "Flood"], claim.claim_id)
  Return the claim id for claims with type description "flood". => show(claim[type_description == "Flood"], claim.claim_id)
  How many claims have type code THF? => show(claim[claim.type_code == "THF"], count(claim))
  Which claim type has the most claims? Give its description. => show(top(claim_type, count(claim)), type_description)
  Describe the most frequent type of claim. => show(top(claim_type, count(claim)), type_description)
  Find the names of adjusters who do not work on any claim. => show(adjuster[not works_on], adjuster_name)
  Which adjusters have no claims assigned? Names please. => show(adjuster[not works_on], adjuster_name)
  How many different adjusters work on claims? => show(works_on, count(adjuster))
  Count the distinct adjusters that have an assignment. => show(works_on, count(adjuster))
  Which claims has nobody worked on? Show id and amount claimed. => show(claim[not works_on], claim.claim_id, amount_claimed)
  Give the name and salary of the adjuster who works on the most claims. => show(top(adjuster, count(claim)), adjuster_name, salary)
  Who handles the largest number of claims, and what is their salary? Give name and salary. => show(top(adjuster, count(claim)), adjuster_name, salary)
  For each adjuster, what is the total of hours? => show(works_on, sum(hours), by(adjuster))
  Show how many hours every adjuster has put in altogether. => show(works_on, sum(hours), by(adjuster))
  Who is the supervisor of Mei Lau? => show(supervisor_adjuster.of("Mei Lau"))
  To whom does Mei Lau report? => show(supervisor_adjuster.of("Mei Lau"))
  List the names and salaries of adjusters supervised by Nora Quill. => show(adjuster[supervisor_adjuster("Nora Quill")], adjuster_name, salary)
  Which adjuster supervises the most people? => show(top(adjuster, count(~supervisor_adjuster)))
  How many adjusters have no supervisor? => show(adjuster[not supervisor_adjuster], count(adjuster))
  Find the names of adjusters who worked on both fire and theft claims. => show(adjuster[type_description == "Fire", also(type_description == "Theft")], adjuster_name)
  What are the names of adjusters having a Fire claim as well as a Theft claim? => show(adjuster[type_description == "Fire", also(type_description == "Theft")], adjuster_name)
  Which adjusters have worked on storm claims but not on flood claims? => show(adjuster[type_description == "Storm", not claim[type_description == "Flood"]])
  Return the average and the maximum amount claimed for each type description. => show(claim, mean(amount_claimed), max(amount_claimed), by(type_description))
  Show ids of claims with more than one adjuster. => show(claim[count(adjuster) > 1], claim.claim_id)
  Which claims are shared by more than 1 adjuster? Give the ids. => show(claim[count(adjuster) > 1], claim.claim_id)
  Who earns more than Sven Aker? => show(adjuster[salary > of(salary, "Sven Aker")])
  Find the adjusters whose salary exceeds that of Sven Aker. => show(adjuster[salary > of(salary, "Sven Aker")])
  What are the names of the adjusters on the largest claim? => show(adjuster[top(claim, amount_claimed)], adjuster_name)
  List the distinct roles of Ife Bello. => show(works_on[adjuster_name == "Ife Bello"], role, distinct)
  In which different capacities has Ife Bello worked? => show(works_on[adjuster_name == "Ife Bello"], role, distinct)
  Show the adjuster name, claim id and hours for all assignments in the role lead. => show(works_on[role == "lead"], adjuster_name, works_on.claim_id, hours)
  What is the least common role? => show(bottom(role, count(works_on)))
  Give descriptions of claim types that are not used by any claim. => show(claim_type[not claim], type_description)
  Which type codes have fewer than 5 claims, and how many does each have? => show(claim_type[count(claim) < 5], claim_type.type_code, count(claim))
  How many hours were spent on broken glass claims? => show(works_on[type_description == "Broken glass"], sum(hours))
  Sum the hours for claims described as Broken glass. => show(works_on[type_description == "Broken glass"], sum(hours))
  Find the number of claims below the average amount claimed. => show(claim[amount_claimed < mean(amount_claimed)], count(claim))
  What are the lowest, highest and total salaries? => show(adjuster, min(salary), max(salary), sum(salary))
  Names of the two best paid adjusters. => show(top(adjuster, salary, 2), adjuster_name)
  Return the adjuster names with the top 2 salaries. => show(top(adjuster, salary, 2), adjuster_name)
  List ids and type descriptions of claims over 15000 or under 1000. => show(claim[amount_claimed > 15000 or amount_claimed < 1000], claim.claim_id, type_description)
  Which adjusters' names start with R? => show(adjuster[starts_with(adjuster_name, "R")])
  What is the mean salary of adjusters that have never been a reviewer? => show(adjuster[not works_on[role == "reviewer"]], mean(salary))
  Show the adjusters with more than 80 hours in total, in alphabetical order of name. => show(adjuster[sum(hours) > 80], asc(adjuster_name))
  List the settlement date of each fire claim. => lacks("settlement date")
  How many earthquake claims does Paul Dace work on? => lacks("earthquake")
  Show each adjuster together with his or her supervisor. => show(adjuster, label, supervisor_adjuster)
  Show the amount claimed for claim 7. => show(claim[claim.claim_id == 7], amount_claimed)
  How much was asked for in the claim with id 7? => show(claim[claim.claim_id == 7], amount_claimed)
  How many assignments are there for each role? => show(works_on, count(works_on), by(role))
  Give each role with its count. => show(works_on, count(works_on), by(role))
  Who is paid between 35000 and 50000? => show(adjuster[between(salary, 35000, 50000)])
  List adjusters with a salary in the range 35000 to 50000. => show(adjuster[between(salary, 35000, 50000)])
  What does the supervisor of Omar Zaki earn? => show(supervisor_adjuster.of("Omar Zaki"), salary)
