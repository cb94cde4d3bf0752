tables:
  connected:
    la_name: {each: [Ashby Wolds, Port Kerrin, North Tarrow, Glenmuick and Islands, Sedgeby, Upper Lathe, Crane Valley, Bexcombe, Holloway Fens, Marlstone City, Wyre Edge, Dovering]}
    year: {each: [2020, 2021, 2022, 2023, 2024]}
    ru_class: {by: la_name, values: [Mainly_Rural, Urban_Major, Market_Town]}
    premises: 9000..210000
    dl_avg: 18.0..240.0
    dl_max: 300..1000
    ul_avg: 2.0..60.0
    ping_ms: 6..48
    fttp_pct: 2.0..92.0
    mobile_pct: 55.0..99.9
    no_svc: 0..4200
    gb_month: 120..680 ?
    price_pm: $19.00..58.00
    n_isp: 2..14
    spd_rank: 1..200
    voucher: [Y, N]
headings:
  ru_class: [area type, ruc]
  premises: [properties, n_prem]
  dl_avg: [average download speed, down_mean]
  dl_max: [maximum download speed, down_max]
  ul_avg: [average upload speed, up_mean]
  ping_ms: [latency, lat_ms]
  fttp_pct: [full fibre %, fibre_cov]
  no_svc: [unserved premises, n_unserved]
  gb_month: [monthly data use, usage_gb]
  price_pm: [monthly price, tariff]
  n_isp: [providers, isps]
questions: |
  where was the internet fastest on average in 2024 => show(top(connected[year == 2024], dl_avg))
  how many districts are in here => show(connected, count(la_name))
  what did Sedgeby pay a month in 2022 => show(connected[la_name == "Sedgeby", year == 2022], price_pm)
  mean fibre coverage by year => show(connected, mean(fttp_pct), by(year))
  worst lag recorded => show(connected, max(ping_ms))
  who ranked best in 2023 => show(bottom(connected[year == 2023], spd_rank))
  how many homes couldn't get online in 2021 => show(connected[year == 2021], sum(no_svc))
  top 3 areas by average upload over all years => show(top(la_name, mean(ul_avg), 3))
  cheapest place in 2020 => show(bottom(connected[year == 2020], price_pm))
  rural 2024 voucher fibre under 50% => show(connected[ru_class == "Mainly_Rural", year == 2024, voucher, fttp_pct < 50])
  how many companies served Kerrin in 2023 => show(connected[la_name == "Port Kerrin", year == 2023], n_isp)
  typical download by type of area => show(connected, mean(dl_avg), by(ru_class))
  list the market towns => show(la_name[ru_class == "Market_Town"])
  heaviest data users in 2022 => show(top(connected[year == 2022], gb_month))
  Bexcombe's position each year => show(connected[la_name == "Bexcombe"], year, spd_rank)
  highest top speed in Dovering => show(connected[la_name == "Dovering"], max(dl_max))
  patchiest phone signal in 2021 => show(bottom(connected[year == 2021], mobile_pct))
  did Wyre Edge have vouchers in 2020 => whether(connected[la_name == "Wyre Edge", voucher, year == 2020])
  percent rise in mean price from 2020 to 2024 => show(connected, growth(mean(price_pm), year == 2020, year == 2024))
  rows with no usage figure => show(connected[missing(gb_month)])
  total addresses in the latest year => show(connected[latest(year)], sum(premises))
  in the top 20 in 2022 => show(connected[spd_rank <= 20, year == 2022])
  fewer than 4 providers in 2024, how many places => show(connected[n_isp < 4, year == 2024], count(connected))
  when was Glenmuick dearest => show(top(connected[la_name == "Glenmuick and Islands"], price_pm), year)
  voucher schemes per year and area type => show(connected[voucher], count(connected), by(year), by(ru_class))
  slowest average download each year, which area => show(bottom(connected, dl_avg), by(year))
  median ping in the big cities => show(connected[ru_class == "Urban_Major"], median(ping_ms))
  is rural pricier than urban on average => whether(connected, mean(price_pm, ru_class == "Mainly_Rural") > mean(price_pm, ru_class == "Urban_Major"))
  avg down and up speeds for Tarrow 2021 => show(connected[la_name == "North Tarrow", year == 2021], dl_avg, ul_avg)
  2023 sorted by fibre, best first => show(connected[year == 2023], desc(fttp_pct))
  areas that never had a voucher scheme => show(la_name[not connected[voucher]])
  unserved as a percent of premises per area in 2024 => show(connected[year == 2024], label, percent(no_svc, premises))
  lowest monthly bill anywhere => show(connected, min(price_pm))
  Marlstone's worst ranking => show(connected[la_name == "Marlstone City"], max(spd_rank))
  places averaging over $40 => show(la_name[mean(price_pm) > 40])
  which year had the most properties cut off in total => show(top(year, sum(no_svc)))
  Lathe or Crane Valley, who had more fibre in 2022 => show(top(connected[la_name in ["Upper Lathe", "Crane Valley"], year == 2022], fttp_pct))
  how many years did Holloway average above 100 down => show(connected[la_name == "Holloway Fens", dl_avg > 100], count(connected))
  everything for Ashby in 2024 => show(connected[la_name == "Ashby Wolds", year == 2024], everything)
  mean gigabytes used per year, ignore gaps => show(connected, mean(gb_month), by(year))
  districts of each class => show(connected, count(la_name), by(ru_class))
  has anywhere hit 90% fibre => whether(connected[fttp_pct >= 90])
  five biggest areas by premises in 2020 => show(top(connected[year == 2020], premises, 5))
  uploads faster than downloads => show(connected[ul_avg > dl_avg])
  what years do we have => show(year)
  most competition in 2021 => show(top(connected[year == 2021], n_isp))
  priced $25 to $35 in 2023 => show(connected[between(price_pm, 25, 35), year == 2023])
  what proportion had vouchers in 2022 => show(connected[year == 2022], share(count(connected), voucher))
  average mobile coverage since 2022 => show(connected[year >= 2022], mean(mobile_pct))
  price in the fastest-downloading area of 2021 on average speed => show(top(connected[year == 2021], dl_avg), price_pm)
  order area types by mean latency, lowest first => show(connected, mean(ping_ms), by(ru_class), asc(mean(ping_ms)))
  ping under 15 and price under $30 => show(connected[ping_ms < 15, price_pm < 30])
  which provider is cheapest => lacks("which provider")
  outages in Sedgeby in 2022 => lacks("outages")
  average installation fee => lacks("installation fee")
  satellite coverage by year => lacks("satellite")
  population of Bexcombe => lacks("population")
  coastal areas with fibre over 50% => lacks("coastal")
  customer satisfaction in 2024 => lacks("customer satisfaction")
  typical contract length in market towns => lacks("contract length")
