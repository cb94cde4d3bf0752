tables:
  quality_2024:
    Facility: {each: [St Brannock General Hospital, Eastmere Royal Infirmary, Larkfield Medical Center, Mount Averil Clinic, Pinehaven Memorial, Riverbend University Hospital, Queen Isolde Hospital, Tamarack Community Hospital, Westgate Mercy, Holloway Cross, Bayard Regional, Copper Valley Health, Northshore Baptist, Dunmore County]}
    St: [TX, OH, CA, FL]
    Ownership: [Govt_Local, Non_Profit, Proprietary]
    Fac.Type: [Acute Care Hospitals, Critical_Access, Childrens]
    Natl.Rank: 1..400
    Stars: 1..5
    Beds: 25..900
    ICU.Beds: 0..80
    Mort.30d: 6.0..18.0
    Readm.30d: 10.0..22.0
    ER.Wait.Min: 12..240 ?
    Avg.LOS: 2.5..8.5
    Discharges: 800..42000
    Op.Margin: -12.0..15.0
    Teaching: [Y, N]
headings:
  St: [State, st_cd]
  Mort.30d: [Death rate, mort_rt]
  Readm.30d: [Readmission rate, readm]
  Avg.LOS: [Length of stay, alos]
  Ownership: [Control, own_typ]
  Stars: [Overall rating, star_rtg]
questions: |
  how many hospitals are there => show(quality_2024, count(quality_2024))
  how many hospitals in Texas => show(quality_2024[st == "TX"], count(quality_2024))
  which is the best ranked => show(bottom(quality_2024, natl_rank))
  who's at the bottom of the national table => show(top(quality_2024, natl_rank))
  top 3 by rank in California => show(bottom(quality_2024[st == "CA"], natl_rank, 3))
  where do you wait longest in emergency => show(top(quality_2024, er_wait_min))
  shortest emergency room wait => show(quality_2024, min(er_wait_min))
  which places are losing money => show(quality_2024[op_margin < 0])
  how long do patients stay at Larkfield => show(quality_2024[facility == "Larkfield Medical Center"], avg_los)
  total beds per state => show(quality_2024, sum(beds), by(st))
  intensive care capacity in Ohio altogether => show(quality_2024[st == "OH"], sum(icu_beds))
  where are patients most likely to die => show(top(quality_2024, mort_30d))
  average readmissions by who owns it => show(quality_2024, mean(readm_30d), by(ownership))
  five star sites => show(quality_2024[stars == 5])
  nonprofit teaching hospitals over 300 beds in Florida => show(quality_2024[ownership == "Non_Profit", teaching, beds > 300, st == "FL"])
  number of teaching and non teaching in each state => show(quality_2024, count(quality_2024), by(st), by(teaching))
  how many beds does Pinehaven have => show(quality_2024[facility == "Pinehaven Memorial"], beds)
  how many patients were discharged in all => show(quality_2024, sum(discharges))
  busiest children's hospital => show(top(quality_2024[fac_type == "Childrens"], discharges))
  is Westgate a teaching institution => whether(quality_2024[facility == "Westgate Mercy", teaching])
  what's the worst margin => show(quality_2024, min(op_margin))
  how many acute care providers have at least 4 stars => show(quality_2024[fac_type == "Acute Care Hospitals", stars >= 4], count(quality_2024))
  what number is Riverbend nationally => show(quality_2024[facility == "Riverbend University Hospital"], natl_rank)
  government run ones, largest first by beds => show(quality_2024[ownership == "Govt_Local"], desc(beds))
  state with the lowest average death rate => show(bottom(st, mean(mort_30d)))
  who didn't report a wait time => show(quality_2024[missing(er_wait_min)])
  what percent run at a loss => show(quality_2024, share(count(quality_2024), op_margin < 0))
  do teaching hospitals keep people longer on average => whether(quality_2024, mean(avg_los, teaching) > mean(avg_los, not teaching))
  which is bigger by beds, Bayard or Dunmore => show(top(quality_2024[facility in ["Bayard Regional", "Dunmore County"]], beds))
  ranked higher than Tamarack => show(quality_2024[natl_rank < of(natl_rank, "Tamarack Community Hospital")])
  star distribution => show(quality_2024, count(quality_2024), by(stars))
  safest in each state by mortality => show(bottom(quality_2024, mort_30d), by(st))
  ICU as a percent of all beds for each one => show(quality_2024, label, percent(icu_beds, beds))
  death and readmission rates at Eastmere => show(quality_2024[facility == "Eastmere Royal Infirmary"], mort_30d, readm_30d)
  any critical access centre with no ICU beds => whether(quality_2024[fac_type == "Critical_Access", icu_beds == 0])
  median stay => show(quality_2024, median(avg_los))
  for-profit proprietary count => show(quality_2024[ownership == "Proprietary"], count(quality_2024))
  where do patients bounce back more than average => show(quality_2024[readm_30d > mean(readm_30d)])
  who owns Holloway => show(quality_2024[facility == "Holloway Cross"], ownership)
  4 smallest by bed count => show(bottom(quality_2024, beds, 4))
  how many are ranked 100 or better => show(quality_2024[natl_rank <= 100], count(quality_2024))
  others in the same state as Northshore => show(quality_2024[same(st, "Northshore Baptist")])
  mean ER wait in hours => show(quality_2024, convert(mean(er_wait_min), "hours"))
  what types are there and how many of each => show(quality_2024, count(quality_2024), by(fac_type))
  most profitable nonprofit => show(top(quality_2024[ownership == "Non_Profit"], op_margin))
  highest mortality among Texas facilities, just the rate => show(quality_2024[st == "TX"], max(mort_30d))
  seen in under 60 minutes, 3+ stars, not in Ohio => show(quality_2024[er_wait_min < 60, stars >= 3, st != "OH"])
  states with more than 3 hospitals => show(st[count(quality_2024) > 3])
  ownership by type counts => show(quality_2024, count(quality_2024), by(ownership), by(fac_type))
  give me the rundown on Copper Valley => show(quality_2024[facility == "Copper Valley Health"], everything)
  Florida's share of discharges => show(quality_2024, share(sum(discharges), st == "FL"))
  avg rating of those with under 200 beds => show(quality_2024[beds < 200], mean(stars))
  how many doctors work at Larkfield => lacks("doctors")
  lowest infection rate => lacks("infection rate")
  how many psychiatric hospitals => lacks("psychiatric")
  bed occupancy by state => lacks("occupancy")
  average cost of a stay in Ohio => lacks("cost")
  maternity beds at Bayard => lacks("maternity")
  hospitals in Nevada with 4 stars => lacks("Nevada")
  how long is the wait for surgery at Eastmere => lacks("surgery")
