documents:
  spring.md: |
    # Cray Fields news

    We now have 86 plots and 41 people on the waiting list. A full plot costs £70 a year, a half plot £40. The water goes back on in April. Bonfires have been banned since neighbours complained about smoke. Mabel Otieno won the pumpkin prize with a 63 kg monster. She has gardened here for nineteen years. The runner-up was her husband, Ray Otieno.
  shed.txt: |
    The shop opens on Sundays from 10 to 12. It sells twine, netting and seed potatoes. Compost is £5 a bag and comes from Holt Farm. Ivor Benn is our site warden. He lends out the mower and lives at 3 Pound Lane. Green manure is a crop grown to be dug in. Sow it in September. The gate code changes to 4471 next month.
questions: |
  How many plots are there? => 86 | 86 plots
  How many people are waiting? => 41 | 41 people
  half plot rent => £40
  quarter plot rent => -
  When is the water turned on again? => April | in April
  When is the water turned off? => -
  Who grew the winning pumpkin? => Mabel Otieno
  How heavy was Mabel's pumpkin? => 63 kg
  How heavy was Ray's pumpkin? => -
  How long has Mabel been gardening there? => nineteen years | for nineteen years
  Which day is the shop open? => Sundays | on Sundays
  Who supplies the compost? => Holt Farm
  Ivor's address => 3 Pound Lane
  When should green manure be sown? => September | in September
  new gate code => 4471
  Who can I borrow the mower from? => Ivor Benn
  What make is the mower? => -
  Who is Ivor Benn? => our site warden | site warden
  What is green manure? => a crop grown to be dug in
  What can I buy at the shop? => twine, netting and seed potatoes
  How is Ray related to Mabel? => husband | her husband | The runner-up was her husband, Ray Otieno
  Why are fires not allowed? => neighbours complained about smoke | since neighbours complained about smoke
  Who won the leek prize? => -
  What is the currency of Japan? => -
