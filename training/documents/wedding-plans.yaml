documents:
  day.md: |
    # The day

    - Date: 22 June 2025
    - Ceremony: 2 pm at St Brannock's
    - Reception: Tithe Barn, hired for £3,100
    - Guests: 96, including 11 children
    - Photographer: Lena Moravec
    - Flowers: peonies, cornflowers and ivy

    Theo Banks is the best man. He will look after the rings. We gave up on the marquee because the field floods. The Tin Larks are a five-piece folk band; they start at eight.
  caterer.txt: |
    Dear Imogen and Raj,

    Our price is £54 per adult and £22 per child. The main course will be roast lamb, with mushroom pie for vegetarians. Please confirm numbers by 1 June. We received your £800 deposit on 4 February. The cake will be made by Polly Dunn, who is my business partner. She needs a table away from the sun.

    Regards,
    Marco Bellini
questions: |
  wedding date => 22 June 2025
  What time is the ceremony? => 2 pm
  Where is the party afterwards? => Tithe Barn
  How much is the barn? => £3,100
  How many guests are coming? => 96
  Who is taking the pictures? => Lena Moravec
  What does the photographer charge? => -
  Who keeps the rings? => Theo Banks
  Who is the maid of honour? => -
  When does the band begin? => at eight | eight
  When does the band finish? => -
  meal price for kids => £22 | £22 per child
  What do vegetarians eat? => mushroom pie
  What is for dessert on the children's menu? => -
  By when are final numbers needed? => 1 June | by 1 June
  When did the caterer get the deposit? => 4 February | on 4 February
  Who bakes the cake? => Polly Dunn
  What flavour is the cake? => -
  Who is Theo Banks? => the best man | best man
  Who are the Tin Larks? => a five-piece folk band
  Which flowers did we choose? => peonies, cornflowers and ivy
  How is Polly Dunn related to Marco Bellini? => business partner | Polly Dunn, who is my business partner
  Why is there no marquee? => because the field floods | the field floods
  boiling point of nitrogen => -
