documents:
  rules.md: |
    # Salt Harbour

    Salt Harbour is a trading game for two to five players. Each begins with 12
    coins and four cards. The youngest player goes first. On your turn you may
    sail, trade or build. A warehouse costs 7 coins and a ship costs 5. Ships
    score 3 points each. The game ends after nine rounds. Ties are broken by
    counting leftover coins. Allow about 75 minutes.
  notes.txt: |
    Henrike Maas designed the game while living in Rotterdam. She spent three
    years testing it. Paulo Serra drew the artwork, and Lantern Table published
    it in 2016. Winter Tides is an expansion of Salt Harbour that followed in
    2019. It adds 30 cards. A squall is an event that closes one port. The first
    printing, of 2,000 copies, sold out in a month.
questions: |
  How many can play? => two to five | two to five players
  starting money => 12 coins
  Who starts? => The youngest player | youngest player
  What is the price of a ship? => 5
  What is the price of a lighthouse? => -
  How many points is a ship worth? => 3 | 3 points
  How many points is a warehouse worth? => -
  number of rounds => nine | nine rounds
  How long does a game last? => about 75 minutes | 75 minutes
  Who created the game? => Henrike Maas
  How long was it tested? => three years
  Who is the illustrator? => Paulo Serra
  Where does Serra live? => -
  publisher => Lantern Table
  When was Winter Tides released? => 2019 | in 2019
  Which award did the game win? => -
  How large was the first print run? => 2,000 copies | 2,000
  How large was the second print run? => -
  What is Salt Harbour? => a trading game for two to five players | a trading game
  What is a squall? => an event that closes one port
  What actions can I take? => sail, trade or build
  How is Winter Tides related to Salt Harbour? => expansion | an expansion | Winter Tides is an expansion of Salt Harbour
  How is a draw decided? => by counting leftover coins | counting leftover coins
  Why is the sky blue? => -
