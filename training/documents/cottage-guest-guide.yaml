documents:
  arrival.md: |
    # Welcome to Heron Cottage

    Check in from 3 pm and leave by 10 am. The key is in a box behind the water
    butt. The wifi network is HeronGuest. We sleep five, and dogs stay for £20
    each. The Snug is the small sitting room off the kitchen. Please avoid wet
    wipes, as they block the septic tank. Fiona Garrow owns the cottage; she
    lives in Perth.
  house.txt: |
    The fuse box is under the stairs, and the stopcock is beneath the sink.
    Rubbish is collected on Wednesday and recycling on Friday. In the shed you
    will find kayaks, deckchairs and a barbecue. Callum Reid is our caretaker.
    He is Fiona's nephew and can be here in twenty minutes. The thermostat is
    set to 19 degrees; turn it down when you go out.
  nearby.md: |
    # Out and about

    The nearest shop is in Kilbrae, two miles away. It shuts at 6 pm. For fish
    we like the Creel, where you should book ahead on summer weekends. The ferry
    leaves the north pier every hour and the crossing takes 35 minutes. Seals
    often lie on the rocks at low tide. The doctor's surgery is next to the
    primary school.
questions: |
  checkout time => 10 am | by 10 am
  What's the earliest we can arrive? => 3 pm | from 3 pm
  Where is the key? => in a box behind the water butt | behind the water butt
  wifi name => HeronGuest
  wifi password => -
  What is the charge for a dog? => £20 | £20 each
  Who does the cottage belong to? => Fiona Garrow
  Where does Fiona live? => Perth | in Perth
  Where does Callum live? => -
  Where's the stopcock? => beneath the sink
  Where's the fire extinguisher? => -
  When is recycling picked up? => Friday | on Friday
  How far is the closest shop? => two miles | two miles away
  When does the shop close? => 6 pm | at 6 pm
  When does the shop open? => -
  How frequent is the ferry? => every hour
  ferry fare => -
  Which restaurant is recommended for fish? => the Creel | Creel
  What is the Snug? => the small sitting room off the kitchen
  Who is Callum Reid? => our caretaker | caretaker
  What is kept in the shed? => kayaks, deckchairs and a barbecue
  How is Callum related to Fiona? => nephew | He is Fiona's nephew
  Why can't we use wet wipes? => they block the septic tank | as they block the septic tank
  Who built the pyramids? => -
