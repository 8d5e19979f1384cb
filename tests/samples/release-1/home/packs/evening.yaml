title: Evening pack
id: evening
pass_mark: 80
scenarios:
  - title: Nineteen, finished
    dealer: 9 K
    seats:
      - {bet: 10, cards: K Q, play: wave}
  - title: Nineteen, at four seats
    dealer: 9 K
    seats:
      - {bet: 25, cards: A K}
      - {bet: 10, cards: 10 8, play: wave}
      - {bet: 15, cards: 10 9, play: wave}
      - {bet: 20, cards: K Q, play: wave}
  - title: A last winner
    dealer: 9 8
    seats:
      - {bet: 10, cards: K 9, play: wave}
questions:
  - ask: What does a blackjack pay at this table?
    answer: 3 to 2
    wrong: [1 to 1, 2 to 1]
