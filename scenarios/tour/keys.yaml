title: Learn the table
intro: |
  You are the dealer. The players sit at the top, and your own cards are at the bottom. Deal one round now. This time, you are told each step.

  The marker shows which hand you are working on. That hand is also shown large, with the player's signal beside it.

  Each thing that a dealer does has a button under the table, and a key.
scenarios:
  - title: Your first round
    note: You have dealt a whole round. From now on, you choose each step yourself. Help shows all the signals at any time.
    dealer: 9s 7d 3c
    seats:
      - seat: 2
        bet: 10
        cards: 7h 4c
        play: scratch 9d, wave
      - seat: 5
        bet: 25
        cards: Ks 8h
        play: wave
