documents:
  cats.txt: |
    Biscuit gets 60 g of dry food at 7 am, and Pepper gets 45 g because she is on a diet.
  vet.txt: |
    Their vet is Dr Amsel.
questions: |
  How much food does Biscuit get? => 60 g | 60 g of dry food
  Pepper portion => 45 g
  When is Biscuit fed? => 7 am | at 7 am
  Why does Pepper get less? => because she is on a diet | she is on a diet
  who is the vet => Dr Amsel | Amsel
  How old is Pepper? => -
  How much food does Socks get? => -
  Who discovered radium? => -
