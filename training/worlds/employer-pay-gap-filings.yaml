tables:
  gpg_download:
    rows: 60
    EmployerName: {each: [Ardent Rail Ltd, Bexley Moor Bank plc, Cresswell Care Homes, Dovetail Media Group, Eskdale Builders, Farrow Insurance, Greylag Grocers, Harnby Borough Council, Isleworth Labs, Jarrow Freight, Kestrel Telecom, Lumley Hotels, Mossgate Energy, Norcott Legal LLP, Orrell Textiles]}
    ReportYear: {each: [2021, 2022, 2023, 2024]}
    Sector: {by: EmployerName, values: [Private companies, Public bodies, Charities]}
    HQRegion: {by: EmployerName, values: [London, Scotland, Wales, North_West, Midlands]}
    Headcount: 250..18000
    PctFemale: 12..85%
    HourlyGapPct: -9.0..34.0
    BonusGapPct: -25.0..65.0 ?
    MaleHourlyPay: $13.00..48.00
    FemaleHourlyPay: $12.00..42.00
    MaleBonusPct: 0..95%
    FemaleBonusPct: 0..95%
    FemaleTopQuartile: 5..70%
    FemaleLowQuartile: 20..88%
    WomenOnBoard: 0..6
    BoardSeats: 6..14
    EqualityRank: 1..500
    SubmittedLate: [Y, N, N]
    ActionPlan: [Y, N]
headings:
  Sector: [Employer Type, sect]
  HQRegion: [Region, rgn]
  Headcount: [Employees, n_emp]
  PctFemale: [Women in Workforce (%), fem_pct]
  HourlyGapPct: [Pay Gap (%), diff_hourly_pct]
  BonusGapPct: [Bonus Gap (%), diff_bonus_pct]
  WomenOnBoard: [Female Directors, brd_f]
  BoardSeats: [Board Size, brd_n]
  EqualityRank: [League Position, rnk]
