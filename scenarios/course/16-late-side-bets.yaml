title: Side bets that wait
id: course-late-side-bets
pass_mark: 80
intro: |
  Some side bets depend on your hand, so they must wait. A Buster wins if you bust, and wins more if you bust with many cards. Settle it at the end, after that player's hand.

  Three or four cards win 2 to 1. Five cards win 4 to 1, six win 12 to 1, and seven win 50 to 1. Eight or more win 250 to 1. While a Buster is on the table, finish your hand, even if every player has busted.

  On Lucky Ladies, two queens of hearts win 125 to 1. If you have a blackjack, they win 1,000 to 1. No other 20 has to wait.

  So with an ace or a ten-value card up, move on from the queens. Pay them after you peek. With no hole card, they wait for your second card.

example:
  caption: You bust with three cards. The hand wins, and its Buster wins 2 to 1.
  at: pay
  house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
  dealer: 6 8 K
  seats:
    - seat: 4
      bet: 20
      cards: 10 9
      side_bets: buster 5
      play: wave

scenarios:
  - id: three-cards
    title: A bet on the dealer's hand
    note: Leave the Buster until the end. You bust with three cards, so it wins 2 to 1. Pay $10.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: 6 10 9
    seats:
      - seat: 4
        bet: 10
        side_bets: buster 5
        cards: 10 8
        play: wave

  - id: dealer-makes-it
    title: The dealer shows a five
    note: You make 18, so you do not bust. The hand wins $15, but the Buster loses.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: 5 10 3
    seats:
      - seat: 3
        bet: 15
        side_bets: buster 5
        cards: 10 K
        play: wave

  - id: five-cards
    title: Small cards for the dealer
    note: >-
      Count all of your cards, with the up card and the hole card. Five cards win 4 to 1. Pay $20 at seat 6 and $12 at
      seat 2.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: 2 3 4 5 K
    seats:
      - seat: 2
        bet: 10
        side_bets: buster 3
        cards: 10 9
        play: wave
      - seat: 6
        bet: 20
        side_bets: buster 5
        cards: 10 7
        play: wave

  - id: hand-gone
    title: One player against a seven
    note: >-
      The player has busted, but the Buster is still on the table. So you must draw on your 15. You bust, and the $5
      wins $10.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: 7 8 Q
    seats:
      - seat: 4
        bet: 25
        side_bets: buster 5
        cards: 10 6
        play: hit K

  - id: nothing-out
    title: One player against an eight
    note: This time there is no Buster, and no hand is left. Turn over your hole card, but do not draw.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: 8 6
    seats:
      - seat: 4
        bet: 10
        cards: 10 5
        play: hit 9

  - id: natural-and-buster
    title: An ace and a king
    note: >-
      Pay the blackjack $30. Then finish your hand for the Buster. You draw on soft 17, and bust with six cards. At 12
      to 1, $2 wins $24.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: 4 2 A 5 3 8
    seats:
      - seat: 5
        bet: 20
        side_bets: buster 2
        cards: A K

  - id: buster-and-blackjack
    title: The dealer shows a king
    note: You have a blackjack, so you do not bust. Take the main bet, and then the Buster.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: K A
    seats:
      - seat: 3
        bet: 10
        side_bets: buster 5
        cards: 10 9

  - id: queens-wait
    title: Two players against a jack
    note: Pay seat 6 its $20. The queens of hearts must wait until you peek. You have no blackjack, so $5 wins $625.
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: Jc 8
    seats:
      - seat: 2
        bet: 10
        side_bets: lucky-ladies 5
        cards: Qh Qh
        play: wave
      - seat: 6
        bet: 10
        side_bets: lucky-ladies 5
        cards: Ks Qd
        play: wave

  - id: queens-top-line
    title: Two queens against an ace
    note: >-
      Your blackjack beats the hand, but the queens now win 1,000 to 1. That is $2,000. Without your blackjack, they
      would win only $250.
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: As Kd
    seats:
      - seat: 4
        bet: 15
        side_bets: lucky-ladies 2
        cards: Qh Qh

  - id: other-queens
    title: Two queens against a ten
    note: Only queens of hearts wait. Two queens of diamonds have the same rank and suit, so pay $95 before you peek.
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: 10h 9
    seats:
      - seat: 4
        bet: 10
        side_bets: lucky-ladies 5
        cards: Qd Qd
        play: wave

  - id: queens-no-hole-card
    title: One card for the dealer
    note: >-
      There is no hole card, so the queens wait for your second card. It is not an ace. Pay the hand $20, and then pay
      the queens $125.
    house: {name: European game with Lucky Ladies, based_on: european, side_bets: [lucky-ladies]}
    dealer: Kc 7
    seats:
      - seat: 3
        bet: 20
        side_bets: lucky-ladies 1
        cards: Qh Qh
        play: wave

questions:
  - id: q-no-hand
    rule: buster
    ask: Every hand has bust, and one Buster is out. You turn over 14. What do you do?
    answer: Draw as usual
    wrong:
      - Take the Buster
      - Push the Buster
      - Draw one card only
    explain: The Buster depends on your hand, so you must finish it.

  - id: q-count
    rule: buster
    ask: You bust with 3, 2, 4, 6 and a king. How many cards count for a Buster?
    answer: Five
    wrong:
      - Three
      - Four
      - One
    explain: Count every card in your hand. That includes the first two and the last one.

  - id: q-player-bust
    rule: buster
    ask: A player with a Buster busts. What happens to the Buster?
    answer: It stays until the end
    wrong:
      - It is taken with the hand
      - It is given back at once
      - It wins 2 to 1 at once
    explain: A Buster is a bet on your hand, not on the player's hand.

  - id: q-queens
    rule: queens-wait
    ask: Against which up card do two queens of hearts wait on Lucky Ladies?
    answer: A jack
    wrong:
      - A 9
      - A 6 of hearts
      - Any card
    explain: They wait only while you could have a blackjack. That means an ace or a ten-value card up.

  - id: q-queens-pay
    rule: queens-wait
    ask: Your peek finds nothing. Two queens of hearts win 125 to 1. What do you pay on $4?
    answer: $500
    wrong:
      - $504
      - $400
      - $4,000
    explain: 4 times $125 is $500. They win 1,000 to 1 only if you have a blackjack.
