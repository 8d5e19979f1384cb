title: Insurance and even money
id: course-insurance
pass_mark: 80
fill_in: yes
intro: |
  Insurance is a side bet that you have blackjack. When your up card is an ace, offer it before anyone plays. A player may bet up to half of the main bet. {insurance-pays}

  If an insurance bet is too large, cut it back to half of the main bet. {insurance-for} {peek}

  If you have blackjack, settle each hand and pay its insurance. For example, {insurance-example}. If you do not, take the insurance bets as soon as you know.

  {even-money}

  From this lesson on, you do every step of the round.

example:
  caption: Your up card is an ace. Offer insurance before you answer any signal.
  at: offer-insurance
  dealer: A 7
  seats:
    - seat: 4
      bet: 20
      cards: K 9
      play: stand

scenarios:
  - id: no-takers
    title: The dealer shows an ace
    note: With an ace up, always offer insurance first, even if nobody wants it. [Then the 19 beats your soft 18.]
    dealer: A 7
    seats:
      - bet: 10
        cards: 10 9
        play: stand

  - id: loses
    title: One player, one side bet
    note: >-
      You have no blackjack, so the insurance loses. Take it as soon as you know. [The 18 then loses to your soft 20.]
    dealer: A 9
    seats:
      - bet: 20
        cards: 10 8
        insurance: 10
        play: stand

  - id: wins
    title: A careful player
    note: >-
      You have blackjack, so the hand loses and the insurance wins. Settle each bet separately. [Take the $50 bet, and
      pay $50 on the $25 insurance.]
    dealer: A K
    seats:
      - bet: 50
        cards: Q 9
        insurance: 25

  - id: for-less
    title: King and jack against an ace
    note: >-
      Insurance may be less than half of the bet. Pay only on the chips that are on the insurance line. [$15 wins $30.]
    dealer: A 10
    seats:
      - bet: 40
        cards: K J
        insurance: 15

  - id: hand-still-wins
    title: Two pictures against an ace
    note: >-
      When the insurance loses, the hand can still win. [The 20 beats your soft 18.] [Take the $15 insurance, and pay
      the hand $30.]
    dealer: A 5 2
    seats:
      - bet: 30
        cards: K Q
        insurance: 15
        play: stand

  - id: too-much
    title: Two tens against an ace
    note: >-
      Insurance may not be more than half of the bet, so cut it back first. [Half of $30 is $15, so the player loses only $15.]
    dealer: A 8
    seats:
      - bet: 30
        cards: 10 10
        insurance: 25
        play: stand

  - id: odd-half
    title: An odd bet against an ace
    note: >-
      Work out exactly half of the bet. [Half of $35 is $17.50, so $20 is too much. Cut it back to $17.50. That wins
      $35.]
    dealer: A J
    seats:
      - bet: 35
        cards: 10 9
        insurance: 20

  - id: exact-half
    title: A small stack on the line
    note: >-
      Insurance may be as much as half of the bet. [$12.50 is exactly half of $25, so do not cut it back.] You have no
      blackjack, so take it.
    dealer: A 4 3
    seats:
      - bet: 25
        cards: 9 8
        insurance: 12.50
        play: stand

  - id: ten-up
    title: The dealer shows a queen
    note: There is no insurance when your up card is a ten-value card. Do not offer it, and refuse a player who asks.
    dealer: Q 9
    seats:
      - bet: 20
        cards: K J
        insurance: yes refused
        play: stand

  - id: even-money
    title: A question from first base
    note: Pay even money at once. [Here that is $45.] The player keeps it, even though you have a blackjack too.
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
    note: This blackjack did not ask for even money. You have no blackjack, so it wins the full odds. [Pay $67.50.]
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
      Settle the hand and the insurance separately. [The two blackjacks push.] [The $10 insurance wins $20, which is the
      same as even money.]
    dealer: A K
    seats:
      - bet: 20
        cards: A Q
        insurance: 10

  - id: even-money-on-20
    title: King and queen against an ace
    note: >-
      Only a blackjack can ever take even money, so refuse this 20. The hand is not insured. [It beats your soft 19.]
    house: shoe
    dealer: A 8
    seats:
      - bet: 25
        cards: K Q
        insurance: even-money refused
        play: wave

  - id: three-seats-lose
    title: Three players against an ace
    note: Take all the losing insurance bets as soon as you know that you have no blackjack. Seat 3 has no insurance.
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
      Compare each insurance bet with its own main bet. [Seat 4's $50 is cut back to $37.50, which wins $75. Seat 1's $5
      wins $10.] All three hands lose.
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
      - That the dealer will reach 21 in any way
      - That the player's hand will lose
    explain: >-
      Insurance wins only if your second card is a ten, jack, queen or king. The player's own cards do not matter.

  - id: q-when-offered
    rule: insurance-ace-only
    ask: Which up cards call for an offer of insurance?
    answer: An ace, and no other card
    wrong:
      - An ace or a ten-value card
      - A ten-value card only
      - Any card, on request
    explain: You can also have a blackjack with a ten-value card up. But you offer insurance only with an ace up.

  - id: q-offer-first
    rule: insurance-offer
    ask: You have dealt, and your up card is an ace. What comes first?
    answer: Offering insurance to the table
    wrong:
      - Peeking at the hole card
      - Paying any blackjacks
      - Taking first base's signal
    explain: >-
      Offer insurance and check the amounts before you peek. Then you cannot show the players anything by mistake.

  - id: q-most
    rule: insurance-limit
    ask: What is the most insurance that a $75 bet may take?
    answer: $37.50
    wrong:
      - $35.00
      - $75.00
      - $40.00
    explain: The limit is half of the bet. A smaller amount is also allowed.

  - id: q-insurance-odds
    rule: insurance-pays
    ask: A player bets $40 and insures for $10. You have blackjack. What does the insurance win?
    answer: $20
    wrong:
      - $10
      - $15
      - $40
      - $80
    explain: Insurance pays 2 to 1 on the insurance bet, not on the main bet.

  - id: q-drawn-21
    rule: insurance-loses
    ask: You show an ace, your second card is a 5, and you draw to 21. What about the insurance bets?
    answer: They lose, because it is not a blackjack
    wrong:
      - They win 2 to 1, because you made 21
      - They push, because you needed three cards
      - They win if the player's hand lost
    explain: Insurance loses if your second card does not count 10. Take it before you draw a third card.

  - id: q-even-money-who
    rule: even-money
    ask: At a table that offers even money, who may take it?
    answer: A blackjack, against an ace
    wrong:
      - A blackjack, against an ace or a ten
      - Any 20 or 21, against an ace
      - Any hand that has taken insurance
    explain: The player takes 1 to 1 now. If the player waits, the blackjack may win more, or it may push.
