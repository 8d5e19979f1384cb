title: Starter pack
id: starter
pass_mark: 80
fill_in: yes
scenarios:
  - id: first-round
    title: A first round
    note: >-
      In every round, the players go first. Then you finish your own hand, and settle the bets. [Here 19 beats 17.] [The
      player wins $10.]
    dealer: 9 8
    seats:
      - bet: 10
        cards: 10 9
        play: wave

  - id: first-card
    title: Seven and five
    note: >-
      A scratch asks for a card, and a wave means "no more cards". [The player's 17 loses to your 18.] [Take the $15.]
    dealer: 8 10
    seats:
      - bet: 15
        cards: 7 5
        play: scratch 5, wave

  - id: first-draw
    title: The dealer shows a six
    note: You draw on 16 or less. [Your 10 takes a card and makes 19. Equal totals push, so the player keeps the bet.]
    dealer: 6 4 9
    seats:
      - bet: 20
        cards: K 9
        play: stand

  - id: player-bust
    title: A finger on the felt
    note: A tap asks for a card. This card makes 22. A hand over 21 is a bust, and it loses at once.
    dealer: 7 K
    seats:
      - bet: 25
        cards: 10 5
        play: tap 7

  - id: dealer-bust
    title: The dealer shows a king
    note: >-
      {peek} [Later you must draw on 16. You bust, so the player wins.]
    dealer: K 6 9
    seats:
      - bet: 10
        cards: 10 8
        play: stand

  - id: blackjack
    title: Two players
    note: Seat 1's ace and king are a blackjack. {blackjack-odds} [$25 wins $37.50.]
    dealer: 7 10
    seats:
      - bet: 25
        cards: A K
      - seat: 4
        bet: 10
        cards: 10 8
        play: stand

  - id: soft-17-shoe
    title: A six up
    note: A 6 and an ace are soft 17. Read the felt. {dealer-soft-17} [The 3 makes 20, which beats 19.]
    house: shoe
    dealer: 6 A 3
    seats:
      - bet: 15
        cards: 10 9
        play: wave

  - id: soft-17-held
    title: A six up in the hand-held game
    note: A player who tucks the cards under the bet stands. At this table you stand on soft 17, so the 19 wins.
    house: hand-held
    dealer: 6 A
    seats:
      - bet: 15
        cards: 10 9
        play: tuck

  - id: double-down
    title: Chips and one finger
    note: >-
      Chips and one finger are a double, so give only one card. [The 20 beats your 18, and both stacks win.] [Pay $40.]
    house: shoe
    dealer: 5 10 3
    seats:
      - bet: 20
        cards: 6 5
        play: double 9

  - id: double-stiff
    title: Nine and three
    note: >-
      One card could bust hard 12, so deal its double card face up. The king makes 22. Take the bet and the double at
      once.
    house: shoe
    dealer: 6 10
    seats:
      - bet: 25
        cards: 9 3
        play: double K for 10

  - id: split
    title: Chips and two fingers
    note: >-
      Chips and two fingers are a split. Settle each hand separately. [You have 18, so the 17 loses and the 19 wins.]
    dealer: 8 10
    seats:
      - bet: 15
        cards: 9 9
        play: split K 8, stand / stand

  - id: split-aces
    title: A pair of aces
    note: >-
      {split-aces} After a split, an ace and a king are 21, but not a blackjack. [They win $25.] [The soft 18 loses.]
    dealer: 6 10 4
    seats:
      - bet: 25
        cards: A A
        play: split K 7

  - id: insurance-lost
    title: The dealer shows an ace
    note: >-
      With an ace up, offer insurance first. You have no blackjack, so the insurance loses. [The hand still wins,
      because 20 beats your soft 18.]
    dealer: A 7
    seats:
      - bet: 20
        cards: K Q
        insurance: 10
        play: stand

  - id: insurance-won
    title: Two seats against an ace
    note: Your blackjack beats both hands. {insurance-pays} [Seat 1's $15 wins $30.]
    dealer: A Q
    seats:
      - bet: 30
        cards: 10 9
        insurance: 15
      - seat: 5
        bet: 10
        cards: 10 8

  - id: insurance-limit
    title: Chips on the insurance line
    note: >-
      Insurance may not be more than half of the bet. [Cut the $20 back to $12.50.] You have no blackjack, so the insurance
      loses. [The hand pushes.]
    dealer: A 8
    seats:
      - bet: 25
        cards: 10 9
        insurance: 20
        play: stand

  - id: even-money
    title: A question from first base
    note: >-
      Your up card is an ace, and this blackjack asks for even money. Pay 1 to 1 at once. [That is $40.] That player is
      then out of the round.
    house: shoe
    dealer: A 9
    seats:
      - bet: 40
        cards: A J
        insurance: even-money
      - seat: 3
        bet: 10
        cards: 10 6
        play: scratch 5

  - id: words
    title: A talkative player
    note: >-
      Words are not enough, because the camera cannot see them. Ask for a signal, and give the card when the player
      scratches.
    dealer: 9 10
    seats:
      - bet: 10
        cards: 10 4
        play: says hit, scratch 6, wave

  - id: touching
    title: Hands on the cards
    note: In a shoe game, players may not touch their cards. Refuse the tuck, and move on when the player waves.
    house: shoe
    dealer: 4 10 6
    seats:
      - bet: 15
        cards: K 8
        play: tuck refused, wave

  - id: scrape
    title: Cards in hand
    note: >-
      In the hand-held game, a scrape with the cards asks for a card. You see the whole hand only when you settle. Here
      19 beats 17.
    house: hand-held
    dealer: 8 9
    seats:
      - bet: 20
        cards: 5 4
        play: scrape 3, scrape 7, tuck

  - id: surrender
    title: A line behind the bet
    note: >-
      To surrender, a player draws a line behind the bet and says "surrender". Take half of the bet at once. That is
      $12.50.
    house: hand-held
    dealer: 10 9
    seats:
      - bet: 25
        cards: 10 6
        play: surrender
      - seat: 4
        bet: 10
        cards: K J
        play: tuck

  - id: six-to-five
    title: A different felt
    note: >-
      At this table a blackjack wins 6 to 5. That is $6 for each $5, so $25 wins $30. Always read the felt before you
      pay.
    house: six-to-five
    dealer: 8 J
    seats:
      - bet: 25
        cards: A Q
      - seat: 3
        bet: 15
        cards: 9 9
        play: wave

  - id: three-seats
    title: Three players
    note: >-
      Players take turns from your left. Settling starts at {first-to-settle}. [You end with 18. The doubled 18 pushes,
      and the 17 loses.]
    dealer: 4 9 3 2
    seats:
      - bet: 10
        cards: 10 7
        play: stand
      - seat: 3
        bet: 35
        cards: K A
      - seat: 6
        bet: 20
        cards: 7 4
        play: double 7

  - id: held-table
    title: Four players, cards in hand
    note: >-
      Players show their cards when they bust, have a blackjack or double. You have 18. The doubled 19 wins $50, and
      seat 7 pushes.
    house: hand-held
    dealer: 9 5 4
    seats:
      - bet: 10
        cards: 10 3
        play: scrape Q
      - seat: 3
        bet: 25
        cards: 6 5
        play: double 8
      - seat: 4
        bet: 15
        cards: A 10
      - seat: 7
        bet: 20
        cards: K 8
        play: tuck

  - id: full-table
    title: A full table
    note: >-
      Take each bust at once. When you have finished your own hand, compare each hand with it. Start at
      {first-to-settle}.
    dealer: 7 5 4 3
    seats:
      - bet: 10
        cards: 10 8
        play: stand
      - bet: 25
        cards: 9 4
        play: hit K
      - bet: 15
        cards: A J
      - bet: 20
        cards: 8 8
        play: split 3 10, double 9 / stand
      - bet: 50
        cards: K 9
        play: stand
      - bet: 5
        cards: A 4
        play: hit 10, hit 6
      - bet: 30
        cards: 10 7
        play: stand
