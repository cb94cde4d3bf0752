graph: typed
tables:
  Script:
    name: {each: [Runic, Tavric, Old Cursive, Knotwork, Sael]}
    letters: 18..220
  Branch:
    name: {each: [Coastal, Highland, Steppe, Insular]}
  Language:
    name: {each: [Ardic, Belun, Cassite, Dovri, Eshti, Forlan, Ghemmic, Halvan, Iruni, Jorric, Keth, Lumai]}
    branch of: -> Branch
    written in: -> Script 1..2
    borrows from: -> Language 0..3
    speakers: 300..9000000
    vowels: 3..16
    cases: 0..14
    tonal: [1, 0]
    word order: [SOV, SVO, VSO]
  Nation:
    name: {each: [Ardia, Pellmark, Soven, Tirrland, Ombar, Zanthe, Corvia, Nuvo, Estria]}
    official language: -> Language
    minority language: -> Language 0..3
    borders: -> Nation 1..3
    population: 200000..30000000
    area: 3000..700000
    literacy pct: 48..99
headings:
  letters: [characters, n_glyphs]
  written in: [writing system, orthography]
  borrows from: [loanwords from, influencedBy]
  speakers: [native speakers, l1]
  borders: [neighbour, adj]
  population: [inhabitants, pop]
  area: [territory size, km2]
  literacy pct: [literacy rate, lit]
questions: |
  what is the official tongue of pellmark => show(official_language.of("Pellmark"))
  how many people speak dovri => show(language[label == "Dovri"], speakers)
  what alphabet does keth use => show(written_in.of("Keth"))
  where is belun the state language => show(nation[official_language("Belun")])
  what group does eshti belong to => show(branch_of.of("Eshti"))
  where does forlan get its loanwords => show(borrows_from.of("Forlan"))
  which tongues has ardic influenced => show(language[borrows_from("Ardic")])
  what do minorities speak in ombar => show(minority_language.of("Ombar"))
  countries next to soven => show(borders.of("Soven"))
  how big is tirrland => show(nation[label == "Tirrland"], area)
  how many characters does knotwork have => show(script[label == "Knotwork"], letters)
  list the highland languages => show(language[branch_of("Highland")])
  does halvan have tones => whether(language[label == "Halvan", tonal])
  most widely spoken language => show(top(language, speakers))
  How many writing systems are there? => show(script, count(script))
  what percent of people in zanthe can read => show(nation[label == "Zanthe"], literacy_pct)
  svo languages => show(language[word_order == "SVO"])
  languages with under 10000 speakers => show(language[speakers < 10000])
  which has the fewest vowels => show(bottom(language, vowels))
  how many languages use runes => show(language[written_in("Runic")], count(language))
  name every official language => show(official_language)
  how many people live in corvia => show(nation[label == "Corvia"], population)
  does nuvo touch ardia => whether(nation[label == "Nuvo", borders("Ardia")])
  speakers by branch => show(language, sum(speakers), by(branch))
  what script is the official language of the largest country written in => show(written_in.of(official_language.of(top(nation, area))))
  how many speakers does the state language of the most populous nation have => show(official_language.of(top(nation, population)), speakers)
  what are the official languages of the countries bordering ombar => show(official_language.of(borders.of("Ombar")))
  which languages are in the same branch as cassite => show(language[same(branch_of, "Cassite")])
  how big are the countries with the same official language as soven => show(nation[same(official_language, "Soven")], area)
  where are the languages that share a script with iruni official => show(nation[official_language(language[same(written_in, "Iruni")])])
  total speakers of the sister languages of jorric in its branch => show(language[same(branch_of, "Jorric")], sum(speakers))
  languages that are not official anywhere => show(language[not ~official_language])
  which countries have no minority languages => show(nation[not minority_language])
  how many people live in countries whose official language is tonal => show(nation[official_language(language[tonal])], sum(population))
  smallest language written in the script with the most letters => show(bottom(language[written_in(top(script, letters))], speakers))
  what borrows from languages that borrow from ghemmic => show(language[borrows_from(language[borrows_from("Ghemmic")])])
  which language has lent words to the most others => show(top(language, count(~borrows_from)))
  most literate neighbour of the smallest country => show(top(borders.of(bottom(nation, area)), literacy_pct))
  where is the least spoken language a minority language => show(nation[minority_language(bottom(language, speakers))])
  which branches do the minority tongues of pellmark come from => show(branch_of.of(minority_language.of("Pellmark")))
  how many countries border countries that border zanthe => show(borders.of(borders.of("Zanthe")), count(nation))
  coastal languages not written in tavric => show(language[branch_of("Coastal"), not written_in("Tavric")])
  population of the country with the most minority languages => show(top(nation, count(minority_language)), population)
  languages with more cases than lumai => show(language[cases > of(cases, "Lumai")])
  which alphabets do steppe languages use => show(written_in.of(language[branch_of("Steppe")]))
  what borders the countries where ardic is official => show(borders.of(nation[official_language("Ardic")]))
  average number of vowels in the languages keth borrows from => show(borrows_from.of("Keth"), mean(vowels))
  biggest language in every branch => show(top(language, speakers), by(branch))
  tongues written in more than one script => show(language[count(written_in) > 1])
  word order of the official language of the least literate nation => show(official_language.of(bottom(nation, literacy_pct)), word_order)
  most populous country that shares a minority language with corvia => show(top(nation[same(minority_language, "Corvia")], population))
  how many languages borrow nothing => show(language[not borrows_from], count(language))
  countries where dovri is either official or a minority language => show(nation[official_language("Dovri") or minority_language("Dovri")])
  combined area of the neighbours of the most populous country => show(borders.of(top(nation, population)), sum(area))
  how many consonants does keth have => lacks("consonants")
  dialects of the biggest language => lacks("dialects")
  what currency do the neighbours of soven use => lacks("currency")
  which scripts run right to left => lacks("right to left")
  how many people speak swahili => lacks("swahili")
  who invented the script that belun uses => lacks("invented")
