documents:
  session.md: |
    # Council session, 27 September

    Mayor Lidia Crespo opened the session at 19:05. Members approved a
    footbridge over the canal by eleven votes to four. It will cost €2.3
    million, of which the province contributes €900,000. Arco Norte won the
    construction contract. Councillor Hugo Baeza opposed the scheme. He wanted a
    swimming pool instead. The library vote was deferred because the survey had
    not arrived. Baeza is the brother-in-law of Crespo.
  notices.txt: |
    From 1 November the market moves to Plaza del Olmo. Stalls will cost €18 a
    day rather than €15. Resurfacing is planned for Mill Road, Convent Street
    and the ring road. The Blue Zone is the paid parking area in the centre.
    Residents' permits are €45 a year. Teresa Mur is the new town clerk. She
    takes over from Pablo Rey, who retires after 31 years.
questions: |
  Who is the mayor? => Lidia Crespo
  Who is the deputy mayor? => -
  What time did the meeting begin? => 19:05 | at 19:05
  What time did the meeting end? => -
  How many voted against the bridge? => four
  footbridge budget => €2.3 million
  How much is the province paying? => €900,000
  Who will build the bridge? => Arco Norte
  When will the bridge be finished? => -
  Who objected to the bridge? => Hugo Baeza | Councillor Hugo Baeza | Baeza
  What did Baeza prefer? => a swimming pool | swimming pool
  Where is the market relocating to? => Plaza del Olmo
  old stall price => €15
  What does a resident pay for a permit? => €45 a year | €45
  What does a business pay for a permit? => -
  Who is Mur replacing? => Pablo Rey
  How long did Rey serve? => 31 years
  What is the Blue Zone? => the paid parking area in the centre
  Who is Teresa Mur? => the new town clerk | town clerk
  Which streets will be resurfaced? => Mill Road, Convent Street and the ring road
  How is Baeza related to Crespo? => brother-in-law | the brother-in-law | Baeza is the brother-in-law of Crespo
  Why was the library decision put off? => because the survey had not arrived | the survey had not arrived
  What is the Green Zone? => -
  Who discovered penicillin? => -
