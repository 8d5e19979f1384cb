title: Stacks as they really lie
id: course-stack-values
pass_mark: 80
intro: |
  Players often bet tall or mixed stacks. A white chip is $1, red is $5, green is $25, black is $100 and purple is $500. Count a tall stack in small piles, not one chip at a time.

  To prove a stack is to show its value in piles. Make piles of five for white, red and black. Make piles of four for green and purple. Five reds are $25, and four greens are $100. A full stack is 20 chips. That is $100 in red, or $500 in green.

  The highest chips go at the bottom. Sort a mixed stack, count each colour, and add.

  At a real table you pay 1 to 1 by making an equal stack beside the bet. This is called sizing in. For a blackjack or insurance, you must know the value.

example:
  caption: Two green chips are $50, and seven red chips are $35. This bet is $85.
  at: pay
  house: shoe
  dealer: 8 10
  seats:
    - seat: 4
      bet: 2 green 7 red
      cards: K 9
      play: wave

scenarios:
  - id: eight-red
    title: Red chips only
    note: Five red chips are $25, and three more are $15. The bet is $40, so it wins $40.
    house: shoe
    dealer: 8 10
    seats:
      - seat: 4
        bet: 8 red
        cards: 10 K
        play: wave

  - id: seventeen-red
    title: A taller stack
    note: >-
      Three piles of five are $75, and two more red chips make $85. The blackjack wins $85 plus $42.50, which is
      $127.50.
    house: shoe
    dealer: 7 9
    seats:
      - seat: 3
        bet: 17 red
        cards: A K

  - id: full-stack
    title: Two stacks of red
    note: A full stack of red is $100, and wins $150. Seat 5 has one chip less. That is $95, which wins $142.50.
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
    note: Count green chips in fours. Two piles of four are $200, and three more chips make $275. That wins $412.50.
    house: shoe
    dealer: 6 10
    seats:
      - seat: 4
        bet: 11 green
        cards: J A

  - id: green-under-red
    title: Two colours
    note: Both stacks have four chips. Seat 3's blackjack has $40, and wins $60. Seat 6 has $80, and wins $80.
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
    note: Six red chips are $30, and seven white chips are $7. The blackjack wins $37 plus $18.50, which is $55.50.
    house: shoe
    dealer: 5 10
    seats:
      - seat: 4
        bet: 6 red 7 white
        cards: A J

  - id: hidden-green
    title: An untidy stack
    note: >-
      Look at the whole stack. There is one green chip between the seven red chips. $25 and $35 make $60, which wins
      $90.
    house: shoe
    dealer: 7 10
    seats:
      - seat: 5
        bet: 3 red 1 green 4 red
        cards: K A

  - id: mixed-up
    title: Another untidy stack
    note: Sort the stack first. One black, two green, four red and two white chips are $172. That wins $258.
    house: shoe
    dealer: 9 9
    seats:
      - seat: 2
        bet: 2 white 2 green 3 red 1 black 1 red
        cards: Q A

  - id: reds-at-six-five
    title: Red chips, a new felt
    note: At 6 to 5, you only need to count the red chips. Each wins $6, so 13 chips win $78.
    house: six-to-five
    dealer: 8 10
    seats:
      - seat: 4
        bet: 13 red
        cards: A K

  - id: half-a-stack
    title: The dealer shows an ace
    note: 14 red chips are $70, so the insurance may be up to $35. Cut the $40 back to $35. That wins $70.
    house: shoe
    dealer: A K
    seats:
      - seat: 4
        bet: 14 red
        cards: 10 9
        insurance: 40

  - id: black-and-green
    title: A big bettor
    note: Seven black chips are $700, and six green chips are $150. The blackjack wins $850 plus $425, which is $1,275.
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
    explain: Two piles of five are $50, and three more red chips are $15.

  - id: q-green-stack
    rule: higher-wins
    ask: A full stack of green chips wins 1 to 1. What do you pay?
    amount: 500
    explain: A full stack is 20 chips. That is five piles of four, and each pile is $100.

  - id: q-three-colours
    rule: natural-pays
    ask: A blackjack has 2 green, 7 red and 4 white chips. What does it win at 3 to 2?
    amount: 133.50
    explain: $50, $35 and $4 make $89. Add half of that, which is $44.50.

  - id: q-fours
    rule: higher-wins
    ask: To prove a stack of green chips before you pay it, how do you break it down?
    answer: In fours
    wrong:
      - In fives
      - In threes
      - In tens
    explain: Four green chips are $100. So the piles are easy to add, for you and for the camera.

  - id: q-sort
    rule: higher-wins
    ask: A winning stack has a green chip on top of six reds. What do you do first?
    answer: Move the green to the bottom
    wrong:
      - Pay the stack as seven reds
      - Give the green chip back
      - Ask the player what was bet
    explain: When the highest chips are at the bottom, everyone can see what is in the stack.

  - id: q-conversion
    rule: conversion
    ask: A bet of 17 red wins 1 to 1. You pay it with a black chip. How much do you take back out of the bet?
    amount: 15
    explain: The bet is $85. The black chip is $15 too much, so take back three red chips. This is called a conversion.
