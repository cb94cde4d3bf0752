tables:
  envirocrime:
    rows: 60
    caseref: id FT-
    datereported: 2023-01-03..2025-05-25
    datecleared: datereported + 0..20
    wardname: [St Annes, Brickfields, Canal Side, Hartop Green, Weavers Cross]
    landtype: [Highway, Back_Alley, Footpath, Farmland, Railway]
    wastetype: [Black bags - household, White goods, Tyres, Construction/demolition, Green waste, Asbestos, Mattresses]
    loadsize: [single_item, car_boot, small_van, tipper_lorry]
    weightkg: 5..3500 ?
    n_items: 1..60
    n_reports: 1..9
    channel: [app, phone, webform, patrol]
    crewsize: 1..5
    labourhrs: 0.5..14.0
    clearcost: $20..1800
    disposalcost: $5..900
    fineamt: $0..1000
    hazardous: [Y, N, N]
    evidencefound: [Y, N]
    action: [No_Further_Action, Warning_Letter, Fixed_Penalty, Prosecution]
headings:
  wardname: [Ward, wd_nm]
  landtype: [Type of Land, land_cd]
  wastetype: [Material, wst_typ]
  loadsize: [Size of Load, sz]
  weightkg: [Weight (kg), wt_kg]
  channel: [Reported Via, src]
  labourhrs: [Hours Worked, lab_hrs]
  clearcost: [Clearance Cost, clr_cost]
  fineamt: [Fine, fpn_amt]
questions: |
  how many dumps were reported => show(envirocrime, count(envirocrime))
  worst ward for dumping => show(top(wardname, count(envirocrime)))
  what gets dumped most => show(top(wastetype, count(envirocrime)))
  how much rubbish did we pick up, by weight => show(envirocrime, sum(weightkg))
  heaviest load in kg => show(envirocrime, max(weightkg))
  which job was dearest to clean up => show(top(envirocrime, clearcost))
  how long does it take us to clear one on average => show(envirocrime, mean(days(datereported, datecleared)))
  how many times were tyres left in an alley => show(envirocrime[wastetype == "Tyres", landtype == "Back_Alley"], count(envirocrime))
  penalties issued in 2024, total amount => show(envirocrime[datereported == 2024], sum(fineamt))
  how many ended in prosecution => show(envirocrime[action == "Prosecution"], count(envirocrime))
  dangerous loads on farmland => show(envirocrime[hazardous, landtype == "Farmland"])
  tally by ward and size => show(envirocrime, count(envirocrime), by(wardname), by(loadsize))
  man hours on building rubble and demolition waste => show(envirocrime[wastetype == "Construction/demolition"], sum(labourhrs))
  how do people tell us about it, with numbers => show(envirocrime, count(envirocrime), by(channel))
  van loads in Brickfields with evidence but no further action => show(envirocrime[loadsize == "small_van", wardname == "Brickfields", evidencefound, action == "No_Further_Action"])
  which piles weren't weighed => show(envirocrime[missing(weightkg)])
  when was FT-1009 removed => show(envirocrime[caseref == "FT-1009"], datecleared)
  jobs needing a team of 4 or more => show(envirocrime[crewsize >= 4])
  clearance and disposal together, what's the bill => show(envirocrime, sum(clearcost + disposalcost))
  monthly incidents this year => show(envirocrime[datereported == "this year"], count(envirocrime), by(year_month(datereported)))
  in what percent did we find evidence => show(envirocrime, share(count(envirocrime), evidencefound))
  average tip charge for disposing of asbestos => show(envirocrime[wastetype == "Asbestos"], mean(disposalcost))
  the one people complained about most times => show(top(envirocrime, n_reports))
  biggest fine => show(envirocrime, max(fineamt))
  any mattresses by the railway => whether(envirocrime[wastetype == "Mattresses", landtype == "Railway"])
  took over 10 days to shift => show(envirocrime[days(datereported, datecleared) > 10])
  top 3 materials by total weight => show(top(wastetype, sum(weightkg), 3))
  how many pieces of white goods were collected => show(envirocrime[wastetype == "White goods"], sum(n_items))
  how many were spotted on patrol => show(envirocrime[channel == "patrol"], count(envirocrime))
  what was left at FT-1040 and where => show(envirocrime[caseref == "FT-1040"], wastetype, wardname)
  which ward waits longest for clearance on average => show(top(wardname, mean(days(datereported, datecleared))))
  cases where the fine beat the clean-up cost => show(envirocrime[fineamt > clearcost])
  Canal Side tips, latest first => show(envirocrime[wardname == "Canal Side"], desc(datereported))
  possible enforcement outcomes => show(action)
  typical team for a lorry load => show(envirocrime[loadsize == "tipper_lorry"], mean(crewsize))
  bin bag cases phoned in => show(envirocrime[wastetype == "Black bags - household", channel == "phone"])
  were there more in 2024 than 2023 => whether(envirocrime, count(envirocrime[datereported == 2024]) > count(envirocrime[datereported == 2023]))
  cleanup spend by land type, highest first => show(envirocrime, sum(clearcost), by(landtype), desc(sum(clearcost)))
  how many got cleared in March 2024 => show(envirocrime[datecleared == "March 2024"], count(envirocrime))
  heaps over 2000 kg => show(envirocrime[weightkg > "2000 kg"])
  cleanest ward, fewest cases => show(bottom(wardname, count(envirocrime)))
  warning letters per ward => show(envirocrime[action == "Warning_Letter"], count(envirocrime), by(wardname))
  most hours spent on one job => show(envirocrime, max(labourhrs))
  was FT-1022 hazardous => whether(envirocrime[caseref == "FT-1022", hazardous])
  median weight of green waste => show(envirocrime[wastetype == "Green waste"], median(weightkg))
  what day do most reports land on => show(top(weekday(datereported), count(envirocrime)))
  non hazardous highway jobs under $300 to clear => show(envirocrime[not hazardous, landtype == "Highway", clearcost < 300])
  heaviest find in each ward => show(top(envirocrime, weightkg), by(wardname))
  prosecution rate by material => show(envirocrime, share(count(envirocrime), action == "Prosecution"), by(wastetype))
  show me the earliest case in full => show(bottom(envirocrime, datereported), everything)
  St Annes or Hartop, which has more dumping => show(top(wardname[wardname in ["St Annes", "Hartop Green"]], count(envirocrime)))
  number of app reports on footpaths => show(envirocrime[channel == "app", landtype == "Footpath"], count(envirocrime))
  how many fines were actually paid => lacks("actually paid")
  who dumped FT-1011 => lacks("who dumped")
  abandoned cars in Brickfields => lacks("abandoned cars")
  worst street for tyres => lacks("street")
  how much of the weight was recycled => lacks("recycled")
  asbestos cases near a school => lacks("near a school")
  legal costs of prosecutions => lacks("legal costs")
  reports that came by letter from councillors => lacks("by letter from councillors")
