tables:
  Workshop:
    Workshop_ID: id
    Name: {each: [Cutting, Stitching, Dyeing, Pressing, Embroidery, Packing]}
    Building: [Annex, Main Hall, Riverside]
    Budget: 20000..400000
  Worker:
    Worker_ID: id
    Name: {each: [Asha Nair, Binh Tran, Celia Duarte, Dev Patel, Esra Kaya, Farid Noor, Gita Rao, Hana Sato, Ilir Hoxha, Joana Reis, Kemal Oz, Linh Pham]}
    Sex: [M, F]
    Hire_Date: 2008-01-01..2025-01-31
    Wage: 11.00..32.00
    Workshop_ID: -> Workshop
    Supervisor_ID: -> Worker ?
  Garment:
    Garment_ID: id
    Name: {each: [Polo Shirt, Rain Jacket, Chinos, Apron, Work Shirt, Hoodie, Blazer, Cargo Shorts]}
    Fabric: [cotton, wool, polyester, linen]
    Price: 8..140
  Batch:
    rows: 32
    Batch_ID: id
    Garment_ID: -> Garment
    Worker_ID: -> Worker
    Date: 2024-01-01..2025-06-15
    Num_Pieces: 20..600
    Num_Rejects: 0..18
headings:
  Wage: [Hourly_Pay, Wg]
  Fabric: [Cloth, Fab]
  Sex: [Gender, Sx]
  Hire_Date: [Start_Date, DOH]
  Num_Rejects: [Faulty_Pieces, Rej]
questions: |
  How many female workers are there? => show(worker[sex == "F"], count(worker))
  Count the women on the staff. => show(worker[sex == "F"], count(worker))
  Show the names of workers and the names of the workshops they belong to. => show(worker, worker.name, workshop.name)
  Who works in the Dyeing workshop? => show(worker[workshop.name == "Dyeing"])
  List the employees of workshop "dyeing". => show(worker[workshop.name == "Dyeing"])
  Who is the supervisor of Dev Patel? => show(supervisor.of("Dev Patel"))
  Who does Hana Sato report to? => show(supervisor.of("Hana Sato"))
  Which workers are supervised by Asha Nair? => show(worker[supervisor("Asha Nair")])
  Give the names and wages of the people who report to Gita Rao. => show(worker[supervisor("Gita Rao")], worker.name, wage)
  Which worker supervises the most people? => show(top(worker, count(~supervisor)))
  Find the name and hire date of whoever has the most direct reports. => show(top(worker, count(~supervisor)), worker.name, hire_date)
  List the workers that have no supervisor. => show(worker[not supervisor])
  How many workers do not supervise anyone? => show(worker[not ~supervisor], count(worker))
  Who supervises at least two workers? => show(worker[count(~supervisor) >= 2])
  What is the wage of Linh Pham's supervisor? => show(supervisor.of("Linh Pham"), wage)
  Show each worker's name and their supervisor. => show(worker, worker.name, supervisor)
  Return the names of garments in descending order of price. => show(garment, garment.name, desc(price))
  I would like the garment names, the costliest at the top. => show(garment, garment.name, desc(price))
  What are the name and fabric of the cheapest garment? => show(bottom(garment, price), garment.name, fabric)
  What is the average wage for each sex? => show(worker, mean(wage), by(sex))
  For each building, show the number of workshops and the total budget. => show(workshop, count(workshop), sum(budget), by(building))
  Which workshop has the most workers? List its id, name and building. => show(top(workshop, count(worker)), workshop.workshop_id, workshop.name, building)
  Find the workshops without any male worker. => show(workshop[not worker[sex == "M"]])
  Which workshops employ both men and women? => show(workshop[sex == "M", also(sex == "F")])
  Give the names of garments that were never made in any batch. => show(garment[not batch], garment.name)
  How many pieces were produced in total? => show(batch, sum(num_pieces))
  How many batches of the Hoodie were made? => show(batch[garment.name == "Hoodie"], count(batch))
  How many pieces of the Hoodie were made? => show(batch[garment.name == "Hoodie"], sum(num_pieces))
  Which batch had the most rejects? Give its id and date. => show(top(batch, num_rejects), batch_id, date)
  Which worker has the highest total number of rejects? => show(top(worker, sum(num_rejects)))
  Who has sewn the most batches? => show(top(worker, count(batch)))
  List the batch id, garment name and worker name for batches over 400 pieces. => show(batch[num_pieces > 400], batch_id, garment.name, worker.name)
  For batches with more than 400 pieces, return the id, the name of the garment and the name of the worker. => show(batch[num_pieces > 400], batch_id, garment.name, worker.name)
  Find the workers who have made both Chinos and Blazer batches. => show(worker[garment.name == "Chinos", also(garment.name == "Blazer")])
  Who has worked with cotton but never with wool? => show(worker[fabric == "cotton", not batch[fabric == "wool"]])
  What are the different fabrics Esra Kaya has worked with? => show(garment[worker.name == "Esra Kaya"], fabric, distinct)
  How many distinct fabrics are used for garments priced above 50? => show(garment[price > 50], count(fabric))
  Which fabrics are used by more than one garment? => show(fabric[count(garment) > 1])
  Show the names of garments made by workers in the Annex building. => show(garment[building == "Annex"], garment.name)
  Which workers earn more than the average wage? Show name and wage. => show(worker[wage > mean(wage)], worker.name, wage)
  Find the workers who were hired before Kemal Oz. => show(worker[hire_date < of(hire_date, "Kemal Oz")])
  Which garments are dearer than the most expensive linen garment? => show(garment[price > max(price, fabric == "linen")])
  List the names of workers in the workshop with the biggest budget. => show(worker[top(workshop, budget)], worker.name)
  In what building does the best-paid worker work? => show(workshop[top(worker, wage)], building)
  What are the prices of garments with Shirt in the name? => show(garment[contains(garment.name, "Shirt")], price)
  Give the workshop names with a budget between 100000 and 250000. => show(workshop[between(budget, 100000, 250000)], workshop.name)
  Count the garments that are not polyester. => show(garment[fabric != "polyester"], count(garment))
  Who are the 3 most recently hired workers? => show(top(worker, hire_date, 3))
  List name, sex and hire date of workers by hire date, earliest first. => show(worker, worker.name, sex, hire_date, asc(hire_date))
  Find the maximum and average number of pieces per batch in 2025. => show(batch[date == 2025], max(num_pieces), mean(num_pieces))
  For each garment, show the name, the total pieces and the total rejects. => show(garment, garment.name, sum(num_pieces), sum(num_rejects))
  Which garments have fewer than 3 batches? Show ids and names. => show(garment[count(batch) < 3], garment.garment_id, garment.name)
  How many workers were hired after 2018? => show(worker[hire_date > 2018], count(worker))
  Show the workshops in which the average wage exceeds 20. => show(workshop[mean(wage) > 20])
  What is the lowest wage in the Cutting or Pressing workshops? => show(worker[workshop.name in ["Cutting", "Pressing"]], min(wage))
  Which fabric is the most common among garments? => show(top(fabric, count(garment)))
  List the dates of batches with no rejects. => show(batch[num_rejects == 0], date)
  How many different workers have produced a batch? => show(batch, count(batch.worker_id))
  What colours does the Rain Jacket come in? => lacks("colours")
  Find the female workers who are on the night shift. => lacks("night shift")
