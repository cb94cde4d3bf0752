documents:
  plum-cake.md: |
    # Plum cake

    This recipe comes from Ilse Brandt, the grandmother of Katja Roth. She ran a café in Graz. Beat 150 g of butter with 120 g of sugar, then add three eggs and 250 g of flour. Top with halved plums and streusel. Streusel is a crumbly topping of fat and flour. Bake at 180°C for 45 minutes. The cake keeps for four days in a tin.
  lentil-soup.txt: |
    Lentil soup, serves six. Fry two onions in olive oil, then add cumin, coriander and turmeric. Pour in 1.5 litres of stock with 300 g of red lentils and simmer for 25 minutes. Add the lemon last because boiling makes it bitter. Finish with tarka, a spoonful of spices sizzled in ghee. Katja learned the dish in 2009 and likes to serve it with flatbread.
questions: |
  Whose recipe is the plum cake? => Ilse Brandt
  Where was Ilse's café? => Graz | in Graz
  What was the café called? => -
  how much butter => 150 g
  How much sugar goes in the cake? => 120 g
  number of eggs => three | three eggs
  How much baking powder do I need? => -
  oven temperature => 180°C
  How long is the cake baked? => 45 minutes | for 45 minutes
  How long can the cake be stored? => four days | for four days
  How long does the soup keep? => -
  How many people does the soup feed? => six
  How many people does the cake feed? => -
  What are the onions fried in? => olive oil | in olive oil
  How long should the soup cook? => 25 minutes | for 25 minutes
  When did Katja learn the soup? => 2009 | in 2009
  What goes with the soup? => flatbread
  What is streusel? => a crumbly topping of fat and flour
  What is tarka? => a spoonful of spices sizzled in ghee
  Which spices are in the soup? => cumin, coriander and turmeric
  How is Ilse Brandt related to Katja Roth? => grandmother | the grandmother | Ilse Brandt, the grandmother of Katja Roth
  Why is lemon added at the end? => because boiling makes it bitter | boiling makes it bitter
  Who taught Katja the soup? => -
  When did the Berlin Wall fall? => -
