title: Rarer house rules
id: course-rarer-rules
pass_mark: 80
intro: |
  Most casinos have one or two special rules. In this lesson the table changes from round to round, so always read the felt first.

  With the Charlie rule, the felt gives a number of cards. A hand that reaches that number without a bust wins 1 to 1 at once.

  If you find your blackjack after play, the felt says what it takes. It may take one bet from each hand, or only the original bet. If it takes only the original bet, a split or doubled hand that busts must wait while you could still have a blackjack.

  At some tables only a blackjack may take insurance. Some allow no surrender against an ace, or a double only on some totals. At some, a player's blackjack beats yours. At others, you always finish your hand.

example:
  caption: This felt says that five cards win at once. Pay this hand now.
  at: pay
  house: {name: Shoe game with a Charlie, based_on: shoe, charlie: 5}
  dealer: 9 10
  seats:
    - seat: 4
      bet: 20
      cards: 3 4
      play: hit 2, hit 2, hit 6

scenarios:
  - id: charlie
    title: A run of small cards
    note: At this table, five cards without a bust are a Charlie. Pay $15 at once, even though the hand is only 16.
    house: {name: Shoe game with a Charlie, based_on: shoe, charlie: 5}
    dealer: 10 10
    seats:
      - seat: 2
        bet: 15
        cards: 2 3
        play: hit 4, hit 2, hit 5
      - seat: 5
        bet: 10
        cards: 10 9
        play: wave

  - id: charlie-busts
    title: Another run of small cards
    note: The fifth card makes 22. A bust is not a Charlie, so take the $20.
    house: {name: Shoe game with a Charlie, based_on: shoe, charlie: 5}
    dealer: 9 10
    seats:
      - seat: 4
        bet: 20
        cards: 3 2
        play: hit 4, hit 5, hit 8

  - id: charlie-short
    title: A longer way to go
    note: At this table a Charlie needs six cards. These five cards are an ordinary 17, and lose to your 18.
    house: {name: Shoe game with a longer Charlie, based_on: shoe, charlie: 6}
    dealer: 8 10
    seats:
      - seat: 4
        bet: 10
        cards: 2 4
        play: hit 3, hit 2, hit 6, wave

  - id: one-per-hand
    title: Eights against a king
    note: Your blackjack takes one $20 bet from each hand. The player keeps the $20 that was added for the double.
    house: {name: European game losing a bet a hand, based_on: european, late_blackjack_takes: one-per-hand}
    dealer: K A
    seats:
      - seat: 4
        bet: 20
        cards: 8 8
        play: split 3 10, double 9 / wave

  - id: original-bet
    title: Nines against a queen
    note: At this table the player loses only the original bet. Take $25 from one hand, and push the other.
    house: {name: European game losing the original bet, based_on: european, late_blackjack_takes: original-bet}
    dealer: Q A
    seats:
      - seat: 4
        bet: 25
        cards: 9 9
        play: split 10 K, wave / wave

  - id: bust-waits
    title: Eights against a ten
    note: >-
      Do not take the split hand that busts yet, because you could still make a blackjack. You do make one, so the
      player loses only $10 in total.
    house: {name: European game losing the original bet, based_on: european, late_blackjack_takes: original-bet}
    dealer: 10 A
    seats:
      - seat: 3
        bet: 10
        cards: 8 8
        play: split 6 10, hit K / wave

  - id: bust-waits-and-loses
    title: Eights against a jack
    note: The bust waits for your second card. It is not an ace, so now take the $10 from the bust. The 18 wins $10.
    house: {name: European game losing the original bet, based_on: european, late_blackjack_takes: original-bet}
    dealer: J 7
    seats:
      - seat: 3
        bet: 10
        cards: 8 8
        play: split 5 10, hit Q / wave

  - id: bust-goes-now
    title: Sevens against a seven
    note: Your 7 cannot become a blackjack, so take this bust at once. The 17 pushes.
    house: {name: European game losing the original bet, based_on: european, late_blackjack_takes: original-bet}
    dealer: 7 10
    seats:
      - seat: 5
        bet: 15
        cards: 7 7
        play: split 8 K, hit 9 / wave

  - id: naturals-insure
    title: Two requests against an ace
    note: >-
      Only a blackjack may take insurance here, so refuse seat 2. Seat 5 loses its $10 of insurance, and its blackjack
      wins $30.
    house: {name: Shoe game insuring blackjacks, based_on: shoe, insurance_for: naturals}
    dealer: A 8
    seats:
      - seat: 2
        bet: 20
        cards: 10 K
        insurance: 10 refused
        play: wave
      - seat: 5
        bet: 20
        cards: A Q
        insurance: 10

  - id: not-against-an-ace
    title: Sixteen against an ace
    note: >-
      This table allows surrender, but not when your up card is an ace. Refuse it. The player hits, makes 20 and wins
      $30.
    house: {name: Shoe game limiting surrender, based_on: shoe, surrender: yes, surrender_against: not-ace}
    dealer: A 7
    seats:
      - seat: 4
        bet: 30
        cards: 10 6
        play: surrender refused, hit 4, wave

  - id: natural-wins-tie
    title: The dealer shows a king
    note: At this table a player's blackjack beats yours, at the usual odds. Pay $45. The 20 still loses.
    house: {name: Shoe game where blackjacks win, based_on: shoe, natural_tie: wins}
    dealer: K A
    seats:
      - seat: 2
        bet: 30
        cards: A J
      - seat: 6
        bet: 10
        cards: 10 K

  - id: hard-totals-only
    title: Two players add chips
    note: Only hard 9 or 10 may double at this table. So you must refuse the 11.
    house: {name: Shoe game limiting doubles, based_on: shoe, double_on: 9-10}
    dealer: 6 10 2
    seats:
      - seat: 1
        bet: 10
        cards: 6 5
        play: double refused, hit 8, wave
      - seat: 4
        bet: 15
        cards: 6 4
        play: double K

  - id: plays-out
    title: One player against a nine
    note: No hand is left, but at this table you always finish your hand. Draw on your 13, and stop on 19.
    house: {name: Shoe game playing out, based_on: shoe, dealer_plays_out: yes}
    dealer: 9 4 6
    seats:
      - seat: 4
        bet: 10
        cards: 10 5
        play: hit K

