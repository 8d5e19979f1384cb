title: 6 to 5, chip by chip
id: course-by-the-chip
pass_mark: 80
intro: |
  At 6 to 5, do not divide. Go by chip: a red wins $6, a green $30, a black $120 and a purple $600. Add the colours up.

  What is left under $5 depends on the house, so read the felt. Many pay 6 to 5 only on each whole $5, and 1 to 1 on the rest: $8 wins $6 and $3, which is $9. Five white chips still make a whole $5.

  Others pay 6 to 5 on everything, $1.20 for each white, and round down to 50 cents. There $8 comes to $9.60, and wins $9.50.

  Only a blackjack wins 6 to 5. Any other win is 1 to 1.

scenarios:
  - id: reds
    title: Red chips only
    note: "Three reds at $6 each: $18."
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 8 9
    seats:
      - seat: 4
        bet: 15
        cards: A K

  - id: greens
    title: Green and red together
    note: Two greens win $60 and three reds $18, so $78.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 7 10
    seats:
      - seat: 3
        bet: 65
        cards: Q A

  - id: eight
    title: Some white on top
    note: "The red wins $6. The three whites are less than $5, so they win 1 to 1: $9 in all."
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 9 8
    seats:
      - seat: 4
        bet: 8
        cards: A J

  - id: thirty-nine
    title: A stack of three colours
    note: The green wins $30, two reds $12, and four whites $4. That is $46.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 6 10
    seats:
      - seat: 5
        bet: 39
        cards: 10 A

  - id: plain-win
    title: Two players, the same bet
    note: "The blackjack wins $30 and $2: $32. Seat 5's 20 is an ordinary win, and gets $27."
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 8 10
    seats:
      - seat: 2
        bet: 27
        cards: A Q
      - seat: 5
        bet: 27
        cards: 10 K
        play: wave

  - id: pink
    title: A pink chip in the stack
    note: "Two reds win $12. The pink is less than $5, so it wins $2.50: $14.50."
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 5 9
    seats:
      - seat: 4
        bet: 12.50
        cards: K A

  - id: black
    title: A stack of four colours
    note: "Peek first. The black wins $120, three greens $90, the red $6 and three whites $3: $219."
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: K 7
    seats:
      - seat: 3
        bet: 183
        cards: A 10

  - id: rounded-eight
    title: Red and white, a new felt
    note: This house pays 6 to 5 on everything. $6 and $3.60 make $9.60, which rounds down to $9.50.
    house: six-to-five
    dealer: 9 8
    seats:
      - seat: 4
        bet: 8
        cards: A J

  - id: rounded-forty-four
    title: Two players against a seven
    note: "$44 is $30, $18 and $4.80, so $52.80: pay $52.50. $22 is $24 and $2.40, so $26.40: pay $26."
    house: six-to-five
    dealer: 7 10
    seats:
      - seat: 2
        bet: 44
        cards: A K
      - seat: 6
        bet: 22
        cards: J A

  - id: purple
    title: A big bettor
    note: The purple wins $600, two blacks $240, two greens $60 and four whites $4. That is $904.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 4 10
    seats:
      - seat: 4
        bet: 754
        cards: A Q

  - id: with-a-toke
    title: A chip for the dealer
    note: "$35 wins $42. The toke is worked out by itself: $3 is less than $5, so it wins $3."
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 6 9
    seats:
      - seat: 5
        bet: 35
        toke: 3
        cards: A K

questions:
  - id: q-green
    rule: natural-pays
    ask: At 6 to 5, what does each green chip of a blackjack win?
    answer: $30
    wrong:
      - $31
      - $35
      - $37.50
    explain: A green is five reds, and each red wins $6.

  - id: q-fourteen
    rule: natural-pays
    ask: A house pays 6 to 5 on each whole $5, and 1 to 1 on the rest. What does a $14 blackjack win?
    answer: $16
    wrong:
      - $12
      - $16.50
      - $21
    explain: Two reds win $12, and four whites win $4.

  - id: q-rounded
    rule: rounding
    ask: A house pays 6 to 5 on everything, rounded down to 50 cents. What does a $13 blackjack win?
    answer: $15.50
    wrong:
      - $15.00
      - $15.60
      - $16.00
    explain: Two reds win $12 and three whites $3.60. $15.60 rounds down to $15.50.

  - id: q-blacks
    rule: natural-pays
    ask: At 6 to 5, what does a blackjack win on two black chips and a green?
    answer: $270
    wrong:
      - $265
      - $245
      - $495
    explain: $120 twice is $240, and the green adds $30.

  - id: q-ordinary
    rule: higher-wins
    ask: At a 6 to 5 table, a $50 bet wins with three cards that make 21. What do you pay?
    answer: $50
    wrong:
      - $60
      - $75
      - $55
    explain: A drawn 21 is no blackjack, so it wins 1 to 1.
