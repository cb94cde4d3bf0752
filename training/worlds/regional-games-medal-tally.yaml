tables:
  t3:
    Rank: id
    Nation: {each: [Brazil, Cuba, Argentina, Mexico, Canada, Chile, Venezuela, Colombia, Peru, Jamaica, Ecuador, Uruguay, Panama, Bolivia]}
    Gold: 0..14
    Silver: 0..11
    Bronze: 0..12
    Total: 1..36
headings:
  Nation: [Country, NOC]
  Gold: [Gold medals, G]
  Silver: [Silver medals, S]
  Bronze: [Bronze medals, B]
  Total: [Total medals, Tot]
questions: |
  which country won the most gold medals? => show(top(t3, gold))
  how many silver medals did chile win? => show(t3[nation == "Chile"], silver)
  who is ranked just below mexico? => show(after("Mexico"))
  what nation comes before peru? => show(before("Peru"))
  how many countries won no gold? => show(t3[gold == 0], count(t3))
  how many more medals did brazil win than panama? => show(t3, excess(sum(total), nation == "Brazil", nation == "Panama"))
  who won more bronzes, cuba or canada? => show(top(t3[nation in ["Cuba", "Canada"]], bronze))
  which nation earned as many silvers as venezuela? => show(t3[same(silver, "Venezuela")])
  what is the total number of gold medals awarded? => show(t3, sum(gold))
  how many nations are on this list? => show(t3, count(t3))
  what country is at the bottom of the chart? => show(last(t3))
  besides brazil, who took home more than 10 golds? => show(t3[nation != "Brazil", gold > 10])
  the only country with exactly 3 bronze medals is? => show(t3[bronze == 3])
  how many medals did jamaica and ecuador get combined? => show(t3[nation in ["Jamaica", "Ecuador"]], sum(total))
  which team won the least medals overall? => show(bottom(t3, total))
  how many more gold than silver medals did argentina get? => show(t3[nation == "Argentina"], gold - silver)
  what is the difference between colombia's and uruguay's bronze counts? => show(t3, gap(sum(bronze), nation == "Colombia", nation == "Uruguay"))
  how many countries won at least one silver? => show(t3[silver >= 1], count(t3))
  which nation ranked 3rd? => show(t3[rank == 3])
  where did bolivia rank? => show(t3[nation == "Bolivia"], rank)
  which is the first nation listed that has no silver medals? => show(first(t3[silver == 0]))
  which countries had more bronze than gold? => show(t3[bronze > gold])
  did cuba win more golds than mexico? => whether(t3[nation == "Cuba", gold > of(gold, "Mexico")])
  how many gold and silver medals did canada win together? => show(t3[nation == "Canada"], gold + silver)
  how many nations finished above chile? => show(t3[above("Chile")], count(t3))
  name the first 3 countries in the table => show(first(t3, 3))
  who has the most silver medals other than cuba? => show(top(t3[nation != "Cuba"], silver))
  which country won bronze but no gold? => show(t3[bronze > 0, gold == 0])
  how many teams collected 20 or more medals? => show(t3[total >= 20], count(t3))
  what is the most bronze medals any one country got? => show(t3, max(bronze))
  which had fewer medals, peru or venezuela? => show(bottom(t3[nation in ["Peru", "Venezuela"]], total))
  how many countries tied with ecuador in total medals? => show(t3[same(total, "Ecuador")], count(t3))
  who won the same number of gold and silver medals? => show(t3[gold == silver])
  how many golds did the top 5 ranked nations win in all? => show(t3[rank <= 5], sum(gold))
  what is argentina's medal count? => show(t3[nation == "Argentina"], total)
  which country is next after colombia? => show(after("Colombia"))
  which nations won fewer silvers than jamaica? => show(t3[silver < of(silver, "Jamaica")])
  average number of medals per nation? => show(t3, mean(total))
  who had the 2nd highest number of bronze medals? => show(bottom(top(t3, bronze, 2), bronze))
  did uruguay win any gold? => whether(t3[nation == "Uruguay", gold > 0])
  which country got 2 gold and 4 silver? => show(t3[gold == 2, silver == 4])
  how many fewer golds did panama have than cuba? => show(t3, excess(sum(gold), nation == "Cuba", nation == "Panama"))
  what is the last nation on the list to win a gold medal? => show(last(t3[gold > 0]))
  how many medals did the first country listed win? => show(first(t3), total)
  how many athletes did cuba send? => lacks("athletes")
  how many gold medals did norway win? => lacks("norway")
