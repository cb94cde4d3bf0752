tables:
  production:
    production_id: id
    production_name: {each: [The Snow Bride, Harlequin Days, Duke of Ash, Carnival Night, The Ferryman King]}
    season: [spring, summer, autumn]
    wardrobe_budget: 2000..30000
  tailor:
    tailor_id: id
    tailor_name: {each: [Mona Eck, Luis Prado, Edie Shaw, Karl Imre, Tess Obi, Vera Lisle, Joss Hart]}
    mentor_tailor_id: -> tailor ?
    hourly_rate: 14..42
    year_joined: 2000..2024
  costume:
    costume_id: id
    costume_name: {each: [Ice Gown, Jester Suit, Red Cloak, Guard Tunic, Mourning Gown, Fox Mask, Sailor Coat, Court Doublet, Beggar Cloak, Moth Wings, Bishop Robe, Page Livery]}
    production_id: -> production
    tailor_id: -> tailor
    size: [S, M, L]
    hours_worked: 3..90
  fabric:
    fabric_id: id
    fabric_name: {each: [Velvet, Calico, Brocade, Tulle, Tweed, Satin, Hessian]}
    colour: [black, red, ivory]
    cost_per_metre: 3.00..60.00
  cut_from:
    rows: 24
    costume_id: -> costume
    fabric_id: -> fabric
    metres: 1..12
headings:
  hourly_rate: [pay per hour, rate_hr]
  hours_worked: [making time (h), hrs]
  colour: [shade, col]
  size: [fit, sz]
