title: Side bets that wait
id: course-late-side-bets
pass_mark: 80
intro: |
  Some side bets depend on your hand, so they stay up after the deal.

  A Buster wins if you bust, whatever became of the player's hand. Count your cards: three or four win 2 to 1, five win 4, six 12, seven 50, and eight or more 250. Settle it at the end, after that seat's hand. While one is out, play your hand to its end, even with no player left.

  On Lucky Ladies, two queens of hearts win 125 to 1, but 1,000 to 1 if you have a blackjack. So against an ace or a ten-value card they wait for your peek, or with no hole card for your second card. Move on from them until then. If the peek finds nothing, pay them at once. No other 20 waits.

scenarios:
  - id: three-cards
    title: A bet on the dealer's hand
    note: "Leave the Buster until the end. You bust with three cards, so it wins 2 to 1: $10."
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
    note: You make 18. The hand wins $15, but the Buster loses.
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
    note: "Count every card, the up card and the hole card too. Five cards win 4 to 1: $20 at seat 6 and $12 at seat 2."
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
    note: The hand is taken, but its Buster is still out, so draw to your 15. You bust, and the $5 wins $10.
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
    note: Nobody has a Buster this time, and no hand is left. Turn your hole card over and draw nothing.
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
      Pay the blackjack $30, then play on for the Buster. You hit soft 17 and bust with six cards: 12 to 1 on $2 is $24.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: 4 2 A 5 3 8
    seats:
      - seat: 5
        bet: 20
        side_bets: buster 2
        cards: A K

  - id: buster-and-blackjack
    title: The dealer shows a king
    note: Your blackjack is no bust. Take the hand, and then the Buster.
    house: {name: Shoe game with Buster, based_on: shoe, side_bets: [buster]}
    dealer: K A
    seats:
      - seat: 3
        bet: 10
        side_bets: buster 5
        cards: 10 9

  - id: queens-wait
    title: Two players against a jack
    note: >-
      Pay seat 6 its $20, but leave the queens of hearts until you have peeked. There is no blackjack, so $5 wins $625.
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
      Your blackjack takes the hand, but lifts the queens to 1,000 to 1: $2,000. Paying before the peek would have given
      only $250.
    house: {name: Shoe game with Lucky Ladies, based_on: shoe, side_bets: [lucky-ladies]}
    dealer: As Kd
    seats:
      - seat: 4
        bet: 15
        side_bets: lucky-ladies 2
        cards: Qh Qh

  - id: other-queens
    title: Two queens against a ten
    note: Only queens of hearts wait. Two queens of diamonds are a matched 20, so pay $95 before you peek.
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
      With no hole card, the queens wait for your second card. It is no ace, so pay the hand $20, and then the queens
      $125.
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
    explain: The Buster depends on your hand, so you play it to its end.

  - id: q-count
    rule: buster
    ask: You bust with 3, 2, 4, 6 and a king. How many cards count for a Buster?
    answer: Five
    wrong:
      - Three
      - Four
      - One
    explain: "Every card of your hand counts: the first two, and the one that busts it."

  - id: q-player-bust
    rule: buster
    ask: A player with a Buster busts. What happens to the Buster?
    answer: It stays up until the end
    wrong:
      - It is taken with the hand
      - It is handed back at once
      - It wins 2 to 1 straight away
    explain: It is a bet on your hand, not on the player's.

  - id: q-queens
    rule: queens-wait
    ask: Against which up card do two queens of hearts wait on Lucky Ladies?
    answer: A jack
    wrong:
      - A 9
      - A 6 of hearts
      - Any card
    explain: "They wait only while you might have a blackjack: under an ace or a ten-value card."

  - id: q-queens-pay
    rule: queens-wait
    ask: Your peek finds nothing. Two queens of hearts win 125 to 1. What do you pay on $4?
    answer: $500
    wrong:
      - $504
      - $400
      - $4,000
    explain: Four times $125. The 1,000 to 1 line needs your blackjack too.
