documents:
  minutes.md: |
    # Committee meeting, 9 February 2022

    Present: Orla Finch (chair), Tomas Reddy and Bea Lindqvist. Reddy presented the accounts. He has been treasurer since 2017. The club holds £18,400, down from £21,900 last year. The spring regatta was postponed to 14 May because the weir is under repair. Lindqvist will order two sculls from Harker Boats. The committee meets again on 16 March.
  members.txt: |
    Adults pay £240 a year and students £95. The fee covers coaching, insurance and boat storage. A bow ball is a rubber tip that softens collisions; never launch without one. The Otter Cup is our annual race for novices. Orla Finch is the niece of Walter Finch, who founded the club in 1968. He built the boathouse from larch. Keys are kept at the Anchor Inn.
questions: |
  Who chaired the meeting? => Orla Finch
  Since when has Reddy been treasurer? => 2017 | since 2017
  current club funds => £18,400
  What is the regatta's new date? => 14 May
  Who is supplying the sculls? => Harker Boats
  What is the subscription for juniors? => -
  when is the next meeting => 16 March | on 16 March
  student fee => £95
  Who was the club started by? => Walter Finch
  What is the boathouse made of? => larch
  When was the boathouse built? => -
  Where do I get the keys? => the Anchor Inn | Anchor Inn | at the Anchor Inn
  How many boats will be ordered? => two | two sculls
  Who went through the accounts? => Reddy | Tomas Reddy
  Who is the secretary? => -
  What year was the club established? => 1968 | in 1968
  What is a bow ball? => a rubber tip that softens collisions
  What is the Otter Cup? => our annual race for novices | annual race for novices
  Who won the Otter Cup? => -
  What does membership include? => coaching, insurance and boat storage
  How is Orla Finch related to Walter Finch? => niece | the niece | Orla Finch is the niece of Walter Finch
  Why was the regatta delayed? => because the weir is under repair | the weir is under repair
  How much do the sculls cost? => -
  What is the capital of Peru? => -
