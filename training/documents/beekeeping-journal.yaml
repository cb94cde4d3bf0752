documents:
  spring.txt: |
    Opened both hives on 12 April. The orchard hive has eight frames of brood, the hedge hive only five. I bought the orchard queen from Petra Lisk for £42. She breeds them in Devon. The hedge colony swarmed on 20 May because it had run out of room. My neighbour Arun caught the swarm in a pear tree. Petra is Arun's mentor at the county association.
  harvest.md: |
    # Harvest

    Extracted 34 kg on 10 August, well above last year's 21 kg. Moisture was 17.5%. The bees mostly visited clover, lime and bramble. Jars sell for £7 at Wick Stores. A super is a box in which bees store surplus honey. Propolis is a resin that bees use as glue. I treated for mites with thymol in September and fitted mouse guards in October.
questions: |
  When were the hives first inspected? => 12 April | on 12 April
  brood frames in the hedge hive => five | only five
  Who sold me the orchard queen? => Petra Lisk
  What did the orchard queen cost? => £42
  What did the hedge queen cost? => -
  Where does Petra raise queens? => Devon | in Devon
  When did the hedge colony swarm? => 20 May | on 20 May
  When did the orchard colony swarm? => -
  Who was the swarm captured by? => Arun | My neighbour Arun
  How many hives does Arun have? => -
  How much honey did I get this year? => 34 kg
  last year's yield => 21 kg
  water content => 17.5%
  Where is the honey sold? => Wick Stores | at Wick Stores
  How many jars were sold? => -
  What was used against mites? => thymol
  When did the mouse guards go on? => October | in October
  What is a super? => a box in which bees store surplus honey
  What is propolis? => a resin that bees use as glue
  What is royal jelly? => -
  Which plants did the bees feed on? => clover, lime and bramble
  How is Petra related to Arun? => mentor | Petra is Arun's mentor
  Why did the colony swarm? => because it had run out of room | it had run out of room
  Which planet is the hottest? => -
