graph: untyped
tables:
  Office:
    name: {each: [Lisbon, Tallinn, Austin, Nairobi, Seoul]}
    desks: 10..200
  Firm:
    name: {each: [Brightloop, Canopy Works, Datum Nine, Everline, Foxtail Media, Granite Apps]}
    hasOffice: -> Office 1..2
    acquiredBy: -> Firm ?
    valuation: 1000000..800000000
  Skill:
    name: {each: [design, accounting, SQL, negotiation, copywriting, Java]}
  Person:
    name: {each: [Abby Stern, Bilal Roche, Carmen Ito, Dmitri Hale, Esme Okon, Felix Adair, Gita Lowe, Hank Moreno, Ingrid Paz, Jamal Weiss, Kira Dunn, Leo Banda]}
    worksFor: -> Firm
    founderOf: -> Firm ?
    investedIn: -> Firm 0..2
    reportsTo: -> Person ?
    knows: -> Person 1..3
    hasSkill: -> Skill 1..3
    salary: 30000..220000
    startDate: 2012-01-01..2025-05-30
headings:
  hasOffice: [locatedIn, site]
  acquiredBy: [boughtBy, owner]
  valuation: [worth, val]
  worksFor: [employer, employedBy]
  founderOf: [founded, started]
  investedIn: [backs, stakeIn]
  reportsTo: [manager, mgr]
  knows: [friendOf, contact]
  hasSkill: [expertise, goodAt]
  salary: [pay, comp]
  startDate: [hired, doj]
questions: |
  abby stern works where => show(works_for.of("Abby Stern"))
  brightloop staff => show(thing[works_for("Brightloop")])
  who started datum nine => show(thing[founder_of("Datum Nine")])
  what did bilal roche found => show(founder_of.of("Bilal Roche"))
  everline's backers => show(thing[invested_in("Everline")])
  where has carmen ito put her money => show(invested_in.of("Carmen Ito"))
  dmitri hale's boss => show(reports_to.of("Dmitri Hale"))
  who works under dmitri hale => show(thing[reports_to("Dmitri Hale")])
  who knows esme okon => show(thing[knows("Esme Okon")])
  who does esme okon know => show(knows.of("Esme Okon"))
  who knows sql => show(thing[skill("SQL")])
  what is felix adair good at => show(skill.of("Felix Adair"))
  Who bought Canopy Works? => show(acquired_by.of("Canopy Works"))
  granite apps acquired what => show(thing_2[acquired_by("Granite Apps")])
  companies with a tallinn office => show(thing_2[office("Tallinn")])
  when did gita lowe join => show(thing[label == "Gita Lowe"], start_date)
  does hank moreno report to ingrid paz => whether(thing[label == "Hank Moreno", reports_to("Ingrid Paz")])
  co-workers of jamal weiss => show(thing[same(works_for, "Jamal Weiss")])
  who works with kira dunn => show(thing[same(works_for, "Kira Dunn")])
  leo banda's cofounders => show(thing[same(founder_of, "Leo Banda")])
  people under the same manager as abby stern => show(thing[same(reports_to, "Abby Stern")])
  gita lowe's boss's boss => show(reports_to.of(reports_to.of("Gita Lowe")))
  who founded the company felix adair works for => show(thing[founder_of(works_for.of("Felix Adair"))])
  where does ingrid paz's employer have offices => show(office.of(works_for.of("Ingrid Paz")))
  friends of friends of carmen ito => show(knows.of(knows.of("Carmen Ito")))
  who knows somebody at foxtail media => show(thing[knows(thing[works_for("Foxtail Media")])])
  skills of bilal roche's colleagues => show(skill.of(thing[same(works_for, "Bilal Roche")]))
  employees of firms bought by everline => show(thing[works_for(thing_2[acquired_by("Everline")])])
  the investors in brightloop work for whom => show(works_for.of(thing[invested_in("Brightloop")]))
  who backed a company hank moreno backed too => show(thing[same(invested_in, "Hank Moreno")])
  how much does kira dunn's manager make => show(reports_to.of("Kira Dunn"), salary)
  designers working for a company with a seoul office => show(thing[skill("design"), works_for(thing_2[office("Seoul")])])
  mutual contacts of abby stern and leo banda => show(knows.of("Abby Stern")[(~knows)("Leo Banda")])
  coworkers of esme okon who can do java => show(thing[same(works_for, "Esme Okon"), skill("Java")])
  how many colleagues does dmitri hale have => show(thing[same(works_for, "Dmitri Hale")], count(thing))
  how many companies are listed here => show(thing_2, count(thing_2))
  who has the most direct reports => show(top(thing, count(~reports_to)))
  who is known by the most people => show(top(thing, count(~knows)))
  best paid co-worker of ingrid paz => show(top(thing[same(works_for, "Ingrid Paz")], salary))
  founders of the most valuable firm => show(thing[founder_of(top(thing_2, valuation))])
  who does the newest hire report to => show(reports_to.of(top(thing, start_date)))
  startup with the most investors => show(top(thing_2, count(~invested_in)))
  which companies are at the office with the most desks => show(thing_2[office(top(thing_3, desks))])
  people with no boss => show(thing[not reports_to])
  firms nobody has invested in => show(thing_2[not ~invested_in])
  canopy works investors who don't work for canopy works => show(thing[invested_in("Canopy Works"), not works_for("Canopy Works")])
  how many manage nobody => show(thing[not ~reports_to], count(thing))
  who out-earns jamal weiss => show(thing[salary > of(salary, "Jamal Weiss")])
  datum nine people who started before felix adair => show(thing[works_for("Datum Nine"), start_date < of(start_date, "Felix Adair")])
  wage bill of each employer => show(thing, sum(salary), by(works_for))
  average pay of those reporting to gita lowe => show(thing[reports_to("Gita Lowe")], mean(salary))
  who can do both accounting and negotiation => show(thing[skill("accounting"), skill("negotiation")])
  companies employing more than 2 people => show(thing_2[count(~works_for) > 2])
  list the managers => show(reports_to)
  abby stern's job title => lacks("job title")
  where did bilal roche study => lacks("study")
  part time staff at everline => lacks("part time")
  who is carmen ito married to => lacks("married")
  phone number of leo banda's boss => lacks("phone number")
  companies with a berlin office => lacks("berlin")
