documents:
  from-hana.txt: |
    From: Hana Petrik
    Subject: Moving day

    Hi all, we move to Linden Court on 21 November. We are leaving because the
    old building is being sold. Swiftcrate will do the removal; they quoted
    $7,800, against $9,200 from Boxwell. Please pack by Thursday noon. Everyone
    gets three crates. Label monitors, chairs and lamps with green stickers. The
    Annex is our temporary storage room, so put anything unclaimed there.
  from-leo.txt: |
    From: Leo Abara
    Subject: Re: Moving day

    Thanks, Hana. Sales will be on floor 4 and engineering on floor 6. There are
    14 parking spaces. Fibrelane installs the internet on 18 November. Greta Sol
    is the building manager at Linden Court. She hands out badges in the lobby,
    and her extension is 2207. Sam Whitlow, who reports to Hana, is organising a
    welcome lunch for 24 November.
questions: |
  When are we relocating? => 21 November | on 21 November
  Where is the new office? => Linden Court
  Which firm handles the move? => Swiftcrate
  Boxwell quote => $9,200
  How much does Swiftcrate charge? => $7,800
  How much does Fibrelane charge? => -
  packing deadline => Thursday noon | by Thursday noon
  How many boxes does each person get? => three | three crates
  What colour are the labels? => green
  Which floor is engineering on? => floor 6 | 6 | on floor 6
  Which floor is finance on? => -
  how many cars can park => 14 | 14 parking spaces
  When will the internet be connected? => 18 November | on 18 November
  Where are badges issued? => in the lobby | the lobby | lobby
  Greta's extension => 2207
  Leo's extension => -
  What is the Annex? => our temporary storage room | temporary storage room
  Who is Greta Sol? => the building manager at Linden Court | the building manager
  What needs labelling? => monitors, chairs and lamps
  How is Sam Whitlow related to Hana? => reports to | Sam Whitlow, who reports to Hana
  Why are we moving? => because the old building is being sold | the old building is being sold
  Who is buying the old building? => -
  Who is catering the lunch? => -
  longest river in Asia => -
