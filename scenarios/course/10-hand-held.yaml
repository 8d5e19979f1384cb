title: The hand-held game
id: course-hand-held
pass_mark: 80
house: hand-held
intro: |
  In this game the first two cards are dealt face down, and the player picks them up. Hit cards land face up. The signals use the cards:
  - Scrape (cards drawn across the felt): give one card.
  - Tuck (cards slid under the bet): move on.
  A scratch, a tap or a wave still means what it always does.

  You cannot add a hidden hand, so follow the signal. Players turn their cards over on a blackjack or a bust, and to double, split, surrender or take even money. The rest are shown when you settle.

  Mind three differences from the shoe game. You stand on every 17, even a soft one. A double must match the bet exactly. And this table allows surrender.

scenarios:
  - id: tuck
    title: Cards and chips
    note: "Cards slid under the bet mean stand. The hand is turned over when you settle: 19 beats 18."
    house: hand-held
    dealer: 8 10
    seats:
      - bet: 10
        cards: K 9
        play: tuck

  - id: scrape
    title: Cards on the felt
    note: "A scrape asks for one card. When you settle, add the two hidden cards to the one showing: 18 loses to 19."
    house: hand-held
    dealer: 9 10
    seats:
      - bet: 15
        cards: 7 5
        play: scrape 6, tuck

  - id: several
    title: A player in no hurry
    note: Each scrape brings one card, until the tuck. The 12 showing and the 5 in hand make 17, a push.
    house: hand-held
    dealer: 7 K
    seats:
      - bet: 20
        cards: 2 3
        play: scrape 4, scrape 2, scrape 6, tuck

  - id: shows-bust
    title: One player against an eight
    note: A player who busts turns the cards over at once. Check the total yourself, 24, and take the bet.
    house: hand-held
    dealer: 8 9
    seats:
      - bet: 25
        cards: 10 5
        play: scrape 9

  - id: big-cards-showing
    title: One player against a nine
    note: >-
      17 showing and two cards in hand looks like a bust, but do not guess. The hidden ace and 2 make it 20, which wins.
    house: hand-held
    dealer: 9 8
    seats:
      - bet: 10
        cards: A 2
        play: scrape K, scrape 7, tuck

  - id: shows-blackjack
    title: Two players against a seven
    note: "A blackjack is turned face up, and is paid 3 to 2 here too: $55 wins $82.50. Seat 1's 17 pushes."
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
    note: This house stands on every 17. Your soft 17 stops and loses to 18, where the shoe game would have drawn.
    house: hand-held
    dealer: 6 A
    seats:
      - bet: 20
        cards: 10 8
        play: tuck

  - id: soft-16-then-17
    title: The dealer shows a two
    note: Soft 16 still draws. The second ace makes soft 17, and in this house that is where you stop.
    house: hand-held
    dealer: 2 A 3 A
    seats:
      - bet: 15
        cards: 10 6
        play: tuck

  - id: double
    title: Chips and one finger
    note: >-
      The player shows the cards to double. The 11 is not stiff, so its card goes face down; 20 beats 19 and wins $50.
    house: hand-held
    dealer: 5 10 4
    seats:
      - bet: 25
        cards: 7 4
        play: double 9

  - id: no-less
    title: One player against a six
    note: This house has no double for less. Refuse the $20 and accept the full $40; the 18 loses $80 to your 21.
    house: hand-held
    dealer: 6 10 5
    seats:
      - bet: 40
        cards: 6 4
        play: double for 20 refused, double 8

  - id: split
    title: Chips and two fingers
    note: Split hands lie face up, so the player goes back to a scratch and a wave. The 17 pushes and the 18 wins.
    house: hand-held
    dealer: 7 J
    seats:
      - bet: 15
        cards: 8 8
        play: split 4 K, scratch 5, wave / wave

  - id: hand-signals
    title: A visitor from the shoe game
    note: "A tap and a wave are just as clear here as a scrape and a tuck. Accept them: 20 beats 18."
    house: hand-held
    dealer: 8 Q
    seats:
      - bet: 10
        cards: 9 4
        play: tap 7, wave

  - id: ace-up
    title: The dealer shows an ace
    note: >-
      Offer, peek and take the lost insurance as at any table. Seat 1 surrenders for $15, and your soft 17 stands and
      loses to 19.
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
      Only the bust is settled during play. Add each of the other hands as it is turned over: against 19, the 17 loses,
      19 pushes and 20 wins.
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
    explain: The first two cards come face down and are held. The dealer still deals every card and shows one up card.

  - id: q-scrape-means
    rule: hit-signal
    ask: In the hand-held game, a player gives the felt a scrape with the cards. What does it mean?
    answer: Give me a card
    wrong:
      - I am standing
      - I give up this hand
      - I have gone over 21
    explain: A scrape is the hand-held game's hit signal.

  - id: q-tuck-means
    rule: stand-signal
    ask: In the hand-held game, what does a tuck of the cards under the bet mean?
    answer: Stand
    wrong:
      - Surrender
      - Double down
      - Hit
    explain: The player has finished with the cards and wants no more.

  - id: q-held-bust
    rule: bust
    ask: In the hand-held game, what must a player do on going over 21?
    answer: Turn the cards over at once
    wrong:
      - Tuck the cards and wait
      - Hold them until the dealer has drawn
      - Hand them in face down
    explain: The cards are shown straight away, so that you can check the total and take the bet.

  - id: q-held-17
    rule: dealer-soft-17
    ask: At a table that stands on 17, you have an ace and a 6. What do you do?
    answer: Stop, though the 17 is soft
    wrong:
      - Draw, as the 17 is soft
      - Count it as 7 and draw
      - Draw only if you are behind
    explain: A rule to stand on 17 that names no exception covers soft 17. You still draw on 16 or less.

  - id: q-held-double
    rule: double-amount
    ask: At a table with no double for less, how much does a player add to double a $30 bet?
    answer: Exactly $30
    wrong:
      - Any amount up to $30
      - Exactly $60
      - Exactly $15
    explain: There a double matches the bet. The felt says whether it may be for less.
