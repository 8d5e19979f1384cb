title: Final rounds
house: main-floor
scenarios:
  - title: A buy-in
    before: [{seat: 2, cash: 100}]
    dealer: 8 10
    seats: [{seat: 2, bet: 15, cards: 10 9}]
  - title: Side bets and a toke
    dealer: 9h Ks
    seats:
      - {bet: 25, cards: Kd 4c, side_bets: 21+3 5, play: tap 5}
      - {bet: 20, cards: 8h 10h, side_bets: 21+3 5, toke: 5}
      - {bet: 15, cards: 6c 5d, side_bets: 21+3 5, play: double 9}
  - title: A last winner
    dealer: 9 8
    seats: [{bet: 15, cards: K 9, play: wave}]
