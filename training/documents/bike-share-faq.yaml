documents:
  faq.md: |
    # Spokely FAQ

    **What does it cost?** A day pass is €6 and an annual pass is €85. The first
    40 minutes of each ride are free.

    **Who can ride?** Anyone aged 16 or over.

    **How do I start?** Unlock a bike by scanning the code on its handlebar. We
    accept Visa, Mastercard and bank transfer.

    **What is a ghost dock?** A ghost dock is a painted bay without locks.
  about.txt: |
    Spokely was launched in Ghent in 2018 by Wout Claes. He previously worked as
    a courier. Today the fleet numbers 1,900 bicycles at 130 stations. The
    busiest station is Dock Square. Velora Works repairs the bicycles for
    Spokely. The Mule is our electric cargo bike. It carries up to 80 kg and has
    a range of 55 km. Losing any bike incurs a €350 penalty.
questions: |
  price of a yearly pass => €85
  price of a monthly pass => -
  How much is one day? => €6
  How long can I ride for free? => 40 minutes | The first 40 minutes
  minimum age => 16 | 16 or over
  Where did Spokely start? => Ghent | in Ghent
  When did the service begin? => 2018 | in 2018
  Who founded Spokely? => Wout Claes
  Who founded Velora Works? => -
  What did Claes do before? => courier | a courier | worked as a courier
  How many bikes are there? => 1,900 | 1,900 bicycles
  Which station is used most? => Dock Square
  Which station is the quietest? => -
  Mule maximum load => 80 kg | up to 80 kg
  How far can the Mule go? => 55 km
  How fast can the Mule go? => -
  What's the fine for a lost bike? => €350
  What is a ghost dock? => a painted bay without locks
  What is the Mule? => our electric cargo bike | electric cargo bike
  Which payment methods work? => Visa, Mastercard and bank transfer
  What is the relationship between Velora Works and Spokely? => repairs the bicycles | Velora Works repairs the bicycles for Spokely
  How are bikes unlocked? => by scanning the code on its handlebar | scanning the code on its handlebar
  How many employees does Spokely have? => -
  what causes tides => -
