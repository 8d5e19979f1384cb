title: The hand-held game
id: course-hand-held
pass_mark: 80
house: hand-held
intro: |
  In the hand-held game, the first two cards are dealt face down and the player picks them up. To hit, the player scrapes the cards on the felt. To stand, the player tucks them under the bet.

  A scratch, a tap and a wave mean the same as before. You deal each hit card face up.

  You cannot see the total, so follow the signal. Players show their cards when they have a blackjack or bust. They also show them to double, split, surrender or take even money. You see the other hands when you settle.

  This table has three more rules. You stand on soft 17. A double must be the same as the bet. Surrender is allowed.

example:
  caption: This player scrapes the cards on the felt. Give one card.
  at: hit
  dealer: 9 9
  seats:
    - seat: 4
      bet: 20
      cards: 8 4
      play: scrape 7, tuck

scenarios:
  - id: tuck
    title: Cards and chips
    note: A player who slides the cards under the bet stands. You see the cards when you settle. Here 19 beats 18.
    house: hand-held
    dealer: 8 10
    seats:
      - bet: 10
        cards: K 9
        play: tuck

  - id: scrape
    title: Cards on the felt
    note: A scrape asks for one card. When you settle, add all three cards. Here 18 loses to 19.
    house: hand-held
    dealer: 9 10
    seats:
      - bet: 15
        cards: 7 5
        play: scrape 6, tuck

  - id: several
    title: A player in no hurry
    note: >-
      Give one card for each scrape, until the player tucks. The face-up cards make 12 and the held cards make 5. That
      17 pushes.
    house: hand-held
    dealer: 7 K
    seats:
      - bet: 20
        cards: 2 3
        play: scrape 4, scrape 2, scrape 6, tuck

  - id: shows-bust
    title: One player against an eight
    note: A player who busts shows the cards at once. Check the total yourself. It is 24, so take the bet.
    house: hand-held
    dealer: 8 9
    seats:
      - bet: 25
        cards: 10 5
        play: scrape 9

  - id: big-cards-showing
    title: One player against a nine
    note: >-
      The face-up cards make 17, so this looks like a bust. Do not guess. The held cards are an ace and a 2, so the hand
      is 20 and wins.
    house: hand-held
    dealer: 9 8
    seats:
      - bet: 10
        cards: A 2
        play: scrape K, scrape 7, tuck

  - id: shows-blackjack
    title: Two players against a seven
    note: A player shows a blackjack at once. It wins 3 to 2 here too, so $55 wins $82.50. Seat 1's 17 pushes.
    house: hand-held
    dealer: 7 10
    seats:
      - bet: 10
        cards: 10 7
        play: tuck
      - seat: 4
        bet: 55
        cards: A Q

  - id: soft-17
    title: The dealer shows a six
    note: At this table you stand on all 17s. So you stop on soft 17, and the player's 18 wins.
    house: hand-held
    dealer: 6 A
    seats:
      - bet: 20
        cards: 10 8
        play: tuck

  - id: soft-16-then-17
    title: The dealer shows a two
    note: You still draw on soft 16. The second ace makes soft 17, and at this table you stop there.
    house: hand-held
    dealer: 2 A 3 A
    seats:
      - bet: 15
        cards: 10 6
        play: tuck

  - id: double
    title: Chips and one finger
    note: >-
      The player shows the cards to double. 11 is not stiff, so deal the card face down. The 20 beats your 19 and wins
      $50.
    house: hand-held
    dealer: 5 10 4
    seats:
      - bet: 25
        cards: 7 4
        play: double 9

  - id: no-less
    title: One player against a six
    note: >-
      This table does not allow a double for less. Refuse the $20, and accept the full $40. The 18 loses $80 to your 21.
    house: hand-held
    dealer: 6 10 5
    seats:
      - bet: 40
        cards: 6 4
        play: double for 20 refused, double 8

  - id: split
    title: Chips and two fingers
    note: Split hands are face up, so the player now uses a scratch and a wave. The 17 pushes, and the 18 wins.
    house: hand-held
    dealer: 7 J
    seats:
      - bet: 15
        cards: 8 8
        play: split 4 K, scratch 5, wave / wave

  - id: hand-signals
    title: A visitor from the shoe game
    note: A tap and a wave are also good signals in this game, so accept them. Here 20 beats 18.
    house: hand-held
    dealer: 8 Q
    seats:
      - bet: 10
        cards: 9 4
        play: tap 7, wave

  - id: ace-up
    title: The dealer shows an ace
    note: >-
      Offer insurance, peek, and take the losing insurance. Seat 1 surrenders and loses $15. You stand on soft 17, so
      the 19 wins.
    house: hand-held
    dealer: A 6
    seats:
      - bet: 30
        cards: 10 6
        play: surrender
      - seat: 3
        bet: 20
        cards: K 9
        insurance: 10
        play: tuck

  - id: four-seats
    title: Four players
    note: >-
      Take the bust at once. Add up each other hand when you settle. You have 19, so the 17 loses, the 19 pushes and the
      20 wins.
    house: hand-held
    dealer: 9 3 7
    seats:
      - bet: 10
        cards: 8 6
        play: scrape 6, tuck
      - bet: 25
        cards: Q 6
        play: scrape 8
      - seat: 5
        bet: 15
        cards: 10 9
        play: says stand, tuck
      - seat: 7
        bet: 35
        cards: 9 8
        play: tuck

questions:
  - id: q-hand-held-game
    rule: no-touching
    ask: What sets a hand-held game apart from a shoe game?
    answer: Players pick up their first two cards
    wrong:
      - Players draw their own hit cards
      - Both of the dealer's cards are hidden
      - Players may act without any signal
    explain: The first two cards are dealt face down, and the player holds them. The dealer still deals every card.

  - id: q-scrape-means
    rule: hit-signal
    ask: In the hand-held game, a player gives the felt a scrape with the cards. What does it mean?
    answer: Give me a card
    wrong:
      - I am standing
      - I give up this hand
      - I have gone over 21
    explain: In the hand-held game, a scrape is the signal to hit.

  - id: q-tuck-means
    rule: stand-signal
    ask: In the hand-held game, what does a tuck of the cards under the bet mean?
    answer: Stand
    wrong:
      - Surrender
      - Double down
      - Hit
    explain: The player does not want any more cards.

  - id: q-held-bust
    rule: bust
    ask: In the hand-held game, what must a player do on going over 21?
    answer: Turn the cards over at once
    wrong:
      - Tuck the cards and wait
      - Hold them until the dealer has drawn
      - Give them to you face down
    explain: The player shows the cards at once, so that you can check the total and take the bet.

  - id: q-held-17
    rule: dealer-soft-17
    ask: At a table that stands on 17, you have an ace and a 6. What do you do?
    answer: Stop, although the 17 is soft
    wrong:
      - Draw, because the 17 is soft
      - Count it as 7 and draw
      - Draw only if a player is higher
    explain: >-
      "Stand on 17" includes soft 17, unless the felt says that it does not. You still draw on 16 or less.

  - id: q-held-double
    rule: double-amount
    ask: At a table with no double for less, how much does a player add to double a $30 bet?
    answer: Exactly $30
    wrong:
      - Any amount up to $30
      - Exactly $60
      - Exactly $15
    explain: At that table, a double must be the same as the bet. The felt tells you if a double for less is allowed.
