documents:
  history.txt: |
    Bought the van from Sorley Motors in March 2019 for £11,500. It had 42,000
    miles on it. The previous owner was a florist. Timing belt changed in July
    2021 by Ana Kovac. She charged £420. In January 2023 it failed inspection
    because a brake pipe had corroded. New battery fitted in November 2023,
    £135. Kovac trained under Bill Sorley, and she knows this model well.
  glovebox.md: |
    # Useful facts

    Front tyres take 38 psi, rear tyres 44 psi. Use 5W-30 oil and change it
    every 12,000 miles. The jack is under the passenger seat. Always carry a
    torch, jump leads and a warning triangle. Limp mode is a low-power state
    that protects the engine. Payload is the weight of goods carried. We are
    insured with Tern Mutual until 28 February; the excess is £250.
questions: |
  Who sold us the van? => Sorley Motors
  purchase price => £11,500
  What was the mileage when we bought it? => 42,000 miles | 42,000
  Who had the van before? => a florist | florist
  When was the timing belt replaced? => July 2021 | in July 2021
  When was the clutch replaced? => -
  How much did Kovac bill? => £420
  battery cost => £135
  Who fitted the battery? => -
  rear tyre pressure => 44 psi
  spare tyre pressure => -
  Which oil does it take? => 5W-30 | 5W-30 oil
  How often is an oil change due? => every 12,000 miles
  Where is the jack stowed? => under the passenger seat
  Who is the insurer? => Tern Mutual
  When does the insurance run out? => 28 February
  How much is the premium? => -
  What is limp mode? => a low-power state that protects the engine
  What does payload mean? => the weight of goods carried
  What is the maximum payload? => -
  What should always be in the van? => a torch, jump leads and a warning triangle
  What is the relationship between Kovac and Bill Sorley? => trained under | Kovac trained under Bill Sorley
  Why did the van fail its inspection? => because a brake pipe had corroded | a brake pipe had corroded
  Who was the first Roman emperor? => -
