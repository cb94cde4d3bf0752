documents:
  method.md: |
    # Method

    Volunteers have surveyed Wendle Marsh every spring since 1998. The reserve
    covers 210 hectares and belongs to the Fenland Bird Trust. A transect is a
    fixed route walked while counting. Ours is 4 km long. Counts start at dawn,
    since birds sing most then. Esme Tarrant coordinates the work. She trains
    newcomers each February. The Sallow Brook is a tributary of the River Arle.
  findings.txt: |
    We recorded 112 species in 2023, against 104 in 2022. Lapwings increased to
    37 pairs, while redshanks declined to 15. Kofi Mensah heard a bittern on 9
    April. He was standing by the east sluice. The main predators are foxes,
    crows and mink. A scrape is a shallow pool dug for waders. Two more will be
    created next winter with a £14,000 grant from Oakmere Council.
questions: |
  When did the surveys begin? => 1998 | since 1998
  How big is the reserve? => 210 hectares
  Who owns the marsh? => the Fenland Bird Trust | Fenland Bird Trust
  transect length => 4 km
  Who organises the survey? => Esme Tarrant
  When are beginners trained? => each February | February
  How many volunteers are there? => -
  species count 2022 => 104
  species count 2020 => -
  How many lapwing pairs were there? => 37 | 37 pairs
  How many snipe pairs were there? => -
  Which bird became rarer? => redshanks
  Who was the bittern heard by? => Kofi Mensah
  Where was Mensah standing? => by the east sluice | the east sluice
  How much is the grant? => £14,000
  Who is funding the new scrapes? => Oakmere Council
  How deep are the scrapes? => -
  What is a transect? => a fixed route walked while counting
  What is a scrape? => a shallow pool dug for waders
  Which predators live there? => foxes, crows and mink
  How is the Sallow Brook related to the Arle? => tributary | a tributary | The Sallow Brook is a tributary of the River Arle
  Why do counts begin at dawn? => birds sing most then | since birds sing most then
  How long is the River Arle? => -
  who invented the zip => -
