title: Buy-ins and colour-ups
id: course-buy-ins
pass_mark: 80
skills: chips, limits
intro: |
  Before the deal, players may put cash or chips on the felt. Give them chips of the same value, and then deal. Changing cash for chips is a buy-in. Changing small chips for larger ones is a colour-up.

  Never take cash from a player's hand. Count it on the felt. Give mostly the colour that the player bets, such as 20 red chips for $100. Change a large chip in the same way.

  For a colour-up, count each colour and add. Choose a higher colour, and then give as few chips as you can. For 24 green chips, give 6 black chips, or 1 purple and 1 black.

  In this lesson the hands are played for you.

example:
  caption: This player puts down $50. Give 10 red chips.
  at: exchange
  house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
  before: [{seat: 4, cash: 50}]
  dealer: 8 10
  seats:
    - seat: 4
      bet: 10
      cards: Q 9
      play: wave

scenarios:
  - id: hundred
    title: A new player
    note: $100 buys 20 red chips. One black chip has the same value, but the player could not bet $5 with it.
    house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
    before:
      - {seat: 3, cash: 100}
    dealer: 8 10
    seats:
      - seat: 3
        bet: 10
        cards: 10 9
        play: wave

  - id: sixty
    title: A few notes
    note: A $50 note and a $10 note make $60. Give 12 red chips.
    house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
    before:
      - {seat: 5, cash: 60}
    dealer: 7 10
    seats:
      - seat: 5
        bet: 5
        cards: 10 9
        play: wave

  - id: three-hundred
    title: More notes
    note: >-
      For $300, give 20 red and 2 black chips, or 20 red and 8 green. Other mixes are also right, if the player can bet
      with them and there are 60 chips or fewer.
    house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
    before:
      - {seat: 2, cash: 300}
    dealer: 9 9
    seats:
      - seat: 2
        bet: 15
        cards: 10 9
        play: wave

  - id: green-table
    title: Notes at another table
    note: The minimum bet here is $25, so $200 usually buys 8 green chips.
    house: {name: Shoe game for green chips, based_on: shoe, case_bets: yes, min_bet: 25}
    before:
      - {seat: 4, cash: 200}
    dealer: 8 9
    seats:
      - seat: 4
        bet: 25
        cards: 10 9
        play: wave

  - id: change-green
    title: One chip on the felt
    note: Change one green chip for five red chips.
    house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
    before:
      - {seat: 6, change: 1 green}
    dealer: 10 8
    seats:
      - seat: 6
        bet: 5
        cards: 10 9
        play: wave

  - id: change-purple
    title: One chip at another table
    note: A purple chip is $500, which is 20 green chips. With five black chips, the player could not bet $25.
    house: {name: Shoe game for green chips, based_on: shoe, case_bets: yes, min_bet: 25}
    before:
      - {seat: 1, change: 1 purple}
    dealer: 7 K
    seats:
      - seat: 1
        bet: 50
        cards: 10 9
        play: wave

  - id: reds-in
    title: A heap of one colour
    note: 27 red chips are $135. Give one black, one green and two red chips.
    house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
    before:
      - {seat: 5, colour_up: 27 red}
    dealer: 9 10
    seats:
      - seat: 2
        bet: 10
        cards: 10 9
        play: wave

  - id: two-colours-in
    title: A heap of two colours
    note: >-
      23 red chips are $115, and 7 green chips are $175. Together that is $290. Give two black, three green and three
      red chips.
    house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
    before:
      - {seat: 4, colour_up: 23 red 7 green}
    dealer: 8 J
    seats:
      - seat: 1
        bet: 10
        cards: 10 9
        play: wave

  - id: three-colours-in
    title: A good night
    note: >-
      The black chips are $300, the green are $350 and the red are $30. Together that is $680. Give one purple, one
      black, three green and one red.
    house: {name: Shoe game for green chips, based_on: shoe, case_bets: yes, min_bet: 25}
    before:
      - {seat: 6, colour_up: 3 black 14 green 6 red}
    dealer: 7 Q
    seats:
      - seat: 3
        bet: 25
        cards: 10 9
        play: wave

  - id: busy
    title: A busy start
    note: >-
      Help one player at a time, in any order. $40 is 8 red chips. The black chip is 20 red chips. The colour-up is
      $160, so give 1 black, 2 green and 2 red.
    house: {name: Shoe game looking over bets, based_on: shoe, case_bets: yes}
    before:
      - {seat: 2, cash: 40}
      - {seat: 4, colour_up: 12 red 4 green}
      - {seat: 6, change: 1 black}
    dealer: 9 9
    seats:
      - seat: 2
        bet: 10
        cards: 10 K
        play: wave
      - seat: 6
        bet: 20
        cards: 10 7
        play: wave

questions:
  - id: q-minimum
    rule: buy-in
    ask: At a $5 table, which of these is right for a $100 buy-in?
    answer: 2 green and 10 red
    wrong:
      - 4 green
      - 1 black
      - 2 green and 12 red
    explain: The chips must be worth $100, and the player must be able to bet $5.

  - id: q-rest
    rule: buy-in
    ask: A player buys in for $250. You have cut out 20 red chips. How much is still to give?
    amount: 150
    explain: 20 red chips are $100. The other $150 can be six green chips.

  - id: q-heap
    rule: colour-up
    ask: A player colours up 9 green and 18 red chips. What are they worth?
    amount: 315
    explain: Nine green chips are $225, and 18 red chips are $90.

  - id: q-fewest
    rule: colour-up
    ask: A player colours up 7 green chips. Which chips do you give?
    answer: 1 black and 3 green
    wrong:
      - 35 red
      - 1 black, 2 green and 5 red
      - 1 black and 2 green
    explain: Seven green chips are $175. One black chip is $100, and three green chips are $75.

  - id: q-hand
    rule: buy-in
    ask: A player holds out a note for you to take. What do you do?
    answer: Ask for it on the felt
    wrong:
      - Take it, and lay it down
      - Take it, and call the floor
      - Put chips in the player's hand
    explain: Never take anything from a player's hand. On the felt, the camera can see both the cash and the chips.
