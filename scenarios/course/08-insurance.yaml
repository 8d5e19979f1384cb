title: Insurance and even money
id: course-insurance
pass_mark: 80
intro: |
  Insurance is a side bet that you have blackjack. It is open only when your up card is an ace. Then work in this order:
  1. Offer insurance to the table.
  2. Cut any insurance bet back to half of that seat's bet, at most.
  3. Peek.
  4. No blackjack: take the insurance bets, and play on as usual.
  5. Blackjack: turn it over, settle each hand, and pay its insurance 2 to 1. So $10 of insurance wins $20.

  Where the house allows it, a player with a blackjack may ask for even money against your ace. Pay 1 to 1 before you peek, and that seat is done. No other hand may have it.

  From here on, every step of the round is yours.

scenarios:
  - id: no-takers
    title: The dealer shows an ace
    note: >-
      An ace up always means an offer first and a peek second, even when nobody wants insurance. Then 19 beats your soft
      18.
    dealer: A 7
    seats:
      - bet: 10
        cards: 10 9
        play: stand

  - id: loses
    title: One player, one side bet
    note: >-
      The peek finds no blackjack, so take the $10 insurance before the hand is played. The 18 then loses to your soft
      20.
    dealer: A 9
    seats:
      - bet: 20
        cards: 10 8
        insurance: 10
        play: stand

  - id: wins
    title: A careful player
    note: >-
      Your blackjack takes the $50 bet, and the $25 insurance wins 2 to 1: $50. The player breaks even, but you settle
      each bet separately.
    dealer: A K
    seats:
      - bet: 50
        cards: Q 9
        insurance: 25

  - id: for-less
    title: King and jack against an ace
    note: >-
      Insurance may be less than half. Pay 2 to 1 on what was really put up: $15 wins $30, whatever the main bet was.
    dealer: A 10
    seats:
      - bet: 40
        cards: K J
        insurance: 15

  - id: hand-still-wins
    title: Two pictures against an ace
    note: >-
      Losing the insurance does not touch the hand. Take the $15, play on, and pay the 20 its $30 against your soft 18.
    dealer: A 5 2
    seats:
      - bet: 30
        cards: K Q
        insurance: 15
        play: stand

  - id: too-much
    title: Two tens against an ace
    note: >-
      The most insurance on $30 is $15. Cut it back before you peek, so that only $15 is lost when there is no
      blackjack.
    dealer: A 8
    seats:
      - bet: 30
        cards: 10 10
        insurance: 25
        play: stand

  - id: odd-half
    title: An odd bet against an ace
    note: Half of $35 is $17.50, so $20 is too much. Cut back to $17.50, the insurance wins $35.
    dealer: A J
    seats:
      - bet: 35
        cards: 10 9
        insurance: 20

  - id: exact-half
    title: A small stack on the line
    note: $12.50 is exactly half of $25, so there is nothing to cut back. Peek, and take it when you find no blackjack.
    dealer: A 4 3
    seats:
      - bet: 25
        cards: 9 8
        insurance: 12.50
        play: stand

  - id: ten-up
    title: The dealer shows a queen
    note: A ten-value card up gets a peek, but never insurance. Make no offer, and refuse the player who asks.
    dealer: Q 9
    seats:
      - bet: 20
        cards: K J
        insurance: yes refused
        play: stand

  - id: even-money
    title: A question from first base
    note: >-
      Even money is paid before the peek: $45. It stays paid although you turn out to have a blackjack, which would have
      been a push.
    house: shoe
    dealer: A Q
    seats:
      - bet: 45
        cards: A K
        insurance: even-money
      - seat: 4
        bet: 10
        cards: 10 8

  - id: declines
    title: Ace against ace
    note: >-
      This blackjack did not ask for even money, so it waits for the peek. You have none, and it wins its full $67.50.
    dealer: A 7
    seats:
      - bet: 45
        cards: J A
      - seat: 4
        bet: 10
        cards: 10 8
        play: stand

  - id: insured-blackjack
    title: Ace against ace, with a side bet
    note: >-
      The two blackjacks push, and the $10 insurance wins $20. That comes to the same as even money, reached in two
      steps.
    dealer: A K
    seats:
      - bet: 20
        cards: A Q
        insurance: 10

  - id: even-money-on-20
    title: King and queen against an ace
    note: >-
      Even money is only for a blackjack, so refuse it on 20. The seat is not insured, and its hand goes on to beat your
      soft 19.
    house: shoe
    dealer: A 8
    seats:
      - bet: 25
        cards: K Q
        insurance: even-money refused
        play: wave

  - id: three-seats-lose
    title: Three players against an ace
    note: >-
      Clear every losing insurance bet before first base plays. Seat 3 took none, so it has nothing to lose at that
      point.
    dealer: A 3 K 5
    seats:
      - bet: 20
        cards: 10 9
        insurance: 10
        play: stand
      - seat: 3
        bet: 15
        cards: 9 5
        play: hit 6, stand
      - seat: 6
        bet: 60
        cards: J 8
        insurance: 20
        play: stand

  - id: three-seats-win
    title: A busy insurance line
    note: >-
      Check each side bet against its own seat: $50 on $75 is cut to $37.50, which wins $75. Seat 1's $5 wins $10. All
      three hands lose.
    dealer: A 10
    seats:
      - bet: 10
        cards: 10 7
        insurance: 5
      - seat: 4
        bet: 75
        cards: K K
        insurance: 50
      - seat: 7
        bet: 25
        cards: 9 9

