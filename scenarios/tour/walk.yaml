# The round that docs/first-round.md walks through.
title: A walk through a round
scenarios:
  - title: Three seats and an ace
    dealer: As 5d Ac 3h
    seats:
      - seat: 2
        bet: 35
        cards: Ah Kc
      - seat: 4
        bet: 20
        cards: 10s 6d
        insurance: 15
        play: says hit, scratch 9c
      - seat: 6
        bet: 25
        cards: 8c 8h
        play: split 3d Ks, double 10h / wave
