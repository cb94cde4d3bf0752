documents:
  obituary.txt: |
    Teodor Vasko, a cellist and conductor from Slovakia, died on 6 January 2018, aged 84. Raised in Košice, he took up the cello at nine. He emigrated to Canada in 1968 and at first earned his living as a piano tuner. In 1975 he formed the Maple Quartet. He stopped performing after injuring his wrist. He is survived by his wife, Judith, and two sons.
  tribute.md: |
    # A tribute

    Carmen Ibarra was a pupil of Vasko for eight years. She now plays in Madrid. She remembers that he loved chess, mushrooms and detective novels. His instrument, built in 1790, was left to the Lakeshore Conservatory. The Vasko Fund is a scholarship for young string players. It awards $5,000 annually. A memorial concert will be given on 3 March at Orchard Hall.
questions: |
  When did Vasko die? => 6 January 2018 | on 6 January 2018
  How old was he when he died? => 84
  Where did he die? => -
  Where did Vasko grow up? => Košice | in Košice
  At what age did he start the cello? => nine | at nine
  Which country did he move to? => Canada
  What was his first job in Canada? => piano tuner | a piano tuner
  When was the quartet founded? => 1975 | In 1975
  When did the quartet break up? => -
  widow's name => Judith
  What are his sons called? => -
  Where does Ibarra perform now? => Madrid | in Madrid
  Who inherited the cello? => the Lakeshore Conservatory | Lakeshore Conservatory
  When was his cello made? => 1790 | in 1790
  Who made his cello? => -
  How big is the yearly award? => $5,000
  memorial concert venue => Orchard Hall
  Who was Teodor Vasko? => a cellist and conductor from Slovakia | a cellist and conductor
  What is the Vasko Fund? => a scholarship for young string players
  What was he fond of? => chess, mushrooms and detective novels
  How is Ibarra related to Vasko? => pupil | a pupil | Carmen Ibarra was a pupil of Vasko
  Why did he give up playing? => injuring his wrist | after injuring his wrist
  Who taught Vasko? => -
  area of Brazil => -
