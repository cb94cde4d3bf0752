documents:
  invoice.txt: |
    Invoice 318 from Larch Joinery, for $940, is due on 30 April.
  scope.md: |
    It covers shelves, a bench and two doors.
questions: |
  Who sent invoice 318? => Larch Joinery
  amount owed => $940
  When must the invoice be paid? => 30 April | on 30 April
  What is the invoice for? => shelves, a bench and two doors
  How many doors were billed? => two | two doors
  When is invoice 319 due? => -
  How much was the bench? => -
  What is the speed of sound? => -
