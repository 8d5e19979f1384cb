title: 6 to 5, chip by chip
id: course-by-the-chip
pass_mark: 80
intro: |
  At 6 to 5, it is easiest to work out a blackjack one chip at a time. A red chip wins $6, a green wins $30, a black wins $120 and a purple wins $600. Then add them up.

  For the part of the bet under $5, read the felt. Many tables pay only 1 to 1 on that part. There, $8 wins $6 plus $3, which is $9. Five white chips still count as a full $5.

  Other tables pay 6 to 5 on everything, and round down to 50 cents. Each white chip wins $1.20. There, $8 wins $9.60, so you pay $9.50.

  Only a blackjack wins 6 to 5. Other wins pay 1 to 1.

example:
  caption: The green chip wins $30 and the red chip wins $6. Pay $36.
  at: pay
  house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
  dealer: 7 10
  seats:
    - seat: 4
      bet: 30
      cards: A J

scenarios:
  - id: reds
    title: Red chips only
    note: Each red chip wins $6, so three win $18.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 8 9
    seats:
      - seat: 4
        bet: 15
        cards: A K

  - id: greens
    title: Green and red together
    note: Two green chips win $60, and three red chips win $18. Together that is $78.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 7 10
    seats:
      - seat: 3
        bet: 65
        cards: Q A

  - id: eight
    title: Some white on top
    note: The red chip wins $6. The three white chips are less than $5, so they win only $3. Together that is $9.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 9 8
    seats:
      - seat: 4
        bet: 8
        cards: A J

  - id: thirty-nine
    title: A stack of three colours
    note: The green chip wins $30, two red chips win $12, and four white chips win $4. Together that is $46.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 6 10
    seats:
      - seat: 5
        bet: 39
        cards: 10 A

  - id: plain-win
    title: Two players, the same bet
    note: The blackjack wins $30 plus $2, which is $32. Seat 5's 20 is an ordinary win, so pay $27.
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
    note: Two red chips win $12. The pink chip is less than $5, so it wins only $2.50. Together that is $14.50.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 5 9
    seats:
      - seat: 4
        bet: 12.50
        cards: K A

  - id: black
    title: A stack of four colours
    note: >-
      Peek first. The black chip wins $120, three greens win $90, the red wins $6 and three whites win $3. Together that
      is $219.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: K 7
    seats:
      - seat: 3
        bet: 183
        cards: A 10

  - id: rounded-eight
    title: Red and white, a new felt
    note: This table pays 6 to 5 on everything. $6 plus $3.60 is $9.60. Round down, and pay $9.50.
    house: six-to-five
    dealer: 9 8
    seats:
      - seat: 4
        bet: 8
        cards: A J

  - id: rounded-forty-four
    title: Two players against a seven
    note: >-
      $44 wins $30 plus $18 plus $4.80. That is $52.80, so pay $52.50. $22 wins $24 plus $2.40. That is $26.40, so pay
      $26.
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
    note: >-
      The purple chip wins $600, two blacks win $240, two greens win $60 and four whites win $4. Together that is $904.
    house: {name: Six-to-five game in fives, based_on: six-to-five, blackjack_unit: 5}
    dealer: 4 10
    seats:
      - seat: 4
        bet: 754
        cards: A Q

  - id: with-a-toke
    title: A chip for the dealer
    note: $35 wins $42. Work out the toke separately. It is less than $5, so $3 wins $3.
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
    explain: A green chip is worth five red chips, and each red chip wins $6.

  - id: q-fourteen
    rule: natural-pays
    ask: A house pays 6 to 5 on each whole $5, and 1 to 1 on the rest. What does a $14 blackjack win?
    answer: $16
    wrong:
      - $12
      - $16.50
      - $21
    explain: Two red chips win $12, and four white chips win $4.

  - id: q-rounded
    rule: rounding
    ask: A house pays 6 to 5 on everything, rounded down to 50 cents. What does a $13 blackjack win?
    answer: $15.50
    wrong:
      - $15.00
      - $15.60
      - $16.00
    explain: Two red chips win $12, and three white chips win $3.60. That is $15.60, which rounds down to $15.50.

  - id: q-blacks
    rule: natural-pays
    ask: At 6 to 5, what does a blackjack win on two black chips and a green?
    answer: $270
    wrong:
      - $265
      - $245
      - $495
    explain: Two black chips win $240, and the green chip wins $30.

  - id: q-ordinary
    rule: higher-wins
    ask: At a 6 to 5 table, a $50 bet wins with three cards that make 21. What do you pay?
    answer: $50
    wrong:
      - $60
      - $75
      - $55
    explain: A 21 of three cards is not a blackjack, so it wins 1 to 1.
