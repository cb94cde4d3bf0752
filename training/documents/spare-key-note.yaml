documents:
  note.txt: |
    Marit left the spare key with the baker on Tuesday.
  return.txt: |
    She comes back from Riga on 9 June.
questions: |
  Who has the spare key? => the baker | baker
  When was the key dropped off? => Tuesday | on Tuesday
  who left the key => Marit
  When does Marit return? => 9 June | on 9 June
  Where has Marit gone? => Riga
  What is the baker's name? => -
  Why did Marit go to Riga? => -
  How tall is Everest? => -
