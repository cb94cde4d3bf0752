documents:
  firm.md: |
    Ochre Lane is a pottery studio in Leeds, founded by Dev Arkwright in 2014.
  kiln.txt: |
    Its kiln cost £4,200.
questions: |
  What is Ochre Lane? => a pottery studio in Leeds | a pottery studio
  Who started Ochre Lane? => Dev Arkwright
  where is the studio => Leeds | in Leeds
  founding year => 2014
  How much was the kiln? => £4,200
  How is Dev Arkwright related to Ochre Lane? => founded | founded by Dev Arkwright
  When was the kiln bought? => -
  Where was Arkwright born? => -
