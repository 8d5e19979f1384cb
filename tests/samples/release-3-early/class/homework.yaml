title: Homework
scenarios:
  - title: A split
    dealer: 9 8
    seats: [{bet: 25, cards: 8 8, play: 'split 3 K, double 9 / wave'}]
questions:
  - ask: Does seat 1 win
    answer: yes
    round: {dealer: 9 8, seats: [{bet: 25, cards: K 9, play: wave}]}
