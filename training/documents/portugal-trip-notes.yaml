documents:
  porto.txt: |
    Landed in Porto on 3 October, two hours late because of fog. The taxi was 28
    euros. We stayed four nights at Casa Merlo, room 12. Our host was Duarte
    Seixas. He used to be a sailor. Breakfast starts at 7:30. A rabelo is a flat
    boat for carrying wine; we saw several from the bridge. Anna left her scarf
    in the cathedral and never got it back.
  coimbra.md: |
    # Coimbra

    Took the train south on 7 October, 17 euros each. The ride lasted 80
    minutes. Pensão Alba charges 64 euros a night. It is run by Rita Seixas, who
    is Duarte's cousin. Our guide, Nuno Pacheco, showed us the library, the
    chapel and the botanical garden. Dinner was chanfana, a goat stew cooked in
    red wine. We fly home from Lisbon on 11 October.
questions: |
  When did we arrive in Porto? => 3 October | on 3 October
  cab fare => 28 euros
  Where did we sleep in Porto? => Casa Merlo | at Casa Merlo
  How much was Casa Merlo per night? => -
  room number at Casa Merlo => 12 | room 12
  room number at Pensão Alba => -
  What was Duarte's former job? => sailor | a sailor
  what time is breakfast => 7:30 | at 7:30
  What did Anna lose? => her scarf | scarf
  How much was a train ticket? => 17 euros | 17 euros each
  How long was the train journey? => 80 minutes
  nightly rate Pensão Alba => 64 euros | 64 euros a night
  Who manages Pensão Alba? => Rita Seixas
  Who guided us in Coimbra? => Nuno Pacheco
  Who guided us in Braga? => -
  When is the return flight? => 11 October | on 11 October
  Which airline did we use? => -
  What is a rabelo? => a flat boat for carrying wine
  What is chanfana? => a goat stew cooked in red wine
  What sights did Nuno show us? => the library, the chapel and the botanical garden
  How is Rita related to Duarte? => cousin | Rita Seixas, who is Duarte's cousin
  Why was the plane delayed? => because of fog | fog
  How old is the cathedral? => -
  What is an isotope? => -
