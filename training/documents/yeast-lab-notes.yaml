documents:
  run-14.md: |
    # Run 14, 6 March

    Farid Nouri inoculated twelve flasks with strain K7. He incubated them at 30°C for 18 hours, shaking at 220 rpm. The medium contained glucose, peptone and yeast extract. Final yield was 4.2 g/L. Flask 9 was discarded because its stopper had cracked. Lag time is the delay before cells start dividing; today it was about 95 minutes. Samples are in freezer B.
  run-15.md: |
    # Run 15, 13 March

    Lucia Ferro repeated the experiment with strain K9 at 34°C. K9 is derived from K7. Yield rose to 5.6 g/L, and the pH fell to 4.8. She calibrated the probe on Monday. A blank is a flask of medium without cells. We buy peptone from Medora Labs, and only two jars are left. Results go to Professor Adeyemi before the group meeting.
questions: |
  Who set up run 14? => Farid Nouri
  How many flasks were inoculated in run 14? => twelve | twelve flasks
  run 14 temperature => 30°C
  run 16 temperature => -
  How long did Nouri incubate the flasks? => 18 hours | for 18 hours
  shaker speed => 220 rpm
  What was the yield of run 15? => 5.6 g/L
  Which flask was thrown away? => Flask 9
  Where are the samples stored? => freezer B | in freezer B
  How cold is freezer B? => -
  Which strain did Ferro use? => K9 | strain K9
  final pH in run 15 => 4.8
  final pH in run 14 => -
  When was the probe calibrated? => Monday | on Monday
  Who supplies peptone? => Medora Labs
  Who supplies glucose? => -
  Who receives the results? => Professor Adeyemi | Adeyemi
  What is lag time? => the delay before cells start dividing
  What is a blank? => a flask of medium without cells
  What was in the medium? => glucose, peptone and yeast extract
  How is K9 related to K7? => derived from | K9 is derived from K7
  Why was flask 9 rejected? => because its stopper had cracked | its stopper had cracked
  Who isolated K7? => -
  Who wrote Hamlet? => -
