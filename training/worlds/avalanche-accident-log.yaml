tables:
  activities:
    act_code: {each: [BCS, SNB, SMB, CLM, SHO, HIK]}
    activity: {by: act_code, keys: [BCS, SNB, SMB, CLM, SHO, HIK], values: [Ski touring, Snowboarding, Snowmobiling, Ice climbing, Snowshoeing, Hiking]}
  accidents:
    rows: 240
    ref: id AV-
    YYYY: 2005..2025
    MM: [1, 2, 3, 4, 5, 11, 12]
    DD: 1..28
    range: [Grauhorn Alps, Silver Teeth, Monte Falco, Karst Ridge, Wolfsberg Massif]
    act_code: -> activities
    trigger: [human, natural, explosive, cornice fall]
    danger_level: 1..5
    elev_m: 1400..3900
    slope_deg: 26..52 ?
    group_size: 4..12
    caught: 2..4
    buried: 0..2
    killed: 0..2
    guided: [1, 0]
headings:
  killed: [fatalities, n_fat]
  caught: [people swept, n_cgt]
  elev_m: [altitude (m), alt_m]
  slope_deg: [steepness, incl]
  group_size: [party size, grp_n]
  danger_level: [hazard rating, dgr]
  range: [mountain area, mtn]
questions: |
  how many people have died in avalanches => show(accident, sum(killed))
  how many avalanches were there in 2014 => show(accident[yyyy == 2014], count(accident))
  deadliest year => show(top(yyyy, sum(killed)))
  how many snowmobilers have been killed => show(accident[activity == "Snowmobiling"], sum(killed))
  what were people doing most often when it happened => show(top(activity, count(accident)))
  Which mountains have the most slides? => show(top(range, count(accident)))
  deaths by month => show(accident, sum(killed), by(mm))
  when was the last fatal one => show(accident[killed > 0], max(date))
  how many were set off by people => show(accident[trigger == "human"], count(accident))
  what's the toll so far this year => show(accident[date == "this year"], sum(killed))
  how many people got swept away in February 2018 => show(accident[date == "February 2018"], sum(caught))
  highest accident by altitude => show(top(accident, elev_m))
  how steep is the typical slope => show(accident, mean(slope_deg))
  what does SHO stand for => show(activity[act_code == "SHO"])
  what percentage involved a guide => show(accident, share(count(accident), guided))
  incidents on Falco since 2020 => show(accident[range == "Monte Falco", yyyy >= 2020])
  how many ended with nobody dead => show(accident[killed == 0], count(accident))
  accidents at each danger rating => show(accident, count(accident), by(danger_level))
  in the most recent year, how many ended up under the snow => show(accident[latest(yyyy)], sum(buried))
  where did the latest avalanche happen => show(top(accident, date), range)
  which sport claims the most lives => show(top(activity, sum(killed)))
  did any climbers die in 2010 => whether(accident[activity == "Ice climbing", killed > 0, yyyy == 2010])
  slides above 3000 m in the Silver Teeth => show(accident[elev_m > 3000, range == "Silver Teeth"])
  how big was the party in AV-1033 => show(accident[ref == "AV-1033"], group_size)
  yearly death toll => show(accident, sum(killed), by(yyyy))
  of everyone caught, what percent died => show(accident, percent(sum(killed), sum(caught)))
  how many january accidents involved snowboarders => show(accident[date == "January", activity == "Snowboarding"], count(accident))
  usual trigger for each activity => show(top(trigger, count(accident)), by(activity))
  average deaths per year => show(accident, per(mean(sum(killed)), yyyy))
  were there more accidents in 2020 than in 2010 => whether(accident, count(accident[yyyy == 2020]) > count(accident[yyyy == 2010]))
  what share of them happen at weekends => show(accident, share(count(accident), date == "weekend"))
  the three worst years by number of accidents => show(top(yyyy, count(accident), 3))
  how many people survived being caught, in total => show(accident, sum(caught - killed))
  fatal accidents when the warning level was 2 or lower => show(accident[killed > 0, danger_level <= 2])
  ranges with more than 45 deaths => show(range[sum(killed) > 45])
  lowest elevation one has happened at, in feet => show(accident, convert(min(elev_m), "feet"))
  what set off the avalanche on 9 March 2015 => show(accident[date == "9 March 2015"], trigger)
  hikers and snowshoers killed between 2010 and 2020 => show(accident[activity in ["Hiking", "Snowshoeing"], between(yyyy, 2010, 2020)], sum(killed))
  which activities are covered => show(activity)
  safest range, fewest deaths => show(bottom(range, sum(killed)))
  average group size, guided vs not => show(accident, mean(group_size), by(guided))
  how many lack a slope angle => show(accident[missing(slope_deg)], count(accident))
  earliest accident on record => show(bottom(accident, date))
  each sport's share of the deaths => show(accident, part(sum(killed)), by(activity))
  how many more ski tourers died than snowboarders => show(accident, excess(sum(killed), activity == "Ski touring", activity == "Snowboarding"))
  Grauhorn accidents in 2022, newest first => show(accident[range == "Grauhorn Alps", yyyy == 2022], desc(date))
  how many slides killed more than one person => show(accident[killed > 1], count(accident))
  most dangerous month for ski touring by accident count => show(top(mm[activity == "Ski touring"], count(accident)))
  natural avalanches on slopes between 30 and 35 degrees => show(accident[trigger == "natural", between(slope_deg, 30, 35)])
  give me the whole report for AV-1200 => show(accident[ref == "AV-1200"], everything)
  deaths per decade => show(accident, sum(killed), by(decade(date)))
  has a guided group ever been buried on Karst Ridge => whether(accident[guided, buried > 0, range == "Karst Ridge"])
  date and place of the steepest one => show(top(accident, slope_deg), date, range)
  unguided parties of 8 or more at Wolfsberg, how many => show(accident[not guided, group_size >= 8, range == "Wolfsberg Massif"], count(accident))
  how many victims were wearing a beacon => lacks("wearing a beacon")
  average age of those killed => lacks("age")
  how long did the rescue take in AV-1033 => lacks("rescue take")
  paragliding accidents in 2019 => lacks("paragliding")
  how many tourists died on Monte Falco => lacks("tourists")
  snow depth by range => lacks("snow depth")
