documents:
  hours.md: |
    # Little Acorns

    We open at 7:45 and close at 18:00. A full day costs £62 and a morning £35. Siblings get 10% off. Late collection is charged at £1 a minute. Dilys Howe has managed the nursery since 2015. She was formerly a midwife. Little Acorns is a member of the Greenway Federation, and it was last inspected in May 2022, when it was rated good.
  rooms.txt: |
    Babies are cared for in the Nest, and toddlers in the Burrow. There is one adult for every three babies. A key person is the adult who follows your child's progress. Each child needs wellingtons, a sun hat and spare clothes. Naps begin at 12:30, after which we go outside whatever the weather. Please write your child's name on everything, including shoes and comforters.
  food.md: |
    # Meals

    Lunch is cooked on the premises by Samir Aziz. He changes the menu every three weeks. Vegetables are delivered by Furrow Box on Mondays. Nuts are not permitted because two children have severe allergies. We offer water throughout the day and milk in the afternoon. If you would like to send in a birthday treat, please speak to the kitchen beforehand about the ingredients.
  illness.txt: |
    Keep your child at home for 48 hours after vomiting. We will telephone you if a temperature goes above 38°C. Medicines are locked in the office and given only with written consent. The Bump Book is our record of minor injuries. You will be asked to sign it at the end of the day. Fees remain payable while a child is off sick.
questions: |
  closing time => 18:00 | at 18:00
  How much is a morning session? => £35
  How much is an afternoon session? => -
  sibling discount => 10% | 10% off
  What is the fee for picking up late? => £1 a minute
  Who runs the nursery? => Dilys Howe
  What did Howe do previously? => midwife | a midwife
  When was the latest inspection? => May 2022 | in May 2022
  When was the nursery founded? => -
  Which room are toddlers in? => the Burrow | Burrow
  How many toddlers are there per adult? => -
  Who prepares lunch? => Samir Aziz
  How often does the menu change? => every three weeks
  Who brings the vegetables? => Furrow Box
  Who brings the milk? => -
  How long must a child stay home after vomiting? => 48 hours | for 48 hours
  How long must a child stay home with chickenpox? => -
  Where is medication stored? => in the office | the office
  What is a key person? => the adult who follows your child's progress
  What is the Bump Book? => our record of minor injuries | record of minor injuries
  What should my child bring? => wellingtons, a sun hat and spare clothes
  How is Little Acorns related to the Greenway Federation? => member | a member | Little Acorns is a member of the Greenway Federation
  Why are nuts banned? => because two children have severe allergies | two children have severe allergies
  What is the largest desert? => -
