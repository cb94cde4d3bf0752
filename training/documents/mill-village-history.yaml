documents:
  mill.md: |
    # Askerby Mill

    Josiah Thorne built the mill in 1786 on the River Lenn. At its peak it
    employed 340 people, who wove blankets, flannel and sailcloth. A fire
    destroyed the east wing in 1852. The mill closed in 1931 because export
    orders collapsed. Since 1988 it has housed a museum. The Long Leat is a
    stone channel that feeds the wheel, and it runs for 600 yards.
  village.txt: |
    Askerby had 1,150 inhabitants in 1851 and just 720 in 1951. The railway
    arrived in 1864. Martha Cole was the first schoolmistress of the village.
    She came from Leeds and taught for thirty years. The chapel was designed by
    Edwin Pryce, a son-in-law of Josiah Thorne. Its bell weighs 400 pounds. A
    sheep fair is still held every September on Tenter Green, behind the old
    forge.
questions: |
  Who was the mill erected by? => Josiah Thorne
  when was the mill built => 1786 | in 1786
  Which river is the mill on? => the River Lenn | River Lenn | Lenn
  peak workforce => 340 | 340 people
  What burned down in 1852? => the east wing | east wing
  What caused the fire? => -
  When did the mill shut? => 1931 | in 1931
  What is in the mill today? => a museum | museum
  How long is the Long Leat? => 600 yards
  population in 1951 => 720 | just 720
  population in 1901 => -
  When did trains reach Askerby? => 1864 | in 1864
  When did the railway close? => -
  Where was Martha Cole from? => Leeds | from Leeds
  Who was the chapel's architect? => Edwin Pryce
  Who cast the bell? => -
  Where does the fair take place? => Tenter Green | on Tenter Green
  What is the Long Leat? => a stone channel that feeds the wheel
  Who was Martha Cole? => the first schoolmistress of the village
  What did the mill produce? => blankets, flannel and sailcloth
  How is Pryce related to Thorne? => son-in-law | a son-in-law | Edwin Pryce, a son-in-law of Josiah Thorne
  Why did the mill close? => because export orders collapsed | export orders collapsed
  Who was Samuel Thorne? => -
  How do vaccines work? => -