questions:
  - id: q-charlie
    rule: charlie
    ask: A house has a five-card Charlie. A hand makes 15 with its fifth card. What do you do?
    answer: Pay it 1 to 1 at once
    wrong:
      - Pay it 3 to 2 at once
      - Wait for a signal
      - Settle it with the others
    explain: The hand has won because it has five cards. Your own total does not matter.

  - id: q-per-hand
    rule: late-blackjack
    ask: A late blackjack takes one bet from each hand. A $10 bet is split and both hands are doubled. What do you take?
    answer: $20
    wrong:
      - $10
      - $30
      - $40
    explain: Take one $10 bet from each of the two hands. The player keeps both doubles.

  - id: q-waits
    rule: late-blackjack
    ask: A late blackjack takes only the original bet. A split hand busts against your ace, with no hole card. What now?
    answer: Leave it until your second card
    wrong:
      - Take it before the next hand plays
      - Take half, and leave half
      - Push it at once
    explain: If you make a blackjack, the player loses only one bet in total. So you do not know yet how much to take.

  - id: q-insure
    rule: insurance-for
    ask: Only blackjacks may insure, and nobody has one. You show an ace. What do you do?
    answer: Offer, and refuse any who ask
    wrong:
      - Peek without making the offer
      - Offer, and accept any who ask
      - Ask the first seat to play
    explain: Always offer insurance when your up card is an ace. This rule only changes who may take it.

  - id: q-tie
    rule: natural-push
    ask: A felt says that a blackjack always wins, at 3 to 2. You and a $20 bet both have one. What do you pay?
    answer: $30
    wrong:
      - $20
      - $50
      - Nothing
    explain: At that table the player wins, at the usual odds. $20 plus half of $20 is $30.