questions:
  - id: q-what-insurance
    rule: insurance-pays
    ask: What is a player betting on by taking insurance?
    answer: That the dealer's two cards are a blackjack
    wrong:
      - That the player's hand will not bust
      - That the dealer will reach 21 somehow
      - That the player's hand will lose
    explain: >-
      Insurance wins only when the second card, beside your ace, is a ten, jack, queen or king. The player's own cards
      play no part.

  - id: q-when-offered
    rule: insurance-ace-only
    ask: Which up cards call for an offer of insurance?
    answer: An ace, and no other card
    wrong:
      - An ace or a ten-value card
      - A ten-value card only
      - Any card, on request
    explain: A ten-value card can be half of a blackjack too, but insurance is open only against an ace.

  - id: q-offer-first
    rule: insurance-offer
    ask: You have dealt, and your up card is an ace. What comes first?
    answer: Offering insurance to the table
    wrong:
      - Peeking at the hole card
      - Paying any blackjacks
      - Taking first base's signal
    explain: Insurance is offered and checked before you look, so that nothing you know can affect the bets.

  - id: q-most
    rule: insurance-limit
    ask: What is the most insurance that a $75 bet may take?
    answer: $37.50
    wrong:
      - $35.00
      - $75.00
      - $40.00
    explain: The limit is half the bet. Any smaller amount is allowed too.

  - id: q-insurance-odds
    rule: insurance-pays
    ask: A player bets $40 and insures for $10. You have blackjack. What does the insurance win?
    answer: $20
    wrong:
      - $10
      - $15
      - $40
      - $80
    explain: Insurance pays 2 to 1 on the insurance bet itself, not on the main bet.

  - id: q-drawn-21
    rule: insurance-loses
    ask: You show an ace, your second card is a 5, and you draw to 21. What about the insurance bets?
    answer: They lose, as that is no blackjack
    wrong:
      - They win 2 to 1, as you made 21
      - They push, as it took three cards
      - They win if the player's hand lost
    explain: Any second card that is not worth 10 loses the insurance. It is taken before you draw a third.

  - id: q-even-money-who
    rule: even-money
    ask: At a table that offers even money, who may take it?
    answer: A blackjack, against an ace
    wrong:
      - A blackjack, against an ace or a ten
      - Any 20 or 21, against an ace
      - Any hand that has taken insurance
    explain: The player accepts a sure 1 to 1 instead of waiting to see whether the blackjack wins its odds or pushes.