questions: |
  how many organisations report => show(gpg_download, count(employer_name))
  who had the widest pay gap in 2024 => show(top(gpg_download[report_year == 2024], hourly_gap_pct))
  widest bonus gap on file => show(gpg_download, max(bonus_gap_pct))
  firms with a negative pay gap in 2023 => show(gpg_download[hourly_gap_pct < 0, report_year == 2023])
  average wage gap per year => show(gpg_download, mean(hourly_gap_pct), by(report_year))
  how many staff did Greylag have in 2022 => show(gpg_download[employer_name == "Greylag Grocers", report_year == 2022], headcount)
  what did women earn an hour at Kestrel in 2024 => show(gpg_download[employer_name == "Kestrel Telecom", report_year == 2024], female_hourly_pay)
  best ranked in 2023 => show(bottom(gpg_download[report_year == 2023], equality_rank))
  worst league position Lumley has had => show(gpg_download[employer_name == "Lumley Hotels"], max(equality_rank))
  who missed the deadline in 2022 => show(gpg_download[submitted_late, report_year == 2022])
  all male boards in 2024 => show(gpg_download[women_on_board == 0, report_year == 2024])
  top 5 employers by average pay gap across the years => show(top(employer_name, mean(hourly_gap_pct), 5))
  Scottish charities with an action plan in 2024 => show(gpg_download[hq_region == "Scotland", sector == "Charities", action_plan, report_year == 2024])
  men's and women's average hourly rate by region => show(gpg_download, mean(male_hourly_pay), mean(female_hourly_pay), by(hq_region))
  biggest workforce in 2021, who => show(top(gpg_download[report_year == 2021], headcount))
  how many companies filed late in 2023 => show(gpg_download[submitted_late, report_year == 2023], count(gpg_download))
  2024 filings by sector and region => show(gpg_download[report_year == 2024], count(gpg_download), by(sector), by(hq_region))
  where were over 50% of staff women in 2022 => show(gpg_download[pct_female > 50, report_year == 2022])
  female directors in total each year => show(gpg_download, sum(women_on_board), by(report_year))
  what share of men got a bonus at Farrow in 2021 => show(gpg_download[employer_name == "Farrow Insurance", report_year == 2021], male_bonus_pct)
  who had the most women among top earners in 2024 => show(top(gpg_download[report_year == 2024], female_top_quartile))
  returns with no bonus gap => show(gpg_download[missing(bonus_gap_pct)])
  is the average gap bigger in London than Wales => whether(gpg_download, mean(hourly_gap_pct, hq_region == "London") > mean(hourly_gap_pct, hq_region == "Wales"))
  Ardent's gap over time => show(gpg_download[employer_name == "Ardent Rail Ltd"], report_year, hourly_gap_pct)
  best hourly rate for men => show(gpg_download, max(male_hourly_pay))
  where did women out-earn men per hour in 2022 => show(gpg_download[female_hourly_pay > male_hourly_pay, report_year == 2022])
  percent with a plan, by year => show(gpg_download, share(count(gpg_download), action_plan), by(report_year))
  which outfit has been late most often => show(top(employer_name[submitted_late], count(gpg_download)))
  people employed by public bodies in 2023 => show(gpg_download[sector == "Public bodies", report_year == 2023], sum(headcount))
  female percentage of each board in 2024 => show(gpg_download[report_year == 2024], label, percent(women_on_board, board_seats))
  did Norcott have a plan in 2021 => whether(gpg_download[employer_name == "Norcott Legal LLP", action_plan, report_year == 2021])
  private, over 5000 staff, gap above 15, 2024 => show(gpg_download[sector == "Private companies", headcount > 5000, hourly_gap_pct > 15, report_year == 2024])
  region with the lowest average gap => show(bottom(hq_region, mean(hourly_gap_pct)))
  three highest placed in 2022 => show(bottom(gpg_download[report_year == 2022], equality_rank, 3))
  how many directors at Mossgate in 2023 => show(gpg_download[employer_name == "Mossgate Energy", report_year == 2023], board_seats)
  median bonus gap, leave out blanks => show(gpg_download, median(bonus_gap_pct))
  names of Midlands businesses => show(employer_name[hq_region == "Midlands"])
  how did the mean gap move from 2021 to 2024 => show(gpg_download, rise(mean(hourly_gap_pct), report_year == 2021, report_year == 2024))
  who paid women best each year => show(top(gpg_download, female_hourly_pay), by(report_year))
  average female share of the lowest paid quarter by sector => show(gpg_download, mean(female_low_quartile), by(sector))
  2023 employers by size, largest first => show(gpg_download[report_year == 2023], desc(headcount))
  Jarrow's whole 2024 return => show(gpg_download[employer_name == "Jarrow Freight", report_year == 2024], everything)
  count where more women than men got bonuses, percentage wise => show(gpg_download[female_bonus_pct > male_bonus_pct], count(gpg_download))
  most male dominated workplace in 2021 => show(bottom(gpg_download[report_year == 2021], pct_female))
  any gap over 30 in the latest year => whether(gpg_download[hourly_gap_pct > 30, latest(report_year)])
  which years are covered => show(report_year)
  Eskdale or Orrell, who ranked better in 2024 => show(bottom(gpg_download[employer_name in ["Eskdale Builders", "Orrell Textiles"], report_year == 2024], equality_rank))
  how many employers in each region => show(gpg_download, count(employer_name), by(hq_region))
  largest board => show(top(gpg_download, board_seats))
  on time but no plan in 2024 => show(gpg_download[not submitted_late, not action_plan, report_year == 2024])
  lowest hourly pay for women in the North West => show(gpg_download[hq_region == "North_West"], min(female_hourly_pay))
  gap between 0 and 5 percent in 2023 => show(gpg_download[between(hourly_gap_pct, 0, 5), report_year == 2023])
  ethnicity pay gap at Dovetail => lacks("ethnicity")
  average bonus amount in dollars for men => lacks("bonus amount in dollars")
  which firms have a female chief executive => lacks("chief executive")
  part time staff at Cresswell in 2023 => lacks("part time")
  pension gap by sector => lacks("pension")
  most profitable employer in 2024 => lacks("profitable")
  London firms offering paid maternity leave => lacks("paid maternity leave")
  how much were late filers fined => lacks("fined")
