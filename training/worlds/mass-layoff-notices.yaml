tables:
  warn_act:
    rows: 60
    Notice ID: id W-
    Company: [Brightwell Foods Inc, Corvid Logistics LLC, Dunmore Steel Corp, Everline Software, Halcyon Hotels Group, Marrow Health Systems, Pellam Stores Co, Tessler Auto Parts]
    NAICS Sector: {by: Company, keys: [Brightwell Foods Inc, Corvid Logistics LLC, Dunmore Steel Corp, Everline Software, Halcyon Hotels Group, Marrow Health Systems, Pellam Stores Co, Tessler Auto Parts], values: [Manufacturing, Transport_Warehousing, Manufacturing, Information_Tech, Accommodation, Health_Care, Retail_Trade, Manufacturing]}
    City: [Akron, Dayton, Toledo, Canton, Lima]
    Notice Date: 2022-01-04..2025-06-10
    Effective Date: Notice Date + 10..95
    Action: [Closure, Downsizing, Relocation]
    Duration: [PERM, TEMP]
    Reason: [Lost_Contract, Bankruptcy, Automation, Merger, Weak_Demand]
    No. Affected: 50..900
    Hourly Affected: 30..600
    Salaried Affected: 0..200
    Site Workforce: 900..3000
    Avg Wage: $15.00..58.00
    Severance Wks: 0..26 ?
    Retraining Grant: $0..400000
    Rehired: 0..50
    Union: [Y, N]
    Amended: [Y, N, N]
headings:
  Company: [Employer, co_name]
  NAICS Sector: [Industry, sect]
  City: [Location, site_city]
  Action: [Notice Type, act_typ]
  Reason: [Cause, rsn]
  No. Affected: [Jobs Lost, n_workers]
  Site Workforce: [Total Staff at Site, site_emp]
  Avg Wage: [Average Hourly Pay, avg_hr_wage]
  Severance Wks: [Severance (weeks), sev_wks]
questions: |
  how many people lost their jobs => show(warn_act, sum(no_affected))
  how many layoffs were announced => show(warn_act, count(warn_act))
  how many firms are in here => show(warn_act, count(company))
  which employer cut the most jobs overall => show(top(company, sum(no_affected)))
  largest single round, how many workers => show(warn_act, max(no_affected))
  which filing hit the most people => show(top(warn_act, no_affected))
  job losses by industry => show(warn_act, sum(no_affected), by(naics_sector))
  shutdowns in Toledo => show(warn_act[action == "Closure", city == "Toledo"])
  how many times has Corvid filed => show(warn_act[company == "Corvid Logistics LLC"], count(warn_act))
  how much warning do workers get on average => show(warn_act, mean(days(notice_date, effective_date)))
  under 60 days between notice and effect => show(warn_act[days(notice_date, effective_date) < 60])
  permanent, unionised, manufacturing, over 200 affected => show(warn_act[duration == "PERM", union, naics_sector == "Manufacturing", no_affected > 200])
  most cited reason => show(top(reason, count(warn_act)))
  roles lost to automation in 2024 => show(warn_act[reason == "Automation", notice_date == 2024], sum(no_affected))
  most generous payoff in weeks => show(warn_act, max(severance_wks))
  typical pay in tech => show(warn_act[naics_sector == "Information_Tech"], mean(avg_wage))
  temporary vs permanent counts in each city => show(warn_act, count(warn_act), by(duration), by(city))
  how many were taken back on => show(warn_act, sum(rehired))
  retraining money per firm => show(warn_act, sum(retraining_grant), by(company))
  hardest hit town by headcount lost => show(top(city, sum(no_affected)))
  when does W-1019 kick in => show(warn_act[notice_id == "W-1019"], effective_date)
  which businesses went bankrupt => show(company[reason == "Bankruptcy"])
  what percent involve a union => show(warn_act, share(count(warn_act), union))
  announcements per quarter => show(warn_act, count(warn_act), by(year_quarter(notice_date)))
  white collar salaried cuts at Everline => show(warn_act[company == "Everline Software"], sum(salaried_affected))
  no severance stated => show(warn_act[missing(severance_wks)])
  has Halcyon ever relocated => whether(warn_act[company == "Halcyon Hotels Group", action == "Relocation"])
  top 3 industries by hourly workers let go => show(top(naics_sector, sum(hourly_affected), 3))
  percentage of the site workforce affected in each notice => show(warn_act, label, percent(no_affected, site_workforce))
  cuts taking effect this year => show(warn_act[effective_date == "this year"])
  do union sites get more severance on average than others => whether(warn_act, mean(severance_wks, union) > mean(severance_wks, not union))
  who filed W-1047 and why => show(warn_act[notice_id == "W-1047"], company, reason)
  how many were revised later => show(warn_act[amended], count(warn_act))
  worst year for redundancies by people => show(top(year(notice_date), sum(no_affected)))
  Pellam's latest filing date => show(warn_act[company == "Pellam Stores Co"], max(notice_date))
  firms with more than 8 notices => show(company[count(warn_act) > 8])
  Akron or Dayton mergers => show(warn_act[city in ["Akron", "Dayton"], reason == "Merger"])
  which company pays best on average => show(top(company, mean(avg_wage)))
  median size of a downsizing => show(warn_act[action == "Downsizing"], median(no_affected))
  what industries are represented => show(naics_sector)
  retail rounds, biggest first => show(warn_act[naics_sector == "Retail_Trade"], desc(no_affected))
  change in jobs lost from 2023 to 2024 => show(warn_act, rise(sum(no_affected), notice_date == 2023, notice_date == 2024))
  non-union temp layoffs paying under $25 => show(warn_act[not union, duration == "TEMP", avg_wage < 25])
  biggest grant => show(warn_act, max(retraining_grant))
  how many worked at the site in W-1003 => show(warn_act[notice_id == "W-1003"], site_workforce)
  each reason's share of the people affected => show(warn_act, part(sum(no_affected)), by(reason))
  main cause in each sector => show(top(reason, count(warn_act)), by(naics_sector))
  cities where Tessler has cut => show(city[company == "Tessler Auto Parts"])
  more salaried than hourly staff hit => show(warn_act[salaried_affected > hourly_affected])
  four newest announcements => show(top(warn_act, notice_date, 4))
  healthcare closures, how many => show(warn_act[naics_sector == "Health_Care", action == "Closure"], count(warn_act))
  workers let go in Lima over a lost contract => show(warn_act[city == "Lima", reason == "Lost_Contract"], sum(no_affected))
  how many women were laid off => lacks("women")
  Dunmore's revenue in 2023 => lacks("revenue")
  layoffs in mining => lacks("mining")
  which union represents W-1010 => lacks("which union")
  unemployment rate in Canton => lacks("unemployment rate")
  closures at foreign owned manufacturers => lacks("foreign owned")
  average tenure of those affected => lacks("tenure")
  who is the CEO of Brightwell => lacks("CEO")
