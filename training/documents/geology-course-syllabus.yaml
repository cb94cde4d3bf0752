documents:
  syllabus.md: |
    # GEO 214: Rivers and Sediment

    Dr Amara Sesay teaches the course. She holds office hours on Thursdays in room 308. Lectures take place in Bell Hall on Mondays. The course is worth 15 credits. GEO 101 is a prerequisite for GEO 214. We read Moving Ground by Peter Lusk. The exam counts for 50%, the essay for 30% and the notebook for 20%. Essays are due on 2 December.
  field-trip.txt: |
    The coach leaves for the Wye Valley at 8:15 on 19 October. Each student contributes £25. Bring boots, a hand lens and waterproofs. We go in autumn because the gravel bars are exposed then. Jin Park, the teaching assistant, takes the register. He also marks the notebooks. Bedload is sediment rolled along a river's floor, and we will measure it at three sites before lunch.
questions: |
  Who is GEO 214 taught by? => Dr Amara Sesay | Amara Sesay | Sesay
  Who teaches GEO 101? => -
  When are Sesay's office hours? => Thursdays | on Thursdays
  lecture venue => Bell Hall
  how many credits => 15 | 15 credits
  What is the textbook? => Moving Ground
  Who wrote Moving Ground? => Peter Lusk
  When was Moving Ground published? => -
  What share of the grade is the essay? => 30%
  essay deadline => 2 December
  essay word limit => -
  When is the exam? => -
  Where does the field trip go? => the Wye Valley | Wye Valley
  What time does the bus depart? => 8:15 | at 8:15
  What time does the bus get back? => -
  How much is the trip? => £25
  Who grades the notebooks? => Jin Park
  At how many places will bedload be measured? => three | three sites
  Who is Jin Park? => the teaching assistant | teaching assistant
  What is bedload? => sediment rolled along a river's floor
  What should I pack? => boots, a hand lens and waterproofs
  What is the relationship between GEO 101 and GEO 214? => prerequisite | a prerequisite | GEO 101 is a prerequisite for GEO 214
  Why is the trip in autumn? => because the gravel bars are exposed then | the gravel bars are exposed then
  how to tune a guitar => -
