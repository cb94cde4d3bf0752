tables:
  transparency:
    beneficiary: {each: [Harrowgill Estates Ltd, J Penhale and Sons, Mossbank Dairy Partnership, Thornacre Growers, Wexley Downs Trust, Corrie Glen Crofters, Ashcombe Orchards, Blackfen Produce Co, Yarrow Hill Organics, Dunmere Pastures, Kettlewick Grange, Lowther Marsh Graziers]}
    fy: {each: [2020, 2021, 2022, 2023, 2024]}
    county: {by: beneficiary, values: [Devon, Norfolk, Cumbria, Kent]}
    sector: {by: beneficiary, values: [Dairy_Farms, Cereals_Oilseeds, Sheep_Upland, Fruit_Veg]}
    ha_total: 20..1800
    ha_wood: 0..19
    basicpay: $2000..190000
    envpay: $0..80000
    capgrant: $500..60000 ?
    penalty: $0..6000
    netmargin: -60000..140000
    fte: 1..35
    organic: [Y, N]
    inspected: [yes, no]
headings:
  beneficiary: [recipient, payee]
  fy: [financial year, yr]
  sector: [farm type, ftype]
  ha_total: [total hectares, area_ha]
  ha_wood: [woodland hectares, wood_ha]
  basicpay: [basic payment, bps_amt]
  envpay: [environmental payment, env_amt]
  capgrant: [capital grant, cap_amt]
  penalty: [deductions, pen_amt]
  netmargin: [net profit, net]
  fte: [workers, staff_fte]
questions: |
  how many different farms got money => show(transparency, count(beneficiary))
  who got the biggest basic payment in 2023 => show(top(transparency[fy == 2023], basicpay))
  top 5 farms by total green payments => show(top(beneficiary, sum(envpay), 5))
  how much was Penhale fined in 2021 => show(transparency[beneficiary == "J Penhale and Sons", fy == 2021], penalty)
  which businesses lost money in 2022 => show(transparency[netmargin < 0, fy == 2022])
  size of the worst loss => show(transparency, min(netmargin))
  basic payments by county => show(transparency, sum(basicpay), by(county))
  how much land did Thornacre have in 2024 => show(transparency[beneficiary == "Thornacre Growers", fy == 2024], ha_total)
  largest capital grant => show(transparency, max(capgrant))
  biggest employer in 2020 => show(top(transparency[fy == 2020], fte))
  organic Devon dairy 2023 => show(transparency[organic, county == "Devon", sector == "Dairy_Farms", fy == 2023])
  name the sheep farmers => show(beneficiary[sector == "Sheep_Upland"])
  avg profit by line of farming => show(transparency, mean(netmargin), by(sector))
  how many times was Mossbank inspected => show(transparency[beneficiary == "Mossbank Dairy Partnership", inspected], count(transparency))
  total fines per year => show(transparency, sum(penalty), by(fy))
  which county pulls in the most environmental money => show(top(county, sum(envpay)))
  number of farms by county and type => show(transparency, count(beneficiary), by(county), by(sector))
  who has never made a loss => show(beneficiary[not transparency[netmargin < 0]])
  woodland in 2024, all holdings combined => show(transparency[fy == 2024], sum(ha_wood))
  basic payment per hectare for each farm in 2022 => show(transparency[fy == 2022], label, basicpay / ha_total)
  Wexley's most profitable year => show(top(transparency[beneficiary == "Wexley Downs Trust"], netmargin), fy)
  percent of claims that were inspected => show(transparency, share(count(transparency), inspected))
  claims with the grant left empty => show(transparency[missing(capgrant)])
  was Yarrow Hill organic in 2021 => whether(transparency[beneficiary == "Yarrow Hill Organics", organic, fy == 2021])
  how many jobs on veg farms in 2023 => show(transparency[sector == "Fruit_Veg", fy == 2023], sum(fte))
  did total basic payments fall, 2024 against 2020 => whether(transparency, sum(basicpay, fy == 2024) < sum(basicpay, fy == 2020))
  smallest holding in the latest year => show(bottom(transparency[latest(fy)], ha_total))
  where is Kettlewick => show(transparency[beneficiary == "Kettlewick Grange"], county, distinct)
  recipients with more than $500k basic payment all told => show(beneficiary[sum(basicpay) > 500000])
  median farm size for grain growers => show(transparency[sector == "Cereals_Oilseeds"], median(ha_total))
  who got more environmental than basic money in 2024 => show(transparency[envpay > basicpay, fy == 2024])
  Ashcombe's bottom line each year => show(transparency[beneficiary == "Ashcombe Orchards"], fy, netmargin)
  top earner by profit in every year => show(top(transparency, netmargin), by(fy))
  farms over 1000 hectares with under 10 staff in 2021 => show(transparency[ha_total > 1000, fte < 10, fy == 2021])
  average fine, inspected or not => show(transparency, mean(penalty), by(inspected))
  most heavily penalised overall => show(top(beneficiary, sum(penalty)))
  how many farms in Kent => show(transparency[county == "Kent"], count(beneficiary))
  growth in environmental payments 2021 to 2023 in % => show(transparency, growth(sum(envpay), fy == 2021, fy == 2023))
  Norfolk claims in 2020 from biggest area to smallest => show(transparency[county == "Norfolk", fy == 2020], desc(ha_total))
  what sectors are there => show(sector)
  Blackfen's basic minus penalties, summed => show(transparency[beneficiary == "Blackfen Produce Co"], sum(basicpay - penalty))
  how much of the grant money went to Cumbria, as a percentage => show(transparency, share(sum(capgrant), county == "Cumbria"))
  mean workforce on organic farms => show(transparency[organic], mean(fte))
  pull up Dunmere for 2022 => show(transparency[beneficiary == "Dunmere Pastures", fy == 2022], everything)
  which year was leanest for capital grants in total => show(bottom(fy, sum(capgrant)))
  loss-making claims per sector => show(transparency[netmargin < 0], count(transparency), by(sector))
  names with Ltd in them => show(beneficiary[contains(beneficiary, "Ltd")])
  who has the most trees in 2023, by hectares => show(top(transparency[fy == 2023], ha_wood))
  uninspected claims with a fine above $3000 => show(transparency[not inspected, penalty > 3000])
  highest profit a dairy made => show(transparency[sector == "Dairy_Farms"], max(netmargin))
  total env payments for Corrie Glen and Lowther, separately => show(transparency[beneficiary in ["Corrie Glen Crofters", "Lowther Marsh Graziers"]], sum(envpay), by(beneficiary))
  2020 to 2022 grants total => show(transparency[between(fy, 2020, 2022)], sum(capgrant))
  how many cows does Mossbank have => lacks("cows")
  basic payments to pig farms => lacks("pig")
  turnover by county => lacks("turnover")
  why was Penhale fined => lacks("why")
  tenanted organic farms in Devon => lacks("tenanted")
  wheat yield in 2023 => lacks("wheat yield")
  average wage of the workers => lacks("wage")
  total grants in Suffolk => lacks("Suffolk")
