graph: typed
tables:
  Country:
    name: {each: [Germany, Singapore, Ireland, Chile, Kenya, Japan]}
    corp_tax_pct: 10..35
  Industry:
    name: {each: [mining, shipping, insurance, retail, biotech]}
  Person:
    name: {each: [Helga Strand, Marcus Oyelaran, Yuki Brand, Dev Castell, Ana Pires, Tobias Renk, Lila Mwangi, Sean Corrigan, Mei Falk, Rafael Ost]}
    residentOf: -> Country
    netWorth: 1000000..900000000
  Company:
    name: {each: [Norvane, Kestrel Holdings, Bluepeak, Altamar, Orbis Group, Ferrolux, Sunda Trading, Quillon, Marlow Partners, Zenta, Hexley, Tamarind Corp]}
    subsidiaryOf: -> Company ?
    suppliesTo: -> Company 0..3
    ownedBy: -> Person 1..2
    ceo: -> Person
    boardMember: -> Person 2..4
    headquarteredIn: -> Country
    operatesIn: -> Country 1..3
    sector: -> Industry
    revenue: 2000000..900000000
    numEmployees: 20..40000
    foundingYear: 1920..2020
headings:
  residentOf: [livesIn, domicile]
  netWorth: [wealth, nw]
  subsidiaryOf: [parentCompany, unitOf]
  suppliesTo: [customer, sellsTo]
  ownedBy: [shareholder, owner]
  ceo: [ledBy, chiefExecutive]
  boardMember: [director, board]
  headquarteredIn: [basedIn, hq]
  revenue: [turnover, rev]
  numEmployees: [headcount, fte]
questions: |
  who owns norvane => show(owned_by.of("Norvane"))
  what does helga strand own => show(company[owned_by("Helga Strand")])
  who runs bluepeak => show(ceo.of("Bluepeak"))
  dev castell is chief executive of what => show(company[ceo("Dev Castell")])
  Kestrel Holdings' subsidiaries => show(company[subsidiary_of("Kestrel Holdings")])
  parent company of altamar => show(subsidiary_of.of("Altamar"))
  who supplies ferrolux => show(company[supplies_to("Ferrolux")])
  who does ferrolux supply => show(supplies_to.of("Ferrolux"))
  quillon's customers => show(supplies_to.of("Quillon"))
  which boards does yuki brand sit on => show(company[board_member("Yuki Brand")])
  directors of zenta => show(board_member.of("Zenta"))
  hexley is based where => show(headquartered_in.of("Hexley"))
  firms doing business in kenya => show(company[operates_in("Kenya")])
  german companies => show(company[headquartered_in("Germany")])
  what line of business is orbis group in => show(sector.of("Orbis Group"))
  how many people work at sunda trading => show(company[label == "Sunda Trading"], num_employees)
  is mei falk a shareholder in zenta => whether(company[label == "Zenta", owned_by("Mei Falk")])
  where do the owners of altamar live => show(resident_of.of(owned_by.of("Altamar")))
  sister companies of hexley => show(company[same(subsidiary_of, "Hexley")])
  who sits on a board with ana pires => show(person[same(~board_member, "Ana Pires")])
  mining company bosses => show(ceo.of(company[sector("mining")]))
  ceo of quillon's parent => show(ceo.of(subsidiary_of.of("Quillon")))
  who owns norvane's suppliers => show(owned_by.of(company[supplies_to("Norvane")]))
  businesses owned by singapore residents => show(company[owned_by(person[resident_of("Singapore")])])
  which industries is tobias renk invested in => show(sector.of(company[owned_by("Tobias Renk")]))
  companies in the same sector as bluepeak => show(company[same(sector, "Bluepeak")])
  what does the head of tamarind corp own => show(company[owned_by(ceo.of("Tamarind Corp"))])
  tax rate where marlow partners is headquartered => show(headquartered_in.of("Marlow Partners"), corp_tax_pct)
  suppliers to shipping firms based in japan => show(company[supplies_to(company[sector("shipping"), headquartered_in("Japan")])])
  the subsidiaries of companies run by lila mwangi operate where => show(operates_in.of(company[subsidiary_of(company[ceo("Lila Mwangi")])]))
  how rich is zenta's ceo => show(ceo.of("Zenta"), net_worth)
  firms with an owner in common with ferrolux => show(company[same(owned_by, "Ferrolux")])
  rafael ost's co-owners => show(person[same(~owned_by, "Rafael Ost")])
  irish insurers => show(company[headquartered_in("Ireland"), sector("insurance")])
  in how many countries is norvane active => show(operates_in.of("Norvane"), count(country))
  count the companies marcus oyelaran has a stake in => show(company[owned_by("Marcus Oyelaran")], count(company))
  who holds the most board seats => show(top(person, count(~board_member)))
  company with the most subsidiaries => show(top(company, count(~subsidiary_of)))
  who leads the biggest employer => show(ceo.of(top(company, num_employees)))
  what does the richest person own => show(company[owned_by(top(person, net_worth))])
  firms headquartered in the lowest tax country => show(company[headquartered_in(bottom(country, corp_tax_pct))])
  top 3 companies operating in chile by turnover => show(top(company[operates_in("Chile")], revenue, 3))
  wealthiest director of orbis group => show(top(board_member.of("Orbis Group"), net_worth))
  companies that are nobody's subsidiary => show(company[not subsidiary_of])
  ceos who own nothing => show(ceo[not ~owned_by])
  active in japan but not based in japan => show(company[operates_in("Japan"), not headquartered_in("Japan")])
  which firms have no suppliers => show(company[not ~supplies_to])
  who brings in more than altamar => show(company[revenue > of(revenue, "Altamar")])
  is hexley older than quillon => whether(company[label == "Hexley", founding_year < of(founding_year, "Quillon")])
  combined revenue of sean corrigan's holdings => show(company[owned_by("Sean Corrigan")], sum(revenue))
  headcount by industry => show(company, sum(num_employees), by(sector))
  retailers with more than 2 directors founded after 1980 => show(company[sector("retail"), count(board_member) > 2, founding_year > 1980])
  average board size => show(company, per(mean(count(board_member)), company))
  biggest company by revenue in each sector => show(top(company, revenue), by(sector))
  who audits norvane => lacks("audits")
  who founded bluepeak => lacks("who founded")
  profit of kestrel holdings' subsidiaries => lacks("profit")
  publicly listed biotech firms => lacks("publicly listed")
  companies operating in peru => lacks("peru")
  how old is the ceo of zenta => lacks("how old")
