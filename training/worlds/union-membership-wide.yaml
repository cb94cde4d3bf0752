tables:
  unions:
    Union: {each: [Dockers Alliance, Teachers United, Nurses Guild, Rail Federation, Postal League, Actors Circle, Steelworkers Front, Bakers Society, Clerks Association, Miners Lodge, Couriers Network, Fire Crews Union]}
    Sector: [Public, Private, Mixed]
    Head office: [Dublin, Cork, Galway, Limerick]
    Founded: 1870..2005
    Members 2010: 2000..190000
    Members 2020: 2000..190000
    Change 2010-2020: -40000..40000
    Women (%): 4..90
    Annual dues: 60..420 ?
    Affiliated: [Yes, No]
headings:
  Head office: [Headquarters, HQ]
  Founded: [Year established, est]
  Members 2010: [2010 membership, mem_2010]
  Members 2020: [2020 membership, mem_2020]
  Change 2010-2020: [Net change, chg_10_20]
  Women (%): [Female share, pct_f]
  Annual dues: [Subscription fee, subs]
questions: |
  How many members did the Nurses Guild have in 2020? => show(union[union == "Nurses Guild"], members_2020)
  how big was Rail Federation in 2010 => show(union[union == "Rail Federation"], members_2010)
  largest union in 2020 => show(top(union, members_2020))
  who was smallest back in 2010 => show(bottom(union, members_2010))
  how many workers were unionised in 2020 altogether => show(union, sum(members_2020))
  how many unions are listed => show(union, count(union))
  which union grew the most => show(top(union, change_2010_2020))
  who lost the most members between 2010 and 2020 => show(bottom(union, change_2010_2020))
  which ones shrank => show(union[change_2010_2020 < 0])
  how many unions gained members over the decade => show(union[change_2010_2020 > 0], count(union))
  by how much did the Postal League change from 2010 to 2020 => show(union[union == "Postal League"], change_2010_2020)
  net change across all public sector unions => show(union[sector == "Public"], sum(change_2010_2020))
  fastest growing in percentage terms relative to 2010 => show(top(union, percent(change_2010_2020, members_2010)))
  Teachers United's change as a percent of its 2010 membership => show(union[union == "Teachers United"], percent(change_2010_2020, members_2010))
  did Miners Lodge grow => whether(union[union == "Miners Lodge", change_2010_2020 > 0])
  top five by 2020 membership, with numbers => show(top(union, members_2020, 5), label, members_2020)
  2010 and 2020 figures for the Bakers Society => show(union[union == "Bakers Society"], members_2010, members_2020)
  unions with at least 100,000 members in 2020 => show(union[members_2020 >= 100000])
  who was above 50k in 2010 but below 50k in 2020 => show(union[members_2010 > 50000, members_2020 < 50000])
  membership by sector 2020 => show(union, sum(members_2020), by(sector))
  total membership for each year => show(yearly_figure, sum(members), by(year))
  in which year was the Dockers Alliance bigger => show(top(year[union == "Dockers Alliance"], sum(members)))
  which sector added the most members => show(top(sector, sum(change_2010_2020)))
  average size in 2010 => show(union, mean(members_2010))
  where is Actors Circle based => show(union[union == "Actors Circle"], head_office)
  organisations headquartered in Cork => show(union[head_office == "Cork"])
  which city hosts the most unions => show(top(head_office, count(union)))
  which has been around longest => show(bottom(union, founded))
  unions set up after 1950, newest first => show(union[founded > 1950], desc(founded))
  what does it cost to join the Clerks Association for a year => show(union[union == "Clerks Association"], annual_dues)
  cheapest to belong to => show(bottom(union, annual_dues))
  which unions are more than 50% female => show(union[women > 50])
  most male-dominated union => show(bottom(union, women))
  who isn't affiliated => show(union[not affiliated])
  what share of 2020 members were in affiliated unions => show(union, share(sum(members_2020), affiliated))
  each union's percentage of the 2010 total => show(union, part(sum(members_2010)), by(union))
  was the Nurses Guild bigger than Teachers United in 2020 => whether(union[union == "Nurses Guild", members_2020 > of(members_2020, "Teachers United")])
  Postal League or Couriers Network, who had more people in 2010 => show(top(union[union in ["Postal League", "Couriers Network"]], members_2010))
  how many more members did Rail Federation have than Miners Lodge in 2020 => show(union, excess(sum(members_2020), union == "Rail Federation", union == "Miners Lodge"))
  who grew more than the Steelworkers Front => show(union[change_2010_2020 > of(change_2010_2020, "Steelworkers Front")])
  dues income for each union, dues times 2020 members => show(union, label, annual_dues * members_2020)
  biggest of each sector in 2020 => show(top(union, members_2020), by(sector))
  second largest in 2010 => show(bottom(top(union, members_2010, 2), members_2010))
  who comes after Actors Circle in the table => show(after("Actors Circle"))
  first one on the list => show(first(union))
  unions in the same sector as Fire Crews Union => show(union[same(sector, "Fire Crews Union")])
  any with no dues listed => whether(union[missing(annual_dues)])
  bigger than average in 2020 => show(union[members_2020 > mean(members_2020)])
  do public unions have a higher share of women than private ones => whether(union, mean(women, sector == "Public") > mean(women, sector == "Private"))
  was total membership higher in 2020 than 2010 => whether(union, sum(members_2020) > sum(members_2010))
  rank by change, biggest losers first => show(union, asc(change_2010_2020))
  private sector unions founded before 1940 that added over 5000 members => show(union[sector == "Private", founded < 1940, change_2010_2020 > 5000])
  combined 2020 strength of Dockers Alliance and Rail Federation => show(union[union in ["Dockers Alliance", "Rail Federation"]], sum(members_2020))
  what percent of unions are in decline => show(union, share(count(union), change_2010_2020 < 0))
  how many members did the Nurses Guild have in 2015 => lacks("2015")
  who leads the Postal League => lacks("leads")
  which union called the most strikes => lacks("strikes")
  2020 membership of the Pilots Brotherhood => lacks("Pilots Brotherhood")
  retired members of Miners Lodge in 2020 => lacks("retired")
  average wage in public sector unions => lacks("wage")
