tables:
  t27:
    rows: 18
    Year: 2004..2016
    Award: [Laurel Awards, Critics Circle Award, Golden Mask, Footlight Prize, Stage Guild Award]
    Category: [Best Actress, Best Supporting Actress, Best Newcomer, Best Ensemble]
    Nominated work: [The Glass Orchard, Winter Harbour, Mrs Aldous, A Small Mercy, Tin Soldiers, The Long Table]
    Role: {by: Nominated work, keys: [The Glass Orchard, Winter Harbour, Mrs Aldous, A Small Mercy, Tin Soldiers, The Long Table], values: [Nora, Elspeth, Vivian, Sister Agnes, Dolly, Marguerite]}
    Result: [Won, Nominated]
headings:
  Year: [Ceremony year, Yr]
  Award: [Ceremony, Association]
  Category: [Award category, Cat.]
  Nominated work: [Production, Work]
  Role: [Character, Part]
  Result: [Outcome, Res.]
questions: |
  how many awards has she won? => show(t27[result == "Won"], count(t27))
  how many times was she up for best actress? => show(t27[category == "Best Actress"], count(t27))
  what is the first award listed? => show(first(t27), award)
  what was the last work on the list? => show(last(t27), nominated_work)
  in what year did she first win? => show(t27[result == "Won"], min(year))
  which play got her the most nominations? => show(top(nominated_work, count(t27)))
  what role did she play in winter harbour? => show(t27[nominated_work == "Winter Harbour"], role, distinct)
  how many nominations did she get in 2010? => show(t27[year == 2010], count(t27))
  which year had the most wins? => show(top(year[result == "Won"], count(t27)))
  what did she win a golden mask for? => show(t27[result == "Won", award == "Golden Mask"], nominated_work)
  how many times was she nominated without winning? => show(t27[result == "Nominated"], count(t27))
  which award appears most often? => show(top(award, count(t27)))
  did she win anything for mrs aldous? => whether(t27[result == "Won", nominated_work == "Mrs Aldous"])
  what work is listed after tin soldiers? => show(after("Tin Soldiers"), nominated_work)
  which award comes before the footlight prize in the table? => show(before("Footlight Prize"), award)
  how many more nominations did the glass orchard get than a small mercy? => show(t27, excess(count(t27), nominated_work == "The Glass Orchard", nominated_work == "A Small Mercy"))
  which earned more nods, the long table or tin soldiers? => show(top(nominated_work[nominated_work in ["The Long Table", "Tin Soldiers"]], count(t27)))
  other than best actress, what categories has she been in? => show(category[category != "Best Actress"])
  what is the only year she won best newcomer? => show(t27[result == "Won", category == "Best Newcomer"], year)
  how many different productions are listed? => show(t27, count(nominated_work))
  what's the total number of entries on the chart? => show(t27, count(t27))
  how many years passed between her first and last nominations? => show(t27, max(year) - min(year))
  how many laurel awards did she take home? => show(t27[award == "Laurel Awards", result == "Won"], count(t27))
  when was she most recently nominated for a critics circle award? => show(t27[award == "Critics Circle Award"], max(year))
  in which show did she play sister agnes? => show(nominated_work[role == "Sister Agnes"])
  how many wins came after 2011? => show(t27[result == "Won", year > 2011], count(t27))
  what was the outcome at the 2008 stage guild award? => show(t27[year == 2008, award == "Stage Guild Award"], result)
  which category has she won most? => show(top(category[result == "Won"], count(t27)))
  which works were nominated just once? => show(nominated_work[count(t27) == 1])
  what awards was she up for in 2006? => show(t27[year == 2006], award)
  what is the first work listed that won? => show(first(t27[result == "Won"]), nominated_work)
  did the last entry result in a win? => whether(last(t27)[result == "Won"])
  how many nominations were there from 2005 to 2009? => show(t27[between(year, 2005, 2009)], count(t27))
  which character brought her the most wins? => show(top(role[result == "Won"], count(t27)))
  in how many different years did she win? => show(t27[result == "Won"], count(year))
  which years had at least 2 nominations? => show(year[count(t27) >= 2])
  was she nominated more for best supporting actress or best ensemble? => show(top(category[category in ["Best Supporting Actress", "Best Ensemble"]], count(t27)))
  what category is at the top of the table? => show(first(t27), category)
  how many times did playing nora get her a nomination? => show(t27[role == "Nora"], count(t27))
  what is the earliest year shown? => show(t27, min(year))
  which production was up for both a golden mask and a footlight prize? => show(nominated_work[award == "Golden Mask", also(award == "Footlight Prize")])
  what percent of her nominations did she win? => show(t27, share(count(t27), result == "Won"))
  how many prizes did she win for works other than winter harbour? => show(t27[result == "Won", nominated_work != "Winter Harbour"], count(t27))
  what is the difference between the number of nominations in 2007 and in 2012? => show(t27, gap(count(t27), year == 2007, year == 2012))
  who hosted the 2010 laurel awards? => lacks("hosted")
  how many times did she win best director? => lacks("best director")
