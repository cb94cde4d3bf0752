documents:
  early-life.md: |
    # Signe Halvard

    Signe Halvard was a Norwegian mapmaker and glacier surveyor. She was born in Bergen on 2 April 1891, the daughter of a pharmacist. In 1910 she moved to Zurich, where she studied geometry under Otto Rehm. She spoke Norwegian, German and Russian. Her brother Nils, born in 1894, became a vet. She married the photographer Aksel Dorn in 1921, and they had three children.
  career.md: |
    # Later years

    Halvard led her first expedition to Svalbard in 1924. It lasted eleven weeks. Her best-known book, White Margins, was published by Tindra Press in 1933. The Halvard frame is a folding stand for survey cameras. She gave up fieldwork because her eyesight was failing. Dorn died in 1950; she outlived him and died in Tromsø in 1967. Her papers are held by the Nordlys Institute.
questions: |
  Where was Halvard born? => Bergen | in Bergen
  Signe date of birth => 2 April 1891
  When did she go to Zurich? => 1910 | In 1910
  What subject did she study? => geometry
  Who was her teacher? => Otto Rehm
  Where was Otto Rehm born? => -
  What was Nils's profession? => vet | a vet
  When did Nils die? => -
  how many kids did she have => three | three children
  Where did the wedding take place? => -
  Where did her first expedition go? => Svalbard | to Svalbard
  How long was the expedition? => eleven weeks
  When was her second expedition? => -
  Who published White Margins? => Tindra Press
  When did Dorn pass away? => 1950 | in 1950
  When did Halvard die? => 1967 | in 1967
  Who keeps her archive? => the Nordlys Institute | Nordlys Institute
  Who was Signe Halvard? => a Norwegian mapmaker and glacier surveyor
  What is the Halvard frame? => a folding stand for survey cameras
  Which languages did she know? => Norwegian, German and Russian
  What is the relationship between Halvard and Aksel Dorn? => married | She married the photographer Aksel Dorn
  Why did she stop doing fieldwork? => because her eyesight was failing | her eyesight was failing
  How many copies did White Margins sell? => -
  rules of cricket => -
