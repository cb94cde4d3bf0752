documents:
  setup.md: |
    # Brisa D20

    The D20 weighs 11 kg and draws 310 watts. Its tank holds 3.5 litres, whereas the smaller D12 holds 2 litres. The box contains a hose, four castors and a spare filter. Let the unit stand for six hours before first use, and keep it 30 cm from walls. Laundry mode is a continuous high-speed drying program. The D20 replaces the older C18.
  care.txt: |
    Wash the filter every two weeks in lukewarm water. Code E1 signals a faulty sensor, and code E4 signals a blocked drain. The amber lamp flashes when the tank is full. Reset the unit by holding the timer button for five seconds. The float is a foam block that detects the water level. Norrvik Appliances manufactures the machine in Gdansk and guarantees it for three years.
questions: |
  How heavy is the D20? => 11 kg
  How heavy is the D12? => -
  D20 power consumption => 310 watts
  What is the tank capacity of the D20? => 3.5 litres
  how much does the D12 hold => 2 litres
  How long should I wait before first switching on? => six hours | for six hours
  distance from wall => 30 cm
  How long is the hose? => -
  How often should the filter be cleaned? => every two weeks
  What does E4 mean? => a blocked drain | blocked drain
  What does E2 mean? => -
  Which code indicates a bad sensor? => E1 | Code E1
  When does the amber light blink? => when the tank is full
  Who makes the machine? => Norrvik Appliances
  Where is it produced? => Gdansk | in Gdansk
  warranty length => three years
  How loud is the D20? => -
  What is laundry mode? => a continuous high-speed drying program
  What is the float? => a foam block that detects the water level
  What comes in the box? => a hose, four castors and a spare filter
  How is the D20 related to the C18? => replaces | The D20 replaces the older C18
  How do I reset it? => by holding the timer button for five seconds | holding the timer button for five seconds
  When was the C18 launched? => -
  Who painted Guernica? => -
