title: Buy-ins and colour-ups
id: course-buy-ins
pass_mark: 80
skills: chips, limits
intro: |
  These rounds open before the deal. See to whatever a player has put down, and then deal. The table plays the hands for you here.

  Cash buys chips of the same value. At a real table it goes on the felt, never into your hand. Count the notes, and give mostly the chip that the player bets: 20 red for $100, or 20 green for $500 to a player who bets greens. Change for a large chip works the same way.

  A colour-up is the reverse: a player hands in a heap of small chips. Value each colour, add up, and give the same value in larger chips. Go up to any higher colour, and give the fewest chips from there down: 24 green is 6 black, or a purple and a black.

scenarios:
  - id: hundred
    title: A new player
    note: $100 buys a stack of 20 reds. A black has the same value, but the player could not bet $5 from it.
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
    note: "A $50 note and a $10 note are $60: twelve reds."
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
      For $300, 20 reds and 2 blacks will do, and so will 20 reds and 8 greens. Other mixes are right too, if the
      player can bet from them and they are not more than 60 chips.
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
    note: The minimum here is $25, so $200 is usually 8 greens.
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
    note: A green is changed for five reds.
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
    note: "A purple is $500: a full stack of greens. Five blacks would leave the player no way to bet $25."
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
    note: "27 reds are a stack and seven: $135. The fewest chips are a black, a green and two reds."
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
    note: 23 reds are $115 and 7 greens $175, so $290. Give two blacks, three greens and three reds.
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
    note: "3 blacks, 14 greens and 6 reds are $300, $350 and $30: $680. Give a purple, a black, three greens and a red."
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
      Take one at a time, in any order. $40 is eight reds, and the black 20 reds. The heap is $160: a black, two greens
      and two reds.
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
    explain: The value must be $100, and the player must be able to bet $5.

  - id: q-rest
    rule: buy-in
    ask: A player buys in for $250. You have cut out 20 red chips. How much is still to give?
    amount: 150
    explain: A stack of reds is $100. The other $150 is six greens.

  - id: q-heap
    rule: colour-up
    ask: A player colours up 9 green and 18 red chips. What are they worth?
    amount: 315
    explain: Nine greens are $225, and 18 reds $90.

  - id: q-fewest
    rule: colour-up
    ask: A player colours up 7 green chips. Which chips do you give?
    answer: 1 black and 3 green
    wrong:
      - 35 red
      - 1 black, 2 green and 5 red
      - 1 black and 2 green
    explain: "Seven greens are $175. Go up to black: $100, and three of $25."

  - id: q-hand
    rule: buy-in
    ask: A player holds out a note for you to take. What do you do?
    answer: Ask for it on the felt
    wrong:
      - Take it, and lay it down
      - Take it, and call the floor
      - Swap it for chips by hand
    explain: Nothing passes from hand to hand. On the felt, the camera sees both the cash and the chips.