questions: |
  Count the costumes of size L. => show(costume[size == "L"], count(costume))
  How many large costumes are there? => show(costume[size == "L"], count(costume))
  Display the costume name, production name and tailor name for all costumes. => show(costume, costume_name, production_name, tailor_name)
  For each costume, give its name, the name of its production and the name of the tailor who made it. => show(costume, costume_name, production_name, tailor_name)
  Who is the mentor of Edie Shaw? => show(mentor_tailor.of("Edie Shaw"))
  Find the tailor that mentors edie shaw. => show(mentor_tailor.of("Edie Shaw"))
  Which tailors are mentored by Mona Eck? => show(tailor[mentor_tailor("Mona Eck")])
  List those whose mentor is Mona Eck. => show(tailor[mentor_tailor("Mona Eck")])
  Who mentors the most tailors? => show(top(tailor, count(~mentor_tailor)))
  Which tailors have no mentor? => show(tailor[not mentor_tailor])
  Give the names and hourly rates of tailors who are not mentoring anybody. => show(tailor[not ~mentor_tailor], tailor_name, hourly_rate)
  Which tailor made the most costumes? Return the name and the year joined. => show(top(tailor, count(costume)), tailor_name, year_joined)
  Name and joining year of the maker with the highest costume count? => show(top(tailor, count(costume)), tailor_name, year_joined)
  Find the tailors who made no costume for Duke of Ash. => show(tailor[not costume[production_name == "Duke of Ash"]])
  Which tailors worked on both Harlequin Days and Carnival Night? => show(tailor[production_name == "Harlequin Days", also(production_name == "Carnival Night")])
  Who sewed for the production Harlequin Days and for Carnival Night too? => show(tailor[production_name == "Harlequin Days", also(production_name == "Carnival Night")])
  What fabrics is the Ice Gown cut from? => show(fabric[costume_name == "Ice Gown"])
  List the fabrics used in costume "Ice Gown". => show(fabric[costume_name == "Ice Gown"])
  Which fabrics are used in no costume? Give name and colour. => show(fabric[not cut_from], fabric_name, colour)
  Show name and colour of the unused fabrics. => show(fabric[not cut_from], fabric_name, colour)
  How many metres of Velvet were cut in total? => show(cut_from[fabric_name == "Velvet"], sum(metres))
  For each production, find the total metres of fabric. => show(cut_from, sum(metres), by(production))
  Which costumes use more than two fabrics? => show(costume[count(fabric) > 2])
  Find outfits that are cut from over 2 fabrics. => show(costume[count(fabric) > 2])
  Which costumes contain Satin but not Tulle? => show(costume[fabric_name == "Satin", not fabric[fabric_name == "Tulle"]])
  What is the colour and cost per metre of the fabric used in the most costumes? => show(top(fabric, count(costume)), colour, cost_per_metre)
  Return the names of productions that use a red fabric. => show(production[colour == "red"], production_name)
  Which costume took the longest to make? => show(top(costume, hours_worked))
  What costume has the maximum hours worked? => show(top(costume, hours_worked))
  What are the total and average hours worked per tailor? => show(costume, sum(hours_worked), mean(hours_worked), by(tailor))
  List tailor names from best paid to worst paid. => show(tailor, tailor_name, desc(hourly_rate))
  Sort the tailors' names by hourly rate in decreasing order. => show(tailor, tailor_name, desc(hourly_rate))
  How many tailors charge above the average hourly rate? => show(tailor[hourly_rate > mean(hourly_rate)], count(tailor))
  Which fabrics are cheaper than all black fabrics? => show(fabric[cost_per_metre < min(cost_per_metre, colour == "black")])
  Show names and sizes of the costumes for the production with the largest wardrobe budget. => show(costume[top(production, wardrobe_budget)], costume_name, size)
  Which size is most common? => show(top(size, count(costume)))
  Return the size that most costumes have. => show(top(size, count(costume)))
  Find costume names containing Cloak. => show(costume[contains(costume_name, "Cloak")], costume_name)
  How many different tailors made costumes for summer productions? => show(costume[season == "summer"], count(tailor_id))
  Give the name and season of productions with at least 3 costumes. => show(production[count(costume) >= 3], production_name, season)
  Which shows need three or more costumes? Give production name and season. => show(production[count(costume) >= 3], production_name, season)
  What is the sum of wardrobe budgets in each season? => show(production, sum(wardrobe_budget), by(season))
  List the distinct colours of the fabrics Luis Prado has used. => show(fabric[tailor_name == "Luis Prado"], colour, distinct)
  Who joined between 2005 and 2015? => show(tailor[between(year_joined, 2005, 2015)])
  Which costumes are either small or medium and took under 20 hours? => show(costume[size in ["S", "M"], hours_worked < 20])
  What is the total cost of the cloth in the Bishop Robe, as metres times cost per metre? => show(cut_from[costume_name == "Bishop Robe"], sum(metres * cost_per_metre))
  Which tailors have put in more than 100 hours in all? => show(tailor[sum(hours_worked) > 100])
  Give the highest and lowest cost per metre of fabrics that are not ivory. => show(fabric[colour != "ivory"], max(cost_per_metre), min(cost_per_metre))
  Count the fabrics of each colour. => show(fabric, count(fabric), by(colour))
  How many materials do we stock per colour? => show(fabric, count(fabric), by(colour))
  What are the ids and names of the two least expensive fabrics? => show(bottom(fabric, cost_per_metre, 2), fabric_id, fabric_name)
  What is the hourly rate of the person who made the Fox Mask? => show(tailor[costume_name == "Fox Mask"], hourly_rate)
  Which production has the fewest costumes? => show(bottom(production, count(costume)))
  Who joined later than Karl Imre? => show(tailor[year_joined > of(year_joined, "Karl Imre")])
  How many productions have no costume yet? => show(production[not costume], count(production))
  Show costume name, fabric name and metres, longest cut first. => show(cut_from, costume_name, fabric_name, metres, desc(metres))
  Does The Snow Bride use any Brocade? => whether(cut_from[production_name == "The Snow Bride", fabric_name == "Brocade"])
  Which actor wears the Jester Suit? => lacks("actor")
  List the red fabrics and their suppliers. => lacks("suppliers")
  What is the mean wardrobe budget of a production? => show(production, mean(wardrobe_budget))
