title: Learn the table
intro: |
  You are the dealer. The players sit along the top, first base on your left, and your own cards are nearest you.

  The marker shows the hand that you have reached. That hand is drawn large, with the player's signal beside it. Each thing that a dealer does has a button under the table, and a key.

  Deal one round now. This once, you are told each step.
scenarios:
  - title: Your first round
    note: That is a whole round. From now on the table tells you nothing until you slip. Help shows every signal at any time.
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
