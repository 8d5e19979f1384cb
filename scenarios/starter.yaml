title: Starter pack
id: starter
pass_mark: 80
scenarios:
  - id: first-round
    title: A first round
    note: >-
      Every round has this shape: the player acts, you turn over your hole card and finish your hand, then you settle.
      Here 19 beats 17 and wins $10.
    dealer: 9 8
    seats:
      - bet: 10
        cards: 10 9
        play: wave

  - id: first-card
    title: Seven and five
    note: >-
      A scratch asks for a card and a wave says enough. The player's 17 is one short of your 18, so the $15 is taken.
    dealer: 8 10
    seats:
      - bet: 15
        cards: 7 5
        play: scratch 5, wave

  - id: first-draw
    title: The dealer shows a six
    note: >-
      You draw on 16 or less, so your 10 takes a card and becomes 19. Equal totals push: the bet stays where it is.
    dealer: 6 4 9
    seats:
      - bet: 20
        cards: K 9
        play: stand

  - id: player-bust
    title: A finger on the felt
    note: A tap asks for a card. It makes 22, and a hand over 21 loses at once, whatever your own hand turns out to be.
    dealer: 7 K
    seats:
      - bet: 25
        cards: 10 5
        play: tap 7

  - id: dealer-bust
    title: The dealer shows a king
    note: >-
      A ten-value card up calls for a peek before anyone plays. Later your 16 must draw, busts with 25, and the player
      wins $10.
    dealer: K 6 9
    seats:
      - bet: 10
        cards: 10 8
        play: stand

  - id: blackjack
    title: Two players
    note: >-
      An ace and a ten-value card as the first two are a blackjack. At 3 to 2 it wins the bet plus half: $37.50 on $25.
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
    note: Six and ace is soft 17, and this table draws to it. The 3 makes 20, which beats 19.
    house: shoe
    dealer: 6 A 3
    seats:
      - bet: 15
        cards: 10 9
        play: wave

  - id: soft-17-held
    title: A six up in the hand-held game
    note: Cards tucked under the bet mean stand. The hand-held game stands on every 17, soft ones too, so here 19 wins.
    house: hand-held
    dealer: 6 A
    seats:
      - bet: 15
        cards: 10 9
        play: tuck

  - id: double-down
    title: Chips and one finger
    note: >-
      One finger is a double: one card only, face down because 11 cannot bust. The 20 beats your 18 and wins on both
      stacks, $40.
    house: shoe
    dealer: 5 10 3
    seats:
      - bet: 20
        cards: 6 5
        play: double 9

  - id: double-stiff
    title: Nine and three
    note: >-
      Hard 12 can bust, so its double card goes face up. The king makes 22: take the $25 bet and the $10 double at once.
    house: shoe
    dealer: 6 10
    seats:
      - bet: 25
        cards: 9 3
        play: double K for 10

  - id: split
    title: Chips and two fingers
    note: >-
      Two fingers is a split. Each hand is settled by itself: against your 18, the 17 loses $15 and the 19 wins $15.
    dealer: 8 10
    seats:
      - bet: 15
        cards: 9 9
        play: split K 8, stand / stand

  - id: split-aces
    title: A pair of aces
    note: >-
      Split aces get one card each. Ace and king after a split is a plain 21 and no blackjack, so it wins $25. The soft
      18 loses to your 20.
    dealer: 6 10 4
    seats:
      - bet: 25
        cards: A A
        play: split K 7

  - id: insurance-lost
    title: The dealer shows an ace
    note: >-
      Offer insurance, then peek. With no blackjack, the $10 insurance is taken at once. The hand plays on, and 20 beats
      soft 18.
    dealer: A 7
    seats:
      - bet: 20
        cards: K Q
        insurance: 10
        play: stand

  - id: insurance-won
    title: Two seats against an ace
    note: Your blackjack ends the round and takes both bets. Insurance wins 2 to 1, so seat 1 is paid $30 on its $15.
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
      Insurance is at most half the bet, so $20 is cut back to $12.50 before you peek. It loses, and the hand pushes at
      19.
    dealer: A 8
    seats:
      - bet: 25
        cards: 10 9
        insurance: 20
        play: stand

  - id: even-money
    title: A question from first base
    note: A blackjack may take even money against an ace. Pay it $40 before you peek, and that seat is out of the round.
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
    note: Words alone get no card, because a camera cannot see them. Ask for a signal, and deal when the scratch comes.
    dealer: 9 10
    seats:
      - bet: 10
        cards: 10 4
        play: says hit, scratch 6, wave

  - id: touching
    title: Hands on the cards
    note: In a shoe game players never touch their cards. Refuse the tuck, and move on when the player waves.
    house: shoe
    dealer: 4 10 6
    seats:
      - bet: 15
        cards: K 8
        play: tuck refused, wave

  - id: scrape
    title: Cards in hand
    note: >-
      In the hand-held game a scrape of the cards asks for a hit. You see the whole hand only when you settle: 19 beats
      17.
    house: hand-held
    dealer: 8 9
    seats:
      - bet: 20
        cards: 5 4
        play: scrape 3, scrape 7, tuck

  - id: surrender
    title: A line behind the bet
    note: >-
      A line drawn behind the bet, with the word, is a surrender. Take half at once, $12.50, and leave the player the
      rest.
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
    note: "This house pays a blackjack 6 to 5: $6 for every $5, so $25 wins $30. Always read the felt before you pay."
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
      Play runs from your left, and settling from your right. Your 16 draws to 18: the doubled 18 pushes and the 17
      loses.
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
      Players turn their cards over to show a bust or a blackjack, or to double. Against your 18, the doubled 19 wins
      $50 and seat 7 pushes.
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
      Take busts and pay blackjacks as you reach them. Then call your total, 19, and hold each hand against it in turn,
      from third base.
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
