title: Stacks as they really lie
id: course-stack-values
pass_mark: 80
intro: |
  Players bet what they have in front of them, not the fewest chips. White is $1, red $5, green $25, black $100 and purple $500.

  Never count a tall stack chip by chip. Break it down: red, white and black in fives, green and purple in fours. Five reds are $25, and four greens $100. A full stack is 20 chips: $100 in red, $500 in green.

  The highest chips belong at the bottom. Sort a mixed-up stack, value each colour, and add.

  At a real table you pay 1 to 1 by sizing into the bet: an equal stack beside it. A blackjack, or insurance, needs the value.

scenarios:
  - id: eight-red
    title: Red chips only
    note: Five reds are $25, and three more are $15. The bet is $40, and so are the winnings.
    house: shoe
    dealer: 8 10
    seats:
      - seat: 4
        bet: 8 red
        cards: 10 K
        play: wave

  - id: seventeen-red
    title: A taller stack
    note: "Three fives are $75, and two more reds make $85. The blackjack wins $85 and $42.50: $127.50."
    house: shoe
    dealer: 7 9
    seats:
      - seat: 3
        bet: 17 red
        cards: A K

  - id: full-stack
    title: Two stacks of red
    note: "A full stack is $100, and wins $150. Seat 5's is a chip short: $95 wins $142.50."
    house: shoe
    dealer: 9 8
    seats:
      - seat: 2
        bet: 20 red
        cards: A Q
      - seat: 5
        bet: 19 red
        cards: K A

  - id: greens
    title: Green chips only
    note: Greens go in fours. Two fours are $200, and three more make $275. That wins $412.50.
    house: shoe
    dealer: 6 10
    seats:
      - seat: 4
        bet: 11 green
        cards: J A

  - id: green-under-red
    title: Two colours
    note: Both stacks have four chips. Seat 3's is $40, and wins $60. Seat 6's is $80, and wins $80.
    house: shoe
    dealer: 8 9
    seats:
      - seat: 3
        bet: 1 green 3 red
        cards: A 10
      - seat: 6
        bet: 3 green 1 red
        cards: 10 9
        play: wave

  - id: whites
    title: White on top
    note: "Six reds are $30 and seven whites $7. $37 wins $37 and $18.50: $55.50."
    house: shoe
    dealer: 5 10
    seats:
      - seat: 4
        bet: 6 red 7 white
        cards: A J

  - id: hidden-green
    title: An untidy stack
    note: "Look down the whole stack: there is a green among the seven reds. $25 and $35 make $60, which wins $90."
    house: shoe
    dealer: 7 10
    seats:
      - seat: 5
        bet: 3 red 1 green 4 red
        cards: K A

  - id: mixed-up
    title: Another untidy stack
    note: "Sort it first: a black, two greens, four reds and two whites are $172. That wins $258."
    house: shoe
    dealer: 9 9
    seats:
      - seat: 2
        bet: 2 white 2 green 3 red 1 black 1 red
        cards: Q A

  - id: reds-at-six-five
    title: Red chips, a new felt
    note: At 6 to 5 you need only the number of chips. Thirteen reds at $6 each win $78.
    house: six-to-five
    dealer: 8 10
    seats:
      - seat: 4
        bet: 13 red
        cards: A K

  - id: half-a-stack
    title: The dealer shows an ace
    note: Fourteen reds are $70, so at most $35 may insure it. Cut the $40 back. It then wins $70.
    house: shoe
    dealer: A K
    seats:
      - seat: 4
        bet: 14 red
        cards: 10 9
        insurance: 40

  - id: black-and-green
    title: A big bettor
    note: "Seven blacks are $700, and six greens $150. $850 wins $850 and $425: $1,275."
    house: shoe
    dealer: 4 10
    seats:
      - seat: 3
        bet: 7 black 6 green
        cards: A Q

questions:
  - id: q-thirteen-red
    rule: higher-wins
    ask: A bet of 13 red chips wins 1 to 1. What do you pay?
    amount: 65
    explain: Two fives are $50, and three more reds are $15.

  - id: q-green-stack
    rule: higher-wins
    ask: A full stack of green chips wins 1 to 1. What do you pay?
    amount: 500
    explain: "A full stack is 20 chips: five fours, each worth $100."

  - id: q-three-colours
    rule: natural-pays
    ask: A blackjack has 2 green, 7 red and 4 white chips. What does it win at 3 to 2?
    amount: 133.50
    explain: $50, $35 and $4 make $89. Half is $44.50.

  - id: q-fours
    rule: higher-wins
    ask: To prove a stack of green chips before you pay it, how do you break it down?
    answer: In fours
    wrong:
      - In fives
      - In threes
      - In tens
    explain: Four greens are $100, so the piles are easy to add, for you and for the camera.

  - id: q-sort
    rule: higher-wins
    ask: A winning stack has a green chip on top of six reds. What do you do first?
    answer: Move the green to the bottom
    wrong:
      - Pay the stack as seven reds
      - Hand the green chip back
      - Ask the player what was bet
    explain: With the highest chips at the bottom, everyone can see what the stack holds.

  - id: q-conversion
    rule: conversion
    ask: A bet of 17 red wins 1 to 1. You pay it with a black chip. How much do you take back out of the bet?
    amount: 15
    explain: The bet is $85. The black is $15 too much, so three reds come back. This is a conversion.
